//! `/help` and `/rules`. Every diagram is a real position, reached by legal moves.

use custodian_render::Scene;
use custodian_rules::{Game, Kind, Record};

use crate::{
    chat::{Action, Look, Message, Style},
    model::Draft,
};

struct Page {
    title: &'static str,
    text: &'static str,
    record: &'static str,
    /// A piece whose moves are marked.
    piece: Option<&'static str>,
}

const SEEGA: &[Page] = &[
    Page {
        title: "Place, then step",
        text: "Take turns **placing two pieces** on empty squares, until one square is left. Nothing is captured yet.\n\
            After that, a turn **steps one piece** one square up, down, left or right.",
        record: r#"[Game "seega"] a1 c2 b2 d4 e5 b4 d2 a3"#,
        piece: None,
    },
    Page {
        title: "Capture",
        text: "Step so that an enemy piece is **between two of yours**, across or up and down: it's captured. \
            Here, before and after, Black takes two at once (✕).\n\
            Stepping in between two enemies is safe, and so is the **centre** square.\n\
            **Capture every enemy piece to win.** That's all you need to start: `/challenge seega`.",
        record: r#"[Game "seega"] [Position "w.b.w/bw.wb/..w../..b../b..ww"] c5-c4"#,
        piece: None,
    },
    Page {
        title: "Blocks and barriers",
        text: "A player with no step is skipped, and the other must open one if they can.\\*\n\
            If the player who is ahead builds a **barrier** that can't be broken, as Black has here, the game is \
            *counted*: more pieces wins.\\*\n\
            It's also counted after a long run with no capture (50 moves on 5×5), or when a position comes up three times.\\*\n\
            -# \\* House rule, where tradition is vague.",
        record: r#"[Game "seega"] [Position "...ww/b..../.b.../..b../b..b."] a1-b1"#,
        piece: None,
    },
    Page {
        title: "Other ways to play",
        text: "- `size`: 5, 7 or 9.\n\
            - `rules: traditional`: the centre starts empty, White steps first, and a piece that captures may capture again.\n\
            - `goal: row`: five in a row wins, diagonals too, as here. On 7×7 and 9×9 only a step makes a row.\\*\n\
            - `goal: no-row`: five in a row loses.\n\
            With either goal, being down to four pieces loses.\\*\n\
            -# \\* House rule, where tradition is vague.",
        record: r#"[Game "seega"] [Goal "row"] a1 b2 a5 b5 c3 d4 c5 d5 e5"#,
        piece: None,
    },
];

const SEEGA3: &[Page] = &[
    Page {
        title: "Three in a row",
        text: "Take turns **placing one piece**, until each of you has three down (four with `pieces: 4`).\n\
            **Three in a row wins**, along any line. Nothing is ever captured.",
        record: r#"[Game "seega3"] b2 a1 a2 c1 c2"#,
        piece: None,
    },
    Page {
        title: "Then step",
        text: "Once all are placed, a turn **steps one piece** to the next point along a line. A player with no step \
            is skipped, and a game that goes nowhere is drawn (house rules).\n\
            This is a warm-up: with perfect play Black wins by starting on b2. Try it: `/challenge seega3`.",
        record: r#"[Game "seega3"] b2 a1 c1 a3 a2 c2"#,
        piece: Some("b2"),
    },
];

const MING_MANG: &[Page] = &[
    Page {
        title: "Slide",
        text: "Each player starts along two edges. A turn **slides one piece** any distance up, down, left or right, \
            like a rook in chess. It can't jump. The dots show where d4 can go.",
        record: r#"[Game "mingmang"] [Size "7"] d7-d4 a2-c2"#,
        piece: Some("d4"),
    },
    Page {
        title: "Flip",
        text: "Slide so that an unbroken line of enemy pieces is **between two of yours**: the whole line turns to \
            your colour. Here, before and after, Black flips three (◇).\n\
            Sliding in between two enemies is safe, and flipped pieces flip nothing further.\n\
            **Flip them all, or leave them no move, to win.** Try a small board first: `/challenge mingmang size:8`.",
        record: r#"[Game "mingmang"] [Size "7"] [Position "b..bbbb/w.....b/......./.bwww../w....../w.....b/wwww..b"] f7-f4"#,
        piece: None,
    },
    Page {
        title: "Long games",
        text: "The traditional board, shown here, is 17×17; `size` takes 4 to 25.\\*\n\
            After 10 × size moves with no flip, or when a position comes up three times, the game is *counted*: \
            more pieces wins.\\* `limit: 0` turns both off, and `/count` offers to count at any time.\n\
            -# \\* House rule, where tradition is vague.",
        record: r#"[Game "mingmang"]"#,
        piece: None,
    },
];

fn pages(kind: Kind) -> &'static [Page] {
    match kind {
        Kind::Seega3 => SEEGA3,
        Kind::MingMang => MING_MANG,
        _ => SEEGA,
    }
}

impl Page {
    fn game(&self) -> Option<Game> {
        self.record.parse().ok().map(Record::into_game)
    }
}

/// A position to show a theme on.
pub fn sample() -> Option<Game> {
    SEEGA.get(1)?.game()
}

pub fn page(kind: Kind, number: usize, look: Look) -> Option<Message> {
    let pages = pages(kind);
    let page = pages.get(number)?;
    let draft = match page.piece {
        Some(piece) => Draft::One(piece.parse().ok()?),
        None => Draft::Empty,
    };
    let turn_to = |style: Style, label, number| style.button(label, Action::Lesson(kind, number));
    let back = number.checked_sub(1).map(|number| turn_to(Style::Plain, "Back", number));
    let next = (number + 1 < pages.len()).then(|| turn_to(Style::Primary, "Next", number + 1));
    let others = Kind::ALL.iter().filter(|&&other| other != kind);
    let heading = format!("**{}: {}** ({} of {})", kind.name(), page.title, number + 1, pages.len());
    let message = Message::lines([heading, page.text.to_owned()])
        .buttons(back.into_iter().chain(next))
        .buttons(others.map(|&other| Style::Plain.button(other.name(), Action::Lesson(other, 0))));
    let game = page.game()?;
    let message = match game.plies() {
        [capture] if capture.captures > 0 => message.board(Scene::new(&game.rewound(0)).suggest(&[capture.mv]), look),
        _ => message,
    };
    Some(message.board(draft.scene(&game), look))
}

pub fn help() -> Message {
    Message::new(
        "**Custodian** plays two old games of capture: **Seega** from Egypt and **Ming Mang** from Tibet. \
        Seega 3×3 is a warm-up. New here? Try `/challenge seega level:1`.\n\n\
        **Start** `/challenge`: name an `opponent`, leave it open to anyone, or set a `level` from 1 to 6 to play the computer.\n\
        **Play** Tap the buttons under the board, or type `/move`. `/board` posts it again, `/games` finds your games, \
        and `/hint` helps against the computer.\n\
        **Offer** `/draw`, `/count` (more pieces wins) or `/undo`.\n\
        **Leave** `/resign`, or `/abort` before you have both moved.\n\
        **Look back** `/history`, `/replay`, `/review`, `/export`, `/stats`, `/leaderboard`.\n\
        **Yours** `/settings me` for themes and reminders. I store your id, display name, games, ratings and settings; \
        `/forget-me` erases you.\n\n\
        `/rules` teaches a game in a minute:",
    )
    .buttons(Kind::ALL.iter().map(|&kind| Style::Primary.button(kind.name(), Action::Lesson(kind, 0))))
}
