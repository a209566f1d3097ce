//! What the games add up to. It is always worked out from the records, so the two agree.

use std::collections::{BTreeMap, HashSet};

use fourline_tournament::Match;
use serde::Serialize;

use super::{
    Format, Plan, Record, Throw,
    crosstable::{points, rank},
    rounds::Rounds,
    statistics::{Decision, Elo, Pairs, Sprt},
};
use crate::FaultKind;

type Records = BTreeMap<usize, Record>;

#[derive(Serialize)]
pub struct Summary {
    pub board: String,
    pub seed: u64,
    pub time_ms: u128,
    pub games: usize,
    /// Games that differ in their moves or in who had which colour.
    pub distinct_games: usize,
    pub players: Vec<Standing>,
    pub pairings: Vec<Pairing>,
    pub sprt: Option<Test>,
    pub reserve_ms: u128,
    /// The pairings of a Swiss or a knockout, with null for a bye's opponent.
    pub rounds: Vec<Vec<[Option<String>; 2]>>,
    /// Each two bots whose match in a knockout stayed tied. The first went through.
    pub decided_by_seed: Vec<[String; 2]>,
    /// Whether it is a tournament of more than two bots, where ranks mean something.
    #[serde(skip)]
    pub is_ranked: bool,
}

#[derive(Serialize)]
pub struct Standing {
    pub name: String,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub forfeits: usize,
    pub forfeit_reasons: BTreeMap<FaultKind, usize>,
    pub mean_ms: f64,
    pub max_ms: f64,
    /// Against its opponents taken together.
    pub elo: Elo,
    /// The share of its moves that kept the result of perfect play, where it was not lost already.
    pub accuracy: Option<f64>,
    pub thrown_games: Vec<ThrownGame>,
    pub points: f64,
    pub rank: usize,
    /// The tie-breaks of a Swiss.
    pub buchholz: Option<f64>,
    pub sonneborn_berger: Option<f64>,
}

#[derive(Serialize)]
pub struct ThrownGame {
    pub game: usize,
    #[serde(flatten)]
    pub throw: Throw,
}

/// Seen from the first of its two players.
#[derive(Serialize)]
pub struct Pairing {
    pub players: [String; 2],
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub pairs: Pairs,
    pub elo: Elo,
}

#[derive(Serialize)]
pub struct Test {
    #[serde(flatten)]
    pub sprt: Sprt,
    pub llr: f64,
    pub decision: Option<Decision>,
}

/// The test, fed with pairs in the order of their numbers, so that short games get no head start.
#[derive(Default)]
pub(super) struct Sequence {
    pairs: Pairs,
    games: usize,
}

impl Sequence {
    pub fn advance(&mut self, plan: &Plan, records: &Records) -> Option<Decision> {
        let sprt = plan.sprt?;
        while sprt.decide(&self.pairs).is_none() {
            self.pairs.0[pair_points(records, self.games + 1, &plan.bots[0].name)?] += 1;
            self.games += 2;
        }
        sprt.decide(&self.pairs)
    }
}

/// A bot's half points in the pair that begins with game `first`, if both games are over.
fn pair_points(records: &Records, first: usize, name: &str) -> Option<usize> {
    Some(records.get(&first)?.half_points(name) + records.get(&(first + 1))?.half_points(name))
}

/// A bot's losses, draws and wins in some of the games, and its pairs.
fn tally<'a>(
    records: &Records,
    games: impl Iterator<Item = &'a Record>,
    name: &str,
) -> ([usize; 3], Pairs) {
    let (mut results, mut pairs) = ([0; 3], Pairs::default());
    for record in games {
        results[record.half_points(name)] += 1;
        if let Some(points) =
            pair_points(records, record.game, name).filter(|_| record.game % 2 == 1)
        {
            pairs.0[points] += 1;
        }
    }
    (results, pairs)
}

impl Standing {
    /// As in "3 (2 timeout, 1 crash)".
    pub fn forfeits_text(&self) -> String {
        let reasons =
            self.forfeit_reasons.iter().map(|(reason, count)| format!("{count} {reason}"));
        match reasons.collect::<Vec<_>>().join(", ").replace('_', " ") {
            reasons if self.forfeit_reasons.len() == 1 => reasons,
            _ if self.forfeits == 0 => "0".into(),
            reasons => format!("{} ({reasons})", self.forfeits),
        }
    }

    pub fn accuracy_text(&self) -> String {
        self.accuracy.map_or("-".into(), |share| format!("{:.1}%", 100.0 * share))
    }

    fn new(records: &Records, name: &str) -> Self {
        let games = || records.values().filter_map(|game| Some((game, game.seat_of(name)?)));
        let ([losses, draws, wins], pairs) = tally(records, games().map(|(game, _)| game), name);
        let (mut forfeit_reasons, mut times, mut kept) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (game, seat) in games() {
            if let Some(forfeit) = game.forfeit.as_ref().filter(|_| game.winner != Some(seat)) {
                *forfeit_reasons.entry(forfeit.reason).or_default() += 1;
            }
            let turns = || game.turns.iter().filter(|turn| turn.colour == seat && !turn.loading);
            times.extend(turns().map(|turn| turn.ms));
            for turn in turns().filter(|turn| turn.column.is_some()) {
                let index = turn.ply.saturating_sub(game.opening.len());
                kept.extend(game.judgement.iter().filter_map(|judged| *judged.kept.get(index)?));
            }
        }
        let lost = games().filter(|(game, _)| game.loser() == Some(name));
        let sound = kept.iter().filter(|kept| **kept).count();
        Self {
            name: name.into(),
            wins,
            draws,
            losses,
            forfeits: forfeit_reasons.values().sum(),
            forfeit_reasons,
            mean_ms: times.iter().fold(0.0, |sum, ms| sum + ms) / times.len().max(1) as f64,
            max_ms: times.iter().copied().fold(0.0, f64::max),
            elo: pairs.elo(),
            accuracy: (!kept.is_empty()).then(|| sound as f64 / kept.len() as f64),
            thrown_games: lost
                .filter_map(|(record, _)| {
                    Some(ThrownGame { game: record.game, throw: record.judgement.clone()?.thrown? })
                })
                .collect(),
            points: points(wins, draws),
            rank: 1,
            buchholz: None,
            sonneborn_berger: None,
        }
    }

    /// Takes its points, which count a bye too, and its rank from a tournament.
    fn place(&mut self, standing: &fourline_tournament::Standing, format: Format) {
        (self.points, self.rank) = (standing.points as f64 / 2.0, standing.rank);
        if let Format::Swiss { .. } = format {
            self.buchholz = Some(standing.buchholz as f64 / 2.0);
            self.sonneborn_berger = Some(standing.sonneborn_berger as f64 / 4.0);
        }
    }
}

impl Pairing {
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

impl Summary {
    pub fn new(plan: &Plan, records: &Records) -> Self {
        let name = |place: usize| plan.bots[place].name.clone();
        let pairing = |places: [usize; 2]| {
            let players = places.map(name);
            let has_both = |game: &&Record| players.iter().all(|name| game.seat_of(name).is_some());
            let ([losses, draws, wins], pairs) =
                tally(records, records.values().filter(has_both), &players[0]);
            Pairing { players, wins, draws, losses, pairs, elo: pairs.elo() }
        };
        let mut players: Vec<_> =
            plan.bots.iter().map(|bot| Standing::new(records, &bot.name)).collect();
        let field: Vec<_> = players.iter().map(|player| player.points).collect();
        for player in &mut players {
            player.rank = rank(player.points, &field);
        }
        let rounds = Rounds::new(plan, records);
        for standing in rounds.iter().flat_map(|rounds| rounds.tournament.standings()) {
            players[standing.entrant].place(&standing, plan.format);
        }
        let pairings = rounds.as_ref().map_or_else(|| plan.pairings(), Rounds::pairings);
        let names =
            |played: &Match| [Some(name(played.pairing.first)), played.pairing.second.map(name)];
        let mut sequence = Sequence::default();
        let decision = sequence.advance(plan, records);
        let games =
            records.values().map(|game| (&game.players.red, &game.players.yellow, &game.moves));
        Self {
            board: plan.shape.to_string(),
            seed: plan.seed,
            time_ms: plan.limits.per_move.as_millis(),
            games: records.len(),
            distinct_games: games.collect::<HashSet<_>>().len(),
            players,
            pairings: pairings.into_iter().map(pairing).collect(),
            sprt: plan.sprt.map(|sprt| Test {
                sprt,
                llr: sprt.log_likelihood_ratio(&sequence.pairs),
                decision,
            }),
            reserve_ms: plan.limits.reserve.as_millis(),
            rounds: (rounds.iter().flat_map(|rounds| &rounds.tournament.rounds))
                .map(|round| round.iter().map(names).collect())
                .collect(),
            decided_by_seed: (rounds.iter().flat_map(Rounds::decided_by_seed))
                .map(|places| places.map(name))
                .collect(),
            is_ranked: plan.format != Format::Gauntlet && plan.bots.len() > 2,
        }
    }

    pub fn has_accuracy(&self) -> bool {
        self.players.iter().any(|player| player.accuracy.is_some())
    }

    /// What a reader should know besides the table.
    pub fn remarks(&self) -> Vec<String> {
        let (games, distinct) = (self.games, self.distinct_games);
        let caution =
            if 2 * distinct < games { " Repeats make the intervals too narrow." } else { "" };
        let mut remarks = vec![format!(
            "{games} games ({distinct} distinct) on {}, {}, seed {}.{caution}",
            self.board,
            time_text(self.time_ms, self.reserve_ms),
            self.seed
        )];
        if self.players.iter().any(|player| player.elo.estimate.is_none()) && games > 0 {
            let remark = "Elo is a bot's lead over its opponents. Winning or losing every game gives \
                          only a bound on it, and fewer than 12 such games give none.";
            remarks.push(remark.into());
        }
        if self.rounds.iter().flatten().any(|[_, opponent]| opponent.is_none()) {
            remarks.push("A bye gives the points of a won match.".into());
        }
        remarks.extend(self.decided_by_seed.iter().map(|[winner, loser]| {
            format!(
                "{winner} and {loser} stayed tied, so {winner} went through as the higher seed."
            )
        }));
        remarks.extend(self.sprt.as_ref().map(|Test { sprt, llr, decision }| {
            let (name, Sprt { elo0, elo1 }) = (&self.players[0].name, sprt);
            let verdict = match decision {
                Some(Decision::H1) => format!("{name} leads by more than {elo0} Elo"),
                Some(Decision::H0) => format!("{name} does not lead by {elo1} Elo"),
                None => "not decided yet".into(),
            };
            format!("SPRT: {verdict} (log-likelihood ratio {llr:.2}, bounds ±{:.2}).", Sprt::BOUND)
        }));
        remarks
    }
}

pub fn time_text(time_ms: u128, reserve_ms: u128) -> String {
    match reserve_ms {
        0 => format!("{time_ms} ms a move"),
        _ => format!("{time_ms} ms a move and {reserve_ms} ms in reserve"),
    }
}
