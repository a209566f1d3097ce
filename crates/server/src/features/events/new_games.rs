//! The games that a change to an event begins.

use std::collections::HashSet;

use fourline_api::{
    Mode, Player, PlayerKind, Sides,
    event::{EntrantKind, Entrants},
};

use super::{
    event::{Entrant, Event},
    matches::{Match, colour_of},
};
use crate::games::{Game, Terms};

/// How long a person's first clock in a match waits for them.
const ARRIVAL_SECONDS: i64 = 60;
/// In a match's later games, it leaves time to see how the last one ended.
const NEXT_GAME_SECONDS: i64 = 5;

impl Event {
    /// Its running games that `before` did not have.
    pub fn games_since(&self, before: &Self, now: i64, date: i64) -> Vec<Game> {
        let known: HashSet<_> = before.running_games().into_iter().collect();
        let games = self.numbered_matches().filter_map(|(round, played)| {
            let id = played.running_game().filter(|&id| !known.contains(id))?;
            let (terms, players) = self.arrange(round, played)?;
            Some(Game::new(id.clone(), terms, players, now, date))
        });
        games.collect()
    }

    /// The terms and the seats of a match's latest game.
    fn arrange(&self, round: usize, played: &Match) -> Option<(Terms, Sides<Option<Player>>)> {
        let (settings, index) = (&self.settings, played.games.len() - 1);
        let [first, second] = [played.first, played.second?].map(|seed| &self.entrants[seed]);
        let seats = Sides::seen_by(colour_of(0, index), first, second);
        let (mode, arrival_seconds) = match settings.entrants {
            Entrants::People if index == 0 => (Mode::Friend, Some(ARRIVAL_SECONDS)),
            Entrants::People => (Mode::Friend, Some(NEXT_GAME_SECONDS)),
            Entrants::Bots => (Mode::Bot, None),
        };
        let terms = Terms {
            start: settings.start(round - 1, index),
            arrival_seconds,
            // The organiser's browser times them, so that nobody loses if it closes or sleeps.
            is_untimed: Sides::from_fn(|colour| seats[colour].kind == EntrantKind::HandedIn),
            uses_aliases: true,
            allows_rematch: false,
            event: Some(self.id.clone()),
            ..Terms::online(mode, settings.shape(), settings.move_seconds)
        };
        Some((terms, Sides::from_fn(|colour| Some(seats[colour].as_player()))))
    }
}

impl Entrant {
    fn as_player(&self) -> Player {
        let kind = match self.kind {
            EntrantKind::Person if self.has_account => PlayerKind::Account,
            EntrantKind::Person => PlayerKind::Guest,
            _ => PlayerKind::Bot,
        };
        Player { id: self.player.clone(), name: self.name.clone(), kind, rating: None }
    }
}
