//! The rows in which servers record that they work, and their outages.

use super::outages::{Outage, Outages};
use crate::platform::store::{Row, Sql, Store, StoreError, sql};

/// A server that is silent for this long has had an outage.
const SILENCE_MS: i64 = 3_000;
/// Longer than any turn, with all its fresh allowances.
const OUTAGES_KEPT_MS: i64 = 2 * 60 * 60 * 1000;

/// Records that a server works, and an outage if it is new or any server has been silent.
pub fn beat(server: &str, now: i64) -> [Sql; 3] {
    let outage = sql!(
        "INSERT INTO outage (ended_at, was_total)
        SELECT $1, CASE WHEN EXISTS (SELECT 1 FROM servers WHERE live = 1 AND beat_at >= $2
            AND working_since <= COALESCE(
                (SELECT MIN(beat_at) FROM servers WHERE live = 1 AND beat_at < $2), $1))
            THEN 0 ELSE 1 END
        WHERE EXISTS (SELECT 1 FROM servers WHERE live = 1 AND beat_at < $2)
        OR NOT EXISTS (SELECT 1 FROM servers WHERE live = 1 AND id = $3)"
    );
    let beat = sql!(
        "INSERT INTO servers AS s (id, beat_at, working_since, live) VALUES ($3, $1, $1, 1)
        ON CONFLICT (id) DO UPDATE SET beat_at = $1, live = 1,
        working_since = CASE WHEN s.live = 1 AND s.beat_at >= $2 THEN s.working_since ELSE $1 END"
    );
    // Only those for whom the outage above was recorded, even if another server's clock or commit
    // comes between the statements.
    let retire = sql!(
        "UPDATE servers SET live = 0 WHERE live = 1 AND beat_at < $1
        AND beat_at < (SELECT MAX(ended_at) FROM outage)"
    );
    let [outage, beat] =
        [outage, beat].map(|each| each.bind(now).bind(now - SILENCE_MS).bind(server));
    [outage, beat, retire.bind(now - SILENCE_MS)]
}

/// Records a server's stop, which gives those who were connected to it time to move over.
pub fn stop(server: &str, now: i64) -> [Sql; 2] {
    let outage = sql!(
        "INSERT INTO outage (ended_at, was_total)
        SELECT $1, CASE WHEN EXISTS (SELECT 1 FROM servers WHERE live = 1 AND beat_at >= $2)
            THEN 0 ELSE 1 END"
    );
    [
        sql!("UPDATE servers SET live = 0 WHERE id = $1").bind(server),
        outage.bind(now).bind(now - SILENCE_MS),
    ]
}

/// Makes the next beat record a total outage.
pub fn retire_all() -> Sql {
    sql!("UPDATE servers SET live = 0")
}

/// Brings back records that lie in the future, as a wrong date could leave them in the first
/// release.
pub fn cap_times(now: i64) -> [Sql; 2] {
    [
        sql!("UPDATE outage SET ended_at = $1 WHERE ended_at > $1").bind(now),
        sql!("UPDATE servers SET beat_at = $1 WHERE beat_at > $1").bind(now),
    ]
}

/// The outages that can still matter, and the time until which every live server has worked.
pub async fn read(store: &Store) -> Result<(Outages, i64), StoreError> {
    let query = sql!(
        "SELECT ended_at, was_total,
            COALESCE((SELECT MIN(beat_at) FROM servers WHERE live = 1), 0) AS confirmed_until
        FROM outage WHERE ended_at >= COALESCE((SELECT MAX(ended_at) FROM outage
            WHERE was_total = 1), 0)
        ORDER BY ended_at"
    );
    let rows = store.rows(query).await?;
    let outage = |row: &Row| {
        Ok(Outage { ended_at: row.get("ended_at")?, was_total: row.flag("was_total")? })
    };
    let outages = rows.iter().map(outage).collect::<Result<_, StoreError>>()?;
    Ok((
        Outages(outages),
        rows.first().ok_or(StoreError::Unreadable("outage"))?.get("confirmed_until")?,
    ))
}

pub async fn remove_old_records(store: &Store, now: i64) -> Result<(), StoreError> {
    let change = [
        sql!(
            "DELETE FROM outage WHERE ended_at < $1 AND ended_at <
            (SELECT MAX(ended_at) FROM outage)"
        ),
        sql!("DELETE FROM servers WHERE live = 0 AND beat_at < $1"),
    ];
    store.must_write(change.map(|statement| statement.bind(now - OUTAGES_KEPT_MS))).await
}
