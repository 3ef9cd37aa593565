//! `doctor`, `backup` and `import`, and a database from a newer version.

use std::fs;

use sqlx::{Column, Row, any::AnyRow};

use super::{Scene, assert_fails, assert_succeeds, fixture};
use crate::standin::{Database, Discord, Place, Setup};

#[tokio::test]
async fn doctor_reports_on_each_part_and_changes_nothing() {
    let discord = Discord::start().await;
    let setup = discord.bot();
    assert_succeeds(&setup.run(&["doctor"]).await, "at the first start");
    assert_eq!(fs::read_dir(setup.folder()).unwrap().count(), 0);
    assert_eq!(discord.counts(), <_>::default());

    let _running = Scene::of(&discord, setup.clone()).await;
    assert_succeeds(&setup.run(&["doctor"]).await, "holds 1 game");

    let output = setup.clone().env("DISCORD_TOKEN", "revoked").run(&["doctor"]).await;
    assert_fails(&output, "Discord rejected DISCORD_TOKEN");
    assert!(output.stdout.contains("ok      database") && output.stdout.contains("FAILED  token"), "{output:#?}");

    fs::write(setup.folder().join("notes.db"), "This is no database, whatever its name says.").unwrap();
    for (url, cause) in [("sqlite://notes.db", "not a database"), ("sqlite://nowhere/a.db", "does not exist")] {
        assert_fails(&setup.clone().env("DATABASE_URL", url).run(&["doctor"]).await, cause);
    }
}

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
    fs::copy(setup.folder().join("copy.db"), restored.folder().join("custodian.db")).unwrap();
    let copied = restored.database().games(Place::LOBBY).await.remove(0).game;
    assert!(!copied.plies().is_empty() && scene.duel.game.plies().starts_with(copied.plies()));
    scene.duel.game = copied;
    scene.bot = restored.start().await;
    scene.plays_on().await;
}

/// Into PostgreSQL where there is a server, and otherwise into SQLite.
#[tokio::test(flavor = "multi_thread")]
async fn an_import_is_whole_and_the_bot_plays_on() {
    let discord = Discord::start().await;
    let (source, target) = (fixture::copy(&discord), discord.bot());
    let file = source.folder().join("custodian.db");
    let import = ["import", file.to_str().unwrap()];
    assert_fails(&target.run(&["import", "missing.db"]).await, "missing.db");
    assert_succeeds(&target.run(&import).await, "Imported 9 games");
    assert_fails(&target.run(&import).await, "already holds games");

    let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations'";
    for table in source.database().query(tables).await {
        let table: String = table.get(0);
        let original = contents(source.database(), &table).await;
        assert!(!original.is_empty(), "the fixture has no {table}");
        assert_eq!(contents(target.database(), &table).await, original);
    }
    fixture::assert_whole(&discord, target).await;
}

async fn contents(database: &Database, table: &str) -> Vec<String> {
    let cells = |row: &AnyRow| {
        let cell = |index| {
            let number = row.try_get::<Option<i64>, _>(index).map(|number| number.map(|number| number.to_string()));
            number.unwrap_or_else(|_| row.get(index))
        };
        format!("{:?}", row.columns().iter().map(|column| (column.name(), cell(column.ordinal()))).collect::<Vec<_>>())
    };
    let mut rows: Vec<_> = database.query(&format!("SELECT * FROM {table}")).await.iter().map(cells).collect();
    rows.sort();
    rows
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
