//! An order of moves that reaches a board which came with none.

use std::{cmp::Reverse, collections::HashSet};

use fourline_rules::{Cell, Colour, Column, Game, Position};

/// The search is repeated with other preferences, since a bad early choice is slow to undo.
const ATTEMPTS: usize = 40;
/// Together with `ATTEMPTS`, this keeps a board with no order to some tens of milliseconds.
const STEPS_PER_ATTEMPT: usize = 2500;

/// One game that ends in `target`, if the search finds one. Central columns are played first.
pub fn find(target: &Position) -> Option<Game> {
    let shape = target.shape();
    let discs = || shape.cells().filter_map(|cell| Some((cell, target.disc_at(cell)?)));
    // A winning disc must come last. Without it there is no line, so no order ends the game early.
    let mut last_discs: Vec<Option<Cell>> = target.winning_cells().map(Some).collect();
    if last_discs.is_empty() {
        last_discs.push(None);
    }
    last_discs.into_iter().find_map(|last| {
        let before = Position::from_discs(shape, discs().filter(|&(cell, _)| Some(cell) != last));
        let before = before.ok().filter(|before| before.winning_cells().next().is_none())?;
        let mut game = Game::new(shape);
        for column in Search::new(&before).run()?.into_iter().chain(last.map(Cell::column)) {
            game.play(column).ok()?;
        }
        Some(game)
    })
}

/// A depth-first search for a way to take the discs from the columns, in alternating colours.
struct Search {
    /// For each column, from the centre outwards, the discs still to play. The lowest is last.
    stacks: Vec<(Column, Vec<Colour>)>,
    moves: Vec<Column>,
    /// Heights of the stacks from which there is no way on, four bits each.
    dead_ends: HashSet<u64>,
    attempt: usize,
    steps_left: usize,
}

impl Search {
    fn new(target: &Position) -> Self {
        let shape = target.shape();
        let stack = |column: Column| {
            let cells =
                (1..=shape.height()).rev().filter_map(|row| Cell::new(column.number(), row));
            (column, cells.filter_map(|cell| target.disc_at(cell)).collect())
        };
        let mut stacks: Vec<_> = shape.columns().map(stack).collect();
        stacks.sort_by_key(|(column, _)| shape.distance_from_middle(*column));
        Self { stacks, moves: Vec::new(), dead_ends: HashSet::new(), attempt: 0, steps_left: 0 }
    }

    fn run(mut self) -> Option<Vec<Column>> {
        let is_found = (0..ATTEMPTS).any(|attempt| {
            (self.attempt, self.steps_left) = (attempt, STEPS_PER_ATTEMPT);
            self.extend()
        });
        is_found.then_some(self.moves)
    }

    fn extend(&mut self) -> bool {
        let heights = self.stacks.iter().fold(0, |key, (_, stack)| key << 4 | stack.len() as u64);
        if heights == 0 {
            return true;
        }
        if self.steps_left == 0 || self.dead_ends.contains(&heights) {
            return false;
        }
        self.steps_left -= 1;
        let mover = Colour::at_ply(self.moves.len());
        for index in self.choices(mover) {
            self.stacks[index].1.pop();
            self.moves.push(self.stacks[index].0);
            if self.extend() {
                return true;
            }
            self.moves.pop();
            self.stacks[index].1.push(mover);
        }
        if self.steps_left > 0 {
            self.dead_ends.insert(heights);
        }
        false
    }

    /// The stacks that `mover` can play from, in the order that this attempt prefers.
    fn choices(&self, mover: Colour) -> Vec<usize> {
        let mut choices: Vec<_> =
            (0..self.stacks.len()).filter(|&at| self.stacks[at].1.last() == Some(&mover)).collect();
        if self.attempt > 0 {
            // Two like discs in a row need a move elsewhere between them, so they cannot be left
            // to the end. The second term varies the order from one attempt to the next.
            choices.sort_by_cached_key(|&at| {
                let repeats = self.stacks[at].1.windows(2).filter(|two| two[0] == two[1]).count();
                Reverse(2 * repeats + (at + 1) * (self.attempt - 1) % 13)
            });
        }
        choices
    }
}
