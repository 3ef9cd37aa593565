//! Prints a record in its plainest form.

use std::fmt;

use super::{Record, key::Key, score, tags};
use crate::{Kind, Reason};

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        let mut column = 0;
        for turn in self.game.turns() {
            let turn = turn.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ");
            if column == 0 || column + turn.len() >= LINE_WIDTH {
                write!(f, "\n{turn}")?;
                column = turn.len();
            } else {
                write!(f, " {turn}")?;
                column += 1 + turn.len();
            }
        }
        writeln!(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &dyn fmt::Display, value: &dyn fmt::Display| writeln!(f, "[{name} \"{value}\"]");
        let variant = self.game.variant();
        tag(&Key::Game, &variant.kind())?;
        match variant.kind() {
            Kind::Seega => {
                tag(&Key::Size, &variant.size())?;
                tag(&Key::Rules, &variant.rules())?;
                tag(&Key::Goal, &variant.goal())?;
            }
            Kind::Seega3 => tag(&Key::Pieces, &variant.pieces())?,
            Kind::MingMang => tag(&Key::Size, &variant.size())?,
        }
        tag(&Key::Limit, &variant.limit())?;
        if let Some((board, turn)) = &self.game.set_up {
            tag(&Key::Position, board)?;
            tag(&Key::Turn, turn)?;
        }
        for (name, value) in &self.extra {
            tag(name, &tags::escape(value))?;
        }
        if let Some(outcome) = self.game.outcome() {
            tag(&Key::Result, &score(&self.game).text())?;
            if outcome.termination().is_some() {
                let written = match (outcome.reason, outcome.winner) {
                    (Reason::Adjudicated, Some(_)) => Reason::Resigned,
                    (Reason::Adjudicated, None) => Reason::AgreedDraw,
                    (reason, _) => reason,
                };
                tag(&Key::Termination, &written)?;
            }
        }
        Ok(())
    }
}
