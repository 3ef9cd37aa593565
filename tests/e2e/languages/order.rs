//! What stands where on a screen, by the Unicode bidirectional algorithm.

use serde_json::json;
use unicode_bidi::{BidiInfo, LTR_LEVEL, Level, RTL_LEVEL};

use super::{arabic_club, checks::has_arabic, says, start, unmarked};
use crate::{
    club::Club,
    standin::{Control, Message, Place, permission},
};

const AMIRA: &str = "أميرة";
/// A client guesses a line's direction from its first letter, or lays every line out from the left.
const CLIENTS: [Option<Level>; 2] = [None, Some(LTR_LEVEL)];

/// The letters of a line from left to right.
fn on_screen(line: &str, client: Option<Level>) -> String {
    let info = BidiInfo::new(line, client);
    let paragraph = &info.paragraphs[0];
    unmarked(&info.reorder_line(paragraph, paragraph.range.clone()))
}

/// Whether someone who reads this way meets each of the `parts` in turn, and each the right way round.
fn reads(screen: &str, way: Level, parts: &[&str]) -> bool {
    let mut shown: Vec<_> = parts.iter().map(|part| on_screen(part, None)).collect();
    if way.is_rtl() {
        shown.reverse();
    }
    shown.iter().try_fold(screen, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

/// The one line that holds all the `parts`.
#[track_caller]
fn line<'a>(message: &'a Message, parts: &[&str]) -> &'a str {
    let line = message.content.lines().find(|line| parts.iter().all(|part| line.contains(part)));
    line.unwrap_or_else(|| panic!("no line with {parts:?} in {message}"))
}

#[track_caller]
fn assert_reads(line: &str, way: Level, parts: &[&str]) {
    for screen in CLIENTS.map(|client| on_screen(line, client)) {
        assert!(reads(&screen, way, parts), "{parts:?} in {line:?} show as {screen:?}");
    }
}

/// Black flips one, and wins the count by 11 to 9. Returns the last two boards.
async fn play_and_count(club: &Club) -> [Message; 2] {
    let board = club.alternate(&["b6-b5", "a2-e2", "d6-d2"]).await;
    club.kim.run("count").await;
    [board, club.sam.run("count").await]
}

#[tokio::test]
async fn an_arabic_name_moves_nothing_in_english() {
    let club = Club::open().await;
    club.discord.player(club.sam.id(), &format!("\u{202e}{AMIRA}"));
    club.start("mingmang", json!({"size": 6})).await;
    let [board, last] = play_and_count(&club).await;
    let leaders = club.kim.run("leaderboard").await;
    let history = club.kim.run("history").await;
    for (message, parts) in [
        (&board, &[AMIRA, "slid d6–d2 and flipped 1."][..]),
        (&board, &["⚫", AMIRA, ": 11", "⚪", "Kim: 9"]),
        (&last, &[AMIRA, "wins, 11 pieces to 9."]),
        (&last, &[AMIRA, "1662", "(+162)", "Kim 1338", "(-162)"]),
        (&leaders, &["1662", AMIRA, "1 game"]),
        (&history, &["Lost", AMIRA, "6×6", "1338"]),
    ] {
        assert_reads(line(message, parts), LTR_LEVEL, parts);
    }

    let footer = [AMIRA, ": 11", "Kim: 9"];
    let bare = on_screen(&unmarked(line(&board, &footer)), Some(LTR_LEVEL));
    assert!(!reads(&bare, LTR_LEVEL, &footer), "it is the marks that keep the order");
}

#[tokio::test]
async fn names_scores_and_squares_keep_their_order_in_arabic() {
    for black in ["Sam", AMIRA] {
        let club = arabic_club().await;
        club.discord.player(club.sam.id(), black);
        start(&club, "mingmang", json!({"size": 6})).await;
        let refusal = club.sam.play("b6-b1").await;
        let [board, last] = play_and_count(&club).await;
        let leaders = club.kim.run("leaderboard").await;
        // These hold even where a client drops every mark.
        for (message, parts) in [
            (&refusal, &["b6–b1", "يعترضها", "b1", "b6", "b5"][..]),
            (&board, &["نقلة", black, "d6–d2", "قلب"]),
            (&board, &["⚫", black, "⚪", "Kim", "مينغ مانغ"]),
            (&last, &["الفوز", black, "11", "مقابل", "9"]),
            (&last, &[black, "مقابل", "Kim"]),
        ] {
            let line = line(message, parts);
            assert_reads(line, RTL_LEVEL, parts);
            assert!(reads(&on_screen(&unmarked(line), None), RTL_LEVEL, parts), "{parts:?} in {line}");
        }
        for (message, parts) in [
            (&board, &[black, "11", "Kim", "9", "6×6"][..]),
            (&last, &[black, "1662", "Kim", "1338"]),
            (&last, &["(+162)", "(-162)"]),
            (&leaders, &[black, "1662", "مباراة واحدة"]),
        ] {
            assert_reads(line(message, parts), RTL_LEVEL, parts);
        }
        let found = club.kim.complete("replay", "game", "").await.remove(0);
        assert_reads(&found.label, RTL_LEVEL, &["1", "خسارة", black, "مينغ مانغ", "20"]);
    }
}

#[tokio::test]
async fn a_label_that_ends_in_notation_reads_from_the_right() {
    let club = arabic_club().await;
    let setup = club.sam.click(&club.sam.run("play").await, "اللعب ضد الحاسوب").await;
    assert_reads(setup.controls().next().unwrap().caption(), RTL_LEVEL, &["مينغ مانغ", "8×8"]);
}

#[tokio::test]
async fn file_a_is_on_the_left_of_the_text_board_and_the_grid() {
    let club = arabic_club().await;
    club.discord.deny(Place::LOBBY, permission::ATTACH_FILES);
    start(&club, "seega", json!({"swap": false})).await;
    let board = says(club.sam.play("a1 b2").await, "الأسود `X`");
    let rows: Vec<_> = board.content.split("```").nth(1).unwrap().lines().filter(|row| !row.is_empty()).collect();
    assert_eq!(rows[0].split_whitespace().collect::<String>(), "abcde");
    for row in rows {
        assert!(!has_arabic(row) && CLIENTS.iter().all(|&client| on_screen(row, client) == row), "{row:?}");
    }
    let rank: Vec<_> = board.rows[4].iter().map(Control::caption).collect();
    assert_eq!(rank, ["a1", "b1", "c1", "d1", "e1"]);
}
