//! Two players who play one game after another.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use fourline_api::{self as api, GameResult, Reason, Session};
use fourline_rules::{Column, Game, Outcome, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout_at},
};

use crate::{
    Plan, Transport,
    exchange::{Contradiction, Exchange},
    site::{STUCK_AFTER, Seen, Site, Socket},
};

pub struct Table {
    pub site: Arc<Site>,
    /// Red, then Yellow.
    pub players: [Session; 2],
    /// Each game's id with its last acknowledged state. The last is the one being played.
    pub told: Vec<(String, Seen)>,
    pub latencies: Vec<Duration>,
    /// Signals the start of each game.
    pub game_began: watch::Sender<()>,
    game: Game,
    sockets: Option<[Socket; 2]>,
    transport: Transport,
    pace: Duration,
    rng: StdRng,
}

impl Table {
    pub async fn seat(site: Arc<Site>, plan: &Plan, index: usize) -> Result<Self> {
        let (mut players, game) = if index < plan.ranked {
            pair_ranked(&site).await?
        } else {
            invite(&site, plan.move_seconds).await?
        };
        if game.players.red.is_some_and(|red| red.id != players[0].player.id) {
            players.reverse();
        }
        let mut table = Self {
            site,
            players,
            told: Vec::new(),
            latencies: Vec::new(),
            game_began: watch::Sender::new(()),
            game: Game::new(Shape::STANDARD),
            sockets: None,
            transport: plan.transports[index % plan.transports.len()],
            pace: plan.pace,
            rng: StdRng::seed_from_u64(plan.seed.wrapping_add(index as u64)),
        };
        table.begin(game.id.to_string()).await?;
        Ok(table)
    }

    pub async fn play(mut self, start: Instant) -> Result<Self> {
        sleep_until(start).await;
        let mut due = start + self.pace.mul_f64(self.rng.random());
        // First games end early by resignation, so that games end and begin all through a run.
        let mut resign_at = Some(self.rng.random_range(1..42));
        loop {
            if self.pace.is_zero() {
                due = Instant::now();
            } else {
                sleep_until(due).await;
            }
            if self.site.is_closed() {
                return Ok(self);
            }
            let seen_at = self.play_move().await?;
            self.latencies.push(seen_at - due);
            due += self.pace;

            if self.game.position().outcome().is_some() {
                self.rematch().await?;
            } else if resign_at.take_if(|ply| *ply <= self.game.position().ply()).is_some() {
                self.resign().await?;
                self.rematch().await?;
            }
        }
    }

    fn id(&self) -> &str {
        &self.told[self.told.len() - 1].0
    }

    async fn begin(&mut self, id: String) -> Result<()> {
        self.game = Game::new(Shape::STANDARD);
        // The old sockets close first, so that a table never holds more than two.
        self.sockets = None;
        self.sockets = Some(connect(&self.site, &id, &self.players).await?);
        self.told.push((id, Seen { moves: String::new(), result: None }));
        self.game_began.send_replace(());
        Ok(())
    }

    /// Mostly puts off a win, so that games are of a usual length.
    fn choose(&mut self) -> Column {
        let mut children: Vec<_> = self.game.position().children().collect();
        children.shuffle(&mut self.rng);
        let avoids_win = self.rng.random_bool(0.9);
        let quiet = children.iter().find(|(_, child)| avoids_win && child.outcome().is_none());
        quiet.unwrap_or(&children[0]).0
    }

    /// Tells when the opponent saw the move.
    async fn play_move(&mut self) -> Result<Instant> {
        let (column, ply) = (self.choose(), self.game.position().ply());
        self.game.play(column)?;
        let result = self.game.position().outcome().map(|outcome| match outcome {
            Outcome::Win(winner) => {
                GameResult { winner: Some(winner.into()), reason: Reason::Line }
            }
            Outcome::Draw => GameResult { winner: None, reason: Reason::Full },
        });
        let action = format!(r#"{{"type":"move","column":{column},"ply":{ply}}}"#);
        self.act(ply % 2, &action, Seen { moves: self.game.to_string(), result }).await
    }

    async fn resign(&mut self) -> Result<Instant> {
        let result =
            Some(GameResult { winner: Some(api::Colour::Red), reason: Reason::Resignation });
        self.act(1, r#"{"type":"resign"}"#, Seen { moves: self.game.to_string(), result }).await
    }

    /// Sends an action, on new sockets if need be, until both players have seen its effect.
    async fn act(&mut self, seat: usize, action: &str, after: Seen) -> Result<Instant> {
        let give_up = Instant::now() + STUCK_AFTER;
        let (id, before) = self.told.last_mut().expect("a game has begun");
        let mut exchange = Exchange {
            game: id,
            token: &self.players[seat].token,
            action,
            before,
            after: &after,
            is_acknowledged: false,
        };
        loop {
            let [red, yellow] = self.sockets.as_mut().expect("it is connected");
            let sockets = if seat == 0 { [red, yellow] } else { [yellow, red] };
            let attempt = async {
                match self.transport {
                    Transport::Http => exchange.over_http(&self.site, sockets).await,
                    Transport::Socket => exchange.over_socket(sockets).await,
                }
            };
            match timeout_at(give_up, attempt).await {
                Ok(Ok(seen_at)) => {
                    *before = after;
                    return Ok(seen_at);
                }
                Ok(Err(error)) if error.is::<Contradiction>() => {
                    return Err(error.context(format!("game {id}")));
                }
                _ => ensure!(Instant::now() < give_up, "game {id} is stuck at {before:?}"),
            }
            self.site.back_off().await;
            self.sockets = Some(connect(&self.site, id, &self.players).await?);
        }
    }

    /// Both keep their sockets until it is agreed, as a request lapses when its asker leaves.
    async fn rematch(&mut self) -> Result<()> {
        let path = format!("/api/games/{}/actions", self.id());
        for player in self.players.clone().iter().cycle() {
            let game: api::Game =
                self.site.call(&path, Some(&player.token), json!({"type": "rematch"})).await?;
            if let Some(next) = game.rematch {
                self.players.reverse();
                return self.begin(next.to_string()).await;
            }
        }
        Ok(())
    }
}

async fn connect(site: &Site, game: &str, players: &[Session; 2]) -> Result<[Socket; 2]> {
    let [red, yellow] = players.each_ref().map(|each| site.socket(game, Some(&each.token)));
    Ok(tokio::try_join!(red, yellow)?.into())
}

pub async fn invite(site: &Site, move_seconds: u32) -> Result<([Session; 2], api::Game)> {
    let players = [site.guest().await?, site.guest().await?];
    let request = json!({"opponent": "friend", "colour": "red", "move_seconds": move_seconds});
    let invite: api::Game = site.call("/api/games", Some(&players[0].token), request).await?;
    let game = site
        .call(&format!("/api/games/{}/join", invite.id), Some(&players[1].token), json!({}))
        .await?;
    Ok((players, game))
}

async fn pair_ranked(site: &Site) -> Result<([Session; 2], api::Game)> {
    let _turn = site.queue.lock().await;
    let account = || {
        let name = format!("Load {}", rand::random::<u64>());
        site.call::<Session>(
            "/api/accounts",
            None,
            json!({"name": name, "password": "only for load"}),
        )
    };
    let players: [Session; 2] = tokio::try_join!(account(), account())?.into();
    let wish: Value = json!({"ranked": true});
    let [one, other] = players
        .each_ref()
        .map(|each| site.call::<api::Game>("/api/queue", Some(&each.token), wish.clone()));
    let (game, same) = tokio::try_join!(one, other)?;
    ensure!(game.id == same.id, "someone else is in the ranked queue");
    Ok((players, game))
}
