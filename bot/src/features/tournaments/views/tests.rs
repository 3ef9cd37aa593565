use unicode_bidi::Level;

use super::{super::tournament::Departure, *};
use crate::{
    chat::{Look, Message},
    model::UserId,
    words::{
        Language,
        tests::{arabic, as_shown},
    },
};

fn played(plan: Plan, double: bool, names: &[&str]) -> Tournament {
    let (mut tournament, mut rng) = (Tournament::sample(plan, double, names), fastrand::Rng::with_seed(3));
    while tournament.ending.is_none() {
        tournament.play_round(&mut rng);
        tournament.advance(plan);
    }
    tournament
}

fn first_page(tournament: &Tournament) -> Message {
    standings::page(tournament, tournament.plan.unwrap(), 0, UserId(1), Look::Drawn(tournament.theme))
}

#[test]
fn each_score_stays_with_its_player_in_either_direction() {
    let plan = Plan { format: Format::RoundRobin, rounds: 3 };
    let tournament = played(plan, false, &["ليلى", "Sam", "明", "عمر 7"]);
    let placings = super::super::ranking::rank(plan.format, &tournament.histories());
    for (language, level) in [(Language::ENGLISH, None), (arabic(), None), (arabic(), Some(Level::ltr()))] {
        let text = first_page(&tournament).prepare(language, true).text;
        for (row, (line, placing)) in text.lines().skip(2).zip(&placings).enumerate() {
            let shown = as_shown(line, level);
            let name = as_shown(&tournament.player(placing.seed).tag(), None);
            let parts = [format!("`{}`", row + 1), name, format!("**{}**", points(placing.half_points))];
            let mut places = parts.map(|part| shown.find(&part).unwrap_or_else(|| panic!("no {part} in {shown}")));
            if language == arabic() {
                places.reverse();
            }
            assert!(places.is_sorted(), "{shown}");
        }
    }
}

#[test]
fn the_crosstable_is_the_same_whatever_the_script_of_the_names() {
    let plan = Plan { format: Format::Swiss, rounds: 3 };
    let picture =
        |names, language| first_page(&played(plan, false, names)).prepare(language, true).files.remove(0).bytes;
    assert_eq!(picture(&["ليلى", "明", "🎲", "عمر"], arabic()), picture(&["A", "B", "C", "D"], Language::ENGLISH));
}

#[test]
fn the_largest_events_with_the_longest_names_fit_in_every_message() {
    let name = "_".repeat(32);
    for (format, rounds, players) in [(Format::RoundRobin, 19, 20), (Format::Swiss, 20, 120)] {
        let mut tournament = played(Plan { format, rounds }, true, &vec![name.as_str(); players]);
        tournament.name = "_".repeat(60);
        tournament.entrants[0].departure = Some(Departure::Withdrew);
        let unstarted = Tournament { plan: None, ending: None, ..tournament.clone() };
        for &language in Language::ALL {
            for message in [first_page(&tournament), standings::finale(&tournament).unwrap(), card::show(&unstarted)] {
                let drawn = message.prepare(language, true);
                assert_eq!(
                    (drawn.text.lines().count(), drawn.files.len()),
                    (message.lines.len(), message.pictures.len())
                );
                let written = message.prepare(language, false).text;
                assert!(written.contains('🏆') && written.encode_utf16().count() <= 2000, "{written}");
            }
            let [thread, _] = news::thread_names(&tournament, &tournament.fixtures[0], language);
            assert_eq!(thread.encode_utf16().count(), 100);
        }
    }
}

#[test]
fn a_forfeit_of_both_colours_is_announced_once() {
    let plan = Plan { format: Format::RoundRobin, rounds: 1 };
    for (has_begun, expected) in [(false, "both games"), (true, "a game")] {
        let mut tournament = Tournament::sample(plan, true, ["Sam", "Kim"]);
        tournament.advance(plan);
        tournament.entrants[0].departure = Some(Departure::Withdrew);
        tournament.fixtures[0].game = has_begun.then_some(crate::model::GameId(1));
        let mut told = Vec::new();
        for number in usize::from(has_begun)..2 {
            tournament.fixtures[number].marks = tournament.forfeit(&tournament.fixtures[number]);
            told.extend(news::walkover(&tournament, &tournament.fixtures[number]));
        }
        let told: Vec<_> = told.iter().map(|it| it.prepare(Language::ENGLISH, false).text).collect();
        assert!(matches!(&told[..], [only] if only.contains(expected)), "{told:?}");
    }
}
