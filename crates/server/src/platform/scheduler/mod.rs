//! The one scheduler for all search: the AI's moves, analysis, hints, reviews and puzzles.
//!
//! Work of unlike cost runs in different lanes, so cheap work never waits for costly work. Within
//! a lane, requesters take turns. Every lane yields to the rest of the server.

mod lane;
mod queue;

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use fourline_api::PlayerId;
use fourline_engine::{Ai, Level, SolveError, Solver, Stop};
use fourline_rules::{Column, Position, Shape};

use self::lane::{Lane, Settings};
use super::{
    error::{Error, Result},
    limits::Address,
};

/// Enough for an answer from the book, or for a position near the end of a game.
const FIRST_TRY: Duration = Duration::from_millis(5);
/// The AI's own limits end its search long before this.
const MOVE_TIME: Duration = Duration::from_secs(20);

/// Whose turn a search uses up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Requester {
    Player(PlayerId),
    Anonymous(Address),
}

pub struct Scheduler {
    /// The levels below Master, and a first try at everything else that can end early.
    quick: Lane,
    /// The levels below Master in the workshop, whose bots answer without a pause.
    practice: Lane,
    /// Work on 7×6, which the book keeps short, so that it can always run to its end.
    exact: Lane,
    /// Master on other boards. It thinks less when many are waiting.
    master: Lane,
    /// Analysis of other boards. It proves less when many are waiting.
    analysis: Lane,
}

impl Scheduler {
    pub fn start() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let lane = |most_threads, megabytes, niceness, answer_within_ms: Option<u64>| {
            let answer_within = answer_within_ms.map(Duration::from_millis);
            Lane::start(Settings {
                threads: cores.min(most_threads),
                megabytes,
                niceness,
                answer_within,
            })
        };
        // A change of board clears a table, so it is small where boards change from job to job.
        Self {
            quick: lane(8, 1, 4, None),
            practice: lane(8, 1, 17, None),
            exact: lane(4, 64, 8, None),
            master: lane(16, 16, 12, Some(1_700)),
            analysis: lane(4, 64, 15, Some(4_000)),
        }
    }

    /// The AI's move in a game that is not over. Dropping the future cancels the search.
    pub async fn choose_move(
        &self,
        requester: &Requester,
        level: Level,
        position: Position,
    ) -> Result<Column> {
        self.choose_in(&self.quick, requester, level, position).await
    }

    /// As [`Self::choose_move`], but no live game waits for it, unless the level is Master.
    pub async fn choose_practice_move(
        &self,
        requester: &Requester,
        level: Level,
        position: Position,
    ) -> Result<Column> {
        self.choose_in(&self.practice, requester, level, position).await
    }

    /// `lane` is for the levels below Master.
    async fn choose_in(
        &self,
        lane: &Lane,
        requester: &Requester,
        level: Level,
        position: Position,
    ) -> Result<Column> {
        let choose = move |solver: &mut Solver, stop: &Stop| {
            Ai::choose_using(level, solver, &position, stop)
        };
        let column = match level {
            Level::Master if position.shape() == Shape::STANDARD => {
                let choose = move |solver: &mut Solver, stop: &Stop| Ok(choose(solver, stop));
                self.search(requester, Shape::STANDARD, MOVE_TIME, choose).await?
            }
            Level::Master => self.master.run(requester, MOVE_TIME, choose).await?,
            _ => lane.run(requester, MOVE_TIME, choose).await?,
        };
        column.ok_or(Error::GameOver)
    }

    /// Gives `work` a solver for a board, for up to `time`. It is run twice if a very short first
    /// try does not finish. Dropping the future cancels it.
    pub async fn search<T: Send + 'static>(
        &self,
        requester: &Requester,
        shape: Shape,
        time: Duration,
        work: impl Fn(&mut Solver, &Stop) -> Result<T, SolveError> + Send + Sync + 'static,
    ) -> Result<T> {
        let work = Arc::new(work);
        let first = work.clone();
        let first_try = self.quick.run(requester, FIRST_TRY, move |solver, stop| {
            // A search may stop itself a little before its time, with an answer that is not its
            // best.
            first(solver, stop).ok().filter(|_| stop.time_left() > Some(FIRST_TRY / 5))
        });
        if let Some(answer) = first_try.await? {
            return Ok(answer);
        }
        let lane = if shape == Shape::STANDARD { &self.exact } else { &self.analysis };
        let answer = lane.run(requester, time, move |solver, stop| work(solver, stop));
        answer.await?.map_err(|_| Error::Busy)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    fn player(id: &str) -> Requester {
        Requester::Player(id.into())
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_search() {
        let (scheduler, me) = (Scheduler::start(), player("me"));
        let faulty = |_| scheduler.quick.run(&me, MOVE_TIME, |_, _| panic!("on purpose"));
        let answers: Vec<Result<()>> = join_all((0..20).map(faulty)).await;
        assert!(answers.iter().all(|answer| *answer == Err(Error::Busy)));
        assert!(
            scheduler.choose_move(&me, Level::Easy, Position::new(Shape::STANDARD)).await.is_ok()
        );
    }

    #[tokio::test]
    async fn cheap_work_is_done_while_every_costly_lane_is_blocked() {
        let (scheduler, greedy) = (Scheduler::start(), player("greedy"));
        let gate = Arc::new(tokio::sync::RwLock::new(()));
        let _closed = gate.write().await;
        let lanes = [&scheduler.exact, &scheduler.master, &scheduler.analysis, &scheduler.practice];
        let blocked = lanes.iter().cycle().take(60).map(|lane| {
            let gate = gate.clone();
            lane.run(&greedy, MOVE_TIME, move |_, _| drop(gate.blocking_read()))
        });
        let cheap = scheduler.choose_move(&greedy, Level::Hard, Position::new(Shape::STANDARD));
        tokio::select! {
            biased;
            _ = join_all(blocked) => panic!("the cheap work waited until the rest gave up"),
            column = cheap => assert!(column.is_ok()),
        }
    }
}
