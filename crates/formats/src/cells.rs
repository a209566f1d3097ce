//! A position from rows of symbols: which one is the empty hole, and whose discs went first.

use std::cmp::{Ordering, Reverse};

use fourline_rules::{Cell, Colour, Position, SetupError, Shape};

use crate::{Error, Options, error::quote, history};

/// These are always empty holes, as is a blank cell.
const EMPTY: &str = "._-·•∙⋅–—";
/// These are empty holes on some boards and discs on others.
const EMPTY_OR_DISC: &str = "0⚪⚫⬜⬛◻◼◽◾▫▪□○◯🔲🔳🔘➕🟦🔵*+";
/// With as many discs on each side, the side that is in an earlier group moved first.
const MOVES_FIRST: [&str; 3] = ["XRA●🔴🟥❌❤", "0", "1"];
const OCTAGON_ROWS: [usize; 8] = [4, 6, 8, 8, 8, 8, 6, 4];

/// Reads rows, top first. A row of the octagon lists only its holes.
pub fn read(rows: &[Vec<String>], options: &Options) -> Result<Position, Error> {
    let shape = options.check(shape_of(rows, options)?)?;
    let holes = (1..=shape.height()).rev().flat_map(|row| shape.row(row));
    let symbols = rows.iter().flatten().map(|symbol| symbol.to_uppercase());
    let cells: Vec<_> = holes.filter(|&cell| shape.has_hole(cell)).zip(symbols).collect();

    let empty = empty_symbol(&cells, shape);
    let mut sides = Vec::<Side>::new();
    for (cell, symbol) in &cells {
        if is_empty(symbol) || Some(symbol.as_str()) == empty {
            continue;
        }
        match sides.iter().position(|side| side.symbol == symbol) {
            Some(side) => sides[side].discs.push(*cell),
            None => sides.push(Side { symbol, discs: vec![*cell] }),
        }
    }
    sides.sort_by_key(|side| Reverse(side.discs.len()));
    // Beside two kinds of disc, a star only points at a hole, as in the boards of `fourline test`.
    if sides.len() == 3 {
        sides.retain(|side| side.symbol != "*");
    }
    if let Some(odd) = sides.iter().find(|side| !can_be_disc(side.symbol)).or(sides.get(2)) {
        return Err(Error::UnknownSymbol { symbol: quote(odd.symbol), cell: odd.discs[0] });
    }
    sides.resize_with(2, Side::default);
    let named = sides
        .iter()
        .position(|side| options.mover.is_some() && side.symbol.parse().ok() == options.mover);
    if let Some(mover) = named {
        let (own, other) = (&sides[mover], &sides[1 - mover]);
        return match own.discs.len().cmp(&other.discs.len()) {
            Ordering::Less => set_up(shape, other, own),
            Ordering::Equal => set_up(shape, own, other),
            Ordering::Greater => Err(Error::WrongMover(quote(own.symbol))),
        };
    }
    if sides[0].discs.len() == sides[1].discs.len() && !sides[0].discs.is_empty() {
        sides.sort_by_key(Side::precedence);
        return with_equal_discs(shape, &sides[0], &sides[1]);
    }
    set_up(shape, &sides[0], &sides[1])
}

/// Whether any of these symbols may stand for an empty hole.
pub fn has_empty_hole(symbols: &[String]) -> bool {
    symbols.iter().any(|symbol| is_empty(symbol) || is_one_of(EMPTY_OR_DISC, symbol))
}

fn can_be_disc(symbol: &str) -> bool {
    symbol == "-1" || symbol.parse().is_ok_and(|symbol: char| !matches!(symbol, '3'..='9' | '?'))
}

fn is_empty(symbol: &str) -> bool {
    symbol.is_empty() || is_one_of(EMPTY, symbol)
}

#[derive(Default)]
struct Side<'a> {
    symbol: &'a str,
    discs: Vec<Cell>,
}

impl Side<'_> {
    fn precedence(&self) -> usize {
        MOVES_FIRST.iter().take_while(|group| !is_one_of(group, self.symbol)).count()
    }
}

fn is_one_of(characters: &str, symbol: &str) -> bool {
    symbol.parse::<char>().is_ok_and(|symbol| characters.contains(symbol))
}

fn shape_of(rows: &[Vec<String>], options: &Options) -> Result<Shape, Error> {
    if rows.iter().map(Vec::len).eq(OCTAGON_ROWS) {
        let corners = Shape::OCTAGON.cells().filter(|&cell| !Shape::OCTAGON.has_hole(cell));
        return Ok(Shape::new(8, 8, options.connect(8, 8))?.without(corners)?);
    }
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        return Err(Error::Ragged { row: index + 1, length: rows[index].len(), width });
    }
    Ok(Shape::new(width, height, options.connect(width, height))?)
}

/// Which of `EMPTY_OR_DISC` is the empty hole, on a board that has no plainer symbol for one.
fn empty_symbol(cells: &[(Cell, String)], shape: Shape) -> Option<&str> {
    let symbols = || cells.iter().map(|(_, symbol)| symbol.as_str());
    if symbols().any(is_empty) {
        return None;
    }
    let is_never_covered = |symbol: &str| {
        let is_covered = |low: Cell| {
            let mut above =
                cells.iter().filter(|(high, _)| high.column() == low.column() && *high > low);
            above.any(|(_, other)| other != symbol)
        };
        !cells.iter().any(|(cell, each)| each == symbol && is_covered(*cell))
    };
    let mut candidates: Vec<_> = symbols().filter(|each| is_one_of(EMPTY_OR_DISC, each)).collect();
    candidates.sort_unstable();
    candidates.dedup();
    let count = |symbol: &str| symbols().filter(|each| *each == symbol).count();
    // Two symbols that each fill half of the board are the discs of a full one.
    let is_half = |symbol: &str| (2 * count(symbol)).abs_diff(shape.hole_count()) <= 1;
    let is_full = symbols().all(is_half);
    let best = candidates.into_iter().max_by_key(|each| (is_never_covered(each), count(each)));
    best.filter(|_| !is_full)
}

/// Either side may have started. If the discs allow both, the symbols have to say which did.
fn with_equal_discs(shape: Shape, usual: &Side, other: &Side) -> Result<Position, Error> {
    let reachable = |first, second| {
        set_up(shape, first, second).ok().filter(|position| history::find(position).is_some())
    };
    let is_convention = usual.precedence() < other.precedence();
    match reachable(usual, other) {
        Some(position) if is_convention || reachable(other, usual).is_none() => Ok(position),
        Some(_) => Err(Error::UnclearTurn(quote(usual.symbol), quote(other.symbol))),
        None => match reachable(other, usual) {
            Some(position) => Ok(position),
            None => set_up(shape, usual, other).and(Err(Error::Unreachable)),
        },
    }
}

fn set_up(shape: Shape, first: &Side, second: &Side) -> Result<Position, Error> {
    let red = first.discs.iter().map(|&cell| (cell, Colour::Red));
    let yellow = second.discs.iter().map(|&cell| (cell, Colour::Yellow));
    Position::from_discs(shape, red.chain(yellow)).map_err(|error| match error {
        SetupError::Floating(cell) => Error::Floating(cell),
        SetupError::Counts { red, yellow } => Error::Counts { more: red, fewer: yellow },
        SetupError::PlayedOn(cell) => Error::PlayedOn(cell),
        other => unreachable!("each hole was listed once: {other}"),
    })
}
