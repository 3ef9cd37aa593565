//! The rules, tested through the public interface.
#![allow(clippy::unwrap_used)]

mod arbitrary;
mod illegal;
mod notation;
mod numbers;
mod properties;
mod records;
mod reference;
mod several;
mod stalls;
mod support;
