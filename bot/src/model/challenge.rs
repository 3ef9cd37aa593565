use std::time::Duration;

use custodian_render::Theme;
use custodian_rules::{Goal, Kind, Rules, Side, Variant, VariantError};

use super::{ChallengeId, GameId, MessageId, Pace, Person, Place, Time, UserId};

/// The options of a game, as far as they were given.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct VariantOptions {
    /// Seega: 5 (default), 7 or 9. Ming Mang: 4 to 25 (default 17)
    #[arg(long)]
    pub size: Option<u8>,
    /// Seega: standard (default) or traditional
    #[arg(long)]
    pub rules: Option<Rules>,
    /// Seega: capture (default), row or no-row
    #[arg(long)]
    pub goal: Option<Goal>,
    /// Seega 3×3: 3 (default) or 4
    #[arg(long)]
    pub pieces: Option<u8>,
    /// Count the pieces after this many moves with no capture; 0 for never (default 10 × size)
    #[arg(long)]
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
            _ => usual,
        };
        variant.with_limit(self.limit.unwrap_or(variant.limit()))
    }
}

/// What is agreed before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    /// The challenger's side; drawn by lot if there is none.
    pub side: Option<Side>,
    pub pace: Pace,
    pub rated: bool,
    pub thread: bool,
    pub theme: Theme,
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
    pub const LIFETIME: Duration = Duration::from_hours(24);
}
