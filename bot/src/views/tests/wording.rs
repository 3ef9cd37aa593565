use std::fmt::Write;

use custodian_rules::{Game, Kind, Record};

use super::state;
use crate::{
    chat::Look,
    model::{CaptureMarks, Occasion},
    views::{board, explain, rules, suggestions},
    words::{Language, Text},
};

const CHAIN: &str = r#"[Game "seega"] [Rules "traditional"] [Position "w...w/...../...../bw.b./...wb"]"#;
const OWED: &str = r#"[Game "seega"] [Position "...../...../b..../...../wb..b"] a3-a2"#;
const SLIDES: &str = r#"[Game "mingmang"] [Size "5"] [Position "w...b/...../....b/...../bwww."]"#;

fn game(record: &str) -> Game {
    record.parse::<Record>().unwrap().into_game()
}

#[test]
fn rulings_and_results() {
    let placed = "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 d3 e3 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5";
    let quiet = r#"[Position "w...w/...../...../.b.../b...b"]"#;
    let records = [
        r#"[Game "seega"]"#.to_owned(),
        r#"[Game "seega"] [Size "7"] c3"#.to_owned(),
        format!(r#"[Game "seega"] [Rules "traditional"] {placed}"#),
        r#"[Game "seega"] a1 b1 b3 c2 c1 d1 c4 d3 e1 a2 b2 d2 e2 a3 e3 a4 b4 d4 e4 a5 b5 c5 d5 e5"#.to_owned(),
        OWED.to_owned(),
        r#"[Game "seega"] [Position "w.b.w/bw.wb/..w../..b../....w"] c5-c4"#.to_owned(),
        format!("{CHAIN} d2-c2"),
        format!("{CHAIN} d2-c2-c1"),
        r#"[Game "seega"] [Position "...ww/b..../.b.../..b../b..b."] a1-b1"#.to_owned(),
        format!(r#"[Game "seega"] [Limit "11"] {quiet} b2-c2"#),
        format!(r#"[Game "seega"] [Limit "2"] {quiet} b2-c2 a5-b5"#),
        r#"[Game "seega"] [Goal "no-row"] a1 b2 a5 b5 c3 d4 c5 d5 e5"#.to_owned(),
        format!("{SLIDES} e3-e1"),
        r#"[Game "mingmang"] [Size "8"] b8-b2 a3-b3 c8-c7 b3-c3 c7-c8 c3-b3 c8-c7 b3-c3 c7-c8"#.to_owned(),
        r#"[Game "seega"] [Position "b.b.w/.b..w/b..w./..w../b..ww"] a1-a2"#.to_owned(),
        r#"[Game "mingmang"] [Termination "agreed-count"] b17-b2 c1-c16"#.to_owned(),
    ];
    let texts = records.map(|record| {
        let board = board::public(&state(game(&record), ["Sam", "Kim"]), Occasion::Turn);
        Text::join("\n", board.lines).markdown(Language::ENGLISH)
    });
    insta::assert_snapshot!(texts.join("\n\n").replace("9223372036854775", ""));
}

#[test]
fn refused_moves() {
    let placing = r#"[Game "seega"] [Rules "traditional"] a1 b1"#;
    let cases: [(&str, &[&str]); 6] = [
        (placing, &["", "**hello**", "a1 a2", "a2 a2", "c3", "z9", "a2 a3 a4", "stop"]),
        (CHAIN, &["d2-d4", "d2-d1", "c3-c4", "a5-a4", "d2-c2 c2-c3", "d2xc2xc3", "d2-d3 a5-a4", "c3"]),
        (OWED, &["e1-e2", "e1"]),
        (SLIDES, &["e5-e1", "e5-d4", "e5-e5", "e5-a5", "a1-"]),
        (r#"[Game "mingmang"]"#, &["a17", "b17-b1"]),
        (r#"[Game "seega3"] [Position "w.w/b../bwb"]"#, &["a2-b3"]),
    ];
    let mut transcript = String::new();
    for (record, attempts) in cases {
        let game = game(record);
        for text in attempts {
            let error = game.clone().play_turn(text).unwrap_err();
            writeln!(transcript, "{text:?}: {}", explain::typed(&game, text, &error).markdown(Language::ENGLISH))
                .unwrap();
        }
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn suggestions_offer_pieces_then_destinations_with_captures_first() {
    let labels = |record: &str, typed| -> Vec<_> {
        suggestions::moves(&game(record), typed, CaptureMarks::Shown)
            .into_iter()
            .map(|choice| choice.label.plain(Language::ENGLISH))
            .collect()
    };
    assert_eq!(labels(SLIDES, ""), ["e3 (flips 3)", "a1", "e5"]);
    assert_eq!(labels(SLIDES, "E3")[..2], ["e3–e1 (flips 3)", "e3–a3"]);
    assert_eq!(labels(SLIDES, "e3 to b"), ["e3–b3"]);
    assert_eq!(labels(SLIDES, "ｅ٣→b"), ["e3–b3"]);
    assert_eq!(labels(r#"[Game "seega"] a1 b1"#, "b2 a"), ["b2 a2", "b2 a3", "b2 a4", "b2 a5"]);
    assert_eq!(labels(&format!("{CHAIN} d2-c2"), ""), ["c2–c1 (captures 1)", "stop"]);
    assert!(labels(SLIDES, "a5").is_empty());
}

#[test]
fn rules_with_their_diagrams() {
    let pages = Kind::ALL.iter().flat_map(|&kind| (0..).map_while(move |number| rules::page(kind, number, Look::Text)));
    insta::assert_snapshot!(
        pages.map(|page| page.prepare(Language::ENGLISH, false).text).collect::<Vec<_>>().join("\n\n")
    );
}
