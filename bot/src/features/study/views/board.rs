//! The analysis board.

use custodian_render::Scene;
use custodian_rules::{
    BySide, Game, Move, Ply, Side,
    engine::{Forced, Line},
};

use super::review;
use crate::{
    chat::{Look, Message, Picture, Row, Style},
    features::study::{
        control::{Spot, Tap, Way},
        position::Position,
    },
    model::{CaptureMarks, Draft, Gesture},
    views::{
        picker::{self, Subject},
        story,
    },
    words::{
        Text,
        names::{self, stone},
        say,
    },
};

/// Advantages from which a side is said to be a little ahead, ahead and far ahead.
const SLIGHT: f32 = 0.15;
const CLEAR: f32 = 0.4;
const LARGE: f32 = 0.8;
/// Of the tried turns, the last so many are listed.
const TRIED_SHOWN: usize = 8;

pub fn file_title(game: &Game, names: &BySide<Text>) -> Text {
    let [black, white] = Side::BOTH.map(|side| names[side].clone().after(stone(side)));
    Text::join(" · ", [say!(study_file_title).bold(), names::variant(game.variant()), say!(versus, black, white)])
}

pub fn board(position: &Position, look: Look) -> Message {
    if let Some((remarks, scene)) = review::point_at(position) {
        return panel(position, remarks, None, look).board(scene, look);
    }
    let next = moves(position.next_turn());
    let hint = (!next.is_empty() && !position.is_tried()).then(|| say!(study_played_next, turn = &next[..]).small());
    panel(position, hint, None, look).board(Scene::new(&position.game), look)
}

/// The board with the computer's line, which can be followed from its `first_step`.
pub fn best(position: &Position, line: &Line, first_step: Option<Spot>, look: Look) -> Message {
    let Some((first, rest)) = line.turns.split_first() else { return board(position, look) };
    let advice = Text::join(" ", [say!(study_best, turn = &first[..]), evaluation(line)]).after("💡");
    let (mut remarks, mut scene) = (vec![advice], Scene::new(&position.game).suggest(first));
    // Later turns would start from squares that are still empty in the picture.
    if let Some(second) = rest.first() {
        remarks.push(say!(study_line, turns = Text::series(rest.iter().map(Vec::as_slice))));
        remarks.push(say!(study_line_key).small());
        scene = scene.played(second);
    }
    panel(position, remarks, first_step, look).picture(Picture::Forecast(Box::new(scene)), look)
}

pub fn choosing(position: &Position, draft: Draft, look: Look) -> Message {
    if look == Look::Page {
        return board(position, look);
    }
    let cancel = Style::Plain.button(say!(button_cancel), Tap::Go(position.spot(), Way::Cancel));
    let mut message = picker::panel(&position.game, &position.spot(), draft, CaptureMarks::Shown, vec![cancel], look);
    message.lines.splice(..0, [position.document.title.clone()].into_iter().chain(to_move(position)));
    message
}

pub fn exported(position: &Position) -> Text {
    let partial = (!position.is_end()).then(|| say!(study_exported_so_far));
    Text::join("\n", [position.document.title.clone()].into_iter().chain(partial))
}

fn panel(
    position: &Position,
    remarks: impl IntoIterator<Item = Text>,
    first_step: Option<Spot>,
    look: Look,
) -> Message {
    let (game, spot) = (&position.game, position.spot());
    let mut lines = vec![position.document.title.clone()];
    lines.extend(events(position));
    lines.extend(to_move(position));
    lines.extend(remarks);

    let go = |label, moves, way| Style::Plain.button(label, Tap::Go(position.spot_after(moves), way));
    let (now, is_open) = (position.moves(), game.outcome().is_none());
    let steps = [
        go(say!(study_button_first), 0, Way::First),
        go(say!(study_button_back), now - game.turns().next_back().map_or(0, <[Ply]>::len), Way::Back),
        go(say!(study_button_next), now + position.next_turn().len(), Way::Next),
        go(say!(study_button_last), now + position.ahead.len(), Way::Last),
    ];
    let best = is_open.then(|| Style::Primary.button(say!(study_button_best), Tap::Best(spot)));
    let start = Draft::start(game);
    let actions = [
        first_step.map(|spot| Style::Success.button(say!(study_button_follow), Tap::Go(spot, Way::Follow))),
        (is_open && look != Look::Page)
            .then(|| Style::Plain.button(say!(button_move), spot.control(Gesture::Show(start)))),
        is_open.then(|| Style::Plain.button(say!(study_button_play), Tap::Play(spot))),
        Some(Style::Plain.button(say!(button_export), Tap::Export(spot))),
        position.is_tried().then(|| go(say!(study_button_game), position.branch(), Way::Game)),
        (!position.is_tried() && position.document.review.is_none())
            .then(|| Style::Plain.button(say!(button_review), Tap::Review(position.document.root))),
    ];
    let message = Message::lines(lines).buttons(steps.into_iter().chain(best)).buttons(actions.into_iter().flatten());
    if look == Look::Page {
        let message = review::with_graph(message.buttons(picker::stop(game, &spot)), position);
        return picker::touchable(message, game, &spot, CaptureMarks::Shown);
    }
    // Where the choices do not fit, **Move** leads to them.
    let choices = if is_open { picker::rows(game, &spot, start, CaptureMarks::Shown) } else { Vec::new() };
    let choices = [choices, Row::wrapping(picker::stop(game, &spot))].concat();
    if message.rows.len() + choices.len() <= Row::MOST { message.rows(choices) } else { message }
}

/// How the position came about, and how the game stands.
fn events(position: &Position) -> Vec<Text> {
    let (game, document) = (&position.game, &position.document);
    let story = if position.is_tried() { story::of_sides(game) } else { story::between(game, &document.names) };
    let place = if position.is_tried() {
        let tried: Vec<_> = game.plies()[position.branch()..].split_inclusive(|ply| ply.ends_turn).collect();
        let skipped = tried.len().saturating_sub(TRIED_SHOWN);
        let shown = tried[skipped..].iter().map(|turn| Text::from(&moves(turn)[..]));
        let turns = Text::series((skipped > 0).then(|| Text::sign("…")).into_iter().chain(shown));
        say!(study_trying, turn = game.turns().count() - tried.len() + 1, turns).after("🔀")
    } else if game.plies().is_empty() {
        say!(study_start)
    } else {
        say!(study_turn, turn = game.turns().count(), turns = document.game().turns().count())
    };
    let last = game.turns().next_back().map(|turn| story.turn(turn));
    let mut lines = vec![Text::join(if position.is_tried() { "\n" } else { " " }, [place].into_iter().chain(last))];
    lines.extend(story.rulings().into_iter().map(|ruling| ruling.after(">")));
    let result = if position.is_end() { document.result.clone() } else { story.result() };
    lines.extend(result.map(|result| result.bold().after("🏁")));
    lines
}

/// A game that was resigned, agreed or lost on time is over, though its last position is not.
fn to_move(position: &Position) -> Option<Text> {
    let side = position.game.turn()?;
    let is_over = position.is_end() && position.document.result.is_some();
    Some(if is_over { say!(study_try_for, side) } else { say!(study_to_move, side) }.after(stone(side)))
}

fn evaluation(line: &Line) -> Text {
    let side = if line.advantage > 0.0 { Side::Black } else { Side::White };
    match (line.forced, line.advantage.abs()) {
        (Some(Forced::Win(side)), _) => say!(study_forced_win, side),
        (Some(Forced::Draw), _) => say!(study_forced_draw),
        (None, LARGE..) => say!(study_far_ahead, side),
        (None, CLEAR..) => say!(study_ahead, side),
        (None, SLIGHT..) => say!(study_slightly_ahead, side),
        (None, _) => say!(study_level),
    }
}

fn moves(turn: &[Ply]) -> Vec<Move> {
    turn.iter().map(|ply| ply.mv).collect()
}
