//! The schema's history. A released migration is never edited: add another.

use sqlx::{
    AnyConnection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::OpenError;

const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../../migrations/0001_games.sql")),
    ("accounts", include_str!("../../../migrations/0002_accounts.sql")),
    ("bots", include_str!("../../../migrations/0003_bots.sql")),
    ("study", include_str!("../../../migrations/0004_study.sql")),
    ("upkeep", include_str!("../../../migrations/0005_upkeep.sql")),
    ("clock", include_str!("../../../migrations/0006_clock.sql")),
    ("search", include_str!("../../../migrations/0007_search.sql")),
    ("terms", include_str!("../../../migrations/0008_terms.sql")),
];

pub fn is_postgres(connection: &AnyConnection) -> bool {
    connection.backend_name() == "PostgreSQL"
}

/// In the order in which they were made.
pub async fn tables(connection: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let query = if is_postgres(connection) {
        "SELECT CAST(c.relname AS TEXT) FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
        WHERE c.relkind = 'r' AND n.nspname = current_schema() ORDER BY c.oid"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    };
    sqlx::query_scalar(query).fetch_all(connection).await
}

/// Refuses a database that this version must not touch.
pub async fn check(connection: &mut AnyConnection) -> sqlx::Result<Result<(), OpenError>> {
    let tables = tables(connection).await?;
    let mut applied: Vec<(i64, String)> = Vec::new();
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let query = "SELECT version, description FROM _sqlx_migrations ORDER BY version";
        applied = sqlx::query_as(query).fetch_all(connection).await?;
    }
    let known = MIGRATIONS.len() as i64;
    Ok(match (applied.first(), applied.last()) {
        (None, _) if tables.iter().any(|table| table != "_sqlx_migrations") => {
            Err(OpenError::Foreign)
        }
        (Some((_, first)), _) if first != MIGRATIONS[0].0 => Err(OpenError::Foreign),
        (_, Some(&(found, _))) if found > known => Err(OpenError::Newer { found, known }),
        _ => Ok(()),
    })
}

pub async fn run(connection: &mut AnyConnection) -> Result<(), OpenError> {
    run_to(connection, MIGRATIONS.len() as i64).await
}

pub async fn run_to(connection: &mut AnyConnection, last: i64) -> Result<(), OpenError> {
    let migrations = (1..=last).zip(MIGRATIONS).map(|(version, &(name, text))| {
        Migration::new(version, name.into(), MigrationType::Simple, text.into_sql_str(), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run(connection).await.map_err(OpenError::Migration)
}
