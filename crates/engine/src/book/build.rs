//! Makes a book. The file is the only state, so a run that is stopped carries on from it.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    io::{self, Write},
    path::Path,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use fourline_rules::{Position, Shape};

use super::{Book, Entry, HEADER_BYTES, MAGIC, key_of};
use crate::{SolveError, Solver, Stop};

const MOST_ENTRIES: usize = (8_000_000 - HEADER_BYTES) / 8;
const SAVE_EVERY: Duration = Duration::from_secs(15);
/// Neighbours share much of their proofs, so a thread takes a run of them at a time.
const RUN: usize = 256;

#[derive(Clone, Copy)]
pub struct Plan {
    /// Where the book starts. Its moves count among the `plies`.
    pub root: Position,
    /// Every position with up to this many discs is held.
    pub plies: usize,
    /// Beyond that, the moves from each position whose score took at least this many nodes.
    pub costly: u64,
    pub threads: usize,
    /// For all the threads together.
    pub megabytes: usize,
}

/// How far one stage has come.
pub struct Step<'a> {
    pub stage: &'a str,
    pub done: usize,
    pub total: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("it is not a Fourline book, so it was left alone")]
    NotABook,
    #[error("every position with up to {0} discs would take more than the limit of 8 MB")]
    TooLarge(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Solve(#[from] SolveError),
}

struct Builder<'a> {
    path: &'a Path,
    entries: BTreeMap<u64, Entry>,
    most_discs: usize,
    solvers: Vec<Solver>,
    report: &'a mut dyn FnMut(Step),
}

/// Brings the book at `path` up to the plan, and tells how many positions it holds.
pub fn build(path: &Path, plan: &Plan, report: &mut dyn FnMut(Step)) -> Result<usize, BuildError> {
    assert_eq!(plan.root.shape(), Shape::STANDARD);
    let solver = |_| Solver::new().with_memory(plan.megabytes / plan.threads);
    let solvers = (0..plan.threads).map(solver).collect();
    let mut builder = Builder { path, entries: BTreeMap::new(), most_discs: 0, solvers, report };
    builder.load()?;

    let mut layers = vec![vec![plan.root]];
    for _ in plan.root.ply()..plan.plies {
        layers.push(successors(&layers[layers.len() - 1]));
        if layers.iter().map(Vec::len).sum::<usize>() > MOST_ENTRIES {
            return Err(BuildError::TooLarge(plan.plies));
        }
    }
    // The deepest layer is the work. Each of the others follows from the one below.
    for layer in layers.iter().rev().filter(|layer| !layer.is_empty()) {
        builder.fill(&format!("{} discs", layer[0].ply()), layer)?;
    }

    // The costliest go first, so that a run cut short has made the best use of its time.
    let floor = Entry::new(0, 0, plan.costly).cost();
    let highest = builder.entries.values().map(|entry| entry.cost()).max().unwrap_or(0);
    for cost in (floor..=highest).rev() {
        let mut layer = layers[layers.len() - 1].clone();
        while !layer.is_empty() {
            layer.retain(|position| {
                builder.entries.get(&key_of(position)).is_some_and(|entry| entry.cost() >= cost)
            });
            layer = successors(&layer);
            let discs = layer.first().map_or(0, Position::ply);
            builder.fill(
                &format!("{discs} discs, after {:.0e} nodes", 2f64.powf(f64::from(cost) / 2.0)),
                &layer,
            )?;
        }
    }
    Ok(builder.entries.len())
}

/// The distinct unfinished positions one move on, with neighbours kept together.
fn successors(layer: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    let children = layer.iter().flat_map(Position::children).map(|(_, child)| child);
    children.filter(|child| child.outcome().is_none() && seen.insert(key_of(child))).collect()
}

impl Builder<'_> {
    fn load(&mut self) -> Result<(), BuildError> {
        let bytes = match fs::read(self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(self.save()?),
            bytes => bytes?,
        };
        let book = Book::new(bytes.into()).ok_or(BuildError::NotABook)?;
        let entries = book.entries().iter().map(|bytes| Entry(u64::from_le_bytes(*bytes)));
        if !entries.clone().is_sorted() {
            return Err(BuildError::NotABook);
        }
        self.entries = entries.map(|entry| (entry.key(), entry)).collect();
        self.most_discs = book.most_discs as usize;
        Ok(())
    }

    fn bytes(&self) -> Vec<u8> {
        let numbers =
            [self.most_discs as u64].into_iter().chain(self.entries.values().map(|entry| entry.0));
        MAGIC.iter().copied().chain(numbers.flat_map(u64::to_le_bytes)).collect()
    }

    /// Replaces the file in one step, so that it is whole whenever the program is stopped.
    fn save(&self) -> io::Result<()> {
        let draft = self.path.with_added_extension("part");
        let mut file = fs::File::create(&draft)?;
        file.write_all(&self.bytes())?;
        file.sync_all()?;
        fs::rename(draft, self.path)
    }

    /// Solves those of `positions` that are missing, as far as there is room.
    fn fill(&mut self, stage: &str, positions: &[Position]) -> Result<(), BuildError> {
        let missing =
            positions.iter().filter(|position| !self.entries.contains_key(&key_of(position)));
        let missing: Vec<_> =
            missing.take(MOST_ENTRIES.saturating_sub(self.entries.len())).collect();
        if missing.is_empty() {
            return Ok(());
        }
        let book = Arc::new(Book::new(self.bytes().into()).expect("it was just written"));
        let run = (missing.len() / (8 * self.solvers.len())).clamp(1, RUN);
        let (runs, mut solvers) =
            (Mutex::new(missing.chunks(run)), std::mem::take(&mut self.solvers));
        let (results, solved) = mpsc::sync_channel(RUN);
        let outcome = thread::scope(|scope| {
            for solver in &mut solvers {
                solver.set_book(book.clone());
                let (results, runs) = (results.clone(), &runs);
                scope.spawn(move || {
                    let runs = std::iter::from_fn(|| runs.lock().ok()?.next());
                    runs.flatten()
                        .try_for_each(|position| results.send(solve(solver, position)).ok())
                });
            }
            drop(results);
            let mut saved_at = Instant::now();
            for (done, result) in (positions.len() - missing.len() + 1..).zip(solved) {
                let (entry, discs) = result?;
                self.entries.insert(entry.key(), entry);
                self.most_discs = self.most_discs.max(discs);
                (self.report)(Step { stage, done, total: positions.len() });
                if saved_at.elapsed() > SAVE_EVERY {
                    self.save()?;
                    saved_at = Instant::now();
                }
            }
            Ok(self.save()?)
        });
        self.solvers = solvers;
        outcome
    }
}

fn solve(solver: &mut Solver, position: &Position) -> Result<(Entry, usize), SolveError> {
    let nodes_before = solver.progress().nodes();
    let score = solver.solve(position, &Stop::never())?;
    Ok((
        Entry::new(key_of(position), score, solver.progress().nodes() - nodes_before),
        position.ply(),
    ))
}
