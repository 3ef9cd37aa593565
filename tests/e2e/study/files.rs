//! Attached records.

use custodian_rules::Record;
use serde_json::json;

use super::{MING_MANG, TURNS, record};
use crate::{
    club::{Club, assert_private, game},
    standin::Failure,
};

#[tokio::test]
async fn a_bad_file_is_refused_with_its_cause_and_nothing_is_kept() {
    let club = Club::open().await;
    let picture = club.quick_game().await.files.remove(0).bytes.to_vec();
    let text = |moves: &str| format!("{MING_MANG}b8-b6 g1-g3\n{moves}").into_bytes();
    for (file, cause) in [
        (vec![b' '; Record::MAX_BYTES + 1], "at most 1 MiB"),
        (picture, "isn't text"),
        (vec![0; 64], "isn't text"),
        (Vec::new(), "is empty"),
        ("Dear Kim,".into(), "isn't a game record"),
        (text("b6-c5 a2-b2"), "line 5. The move b6–c5 is illegal."),
        (text("b6-b9"), "h8"),
        (text("<@402>"), "“\\<@\u{200b}402\\>” is not a move"),
        (text("1-0"), "contradicts the moves"),
        (text("{ b6-b5"), "never closed"),
        ("[Game \"chess\"]".into(), "line 1. The Game tag must be `seega`, `seega3` or `mingmang`."),
        ("[Game \"seega\"][Limit \"none\"]".into(), "must be a number from 0 to 10000"),
        ("[Game \"seega\"][Termination \"Time forfeit\"]".into(), "a `Result` tag of `1-0` or `0-1`"),
        ("[Game \"seega3\"] b2 a1 a2 c1 c2 0-1".into(), "ends like this: Black wins with three in a row"),
        (b"[Game \"seega\"][Black \"Zo\xeb\"]".into(), "Save As with the encoding `UTF-8`"),
        (text(&record(&["b8-b8"])), "its game 2, at line 8."),
        ("[Game \"seega\"][Size \"6\"]".into(), "size 5, 7 or 9"),
    ] {
        let refusal = club.attach(&club.sam, file).await;
        assert_private(&refusal, cause);
        assert!(refusal.rows.is_empty());
    }
    let file = club.discord.attachment("game.txt", record(&TURNS));
    assert_private(&club.sam.slash("analyse", json!({"game": "1", "file": file})).await, "not both");
    assert!(club.select("SELECT kind FROM studies").await.is_empty());
}

#[tokio::test]
async fn a_download_that_fails_stalls_is_redirected_or_overruns_is_refused() {
    let club = Club::open().await;
    for failure in [Failure::Status(404), Failure::Status(302), Failure::Hang] {
        club.discord.fail_next(1, "/attachments/", failure);
        assert_private(&club.attach(&club.sam, record(&TURNS)).await, "couldn't download");
    }
    let understating = club.sam.with_quirk(|event| {
        let files = event["data"]["resolved"]["attachments"].as_object_mut().unwrap();
        files.values_mut().for_each(|file| file["size"] = 100.into());
    });
    assert_private(&club.attach(&understating, vec![b' '; Record::MAX_FILE_BYTES + 1]).await, "at most 1 MiB");
}

#[tokio::test]
async fn each_game_of_a_large_file_is_opened_by_tapping_or_by_its_number() {
    let club = Club::open().await;
    let sam = &club.sam;
    let numbered = |number: usize| format!("[Black \"Player {number}\"]\n{}", record(&TURNS[..number % 3]));
    let file = (1..=60).map(numbered).collect::<Vec<_>>().join("\n");
    let list = club.attach(sam, file.clone()).await;
    assert_private(&list, "1 to 25 of 60");
    assert_eq!(sam.exported(&sam.choose(&list, "3").await).await, numbered(3).parse().unwrap());

    let last_page = sam.choose(&list, "51–60").await;
    assert!(last_page.button("Next").is_none());
    assert_private(&sam.choose(&last_page, "60").await, "Player 60");
    assert_private(&sam.choose(&sam.click(&last_page, "Back").await, "26").await, "Player 26");

    for (number, answer) in [(59, "Player 59"), (61, "number 60")] {
        let options = json!({"file": club.discord.attachment("games.txt", file.clone()), "number": number});
        assert_private(&sam.slash("analyse", options).await, answer);
    }
    assert_private(&sam.slash("analyse", json!({"number": 1})).await, "goes with `file`");
}

#[tokio::test]
async fn an_adjudicated_record_says_so_on_the_board_in_a_review_and_when_exported_again() {
    let club = Club::open().await;
    let tags = "[Adjudicated \"A moderator set the result\"][Result \"0-1\"][Termination \"resigned\"]";
    let board = club.attach(&club.sam, format!("[Game \"seega3\"]{tags} b2 a1")).await;
    let again = club.attach(&club.sam, club.sam.exported(&board).await.to_string()).await;
    for shown in [&board, &again, &club.sam.click(&board, "Review").await] {
        assert_private(shown, "White wins by a moderator's decision");
    }
}

#[tokio::test]
async fn tags_stay_text_and_few_are_kept() {
    let club = Club::open().await;
    let tags = "[Black \"@everyone **x**\"][White \"[a](http://b.example)\"][Annotator \"Lee\"]\n";
    let board = club.attach(&club.sam, format!("{tags}[Game \"seega3\"]\nb2 a1 a2 c1 c2")).await;
    for shown in [&board, &club.sam.click(&board, "Review").await, &club.sam.click(&board, "Export").await] {
        assert_private(shown, "@\u{200b}everyone \\*\\*x\\*\\*");
        assert_private(shown, r"\[a\](http\:\/\/b.example)");
    }
    assert_eq!(club.sam.exported(&board).await.tag("Annotator"), Some("Lee"));

    let board = club.attach(&club.sam, format!("[Black \"{}\"]\n{}", "é".repeat(400_000), record(&TURNS))).await;
    assert_eq!(club.sam.studied(&board).await, game(&record(&TURNS)));
    assert!(club.select("SELECT content FROM studies").await.iter().all(|kept| kept.len() < 1000));
}

#[tokio::test]
async fn records_are_limited_and_go_with_their_owner() {
    let mut club = Club::open().await;
    let (oldest, kims) = (club.attach(&club.sam, record(&[])).await, club.attach(&club.kim, record(&TURNS)).await);
    for count in 0..25 {
        if count == 15 {
            // It forgets how much each person has asked for in this minute.
            club.bot.restart().await;
        }
        assert_private(&club.attach(&club.sam, record(&TURNS)).await, "25 of yours at most");
    }
    assert_private(&club.sam.click(&oldest, "Next").await, "no longer have that analysis");
    assert_eq!(club.select("SELECT kind FROM studies").await.len(), 26);

    club.sam.click(&club.sam.run("forget-me").await, "Forget me").await;
    let only_kims = async || club.select("SELECT kind FROM studies").await.len() == 1;
    crate::standin::eventually("Sam's records to go", only_kims).await;
    assert_private(&club.kim.click(&kims, "Back").await, "Turn 7 of 8");
}
