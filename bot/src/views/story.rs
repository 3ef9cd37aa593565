//! What just happened, why the rules made it so, and how the game ended.

use custodian_rules::{BySide, Game, Goal, Kind, Move, Phase, Ply, Reason, Rules, Side, Square};

use super::words::{count, list, notation};
use crate::model::Table;

const LIMIT_WARNING: u16 = 10;

/// Tells a game in the players' names, which are ready to print.
pub struct Story<'a> {
    pub game: &'a Game,
    pub names: BySide<String>,
}

pub fn of(table: &Table) -> Story<'_> {
    Story { game: &table.game, names: BySide::from_fn(|side| table.name(side).to_string()) }
}

pub fn result(table: &Table) -> Option<String> {
    of(table).result()
}

impl Story<'_> {
    /// `Sam slid a5–h5 and flipped 2.`
    pub fn turn(&self, turn: &[Ply]) -> String {
        let name = turn.first().map_or("", |ply| &self.names[ply.side]);
        let steps: Vec<_> = turn.iter().filter(|ply| ply.mv.origin().is_some()).collect();
        let Some(first) = steps.first() else {
            return format!("{name} placed {}.", list(turn.iter().map(|ply| ply.mv), "and"));
        };
        let onward: Vec<_> = steps[1..].iter().filter_map(|ply| ply.mv.target()).map(|to| to.to_string()).collect();
        let path = [vec![notation(first.mv)], onward].concat().join("–");
        let (moved, took) = match self.game.variant().kind() {
            Kind::MingMang => ("slid", "flipped"),
            _ => ("stepped", "captured"),
        };
        match turn.iter().map(|ply| u32::from(ply.captures)).sum() {
            0_u32 => format!("{name} {moved} {path}."),
            captures => format!("{name} {moved} {path} and {took} {captures}."),
        }
    }

    /// Whatever a newcomer might find surprising about the position.
    pub fn rulings(&self) -> Vec<String> {
        let Some(mover) = self.game.turn() else { return Vec::new() };
        let (name, other) = (&self.names[mover], &self.names[!mover]);
        let skipped = self.expected_mover().is_some_and(|expected| expected != mover);
        let opening = match (skipped, self.game.owes_opening()) {
            (true, true) => Some(format!(
                "{other} has no step and is skipped. {name} must open one, by moving a piece that touches theirs."
            )),
            (true, false) => Some(format!("{other} has no step and is skipped.")),
            (false, true) => {
                Some(format!("{other} has no step, so {name} must open one, by moving a piece that touches theirs."))
            }
            (false, false) => None,
        };
        let placed = self
            .placing_just_ended()
            .then(|| "All pieces are placed. From now on, a turn moves one piece one step.".into());
        let centre = self
            .spared_centre()
            .map(|centre| format!("The piece on {centre} is safe: nothing is captured on the centre."));
        let limit = self
            .game
            .steps_to_limit()
            .filter(|&left| left <= LIMIT_WARNING && self.game.phase() == Some(Phase::Moving));
        let limit = limit.map(|left| {
            format!("{} without a capture, and the game is counted: more pieces wins.", count(left, "more move"))
        });
        [placed, centre, opening, limit].into_iter().flatten().collect()
    }

    /// Who won and why.
    pub fn result(&self) -> Option<String> {
        let outcome = self.game.outcome()?;
        let variant = self.game.variant();
        let first = outcome.winner.unwrap_or(Side::Black);
        let (winner, loser) = (&self.names[first], &self.names[!first]);
        let pieces = self.game.pieces();
        let verdict = if outcome.winner.is_some() { format!("{winner} wins") } else { "Draw".to_owned() };
        let counted = |why: &str| format!("{verdict}, {} pieces to {}: {why}.", pieces[first], pieces[!first]);
        Some(match outcome.reason {
            Reason::Row if variant.goal() == Goal::NoRow => {
                format!("{verdict}: {loser} made five in a row, which loses.")
            }
            Reason::Row if variant.kind() == Kind::Seega3 => format!("{verdict} with three in a row."),
            Reason::Row => format!("{verdict} with five in a row."),
            Reason::AllCaptured => format!("{verdict}: {loser} has no pieces left."),
            Reason::FourLeft => format!("{verdict}: {loser} is down to four pieces or fewer."),
            Reason::Blocked => format!("{verdict}: {loser} can't move."),
            Reason::Barrier => counted("a barrier now shuts out any further capture, so the pieces are counted"),
            Reason::NoCaptures => counted(&format!("{} went by without a capture", count(variant.limit(), "move"))),
            Reason::Repetition => counted("the same position came up three times"),
            Reason::TooLong => counted("the game reached 10,000 moves"),
            Reason::AgreedCount => counted("the players agreed to count"),
            Reason::AgreedDraw => "Draw by agreement.".to_owned(),
            Reason::Resigned => format!("{verdict}: {loser} resigned."),
            Reason::Timeout => format!("{verdict}: {loser} ran out of time."),
            Reason::Aborted => "The game was aborted.".to_owned(),
            reason => format!("{verdict} ({reason})."),
        })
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
