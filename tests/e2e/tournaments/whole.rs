//! Whole tournaments of both formats.

use custodian_rules::Record;
use futures_util::future::join_all;
use serde_json::json;

use super::cup::Cup;
use crate::{
    club::{assert_private, assert_public, timeless},
    standin::{Discord, Place, permission, until},
};

#[tokio::test(flavor = "multi_thread")]
async fn a_round_robin_runs_itself_from_the_card_to_the_winner() {
    let names = ["Sam", "=1+1", "ليلى", "@everyone **x**", "明"];
    let cup = Cup::gather(Discord::start().await, &names, json!({"name": "<@1> _Cup_"})).await;
    let mut transcript = vec![cup.club.discord.message(&cup.card)];
    cup.players[1].slash("settings me", json!({"pings": false})).await;
    cup.start().await;
    for round in 1..=5 {
        let games = cup.round::<2>(round).await;
        assert_eq!(cup.pings(), [usize::try_from(round).unwrap(); 5]);
        join_all(games.iter().map(|game| game.by_seniority()[1].resign())).await;
    }
    let finale = cup.finale().await;
    assert_eq!(finale.pinged, [cup.players[0].id()]);
    cup.assert_games(10).await;
    let table = cup.table().await;
    assert_eq!(table[1][..6], ["2", "2", "'=1+1", "3", "3", "no"]);
    assert_eq!(cup.points().await, [4.0, 3.0, 2.0, 1.0, 0.0]);
    until("the card to say so", || cup.club.discord.message(&cup.card).text().contains("All rounds")).await;

    let export = cup.players[4].click(&finale, "Export").await;
    let records = Record::read_all(&export.file(".txt").unwrap().bytes).unwrap();
    assert_eq!(records.iter().map(|it| it.tag("Round").unwrap()).collect::<String>(), "1122334455");
    assert!(records.iter().all(|it| it.game().outcome().is_some() && it.tag("Event") == Some("<@1> _Cup_")));

    transcript.extend([finale, cup.standings().await, export]);
    insta::assert_snapshot!(transcript.iter().map(timeless).collect::<Vec<_>>().join("\n"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_pairs_by_score_and_gives_each_bye_once() {
    let cup = Cup::started(11, json!({})).await;
    for round in 1..=4 {
        for game in cup.round::<5>(round).await {
            game.white.resign().await;
        }
    }
    assert_public(&cup.finale().await, "Buchholz");
    cup.assert_games(20).await;
    let (table, points) = (cup.table().await, cup.points().await);
    assert!((points.iter().sum::<f64>() - 24.0).abs() < 0.1 && points.is_sorted_by(|a, b| a >= b), "{points:?}");
    for row in &table {
        let mut opponents: Vec<_> = row[6..].iter().step_by(3).collect();
        let buchholz: f64 = opponents.iter().filter_map(|it| Some(points[it.parse::<usize>().ok()? - 1])).sum();
        assert_eq!(row[4], buchholz.to_string());
        opponents.sort();
        opponents.dedup();
        assert_eq!(opponents.len(), 4, "{row:?}");
    }

    let last = cup.players.iter().zip(1..).find(|(_, number)| table[10][2] == format!("P{number}")).unwrap().0;
    let first_page = last.run("tournament standings").await;
    assert_public(&first_page, "`11` P");
    let second_page = cup.organiser.click(&first_page, "Next").await;
    assert_private(&second_page, "`11` P");
    assert_eq!(cup.organiser.click(&second_page, "Back").await.id, second_page.id);

    cup.club.discord.deny(Place::LOBBY, permission::ATTACH_FILES);
    let written = cup.standings().await;
    assert!(written.files.is_empty() && written.text().contains("```"), "{written}");

    let burst = join_all([&cup.club.kim; 22].map(|reader| reader.run("tournament standings"))).await;
    assert_eq!(burst.iter().filter(|it| it.text().contains("heavy commands")).count(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn both_colours_are_played_at_once_with_one_ping_each_and_a_tie_is_shared() {
    let cup = Cup::started(2, json!({"game": "seega", "double": true})).await;
    let [first, second] = cup.round(1).await;
    assert_eq!((first.black.id(), first.white.id()), (second.white.id(), second.black.id()));
    assert_eq!(cup.pings(), [1, 1]);
    assert!(first.black.play("a1 a2").await.button("Swap").is_none());
    first.white.resign().await;
    second.white.resign().await;
    let finale = cup.finale().await;
    assert_public(&finale, "share first place");
    assert_eq!(finale.pinged.len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn points_follow_the_player_through_a_swap_and_go_with_a_void() {
    let cup = Cup::started(2, json!({"game": "seega", "size": 7, "rules": "traditional", "clock": "1h"})).await;
    let [game] = cup.round(1).await;
    assert_eq!(game.game.variant().size(), 7);
    game.white.click(&game.black.play("a1 a2").await, "Swap").await;
    game.black.play("b1 b2").await;
    let last_board = game.black.resign().await;
    assert_eq!(cup.finale().await.pinged, [game.white.id()]);
    assert_eq!(cup.database().number("SELECT COUNT(*) FROM ratings").await, 2);

    let rematch = game.white.click(&game.black.click(&last_board, "Rematch").await, "Accept").await;
    assert!(rematch.file(".png").is_some() && rematch.place == game.place, "{rematch}");
    game.white.resign().await;
    assert_eq!(cup.points().await, [1.0, 0.0], "a rematch is no part of it");

    let manager = cup.organiser.with(permission::MANAGE_SERVER | permission::MANAGE_MESSAGES);
    manager.confirming("moderate void", json!({"game": game.id.to_string()})).await;
    assert_eq!(cup.points().await, [0.0, 0.0]);
    assert!(!cup.club.until_said("standings change").await.text().contains("P1"), "it was played elsewhere");
    let export = manager.click(&cup.standings().await, "Export").await;
    assert!(String::from_utf8_lossy(&export.file(".txt").unwrap().bytes).contains("[Voided "));
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_two_taps_and_two_last_games_make_each_game_once() {
    let cup = Cup::of(4, json!({})).await;
    let twin = cup.club.discord.bot().sharing(&cup.club.bot.setup).start().await;
    let bots = [&cup.club.bot, &twin];
    let taps = join_all(bots.map(async |bot| cup.organiser.through(bot).click(&cup.card, "Start").await)).await;
    assert_eq!(taps.iter().filter(|it| it.is_private() && it.text().contains("already started")).count(), 1);
    for round in 1..=3 {
        let games = cup.round::<2>(round).await;
        assert_eq!(cup.pings(), [usize::try_from(round).unwrap(); 4]);
        join_all(games.iter().zip(bots).map(async |(game, bot)| game.black.through(bot).resign().await)).await;
    }
    cup.finale().await;
    cup.assert_games(6).await;
    assert_eq!(cup.club.discord.visible(Place::LOBBY).len(), 1 + 3 * (1 + 2 + 1) + 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_chose_arabic_hears_of_its_tournament_in_arabic() {
    let cup = Cup::gather(Discord::start().await, &["سامي", "كريم", "ليلى"], json!({"name": "كأس"})).await;
    cup.organiser.with(permission::MANAGE_SERVER).slash("settings server", json!({"language": "ar"})).await;
    cup.organiser.click(&cup.card, "Start").await;
    for round in 1..=3 {
        cup.round::<1>(round).await[0].black_wins().await;
    }
    cup.finale().await;
    cup.standings().await;
    for message in cup.club.discord.visible(Place::LOBBY) {
        let labels = message.controls().map(|it| it.caption().to_owned());
        let described = message.files.iter().filter_map(|it| it.description.clone());
        let words: String = labels.chain(described).chain([message.text()]).collect();
        assert!(!words.contains(|letter: char| letter.is_ascii_alphabetic()), "{message}");
    }
}
