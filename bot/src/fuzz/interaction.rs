//! Each line of the input sets one field of an interaction: `data.options.0.name "move"`. Mutated
//! JSON would seldom get past the JSON parser, which is not ours.

use serde_json::{Value, json};

use crate::{
    chat::{Given, Input, Request, UserKind, UserOption},
    discord::{fallback, interaction},
    model::{Person, UserId},
    words::is_printable,
};

const BOT: UserId = UserId(100);
/// `serde_json` reads no deeper than 128.
const DEEPEST: usize = 64;

pub fn check(bytes: &[u8]) {
    let wire = assemble(&String::from_utf8_lossy(bytes));
    // Whatever serenity parses takes the usual path, and must be read as the fallback would read it.
    let parsed = serde_json::from_value(wire.clone()).ok().map(|parsed| interaction::read(&parsed, BOT));
    let arrival = fallback::read(&wire, BOT);
    if let Some(parsed) = parsed.filter(|parsed| parsed.unreadable.is_none() && arrival.unreadable.is_none()) {
        let gist = |request: &Request| (request.token.id, request.place, request.parent, request.source());
        assert_eq!(parsed.request.as_ref().map(gist), arrival.request.as_ref().map(gist));
    }
    let has_id = wire["id"].is_u64() || wire["id"].as_str().is_some_and(|id| id.parse::<u64>().is_ok());
    assert_eq!(arrival.request.is_some(), has_id && wire["token"].is_string(), "whatever can be answered is");
    let Some(request) = arrival.request else { return };

    let name = request.user.name.plain();
    assert!(name.chars().count() <= 32 && name.chars().all(is_printable), "{name:?}");
    assert_eq!(matches!(request.input, Input::Complete { .. }), wire["type"] == 4, "only typing takes suggestions");
    if arrival.unreadable.is_some() {
        assert!(!matches!(request.input, Input::Command(_) | Input::Control { .. }), "{request:?} would be acted on");
        return;
    }
    if matches!(request.input, Input::Unknown) {
        return;
    }
    let again = fallback::read(&print(&request), BOT).request.unwrap();
    assert_eq!((&again.user, again.place, again.token.id), (&request.user, request.place, request.token.id));
    match (&again.input, &request.input) {
        (Input::Command(again), Input::Command(first)) => {
            assert_eq!((&again.name, &again.options), (&first.name, &first.options));
        }
        (again, first) => assert_eq!(format!("{again:?}"), format!("{first:?}")),
    }
}

fn assemble(text: &str) -> Value {
    let mut wire = Value::Null;
    for (path, value) in text.lines().filter_map(|line| line.split_once(' ')) {
        let field = path.split('.').take(DEEPEST).fold(&mut wire, child);
        *field = serde_json::from_str(value).unwrap_or_else(|_| value.into());
    }
    wire
}

/// One digit is a place in a list, and anything else a key.
fn child<'a>(parent: &'a mut Value, step: &str) -> &'a mut Value {
    let index = step.parse::<usize>().ok().filter(|_| step.len() == 1);
    match (index, &*parent) {
        (Some(_), Value::Array(_)) | (None, Value::Object(_)) => {}
        (Some(_), _) => *parent = json!([]),
        (None, _) => *parent = json!({}),
    }
    let Some(index) = index else { return &mut parent[step] };
    let items = parent.as_array_mut().unwrap();
    items.resize(items.len().max(index + 1), Value::Null);
    &mut items[index]
}

/// Who did what and where, as Discord would send it.
fn print(request: &Request) -> Value {
    let mut resolved = Value::Null;
    let mut wire = match &request.input {
        Input::Command(command) => {
            let options = command.options.iter().enumerate().map(|(number, (name, given))| {
                let (kind, value) = option(given, number + 1, &mut resolved);
                json!({"name": name, "type": kind, "value": value})
            });
            json!({"type": 2, "data": {"name": command.name, "options": options.collect::<Value>()}})
        }
        Input::Complete { command, typed } => {
            json!({"type": 4, "data": {"name": command, "options": [{"name": "move", "focused": true, "value": typed}]}})
        }
        Input::Control { id, message, chosen } => {
            let values: Value = chosen.iter().map(|given| option(given, 0, &mut resolved).1).collect();
            let kind = chosen.as_ref().map_or(2, |given| if matches!(given, Given::User(_)) { 5 } else { 3 });
            let data = json!({"custom_id": id, "component_type": kind, "values": values});
            json!({"type": 3, "message": {"id": message.to_string()}, "data": data})
        }
        Input::Unknown => json!({}),
    };
    wire["data"]["resolved"] = resolved;
    wire["id"] = request.token.id.to_string().into();
    wire["token"] = (*request.token.secret).into();
    wire["user"] = user(&request.user);
    wire["guild_id"] = request.place.guild.map(|guild| guild.to_string()).into();
    wire["channel_id"] = request.place.channel.to_string().into();
    wire
}

/// An option's type and value. People and files are described apart, under their ids.
fn option(given: &Given, number: usize, resolved: &mut Value) -> (u8, Value) {
    match given {
        Given::Text(text) => (3, json!(text)),
        Given::Number(number) => (4, json!(number)),
        Given::Flag(flag) => (5, json!(flag)),
        Given::User(UserOption { person, kind }) => {
            let id = person.id.to_string();
            resolved["users"][&id] = user(person);
            resolved["users"][&id]["bot"] = (*kind != UserKind::Human).into();
            (6, id.into())
        }
        Given::Channel(channel) => (7, channel.to_string().into()),
        Given::File(file) => {
            resolved["attachments"][number.to_string()] = json!({"url": file.url, "size": file.size});
            (11, number.to_string().into())
        }
    }
}

fn user(person: &Person) -> Value {
    json!({"id": person.id.to_string(), "username": person.name.plain()})
}
