use custodian_rules::{Kind, Side};
use strum::{Display, EnumString};

use crate::paint::Colour;

/// The colours of a picture. Shapes carry the meaning, and are the same in every theme.
///
/// ```
/// use custodian_render::Theme;
///
/// assert_eq!("high-contrast".parse(), Ok(Theme::HighContrast));
/// assert_eq!(Theme::default().to_string(), "natural");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Theme {
    /// Sand and wood by daylight.
    #[default]
    Natural,
    /// Sand and wood by night.
    Dark,
    /// Black on white, with no texture or shading.
    HighContrast,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[Self::Natural, Self::Dark, Self::HighContrast];

    pub(crate) const fn colours(self) -> &'static Colours {
        match self {
            Self::Natural => &NATURAL,
            Self::Dark => &DARK,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }
}

/// What a board is made of.
pub struct Ground {
    pub base: Colour,
    pub light: Colour,
    pub shade: Colour,
    pub line: Colour,
    pub ink: Colour,
}

/// What one side's pieces are made of.
pub struct Stone {
    pub shine: Colour,
    pub body: Colour,
    pub shade: Colour,
    pub rim: Colour,
}

pub struct Colours {
    /// No texture or shadow, and heavier outlines.
    pub flat: bool,
    sand: Ground,
    wood: Ground,
    black: Stone,
    white: Stone,
    /// Behind the status bar.
    pub table: Colour,
    pub on_table: Colour,
    /// Behind a chart.
    pub paper: Colour,
    /// Round every mark, so that it shows on both sides' pieces and on the ground.
    pub halo: Colour,
    pub last_turn: Colour,
    pub choice: Colour,
    pub hint: Colour,
    pub played: Colour,
    pub victory: Colour,
}

impl Colours {
    pub fn ground(&self, kind: Kind) -> &Ground {
        if kind == Kind::MingMang { &self.wood } else { &self.sand }
    }

    pub const fn stone(&self, side: Side) -> &Stone {
        match side {
            Side::Black => &self.black,
            Side::White => &self.white,
        }
    }
}

const fn hex(code: &str) -> Colour {
    Colour::hex(code)
}

const NATURAL: Colours = Colours {
    flat: false,
    sand: Ground {
        base: hex("e2c28e"),
        light: hex("f6e2b8"),
        shade: hex("94683a"),
        line: hex("a4562e"),
        ink: hex("4a2e16"),
    },
    wood: Ground {
        base: hex("dca85e"),
        light: hex("f0c884"),
        shade: hex("96602a"),
        line: hex("7e5226"),
        ink: hex("3e240e"),
    },
    black: Stone { shine: hex("787c86"), body: hex("2a2c32"), shade: hex("101114"), rim: hex("101114") },
    white: Stone { shine: hex("ffffff"), body: hex("f4f0e8"), shade: hex("bcb4a4"), rim: hex("857660") },
    table: hex("33241a"),
    on_table: hex("f8ecd4"),
    paper: hex("faf1de"),
    halo: hex("fffaf0"),
    last_turn: hex("d8381e"),
    choice: hex("0c8a56"),
    hint: hex("1c66dc"),
    played: hex("9a24b4"),
    victory: hex("ffc61a"),
};

const DARK: Colours = Colours {
    flat: false,
    sand: Ground {
        base: hex("5a6480"),
        light: hex("7c88a8"),
        shade: hex("2c3246"),
        line: hex("c4cce8"),
        ink: hex("f2f4fc"),
    },
    wood: Ground {
        base: hex("70523a"),
        light: hex("8c6a4c"),
        shade: hex("38261a"),
        line: hex("b89a74"),
        ink: hex("faeedc"),
    },
    black: Stone { shine: hex("5a5e6a"), body: hex("18191e"), shade: hex("08080a"), rim: hex("b4b8c4") },
    white: Stone { shine: hex("ffffff"), body: hex("e6e6e8"), shade: hex("a0a2ac"), rim: hex("3c3c44") },
    table: hex("16171c"),
    on_table: hex("eceef4"),
    paper: hex("2c303e"),
    halo: hex("121216"),
    last_turn: hex("ff8450"),
    choice: hex("46dc9c"),
    hint: hex("64b8ff"),
    played: hex("f08cf0"),
    victory: hex("ffd040"),
};

const PRINT: Ground =
    Ground { base: Colour::WHITE, light: Colour::WHITE, shade: hex("707070"), line: Colour::BLACK, ink: Colour::BLACK };

const HIGH_CONTRAST: Colours = Colours {
    flat: true,
    sand: PRINT,
    wood: Ground { line: hex("585858"), ..PRINT },
    black: Stone { shine: Colour::BLACK, body: Colour::BLACK, shade: Colour::BLACK, rim: Colour::BLACK },
    white: Stone { shine: Colour::WHITE, body: Colour::WHITE, shade: Colour::WHITE, rim: Colour::BLACK },
    table: Colour::BLACK,
    on_table: Colour::WHITE,
    paper: Colour::WHITE,
    halo: Colour::WHITE,
    last_turn: hex("d40000"),
    choice: hex("00703c"),
    hint: hex("0040e0"),
    played: hex("9000a8"),
    victory: hex("ffd400"),
};
