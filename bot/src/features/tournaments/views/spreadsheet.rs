//! The whole standings as CSV. Like a record, it is never translated.

use super::super::{
    fixture::Encounter,
    format::{Format, Plan},
    ranking::{self, Placing},
    tournament::Tournament,
};
use crate::{
    chat::File,
    views::spreadsheet::{as_text, writer},
    words::{Text, say},
};

pub fn file(tournament: &Tournament, plan: Plan) -> anyhow::Result<File<Text>> {
    let histories = tournament.histories();
    let placings = ranking::rank(plan.format, &histories);
    let mut rows = vec![0; placings.len()];
    for (index, placing) in placings.iter().enumerate() {
        rows[placing.seed] = index + 1;
    }
    let mut csv = writer();
    let tie_break = if plan.format == Format::Swiss { "Buchholz" } else { "Sonneborn-Berger" };
    let columns = ["Row", "Place", "Player", "Points", tie_break, "Withdrawn"].map(String::from);
    let rounds =
        (1..=tournament.round).flat_map(|round| ["Opponent", "Side", "Result"].map(|it| format!("{it} {round}")));
    csv.write_record(columns.into_iter().chain(rounds))?;
    for Placing { seed, place, half_points, tie_break } in placings {
        let own = [
            rows[seed].to_string(),
            place.to_string(),
            as_text(&tournament.player(seed).tag()),
            (f64::from(half_points) / 2.0).to_string(),
            (f64::from(tie_break) / 4.0).to_string(),
            if tournament.is_active(seed) { "no" } else { "yes" }.into(),
        ];
        let rounds = (1..=tournament.round).flat_map(|round| {
            let games: Vec<_> = histories[seed].iter().copied().filter(|game| game.round == round).collect();
            round_cells(&games, &rows)
        });
        csv.write_record(own.into_iter().chain(rounds))?;
    }
    let bytes = csv.into_inner()?.into();
    Ok(File { name: "standings.csv".into(), bytes, description: say!(alt_tournament_spreadsheet) })
}

/// The opponent's row, the side in the first game, and each result.
fn round_cells(games: &[Encounter], rows: &[usize]) -> [String; 3] {
    let results = games.iter().map(|game| game.mark.map_or_else(|| "playing".into(), |mark| mark.to_string()));
    let results = results.collect::<Vec<_>>().join(" ");
    match games.first().map(|game| (game.opponent.and_then(|seed| rows.get(seed)), game.side)) {
        Some((Some(row), side)) => [row.to_string(), side.to_string(), results],
        Some((None, _)) => ["bye".into(), String::new(), results],
        None => Default::default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_as_text() {
        let (names, cells): (Vec<_>, Vec<_>) = [
            ("Sam O'Neil-2", "Sam O'Neil-2"),
            ("ليلى", "ليلى"),
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("-2", "'-2"),
            ("＝A1", "'＝A1"),
            ("007", "'007"),
            ("١٢", "'١٢"),
            ("True", "'True"),
            ("a; =B2", "a; '=B2"),
            (r#"a",+B2"#, r#"a",'+B2"#),
        ]
        .into_iter()
        .unzip();
        let plan = Plan { format: Format::Swiss, rounds: 3 };
        let mut tournament = Tournament::sample(plan, false, names);
        let bytes = file(&tournament, plan).unwrap().bytes;
        let read: Vec<_> =
            csv::Reader::from_reader(&bytes[..]).records().map(|row| row.unwrap()[2].to_owned()).collect();
        assert_eq!(read, cells);

        tournament.advance(plan);
        let bytes = file(&tournament, plan).unwrap().bytes;
        let bye = csv::Reader::from_reader(&bytes[..]).records().next().unwrap().unwrap();
        assert_eq!(bye, vec!["1", "1", cells[10], "1", "0", "no", "bye", "", "forfeit-win"]);
    }
}
