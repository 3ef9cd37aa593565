//! Bad input gets a private answer that names the cause, and changes nothing.

use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public},
    standin::Place,
};

#[tokio::test]
async fn bad_challenges() {
    let club = Club::open().await;
    let Club { sam, kim, bystander, discord, .. } = &club;
    for (options, cause) in [
        (json!({"opponent": sam.id()}), "can't challenge yourself"),
        (json!({"opponent": discord.other_bot(500)}), "is a bot"),
        (json!({"opponent": kim.id(), "level": 2}), "`level` is for games against the computer"),
    ] {
        assert_private(&sam.slash("challenge seega", options).await, cause);
    }

    let card = club.challenge("seega", json!({})).await;
    assert_eq!(card.pinged, [kim.id()]);
    assert_private(&bystander.click(&card, "Accept").await, "for someone else");
    assert_private(&bystander.click(&card, "Decline").await, "for someone else");
    assert_private(&sam.click(&card, "Accept").await, "your own challenge");
    assert_private(&kim.click(&card, "Cancel").await, "Only Sam can cancel");
    assert_public(&kim.click(&card, "Decline").await, "Kim declined Sam's");
    assert_private(&kim.click(&card, "Accept").await, "no longer open");

    let open = sam.run("challenge seega").await;
    assert!(open.button("Decline").is_none());
    let decline = open.button("Accept").unwrap().custom_id.as_ref().map(|id| id.replace("accept", "decline"));
    let released = crate::standin::Control { custom_id: decline, ..open.button("Accept").unwrap().clone() };
    assert_private(&kim.press(&open, &released).await, "open to anyone");
    assert!(sam.click(&open, "Cancel").await.rows.is_empty());
    assert!(club.select("SELECT record FROM games UNION SELECT record FROM challenges").await.is_empty());
}

#[tokio::test]
async fn a_person_has_one_game_in_a_channel_where_no_thread_can_be_opened() {
    let club = Club::open().await;
    club.discord.deny(Place::LOBBY, crate::standin::permission::CREATE_THREADS);
    let waiting = club.bystander.slash("challenge seega", json!({"opponent": club.kim.id()})).await;
    club.start("seega3", json!({})).await;
    assert_private(&club.sam.run("challenge seega").await, "You already have a game in this channel");
    assert_private(&club.kim.click(&waiting, "Accept").await, "You already have a game in this channel");
    assert_public(&club.sam.at(Place::channel(301)).run("challenge seega").await, "Anyone may accept");
}

#[tokio::test]
async fn of_two_people_accepting_at_once_one_plays() {
    let club = Club::open().await;
    let card = club.sam.run("challenge mingmang").await;
    let mut answers: [_; 2] =
        tokio::join!(club.kim.click(&card, "Accept"), club.bystander.click(&card, "Accept")).into();
    answers.sort_by_key(crate::standin::Message::is_private);
    assert_public(&answers[0], "begins");
    assert_private(&answers[1], "no longer open");
    assert_eq!(club.select("SELECT record FROM games").await.len(), 1);
}

#[tokio::test]
async fn bad_moves() {
    let club = Club::open().await;
    let Club { sam, kim, .. } = &club;
    for command in ["board", "resign", "draw", "count", "undo", "abort", "hint"] {
        assert_private(&sam.run(command).await, "You have no game in this channel");
    }
    club.start("mingmang", json!({"size": 9})).await;
    assert_private(&sam.at(Place::channel(301)).play("b9-b5").await, "You have no game in this channel");
    assert_private(&kim.play("b1-b5").await, "Sam is to move");
    assert_private(&sam.play("b9-b1").await, "blocked by your opponent's piece on b1. b9 can slide as far as b2.");
    assert_private(&sam.play("@everyone").await, "I can't read “@\u{200b}everyone”");
    assert_private(&sam.play("b9-b5 c1-c2").await, "nothing was played");
    assert!(club.stored_game().await.plies().is_empty());

    let twice: [_; 2] = tokio::join!(sam.play("b9-b5"), sam.play("b9-b5")).into();
    assert_eq!(twice.iter().filter(|answer| answer.is_private()).count(), 1);
    assert_eq!(club.stored_game().await.plies().len(), 1);
}

#[tokio::test]
async fn a_control_from_another_version_is_answered() {
    let club = Club::open().await;
    let board = club.start("mingmang", json!({})).await;
    for id in ["", "move:1", r#"{"open-picker":[99,0]}"#, r#"{"lesson":["seega",99]}"#, r#"{"history":65535}"#] {
        let mut button = board.button("Move").unwrap().clone();
        button.custom_id = Some(id.into());
        assert_private(&club.sam.press(&board, &button).await, "`/");
    }
}

#[tokio::test]
async fn a_nickname_pings_nobody_and_formats_nothing() {
    let club = Club::open().await;
    club.discord.player(club.sam.id(), "@everyone **x** <@403>");
    club.start("seega", json!({})).await;
    club.alternate(&["a1 a2", "b1 b2"]).await;
    club.kim.click(&club.kim.run("resign").await, "Resign").await;
    club.sam.run("leaderboard").await;
    let messages = club.discord.history(Place::LOBBY);
    assert!(messages.last().unwrap().content.contains("@\u{200b}everyone \\*\\*x\\*\\* \\<@\u{200b}403\\>"));
    for message in messages {
        assert!(["@everyone", "**x", "<@403>"].iter().all(|live| !message.content.contains(live)), "{message}");
    }
}
