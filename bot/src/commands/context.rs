//! What every command has at hand, and the checks that many share.

use std::sync::Arc;

use custodian_rules::Side;

use super::{Answer, Refusal, Reply, Result};
use crate::{
    app::{App, Room},
    chat::{Look, Message, Request},
    model::{GameId, Person, Table, UserId, Version},
    views,
};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub app: &'a Arc<App>,
    pub request: &'a Request,
}

/// Someone at their live game, which nobody else can change meanwhile.
pub struct Seated<'a> {
    pub room: Room<'a>,
    pub table: Table,
    pub side: Side,
}

impl Seated<'_> {
    pub fn on_turn(self) -> Result<Self> {
        if self.table.game.turn() == Some(self.side) {
            Ok(self)
        } else {
            Err(Refusal::NotYourTurn(self.table.name(!self.side)).into())
        }
    }

    pub async fn save(mut self) -> Result<Table> {
        self.room.save(&mut self.table).await?;
        Ok(self.table)
    }
}

impl<'a> Context<'a> {
    pub fn user(self) -> UserId {
        self.request.user.id
    }

    pub async fn room(self) -> Room<'a> {
        self.app.enter(self.request.place.channel).await
    }

    /// How this person likes private views.
    pub async fn look(self) -> Result<Look> {
        Ok(self.app.store.user_settings(self.user()).await?.into())
    }

    /// A private page: new for a command, and in place of the last for a control.
    pub fn page(self, message: Message) -> Reply {
        if self.request.source().is_some() { Answer::Update(message).into() } else { Reply::private(message) }
    }

    pub fn spend(self) -> Result<()> {
        Ok(self.app.limits.spend(self.user(), self.app.now()).map_err(Refusal::TooFast)?)
    }

    /// This person's game in this channel.
    pub async fn seated(self) -> Result<Seated<'a>> {
        let mut room = self.room().await;
        match room.table_of(self.user()).await? {
            Some(table) => self.seat(room, table),
            None => Err(self.why_no_game().await?.into()),
        }
    }

    /// The game that a named person is playing in this channel.
    pub async fn game_of(self, person: &Person) -> Result<(Room<'a>, Table)> {
        let mut room = self.room().await;
        let table = room.table_of(person.id).await?.ok_or_else(|| Refusal::PlayerHasNoGame(person.name.clone()))?;
        Ok((room, table))
    }

    /// The game that a control belongs to.
    pub async fn seated_in(self, game: GameId) -> Result<Seated<'a>> {
        let mut room = self.room().await;
        let table = room.table(game).await?.ok_or(Refusal::NoGame)?;
        self.seat(room, table)
    }

    /// The game that a control belongs to, if it still stands as the control shows it.
    pub async fn seated_at(self, at: Version) -> Result<Seated<'a>> {
        let seated = self.seated_in(at.0).await?;
        if seated.table.at() == at { Ok(seated) } else { Err(Refusal::OldButton.into()) }
    }

    pub fn side_in(self, table: &Table) -> Result<Side> {
        let bystander = || Refusal::Bystander(table.name(Side::Black), table.name(Side::White)).into();
        table.side_of(self.user()).ok_or_else(bystander)
    }

    fn seat(self, room: Room<'a>, table: Table) -> Result<Seated<'a>> {
        let side = self.side_in(&table)?;
        if table.is_finished() { Err(Refusal::GameOver.into()) } else { Ok(Seated { room, table, side }) }
    }

    async fn why_no_game(self) -> Result<Refusal> {
        let latest = self.app.store.history(self.user(), 0, 1).await?.pop();
        let here = latest.filter(|table| table.place == self.request.place);
        Ok(here.and_then(|table| views::story::result(&table)).map_or(Refusal::NoGame, Refusal::GameEnded))
    }
}
