//! Lists of games, and finished games as files.

use custodian_render::Replay;
use custodian_rules::Side;

use super::{
    story,
    words::{count, stone},
};
use crate::{
    chat::{Action, Choice, File, Message, Style},
    model::{Place, Score, Table, UserId},
};

/// Leaves room in a message for a heading and a last line.
const ROOM: usize = 1800;

pub fn games(mut tables: Vec<Table>, user: UserId) -> Message {
    if tables.is_empty() {
        return Message::new("You have no games in progress. `/challenge` starts one.");
    }
    let waits = |table: &Table| table.game.turn() != table.side_of(user);
    tables.sort_by_key(|table| (waits(table), table.deadline(), table.id));
    let mut lines = vec!["**Your games**".to_owned()];
    let mut length = 0;
    for (shown, table) in tables.iter().enumerate() {
        let Some(side) = table.side_of(user) else { continue };
        let turn = if waits(table) { "Their turn" } else { "**Your turn**" };
        let due = table.deadline().map(|deadline| format!(", due {}", deadline.relative())).unwrap_or_default();
        let (variant, opponent) = (table.game.variant(), table.name(!side));
        let line = format!("{} {turn}{due} · {variant} v {opponent} · {}", stone(side), link(table.place));
        length += line.len() + 1;
        if length > ROOM {
            lines.push(format!("…and {} less urgent.", tables.len() - shown));
            break;
        }
        lines.push(line);
    }
    Message::lines(lines)
}

fn link(place: Place) -> String {
    match place.guild {
        Some(_) => place.channel.mention(),
        None => format!("https://discord.com/channels/@me/{}", place.channel),
    }
}

fn verdict(table: &Table, side: Side) -> &'static str {
    match table.game.outcome().and_then(|outcome| Score::of(side, outcome)) {
        Some(Score::Win) => "Won",
        Some(Score::Draw) => "Drew",
        Some(Score::Loss) => "Lost",
        None => "Aborted",
    }
}

pub fn history(tables: &[Table], user: UserId, page: u16, has_more: bool) -> Message {
    let line = |table: &Table| {
        let (side, when) = (table.side_of(user)?, table.finished_at()?.relative());
        let rating = table.ratings[side].map(|change| format!(" · {change}")).unwrap_or_default();
        let (verdict, opponent, variant) = (verdict(table, side), table.name(!side), table.game.variant());
        Some(format!("`{}` **{verdict}** v {opponent} · {variant}{rating} · {when}", table.id))
    };
    let heading = format!("**Your finished games**, page {}", u32::from(page) + 1);
    let tip = "-# Give a game's number to `/replay`, `/review` or `/export`.".to_owned();
    let newer = page.checked_sub(1).map(|page| Style::Plain.button("Newer", Action::History(page)));
    let older =
        page.checked_add(1).filter(|_| has_more).map(|page| Style::Plain.button("Older", Action::History(page)));
    Message::lines([heading].into_iter().chain(tables.iter().filter_map(line)).chain([tip]))
        .buttons(newer.into_iter().chain(older))
}

pub fn game_choice(table: &Table, user: UserId) -> Option<Choice> {
    let (side, variant) = (table.side_of(user)?, table.game.variant());
    let opponent: String = table.name(!side).plain().chars().take(20).collect();
    let label = format!(
        "{} · {} v {opponent} · {} · {}",
        table.id,
        verdict(table, side),
        variant.kind().name(),
        table.finished_at()?.date()
    );
    Some(Choice { label, value: table.id.to_string(), detail: None })
}

pub fn title(table: &Table) -> String {
    format!(
        "**Game {}** · {} · ⚫ {} v ⚪ {}",
        table.id,
        table.game.variant(),
        table.name(Side::Black),
        table.name(Side::White)
    )
}

/// The record as a file; without files, as text if it fits.
pub fn export(table: &Table, may_attach: bool) -> Option<Message> {
    let record = table.record().to_string();
    if !may_attach {
        let fits = record.len() < ROOM && !record.contains('`');
        return fits.then(|| {
            Message::new(format!("I can't attach files here, so this is the record as text.\n```\n{record}```"))
        });
    }
    let file =
        File { name: format!("game-{}.txt", table.id), bytes: record.into(), description: "The game's record".into() };
    Some(Message { file: Some(file), ..Message::new(title(table)) })
}

pub fn replay(table: &Table, replay: Replay) -> Message {
    let dropped = (replay.dropped_frames > 0).then(|| {
        format!(
            "-# I dropped {} to keep the file small. `/export` has every move.",
            count(replay.dropped_frames, "frame")
        )
    });
    let description = format!(
        "An animation of a game of {}, {} long.",
        table.game.variant(),
        count(table.game.plies().len(), "move")
    );
    let file = File { name: format!("game-{}.gif", table.id), bytes: replay.gif.into(), description };
    Message {
        file: Some(file),
        ..Message::lines([Some(title(table)), story::result(table), dropped].into_iter().flatten())
    }
}
