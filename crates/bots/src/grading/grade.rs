//! What a class's games and tests add up to.

use serde::Serialize;

use crate::{
    contest::{Contest, Plan, points, time_text},
    testing::Idea,
    text::one_line,
};

#[derive(Serialize)]
pub struct Grades {
    pub board: String,
    pub seed: u64,
    pub time_ms: u128,
    pub reserve_ms: u128,
    /// Against each opponent.
    pub games: usize,
    pub opponents: Vec<String>,
    /// In the order of their names.
    pub players: Vec<Grade>,
    /// The names of the files that are no bots.
    pub skipped: Vec<String>,
}

#[derive(Serialize)]
pub struct Grade {
    pub name: String,
    /// Over all its games.
    #[serde(flatten)]
    pub total: Score,
    pub forfeits: usize,
    /// In the order of the opponents.
    pub against: Vec<Score>,
    /// Empty if it could not play.
    pub ideas: Vec<Idea>,
    /// Why it has a zero without playing, or why it forfeited.
    pub problem: Option<String>,
    /// What it printed then, which ends with any traceback.
    pub log: String,
    /// What loading it showed, such as which function was taken.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Score {
    /// The percentage of the points, to the nearest tenth.
    pub score: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Score {
    fn new(wins: usize, draws: usize, losses: usize) -> Self {
        let share = points(wins, draws) / (wins + draws + losses).max(1) as f64;
        Self { score: (1000.0 * share).round() / 10.0, wins, draws, losses }
    }
}

impl Grade {
    /// `plan` has the opponents.
    pub(super) fn zero(name: &str, plan: &Plan, cause: &str, log: &str) -> Self {
        Self {
            name: name.into(),
            total: Score::default(),
            forfeits: 0,
            against: vec![Score::default(); plan.bots.len()],
            ideas: Vec::new(),
            problem: Some(one_line(cause)),
            log: log.into(),
            notes: Vec::new(),
        }
    }

    pub(super) fn new(contest: &Contest, ideas: Vec<Idea>) -> Self {
        let summary = contest.summary();
        let own = &summary.players[0];
        let mut lost = contest.records.values().filter(|record| record.loser() == Some(&own.name));
        let first_forfeit =
            lost.find_map(|record| Some((record.forfeit.as_ref()?, record.turns.last()?)));
        let (forfeits, games) = (own.forfeits, summary.games);
        Self {
            name: own.name.clone(),
            total: Score::new(own.wins, own.draws, own.losses),
            forfeits,
            against: summary
                .pairings
                .iter()
                .map(|each| Score::new(each.wins, each.draws, each.losses))
                .collect(),
            ideas,
            problem: first_forfeit.map(|(forfeit, _)| {
                format!(
                    "it forfeits {forfeits} of {games} games. The first cause: {}",
                    one_line(&forfeit.message)
                )
            }),
            log: first_forfeit.map(|(_, turn)| turn.log.clone()).unwrap_or_default(),
            notes: Vec::new(),
        }
    }

    pub fn has_played(&self) -> bool {
        self.total.wins + self.total.draws + self.total.losses > 0
    }

    pub fn ideas_passed(&self) -> usize {
        self.ideas.iter().filter(|idea| idea.passed).count()
    }

    /// A small board may have no position for some ideas.
    pub fn ideas_asked(&self) -> usize {
        self.ideas.iter().filter(|idea| idea.asked > 0).count()
    }
}

impl Grades {
    /// `plan` has the opponents.
    pub fn new(plan: &Plan, players: Vec<Grade>, skipped: Vec<String>) -> Self {
        Self {
            board: plan.shape.to_string(),
            seed: plan.seed,
            time_ms: plan.limits.per_move.as_millis(),
            reserve_ms: plan.limits.reserve.as_millis(),
            games: plan.games,
            opponents: plan.bots.iter().map(|bot| bot.name.clone()).collect(),
            players,
            skipped,
        }
    }

    /// How the scores came about.
    pub fn remark(&self) -> String {
        let Self { games, board, seed, .. } = self;
        let time = time_text(self.time_ms, self.reserve_ms);
        format!(
            "A score is the percentage of the points, with half a point for a draw. Games against \
             each opponent: {games}, on {board}, with {time}, seed {seed}."
        )
    }
}
