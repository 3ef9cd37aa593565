//! What a tournament's channel is told.

use async_trait::async_trait;
use custodian_rules::Side;
use serde::{Deserialize, Serialize};

use super::{
    fixture::Fixture,
    sql,
    tournament::{Tournament, TournamentId},
    views::{card, news, results, standings},
};
use crate::{
    delivery::{Attempt, Notice, Operation, SendStatus},
    model::{MessageId, UserId},
    store::{Result, Store, Tx},
    words::say,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Bulletin(pub TournamentId, pub News);

/// It is stored until it has been told: add variants, but never change one.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Card,
    CardChanged(MessageId),
    Round(usize),
    /// Names the players of a fixture. Its thread starts from this message.
    Call {
        fixture: usize,
        pings: bool,
    },
    /// The player of this seed is out.
    Departure(usize),
    NoThreads,
    /// This fixture's game was given up, since its thread was deleted or stayed closed.
    ThreadGone(usize),
    /// Tells this fixture's thread why its game is being ended.
    Stopped(usize),
    /// This fixture was won before its game began.
    Walkover(usize),
    /// This fixture waits for a player's other game in the channel.
    Busy(usize),
    Cancelled(UserId),
    End,
    /// Tells a game's thread that it goes on, though its tournament is cancelled.
    PlaysOn,
    /// Of this round.
    Results(usize),
    CalledOff,
    /// A weekly tournament stops, since too many editions were called off.
    SeriesLapsed,
    /// It stops, since the server has no room for the next.
    SeriesBlocked,
}

#[async_trait]
impl Notice for Bulletin {
    fn kind() -> &'static str {
        "tournament"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        let Some(tournament) = &sql::tournament(store, self.0).await? else { return Ok(None) };
        let message = match self.1 {
            News::CardChanged(card) => return Ok(Some(Operation::Edit(card, card::show(tournament)))),
            News::Card => Some(card::show(tournament)),
            News::Round(round) => Some(news::round(tournament, round)),
            News::Call { fixture, pings } => match tournament.unsettled().find(|it| it.number == fixture) {
                Some(fixture) if pings => {
                    Some(news::call(tournament, fixture).pinging(unpinged(store, tournament, fixture).await?))
                }
                fixture => fixture.map(|fixture| news::call(tournament, fixture)),
            },
            News::Departure(seed) => news::departure(tournament, seed),
            News::NoThreads => tournament
                .backoff
                .map(|_| news::to_organiser(tournament, say!(tournament_no_threads, name = tournament.title()))),
            News::ThreadGone(fixture) => tournament.fixtures.get(fixture).map(|it| news::thread_gone(tournament, it)),
            News::Stopped(fixture) => tournament.fixtures.get(fixture).and_then(|it| news::stopped(tournament, it)),
            News::Walkover(fixture) => tournament.fixtures.get(fixture).and_then(|it| news::walkover(tournament, it)),
            News::Busy(fixture) => tournament.fixtures.get(fixture).and_then(|it| news::busy(tournament, it)),
            News::Cancelled(by) => Some(news::cancelled(tournament, by)),
            News::PlaysOn => Some(news::plays_on(tournament)),
            News::Results(round) => results::round(tournament, round),
            News::CalledOff => Some(news::called_off(tournament)),
            News::SeriesLapsed => {
                Some(news::to_organiser(tournament, say!(tournament_series_lapsed, name = tournament.title())))
            }
            News::SeriesBlocked => {
                Some(news::to_organiser(tournament, say!(tournament_series_blocked, name = tournament.title())))
            }
            News::End => standings::finale(tournament),
        };
        Ok(message.map(|message| Operation::Post(message.speaking(tournament.language))))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, _: Attempt) -> Result<Option<MessageId>> {
        let Self(id, news) = *self;
        match (news, status) {
            // A thread that is gone says nothing of its channel.
            (_, SendStatus::Gone) if !matches!(news, News::Stopped(_) | News::PlaysOn) => {
                sql::note_channel_gone(tx, id).await?;
            }
            (News::Card, SendStatus::Shown(card)) => sql::note_card(tx, id, card).await?,
            (News::Call { fixture, .. }, SendStatus::Shown(call)) => {
                sql::note_call(tx, id, fixture, Some(call)).await?;
            }
            (News::Call { fixture, .. }, SendStatus::Overtaken) => sql::note_call(tx, id, fixture, None).await?,
            _ => {}
        }
        Ok(None)
    }
}

/// The players whom no first board of this round will ping. One pings Black, unless they have turned
/// that off, and with both colours White has a board of their own.
async fn unpinged(store: &Store, tournament: &Tournament, fixture: &Fixture) -> Result<Vec<UserId>> {
    let [black, white] = Side::BOTH.map(|side| tournament.player(fixture.player(side)?).id());
    let mut unpinged = Vec::from_iter(white.filter(|_| !tournament.double));
    if let Some(black) = black
        && !store.user_settings(black).await?.pings
    {
        unpinged.push(black);
    }
    Ok(unpinged)
}
