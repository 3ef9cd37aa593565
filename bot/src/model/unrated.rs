//! Which games can be rated.

use custodian_rules::{Kind, Variant};

use super::GuildId;
use crate::words::{Text, names, say};

/// Why a game between two people cannot be rated, whatever they wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// Ratings belong to a server.
    OutsideServer,
    /// Perfect play is known, so a result shows only who looked it up.
    Solved,
    /// The pieces would be counted before there has been a contest.
    ShortLimit,
    /// Ming Mang on so small a board is decided within a few turns.
    SmallBoard,
}

impl Unrated {
    /// The shortest no-capture limit of a rated game: ten moves each.
    const LEAST_LIMIT: u16 = 20;

    const LEAST_MING_MANG: u8 = 6;

    /// Nothing, if a game of this variant can be rated there.
    pub fn of(variant: Variant, guild: Option<GuildId>) -> Option<Self> {
        if guild.is_none() {
            Some(Self::OutsideServer)
        } else if variant.kind() == Kind::Seega3 {
            Some(Self::Solved)
        } else if variant.kind() == Kind::MingMang && variant.size() < Self::LEAST_MING_MANG {
            Some(Self::SmallBoard)
        } else {
            (1..Self::LEAST_LIMIT).contains(&variant.limit()).then_some(Self::ShortLimit)
        }
    }

    /// A whole sentence.
    pub fn words(self) -> Text {
        match self {
            Self::OutsideServer => say!(unrated_outside_server),
            Self::Solved => say!(unrated_solved),
            Self::SmallBoard => say!(unrated_small_board, size = names::size(Self::LEAST_MING_MANG)),
            Self::ShortLimit => say!(unrated_short_limit, least = Self::LEAST_LIMIT),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_contests_in_a_server_can_be_rated() {
        let (here, seega) = (Some(GuildId(1)), Variant::new(Kind::Seega));
        let with_limit = |limit| Unrated::of(seega.with_limit(limit).unwrap(), here);
        assert_eq!([0, 1, 19, 20].map(with_limit), [None, Some(Unrated::ShortLimit), Some(Unrated::ShortLimit), None]);
        assert_eq!(
            [5, 6].map(|size| Unrated::of(Variant::ming_mang(size).unwrap(), here)),
            [Some(Unrated::SmallBoard), None]
        );
        assert_eq!(Unrated::of(Variant::new(Kind::Seega3), here), Some(Unrated::Solved));
        assert_eq!(Unrated::of(seega, None), Some(Unrated::OutsideServer));
    }
}
