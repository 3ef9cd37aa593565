use std::time::Duration;

use futures_util::{StreamExt, future::join_all};
use tempfile::TempDir;

use super::tx::proves_rollback;
use crate::store::{Location, Notification, Result, Store, StoreError, Tx, db};

async fn store() -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::open(&Location::Sqlite(folder.path().join("test.db"))).await.unwrap(), folder)
}

async fn insert(store: &Store, id: i64) -> Result<Tx> {
    let mut tx = store.write().await?;
    let insert = db::query("INSERT INTO handled (handled_at, interaction_id) VALUES ($2, $1)");
    insert.bind(id).bind(-1_i64).execute(tx.run()).await?;
    Ok(tx)
}

async fn stored(store: &Store) -> Vec<i64> {
    db::query_scalar("SELECT interaction_id FROM handled ORDER BY 1").fetch_all(store.read()).await.unwrap()
}

#[tokio::test]
async fn writers_take_turns_in_the_order_that_they_came() {
    let (store, _folder) = store().await;
    let write = async |id| insert(&store, id).await.unwrap().commit().await.unwrap();
    join_all([3, 1, 2].map(write)).await;
    let order = db::query_scalar::<_, i64>("SELECT interaction_id FROM handled ORDER BY rowid");
    assert_eq!(order.fetch_all(store.read()).await.unwrap(), [3, 1, 2]);
}

#[tokio::test]
async fn a_write_that_is_cancelled_at_any_point_leaves_nothing_behind() {
    let (store, _folder) = store().await;
    for polls in 0..12 {
        let mut writing = Box::pin(insert(&store, 0));
        for _ in 0..polls {
            if futures_util::poll!(&mut writing).is_ready() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        drop(writing);
        insert(&store, polls + 1).await.unwrap().commit().await.unwrap();
    }
    assert_eq!(stored(&store).await, (1..=12).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_lost_race_is_a_conflict_and_no_failure() {
    let (store, _folder) = store().await;
    insert(&store, 1).await.unwrap().commit().await.unwrap();
    assert!(matches!(insert(&store, 1).await, Err(StoreError::Conflict)));
    assert_eq!(store.failing_since(), None);
}

#[tokio::test]
async fn nothing_runs_in_a_transaction_that_sqlite_has_rolled_back() {
    let (store, _folder) = store().await;
    let mut tx = insert(&store, 1).await.unwrap();
    assert!(db::query("INSERT OR ROLLBACK INTO handled VALUES (1, 0)").execute(tx.run()).await.is_err());
    assert!(db::query("INSERT INTO handled VALUES (2, 0)").execute(tx.run()).await.is_err());
    assert!(tx.commit().await.is_err());
    insert(&store, 3).await.unwrap().commit().await.unwrap();
    assert_eq!(stored(&store).await, [3]);
}

#[tokio::test]
async fn a_write_is_synced_and_a_jot_is_not() {
    let (store, _folder) = store().await;
    let settings = async |mut tx: Tx| {
        let sql = "SELECT * FROM pragma_synchronous, pragma_secure_delete, pragma_foreign_keys";
        db::query_as::<_, (i64, i64, i64)>(sql).fetch_one(tx.run()).await.unwrap()
    };
    let (normal, full) = (1, 2);
    for _ in 0..2 {
        assert_eq!(settings(store.jot().await.unwrap()).await, (normal, 1, 1));
        assert_eq!(settings(store.write().await.unwrap()).await, (full, 1, 1));
    }
}

#[tokio::test]
async fn with_room_for_only_a_small_write_the_store_is_failing_until_a_ping_succeeds() {
    let (store, _folder) = store().await;
    let leave_room = async |pages: i64| {
        let used: i64 = db::query_scalar("PRAGMA page_count").fetch_one(store.read()).await.unwrap();
        store.change(db::query_once(format!("PRAGMA max_page_count = {}", used + pages))).await.unwrap();
    };
    leave_room(8).await;
    assert!(store.ping().await.is_err());
    let since = store.failing_since().expect("a failure");
    insert(&store, 1).await.unwrap().commit().await.unwrap();
    assert!(store.ping().await.is_err());
    assert_eq!(store.failing_since(), Some(since));

    leave_room(100).await;
    store.ping().await.unwrap();
    assert_eq!((store.failing_since(), stored(&store).await), (None, vec![1]));
    assert!(store.last_failure() > Some(since));
}

#[test]
fn a_failed_sync_or_a_shutdown_does_not_prove_that_nothing_was_stored() {
    let (full, failed_sync) = ("13", "1034");
    assert!(proves_rollback(true, full) && !proves_rollback(true, failed_sync));
    let (deadlock, shutdown, io_error, disk_full) = ("40P01", "57P01", "58030", "53100");
    assert!(proves_rollback(false, deadlock));
    assert!(![shutdown, io_error, disk_full].iter().any(|code| proves_rollback(false, code)));
}

#[tokio::test]
async fn sqlite_has_no_notifications() {
    let (store, _folder) = store().await;
    let mut tx = store.write().await.unwrap();
    tx.notify("unheard").await.unwrap();
    tx.commit().await.unwrap();
    assert_eq!(store.notifications().next().await, None);
}

#[tokio::test]
async fn postgres_notifies_of_commits_and_says_when_some_may_have_been_missed() {
    let Ok(server) = std::env::var("TEST_POSTGRES_URL") else { return };
    sqlx::any::install_default_drivers();
    let name = format!("listener_{}", fastrand::u64(..));
    let mut url: url::Url = server.parse().unwrap();
    url.query_pairs_mut().append_pair("application_name", &name);
    let store = Store::connect(&url.as_str().parse().unwrap()).await.unwrap();
    let send = async |payload, commits| {
        let mut tx = store.write().await.unwrap();
        tx.notify(payload).await.unwrap();
        if commits {
            tx.commit().await.unwrap();
        }
    };
    let mut heard = store.notifications();
    for _ in 0..2 {
        assert_eq!(heard.next().await, Some(Notification::Missed));
        send("taken back", false).await;
        send(&name, true).await;
        assert_eq!(heard.next().await, Some(Notification::Payload(name.clone())));
        let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1 AND query LIKE 'LISTEN%'";
        db::query(cut).bind(name.as_str()).execute(store.read()).await.unwrap();
    }
    store.close().await;
    assert_eq!(heard.next().await, None);
}
