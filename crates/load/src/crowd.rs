//! A crowd on Master, and the cheap work that must not wait for it.

use std::{net::SocketAddr, time::Duration};

use anyhow::Result;
use fourline_api::{Colour, Game, Status};
use futures_util::future::try_join_all;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::{site::Site, table::invite};

const LARGE_BOARDS: [&str; 4] = ["10x10:6", "10x8:5", "9x7:5", "10x7"];
pub const PAUSE: Duration = Duration::from_millis(100);

/// For each kind of wait, its name and how long each took, sorted.
pub async fn crowd(
    server: SocketAddr,
    players: usize,
    time: Duration,
) -> Result<[(&'static str, Vec<Duration>); 5]> {
    let (site, end) = (&Site::new(&[server])?, Instant::now() + time);
    let boards = LARGE_BOARDS.iter().cycle().take(players);
    let masters =
        try_join_all(boards.map(|board| play(site, "master", board, Duration::ZERO, end)));
    let (masters, easy, perfect, book, clocks) = tokio::try_join!(
        masters,
        play(site, "easy", "7x6", PAUSE, end),
        play(site, "master", "7x6", PAUSE, end),
        ask_the_book(site, end),
        let_clocks_run_out(site, end),
    )?;
    let mut times = [
        ("Master, large board", masters.concat()),
        ("Easy", easy),
        ("Master, 7x6", perfect),
        ("book analysis", book),
        ("time-out, late by", clocks),
    ];
    times.iter_mut().for_each(|(_, times)| times.sort());
    Ok(times)
}

async fn next_version(site: &Site, game: &Game) -> Result<Game> {
    site.call(&format!("/api/games/{}?after={}", game.id, game.version), None, Value::Null).await
}

/// Plays at random, and times each reply from when the move before it was sent. With `local` for a
/// level, it times the moves themselves.
pub async fn play(
    site: &Site,
    level: &str,
    board: &str,
    pause: Duration,
    end: Instant,
) -> Result<Vec<Duration>> {
    let (token, mut times) = (site.guest().await?.token, Vec::new());
    while Instant::now() < end {
        let request = json!({"opponent": level, "board": board, "colour": "red"});
        let mut game: Game = site.call("/api/games", Some(&token), request).await?;
        while game.status == Status::Playing && Instant::now() < end {
            let column = game.legal_columns.choose(&mut rand::rng());
            let action = json!({"type": "move", "column": column, "ply": game.moves.len()});
            let sent = Instant::now();
            game =
                site.call(&format!("/api/games/{}/actions", game.id), Some(&token), action).await?;
            while game.turn == Some(Colour::Yellow) && level != "local" {
                game = next_version(site, &game).await?;
            }
            times.push(sent.elapsed());
            sleep(pause).await;
        }
    }
    Ok(times)
}

async fn ask_the_book(site: &Site, end: Instant) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    while Instant::now() < end {
        let asked = Instant::now();
        site.call::<fourline_api::Analysis>("/api/analysis?moves=4", None, Value::Null).await?;
        times.push(asked.elapsed());
        sleep(PAUSE).await;
    }
    Ok(times)
}

/// How long after the allowance and its half second of grace each time-out came.
async fn let_clocks_run_out(site: &Site, end: Instant) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    while Instant::now() < end {
        let (_, mut game) = invite(site, 5).await?;
        let cut_off = Instant::now() + Duration::from_millis(5_500);
        while game.status == Status::Playing {
            game = next_version(site, &game).await?;
        }
        times.push(cut_off.elapsed());
    }
    Ok(times)
}
