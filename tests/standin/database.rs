//! A database for one test: SQLite, or PostgreSQL if `TEST_POSTGRES_URL` names a server.

use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::sync::OnceCell;
use url::Url;

pub struct Database {
    url: String,
    backing: Backing,
}

enum Backing {
    /// Holds on to the folder, which another process may own.
    Sqlite(Arc<TempDir>),
    Postgres {
        server: String,
        name: String,
        created: OnceCell<()>,
    },
}

impl Database {
    pub(super) fn new(folder: Arc<TempDir>) -> Self {
        let Some(server) = std::env::var("TEST_POSTGRES_URL").ok().filter(|url| !url.is_empty()) else {
            return Self::sqlite(folder);
        };
        let name = format!("custodian_test_{}_{:x}", std::process::id(), fastrand::u64(..));
        let mut url = Url::parse(&server).expect("TEST_POSTGRES_URL is a URL");
        url.set_path(&name);
        Self { url: url.into(), backing: Backing::Postgres { server, name, created: OnceCell::new() } }
    }

    pub(super) fn sqlite(folder: Arc<TempDir>) -> Self {
        let url = format!("sqlite://{}", folder.path().join("custodian.db").display());
        Self { url, backing: Backing::Sqlite(folder) }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.backing, Backing::Postgres { .. })
    }

    /// A PostgreSQL database exists once this returns. A SQLite file is left for the bot to create.
    pub async fn url(&self) -> &str {
        if let Backing::Postgres { server, name, created } = &self.backing {
            created.get_or_init(|| async { execute(server, format!("CREATE DATABASE {name}")).await.unwrap() }).await;
        }
        &self.url
    }

    pub async fn connect(&self) -> AnyConnection {
        connect(self.url().await).await.unwrap()
    }
}

async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await
}

async fn execute(server: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = connect(server).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    connection.close().await
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Backing::Postgres { server, name, created } = &self.backing
            && created.initialized()
        {
            // The test's own runtime cannot be blocked on from inside.
            std::thread::scope(|scope| {
                scope.spawn(|| {
                    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
                    runtime.block_on(execute(server, format!("DROP DATABASE {name} WITH (FORCE)"))).ok();
                });
            });
        }
    }
}
