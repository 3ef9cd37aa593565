//! Fills a database with SQL, since playing 100,000 games would take hours.

use std::time::{Duration, SystemTime};

use custodian_rules::{BySide, Game, Kind, Record, Side, Termination, Variant};
use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use tokio::time::Instant;

use crate::standin::{Bot, Discord, Duel, Place, eventually, play_random_turn};

/// Plays Black in a tenth of the finished games.
pub const REGULAR: u64 = 401;
const CLOCK: Duration = Duration::from_hours(3 * 24);
const DISTINCT_GAMES: usize = 400;
const MOST_TURNS: usize = 120;

pub struct Seeded {
    pub discord: Discord,
    pub bot: Bot,
    pub duels: Vec<Duel>,
    /// From starting the process until it has given time back to every live game.
    pub start_up: Duration,
}

/// A running bot with `stored` games, of which `live` are in progress, each in its own channel.
pub async fn bot_with(live: usize, stored: usize) -> Seeded {
    let discord = Discord::start().await.lean();
    let mut bot = discord.bot().start().await;
    bot.kill().await;
    let setup = bot.setup.clone();
    let database = setup.database();
    let mut connection = database.connect().await;
    let (openings, mut duels) = (openings(), Vec::new());
    connection.execute("BEGIN").await.unwrap();
    for id in 1..=stored {
        let game = &openings[fastrand::Rng::with_seed(id as u64).usize(..openings.len())];
        let mut duel = Duel::seat(&discord, Place::channel(id as u64), game.variant());
        duel.game = game.clone();
        let is_live = id % (stored / live) == 0;
        if !is_live {
            duel.game.terminate(Termination::Resigned(Side::White)).unwrap();
        }
        let is_regulars = |side| !is_live && side == Side::Black && id % 10 == 1;
        let people = BySide::from_fn(|side| if is_regulars(side) { REGULAR } else { duel.players[side].id() });
        insert(&mut connection, id, &duel.game, people).await;
        duels.extend(is_live.then_some(duel));
    }
    let finish = format!(
        "INSERT INTO ratings SELECT user_id, guild_id, kind, MIN(name), 1000000000 + user_id * 7919 % 1000000000,
            100000000, 60000, COUNT(*), MAX(finished_at)
        FROM seats WHERE finished_at IS NOT NULL GROUP BY user_id, guild_id, kind;
        UPDATE counters SET value = {stored} WHERE name = 'games'; COMMIT"
    );
    connection.execute(AssertSqlSafe(finish)).await.unwrap();
    // A server does the first by itself before long.
    connection
        .execute(if database.is_postgres() { "ANALYZE" } else { "PRAGMA wal_checkpoint(TRUNCATE)" })
        .await
        .unwrap();

    let began = Instant::now();
    bot.restart().await;
    let revision = format!("SELECT revision FROM games WHERE id = {stored}");
    eventually("time to be given back", async || database.number(&revision).await > 0).await;
    Seeded { discord, bot, duels, start_up: began.elapsed() }
}

/// Random games in progress: a quarter each of Ming Mang 17×17 and 8×8, and of Seega 5×5 and 9×9.
fn openings() -> Vec<Game> {
    let seega = Variant::new(Kind::Seega);
    let variants =
        [Variant::ming_mang(17), Variant::ming_mang(8), Ok(seega), Variant::seega(9, seega.rules(), seega.goal())];
    let mut rng = fastrand::Rng::with_seed(1);
    let open = |variant: Result<_, _>| {
        let mut game = Game::new(variant.unwrap());
        for _ in 0..rng.usize(..MOST_TURNS) {
            let mut next = game.clone();
            play_random_turn(&mut next, &mut rng);
            if next.outcome().is_some() {
                break;
            }
            game = next;
        }
        game
    };
    variants.into_iter().cycle().take(DISTINCT_GAMES).map(open).collect()
}

/// The game's id is also its channel's.
async fn insert(connection: &mut AnyConnection, id: usize, game: &Game, people: BySide<u64>) {
    let (now, clock) = (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis(), CLOCK.as_millis());
    let (guild, kind, record) = (Place::GUILD, game.variant().kind(), Record::new(game.clone()));
    let null = || "NULL".to_owned();
    let [finished, deadline, wake, channel] = match game.outcome() {
        Some(_) => [now.to_string(), null(), null(), null()],
        None => [null(), (now + clock).to_string(), (now + clock / 2).to_string(), id.to_string()],
    };
    let seats = [(Side::Black, "'win'"), (Side::White, "'loss'")].map(|(side, result)| {
        let (user, result) = (people[side], if game.outcome().is_some() { result } else { "NULL" });
        format!("({id}, '{side}', {user}, 'Player {user}', {guild}, '{kind}', {channel}, {finished}, {result})")
    });
    let sql = format!(
        "INSERT INTO games (id, revision, version, guild_id, channel_id, clock, rated, theme, started_at, finished_at,
            deadline, reminded, wake_at, record)
        VALUES ({id}, 0, 0, {guild}, {id}, {clock}, 1, 'natural', {now}, {finished}, {deadline}, 0, {wake}, '{record}');
        INSERT INTO seats (game_id, side, user_id, name, guild_id, kind, live_channel, finished_at, result) VALUES {}",
        seats.join(", ")
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await.unwrap();
}
