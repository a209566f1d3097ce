//! `fourline.Game`. Its doc comments are Python's docstrings.

use fourline_rules::{Cell, Column, Game, Outcome, Shape};
use numpy::{PyArray, PyArray1, PyArray2, ndarray::Array3};
use pyo3::{
    intern,
    prelude::*,
    types::{PyDict, PyType},
};

use crate::{
    arguments::{self, colour_name, value_error},
    arrays, drawing, positions,
};

/// A game of Four in a Row: its board, and its moves from the start.
///
/// `moves` is a string such as "4453", which counts columns from 1; a list of columns, which count
/// from 0; or any other position. An array or a gamestate becomes one order of moves that reaches it.
/// `board` is "7x6" unless the position shows another. Others are written as "10x8:5" or "octagon".
#[pyclass(name = "Game", module = "fourline", eq)]
#[derive(Clone, PartialEq)]
pub struct PyGame(pub Game);

/// The width, the height, the length of a line, the missing cells as column and row, and the moves.
/// A board's name would not do, as a gamestate can have any cells missing.
type Pickled = (usize, usize, usize, Vec<(usize, usize)>, String);

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (moves=None, board=None))]
    fn new(moves: Option<&Bound<PyAny>>, board: Option<&str>) -> PyResult<Self> {
        let board = arguments::board(board)?;
        let Some(moves) = moves else { return Ok(Self(Game::new(board.unwrap_or_default()))) };
        positions::read_with_columns(moves, board)?.into_game().map(Self).map_err(value_error)
    }

    /// The board's name, such as "7x6".
    #[getter]
    fn board(&self) -> String {
        self.0.position().shape().to_string()
    }

    /// One character for each move, "1" to "9" and then "a" to "c". It is "" at the start.
    #[getter]
    fn moves(&self) -> String {
        self.0.moves().map(Column::symbol).collect()
    }

    /// "red" or "yellow", or None once the game is over. Red moves first.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        let position = self.0.position();
        position.outcome().is_none().then(|| colour_name(position.turn()))
    }

    /// The columns that can be played, counted from 0. There are none once the game is over.
    #[getter]
    fn legal_columns(&self) -> Vec<usize> {
        self.0.position().legal_columns().map(Column::index).collect()
    }

    /// The winner, "red" or "yellow"; or "draw"; or None while the game goes on.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.position().outcome().map(|outcome| match outcome {
            Outcome::Win(winner) => colour_name(winner),
            Outcome::Draw => "draw",
        })
    }

    /// Drops a disc in a column, counted from 0. An illegal move raises ValueError.
    fn play(&mut self, column: i64) -> PyResult<()> {
        let column = arguments::legal_column(self.0.position(), column).map_err(value_error)?;
        self.0.play(column).map(drop).map_err(value_error)
    }

    /// Takes back the last move and returns its column. With no move, it raises ValueError.
    fn undo(&mut self) -> PyResult<usize> {
        self.0.undo().map(Column::index).ok_or_else(|| value_error("there is no move to take back"))
    }

    /// An independent game with the same moves.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The discs as int8 (rows, columns), top row first: 0 empty, 1 Red, 2 Yellow and -2 no hole.
    fn array<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        arrays::write(py, self.0.position())
    }

    /// What the environments show to a colour, by default the one to move.
    ///
    /// "observation" is int8 (rows, columns, 2): its own discs, then the opponent's. "action_mask" is
    /// int8 (columns,): 1 for each column that is not full, and all 0 on the opponent's turn.
    #[pyo3(signature = (colour=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        colour: Option<&str>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (position, shape) = (self.0.position(), self.0.position().shape());
        let viewer = colour.map_or(Ok(position.turn()), arguments::colour)?;
        let mut planes = Array3::zeros((shape.height(), shape.width(), 2));
        arrays::write_planes(position, viewer, planes.as_slice_mut().expect("it is new"));
        let mut mask = vec![0; shape.width()];
        if viewer == position.turn() {
            arrays::write_mask(position, &mut mask);
        }
        let observation = PyDict::new(py);
        observation.set_item(intern!(py, "observation"), PyArray::from_owned_array(py, planes))?;
        observation.set_item(intern!(py, "action_mask"), PyArray1::from_vec(py, mask))?;
        Ok(observation)
    }

    /// Lets `numpy.array(games)` stack them. numpy converts the result to the `dtype` by itself.
    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Py<PyAny>>,
        copy: Option<bool>,
    ) -> Bound<'py, PyArray2<i8>> {
        let _ = (dtype, copy);
        self.array(py)
    }

    fn __repr__(&self) -> String {
        match self.0.position().shape() {
            Shape::STANDARD => format!("Game('{}')", self.moves()),
            board => format!("Game('{}', board='{board}')", self.moves()),
        }
    }

    fn __str__(&self) -> String {
        drawing::text(self.0.position())
    }

    fn _repr_svg_(&self) -> String {
        drawing::svg(&self.0)
    }

    fn __getstate__(&self) -> Pickled {
        let shape = self.0.position().shape();
        let missing = shape.cells().filter(|&cell| !shape.has_hole(cell));
        let missing = missing.map(|cell| (cell.column().number(), cell.row())).collect();
        (shape.width(), shape.height(), shape.connect(), missing, self.moves())
    }

    fn __setstate__(&mut self, state: Pickled) -> PyResult<()> {
        let (width, height, connect, missing, moves) = state;
        let missing = missing.into_iter().filter_map(|(column, row)| Cell::new(column, row));
        let shape = Shape::new(width, height, connect).and_then(|grid| grid.without(missing));
        self.0 = Game::parse(shape.map_err(value_error)?, &moves).map_err(value_error)?;
        Ok(())
    }

    fn __reduce__<'py>(game: &Bound<'py, Self>) -> (Bound<'py, PyType>, (), Pickled) {
        (game.get_type(), (), game.borrow().__getstate__())
    }
}
