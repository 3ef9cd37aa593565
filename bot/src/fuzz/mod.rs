//! What must hold of each parser, whatever it is given. See `tests/fuzz/README.md`.
//!
//! The targets are a module of the bot because most of the parsers are private to it. None of this is a stable API.
#![allow(clippy::unwrap_used, reason = "a panic is how a target reports")]

mod control;
mod env;
mod interaction;
mod record;
mod socket;
mod turn;

/// Panics if a parser mishandles this input.
pub type Target = fn(&[u8]);

/// By the names of their seeds and dictionaries.
pub const TARGETS: [(&str, Target); 6] = [
    ("record", record::check),
    ("turn", turn::check),
    ("control", control::check),
    ("socket", socket::check),
    ("env", env::check),
    ("interaction", interaction::check),
];

#[test]
fn every_seed_passes_whole_and_cut_short() {
    let seeds = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/seeds");
    for (name, check) in TARGETS {
        for seed in std::fs::read_dir(seeds.join(name)).unwrap() {
            let path = seed.unwrap().path();
            let bytes = std::fs::read(&path).unwrap();
            for cut in 0..=bytes.len() {
                assert!(std::panic::catch_unwind(|| check(&bytes[..cut])).is_ok(), "{} to byte {cut}", path.display());
            }
        }
    }
}
