use custodian_render::Theme;

use super::ChannelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UserSettings {
    pub theme: Theme,
    pub reminders: bool,
    pub text_board: bool,
}

impl Default for UserSettings {
    fn default() -> Self {
        Self { theme: Theme::default(), reminders: true, text_board: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GuildSettings {
    pub threads: bool,
    pub keep_boards: bool,
    /// Where games may start; anywhere if empty.
    pub channels: Vec<ChannelId>,
}
