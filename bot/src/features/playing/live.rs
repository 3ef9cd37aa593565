//! Finding games in progress: `/board`, **More**, `/games` and **Continue here**.

use custodian_rules::Side;
use futures_util::future::join_all;
use tokio::time::timeout;

use crate::{
    chat::{Audience, Message, UserOption, deadline},
    commands::{AfterReply, Context, Expense, Reply, Result, declare},
    games::guard,
    model::{Finding, GameId, Occasion, Place, PlayerAct},
    views::{
        board, cards, grid,
        lists::{self, Listed, PAGE},
        panels,
    },
    words::say,
};

declare! {
    pub struct BoardOptions {
        player: Option<UserOption> => option_board_player,
    }
}

pub async fn board(cx: Context, options: BoardOptions) -> Result {
    if let Some(other) = options.player.map(|player| player.person).filter(|person| person.id != cx.user()) {
        let state = cx.game_of(&other).await?;
        return Ok(Reply::private(board::spectated(&state, cx.look().await?)));
    }
    let state = cx.seated().await?.state;
    // Where the grid fills the board's message, the one with **More** may be far up the channel.
    let more = Message { language: None, ..board::with_open_board(cards::opening(&state), &state, cx.has_site()) };
    let more = grid::fills_message(&state.game).then(|| AfterReply::Tell(Box::new(more)));
    if cx.audience_for_repost() == Audience::Private {
        let mut copy = guard::board(cx.store(), &state, |state| board::public(state, Occasion::Recall)).await?;
        copy.lines.push(say!(board_private_copy).small());
        (copy.language, copy.look) = (None, cx.look().await?);
        return Ok(Reply::private(board::with_open_board(copy, &state, cx.has_site())).then(more));
    }
    Ok(cx.notice(cx.games().recall(&state, cx.request.place, cx.cause()).await?).then(more))
}

pub async fn more(cx: &Context, game: GameId) -> Result {
    let seated = cx.seated_in(game).await?;
    let panel = board::with_open_board(panels::more(&seated.state, seated.side), &seated.state, cx.has_site());
    Ok(Reply::private(panel.rows(cx.next_game(Some(game)).await?)))
}

/// What waits for this person comes first.
pub async fn games(cx: Context, page: u16) -> Result {
    let mut games = cx.store().live_games(cx.user()).await?;
    games.sort_by_key(|game| (!game.stranded, game.urgency()));
    let challenges = cx.store().challenges_of(cx.user()).await?.into_iter().filter(|open| open.expires_at > cx.now());
    let mut listed: Vec<_> = games.into_iter().map(Listed::Game).chain(challenges.map(Listed::Challenge)).collect();
    listed.sort_by_key(|listed| match listed {
        Listed::Game(game) => !(game.on_turn || game.stranded),
        Listed::Challenge(challenge) => challenge.opponent != Some(cx.user()),
    });
    let page = page.min(u16::try_from(listed.len().saturating_sub(1) / PAGE).unwrap_or(0));
    let has_more = listed.len() > (usize::from(page) + 1) * PAGE;
    let mut listed: Vec<_> = listed.into_iter().skip(usize::from(page) * PAGE).take(PAGE).collect();
    let may_ask = cx.services.allowances.spend(cx.user(), Expense::Inquiry, cx.now()).is_ok();
    let check = async |listed: &mut Listed| {
        let Listed::Game(game) = listed else { return };
        match game.place {
            Some(place) if place == cx.request.place => (game.stranded, game.unsettled) = (false, false),
            Some(place) if may_ask && !game.stranded => {
                game.stranded = matches!(look_at(&cx, place).await, Finding::Blocked(cause) if cause.strands());
            }
            _ => {}
        }
    };
    join_all(listed.iter_mut().map(check).collect::<Vec<_>>()).await;
    Ok(cx.page(lists::games(&listed, cx.user(), page, has_more).rows(cx.next_game(None).await?)))
}

/// Discord does not always say when a thread goes or a player is shut out of it, so the bot asks.
pub async fn look_at(cx: &Context, place: Place) -> Finding {
    timeout(deadline::LOOKUP, cx.games().check_channel(place, cx.user())).await.unwrap_or(Finding::Unknown)
}

pub async fn continue_here(cx: &Context, game: GameId) -> Result {
    let state = cx.seat(cx.games().get(game).await?.ok_or_else(|| say!(no_game))?)?.state;
    let (old, place) = (state.place.ok_or_else(|| say!(no_game))?, cx.request.place);
    cx.venue().settings_if_allowed().await?;
    if old.guild != place.guild {
        cx.venue().check_not_barred(cx.user()).await?;
    }
    for person in Side::BOTH.iter().filter_map(|&side| state.players[side].person()).filter(|_| old != place) {
        cx.venue().check_no_game(person).await?;
    }
    Ok(cx.board(cx.act(state.at(), PlayerAct::Continue { place, found: look_at(cx, old).await }).await?))
}
