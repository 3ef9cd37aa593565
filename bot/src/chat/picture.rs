//! Pictures, and the words that stand in for them.

use custodian_render::{Chart, ChartFacts, Crosstable, Fact, Lead, Mark, RenderError, Scene, Theme};
use custodian_rules::{Kind, Move, Outcome, Phase, Reason, Square};

use crate::words::{Language, Text, names, say};

/// Discord's limit on the description of an attachment.
const LONGEST_ALT_TEXT: usize = 1024;
/// Lists are cut ever shorter until the whole fits.
const LIST_LENGTHS: [usize; 6] = [128, 48, 24, 12, 6, 2];

#[derive(Clone, Debug)]
pub enum Picture {
    Board(Box<Scene>),
    /// A board whose [played](Scene::played) turn is only the one expected after its suggestion.
    Forecast(Box<Scene>),
    Chart(Chart),
    /// It has no words of its own, so it comes with its alt text and its form as text.
    Crosstable {
        table: Crosstable,
        alt: Text,
        text: Text,
    },
}

impl Picture {
    pub fn scene(&self) -> Option<&Scene> {
        match self {
            Self::Board(scene) | Self::Forecast(scene) => Some(scene),
            Self::Chart(_) | Self::Crosstable { .. } => None,
        }
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Board(_) | Self::Forecast(_) => "board",
            Self::Chart(_) => "chart",
            Self::Crosstable { .. } => "crosstable",
        }
    }

    pub(super) fn png(&self, theme: Theme, language: Language) -> Result<Vec<u8>, RenderError> {
        match (self, language.has_words_in_pictures()) {
            (Self::Board(scene) | Self::Forecast(scene), true) => scene.png(theme),
            (Self::Board(scene) | Self::Forecast(scene), false) => scene.clone().wordless().png(theme),
            (Self::Chart(chart), true) => chart.png(theme),
            (Self::Chart(chart), false) => chart.clone().wordless().png(theme),
            (Self::Crosstable { table, .. }, _) => table.png(theme),
        }
    }

    pub fn alt_text(&self, language: Language) -> String {
        match self {
            Self::Board(scene) | Self::Forecast(scene) => {
                let facts = scene.facts();
                let reading = self.reading(&facts);
                let told =
                    |most| Text::join(" ", facts.iter().filter_map(|fact| tell(fact, reading, most))).plain(language);
                let fits = |text: &String| text.encode_utf16().count() <= LONGEST_ALT_TEXT;
                LIST_LENGTHS.into_iter().map(told).find(fits).unwrap_or_default()
            }
            Self::Chart(chart) => graph(chart).plain(language),
            Self::Crosstable { alt, .. } => alt.plain(language),
        }
    }

    /// For where files are unwanted or impossible. The key stands outside the block, which then
    /// holds no letter that could turn a row round.
    pub(super) fn as_text(&self, language: Language) -> String {
        match self {
            Self::Board(scene) | Self::Forecast(scene) => {
                let reading = self.reading(&scene.facts());
                let signs = scene.text_key().into_iter().map(|(sign, mark)| key(Text::code(sign), mark, reading));
                let key = Text::join(" · ", [say!(key_pieces)].into_iter().chain(signs)).small();
                Text::join("\n", [Text::block(&scene.text_grid()), key]).markdown(language)
            }
            Self::Chart(chart) => graph(chart).markdown(language),
            Self::Crosstable { text, .. } => text.markdown(language),
        }
    }

    fn reading(&self, facts: &[Fact]) -> Reading {
        let game =
            facts.iter().find_map(|fact| if let Fact::Game(variant) = fact { Some(variant.kind()) } else { None });
        Reading { game: game.unwrap_or(Kind::Seega), is_forecast: matches!(self, Self::Forecast(_)) }
    }
}

/// What the words for a board's marks depend on.
#[derive(Clone, Copy)]
struct Reading {
    game: Kind,
    is_forecast: bool,
}

fn tell(fact: &Fact, reading: Reading, most: usize) -> Option<Text> {
    let list = |items: Vec<Text>| {
        let is_cut = items.len() > most;
        let items = Text::series(items.into_iter().take(most));
        if is_cut { say!(alt_and_more, items) } else { items }
    };
    let moves = |moves: &[Move]| list(moves.iter().copied().map(spoken).collect());
    let squares = |squares: &[Square]| list(squares.iter().copied().map(Text::from).collect());
    Some(match fact {
        Fact::Game(variant) => say!(alt_game, variant = names::variant(*variant)),
        &Fact::Turn(side, Phase::Placing { .. }) => say!(alt_to_place, side),
        &Fact::Turn(side, Phase::Chain(_)) => say!(alt_to_chain, side),
        &Fact::Turn(side, Phase::Moving) => say!(alt_to_move, side),
        Fact::Over(Outcome { winner: Some(side), .. }) => say!(alt_won, side = *side),
        Fact::Over(Outcome { reason: Reason::Aborted, .. }) => say!(result_aborted),
        Fact::Over(_) => say!(alt_drawn),
        Fact::LastTurn(side, turn) => say!(alt_last_turn, side = *side, moves = moves(turn)),
        Fact::Marked(mark, marked) => about(*mark, squares(marked), reading.game)?,
        Fact::Barrier(side, wall) => say!(alt_barrier, side = *side, squares = squares(wall)),
        Fact::Suggested(turn) => say!(alt_suggested, moves = moves(turn)),
        Fact::Played(turn) if reading.is_forecast => say!(alt_expected, moves = moves(turn)),
        Fact::Played(turn) => say!(alt_played, moves = moves(turn)),
        Fact::Reply(turn) => say!(alt_reply, moves = moves(turn)),
        &Fact::Pieces { side, in_hand, on_board, ref runs } => {
            let run = |&(from, to): &(Square, Square)| if from == to { from.into() } else { say!(alt_span, from, to) };
            let hand = (in_hand > 0).then(|| say!(alt_in_hand, side, count = in_hand));
            let squares = list(runs.iter().map(run).collect());
            let placed = (on_board > 0).then(|| say!(alt_on_board, side, count = on_board, squares));
            Text::join(" ", Some(placed.unwrap_or_else(|| say!(alt_none_on_board, side))).into_iter().chain(hand))
        }
    })
}

fn spoken(mv: Move) -> Text {
    match mv {
        Move::Place(square) => say!(alt_placement, square),
        Move::Step { from, to } => say!(alt_move, from, to),
        Move::Stop => say!(alt_stop),
    }
}

fn about(mark: Mark, squares: Text, game: Kind) -> Option<Text> {
    Some(match mark {
        Mark::Captured => say!(alt_captured, squares),
        Mark::Flipped => say!(alt_flipped, squares),
        Mark::Deciding => say!(alt_deciding, squares),
        Mark::Threatened => say!(alt_threatened, squares),
        Mark::Selected => say!(alt_selected, squares),
        Mark::CapturingTarget => say!(alt_capturing_targets, game, squares),
        Mark::Target => say!(alt_targets, squares),
        // The turn itself is told, so its marks are not.
        Mark::Vacated | Mark::Moved | Mark::Placed | Mark::Reply | Mark::Played | Mark::Suggested => return None,
    })
}

fn key(sign: Text, mark: Mark, Reading { game, is_forecast }: Reading) -> Text {
    match mark {
        Mark::Vacated => say!(key_vacated, sign),
        Mark::Captured => say!(key_captured, sign),
        Mark::Moved => say!(key_moved, sign),
        Mark::Deciding => say!(key_deciding, sign),
        Mark::Placed => say!(key_placed, sign),
        Mark::Flipped => say!(key_flipped, sign),
        Mark::Threatened => say!(key_threatened, sign),
        Mark::Reply => say!(key_reply, sign),
        Mark::Played if is_forecast => say!(key_expected, sign),
        Mark::Played => say!(key_played, sign),
        Mark::Suggested => say!(key_suggested, sign),
        Mark::Target => say!(key_target, sign),
        Mark::CapturingTarget => say!(key_capturing_target, game, sign),
        Mark::Selected => say!(key_selected, sign),
    }
}

fn graph(chart: &Chart) -> Text {
    let lead = |lead| match lead {
        Lead::Level => say!(alt_level),
        Lead::Ahead(side, percent) => say!(alt_ahead, side, percent),
    };
    match chart.facts() {
        ChartFacts::Rating { games, first, latest, lowest, highest } => {
            let [first, latest, lowest, highest] = [first, latest, lowest, highest].map(Text::notation);
            say!(alt_rating_graph, games, first, latest, lowest, highest)
        }
        ChartFacts::Advantage { turns, ending, markers } => {
            let markers =
                markers.iter().flat_map(|at| [say!(alt_marker, number = at.number, turn = at.turn), lead(at.lead)]);
            Text::join(" ", [say!(alt_advantage_graph, turns), lead(ending)].into_iter().chain(markers))
        }
        ChartFacts::Empty => say!(alt_empty_graph),
    }
}
