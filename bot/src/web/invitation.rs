//! A guest's way in: looking at an invitation, which changes nothing, and accepting it.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State},
};
use serde::Serialize;

use super::{
    Web,
    keyring::Keyring,
    session::{self, Link},
    wording::{Shell, Wishes},
};
use crate::{
    commands::{Failure, Result, Venue, refuse},
    delivery::Cause,
    model::{Bearer, Challenge, GameKey, GameState, Player, Purpose, Secret, UserId},
    store::StoreError,
    views::story,
    words::{Text, names, say},
};

#[derive(Serialize)]
pub struct Card {
    shell: Shell,
    lines: Vec<String>,
    /// Whether it can be accepted.
    open: bool,
    /// Once it is accepted, the guest's own link.
    link: Option<String>,
}

pub async fn show(
    State(web): State<Arc<Web>>,
    Query(wishes): Query<Wishes>,
    keyring: Keyring,
    Json(Link { secret }): Json<Link>,
) -> Result<Json<Card>> {
    let found = find(&web, &secret, &keyring).await.map(|(challenge, _)| {
        let (terms, name) = (challenge.terms, &challenge.challenger.name);
        let details =
            [Some(terms.time_control.described()), terms.swap.then(|| say!(terms_swap)), Some(say!(terms_unrated))];
        let invitation = say!(page_invitation, name, variant = names::variant(terms.variant));
        (vec![invitation, story::aim(terms.variant), Text::join(" · ", details.into_iter().flatten())], None)
    });
    card(&web, &wishes, found).await
}

pub async fn accept(
    State(web): State<Arc<Web>>,
    Query(wishes): Query<Wishes>,
    keyring: Keyring,
    Json(Link { secret }): Json<Link>,
) -> Result<Json<Card>> {
    // A task of its own, since a request is dropped when its connection closes.
    let starting = tokio::spawn({
        let web = Arc::clone(&web);
        async move { start(&web, &secret, &keyring).await }
    });
    let started = starting.await.map_err(anyhow::Error::from)?;
    card(&web, &wishes, started.map(|link| (Vec::new(), Some(link)))).await
}

async fn card(web: &Web, wishes: &Wishes, found: Result<(Vec<Text>, Option<String>)>) -> Result<Json<Card>> {
    let ((lines, link), open) = match found {
        Ok(found) => (found, true),
        Err(Failure::Refused(why)) => ((vec![why], None), false),
        Err(Failure::Store(StoreError::Conflict)) => ((vec![say!(page_invitation_gone)], None), false),
        Err(failure) => return Err(failure),
    };
    let shell = Shell::new(web, wishes, None, None).await?;
    Ok(Json(Card { lines: lines.iter().map(|line| line.plain(shell.language)).collect(), shell, open, link }))
}

/// The challenge, and the guest whom it is addressed to.
async fn find(web: &Web, secret: &Secret, keyring: &Keyring) -> Result<(Challenge, UserId)> {
    let gone = || say!(page_invitation_gone);
    let guest = web.store().bearer(secret, Purpose::Invitation, web.now()).await?.ok_or_else(gone)?.user;
    let challenge = web.store().challenges_of(guest).await?.pop().filter(|open| open.expires_at > web.now());
    let challenge = challenge.ok_or_else(gone)?;
    if session::find(web, keyring, None).await?.is_some_and(|session| session.bearer.user == challenge.challenger.id) {
        refuse!(page_own_invitation);
    }
    Ok((challenge, guest))
}

async fn start(web: &Web, secret: &Secret, keyring: &Keyring) -> Result<String> {
    let (challenge, guest) = find(web, secret, keyring).await?;
    let Challenge { place, challenger, terms, .. } = challenge.clone();
    let venue = Venue { store: web.store(), place, parent: None, asker: guest };
    let mut state = GameState::between(challenger.clone(), &Player::Guest(guest), Some(place), terms, web.now());
    match venue.make_room(&web.services, &mut state).await {
        // The cause is the inviter's own business.
        Err(Failure::Refused(_)) => refuse!(page_inviter_busy, name = &challenger.name),
        checked => checked?,
    }
    let link = Secret::random()?;
    let mut write = web.services.resources.delivery.begin(Cause::Unasked).await?;
    let started = web.games().start_agreed(&mut write, state, Some(&challenge)).await?;
    write.tx.remove_credential(secret).await?;
    write.tx.add_credential(&link, Purpose::GuestLink, Bearer { user: guest, language: None }, write.now).await?;
    let key = GameKey(Secret::random()?);
    write.tx.add_game_key(started.state.id, &key).await?;
    web.games().commit(write, &started.state).await?;
    web.games().deliver(started);
    Ok(web.site.link(&key.path(), &link))
}
