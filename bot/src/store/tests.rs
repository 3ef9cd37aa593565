//! The database's files, and whose it is.

use std::{fs, path::PathBuf, time::Duration};

use sqlx::{Connection, Executor};
use tempfile::TempDir;

use super::{Location, Store, StoreError, db, open};
use crate::model::{Clock, GuildId, Shard, SystemClock, Time, UserId};

const FORMAT_1: &[u8] = include_bytes!("../../../tests/fixtures/v1.db");
const FORMAT_2: &[u8] = include_bytes!("../../../tests/fixtures/v2.db");
const DAY: Duration = Duration::from_hours(24);

struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(database: &[u8]) -> Self {
        let folder = Self::empty();
        fs::write(folder.file("a.db"), database).unwrap();
        folder
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn location(&self) -> Location {
        Location::Sqlite(self.file("a.db"))
    }

    async fn open(&self) -> Store {
        Store::open(&self.location()).await.unwrap()
    }

    /// As the first format did, this leaves a deleted row's bytes in the file.
    async fn leave_behind(&self, name: &str) {
        let mut connection = open::connect(&self.location()).await.unwrap();
        let insert = db::query("INSERT INTO counters VALUES ($1, 0)").bind(name.repeat(20));
        insert.execute(&mut connection).await.unwrap();
        connection.execute("DELETE FROM counters WHERE length(name) > 50").await.unwrap();
        connection.close().await.unwrap();
        assert!(self.holds(name));
    }

    fn holds(&self, name: &str) -> bool {
        let text = |file| String::from_utf8_lossy(&fs::read(self.file(file)).unwrap_or_default()).into_owned();
        text("a.db").contains(name) || text("a.db-wal").contains(name)
    }
}

async fn erase_someone(store: &Store) {
    let mut tx = store.write().await.unwrap();
    tx.erase_person(UserId(7)).await.unwrap();
    tx.commit().await.unwrap();
}

#[cfg(unix)]
#[tokio::test]
async fn only_the_owner_may_read_any_file() {
    use std::os::unix::fs::PermissionsExt;

    let (new, old) = (Folder::empty(), Folder::with(FORMAT_1));
    fs::set_permissions(old.file("a.db"), PermissionsExt::from_mode(0o666)).unwrap();
    let mut older_process = open::connect(&old.location()).await.unwrap();
    older_process.execute("PRAGMA journal_mode = WAL; UPDATE counters SET value = value + 1").await.unwrap();
    for (folder, files) in [(new, 4), (old, 5)] {
        let store = folder.open().await;
        store.ping().await.unwrap();
        Store::back_up(&folder.location(), &folder.file("backup.db")).await.unwrap();
        let mode =
            |entry: std::io::Result<fs::DirEntry>| entry.unwrap().metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(fs::read_dir(&folder.0).unwrap().map(mode).collect::<Vec<_>>(), vec![0o600; files]);
    }
}

#[tokio::test]
async fn a_migration_keeps_a_copy_in_the_old_format_for_seven_days() {
    assert_eq!(Folder::empty().open().await.upgrade_copy_expiry(), None);
    let folder = Folder::with(FORMAT_1);
    let store = folder.open().await;
    let (copy, renamed) = (folder.file("a.db.before-upgrade-1"), folder.file("a.db.before-upgrade-1.keep"));
    let mut connection = open::connect(&Location::Sqlite(copy.clone())).await.unwrap();
    assert_eq!(open::applied(&mut connection).await.unwrap(), 1);
    let games: i64 = db::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut connection).await.unwrap();
    assert_eq!(games, 9);
    connection.close().await.unwrap();

    fs::copy(&copy, &renamed).unwrap();
    store.delete_expired_upgrade_copies(SystemClock.now() + 6 * DAY);
    assert!(copy.exists() && store.upgrade_copy_expiry().is_some());
    store.delete_expired_upgrade_copies(SystemClock.now() + 8 * DAY);
    assert!(!copy.exists() && renamed.exists() && store.upgrade_copy_expiry().is_none());
}

#[tokio::test]
async fn without_its_copy_nothing_is_migrated() {
    let folder = Folder::with(FORMAT_1);
    fs::create_dir(folder.file("a.db.before-upgrade-1")).unwrap();
    assert!(matches!(Store::open(&folder.location()).await, Err(StoreError::NoCopy(_))));
    assert!(fs::read(folder.file("a.db")).unwrap() == FORMAT_1);
}

#[tokio::test]
async fn an_upgrade_clears_what_the_old_version_left_in_free_space() {
    let folder = Folder::with(FORMAT_1);
    folder.leave_behind("Zebedee").await;
    let _store = folder.open().await;
    assert!(!folder.holds("Zebedee"));
}

#[tokio::test]
async fn an_erasure_clears_free_space_at_once_or_after_a_crash() {
    let folder = Folder::empty();
    let store = folder.open().await;
    folder.leave_behind("Zebedee").await;
    erase_someone(&store).await;
    assert!(store.scrub().await.unwrap() && !folder.holds("Zebedee"));

    folder.leave_behind("Zebedee").await;
    erase_someone(&store).await;
    store.close().await;
    let _store = folder.open().await;
    assert!(!folder.holds("Zebedee"));
}

#[tokio::test]
async fn a_large_file_is_not_rewritten_while_people_play() {
    let folder = Folder::empty();
    let store = folder.open().await;
    store.change(db::query("CREATE TABLE filler AS SELECT zeroblob(17 << 20)")).await.unwrap();
    erase_someone(&store).await;
    assert!(store.scrub().await.unwrap());
    let due = db::query_scalar::<_, i64>("SELECT value FROM counters WHERE name = 'vacuum_due'");
    assert_eq!(due.fetch_one(store.read()).await.unwrap(), 1);
}

#[tokio::test]
async fn a_trial_token_at_an_old_databases_first_start_dooms_no_server() {
    let folder = Folder::with(FORMAT_2);
    let store = folder.open().await;
    let (trial, real, shard) = (1, 2, Shard { id: 0, count: 1 });
    let doomed = async || store.removed_servers(Time(i64::MAX)).await.unwrap();
    store.claim(trial).await.unwrap();
    store.note_servers(shard, &[GuildId(9)], Time(5)).await.unwrap();
    assert_eq!(doomed().await, []);

    assert!(matches!(store.claim(real).await, Err(StoreError::OtherApplication { owner: 1, application: 2 })));
    store.hand_over(real).await.unwrap();
    store.note_servers(shard, &[GuildId(200)], Time(6)).await.unwrap();
    assert_eq!(doomed().await, [(GuildId(9), Time(6))]);
}

#[tokio::test]
async fn an_import_keeps_the_sources_application() {
    let (source, target) = (Folder::empty(), Folder::empty());
    source.open().await.claim(1).await.unwrap();
    let store = target.open().await;
    store.claim(2).await.unwrap();
    store.import(&source.location(), drop).await.unwrap();
    assert!(matches!(store.claim(2).await, Err(StoreError::OtherApplication { owner: 1, .. })));
}
