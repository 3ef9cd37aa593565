//! `/tournament create`.

use std::time::Duration;

use custodian_rules::{Goal, Kind, Rules, Variant};

use super::{
    super::{
        bulletin::{Bulletin, News},
        format::{Format, FormatOptions},
        sql::{self, NoRoom},
        timetable::{Series, read_start},
        tournament::{Tournament, TournamentId},
        views,
    },
    check_threads, lookup, manages,
};
use crate::{
    chat::Given,
    commands::{
        Context, Result,
        choices::Pieces,
        declare,
        options::{Between, Choices, Typed, named},
        refuse,
    },
    model::{Time, TimeControl, VariantOptions},
    views::explain,
    words::{Text, is_printable, names, say},
};

const LONGEST_NAME: u16 = 60;
/// As many as a crosstable has columns.
const MOST_ROUNDS: u8 = 20;
/// The usual 17×17 takes most of a year a game at a move a day.
const USUAL_MING_MANG: u8 = 8;
const FURTHEST_START: Duration = Duration::from_hours(366 * 24);

declare! {
    pub struct Options {
        name: Typed<LONGEST_NAME, false> => option_tournament_new_name,
        game: Kind => option_rules_game,
        format: Option<Format> => option_tournament_format,
        size: Option<Between<u8, 3, 25>> => option_tournament_size,
        rounds: Option<Between<u8, 1, { MOST_ROUNDS as i64 }>> => option_tournament_rounds,
        clock: Option<TimeControl> => option_clock,
        double: Option<bool> => option_tournament_double,
        rules: Option<Rules> => option_tournament_rules,
        goal: Option<Goal> => option_tournament_goal,
        pieces: Option<Pieces> => option_tournament_pieces,
        limit: Option<Between<u16, 0, 10_000>> => option_limit,
        starts: Option<Typed<100, false>> => option_tournament_starts,
        repeat: Option<Weekly> => option_tournament_repeat,
    }
}

pub struct Weekly;

impl Choices for Weekly {
    fn choices() -> Vec<(Self, Given, Text)> {
        vec![(Self, Given::Text("weekly".into()), say!(choice_weekly))]
    }
}

impl Choices for Format {
    fn choices() -> Vec<(Self, Given, Text)> {
        [Self::RoundRobin, Self::Swiss].map(|format| named(format, views::format_name(format))).into()
    }
}

pub async fn create(cx: Context, options: Options) -> Result {
    lookup::server(&cx)?;
    if !manages(&cx) {
        refuse!(tournament_not_manager);
    }
    let (name, format_options, variant) = (options.name()?, options.format_options()?, options.variant()?);
    let (id, starts_at) = (TournamentId(cx.request.token.id.cast_signed()), options.start(cx.now())?);
    check_threads(&cx)?;
    cx.venue().settings_if_allowed().await?;
    cx.spend()?;
    let tournament = Tournament {
        id,
        revision: 0,
        place: cx.request.place,
        card: None,
        card_is_stale: false,
        name,
        organiser: Some(cx.user()),
        variant,
        time_control: options.clock.unwrap_or_default(),
        theme: cx.settings().await?.theme,
        language: cx.language().await?,
        double: options.double.unwrap_or(false),
        format_options,
        plan: None,
        round: 0,
        backoff: None,
        ending: None,
        created_at: cx.now(),
        starts_at,
        series: options.repeat.map(|Weekly| Series { id, edition: 1, call_offs: 0, owes_next: true }),
        entrants: Vec::new(),
        fixtures: Vec::new(),
    };
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    sql::add(&mut write.tx, &tournament).await?.map_err(|why| match why {
        NoRoom::TooMany => say!(tournament_too_many, limit = sql::MOST_AT_ONCE),
        NoRoom::NameTaken => say!(tournament_name_taken, name = tournament.title()),
    })?;
    let card = write.answer(tournament.place, Bulletin(tournament.id, News::Card)).await?;
    write.commit().await?;
    Ok(cx.notice(card))
}

impl Options {
    fn name(&self) -> Result<String> {
        let name: String = self.name.0.chars().filter(|&letter| is_printable(letter)).collect();
        if !(1..=LONGEST_NAME.into()).contains(&name.trim().chars().count()) {
            refuse!(tournament_bad_name, limit = LONGEST_NAME);
        }
        Ok(name.trim().to_owned())
    }

    fn start(&self, now: Time) -> Result<Option<Time>> {
        let Some(Typed(text)) = &self.starts else { return Ok(None) };
        match read_start(text, now).ok_or_else(|| say!(tournament_bad_start))? {
            at if at > now && at <= now + FURTHEST_START => Ok(Some(at)),
            _ => refuse!(tournament_start_out_of_range),
        }
    }

    fn format_options(&self) -> Result<FormatOptions> {
        match (self.format, self.rounds.as_ref().map(|rounds| rounds.0)) {
            (Some(Format::RoundRobin), Some(_)) => refuse!(tournament_rounds_are_fixed),
            (_, Some(rounds)) if !(1..=MOST_ROUNDS).contains(&rounds) => {
                refuse!(tournament_bad_rounds, limit = MOST_ROUNDS)
            }
            (format, rounds) => Ok(FormatOptions { format, rounds: rounds.map(usize::from) }),
        }
    }

    fn variant(&self) -> Result<Variant> {
        let given = VariantOptions {
            size: self.size.as_ref().map(|size| size.0).or((self.game == Kind::MingMang).then_some(USUAL_MING_MANG)),
            rules: self.rules,
            goal: self.goal,
            pieces: self.pieces.as_ref().map(|pieces| pieces.0),
            limit: self.limit.as_ref().map(|limit| limit.0),
        };
        let variant = given.build(self.game).map_err(explain::variant)?;
        let ignored = [
            ("size", given.size.is_some_and(|size| size != variant.size())),
            ("rules", given.rules.is_some() && self.game != Kind::Seega),
            ("goal", given.goal.is_some() && self.game != Kind::Seega),
            ("pieces", given.pieces.is_some() && self.game != Kind::Seega3),
        ];
        if let Some((option, _)) = ignored.into_iter().find(|&(_, is_ignored)| is_ignored) {
            refuse!(tournament_foreign_option, option = Text::code(option), game = names::game(self.game));
        }
        Ok(variant)
    }
}
