//! `/challenge`, its card's buttons, and Rematch.

use custodian_rules::{Goal, Kind, Rules, engine::Level};

use super::live;
use crate::{
    chat::{UserKind, UserOption},
    commands::{
        Answer, Context, Result,
        choices::{Pieces, SeegaSize, SideChoice},
        declare,
        options::Between,
        refuse,
        start::{self, Opponent},
    },
    delivery::ResponseStyle,
    games::ClosedCard,
    model::{Challenge, ChallengeId, Closing, Finding, GameId, Player, Terms, TimeControl, VariantOptions},
    views::explain,
    words::say,
};

const USUAL_LEVEL: u8 = 3;

declare! {
    pub struct Whom {
        opponent: Option<UserOption> => option_opponent,
        level: Option<Between<u8, 1, 6>> => option_level,
    }
}

declare! {
    pub struct Seega {
        size: Option<SeegaSize> => option_seega_size,
        rules: Option<Rules> => option_rules,
        goal: Option<Goal> => option_goal,
        swap: Option<bool> => option_swap,
    }
}

declare! {
    pub struct Seega3 {
        pieces: Option<Pieces> => option_pieces,
    }
}

declare! {
    pub struct MingMang {
        size: Option<Between<u8, 4, 25>> => option_mingmang_size,
    }
}

declare! {
    pub struct How {
        side: Option<SideChoice> => option_side,
        clock: Option<TimeControl> => option_clock,
        rated: Option<bool> => option_rated,
        limit: Option<Between<u16, 0, 10_000>> => option_limit,
        thread: Option<bool> => option_thread,
        coach: Option<bool> => option_coach,
    }
}

pub async fn seega(cx: Context, (whom, own, how): (Whom, Seega, How)) -> Result {
    let variant =
        VariantOptions { size: own.size.map(|size| size.0), rules: own.rules, goal: own.goal, ..<_>::default() };
    issue(&cx, Kind::Seega, variant, own.swap, whom, how).await
}

pub async fn seega3(cx: Context, (whom, own, how): (Whom, Seega3, How)) -> Result {
    let variant = VariantOptions { pieces: own.pieces.map(|pieces| pieces.0), ..<_>::default() };
    issue(&cx, Kind::Seega3, variant, Some(false), whom, how).await
}

pub async fn ming_mang(cx: Context, (whom, own, how): (Whom, MingMang, How)) -> Result {
    let variant = VariantOptions { size: own.size.map(|size| size.0), ..<_>::default() };
    issue(&cx, Kind::MingMang, variant, Some(false), whom, how).await
}

async fn issue(cx: &Context, kind: Kind, variant: VariantOptions, swap: Option<bool>, whom: Whom, how: How) -> Result {
    let coach = how.coach.unwrap_or(false);
    let opponent = opponent(cx, whom, coach)?;
    let server = cx.venue().settings_if_allowed().await?;
    let variant = VariantOptions { limit: how.limit.map(|limit| limit.0), ..variant };
    let terms = Terms {
        side: how.side.and_then(|side| side.0),
        time_control: how.clock.unwrap_or_default(),
        rated: how.rated.unwrap_or(true),
        thread: how.thread.unwrap_or(server.threads),
        // Without it, Black wins nearly every game between strong players.
        swap: swap.unwrap_or(!matches!(opponent, Opponent::Computer(_))),
        coach,
        ..start::usual_terms(cx, variant.build(kind).map_err(explain::variant)?).await?
    };
    start::propose(cx, terms, opponent, None).await
}

fn opponent(cx: &Context, Whom { opponent, level }: Whom, coach: bool) -> Result<Opponent> {
    match opponent {
        None if level.is_none() && !coach && !cx.request.alone => return Ok(Opponent::Anyone),
        Some(named) if named.kind != UserKind::ThisBot => {
            let person = start::person(cx, &named)?;
            return match (level, coach) {
                (Some(_), _) => refuse!(level_with_person),
                (None, true) => refuse!(coach_with_person),
                (None, false) => Ok(Opponent::Person(person)),
            };
        }
        _ => {}
    }
    let level = Level::new(level.map_or(if coach { 1 } else { USUAL_LEVEL }, |level| level.0));
    Ok(Opponent::Computer(level.ok_or_else(|| say!(no_such_level))?))
}

pub async fn rematch(cx: &Context, game: GameId) -> Result {
    let state = cx.game_here(game).await?.ok_or_else(|| say!(no_such_game))?;
    let side = cx.side_in(&state)?;
    match cx.store().rematch(game).await? {
        Some(offered) if offered.challenger.id == cx.user() => refuse!(rematch_offered),
        Some(offered) => return accept(cx, offered.id).await,
        None => drop(cx.venue().settings_if_allowed().await?),
    }
    let opponent = match &state.players[!side] {
        Player::Person(person) => Opponent::Person(person.id),
        Player::Computer(level) => Opponent::Computer(*level),
        Player::Guest(_) | Player::Deleted => refuse!(opponent_gone),
    };
    let terms = state.rematch_terms(side, cx.settings().await?.theme, cx.language().await?);
    start::propose(cx, terms, opponent, Some(game)).await
}

pub async fn accept(cx: &Context, id: ChallengeId) -> Result {
    let challenge = addressed_to_user(cx, id).await?;
    // A list keeps its buttons after its reader has lost sight of a channel.
    if challenge.place != cx.request.place {
        match live::look_at(cx, challenge.place).await {
            Finding::Clear => {}
            Finding::Blocked(cause) if cause.strands() => refuse!(challenge_out_of_reach),
            Finding::Blocked(_) | Finding::Unknown => refuse!(challenge_accept_there, place = challenge.place.link()),
        }
    }
    let started = start::accept(cx, challenge).await;
    if started.is_err() {
        // If someone else accepted meanwhile, that is the real reason.
        still_open(cx, id).await?;
    }
    started
}

pub async fn decline(cx: &Context, id: ChallengeId) -> Result {
    let challenge = addressed_to_user(cx, id).await?;
    if challenge.opponent.is_none() {
        refuse!(open_to_all);
    }
    close(cx, &challenge, Closing::Declined(cx.request.user.name.clone())).await
}

pub async fn cancel(cx: &Context, id: ChallengeId) -> Result {
    let challenge = still_open(cx, id).await?;
    if challenge.challenger.id != cx.user() {
        refuse!(not_the_challenger, name = &challenge.challenger.name);
    }
    close(cx, &challenge, Closing::Cancelled).await
}

async fn close(cx: &Context, challenge: &Challenge, closing: Closing) -> Result {
    let card = cx.request.source().ok_or_else(|| say!(unknown))?;
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    write.tx.remove_challenge(challenge.id).await?;
    let closed = write.answer(challenge.place, ClosedCard::of(challenge, card, closing)).await?;
    write.commit().await?;
    Ok(Answer::Notice(closed, ResponseStyle::InPlace).into())
}

async fn still_open(cx: &Context, id: ChallengeId) -> Result<Challenge> {
    let here = cx.request.place;
    let is_listed_here = |it: &Challenge| it.opponent.is_none() && here.guild.is_some() && it.place.guild == here.guild;
    let is_open = |it: &Challenge| (it.place == here || is_listed_here(it)) && it.expires_at > cx.now();
    Ok(cx.store().challenge(id).await?.filter(is_open).ok_or_else(|| say!(challenge_gone))?)
}

async fn addressed_to_user(cx: &Context, id: ChallengeId) -> Result<Challenge> {
    let challenge = still_open(cx, id).await?;
    if challenge.challenger.id == cx.user() {
        refuse!(own_challenge);
    }
    if challenge.opponent.is_some_and(|opponent| opponent != cx.user()) {
        refuse!(not_your_challenge);
    }
    Ok(challenge)
}
