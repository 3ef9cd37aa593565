//! The list of courses, a task, and the answer to a try.

use custodian_render::Scene;
use custodian_rules::{Game, Kind, Move, tactics};

use super::{
    control::Learn,
    course::{self, Lesson},
    goal::{self, Goal, Miss},
    progress::Progress,
    syllabus::LESSONS,
};
use crate::{
    chat::{
        Button, Choice, Look, Menu, Message, Row, Style,
        links::{OpenHome, OpenPuzzleOf, StartCoachedGame},
    },
    model::{CaptureMarks, Draft, Gesture},
    views::{picker, practice, story},
    words::{Text, names, say},
};

/// The easiest game to start with comes first.
const COURSES: [Kind; 3] = [Kind::MingMang, Kind::Seega, Kind::Seega3];

pub fn contents(progress: &Progress) -> Message {
    let lines = COURSES.into_iter().flat_map(|game| [say!(learn_course, game), bar(game, progress)]);
    let course = |kind| {
        let style = if progress.first_undone(kind).is_some() { Style::Primary } else { Style::Plain };
        style.button(names::game(kind), Learn::Resume(kind))
    };
    let choice = |lesson: &Lesson| {
        let title = (lesson.words)().title;
        let label = if progress.has(lesson) { title.after("✅") } else { title };
        Choice { label, value: lesson.to_string(), detail: Some(place(lesson)) }
    };
    let choices = LESSONS.iter().map(choice).collect();
    Message::lines([say!(learn_contents).after("🎓")].into_iter().chain(lines))
        .buttons(COURSES.map(course))
        .rows([Row::Menu(Menu { placeholder: say!(learn_choose), choices, id: Learn::Choose.into() })])
        .buttons([Style::Plain.button(say!(button_back), OpenHome)])
}

pub fn task(lesson: &'static Lesson, game: &Game, draft: Draft, look: Look) -> Message {
    let scene = lesson.goal.iter().fold(draft.scene(game, CaptureMarks::Hidden), |scene, goal| match *goal {
        Goal::Reach(square) if draft == Draft::Empty => scene.targets(&[(square, false)]),
        Goal::StaySafe => scene.threatened(&tactics::threatened(game)),
        _ => scene,
    });
    panel(lesson, game, draft, None, look).board(scene, look)
}

/// The task with a right turn drawn.
pub fn hint(lesson: &'static Lesson, game: &Game, turn: &[Move], look: Look) -> Message {
    let hint = Text::join(" ", [(lesson.words)().tip, say!(hint_try, turn)]).after("💡");
    panel(lesson, game, Draft::Empty, Some(hint), look).board(Scene::new(game).suggest(turn), look)
}

/// Everything but the picture.
fn panel(lesson: &'static Lesson, game: &Game, draft: Draft, hint: Option<Text>, look: Look) -> Message {
    let more = hint.is_none().then(|| hint_button(lesson)).into_iter().chain([contents_button()]).collect();
    let side = game.turn().map(|side| say!(learn_side, side).after(names::stone(side)));
    let task = Text::join(" ", side.into_iter().chain([(lesson.words)().task]));
    let panel =
        Message { pictures: Vec::new(), ..picker::panel(game, &lesson, draft, CaptureMarks::Hidden, more, look) };
    practice::headed([heading(lesson), task].into_iter().chain(hint), panel)
}

pub fn missed(lesson: &'static Lesson, after: &Game, miss: Miss, look: Look) -> Message {
    let (game, scene) = (lesson.kind, Scene::new(after));
    let (why, scene) = match miss {
        Miss::Ended => (story::of_sides(after).result().unwrap_or_else(|| say!(illegal_game_over)), scene),
        Miss::NotOn(square) => (say!(learn_not_on, square), scene.targets(&[(square, false)])),
        Miss::TooFew { taken: 0, .. } => (say!(learn_nothing_taken, game), scene),
        Miss::TooFew { taken, wanted } => (say!(learn_too_few, game, taken, wanted), scene),
        Miss::Exposed(reply, count) => (say!(learn_exposed, game, reply, count), practice::refuted(after, &[reply])),
        Miss::InTheOpen(square, [one, other]) => {
            (say!(learn_in_the_open, square, one, other), scene.threatened(&[square]))
        }
        Miss::Parried(reply) => (say!(learn_parried, reply), practice::refuted(after, &[reply])),
        Miss::Beaten(reply) => (say!(learn_beaten, reply), practice::refuted(after, &[reply])),
        Miss::NotWon => (say!(learn_not_won), scene),
    };
    let again = Style::Primary.button(say!(button_try_again), opening(lesson));
    let message = Message::lines([heading(lesson), why.after("❌"), (lesson.words)().tip])
        .buttons([again, hint_button(lesson), contents_button()])
        .board(scene, look);
    match miss.reply().and_then(|reply| goal::after(after, &[reply])) {
        Some(refuted) => practice::playing_out(message, &refuted, after.plies().len() - 1),
        None => message,
    }
}

pub fn passed(lesson: &'static Lesson, after: &Game, progress: &Progress, look: Look) -> Message {
    let kind = lesson.kind;
    let mut lines = vec![heading(lesson), (lesson.words)().moral.after("✅")];
    lines.extend(story::of_sides(after).result().map(|result| result.after("🏁")));
    lines.push(bar(kind, progress));
    let coached = |style: Style| style.button(say!(button_coached_game), StartCoachedGame(kind));
    let onward = if let Some(next) = lesson.next() {
        vec![Style::Success.button(say!(button_next_lesson), opening(next)), coached(Style::Plain)]
    } else {
        lines.push(say!(learn_finished));
        vec![coached(Style::Success), Style::Primary.button(say!(button_puzzle), OpenPuzzleOf(kind))]
    };
    Message::lines(lines).buttons(onward.into_iter().chain([contents_button()])).board(Scene::new(after), look)
}

fn heading(lesson: &Lesson) -> Text {
    Text::join(" · ", [(lesson.words)().title.bold(), place(lesson)]).after("🎓")
}

fn place(lesson: &Lesson) -> Text {
    let (game, lessons) = (names::game(lesson.kind), course::of(lesson.kind).count());
    say!(learn_place, game, number = lesson.number(), lessons)
}

fn bar(kind: Kind, progress: &Progress) -> Text {
    let marks: Vec<_> = course::of(kind).map(|lesson| progress.has(lesson)).collect();
    let count = say!(learn_done, done = marks.iter().filter(|&&is_done| is_done).count(), lessons = marks.len());
    let bar = Text::join("", marks.into_iter().map(|is_done| Text::sign(if is_done { "▰" } else { "▱" })));
    Text::join(" ", [count, bar]).small()
}

fn opening(lesson: &'static Lesson) -> Learn {
    Learn::Touch(lesson, Gesture::Show(Draft::Empty))
}

fn hint_button(lesson: &'static Lesson) -> Button {
    Style::Plain.button(say!(button_hint), Learn::Hint(lesson))
}

fn contents_button() -> Button {
    Style::Plain.button(say!(button_lessons), Learn::Contents)
}
