//! Writing, editing and deleting messages, by whichever route.

use serde::Deserialize;
use serde_json::Value;

use super::{
    File, Message, Place, items, limits, number, permission,
    refusal::{Checked, Refusal, require},
    rest::{Reply, with_json},
    text,
    world::World,
};

/// What the bot sends to make or change a message.
#[derive(Default)]
pub struct Draft {
    pub json: Value,
    /// Each has the `n` of its `files[n]` part as its id.
    pub uploads: Vec<File>,
}

impl Draft {
    fn pinged(&self) -> Vec<u64> {
        let allowed = &self.json["allowed_mentions"];
        let anyone = items(&allowed["parse"]).iter().any(|kind| kind == "users");
        let named = text(&self.json["content"]).split("<@").skip(1);
        let mut users: Vec<_> = named
            .filter_map(|rest| rest.trim_start_matches('!').split_once('>')?.0.parse().ok())
            .filter(|&id| anyone || items(&allowed["users"]).iter().any(|user| number(user) == Some(id)))
            .collect();
        users.sort_unstable();
        users.dedup();
        users
    }
}

impl World {
    pub fn post(
        &mut self,
        place: Place,
        private_to: Option<u64>,
        reply_to: Option<u64>,
        draft: &Draft,
    ) -> Checked<Message> {
        let mut message = Message { reply_to, ..Message::blank(self.new_id(), place, private_to) };
        self.write(&mut message, draft, draft.uploads.clone())?;
        if private_to.is_none() {
            message.pinged = draft.pinged();
        }
        self.channel(place).archived = false;
        Ok(self.keep(message))
    }

    pub fn edit(&mut self, place: Place, id: u64, draft: &Draft) -> Checked<Message> {
        let mut message = self.existing(place, id)?.clone();
        if self.channel(place).archived {
            return Err(Refusal::circumstance(400, 50083, "Thread is archived"));
        }
        let mut uploads = draft.uploads.clone();
        if let Some(listed) = draft.json["attachments"].as_array() {
            let stays = |file: &File| listed.iter().any(|entry| number(&entry["id"]) == Some(file.id));
            message.files.retain(stays);
            uploads.retain(stays);
        }
        message.edits += u32::from(!std::mem::take(&mut message.loading));
        self.write(&mut message, draft, uploads)?;
        Ok(self.keep(message))
    }

    pub fn delete(&mut self, place: Place, id: u64) {
        let lean = self.lean;
        let messages = &mut self.channel(place).messages;
        if lean {
            messages.remove(&id);
        } else if let Some(message) = messages.get_mut(&id) {
            message.deleted = true;
        }
    }

    pub fn existing(&self, place: Place, id: u64) -> Checked<&Message> {
        self.message(place.id, id).filter(|message| !message.deleted).ok_or_else(Refusal::unknown_message)
    }

    /// Serves the routes that name one message.
    pub fn on_message(&mut self, method: &str, place: Place, id: u64, draft: &Draft) -> Reply {
        let message = self.existing(place, id)?;
        match method {
            "GET" => with_json(message.wire()),
            "PATCH" => with_json(self.edit(place, id, draft)?.wire()),
            "DELETE" => {
                self.delete(place, id);
                Ok(None)
            }
            _ => Err(Refusal::no_route()),
        }
    }

    pub fn keep(&mut self, message: Message) -> Message {
        self.channel(message.place).messages.insert(message.id, message.clone());
        message
    }

    /// Changes the fields that the draft names, and checks the result.
    fn write(&mut self, message: &mut Message, draft: &Draft, uploads: Vec<File>) -> Checked {
        self.channel(message.place).require_writable()?;
        if !uploads.is_empty() {
            self.require_permission(message.place, permission::ATTACH_FILES)?;
        }
        limits::mentions(&draft.json["allowed_mentions"])?;
        if let Some(content) = draft.json.get("content") {
            text(content).clone_into(&mut message.content);
        }
        if let Some(embeds) = draft.json.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(rows) = draft.json.get("components") {
            require(items(rows).iter().all(|row| row["type"] == 1), "a component is outside a row")?;
            let controls = items(rows).iter().map(|row| Vec::deserialize(&row["components"]));
            message.rows = controls.collect::<Result<_, _>>().map_err(Refusal::invalid)?;
        }
        self.attach(message, items(&draft.json["attachments"]), uploads)?;
        limits::message(message)
    }

    fn attach(&mut self, message: &mut Message, listed: &[Value], uploads: Vec<File>) -> Checked {
        let old = message.files.len();
        message.files.extend(uploads);
        for entry in listed {
            let file = message.files.iter_mut().find(|file| Some(file.id) == number(&entry["id"]));
            let file = file.ok_or_else(|| Refusal::invalid("attachments names no file"))?;
            if let Some(description) = entry["description"].as_str() {
                file.description = Some(description.to_owned());
            }
        }
        for file in &mut message.files[old..] {
            file.id = self.new_id();
            if self.lean {
                file.bytes = <_>::default();
            }
        }
        Ok(())
    }
}
