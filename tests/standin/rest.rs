//! Routes a REST request to what serves it.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    BOT_ID,
    posting::Draft,
    refusal::{Checked, Refusal},
    world::World,
};

/// JSON, or nothing for 204.
pub type Reply = Checked<Option<Vec<u8>>>;

pub struct Call<'a> {
    pub method: &'a str,
    /// The segments after `/api/v10`.
    pub path: &'a [&'a str],
    pub with_response: bool,
    pub authorised: bool,
    pub gateway_url: &'a str,
    pub draft: Draft,
}

pub fn with_json(body: impl Serialize) -> Reply {
    serde_json::to_vec(&body).map(Some).map_err(Refusal::invalid)
}

pub fn id(segment: &str) -> Checked<u64> {
    segment.parse().map_err(|_| Refusal::invalid(format!("{segment:?} is not a snowflake")))
}

impl World {
    pub fn serve(&mut self, call: Call) -> Reply {
        let Call { method, draft, .. } = call;
        match (method, call.path) {
            (_, ["webhooks" | "applications", application, _, ..]) if id(application)? != BOT_ID => {
                Err(Refusal::fault(404, 10002, "Unknown Application"))
            }
            ("POST", ["interactions", named, token, "callback"]) => {
                self.with_token(token, |world, own, interaction| {
                    if id(named)? != own {
                        return Err(Refusal::fault(404, 10062, "Unknown interaction"));
                    }
                    Ok(world.callback(own, interaction, draft)?.filter(|_| call.with_response))
                })
            }
            (_, ["webhooks", _, token, path @ ..]) => {
                self.with_token(token, |world, _, interaction| world.on_webhook(method, interaction, path, &draft))
            }
            ("GET", ["gateway"]) => with_json(json!({"url": call.gateway_url})),
            _ if !call.authorised => Err(Refusal::fault(401, 0, "401: Unauthorized")),
            ("GET", ["gateway", "bot"]) => with_json(json!({
                "url": call.gateway_url, "shards": self.gateway.recommended_shards,
                "session_start_limit": {
                    "total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": self.gateway.max_concurrency,
                },
            })),
            ("GET", ["users", "@me"]) => with_json(self.user(BOT_ID)),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => with_json(self.application()),
            ("GET", ["applications", _, "commands"]) => with_json(self.registered(None)),
            ("GET", ["applications", _, "guilds", guild, "commands"]) => with_json(self.registered(Some(id(guild)?))),
            ("PUT", ["applications", _, "commands"]) => self.register(None, &draft.json),
            ("PUT", ["applications", _, "guilds", guild, "commands"]) => self.register(Some(id(guild)?), &draft.json),
            ("POST", ["users", "@me", "channels"]) => self.open_dm(&draft),
            ("GET", ["guilds", guild, path @ ..]) => self.on_guild(id(guild)?, path),
            (_, ["channels", channel, path @ ..]) => self.on_channel(method, id(channel)?, path, &draft),
            _ => Err(Refusal::no_route()),
        }
    }

    fn application(&self) -> Value {
        let installs = if self.user_installs { json!({"0": {}, "1": {}}) } else { json!({"0": {}}) };
        json!({
            "id": BOT_ID.to_string(), "name": "Custodian", "description": "", "bot": self.user(BOT_ID), "flags": 0,
            "bot_public": true, "bot_require_code_grant": false, "verify_key": "0",
            "integration_types_config": installs,
        })
    }
}
