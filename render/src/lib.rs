//! Pictures of Seega and Ming Mang: positions, replays, charts and crosstables. Nothing here does I/O.
//!
//! A [`Scene`] shows one position as a PNG, as alt text or as a text board, [`replay`] animates a
//! game, a [`Chart`] plots ratings or the course of a game, and a [`Crosstable`] sets out a tournament.
//! Their words are English; for another language, draw them [wordless](Scene::wordless) and put their
//! [facts](Scene::facts) into words.
//!
//! ```
//! use custodian_render::{Scene, Theme};
//! use custodian_rules::{Game, Kind, Variant};
//!
//! let mut game = Game::new(Variant::new(Kind::Seega));
//! game.play_turn("c3 d4")?;
//!
//! let scene = Scene::new(&game);
//! assert!(scene.png(Theme::Natural)?.starts_with(b"\x89PNG"));
//! assert!(scene.alt_text().starts_with("Seega 5×5. White to place."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cast;
mod chart;
mod crosstable;
mod error;
mod fact;
mod indexed;
mod mark;
mod paint;
mod picture;
mod replay;
mod scene;
mod status;
mod theme;

pub use crate::{
    chart::{Chart, ChartFacts, Lead, Marker},
    crosstable::{Cell, Crosstable, Row, Score},
    error::RenderError,
    fact::Fact,
    mark::Mark,
    replay::{Replay, replay, wordless_replay},
    scene::Scene,
    theme::Theme,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
