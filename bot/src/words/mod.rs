//! Every sentence that a player reads, from the Fluent catalogue in `bot/locales`.
//!
//! [`say!`] makes a [`Text`], which is in no language yet. Whoever sends it knows who will read it,
//! and chooses the [`Language`].

#[cfg(test)]
mod arguments;
mod catalogue;
mod direction;
mod escape;
mod language;
pub mod names;
mod paragraph;
#[cfg(test)]
pub mod tests;
mod text;

pub use self::{
    escape::is_printable,
    language::Language,
    paragraph::Paragraph,
    text::{Argument, Text},
};

/// A struct for each message, made by the build script.
#[expect(non_camel_case_types, clippy::unused_self, reason = "each is named and shaped after its message")]
pub mod keys {
    use super::{Argument, Text};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message of the catalogue with its arguments: `say!(not_your_turn, name = state.name(side))`.
/// As in a struct, `name = name` may be written `name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::keys::$key {
            $($name: $crate::words::Argument::from($crate::words::say!(@value $name $($value)?))),*
        }
        .text()
    };
}
pub(crate) use say;
