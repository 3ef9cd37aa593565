//! Memory and failures over a long run, while games in chat and on pages, puzzles and analyses end and others begin.

mod pastimes;

use std::{cell::Cell, collections::BTreeMap, fmt, process, time::Duration};

use custodian_rules::Game;
use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::{
    arena::Arena,
    contender::Contender,
    crowd::{Crowd, shortened},
    measure::{heading, mebibytes, memory, row},
    seed::{Seed, variants},
};

/// More than can be waiting for an answer at once.
const LIVE: usize = 400;
const MOVES_A_SECOND: u32 = 20;
const SAMPLES: u32 = 12;
/// Each sample ends with a burst of moves, as fast as the bot takes them.
const BURST: usize = 300;
const LEVELS: u64 = 6;
const SOLVERS: u64 = 4;
const ON_PAGES: u32 = 40;
const BETWEEN_STUDIES: Duration = Duration::from_secs(3);

/// How often something was done, and how often it failed.
#[derive(Default)]
struct Tally([Cell<usize>; 2]);

impl Tally {
    fn add(&self, done: usize, failed: usize) {
        self.0[0].update(|count| count + done);
        self.0[1].update(|count| count + failed);
    }

    fn note(&self, outcome: Result<(), String>) {
        self.add(outcome.is_ok().into(), outcome.is_err().into());
        if let Err(why) = outcome {
            eprintln!("Failed: {why}");
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} / {}", self.0[0].get(), self.0[1].get())
    }
}

pub async fn run(length: Duration) {
    let short = |(variant, number)| Game::new(shortened(variant, number));
    let seed = Seed::of(variants().zip(0..).map(short).take(LIVE).collect());
    let arena = Arena::open(&Contender::on_postgres(1).unwrap_or(Contender::LiveBoard), &seed).await;
    let crowd = Crowd::new(&arena.discord, seed.duels(&arena.discord));
    let [moves, on_pages, replies, puzzles, studies] = <[Tally; 5]>::default();
    let (began, goes_on) = (Instant::now(), Cell::new(true));
    println!("\nCounts are of all that was done / that failed so far. Times are of moves between bursts.");
    heading(&[
        "Minutes",
        "Moves",
        "New games",
        "On pages",
        "Computer's replies",
        "Puzzles",
        "Analyses",
        "Median",
        "p99",
        "Longest",
        "Memory",
        "Stand-in's",
    ]);
    let people = async {
        for sample in 1..=SAMPLES {
            let end = began + length * sample / SAMPLES;
            let times = crowd.at_rate(MOVES_A_SECOND, end.saturating_duration_since(Instant::now())).await;
            let burst = crowd.flat_out(BURST).await;
            moves.add(times.count() + burst.count(), times.failed + burst.failed);
            let minutes = format!("{:.1}", began.elapsed().as_secs_f64() / 60.0);
            let games = format!("{} / {}", crowd.replaced.get(), crowd.false_starts.get());
            let (bots, own) = (arena.memory("VmRSS"), mebibytes(memory(process::id(), "VmRSS")));
            row(&[&minutes, &moves, &games, &on_pages, &replies, &puzzles, &studies, &times.spread(), &bots, &own]);
        }
        goes_on.set(false);
    };
    let soloists = (1..=LEVELS).map(async |level| {
        while goes_on.get() {
            pastimes::play_computer(&crowd.venues, level, |reply| replies.note(reply), || goes_on.get()).await;
        }
    });
    let tables = (0..ON_PAGES).map(async |table| {
        sleep(Duration::from_millis(50) * table).await;
        while goes_on.get() {
            pastimes::play_on_pages(&crowd.venues, |turn| on_pages.note(turn), || goes_on.get()).await;
        }
    });
    let solvers = (0..SOLVERS).map(async |_| {
        while goes_on.get() {
            pastimes::solve_puzzles(&crowd.venues, |puzzle| puzzles.note(puzzle)).await;
        }
    });
    let student = async {
        while goes_on.get() {
            if let Some(duel) = crowd.finished.take() {
                studies.note(pastimes::study(&duel).await);
            }
            sleep(BETWEEN_STUDIES).await;
        }
    };
    tokio::join!(people, join_all(tables), join_all(soloists), join_all(solvers), student);
    println!("\nIn all: moves {moves}, on pages {on_pages}, replies {replies}, puzzles {puzzles}, analyses {studies}.");
    println!("Peak memory: {}.", arena.memory("VmHWM"));
    print_complaints(&arena.bots[0].log());
    arena.close();
}

/// The log's warnings and errors, with those that differ only in their numbers counted together.
fn print_complaints(log: &str) {
    let mut complaints = BTreeMap::<String, (usize, &str)>::new();
    for line in log.lines().filter(|line| line.contains(" WARN ") || line.contains(" ERROR ")) {
        complaints.entry(line.replace(|letter: char| letter.is_ascii_digit(), "")).or_insert((0, line)).0 += 1;
    }
    println!("Warnings and errors in the log: {}.", complaints.values().map(|(count, _)| count).sum::<usize>());
    for (count, first) in complaints.values() {
        println!("- {count} like: {first}");
    }
}
