//! The words and settings that every page starts with.

use std::collections::BTreeMap;

use custodian_render::Theme;
use custodian_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Web, panel::UPLOAD_BYTES, session::Session};
use crate::{
    commands::{Failure, Result},
    model::{GameState, UserSettings},
    store::StoreError,
    words::{Language, Text, names, say},
};

/// What the browser says of its reader's language.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wishes {
    /// Chosen on the page, or named in its link.
    language: String,
    /// The browser's own list, with commas between.
    locales: String,
}

impl Wishes {
    pub fn chosen(&self) -> Option<Language> {
        self.language.parse().ok()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shell {
    #[serde(with = "crate::model::as_text")]
    pub language: Language,
    right_to_left: bool,
    theme: String,
    /// The `confirm` setting, if it is set.
    confirm: Option<bool>,
    signed_in: bool,
    upload_bytes: usize,
    /// Each with its name.
    languages: Vec<(&'static str, &'static str)>,
    themes: Vec<(String, String)>,
    words: BTreeMap<&'static str, String>,
}

impl Shell {
    pub async fn new(web: &Web, wishes: &Wishes, session: Option<&Session>, game: Option<&GameState>) -> Result<Self> {
        let mut settings = UserSettings { theme: game.map(|game| game.theme).unwrap_or_default(), ..<_>::default() };
        let bearer = session.map(|session| session.bearer);
        if let Some(person) = bearer.filter(|bearer| !bearer.user.is_guest()) {
            settings = web.store().user_settings(person.user).await?;
        }
        let own = settings.language.or(bearer.and_then(|bearer| bearer.language));
        let browsers = wishes.locales.split(',').find_map(Language::of_locale);
        let language = wishes.chosen().or(own).or(browsers).or(game.map(|game| game.language)).unwrap_or_default();
        Ok(Self {
            language,
            right_to_left: language.is_right_to_left(),
            theme: settings.theme.to_string(),
            confirm: settings.confirm,
            signed_in: session.is_some(),
            upload_bytes: UPLOAD_BYTES,
            languages: Language::ALL.iter().map(|language| (language.code(), language.own_name())).collect(),
            themes: Theme::ALL.iter().map(|&theme| (theme.to_string(), names::theme(theme).plain(language))).collect(),
            words: words(web).map(|(name, text)| (name, text.plain(language))).collect(),
        })
    }
}

/// By the names that `bot/web` knows them by.
fn words(web: &Web) -> impl Iterator<Item = (&'static str, Text)> + use<> {
    [
        ("accept", say!(button_accept)),
        ("back", say!(page_back)),
        ("black", names::player(Side::Black)),
        ("board", say!(page_board)),
        ("cancel", say!(button_cancel)),
        ("confirm", say!(button_confirm)),
        ("cutOff", say!(page_cut_off)),
        ("first", say!(page_first)),
        ("flip", say!(page_flip)),
        ("guestLink", say!(page_guest_link)),
        ("home", say!(page_home)),
        ("inProgress", say!(page_in_progress)),
        ("language", say!(button_language)),
        ("last", say!(page_last)),
        ("linkSpent", if web.is_local() { web.signed_out() } else { say!(page_link_spent) }),
        ("move", say!(button_move)),
        ("next", say!(page_next)),
        ("onPage", say!(page_on_page)),
        ("openRecord", say!(page_open_record)),
        ("past", say!(page_past)),
        ("preview", say!(page_preview)),
        ("secondSquare", say!(page_second_square)),
        ("signOut", say!(page_sign_out)),
        ("sound", say!(page_sound)),
        ("theme", say!(page_theme)),
        ("turns", say!(page_turns)),
        ("typeMove", say!(page_type_move)),
        ("white", names::player(Side::White)),
        ("working", say!(page_working)),
        ("yourTurn", say!(page_your_turn)),
    ]
    .into_iter()
}

/// Logs a failure's cause, and words it for the player, who never sees raw errors.
pub fn explain(failure: Failure) -> Text {
    match failure {
        Failure::Refused(why) => why,
        Failure::Store(StoreError::SetAside(game)) => say!(game_set_aside, game),
        failure => {
            tracing::error!(error = %failure, "an act on the page failed");
            say!(page_failed)
        }
    }
}
