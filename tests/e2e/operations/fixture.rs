//! `tests/fixtures/v1.db` was made by version 0.1.0. Every later version must open it whole.
//!
//! Sam (401) plays Black in each game. Time given back keeps the live ones alive at any date, and
//! the challenge expires in the year 9000.
//!
//! | Game | Channel | What | White | State |
//! |---|---|---|---|---|
//! | 1–3 | 301–303 | Seega, Seega 3×3, Ming Mang | Kim (402) | finished and rated |
//! | 4–6 | 301–303 | the same | Kim | live; in game 6 Sam offers a draw |
//! | 7 | 304 | Ming Mang | the computer | live |
//! | 8 | 305 | Seega 3×3 | someone forgotten | resigned |
//! | 9 | 306 | Seega | Kim | aborted |
//! | | 307 | Ming Mang | Kim | challenged |

mod first_buttons;
mod making;
mod notes;
mod restoring;
mod upgrading;

use serde_json::json;

use self::notes::{bearer, button};
pub use self::restoring::now;
use crate::standin::{Discord, Message, Place, Player, Setup, permission, play_random_turn, typed, until};

const DATABASE: &[u8] = include_bytes!("../../fixtures/v1.db");

/// Buttons that version 0.1.0 posted.
const ACCEPT_DRAW: &str = r#"{"grant":[[6,4],{"by":"black","kind":"draw"}]}"#;
const ACCEPT_CHALLENGE: &str = r#"{"accept":1585894676244725762}"#;

pub fn copy(discord: &Discord) -> Setup {
    restoring::sqlite(discord, DATABASE)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_versions_database_opens_whole() {
    let discord = Discord::start().await;
    assert_whole(&discord, copy(&discord)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn and_does_so_ten_years_later() {
    let discord = Discord::start().await;
    let setup = copy(&discord);
    let decade = 10 * 365 * 24 * 3600 * 1000_i64;
    let age = format!(
        "UPDATE games SET deadline = deadline - {decade}, wake_at = wake_at - {decade};
        UPDATE shards SET heard_at = heard_at - {decade}"
    );
    setup.database().query(&age).await;
    assert_whole(&discord, setup).await;
}

pub async fn assert_whole(discord: &Discord, setup: Setup) {
    // A channel exists for the stand-in once it has been looked at.
    assert!((301..=307).all(|id| discord.history(Place::channel(id)).is_empty()));
    let bot = setup.start().await;
    let (sam, kim) = (discord.player(401, "Sam"), discord.player(402, "Kim"));
    let ask = async |command| sam.with(permission::MANAGE_SERVER).slash(command, json!({})).await;

    assert_says(&ask("games").await, &["<#301>", "<#302>", "<#303>", "<#304>", "Computer (level 1)"]);
    assert_says(&ask("history").await, &["`1`", "`2`", "`3`", "Deleted player", "Aborted"]);
    assert_says(&ask("leaderboard").await, &["Sam", "Kim", "1662", "1338"]);
    assert_says(&ask("settings me").await, &["dark"]);
    assert_says(&ask("settings server").await, &["<#301>", "<#307>"]);
    for game in ["1", "2", "3", "8", "9"] {
        let export = sam.slash("export", json!({"game": game})).await;
        assert!(String::from_utf8_lossy(&export.file(".txt").unwrap().bytes).contains("[Result"), "{game}");
    }

    assert_says(&press_old(&kim.at(Place::channel(303)), ACCEPT_DRAW).await, &["Draw by agreement", "Ratings"]);
    assert_says(&press_old(&kim.at(Place::channel(307)), ACCEPT_CHALLENGE).await, &["game 10"]);
    for (place, moves) in [(301, 8), (302, 4), (304, 2)].map(|(id, moves)| (Place::channel(id), moves)) {
        let mut game = bot.setup.database().games(place).await.pop().unwrap().game;
        assert_eq!(game.plies().len(), moves);
        let turn = play_random_turn(&mut game, &mut fastrand::Rng::with_seed(1));
        let board = sam.at(place).slash("move", typed(&turn)).await;
        assert!(!board.is_private(), "{board}");
    }
    until("the computer's reply", || discord.newest(Place::channel(304), |board| board.edits > 0)).await;
    discord.assert_no_faults();
}

async fn press_old(player: &Player, custom_id: &str) -> Message {
    player.press(&bearer(player, false).await, &button(custom_id)).await
}

#[track_caller]
fn assert_says(message: &Message, words: &[&str]) {
    assert!(words.iter().all(|word| message.text().contains(word)), "{words:?} are not all in {message}");
}
