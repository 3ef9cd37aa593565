//! Looking at a database without changing it.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::Path,
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{
    Location, Result, Store, StoreError,
    application::{check_owner, owner},
    files::{unwritable, with_side_files},
    link,
    open::{MIGRATIONS, applied, connect, migrator, tables_after},
};

/// What a healthy database holds.
#[derive(Clone, Copy, Debug)]
pub enum Contents {
    /// It is not there, or has not been set up.
    Nothing,
    Games {
        count: i64,
        /// The next start migrates it.
        outdated: bool,
    },
}

impl Store {
    /// Checks that a database can be read, and counts its games.
    pub async fn inspect(location: &Location) -> Result<Contents> {
        visit(location, contents).await
    }

    /// Checks that the bot could create or migrate a database, and then work with it as `application`.
    pub async fn examine(location: &Location, application: Option<u64>) -> Result<Contents> {
        if let Location::Sqlite(file) = location {
            check_files(file)?;
            if !file.exists() {
                return Ok(Contents::Nothing);
            }
        }
        visit(location, async |connection| {
            if let Location::Postgres(_) = location {
                link::check_sessions(location, connection).await?;
                link::check_distance(connection).await?;
                link::check_connections(location, connection).await?;
                check_server(connection).await?;
            }
            let contents = contents(connection).await?;
            let applied = applied(connection).await?;
            if applied == 0 {
                // Only here is the real thing safe to try: on tables in use it would lock the running bot out.
                let mut rehearsal = connection.begin().await?;
                migrator().run(&mut *rehearsal).await.map_err(StoreError::Migration)?;
                rehearsal.rollback().await?;
                return Ok(contents);
            }
            if let Some(application) = application {
                check_owner(owner(&mut *connection).await?, application)?;
            }
            let tables = tables_after(applied).await?;
            for table in &tables {
                sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"))).execute(&mut *connection).await?;
            }
            match location {
                Location::Sqlite(_) => connection.begin_with("BEGIN IMMEDIATE").await?.rollback().await?,
                Location::Postgres(_) => check_role(connection, tables, applied < MIGRATIONS.len()).await?,
            }
            Ok(contents)
        })
        .await
    }
}

/// Closes the connection whatever is found, so that SQLite clears its side files away.
async fn visit<T>(location: &Location, look: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>) -> Result<T> {
    let mut connection = connect(location).await?;
    let found = look(&mut connection).await;
    let closed = connection.close().await;
    found.and_then(|found| Ok(closed.map(|()| found)?))
}

async fn contents(connection: &mut AnyConnection) -> Result<Contents> {
    let applied = applied(connection).await?;
    if applied == 0 {
        return Ok(Contents::Nothing);
    }
    if connection.backend_name() == "SQLite" {
        let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *connection).await?;
        if verdict != "ok" {
            return Err(StoreError::Unreadable("file"));
        }
    }
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(connection).await?;
    Ok(Contents::Games { count, outdated: applied < MIGRATIONS.len() })
}

/// SQLite writes the file and two more beside it, and opens any that it cannot write without complaint.
fn check_files(file: &Path) -> Result<()> {
    let mut file = std::path::absolute(file).map_err(|cause| unwritable(file, cause))?;
    // The side files go beside a link's target, which need not exist yet.
    if let Ok(target) = fs::canonicalize(&file).or_else(|_| fs::read_link(&file)) {
        file.pop();
        file.push(target);
    }
    let folder = file.parent().unwrap_or(&file);
    match tempfile::tempfile_in(folder).and_then(|mut probe| probe.write_all(&[0; 4096])) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Err(StoreError::NoFolder(folder.to_owned())),
        written => written.map_err(|cause| unwritable(folder, cause))?,
    }
    for path in with_side_files(&file) {
        match File::options().read(true).write(true).open(&path) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(unwritable(&path, cause)),
            _ => {}
        }
    }
    Ok(())
}

async fn check_server(connection: &mut AnyConnection) -> Result<()> {
    let settings = "SELECT current_setting('transaction_read_only'), current_setting('server_encoding')";
    let (read_only, encoding): (String, String) = sqlx::query_as(settings).fetch_one(connection).await?;
    if read_only == "on" {
        Err(StoreError::ReadOnly)
    } else if !matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        Err(StoreError::Encoding(encoding))
    } else {
        Ok(())
    }
}

async fn check_role(connection: &mut AnyConnection, mut tables: Vec<String>, migrates: bool) -> Result<()> {
    if migrates {
        let creates = "SELECT COUNT(*) WHERE has_schema_privilege(current_schema(), 'CREATE')";
        if sqlx::query_scalar::<_, i64>(creates).fetch_one(&mut *connection).await? == 0 {
            return Err(StoreError::Unprivileged("CREATE on the schema, for this version's migration".into()));
        }
        for table in &tables {
            let owns = "SELECT COUNT(*) FROM pg_class WHERE oid = to_regclass($1) AND pg_has_role(relowner, 'USAGE')";
            if sqlx::query_scalar::<_, i64>(owns).bind(table).fetch_one(&mut *connection).await? == 0 {
                return Err(StoreError::Unprivileged(format!("to own {table}, for this version's migration")));
            }
        }
        tables.push("_sqlx_migrations".into());
    }
    for table in tables {
        let lacked = "SELECT string_agg(privilege, ', ') FROM unnest(ARRAY['INSERT', 'UPDATE', 'DELETE']) AS privilege
            WHERE NOT has_table_privilege($1, privilege)";
        let lacked: Option<String> = sqlx::query_scalar(lacked).bind(&table).fetch_one(&mut *connection).await?;
        if let Some(lacked) = lacked {
            return Err(StoreError::Unprivileged(format!("{lacked} on {table}")));
        }
    }
    Ok(())
}
