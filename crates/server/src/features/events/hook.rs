//! What events add to a game's first and last commit.

use super::records;
use crate::{
    games::{Game, GameHook, Statements},
    platform::Platform,
};

pub struct Hook;

impl GameHook for Hook {
    /// A player who goes by an event's name shows no rating.
    fn on_start<'a>(&'a self, _: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        let players = [&mut game.players.red, &mut game.players.yellow].into_iter().flatten();
        players.filter(|_| game.terms.event.is_some()).for_each(|player| player.rating = None);
        Box::pin(async { Ok(Vec::new()) })
    }

    /// The event gets a new version, which nobody can read or change without this result in it.
    fn on_end<'a>(&'a self, _: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        Box::pin(async { Ok(game.terms.event.iter().map(records::note_result).collect()) })
    }
}
