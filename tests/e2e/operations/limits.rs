//! Staying within Discord's limits, and clear of its ban.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    club::{Club, assert_private},
    standin::{Failure, Place, Player, permission, until},
};

async fn start_game(player: &Player, place: Place) {
    player.at(place).slash("challenge seega3", json!({"level": 1, "side": "black"})).await;
}

fn refusals(club: &Club) -> usize {
    club.discord.requests("").iter().filter(|request| matches!(request.status, Some(401 | 403 | 429))).count()
}

#[tokio::test]
async fn watch_never_asks_about_a_hidden_channel_and_games_once_at_most() {
    let club = Club::open().await;
    let [hidden_before, hidden_after] = [310, 311].map(Place::channel);
    club.discord.deny(hidden_before, permission::VIEW_CHANNEL);
    for place in [hidden_before, hidden_after] {
        start_game(&club.sam, place).await;
    }
    club.discord.deny(hidden_after, permission::VIEW_CHANNEL);
    for _ in 0..3 {
        assert_private(&club.kim.run("watch").await, "no game in progress");
    }
    assert_eq!(refusals(&club), 0);
    for _ in 0..3 {
        club.sam.run("games").await;
    }
    assert_eq!(refusals(&club), 1);
}

#[tokio::test]
async fn a_limit_on_one_server_does_not_blind_watch_in_another() {
    let club = Club::open().await;
    let (limited, other) = (Place::in_guild(900, 901), Place::channel(310));
    for place in [limited, other] {
        start_game(&club.sam, place).await;
    }
    club.discord.fail_next(1, "GET /guilds/900", Failure::RateLimit(Duration::from_mins(1)));
    assert_private(&club.kim.at(Place::in_guild(900, 902)).run("watch").await, "only check this channel");
    assert_private(&club.kim.run("watch").await, "<#310>");
}

#[tokio::test]
async fn a_puzzle_channel_must_take_the_bots_posts() {
    let club = Club::open().await;
    let manager = club.sam.with(permission::MANAGE_SERVER);
    let choose = async |place: Place| manager.slash("settings server", json!({"puzzle-channel": place.id})).await;
    let [muted, hidden] = [310, 311].map(Place::channel);
    for (place, denied) in [
        (muted, permission::SEND_MESSAGES),
        (hidden, permission::VIEW_CHANNEL),
        (Place::LOBBY, permission::SEND_MESSAGES),
    ] {
        club.discord.deny(place, denied);
        assert_private(&choose(place).await, "**Send Messages**");
    }
    assert_private(&manager.run("settings server").await, "`puzzle-channel`: **off**");
    club.discord.allow(hidden, permission::VIEW_CHANNEL);
    assert_private(&choose(hidden).await, "goes to <#311>");
    until("today's puzzle", || club.discord.board(hidden)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn behind_a_queue_tapped_boards_become_answers() {
    let club = Club::open().await;
    let tables = (0..24).map(async |table| {
        let place = Place::channel(400 + table);
        let [black, white] = [500, 600].map(|id| club.discord.player(id + table, "Someone").at(place));
        let card = black.slash("challenge seega3", json!({"opponent": white.id(), "side": "black"})).await;
        (black, white.click(&card, "Accept").await)
    });
    let mut games = Vec::new();
    for table in tables {
        games.push(table.await);
    }
    club.discord.fail_next(usize::MAX, "POST /channels", Failure::LateAck(Duration::from_mins(1)));
    let boards = join_all(games.iter().map(|(black, board)| black.click(board, "b2"))).await;
    let answers = boards.iter().filter(|board| board.reply_to.is_some()).count();
    assert!((8..24).contains(&answers), "{answers}");
}
