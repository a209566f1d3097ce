//! What bots add to a game's first and last commit.

use fourline_api::PlayerKind;

use super::{ladder, numbers};
use crate::{
    games::{Game, GameHook, Statements},
    platform::Platform,
};

pub struct Hook;

impl GameHook for Hook {
    /// Shows each bot with its rating for the board, and numbers a game that it will be offered.
    fn on_start<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        Box::pin(async move {
            let (shape, mut has_bot) = (game.shape(), false);
            let players = [&mut game.players.red, &mut game.players.yellow].into_iter().flatten();
            for bot in players.filter(|player| player.kind == PlayerKind::Bot) {
                bot.rating = Some(ladder::rating(&platform.store, &bot.id, shape).await?);
                has_bot = true;
            }
            // A bot that joins an invite knows of that game already.
            let is_offered = has_bot && game.is_online() && game.version == 1;
            Ok(if is_offered { numbers::assign_number(&game.id).into() } else { Vec::new() })
        })
    }

    fn on_end<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        Box::pin(ladder::rate(platform, game))
    }
}
