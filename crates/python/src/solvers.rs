//! Solvers that outlive a call, so that the next one has their proofs and their memory.

use std::{
    mem,
    ops::{Deref, DerefMut},
    sync::Mutex,
};

use fourline_engine::{SolveError, Solver};
use pyo3::{
    exceptions::{PyMemoryError, PyTimeoutError},
    prelude::*,
};

use crate::arguments;

const USUAL_MEGABYTES: usize = 64;

/// Nobody waits for this lock, since a fork can leave it held for ever.
static IDLE: Mutex<Vec<(Settings, Solver)>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    pub threads: usize,
    megabytes: usize,
}

impl Settings {
    pub const ONE_THREAD: Self = Self { threads: 1, megabytes: USUAL_MEGABYTES };

    pub fn new(threads: Option<i64>, megabytes: Option<i64>) -> PyResult<Self> {
        let check = |megabytes| arguments::within("memory (in MB)", megabytes, 1..=1 << 22);
        let megabytes = megabytes.map_or(Ok(USUAL_MEGABYTES), check)?;
        Ok(Self { threads: arguments::threads(threads)?, megabytes })
    }

    pub fn with_one_thread(self) -> Self {
        Self { threads: 1, ..self }
    }

    pub fn solver(self) -> PooledSolver {
        let idle = IDLE.try_lock().ok().and_then(|mut idle| {
            let found = idle.iter().rposition(|(settings, _)| *settings == self)?;
            Some(idle.remove(found).1)
        });
        let new = || Solver::new().with_threads(self.threads).with_memory(self.megabytes);
        PooledSolver { settings: self, solver: idle.unwrap_or_else(new) }
    }
}

/// A solver that goes back to the pool on drop. The pool keeps one for each core and one more, and
/// none with a table of an unusual size.
pub struct PooledSolver {
    settings: Settings,
    solver: Solver,
}

impl Drop for PooledSolver {
    fn drop(&mut self) {
        if self.settings.megabytes == USUAL_MEGABYTES
            && let Ok(mut idle) = IDLE.try_lock()
        {
            if idle.len() > arguments::cores() {
                idle.remove(0);
            }
            idle.push((self.settings, mem::take(&mut self.solver)));
        }
    }
}

impl Deref for PooledSolver {
    type Target = Solver;

    fn deref(&self) -> &Solver {
        &self.solver
    }
}

impl DerefMut for PooledSolver {
    fn deref_mut(&mut self) -> &mut Solver {
        &mut self.solver
    }
}

pub fn solve_error(error: SolveError) -> PyErr {
    match error {
        SolveError::Stopped => {
            PyTimeoutError::new_err("the time ran out before the proof was done")
        }
        other => PyMemoryError::new_err(other.to_string()),
    }
}
