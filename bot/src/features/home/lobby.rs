//! **Find an opponent**: the open challenges that someone could accept.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::setup::{Against, Preset, Step};
use crate::{
    chat::{
        Action, Control, Message, Style,
        links::{OpenHome, SetUpComputer},
    },
    commands::{Answer, Context, Result},
    model::Challenge,
    views::cards,
    words::{Text, names, say},
};

/// As many as have a row of buttons.
const PAGE: usize = 5;

/// A page of the list.
#[derive(Serialize, Deserialize)]
pub struct FindOpponent(pub u16);

impl Control for FindOpponent {
    const PREFIX: &'static str = "find:";
}

pub async fn find(cx: Context, FindOpponent(page): FindOpponent) -> Result {
    cx.spend_lookup()?;
    let mut open = cx.store().open_challenges(cx.request.place, cx.now()).await?;
    open.retain(|challenge| challenge.challenger.id != cx.user());
    let work = async move {
        let here = cx.request.place.channel;
        let others: BTreeSet<_> = open.iter().map(|it| it.place.channel).filter(|&channel| channel != here).collect();
        if !others.is_empty() {
            let seen = cx.resources().chat.visible_to(&cx.request, others).await.channels;
            open.retain(|it| it.place.channel == here || seen.contains(&it.place.channel));
        }
        Ok(cx.page(list(&open, page)))
    };
    Ok(Answer::Eventually(Box::pin(work)).into())
}

fn list(open: &[Challenge], page: u16) -> Message {
    let last = u16::try_from(open.len().saturating_sub(1) / PAGE).unwrap_or(0);
    let page = page.min(last);
    let shown: Vec<_> = (1..).zip(open).skip(usize::from(page) * PAGE).take(PAGE).collect();
    let line = |&(number, challenge): &(usize, &Challenge)| {
        let (name, variant) = (&challenge.challenger.name, names::variant(challenge.terms.variant));
        let offer = Text::join(" ", [Text::code(number), say!(lobby_challenge, name, variant)]);
        Text::join(" · ", [offer].into_iter().chain(cards::terms(challenge)).chain([challenge.place.link()]))
    };
    let accept = |&(number, challenge): &(usize, &Challenge)| {
        let label =
            Text::join(" ", [say!(button_accept)].into_iter().chain((open.len() > 1).then(|| Text::notation(number))));
        Style::Success.button(label, Action::Accept(challenge.id))
    };
    let heading = if open.is_empty() { say!(lobby_empty) } else { say!(lobby_heading) };
    let back = match page.checked_sub(1) {
        Some(page) => Style::Plain.button(say!(button_previous_page), FindOpponent(page)),
        None => Style::Plain.button(say!(button_back), OpenHome),
    };
    let next = (page < last).then(|| Style::Plain.button(say!(button_next_page), FindOpponent(page + 1)));
    Message::lines([heading].into_iter().chain(shown.iter().map(line)))
        .buttons(shown.iter().map(accept))
        .buttons([
            Style::Primary.button(say!(button_post_challenge), Step::Show(Against::ANYONE.at(Preset::Seega5))),
            Style::Plain.button(say!(button_play_computer), SetUpComputer),
        ])
        .buttons([back].into_iter().chain(next))
}
