//! `/help` and `/rules`. Every diagram is a real position, reached by legal moves.

use custodian_render::Scene;
use custodian_rules::{Game, Kind, Record};

use crate::{
    chat::{Action, Button, Look, Message, Style, links::OpenHome},
    model::{CaptureMarks, Draft},
    words::{Text, names, say},
};

struct Page {
    /// The title and the text.
    words: fn() -> [Text; 2],
    record: &'static str,
    /// A piece whose moves are marked.
    piece: Option<&'static str>,
}

const fn page_on(record: &'static str, words: fn() -> [Text; 2]) -> Page {
    Page { words, record, piece: None }
}

const CAPTURE: &str = r#"[Game "seega"] [Position "w.b.w/bw.wb/..w../..b../b..ww"] c5-c4"#;

const SEEGA: &[Page] = &[
    page_on(r#"[Game "seega"] a1 c2 b2 d4 e5 b4 d2 a3"#, || [say!(rules_place_title), say!(rules_place)]),
    page_on(CAPTURE, || [say!(rules_capture_title), say!(rules_capture)]),
    page_on(r#"[Game "seega"] [Position "...ww/b..../.b.../..b../b..b."] a1-b1"#, || {
        [say!(rules_barriers_title), say!(rules_barriers)]
    }),
    page_on(r#"[Game "seega"] [Goal "row"] a1 b2 a5 b5 c3 d4 c5 d5 e5"#, || {
        [say!(rules_options_title), say!(rules_options)]
    }),
    page_on(r#"[Game "seega"] c1 c5"#, || [say!(rules_fairness_title), say!(rules_fairness)]),
];

const SEEGA3: &[Page] = &[
    page_on(r#"[Game "seega3"] b2 a1 a2 c1 c2"#, || [say!(rules_three_title), say!(rules_three)]),
    Page {
        piece: Some("b2"),
        ..page_on(r#"[Game "seega3"] b2 a1 c1 a3 a2 c2"#, || [say!(rules_three_step_title), say!(rules_three_step)])
    },
];

const MING_MANG: &[Page] = &[
    Page {
        piece: Some("d4"),
        ..page_on(r#"[Game "mingmang"] [Size "7"] d7-d4 a2-c2"#, || [say!(rules_slide_title), say!(rules_slide)])
    },
    page_on(
        r#"[Game "mingmang"] [Size "7"] [Position "b..bbbb/w.....b/......./.bwww../w....../w.....b/wwww..b"] f7-f4"#,
        || [say!(rules_flip_title), say!(rules_flip)],
    ),
    page_on(r#"[Game "mingmang"]"#, || [say!(rules_long_title), say!(rules_long)]),
];

fn pages(kind: Kind) -> &'static [Page] {
    match kind {
        Kind::Seega3 => SEEGA3,
        Kind::MingMang => MING_MANG,
        Kind::Seega => SEEGA,
    }
}

fn game(record: &str) -> Option<Game> {
    record.parse().ok().map(Record::into_game)
}

/// A position to show a theme on.
pub fn sample() -> Option<Game> {
    game(CAPTURE)
}

pub fn page(kind: Kind, number: usize, look: Look) -> Option<Message> {
    let pages = pages(kind);
    let page = pages.get(number)?;
    let draft = match page.piece {
        Some(piece) => Draft::One(piece.parse().ok()?),
        None => Draft::Empty,
    };
    let turn_to = |style: Style, label, number| style.button(label, Action::Lesson(kind, number));
    let back = number.checked_sub(1).map(|number| turn_to(Style::Plain, say!(button_previous_page), number));
    let next = (number + 1 < pages.len()).then(|| turn_to(Style::Primary, say!(button_next_page), number + 1));
    let [title, text] = (page.words)();
    let heading = say!(rules_heading, game = names::game(kind), title, page = number + 1, pages = pages.len());
    let message = Message::lines([heading, text])
        .buttons(back.into_iter().chain(next).chain([play()]))
        .buttons(Kind::ALL.iter().copied().filter(|&other| other != kind).map(rules_of));
    let game = game(page.record)?;
    let message = match game.plies() {
        [capture] if capture.captures > 0 => message.board(Scene::new(&game.rewound(0)).suggest(&[capture.mv]), look),
        _ => message,
    };
    Some(message.board(draft.scene(&game, CaptureMarks::Shown), look))
}

pub fn help() -> Message {
    Message::new(say!(help)).buttons([play()]).buttons(Kind::ALL.iter().copied().map(rules_of))
}

fn play() -> Button {
    Style::Success.button(say!(button_play), OpenHome)
}

fn rules_of(kind: Kind) -> Button {
    Style::Plain.button(names::game(kind), Action::Lesson(kind, 0))
}
