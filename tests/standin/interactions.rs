//! The routes that answer an interaction with its token.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    Choice, Message, Place, limits,
    message::EPHEMERAL,
    posting::Draft,
    refusal::{Checked, Refusal},
    rest::{Reply, id, with_json},
    world::World,
};

pub const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
/// After this a bot that is keeping up has finished with an interaction, unless its answer is still on show.
const LEAN_TOKEN_LIFE: Duration = Duration::from_secs(20);
const LEAN_CHECKS: usize = 64;
const USER_INSTALL_FOLLOW_UPS: usize = 5;
const TOKEN_PREFIX: &str = "interaction-secret-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Command,
    Component { message: u64 },
    Autocomplete,
}

/// What the player has seen of the answer.
#[derive(Clone, Debug)]
pub enum Stage {
    Waiting,
    Thinking,
    Acknowledged,
    Shown(Box<Message>),
    Suggested(Vec<Choice>),
}

#[derive(Serialize)]
struct Callback<M> {
    interaction: Value,
    resource: Resource<M>,
}

#[derive(Serialize)]
struct Resource<M> {
    #[serde(rename = "type")]
    kind: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<M>,
}

pub struct Interaction {
    pub stage: watch::Sender<Stage>,
    /// Added to its true age.
    pub aged: Duration,
    /// The stand-in hindered the first answer, so a late or a second one is no fault.
    pub hindered: bool,
    /// Discord makes every answer private, whatever the bot asks.
    pub forced_private: bool,
    trigger: Trigger,
    user: u64,
    place: Place,
    started: Instant,
    original: Option<u64>,
    follow_ups: Vec<u64>,
}

impl Interaction {
    pub fn new(trigger: Trigger, user: u64, place: Place) -> Self {
        Self {
            stage: watch::Sender::new(Stage::Waiting),
            aged: Duration::ZERO,
            hindered: false,
            forced_private: false,
            trigger,
            user,
            place,
            started: Instant::now(),
            original: None,
            follow_ups: Vec::new(),
        }
    }

    fn age(&self) -> Duration {
        self.started.elapsed() + self.aged
    }

    fn is_answered(&self) -> bool {
        !matches!(*self.stage.borrow(), Stage::Waiting)
    }

    fn audience(&self, draft: &Draft) -> Option<u64> {
        (self.forced_private || draft.json["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(self.user)
    }

    fn tapped(&self) -> Option<u64> {
        if let Trigger::Component { message } = self.trigger { Some(message) } else { None }
    }

    /// The first message after a deferral is the answer.
    fn show(&self, message: &Message) {
        if matches!(*self.stage.borrow(), Stage::Thinking | Stage::Acknowledged) {
            self.stage.send_replace(Stage::Shown(message.clone().into()));
        }
    }

    fn require_open(&self) -> Checked {
        let refusal = if self.is_answered() {
            Refusal::fault(400, 40060, "Interaction has already been acknowledged")
        } else if self.age() > FIRST_ANSWER {
            Refusal::fault(404, 10062, "Unknown interaction: three seconds have passed")
        } else {
            return Ok(());
        };
        Err(Refusal { is_fault: !self.hindered, ..refusal })
    }
}

pub fn token(interaction: u64) -> String {
    format!("{TOKEN_PREFIX}{interaction}")
}

impl World {
    pub fn open_interaction(&mut self, id: u64, interaction: Interaction) {
        self.interactions.insert(id, interaction);
        if self.lean {
            self.in_use.push_back((Instant::now(), id));
            self.forget_spent_interactions();
        }
    }

    /// Forgets the interactions that the bot has no more use for, so few at a time that no move waits.
    fn forget_spent_interactions(&mut self) {
        for _ in 0..LEAN_CHECKS {
            let Some((_, id)) = self.in_use.pop_front_if(|(since, _)| since.elapsed() > LEAN_TOKEN_LIFE) else {
                return;
            };
            let interaction = &self.interactions[&id];
            let (place, original) = (interaction.place, interaction.original);
            let is_public = original.and_then(|id| self.message(place.id, id)).is_some_and(|it| !it.is_private());
            let is_awaited = !interaction.stage.is_closed();
            if is_awaited || (is_public && interaction.age() < TOKEN_LIFE) {
                self.in_use.push_back((Instant::now(), id));
            } else {
                let follow_ups = self.interactions.remove(&id).unwrap().follow_ups;
                if let Some(channel) = self.channels.get_mut(&place.id) {
                    for id in original.iter().filter(|_| !is_public).chain(&follow_ups) {
                        channel.messages.remove(id);
                    }
                }
            }
        }
    }

    /// Lends `serve` the interaction that a token belongs to, beside the rest of the world.
    pub fn with_token(&mut self, token: &str, serve: impl FnOnce(&mut Self, u64, &mut Interaction) -> Reply) -> Reply {
        let id = token.strip_prefix(TOKEN_PREFIX).and_then(|id| id.parse().ok());
        let found = id.and_then(|id| self.interactions.remove_entry(&id));
        let (id, mut interaction) = found.ok_or_else(|| Refusal::fault(401, 50027, "Invalid Webhook Token"))?;
        let reply = serve(self, id, &mut interaction);
        self.interactions.insert(id, interaction);
        reply
    }

    /// Takes the first answer, and returns what `with_response` asks for.
    pub fn callback(&mut self, id: u64, interaction: &mut Interaction, mut draft: Draft) -> Reply {
        interaction.require_open()?;
        let kind = draft.json["type"].as_u64().unwrap_or_default();
        draft.json = draft.json.get_mut("data").map(Value::take).unwrap_or_default();
        let (place, audience) = (interaction.place, interaction.audience(&draft));
        let shown = |message: Message| (Some(message.id), Stage::Shown(message.into()));
        let (original, stage) = match (kind, interaction.trigger) {
            (8, Trigger::Autocomplete) => (None, Stage::Suggested(limits::choices(&draft.json["choices"])?)),
            (4, Trigger::Command | Trigger::Component { .. }) => shown(self.reply(interaction, &draft)?),
            (5, Trigger::Command | Trigger::Component { .. }) => {
                let blank = Message::blank(self.new_id(), place, audience);
                let thinking = Message { loading: true, reply_to: interaction.tapped(), ..blank };
                (Some(self.keep(thinking).id), Stage::Thinking)
            }
            (6, Trigger::Component { message }) => {
                self.channel(place).watchers.push(interaction.stage.clone());
                (Some(message), Stage::Acknowledged)
            }
            (7, Trigger::Component { message }) => shown(self.edit(place, message, &draft)?),
            (_, trigger) => return Err(Refusal::invalid(format!("callback type {kind} cannot answer {trigger:?}"))),
        };
        let mut about = json!({"id": id.to_string(), "type": interaction.trigger.wire()});
        if let Some(original) = original {
            about["response_message_id"] = original.to_string().into();
            let is_private = self.message(place.id, original).is_some_and(Message::is_private);
            about["response_message_ephemeral"] = is_private.into();
        }
        let message = if let Stage::Shown(message) = &stage { Some(message.wire()) } else { None };
        let response = with_json(Callback { interaction: about, resource: Resource { kind, message } });
        interaction.original = original;
        interaction.stage.send_replace(stage);
        response
    }

    pub fn on_webhook(&mut self, method: &str, interaction: &mut Interaction, path: &[&str], draft: &Draft) -> Reply {
        if interaction.age() > TOKEN_LIFE {
            return Err(Refusal::fault(401, 50027, "Invalid Webhook Token: 15 minutes have passed"));
        }
        let Some(original) = interaction.original else {
            let refusal = Refusal::fault(404, 10015, "Unknown Webhook: the interaction has no first answer");
            // Asking is how a bot that was interrupted finds that out.
            return Err(Refusal { is_fault: !interaction.hindered && method != "GET", ..refusal });
        };
        let place = interaction.place;
        let loading = self.existing(place, original).is_ok_and(|message| message.loading);
        let (method, target) = match (method, path) {
            // The message keeps the audience that the deferral gave it.
            ("POST", []) if loading => ("PATCH", original),
            ("POST", []) => return self.follow_up(interaction, draft),
            (_, ["messages", "@original" | "%40original"]) => (method, original),
            (_, ["messages", message]) => (method, id(message)?),
            _ => return Err(Refusal::no_route()),
        };
        if target != original && !interaction.follow_ups.contains(&target) {
            return Err(Refusal::unknown_message());
        }
        let reply = self.on_message(method, place, target, draft)?;
        if method == "PATCH" {
            interaction.show(self.existing(place, target)?);
        }
        Ok(reply)
    }

    fn reply(&mut self, interaction: &Interaction, draft: &Draft) -> Checked<Message> {
        self.post(interaction.place, interaction.audience(draft), interaction.tapped(), draft)
    }

    fn follow_up(&mut self, interaction: &mut Interaction, draft: &Draft) -> Reply {
        if !interaction.place.has_bot() && interaction.follow_ups.len() >= USER_INSTALL_FOLLOW_UPS {
            return Err(Refusal::fault(400, 40094, "This interaction has hit the maximum number of follow-ups"));
        }
        let message = self.reply(interaction, draft)?;
        interaction.follow_ups.push(message.id);
        interaction.show(&message);
        with_json(message.wire())
    }
}

impl Trigger {
    /// Discord's interaction type.
    pub fn wire(self) -> u8 {
        match self {
            Self::Command => 2,
            Self::Component { .. } => 3,
            Self::Autocomplete => 4,
        }
    }
}
