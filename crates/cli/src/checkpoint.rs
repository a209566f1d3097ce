//! `fourline solve --checkpoint`: a long solve that can be stopped and taken up again.

use std::{
    path::PathBuf,
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use fourline_engine::{SolveError, Solver, Stop, internal::files};
use fourline_rules::Shape;
use indicatif::{HumanBytes, HumanCount};

/// A smaller table could not hold all the proofs of a checkpoint, so saving it would lose some.
const LEAST_MEGABYTES: usize = 64;
/// The search between two saves takes at least this many times as long as a save.
const SEARCH_TO_SAVE: u32 = 20;
/// Each save makes the search start again from its root, so saves get rarer: this part of the run so
/// far lies between two of them.
const PART_OF_THE_RUN: u32 = 10;
/// As a shell reports a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub struct Checkpoint {
    path: PathBuf,
    every: Duration,
    started: Instant,
    /// The board whose proofs the solver has taken from the file.
    restored: Option<Shape>,
    /// Ctrl-C cancels this if there is a search to save, and otherwise ends the program at once.
    interrupt: Stop,
    is_searching: Arc<AtomicBool>,
}

impl Checkpoint {
    pub fn new(path: PathBuf, every: Duration, megabytes: usize) -> Result<Self> {
        ensure!(
            megabytes >= LEAST_MEGABYTES,
            "a checkpoint needs a --memory of {LEAST_MEGABYTES} or more"
        );
        let (interrupt, is_searching) = (Stop::never(), Arc::new(AtomicBool::new(false)));
        let (stop, has_search) = (interrupt.clone(), is_searching.clone());
        ctrlc::set_handler(move || {
            if stop.is_due() || !has_search.load(SeqCst) {
                process::exit(INTERRUPTED);
            }
            stop.cancel();
        })?;
        Ok(Self { path, every, started: Instant::now(), restored: None, interrupt, is_searching })
    }

    /// Runs `search` until it has an answer. Now and then it stops it, saves, and tells `report` how
    /// far it has come. With `shows_range`, that includes what is known of the score.
    pub fn run<T>(
        &mut self,
        solver: &mut Solver,
        shape: Shape,
        shows_range: bool,
        search: impl Fn(&mut Solver, &Stop) -> Result<T, SolveError>,
        report: impl Fn(&str),
    ) -> Result<T> {
        if self.restored != Some(shape) {
            self.restore(solver, shape, &report)?;
        }
        self.is_searching.store(true, SeqCst);
        loop {
            let time = self.every.max(self.started.elapsed() / PART_OF_THE_RUN);
            match search(solver, &self.interrupt.within(time)) {
                Err(SolveError::Stopped) => self.save(solver)?,
                answer => {
                    self.is_searching.store(false, SeqCst);
                    return Ok(answer?);
                }
            }
            let progress = solver.progress();
            let (seconds, nodes) = (self.started.elapsed().as_secs(), HumanCount(progress.nodes()));
            let (least, most) = progress.bounds().into_inner();
            let range =
                if shows_range { format!(", score from {least} to {most}") } else { String::new() };
            report(&format!("saved after {seconds} s and {nodes} nodes{range}"));
            if self.interrupt.is_due() {
                report("stopped: the same command carries on");
                process::exit(INTERRUPTED);
            }
        }
    }

    /// A new file is made at once, so that a path that cannot be written costs no time.
    fn restore(&mut self, solver: &mut Solver, shape: Shape, report: impl Fn(&str)) -> Result<()> {
        if self.restored.is_some() {
            self.save(solver)?;
        }
        let failure = || format!("cannot carry on from {}", self.path.display());
        let saved = files::read_if_present(&self.path).with_context(failure)?;
        solver.prepare(shape)?;
        match saved {
            Some(bytes) => {
                solver.restore(shape, &bytes).with_context(failure)?;
                let size = HumanBytes(bytes.len() as u64);
                report(&format!("carrying on from {size} of proofs in {}", self.path.display()));
            }
            None => self.save(solver)?,
        }
        self.restored = Some(shape);
        Ok(())
    }

    pub fn save(&mut self, solver: &mut Solver) -> Result<()> {
        let started = Instant::now();
        let Some(bytes) = solver.checkpoint() else { return Ok(()) };
        files::replace(&self.path, &bytes)
            .with_context(|| format!("cannot save {}", self.path.display()))?;
        self.every = self.every.max(SEARCH_TO_SAVE * started.elapsed());
        Ok(())
    }
}
