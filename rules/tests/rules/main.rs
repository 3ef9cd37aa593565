//! The rules, tested through the public interface.
#![allow(clippy::unwrap_used)]

mod reference;
