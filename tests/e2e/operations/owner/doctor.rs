//! If `doctor` approves, the bot works.

use std::{fs, net::TcpListener, time::Duration};

use url::Url;

use crate::{
    operations::{
        Scene, assert_fails, assert_succeeds, fixture,
        relay::{Line, Relay},
    },
    standin::{Database, Discord, Setup},
};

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

#[tokio::test]
async fn the_metrics_address_must_be_free_or_a_running_bots() {
    let scene = Scene::with(|setup| setup.env("METRICS_ADDR", "127.0.0.1:0")).await;
    let doctor = async |address: &str| scene.bot.setup.clone().env("METRICS_ADDR", address).run(&["doctor"]).await;
    let log = scene.bot.log();
    let (own, _) = log.rsplit_once("serving http://").unwrap().1.split_once('/').unwrap();
    assert_succeeds(&doctor(own).await, "a running Custodian");
    assert_succeeds(&doctor("127.0.0.1:0").await, "is free");

    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other.local_addr().unwrap().to_string();
    let hanging_up = std::thread::spawn(move || drop(other.accept()));
    assert_fails(&doctor(&taken).await, "cannot listen on METRICS_ADDR");
    hanging_up.join().unwrap();
}

#[tokio::test]
async fn a_lost_or_foreign_table_is_found() {
    let discord = Discord::start().await;
    let damaged = fixture::copy(&discord);
    damaged.database().query("DROP TABLE ratings").await;
    assert_fails(&damaged.run(&["doctor"]).await, "no such table: ratings");

    let shared = discord.bot();
    fs::write(shared.folder().join("custodian.db"), "").unwrap();
    shared.database().query("CREATE TABLE games (title TEXT)").await;
    assert_fails(&shared.run(&["doctor"]).await, "already exists");
}

#[cfg(unix)]
#[tokio::test]
async fn the_folder_and_each_file_must_be_writable() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    use tokio::process::Command;

    const NOBODY: u32 = 65534;

    let discord = Discord::start().await;
    let home = tempfile::tempdir().unwrap();
    let set_mode = |name: &str, mode| fs::set_permissions(home.path().join(name), PermissionsExt::from_mode(mode));
    // Root may write anything, so it runs the program as nobody, from where nobody can reach it.
    let program = home.path().join("custodian");
    let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_custodian")).arg(&program).status().await;
    assert!(copied.unwrap().success());
    set_mode("custodian", 0o755).unwrap();
    let doctor = async || {
        let mut command = Command::new(&program);
        if program.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.arg("doctor").current_dir(&home).env_clear();
        command.env("DISCORD_TOKEN", crate::standin::TOKEN).env("DISCORD_API_URL", discord.origin());
        String::from_utf8(command.output().await.unwrap().stderr).unwrap()
    };
    set_mode("", 0o555).unwrap();
    assert!(doctor().await.contains("cannot be written"));
    set_mode("", 0o777).unwrap();
    assert_eq!(doctor().await, "");

    let source = fixture::copy(&discord);
    for name in ["custodian.db", "custodian.db-wal", "custodian.db-shm"] {
        fs::write(home.path().join(name), fs::read(source.folder().join(name)).unwrap_or_default()).unwrap();
        set_mode(name, 0o444).unwrap();
        let fault = doctor().await;
        assert!(fault.contains(&format!("{name} cannot be written")), "{fault}");
        set_mode(name, 0o666).unwrap();
    }
    set_mode("", 0o555).unwrap();
    assert!(doctor().await.contains("cannot be written"));
    set_mode("", 0o777).unwrap();
    assert_eq!(doctor().await, "");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_postgres_role_needs_what_the_bot_will_do() {
    if Database::postgres_server().is_none() {
        return;
    }
    let discord = Discord::start().await;
    let owner = discord.bot();
    let role = format!("custodian_guest_{:x}", fastrand::u64(..));
    let administer = async |sql: &str| drop(owner.database().query(&sql.replace("GUEST", &role)).await);
    administer("CREATE ROLE GUEST LOGIN PASSWORD 'p@ss/?#'; REVOKE CREATE ON SCHEMA public FROM PUBLIC").await;
    let url = Url::parse(owner.database().url().await).unwrap();
    let place = &url[url::Position::BeforeHost..];
    let guest = owner.clone().env("DATABASE_URL", &format!("postgres://{role}:p@ss%2F%3F%23@{place}"));
    assert_refused(&guest, "permission denied for schema public").await;
    assert_refused_at_start(&guest).await;

    assert_succeeds(&owner.run(&["doctor"]).await, "will be set up");
    assert_eq!(owner.database().number("SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'").await, 0);
    owner.clone().start().await.kill().await;
    administer("GRANT SELECT, UPDATE ON ALL TABLES IN SCHEMA public TO GUEST").await;
    assert_refused(&guest, "the role needs INSERT, DELETE on counters").await;
    administer("GRANT ALL ON ALL TABLES IN SCHEMA public TO GUEST").await;
    administer("ALTER ROLE GUEST SET default_transaction_read_only = on").await;
    assert_refused(&guest, "it is read-only").await;
    administer("ALTER ROLE GUEST RESET ALL; ALTER ROLE GUEST CONNECTION LIMIT 5").await;
    assert_refused(&guest, "it must allow 11 connections").await;
    administer("ALTER ROLE GUEST CONNECTION LIMIT -1").await;
    assert_succeeds(&guest.run(&["doctor"]).await, "holds 0 games");
    let mut scene = Scene::of(&discord, guest.clone()).await;
    scene.plays_on().await;
    scene.bot.kill().await;

    // With a migration to come, writing rows is no longer enough.
    administer("DELETE FROM _sqlx_migrations WHERE version = (SELECT MAX(version) FROM _sqlx_migrations)").await;
    for grant in ["GRANT USAGE ON SCHEMA public TO GUEST", "GRANT CREATE ON SCHEMA public TO GUEST"] {
        administer(grant).await;
        assert_refused(&guest, "cannot use the PostgreSQL database").await;
        assert_refused_at_start(&guest).await;
    }
    administer("DROP OWNED BY GUEST; DROP ROLE GUEST").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_distant_postgres_is_refused() {
    if Database::postgres_server().is_none() {
        return;
    }
    let discord = Discord::start().await;
    let setup = discord.bot();
    let relay = Relay::to(setup.database().url().await).await;
    relay.set(Line::Slow(Duration::from_millis(20)));
    assert_refused(&setup.env("DATABASE_URL", relay.url.as_str()), "run the bot nearer to it").await;
}

async fn assert_refused(setup: &Setup, cause: &str) {
    let output = setup.run(&["doctor"]).await;
    assert_fails(&output, cause);
    assert!(!output.stderr.contains("at line"), "{output:#?}");
}

async fn assert_refused_at_start(setup: &Setup) {
    let output = setup.run(&[]).await;
    assert_fails(&output, "its tables cannot be set up");
    assert!(!output.stderr.contains("at line"), "{output:#?}");
}
