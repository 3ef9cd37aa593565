//! `/challenge`, its card's buttons, and Rematch.

use custodian_rules::{Kind, Side, engine::Level};

use super::{Answer, Chore, Context, Refusal, Reply, Result, start};
use crate::{
    app::Limits,
    chat::{ChallengeOptions, SideChoice, UserKind},
    model::{Challenge, ChallengeId, GameId, GuildSettings, Player, Terms, UserId, VariantOptions},
    views::cards,
};

const USUAL_LEVEL: u8 = 3;

enum Opponent {
    Anyone,
    Person(UserId),
    Computer(Level),
}

pub async fn issue(cx: Context<'_>, kind: Kind, options: &ChallengeOptions) -> Result {
    let opponent = opponent(cx, options)?;
    let server = settings_if_allowed_here(cx).await?;
    let between_people = !matches!(opponent, Opponent::Computer(_));
    let variant = VariantOptions {
        size: options.size,
        rules: options.rules.map(|rules| rules.0),
        goal: options.goal.map(|goal| goal.0),
        pieces: options.pieces,
        limit: options.limit,
    };
    let terms = Terms {
        variant: variant.build(kind).map_err(Refusal::from)?,
        side: match options.side {
            Some(SideChoice::Black) => Some(Side::Black),
            Some(SideChoice::White) => Some(Side::White),
            Some(SideChoice::Random) | None => None,
        },
        pace: options.clock.map(|clock| clock.0).unwrap_or_default(),
        rated: between_people && cx.request.place.guild.is_some() && options.rated.unwrap_or(true),
        thread: options.thread.unwrap_or(server.threads),
        theme: cx.app.store.user_settings(cx.user()).await?.theme,
    };
    propose(cx, terms, opponent, None).await
}

pub async fn rematch(cx: Context<'_>, game: GameId) -> Result {
    let table = cx.room().await.table(game).await?.ok_or(Refusal::NoSuchGame)?;
    let side = cx.side_in(&table)?;
    match cx.app.store.rematch(game).await? {
        Some(offered) if offered.challenger.id == cx.user() => return Err(Refusal::RematchOffered.into()),
        Some(offered) => return accept(cx, offered.id).await,
        None => drop(settings_if_allowed_here(cx).await?),
    }
    let opponent = match &table.players[!side] {
        Player::Person(person) => Opponent::Person(person.id),
        Player::Computer(level) => Opponent::Computer(*level),
        Player::Deleted => return Err(Refusal::OpponentGone.into()),
    };
    let terms = Terms {
        variant: table.game.variant(),
        side: Some(!side),
        pace: table.pace,
        rated: table.rated,
        thread: false,
        theme: cx.app.store.user_settings(cx.user()).await?.theme,
    };
    propose(cx, terms, opponent, Some(game)).await
}

pub async fn accept(cx: Context<'_>, id: ChallengeId) -> Result {
    let _alone = cx.room().await;
    let challenge = addressed_to_user(cx, id).await?;
    let opponent = Player::Person(cx.request.user.clone());
    let table = start::game(cx, challenge.terms, &challenge.challenger, opponent, Some(id)).await?;
    let accepted = cards::accepted(&challenge, &cx.request.user);
    let card = challenge.card.or(cx.request.source().filter(|_| challenge.rematch_of.is_none()));
    Ok(start::reply(cx, table).then(card.map(|card| Chore::Rewrite(card, accepted))))
}

pub async fn decline(cx: Context<'_>, id: ChallengeId) -> Result {
    let challenge = addressed_to_user(cx, id).await?;
    challenge.opponent.ok_or(Refusal::OpenToAll)?;
    cx.app.store.remove_challenge(id).await?;
    Ok(Answer::Update(cards::declined(&challenge, &cx.request.user)).into())
}

pub async fn cancel(cx: Context<'_>, id: ChallengeId) -> Result {
    let challenge = still_open(cx, id).await?;
    if challenge.challenger.id != cx.user() {
        return Err(Refusal::NotTheChallenger(challenge.challenger.name).into());
    }
    cx.app.store.remove_challenge(id).await?;
    Ok(Answer::Update(cards::cancelled(&challenge)).into())
}

async fn propose(cx: Context<'_>, terms: Terms, opponent: Opponent, rematch_of: Option<GameId>) -> Result {
    let _alone = cx.room().await;
    let (challenger, now) = (&cx.request.user, cx.app.now());
    let opponent = match opponent {
        Opponent::Anyone => None,
        Opponent::Person(id) => Some(id),
        Opponent::Computer(level) => {
            return Ok(start::reply(cx, start::game(cx, terms, challenger, Player::Computer(level), None).await?));
        }
    };
    start::check_free(cx, challenger, start::wants_thread(cx, terms)).await?;
    if cx.app.store.count_challenges(challenger.id, now).await? >= Limits::OPEN_CHALLENGES {
        return Err(Refusal::TooManyChallenges.into());
    }
    let challenge = Challenge {
        id: cx.request.ticket.id.into(),
        place: cx.request.place,
        card: None,
        challenger: challenger.clone(),
        opponent,
        terms,
        rematch_of,
        expires_at: now + Challenge::LIFETIME,
    };
    cx.app.store.add_challenge(&challenge).await?;
    Ok(Reply::public(cards::challenge(&challenge)).then([Chore::NoteCard(challenge.id)]))
}

fn opponent(cx: Context<'_>, options: &ChallengeOptions) -> Result<Opponent> {
    let computer =
        || Level::new(options.level.unwrap_or(USUAL_LEVEL)).map(Opponent::Computer).ok_or(Refusal::NoSuchLevel);
    let opponent = match &options.opponent {
        None if options.level.is_none() && !cx.request.alone => Ok(Opponent::Anyone),
        None => computer(),
        Some(named) => match named.kind {
            UserKind::ThisBot => computer(),
            UserKind::OtherBot => Err(Refusal::ChallengeBot(named.person.name.clone())),
            UserKind::Human if named.person.id == cx.user() => Err(Refusal::ChallengeSelf),
            UserKind::Human if options.level.is_some() => Err(Refusal::LevelWithPerson),
            UserKind::Human => Ok(Opponent::Person(named.person.id)),
        },
    };
    Ok(opponent?)
}

async fn settings_if_allowed_here(cx: Context<'_>) -> Result<GuildSettings> {
    let settings = cx.app.store.guild_settings(cx.request.place.guild).await?;
    let here = |&channel: &_| channel == cx.request.place.channel || Some(channel) == cx.request.parent;
    if settings.channels.is_empty() || settings.channels.iter().any(here) {
        Ok(settings)
    } else {
        Err(Refusal::WrongChannel(settings.channels).into())
    }
}

async fn still_open(cx: Context<'_>, id: ChallengeId) -> Result<Challenge> {
    let open = |challenge: &Challenge| challenge.place == cx.request.place && challenge.expires_at > cx.app.now();
    Ok(cx.app.store.challenge(id).await?.filter(open).ok_or(Refusal::ChallengeGone)?)
}

async fn addressed_to_user(cx: Context<'_>, id: ChallengeId) -> Result<Challenge> {
    let challenge = still_open(cx, id).await?;
    if challenge.challenger.id == cx.user() {
        Err(Refusal::OwnChallenge.into())
    } else if challenge.opponent.is_some_and(|opponent| opponent != cx.user()) {
        Err(Refusal::NotYourChallenge.into())
    } else {
        Ok(challenge)
    }
}
