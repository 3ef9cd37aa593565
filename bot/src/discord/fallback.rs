//! Interactions that serenity cannot parse.
//!
//! Discord's documentation allows several, such as a null in someone's avatar decoration. They are
//! cut down to the fields that the bot reads, and then take the same path as any other.

use serde_json::{Map, Value, json};
use serenity::all::{CommandOptionType, Interaction, InteractionType, Message};

use super::{
    interaction::{self, Arrival},
    items, number,
};
use crate::model::UserId;

const USUAL_UPLOAD_LIMIT: u32 = 10 << 20;

pub fn read(raw: &Value, bot: UserId) -> Arrival {
    let Some((id, token)) = number(&raw["id"]).zip(raw["token"].as_str()) else {
        return Arrival { request: None, unreadable: Some("id or token") };
    };
    let is_typing = raw["type"] == u8::from(InteractionType::Autocomplete);
    // serenity's error is not logged, since it may quote what a person wrote.
    match serde_json::from_value::<Interaction>(essentials(raw)) {
        Ok(parsed) => interaction::read(&parsed, bot),
        Err(_) => interaction::unreadable(id, token, is_typing, "type, user, channel or data"),
    }
}

fn essentials(raw: &Value) -> Value {
    let (data, channel, resolved) = (&raw["data"], &raw["channel"], &raw["data"]["resolved"]);
    let channel_id = if raw["channel_id"].is_null() { &channel["id"] } else { &raw["channel_id"] };
    let mut message = json!(Message::default());
    (message["id"], message["flags"]) = (raw["message"]["id"].clone(), raw["message"]["flags"].clone());
    let attachment = |id: &str, file: &Value| json!({ "id": id, "url": file["url"], "size": number(&file["size"]).unwrap_or(0), "filename": "", "proxy_url": "" });
    let mut kept = json!({
        "id": raw["id"], "token": raw["token"], "type": raw["type"], "application_id": 1, "version": 1,
        "guild_id": raw["guild_id"], "channel_id": channel_id, "context": raw["context"], "message": message,
        "locale": raw["locale"].as_str().unwrap_or_default(), "app_permissions": raw["app_permissions"],
        "attachment_size_limit": raw["attachment_size_limit"].as_u64().unwrap_or(USUAL_UPLOAD_LIMIT.into()),
        "authorizing_integration_owners": each(&raw["authorizing_integration_owners"], |_, _| 1.into()),
        "entitlements": [],
        "data": {
            "id": 1, "type": 1, "name": data["name"], "options": options(&data["options"]),
            "custom_id": data["custom_id"], "component_type": data["component_type"], "values": data["values"],
            "resolved": {
                "users": each(&resolved["users"], |id, it| user(&id.into(), it)),
                "members": each(&resolved["members"], |_, it| json!({ "nick": it["nick"].as_str(), "roles": [] })),
                "attachments": each(&resolved["attachments"], attachment),
            },
        },
    });
    if channel["type"].is_u64() {
        kept["channel"] = json!({ "id": channel_id, "type": channel["type"], "parent_id": channel["parent_id"] });
    }
    let member = &raw["member"];
    let actor = if member["user"].is_object() { &member["user"] } else { &raw["user"] };
    kept["user"] = user(&actor["id"], actor);
    if member.is_object() {
        kept["member"] = json!({
            "user": kept["user"], "nick": member["nick"].as_str(), "roles": items(&member["roles"]),
            "permissions": member["permissions"], "deaf": false, "mute": false, "flags": 0,
        });
    }
    kept
}

fn user(id: &Value, user: &Value) -> Value {
    json!({
        "id": id, "username": user["username"].as_str().unwrap_or_default(),
        "global_name": user["global_name"].as_str(), "bot": user["bot"] == true,
    })
}

/// serenity wants a list under every subcommand, and text in an option that is being typed.
fn options(list: &Value) -> Value {
    let mend = |option: &Value| {
        let is_focused = option["focused"] == true;
        let kind = if is_focused { json!(CommandOptionType::String) } else { option["type"].clone() };
        let value = if is_focused && !option["value"].is_string() { &json!("") } else { &option["value"] };
        json!({
            "name": option["name"], "type": kind, "value": value, "focused": is_focused,
            "options": options(&option["options"]),
        })
    };
    items(list).iter().map(mend).collect()
}

/// Rewrites each entry of an object that may be absent.
fn each(object: &Value, rewrite: impl Fn(&str, &Value) -> Value) -> Map<String, Value> {
    object.as_object().into_iter().flatten().map(|(key, value)| (key.clone(), rewrite(key, value))).collect()
}
