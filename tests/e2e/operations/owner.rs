//! `backup`, `restore`, `import` and `adopt`, and a database from a newer version.

mod doctor;

use std::fs;

use sqlx::{Column, Row, any::AnyRow};

use super::{Scene, assert_fails, assert_succeeds, fixture};
use crate::standin::{Database, Discord, Place, Setup};

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_made_during_play_restores() {
    let mut scene = Scene::with(Setup::sqlite).await;
    let setup = scene.bot.setup.clone();
    scene.plays_on().await;
    let play = async {
        for _ in 0..6 {
            scene.duel.turn().await;
        }
    };
    let (output, ()) = tokio::join!(setup.run(&["backup", "copy.db"]), play);
    assert_succeeds(&output, "Wrote 1 game");
    assert_fails(&setup.run(&["backup", "copy.db"]).await, "exists already");
    assert_fails(&setup.run(&["backup", "nowhere/copy.db"]).await, "cannot copy");
    scene.bot.kill().await;

    let restored = scene.discord.bot().sqlite();
    let copy = setup.folder().join("copy.db");
    assert_succeeds(&restored.run(&["restore", copy.to_str().unwrap()]).await, "Restored 1 game");
    let copied = restored.database().games(Place::LOBBY).await.remove(0).game;
    assert!(!copied.plies().is_empty() && scene.duel.game.plies().starts_with(copied.plies()));
    scene.duel.game = copied;
    scene.bot = restored.start().await;
    scene.plays_on().await;
}

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_folder_keeps_the_latest_dated_copies_and_everything_else() {
    let setup = fixture::copy(&Discord::start().await);
    assert_succeeds(&setup.run(&["backup", "nightly/"]).await, "Wrote 9 games");
    let folder = setup.folder().join("nightly");
    fs::rename(folder.join(&names_in(&folder)[0]), folder.join("custodian-2020-01-03-040000.db")).unwrap();
    let others = ["custodian-2020-01-01-040000.db.keep", "custodian-monday.db", "trial-2020-01-01-040000.db"];
    for name in others.iter().chain(&["custodian-2020-01-01-040000.db", "custodian-2020-01-02-040000.db"]) {
        fs::write(folder.join(name), "").unwrap();
    }
    assert_succeeds(&setup.run(&["backup", "nightly", "--keep", "2"]).await, "Deleted ");
    let (kept, dated): (Vec<_>, Vec<_>) = names_in(&folder).into_iter().partition(|name| others.contains(&&**name));
    assert_eq!((kept.len(), dated.len(), &*dated[0]), (3, 2, "custodian-2020-01-03-040000.db"));
    assert_succeeds(&setup.run(&["restore", "nightly"]).await, &dated[1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restore_checks_the_copy_and_loses_neither_file() {
    let mut scene = Scene::with(Setup::sqlite).await;
    let setup = scene.bot.setup.clone();
    let file = |name: &str| setup.folder().join(name);
    scene.plays_on().await;
    assert_succeeds(&setup.run(&["backup", "copy.db"]).await, "Wrote 1 game");
    let (backup, backed_up) = (fs::read(file("copy.db")).unwrap(), scene.duel.game.clone());
    assert_fails(&setup.run(&["restore", "copy.db"]).await, "stop the bot first");
    scene.plays_on().await;
    scene.bot.kill().await;

    fs::write(file("cut.db"), &backup[..backup.len() / 2]).unwrap();
    fs::write(file("empty.db"), "").unwrap();
    for (name, cause) in [
        ("cut.db", "malformed"),
        ("empty.db", "not one of Custodian's"),
        ("missing.db", "does not exist"),
        ("./custodian.db", "the database itself"),
        (".", "no dated copy"),
    ] {
        assert_fails(&setup.run(&["restore", name]).await, cause);
    }
    assert_succeeds(&setup.run(&["restore", "copy.db"]).await, "Restored 1 game");
    assert!(fs::read(file("copy.db")).unwrap() == backup, "the backup was changed");
    assert_eq!(setup.database().games(Place::LOBBY).await[0].game, backed_up);

    // What was replaced holds the later moves, and a file that is no database at all is kept too.
    let replaced = || names_in(setup.folder()).into_iter().filter(|name| name.contains("before-restore"));
    let later = replaced().next().unwrap();
    fs::write(file("custodian.db"), "damaged").unwrap();
    assert_succeeds(&setup.run(&["restore", &later]).await, "Kept the database as");
    assert_eq!(setup.database().games(Place::LOBBY).await[0].game, scene.duel.game);
    assert!(replaced().any(|name| fs::read(file(&name)).unwrap() == b"damaged"));
}

/// Into PostgreSQL where there is a server, and otherwise into SQLite.
#[tokio::test(flavor = "multi_thread")]
async fn an_import_is_whole_and_the_bot_plays_on() {
    let discord = Discord::start().await;
    let (source, target) = (fixture::copy(&discord), discord.bot());
    let file = source.folder().join("custodian.db");
    let import = ["import", file.to_str().unwrap()];
    assert_fails(&target.run(&["import", "missing.db"]).await, "missing.db");
    let before = fs::read(&file).unwrap();
    let output = target.run(&import).await;
    assert_succeeds(&output, "Imported 9 games");
    assert!(output.stderr.contains("Copied 0 of "), "{output:#?}");
    assert!(fs::read(&file).unwrap() == before, "the source was changed");
    assert_fails(&target.run(&import).await, "already holds games");

    let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations'";
    for table in source.database().query(tables).await {
        let table: String = table.get(0);
        // Later formats hold what these two told in other ways.
        let columns = format!(
            "SELECT group_concat('\"' || name || '\"') FROM pragma_table_info('{table}')
            WHERE name NOT IN ('reminded', 'repost_at')"
        );
        let columns: String = source.database().query(&columns).await[0].get(0);
        let original = selected(source.database(), &columns, &table).await;
        assert!(!original.is_empty(), "the fixture has no {table}");
        assert_eq!(selected(target.database(), &columns, &table).await, original);
    }
    fixture::assert_whole(&discord, target).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_import_goes_whole_or_not_at_all_into_a_bot_that_was_merely_started() {
    let discord = Discord::start().await;
    let (source, target) = (fixture::copy(&discord), discord.bot());
    let more = "CREATE TABLE _replication (position BIGINT); INSERT INTO _replication VALUES (1);
        WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 9001)
        INSERT INTO guild_channels SELECT 7, n FROM numbers; INSERT INTO guild_channels VALUES (8, 'no number')";
    source.database().query(more).await;
    target.clone().start().await.kill().await;
    let file = source.folder().join("custodian.db");
    let import = ["import", file.to_str().unwrap()];
    assert_fails(&target.run(&import).await, "cannot import");
    assert_eq!(target.database().number("SELECT COUNT(*) FROM games").await, 0);

    source.database().query("DELETE FROM guild_channels WHERE guild_id = 8").await;
    let output = target.run(&import).await;
    assert_succeeds(&output, "Imported 9 games");
    assert!((3..=12).contains(&output.stderr.lines().count()), "{output:#?}");
    assert_eq!(
        contents(target.database(), "guild_channels").await,
        contents(source.database(), "guild_channels").await
    );
}

async fn contents(database: &Database, table: &str) -> Vec<String> {
    selected(database, "*", table).await
}

async fn selected(database: &Database, columns: &str, table: &str) -> Vec<String> {
    let cells = |row: &AnyRow| {
        let cell = |index| {
            let number = row.try_get::<Option<i64>, _>(index).map(|number| number.map(|number| number.to_string()));
            number.unwrap_or_else(|_| row.get(index))
        };
        format!("{:?}", row.columns().iter().map(|column| (column.name(), cell(column.ordinal()))).collect::<Vec<_>>())
    };
    let mut rows: Vec<_> = database.query(&format!("SELECT {columns} FROM {table}")).await.iter().map(cells).collect();
    rows.sort();
    rows
}

#[tokio::test(flavor = "multi_thread")]
async fn another_applications_database_is_refused_until_it_is_adopted() {
    let mut scene = Scene::start().await;
    scene.bot.kill().await;
    let setup = scene.bot.setup.clone();
    setup.database().query("UPDATE counters SET value = 7 WHERE name = 'application'").await;
    for arguments in [&[][..], &["doctor"]] {
        assert_fails(&setup.run(arguments).await, "belongs to Discord application 7, but DISCORD_TOKEN is of 100");
    }
    assert_succeeds(&setup.run(&["adopt"]).await, "within 30 days");
    scene.bot.restart().await;
    scene.plays_on().await;
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    let Scene { mut bot, .. } = Scene::start().await;
    bot.kill().await;
    let (setup, file) = (&bot.setup, bot.setup.folder().join("custodian.db"));
    setup.database().query("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    let state = async || (fs::read(&file).ok(), contents(setup.database(), "games").await);
    let before = state().await;
    for arguments in [&[][..], &["doctor"]] {
        assert_fails(&setup.run(arguments).await, "newer version of Custodian");
        assert!(state().await == before, "{arguments:?} changed the database");
    }
}
