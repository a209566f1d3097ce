//! A class that presses Match in the workshop all at once, and the live games beside it.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result};
use fourline_api::Position;
use fourline_rules::{Game, Shape};
use futures_util::future::try_join_all;
use rand::seq::IteratorRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::{
    crowd::{PAUSE, play},
    site::Site,
};

const GAMES: usize = 20;

#[derive(Deserialize)]
struct Turn {
    position: Position,
}

/// For each kind of wait, its name and how long each took, sorted. The live games go on for `time`,
/// first alone and then beside the matches. Any refusal, as for a limit, is an error.
pub async fn workshop(
    server: SocketAddr,
    pupils: usize,
    time: Duration,
) -> Result<[(&'static str, Vec<Duration>); 5]> {
    let site = &Site::new(&[server])?;
    let live = |level| play(site, level, "7x6", PAUSE, Instant::now() + time);
    let alone = tokio::try_join!(live("local"), live("hard"))?;
    let matches = try_join_all((0..pupils).map(|_| play_match(site)));
    let (matches, moves, replies) = tokio::try_join!(matches, live("local"), live("hard"))?;
    let mut times = [
        ("a match", matches),
        ("a live move, alone", alone.0),
        ("a live move", moves),
        ("Hard's reply, alone", alone.1),
        ("Hard's reply", replies),
    ];
    times.iter_mut().for_each(|(_, times)| times.sort());
    Ok(times)
}

/// Makes the calls that the page does, for a starter that takes no time to think.
async fn play_match(site: &Site) -> Result<Duration> {
    let (began, token) = (Instant::now(), site.guest().await?.token);
    let openings: Vec<String> = site.call("/api/workshop/openings", None, Value::Null).await?;
    let openings = openings.into_iter().sample(&mut rand::rng(), GAMES / 2);
    let mut lost = None;
    for number in 0..GAMES {
        let players = if number % 2 == 0 { ["gamestate", "hard"] } else { ["hard", "gamestate"] };
        let [red, yellow] = players.map(|player| json!({"player": player, "name": player}));
        let mut request = json!({"moves": openings[number / 2], "game_id": number, "time_ms": 1000,
            "seats": {"red": red, "yellow": yellow}});
        loop {
            let Turn { position } =
                site.call("/api/workshop/turns", Some(&token), request.clone()).await?;
            if let Some(result) = position.result {
                lost = lost.or(result.winner.map(|_| position.moves));
                break;
            }
            let column = starters_move(&Game::parse(Shape::STANDARD, &position.moves)?)?;
            request["moves"] = position.moves.into();
            request["answer"] = json!({"reply": {"Column": column}});
        }
    }
    let path = format!("/api/workshop/losing-move?moves={}", lost.context("all were drawn")?);
    let found: Value = site.call(&path, Some(&token), Value::Null).await?;
    found.get("ply").with_context(|| found.to_string())?;
    Ok(began.elapsed())
}

/// It wins, or blocks, or plays at random. The column counts from 0.
fn starters_move(game: &Game) -> Result<usize> {
    let position = game.position();
    let completes = |colour| {
        position.legal_columns().find(|&column| {
            position.threats(colour).any(|hole| position.landing(column) == Ok(hole))
        })
    };
    let forced = completes(position.turn()).or_else(|| completes(!position.turn()));
    let column = forced.or_else(|| position.legal_columns().choose(&mut rand::rng()));
    Ok(column.context("the game is over")?.index())
}
