//! `/watch`: the server's live games, as far as the asker can see their channels.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    chat::{Control, Message, Sight, Style},
    commands::{Answer, Command, Context, Controls, Feature, Result},
    games::Listener,
    model::{ChannelId, GameId, GameState, GuildId, Place},
    store::{self, Store, StoreError, db},
    views::lists::{self, PAGE},
    words::{Text, say},
};

/// How many of a server's live games are looked at.
const MOST_GAMES: i64 = 1000;

#[derive(Serialize, Deserialize)]
struct Page(u16);

impl Control for Page {
    const PREFIX: &'static str = "watch:";
}

pub struct Watch;

impl Listener for Watch {}

impl Feature for Watch {
    fn commands(&self) -> Vec<Command> {
        vec![Command::new("watch", say!(command_watch), |cx, ()| watch(cx, Page(0)))]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(watch)]
    }
}

async fn watch(cx: Context, Page(page): Page) -> Result {
    let guild = cx.request.place.guild.ok_or_else(|| say!(server_only))?;
    cx.spend()?;
    let mut games = live_games(cx.store(), guild).await?;
    let work = async move {
        let channels = games.iter().map(|&(_, channel)| channel).collect::<BTreeSet<_>>();
        let Sight { channels: visible, is_only_here } = cx.resources().chat.visible_to(&cx.request, channels).await;
        games.retain(|(_, channel)| visible.contains(channel));

        let last = u16::try_from(games.len().saturating_sub(1) / PAGE).unwrap_or(0);
        let page = page.min(last);
        let mut states = Vec::new();
        for &(game, _) in games.iter().skip(usize::from(page) * PAGE).take(PAGE) {
            match cx.store().state(game).await {
                Err(StoreError::SetAside(_)) => {}
                // It may have ended or moved while Discord was asked.
                state => states.extend(
                    state?.filter(|it| !it.is_finished() && it.place.is_some_and(|at| visible.contains(&at.channel))),
                ),
            }
        }
        Ok(cx.page(list(&states, page, last, is_only_here)))
    };
    Ok(Answer::Eventually(Box::pin(work)).into())
}

/// Games between people first, and then the newest.
async fn live_games(store: &Store, guild: GuildId) -> store::Result<Vec<(GameId, ChannelId)>> {
    let sql = "SELECT id, channel_id FROM games WHERE guild_id = $1 AND finished_at IS NULL AND set_aside = 0
        ORDER BY (SELECT COUNT(level) FROM seats WHERE game_id = games.id), id DESC LIMIT $2";
    let games: Vec<(i64, i64)> = db::query_as(sql).bind(guild.0).bind(MOST_GAMES).fetch_all(store.read()).await?;
    Ok(games.into_iter().map(|(game, channel)| (GameId(game), ChannelId(channel))).collect())
}

fn list(states: &[GameState], page: u16, last: u16, is_only_here: bool) -> Message {
    if states.is_empty() && last == 0 {
        return Message::new(if is_only_here { say!(watch_none_here) } else { say!(watch_none) });
    }
    let caveat = is_only_here.then(|| say!(watch_only_here).small());
    let line =
        |state: &GameState| Text::join(" · ", [lists::title(state)].into_iter().chain(state.place.map(Place::link)));
    let back = page.checked_sub(1).map(|page| Style::Plain.button(say!(button_previous_page), Page(page)));
    let next = (page < last).then(|| Style::Plain.button(say!(button_next_page), Page(page + 1)));
    Message::lines([say!(watch_heading).bold()].into_iter().chain(states.iter().map(line)).chain(caveat))
        .buttons(back.into_iter().chain(next))
}
