//! **Open board**: the way from chat to the live board.

use crate::{
    chat::{Message, Row, links::OpenBoard},
    commands::{Command, Context, Controls, Feature, Reply, Result},
    games::Listener,
    model::{Bearer, GameState, Summary},
    words::say,
};

pub struct LiveBoard;

impl Listener for LiveBoard {}

impl Feature for LiveBoard {
    fn commands(&self) -> Vec<Command> {
        Vec::new()
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(open)]
    }
}

async fn open(cx: Context, OpenBoard(game): OpenBoard) -> Result {
    let (site, language) = (cx.services.site()?, cx.language().await?);
    cx.spend_lookup()?;
    let state = match game {
        Some(game) => Some(cx.game_here(game).await?.ok_or_else(|| say!(no_game))?),
        None => likeliest_game(&cx).await?,
    };
    let path = match &state {
        Some(state) => cx.services.game_key(state.id).await?.path(),
        None => "/".to_owned(),
    };
    let (lines, url) = if state.is_some_and(|state| state.side_of(cx.user()).is_none()) {
        (vec![say!(live_board_watch)], format!("{site}{path}?language={language}"))
    } else {
        let link = cx.services.sign_in_link(Bearer { user: cx.user(), language: Some(language) }, &path).await?;
        (vec![say!(live_board_play), say!(live_board_private).small()], link)
    };
    Ok(Reply::private(Message::lines(lines).rows([Row::Link(say!(button_open_board), url)])))
}

/// The game in this channel, or else the most urgent.
async fn likeliest_game(cx: &Context) -> Result<Option<GameState>> {
    if let Some(state) = cx.own_game().await? {
        return Ok(Some(state));
    }
    match cx.store().live_games(cx.user()).await?.into_iter().min_by_key(Summary::urgency) {
        Some(game) => Ok(cx.games().get(game.id).await?),
        None => Ok(None),
    }
}
