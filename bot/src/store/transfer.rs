//! Copying a whole database.

use std::{fs::File, path::Path};

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::{NamedTempFile, TempDir};

use super::{
    Location, Result, Store, StoreError, Tx, db,
    files::{create_private, unwritable},
    open::{MIGRATIONS, applied, connect, migrate_file, tables, tables_after},
};

/// A bot that has merely been started leaves rows in these, which an import replaces.
const REPLACED: [&str; 5] = ["counters", "page_hosts", "shards", "outages", "servers"];

/// Values in one statement. SQLite takes 32,766 at most.
const BATCH: usize = 4000;

/// How far an import has come, in rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub copied: u64,
    pub total: u64,
}

impl Store {
    /// Writes a consistent copy of a SQLite database, which may be in use, to a new file that only its owner may read.
    pub async fn back_up(source: &Location, target: &Path) -> Result<()> {
        let mut connection = connect(source).await?;
        create_private(target)?;
        sqlx::query("VACUUM INTO $1").bind(target.to_string_lossy().into_owned()).execute(&mut connection).await?;
        connection.close().await?;
        let synced = File::options().write(true).open(target).and_then(|copy| copy.sync_all());
        synced.map_err(|cause| unwritable(target, cause))
    }

    /// Copies everything from a SQLite database into this empty store: all of it, or nothing.
    pub async fn import(&self, source: &Location, report: impl FnMut(Progress)) -> Result<()> {
        let mut connection = connect(source).await?;
        // The source may be the only way back to an older version, so it is a copy that is migrated.
        let outdated = applied(&mut connection).await? < MIGRATIONS.len();
        let scratch = if outdated { Some(Scratch::migrated(source).await?) } else { None };
        if let Some(scratch) = &scratch {
            connection.close().await?;
            connection = connect(&scratch.location()).await?;
        }
        let mut snapshot = connection.begin().await?;
        let copied = self.copy_tables(&mut snapshot, report).await;
        snapshot.rollback().await?;
        connection.close().await?;
        copied
    }

    async fn copy_tables(&self, from: &mut AnyConnection, mut report: impl FnMut(Progress)) -> Result<()> {
        // Replication tools keep tables of their own in the file.
        let (mut tables, ours) = (tables(from).await?, tables_after(MIGRATIONS.len()).await?);
        tables.retain(|table| ours.contains(table));
        let mut progress = Progress::default();
        for table in &tables {
            let count = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
            progress.total += count.fetch_one(&mut *from).await?.unsigned_abs();
        }
        let mut tx = self.write().await?;
        for table in tables.iter().rev() {
            let any_row = db::query_once(format!("SELECT 1 FROM {table} LIMIT 1"));
            if REPLACED.contains(&table.as_str()) {
                db::query_once(format!("DELETE FROM {table}")).execute(tx.run()).await?;
            } else if any_row.fetch_optional(tx.run()).await?.is_some() {
                return Err(StoreError::NotEmpty);
            }
        }
        report(progress);
        for table in &tables {
            let advance = |rows| {
                progress.copied += rows;
                report(progress);
            };
            self.copy_table(table, from, &mut tx, advance).await?;
        }
        // Only the rows were copied, so nothing that was erased came with them.
        db::query("DELETE FROM counters WHERE name = 'vacuum_due'").execute(tx.run()).await?;
        tx.commit().await
    }

    async fn copy_table(
        &self,
        table: &str,
        from: &mut AnyConnection,
        to: &mut Tx,
        mut advance: impl FnMut(u64),
    ) -> Result<()> {
        let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)").bind(table);
        let columns: Vec<(String, String)> = columns.fetch_all(&mut *from).await?;
        let names: Vec<_> = columns.iter().map(|(name, _)| format!("\"{}\"", name.replace('"', "\"\""))).collect();
        let names = names.join(", ");
        let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
        let mut batches = select.fetch(from).try_chunks(BATCH / columns.len());
        while let Some(rows) = batches.next().await {
            let rows = rows.map_err(|failed| failed.1)?;
            let slots = self.slots(rows.len(), columns.len());
            let mut insert = db::query_once(format!("INSERT INTO {table} ({names}) VALUES {slots}"));
            for row in &rows {
                for (index, (_, kind)) in columns.iter().enumerate() {
                    insert = match kind.as_str() {
                        "TEXT" => insert.bind(row.try_get::<Option<String>, _>(index)?),
                        _ => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                    };
                }
            }
            advance(insert.execute(to.run()).await?.rows_affected());
        }
        Ok(())
    }

    /// `($1, $2), ($3, $4)`. SQLite gets `?`, since it searches its whole list for each numbered slot.
    fn slots(&self, rows: usize, columns: usize) -> String {
        let slot = |index: usize| {
            if let Location::Sqlite(_) = self.location() { "?".to_owned() } else { format!("${}", index + 1) }
        };
        let slots: Vec<_> = (0..rows * columns).map(slot).collect();
        slots.chunks(columns).map(|row| format!("({})", row.join(", "))).collect::<Vec<_>>().join(", ")
    }
}

/// A private copy of a database, which goes when it is dropped.
struct Scratch {
    file: NamedTempFile,
    /// Takes SQLite's side files with it.
    _folder: TempDir,
}

impl Scratch {
    async fn migrated(source: &Location) -> Result<Self> {
        let unwritable = |cause| unwritable(&std::env::temp_dir(), cause);
        let folder = TempDir::new().map_err(unwritable)?;
        let scratch = Self { file: NamedTempFile::new_in(&folder).map_err(unwritable)?, _folder: folder };
        Store::back_up(source, scratch.file.path()).await?;
        migrate_file(&scratch.location()).await?;
        Ok(scratch)
    }

    fn location(&self) -> Location {
        Location::Sqlite(self.file.path().to_owned())
    }
}
