//! Positions as numpy arrays, both ways. Rows go top first.
//!
//! The reader of text guesses what a grid's symbols mean. This one does not, since a wrong guess
//! would mislabel a data set in silence.

use fourline_rules::{Cell, Colour, Position, SetupError, Shape};
use numpy::{
    PyArray, PyArray2, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods, dtype,
    ndarray::{Array2, ArrayViewD},
};
use pyo3::{prelude::*, sync::PyOnceLock};

use crate::arguments::value_error;

const EMPTY: i8 = 0;
const RED: i8 = 1;
const YELLOW: i8 = 2;
/// As in a gamestate.
const NO_HOLE: i8 = -2;
const ABOUT_MINUS_ONE: &str = ". If -1 is Yellow, pass np.where(array == -1, 2, array). If it is \
                               empty, as in a gamestate, pass {\"Board\": rows}";

pub fn write<'py>(py: Python<'py>, position: &Position) -> Bound<'py, PyArray2<i8>> {
    let shape = position.shape();
    let mut array = Array2::from_elem((shape.height(), shape.width()), NO_HOLE);
    for cell in shape.cells().filter(|&cell| shape.has_hole(cell)) {
        array[index(shape, cell)] = match position.disc_at(cell) {
            None => EMPTY,
            Some(Colour::Red) => RED,
            Some(Colour::Yellow) => YELLOW,
        };
    }
    PyArray::from_owned_array(py, array)
}

/// Writes PettingZoo's observation into zeros: for each cell, whether it holds a disc of `viewer`,
/// and whether one of the opponent.
pub fn write_planes(position: &Position, viewer: Colour, planes: &mut [i8]) {
    let shape = position.shape();
    for (plane, colour) in [viewer, !viewer].into_iter().enumerate() {
        for cell in position.discs(colour) {
            let [row, column] = index(shape, cell);
            planes[2 * (row * shape.width() + column) + plane] = 1;
        }
    }
}

/// Sets 1 for each column that is not full, even once the game is over.
pub fn write_mask(position: &Position, mask: &mut [i8]) {
    for (column, flag) in position.shape().columns().zip(mask) {
        *flag = (!position.is_full(column)).into();
    }
}

fn index(shape: Shape, cell: Cell) -> [usize; 2] {
    [shape.height() - cell.row(), cell.column().index()]
}

fn place(shape: Shape, cell: Cell) -> String {
    let [row, column] = index(shape, cell);
    format!("[{row}, {column}]")
}

/// Whatever numpy can make an array of numbers from.
pub fn numbers<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = AS_ARRAY.import(object.py(), "numpy", "asarray")?.call1((object,))?;
    let array = array.cast_into::<PyUntypedArray>()?;
    if !b"biuf".contains(&array.dtype().kind()) {
        return Err(value_error(format!("an array must hold numbers, not {}", array.dtype())));
    }
    Ok(array)
}

/// The items of an array of any shape and any integer type.
pub fn integers(object: &Bound<PyAny>) -> PyResult<Vec<i64>> {
    let array = numbers(object)?;
    if !b"iu".contains(&array.dtype().kind()) {
        return Err(value_error(format!("columns must be integers, not {}", array.dtype())));
    }
    let wide = array.call_method1("astype", (dtype::<i64>(object.py()),))?;
    Ok(wide.cast_into::<PyArrayDyn<i64>>()?.readonly().as_array().iter().copied().collect())
}

/// Reads rows, PettingZoo's planes, or all the cells in one row as Kaggle gives them.
pub fn read(array: &Bound<PyUntypedArray>, board: Option<Shape>) -> PyResult<Position> {
    let grid = grid_for(array.shape(), board).map_err(value_error)?;
    let floats = array.call_method1("astype", (dtype::<f64>(array.py()),))?;
    let floats = floats.cast_into::<PyArrayDyn<f64>>()?.readonly();
    let marks = if array.ndim() == 3 { from_planes } else { from_cells };
    let marks = marks(floats.as_array(), grid).map_err(value_error)?;
    set_up(&marks, grid, board).map_err(value_error)
}

/// The rectangle that an array of these dimensions shows.
fn grid_for(dimensions: &[usize], board: Option<Shape>) -> Result<Shape, String> {
    let usual = board.unwrap_or_default();
    let (rows, columns) = (usual.height(), usual.width());
    let size = match *dimensions {
        [height, width] | [height, width, 2] => (width, height),
        [cells] if cells == rows * columns => (columns, rows),
        _ => (0, 0),
    };
    let fits = board.is_none() || size == (columns, rows);
    Shape::new(size.0, size.1, usual.connect()).ok().filter(|_| fits).ok_or_else(|| {
        let found: Vec<_> = dimensions.iter().map(usize::to_string).collect();
        format!(
            "an array of shape ({}{}) is not a board: one for {usual} has the shape ({rows}, {columns}), \
             or as an observation ({rows}, {columns}, 2)",
            found.join(", "),
            if found.len() == 1 { "," } else { "" }
        )
    })
}

/// The cells in the order of an array's.
fn cells(grid: Shape) -> impl Iterator<Item = Cell> {
    (1..=grid.height()).rev().flat_map(move |row| grid.row(row))
}

fn from_cells(array: ArrayViewD<f64>, grid: Shape) -> Result<Vec<(Cell, i8)>, String> {
    let mark = |(cell, &value): (Cell, &f64)| {
        let mark = [EMPTY, RED, YELLOW, NO_HOLE].into_iter().find(|&mark| f64::from(mark) == value);
        mark.map(|mark| (cell, mark)).ok_or_else(|| {
            let advice = if value == -1.0 { ABOUT_MINUS_ONE } else { "" };
            let place = place(grid, cell);
            format!("{place} is {value}, but an array has 0 for empty, 1 for Red and 2 for Yellow{advice}")
        })
    };
    cells(grid).zip(&array).map(mark).collect()
}

/// The first plane is the mover's, who is Red if both have as many discs.
fn from_planes(array: ArrayViewD<f64>, grid: Shape) -> Result<Vec<(Cell, i8)>, String> {
    let pair = |cell| {
        let [row, column] = index(grid, cell);
        (array[[row, column, 0]], array[[row, column, 1]])
    };
    let count = |flags| cells(grid).filter(|&cell| pair(cell) == flags).count();
    let (own, other) = (count((1.0, 0.0)), count((0.0, 1.0)));
    if own > other {
        return Err("the first plane has more discs, so it is not that of the side to move".into());
    }
    let (own, other) = if own == other { (RED, YELLOW) } else { (YELLOW, RED) };
    let mark = |cell| match pair(cell) {
        (0.0, 0.0) => Ok((cell, EMPTY)),
        (1.0, 0.0) => Ok((cell, own)),
        (0.0, 1.0) => Ok((cell, other)),
        (first, second) => Err(format!(
            "the planes have {first} and {second} at {}, but each is 0 or 1, and at most one is 1",
            place(grid, cell)
        )),
    };
    cells(grid).map(mark).collect()
}

fn set_up(marks: &[(Cell, i8)], grid: Shape, board: Option<Shape>) -> Result<Position, String> {
    let marked = |wanted| marks.iter().filter(move |each| each.1 == wanted).map(|each| each.0);
    let place = |cell| place(grid, cell);
    let shape = board.unwrap_or(grid.without(marked(NO_HOLE)).expect("they are its own cells"));
    if let Some(cell) = marked(NO_HOLE).find(|&cell| shape.has_hole(cell)) {
        return Err(format!(
            "{} is {NO_HOLE}, for no hole, but {shape} has one there",
            place(cell)
        ));
    }
    let red = marked(RED).map(|cell| (cell, Colour::Red));
    let yellow = marked(YELLOW).map(|cell| (cell, Colour::Yellow));
    Position::from_discs(shape, red.chain(yellow)).map_err(|error| match error {
        SetupError::NoHole(cell) => format!("there is a disc at {}, which is no hole", place(cell)),
        SetupError::Floating(cell) => {
            format!("the disc at {} floats above an empty hole (rows go top first)", place(cell))
        }
        SetupError::PlayedOn(cell) => {
            format!("a disc was played after the line through {} had ended the game", place(cell))
        }
        SetupError::Counts { red, yellow } => format!(
            "Red (1) has {red} discs and Yellow (2) has {yellow}, but Red moves first, so it has \
             as many or one more"
        ),
        other => other.to_string(),
    })
}
