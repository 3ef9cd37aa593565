//! No advice on the asker's own games against people. What strangers are playing never counts.

use custodian_rules::Variant;

use crate::{
    chat::Message,
    model::{GameId, Table, Trail, UserId},
    store::{Result, Store, StoreError},
    words::say,
};

/// Someone's games in progress against people, on this variant's board.
pub async fn own_games(store: &Store, user: UserId, variant: Variant) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for game in store.live_against_people(user, variant).await? {
        match store.table(game).await {
            Err(StoreError::SetAside(_)) => {}
            table => tables.extend(table?.filter(|table| !table.is_finished())),
        }
    }
    Ok(tables)
}

/// The first of those games that advice on a trail would bear on. Most people have none, and the trail takes a
/// replay, so it is made only if needed.
pub async fn own_game(
    store: &Store,
    user: UserId,
    variant: Variant,
    trail: impl FnOnce() -> Trail,
) -> Result<Option<GameId>> {
    Ok(first_affected(&own_games(store, user, variant).await?, trail))
}

pub fn first_affected(tables: &[Table], trail: impl FnOnce() -> Trail) -> Option<GameId> {
    let trail = tables.first().map(|_| trail())?;
    tables.iter().find(|table| trail.bears_on(&table.game)).map(|table| table.id)
}

/// The game against a person that advice in this game against the computer would bear on.
pub async fn mirrored_by(store: &Store, table: &Table) -> Result<Option<GameId>> {
    match table.people().next().filter(|_| table.has_computer()) {
        Some(user) => own_game(store, user, table.game.variant(), || Trail::of_reply(&table.game)).await,
        None => Ok(None),
    }
}

/// A board as `view` shows it, but without the coach's marks where they would be such advice.
pub async fn board(store: &Store, table: &Table, view: impl FnOnce(&Table) -> Message) -> Result<Message> {
    let is_coached = table.coach && !table.is_finished();
    let Some(game) = (if is_coached { mirrored_by(store, table).await? } else { None }) else { return Ok(view(table)) };
    let mut message = view(&Table { coach: false, ..table.clone() });
    message.lines.push(say!(guard_coach_silent, game).small());
    Ok(message)
}
