//! Plays the games that are still missing, several at a time.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    sync::{Mutex, mpsc},
    thread,
};

use fourline_engine::{Solver, Stop};
use fourline_rules::Game;

use super::{Plan, Record, accuracy, openings::Openings, referee::Referee, summary::Sequence};
use crate::Player;

/// Adds to `records` until the plan is met, its test is decided or `cancel` comes. A game counts
/// once `keep` has taken it.
pub fn run(
    plan: &Plan,
    records: &mut BTreeMap<usize, Record>,
    cancel: &Stop,
    mut keep: impl FnMut(&mut Record) -> io::Result<()>,
) -> io::Result<()> {
    let mut sequence = Sequence::default();
    if sequence.advance(plan, records).is_some() {
        return Ok(());
    }
    let played: HashSet<_> = records.keys().copied().collect();
    let mut openings = Openings::new(plan.shape, plan.seed);
    let missing = plan.fixtures().filter(|fixture| !played.contains(&fixture.number));
    let missing = Mutex::new(missing.map(|fixture| {
        let is_empty = plan.from_empty_board;
        (fixture, if is_empty { Game::new(plan.shape) } else { openings.get(fixture.round) })
    }));

    let (results, finished) = mpsc::sync_channel(plan.jobs);
    thread::scope(|scope| {
        for _ in 0..plan.jobs.min(plan.total_games()) {
            let (results, missing) = (results.clone(), &missing);
            scope.spawn(move || {
                let mut players: Vec<_> =
                    plan.bots.iter().map(|bot| Player::new(bot, plan.limits, cancel)).collect();
                let mut solver = Solver::new();
                while let Some((fixture, opening)) = missing.lock().ok().and_then(|mut m| m.next())
                {
                    let mut record = Referee::play(plan, &mut players, fixture, &opening, cancel);
                    if plan.judged {
                        let shown = |game: &Game| {
                            let colour = game.position().turn().into();
                            players[fixture.bots[colour]]
                                .gamestate(plan.seat(fixture, colour), game)
                        };
                        record.judgement =
                            accuracy::judge(&mut solver, &record, cancel, shown).ok();
                    }
                    if cancel.is_due() || results.send(record).is_err() {
                        break;
                    }
                }
            });
        }
        drop(results);
        for mut record in finished {
            keep(&mut record).inspect_err(|_| cancel.cancel())?;
            records.insert(record.game, record);
            if sequence.advance(plan, records).is_some() {
                cancel.cancel();
                break;
            }
        }
        Ok(())
    })
}
