//! Whole games by slash command.

use custodian_rules::{Game, Reason};
use serde_json::{Value, json};

use crate::{
    club::{Club, assert_private, assert_public, assert_shows, random_game},
    standin::{Place, until},
};

/// Types every turn, checks each picture and ping, and kills the bot halfway.
async fn play_through(name: &str, options: Value, script: Game) {
    let mut club = Club::open().await;
    let first = club.start(name, options).await;
    let mut game = script.rewound(0);
    assert_shows(&first, &game);
    assert_eq!(first.pinged, [club.sam.id()]);
    let halfway = script.turns().count() / 2;
    for (number, turn) in script.turns().enumerate() {
        if number == halfway {
            club.until_one_board().await;
            club.bot.restart().await;
        }
        let text = turn.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ");
        let board = club.player(turn[0].side).play(&text).await;
        game.play_turn(&text).unwrap();
        assert_shows(&board, &game);
        assert_eq!(board.pinged, [club.player(game.turn().unwrap_or(!turn[0].side)).id()], "{board}");
        assert_eq!(board.button("Rematch").is_some(), game.outcome().is_some());
    }
    assert_eq!(club.stored_game().await, script);
    club.until_one_board().await;
}

fn ends_by(reason: Reason) -> impl Fn(&Game) -> bool {
    move |game| game.outcome().unwrap().reason == reason && game.plies().len() < 120
}

#[tokio::test]
async fn seega_to_a_barrier() {
    play_through("seega", json!({}), random_game(r#"[Game "seega"]"#, ends_by(Reason::Barrier))).await;
}

#[tokio::test]
async fn traditional_seega_to_four_pieces() {
    let script = random_game(r#"[Game "seega"] [Rules "traditional"] [Goal "row"]"#, ends_by(Reason::FourLeft));
    play_through("seega", json!({"rules": "traditional", "goal": "row"}), script).await;
}

#[tokio::test]
async fn three_by_three_to_a_row() {
    let stepped_to_a_row = |game: &Game| ends_by(Reason::Row)(game) && game.plies().len() > 10;
    play_through("seega3", json!({"pieces": 4}), random_game(r#"[Game "seega3"] [Pieces "4"]"#, stepped_to_a_row))
        .await;
}

#[tokio::test]
async fn ming_mang_until_one_side_is_blocked() {
    let script = random_game(r#"[Game "mingmang"] [Size "4"] [Limit "0"]"#, ends_by(Reason::Blocked));
    play_through("mingmang", json!({"size": 4, "limit": 0}), script).await;
}

#[tokio::test]
async fn a_channel_holds_several_games() {
    let club = Club::open().await;
    club.start("seega3", json!({})).await;
    let ana = club.discord.player(404, "Ana");
    let card = ana.slash("challenge mingmang", json!({"side": "black"})).await;
    club.bystander.click(&card, "Accept").await;

    assert_public(&ana.play("Q3 to B3").await, "Ana slid q3–b3.");
    assert_public(&club.sam.play("b2").await, "Sam placed b2.");
    assert_private(&club.sam.slash("board", json!({"player": ana.id()})).await, "Lee is to move");
    let again = club.kim.run("board").await;
    assert_public(&again, "Sam placed b2.");
    assert!(again.pinged.is_empty());
    let boards = || club.discord.visible(Place::LOBBY).iter().filter(|message| !message.files.is_empty()).count();
    until("one board for each game", || boards() == 2).await;
}

#[tokio::test]
async fn suggestions_lead_to_a_move() {
    let club = Club::open().await;
    club.start("mingmang", json!({"size": 5, "rated": false})).await;
    club.alternate(&["b5-b4", "a2-d2", "e3-c3", "a3-b3"]).await;
    assert!(club.kim.complete("move", "move", "").await.is_empty());

    let piece = club.sam.complete("move", "move", "").await.remove(0);
    assert_eq!(piece.label, "c3 (flips 1)");
    assert_private(&club.sam.play(&piece.value).await, "Where does c3 slide to?");
    let slide = club.sam.complete("move", "move", &piece.value).await.remove(0);
    assert_eq!((slide.label.as_str(), slide.value.as_str()), ("c3–c2 (flips 1)", "c3-c2"));
    assert_public(&club.sam.play(&slide.label).await, "Sam slid c3–c2 and flipped 1.");
}

#[tokio::test]
async fn only_an_unrated_game_suggests_and_offers_its_captures_as_such() {
    for rated in [true, false] {
        let club = Club::open().await;
        club.start("mingmang", json!({"size": 8, "rated": rated})).await;
        let board = club.alternate(&["c8-c7", "d1-d7"]).await;
        let suggested = club.sam.complete("move", "move", "e8").await;
        assert_eq!(suggested[0].label.contains("flips"), !rated);
        for shown in [club.sam.touch(&board, "e8").await, club.sam.play("e8").await, board] {
            assert_eq!(format!("{:?}", shown.rows).contains('💥'), !rated, "{shown}");
        }
    }
}
