//! Makes either part of a book. Its file is the only state, so a run that is stopped carries on from it.

use std::{
    collections::{BTreeMap, HashSet},
    io, iter,
    path::Path,
    slice::Chunks,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use fourline_rules::{Position, Shape};

use super::{
    Book, Entry, HEADER_BYTES, MAGIC, key_of,
    openings::{self, Openings},
};
use crate::{SolveError, Solver, Stop, files};

const MOST_ENTRIES: usize = (8_000_000 - HEADER_BYTES) / 8;
pub(super) const SAVE_EVERY: Duration = Duration::from_secs(15);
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
    let solvers = solvers(plan.threads, plan.megabytes);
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

/// Solves the missing openings that follow from `root`, in the file at `path`.
pub fn build_openings(
    path: &Path,
    root: Position,
    threads: usize,
    megabytes: usize,
    report: &mut dyn FnMut(Step),
) -> Result<(), BuildError> {
    let mut openings = match files::read_if_present(path)? {
        None => Openings::unsolved(),
        Some(bytes) => Openings::from_bytes(bytes).ok_or(BuildError::NotABook)?,
    };
    let mut solvers = solvers(threads, megabytes);
    let layers = iter::successors(Some(vec![root]), |layer| {
        Some(successors(layer)).filter(|next| !next.is_empty())
    });
    let layers: Vec<_> =
        layers.take((openings::MOST_DISCS + 1).saturating_sub(root.ply())).collect();
    // The deepest layer is the work. Each of the others follows from the one below.
    for mut layer in layers.into_iter().rev() {
        layer.retain(|position| Openings::has_place(key_of(position)));
        let Some(discs) = layer.first().map(Position::ply) else { continue };
        let missing: Vec<_> =
            layer.iter().filter(|position| openings.get(key_of(position)).is_none()).collect();
        let (stage, total) = (&format!("{discs} discs"), layer.len());
        let (mut done, mut saved_at) = (total - missing.len(), Instant::now());
        let book = Book::embedded_list_with(openings.clone());
        solve_all(&mut solvers, book, &missing, |entry, _| {
            openings.set(entry.key(), entry.score());
            done += 1;
            report(Step { stage, done, total });
            if saved_at.elapsed() > SAVE_EVERY {
                files::replace(path, openings.bytes())?;
                saved_at = Instant::now();
            }
            Ok(())
        })?;
        files::replace(path, openings.bytes())?;
    }
    Ok(())
}

/// `megabytes` is for all of them together.
fn solvers(count: usize, megabytes: usize) -> Vec<Solver> {
    (0..count).map(|_| Solver::new().with_memory(megabytes / count)).collect()
}

/// The distinct unfinished positions one move on, with neighbours kept together.
fn successors(layer: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    let children = layer.iter().flat_map(Position::children).map(|(_, child)| child);
    children.filter(|child| child.outcome().is_none() && seen.insert(key_of(child))).collect()
}

impl Builder<'_> {
    fn load(&mut self) -> Result<(), BuildError> {
        let Some(bytes) = files::read_if_present(self.path)? else { return Ok(self.save()?) };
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

    fn save(&self) -> io::Result<()> {
        files::replace(self.path, &self.bytes())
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
        let book = Book::new(self.bytes().into()).expect("it was just written");
        let mut solvers = std::mem::take(&mut self.solvers);
        let (mut done, mut saved_at) = (positions.len() - missing.len(), Instant::now());
        solve_all(&mut solvers, book, &missing, |entry, discs| {
            self.entries.insert(entry.key(), entry);
            self.most_discs = self.most_discs.max(discs);
            done += 1;
            (self.report)(Step { stage, done, total: positions.len() });
            if saved_at.elapsed() > SAVE_EVERY {
                self.save()?;
                saved_at = Instant::now();
            }
            Ok(())
        })?;
        self.solvers = solvers;
        Ok(self.save()?)
    }
}

/// Gives each solver a thread. `keep` gets each position's entry and its number of discs.
fn solve_all(
    solvers: &mut [Solver],
    book: Book,
    positions: &[&Position],
    mut keep: impl FnMut(Entry, usize) -> io::Result<()>,
) -> Result<(), BuildError> {
    let run = (positions.len() / (8 * solvers.len())).clamp(1, RUN);
    let (book, runs) = (Arc::new(book), Mutex::new(positions.chunks(run)));
    let (results, solved) = mpsc::sync_channel(RUN);
    thread::scope(|scope| {
        for (number, solver) in solvers.iter_mut().enumerate() {
            solver.set_book(book.clone());
            let (results, runs) = (results.clone(), &runs);
            // Threads that work from opposite ends prove fewer of the same things.
            let next = if number % 2 == 0 { Chunks::next } else { Chunks::next_back };
            scope.spawn(move || {
                let runs = iter::from_fn(|| next(&mut *runs.lock().ok()?));
                runs.flatten().try_for_each(|position| results.send(solve(solver, position)).ok())
            });
        }
        drop(results);
        solved.into_iter().try_for_each(|result| {
            let (entry, discs) = result?;
            Ok(keep(entry, discs)?)
        })
    })
}

fn solve(solver: &mut Solver, position: &Position) -> Result<(Entry, usize), SolveError> {
    let nodes_before = solver.progress().nodes();
    let score = solver.solve(position, &Stop::never())?;
    Ok((
        Entry::new(key_of(position), score, solver.progress().nodes() - nodes_before),
        position.ply(),
    ))
}
