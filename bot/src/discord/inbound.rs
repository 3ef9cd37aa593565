//! serenity's interactions, as plain requests.

use serde_json::{Map, Value, json};
use serenity::all::{
    ChannelType, CommandData, CommandDataOptionValue as OptionValue, ComponentInteraction,
    ComponentInteractionDataKind, Interaction, InteractionContext, Permissions, User, UserId,
};
use tokio::time::Instant;

use crate::{
    chat::{Access, Action, Completion, Input, Request, Ticket, UserKind, UserOption},
    model::{Name, Person, Place},
};

/// Commands and components have these fields in common, but no type or trait.
macro_rules! request {
    ($from:expr, $input:expr) => {{
        let member = $from.member.as_ref();
        let may = member.and_then(|member| member.permissions).unwrap_or_default();
        let bot_may = $from.app_permissions.unwrap_or(Permissions::ATTACH_FILES);
        let channel = $from.channel.as_ref();
        let is_text = channel.is_none_or(|channel| channel.kind == ChannelType::Text);
        let thread = channel.filter(|channel| is_thread(channel.kind));
        Request {
            ticket: Ticket { id: $from.id.get(), token: $from.token.as_str().into(), received: Instant::now() },
            user: person(&$from.user, member.and_then(|member| member.nick.as_deref())),
            place: Place { guild: $from.guild_id.map(|id| id.get().into()), channel: $from.channel_id.get().into() },
            parent: thread.and_then(|thread| thread.parent_id).map(|id| id.get().into()),
            alone: $from.context == Some(InteractionContext::BotDm),
            access: Access {
                bot_attaches: allows(bot_may, Permissions::ATTACH_FILES),
                bot_opens_threads: is_text && member.is_some() && allows(bot_may, THREADS),
                upload_limit: $from.attachment_size_limit as usize,
                manages_messages: allows(may, Permissions::MANAGE_MESSAGES),
                manages_server: allows(may, Permissions::MANAGE_GUILD),
            },
            input: $input,
        }
    }};
}

const THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn request(interaction: &Interaction, bot: UserId) -> Option<Request> {
    Some(match interaction {
        Interaction::Command(from) => request!(from, command(&from.data, bot).unwrap_or(Input::Unknown)),
        Interaction::Autocomplete(from) => request!(from, completion(&from.data)),
        Interaction::Component(from) => request!(from, control(from).unwrap_or(Input::Unknown)),
        _ => return None,
    })
}

fn allows(granted: Permissions, needed: Permissions) -> bool {
    granted.administrator() || granted.contains(needed)
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person { id: user.id.get().into(), name: Name::new(nickname.unwrap_or(user.display_name())) }
}

/// Lays the options out as the JSON that [`Command`](crate::chat::Command) reads.
fn command(data: &CommandData, bot: UserId) -> Option<Input> {
    let (name, options) = match data.options.first().map(|option| (&option.name, &option.value)) {
        Some((subcommand, OptionValue::SubCommand(options))) => (format!("{} {subcommand}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let value = |value: &OptionValue| match value {
        OptionValue::Boolean(flag) => Some(json!(flag)),
        OptionValue::Integer(number) => Some(json!(number)),
        OptionValue::String(text) => Some(json!(text)),
        OptionValue::Channel(id) => Some(json!(id.get().cast_signed())),
        OptionValue::User(id) => user_option(data, *id, bot).map(|user| json!(user)),
        _ => None,
    };
    let options: Map<_, _> =
        options.iter().map(|option| Some((option.name.clone(), value(&option.value)?))).collect::<Option<_>>()?;
    serde_json::from_value(json!({ name: Value::Object(options) })).ok().map(Input::Command)
}

fn user_option(data: &CommandData, id: UserId, bot: UserId) -> Option<UserOption> {
    let user = data.resolved.users.get(&id)?;
    let nickname = data.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
    let kind = match (id == bot, user.bot) {
        (true, _) => UserKind::ThisBot,
        (false, true) => UserKind::OtherBot,
        (false, false) => UserKind::Human,
    };
    Some(UserOption { person: person(user, nickname), kind })
}

fn completion(data: &CommandData) -> Input {
    let typed = data.autocomplete().map(|option| option.value.to_owned()).unwrap_or_default();
    Input::Complete(if data.name == "move" { Completion::Move } else { Completion::Game }, typed)
}

fn control(from: &ComponentInteraction) -> Option<Input> {
    let value = match &from.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    Some(Input::Control {
        action: Action::from_custom_id(&from.data.custom_id)?,
        message: from.message.id.get().into(),
        value,
    })
}
