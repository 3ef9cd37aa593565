//! The game core's entry, with no interaction.

use std::time::Duration;

use custodian_rules::{Reason, Side};
use futures_util::FutureExt;
use serde_json::json;

use super::harness::{Club, KIM, SAM, SHARD};
use crate::{
    delivery::Cause,
    games::{ActError, Games, Update},
    model::{Act, GameId, GameState, PlayerAct, Refusal, Target, UserId},
};

const HOUR: Duration = Duration::from_hours(1);

async fn act(
    games: &std::sync::Arc<Games>,
    game: impl Into<Target>,
    user: UserId,
    act: PlayerAct,
) -> Result<GameState, ActError> {
    games.act(game, Act::Player(user, act), Cause::Unasked).await.map(|changed| changed.state)
}

fn typed(text: &str) -> PlayerAct {
    PlayerAct::Type(text.to_owned())
}

/// Starts a copy of the club's first game, with no channel.
async fn start_nowhere(club: &Club) -> GameId {
    let mut write = club.app.resources.delivery.begin(Cause::Unasked).await.unwrap();
    let state = GameState { place: None, revision: 0, ..club.state().await };
    let started = club.games().start(&mut write, state).await.unwrap();
    club.games().commit(write, &started.state).await.unwrap();
    started.state.id
}

#[tokio::test]
async fn games_with_no_channel_are_played_and_timed_while_discord_is_away() {
    let mut club = Club::playing(&[]).await;
    let (first, second) = (start_nowhere(&club).await, start_nowhere(&club).await);
    act(&club.games(), first, SAM, typed("a1 a2")).await.unwrap();
    club.restart_after(5 * HOUR).await;
    act(&club.games(), second, SAM, PlayerAct::Resign).await.unwrap();
    assert!(club.command(KIM, "games", json!({})).await.text.contains("Your turn"));

    club.app.presence.lost(SHARD);
    club.skip(HOUR);
    club.games().pretend_awake();
    assert!(club.sweep().await.is_empty());
    let outcome = club.games().get(first).await.unwrap().unwrap().game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Black), Reason::Timeout));
    assert!(!club.state().await.is_finished(), "the game in a channel waits for Discord");
    assert_eq!(club.number("SELECT COUNT(*) FROM owed").await, 0);
}

#[tokio::test]
async fn each_committed_change_is_published_and_no_other() {
    let club = Club::playing(&[]).await;
    let (games, mut updates) = (club.games(), club.games().subscribe());
    let game = start_nowhere(&club).await;
    act(&games, game, SAM, typed("a1 a2")).await.unwrap();
    assert!(act(&games, game, SAM, typed("b1 b2")).await.is_err());
    drop(games.prepare(game, Act::Player(KIM, PlayerAct::Resign), Cause::Unasked).await.unwrap());
    assert!(!act(&games, game, KIM, typed("b1 b2")).await.unwrap().is_finished());

    let heard: Vec<_> = std::iter::from_fn(|| updates.next().now_or_never()?).collect();
    assert_eq!(heard, [0, 1, 2].map(|revision| Update::Stored { game, revision }));
}

#[tokio::test]
async fn an_act_is_decided_on_what_another_process_has_stored() {
    let club = Club::playing(&["a1 a2", "b1 b2"]).await;
    let (here, there, seen) = (club.games(), club.another_process().await, club.state().await.at());
    act(&there, seen, SAM, typed("c1 c2")).await.unwrap();
    let stale = act(&here, seen, SAM, typed("d1 d2")).await;
    assert!(matches!(stale, Err(ActError::Refused(Refusal::Outdated, _))), "{stale:?}");
    assert_eq!(act(&here, seen.0, KIM, typed("d1 d2")).await.unwrap().game.plies().len(), 8);

    let (first, second) =
        tokio::join!(act(&here, seen.0, SAM, PlayerAct::Resign), act(&there, seen.0, KIM, PlayerAct::Resign));
    assert!(matches!(
        (first, second),
        (Ok(_), Err(ActError::Refused(Refusal::GameOver, _))) | (Err(ActError::Refused(Refusal::GameOver, _)), Ok(_))
    ));
    assert_eq!(club.number("SELECT SUM(games) FROM ratings").await, 2);
}
