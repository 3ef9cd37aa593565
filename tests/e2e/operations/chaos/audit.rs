//! Compares what the bot said, what the players sent and what the database holds.

use std::collections::{BTreeMap, HashMap};

use custodian_rules::{Outcome, Ply, Record, Side, Termination};
use serde_json::Value;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use sqlx::{Row, any::AnyRow};

use super::Table;
use crate::standin::{Database, Discord, Message, Stored};

#[derive(Debug, Default)]
pub struct Checked {
    pub games: usize,
    pub turns: usize,
    pub boards: usize,
}

/// Every board that the bot tried to send shows a stored turn, and every person's stored turn was sent for itself.
pub async fn moves(discord: &Discord, database: &Database, tables: &[Table]) -> Checked {
    let (mut checked, mut games) = (Checked::default(), HashMap::new());
    for table in tables {
        let mut sent = table.sent.iter();
        for stored in database.games(table.place).await {
            let changes = stored.game.turns().count() + usize::from(was_resigned(&stored));
            assert_eq!(stored.version, changes, "game {}", stored.id);
            for turn in stored.game.turns().filter(|turn| table.players[turn[0].side].is_some()) {
                let moves: Vec<_> = turn.iter().map(|ply| ply.mv).collect();
                assert!(
                    sent.any(|sent| *sent == moves),
                    "game {} has {moves:?} more often than it was sent",
                    stored.id
                );
            }
            checked.games += 1;
            checked.turns += stored.game.turns().count();
            games.insert(stored.id, stored);
        }
    }
    for request in discord.requests("") {
        let message = request.body.get("data").unwrap_or(&request.body);
        let Some((game, version)) = position_shown(message) else { continue };
        let text = message["content"].as_str().unwrap();
        let turn = games.get(&game).and_then(|stored| turn_before(stored, version));
        let turn = turn.unwrap_or_else(|| panic!("announced, but not stored: {text}"));
        let mut squares = turn.iter().flat_map(|ply| [ply.mv.origin(), ply.mv.target()]).flatten();
        assert!(squares.all(|square| text.contains(&square.to_string())), "{turn:?} is stored for: {text}");
        checked.boards += 1;
    }
    assert!(checked.boards > checked.games, "{checked:?}");
    checked
}

/// Each game has exactly one board in its channel, and no turn pinged twice. Where people waited to
/// be shown their turns, each pinged exactly once.
pub async fn channels(discord: &Discord, database: &Database, tables: &[Table]) {
    for table in tables {
        let history = discord.history(table.place);
        let public = || history.iter().filter(|message| !message.is_private());
        for stored in database.games(table.place).await {
            let footer = format!("· game {}", stored.id);
            let boards: Vec<_> = public().filter(|it| !it.deleted && it.content.ends_with(&footer)).collect();
            let last = stored.game.outcome().is_none().then_some(stored.version);
            assert!(matches!(boards[..], [board] if position_on(board) == Some((stored.id, last))), "{boards:#?}");

            let is_owed_pings = table.is_patient() && table.players[Side::White].is_some();
            for version in (0..stored.version).map(Some).chain([last]) {
                // A board that was edited to follow the page pinged for the position that it showed at first.
                let pings = public().filter(|it| !it.pinged.is_empty() && it.edits == 0);
                let pings: Vec<_> = pings.filter(|it| position_on(it) == Some((stored.id, version))).collect();
                assert!(
                    pings.len() == 1 || (pings.is_empty() && !is_owed_pings),
                    "game {} in {:?}, at {version:?}, pinged by {pings:#?}",
                    stored.id,
                    table.place
                );
            }
        }
    }
}

/// The game and version that a board's buttons carry. A last board has no version.
pub fn position_on(message: &Message) -> Option<(i64, Option<usize>)> {
    message.controls().find_map(|control| position_in(control.custom_id.as_deref()?))
}

fn position_shown(message: &Value) -> Option<(i64, Option<usize>)> {
    message["components"].as_array()?.iter().find_map(|row| position_in(row["components"][0]["custom_id"].as_str()?))
}

fn position_in(custom_id: &str) -> Option<(i64, Option<usize>)> {
    let action: Value = serde_json::from_str(custom_id).ok()?;
    if let Some(game) = action["rematch"].as_i64() {
        return Some((game, None));
    }
    let (game, version) =
        serde_json::from_value(action.get("open-picker").unwrap_or(&action["tap"][0]).clone()).ok()?;
    Some((game, Some(version)))
}

/// Only the computer ever resigns here.
fn was_resigned(stored: &Stored) -> bool {
    let ending = stored.game.outcome().and_then(Outcome::termination);
    matches!(ending, Some(Termination::Resigned(_)))
}

fn turn_before(stored: &Stored, version: Option<usize>) -> Option<&[Ply]> {
    match version {
        Some(0) => Some(&[]),
        Some(version) => stored.game.turns().nth(version - 1),
        None if was_resigned(stored) => Some(&[]),
        None => stored.game.outcome().and(stored.game.turns().next_back()),
    }
}

/// A rating, its deviation and its volatility in millionths, and its number of games.
type Rating = ([i64; 3], i64);
/// By person and kind of game.
type Ratings = BTreeMap<(i64, String), Rating>;

/// Works every rating out afresh from the records, and returns the number of rated games.
pub async fn ratings(database: &Database) -> usize {
    let mut results = database
        .query(
            "SELECT record, b.kind, b.user_id AS black, b.rating_before AS black_before, b.rating_after AS black_after,
                w.user_id AS white, w.rating_before AS white_before, w.rating_after AS white_after
            FROM games g JOIN seats b ON b.game_id = g.id AND b.side = 'black'
            JOIN seats w ON w.game_id = g.id AND w.side = 'white'
            WHERE rated = 1 AND g.finished_at IS NOT NULL ORDER BY g.finished_at",
        )
        .await;
    let (rated, mut expected) = (results.len(), Ratings::new());
    assert!(rated > 0);
    // Games that end together may be rated in either order.
    while !results.is_empty() {
        let next = results.iter().enumerate().find_map(|(index, result)| Some((index, rate(result, &expected)?)));
        let (index, changed) = next.expect("a result that follows from the ratings so far");
        expected.extend(changed);
        results.remove(index);
    }
    let read = |row: &AnyRow| {
        let numbers = ["rating", "deviation", "volatility"].map(|column| row.get(column));
        ((row.get("user_id"), row.get("kind")), (numbers, row.get("games")))
    };
    assert_eq!(database.query("SELECT * FROM ratings").await.iter().map(read).collect::<Ratings>(), expected);
    rated
}

/// Both players' ratings after a game, if its stored changes are what it would do to `ratings`.
#[expect(clippy::cast_possible_truncation, clippy::cast_precision_loss, reason = "ratings are small")]
fn rate(result: &AnyRow, ratings: &Ratings) -> Option<Ratings> {
    let winner = result.get::<String, _>("record").parse::<Record>().unwrap().game().outcome().unwrap().winner;
    let key = |side: Side| (result.get(side.to_string().as_str()), result.get("kind"));
    let before = |side| ratings.get(&key(side)).copied().unwrap_or(([1_500_000_000, 350_000_000, 60_000], 0));
    let glicko = |side| {
        let [rating, deviation, volatility] = before(side).0.map(|millionths| millionths as f64 / 1e6);
        Glicko2Rating { rating, deviation, volatility }
    };
    let change = |side| {
        let outcome = winner.map_or(Outcomes::DRAW, |it| if it == side { Outcomes::WIN } else { Outcomes::LOSS });
        let (new, _) = glicko2(&glicko(side), &glicko(!side), &outcome, &Glicko2Config::new());
        let after = [new.rating, new.deviation, new.volatility].map(|value| (value * 1e6).round() as i64);
        let stored: [i64; 2] = ["before", "after"].map(|when| result.get(format!("{side}_{when}").as_str()));
        (stored == [before(side).0[0], after[0]]).then(|| (key(side), (after, before(side).1 + 1)))
    };
    Side::BOTH.into_iter().map(change).collect()
}

/// Every position that a page showed is one that is stored.
pub async fn pages(database: &Database, tables: &[Table]) {
    for table in tables {
        let games = database.games(table.place).await;
        for (id, shown) in &table.seen_on_pages {
            let (game, view) = (&games.iter().find(|stored| stored.id == *id).unwrap().game, &shown["view"]);
            let turns = usize::try_from(view["version"].as_u64().unwrap()).unwrap();
            let moves = game.turns().take(turns).map(<[_]>::len).sum();
            assert_eq!(view["position"]["board"], game.rewound(moves).board().to_string(), "game {id}, turn {turns}");
        }
    }
    assert!(tables.iter().any(|table| !table.seen_on_pages.is_empty()));
}
