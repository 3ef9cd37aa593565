//! The slash commands as Discord lists them.

use serenity::all::{ChannelType, CommandOptionType, CreateCommand, CreateCommandOption};

use crate::{
    chat::{CommandSpec, Given, OptionSpec, Shape},
    words::{Language, Text},
};

pub fn command(spec: &CommandSpec) -> CreateCommand {
    let command = CreateCommand::new(spec.name).description(spec.about.plain(Language::ENGLISH));
    translations(&spec.about)
        .fold(command, |command, (locale, about)| command.description_localized(locale, about))
        .set_options(options(spec))
}

fn options(spec: &CommandSpec) -> Vec<CreateCommandOption> {
    let subcommand = |spec: &CommandSpec| {
        described(CommandOptionType::SubCommand, spec.name, &spec.about).set_sub_options(options(spec))
    };
    spec.options.iter().map(option).chain(spec.subcommands.iter().map(subcommand)).collect()
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    use ChannelType::{Forum, News, Voice};
    let of = |kind| described(kind, &spec.name, &spec.about).required(spec.required);
    match &spec.shape {
        Shape::Flag => of(CommandOptionType::Boolean),
        Shape::Number { least, most } => {
            // serenity takes no negative bound.
            let [least, most] = [*least, *most].map(|bound| bound.try_into().unwrap_or(0));
            of(CommandOptionType::Integer).min_int_value(least).max_int_value(most)
        }
        Shape::Text { longest, completes } => {
            of(CommandOptionType::String).max_length(*longest).set_autocomplete(*completes)
        }
        Shape::OneOf(choices) => {
            let is_numeric = matches!(choices.first(), Some((Given::Number(_), _)));
            let kind = if is_numeric { CommandOptionType::Integer } else { CommandOptionType::String };
            choices.iter().fold(of(kind), add_choice)
        }
        Shape::File => of(CommandOptionType::Attachment),
        Shape::User => of(CommandOptionType::User),
        Shape::TextChannel => of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, News]),
        Shape::Channel => of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, Voice, News, Forum]),
    }
}

fn add_choice(option: CreateCommandOption, (value, name): &(Given, Text)) -> CreateCommandOption {
    let english = name.plain(Language::ENGLISH);
    match value {
        Given::Text(text) => option.add_string_choice_localized(english, text, translations(name)),
        Given::Number(number) if let Ok(number) = i32::try_from(*number) => {
            option.add_int_choice_localized(english, number, translations(name))
        }
        _ => option,
    }
}

fn described(kind: CommandOptionType, name: &str, about: &Text) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, about.plain(Language::ENGLISH));
    translations(about).fold(option, |option, (locale, about)| option.description_localized(locale, about))
}

/// A text in each of Discord's locales that the bot speaks, English aside.
fn translations(text: &Text) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::ALL.iter().filter(|&&language| language != Language::ENGLISH);
    others.flat_map(move |&language| language.locales().iter().map(move |&locale| (locale, text.plain(language))))
}
