//! Registering commands, within Discord's limits.

use serde_json::{Value, json};

use super::{
    BOT_ID, items, limits,
    refusal::{Refusal, Verdict, count, length, require, unique},
    rest::Reply,
    text,
    world::World,
};

/// Discord's option types.
pub mod option {
    pub const SUBCOMMAND: u64 = 1;
    pub const GROUP: u64 = 2;
    pub const STRING: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const CHANNEL: u64 = 7;

    pub fn kind(option: &serde_json::Value) -> u64 {
        option["type"].as_u64().unwrap_or_default()
    }

    pub fn nests(option: &serde_json::Value) -> bool {
        matches!(kind(option), SUBCOMMAND | GROUP)
    }
}

pub fn allows_user_installs(command: &Value) -> bool {
    items(&command["integration_types"]).contains(&json!(1))
}

impl World {
    pub fn register(&mut self, guild: Option<u64>, list: &Value) -> Reply {
        let commands = list.as_array().ok_or_else(|| Refusal::invalid("the commands are not a list"))?;
        count("commands", commands.len(), 0..=100)?;
        unique("command name", commands.iter().map(|command| text(&command["name"])))?;
        for command in commands {
            count("characters in a command", declaration(command)?, 0..=8000)?;
            let scoped = !command["contexts"].is_null() || !command["integration_types"].is_null();
            require(guild.is_none() || !scoped, "only global commands have contexts and integration types")?;
            require(self.user_installs || !allows_user_installs(command), "user installs are not enabled")?;
        }
        self.counts.registrations += 1;
        self.commands.insert(guild, commands.clone());
        let registered = commands.iter().map(|command| {
            json!({
                "id": self.new_id().to_string(), "application_id": BOT_ID.to_string(), "version": "1", "type": 1,
                "name": command["name"], "description": command["description"],
            })
        });
        Ok(Some(registered.collect()))
    }
}

/// Checks a command or an option, and returns how many characters it counts for.
fn declaration(declared: &Value) -> Verdict<usize> {
    let name = text(&declared["name"]);
    let fits = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(name.chars().all(fits), "a name holds only lower-case letters, digits, - and _")?;
    let own = length("name", name, 1..=32)? + length("description", text(&declared["description"]), 1..=100)?;

    let choices = limits::choices(&declared["choices"])?;
    require(choices.is_empty() || declared["autocomplete"] != true, "choices are combined with autocomplete")?;
    let is_string = option::kind(declared) == option::STRING;
    let typed = items(&declared["choices"]).iter().all(|choice| choice["value"].is_string() == is_string);
    require(typed, "a choice is not of its option's type")?;
    let offered: usize = choices.iter().map(|choice| choice.label.chars().count() + choice.value.chars().count()).sum();

    let options = items(&declared["options"]);
    count("options", options.len(), 0..=25)?;
    unique("option name", options.iter().map(|option| text(&option["name"])))?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "required options come first")?;
    require(options.iter().all(option::nests) || !options.iter().any(option::nests), "options beside subcommands")?;
    require(options.iter().all(is_well_nested), "nesting is at most group, subcommand, option")?;
    Ok(own + offered + options.iter().map(declaration).sum::<Verdict<usize>>()?)
}

fn is_well_nested(parent: &Value) -> bool {
    items(&parent["options"]).iter().all(|child| match option::kind(parent) {
        option::GROUP => option::kind(child) == option::SUBCOMMAND,
        option::SUBCOMMAND => !option::nests(child),
        _ => false,
    })
}
