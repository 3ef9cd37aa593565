use custodian_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Offer, UserId, as_text};

/// Why a board is shown. It is stored until the board has been: add variants, but never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// A game began or ended, or a person moved.
    Turn,
    /// The computer moved, and its move goes into the board that it answers.
    Reply,
    Granted(Offer),
    Abort(UserId),
    /// This moderator set the result.
    Adjudication(UserId),
    /// A live game was aborted, since this side made no first turn.
    NoFirstTurn(#[serde(with = "as_text")] Side),
    /// The game has come to another channel.
    Continued,
    /// Nothing has changed, so nobody is notified.
    Recall,
}
