//! The table that lists the migrations that a database has had.
//!
//! Its name, columns, checksums and lock are those of the `sqlx` library, with which earlier releases
//! read and write it. None of them may change.

use std::time::Duration;

use sha2::{Digest, Sha384};

use super::{Row, Sql, StoreError, setup::SetupConnection, sql};

pub const TABLE: &str = "_sqlx_migrations";
/// The key of PostgreSQL's advisory lock is this times the CRC-32 of the database's name.
const LOCK_FACTOR: i64 = 0x3d32_ad9e;

pub struct Entry {
    pub version: i64,
    pub name: String,
    checksum: String,
    succeeded: bool,
}

impl Entry {
    pub fn is_of(&self, version: i64, text: &str) -> bool {
        self.succeeded && self.version == version && self.checksum == checksum(text)
    }
}

/// Begins a transaction, and waits until no other process is migrating the database.
pub async fn begin_locked(connection: &mut SetupConnection) -> Result<(), StoreError> {
    connection.begin_writing().await?;
    if connection.is_postgres() {
        let name: String =
            connection.value(sql("SELECT current_database() AS name"), "name").await?;
        let key = LOCK_FACTOR * i64::from(crc32fast::hash(name.as_bytes()));
        connection.run_script(&format!("SELECT pg_advisory_xact_lock({key})")).await?;
    }
    Ok(())
}

pub async fn create(connection: &mut SetupConnection) -> Result<(), StoreError> {
    let (time, now, bytes) = if connection.is_postgres() {
        ("TIMESTAMPTZ", "now()", "BYTEA")
    } else {
        ("TIMESTAMP", "CURRENT_TIMESTAMP", "BLOB")
    };
    let create = format!(
        "CREATE TABLE IF NOT EXISTS {TABLE} (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on {time} NOT NULL DEFAULT {now},
    success BOOLEAN NOT NULL,
    checksum {bytes} NOT NULL,
    execution_time BIGINT NOT NULL
)"
    );
    connection.run_script(&create).await
}

/// Oldest first.
pub async fn read(connection: &mut SetupConnection) -> Result<Vec<Entry>, StoreError> {
    let hex =
        if connection.is_postgres() { "encode(checksum, 'hex')" } else { "lower(hex(checksum))" };
    let query = format!(
        "SELECT version, description, success, {hex} AS checksum FROM {TABLE} ORDER BY version"
    );
    let entry = |row: &Row| {
        Ok(Entry {
            version: row.get("version")?,
            name: row.get("description")?,
            checksum: row.get("checksum")?,
            succeeded: row.flag("success")?,
        })
    };
    connection.rows(sql(query)).await?.iter().map(entry).collect()
}

pub async fn add(
    connection: &mut SetupConnection,
    version: i64,
    name: &str,
    text: &str,
    took: Duration,
) -> Result<(), StoreError> {
    let bytes = if connection.is_postgres() { "decode($3, 'hex')" } else { "unhex($3)" };
    let insert = sql(format!(
        "INSERT INTO {TABLE} (version, description, success, checksum, execution_time)
        VALUES ($1, $2, TRUE, {bytes}, $4)"
    ));
    let insert = insert.bind(version).bind(name).bind(&checksum(text)).bind(took.as_nanos() as i64);
    connection.rows(insert).await.map(drop)
}

/// Selects one row, with the column `version`.
pub fn newest_version() -> Sql {
    sql(format!("SELECT MAX(version) AS version FROM {TABLE}"))
}

fn checksum(text: &str) -> String {
    hex::encode(Sha384::digest(text))
}
