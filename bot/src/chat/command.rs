use std::{fmt::Display, str::FromStr};

use custodian_render::Theme;
use custodian_rules::{Goal, Kind, Rules};
use serde::{Deserialize, Serialize};

use crate::model::{ChannelId, Pace, Person, as_text};

/// A slash command with its options, read from `{"full name": {"option": value, …}}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    #[serde(rename = "challenge seega")]
    Seega(ChallengeOptions),
    #[serde(rename = "challenge seega3")]
    Seega3(ChallengeOptions),
    #[serde(rename = "challenge mingmang")]
    MingMang(ChallengeOptions),
    Move {
        #[serde(rename = "move")]
        text: String,
    },
    Board {
        player: Option<UserOption>,
    },
    Resign {},
    Draw {},
    Count {},
    Undo {},
    Abort {
        player: Option<UserOption>,
    },
    Games {},
    History {},
    Replay {
        game: Option<String>,
    },
    Export {
        game: Option<String>,
    },
    Review {
        game: Option<String>,
    },
    Stats {
        player: Option<UserOption>,
    },
    Leaderboard {
        game: Option<Named<Kind>>,
    },
    Hint {},
    Rules {
        game: Option<Named<Kind>>,
    },
    Help {},
    #[serde(rename = "settings me")]
    SettingsMe(MeOptions),
    #[serde(rename = "settings server")]
    SettingsServer(ServerOptions),
    ForgetMe {},
}

#[derive(Clone, Debug, Deserialize)]
pub struct ChallengeOptions {
    pub size: Option<u8>,
    pub rules: Option<Named<Rules>>,
    pub goal: Option<Named<Goal>>,
    pub pieces: Option<u8>,
    pub opponent: Option<UserOption>,
    pub side: Option<SideChoice>,
    pub level: Option<u8>,
    pub clock: Option<Named<Pace>>,
    pub rated: Option<bool>,
    pub limit: Option<u16>,
    pub thread: Option<bool>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    Black,
    White,
    Random,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct MeOptions {
    pub theme: Option<Named<Theme>>,
    pub reminders: Option<bool>,
    pub text_board: Option<bool>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ServerOptions {
    pub threads: Option<bool>,
    pub old_boards: Option<OldBoards>,
    pub add_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
    pub all_channels: Option<bool>,
    pub reset_rating: Option<UserOption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OldBoards {
    Keep,
    Delete,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UserOption {
    pub person: Person,
    pub kind: UserKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UserKind {
    Human,
    ThisBot,
    OtherBot,
}

/// An option's value, read from its name.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(bound = "T: FromStr<Err: Display>")]
pub struct Named<T>(#[serde(with = "as_text")] pub T);
