//! What people do beside playing each other. A failure tells what the bot answered.

use std::time::Duration;

use custodian_rules::{
    Kind, Side, Variant,
    puzzle::{self, Verdict},
};
use serde_json::json;
use tokio::time::sleep;

use crate::{
    crowd::shortened,
    pages::Table,
    solo,
    standin::{Control, Duel, Message, Place, Player, Unanswered},
    venues::Venues,
};

const PAUSE: Duration = Duration::from_secs(2);
/// Then the person resigns.
const TURNS: usize = 12;
const PUZZLES_EACH: usize = 3;

type Outcome<T = ()> = Result<T, String>;

/// One game, with the outcome of each exchange.
pub async fn play_computer(venues: &Venues, level: u64, note: impl Fn(Outcome), goes_on: impl Fn() -> bool) {
    let size = if fastrand::bool() { 8 } else { 17 };
    let mut duel = venues.seat(Place::LOBBY, Variant::ming_mang(size).unwrap());
    let play = async {
        solo::begin(&duel, level).await.ok_or("no game against the computer")?;
        while duel.game.plies().len() < 2 * TURNS && duel.game.outcome().is_none() && goes_on() {
            sleep(PAUSE).await;
            solo::exchange(&venues.discord, &mut duel).await.ok_or(format!("no reply from level {level}"))?;
            note(Ok(()));
        }
        if duel.game.outcome().is_none() {
            let question = having("[Resign]", duel.mover().try_slash("resign", json!({})).await)?;
            having("resigned", duel.mover().try_click(&question, "Resign").await)?;
        }
        Ok(())
    };
    if let failure @ Err(_) = play.await {
        note(failure);
        sleep(PAUSE).await;
    }
    venues.leave(&duel);
}

/// Two new people play a game on the live board, with the outcome of each turn.
pub async fn play_on_pages(venues: &Venues, note: impl Fn(Outcome), goes_on: impl Fn() -> bool) {
    let duel = venues.seat(Place::LOBBY, shortened(Variant::ming_mang(8).unwrap(), fastrand::u64(..)));
    if duel.try_begin().await.is_some()
        && let Some(mut table) = Table::open(&duel).await
    {
        while table.game.outcome().is_none() && goes_on() {
            sleep(PAUSE).await;
            let Some(_) = table.play().await else { return note(Err("no move on the page".into())) };
            note(Ok(()));
        }
    } else {
        note(Err("no game for the page".into()));
        sleep(PAUSE).await;
    }
    venues.leave(&duel);
}

/// Someone new solves the daily puzzle and some others.
pub async fn solve_puzzles(venues: &Venues, note: impl Fn(Outcome)) {
    let seats = venues.seat(Place::LOBBY, Variant::new(Kind::Seega));
    let solver = seats.mover();
    let daily = having("[Solution]", solver.try_slash("puzzle", json!({"daily": true})).await);
    note(async { having("[Try again]", solver.try_click(&daily?, "Solution").await).map(drop) }.await);
    for _ in 0..PUZZLES_EACH {
        sleep(PAUSE).await;
        note(solve(solver).await);
    }
    venues.leave(&seats);
}

async fn solve(solver: &Player) -> Outcome {
    let mut panel = having("[Hint]", solver.try_slash("puzzle", json!({})).await)?;
    let control = panel.button("Hint").and_then(|hint| hint.custom_id.as_deref()).unwrap_or_default();
    let puzzle = control.split('"').nth(1).and_then(puzzle::find).ok_or(format!("no puzzle in {control}"))?;
    let mut moves = Vec::new();
    loop {
        let turn = puzzle.right_turn(&moves).unwrap();
        for (link, mv) in turn.iter().enumerate() {
            let Some(to) = mv.target() else {
                panel = tap(solver, &panel, "Stop").await?;
                continue;
            };
            for square in mv.origin().filter(|_| link == 0).into_iter().chain([to]) {
                panel = tap(solver, &panel, &square.to_string()).await?;
            }
        }
        let Verdict::Right { reply } = puzzle.judge(&moves, &turn).unwrap() else {
            return having("Solved!", Ok(panel)).map(drop);
        };
        moves.extend(turn.into_iter().chain(reply));
    }
}

/// Black steps back through their finished game, asks for the best turn, and has the game reviewed.
pub async fn study(duel: &Duel) -> Outcome {
    let student = &duel.players[Side::Black];
    let mut board = having("[Back]", student.try_slash("analyse", json!({})).await)?;
    for label in ["First", "Last", "Back", "Best"] {
        board = tap(student, &board, label).await?;
    }
    unless_guarded("Best is", Ok(board))?;
    unless_guarded(".png", student.try_slash("review", json!({})).await)
}

/// Presses a button or picks from a menu, whichever the panel offers.
async fn tap(player: &Player, panel: &Message, label: &str) -> Outcome<Message> {
    let is_listed = |menu: &&Control| menu.options.iter().any(|it| it.label.starts_with(label));
    let answer = match (panel.button(label), panel.controls().find(is_listed)) {
        (Some(button), _) if !button.disabled => player.try_press(panel, button).await,
        (None, Some(_)) => player.try_choose(panel, label).await,
        _ => return Err(format!("no {label} on {panel}")),
    };
    answer.map_err(|Unanswered| format!("no answer to {label}"))
}

fn having(words: &str, answer: Result<Message, Unanswered>) -> Outcome<Message> {
    let message = answer.map_err(|Unanswered| format!("no answer with {words}"))?;
    if message.to_string().contains(words) { Ok(message) } else { Err(format!("no {words} in {message}")) }
}

/// Now and then two other people stand at the same position, and advice is rightly refused.
fn unless_guarded(words: &str, answer: Result<Message, Unanswered>) -> Outcome {
    let is_guarded = answer.as_ref().is_ok_and(|message| message.content.contains("have a game in progress"));
    if is_guarded { Ok(()) } else { having(words, answer).map(drop) }
}
