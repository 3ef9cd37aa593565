//! Fills in a command as Discord's client does, and panics at what the client would not send.

use serde_json::{Value, json};

use super::{
    Place,
    commands::{allows_user_installs, option},
    items, number, text,
    world::World,
};

pub struct Invocation<'a> {
    /// Such as `challenge seega`.
    pub command: &'a str,
    pub options: &'a Value,
    /// The option that is being typed, for autocomplete.
    pub focused: Option<&'a str>,
    pub place: Place,
    pub permissions: u64,
    /// Where the bot that will hear it can fetch attachments.
    pub origin: &'a str,
}

fn named<'a>(declared: &'a [Value], name: &str) -> Option<&'a Value> {
    declared.iter().find(|each| each["name"] == name)
}

impl Invocation<'_> {
    /// The `data` of the interaction.
    pub fn data(&self, world: &World) -> Value {
        let mut words = self.command.split(' ');
        let name = words.next().unwrap();
        let registered = |scope| named(world.commands.get(&scope)?, name);
        let scope = self.place.guild.filter(|_| registered(self.place.guild).is_some());
        let command = registered(scope).unwrap_or_else(|| panic!("/{name} is not registered"));
        assert!(self.is_offered(command), "/{name} is not offered to this player in {:?}", self.place);
        let mut resolved = json!({});
        let options = self.options(world, command, &mut words, &mut resolved);
        let mut data = json!({"id": "1", "type": 1, "name": name, "options": options, "resolved": resolved});
        if let Some(guild) = scope {
            data["guild_id"] = guild.to_string().into();
        }
        data
    }

    fn is_offered(&self, command: &Value) -> bool {
        let needed = number(&command["default_member_permissions"]).unwrap_or(0);
        (self.place.has_bot() || allows_user_installs(command))
            && command["contexts"].as_array().is_none_or(|contexts| contexts.contains(&self.place.context().into()))
            && (self.place.guild.is_none() || self.permissions & needed == needed)
    }

    fn options<'w>(
        &self,
        world: &World,
        parent: &Value,
        words: &mut impl Iterator<Item = &'w str>,
        resolved: &mut Value,
    ) -> Value {
        let (command, declared) = (self.command, items(&parent["options"]));
        let find = |name: &str| named(declared, name).unwrap_or_else(|| panic!("/{command} has no {name:?}"));
        if let Some(word) = words.next() {
            let options = self.options(world, find(word), words, resolved);
            return json!([{"name": word, "type": find(word)["type"], "options": options}]);
        }
        assert!(!declared.iter().any(option::nests), "/{command} needs a subcommand");
        for name in declared.iter().filter(|each| each["required"] == true).map(|each| text(&each["name"])) {
            assert!(self.focused.is_some() || self.options.get(name).is_some(), "/{command} needs {name:?}");
        }
        let given = self.options.as_object().into_iter().flatten().map(|(name, value)| {
            let declared = find(name);
            if self.focused == Some(name) {
                assert_eq!(declared["autocomplete"], true, "/{command} does not complete {name:?}");
                return json!({"name": name, "type": declared["type"], "value": value, "focused": true});
            }
            assert!(accepts(declared, value), "/{command} does not take {value} for {declared}");
            json!({"name": name, "type": declared["type"], "value": self.resolve(world, declared, value, resolved)})
        });
        given.collect()
    }

    /// Users, channels and attachments are sent as ids, and described beside the options.
    fn resolve(&self, world: &World, declared: &Value, value: &Value, resolved: &mut Value) -> Value {
        let id = number(value).unwrap_or_default();
        let key = id.to_string();
        match option::kind(declared) {
            option::USER => {
                resolved["users"][&key] = world.user(id);
                if self.place.guild.is_some() {
                    resolved["members"][&key] = member(world, id);
                }
            }
            option::CHANNEL => {
                let place = world.channels.get(&id).map_or(Place::channel(id), |channel| channel.place);
                resolved["channels"][&key] = place.wire();
            }
            option::ATTACHMENT => resolved["attachments"][&key] = world.uploads[&id].wire(id, self.origin),
            _ => return value.clone(),
        }
        key.into()
    }
}

pub fn member(world: &World, id: u64) -> Value {
    json!({"nick": world.names.get(&id), "roles": world.roles_of(id), "deaf": false, "mute": false, "flags": 0})
}

fn accepts(declared: &Value, value: &Value) -> bool {
    let within = |amount: i64, least: &str, most: &str| {
        declared[least].as_i64().is_none_or(|least| least <= amount)
            && declared[most].as_i64().is_none_or(|most| amount <= most)
    };
    let fits = match option::kind(declared) {
        option::STRING => {
            let length = i64::try_from(text(value).chars().count()).unwrap();
            (1..=6000).contains(&length) && within(length, "min_length", "max_length")
        }
        option::INTEGER => value.as_i64().is_some_and(|integer| within(integer, "min_value", "max_value")),
        option::BOOLEAN => value.is_boolean(),
        option::USER | option::CHANNEL | option::ATTACHMENT => number(value).is_some(),
        _ => false,
    };
    let choices = items(&declared["choices"]);
    fits && (choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value))
}
