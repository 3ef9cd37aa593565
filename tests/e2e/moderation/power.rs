//! How far each permission reaches, what `game` takes, and what **Confirm** does.

use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public},
    standin::{Message, Place, Player, permission, until},
};

const OUT_OF_REACH: &str = "not in this channel or its threads";
const HALL: Place = Place::channel(310);

impl Club {
    /// Has Manage Messages wherever they are put.
    fn junior(&self, place: Place) -> Player {
        self.bystander.with(permission::MANAGE_MESSAGES).at(place)
    }

    async fn start_in(&mut self, place: Place) -> Message {
        self.go(place);
        self.start("seega", json!({})).await
    }
}

#[tokio::test]
async fn manage_messages_reaches_its_channel_and_threads_and_manage_server_the_rest() {
    let mut club = Club::open().await;
    let thread = HALL.thread(311);
    club.start_in(thread).await;
    let (sam, outsider) = (club.sam.id(), club.junior(Place::LOBBY));
    for (tool, options) in [
        ("moderate adjudicate", json!({"game": "1", "result": "white"})),
        ("moderate adjudicate", json!({"player": sam, "result": "white"})),
        ("moderate extend", json!({"game": "1", "time": "1h"})),
        ("abort", json!({"player": sam})),
    ] {
        assert_private(&outsider.slash(tool, options).await, OUT_OF_REACH);
    }
    assert_eq!(club.discord.requests("GET /channels/311").len(), 1, "the answer is remembered");
    let manager = club.bystander.with(permission::MANAGE_SERVER).at(Place::LOBBY);
    for moderator in [club.junior(HALL), club.junior(thread), club.junior(HALL.thread(312)), manager.clone()] {
        assert_public(&moderator.slash("moderate extend", json!({"game": "1", "time": "1h"})).await, "added 1 hour");
    }

    club.start_in(Place::channel(320)).await;
    assert_private(&outsider.slash("abort", json!({"player": sam})).await, OUT_OF_REACH);
    assert_private(&manager.slash("abort", json!({"player": sam})).await, "several games");
    assert_private(&club.junior(HALL).slash("abort", json!({"player": sam})).await, "You aborted game 1");
    until("its thread to be told", || club.discord.newest(thread, |it| it.text().contains("<@403> aborted"))).await;
    assert_private(&manager.slash("abort", json!({"player": sam})).await, "You aborted game 2");

    for (tool, option) in
        [("moderate bar", "player"), ("moderate unbar", "player"), ("settings server", "reset-rating")]
    {
        assert_private(&outsider.slash(tool, json!({option: sam})).await, "Manage Server");
        assert_private(&manager.slash(tool, json!({option: manager.id()})).await, "to yourself");
    }
}

#[tokio::test]
async fn a_finished_game_is_read_only_where_everyone_can_see_its_channel() {
    let mut club = Club::open().await;
    let (public, private) = (HALL.thread(311), HALL.thread(312));
    club.discord.make_private(private);
    for place in [public, private, HALL] {
        club.start_in(place).await;
        club.sam.run("abort").await;
    }
    for (place, readable) in [
        (HALL, [true, false, true]),
        (public, [true, false, true]),
        (private, [true, true, true]),
        (Place::LOBBY, [false; 3]),
    ] {
        for (game, readable) in ["1", "2", "3"].into_iter().zip(readable) {
            let answer = club.bystander.at(place).slash("export", json!({"game": game})).await;
            assert_eq!(answer.file(".txt").is_some(), readable, "game {game} from {place:?}: {answer}");
        }
    }
}

#[tokio::test]
async fn game_is_a_number_or_a_suggestion_as_shown_in_any_language() {
    let club = Club::open().await;
    club.discord.player(club.sam.id(), "Player 2");
    club.rated_game(&club.sam, &club.kim, "black").await;
    club.start("seega", json!({})).await;
    let moderator = club.moderator();
    let commands = [
        (&moderator, "moderate adjudicate", json!({"result": "draw"})),
        (&moderator, "moderate void", json!({})),
        (&club.kim, "export", json!({})),
    ];
    for (person, command, mut options) in commands {
        let mut labels = Vec::new();
        for language in ["ar", "zh", "es", "pt", "fr", "de", "en"] {
            person.slash("settings me", json!({"language": language})).await;
            labels.push(person.complete(command, "game", "").await.remove(0).label);
        }
        labels.push(labels[0].replace(['\u{200f}', '\u{2066}', '\u{2068}', '\u{2069}'], ""));
        for label in &labels {
            options["game"] = json!(label);
            assert_private(&person.slash(command, options.clone()).await, "**Game ");
        }
        for text in ["Player 2", "1 or 2", "game 1", "a2", &format!("{} 3", labels[6])] {
            options["game"] = json!(text);
            assert_private(&person.slash(command, options.clone()).await, "only a number");
        }
    }
}

#[tokio::test]
async fn confirm_checks_again_and_adjudicates_only_the_game_as_it_was_shown() {
    let club = Club::open().await;
    club.start("seega", json!({"swap": true})).await;
    let (moderator, opened) = (club.moderator(), club.sam.play("a1 a2").await);
    let question = moderator.slash("moderate adjudicate", json!({"result": "black"})).await;
    assert_private(&question, "a win for **Sam** and a loss for **Kim**?\nNo rating will change");
    club.kim.click(&opened, "Swap").await;
    let again = moderator.click(&question, "Confirm").await;
    assert_private(&again, "Something has changed");
    assert_private(&again, "a win for **Kim** and a loss for **Sam**?\nThe result counts");

    let demoted = club.discord.player(super::MODERATOR, "Ana");
    assert_private(&demoted.click(&again, "Confirm").await, "Manage Messages");
    assert_public(&moderator.click(&again, "Confirm").await, "Kim wins by a moderator's decision");
    club.start("seega", json!({})).await;
    assert_private(&moderator.click(&again, "Confirm").await, "Game 1 is over");
    assert_eq!(club.bot.setup.database().number("SELECT COUNT(finished_at) FROM games").await, 1);
}

#[tokio::test]
async fn a_void_a_reset_and_a_new_season_ask_first_and_happen_once() {
    let club = Club::open().await;
    let (moderator, demoted) = (club.moderator(), club.discord.player(super::MODERATOR, "Ana"));
    club.rated_game(&club.sam, &club.kim, "black").await;
    for (command, options, asked, told, repeated) in [
        ("moderate void", json!({"game": "1"}), "Void this game?", "<@409> voided game 1", "void already"),
        ("moderate new-season", json!({}), "with a rating: 2", "<@409> began **season 2**", "out of date"),
        ("settings server", json!({"reset-rating": 401}), "1662?", "<@409> reset the ratings of <@401>", "has changed"),
    ] {
        let before = club.ratings_in_full().await;
        let question = moderator.slash(command, options).await;
        assert_private(&question, asked);
        assert_private(&demoted.click(&question, "Confirm").await, "Manage Server");
        assert_eq!(club.ratings_in_full().await, before);
        moderator.click(&question, "Confirm").await;
        club.until_said(told).await;
        assert_ne!(club.ratings_in_full().await, before);

        club.rated_game(&club.sam, &club.kim, "black").await;
        let after = club.ratings_in_full().await;
        assert_private(&moderator.click(&question, "Confirm").await, repeated);
        assert_eq!(club.ratings_in_full().await, after);
    }
}
