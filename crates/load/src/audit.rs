//! What tables and entrants were told, beside what is stored.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use fourline_api::{
    Colour, Game, GameId, Player, Reason,
    event::{Event, MatchState},
};
use serde_json::Value;

use crate::{site::Site, table::Table};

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

/// Checks that a finished event had all its rounds, and that each game of it was played out on the
/// board and counts once.
pub async fn check_event(site: &Site, event: &Event, mut played: BTreeSet<GameId>) -> Result<()> {
    ensure!(event.round == event.rounds && !event.ended_early, "it ended early: {event:?}");
    let mut paired = BTreeSet::new();
    let mut earned = Vec::new();
    for each in &event.matches {
        let players: Vec<_> = each.players.iter().flatten().collect();
        ensure!(
            players.iter().all(|&id| paired.insert((each.round, id))),
            "paired twice: {each:?}"
        );
        if each.state == MatchState::Bye {
            earned.push((players[0], event.games_per_match as f64));
            continue;
        }
        ensure!(each.state == MatchState::Played, "not played: {each:?}");
        for id in &each.games {
            ensure!(played.remove(id), "game {id} counts twice, or nobody was told of it");
            let game: Game = site.call(&format!("/api/games/{id}"), None, Value::Null).await?;
            let result =
                game.result.filter(|end| matches!(end.reason, Reason::Line | Reason::Full));
            ensure!(result.is_some(), "an event's game was not played out: {game:?}");
            let winner = result.and_then(|end| game.players[end.winner?].as_ref());
            let points = |id| winner.map_or(0.5, |winner| f64::from(winner.id == id));
            earned.extend(players.iter().map(|&id| (id, points(id.clone()))));
        }
    }
    ensure!(played.is_empty(), "games that do not count: {played:?}");
    for standing in &event.standings {
        let own = earned.iter().filter(|(id, _)| **id == standing.player);
        let points: f64 = own.map(|(_, points)| points).sum();
        ensure!(points == standing.points, "the games give {points} points to {standing:?}");
    }
    Ok(())
}
