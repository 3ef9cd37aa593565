//! Threads, direct messages, user installs, and places that go wrong.

use serde_json::json;

use crate::{
    club::{Club, QUICK_WIN, assert_private, assert_public},
    standin::{Discord, Holder, Place, eventually, permission, until},
};

#[tokio::test]
async fn a_game_gets_its_own_thread() {
    let mut club = Club::open().await;
    club.start("seega", json!({})).await;
    let pointer = club.start("seega3", json!({"thread": true})).await;
    let thread = club.discord.threads(Place::LOBBY)[0];
    assert_public(&pointer, &format!("<#{}>", thread.id));
    assert_eq!(until("the first board", || club.discord.board(thread)).await.pinged, [club.sam.id()]);

    club.go(thread);
    assert_public(&club.alternate(QUICK_WIN).await, "three in a row");
    assert_public(&club.start("seega3", json!({"thread": true})).await, "begins");
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_or_locked_goes_on_elsewhere() {
    for (is_told, is_deleted) in [(true, true), (true, false), (false, true), (false, false)] {
        let discord = Discord::start().await;
        let mut club = Club::on(if is_told { discord } else { discord.without_place_events() }).await;
        let thread = Place::LOBBY.thread(310);
        club.go(thread);
        club.start("seega", json!({})).await;
        club.alternate(&["a1 a2", "b1 b2"]).await;
        club.go(Place::LOBBY);
        assert!(club.kim.run("games").await.rows.is_empty());

        if is_deleted {
            club.discord.delete_channel(thread);
        } else {
            club.discord.lock(thread);
        }
        let (kims, sams) = (club.kim.run("games").await, club.sam.run("games").await);
        let board = club.kim.click(&kims, "Continue here").await;
        assert_eq!((board.place, &board.pinged[..]), (Place::LOBBY, &[club.sam.id()][..]));
        assert_private(&club.sam.click(&sams, "Continue here").await, "can be played where it is");
        assert_public(&club.sam.play("c1 c2").await, "Sam placed c1 and c2");
        club.until_said("**More** has").await;
        club.run_out_the_clocks().await;
        club.until_said("Kim ran out of time.**\nRatings").await;
    }
}

#[tokio::test]
async fn taking_a_game_where_the_opponent_cannot_see_it_wins_nothing() {
    let mut club = Club::open().await;
    let (thread, hidden) = (Place::LOBBY.thread(310), Place::channel(311));
    club.go(thread);
    club.start("seega", json!({})).await;
    club.alternate(&["a1 a2", "b1 b2"]).await;
    club.discord.delete_channel(thread);
    club.discord.overwrite_view(hidden, Holder::Member(club.sam.id()), false);
    club.go(hidden);
    club.kim.click(&club.kim.run("games").await, "Continue here").await;
    assert!(club.sam.at(Place::LOBBY).run("games").await.button("Continue here").is_some());
    club.run_out_the_clocks().await;
    club.until_paused().await;
    assert_eq!(club.stored_game().await.outcome(), None);
}

#[tokio::test]
async fn a_tapped_turn_and_the_coach_show_where_the_channel_takes_no_post() {
    let mut club = Club::on(Discord::start().await.with_user_installs()).await;
    let board = club.start("seega3", json!({})).await;
    club.discord.fail_next(1, "POST /channels", crate::standin::Failure::Status(403));
    assert_eq!(club.sam.click(&board, "b2").await.pinged, [club.kim.id()]);

    club.go(Place::group_dm(700));
    crate::computer::set_up_a_threat(&club).await;
    club.sam.play("e5-e4").await;
    club.until_said("Coach: e5–e4").await;
}

#[tokio::test]
async fn an_answer_that_discord_makes_private_is_not_the_board() {
    let club = Club::open().await;
    club.start("seega3", json!({})).await;
    assert_private(&club.sam.answered_privately().play("b2").await, "Sam placed b2");
    let public = until("a public board", || club.discord.newest(Place::LOBBY, |it| it.content.contains("placed b2")));
    assert_eq!(public.await.pinged, [club.kim.id()]);
    club.until_one_board().await;
}

#[tokio::test]
async fn where_every_answer_is_private_the_computer_replies_in_private() {
    let club = Club::on(Discord::start().await.with_user_installs()).await;
    let sam = club.sam.at(Place::user_install(800, 801)).answered_privately();
    let first = sam.slash("challenge seega3", json!({"level": 1, "side": "black"})).await;
    let second = sam.click(&first, "b2").await;
    until("the reply", || club.discord.message(&second).content.contains("(level 1) placed")).await;
    club.bot.setup.database().until_nothing_owed().await;
    assert!(club.discord.message(&first).deleted && club.discord.requests("POST /channels").is_empty());
}

#[tokio::test]
async fn without_a_thread_the_game_stays_in_the_channel() {
    let mut club = Club::open().await;
    club.discord.deny(Place::LOBBY, permission::CREATE_THREADS);
    assert_public(&club.start("seega3", json!({"thread": true})).await, "begins");

    club.go(Place::channel(301));
    club.discord.fail_next(1, "/threads", crate::standin::Failure::Status(400));
    assert_public(&club.start("seega3", json!({"thread": true})).await, "begins");
}

#[tokio::test]
async fn group_messages_and_user_installs_keep_one_board() {
    let mut club = Club::on(Discord::start().await.with_user_installs()).await;
    assert_eq!(club.discord.commands(None)[0]["contexts"], json!([0, 1, 2]));
    for (place, rated) in [(Place::group_dm(700), false), (Place::user_install(800, 801), true)] {
        club.go(place);
        assert_eq!(club.quick_seega(json!({})).await.content.contains("Ratings"), rated);
        club.until_one_board().await;
    }
}

#[tokio::test]
async fn games_are_listed_only_to_their_players_own_turns_first() {
    let club = Club::open().await;
    club.start("seega3", json!({})).await;
    club.sam.play("b2").await;
    let home = club.sam.at(Place::bot_dm(club.sam.id()));
    assert_public(&home.slash("challenge seega", json!({"side": "black"})).await, "Computer (level 3)");

    let list = home.run("games").await;
    let lines: Vec<_> = list.content.lines().collect();
    assert!(
        list.is_private() && lines[1].contains("Your turn") && lines[1].ends_with("/channels/@me/9000000401>"),
        "{list}"
    );
    assert!(lines[2].contains("Their turn") && lines[2].ends_with("<#300>"), "{list}");
    assert_private(&club.bystander.run("games").await, "no games in progress");
    let elsewhere = club.bystander.at(Place::channel(301));
    assert_private(&elsewhere.slash("board", json!({"player": club.sam.id()})).await, "no game in this channel");
    assert_private(&home.run("leaderboard").await, "only works in a server");
}

#[tokio::test]
async fn without_attach_files_the_board_is_text_and_says_why_once() {
    let club = Club::open().await;
    club.discord.deny(Place::LOBBY, permission::ATTACH_FILES);
    let first = club.start("mingmang", json!({"size": 25})).await;
    assert_public(&first, "**Attach Files**");
    let next = club.alternate(&["b25-b2", "c1-c2"]).await;
    assert!(next.files.is_empty() && next.content.contains("```") && !next.content.contains("Attach Files"), "{next}");
    assert_private(&club.sam.click(&next, "Move").await, "```");

    club.sam.click(&club.sam.run("resign").await, "Resign").await;
    assert_private(&club.sam.run("replay").await, "**Attach Files**");
    assert_private(&club.sam.run("export").await, "b25-b2 c1-c2");
}

#[tokio::test]
async fn a_board_that_is_gone_or_cannot_be_removed_harms_nothing() {
    let club = Club::open().await;
    club.discord.delete_message(&club.start("seega3", json!({})).await);
    club.discord.fail_next(10, "DELETE", crate::standin::Failure::Status(403));
    assert_public(&club.alternate(QUICK_WIN).await, "three in a row");
}

#[tokio::test]
async fn a_clock_stops_in_a_closed_channel_and_a_result_that_cannot_be_posted_shows_at_the_next_command() {
    let club = Club::open().await;
    let (deleted, muted, locked) = (Place::channel(301), Place::channel(302), Place::LOBBY.thread(303));
    let (archived, closed) = (Place::LOBBY.thread(304), Place::bot_dm(club.sam.id()));
    for place in [deleted, muted, locked, archived, closed] {
        club.sam.at(place).slash("challenge seega3", json!({"level": 1, "side": "black"})).await;
    }
    club.discord.delete_channel(deleted);
    club.discord.deny(muted, permission::SEND_MESSAGES);
    club.discord.lock(locked);
    club.discord.archive(archived);
    club.discord.close_dms(&club.sam);
    club.run_out_the_clocks().await;
    let count = async |sql| club.bot.setup.database().number(sql).await;
    eventually("a try at posting", async || count("SELECT COUNT(*) FROM seats WHERE untold = 1").await == 1).await;
    eventually("three pauses", async || count("SELECT COUNT(DISTINCT game_id) FROM pauses").await == 3).await;
    until("the thread to wake", || club.discord.newest(archived, |message| message.content.contains("ran out"))).await;

    assert_eq!(club.sam.run("games").await.controls().count(), 3, "each can be continued here");
    club.until_said("ran out").await;
}
