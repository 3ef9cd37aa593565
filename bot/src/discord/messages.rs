//! Messages and answers, made with serenity's builders.

use std::num::NonZeroU64;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateInteractionResponse, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    EditAttachments, EditMessage, InteractionResponseFlags, MessageFlags, Nonce, ReactionType,
};

use crate::chat::{Audience, Button, Choice, Menu, Outgoing, Response, Row, Style};

/// Fills in what all of serenity's message builders have. Every message and every edit names whom it may ping.
macro_rules! with_content {
    ($builder:ident, $message:expr) => {
        $builder::new()
            .content(&$message.text)
            .allowed_mentions(mentions($message))
            .components($message.rows.iter().map(row).collect())
    };
}

pub fn response(response: &Response) -> Value {
    let data =
        |message: &Outgoing| with_content!(CreateInteractionResponseMessage, message).files(attachments(message));
    let response = match response {
        Response::New(audience, message) => {
            let data = data(message).flags(InteractionResponseFlags::SUPPRESS_EMBEDS);
            CreateInteractionResponse::Message(data.ephemeral(*audience == Audience::Private))
        }
        Response::Update(message) => CreateInteractionResponse::UpdateMessage(data(message)),
        Response::Defer(audience) => CreateInteractionResponse::Defer(
            CreateInteractionResponseMessage::new().ephemeral(*audience == Audience::Private),
        ),
        Response::Acknowledge => CreateInteractionResponse::Acknowledge,
        Response::Suggest(choices) => {
            let choices = choices.iter().map(|choice| AutocompleteChoice::new(&choice.label, choice.value.as_str()));
            CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices.collect()))
        }
    };
    body(response, "/data/attachments")
}

pub fn follow_up(message: &Outgoing, audience: Audience) -> Value {
    let builder = with_content!(CreateInteractionResponseFollowup, message).files(attachments(message));
    body(builder.flags(MessageFlags::SUPPRESS_EMBEDS).ephemeral(audience == Audience::Private), "/attachments")
}

/// Posting it again soon under the same nonce gives the first message.
pub fn post(message: &Outgoing, nonce: u64) -> Value {
    let builder = with_content!(CreateMessage, message).files(attachments(message));
    let builder = builder.flags(MessageFlags::SUPPRESS_EMBEDS).nonce(Nonce::String(nonce.to_string()));
    body(builder.enforce_nonce(true), "/attachments")
}

/// Replaces the whole message, files included.
pub fn edit(message: &Outgoing) -> Value {
    let files = attachments(message).fold(EditAttachments::new(), EditAttachments::add);
    body(with_content!(EditMessage, message).attachments(files), "/attachments")
}

/// Discord matches attachments to uploads by number, and serenity numbers them only when it sends them itself.
fn body(builder: impl Serialize, attachments: &str) -> Value {
    let mut body = json!(builder);
    for (index, file) in body.pointer_mut(attachments).and_then(Value::as_array_mut).into_iter().flatten().enumerate() {
        file["id"] = index.into();
    }
    body
}

/// Only their names and alt text: `Rest` uploads the bytes.
fn attachments(message: &Outgoing) -> impl Iterator<Item = CreateAttachment> {
    message.files.iter().map(|file| CreateAttachment::bytes([], &file.name).description(&file.description))
}

fn mentions(message: &Outgoing) -> CreateAllowedMentions {
    CreateAllowedMentions::new().users(message.pings.iter().filter_map(|user| NonZeroU64::new(user.0.cast_unsigned())))
}

fn row(row: &Row<String>) -> CreateActionRow {
    let select = |menu: &Menu<String>, kind| {
        CreateActionRow::SelectMenu(CreateSelectMenu::new(menu.id.as_str(), kind).placeholder(&menu.placeholder))
    };
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Link(label, url) => CreateActionRow::Buttons(vec![CreateButton::new_link(url).label(label)]),
        Row::People(menu) => select(menu, CreateSelectMenuKind::User { default_users: None }),
        Row::Menu(menu) => {
            select(menu, CreateSelectMenuKind::String { options: menu.choices.iter().map(menu_option).collect() })
        }
    }
}

fn button(Button { label, emoji, style, id }: &Button<String>) -> CreateButton {
    let button = CreateButton::new(id.as_str()).label(label).style(match style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    });
    emoji.map(|emoji| ReactionType::Unicode(emoji.into())).into_iter().fold(button, CreateButton::emoji)
}

fn menu_option(Choice { label, value, detail }: &Choice<String>) -> CreateSelectMenuOption {
    detail.iter().fold(CreateSelectMenuOption::new(label, value), CreateSelectMenuOption::description)
}
