//! What a client's locale does with no setting.

use std::{collections::BTreeSet, fs};

use custodian_render::{Scene, Theme, wordless_replay};
use serde_json::{Value, json};

use super::unmarked;
use crate::{club::Club, standin::Message};

/// Discord's client in one locale, and the language that it should get.
#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub locale: &'static str,
    pub language: &'static str,
}

const fn client(locale: &'static str, language: &'static str) -> Client {
    Client { locale, language }
}

/// One for each language. Discord has no Arabic client, but the bot would follow one.
pub const CLIENTS: [Client; 7] = [
    client("en-US", "en"),
    client("ar", "ar"),
    client("zh-CN", "zh"),
    client("es-ES", "es"),
    client("pt-BR", "pt"),
    client("fr", "fr"),
    client("de", "de"),
];
const OTHER_CLIENTS: [Client; 4] =
    [client("es-419", "es"), client("zh-TW", "zh"), client("en-GB", "en"), client("ja", "en")];

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bot/locales");

impl Client {
    /// A message of one line from the catalogue, as far as its first argument.
    pub fn word(self, key: &str) -> String {
        let files = fs::read_dir(format!("{LOCALES}/{}", self.language)).unwrap();
        let catalogue: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let value = catalogue.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        let word = value.and_then(|value| value.split('{').next()).filter(|word| !word.is_empty());
        word.unwrap_or_else(|| panic!("{} has no plain {key}", self.language)).to_owned()
    }
}

#[test]
fn every_language_has_a_client() {
    let folders = fs::read_dir(LOCALES).unwrap().map(|folder| folder.unwrap().file_name().into_string().unwrap());
    assert_eq!(folders.collect::<BTreeSet<_>>(), CLIENTS.map(|client| client.language.to_owned()).into());
}

#[tokio::test]
async fn a_locale_picks_the_language_in_private_and_in_public() {
    let club = Club::open().await;
    for (id, client) in (601..).zip(CLIENTS.into_iter().chain(OTHER_CLIENTS)) {
        let player = club.discord.player(id, "Ana").speaking(client.locale);
        assert_eq!(unmarked(&player.run("games").await.content), client.word("games-none"));
        // Equal open challenges would meet, and start a game.
        let card = player.slash("challenge seega", json!({"side": "black"})).await;
        assert!(!card.is_private() && card.button(&client.word("button-accept")).is_some(), "{client:?}: {card}");
    }
}

/// A command, and every subcommand, option and choice under it.
fn declarations(declared: &Value) -> Vec<&Value> {
    let under = ["options", "choices"].into_iter().filter_map(|list| declared[list].as_array()).flatten();
    [declared].into_iter().chain(under.flat_map(declarations)).collect()
}

/// The stand-in has refused any command that is too long, in any part or as a whole.
#[tokio::test]
async fn every_description_and_choice_is_registered_in_every_locale() {
    let club = Club::open().await;
    let commands = club.discord.commands(None);
    let declared: Vec<_> = commands.iter().flat_map(declarations).collect();
    let localised = |client: &Client| !["en", "ar"].contains(&client.language);
    for client in CLIENTS.into_iter().chain(OTHER_CLIENTS).filter(localised) {
        let wording = |declared: &&Value| {
            let field = if declared["value"].is_null() { "description_localizations" } else { "name_localizations" };
            declared[field][client.locale].as_str().unwrap_or_else(|| panic!("no {client:?} in {declared}")).to_owned()
        };
        let wordings: BTreeSet<_> = declared.iter().map(wording).collect();
        for key in ["command-play", "command-tournament-create", "option-limit", "choice-traditional", "pace-day"] {
            assert!(wordings.contains(&client.word(key)), "{client:?} lacks {key}");
        }
    }
}

/// The lines that a message takes on a small phone. A row of buttons is as tall as two.
fn lines_on_a_phone(message: &Message) -> usize {
    const COLUMNS: usize = 38;
    let width = |letter| if letter >= '\u{2e80}' { 2 } else { 1 };
    let text = unmarked(&message.content).replace(['*', '`'], "").replace("-# ", "");
    let lines = text.lines().map(|line| line.chars().map(width).sum::<usize>().div_ceil(COLUMNS).max(1));
    lines.sum::<usize>() + 2 * message.rows.len()
}

#[tokio::test]
async fn help_fits_a_phone_and_leads_with_play() {
    const SCREEN: usize = 26;
    let club = Club::open().await;
    for client in CLIENTS {
        let help = club.sam.speaking(client.locale).run("help").await;
        assert_eq!(help.content.lines().next().unwrap().split('`').nth(1), Some("/play"), "{help}");
        assert_eq!(help.rows[0][0].caption(), client.word("button-play"));
        assert!(lines_on_a_phone(&help) <= SCREEN, "{} lines: {help}", lines_on_a_phone(&help));
    }
}

#[tokio::test]
async fn only_english_pictures_have_words() {
    let mut graphs = Vec::new();
    for client in CLIENTS {
        let mut club = Club::open().await;
        club.sam = club.sam.speaking(client.locale);
        let sam = &club.sam;
        club.kim.click(&club.challenge("mingmang", json!({"size": 6})).await, &client.word("button-accept")).await;
        club.alternate(&["b6-b5", "a2-e2", "d6-d2"]).await;
        let last = club.kim.click(&club.kim.run("resign").await, "Resign").await;
        let (game, is_english) = (club.stored_game().await, client.language == "en");

        let board = Scene::new(&game).wordless().png(Theme::default()).unwrap();
        assert_eq!(last.files[0].bytes != board, is_english, "{client:?}");
        let replay = wordless_replay(&game, Theme::default(), usize::MAX).unwrap();
        assert_eq!(sam.run("replay").await.files[0].bytes != replay.gif, is_english, "{client:?}");
        graphs.push(sam.run("stats").await.files[0].bytes.clone());
    }
    let (english, others) = graphs.split_first().unwrap();
    assert!(others.iter().all(|graph| *graph == others[0] && graph != english));
}
