//! Records as people write and save them.

use custodian_rules::{
    Expected, Game, IllegalMove, MoveError, ParseBoardError, PositionError, Reason, Record, RecordFault, Side,
    Termination, VariantError,
};

use crate::support::{CHAIN, SEEGA3, after, ming_mang, mv, set_up, square, traditional};

pub const TOO_LARGE: &str = "a record is at most 1 MiB, and a file of several at most 4 MiB and 10000 records";
const PLAIN: &str = "[Game \"seega3\"]\n[Black \"Sam\"]\n\nb2 a1 a2 c1 c2\n";

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_refused(text: &str, line: Option<usize>, fault: impl Into<RecordFault>, message: &str) {
    let error = text.parse::<Record>().unwrap_err();
    assert_eq!((error.line, &error.fault), (line, &fault.into()));
    let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
    assert_eq!(error.to_string(), place + message);
}

#[test]
fn the_same_record_has_many_forms() {
    let expected = Record::new(after(Game::new(SEEGA3), "b2 a1 a2 c1 c2")).with_tag("Black", "Sam");
    for text in [
        PLAIN.replace("b2 a1 a2", "1. b2 1... a1 12.a2"),
        PLAIN.replace("a1", "{not\nb1} a1").replace("[Black", "{a note} [Black"),
        PLAIN.replace("c2", "c2 1-0"),
        PLAIN.replace("c2", "c2 *"),
        PLAIN.replace('\n', "\n \n"),
        PLAIN.replace('\n', "\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', " "),
        PLAIN.replace("Game \"seega3", "GAME\u{a0}\"Seega３"),
        PLAIN.replace(" \"", " “").replace('"', "”"),
        PLAIN.replace("\"]\n", "”]"),
        format!("Club night, board 2\n{PLAIN}"),
        format!("\u{feff}{PLAIN}"),
    ] {
        assert_eq!(read(&text), expected, "{text:?}");
    }
}

#[test]
fn utf_16_needs_its_mark_and_no_other_encoding_is_guessed() {
    let refused = |bytes: &[u8]| assert_eq!(Record::from_bytes(bytes).unwrap_err().fault, RecordFault::Encoding);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        assert_eq!(Record::from_bytes(&encoded(&format!("\u{feff}{PLAIN}"))), Ok(read(PLAIN)));
        refused(&encoded(PLAIN));
    }
    refused(b"\xff\xfe[\0\0\xd8");
    refused(b"[Game \"mingmang\"][Black \"Zo\xeb\"] b17-b2");
}

#[test]
fn markdown_around_a_record_is_passed_over() {
    let each_line = |before: &str, after: &str| PLAIN.lines().flat_map(|line| [before, line, after, "\n"]).collect();
    for text in [
        format!("```pgn\n{PLAIN}```"),
        format!("```{PLAIN}```"),
        format!("```pgn {}```", PLAIN.replace('\n', " ")),
        format!(">>> {PLAIN}"),
        format!("||{PLAIN}||"),
        each_line("> ", ""),
        each_line("- ", ""),
        each_line("`", "`"),
        each_line("**", "**"),
        PLAIN.replace('[', "\\[").replace(']', "\\]").replace("b2", "1\\. b2"),
        PLAIN.replace('"', "'"),
        PLAIN.replace("[Black", "; who played\n% exported\n[Black"),
        PLAIN.replace("\n\n", "\n---\n## The moves\n"),
    ] {
        assert_eq!(read(&text), read(PLAIN), "{text:?}");
    }
    assert_eq!(format!("> [Size 7]\n{PLAIN}").parse::<Record>().unwrap_err().fault, RecordFault::MalformedTag);
}

#[test]
fn annotations_are_passed_over() {
    for moves in [
        "1. b8-b2 1. ... c1-c7",
        "1) b8-b2!, 1) … c1-c7?!.",
        "1.b8-b2 $14 +- c1-c7 =/+ *",
        "1\tb8-b2\n2\tc1-c7",
        "- b8-b2\n- c1-c7",
        "b8-b2; c1-c7;",
        "b8-b2 ; better than d1-d2\n; d1-d2\nc1-c7 // the end",
        "1. b8-b2 (1. c8-c2 {or :)} d1-d7 (1... e1-e7)) 1... c1-c7",
        "b8-b2 (b8-b3 c1-c2) c1-c7 (flips 0)",
    ] {
        let record = read(&format!("[Game \"Ming Mang\"][Size \" ８.\"][Limit \"1,000\"]\n{moves}"));
        assert_eq!(record.into_game(), after(Game::new(ming_mang(8).with_limit(1000).unwrap()), "b8-b2 c1-c7"));
    }
}

#[test]
fn an_aside_that_may_be_the_next_move_is_refused() {
    for text in [
        "[Game \"seega\"] a1 b1 (c1 d1) e1 a2",
        "[Game \"seega\"] (1. a1 b1) (2. c1 d1)",
        "[Game \"seega\"] a1 b1 ; c1 d1",
        "[Game \"seega\"] a1 b1; {good} c1 d1",
        "[Game \"seega\"] a1 b1\n# c1 d1",
        "[Game \"seega\"] a1 ~~b1~~ c1",
        "[Game \"mingmang\"] b17-b2 (c1-c7)",
        "[Game \"mingmang\"] b17-b2 (unclosed c1-c7",
    ] {
        let fault = text.parse::<Record>().unwrap_err().fault;
        assert!(matches!(fault, RecordFault::Move(MoveError::Garbled(_))), "{text}: {fault}");
    }
}

#[test]
fn quotes_inside_a_value_are_kept() {
    for (written, name) in
        [(r#"Sam \"Ace\" \\"#, r#"Sam "Ace" \"#), (r#"Sam "Ace""#, r#"Sam "Ace""#), ("“a”] b", "“a”] b")]
    {
        assert_eq!(read(&PLAIN.replace("Sam", written)).tag("Black"), Some(name));
    }
}

#[test]
fn a_tag_that_the_game_decides_cannot_be_set() {
    let record = read(PLAIN);
    assert_eq!(record.clone().with_tag("Size", "7").with_tag("Ｓize", "7").with_tag("a b", "c"), record);
}

#[test]
fn a_missing_stop_is_supplied_before_the_opponents_move() {
    let record = read(&format!("[Game \"seega\"][Rules \"traditional\"][Position \"{CHAIN}\"] d2xc2 a5-a4"));
    assert_eq!(record.into_game(), after(set_up(traditional(), CHAIN), "d2-c2 stop a5-a4"));
}

#[test]
fn a_termination_sets_the_result() {
    for (reason, result, how) in [
        ("agreed-draw", "1/2-1/2", Termination::AgreedDraw),
        ("agreed-count", "1-0", Termination::AgreedCount),
        ("resigned", "1-0", Termination::Resigned(Side::White)),
        ("timeout", "0-1", Termination::Timeout(Side::Black)),
        ("aborted", "*", Termination::Aborted),
    ] {
        let record = read(&format!("[Game \"seega3\"][Termination \"{reason}\"][Result \"{result}\"] b2"));
        assert_eq!(record.game().outcome().unwrap().termination(), Some(how));
    }
}

#[test]
fn pgns_terminations_are_read() {
    let (black, white) = (Some(Side::Black), Some(Side::White));
    for (termination, result, moves, expected) in [
        ("Normal", "1-0", "b2 a1 a2 c1 c2", Some((black, Reason::Row))),
        ("Normal", "0-1", "b2", Some((white, Reason::Resigned))),
        ("normal", "1/2-1/2", "b2", Some((None, Reason::AgreedDraw))),
        ("Normal", "*", "b2", None),
        ("Time forfeit", "0-1", "b2", Some((white, Reason::Timeout))),
        ("Adjudication", "1-0", "b2", Some((black, Reason::Adjudicated))),
        ("adjudicated", "1/2-1/2", "b2", Some((None, Reason::Adjudicated))),
        ("Abandoned", "1-0", "b2", Some((black, Reason::Resigned))),
        ("Abandoned", "*", "", Some((None, Reason::Aborted))),
        ("Rules infraction", "0-1", "b2", Some((white, Reason::Adjudicated))),
        ("Death", "1/2-1/2", "b2", Some((None, Reason::Adjudicated))),
        ("Emergency", "*", "b2", Some((None, Reason::Aborted))),
        ("Unterminated", "*", "b2", None),
    ] {
        let record = read(&format!("[Game \"seega3\"][Result \"{result}\"][Termination \"{termination}\"] {moves}"));
        assert_eq!(record.game().outcome().map(|it| (it.winner, it.reason)), expected, "{termination} {result}");
        assert_eq!(read(&record.to_string()), record);
    }
    for (tags, message) in [
        ("[Termination \"Time forfeit\"]", "Result must be 1-0 or 0-1 beside \"timeout\""),
        ("[Termination \"Adjudication\"]", "Result must be 1-0, 0-1 or 1/2-1/2 beside \"adjudicated\""),
        ("[Termination \"Unterminated\"][Result \"1-0\"]", "Result 1-0 contradicts the game, which is not over"),
        ("[Termination \"rain\"]", "Termination must be resigned, timeout, agreed-draw"),
    ] {
        let error = format!("[Game \"seega3\"]{tags} b2").parse::<Record>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_adjudication_is_written_with_its_tag_and_read_back() {
    for (winner, result, written) in [(Some(Side::White), "0-1", "resigned"), (None, "1/2-1/2", "agreed-draw")] {
        let mut game = after(Game::new(SEEGA3), "b2");
        game.terminate(Termination::Adjudicated(winner)).unwrap();
        let text = format!(
            "[Game \"seega3\"]\n[Pieces \"3\"]\n[Limit \"30\"]\n[Adjudicated \"A moderator set the result\"]\n\
            [Result \"{result}\"]\n[Termination \"{written}\"]\n\nb2\n"
        );
        assert_eq!(Record::new(game.clone()).to_string(), text);
        assert_eq!(read(&text).into_game(), game);
    }
    let by_a_row = read(PLAIN).with_tag("Adjudicated", "yes");
    assert_eq!(by_a_row.game().outcome().unwrap().reason, Reason::Row);
}

#[test]
fn a_text_that_is_no_record_is_refused() {
    assert_refused("b2 a1", None, RecordFault::NoGame, "a record starts with a tag such as [Game \"seega\"]");
    let full = PLAIN.to_owned() + &" ".repeat(Record::MAX_BYTES - PLAIN.len());
    assert_eq!(read(&full), read(PLAIN));
    assert_refused(&(full + " "), None, RecordFault::TooLarge, TOO_LARGE);
}

#[test]
fn a_bad_tag_is_refused() {
    let must_be = |tag: &str, expected| RecordFault::TagValue { tag: tag.into(), expected };
    for (tag, fault, message) in [
        ("[Size 7]", RecordFault::MalformedTag, "a tag is written [Name \"value\"]"),
        ("[Game \"seega3\"]", RecordFault::RepeatedTag("Game".into()), "the Game tag is given twice"),
        ("[Size \"6\"]", VariantError::SeegaSize.into(), "Seega is played on size 5, 7 or 9"),
        ("[Limit \"10001\"]", VariantError::Limit.into(), "the limit is a number from 0 to 10000"),
        (
            "[Goal \"win\"]",
            must_be("Goal", Expected::OneOf(&["capture", "row", "no-row"])),
            "Goal must be capture, row or no-row",
        ),
        ("[Pieces \"4\"]", must_be("Pieces", Expected::InThisGame("12".into())), "Pieces must be 12 in this game"),
        ("[Turn \"white\"]", must_be("Turn", Expected::BlackWithoutPosition), "Turn must be black without a Position"),
        (
            "[Result \"2-0\"]",
            must_be("Result", Expected::OneOf(&["1-0", "0-1", "1/2-1/2", "*"])),
            "Result must be 1-0, 0-1, 1/2-1/2 or *",
        ),
    ] {
        assert_refused(&format!("[Game \"seega\"]\n{tag}"), Some(2), fault, message);
    }
}

#[test]
fn a_bad_position_is_refused() {
    let shape = "a board has 3 to 25 ranks, each with as many squares as there are ranks";
    for (board, fault, message) in [
        ("bw./.x./...", RecordFault::Board(ParseBoardError::Character('x')), "'x' is not b, w or a dot"),
        ("bw./../...", ParseBoardError::Shape.into(), shape),
        ("bw./b../...", PositionError::Size(5).into(), "the board must be 5×5"),
        ("bb.../...../...../...../.....", PositionError::NoPieces(Side::White).into(), "White has no pieces"),
        ("bw.../...../...../...../.....", PositionError::TooFewPieces.into(), "neither side has two pieces"),
        (
            "bw.../w..../...../...../.....",
            PositionError::NoMove(Side::Black).into(),
            "Black is to move but has no move",
        ),
    ] {
        let text = format!("[Game \"seega\"]\n[Position \"{board}\"]");
        assert_refused(&text, Some(2), fault, &format!("bad Position: {message}"));
    }
}

#[test]
fn a_bad_move_is_refused() {
    let illegal = |text, why| RecordFault::Move(MoveError::Illegal { mv: mv(text), why });
    let misplaced = "\"a2\" is out of place: moves come after the tags and before the result";
    for (moves, fault, message) in [
        ("b2", illegal("b2", IllegalMove::Occupied(square("b2"))), "b2 is illegal: b2 is occupied"),
        ("a2 c1 c2 a3", illegal("a3", IllegalMove::GameOver), "a3 is illegal: the game is over"),
        ("a2/a3", MoveError::Garbled("a2/a3".into()).into(), "\"a2/a3\" is not a move"),
        ("a2 {oops", RecordFault::UnclosedComment, "a comment is opened with { but never closed"),
        ("* a2", RecordFault::Misplaced("a2".into()), misplaced),
    ] {
        assert_refused(&format!("[Game \"seega3\"]\r\n\r\nb2 {{\n}} a1\n{moves}"), Some(5), fault, message);
    }
    assert_refused(&format!("a2\n{PLAIN}"), Some(1), RecordFault::Misplaced("a2".into()), misplaced);
}

#[test]
fn a_result_that_contradicts_the_moves_is_refused() {
    let open = "is not over; a tag such as [Termination \"resigned\"] ends it";
    for (text, line, claimed, actual) in [
        (format!("[Result \"0-1\"]\n{PLAIN}"), 1, "Result 0-1", "ends 1-0 (row)"),
        (format!("{PLAIN}1/2-1/2"), 5, "Result 1/2-1/2", "ends 1-0 (row)"),
        (format!("[Termination \"aborted\"]\n{PLAIN}"), 1, "Termination aborted", "ends 1-0 (row)"),
        (PLAIN.replace("c2", "1-0"), 4, "Result 1-0", open),
    ] {
        let fault = RecordFault::Contradiction { claimed: claimed.into(), actual: actual.into() };
        assert_refused(&text, Some(line), fault, &format!("{claimed} contradicts the game, which {actual}"));
    }
}
