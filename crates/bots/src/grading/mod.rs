//! Marks a class. Each submission plays its own gauntlet, so all meet the same openings and the
//! same random numbers, and one that is late or changed costs the others no game.

mod class;
mod grade;
mod platforms;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use fourline_engine::{Stop, internal::exercises::Exercise};

pub use self::{
    class::{Class, ClassError},
    grade::{Grade, Grades, Score},
};
use crate::{
    LoadError, Spec,
    contest::{Contest, Folder, FolderError, Format, Plan, name_apart},
    testing::{Idea, Tester, no_legal_move},
};

/// In the results folder, this holds a folder for each submission.
pub const BOTS_FOLDER: &str = "bots";
/// In a submission's folder, its answers to the exercises.
const IDEAS: &str = "ideas.json";

pub struct Grader<'a> {
    /// Its bots are the opponents.
    pub plan: &'a Plan,
    pub exercises: &'a [Exercise],
    pub out: Option<&'a Path>,
    pub cancel: &'a Stop,
}

impl Grader<'_> {
    /// The gauntlet of a bot that has loaded, with the games that it has from an earlier run.
    pub fn open(&self, bot: &Spec) -> Result<Contest, FolderError> {
        let mut bots = [std::slice::from_ref(bot), &self.plan.bots].concat();
        name_apart(&mut bots);
        let plan = Plan { bots, format: Format::Gauntlet, ..self.plan.clone() };
        Contest::open(plan, self.folder_of(bot).as_deref())
    }

    /// The grade of a bot that did not load. A report of its earlier version would now mislead.
    pub fn zero(&self, bot: &Spec, error: &LoadError) -> Grade {
        if let Some(folder) = self.folder_of(bot) {
            fs::remove_file(folder.join(Folder::REPORT)).ok();
        }
        Grade::zero(&bot.name, self.plan, &error.cause, &error.log)
    }

    fn folder_of(&self, bot: &Spec) -> Option<PathBuf> {
        Some(self.out?.join(BOTS_FOLDER).join(&bot.name))
    }

    /// Tests the bot, and plays its missing games unless it never makes a legal move. `tick` is
    /// called after each game. The grade means nothing if `cancel` came first.
    pub fn grade(&self, contest: &mut Contest, tick: impl Fn()) -> io::Result<Grade> {
        let ideas = self.ideas(contest)?;
        if let Some(attempt) = no_legal_move(&ideas) {
            let cause = attempt.forfeit.as_ref().map_or("", |forfeit| &forfeit.message);
            let cause =
                format!("it made no legal move in its first {} positions: {cause}", ideas[0].asked);
            return Ok(Grade::zero(&contest.plan.bots[0].name, self.plan, &cause, &attempt.log));
        }
        contest.play(self.cancel, |_| tick())?;
        Ok(Grade::new(contest, ideas))
    }

    /// They are stored before the first game, so while there are games they are this version's.
    fn ideas(&self, Contest { plan, records, folder }: &Contest) -> io::Result<Vec<Idea>> {
        let stored = folder.as_ref().filter(|_| !records.is_empty()).and_then(|folder| {
            serde_json::from_slice(&fs::read(folder.path().join(IDEAS)).ok()?).ok()
        });
        if let Some(ideas) = stored {
            return Ok(ideas);
        }
        let tester = Tester {
            bot: &plan.bots[0],
            limits: plan.limits,
            shows_first_turn: plan.from_empty_board,
            jobs: plan.jobs,
            cancel: self.cancel,
        };
        let ideas = tester.ideas(self.exercises, || ());
        if let Some(folder) = folder.as_ref().filter(|_| !self.cancel.is_due()) {
            folder.replace(IDEAS, &serde_json::to_string(&ideas)?)?;
        }
        Ok(ideas)
    }
}
