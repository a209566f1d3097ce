//! What a table was told, beside what is stored.

use anyhow::{Result, ensure};
use fourline_api::{Colour, Game, Player, Reason};
use serde_json::Value;

use crate::table::Table;

/// Tells how many of its games were rated.
pub async fn check(table: &Table) -> Result<usize> {
    let (mut ratings, mut rated) = (table.players.each_ref().map(|each| each.player.rating), 0);
    for (index, (id, told)) in table.told.iter().enumerate() {
        let stored: Game = table.site.call(&format!("/api/games/{id}"), None, Value::Null).await?;
        // The last game has been left to its clock.
        let is_left = index + 1 == table.told.len()
            && stored.result.is_some_and(|result| result.reason == Reason::Timeout);
        ensure!(
            stored.moves == told.moves && (stored.result == told.result || is_left),
            "game {id} was acknowledged as {told:?}, but is stored as {stored:?}"
        );
        let Some(changes) = stored.rating_change else { continue };
        rated += 1;
        for (rating, session) in ratings.iter_mut().zip(&table.players) {
            let is_red = stored.players.red.as_ref().is_some_and(|red| red.id == session.player.id);
            *rating = rating
                .map(|rating| rating + changes[if is_red { Colour::Red } else { Colour::Yellow }]);
        }
    }
    for (rating, session) in
        ratings.into_iter().zip(&table.players).filter(|(rating, _)| rating.is_some())
    {
        let me: Player = table.site.call("/api/me", Some(&session.token), Value::Null).await?;
        ensure!(
            me.rating == rating,
            "{} has {:?}, but their games add up to {rating:?}",
            me.name,
            me.rating
        );
    }
    Ok(rated)
}
