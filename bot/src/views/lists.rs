//! Lists of games, and finished games as files.

use custodian_render::Replay;
use custodian_rules::Side;

use super::story;
use crate::{
    chat::{
        Action, Button, Choice, File, Menu, Message, Row, Style,
        links::{OpenAnalysis, OpenHome},
    },
    model::{Challenge, GameState, Place, Score, Summary, Time, UserId},
    words::{
        Text,
        names::{self, stone},
        say,
    },
};

/// Lines of the longest names and variants that fit in a message.
pub const PAGE: usize = 7;
/// Leaves room in a message for a line above it.
const LONGEST_RECORD_AS_TEXT: usize = 1800;

/// A line of `/games`.
pub enum Listed {
    Game(Summary),
    Challenge(Challenge),
}

pub fn games(listed: &[Listed], user: UserId, page: u16, has_more: bool) -> Message {
    if listed.is_empty() {
        return Message::new(say!(games_none)).buttons([Style::Success.button(say!(button_play), OpenHome)]);
    }
    let line = |listed: &Listed| match listed {
        Listed::Game(game) => live_game(game),
        Listed::Challenge(challenge) => open_challenge(challenge, user),
    };
    let stranded = listed.iter().filter_map(|listed| match listed {
        Listed::Game(game) if game.stranded || game.unsettled => Some(game.id),
        _ => None,
    });
    let stranded: Vec<_> = stranded.collect();
    let label = |game| if stranded.len() > 1 { say!(button_continue_game, game) } else { say!(button_continue_here) };
    Message::lines([say!(games_heading).bold()].into_iter().chain(listed.iter().map(line)))
        .buttons(stranded.iter().map(|&game| Style::Primary.button(label(game), Action::Continue(game))))
        .buttons(pages(page, has_more, [say!(button_previous_page), say!(button_next_page)], Action::Games))
}

fn live_game(game: &Summary) -> Text {
    let turn = match (game.on_turn, game.deadline.map(Time::relative)) {
        (true, Some(when)) => say!(games_your_turn, when),
        (false, Some(when)) => say!(games_their_turn, when),
        (true, None) => say!(games_your_turn_stopped),
        (false, None) => say!(games_computers_turn),
    };
    let against = say!(games_against, variant = names::variant(game.variant), opponent = game.opponent.name());
    let moved = game.unsettled.then(|| say!(games_moved, game = game.id));
    let closed = game.stranded.then(|| say!(games_stranded, game = game.id)).or(moved).map(|note| note.after("⚠️"));
    Text::join(" · ", [turn, against].into_iter().chain(game.place.map(Place::link)).chain(closed))
        .after(stone(game.side))
}

fn open_challenge(challenge: &Challenge, user: UserId) -> Text {
    let variant = names::variant(challenge.terms.variant);
    let what = match challenge.opponent {
        Some(opponent) if opponent == user => say!(games_challenged, name = &challenge.challenger.name, variant),
        Some(opponent) => say!(games_challenging, opponent = opponent.mention(), variant),
        None => say!(games_challenging_anyone, variant),
    };
    Text::join(" · ", [what, say!(terms_expires, when = challenge.expires_at.relative()), challenge.place.link()])
        .after("✉️")
}

fn pages(page: u16, has_more: bool, [earlier, later]: [Text; 2], to: fn(u16) -> Action) -> Vec<Button> {
    let earlier = page.checked_sub(1).map(|page| Style::Plain.button(earlier, to(page)));
    let later = page.checked_add(1).filter(|_| has_more).map(|page| Style::Plain.button(later, to(page)));
    earlier.into_iter().chain(later).collect()
}

pub fn verdict(game: &Summary) -> Text {
    let opponent = game.opponent.name();
    match game.score {
        Some(Score::Win) => say!(history_won, opponent),
        Some(Score::Draw) => say!(history_drew, opponent),
        Some(Score::Loss) => say!(history_lost, opponent),
        None => say!(history_aborted, opponent),
    }
}

pub fn history(games: &[Summary], page: u16, has_more: bool) -> Message {
    let line = |game: &Summary| {
        let verdict = Text::join(" ", [Text::code(game.id), verdict(game)]);
        let rating = if game.voided { Some(say!(history_voided)) } else { game.rating.map(Text::notation) };
        let rest = [rating, game.finished_at.map(Time::relative)];
        Text::join(" · ", [verdict, names::variant(game.variant)].into_iter().chain(rest.into_iter().flatten()))
    };
    let choices = games.iter().map(game_choice).collect();
    let open = Menu { placeholder: say!(history_open), choices, id: OpenAnalysis::Chosen.into() };
    let heading = say!(history_heading, page = u32::from(page) + 1);
    Message::lines([heading].into_iter().chain(games.iter().map(line)).chain([say!(history_tip).small()]))
        .rows([Row::Menu(open)])
        .buttons(pages(page, has_more, [say!(button_newer), say!(button_older)], Action::History))
}

pub fn game_choice(game: &Summary) -> Choice {
    let parts = [game.id.into(), verdict(game), names::game(game.variant.kind())];
    let date = game.finished_at.map(|at| Text::notation(at.date()));
    Choice { label: Text::join(" · ", parts.into_iter().chain(date)), value: game.id.to_string(), detail: None }
}

pub fn title(state: &GameState) -> Text {
    let [black, white] = Side::BOTH.map(|side| state.name(side).after(stone(side)));
    let parts =
        [say!(title_game, game = state.id).bold(), names::variant(state.game.variant()), say!(versus, black, white)];
    Text::join(" · ", parts)
}

/// A record as a file of this name; without files, as text if it fits.
pub fn export(title: Text, name: String, record: String, may_attach: bool) -> Option<Message> {
    if !may_attach {
        let fits = record.len() < LONGEST_RECORD_AS_TEXT && !record.contains('`');
        return fits.then(|| Message::lines([say!(export_as_text), Text::block(&record)]));
    }
    let file = File { name, bytes: record.into(), description: say!(alt_record) };
    Some(Message { files: vec![file], ..Message::new(title) })
}

pub fn replay(state: &GameState, replay: Replay) -> Message {
    let dropped = (replay.dropped_frames > 0).then(|| say!(replay_dropped, count = replay.dropped_frames).small());
    let description =
        say!(alt_replay, variant = names::variant(state.game.variant()), count = state.game.plies().len());
    let file = File { name: format!("game-{}.gif", state.id), bytes: replay.gif.into(), description };
    let lines = [Some(title(state)), story::of(state).result(), dropped];
    Message { files: vec![file], ..Message::lines(lines.into_iter().flatten()) }
}
