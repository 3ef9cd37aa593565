//! **Invite by link**: a challenge that is addressed to a guest, who needs no Discord.

use crate::{
    chat::{Message, Style, links::OpenBoard},
    commands::{Context, Result},
    games::Games,
    model::{Bearer, Challenge, Purpose, Secret, Terms, UserId},
    words::{Text, names, say},
};

pub async fn invite(cx: &Context, terms: Terms) -> Result {
    let (site, secret, guest) = (cx.services.site()?, Secret::random()?, UserId::new_guest());
    cx.venue().check_free(&cx.request.user, cx.request.access.bot_opens_threads).await?;
    let challenge = Challenge {
        id: cx.request.token.id.into(),
        place: cx.request.place,
        card: None,
        challenger: cx.request.user.clone(),
        opponent: Some(guest),
        terms: Terms { rated: false, thread: false, ..terms },
        rematch_of: None,
        expires_at: cx.now() + terms.time_control.challenge_lifetime(false),
    };
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    Games::add_challenge(&mut write, &challenge).await?;
    write.tx.add_credential(&secret, Purpose::Invitation, Bearer { user: guest, language: None }, write.now).await?;
    write.commit().await?;
    let lines = [
        say!(invitation_send, variant = names::variant(terms.variant)),
        // The angle brackets keep Discord from fetching a preview.
        Text::markup(format!("<{}>", site.link("/invitation", &secret))),
        say!(invitation_terms, when = challenge.expires_at.relative()).small(),
    ];
    Ok(cx.page(Message::lines(lines).buttons([Style::Primary.button(say!(button_open_board), OpenBoard(None))])))
}
