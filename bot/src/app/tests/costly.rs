//! Costly commands wait in queues of their own, where they hold up no move and no hint.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::join_all;
use serde_json::json;
use tokio::{sync::RwLock, time::timeout};

use super::harness::{Club, LEE, SAM};
use crate::model::UserId;

/// Only turns a wait that would never end into a failure.
const FOR_EVER: Duration = Duration::from_mins(2);

#[tokio::test]
async fn a_hint_is_given_while_reviews_fill_their_queue() {
    let club = Club::new().await;
    club.command(SAM, "challenge seega", json!({"level": 1, "side": "black"})).await;
    let gate = Arc::new(RwLock::new(()));
    let closed = gate.write().await;
    let reviews = (0..20).map(|user| {
        let gate = Arc::clone(&gate);
        club.app.resources.pool.study.run(UserId(user), Duration::ZERO, move |_| drop(gate.blocking_read()))
    });
    let hint = async {
        let hint = timeout(FOR_EVER, club.command(SAM, "hint", json!({}))).await;
        drop(closed);
        hint.unwrap()
    };
    let (_, hint) = tokio::join!(biased; join_all(reviews), hint);
    assert!(hint.text.contains("Try **"), "{hint:?}");
}

#[tokio::test]
async fn a_move_is_made_while_sixty_standings_wait_their_turn() {
    let club = Club::playing(&[]).await;
    let card = club.command(LEE, "tournament create", json!({"name": "Cup", "game": "seega"})).await;
    for user in 100..112 {
        club.click(UserId(user), &card, "Join").await;
    }
    club.click(LEE, &card, "Start").await;

    let answered = AtomicUsize::new(0);
    let read = async |user| {
        let page = club.command(UserId(user), "tournament standings", json!({})).await;
        answered.fetch_add(1, Relaxed);
        page
    };
    // The move is made in place of a slow read at the head of their queue.
    let play = async { (timeout(FOR_EVER, club.play(SAM, "a1 a2")).await.unwrap(), answered.load(Relaxed)) };
    let ((board, answered_before), pages) =
        tokio::join!(biased; club.app.resources.pool.quick.load(LEE, play), join_all((100..160).map(read)));
    assert!(board.text.contains("Sam placed") && answered_before == 0, "{answered_before}: {board:?}");
    assert!(pages.iter().all(|page| page.text.contains("round 1 of 4")), "{pages:?}");
}
