//! `/leaderboard`: the top of each game, or one game page by page, in any season.

use custodian_rules::Kind;
use serde::{Deserialize, Serialize};

use super::table::Excerpt;
use crate::{
    chat::{Button, Control, Message, Style},
    commands::{Answer, Context, Result, declare, options::Between, refuse},
    model::{Season, as_text},
    store::Leaderboard,
    words::{names, say},
};

const PAGE: u32 = 15;
/// Of each game, where several are shown.
const TOP: u32 = 5;

declare! {
    pub struct LeaderboardOptions {
        game: Option<Kind> => option_leaderboard_game,
        season: Option<Between<i64, 1, 100_000>> => option_leaderboard_season,
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    All(Season),
    Page(Season, #[serde(with = "as_text")] Kind, u16),
}

impl Control for View {
    const PREFIX: &'static str = "leaders:";
}

pub async fn post(cx: Context, options: LeaderboardOptions) -> Result {
    let message = show(&cx, options.season.map(|season| Season(season.0)), options.game, 0).await?;
    Ok(Answer::New(cx.audience_for_repost(), message).into())
}

/// Whoever presses gets a copy of their own, with their own place.
pub async fn turn_to(cx: Context, view: View) -> Result {
    Ok(cx.page(match view {
        View::All(season) => show(&cx, Some(season), None, 0).await?,
        View::Page(season, kind, page) => show(&cx, Some(season), Some(kind), page).await?,
    }))
}

async fn show(cx: &Context, season: Option<Season>, game: Option<Kind>, page: u16) -> Result<Message> {
    let guild = cx.request.place.guild.ok_or_else(|| say!(server_only))?;
    cx.spend_lookup()?;
    let present = cx.store().ladder(guild).await?.season;
    let season = season.unwrap_or(present);
    if !(Season::FIRST..=present).contains(&season) {
        refuse!(leaderboard_no_such_season, season = present.0);
    }
    let past = (season < present).then_some(season);
    let skip = u32::from(page) * PAGE;
    let mut excerpts = Vec::new();
    for &kind in Kind::ALL.iter().filter(|&&kind| game.is_none_or(|game| game == kind)) {
        let board = Leaderboard { guild, kind, past, now: cx.now() };
        let rows = cx.store().placings(board, skip, PAGE + 1).await?;
        if !rows.is_empty() {
            excerpts.push(Excerpt { kind, rows, own: cx.store().placing_of(cx.user(), board).await? });
        }
    }
    if excerpts.is_empty() && page > 0 {
        // The table has shrunk since the button was posted.
        return Box::pin(show(cx, Some(season), game, 0)).await;
    }

    let buttons = if let [only] = &mut excerpts[..] {
        let to = |kind, label, page| Style::Plain.button(label, View::Page(season, kind, page));
        let has_more = only.cut_to(PAGE);
        let back = page.checked_sub(1).map(|page| to(only.kind, say!(button_previous_page), page));
        let next = page.checked_add(1).filter(|_| has_more).map(|page| to(only.kind, say!(button_next_page), page));
        back.into_iter().chain(next).collect()
    } else {
        let longer = excerpts.iter_mut().filter_map(|excerpt| excerpt.cut_to(TOP).then_some(excerpt.kind));
        longer.map(|kind| Style::Plain.button(names::game(kind), View::Page(season, kind, 0))).collect::<Vec<_>>()
    };
    let heading = (present > Season::FIRST).then(|| say!(leaderboard_season, season = season.0, over = past.is_some()));
    let empty = excerpts.is_empty().then(|| say!(leaderboard_empty, over = past.is_some()));
    let note = excerpts.iter().any(Excerpt::has_provisional).then(|| say!(provisional).small());
    let lines = heading.into_iter().chain(empty).chain(excerpts.iter().flat_map(Excerpt::lines)).chain(note);
    Ok(Message::lines(lines).buttons(buttons).buttons(other_seasons(season, present, game)))
}

fn other_seasons(shown: Season, present: Season, game: Option<Kind>) -> impl Iterator<Item = Button> {
    let neighbours = [shown.0 - 1, shown.0 + 1].map(Season).into_iter();
    neighbours.filter(move |season| (Season::FIRST..=present).contains(season)).map(move |season| {
        let view = game.map_or(View::All(season), |kind| View::Page(season, kind, 0));
        Style::Plain.button(say!(leaderboard_button_season, season = season.0), view)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::ControlId;

    #[test]
    fn posted_buttons_keep_their_ids() {
        assert_eq!(ControlId::from(View::All(Season(2))).as_str(), r#"leaders:{"all":2}"#);
        assert_eq!(
            ControlId::from(View::Page(Season(2), Kind::Seega, 3)).as_str(),
            r#"leaders:{"page":[2,"seega",3]}"#
        );
    }
}
