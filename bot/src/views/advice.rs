//! The computer's advice: hints, the coach, and what a review says of a turn.

use custodian_render::Scene;
use custodian_rules::{
    Game, Kind, Move, Square,
    engine::{Cost, Hint, HintReason},
    tactics,
};

use crate::{
    chat::{Action, Look, Message, Style},
    model::{GameState, Mistake},
    words::{Text, say},
};

pub fn hint(game: &Game, hint: &Hint, look: Look) -> Message {
    let advice = Text::join(" ", [say!(hint_try, turn = &hint.moves[..]), reason(game, hint.reason)]);
    Message::new(advice.after("💡")).board(Scene::new(game).suggest(&hint.moves), look)
}

pub fn reason(game: &Game, reason: HintReason) -> Text {
    let game = game.variant().kind();
    match reason {
        HintReason::Wins => say!(hint_wins),
        HintReason::Draws => say!(hint_draws),
        HintReason::Forced => say!(hint_forced),
        HintReason::StopsWin => say!(hint_stops_win),
        HintReason::Captures(count) => say!(hint_captures, game, count),
        HintReason::LeadsToWin => say!(hint_leads_to_win),
        HintReason::Saves(square) => say!(hint_saves, square),
        HintReason::Threatens(square) => say!(hint_threatens, game, square),
        HintReason::Opens => say!(hint_opens),
        HintReason::Centre => say!(hint_centre),
        HintReason::Corner => say!(hint_corner, game),
        HintReason::Edge => say!(hint_edge),
        HintReason::Safe => say!(hint_safe, game),
        HintReason::Best => say!(hint_best),
    }
}

/// The reply that a review's sentence names.
pub fn punishment(cost: &Cost) -> &[Move] {
    match cost {
        Cost::AllowsWin { reply, .. } | Cost::AllowsCapture { reply, .. } | Cost::AllowsTrap { reply, .. } => reply,
        Cost::Loses | Cost::Draws | Cost::MissesWin { .. } | Cost::MissesCapture { .. } | Cost::Position => &[],
    }
}

/// What a turn lost.
pub fn cost(game: Kind, cost: &Cost) -> Text {
    match cost {
        Cost::Loses => say!(study_cost_loses),
        Cost::Draws => say!(study_cost_draws),
        Cost::MissesWin { turns } => say!(study_cost_misses_win, count = *turns),
        Cost::AllowsWin { reply, turns } => say!(study_cost_allows_win, reply = &reply[..], count = *turns),
        Cost::AllowsCapture { reply, pieces } => {
            say!(study_cost_allows_capture, game, reply = &reply[..], count = *pieces)
        }
        Cost::MissesCapture { pieces } => say!(study_cost_misses_capture, game, count = *pieces),
        Cost::AllowsTrap { reply, pieces } => say!(study_cost_allows_trap, reply = &reply[..], count = *pieces),
        Cost::Position => say!(study_cost_position),
    }
}

/// The coached player's pieces that could be taken next turn.
pub fn threatened(state: &GameState) -> Vec<Square> {
    let is_coached = state.coached_side().is_some_and(|side| state.game.turn() == Some(side));
    if is_coached { tactics::threatened(&state.game) } else { Vec::new() }
}

pub fn warning(state: &GameState, threatened: &[Square]) -> Option<Text> {
    let (game, count, squares) = (state.game.variant().kind(), threatened.len(), Text::all_of(threatened.to_vec()));
    (count > 0).then(|| say!(coach_threatened, game, count, squares).after("🎓"))
}

pub fn verdict(state: &GameState, mistake: &Mistake) -> Text {
    let (game, played, reply) =
        (state.game.variant().kind(), Text::notation(&mistake.played), Text::notation(&mistake.reply));
    let verdict = match (mistake.pieces, mistake.is_at_once) {
        (Some(count), true) => say!(coach_loses_pieces, game, played, reply, count),
        (Some(count), false) => say!(coach_loses_pieces_later, played, reply, count),
        (None, true) => say!(coach_loses_game, played, reply),
        (None, false) => say!(coach_loses_game_later, played, reply),
    };
    verdict.after("🎓")
}

/// It has no picture, which could be taken for the board.
pub fn coach(state: &GameState, mistake: &Mistake) -> Message {
    Message::new(verdict(state, mistake))
        .buttons([
            Style::Primary.button(say!(button_take_back), Action::TakeBack(state.id, mistake.moves_before)),
            Style::Plain.button(say!(button_show_me), Action::ShowMistake(state.id, mistake.moves_before)),
        ])
        .speaking(state.language)
}

/// The position `after` a mistake, with the reply that punishes it.
pub fn mistake(after: &Game, line: &[Vec<Move>], look: Look) -> Message {
    let reply = line.first().map_or(&[][..], Vec::as_slice);
    let text = say!(coach_reply, reply).after("🎓");
    let rest = (line.len() > 1).then(|| say!(coach_line, line = Text::series(line[1..].iter().map(Vec::as_slice))));
    Message::lines([text].into_iter().chain(rest)).board(Scene::new(after).suggest(reply), look)
}
