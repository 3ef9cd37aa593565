//! The live board: the time from a move to the opponent's socket, a crowd of spectators, and the memory of open pages.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use custodian_rules::{BySide, Game, Side};
use futures_util::{SinkExt, StreamExt, stream};
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

use crate::{
    arena::Arena,
    baseline,
    contender::Contender,
    crowd::at_rate,
    measure::{Times, heading, millis, row, sync_time},
    seed::Seed,
    standin::{Duel, Page, Socket, Visitor, play_random_turn},
};

const GAMES: usize = 1000;
const RATE: u32 = 300;
const LENGTH: Duration = Duration::from_secs(30);
const SPECTATORS: usize = 1000;
/// In one game, and so far faster than people play.
const WATCHED_RATE: u32 = 10;
const OPEN_PAGES: usize = 10_000;
const IDLE_RATE: u32 = 30;
const AT_ONCE: usize = 8;
const PATIENCE: Duration = Duration::from_secs(3);

/// A game with both its players on the page.
pub struct Table {
    pub game: Game,
    pages: BySide<Page>,
    spectator: Visitor,
    rng: fastrand::Rng,
}

impl Table {
    pub async fn open(duel: &Duel) -> Option<Self> {
        let (black, white) =
            (duel.players[Side::Black].try_visit().await?, duel.players[Side::White].try_visit().await?);
        let mut pages = [Some(black.try_open().await?), Some(white.try_open().await?)];
        let pages = BySide::from_fn(|side: Side| pages[side as usize].take().unwrap());
        let seated =
            pages[Side::Black].try_until(|view| view["black"]["onPage"] == true && view["white"]["onPage"] == true);
        timeout(PATIENCE, seated).await.ok()??;
        let spectator = Visitor { cookie: String::new(), ..black };
        Some(Self { game: duel.game.clone(), pages, spectator, rng: fastrand::Rng::with_seed(duel.place().id) })
    }

    /// The time until the opponent has the move.
    pub async fn play(&mut self) -> Option<Duration> {
        let (side, before) = (self.game.turn()?, self.game.clone());
        let turn = play_random_turn(&mut self.game, &mut self.rng);
        let moves = turn.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let (version, sent) = (Side::BOTH.map(|side| self.pages[side].version()).into_iter().max()?, Instant::now());
        self.pages[side].send(json!({"type": "act", "version": version, "action": {"play": moves}}));
        let arrived = self.pages[!side].try_until(|view| view["version"].as_u64() > Some(version));
        let took = timeout(PATIENCE, arrived).await.ok().flatten().map(|_| sent.elapsed());
        if self.pages[side].answer().await?["type"] != "done" {
            self.game = before;
        }
        took
    }
}

/// Plays at these tables in rotation. A move that finds none free is not made, and one whose game ends leaves.
async fn rotate<T>(
    tables: &RefCell<VecDeque<T>>,
    rate: u32,
    length: Duration,
    play: impl AsyncFn(&mut T) -> (Option<Duration>, bool),
) -> Times {
    let one = async |_| {
        let mut table = tables.borrow_mut().pop_front()?;
        let (took, goes_on) = play(&mut table).await;
        tables.borrow_mut().extend(goes_on.then_some(table));
        Some(took)
    };
    at_rate(rate, length, one).await.into_iter().flatten().collect()
}

async fn on_pages(tables: &RefCell<VecDeque<Table>>, rate: u32, length: Duration) -> Times {
    rotate(tables, rate, length, async |table| (table.play().await, table.game.outcome().is_none())).await
}

async fn on_baseline() -> Times {
    let folder = tempfile::tempdir().unwrap();
    let (_server, address) = baseline::spawn(folder.path()).await;
    let connect = async |seat: usize| Visitor::at(&format!("http://{address}/{seat}")).socket().await.unwrap();
    let tables = stream::iter(0..GAMES).then(async |game| [connect(2 * game).await, connect(2 * game + 1).await]);
    let play = async |seats: &mut [Socket; 2]| {
        let (sent, action) = (Instant::now(), json!({"play": format!("a{}-b1", fastrand::u8(..))}));
        seats.swap(0, 1);
        seats[0].send(json!({"type": "act", "version": 1, "action": action}).to_string().into()).await.unwrap();
        (seats[1].next().await.map(|_| sent.elapsed()), true)
    };
    rotate(&RefCell::new(tables.collect().await), RATE, LENGTH, play).await
}

async fn seat_all(games: usize) -> (Arena, RefCell<VecDeque<Table>>) {
    let seed = Seed::new(games as u64, games as u64);
    let arena = Arena::open(&Contender::LiveBoard, &seed).await;
    let duels = seed.duels(&arena.discord);
    let tables = stream::iter(&duels).map(Table::open).buffered(AT_ONCE).map(Option::unwrap).collect().await;
    (arena, RefCell::new(tables))
}

fn report(name: &str, times: &Times) {
    row(&[&name, &times.count(), &times.spread(), &times.failed]);
}

pub async fn run() {
    println!("\nA sync takes {} here.", millis(sync_time(&std::env::temp_dir())));
    heading(&["From a move to the opponent", "Moves", "Median", "p99", "Longest", "Failed"]);
    report("Baseline", &on_baseline().await);
    let (arena, tables) = seat_all(GAMES).await;
    let (requests, cpu) = (arena.discord.request_count(), arena.cpu());
    let times = on_pages(&tables, RATE, LENGTH).await;
    report("Live board", &times);
    let (requests, cpu) = (arena.discord.request_count() - requests, arena.cpu().saturating_sub(cpu));

    let longest = tables.take().into_iter().max_by_key(|table| table.game.steps_to_limit()).unwrap();
    let (spectator, table) = (longest.spectator.clone(), RefCell::new(VecDeque::from([longest])));
    // The other pages have closed, and their channels get the boards that ping them.
    sleep(Duration::from_secs(15)).await;
    report("One game", &on_pages(&table, WATCHED_RATE, LENGTH / 2).await);
    // On a thread of their own, so that reading for a thousand does not delay the two that are timed.
    let (crowd, (ready, is_ready)) = (tokio_util::sync::CancellationToken::new(), tokio::sync::oneshot::channel());
    let until = crowd.clone();
    std::thread::spawn(move || {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let _pages: Vec<_> = stream::iter(0..SPECTATORS).then(|_| spectator.open()).collect().await;
            ready.send(()).unwrap();
            until.cancelled().await;
        });
    });
    is_ready.await.unwrap();
    report("One game, with 1,000 spectators", &on_pages(&table, WATCHED_RATE, LENGTH / 2).await);
    crowd.cancel();
    let each = millis(cpu.div_f64(times.count() as f64));
    println!("\nWith {GAMES} games: {requests} requests to Discord in {LENGTH:?}, and {each} of CPU a move.");
    arena.close();
}

/// Half the pages are players', and half spectators'.
pub async fn idle(length: Duration) {
    let (arena, tables) = seat_all(OPEN_PAGES / 4).await;
    let spectators: Vec<_> =
        tables.borrow().iter().flat_map(|table| [table.spectator.clone(), table.spectator.clone()]).collect();
    let open = async |visitor: &Visitor| {
        // The host takes 1,000 requests a second.
        sleep(Duration::from_millis(10)).await;
        visitor.open().await
    };
    let _watching: Vec<_> = stream::iter(&spectators).map(open).buffered(AT_ONCE).collect().await;
    heading(&["Minutes", "Games going", "Median", "p99", "Longest", "Failed", "Memory", "Peak"]);
    for part in 1..=6 {
        let times = on_pages(&tables, IDLE_RATE, length / 6).await;
        let (minutes, games) = ((length / 6 * part).as_secs_f64() / 60.0, tables.borrow().len());
        row(&[
            &format!("{minutes:.1}"),
            &games,
            &times.spread(),
            &times.failed,
            &arena.memory("VmRSS"),
            &arena.memory("VmHWM"),
        ]);
    }
    arena.close();
}
