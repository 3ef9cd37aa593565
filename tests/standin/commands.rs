//! Registering commands, within Discord's limits.

use serde_json::{Value, json};

use super::{
    BOT_ID, items, limits,
    refusal::{Checked, Refusal, count, length, require, unique},
    rest::{Reply, with_json},
    text,
    world::World,
};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk \
    hi th zh-CN ja zh-TW ko";

/// Discord's option types.
pub mod option {
    pub const SUBCOMMAND: u64 = 1;
    pub const GROUP: u64 = 2;
    pub const STRING: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const CHANNEL: u64 = 7;
    pub const ATTACHMENT: u64 = 11;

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

/// The command that Discord gives an application with Activities.
pub fn is_entry_point(command: &Value) -> bool {
    command["type"] == 4
}

impl World {
    pub fn registered(&self, guild: Option<u64>) -> Vec<Value> {
        self.commands.get(&guild).cloned().unwrap_or_default()
    }

    pub fn register(&mut self, guild: Option<u64>, list: &Value) -> Reply {
        let commands = list.as_array().ok_or_else(|| Refusal::invalid("the commands are not a list"))?;
        count("commands", commands.len(), 0..=100)?;
        unique_names("command name", commands)?;
        if self.registered(guild).iter().any(is_entry_point) && !commands.iter().any(is_entry_point) {
            return Err(Refusal::circumstance(400, 50240, "You cannot remove this app's Entry Point command"));
        }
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
        with_json(registered.collect::<Value>())
    }
}

/// Checks a command or an option, and returns how many characters it counts for.
fn declaration(declared: &Value) -> Checked<usize> {
    let fits = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    let is_plain = wordings(declared, "name").all(|name| name.chars().all(fits));
    require(is_plain, "a name holds only lower-case letters, digits, - and _")?;
    let own = longest(declared, "name", 32)? + longest(declared, "description", 100)?;

    let choices = limits::choices(&declared["choices"])?;
    require(choices.is_empty() || declared["autocomplete"] != true, "choices are combined with autocomplete")?;
    let is_string = option::kind(declared) == option::STRING;
    let typed = items(&declared["choices"]).iter().all(|choice| choice["value"].is_string() == is_string);
    require(typed, "a choice is not of its option's type")?;
    let offered = choices.iter().map(|choice| choice.value.chars().count()).sum::<usize>()
        + items(&declared["choices"]).iter().map(|choice| longest(choice, "name", 100)).sum::<Checked<usize>>()?;

    let options = items(&declared["options"]);
    count("options", options.len(), 0..=25)?;
    unique_names("option name", options)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "required options come first")?;
    require(options.iter().all(option::nests) || !options.iter().any(option::nests), "options beside subcommands")?;
    require(options.iter().all(is_well_nested), "nesting is at most group, subcommand, option")?;
    Ok(own + offered + options.iter().map(declaration).sum::<Checked<usize>>()?)
}

fn translations<'a>(declared: &'a Value, field: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    declared[format!("{field}_localizations")].as_object().into_iter().flatten()
}

/// A field in every language.
fn wordings<'a>(declared: &'a Value, field: &str) -> impl Iterator<Item = &'a str> {
    translations(declared, field).map(|(_, wording)| wording).chain([&declared[field]]).map(text)
}

/// Checks a field in every language. Only the longest counts towards a command's size.
fn longest(declared: &Value, field: &str, most: usize) -> Checked<usize> {
    let is_known = |locale: &str| LOCALES.split(' ').any(|known| known == locale);
    require(translations(declared, field).all(|(locale, _)| is_known(locale)), "a locale is not Discord's")?;
    wordings(declared, field).try_fold(0, |longest, wording| Ok(length(field, wording, 1..=most)?.max(longest)))
}

fn unique_names(what: &str, siblings: &[Value]) -> Checked {
    unique(what, siblings.iter().map(|each| text(&each["name"])))?;
    LOCALES.split(' ').try_for_each(|locale| {
        unique(what, siblings.iter().map(|each| text(each["name_localizations"].get(locale).unwrap_or(&each["name"]))))
    })
}

fn is_well_nested(parent: &Value) -> bool {
    items(&parent["options"]).iter().all(|child| match option::kind(parent) {
        option::GROUP => option::kind(child) == option::SUBCOMMAND,
        option::SUBCOMMAND => !option::nests(child),
        _ => false,
    })
}
