//! A rated game's controls and pictures say nothing of which moves capture.

use custodian_render::Theme;
use custodian_rules::{Game, Record};

use super::state;
use crate::{
    chat::{Look, Message, Row, Style},
    model::{CaptureMarks, Draft, GameState},
    views::{board, picker, suggestions},
    words::Language,
};

/// Each with the one piece that can capture: on the grid, in a chain, among buttons and in menus.
const POSITIONS: [(&str, &str); 4] = [
    (r#"[Game "seega"] [Position "w...w/...../...../bw.b./....b"]"#, "d2"),
    (r#"[Game "seega"] [Rules "traditional"] [Position "w...w/...../...../bw.b./...wb"] d2-c2"#, "c2"),
    (r#"[Game "mingmang"] [Size "8"] c8-c7 d1-d7"#, "e8"),
    (r#"[Game "mingmang"] p17-p9 o1-o9 e17-e9 b1-b2"#, "e9"),
];

fn game(record: &str) -> Game {
    record.parse::<Record>().unwrap().into_game()
}

/// Whether a button, a menu, the text board or the alt text points at a capture.
fn points_at_a_capture(message: &Message) -> bool {
    let (drawn, written) = (message.prepare(Language::ENGLISH, true), message.prepare(Language::ENGLISH, false));
    let in_row = |row: &Row<String>| match row {
        Row::Buttons(buttons) => buttons.iter().any(|it| it.style == Style::Danger || it.emoji == Some("💥")),
        Row::Link(..) => false,
        Row::Menu(menu) | Row::People(menu) => {
            menu.placeholder.contains('💥') || menu.choices.iter().any(|choice| choice.detail.is_some())
        }
    };
    drawn.rows.iter().any(in_row)
        || drawn.files.iter().any(|file| file.description.contains("by going to"))
        || written.text.contains(['💥', '!'])
}

#[test]
fn only_an_unrated_game_marks_captures() {
    for ((record, piece), rated) in POSITIONS.into_iter().flat_map(|position| [(position, false), (position, true)]) {
        let state = GameState { rated, ..state(game(record), ["Sam", "Kim"]) };
        let (game, marks, chosen) = (&state.game, CaptureMarks::in_game(rated), Draft::One(piece.parse().unwrap()));
        let panel = |draft| picker::panel(game, &state.at(), draft, marks, Vec::new(), Look::Drawn(Theme::Natural));
        for message in [board::choosing(&state, chosen), panel(Draft::start(game)), panel(chosen)] {
            assert_eq!(points_at_a_capture(&message), !rated, "{record}");
        }
        let remarks = suggestions::moves(game, piece, marks);
        assert_eq!(remarks.iter().any(|it| it.label.plain(Language::ENGLISH).contains('(')), !rated, "{record}");
    }
}

#[test]
fn hidden_captures_keep_their_place_in_menus_and_suggestions() {
    let state = state(game(POSITIONS[3].0), ["Sam", "Kim"]);
    let firsts = |marks| {
        let rows = picker::rows(&state.game, &state.at(), Draft::One("e9".parse().unwrap()), marks);
        let Row::Menu(along_rank) = &rows[0] else { panic!("{rows:?}") };
        [&along_rank.choices[0].value, &suggestions::moves(&state.game, "e9", marks)[0].value].map(String::clone)
    };
    assert_eq!(firsts(CaptureMarks::Shown), ["n9", "e9-n9"]);
    assert_eq!(firsts(CaptureMarks::Hidden), ["b9", "e9-b9"]);
}
