//! Plays the games that are still missing, several at a time.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    path::Path,
    sync::{Mutex, mpsc},
    thread,
};

use fourline_engine::Stop;
use fourline_rules::Game;

use super::{
    Folder, FolderError, Plan, Record, Summary, accuracy::Judge, openings::Openings,
    referee::Referee, rounds::Rounds, schedule::Fixture, summary::Sequence,
};
use crate::Player;

/// A plan with the games that it has so far.
pub struct Contest {
    pub plan: Plan,
    pub records: BTreeMap<usize, Record>,
    pub folder: Option<Folder>,
}

impl Contest {
    /// With a folder, it keeps its games there, and carries on from those that it finds.
    pub fn open(plan: Plan, folder: Option<&Path>) -> Result<Self, FolderError> {
        let opened = folder.map(|path| Folder::open(path, &plan)).transpose()?;
        let (folder, records) = opened.unzip();
        Ok(Self { plan, records: records.unwrap_or_default(), folder })
    }

    /// Plays until the plan is met, its test is decided or `cancel` comes. `watch` sees each game.
    pub fn play(&mut self, cancel: &Stop, mut watch: impl FnMut(&Record)) -> io::Result<()> {
        let Self { plan, records, folder } = self;
        let mut keep = |record: &mut Record| {
            watch(record);
            match folder {
                Some(folder) => folder.append(record)?,
                None => record.forget_logs(),
            }
            Ok(())
        };
        let mut openings = Openings::new(plan.shape, plan.seed);
        while let Some(Rounds { missing, .. }) = Rounds::new(plan, records) {
            if missing.is_empty() || cancel.is_due() {
                return Ok(());
            }
            run(plan, missing.into_iter(), &mut openings, records, cancel, &mut keep)?;
        }
        let played: HashSet<_> = records.keys().copied().collect();
        let missing = plan.fixtures().filter(|fixture| !played.contains(&fixture.number));
        run(plan, missing, &mut openings, records, cancel, keep)
    }

    pub fn summary(&self) -> Summary {
        Summary::new(&self.plan, &self.records)
    }

    /// The games that a report shows.
    pub fn reported_games(&self) -> impl Iterator<Item = &Record> {
        self.records.values().take_while(|record| record.game <= Folder::REPORTED_GAMES)
    }
}

/// A game counts once `keep` has taken it.
fn run(
    plan: &Plan,
    missing: impl Iterator<Item = Fixture> + Send,
    openings: &mut Openings,
    records: &mut BTreeMap<usize, Record>,
    cancel: &Stop,
    mut keep: impl FnMut(&mut Record) -> io::Result<()>,
) -> io::Result<()> {
    let mut sequence = Sequence::default();
    if sequence.advance(plan, records).is_some() {
        return Ok(());
    }
    let missing = Mutex::new(missing.map(|fixture| {
        let is_empty = plan.from_empty_board;
        (fixture, if is_empty { Game::new(plan.shape) } else { openings.get(fixture.opening) })
    }));

    let (results, finished) = mpsc::sync_channel(plan.jobs);
    thread::scope(|scope| {
        for _ in 0..plan.jobs.min(plan.total_games()) {
            let (results, missing) = (results.clone(), &missing);
            scope.spawn(move || {
                let mut players: Vec<_> =
                    plan.bots.iter().map(|bot| Player::new(bot, plan.limits, cancel)).collect();
                let mut judge = Judge::new(plan, cancel);
                while let Some((fixture, opening)) = missing.lock().ok().and_then(|mut m| m.next())
                {
                    let mut record = Referee::play(plan, &mut players, fixture, &opening, cancel);
                    if judge.wants(&record) {
                        let shown = |game: &Game| {
                            let colour = game.position().turn().into();
                            players[fixture.bots[colour]]
                                .gamestate(plan.seat(fixture, colour), game)
                        };
                        record.judgement = judge.judge(&record, shown).ok();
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
