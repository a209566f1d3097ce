//! The newest known state of each game that someone on this server is watching.

use std::{
    collections::HashMap,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering},
    },
};

use axum::extract::ws::Utf8Bytes;
use fourline_api::{Colour, GameId, Reaction, Sides};
use parking_lot::Mutex;
use tokio::{sync::watch, time::Instant};

use super::Game;

type Channels = Arc<Mutex<HashMap<GameId, watch::Sender<Live>>>>;

/// A slow watcher skips to the newest of these; nothing queues up behind it.
#[derive(Clone, Default)]
pub struct Live {
    pub game: Option<Arc<Game>>,
    /// The socket message for `game`, and when it was written. The first watcher writes it for all.
    pub message: Arc<OnceLock<(Instant, Utf8Bytes)>>,
    pub presence: Option<Sides<bool>>,
    /// Each side's latest reaction. The ticket tells a repeat from the one before.
    pub reactions: Sides<Option<(Ticket, Reaction)>>,
    presence_ticket: Ticket,
}

/// Orders reads of presence, which has no version of its own, by when they began.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

#[derive(Default)]
pub struct Hub {
    channels: Channels,
    tickets: AtomicU64,
}

pub struct Subscription {
    id: GameId,
    channels: Channels,
    pub updates: watch::Receiver<Live>,
}

impl Hub {
    /// Subscribe before loading the game, so that no change falls between the two.
    pub fn subscribe(&self, id: &GameId) -> Subscription {
        let updates = self.channels.lock().entry(id.clone()).or_default().subscribe();
        Subscription { id: id.clone(), channels: self.channels.clone(), updates }
    }

    pub fn publish(&self, game: &Arc<Game>) {
        self.update(&game.id, |live| {
            let known = live.game.as_ref().map_or(0, |known| known.version);
            // The same version may come with newer names and ratings.
            if known <= game.version {
                (live.game, live.message) = (Some(game.clone()), Arc::default());
            }
            known < game.version
        });
    }

    pub fn ticket(&self) -> Ticket {
        Ticket(self.tickets.fetch_add(1, Ordering::SeqCst) + 1)
    }

    pub fn publish_presence(&self, id: &GameId, presence: Sides<bool>, ticket: Ticket) {
        self.update(id, |live| {
            if ticket < live.presence_ticket {
                return false;
            }
            live.presence_ticket = ticket;
            live.presence.replace(presence) != Some(presence)
        });
    }

    pub fn publish_reaction(&self, id: &GameId, colour: Colour, reaction: Reaction) {
        self.update(id, |live| {
            live.reactions[colour] = Some((self.ticket(), reaction));
            true
        });
    }

    /// May be out of date.
    pub fn cached(&self, id: &GameId) -> Option<Arc<Game>> {
        self.channel(id)?.borrow().game.clone()
    }

    /// Whether someone here watches the game, and may not have seen this version.
    pub fn is_behind(&self, id: &GameId, version: i64) -> bool {
        let is_older = |live: &Live| live.game.as_ref().is_none_or(|game| game.version < version);
        self.channels.lock().get(id).is_some_and(|channel| is_older(&channel.borrow()))
    }

    pub fn watched(&self) -> Vec<GameId> {
        self.channels.lock().keys().cloned().collect()
    }

    fn channel(&self, id: &GameId) -> Option<watch::Sender<Live>> {
        self.channels.lock().get(id).cloned()
    }

    fn update(&self, id: &GameId, change: impl FnOnce(&mut Live) -> bool) {
        if let Some(channel) = self.channel(id) {
            channel.send_if_modified(change);
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        // The receiver must go while the lock is held, or two last watchers could count each other.
        let mut channels = self.channels.lock();
        self.updates = watch::channel(Live::default()).1;
        if channels.get(&self.id).is_some_and(watch::Sender::is_closed) {
            channels.remove(&self.id);
        }
    }
}
