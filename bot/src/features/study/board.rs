//! Trying moves on an analysis board, and taking its position away.

use custodian_rules::engine::Level;

use super::{
    advice,
    control::{Root, Spot},
    import,
    position::{LONGEST_LINE, Position},
    views,
};
use crate::{
    commands::{
        Panel, Reply, Result,
        touch::{self, Step},
    },
    model::{GameState, Gesture, Origin, Player, Terms},
    views::{lists, picker},
    words::say,
};

/// Where the game studied was not against the computer.
const USUAL_LEVEL: Level = Level::new(3).expect("levels are 1 to 6");

/// Nothing is at stake here, so a move is never previewed unless it loses at once.
pub async fn touch(cx: &Panel, position: Position, gesture: Gesture) -> Result {
    let look = cx.look().await?;
    Ok(cx.page(match touch::follow(&position.game, gesture, cx.value(), false)? {
        Step::Choosing(draft) => views::choosing(&position, draft, look),
        Step::Preview(draft, after) => picker::preview(&position.game, &position.spot(), draft, &after, look),
        Step::Play(moves) => {
            let after = position.after(moves)?;
            let track = position.track_to(cx, &after).await?;
            let track = track.ok_or_else(|| say!(study_line_too_long, limit = LONGEST_LINE))?;
            views::board(&Position::load(cx, Spot(track, after.plies().len())).await?, look)
        }
    }))
}

/// The person takes the side to move. The moves so far stay, and so count towards repetition.
pub async fn play_from(cx: &Panel, position: Position) -> Result {
    let side = position.game.turn().ok_or_else(|| say!(study_over))?;
    advice::guard(cx, &position.game, position.branch()).await?;
    let terms = Terms { side: Some(side), ..cx.usual_terms(position.game.variant()).await? };
    let fresh = cx.seat(terms, &Player::Computer(position.document.level.unwrap_or(USUAL_LEVEL))).await?;
    cx.start(GameState { game: position.game, origin: Origin::Study, ..fresh }).await
}

/// The moves that lead to the position shown; at the end, the whole record with its result.
pub fn export(cx: &Panel, position: &Position) -> Result {
    cx.spend()?;
    let whole = &position.document.record;
    let record = if position.is_end() { whole } else { &import::with_usual_tags(position.game.clone(), whole) };
    let name = match position.document.root {
        Root::Game(id) => format!("analysis-{id}.txt"),
        Root::File(_) | Root::Puzzle(_) => "analysis.txt".to_owned(),
    };
    let may_attach = cx.in_chat().is_none_or(|cx| cx.request.access.bot_attaches);
    let message = lists::export(views::exported(position), name, record.to_string(), may_attach);
    Ok(Reply::private(message.ok_or_else(|| say!(cannot_attach))?))
}
