//! The public notice of what a moderator has done.

use async_trait::async_trait;
use custodian_rules::Kind;
use serde::{Deserialize, Serialize};

use crate::{
    chat::Message,
    commands::{Context, Result},
    delivery::{Attempt, Notice, Operation, OutboxTx},
    model::{GameId, GuildId, Origin, Player, Season, Time, TimeControl, UserId, as_text},
    store::{self, Leaderboard, Store},
    views::lists,
    words::{Language, Text, names, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Author {
    id: UserId,
    #[serde(with = "as_text")]
    language: Language,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// In another channel, whose board tells the players.
    Adjudicated(GameId),
    Extended(GameId, #[serde(with = "as_text")] TimeControl),
    Voided(GameId, Effect),
    Barred(UserId),
    Unbarred(UserId),
    EndedSeason(Season),
    ResetRatings(UserId),
}

/// What voiding a game did to ratings.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Recounted,
    SeasonOver,
    Unrated,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct AuditNotice {
    by: Author,
    #[serde(rename = "act")]
    action: Action,
    /// Its game is in another channel, which may be hidden from those who read this one.
    #[serde(default)]
    is_remote: bool,
    /// Whose season has ended.
    #[serde(default)]
    server: Option<GuildId>,
}

pub async fn author(cx: &Context) -> Result<Author> {
    Ok(Author { id: cx.user(), language: cx.public_language(None).await? })
}

impl Author {
    pub fn did(self, action: Action) -> AuditNotice {
        AuditNotice { by: self, action, is_remote: false, server: None }
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }
}

impl AuditNotice {
    pub fn of_server(self, server: GuildId) -> Self {
        Self { server: Some(server), ..self }
    }

    /// Who stood first in each game, if it tells of the end of a season.
    async fn champions(&self, store: &Store, now: Time) -> store::Result<Vec<Text>> {
        let (Action::EndedSeason(season), Some(guild)) = (self.action, self.server) else { return Ok(Vec::new()) };
        let mut lines = Vec::new();
        for &kind in Kind::ALL {
            let first = store.placings(Leaderboard { guild, kind, past: Some(season), now }, 0, 1).await?.pop();
            lines.extend(first.and_then(|first| first.holder).map(|(name, rating)| {
                say!(season_champion, game = names::game(kind), name = &name, rating = Text::notation(rating))
                    .after("🏆")
            }));
        }
        Ok(lines)
    }

    /// For a channel other than the game's, which is told neither its players nor its result.
    pub fn remote(self) -> Self {
        Self { is_remote: true, ..self }
    }
}

/// Commits, and answers with the notice.
pub async fn announce(cx: &Context, mut write: OutboxTx, notice: AuditNotice) -> Result {
    let notice = write.answer(cx.request.place, notice).await?;
    write.commit().await?;
    Ok(cx.notice(notice))
}

#[async_trait]
impl Notice for AuditNotice {
    fn kind() -> &'static str {
        "deed"
    }

    async fn compose(&self, store: &Store, attempt: Attempt) -> store::Result<Option<Operation>> {
        let state = match self.action {
            Action::Adjudicated(game) | Action::Extended(game, _) | Action::Voided(game, _) => {
                store.state(game).await?
            }
            Action::Barred(_) | Action::Unbarred(_) | Action::EndedSeason(_) | Action::ResetRatings(_) => None,
        };
        let changes_standings = matches!(self.action, Action::Voided(..))
            && state.as_ref().is_some_and(|it| it.origin == Origin::Tournament);
        let (moderator, state) = (self.by.id.mention(), state.as_ref().filter(|_| !self.is_remote));
        let (news, detail) = match self.action {
            Action::Adjudicated(game) => (say!(deed_adjudicated, moderator, game), None),
            Action::Extended(game, time) => {
                let turn = state.and_then(|state| state.mover().map(Player::name).zip(state.clock.deadline()));
                let due = turn.map(|(name, deadline)| say!(turn_now_due, name, when = deadline.relative()));
                (say!(deed_extended, moderator, game, time = time.words()), due)
            }
            Action::Voided(game, effect) => (say!(deed_voided, moderator, game), Some(effect.words())),
            Action::Barred(player) => {
                (say!(deed_barred, moderator, player = player.mention()), Some(say!(bar_forfeits).small()))
            }
            Action::Unbarred(player) => (say!(deed_unbarred, moderator, player = player.mention()), None),
            Action::ResetRatings(player) => (say!(deed_reset, moderator, player = player.mention()), None),
            Action::EndedSeason(Season(ended)) => {
                (say!(deed_new_season, moderator, season = ended + 1), Some(say!(deed_old_season, season = ended)))
            }
        };
        let standings = changes_standings.then(|| say!(void_changes_standings));
        let rest = [detail, standings, state.map(|state| lists::title(state).small())].into_iter().flatten();
        let lines = [news.after("⚖️")].into_iter().chain(self.champions(store, attempt.now).await?).chain(rest);
        Ok(Some(Operation::Post(Message::lines(lines).speaking(self.by.language))))
    }
}

impl Effect {
    fn words(self) -> Text {
        match self {
            Self::Recounted => say!(void_recounted),
            Self::SeasonOver => say!(void_season_over),
            Self::Unrated => say!(void_was_unrated),
        }
    }
}
