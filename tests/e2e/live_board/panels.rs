//! Lessons, puzzles, the coach and analysis on the page, beside chat.

use custodian_rules::{Record, puzzle};
use serde_json::{Value, json};

use super::{Match, assert_reads, assert_says};
use crate::{club::assert_private, standin::Visitor};

const RECORD: &str = r#"[Game "mingmang"] [Size "8"] b8-b5 a7-c7 c8-d8"#;

#[tokio::test]
async fn a_lesson_done_on_the_page_is_done_in_chat_and_a_wrong_try_is_played_out() {
    let game = Match::start("3d").await;
    let sam = game.sam.visit().await;
    let slide = sam.press(&sam.open_panel("/learn").await, "Ming Mang").await;
    assert_eq!(slide["positions"][0]["marks"]["wanted"], json!(["d3"]));
    assert_reads(&sam.play(&slide, "a1-a6").await, "opponent's");
    assert_reads(&sam.play(&slide, "d6-d3").await, "✅");
    assert_private(&game.sam.run("learn").await, "Done: 1 of 10");

    let greed = sam.control(&json!(r#"lesson:"choose""#), Some("greed")).await;
    let wrong = sam.play(&greed, "e1-e4").await;
    assert_reads(&wrong, "Your opponent answers");
    let paths: Vec<_> = wrong["positions"].as_array().unwrap().iter().map(|position| &position["path"]).collect();
    assert_eq!(paths, [&json!(["e1", "e4"]), &json!(["f6", "f4"])]);
}

#[tokio::test]
async fn a_puzzle_is_rated_once_wherever_it_is_met_and_can_then_be_analysed() {
    let game = Match::start("3d").await;
    let sam = game.sam.visit().await;
    let asked = game.sam.slash("puzzle", json!({"game": "mingmang"})).await;
    let hint = asked.button("Hint").unwrap().custom_id.as_ref().unwrap();
    let puzzle = puzzle::find(hint.split('"').nth(1).unwrap()).unwrap();
    let on_page = sam.control(&json!(hint.replace("hint", "open")), None).await;
    let solved = sam.play(&on_page, &puzzle.solution()[0].to_string()).await;
    assert_reads(&solved, "Solved!");
    assert_private(&game.sam.click(&asked, "Hint").await, "not rated again");
    assert_eq!(game.bot.setup.database().number("SELECT games FROM puzzle_ratings").await, 1);

    let analysis = sam.press(&solved, "Analyse").await;
    assert_eq!(analysis["positions"][0]["board"], puzzle.game().board().to_string());
    let in_chat = game.sam.click(&game.sam.click(&asked, "Solution").await, "Analyse").await;
    assert_private(&in_chat, &format!("The game went on with {}", puzzle.solution()[0]).replace('-', "–"));
}

#[tokio::test]
async fn a_session_reaches_no_control_of_chat_and_no_strangers_game() {
    let game = Match::start("3d").await;
    let (sam, eve) = (game.sam.visit().await, game.discord.player(403, "Eve").visit().await);
    let challenge = r#"setup:{"start":{"a":{"p":"3d","r":true,"w":null},"g":"ming8","s":false}}"#;
    for control in [r#"{"resign":1}"#, r#""forget-me""#, r#"moderate:[{"void":1},9]"#, challenge, "", "\0"] {
        assert_eq!(sam.control(&json!(control), None).await["type"], "refused", "{control}");
    }
    assert_eq!(sam.open_panel("/analyse/1").await["type"], "refused");
    sam.open().await.act(json!("resign")).await;
    assert_reads(&sam.open_panel("/analyse/1").await, "Sam resigned");
    assert_eq!(eve.open_panel("/review/1").await["type"], "refused");
    assert_reads(&Visitor::at(game.bot.setup.site()).open_panel("/learn").await, "not signed in");
}

#[tokio::test]
async fn a_record_is_opened_and_saved_with_the_refusals_of_chat_and_gives_no_advice_on_a_live_game() {
    let game = Match::start("3d").await;
    let sam = game.sam.visit().await;
    assert_reads(&sam.upload("").await, "That file is empty");
    assert_reads(&sam.upload(vec![b' '; Record::MAX_FILE_BYTES + 1]).await, "too large");
    assert_reads(&sam.upload(format!("{RECORD} a1-a1")).await, "is illegal");

    let turns = ["b8-b5", "a7-c7", "c8-b8", "a6-c6", "d8-d5", "a4-c4", "e8-e5", "a3-c3", "f8-f5", "a2-c2"];
    let opened = sam.upload(format!("\u{feff}[Game \"mingmang\"]\r\n[Size \"8\"]\r\n{}", turns.join(" "))).await;
    let saved = sam.press(&opened, "Export").await;
    assert_eq!(saved["text"].as_str().unwrap().parse::<Record>().unwrap().game().plies().len(), turns.len());
    assert!(sam.press(&opened, "Best").await["positions"][0]["drawn"]["suggested"].is_object());

    for (turn, player) in turns.into_iter().zip([&game.sam, &game.kim].into_iter().cycle()) {
        player.play(turn).await;
    }
    for label in ["Best", "Review", "Play from here"] {
        assert_reads(&sam.press(&opened, label).await, "too close to your game 1");
    }
}

#[tokio::test]
async fn the_coach_marks_a_threat_and_a_mistake_is_shown_and_taken_back() {
    let game = Match::start("3d").await;
    let sam = game.sam.visit().await;
    let visitor = sam.going(&sam.control(&json!(r#"coached:"mingmang""#), None).await);
    // White threatens d6-d3.
    let record = r#"[Game "mingmang"] [Size "6"] [Limit "60"] [Position "...w.b/....../....../wbb.../.....b/w.w..."]"#;
    let sql = format!("UPDATE games SET record = '{record}', revision = revision + 1 WHERE id = 2");
    game.bot.setup.database().query(&sql).await;
    game.bot.setup.database().query("UPDATE seats SET level = 6 WHERE level = 1").await;
    let mut page = visitor.open().await;
    page.until(|view| view["position"]["marks"]["threatened"] == json!(["b3", "c3"])).await;

    page.play("f6-f5").await;
    let view = page.until(|view| view["answers"][0]["label"] == "Take back").await;
    assert!(view["rulings"][0].as_str().unwrap().contains("f6–f5 let d6–d3 flip 2"), "{view}");
    assert_says(&page.act(view["answers"][1]["action"].clone()).await, "advice", "d6–d3");
    let watching = Visitor::at(visitor.url.as_str()).open().await;
    assert_eq!(watching.game()["view"]["rulings"], json!([]));

    page.act(view["answers"][0]["action"].clone()).await;
    page.until(|view: &Value| view["position"]["board"] == "...w.b/....../....../wbb.../.....b/w.w...").await;
    assert_says(&page.act(json!("hint")).await, "advice", "Try ");
}
