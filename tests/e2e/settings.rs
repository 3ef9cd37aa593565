//! `/settings` and `/forget-me`.

use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public},
    standin::{Message, Place, permission, until},
};

fn is_dark(message: &Message) -> bool {
    image::load_from_memory(&message.files[0].bytes).unwrap().to_luma8().get_pixel(2, 2).0[0] < 100
}

#[tokio::test]
async fn a_game_keeps_its_challengers_theme_and_private_views_use_the_viewers() {
    let club = Club::open().await;
    assert_private(&club.sam.slash("settings me", json!({"theme": "dark"})).await, "**dark**");
    club.start("mingmang", json!({"size": 6})).await;
    club.sam.slash("settings me", json!({"theme": "natural", "text-board": true})).await;
    let board = club.sam.play("b6-b3").await;
    assert!(is_dark(&board));
    assert!(!is_dark(&club.kim.click(&board, "Move").await));
    let rules = club.sam.run("rules").await;
    assert!(rules.files.is_empty() && rules.content.starts_with("**Ming Mang") && rules.content.contains("```"));
}

#[tokio::test]
async fn a_manager_sets_where_and_how_games_start() {
    let mut club = Club::open().await;
    assert_private(&club.sam.slash("settings server", json!({"threads": true})).await, "Manage Server");
    let manager = club.bystander.with(permission::MANAGE_SERVER);
    let settings = json!({"threads": true, "old-boards": "keep", "add-channel": 301});
    assert_private(&manager.slash("settings server", settings).await, "Games start in <#301>");
    assert_private(&club.sam.run("challenge seega").await, "games start in <#301>");

    club.go(Place::channel(301));
    club.start("seega", json!({})).await;
    let thread = club.discord.threads(Place::channel(301))[0];
    until("the first board", || club.discord.board(thread)).await;
    club.go(thread);
    club.alternate(&["a1 a2", "b1 b2"]).await;
    let last = club.sam.click(&club.kim.run("draw").await, "Accept").await;
    assert_public(&club.sam.click(&last, "Rematch").await, "rematch");
    assert!(club.discord.requests("DELETE").is_empty());

    manager.confirming("settings server", json!({"all-channels": true, "reset-rating": club.sam.id()})).await;
    let leaders = manager.run("leaderboard").await.content;
    assert!(leaders.contains("Kim") && !leaders.contains("Sam"), "{leaders}");
    assert_public(&manager.run("challenge seega").await, "Anyone may accept");
}

/// Every value in every table, as text.
async fn everything_stored(club: &Club) -> String {
    let columns = if club.bot.setup.database().is_postgres() {
        "SELECT table_name || ' ' || column_name FROM information_schema.columns WHERE table_schema = 'public'"
    } else {
        "SELECT t.name || ' ' || c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    };
    let selects = club.select(columns).await.into_iter().filter(|column| !column.contains("checksum")).map(|column| {
        let (table, column) = column.split_once(' ').unwrap();
        format!("SELECT COALESCE(CAST({column} AS TEXT), '') FROM {table}")
    });
    club.select(&selects.collect::<Vec<_>>().join(" UNION ")).await.join("\n")
}

#[tokio::test]
async fn forget_me_leaves_neither_id_nor_name() {
    let (id, name) = ("777000111222333", "Zebedee");
    let mut club = Club::open().await;
    club.sam = club.discord.player(id.parse().unwrap(), name);
    club.sam.slash("settings me", json!({"reminders": false})).await;
    club.quick_seega(json!({})).await;
    club.sam.run("challenge seega").await;
    club.bystander.slash("challenge seega", json!({"opponent": club.sam.id()})).await;
    club.start("seega3", json!({})).await;
    club.alternate(&["b2", "a1"]).await;
    let question = club.sam.run("forget-me").await;
    let stored = everything_stored(&club).await;
    assert!(stored.contains(id) && stored.contains(name));

    assert_private(&club.sam.click(&question, "Forget me").await, "no longer store anything about you");
    let last = club.until_said("Kim wins: Deleted player resigned.").await;
    let stored = everything_stored(&club).await;
    assert!(!stored.contains(id) && !stored.contains(name), "{stored}");
    for file in ["custodian.db", "custodian.db-wal", "bot.log"] {
        let bytes = std::fs::read(club.bot.setup.folder().join(file)).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains(name), "{file}");
    }
    assert_eq!(club.kim.run("history").await.content.matches("v Deleted player").count(), 2);
    assert_private(&club.kim.click(&last, "Rematch").await, "no longer here");
}

#[tokio::test(flavor = "multi_thread")]
async fn forget_me_holds_up_no_move_while_a_backup_reads_and_scrubs_afterwards() {
    use sqlx::{Connection, Executor};

    let club = Club::open().await;
    let database = club.bot.setup.database();
    let leaver = club.discord.player(777, "Zebedee");
    leaver.run("challenge seega").await;
    club.start("seega3", json!({})).await;
    let mut backup = database.connect().await;
    backup.execute("BEGIN; SELECT COUNT(*) FROM games").await.unwrap();

    let question = leaver.run("forget-me").await;
    let (forgotten, _) = tokio::join!(leaver.click(&question, "Forget me"), club.alternate(&["b2", "a1", "a2", "c1"]));
    assert_private(&forgotten, "no longer store anything");
    backup.close().await.unwrap();
    let holds_name = |file| {
        String::from_utf8_lossy(&std::fs::read(club.bot.setup.folder().join(file)).unwrap_or_default())
            .contains("Zebedee")
    };
    crate::standin::until("the files to lose the name", || {
        !holds_name("custodian.db") && !holds_name("custodian.db-wal")
    })
    .await;
}

#[tokio::test]
async fn with_pings_off_turns_are_quiet_but_results_are_not() {
    let club = Club::open().await;
    club.kim.slash("settings me", json!({"pings": false})).await;
    club.start("seega3", json!({})).await;
    assert!(club.sam.play("b2").await.pinged.is_empty());
    assert_eq!(club.kim.play("a1").await.pinged, [club.sam.id()]);
    assert_eq!(club.alternate(&["a2", "c1", "c2"]).await.pinged, [club.kim.id()]);
}
