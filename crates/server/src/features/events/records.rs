//! The tables of events, their entrants and their organisers.

use fourline_api::{EventId, PlayerId, PlayerKind, event::EntrantState};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    codes,
    event::{Entrant, Event},
};
use crate::{
    platform::{
        clock,
        store::{Row, Sql, Store, StoreError, sql},
    },
    players::{PlayerChange, PlayerData, Standing, names},
};

pub struct Stored {
    pub event: Event,
    /// It may be earlier than the event itself says.
    pub due_at: i64,
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

pub fn from_json<T: DeserializeOwned>(row: &Row, column: &'static str) -> Result<T, StoreError> {
    serde_json::from_str(&row.get::<String>(column)?).map_err(|_| StoreError::Unreadable(column))
}

/// Its entrants and organisers may be newer than its version. A commit then conflicts.
pub async fn find(store: &Store, id: &EventId) -> Result<Option<Stored>, StoreError> {
    let Some(row) = store.rows(sql!("SELECT * FROM events WHERE id = $1").bind(id)).await?.pop()
    else {
        return Ok(None);
    };
    let entrants = sql!(
        "SELECT e.*, p.standing, p.kind AS player_kind FROM event_entrants e
        JOIN players p ON p.id = e.player WHERE e.event = $1 ORDER BY e.seed"
    );
    let organisers = sql!("SELECT player FROM event_organisers WHERE event = $1");
    let event = Event {
        id: id.clone(),
        code: row.get("code")?,
        version: row.get("version")?,
        name: row.get("name")?,
        settings: from_json(&row, "settings")?,
        progress: from_json(&row, "progress")?,
        entrants: store.all(entrants.bind(id), read_entrant).await?,
        organisers: store.all(organisers.bind(id), |row| row.get("player")).await?,
    };
    let was_just_deleted = event.has_started() && event.entrants.is_empty();
    Ok((!was_just_deleted).then_some(Stored { event, due_at: row.get("due_at")? }))
}

/// Someone who has left the site counts as withdrawn.
fn read_entrant(row: &Row) -> Result<Entrant, StoreError> {
    let (state, name): (_, String) = (row.parse("state")?, row.get("name")?);
    let has_left = row.parse::<Standing>("standing")? != Standing::Active;
    Ok(Entrant {
        player: row.get("player")?,
        owner: row.get("owner")?,
        kind: row.parse("kind")?,
        has_account: row.parse::<PlayerKind>("player_kind")? == PlayerKind::Account,
        name: if name.is_empty() { names::DELETED.into() } else { name },
        name_key: row.get("name_key")?,
        state: if has_left && state != EntrantState::Removed {
            EntrantState::Withdrawn
        } else {
            state
        },
        recovery_code: row.get("recovery_code")?,
        source_revision: row.get("source_revision")?,
    })
}

/// The event that a joining code or a recovery code belongs to.
pub async fn find_by_code(store: &Store, code: &str) -> Result<Option<EventId>, StoreError> {
    let query = if codes::is_for_recovery(code) {
        sql!("SELECT event AS id FROM event_entrants WHERE recovery_code = $1")
    } else {
        sql!("SELECT id FROM events WHERE code = $1")
    };
    store.first(query.bind(code), |row| row.get("id")).await
}

pub async fn versions(store: &Store, ids: &[EventId]) -> Result<Vec<(EventId, i64)>, StoreError> {
    let query = sql!("SELECT id, version FROM events WHERE id IN").among(ids);
    store.all(query, |row| Ok((row.get("id")?, row.get("version")?))).await
}

pub async fn due(store: &Store, now: i64) -> Result<Vec<EventId>, StoreError> {
    let query = sql!("SELECT id FROM events WHERE due_at <= $1 ORDER BY due_at LIMIT 200");
    store.all(query.bind(now), |row| row.get("id")).await
}

/// A query for the ids of the events in which the player `$1` has any part.
macro_rules! ids_of_player {
    () => {
        "SELECT event FROM event_organisers WHERE player = $1
        UNION SELECT event FROM event_entrants WHERE player = $1
        UNION SELECT event FROM event_entrants WHERE owner = $1"
    };
}

/// The ids and names of a player's newest events.
pub async fn of_player(
    store: &Store,
    player: &PlayerId,
) -> Result<Vec<(EventId, String)>, StoreError> {
    let query = sql!(concat!(
        "SELECT id, name FROM events WHERE id IN (",
        ids_of_player!(),
        ") ORDER BY created_at DESC LIMIT 50"
    ));
    store.all(query.bind(player), |row| Ok((row.get("id")?, row.get("name")?))).await
}

/// The newest event in which a person has a place.
pub async fn latest_entered(
    store: &Store,
    player: &PlayerId,
) -> Result<Option<EventId>, StoreError> {
    let query = sql!(
        "SELECT e.id FROM event_entrants n JOIN events e ON e.id = n.event
        WHERE n.player = $1 AND n.state <> 'removed' ORDER BY e.created_at DESC LIMIT 1"
    );
    store.first(query.bind(player), |row| row.get("id")).await
}

/// Conflicts if its code is taken.
pub fn insert(event: &Event) -> Vec<Sql> {
    let row = sql!(
        "INSERT INTO events (id, code, version, name, settings, progress, created_at, due_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)"
    );
    let row = row.bind(&event.id).bind(&event.code).bind(event.version).bind(&event.name);
    let row = row.bind(&to_json(&event.settings)).bind(&to_json(&event.progress));
    [row.bind(clock::date()).bind(event.due_at())]
        .into_iter()
        .chain(set_organisers(event))
        .collect()
}

/// Conflicts unless `before` is the stored version.
pub fn update(before: &Event, event: &Event) -> Sql {
    let update = sql!(
        "UPDATE events SET version = $3, progress = $4, due_at = $5 WHERE id = $1 AND version = $2"
    );
    let update = update.bind(&event.id).bind(before.version).bind(event.version);
    update.bind(&to_json(&event.progress)).bind(event.due_at()).required()
}

/// Stores the entrants and organisers that have changed. Put it after [`update`].
pub fn update_members(before: &Event, event: &Event) -> Vec<Sql> {
    let entrants = event.entrants.iter().enumerate();
    let changed = entrants.filter(|&(seed, entrant)| before.entrants.get(seed) != Some(entrant));
    let mut change: Vec<_> =
        changed.map(|(seed, entrant)| set_entrant(event, seed, entrant)).collect();
    if event.entrants.len() < before.entrants.len() {
        let rest = sql!("DELETE FROM event_entrants WHERE event = $1 AND seed >= $2");
        change.push(rest.bind(&event.id).bind(event.entrants.len() as i64));
    }
    if event.organisers != before.organisers {
        change.extend(set_organisers(event));
    }
    change
}

fn set_entrant(event: &Event, seed: usize, entrant: &Entrant) -> Sql {
    sql!(
        "INSERT INTO event_entrants (event, seed, player, owner, kind, name, name_key, state,
            recovery_code, source_revision) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
        ON CONFLICT (event, seed) DO UPDATE SET player = $3, owner = $4, kind = $5, name = $6,
            name_key = $7, state = $8, recovery_code = $9, source_revision = $10"
    )
    .bind(&event.id)
    .bind(seed as i64)
    .bind(&entrant.player)
    .bind(entrant.owner.as_ref())
    .bind_word(entrant.kind)
    .bind(if entrant.name_key.is_empty() { "" } else { &entrant.name })
    .bind(&entrant.name_key)
    .bind_word(entrant.state)
    .bind(entrant.recovery_code.as_deref())
    .bind(entrant.source_revision)
}

fn set_organisers(event: &Event) -> impl Iterator<Item = Sql> {
    let rows = event.organisers.iter().map(|player| {
        sql!("INSERT INTO event_organisers (event, player) VALUES ($1, $2)")
            .bind(&event.id)
            .bind(player)
    });
    [sql!("DELETE FROM event_organisers WHERE event = $1").bind(&event.id)].into_iter().chain(rows)
}

/// Corrects when an event is next due. The event itself is unchanged.
pub fn reschedule(event: &Event) -> Sql {
    let update = sql!("UPDATE events SET due_at = $3 WHERE id = $1 AND version = $2");
    update.bind(&event.id).bind(event.version).bind(event.due_at())
}

/// For the commit in which one of its games ends. It never conflicts, so any number can end at once.
pub fn note_result(id: &EventId) -> Sql {
    sql!("UPDATE events SET version = version + 1, due_at = 0 WHERE id = $1").bind(id)
}

/// Put it after [`update`], which makes sure that nothing has been added meanwhile.
pub fn delete(id: &EventId) -> [Sql; 3] {
    [
        sql!("DELETE FROM event_entrants WHERE event = $1"),
        sql!("DELETE FROM event_organisers WHERE event = $1"),
        sql!("DELETE FROM events WHERE id = $1"),
    ]
    .map(|statement| statement.bind(id))
}

/// A player's events are few, since idle ones expire, so none of this needs batches.
pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["event_entrants", "event_organisers"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        let touch = sql!(concat!(
            "UPDATE events SET version = version + 1, due_at = 0 WHERE id IN (",
            ids_of_player!(),
            ")"
        ));
        let rest = match change {
            PlayerChange::Rename => return Vec::new(),
            PlayerChange::Merge { account } => {
                hand_over().map(|each| each.bind(player).bind(account)).into()
            }
            _ => Vec::new(),
        };
        [touch.bind(player)].into_iter().chain(rest).collect()
    }

    fn erase(&self, player: &PlayerId) -> Vec<Sql> {
        [
            sql!("DELETE FROM event_organisers WHERE player = $1"),
            sql!(
                "UPDATE event_entrants SET name = '', name_key = '', owner = NULL,
                recovery_code = NULL WHERE player = $1"
            ),
            sql!("UPDATE event_entrants SET owner = NULL WHERE owner = $1"),
        ]
        .map(|statement| statement.bind(player))
        .into()
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        let entries = sql!(
            "SELECT v.id AS event, v.name AS event_name, e.name, e.state, s.source
            FROM event_entrants e JOIN events v ON v.id = e.event
            LEFT JOIN event_sources s ON s.bot = e.player WHERE e.player = $1 OR e.owner = $1"
        );
        let organised = sql!(
            "SELECT v.id, v.name FROM event_organisers o JOIN events v ON v.id = o.event
            WHERE o.player = $1"
        );
        vec![("event_entries", entries.bind(player)), ("events_organised", organised.bind(player))]
    }

    fn owned_players(&self, player: &PlayerId) -> Option<Sql> {
        let bots =
            sql!("SELECT player AS id FROM event_entrants WHERE owner = $1 AND kind = 'handed_in'");
        Some(bots.bind(player))
    }
}

/// Gives the places of `$1` to `$2`, except in an event where `$2` has one already.
fn hand_over() -> [Sql; 3] {
    [
        sql!(
            "UPDATE event_organisers SET player = $2 WHERE player = $1
            AND event NOT IN (SELECT event FROM event_organisers WHERE player = $2)"
        ),
        sql!(
            "UPDATE event_entrants SET player = $2 WHERE player = $1
            AND event NOT IN (SELECT event FROM event_entrants WHERE player = $2)"
        ),
        sql!("UPDATE event_entrants SET owner = $2 WHERE owner = $1"),
    ]
}
