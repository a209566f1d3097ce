//! A room that holds events, whose entrants learn of their games as their pages do.

use std::{collections::BTreeSet, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use fourline_api::{
    Game, GameId, Session,
    event::{Event, EventStatus, MatchState},
};
use futures_util::future::try_join_all;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use crate::{
    audit,
    site::{STUCK_AFTER, Site},
};

/// A page's pause between two requests for an event of 512.
const LARGE_EVENT_PAUSE: Duration = Duration::from_secs(1);

pub struct Room {
    site: Arc<Site>,
    organiser: Session,
    entrants: Vec<Session>,
}

impl Room {
    pub async fn gather(site: Arc<Site>, entrants: usize) -> Result<Self> {
        let entrants = try_join_all((0..entrants).map(|_| site.guest())).await?;
        Ok(Self { organiser: site.guest().await?, site, entrants })
    }

    /// Holds an event of each format in turn until the site closes, and tells how many it held.
    pub async fn hold_events(self, pace: Duration) -> Result<usize> {
        let mut held = 0;
        while !self.site.is_closed() {
            let (format, games) = [("swiss", 1), ("knockout", 2), ("round_robin", 1)][held % 3];
            let event = self.open(format, games).await?;
            let playing =
                try_join_all(self.entrants.iter().map(|me| self.attend(&event, me, pace)));
            let (event, played) = tokio::try_join!(self.organise(&event), playing)?;
            audit::check_event(&self.site, &event, played.into_iter().flatten().collect()).await?;
            held += 1;
        }
        Ok(held)
    }

    async fn open(&self, format: &str, games_per_match: u32) -> Result<Event> {
        let terms = json!({
            "name": "Load", "entrants": "people", "format": format,
            "games_per_match": games_per_match, "move_seconds": 60,
        });
        let event: Event =
            self.site.call("/api/events", Some(&self.organiser.token), terms).await?;
        let joining = self.entrants.iter().enumerate().map(|(index, me)| {
            let entry = json!({"code": event.code, "name": format!("Entrant {index}")});
            self.site.call::<Event>("/api/events/join", Some(&me.token), entry)
        });
        let versions = try_join_all(joining).await?;
        versions.into_iter().max_by_key(|event| event.version).context("the room is empty")
    }

    async fn next_version(&self, event: &Event, me: &Session) -> Result<Event> {
        let path = format!("/api/events/{}?brief=true&after={}", event.id, event.version);
        self.site.wait(&path, &me.token).await
    }

    /// A repeated request may come after the event's end, so a refusal is no error.
    async fn start_round(&self, event: &Event) -> Result<Value> {
        let action = json!({"type": "next_round", "round": event.round});
        let path = format!("/api/events/{}/actions", event.id);
        self.site.call(&path, Some(&self.organiser.token), action).await
    }

    /// Starts each round with a double tap, and gives the finished event.
    async fn organise(&self, event: &Event) -> Result<Event> {
        let mut event = event.clone();
        while event.status != EventStatus::Finished {
            if event.status == EventStatus::Open || event.round_over {
                tokio::try_join!(self.start_round(&event), self.start_round(&event))?;
            }
            let (version, waiting) = (event.version, format!("a round is stuck: {event:?}"));
            let change = async {
                while event.version == version {
                    event = self.next_version(&event, &self.organiser).await?;
                }
                anyhow::Ok(())
            };
            timeout(2 * STUCK_AFTER, change).await.context(waiting)??;
        }
        Ok(event)
    }

    /// Plays every game that the event gives this entrant, and tells which those were.
    async fn attend(
        &self,
        event: &Event,
        me: &Session,
        pace: Duration,
    ) -> Result<BTreeSet<GameId>> {
        let (mut event, mut played) = (event.clone(), BTreeSet::new());
        while event.status != EventStatus::Finished {
            if let Some(game) = running_game(&event, me) {
                self.play(game, me, pace).await?;
                played.insert(game.clone());
            }
            event = self.next_version(&event, me).await?;
        }
        Ok(played)
    }

    async fn play(&self, id: &GameId, me: &Session, pace: Duration) -> Result<()> {
        let path = format!("/api/games/{id}");
        let mut game: Game = self.site.wait(&path, &me.token).await?;
        while let Some(turn) = game.turn {
            game = if game.players[turn].as_ref().is_some_and(|mover| mover.id == me.player.id) {
                sleep(pace).await;
                let column = game.legal_columns.choose(&mut rand::rng());
                let action = json!({"type": "move", "column": column, "ply": game.moves.len()});
                self.site.call(&format!("{path}/actions"), Some(&me.token), action).await?
            } else {
                self.site.wait(&format!("{path}?after={}", game.version), &me.token).await?
            };
        }
        Ok(())
    }
}

fn running_game<'a>(event: &'a Event, me: &Session) -> Option<&'a GameId> {
    let mut playing = event.matches.iter().filter(|each| each.state == MatchState::Playing);
    playing.find(|each| each.players.iter().flatten().any(|id| *id == me.player.id))?.games.last()
}

/// How long a round took to start, and how long after the organiser's tap each entrant knew.
pub struct RoundTimes {
    pub started: Duration,
    /// Sorted.
    pub known: Vec<Duration>,
}

/// Times each round of a Swiss with an even number of entrants, in which Red always resigns.
pub async fn time_rounds(server: SocketAddr, entrants: usize) -> Result<Vec<RoundTimes>> {
    let room = &Room::gather(Arc::new(Site::new(&[server])?), entrants).await?;
    let (mut event, mut times) = (room.open("swiss", 1).await?, Vec::new());
    while event.status != EventStatus::Finished {
        let listening = try_join_all(room.entrants.iter().map(async |me| {
            // At the tap, half of the pages are waiting for news, and half are in their pause.
            sleep(LARGE_EVENT_PAUSE.mul_f64(rand::random_range(0.0..2.0))).await;
            let news = room.next_version(&event, me).await?;
            let game = running_game(&news, me).context("an entrant has no game")?.clone();
            anyhow::Ok((Instant::now(), me, game))
        }));
        let starting = async {
            sleep(LARGE_EVENT_PAUSE).await;
            let tapped = Instant::now();
            room.start_round(&event).await?;
            Ok((tapped, tapped.elapsed()))
        };
        let (told, (tapped, started)) = tokio::try_join!(listening, starting)?;
        let mut known: Vec<_> = told.iter().map(|(at, ..)| *at - tapped).collect();
        known.sort();
        times.push(RoundTimes { started, known });

        try_join_all(told.iter().map(async |(_, me, id)| {
            let path = format!("/api/games/{id}");
            let game: Game = room.site.call(&path, None, Value::Null).await?;
            if game.players.red.is_some_and(|red| red.id == me.player.id) {
                let (path, action) = (format!("{path}/actions"), json!({"type": "resign"}));
                room.site.call::<Game>(&path, Some(&me.token), action).await?;
            }
            anyhow::Ok(())
        }))
        .await?;
        event = room.next_version(&event, &room.organiser).await?;
    }
    Ok(times)
}
