//! What the games, sides and themes are called.

use custodian_render::Theme;
use custodian_rules::{Goal, Kind, Rules, Side, Variant};

use super::{Text, say};

pub fn game(game: Kind) -> Text {
    say!(game_name, game)
}

pub fn side(side: Side) -> Text {
    say!(side_name, side)
}

/// Stands for the name of a player who has none.
pub fn player(side: Side) -> Text {
    say!(side_as_player, side)
}

pub const fn stone(side: Side) -> &'static str {
    match side {
        Side::Black => "⚫",
        Side::White => "⚪",
    }
}

pub fn size(size: u8) -> Text {
    Text::notation(format_args!("{size}×{size}"))
}

pub fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Dark => say!(theme_dark),
        Theme::HighContrast => say!(theme_high_contrast),
        Theme::Natural => say!(theme_natural),
    }
}

/// The name and any unusual options: `Seega 7×7 (traditional, no-row)`.
pub fn variant(variant: Variant) -> Text {
    let kind = variant.kind();
    let name = match kind {
        Kind::Seega3 => game(kind),
        Kind::Seega | Kind::MingMang => say!(variant_sized, game = game(kind), size = size(variant.size())),
    };
    let usual = Variant::new(kind);
    let usual_limit = usual.limit() / u16::from(usual.size()) * u16::from(variant.size());
    let unusual = [
        (kind == Kind::Seega3 && variant.pieces() != usual.pieces())
            .then(|| say!(variant_pieces, count = variant.pieces())),
        (variant.rules() == Rules::Traditional).then(|| say!(variant_traditional)),
        (kind == Kind::Seega && variant.goal() == Goal::Row).then(|| say!(variant_row)),
        (variant.goal() == Goal::NoRow).then(|| say!(variant_no_row)),
        (variant.limit() != usual_limit).then(|| say!(variant_limit, limit = variant.limit())),
    ];
    let unusual: Vec<_> = unusual.into_iter().flatten().collect();
    if unusual.is_empty() { name } else { say!(variant_with_options, name, options = Text::series(unusual)) }
}
