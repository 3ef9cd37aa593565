use std::collections::{BTreeMap, BTreeSet};

use custodian_rules::{Side, Square};

use super::{Scene, squares_of};
use crate::mark::Mark;

/// Leaves room for a message round the board within Discord's 2,000.
const MOST_CHARACTERS: usize = 1400;

/// A code block wider than this wraps on a phone.
const PHONE_COLUMNS: usize = 38;

const LABEL_COLUMNS: usize = 2;

impl Scene {
    /// The board as ASCII for a monospace font, with no code fence: at most 1,400 characters, and
    /// at most 38 columns up to 18×18.
    ///
    /// A mark stands to the left of its piece, or in place of an empty square's dot. A key follows,
    /// as far as there is room.
    ///
    /// ```
    /// use custodian_render::Scene;
    /// use custodian_rules::{Game, Variant};
    ///
    /// let mut game = Game::new(Variant::ming_mang(4)?);
    /// game.play_turn("b4-b2")?;
    /// assert_eq!(Scene::new(&game).text_board(), "    a  b  c  d
    ///  4  X  -  X  X
    ///  3  O  .  .  X
    ///  2  O >X  .  X
    ///  1  O  O  O  O
    /// X Black  O White  - from  > moved");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn text_board(&self) -> String {
        let sides = Side::BOTH.map(|side| (letter(side), side.name()));
        with_key(self.text_grid(), sides.into_iter().chain(self.text_key().into_iter().map(|(_, mark)| sign(mark))))
    }

    /// The [text board](Self::text_board) without its key, and so without words. Black is `X` and White is `O`.
    pub fn text_grid(&self) -> String {
        let size = self.board.size();
        let width = ((PHONE_COLUMNS - LABEL_COLUMNS) / usize::from(size)).clamp(2, 3);
        let marks = self.text_marks();
        let line = |label: String, cells: &mut dyn Iterator<Item = String>| {
            cells.fold(format!("{label:>LABEL_COLUMNS$}"), |line, cell| format!("{line}{cell:>width$}"))
        };

        let mut lines = vec![line(String::new(), &mut ('a'..='z').take(size.into()).map(String::from))];
        for rank in (0..size).rev() {
            let squares = (0..size).filter_map(|file| Square::new(file, rank));
            lines.push(line((rank + 1).to_string(), &mut squares.map(|square| self.cell(square, marks.get(&square)))));
        }
        lines.join("\n")
    }

    /// The signs that the [grid](Self::text_grid) uses, each with what it means.
    pub fn text_key(&self) -> Vec<(char, Mark)> {
        let used: BTreeSet<_> = self.text_marks().into_values().collect();
        used.into_iter().map(|mark| (sign(mark).0, mark)).collect()
    }

    /// A square has room for one mark, and keeps the highest. With no arrows, a step is marked at both ends.
    fn text_marks(&self) -> BTreeMap<Square, Mark> {
        let mut marks = self.marks();
        for (mark, turn) in
            [(Mark::Reply, &self.reply), (Mark::Played, &self.played), (Mark::Suggested, &self.suggestion)]
        {
            marks.extend(turn.iter().flat_map(|&mv| squares_of(mv)).map(|square| (mark, square)));
        }
        marks.sort_unstable();
        marks.into_iter().map(|(mark, square)| (square, mark)).collect()
    }

    fn cell(&self, square: Square, mark: Option<&Mark>) -> String {
        let signs = [mark.map(|&mark| sign(mark).0), self.board.get(square).map(letter)];
        match signs {
            [None, None] if self.variant.centre() == Some(square) => "+".to_owned(),
            [None, None] => ".".to_owned(),
            _ => signs.into_iter().flatten().collect(),
        }
    }
}

fn with_key(mut text: String, key: impl Iterator<Item = (char, &'static str)>) -> String {
    let mut column = PHONE_COLUMNS;
    for (sign, meaning) in key {
        let entry = format!("  {sign} {meaning}");
        if text.len() + entry.len() > MOST_CHARACTERS {
            break;
        }
        if column + entry.len() > PHONE_COLUMNS {
            text.push('\n');
            text.push_str(entry.trim_start());
            column = entry.trim_start().len();
        } else {
            text.push_str(&entry);
            column += entry.len();
        }
    }
    text
}

const fn letter(side: Side) -> char {
    match side {
        Side::Black => 'X',
        Side::White => 'O',
    }
}

const fn sign(mark: Mark) -> (char, &'static str) {
    match mark {
        Mark::Vacated => ('-', "from"),
        Mark::Captured => ('#', "captured"),
        Mark::Moved => ('>', "moved"),
        Mark::Deciding => ('=', "decided it"),
        Mark::Placed => ('>', "placed"),
        Mark::Flipped => ('~', "flipped"),
        Mark::Threatened => ('^', "threatened"),
        Mark::Reply => ('&', "reply"),
        Mark::Played => ('%', "played"),
        Mark::Suggested => ('?', "suggested"),
        Mark::Target => ('*', "can go"),
        Mark::CapturingTarget => ('!', "captures"),
        Mark::Selected => ('@', "selected"),
    }
}
