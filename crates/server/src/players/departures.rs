//! Players who leave: by deleting themselves, by expiring, or by merging into an account.
//!
//! One commit ends their sessions and handles a first batch of their history. The rest follows in
//! small commits, so that no move waits behind a long history, and a row says that it is still to
//! do.

use std::time::Duration;

use fourline_api::PlayerId;
use tokio::time::{Instant, sleep};

use super::{PlayerChange, Players, records, sessions};
use crate::platform::store::{Outcome, Sql, StoreError, sql};

/// How long a request works on a departure before it leaves the rest to the background.
const TIME_IN_A_REQUEST: Duration = Duration::from_millis(500);
/// Leaves the store to other writers for a moment.
const BETWEEN_BATCHES: Duration = Duration::from_millis(10);

/// The statements that delete a player. Follow their commit with [`finish_soon`].
pub fn delete(players: &Players, player: &PlayerId) -> Vec<Sql> {
    let mut change = vec![records::mark_deleted(player), begin(player, None)];
    change.extend(players.player_data.statements(player, PlayerChange::Erase));
    change
}

/// The statements that merge a guest into an account. Follow their commit with [`finish_soon`].
pub fn merge(players: &Players, guest: &PlayerId, account: &PlayerId) -> Vec<Sql> {
    // The guest's row comes first. Games that are being made for them wait for it, and then fail.
    let mut change = vec![records::mark_merged(guest), begin(guest, Some(account))];
    change.extend(players.player_data.statements(guest, PlayerChange::Merge { account }));
    change
}

/// Does nothing unless the player has been marked as gone.
fn begin(player: &PlayerId, heir: Option<&PlayerId>) -> Sql {
    let row = sql!(
        "INSERT INTO departures (player, heir)
        SELECT id, $2 FROM players WHERE id = $1 AND standing IN ('expired', 'deleted')
        ON CONFLICT (player) DO NOTHING"
    );
    row.bind(player).bind(heir)
}

/// Finishes an ordinary departure at once. After a failure, [`finish_pending`] does.
pub async fn finish_soon(players: &Players, player: &PlayerId) {
    finish(players, player, Instant::now() + TIME_IN_A_REQUEST).await.ok();
}

pub async fn finish_pending(players: &Players) -> Result<(), StoreError> {
    let pending = sql!("SELECT player FROM departures LIMIT 500");
    for player in players.store.all(pending, |row| row.get("player")).await? {
        if !players.stopping.is_cancelled() {
            finish(players, &player, Instant::now() + Duration::from_secs(2)).await?;
        }
    }
    Ok(())
}

/// Ends the sessions that have gone unused. A guest with none left can never come back, and
/// departs.
pub async fn expire_idle(players: &Players) -> Result<(), StoreError> {
    let now = players.clock.now();
    while !players.stopping.is_cancelled() {
        let idle = sessions::some_idle_players(&players.store, now).await?;
        if idle.is_empty() {
            break;
        }
        let expire = |player| {
            [sessions::end_expired(player, now), records::mark_expired(player), begin(player, None)]
        };
        players.store.must_write(idle.iter().flat_map(expire).collect::<Vec<_>>()).await?;
        for player in &idle {
            finish_soon(players, player).await;
        }
    }
    Ok(())
}

/// Any server may do this, even beside another.
async fn finish(players: &Players, player: &PlayerId, deadline: Instant) -> Result<(), StoreError> {
    // An account is not erased while a guest's history is still on its way to it.
    let query = sql!(
        "SELECT heir FROM departures WHERE player = $1
        AND NOT EXISTS (SELECT 1 FROM departures WHERE heir = $1)"
    );
    let Some(heir) =
        players.store.first(query.bind(player), |row| row.get::<Option<PlayerId>>("heir")).await?
    else {
        return Ok(());
    };
    let merge = heir.as_ref().map(|account| PlayerChange::Merge { account });
    for change in merge.into_iter().chain([PlayerChange::Erase]) {
        while run_batches(players, player, change).await? {
            if Instant::now() > deadline {
                return Ok(());
            }
            sleep(BETWEEN_BATCHES).await;
        }
    }
    let mut last = players.player_data.statements(player, PlayerChange::Erase);
    last.push(sql!("DELETE FROM departures WHERE player = $1").bind(player));
    players.store.must_write(last).await?;
    // A conflict means that an opponent's game still refers to the row.
    let (Outcome::Stored | Outcome::Conflict) =
        players.store.write([records::remove(player)]).await?;
    Ok(())
}

/// Tells whether there was anything left to do.
async fn run_batches(
    players: &Players,
    player: &PlayerId,
    change: PlayerChange<'_>,
) -> Result<bool, StoreError> {
    let mut did_work = false;
    for batch in players.player_data.batches(player, change) {
        // Without the lock, a batch that another server has just done would look like the last.
        let lock = sql!("UPDATE departures SET heir = heir WHERE player = $1").bind(player);
        did_work |= players.store.write([lock, batch.required()]).await?.is_stored();
    }
    Ok(did_work)
}
