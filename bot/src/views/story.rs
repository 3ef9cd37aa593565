//! What just happened, why the rules made it so, and how the game ended.

use custodian_rules::{BySide, Game, Goal, Kind, Move, Phase, Ply, Reason, Record, Rules, Side, Square, Variant};

use crate::{
    model::{GameState, Name},
    words::{Text, names, say},
};

const LIMIT_WARNING: u16 = 10;
/// How many moves a warning names.
const LISTED: usize = 4;

/// Tells a game in the players' names.
pub struct Story<'a> {
    pub game: &'a Game,
    pub names: BySide<Text>,
    adjudicated: bool,
}

pub fn of(state: &GameState) -> Story<'_> {
    Story { game: &state.game, names: BySide::from_fn(|side| state.name(side)), adjudicated: state.adjudicated }
}

/// For a game that has no players: Black and White.
pub fn of_sides(game: &Game) -> Story<'_> {
    Story { game, names: BySide::from_fn(names::player), adjudicated: false }
}

/// For a game whose players are known only by name.
pub fn between<'a>(game: &'a Game, names: &BySide<Text>) -> Story<'a> {
    Story { names: names.clone(), ..of_sides(game) }
}

/// The names in a record's tags, or else Black and White.
pub fn players(record: &Record) -> BySide<Text> {
    BySide::from_fn(|side| {
        let name = record.tag(side.name()).map(Name::new).filter(|name| !name.plain().trim().is_empty());
        name.as_ref().map_or_else(|| names::player(side), Text::from)
    })
}

/// How a game is won, in one sentence.
pub fn aim(variant: Variant) -> Text {
    match (variant.kind(), variant.goal()) {
        (Kind::Seega3, _) => say!(aim_three),
        (Kind::MingMang, _) => say!(aim_flip),
        (Kind::Seega, Goal::Row) => say!(aim_row),
        (Kind::Seega, Goal::NoRow) => say!(aim_no_row),
        (Kind::Seega, Goal::Capture) => say!(aim_capture),
    }
}

/// What a turn did.
pub enum Deed {
    /// Its squares, and how many they are.
    Placed(Text, usize),
    /// Its path, such as `d2–c2–c1`, and how many pieces it took.
    Moved(Text, u32),
}

impl Deed {
    pub fn of(turn: &[Ply]) -> Self {
        let steps = || turn.iter().filter(|ply| ply.mv.origin().is_some());
        let Some(start) = steps().find_map(|ply| ply.mv.origin()) else {
            return Self::Placed(Text::all_of(turn.iter().map(|ply| ply.mv)), turn.len());
        };
        let path = [start].into_iter().chain(steps().filter_map(|ply| ply.mv.target()));
        let path = path.map(|square| square.to_string()).collect::<Vec<_>>().join("–");
        Self::Moved(Text::notation(path), turn.iter().map(|ply| u32::from(ply.captures)).sum())
    }
}

impl Story<'_> {
    fn name(&self, side: Side) -> Text {
        self.names[side].clone()
    }

    /// `Sam slid a5–h5 and flipped 2.`
    pub fn turn(&self, turn: &[Ply]) -> Text {
        let (name, game) = (self.name(turn.first().map_or(Side::Black, |ply| ply.side)), self.game.variant().kind());
        match Deed::of(turn) {
            Deed::Placed(squares, count) => say!(turn_placed, name, squares, count),
            Deed::Moved(path, 0) => say!(turn_moved, game, name, path),
            Deed::Moved(path, count) => say!(turn_took, game, name, path, count),
        }
    }

    /// Whatever a newcomer might find surprising about the position, or could walk into.
    pub fn rulings(&self) -> Vec<Text> {
        let Some(mover) = self.game.turn() else { return Vec::new() };
        let (name, other) = (self.name(mover), self.name(!mover));
        let skipped = self.expected_mover().is_some_and(|expected| expected != mover);
        let opening = match (skipped, self.game.owes_opening()) {
            (true, true) => Some(say!(ruling_skipped_must_open, name, other)),
            (true, false) => Some(say!(ruling_skipped, other)),
            (false, true) => Some(say!(ruling_must_open, name, other)),
            (false, false) => None,
        };
        let placed = self.placing_just_ended().then(|| say!(ruling_all_placed));
        let centre = self.spared_centre().map(|square| say!(ruling_centre, square));
        [placed, centre, opening, self.limit_warning(), self.repetition_warning()].into_iter().flatten().collect()
    }

    fn limit_warning(&self) -> Option<Text> {
        let is_near = |&left: &u16| left <= LIMIT_WARNING && self.game.phase() == Some(Phase::Moving);
        let count = self.game.steps_to_limit().filter(is_near)?;
        Some(match self.game.variant().kind() {
            Kind::Seega3 => say!(ruling_limit_draws, count),
            game => say!(ruling_limit, game, count),
        })
    }

    fn repetition_warning(&self) -> Option<Text> {
        let repeating = Some(self.game.repeating_moves()).filter(|moves| !moves.is_empty())?;
        let moves = Text::any_of(repeating.into_iter().take(LISTED));
        Some(match self.game.variant().kind() {
            Kind::Seega3 => say!(ruling_repetition_draws, moves),
            Kind::Seega | Kind::MingMang => say!(ruling_repetition, moves),
        })
    }

    /// Who won and why.
    pub fn result(&self) -> Option<Text> {
        let (outcome, variant) = (self.game.outcome()?, self.game.variant());
        let first = outcome.winner.unwrap_or(Side::Black);
        let (winner, loser) = (self.name(first), self.name(!first));
        let why = match outcome.reason {
            Reason::Row if variant.goal() == Goal::NoRow => return Some(say!(result_no_row, winner, loser)),
            Reason::Row if variant.kind() == Kind::Seega3 => return Some(say!(result_three, winner)),
            Reason::Row => return Some(say!(result_five, winner)),
            Reason::AllCaptured => return Some(say!(result_all_captured, winner, loser)),
            Reason::FourLeft => return Some(say!(result_four_left, winner, loser)),
            Reason::Blocked => return Some(say!(result_blocked, winner, loser)),
            Reason::AgreedDraw if self.adjudicated => return Some(say!(result_adjudicated_draw)),
            Reason::Resigned if self.adjudicated => return Some(say!(result_adjudicated, winner)),
            Reason::Adjudicated if outcome.winner.is_none() => return Some(say!(result_adjudicated_draw)),
            Reason::Adjudicated => return Some(say!(result_adjudicated, winner)),
            Reason::AgreedDraw => return Some(say!(result_agreed_draw)),
            Reason::Resigned => return Some(say!(result_resigned, winner, loser)),
            Reason::Timeout => return Some(say!(result_timeout, winner, loser)),
            Reason::Aborted => return Some(say!(result_aborted)),
            Reason::Barrier if Side::BOTH.iter().all(|&side| !self.game.barrier(side).is_empty()) => {
                say!(counted_two_barriers)
            }
            Reason::Barrier => say!(counted_barrier, holder = winner.clone()),
            Reason::NoCaptures => say!(counted_no_captures, game = variant.kind(), count = variant.limit()),
            Reason::Repetition => say!(counted_repetition),
            Reason::TooLong => say!(counted_too_long),
            Reason::AgreedCount => say!(counted_by_agreement),
        };
        let (count, fewer) = (self.game.pieces()[first], self.game.pieces()[!first]);
        let verdict = match outcome.winner {
            Some(_) => say!(result_more_pieces, winner, count, fewer),
            None => say!(result_equal_pieces, count),
        };
        Some(Text::join(" ", [verdict, why]))
    }

    fn placing_just_ended(&self) -> bool {
        self.game.phase() == Some(Phase::Moving)
            && self.game.plies().last().is_some_and(|ply| matches!(ply.mv, Move::Place(_)))
    }

    /// Who would be to move if nobody were ever skipped.
    fn expected_mover(&self) -> Option<Side> {
        let last = self.game.plies().last().filter(|ply| ply.ends_turn)?;
        let white_steps_first = self.placing_just_ended() && self.game.variant().rules() == Rules::Traditional;
        Some(if white_steps_first { Side::White } else { !last.side })
    }

    /// The centre, if the last step enclosed an enemy piece there.
    fn spared_centre(&self) -> Option<Square> {
        let (centre, last) = (self.game.variant().centre()?, self.game.plies().last()?);
        let Move::Step { to, .. } = last.mv else { return None };
        let beyond = Square::new(2 * centre.file() - to.file(), 2 * centre.rank() - to.rank())?;
        let touches = centre.file().abs_diff(to.file()) + centre.rank().abs_diff(to.rank()) == 1;
        let board = self.game.board();
        (touches && board.get(centre) == Some(!last.side) && board.get(beyond) == Some(last.side)).then_some(centre)
    }
}
