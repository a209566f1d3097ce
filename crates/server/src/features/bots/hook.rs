//! What bots add to a game's first and last commit.

use std::sync::Arc;

use fourline_api::{Colour, PlayerKind};

use super::{ladder, numbers, repeats};
use crate::{
    games::{Game, GameHook, Statements},
    platform::{Platform, error::Result, store::Sql},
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
            let mut statements = apply_cap(platform, game).await?;
            if is_offered {
                statements.extend(numbers::assign_number(&game.id));
            }
            Ok(statements)
        })
    }

    fn on_end<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        Box::pin(ladder::rate(platform, game))
    }
}

/// Counts a rated game, or makes it unrated if it is one too many. That is settled at the start, so
/// that no bot can choose which of its results count.
async fn apply_cap(platform: &Platform, game: &mut Game) -> Result<Vec<Sql>> {
    let bots = Option::zip(game.player_id(Colour::Red), game.player_id(Colour::Yellow));
    let Some(bots) = bots.filter(|_| game.terms.counts_for(&ladder::POOL)) else {
        return Ok(Vec::new());
    };
    let statements = repeats::count(&platform.store, bots.into(), platform.clock.now()).await?;
    if statements.is_none() {
        Arc::make_mut(&mut game.terms).rating_pool = None;
    }
    Ok(statements.unwrap_or_default())
}
