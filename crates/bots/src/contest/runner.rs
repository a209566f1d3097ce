//! Plays the games that are still missing, several at a time.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    sync::{Mutex, mpsc},
    thread,
};

use fourline_engine::{Solver, Stop};
use fourline_rules::Game;

use super::{
    Plan, Record, accuracy, openings::Openings, referee::Referee, schedule::Fixture,
    summary::Sequence,
};
use crate::{
    Spec,
    players::{Bot, Turn},
};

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
                let mut bots: Vec<_> = plan.bots.iter().map(Spec::bot).collect();
                let mut solver = Solver::new();
                while let Some((fixture, opening)) = missing.lock().ok().and_then(|mut m| m.next())
                {
                    let mut record = Referee::play(plan, &mut bots, fixture, &opening, cancel);
                    if plan.judged {
                        let shown = |game: &Game| gamestate(plan, &bots, fixture, game, cancel);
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

/// What the side to move was shown.
fn gamestate(
    plan: &Plan,
    bots: &[Box<dyn Bot>],
    fixture: Fixture,
    game: &Game,
    cancel: &Stop,
) -> fourline_formats::gamestate::State {
    let colour = game.position().turn().into();
    let turn =
        Turn { seat: plan.seat(fixture, colour), game, stolen: false, time: plan.time, cancel };
    turn.gamestate(bots[fixture.bots[colour]].discs())
}
