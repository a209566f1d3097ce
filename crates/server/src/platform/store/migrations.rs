//! The schema's history. A released migration is never edited: add another.

use std::time::Instant;

use super::{OpenError, Role, StoreError, history, setup::SetupConnection, sql};

const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../../migrations/0001_games.sql")),
    ("accounts", include_str!("../../../migrations/0002_accounts.sql")),
    ("bots", include_str!("../../../migrations/0003_bots.sql")),
    ("study", include_str!("../../../migrations/0004_study.sql")),
    ("upkeep", include_str!("../../../migrations/0005_upkeep.sql")),
    ("clock", include_str!("../../../migrations/0006_clock.sql")),
    ("search", include_str!("../../../migrations/0007_search.sql")),
    ("terms", include_str!("../../../migrations/0008_terms.sql")),
    ("departures", include_str!("../../../migrations/0009_departures.sql")),
    ("workshop", include_str!("../../../migrations/0010_workshop.sql")),
    ("arranged games", include_str!("../../../migrations/0011_arranged_games.sql")),
    ("events", include_str!("../../../migrations/0012_events.sql")),
    ("learning", include_str!("../../../migrations/0013_learning.sql")),
];

/// The version of the schema after every migration.
const LATEST: i64 = MIGRATIONS.len() as i64;

/// Tells how many migrations the database has had, or refuses one that this version must not touch.
pub async fn check(connection: &mut SetupConnection) -> Result<Result<i64, OpenError>, StoreError> {
    let tables = connection.tables().await?;
    let has_history = tables.iter().any(|table| table == history::TABLE);
    let applied = if has_history { history::read(connection).await? } else { Vec::new() };
    let altered = (1..)
        .zip(MIGRATIONS)
        .zip(&applied)
        .find_map(|((version, (_, text)), entry)| (!entry.is_of(version, text)).then_some(version));
    Ok(match (applied.first(), applied.last()) {
        (None, _) if tables.iter().any(|table| table != history::TABLE) => Err(OpenError::Foreign),
        (Some(first), _) if first.name != MIGRATIONS[0].0 => Err(OpenError::Foreign),
        (_, Some(last)) if last.version > LATEST => {
            Err(OpenError::Newer { found: last.version, known: LATEST })
        }
        _ => altered.map_or(Ok(applied.len() as i64), |version| Err(OpenError::Altered(version))),
    })
}

/// Applies all the migrations that the database lacks, or none of them.
pub async fn run(connection: &mut SetupConnection, role: Role) -> Result<(), OpenError> {
    history::begin_locked(connection).await.map_err(explain)?;
    let from = check(connection).await.map_err(explain)??;
    if (1..LATEST).contains(&from) {
        let live_servers = sql("SELECT id FROM servers WHERE live = 1");
        if role == Role::Operator
            && !connection.rows(live_servers).await.map_err(explain)?.is_empty()
        {
            return Err(OpenError::OlderServer);
        }
        tracing::info!(from, to = LATEST, "upgrading the database's format");
    }
    apply_up_to(connection, LATEST).await?;
    connection.run_script("COMMIT").await.map_err(explain)
}

/// The caller has called [`history::begin_locked`], and commits.
pub async fn apply_up_to(connection: &mut SetupConnection, last: i64) -> Result<(), OpenError> {
    let current = check(connection).await.map_err(explain)??;
    if current == 0 {
        history::create(connection).await.map_err(explain)?;
    }
    for (version, &(name, text)) in (1..=last).zip(MIGRATIONS).skip(current as usize) {
        let started = Instant::now();
        connection.run_script(text).await.map_err(explain)?;
        history::add(connection, version, name, text, started.elapsed()).await.map_err(explain)?;
    }
    Ok(())
}

fn explain(error: StoreError) -> OpenError {
    if error.lacks_permission() { OpenError::NotOwner(error) } else { OpenError::Migration(error) }
}
