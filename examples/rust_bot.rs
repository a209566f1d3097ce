//! A `cmd:` bot on the library. It plays perfectly once the solver sees the end in time, and as the
//! `normal` level until then.
//!
//! ```sh
//! cargo build --release -p fourline-examples --example rust_bot
//! fourline match cmd:target/release/examples/rust_bot hard --board 8x7
//! ```

use std::{error::Error, io, time::Duration};

use fourline_engine::{Ai, Level, Solver, Stop};
use fourline_rules::{Cell, Colour, Position, Shape};
use serde::Deserialize;

const THINKING_TIME: Duration = Duration::from_millis(50);

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Gamestate {
    board: Vec<Vec<i8>>,
    connections: usize,
}

impl Gamestate {
    fn position(&self) -> Result<Position, Box<dyn Error>> {
        let height = self.board.len();
        let grid = Shape::new(self.board[0].len(), height, self.connections)?;
        let mark = |cell: &Cell| self.board[height - cell.row()][cell.column().index()];
        let cells = |wanted| grid.cells().filter(move |cell| mark(cell) == wanted);
        let me = Colour::at_ply(cells(1).count() + cells(0).count());
        let discs = cells(1).map(|cell| (cell, me)).chain(cells(0).map(|cell| (cell, !me)));
        Ok(Position::from_discs(grid.without(cells(-2))?, discs)?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut solver, mut ai) = (Solver::new(), Ai::new(Level::Normal));
    for line in io::stdin().lines() {
        let position = serde_json::from_str::<Gamestate>(&line?)?.position()?;
        let scores = solver.score_moves(&position, &Stop::after(THINKING_TIME)).unwrap_or_default();
        let column = match scores.into_iter().max_by_key(|(_, score)| *score) {
            Some((column, score)) => {
                eprintln!("solved: {score}");
                column
            }
            None => ai.choose(&position, &Stop::never()).ok_or("the game is over")?,
        };
        println!("{{\"Column\": {}}}", column.index());
    }
    Ok(())
}
