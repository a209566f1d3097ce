//! An event as the API shows it to one caller.

use std::collections::HashSet;

use fourline_api::{
    PlayerId,
    event::{
        self as api, EntrantKind, EntrantState, EventMatch, EventStanding, EventStatus, MatchState,
        OrganiserView,
    },
};
use fourline_tournament::{HalfPoints, Standing};

use super::{
    event::Event,
    matches::{Match, Ruling},
};
use crate::platform::clock;

/// A brief view of an event with more entrants than this leaves most of them out.
const ALWAYS_SHOWN_WHOLE: usize = 64;
const LEADERS_IN_BRIEF: usize = 16;

/// One version of an event, with its standings worked out once for all who ask.
pub struct Snapshot {
    pub event: Event,
    pub standings: Vec<EventStanding>,
}

fn points(halves: HalfPoints) -> f64 {
    halves as f64 / 2.0
}

impl Snapshot {
    pub fn new(event: Event) -> Self {
        let mut missed = vec![Vec::from_iter(1..=event.round()); event.entrants.len()];
        for (round, played) in event.numbered_matches() {
            played.pairing().entrants().for_each(|seed| missed[seed].retain(|&r| r != round));
        }
        let row = |standing: Standing| {
            let (entrant, out_in) = (&event.entrants[standing.entrant], standing.knocked_out_in);
            let missed = missed[standing.entrant].iter().copied();
            EventStanding {
                player: entrant.player.clone(),
                name: entrant.name.clone(),
                rank: standing.rank,
                points: points(standing.points),
                buchholz: points(standing.buchholz),
                sonneborn_berger: points(standing.sonneborn_berger) / 2.0,
                seed: standing.entrant + 1,
                kind: entrant.kind,
                state: entrant.state,
                missed_rounds: missed.filter(|_| out_in.is_none()).collect(),
                knocked_out_in: out_in,
            }
        };
        let standings = event.tournament().standings().into_iter().map(row).collect();
        Self { standings: with_removed_last(standings), event }
    }

    /// A brief view of a large event has only the leaders, the caller's matches and their opponents.
    pub fn view(&self, caller: Option<&PlayerId>, is_brief: bool, now: i64) -> api::Event {
        let Event { settings, progress, entrants, .. } = &self.event;
        let event = &self.event;
        let is_mine = |seed: usize| caller.is_some_and(|caller| entrants[seed].belongs_to(caller));
        let mine: Vec<_> = (0..entrants.len()).filter(|&seed| is_mine(seed)).collect();
        let is_organiser = caller.is_some_and(|caller| event.is_organiser(caller));
        let is_entrant = mine.iter().any(|&seed| entrants[seed].state != EntrantState::Removed);

        let is_whole = !is_brief || is_organiser || entrants.len() <= ALWAYS_SHOWN_WHOLE;
        let matches: Vec<_> = (event.numbered_matches())
            .filter(|(_, played)| is_whole || played.pairing().entrants().any(is_mine))
            .collect();
        let named: HashSet<_> = (matches.iter().filter(|_| !is_whole))
            .flat_map(|(_, played)| played.pairing().entrants())
            .chain(mine.iter().copied())
            .collect();
        let standings = self.standings.iter().enumerate().filter(|(place, standing)| {
            is_whole || *place < LEADERS_IN_BRIEF || named.contains(&(standing.seed - 1))
        });

        api::Event {
            id: event.id.clone(),
            code: (is_organiser || is_entrant).then(|| event.code.clone()),
            version: event.version,
            name: event.name.clone(),
            entrants: settings.entrants,
            format: settings.format,
            board: settings.board.clone(),
            games_per_match: settings.games_per_match,
            fair_start: !settings.openings.is_empty(),
            move_seconds: settings.move_seconds,
            bot_time_ms: settings.bot_time_ms,
            status: event.status(),
            round: event.round(),
            rounds: (settings.rounds_asked.filter(|_| !event.has_started()))
                .unwrap_or(event.total_rounds()),
            rounds_asked: settings.rounds_asked,
            round_over: event.is_round_over(),
            ended_early: progress.was_ended && !event.is_complete(),
            door_open: !progress.is_door_closed,
            auto_rounds: progress.auto_rounds,
            next_round_in_ms: event.next_round_at().map(|at| (at - now).max(0)),
            source_locked: progress.is_source_locked,
            paused: event.is_paused(),
            expires_at: clock::date() + event.expiry() - now,
            entrant_count: entrants.len(),
            standings: standings.map(|(_, standing)| standing.clone()).collect(),
            matches: matches
                .iter()
                .map(|&(round, played)| event.match_view(round, played))
                .collect(),
            mine: mine.iter().map(|&seed| entrants[seed].player.clone()).collect(),
            organiser: is_organiser.then(|| event.organiser_view()),
        }
    }
}

/// Their results still count for their opponents, but they take nobody's place on the podium.
fn with_removed_last(mut standings: Vec<EventStanding>) -> Vec<EventStanding> {
    let is_removed = |standing: &EventStanding| standing.state == EntrantState::Removed;
    standings.sort_by_key(is_removed);
    let mut rank = 1;
    for equals in standings.chunk_by_mut(|a, b| (a.rank, is_removed(a)) == (b.rank, is_removed(b)))
    {
        equals.iter_mut().for_each(|standing| standing.rank = rank);
        rank += equals.len();
    }
    standings
}

impl Event {
    /// Each with its round, from 1.
    pub fn numbered_matches(&self) -> impl Iterator<Item = (usize, &Match)> {
        let rounds = (1..).zip(&self.progress.rounds);
        rounds.flat_map(|(number, round)| round.iter().map(move |played| (number, played)))
    }

    fn is_paused(&self) -> bool {
        let running =
            self.current_matches().iter().filter(|played| !played.is_over(&self.settings));
        let mut kinds = running
            .flat_map(|played| played.pairing().entrants())
            .map(|seed| self.entrants[seed].kind);
        self.progress.runner.is_none()
            && self.status() == EventStatus::Running
            && kinds.any(|kind| kind == EntrantKind::HandedIn)
    }

    pub fn match_view(&self, round: usize, played: &Match) -> EventMatch {
        let (outcome, player) =
            (played.outcome(&self.settings), |seed: usize| self.entrants[seed].player.clone());
        let state = match played.ruling {
            _ if played.second.is_none() => MatchState::Bye,
            Some(Ruling::Walkover(_)) => MatchState::Walkover,
            Some(Ruling::Correction(_)) => MatchState::Corrected,
            None if outcome.is_over => MatchState::Played,
            None if self.progress.was_ended => MatchState::Unfinished,
            None => MatchState::Playing,
        };
        EventMatch {
            round,
            players: [Some(player(played.first)), played.second.map(player)],
            games: played.games.iter().map(|(id, _)| id.clone()).collect(),
            results: played.games.iter().map(|&(_, result)| result).collect(),
            points: outcome.score.map(points),
            state,
            advances: (self.settings.is_knockout() && outcome.is_over)
                .then(|| player(outcome.advancing())),
        }
    }

    fn organiser_view(&self) -> OrganiserView {
        let codes = self.entrants.iter().filter_map(|entrant| {
            Some([entrant.player.to_string(), entrant.recovery_code.clone()?])
        });
        OrganiserView {
            key: self.progress.organiser_key.clone(),
            runner: self.progress.runner.as_ref().map(|runner| runner.tab.clone()),
            recovery_codes: codes.collect(),
        }
    }
}
