//! From the spot that a control names to a game, replayed with its whole history.

use std::{sync::Arc, time::Duration};

use anyhow::Context as _;
use custodian_rules::{
    BySide, Game, Move, Ply, Record, Side,
    engine::{Level, Review},
    puzzle,
};
use serde::{Deserialize, Serialize};

use super::{
    control::{Root, ShelfId, Spot, Track},
    shelf::{self, Item},
    views,
};
use crate::{
    commands::{Panel, Result},
    model::GameState,
    views::{lists, story},
    words::{Text, names, say},
};

/// How many moves can be tried in a row.
pub const LONGEST_LINE: usize = 200;

/// A finished game, an attached record or a puzzle.
pub struct Document {
    pub root: Root,
    pub record: Record,
    pub title: Text,
    pub names: BySide<Text>,
    /// Who won and why, if it is over.
    pub result: Option<Text>,
    /// The computer's, if it played.
    pub level: Option<Level>,
    /// On the live board, once it has been asked for.
    pub review: Option<Arc<Review>>,
}

impl From<GameState> for Document {
    fn from(state: GameState) -> Self {
        Self {
            root: Root::Game(state.id),
            record: state.record(),
            title: lists::title(&state),
            names: BySide::from_fn(|side| state.name(side)),
            result: story::of(&state).result(),
            level: Side::BOTH.into_iter().find_map(|side| state.players[side].level()),
            review: None,
        }
    }
}

impl Document {
    pub fn attached(id: ShelfId, record: Record) -> Self {
        let names = story::players(&record);
        let (title, result) =
            (views::file_title(record.game(), &names), story::between(record.game(), &names).result());
        Self { root: Root::File(id), record, title, names, result, level: None, review: None }
    }

    fn of_puzzle(id: u32) -> Result<Self> {
        let puzzle = puzzle::find(&format!("{id:08x}")).ok_or_else(|| say!(puzzle_gone))?;
        let mut game = puzzle.game();
        puzzle.solution().iter().try_for_each(|&mv| game.play(mv).map(drop)).context("a puzzle's solution")?;
        let title = Text::join(" · ", [say!(puzzle_title).bold(), names::variant(game.variant())]).after("🧩");
        let (names, result) = (BySide::from_fn(names::player), story::of_sides(&game).result());
        Ok(Self { root: Root::Puzzle(id), record: Record::new(game), title, names, result, level: None, review: None })
    }

    pub async fn load(cx: &Panel, root: Root) -> Result<Self> {
        let mut document = match root {
            Root::Game(id) => cx.finished_game(id).await?.into(),
            Root::File(id) => {
                let text = kept(cx, Item::File, id).await?;
                Self::attached(id, aside(cx, move || text.parse()).await?.context("a kept record")?)
            }
            Root::Puzzle(id) => Self::of_puzzle(id)?,
        };
        if cx.in_chat().is_none() {
            document.review = cx.services.reviews.get(cx.user(), &document.record);
        }
        Ok(document)
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }
}

/// Moves that were tried, as the shelf keeps them.
#[derive(Serialize, Deserialize)]
struct Line {
    root: Root,
    /// How many of the game's own moves come first.
    branch: usize,
    turns: Vec<String>,
}

/// What an analysis board shows.
pub struct Position {
    pub document: Document,
    pub game: Game,
    /// The line that it is on, and how many of the game's own moves that starts with.
    line: Option<(ShelfId, usize)>,
    /// The moves that **Next** steps through.
    pub ahead: Vec<Ply>,
}

impl Position {
    pub async fn at_end_of(cx: &Panel, document: Document) -> Result<Self> {
        aside(cx, move || Self::played(document, usize::MAX)).await
    }

    pub async fn after_turns(cx: &Panel, document: Document, turns: usize) -> Result<Self> {
        let moves = document.game().turns().take(turns).map(<[Ply]>::len).sum();
        aside(cx, move || Self::played(document, moves)).await
    }

    pub async fn load(cx: &Panel, Spot(track, moves): Spot) -> Result<Self> {
        let id = match track {
            Track::Line(id) => id,
            Track::Played(root) => {
                let document = Document::load(cx, root).await?;
                return aside(cx, move || Self::played(document, moves)).await;
            }
        };
        let line: Line = serde_json::from_str(&kept(cx, Item::Line, id).await?).context("a kept line")?;
        let document = Document::load(cx, line.root).await?;
        // Stepping back to where a line began rejoins the game.
        if moves <= line.branch {
            return aside(cx, move || Self::played(document, moves)).await;
        }
        let replay = move || {
            let mut whole = document.game().rewound(line.branch);
            line.turns.iter().try_for_each(|turn| whole.play_turn(turn).map(drop)).context("a kept line")?;
            let (game, ahead) = split(&whole, moves);
            Ok(Self { document, game, line: Some((id, line.branch)), ahead })
        };
        aside(cx, replay).await?
    }

    fn played(document: Document, moves: usize) -> Self {
        let (game, ahead) = split(document.game(), moves);
        Self { document, game, line: None, ahead }
    }

    pub fn moves(&self) -> usize {
        self.game.plies().len()
    }

    /// How many of its moves are the game's own.
    pub fn branch(&self) -> usize {
        self.line.map_or(self.moves(), |(_, branch)| branch)
    }

    pub fn is_tried(&self) -> bool {
        self.line.is_some()
    }

    /// Whether this is where the game itself ended, or the record does.
    pub fn is_end(&self) -> bool {
        !self.is_tried() && self.ahead.is_empty()
    }

    pub fn next_turn(&self) -> &[Ply] {
        self.ahead.split_inclusive(|ply| ply.ends_turn).next().unwrap_or_default()
    }

    pub fn spot(&self) -> Spot {
        self.spot_after(self.moves())
    }

    /// Another place on the same track.
    pub fn spot_after(&self, moves: usize) -> Spot {
        let line = self.line.filter(|&(_, branch)| moves > branch);
        Spot(line.map_or(Track::Played(self.document.root), |(id, _)| Track::Line(id)), moves)
    }

    /// The track of a game that goes on from here, kept as a new line unless the present one
    /// holds it. Nothing, if that would be too long.
    pub async fn track_to(&self, cx: &Panel, later: &Game) -> Result<Option<Track>> {
        let (branch, moves) = (self.branch(), later.plies().len());
        if self.ahead.starts_with(&later.plies()[self.moves()..]) {
            return Ok(Some(self.spot_after(moves).0));
        }
        if moves - branch > LONGEST_LINE {
            return Ok(None);
        }
        let written = |turn: &[Ply]| turn.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ");
        let turns = later.plies()[branch..].split_inclusive(|ply| ply.ends_turn).map(written).collect();
        let line = serde_json::json!(Line { root: self.document.root, branch, turns });
        Ok(Some(Track::Line(shelf::put(cx, Item::Line, &line.to_string()).await?)))
    }

    /// The game if these moves follow.
    pub fn after(&self, moves: impl IntoIterator<Item = Move>) -> Result<Game> {
        let mut game = self.game.clone();
        moves.into_iter().try_for_each(|mv| game.play(mv).map(drop)).context("a checked move")?;
        Ok(game)
    }
}

/// The game after so many moves, where a resignation or an agreement has not yet ended it, and the rest.
fn split(whole: &Game, moves: usize) -> (Game, Vec<Ply>) {
    (whole.rewound(moves), whole.plies().get(moves..).unwrap_or_default().to_vec())
}

pub async fn kept(cx: &Panel, item: Item, id: ShelfId) -> Result<String> {
    let files = if matches!(item, Item::Collection) { item } else { Item::File };
    let gone = || say!(study_gone, days = shelf::KEPT_DAYS, files = files.most());
    Ok(shelf::get(cx, item, id).await?.ok_or_else(gone)?)
}

/// Replaying the longest records takes milliseconds, which nobody else's move should wait for.
pub async fn aside<T: Send + 'static>(cx: &Panel, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(cx.resources().pool.quick.run(cx.user(), Duration::ZERO, |_| work()).await?)
}
