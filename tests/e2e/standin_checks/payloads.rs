//! Small, valid requests for the tests to spoil.

use serde_json::{Value, json};

pub const COMMANDS: &str = "PUT applications/100/commands";
pub const SEND: &str = "POST channels/300/messages";

pub fn command(options: &Value) -> Value {
    json!({"name": "go", "description": "Go", "options": options})
}

pub fn option(name: &str, kind: u8) -> Value {
    json!({"name": name, "description": "An option", "type": kind})
}

pub fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

pub fn say(content: &str) -> Value {
    json!({"content": content, "allowed_mentions": {"parse": []}})
}

pub fn button(id: &str) -> Value {
    json!({"type": 2, "style": 1, "label": "Tap", "custom_id": id})
}

pub fn menu(values: impl IntoIterator<Item = u8>) -> Value {
    let options = values.into_iter().map(|n| json!({"label": format!("a{n}"), "value": n.to_string()}));
    json!({"type": 3, "custom_id": "menu", "options": options.collect::<Value>()})
}

pub fn controls(rows: impl IntoIterator<Item = Vec<Value>>) -> Value {
    let rows: Value = rows.into_iter().map(|row| json!({"type": 1, "components": row})).collect();
    with(say("Board"), "components", rows)
}

pub fn answer(kind: u8, data: Value) -> Value {
    with(json!({"type": kind}), "data", data)
}
