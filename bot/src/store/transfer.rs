//! Copying a whole database.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::{Location, Result, Store, StoreError, Tx, open::connect};

/// Every table of data, each after those that it refers to.
const TABLES: [&str; 9] = [
    "counters",
    "games",
    "seats",
    "challenges",
    "ratings",
    "user_settings",
    "guild_settings",
    "guild_channels",
    "shards",
];

impl Store {
    /// Writes a consistent copy of a SQLite database, which may be in use, to a new file.
    pub async fn back_up(source: &Location, target: &Path) -> Result<()> {
        let mut connection = connect(source, "rw").await?;
        sqlx::query("VACUUM INTO $1").bind(target.to_string_lossy().into_owned()).execute(&mut connection).await?;
        Ok(connection.close().await?)
    }

    /// Copies everything from a SQLite store into this empty one: all of it, or nothing.
    pub async fn import(&self, source: &Self) -> Result<()> {
        let mut snapshot = source.readers.begin().await?;
        let mut tx = self.write().await?;
        for table in TABLES {
            // A bot that has merely been started leaves rows in these two.
            if matches!(table, "counters" | "shards") {
                sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(tx.run()).await?;
            }
            let count = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
            if count.fetch_one(tx.run()).await? > 0 {
                return Err(StoreError::NotEmpty);
            }
            copy_table(table, &mut snapshot, &mut tx).await?;
        }
        tx.commit().await
    }
}

async fn copy_table(table: &'static str, from: &mut AnyConnection, to: &mut Tx) -> Result<()> {
    let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)").bind(table);
    let columns: Vec<(String, String)> = columns.fetch_all(&mut *from).await?;
    let names: Vec<_> = columns.iter().map(|(name, _)| format!("\"{}\"", name.replace('"', "\"\""))).collect();
    let slots: Vec<_> = (1..=columns.len()).map(|number| format!("${number}")).collect();
    let insert = format!("INSERT INTO {table} ({}) VALUES ({})", names.join(", "), slots.join(", "));
    let mut rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *from);
    while let Some(row) = rows.try_next().await? {
        let mut query = sqlx::query(AssertSqlSafe(insert.as_str()));
        for (index, (_, kind)) in columns.iter().enumerate() {
            query = match kind.as_str() {
                "TEXT" => query.bind(row.try_get::<Option<String>, _>(index)?),
                _ => query.bind(row.try_get::<Option<i64>, _>(index)?),
            };
        }
        query.execute(to.run()).await?;
    }
    Ok(())
}
