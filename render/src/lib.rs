//! Pictures of Seega and Ming Mang: positions, replays and charts. Nothing here does I/O.
//!
//! A [`Scene`] shows one position as a PNG, as alt text or as a text board, [`replay`] animates a
//! game, and a [`Chart`] plots ratings or the course of a game.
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
mod error;
mod indexed;
mod paint;
mod picture;
mod replay;
mod scene;
mod theme;

pub use crate::{
    chart::Chart,
    error::RenderError,
    replay::{Replay, replay},
    scene::Scene,
    theme::Theme,
};
