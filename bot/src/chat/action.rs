use custodian_rules::{Kind, Square};
use serde::{Deserialize, Serialize};

use super::Named;
use crate::model::{ChallengeId, Draft, GameId, OfferKind, Version, square_text};

/// What a button or menu does. Its JSON is the `custom_id`, so controls outlive restarts.
///
/// Posted controls stay in channels for years: add variants, but never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Accept(ChallengeId),
    Decline(ChallengeId),
    Cancel(ChallengeId),
    /// A square of the grid, after what was selected before.
    Tap(Version, Draft, #[serde(with = "square_text")] Square),
    OpenPicker(Version),
    /// The picker's menu of this number, which adds a square to the draft.
    Pick(Version, Draft, usize),
    /// Takes the picker to this draft.
    Show(Version, Draft),
    Confirm(Version, Draft),
    Grant(Version, OfferKind),
    Deny(Version, OfferKind),
    Resign(GameId),
    Rematch(GameId),
    Replay(GameId),
    Review(GameId),
    Export(GameId),
    History(u16),
    Lesson(Named<Kind>, usize),
    ForgetMe,
}

impl Action {
    pub fn custom_id(self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn from_custom_id(id: &str) -> Option<Self> {
        serde_json::from_str(id).ok()
    }
}
