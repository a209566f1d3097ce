//! Episodes that step together: the state of a Gymnasium environment, single or vector.

use fourline_bots::parallel;
use fourline_engine::Stop;
use fourline_rules::Shape;
use numpy::{
    PyArray, PyArray1,
    ndarray::{Array2, Array4},
};
use pyo3::{
    intern,
    prelude::*,
    types::{PyDict, PyType},
};

use crate::{
    arguments::{self, colour_name, value_error},
    arrays, background,
    episode::{Episode, Step, Terms},
    game::PyGame,
    levels, regret,
    solvers::solve_error,
};

#[pyclass(module = "fourline._native")]
pub struct Episodes {
    options: Options,
    terms: Terms,
    /// There are none before the first reset.
    episodes: Vec<Episode>,
}

#[derive(Clone, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
struct Options {
    board: String,
    opponent: Option<String>,
    colour: Option<String>,
    opening_moves: i64,
    regret: bool,
}

/// The game, the agent's colour, whether the episode is over, and its seed.
type Pickled = Vec<(Py<PyGame>, String, bool, u64)>;

/// The rewards, which episodes are over, and the arrays of the `info`.
type Steps<'py> = (Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyDict>);

#[pymethods]
impl Episodes {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        let shape: Shape = options.board.parse().map_err(value_error)?;
        if options.regret {
            regret::check_regret(&options.board)?;
        }
        if options.opponent.is_none() && options.colour.is_some() {
            return Err(value_error(
                "with no opponent the agent plays both sides, so it has no colour",
            ));
        }
        let half = shape.hole_count() / 2;
        let terms = Terms {
            shape,
            opponent: options.opponent.as_deref().map(levels::named).transpose()?,
            colour: options.colour.as_deref().map(arguments::colour).transpose()?,
            opening_moves: arguments::within("opening_moves", options.opening_moves, 0..=half)?,
            gives_regret: options.regret,
        };
        Ok(Self { options, terms, episodes: Vec::new() })
    }

    /// Starts an episode for each seed.
    fn seed(&mut self, py: Python, seeds: Vec<i128>) -> PyResult<()> {
        let seeds = seeds.into_iter().map(|seed| arguments::seed(Some(seed)));
        let seeds = seeds.collect::<PyResult<Vec<_>>>()?;
        self.episodes = self.each(py, seeds, |seed, stop| Episode::new(&self.terms, seed, stop))?;
        Ok(())
    }

    /// Starts the next episode at each of these places.
    fn restart(&mut self, py: Python, places: Vec<usize>) -> PyResult<()> {
        let seeds = places.iter().map(|&place| self.episodes[place].seed).collect();
        let started = self.each(py, seeds, |seed, stop| Episode::new(&self.terms, seed, stop))?;
        for (place, episode) in places.into_iter().zip(started) {
            self.episodes[place] = episode;
        }
        Ok(())
    }

    /// After an error or Ctrl-C, no episode has stepped.
    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<'py, PyAny>) -> PyResult<Steps<'py>> {
        let (actions, count) = (arrays::integers(actions)?, self.episodes.len());
        if actions.len() != count {
            return Err(value_error(format!("{count} actions are needed, not {}", actions.len())));
        }
        let columns = actions.iter().enumerate().map(|(place, &action)| {
            // An episode that is over ignores its action.
            let action = if self.episodes[place].is_over { 0 } else { action };
            arguments::column(self.terms.shape, action).map_err(|cause| match count {
                1 => value_error(cause),
                _ => value_error(format!("at index {place}: {cause}")),
            })
        });
        let columns = columns.collect::<PyResult<Vec<_>>>()?;

        let steps: Vec<Step> = if self.is_quick() {
            let (terms, stop) = (&self.terms, &Stop::never());
            let moves = self.episodes.iter_mut().zip(columns);
            py.detach(|| {
                moves
                    .map(|(episode, column)| episode.step(terms, column, stop))
                    .collect::<Result<_, _>>()
            })
            .map_err(solve_error)?
        } else {
            let copies = self.episodes.iter().cloned().zip(columns).collect();
            let stepped = self.each(py, copies, |(mut episode, column), stop| {
                episode.step(&self.terms, column, stop).map(|step| (episode, step))
            })?;
            let steps;
            (self.episodes, steps) =
                stepped.into_iter().collect::<Result<_, _>>().map_err(solve_error)?;
            steps
        };

        let info = PyDict::new(py);
        let illegal = PyArray1::from_iter(py, steps.iter().map(|step| step.is_illegal));
        info.set_item(intern!(py, "illegal_move"), illegal)?;
        if self.terms.gives_regret {
            let regrets = || steps.iter().map(|step| step.regret);
            info.set_item(
                "regret",
                PyArray1::from_iter(py, regrets().map(|each| i64::from(each.score))),
            )?;
            info.set_item(
                "result_regret",
                PyArray1::from_iter(py, regrets().map(|each| i64::from(each.result))),
            )?;
        }
        let rewards = PyArray1::from_iter(py, steps.iter().map(|step| step.reward));
        let are_over = PyArray1::from_iter(py, self.episodes.iter().map(|episode| episode.is_over));
        Ok((rewards, are_over, info))
    }

    /// Once an episode is over, its mask allows every column, so that a policy can still sample one.
    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (count, shape) = (self.episodes.len(), self.terms.shape);
        let (rows, columns) = (shape.height(), shape.width());
        let mut planes = Array4::zeros((count, rows, columns, 2));
        let mut masks = Array2::ones((count, columns));
        let each_planes = planes.as_slice_mut().expect("it is new").chunks_mut(rows * columns * 2);
        let each_mask = masks.as_slice_mut().expect("it is new").chunks_mut(columns);
        for ((episode, planes), mask) in self.episodes.iter().zip(each_planes).zip(each_mask) {
            arrays::write_planes(episode.game.position(), episode.agent, planes);
            if !episode.is_over {
                arrays::write_mask(episode.game.position(), mask);
            }
        }
        let observations = PyDict::new(py);
        observations.set_item(intern!(py, "observation"), PyArray::from_owned_array(py, planes))?;
        observations.set_item(intern!(py, "action_mask"), PyArray::from_owned_array(py, masks))?;
        Ok(observations)
    }

    fn games(&self) -> Vec<PyGame> {
        self.episodes.iter().map(|episode| PyGame(episode.game.clone())).collect()
    }

    fn __len__(&self) -> usize {
        self.episodes.len()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, (Options,), Pickled)> {
        let state = self.episodes.iter().map(|Episode { game, agent, is_over, seed }| {
            Ok((Py::new(py, PyGame(game.clone()))?, colour_name(*agent).into(), *is_over, *seed))
        });
        Ok((py.get_type::<Self>(), (self.options.clone(),), state.collect::<PyResult<_>>()?))
    }

    fn __setstate__(&mut self, py: Python, state: Pickled) -> PyResult<()> {
        let episodes = state.into_iter().map(|(game, agent, is_over, seed)| {
            let (game, agent) = (game.try_borrow(py)?.0.clone(), arguments::colour(&agent)?);
            Ok(Episode { game, agent, is_over, seed })
        });
        self.episodes = episodes.collect::<PyResult<_>>()?;
        Ok(())
    }
}

impl Episodes {
    /// Whether a step takes microseconds, so that more threads would only slow it down.
    fn is_quick(&self) -> bool {
        !self.terms.gives_regret && self.terms.opponent.is_none_or(levels::is_quick)
    }

    /// Does slow work on every core, where Ctrl-C can stop it.
    fn each<T: Send, R: Send>(
        &self,
        py: Python,
        items: Vec<T>,
        work: impl Fn(T, &Stop) -> R + Sync,
    ) -> PyResult<Vec<R>> {
        if self.is_quick() {
            let stop = Stop::never();
            return Ok(items.into_iter().map(|item| work(item, &stop)).collect());
        }
        background::run(py, |stop| {
            parallel::map(items, arguments::cores(), || |item| work(item, stop))
        })
    }
}
