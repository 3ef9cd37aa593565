use std::fmt::Display;

use custodian_rules::{Move, Square};

use super::Scene;
use crate::{fact::Fact, mark::Mark, status::Status};

/// Discord's limit on the description of an attachment.
const MOST_CHARACTERS: usize = 1024;

/// Lists are first cut to this many items, and then shorter until the whole fits.
const LONGEST_LIST: usize = 128;

impl Scene {
    /// The picture in English, for a screen reader. Long lists are cut short to fit 1,024 characters.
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
        let facts = with_walls_joined(self.facts());
        (1..=LONGEST_LIST)
            .rev()
            .map(|longest| facts.iter().filter_map(|fact| sentence(fact, longest)).collect::<Vec<_>>().join(" "))
            .find(|text| text.chars().count() <= MOST_CHARACTERS)
            .unwrap_or_default()
    }
}

/// The English names both sides' walls in one list, rank by rank.
fn with_walls_joined(mut facts: Vec<Fact>) -> Vec<Fact> {
    facts.dedup_by(|next, first| {
        let (Fact::Barrier(_, walls), Fact::Barrier(_, more)) = (first, next) else { return false };
        walls.append(more);
        walls.sort_unstable_by_key(|square| (square.rank(), square.file()));
        true
    });
    facts
}

fn sentence(fact: &Fact, longest: usize) -> Option<String> {
    let turn = |title: &str, moves: &[Move]| list(title, moves.iter().copied().map(spoken), longest);
    match *fact {
        Fact::Game(variant) => Some(format!("{variant}.")),
        Fact::Turn(side, phase) => Some(status(Status::Turn(side, phase))),
        Fact::Over(outcome) => Some(status(Status::Over(outcome))),
        Fact::LastTurn(side, ref moves) => turn(&format!("Last turn, {}", side.name()), moves),
        Fact::Marked(mark, ref squares) => list(title(mark)?, squares, longest),
        Fact::Barrier(_, ref wall) => list(title(Mark::Deciding)?, wall, longest),
        Fact::Suggested(ref moves) => turn("Suggested", moves),
        Fact::Played(ref moves) => turn("Played", moves),
        Fact::Reply(ref moves) => turn("Reply", moves),
        Fact::Pieces { side, in_hand, on_board, ref runs } => {
            let hand = if in_hand > 0 { format!("{in_hand} in hand and ") } else { String::new() };
            let count = format!("{} has {hand}{on_board} on the board", side.name());
            list(&count, runs.iter().copied().map(run), longest).or_else(|| Some(format!("{count}.")))
        }
    }
}

fn status(status: Status) -> String {
    let detail = status.detail().map(|detail| format!(" ({detail})")).unwrap_or_default();
    format!("{}{detail}.", status.headline())
}

const fn title(mark: Mark) -> Option<&'static str> {
    Some(match mark {
        Mark::Captured => "Captured",
        Mark::Flipped => "Flipped",
        Mark::Deciding => "Decided by",
        Mark::Threatened => "Threatened",
        Mark::Selected => "Selected",
        Mark::CapturingTarget => "Captures by going to",
        Mark::Target => "Can go to",
        // These are told as moves.
        Mark::Vacated | Mark::Moved | Mark::Placed | Mark::Reply | Mark::Played | Mark::Suggested => return None,
    })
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
        other @ Move::Stop => other.to_string(),
    }
}

fn run((first, last): (Square, Square)) -> String {
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}
