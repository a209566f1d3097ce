//! The schema's history. A released migration is never edited: add another.

use sqlx::{
    AnyConnection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::OpenError;

const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("accounts", include_str!("../../migrations/0002_accounts.sql")),
    ("bots", include_str!("../../migrations/0003_bots.sql")),
    ("study", include_str!("../../migrations/0004_study.sql")),
];

/// Refuses a database that this version must not touch, given the names of its tables.
pub async fn check(
    connection: &mut AnyConnection,
    tables: &[String],
) -> sqlx::Result<Result<(), OpenError>> {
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
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, text))| {
        Migration::new(version, name.into(), MigrationType::Simple, text.into_sql_str(), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run(connection).await.map_err(OpenError::Migration)
}
