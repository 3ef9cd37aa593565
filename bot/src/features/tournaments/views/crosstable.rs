//! The crosstable of some rows of the standings. It holds no names, so it suits every script.

use std::ops::Range;

use custodian_render::{Cell, Crosstable, Row, Score};

use super::{
    super::{
        fixture::{Encounter, Mark},
        format::{Format, Plan},
        ranking::Placing,
        tournament::Tournament,
    },
    points,
};
use crate::{
    chat::Picture,
    words::{Text, say},
};

/// As text, more columns than these would wrap on a phone, so only the latest rounds are shown.
const OPPONENTS_AS_TEXT: usize = 10;
const ROUNDS_AS_TEXT: usize = 5;

/// Its form as text is left out unless that `fits` beside the names, which matter more.
pub fn picture(
    tournament: &Tournament,
    plan: Plan,
    placings: &[Placing],
    shown: Range<usize>,
    fits: impl Fn(&Text) -> bool,
) -> Picture {
    let histories = tournament.histories();
    let row_of = |seed| placings.iter().position(|it| it.seed == seed).map_or(0, number);
    let rows = |by_opponent: bool| -> Vec<_> {
        let row = |placing: &Placing| {
            let games = || histories[placing.seed].iter().copied();
            let opponent = |other: &Placing| against(games().filter(|it| it.opponent == Some(other.seed)).collect());
            let round = |round| in_round(games().filter(|it| it.round == round).collect(), row_of);
            let rounds = 1..=tournament.round.max(1);
            let cells = if by_opponent { placings.iter().map(opponent).collect() } else { rounds.map(round).collect() };
            Row { cells, half_points: placing.half_points }
        };
        placings[shown.clone()].iter().map(row).collect()
    };
    let key =
        |by_opponent| if by_opponent { say!(tournament_columns_opponents) } else { say!(tournament_columns_rounds) };
    let (first, last, by_opponent) = (number(shown.start), shown.end, plan.format == Format::RoundRobin);
    let table = if by_opponent { Crosstable::round_robin } else { Crosstable::swiss }(rows(by_opponent));
    let totals = Text::series(placings[shown.clone()].iter().map(|it| Text::notation(points(it.half_points))));
    let alt = Text::join(" ", [say!(alt_tournament_crosstable, first, last, totals), key(by_opponent)]);

    let by_opponent = by_opponent && placings.len() <= OPPONENTS_AS_TEXT;
    let skipped = if by_opponent { 0 } else { tournament.round.saturating_sub(ROUNDS_AS_TEXT) };
    let text = Text::join("\n", [Text::block(&grid(&rows(by_opponent), first, skipped)), key(by_opponent).small()]);
    Picture::Crosstable { table: table.starting_at(first), alt, text: if fits(&text) { text } else { Text::sign("") } }
}

fn number(index: usize) -> u16 {
    u16::try_from(index + 1).unwrap_or(u16::MAX)
}

fn against(games: Vec<Encounter>) -> Cell {
    if games.is_empty() { Cell::Blank } else { Cell::Scores(games.into_iter().map(score).collect()) }
}

fn in_round(games: Vec<Encounter>, row_of: impl Fn(usize) -> u16) -> Cell {
    let Some(&Encounter { opponent, side, .. }) = games.first() else { return Cell::Blank };
    match opponent {
        Some(seed) => Cell::Paired { opponent: row_of(seed), side, scores: games.into_iter().map(score).collect() },
        None => Cell::Bye(games.into_iter().map(score).collect()),
    }
}

fn score(game: Encounter) -> Score {
    match game.mark {
        Some(Mark::Win) => Score::Win,
        Some(Mark::Draw) => Score::Draw,
        Some(Mark::Loss) => Score::Loss,
        Some(Mark::ForfeitWin) => Score::ForfeitWin,
        Some(Mark::ForfeitLoss | Mark::Absent) => Score::ForfeitLoss,
        Some(Mark::NoResult) => Score::Void,
        None => Score::Unplayed,
    }
}

/// The same table in a monospace font, without its first `skipped` columns.
fn grid(rows: &[Row], first: u16, skipped: usize) -> String {
    let columns = rows.first().map_or(0, |row| row.cells.len());
    let header = [String::new()].into_iter().chain((skipped + 1..=columns).map(|column| column.to_string())).collect();
    let line = |(row, number): (&Row, u16)| {
        [number.to_string()].into_iter().chain(row.cells[skipped..].iter().map(written)).collect()
    };
    let lines: Vec<Vec<String>> = [header].into_iter().chain(rows.iter().zip(first..).map(line)).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let padded = |(column, cell): (usize, &String)| format!("{cell:>0$}", width(column));
    lines
        .iter()
        .map(|line| line.iter().enumerate().map(padded).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n")
}

fn written(cell: &Cell) -> String {
    let sign = |score: &Score| match score {
        Score::Win => '1',
        Score::Draw => '½',
        Score::Loss => '0',
        Score::ForfeitWin => '+',
        Score::ForfeitLoss => '−',
        Score::Void => '⊘',
        Score::Unplayed => '…',
    };
    match cell {
        Cell::Scores(scores) | Cell::Bye(scores) => scores.iter().map(sign).collect(),
        Cell::Paired { opponent, scores, .. } => format!("{opponent}:{}", scores.iter().map(sign).collect::<String>()),
        Cell::Blank => "·".into(),
    }
}
