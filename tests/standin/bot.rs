//! The real binary, as a child process.

use std::{
    collections::BTreeMap,
    fs,
    net::{SocketAddr, TcpListener},
    path::{Path, PathBuf},
    process::{ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use tempfile::TempDir;
use tokio::{
    process::{Child, Command},
    time::timeout,
};

use super::{Database, TOKEN, commands::is_entry_point, server::Door, until, wait::PATIENCE};

/// Where and how the binary runs.
#[derive(Clone)]
pub struct Setup {
    door: Door,
    binary: PathBuf,
    folder: Arc<TempDir>,
    database: Arc<Database>,
    /// `None` leaves a variable unset.
    env: BTreeMap<String, Option<String>>,
    ignored_signal: Option<&'static str>,
}

/// What a finished run printed.
#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// A running bot. Dropping it kills it.
pub struct Bot {
    /// For its folder, its database and subcommands beside it. Changes apply from the next restart.
    pub setup: Setup,
    child: Child,
}

/// The build under test.
pub fn binary() -> PathBuf {
    let named = std::env::var_os("CUSTODIAN_BIN").unwrap_or_else(|| env!("CARGO_BIN_EXE_custodian").into());
    std::path::absolute(named).unwrap()
}

impl Setup {
    pub(super) fn new(door: Door) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        Self {
            door,
            binary: binary(),
            database: Database::new(folder.clone()).into(),
            folder,
            env: BTreeMap::new(),
            ignored_signal: None,
        }
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.insert(name.to_owned(), Some(value.to_owned()));
        self
    }

    /// Leaves out a variable, such as `DISCORD_TOKEN`.
    pub fn without(mut self, name: &str) -> Self {
        self.env.insert(name.to_owned(), None);
        self
    }

    /// Switches the live board on. Its port must be known before the start and stay free across restarts, so it is
    /// not one that the system hands out.
    pub fn with_live_board(self) -> Self {
        static TAKEN: AtomicU32 = AtomicU32::new(0);
        let next =
            || format!("127.0.0.1:{}", 10_000 + (std::process::id() * 101 + TAKEN.fetch_add(1, Relaxed)) % 10_000);
        let address = std::iter::repeat_with(next).find(|address| TcpListener::bind(address).is_ok()).unwrap();
        self.env("WEB_ADDR", &address).env("WEB_URL", &format!("http://{address}"))
    }

    /// Starts the process with a signal, such as `XFSZ`, ignored.
    pub fn ignoring(self, signal: &'static str) -> Self {
        Self { ignored_signal: Some(signal), ..self }
    }

    /// Runs another build, such as an earlier release.
    pub fn binary(self, binary: PathBuf) -> Self {
        Self { binary, ..self }
    }

    /// Uses SQLite even where there is a PostgreSQL server.
    pub fn sqlite(self) -> Self {
        Self { database: Database::sqlite(self.folder.clone()).into(), ..self }
    }

    /// Uses another process's database.
    pub fn sharing(self, other: &Self) -> Self {
        Self { database: other.database.clone(), ..self }
    }

    /// The live board's address.
    pub fn site(&self) -> &str {
        self.env["WEB_URL"].as_deref().unwrap()
    }

    /// The working directory.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    /// Starts the bot, and waits until it can be played with.
    pub async fn start(self) -> Bot {
        let mut bot = self.spawn().await;
        bot.ready().await;
        bot
    }

    /// Starts the bot without waiting for it.
    pub async fn spawn(self) -> Bot {
        Bot { child: self.child().await, setup: self }
    }

    /// Runs a subcommand, or with no arguments a start that should fail, to its end.
    pub async fn run(&self, arguments: &[&str]) -> Output {
        let output = timeout(PATIENCE, self.command().await.args(arguments).output()).await;
        let output = output.unwrap_or_else(|_| panic!("custodian {arguments:?} did not end")).unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Output { status: output.status, stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    async fn command(&self) -> Command {
        let binary = std::path::absolute(&self.binary).unwrap();
        let mut command = Command::new(&binary);
        if let Some(signal) = self.ignored_signal {
            command = Command::new("/bin/sh");
            command.arg("-c").arg(format!(r#"trap '' {signal}; exec "$0" "$@""#)).arg(binary);
        }
        command.env_clear().env("DISCORD_TOKEN", TOKEN).env("DATABASE_URL", self.database.url().await);
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        // Set last, so that no test can send the bot to the real Discord.
        command.env("DISCORD_API_URL", self.door.origin());
        command.current_dir(self.folder()).stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    async fn child(&self) -> Child {
        self.door.world.lock().gateway.sessions.retain(|session| session.door != self.door.address);
        let log = fs::File::options().create(true).append(true).open(self.log_path()).unwrap();
        self.command().await.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
    }

    fn log_path(&self) -> PathBuf {
        self.folder().join("bot.log")
    }

    fn is_ready(&self) -> bool {
        let variable = |name: &str| self.env.get(name)?.as_deref();
        let world = self.door.world.lock();
        let shards = match variable("SHARDS").map(|range| range.split_once('-').unwrap_or((range, range))) {
            Some((first, last)) => last.parse::<u64>().unwrap() - first.parse::<u64>().unwrap() + 1,
            None => variable("SHARD_COUNT").map_or(world.gateway.recommended_shards, |count| count.parse().unwrap()),
        };
        let own = world.gateway.sessions.iter().filter(|session| session.door == self.door.address);
        own.filter(|session| session.is_connected()).count() as u64 >= shards
            && world.commands.values().flatten().any(|command| !is_entry_point(command))
    }
}

impl Bot {
    /// Waits until commands are registered and all of this process's shards are connected.
    pub async fn ready(&mut self) {
        until("the bot to connect and register", || {
            assert_eq!(self.child.try_wait().unwrap(), None, "the bot has exited");
            self.setup.is_ready()
        })
        .await;
    }

    pub fn pid(&self) -> u32 {
        self.child.id().expect("the bot is running")
    }

    /// Standard output and standard error, over all restarts.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.setup.log_path()).unwrap_or_default()).into_owned()
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.child.start_kill().ok();
        self.exit().await;
    }

    /// Sends SIGTERM, and waits for the exit.
    pub async fn terminate(&mut self) -> ExitStatus {
        let sent = Command::new("sh").arg("-c").arg(format!("kill -TERM {}", self.pid())).status().await;
        assert!(sent.unwrap().success());
        let status = self.exit().await;
        assert!(!self.log().contains("panicked"), "the bot did not stop cleanly");
        status
    }

    pub async fn exit(&mut self) -> ExitStatus {
        timeout(PATIENCE, self.child.wait()).await.expect("the bot exits").unwrap()
    }

    /// Kills the bot if it is running, and starts it again on the same database.
    pub async fn restart(&mut self) {
        self.respawn().await;
        self.ready().await;
    }

    /// [`restart`](Self::restart), without waiting for it.
    pub async fn respawn(&mut self) {
        self.kill().await;
        self.child = self.setup.child().await;
    }

    /// Asks for `/healthz` or `/metrics`. `METRICS_ADDR` may have port 0, since the log tells the address.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let origin = || Some(self.log().rsplit_once("serving ")?.1.split_once("/healthz")?.0.to_owned());
        let url = until("the address in the log", origin).await + path;
        let response =
            reqwest::Client::builder().use_rustls_tls().no_proxy().build().unwrap().get(url).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.setup.door.address
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.child.start_kill().ok();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            eprintln!("The end of the bot's log:\n{}", lines[lines.len().saturating_sub(40)..].join("\n"));
        }
    }
}
