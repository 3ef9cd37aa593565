//! The games of an attached file, a page at a time.

use custodian_rules::{Record, Side};

use crate::{
    chat::{Choice, Menu, Message, Row, Style},
    features::study::control::{ShelfId, Tap},
    model::Name,
    views::story,
    words::{Text, names, say},
};

pub const GAMES_PER_PAGE: usize = Choice::MOST;

pub struct Page {
    /// Counted from 0.
    pub number: usize,
    pub records: Vec<Record>,
    /// How many games the whole file has.
    pub total: usize,
}

pub fn games(id: ShelfId, &Page { number, ref records, total }: &Page) -> Message {
    let (skipped, pages) = (number * GAMES_PER_PAGE, total.div_ceil(GAMES_PER_PAGE));
    let heading = say!(study_games_heading, first = skipped + 1, last = skipped + records.len(), total);
    let choices = (skipped..).zip(records).map(|(index, record)| game(index, record)).collect();
    let games = Menu { placeholder: say!(menu_study_game), choices, id: Tap::Choose(id).into() };
    let jumps = (pages > 2).then(|| {
        let choices = (0..pages).step_by(pages.div_ceil(Choice::MOST)).map(|page| range(page, total)).collect();
        Menu { placeholder: say!(menu_study_page), choices, id: Tap::Jump(id).into() }
    });
    let turn = |label, page| Style::Plain.button(label, Tap::Page(id, page));
    let earlier = number.checked_sub(1).map(|page| turn(say!(button_previous_page), page));
    let later = (number + 1 < pages).then(|| turn(say!(button_next_page), number + 1));
    Message::new(heading)
        .rows([games].into_iter().chain(jumps).map(Row::Menu))
        .buttons(earlier.into_iter().chain(later))
}

fn game(index: usize, record: &Record) -> Choice {
    let players = story::players(record);
    let [black, white] = Side::BOTH.map(|side| players[side].clone());
    let round = record.tag("Round").map(|round| say!(study_round, round = &Name::new(round)));
    let details = [round, Some(names::variant(record.game().variant())), story::of_sides(record.game()).result()];
    Choice {
        label: Text::join(" · ", [Text::notation(index + 1), say!(versus, black, white)]),
        value: index.to_string(),
        detail: Some(Text::join(" · ", details.into_iter().flatten())),
    }
}

fn range(page: usize, total: usize) -> Choice {
    let (first, last) = (page * GAMES_PER_PAGE + 1, total.min((page + 1) * GAMES_PER_PAGE));
    Choice { label: Text::notation(format!("{first}–{last}")), value: page.to_string(), detail: None }
}
