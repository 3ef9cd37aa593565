//! The message that shows a game. What happened comes first, since a notification shows only the start.

use custodian_render::Scene;
use custodian_rules::{Phase, Reason, Side, Termination};

use super::{
    grid, story,
    words::{aim, stone},
};
use crate::{
    chat::{Action, Look, Message, Style},
    model::{Draft, Offer, OfferKind, Player, Table, UserId},
};

pub const NO_FILES: &str = "\n-# I don't have the **Attach Files** permission here, so the board is text.";

/// Why a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Turn,
    Granted(Offer),
    Abort(UserId),
    /// Someone asked to see it again, which notifies nobody.
    Recall,
    /// A square of the grid has been tapped.
    Choosing(Draft),
}

pub fn public(table: &Table, occasion: Occasion) -> Message {
    let draft = if let Occasion::Choosing(draft) = occasion { draft } else { Draft::start(&table.game) };
    let mut lines = match occasion {
        Occasion::Granted(Offer { kind: OfferKind::Undo, .. }) => vec!["↩️ The turn was taken back.".to_owned()],
        _ => events(table),
    };
    lines.extend(rulings(table));
    match occasion {
        Occasion::Abort(by) => lines.push(format!("**{} aborted the game.** It is not rated.", by.mention())),
        _ => lines.extend(ending(table)),
    }
    let ping = to_notify(table, occasion).and_then(|side| table.players[side].id());
    lines.extend(prompt(table, draft).or(ping.map(|user| format!("{}, your game is over.", user.mention()))));
    lines.push(footer(table));
    with_controls(Message::lines(lines), table, draft)
        .pinging(ping)
        .board(draft.scene(&table.game), Look::Drawn(table.theme))
}

/// Another player's game, to look at in private.
pub fn spectated(table: &Table, look: Look) -> Message {
    let to_move = table.game.turn().map(|side| format!("{} {} is to move.", stone(side), table.name(side)));
    let lines = events(table).into_iter().chain(rulings(table)).chain(to_move).chain([footer(table)]);
    Message::lines(lines).board(Scene::new(&table.game), look)
}

/// A result that could not be posted where the game was played.
pub fn untold(table: &Table, look: Look) -> Message {
    let intro = "One of your games ended, and I couldn't post the result in its channel.".to_owned();
    Message::lines([intro].into_iter().chain(ending(table)).chain([footer(table)])).board(Scene::new(&table.game), look)
}

/// The last turn; and the one before, if the computer's reply took its place on the board.
fn events(table: &Table) -> Vec<String> {
    let game = &table.game;
    if game.outcome().is_some_and(|outcome| outcome.termination().is_some()) {
        return Vec::new();
    }
    let Some(last) = game.plies().last() else {
        return vec![format!("**{}** begins. {} `/rules` explains.", game.variant(), aim(game.variant()))];
    };
    let story = story::of(table);
    let shown = if table.players[last.side].level().is_some() { 2 } else { 1 };
    let turns: Vec<_> = game.turns().rev().take(shown).collect();
    turns
        .into_iter()
        .rev()
        .filter_map(|turn| Some(format!("{} {}", stone(turn.first()?.side), story.turn(turn))))
        .collect()
}

fn rulings(table: &Table) -> impl Iterator<Item = String> {
    story::of(table).rulings().into_iter().map(|ruling| format!("> {ruling}"))
}

fn prompt(table: &Table, draft: Draft) -> Option<String> {
    let side = table.game.turn()?;
    let Player::Person(person) = &table.players[side] else {
        return Some(format!("{} {} is thinking…", stone(side), table.name(side)));
    };
    let task = match (table.game.phase()?, grid::suits(&table.game), draft) {
        (Phase::Chain(piece), true, _) => format!("you can capture again: tap a 💥 square, or {piece} to stop."),
        (Phase::Chain(piece), false, _) => format!("{piece} can capture again: press **Move** to go on or stop."),
        (Phase::Placing { .. }, true, Draft::One(first)) => {
            format!("tap a second square, or {first} again to clear it.")
        }
        (Phase::Placing { left: 1 }, true, _) => "tap a square to place a piece.".into(),
        (Phase::Placing { .. }, true, _) => "tap two squares to place two pieces.".into(),
        (Phase::Placing { left: 1 }, false, _) => "press **Move** to place one more piece.".into(),
        (Phase::Placing { .. }, false, _) => "press **Move** to place two pieces.".into(),
        (_, true, Draft::One(piece)) => format!("tap a highlighted square for {piece}, or another piece."),
        (_, true, _) => "tap a piece, then where it goes.".into(),
        (_, false, _) => "your turn: press **Move**, or type `/move`.".into(),
    };
    let due = table.deadline().map(|deadline| format!(" Due {}.", deadline.relative())).unwrap_or_default();
    Some(format!("{} {}, {task}{due}", stone(side), person.id.mention()))
}

fn ending(table: &Table) -> Vec<String> {
    let changes = Side::BOTH.map(|side| table.ratings[side].map(|change| format!("{} {change}", table.name(side))));
    let has_result = table.game.outcome().is_some_and(|outcome| outcome.reason != Reason::Aborted);
    let ratings = match changes {
        [Some(black), Some(white)] => Some(format!("Ratings: {black} · {white}")),
        _ => {
            (table.rated && has_result && !table.both_moved()).then(|| "Not rated, since a player never moved.".into())
        }
    };
    story::result(table).map(|result| format!("🏁 **{result}**")).into_iter().chain(ratings).collect()
}

/// The player who has something new to do, or who did not see the end happen.
fn to_notify(table: &Table, occasion: Occasion) -> Option<Side> {
    let Some(outcome) = table.game.outcome() else {
        let is_news = matches!(occasion, Occasion::Turn | Occasion::Granted(_)) && !table.is_mid_turn();
        return table.game.turn().filter(|_| is_news);
    };
    match (occasion, outcome.termination()) {
        (Occasion::Granted(offer), _) => Some(offer.by),
        (Occasion::Abort(by), _) => table.side_of(by).map(|side| !side),
        (_, Some(Termination::Timeout(loser))) if table.has_computer() => Some(loser),
        (_, Some(_)) => outcome.winner,
        (_, None) => table.game.plies().last().map(|ply| !ply.side),
    }
}

fn footer(table: &Table) -> String {
    let (pieces, in_hand) = (table.game.pieces(), table.game.in_hand());
    let [black, white] = Side::BOTH.map(|side| {
        let hand = if in_hand[side] > 0 { format!(" placed, {} to go", in_hand[side]) } else { String::new() };
        format!("{} {}: {}{hand}", stone(side), table.name(side), pieces[side])
    });
    format!("-# {black} · {white} · {} · game {}", table.game.variant(), table.id)
}

fn with_controls(mut message: Message, table: &Table, draft: Draft) -> Message {
    if table.is_finished() {
        message.buttons([
            Style::Primary.button("Rematch", Action::Rematch(table.id)),
            Style::Plain.button("Replay", Action::Replay(table.id)),
            Style::Plain.button("Review", Action::Review(table.id)),
            Style::Plain.button("Export", Action::Export(table.id)),
        ])
    } else if grid::suits(&table.game) {
        message.rows = grid::rows(table, draft);
        message
    } else {
        message.buttons([Style::Primary.button("Move", Action::OpenPicker(table.at()))])
    }
}
