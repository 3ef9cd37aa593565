//! Asking before a moderator does what cannot be undone.
//!
//! **Confirm** carries the action and a digest of its preview. A press runs every check again and makes
//! the preview afresh, and the action is taken only if that is still the one that was shown.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Context, Result, authority, refuse};
use crate::{
    chat::{Control, Given, Message, Style},
    commands::options::{Choices, named},
    model::{GameId, Season, UserId},
    words::{Language, Text, names, say},
};

/// What a moderator means to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    Adjudicate(GameId, Ruling),
    Void(GameId),
    EndSeason(Season),
    ResetRating(UserId),
    Bar(UserId),
}

/// Who wins an adjudicated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ruling {
    Black,
    White,
    Draw,
}

impl Choices for Ruling {
    fn choices() -> Vec<(Self, Given, Text)> {
        vec![
            named(Self::Black, say!(choice_black_wins)),
            named(Self::White, say!(choice_white_wins)),
            named(Self::Draw, say!(choice_drawn)),
        ]
    }
}

/// The **Confirm** button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confirmation(pub Intent, u32);

impl Control for Confirmation {
    const PREFIX: &'static str = "moderate:";
}

/// What an action would do as things stand.
pub struct Preview {
    lines: Vec<Text>,
    button: Confirmation,
}

impl Preview {
    /// `state` is whatever else must stay the same, though the lines do not show it.
    pub fn new(cx: &Context, intent: Intent, lines: impl IntoIterator<Item = Text>, state: impl Hash) -> Self {
        let lines: Vec<_> = lines.into_iter().collect();
        let shown: Vec<_> = lines.iter().map(|line| line.plain(Language::ENGLISH)).collect();
        // If another build hashes differently, the moderator is only asked once more.
        let mut hasher = DefaultHasher::new();
        (cx.user(), cx.request.place.guild, intent, shown, state).hash(&mut hasher);
        #[expect(clippy::cast_possible_truncation, reason = "half of the hash is enough")]
        let button = Confirmation(intent, hasher.finish() as u32);
        Self { lines, button }
    }

    /// The question to ask, unless the button that was `pressed` has answered this very one.
    pub fn question(self, pressed: Option<Confirmation>) -> Option<Message> {
        (pressed != Some(self.button)).then(|| {
            let changed = pressed.map(|_| say!(confirm_changed).after("⚠️"));
            Message::lines(changed.into_iter().chain(self.lines).chain([say!(confirm_final)]))
                .buttons([Style::Danger.button(say!(button_confirm), self.button)])
        })
    }

    /// Of resetting a player's ratings. It is here since `/settings` asks, and moderation acts.
    pub async fn of_reset(cx: &Context, player: UserId) -> Result<Self> {
        let guild = authority::over_player(cx, player).await?;
        let ratings = cx.store().standings(player, Some(guild), cx.now()).await?;
        if ratings.is_empty() {
            refuse!(reset_no_rating, player = player.mention());
        }
        let listed = ratings.iter().map(|it| {
            let (game, rating) = (names::game(it.kind), Text::notation(it.rating));
            say!(stats_rating, game, rating, count = it.rating.games).after("-")
        });
        let lines = [say!(confirm_reset, player = player.mention())].into_iter().chain(listed);
        // After a reset, other games could lead to the same figures.
        let rated_at: Vec<_> = ratings.iter().map(|it| it.rating.rated_at.0).collect();
        Ok(Self::new(cx, Intent::ResetRating(player), lines, rated_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::ControlId;

    #[test]
    fn posted_buttons_keep_their_meaning() {
        for (id, intent) in [
            (r#"moderate:[{"adjudicate":[7,"draw"]},9]"#, Intent::Adjudicate(GameId(7), Ruling::Draw)),
            (r#"moderate:[{"void":7},9]"#, Intent::Void(GameId(7))),
            (r#"moderate:[{"end-season":2},9]"#, Intent::EndSeason(Season(2))),
            (r#"moderate:[{"reset-rating":5},9]"#, Intent::ResetRating(UserId(5))),
            (r#"moderate:[{"bar":5},9]"#, Intent::Bar(UserId(5))),
        ] {
            let button = Confirmation(intent, 9);
            assert_eq!((ControlId::from(button).as_str(), Confirmation::read(id)), (id, Some(button)));
        }
    }
}
