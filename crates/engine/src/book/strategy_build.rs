//! Makes a [`Strategy`]. A position is saved only after all that follow from it, so a run that is
//! stopped carries on from its file.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
    time::Instant,
};

use fourline_rules::{Column, Position, Shape};

use super::{
    build::{BuildError, SAVE_EVERY},
    strategy::{Entry, Key, MAGIC, Strategy},
};
use crate::{
    Solver, Stop,
    bitboard::{
        cpu::Cpu,
        grid::{Discs, Grid},
        node::Node,
    },
    evaluation::Evaluator,
    files,
    tree_search::Tree,
};

/// The visits of the tree search that chooses how to resist in a lost position.
const RESISTANCE_VISITS: u32 = 20_000;

#[derive(Clone, Copy)]
pub struct Plan {
    pub shape: Shape,
    /// A position is left to the solver if that finds its result in so many nodes, from an empty table.
    pub easy_nodes: u64,
    pub megabytes: usize,
}

struct Builder<'a> {
    path: &'a Path,
    plan: Plan,
    /// Packed entries, by their keys.
    entries: BTreeMap<u64, u64>,
    easy: HashSet<u64>,
    /// Keeps its table from one position to the next, unlike the judge of what is easy.
    solver: Solver,
    judge: Solver,
    saved_at: Instant,
    line: Vec<Column>,
    report: &'a mut dyn FnMut(&[Column], usize),
}

/// Completes the strategy at `path`, and tells how many positions it holds. At each save, `report`
/// gets the moves that are being worked on, and the number so far.
pub fn build(
    path: &Path,
    plan: Plan,
    report: &mut dyn FnMut(&[Column], usize),
) -> Result<usize, BuildError> {
    let grid = Grid::of(plan.shape);
    assert!(
        grid.is_symmetric && grid.width * grid.stride <= 56,
        "an entry has no room for this board"
    );
    let bytes = files::read_if_present(path)?.unwrap_or(MAGIC.to_vec());
    let saved = Strategy::from_bytes(&bytes).ok_or(BuildError::NotABook)?.0.iter();
    let entries = saved.map(|bytes| u64::from_le_bytes(*bytes)).map(|entry| (entry >> 8, entry));
    let mut builder = Builder {
        path,
        plan,
        entries: entries.collect(),
        easy: HashSet::new(),
        solver: Solver::new().with_memory(plan.megabytes),
        judge: Solver::new().with_memory(2),
        saved_at: Instant::now(),
        line: Vec::new(),
        report,
    };
    let empty = Position::new(plan.shape);
    builder.cover(&empty)?;
    builder.cover_replies(&empty)?;
    builder.save()?;
    Ok(builder.entries.len())
}

impl Builder<'_> {
    /// Covers a position in which Master is to move, and all that can follow.
    fn cover(&mut self, position: &Position) -> Result<(), BuildError> {
        let key = Key::of(position);
        // Otherwise the game ends within two moves.
        let Ok(node) = Node::new(&Grid::of(self.plan.shape), Discs::of(position)) else {
            return Ok(());
        };
        if self.entries.contains_key(&key.bits) || self.easy.contains(&key.bits) {
            return Ok(());
        }
        self.judge.clear();
        if self.judge.solve_weak_within(position, self.plan.easy_nodes).is_ok() {
            self.easy.insert(key.bits);
            return Ok(());
        }
        let entry = self.choose(position, &node)?;
        self.line.push(entry.column);
        self.cover_replies(&position.after(entry.column).expect("a safe move is legal"))?;
        self.line.pop();
        self.entries.insert(key.bits, key.pack(entry));
        if self.saved_at.elapsed() > SAVE_EVERY {
            self.save()?;
        }
        Ok(())
    }

    fn cover_replies(&mut self, position: &Position) -> Result<(), BuildError> {
        for (column, reply) in position.children().filter(|(_, reply)| reply.outcome().is_none()) {
            self.line.push(column);
            self.cover(&reply)?;
            self.line.pop();
        }
        Ok(())
    }

    /// The move with the cheapest proof, which tends to need the fewest entries after it.
    fn choose(&mut self, position: &Position, node: &Node<u128>) -> Result<Entry, BuildError> {
        let (shape, never) = (self.plan.shape, &Stop::never());
        let outcome = self.solver.solve_weak(position, never)?;
        let mut tree = Tree::new(Evaluator::new(shape, Cpu::fastest()), node);
        let column_of = |cell: u128| Grid::of(shape).column_of(cell);
        if outcome < 0 {
            tree.search(RESISTANCE_VISITS, never);
        } else if !tree.best().is_won() {
            let sound = self.solver.some_moves_reaching(position, outcome, 0, never);
            tree.rule_out(|edge| !sound.contains(&column_of(edge.cell())));
        }
        Ok(Entry { column: column_of(tree.best().cell()), outcome })
    }

    fn save(&mut self) -> Result<(), BuildError> {
        let entries = self.entries.values().flat_map(|entry| entry.to_le_bytes());
        files::replace(self.path, &MAGIC.iter().copied().chain(entries).collect::<Vec<_>>())?;
        self.saved_at = Instant::now();
        (self.report)(&self.line, self.entries.len());
        Ok(())
    }
}
