//! What tests ask about statements and the schema.

use super::{Store, StoreError, sql};

impl Store {
    /// Prepares a statement without running it, and fails if it is invalid. Gives the lines of
    /// SQLite's plan, and none for PostgreSQL.
    pub async fn plan(&self, text: &str) -> Result<Vec<String>, StoreError> {
        if let Self::Postgres(pool) = self {
            return pool.prepare(text).await.map(|()| Vec::new());
        }
        // The driver wants a value for each parameter. SQLite's plan does not depend on them.
        let explain = sql(format!("EXPLAIN QUERY PLAN {text}"));
        let explain = (0..parameter_count(text)).fold(explain, |query, _| query.bind(None::<i64>));
        self.all(explain, |row| row.get("detail")).await
    }

    /// Each column of a SQLite database, less the list of migrations: its table, its name, and the
    /// table that it refers to.
    pub async fn columns(&self) -> Result<Vec<(String, String, Option<String>)>, StoreError> {
        let query = sql(r#"SELECT t.name AS owner, c.name AS name, f."table" AS target
            FROM sqlite_schema t JOIN pragma_table_info(t.name) c
            LEFT JOIN pragma_foreign_key_list(t.name) f ON f."from" = c.name
            WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name <> $1
            ORDER BY t.rowid, c.cid"#);
        let query = query.bind(super::history::TABLE);
        self.all(query, |row| Ok((row.get("owner")?, row.get("name")?, row.get("target")?))).await
    }
}

fn parameter_count(text: &str) -> usize {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split('$').skip(1).filter_map(number).max().unwrap_or(0)
}
