use custodian_render::Theme;
use custodian_rules::{Goal, Kind, Rules, Side, Variant, VariantError};
use serde::{Deserialize, Serialize};

use super::{ChallengeId, GameId, MessageId, Name, Person, Place, Time, TimeControl, UserId};
use crate::words::Language;

/// The options of a game, as far as they were given.
#[derive(Clone, Copy, Debug, Default)]
pub struct VariantOptions {
    pub size: Option<u8>,
    pub rules: Option<Rules>,
    pub goal: Option<Goal>,
    pub pieces: Option<u8>,
    pub limit: Option<u16>,
}

impl VariantOptions {
    pub fn build(self, kind: Kind) -> Result<Variant, VariantError> {
        let usual = Variant::new(kind);
        let size = self.size.unwrap_or(usual.size());
        let variant = match kind {
            Kind::Seega => Variant::seega(size, self.rules.unwrap_or_default(), self.goal.unwrap_or_default())?,
            Kind::Seega3 => Variant::seega3(self.pieces.unwrap_or(usual.pieces()))?,
            Kind::MingMang => Variant::ming_mang(size)?,
        };
        variant.with_limit(self.limit.unwrap_or(variant.limit()))
    }
}

/// What is agreed before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent options")]
pub struct Terms {
    pub variant: Variant,
    /// The challenger's side; drawn by lot if there is none.
    pub side: Option<Side>,
    pub time_control: TimeControl,
    pub rated: bool,
    pub thread: bool,
    /// White may change sides after Black's first turn.
    pub swap: bool,
    pub coach: bool,
    pub theme: Theme,
    /// The challenger's.
    pub language: Language,
}

impl Terms {
    /// Unrated, with every option as it usually is.
    pub fn new(variant: Variant, theme: Theme, language: Language) -> Self {
        let time_control = TimeControl::default();
        Self {
            variant,
            side: None,
            time_control,
            rated: false,
            thread: false,
            swap: false,
            coach: false,
            theme,
            language,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub card: Option<MessageId>,
    pub challenger: Person,
    /// Nobody, if anyone may accept.
    pub opponent: Option<UserId>,
    pub terms: Terms,
    pub rematch_of: Option<GameId>,
    pub expires_at: Time,
}

impl Challenge {
    /// Whether both are open, and ask for the same game from opposite sides.
    pub fn is_equal_to(&self, other: &Self) -> bool {
        let wish =
            |it: &Self| (it.place, it.opponent, it.terms.variant, it.terms.time_control, it.terms.rated, it.terms.swap);
        self.opponent.is_none()
            && wish(self) == wish(other)
            && self.terms.side == other.terms.side.map(|side| !side)
            && self.challenger.id != other.challenger.id
    }
}

/// How a challenge stopped being open.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Closing {
    Accepted(Name),
    Declined(Name),
    Cancelled,
    Expired,
}
