//! Starting a game that has been agreed.

use custodian_rules::{BySide, Side};

use super::{Chore, Context, Refusal, Reply, Result};
use crate::{
    app::Limits,
    model::{ChallengeId, ChannelId, Person, Place, Player, Table, Terms},
    views::{board::Occasion, cards},
};

pub fn wants_thread(cx: Context<'_>, terms: Terms) -> bool {
    terms.thread && cx.request.access.bot_opens_threads
}

/// Checks that someone may start another game: here, unless it goes `elsewhere`.
pub async fn check_free(cx: Context<'_>, person: &Person, elsewhere: bool) -> Result<()> {
    if !elsewhere && cx.app.store.live_game(person.id, cx.request.place.channel).await?.is_some() {
        let own = person.id == cx.user();
        return Err(
            if own { Refusal::AlreadyPlaying } else { Refusal::OtherAlreadyPlaying(person.name.clone()) }.into()
        );
    }
    if cx.app.store.count_live(person.id).await? >= Limits::LIVE_GAMES {
        return Err(Refusal::TooManyGames(person.name.clone()).into());
    }
    Ok(())
}

pub async fn game(
    cx: Context<'_>,
    terms: Terms,
    challenger: &Person,
    opponent: Player,
    challenge: Option<ChallengeId>,
) -> Result<Table> {
    let check_both = async |elsewhere| -> Result<()> {
        check_free(cx, challenger, elsewhere).await?;
        match opponent.person() {
            Some(person) => check_free(cx, person, elsewhere).await,
            None => Ok(()),
        }
    };
    let mut thread = None;
    if wants_thread(cx, terms) {
        check_both(true).await?;
        thread = open_thread(cx, &cards::thread_name(terms.variant, &challenger.name, &opponent.name())).await;
    }
    if thread.is_none() {
        check_both(false).await?;
    }
    let challengers_side = terms.side.unwrap_or(if fastrand::bool() { Side::Black } else { Side::White });
    let players =
        BySide::from_fn(
            |side| {
                if side == challengers_side { Player::Person(challenger.clone()) } else { opponent.clone() }
            },
        );
    let place = Place { channel: thread.unwrap_or(cx.request.place.channel), ..cx.request.place };
    let mut table = Table::new(place, terms, players, cx.app.now());
    cx.app.store.start(&mut table, challenge).await?;
    Ok(table)
}

/// The first board, or the way to the thread that holds it.
pub fn reply(cx: Context<'_>, table: Table) -> Reply {
    if table.place == cx.request.place {
        Reply::board(table, Occasion::Turn)
    } else {
        Reply::public(cards::in_thread(&table)).then([Chore::Announce(Box::new(table))])
    }
}

async fn open_thread(cx: Context<'_>, name: &str) -> Option<ChannelId> {
    let opened = cx.app.chat.open_thread(cx.request.place.channel, name).await;
    opened.inspect_err(|error| tracing::info!(%error, "a game stays in its channel")).ok()
}
