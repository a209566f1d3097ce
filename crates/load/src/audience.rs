//! One game with many watchers.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Result, ensure};
use fourline_api::Game;
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

use crate::{
    site::{STUCK_AFTER, Site},
    table::invite,
};

const MOVES: &str = "11111122222233333354";

/// For each move, the time from sending it until the last watcher had it. Sorted.
pub async fn watch(servers: &[SocketAddr], watchers: usize) -> Result<Vec<Duration>> {
    let site = Site::new(servers)?;
    let (players, game) = invite(&site, 600).await?;
    let mut sockets = try_join_all((0..watchers).map(|_| site.socket(&game.id, None))).await?;
    try_join_all(sockets.iter_mut().map(|socket| socket.next())).await?;

    let (path, mut times) = (format!("/api/games/{}/actions", game.id), Vec::new());
    for (ply, symbol) in MOVES.char_indices() {
        sleep(Duration::from_millis(300)).await;
        let action = json!({"type": "move", "column": symbol.to_digit(10), "ply": ply});
        let sent_at = Instant::now();
        let (_, seen) = tokio::try_join!(
            site.call::<Game>(&path, Some(&players[ply % 2].token), action),
            async {
                timeout(STUCK_AFTER, try_join_all(sockets.iter_mut().map(|socket| socket.next())))
                    .await?
            }
        )?;
        times.push(sent_at.elapsed());
        ensure!(seen.iter().all(|seen| seen.moves == MOVES[..=ply]), "a watcher saw another game");
    }
    times.sort();
    Ok(times)
}
