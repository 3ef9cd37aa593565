use std::{collections::HashSet, fmt::Write};

use custodian_rules::{Kind, Record};

use super::{
    control::Learn,
    course::{self, Lesson},
    goal::{self, Goal, Miss},
    progress::Progress,
    syllabus::LESSONS,
    view,
};
use crate::{
    chat::{Choice, Control, ControlId, Look, Message, Row},
    commands::touch::{self, Step},
    model::{Draft, Gesture},
    words::{Language, Text},
};

fn controls(message: &Message) -> Vec<&str> {
    let buttons = message.rows.iter().flat_map(|row| if let Row::Buttons(buttons) = row { &buttons[..] } else { &[] });
    buttons.map(|button| button.id.as_str()).collect()
}

#[test]
fn each_game_has_a_course_and_one_menu_holds_them_all() {
    let lengths = [Kind::Seega, Kind::MingMang, Kind::Seega3].map(|kind| course::of(kind).count());
    assert!(lengths[0] >= 6 && lengths[1] >= 6 && lengths[2] >= 2 && LESSONS.len() <= Choice::MOST);
    assert_eq!(LESSONS.iter().map(|lesson| lesson.id).collect::<HashSet<_>>().len(), LESSONS.len());
    assert!(LESSONS.iter().all(|lesson| lesson.game().unwrap().variant().kind() == lesson.kind));
}

/// The words of a lesson speak of its right turns, so a change to these needs a look at those.
#[test]
fn the_right_turns_are_the_intended_ones() {
    let mut table = String::new();
    for lesson in LESSONS {
        let game = lesson.game().unwrap();
        let right = Text::series(lesson.right_turns(&game).map(|turn| Text::from(&turn[..])));
        writeln!(table, "{lesson}, of {}: {}", goal::turns(&game).len(), right.plain(Language::ENGLISH)).unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn every_legal_turn_is_tapped_and_passes_or_is_explained_with_another_try() {
    for lesson in LESSONS {
        let game = lesson.game().unwrap();
        let retry = ControlId::from(Learn::Touch(lesson, Gesture::Show(Draft::Empty)));
        let (mut passes, mut misses) = (0, 0);
        for turn in goal::turns(&game) {
            let mut draft = Draft::Empty;
            for square in turn.iter().flat_map(|mv| mv.origin().into_iter().chain(mv.target())) {
                let panel = view::task(lesson, &game, draft, Look::Text);
                let shown = format!("{:?}", panel.prepare(Language::ENGLISH, false));
                assert!(
                    !shown.contains('💥') && !shown.contains("! captures") && !shown.contains("! flips"),
                    "{shown}"
                );
                draft = draft.and(square);
                let tap = ControlId::from(Learn::Touch(lesson, Gesture::Show(draft)));
                assert!(controls(&panel).contains(&tap.as_str()), "{lesson} does not offer {turn:?}");
            }
            let Ok(Step::Play(played)) = touch::follow(&game, Gesture::Confirm(draft), None, false) else {
                panic!("{lesson} does not play {turn:?}")
            };
            let after = goal::after(&game, &played).unwrap();
            assert!(played == turn && after.plies().last().unwrap().ends_turn);
            match goal::check(lesson.goal, &after) {
                Ok(()) => {
                    passes += 1;
                    assert!(controls(&view::passed(lesson, &after, &Progress::default(), Look::Text)).len() > 1);
                }
                Err(miss) => {
                    misses += 1;
                    let answer = view::missed(lesson, &after, miss, Look::Text);
                    assert!(controls(&answer).contains(&retry.as_str()) && answer.pictures.len() == 1);
                    for &language in Language::ALL {
                        let text = answer.prepare(language, false).text;
                        // Chinese says as much in half the characters.
                        let least = if language.code() == "zh" { 6 } else { 12 };
                        assert!(text.lines().any(|line| line.contains('❌') && line.chars().count() > least), "{text}");
                    }
                }
            }
        }
        assert!(passes > 0 && misses > 0, "{lesson} has {passes} right turns and {misses} wrong ones");
    }
}

#[test]
fn a_turn_that_loses_the_game_never_passes() {
    let lost = r#"[Game "seega"] [Goal "no-row"] a1 b2 a5 b5 c3 d4 c5 d5 e5"#.parse::<Record>().unwrap().into_game();
    assert_eq!(goal::check(&[Goal::Reach("e5".parse().unwrap())], &lost), Err(Miss::Ended));
    let answer = view::missed(&LESSONS[0], &lost, Miss::Ended, Look::Text).prepare(Language::ENGLISH, false);
    assert!(answer.text.contains("White wins"), "{}", answer.text);
}

#[test]
fn posted_controls_keep_their_meaning() {
    let lesson: &Lesson = "two-lines".parse().unwrap();
    let piece = Draft::One("f3".parse().unwrap());
    for (id, control) in [
        (r#"lesson:"contents""#, Learn::Contents),
        (r#"lesson:"choose""#, Learn::Choose),
        (r#"lesson:{"resume":"seega3"}"#, Learn::Resume(Kind::Seega3)),
        (r#"lesson:{"touch":["two-lines",{"show":{"one":"f3"}}]}"#, Learn::Touch(lesson, Gesture::Show(piece))),
        (r#"lesson:{"hint":"two-lines"}"#, Learn::Hint(lesson)),
    ] {
        assert_eq!(ControlId::from(control).as_str(), id);
        assert_eq!(ControlId::from(Learn::read(id).unwrap()).as_str(), id);
    }
    assert!(Learn::read(r#"lesson:{"hint":"withdrawn"}"#).is_none());
}
