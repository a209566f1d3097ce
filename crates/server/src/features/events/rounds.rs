//! How an event moves on: results come in, games begin, and rounds close and start.

use fourline_api::{
    Status,
    event::{EntrantState, EventFormat, EventStatus, MatchGameResult},
};

use super::{event::Event, matches::Match};
use crate::{
    games::Game,
    platform::{
        error::{EventError, Result},
        ids,
    },
};

impl Event {
    /// Takes the results of those of its running games that have ended.
    pub(super) fn record_results(&mut self, games: &[Game], now: i64) {
        for game in games.iter().filter(|game| game.status != Status::Playing) {
            let mut matches = self.progress.rounds.iter_mut().rev().flatten();
            let Some(played) = matches.find(|played| played.running_game() == Some(&game.id))
            else {
                continue;
            };
            played.record(game);
            if game.result.is_some() {
                self.progress.active_at = now;
            }
            let is_whole =
                game.result.is_some() && played.games.len() == self.settings.games_per_match;
            for (seed, showed_up) in played.pairing().entrants().zip(played.showed_up) {
                if is_whole && showed_up == Some(false) && self.entrants[seed].is_active() {
                    self.entrants[seed].state = EntrantState::Away;
                }
            }
        }
    }

    /// Does all that follows by itself.
    pub(super) fn advance(&mut self, now: i64) {
        self.progress.runner.take_if(|runner| runner.until <= now);
        if !self.has_started() {
            self.entrants.retain(|entrant| entrant.is_active());
        } else if self.status() == EventStatus::Running {
            self.continue_matches(now);
        }
        // A countdown that could not end in a round would mislead, so the organiser takes over.
        if self.next_round_at().is_some_and(|at| at <= now) && self.start_round(now).is_err() {
            self.progress.auto_rounds = false;
        }
    }

    pub(super) fn start_round(&mut self, now: i64) -> Result<()> {
        if !self.is_round_over() {
            return Err(EventError::GamesRunning.into());
        }
        // In a fixed schedule, one entrant can go on by walkovers.
        let is_fixed = self.has_started() && self.settings.format != EventFormat::Swiss;
        let present = self.entrants.iter().filter(|entrant| entrant.is_active()).count();
        if present < if is_fixed { 1 } else { 2 } {
            return Err(EventError::TooFewEntrants.into());
        }
        let pairings = self.tournament().next_round(|seed| self.entrants[seed].is_active());
        let matches = pairings.ok_or(EventError::NoPairingLeft)?.into_iter();
        // Someone who has left gets no bye.
        let matches = matches.filter(|p| p.second.is_some() || self.entrants[p.first].is_active());
        let matches = matches.map(Match::new).collect();
        if !self.has_started() {
            self.progress.starters = self.entrants.len();
        }
        self.progress.rounds.push(matches);
        self.progress.round_closed_at = None;
        self.continue_matches(now);
        Ok(())
    }

    /// Gives each undecided match its next game, or a walkover, and closes a round that is over.
    fn continue_matches(&mut self, now: i64) {
        let (secret, settings) = (self.secret_for("game"), &self.settings);
        let round = self.progress.rounds.len();
        let matches = self.progress.rounds.last_mut().into_iter().flatten();
        for played in matches.filter(|played| !played.is_over(settings)) {
            let Some(second) = played.second else { continue };
            let is_present = [played.first, second].map(|seed| self.entrants[seed].is_active());
            if is_present != [true; 2] {
                played.award_walkover(settings, is_present);
            } else if played.running_game().is_none() {
                let id = ids::derived(&format!("{secret} {round} {second}"));
                played.games.push((id, MatchGameResult::Playing));
            }
        }
        if self.is_round_over() {
            self.progress.round_closed_at.get_or_insert(now);
        }
    }
}
