//! The AI's replies that this server has taken on, with a cap for each player.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use fourline_api::{GameId, PlayerId};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::Game;
use crate::platform::{
    error::{Limit, Result},
    limits::{ConcurrencyLimit, Permit},
};

/// How many replies to one player a server works on. Any more wait in the store.
const PENDING_FOR_A_PLAYER: usize = 64;

type ByGame = Arc<Mutex<HashMap<GameId, Pending>>>;

pub struct PendingReplies {
    by_game: ByGame,
    by_player: ConcurrencyLimit<PlayerId>,
    /// The cap for each player is what bounds this channel.
    requests: mpsc::UnboundedSender<Claim>,
    inbox: tokio::sync::Mutex<mpsc::UnboundedReceiver<Claim>>,
}

struct Pending {
    version: i64,
    outdated: CancellationToken,
    _permit: Permit<PlayerId>,
}

/// The right to make the reply to one version of a game, released on drop.
pub struct Claim {
    pub game: Arc<Game>,
    /// Cancelled when the game has a later version.
    pub outdated: CancellationToken,
    by_game: ByGame,
}

impl Default for PendingReplies {
    fn default() -> Self {
        let (requests, inbox) = mpsc::unbounded_channel();
        let by_player = ConcurrencyLimit::new(true, Limit::PendingReplies, PENDING_FOR_A_PLAYER);
        Self { by_game: ByGame::default(), by_player, requests, inbox: inbox.into() }
    }
}

impl PendingReplies {
    /// Refuses a player who has as many replies pending as they may.
    pub fn check_room(&self, player: &PlayerId) -> Result<()> {
        self.by_player.check(player)
    }

    /// Whether the reply to this version, or to a later one, is under way.
    pub fn covers(&self, id: &GameId, version: i64) -> bool {
        self.by_game.lock().get(id).is_some_and(|pending| pending.version >= version)
    }

    /// Cancels work on older versions. If it is an AI's turn in this one, takes the reply on.
    pub fn request(&self, game: &Arc<Game>) {
        if let Some(claim) = self.claim(game) {
            self.requests.send(claim).ok();
        }
    }

    /// Waits for the next reply that has been taken on.
    pub async fn next(&self) -> Option<Claim> {
        self.inbox.lock().await.recv().await
    }

    fn claim(&self, game: &Arc<Game>) -> Option<Claim> {
        let mut by_game = self.by_game.lock();
        if by_game.get(&game.id).is_some_and(|pending| pending.version >= game.version) {
            return None;
        }
        by_game.remove(&game.id).inspect(|older| older.outdated.cancel());
        let _permit = self.by_player.acquire(game.waiting_for_ai()?.clone()).ok()?;
        let outdated = CancellationToken::new();
        by_game.insert(
            game.id.clone(),
            Pending { version: game.version, outdated: outdated.clone(), _permit },
        );
        Some(Claim { game: game.clone(), outdated, by_game: self.by_game.clone() })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Entry::Occupied(entry) = self.by_game.lock().entry(self.game.id.clone())
            && entry.get().version == self.game.version
        {
            entry.remove();
        }
    }
}
