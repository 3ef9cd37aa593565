//! Games with no typing.

use custodian_rules::{Game, Move, Phase};
use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public, assert_shows, game, random_game, timeless},
    standin::{Message, Place, Player, until},
};

fn is_eventful(game: &Game) -> bool {
    let plies = game.plies();
    let steps = || plies[24..].windows(2);
    plies.len() < 90
        && plies.iter().any(|ply| ply.mv == Move::Stop)
        && steps().any(|pair| !pair[0].ends_turn && pair[1].captures > 0)
        && steps().any(|pair| pair[0].ends_turn && pair[0].side == pair[1].side)
}

#[tokio::test]
async fn seega_by_buttons_alone_with_a_chain_a_stop_and_a_skip() {
    let script = random_game(r#"[Game "seega"] [Rules "traditional"]"#, is_eventful);
    let mut club = Club::open().await;
    let mut board = club.start("seega", json!({"rules": "traditional"})).await;
    let mut skips = 0;
    for (number, ply) in script.plies().iter().enumerate() {
        if number == 13 {
            club.bot.restart().await;
        }
        let taps = match script.rewound(number).phase() {
            Some(Phase::Chain(piece)) => vec![ply.mv.target().unwrap_or(piece)],
            _ => ply.mv.origin().into_iter().chain(ply.mv.target()).collect(),
        };
        let before = board.id;
        for square in taps {
            board = club.player(ply.side).click(&board, &square.to_string()).await;
            if board.content.contains("This loses the game at once") {
                board = club.player(ply.side).click(&board, "Confirm").await;
            }
            assert!(!board.is_private(), "{board}");
        }
        assert_eq!(board.id != before, ply.ends_turn, "only a finished turn is a new message");
        if ply.ends_turn {
            assert_eq!(board.reply_to, None, "it would stand under a deleted message");
            assert_shows(&board, &script.rewound(number + 1));
            skips += usize::from(board.content.contains("is skipped"));
        }
    }
    assert!(skips > 0);
    assert_eq!(club.stored_game().await, script);
    club.until_one_board().await;
}

async fn pick(player: &Player, board: &Message, squares: impl IntoIterator<Item = impl ToString>) -> Message {
    let mut picker = player.click(board, "Move").await;
    for square in squares {
        // A piece with one destination goes straight to its preview.
        if picker.button("Confirm").is_none() {
            picker = player.touch(&picker, &square.to_string()).await;
        }
    }
    picker
}

#[tokio::test]
async fn ming_mang_by_picker_alone() {
    let short = |game: &Game| game.plies().len() < 40 && game.outcome().unwrap().winner.is_some();
    let script = random_game(r#"[Game "mingmang"] [Size "4"]"#, short);
    let club = Club::open().await;
    let mut board = club.start("mingmang", json!({"size": 4})).await;
    for (number, ply) in script.plies().iter().enumerate() {
        let player = club.player(ply.side);
        let preview = pick(player, &board, ply.mv.origin().into_iter().chain(ply.mv.target())).await;
        assert_private(&preview, "Preview");
        assert_shows(&preview, &script.rewound(number + 1));
        board = player.click(&preview, "Confirm").await;
        assert_public(&board, "slid");
        until("the picker to go", || club.discord.message(&preview).deleted).await;
    }
    assert_eq!(club.stored_game().await, script);
}

#[tokio::test]
async fn the_picker_places_goes_back_and_outlives_a_restart() {
    let mut club = Club::open().await;
    let board = club.start("seega", json!({"size": 9})).await;
    let preview = pick(&club.sam, &board, ["i9", "a1"]).await;
    club.bot.restart().await;
    assert!(club.stored_game().await.plies().is_empty());

    let second = club.sam.click(&preview, "Back").await;
    let preview = club.sam.touch(&second, "e5").await;
    assert_shows(&club.sam.click(&preview, "Confirm").await, &game(r#"[Game "seega"] [Size "9"] i9 e5"#));
    assert_private(&club.sam.click(&preview, "Confirm").await, "earlier position");
    assert_private(&club.bystander.click(&board, "Move").await, "between Sam and Kim");
}

#[tokio::test]
async fn wrong_taps_are_answered_privately() {
    let club = Club::open().await;
    let Club { sam, kim, bystander, .. } = &club;
    let board = club.start("seega", json!({})).await;
    assert_private(&bystander.click(&board, "a1").await, "between Sam and Kim");
    assert_private(&kim.click(&board, "a1").await, "not your turn");

    let selected = sam.click(&board, "a1").await;
    assert_eq!(sam.click(&selected, "a1").await.rows, board.rows, "a second tap clears the selection");
    let selected = sam.click(&board, "a1").await;
    let double: [_; 2] = tokio::join!(sam.click(&selected, "b1"), sam.click(&selected, "b1")).into();
    assert_eq!(double.iter().filter(|answer| answer.is_private()).count(), 1);

    let next = double.iter().find(|answer| !answer.is_private()).unwrap();
    assert_private(&kim.click(next, "b1").await, "b1 is taken");
    assert_private(&kim.click(&board, "c3").await, "earlier position");
    assert_eq!(club.stored_game().await.plies().len(), 2);
}

#[tokio::test]
async fn confirm_adds_or_removes_the_preview_but_a_losing_tap_always_asks() {
    let mut club = Club::open().await;
    club.sam.slash("settings me", json!({"confirm": false})).await;
    club.kim.slash("settings me", json!({"confirm": true})).await;
    let board = club.start("mingmang", json!({"size": 8})).await;
    assert_public(&club.sam.click(&club.sam.click(&board, "b8").await, "b4").await, "Sam slid b8–b4");

    club.go(Place::channel(301));
    club.start("seega", json!({"goal": "no-row"})).await;
    let board = club.alternate(&["a1 b2"]).await;
    let preview = club.kim.click(&club.kim.click(&board, "a5").await, "b5").await;
    assert_private(&preview, "you place pieces on a5 and b5");
    club.kim.click(&preview, "Confirm").await;
    let board = club.alternate(&["c3 d4", "c5 d5"]).await;
    assert_private(&club.sam.click(&board, "e5").await, "This loses the game at once");
    assert_eq!(club.stored_game().await.outcome(), None);
}

#[tokio::test]
async fn more_reaches_everything_that_can_be_typed_in_a_game() {
    let club = Club::open().await;
    let Club { sam, kim, bystander, .. } = &club;
    club.start("seega", json!({})).await;
    let opening = club.until_said("**More** has").await;
    assert_public(&opening, "build a barrier, to win");
    assert_private(&bystander.click(&opening, "More").await, "between Sam and Kim");
    club.alternate(&["a1 a2", "b1 b2"]).await;

    let more = async || sam.click(&opening, "More").await;
    let labels: Vec<_> = more().await.controls().map(|control| control.caption().to_owned()).collect();
    assert_eq!(labels, ["Undo", "Rules", "Draw", "Count", "Resign"]);
    assert_private(&sam.click(&more().await, "Rules").await, "Place, then step");
    for (label, words) in [("Draw", "offers a draw"), ("Count", "stop and count"), ("Undo", "take back")] {
        let offer = sam.click(&more().await, label).await;
        assert_public(&offer, words);
        assert_eq!(offer.pinged, [kim.id()]);
    }
    let question = sam.click(&more().await, "Resign").await;
    assert_public(&sam.click(&question, "Resign").await, "Sam resigned");
}

#[tokio::test]
async fn white_may_swap_once_and_the_record_is_an_ordinary_one() {
    let mut club = Club::open().await;
    for (channel, size) in [(301, 5), (302, 7)] {
        club.go(Place::channel(channel));
        let Club { sam, kim, .. } = &club;
        assert!(club.start("seega", json!({"swap": true, "size": size})).await.button("Swap").is_none());
        let board = sam.play("c3 a1").await;
        assert_private(&sam.click(&board, "Swap").await, "not your turn");
        let swapped = kim.click(&board, "Swap").await;
        assert_public(&swapped, "Kim now has Black");
        assert_eq!((&swapped.pinged[..], swapped.button("Swap")), (&[sam.id()][..], None));
        assert_private(&kim.run("undo").await, "nothing to take back");
        assert_private(&sam.run("abort").await, "too late to abort");
        assert_public(&sam.play("b1 b2").await, "⚪ Sam placed");
        kim.click(&kim.run("resign").await, "Resign").await;
        let export = sam.run("export").await;
        let record = String::from_utf8_lossy(&export.file(".txt").unwrap().bytes).into_owned();
        assert!(
            ["[Black \"Kim\"]", "[Result \"0-1\"]", "c3 a1 b1 b2"].iter().all(|it| record.contains(it)),
            "{record}"
        );
    }
}

#[tokio::test]
async fn play_sets_up_a_challenge_and_a_computer_game_by_tapping() {
    let club = Club::open().await;
    let Club { sam, kim, .. } = &club;
    let mut panel = sam.click(&sam.click(&sam.run("help").await, "Play").await, "Challenge someone").await;
    assert_private(&sam.pick_person(&panel, sam.id()).await, "can't challenge yourself");
    panel = sam.pick_person(&panel, kim.id()).await;
    panel = sam.choose(&panel, "1 hour").await;
    panel = sam.click(&sam.click(&panel, "Swap: on").await, "Swap: off").await;
    let card = sam.click(&panel, "Start").await;
    assert_public(&card, "White may swap · 1 hour a turn · rated");
    assert_eq!(card.pinged, [kim.id()]);
    assert_private(&kim.click(&kim.run("play").await, "My games").await, "Sam challenges you");

    let panel = kim.click(&kim.run("play").await, "Play the computer").await;
    assert!(panel.button("Coach: on").is_some(), "{panel}");
    let board = kim.click(&panel, "Start").await;
    assert_public(&board, "Computer (level 1): 14 · Ming Mang 8×8");
    let more = kim.click(&board, "More").await;
    assert!(more.button("Hint").is_some());
    assert_public(&kim.click(&more, "Abort").await, "aborted the game");
}

#[tokio::test]
async fn a_newcomers_first_minutes() {
    let club = Club::open().await;
    let Club { sam, kim, .. } = &club;
    let mut seen = vec![sam.run("help").await];
    seen.push(sam.click(&seen[0], "Ming Mang").await);
    seen.push(sam.click(&seen[1], "Next").await);
    seen.push(club.challenge("mingmang", json!({})).await);
    seen.push(kim.click(&seen[3], "Accept").await);
    seen.push(sam.click(&seen[4], "More").await);
    seen.push(sam.choose(&seen[4], "q3").await);
    seen.push(sam.click(&seen[6], "b3").await);
    seen.push(sam.click(&seen[7], "Confirm").await);
    seen.push(kim.run("games").await);
    seen.push(kim.play("c1-c9").await);
    seen.push(kim.run("count").await);
    seen.push(kim.run("resign").await);
    seen.push(kim.click(&seen[12], "Resign").await);
    for command in ["history", "export", "settings me", "forget-me", "play"] {
        seen.push(sam.run(command).await);
    }
    seen.push(sam.click(seen.last().unwrap(), "Play the computer").await);
    insta::assert_snapshot!(seen.iter().map(timeless).collect::<Vec<_>>().join("\n"));
}
