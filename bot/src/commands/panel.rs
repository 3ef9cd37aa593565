//! A private panel, such as a lesson, a puzzle or an analysis board. Chat and the live board run the same handlers
//! for it, and all that differs between the two doors is here.

use std::sync::Arc;

use bytes::Bytes;

use super::{AfterReply, Answer, Context, Reply, Result, context::Asking, finished, start};
use crate::{
    chat::{Look, Message, Request},
    model::{GameId, GameState, Gesture, Name, Person, Player, Terms, UserId},
    words::{Language, say},
};

pub type Panel = Context<PanelRequest>;

#[derive(Clone)]
pub enum PanelRequest {
    Chat(Arc<Request>),
    Page(PageRequest),
}

/// Something that a signed-in person did on a panel of the live board.
#[derive(Clone)]
pub struct PageRequest {
    /// Negative, so that it is no interaction's.
    id: i64,
    user: UserId,
    language: Language,
    pub value: Option<String>,
    pub upload: Option<Bytes>,
}

impl PageRequest {
    pub fn new(user: UserId, language: Language) -> Self {
        Self { id: fastrand::i64(..0), user, language, value: None, upload: None }
    }
}

impl Asking for PanelRequest {
    fn user(&self) -> UserId {
        match self {
            Self::Chat(request) => request.user.id,
            Self::Page(request) => request.user,
        }
    }
}

impl Context {
    pub fn panel(&self) -> Panel {
        Panel { services: Arc::clone(&self.services), request: Arc::new(PanelRequest::Chat(Arc::clone(&self.request))) }
    }
}

impl Panel {
    /// The interaction, unless the panel is on the live board.
    pub fn in_chat(&self) -> Option<Context> {
        let PanelRequest::Chat(request) = &*self.request else { return None };
        Some(self.context(request))
    }

    fn context(&self, request: &Arc<Request>) -> Context {
        Context { services: Arc::clone(&self.services), request: Arc::clone(request) }
    }

    /// Two processes that get the same interaction see the same id.
    pub fn request_id(&self) -> i64 {
        match &*self.request {
            PanelRequest::Chat(request) => request.token.id.cast_signed(),
            PanelRequest::Page(request) => request.id,
        }
    }

    /// What was chosen in a menu, or on the live board itself.
    pub fn value(&self) -> Option<&str> {
        match &*self.request {
            PanelRequest::Chat(request) => request.value(),
            PanelRequest::Page(request) => request.value.as_deref(),
        }
    }

    pub fn chosen<T: std::str::FromStr>(&self) -> Result<T> {
        Ok(self.value().and_then(|value| value.parse().ok()).ok_or_else(|| say!(unknown))?)
    }

    pub fn upload(&self) -> Option<Bytes> {
        if let PanelRequest::Page(request) = &*self.request { request.upload.clone() } else { None }
    }

    pub async fn look(&self) -> Result<Look> {
        if self.in_chat().is_some() { Ok(self.settings().await?.into()) } else { Ok(Look::Page) }
    }

    /// Whether a move is to be previewed where nothing calls for that. The live board previews by itself.
    pub async fn wants_previews(&self, gesture: Gesture) -> Result<bool> {
        Ok(self.in_chat().is_some() && self.settings_after(gesture).await?.confirm == Some(true))
    }

    /// Shows a message in place of the panel, or as a new one.
    pub fn page(&self, message: Message) -> Reply {
        match self.in_chat() {
            Some(cx) => cx.page(message),
            None => Answer::Update(message).into(),
        }
    }

    /// A finished game that this person may read. The live board knows no channels, so there it is one of their own.
    pub async fn finished_game(&self, game: GameId) -> Result<GameState> {
        if let Some(cx) = self.in_chat() {
            return finished::numbered(&cx, game).await;
        }
        let is_readable = |state: &GameState| state.is_finished() && state.side_of(self.user()).is_some();
        Ok(self.store().state(game).await?.filter(is_readable).ok_or_else(|| say!(no_such_game))?)
    }

    pub async fn usual_terms(&self, variant: custodian_rules::Variant) -> Result<Terms> {
        let language = match &*self.request {
            PanelRequest::Chat(request) => self.context(request).language().await?,
            PanelRequest::Page(request) => request.language,
        };
        Ok(Terms::new(variant, self.settings().await?.theme, language))
    }

    /// A new game for this person: in the channel, or with none on the live board.
    pub async fn seat(&self, terms: Terms, opponent: &Player) -> Result<GameState> {
        if let Some(cx) = self.in_chat() {
            return Ok(start::seat(&cx, terms, cx.request.user.clone(), opponent));
        }
        let name = self.store().latest_name(self.user()).await?.unwrap_or_else(|| Name::new(""));
        Ok(GameState::between(Person { id: self.user(), name }, opponent, None, terms, self.now()))
    }

    /// Starts a game that needs nobody's consent.
    pub async fn start(&self, state: GameState) -> Result {
        if let Some(cx) = self.in_chat() {
            let server = cx.venue().settings_if_allowed().await?;
            return Box::pin(start::game(&cx, state, server.threads, None)).await;
        }
        let started = start::unasked(&self.services, state, None).await?;
        Ok(self.page(Message::default()).then([AfterReply::Deliver(Box::new(started))]))
    }
}
