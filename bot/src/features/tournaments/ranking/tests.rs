//! The published tables are from IA Mario Held's "Exercises in Tie-Breaking" (FIDE Technical Commission, revision
//! 2403220900), exercises 9, 14, 23 and 26. They were read not in the paper but as transcribed in the tests of
//! <https://github.com/OttoMilvang/TieBreakServer> and <https://github.com/thnwng/swiss-pairing>, among others.

use custodian_rules::Side;

use super::{super::fixture::Mark, *};

/// A row for each player. A result is a sign, `F` for a forfeit, and the opponent's row unless it is a bye.
fn table(rows: &[&str]) -> Vec<Vec<Encounter>> {
    let encounter = |(round, text): (usize, &str)| {
        let (sign, opponent) = text.split_at(text.find(|it: char| it.is_ascii_digit()).unwrap_or(text.len()));
        let mark = match sign {
            "+" => Some(Mark::Win),
            "=" => Some(Mark::Draw),
            "-" => Some(Mark::Loss),
            "+F" => Some(Mark::ForfeitWin),
            "-F" => Some(Mark::ForfeitLoss),
            "x" => Some(Mark::NoResult),
            _ => None,
        };
        Encounter { round, opponent: opponent.parse::<usize>().ok().map(|row| row - 1), side: Side::Black, mark }
    };
    rows.iter().map(|row| row.split(' ').enumerate().map(encounter).collect()).collect()
}

/// Each row's place, points and tie-break.
fn figures(format: Format, rows: &[&str]) -> Vec<(usize, f64, f64)> {
    let mut placings = rank(format, &table(rows));
    assert!(placings.is_sorted_by_key(|placing| placing.place));
    placings.sort_by_key(|placing| placing.seed);
    placings.iter().map(|it| (it.place, f64::from(it.half_points) / 2.0, f64::from(it.tie_break) / 4.0)).collect()
}

const HELD_ROUND_ROBIN: [&str; 6] =
    ["=5 +2 +3 -4 +6", "+6 -1 +5 =3 +4", "+4 +6 -1 =2 +5", "-3 -5 =6 +1 -2", "=1 +4 -2 -F6 -3", "-2 -3 =4 +F5 -1"];

const HELD_SWISS: [&str; 16] = [
    "+9 =13 =2 +15 =4",
    "+10 +7 =1 +16 =3",
    "=11 +6 +8 =4 =2",
    "+12 = +13 =3 =1",
    "-13 -15 +11 =7 +10",
    "-14 -3 +F +10 +8",
    "+15 -2 -16 =5 -11",
    "=16 +14 -3 +13 -6",
    "-1 -10 = -F11 +F",
    "-2 +9 -15 -6 -5",
    "=3 -16 -5 +F9 +7",
    "-4 +F +F14",
    "+5 =1 -4 -8 -14",
    "+6 -8 -F12 x +13",
    "-7 +5 +10 -1 -16",
    "=8 +11 +7 -2 +15",
];

#[test]
fn sonneborn_berger_is_that_of_exercise_14() {
    let published = [(1, 3.5, 9.25), (2, 3.5, 6.25), (2, 3.5, 6.25), (4, 1.5, 4.25), (5, 1.5, 3.25), (6, 1.5, 2.25)];
    assert_eq!(figures(Format::RoundRobin, &HELD_ROUND_ROBIN), published);
}

/// The other six have an unplayed round, for which FIDE makes up an opponent.
#[test]
fn buchholz_is_that_of_exercise_9_for_all_who_played_every_round() {
    let ours = figures(Format::Swiss, &HELD_SWISS);
    let published = [12.5, 13.0, 15.5, 8.5, 14.5, 13.5, 13.0, 14.0, 12.0, 12.5];
    assert_eq!([1, 2, 3, 5, 7, 8, 10, 13, 15, 16].map(|row| ours[row - 1].2).to_vec(), published);
}

#[test]
fn the_games_between_them_are_those_of_exercises_23_and_26() {
    assert_eq!(between(&[0, 1, 2], &table(&HELD_ROUND_ROBIN)), [4, 1, 1]);
    assert_eq!(between(&[3, 4, 5], &table(&HELD_ROUND_ROBIN)), [1, 2, 3]);
    assert_eq!(between(&[0, 2, 3, 15], &table(&HELD_SWISS)), [0; 4], "they have not all met");
}

#[test]
fn a_bye_adds_no_opponent_but_a_forfeit_and_a_leaver_count_as_they_stand() {
    // Row 4 leaves during round 2. Row 1 has met rows 3, 2 and 5: 1½ + 2 + 2½.
    let rows = ["+3 =2 =5", "+4 =1 =3", "-1 +F =2", "-2 -F5", "+F +F4 =1"];
    let worked = [(2, 2.0, 6.0), (3, 2.0, 3.5), (4, 1.5, 4.0), (5, 0.0, 4.5), (1, 2.5, 2.0)];
    assert_eq!(figures(Format::Swiss, &rows), worked);
}

#[test]
fn double_games_count_each_for_sonneborn_berger_and_once_for_buchholz() {
    let rows = ["+2 =2 +3 -3", "-1 =1 +3 +3", "-1 +1 -2 -2"];
    assert_eq!(figures(Format::RoundRobin, &rows), [(1, 2.5, 4.75), (2, 2.5, 3.25), (3, 1.0, 2.5)]);
    assert_eq!(figures(Format::Swiss, &rows), [(1, 2.5, 3.5), (2, 2.5, 3.5), (3, 1.0, 5.0)], "1 beat 2");
}

#[test]
fn a_complete_tie_is_shared() {
    assert_eq!(figures(Format::RoundRobin, &["+2 -3", "-1 +3", "+1 -2"]), [(1, 1.0, 1.0); 3]);
}

#[test]
fn a_voided_game_scores_nothing_and_a_live_one_does_not_count_yet() {
    let rows = ["x2 ?3", "x1 +4", "+4 ?1", "-3 -2"];
    assert_eq!(figures(Format::Swiss, &rows), [(4, 0.0, 1.0), (1, 1.0, 0.0), (1, 1.0, 0.0), (3, 0.0, 2.0)]);
}
