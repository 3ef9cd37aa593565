//! Files of several records.

use custodian_rules::{Record, RecordFault};

use crate::records::TOO_LARGE;

/// Resigned before the first move, so only tags stand between it and the next.
const UNPLAYED: &str = "[Game \"seega3\"]\n[Black \"Ada\"]\n[Result \"0-1\"]\n[Termination \"resigned\"]\n";
const WON: &str = "[Game \"seega3\"]\n[Black \"Bo\"]\n\nb2 a1 a2 c1 c2 1-0\n";
const OPEN: &str = "[Game \"mingmang\"]\n[Size \"8\"]\n\nb8-b2\n";

fn each(texts: &[impl AsRef<str>]) -> Vec<Record> {
    texts.iter().map(|text| text.as_ref().parse().unwrap()).collect()
}

fn refusal(text: &str) -> String {
    Record::read_all(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn records_are_never_merged_however_they_are_joined() {
    let texts = [UNPLAYED, UNPLAYED, WON, OPEN, UNPLAYED, OPEN, WON, UNPLAYED];
    let plain = texts.join("\n");
    for file in [
        texts.concat(),
        texts.map(str::trim_end).concat(),
        texts.join("\u{feff}"),
        texts.join("\n---\n"),
        texts.join("\nRound 2: Ming Mang 8x8 (final)\n\n"),
        texts.join("\n{the next board}\n"),
        texts.map(|text| format!("```pgn\n{text}```\n")).concat(),
        plain.lines().flat_map(|line| ["> ", line, "\n"]).collect(),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\n\n"),
        plain.replace('\n', " "),
        plain.replace('"', "'"),
    ] {
        assert_eq!(Record::read_all(file.as_bytes()), Ok(each(&texts)), "{file}");
        assert_eq!(file.parse::<Record>().unwrap_err().fault, RecordFault::Several(texts.len()));
    }
}

#[test]
fn tags_before_the_game_tag_stay_with_their_record() {
    let round = |number: usize, text: &str| format!("[Event \"Cup\"]\n[Round \"{number}\"]\n{text}");
    let texts = [round(1, UNPLAYED), round(2, UNPLAYED), round(3, WON), round(4, OPEN)];
    for between in ["", "\n"] {
        assert_eq!(Record::read_all(texts.join(between).as_bytes()), Ok(each(&texts)));
    }
    let mixed = [UNPLAYED.to_owned(), round(2, WON)];
    assert_eq!(Record::read_all(mixed.join("\n").as_bytes()), Ok(each(&mixed)));
}

#[test]
fn a_tag_in_a_comment_starts_no_record() {
    for comment in ["{[Game \"seega\"]}", "; [Game \"seega\"]\n", "{see\n[Event \"Cup\"]\n}", "\n% [Size \"7\"]\n"] {
        let file = WON.replace("a2", &format!("a2 {comment}"));
        assert_eq!(Record::read_all(file.as_bytes()), Ok(each(&[WON])), "{file}");
    }
}

#[test]
fn a_bad_record_is_named_with_its_line_in_the_file() {
    for (bad, message) in [
        (WON.replace("c1", "b2"), "game 2, line 9: b2 is illegal: b2 is occupied"),
        (WON.replace("c2 1-0", "\nthen c2"), "game 2, line 10: \"then\" is not a move"),
        (WON.replace("c1", "{ c1"), "game 2, line 9: a comment is opened with { but never closed"),
        (WON.replace("b2", "{ b2"), "game 2, line 9: a comment is opened with { but never closed"),
        (WON.replace("\"seega3\"", "seega3"), "game 2, line 6: a tag is written [Name \"value\"]"),
        (WON.replace("seega3", "chess"), "game 2, line 6: Game must be seega, seega3 or mingmang"),
        (WON.replace("Game", "Event"), "game 2: a record starts with a tag such as [Game \"seega\"]"),
    ] {
        assert_eq!(refusal(&[OPEN, &bad, &OPEN.replace("b2", "b2 {good}")].join("\n")), message);
    }
    assert!(refusal(&format!("{OPEN}[Result \"*\"]\n")).starts_with("line 5: \"[Result\" is out of place"));
}

#[test]
fn a_file_may_be_larger_than_a_record() {
    let large = format!("{OPEN}{{{}}}\n", " ".repeat(Record::MAX_BYTES / 2));
    assert_eq!(Record::read_all(large.repeat(3).as_bytes()), Ok(each(&[OPEN; 3])));
    assert_eq!(refusal(&large.repeat(8)), TOO_LARGE);
    assert_eq!(refusal(&UNPLAYED.repeat(Record::MAX_IN_FILE + 1)), TOO_LARGE);
    assert_eq!(refusal(&format!("{OPEN}{OPEN}{}", " ".repeat(Record::MAX_BYTES))), format!("game 2: {TOO_LARGE}"));
}
