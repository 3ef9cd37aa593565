//! From a gesture on the grid or in the picker to a turn, whatever the position belongs to.

use custodian_rules::{Game, Move};

use super::{Result, refuse};
use crate::{
    model::{Draft, Gesture, after_moves},
    views::explain,
    words::say,
};

pub enum Step {
    /// There is more to choose.
    Choosing(Draft),
    /// The choice is whole, and leads to this game if it is confirmed.
    Preview(Draft, Box<Game>),
    /// These moves are to be played. In a capture chain, the turn may go on after them.
    Play(Vec<Move>),
}

/// Follows a gesture, with the `value` chosen if it is a menu's. A move that loses at once is
/// always previewed; others are if the player wants to `confirm`. The picker skips a choice of one destination.
/// The grid does not, since there a piece is often tapped only to see where it can go.
pub fn follow(game: &Game, gesture: Gesture, value: Option<&str>, confirm: bool) -> Result<Step> {
    follow_with(game, gesture, value, confirm, |draft| draft.completed(game))
}

/// The same, but nothing is skipped. In an exercise, a look at a piece must not count as the answer.
pub fn follow_exactly(game: &Game, gesture: Gesture, value: Option<&str>, confirm: bool) -> Result<Step> {
    follow_with(game, gesture, value, confirm, |draft| draft)
}

fn follow_with(
    game: &Game,
    gesture: Gesture,
    value: Option<&str>,
    confirm: bool,
    complete: impl Fn(Draft) -> Draft,
) -> Result<Step> {
    let draft = match gesture {
        Gesture::Moves => return written(game, value.unwrap_or_default()),
        Gesture::Tap(draft, square) => draft.tapped(square, game),
        Gesture::Pick(draft, _) => {
            complete(draft.and(value.and_then(|value| value.parse().ok()).ok_or_else(|| say!(unknown))?))
        }
        Gesture::Show(draft) => complete(draft),
        Gesture::Confirm(draft) | Gesture::Always(draft) => draft,
    };
    let is_confirmed = matches!(gesture, Gesture::Confirm(_) | Gesture::Always(_));
    let Some(moves) = draft.moves(game) else {
        return match draft {
            _ if is_confirmed => refuse!(old_button),
            Draft::One(square) if !draft.leads_on(game) => Err(explain::square(game, square).into()),
            _ => Ok(Step::Choosing(draft)),
        };
    };
    let after = after_moves(game, &moves).map_err(|error| explain::chosen(game, &error))?;
    Ok(if !is_confirmed && (confirm || Draft::loses(game, &after)) {
        Step::Preview(draft, Box::new(after))
    } else {
        Step::Play(moves)
    })
}

fn written(game: &Game, text: &str) -> Result<Step> {
    let mut after = game.clone();
    after.play_turn(text).map_err(|error| explain::typed(game, text, &error))?;
    Ok(Step::Play(after.plies()[game.plies().len()..].iter().map(|ply| ply.mv).collect()))
}
