use std::fmt::Display;

use custodian_rules::{Move, Side, Square};

use super::Scene;

/// Discord's limit on the description of an attachment.
const MOST_CHARACTERS: usize = 1024;

/// Lists are first cut to this many items, and then shorter until the whole fits.
const LONGEST_LIST: usize = 128;

impl Scene {
    /// The picture in words, for a screen reader. Long lists are cut short to fit 1,024 characters.
    ///
    /// ```
    /// use custodian_render::Scene;
    /// use custodian_rules::{Game, Variant};
    ///
    /// let mut game = Game::new(Variant::ming_mang(4)?);
    /// game.play_turn("b4-b2")?;
    /// assert_eq!(
    ///     Scene::new(&game).alt_text(),
    ///     "Ming Mang 4×4. White to move. Last turn, Black: b4 to b2. \
    ///      Black has 6 on the board: a4, b2, c4, d2 to d4. White has 6 on the board: a1 to d1, a2, a3."
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn alt_text(&self) -> String {
        let pieces = Side::BOTH.map(|side| (side, runs(self.board.pieces(side).collect())));
        (1..=LONGEST_LIST)
            .rev()
            .map(|longest| self.describe(&pieces, longest))
            .find(|text| text.chars().count() <= MOST_CHARACTERS)
            .unwrap_or_default()
    }

    fn describe(&self, pieces: &[(Side, Vec<String>)], longest: usize) -> String {
        let detail = self.status.detail.map(|detail| format!(" ({detail})")).unwrap_or_default();
        let mover = self.last_turn.first().map_or("", |ply| ply.side.name());
        let targets =
            |capturing| self.targets.iter().filter(move |target| target.1 == capturing).map(|target| target.0);
        let mut sentences = vec![
            Some(format!("{}.", self.variant)),
            Some(format!("{}{detail}.", self.status.headline)),
            list(&format!("Last turn, {mover}"), self.last_turn.iter().map(|ply| spoken(ply.mv)), longest),
            list(if self.flips() { "Flipped" } else { "Captured" }, &self.captures, longest),
            list("Decided by", &self.deciding, longest),
            list("Selected", &self.selected, longest),
            list("Captures by going to", targets(true), longest),
            list("Can go to", targets(false), longest),
            list("Suggested", self.suggestion.iter().copied().map(spoken), longest),
        ];
        for &(side, ref runs) in pieces {
            let hand =
                if self.in_hand[side] > 0 { format!("{} in hand and ", self.in_hand[side]) } else { String::new() };
            let count = format!("{} has {hand}{} on the board", side.name(), self.pieces[side]);
            sentences.push(list(&count, runs, longest).or_else(|| Some(format!("{count}."))));
        }
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// `Title: a, b and more.`, unless there are no items.
fn list(title: &str, items: impl IntoIterator<Item: Display>, longest: usize) -> Option<String> {
    let mut items = items.into_iter();
    let shown: Vec<_> = items.by_ref().take(longest).map(|item| item.to_string()).collect();
    let rest = if items.next().is_some() { " and more" } else { "" };
    (!shown.is_empty()).then(|| format!("{title}: {}{rest}.", shown.join(", ")))
}

fn spoken(mv: Move) -> String {
    match mv {
        Move::Place(square) => format!("a piece on {square}"),
        Move::Step { from, to } => format!("{from} to {to}"),
        other => other.to_string(),
    }
}

/// Names sorted squares, with three or more in a line as `a1 to a3`.
fn runs(mut squares: Vec<Square>) -> Vec<String> {
    let mut names = Vec::new();
    while let Some(&first) = squares.first() {
        let along = |(files, ranks): (u8, u8)| -> Vec<Square> {
            let line = (0..).map_while(|step| Square::new(first.file() + files * step, first.rank() + ranks * step));
            line.take_while(|square| squares.binary_search(square).is_ok()).collect()
        };
        let mut run = std::cmp::max_by_key(along((1, 0)), along((0, 1)), Vec::len);
        if let [_, _, .., last] = run[..] {
            names.push(format!("{first} to {last}"));
        } else {
            names.push(first.to_string());
            run.truncate(1);
        }
        squares.retain(|square| !run.contains(square));
    }
    names
}
