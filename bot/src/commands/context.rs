//! What every handler has at hand.

use std::sync::Arc;

use dashmap::DashSet;

use super::{
    AfterReply, Allowances, Answer, Expense, Reply, Result, Venue, reviews::Reviews, selections::Selections,
    threads::Threads,
};
use crate::{
    chat::{Audience, Input, Look, Message, Request},
    delivery::{Cause, PendingNotice, ResponseStyle},
    games::{Changed, Games, Resources},
    model::{ChallengeId, Gesture, Time, UserId, UserSettings},
    store::Store,
    words::{Language, say},
};

/// What features share. It knows no request.
pub struct Services {
    pub resources: Resources,
    pub games: Arc<Games>,
    pub allowances: Allowances,
    pub selections: Selections,
    pub reviews: Reviews,
    /// Accepted challenges whose threads are being opened.
    pub(super) awaiting_threads: DashSet<ChallengeId>,
    pub(super) threads: Threads,
}

impl Services {
    pub fn new(resources: Resources, games: Arc<Games>) -> Self {
        let (allowances, selections, reviews, awaiting_threads, threads) = <_>::default();
        Self { resources, games, allowances, selections, reviews, awaiting_threads, threads }
    }
}

/// A request of any door.
pub trait Asking {
    fn user(&self) -> UserId;
}

impl Asking for Request {
    fn user(&self) -> UserId {
        self.user.id
    }
}

#[derive(Clone)]
pub struct Context<R = Request> {
    pub services: Arc<Services>,
    pub request: Arc<R>,
}

impl<R: Asking> Context<R> {
    pub fn user(&self) -> UserId {
        self.request.user()
    }

    pub fn resources(&self) -> &Resources {
        &self.services.resources
    }

    pub fn store(&self) -> &Store {
        &self.resources().store
    }

    pub fn games(&self) -> &Arc<Games> {
        &self.services.games
    }

    pub fn now(&self) -> Time {
        self.resources().clock.now()
    }

    pub async fn settings(&self) -> Result<UserSettings> {
        Ok(self.store().user_settings(self.user()).await?)
    }

    /// Their settings, once **Don't ask again** has had its effect if that is the gesture.
    pub async fn settings_after(&self, gesture: Gesture) -> Result<UserSettings> {
        let mut settings = self.settings().await?;
        if let Gesture::Always(_) = gesture {
            settings.confirm = Some(false);
            self.store().set_user_settings(self.user(), settings).await?;
        }
        Ok(settings)
    }

    /// Counts a costly command, or refuses one too many.
    pub fn spend(&self) -> Result<()> {
        self.charge(Expense::Work)
    }

    fn charge(&self, expense: Expense) -> Result<()> {
        let spent = self.services.allowances.spend(self.user(), expense, self.now());
        Ok(spent.map_err(|until| say!(too_fast, limit = expense.most(), when = until.relative()))?)
    }
}

impl Context {
    pub fn venue(&self) -> Venue<'_> {
        Venue { store: self.store(), place: self.request.place, parent: self.request.parent, asker: self.user() }
    }

    pub fn has_site(&self) -> bool {
        self.resources().site.is_some()
    }

    pub fn cause(&self) -> Cause<'_> {
        Cause::Asked(&self.request.token)
    }

    /// How this person likes private views.
    pub async fn look(&self) -> Result<Look> {
        Ok(self.settings().await?.into())
    }

    /// What this person reads in private: their choice, their server's, their client's, or English.
    pub async fn language(&self) -> Result<Language> {
        let chosen = self.store().chosen_language(Some(self.user()), self.request.place.guild).await?;
        Ok(chosen.unwrap_or_else(|| self.request.client_language()))
    }

    /// What is said in public here: in the server's choice, or else in its `own` language or this person's.
    pub async fn public_language(&self, own: Option<Language>) -> Result<Language> {
        match self.store().chosen_language(None, self.request.place.guild).await?.or(own) {
            Some(language) => Ok(language),
            None => self.language().await,
        }
    }

    /// A private page: in place of the last one, if its control was used.
    pub fn page(&self, message: Message) -> Reply {
        if self.request.source_is_private { Answer::Update(message).into() } else { Reply::private(message) }
    }

    /// Answers with a new private question. An earlier one that led to it is out of date, and may be gone already.
    pub fn ask(&self, question: Message) -> Reply {
        Reply::private(question).then(self.dismissal())
    }

    /// Answers with a new board. A private panel that led to it has served its purpose.
    pub fn board(&self, changed: Changed) -> Reply {
        Reply::board(changed, self.response_style()).then(self.dismissal())
    }

    /// Answers with a new notice, likewise.
    pub fn notice(&self, pending: PendingNotice) -> Reply {
        Reply::from(Answer::Notice(pending, self.response_style())).then(self.dismissal())
    }

    fn response_style(&self) -> ResponseStyle {
        if self.request.source_is_private { ResponseStyle::Succeeding } else { ResponseStyle::New }
    }

    fn dismissal(&self) -> Option<AfterReply> {
        self.request.source_is_private.then_some(AfterReply::Dismiss)
    }

    /// Counts a lighter command than [`spend`](Self::spend) does, of which more are allowed.
    pub fn spend_lookup(&self) -> Result<()> {
        let is_typing = matches!(self.request.input, Input::Complete { .. });
        self.charge(if is_typing { Expense::Suggestion } else { Expense::Lookup })
    }

    /// Public, until this person has had the bot repeat itself here too often.
    pub fn audience_for_repost(&self) -> Audience {
        let spent =
            self.services.allowances.spend(self.user(), Expense::Repost(self.request.place.channel), self.now());
        if spent.is_ok() { Audience::Public } else { Audience::Private }
    }
}
