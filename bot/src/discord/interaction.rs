//! serenity's interactions, as the plain requests that features take.

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, Interaction, InteractionContext, Member, MessageFlags, PartialChannel, Permissions,
    ResolvedOption, ResolvedValue, Unresolved, User,
};
use tokio::time::Instant;

use crate::{
    chat::{Access, Attachment, Given, Input, InteractionToken, Invocation, Request, UserKind, UserOption},
    model::{ChannelId, Name, Person, Place, UserId},
};

const THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

pub struct Arrival {
    /// Nothing without an id and a token, since there is then no way to answer.
    pub request: Option<Request>,
    /// What could not be read. The request is then only fit for an apology.
    pub unreadable: Option<&'static str>,
}

/// Who acted and where. Commands and components have these fields in common, but no common type.
#[derive(Default)]
struct Origin<'a> {
    guild: Option<u64>,
    channel_id: u64,
    channel: Option<&'a PartialChannel>,
    user: Option<&'a User>,
    member: Option<&'a Member>,
    locale: &'a str,
    context: Option<InteractionContext>,
    installs: &'a [AuthorizingIntegrationOwner],
    app_permissions: Option<Permissions>,
    upload_limit: u32,
}

macro_rules! origin {
    ($interaction:expr, $member:expr) => {
        Origin {
            guild: $interaction.guild_id.map(u64::from),
            channel_id: $interaction.channel_id.get(),
            channel: $interaction.channel.as_ref(),
            // serenity makes up a user where Discord names none.
            user: Some(&$interaction.user).filter(|user| user.id != User::default().id || !user.name.is_empty()),
            member: $member,
            locale: &$interaction.locale,
            context: $interaction.context,
            installs: &$interaction.authorizing_integration_owners.0,
            app_permissions: $interaction.app_permissions,
            upload_limit: $interaction.attachment_size_limit,
        }
    };
}

pub fn read(interaction: &Interaction, bot: UserId) -> Arrival {
    let (id, token) = (interaction.id().get(), interaction.token());
    let is_typing = matches!(interaction, Interaction::Autocomplete(_));
    let (origin, input, flags) = match interaction {
        Interaction::Command(it) => (origin!(it, it.member.as_deref()), command(it, bot), None),
        Interaction::Autocomplete(it) => (origin!(it, it.member.as_deref()), completion(&it.data), None),
        Interaction::Component(it) => (origin!(it, it.member.as_ref()), control(it, bot), it.message.flags),
        _ => return unreadable(id, token, is_typing, "type"),
    };
    if origin.user.is_none() {
        return unreadable(id, token, is_typing, "user");
    }
    let source_is_private = flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Arrival { request: Some(Request { source_is_private, ..origin.request(id, token, input) }), unreadable: None }
}

/// Asks for an apology. Someone who is typing can be answered only with suggestions.
pub fn unreadable(id: u64, token: &str, is_typing: bool, what: &'static str) -> Arrival {
    let input =
        if is_typing { Input::Complete { command: String::new(), typed: String::new() } } else { Input::Unknown };
    Arrival { request: Some(Origin::default().request(id, token, input)), unreadable: Some(what) }
}

impl Origin<'_> {
    fn request(&self, id: u64, token: &str, input: Input) -> Request {
        let channel = ChannelId::from(self.channel_id);
        let nick = self.member.and_then(|member| member.nick.as_deref());
        Request {
            token: InteractionToken { id, secret: token.into(), channel, received: Instant::now() },
            user: self.user.map_or_else(|| Person { id: UserId(0), name: Name::new("") }, |user| person(user, nick)),
            roles: self.member.map(|member| member.roles.iter().map(|role| role.get().into()).collect()),
            place: Place { guild: self.guild.map(Into::into), channel },
            parent: self.thread().and_then(|thread| thread.parent_id).map(|parent| parent.get().into()),
            alone: self.context == Some(InteractionContext::BotDm),
            locale: Some(self.locale).filter(|locale| !locale.is_empty()).map(str::to_owned),
            source_is_private: false,
            access: self.access(),
            input,
        }
    }

    fn thread(&self) -> Option<&PartialChannel> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        self.channel.filter(|channel| matches!(channel.kind, NewsThread | PublicThread | PrivateThread))
    }

    fn access(&self) -> Access {
        let allows = |granted: Permissions, needed| granted.administrator() || granted.contains(needed);
        let may = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let bot_may = self.app_permissions.unwrap_or(Permissions::ATTACH_FILES);
        let in_server = self.guild.is_some();
        let is_by_server = |install| matches!(install, &AuthorizingIntegrationOwner::GuildInstall(_));
        let bot_is_here = if in_server {
            self.installs.is_empty() || self.installs.iter().any(is_by_server)
        } else {
            self.context != Some(InteractionContext::PrivateChannel)
        };
        let send =
            if self.thread().is_some() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
        let is_text = self.channel.is_none_or(|channel| channel.kind == ChannelType::Text);
        Access {
            bot_is_member: bot_is_here,
            bot_views: bot_is_here && (!in_server || allows(bot_may, Permissions::VIEW_CHANNEL)),
            bot_posts: bot_is_here && (!in_server || allows(bot_may, Permissions::VIEW_CHANNEL | send)),
            bot_attaches: allows(bot_may, Permissions::ATTACH_FILES),
            bot_opens_threads: is_text && in_server && allows(bot_may, THREADS),
            upload_limit: self.upload_limit as usize,
            manages_messages: allows(may, Permissions::MANAGE_MESSAGES),
            manages_events: allows(may, Permissions::MANAGE_EVENTS),
            manages_server: allows(may, Permissions::MANAGE_GUILD),
        }
    }
}

fn command(command: &CommandInteraction, bot: UserId) -> Input {
    let (name, options) = leaf(&command.data);
    let read = |ResolvedOption { name, value, .. }: ResolvedOption<'_>| {
        let given = match value {
            ResolvedValue::String(text) => Given::Text(text.to_owned()),
            ResolvedValue::Integer(number) => Given::Number(number),
            ResolvedValue::Boolean(flag) => Given::Flag(flag),
            ResolvedValue::User(user, member) => chosen_user(user, member.and_then(|it| it.nick.as_deref()), bot),
            ResolvedValue::Channel(channel) => Given::Channel(channel.id.get().into()),
            ResolvedValue::Unresolved(Unresolved::Channel(id)) => Given::Channel(id.get().into()),
            ResolvedValue::Attachment(file) => {
                Given::File(Attachment { url: file.url.clone(), size: file.size as usize })
            }
            _ => return None,
        };
        Some((name.to_owned(), given))
    };
    let options = options.into_iter().map(read).collect::<Option<_>>();
    options.map_or(Input::Unknown, |options| Input::Command(Invocation { name, options }))
}

fn completion(data: &CommandData) -> Input {
    let typed = data.autocomplete().map(|option| option.value).unwrap_or_default();
    Input::Complete { command: leaf(data).0, typed: typed.to_owned() }
}

fn control(ComponentInteraction { data, message, .. }: &ComponentInteraction, bot: UserId) -> Input {
    let chosen = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned().map(Given::Text),
        ComponentInteractionDataKind::UserSelect { values } => values.first().and_then(|id| {
            let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            Some(chosen_user(data.resolved.users.get(id)?, nick, bot))
        }),
        _ => None,
    };
    Input::Control { id: data.custom_id.clone(), message: message.id.get().into(), chosen }
}

/// The whole name, such as `challenge seega`, and the options under it.
fn leaf(data: &CommandData) -> (String, Vec<ResolvedOption<'_>>) {
    let (mut name, mut options) = (data.name.clone(), data.options());
    while let Some(first) = options.first_mut()
        && let ResolvedValue::SubCommand(inner) | ResolvedValue::SubCommandGroup(inner) = &mut first.value
    {
        name = format!("{name} {}", first.name);
        options = std::mem::take(inner);
    }
    (name, options)
}

fn person(user: &User, nick: Option<&str>) -> Person {
    Person { id: user.id.get().into(), name: Name::new(nick.unwrap_or(user.display_name())) }
}

fn chosen_user(user: &User, nick: Option<&str>, bot: UserId) -> Given {
    let person = person(user, nick);
    let kind = match (person.id == bot, user.bot) {
        (true, _) => UserKind::ThisBot,
        (false, true) => UserKind::OtherBot,
        (false, false) => UserKind::Human,
    };
    Given::User(UserOption { person, kind })
}
