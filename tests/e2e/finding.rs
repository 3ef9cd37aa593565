//! Finding an opponent in chat, keeping several games going, and finishing a won one.

use serde_json::json;

use crate::{
    club::{Club, QUICK_WIN, assert_private, assert_public, assert_shows},
    standin::{Control, Message, Place, Player, eventually, permission, play_random_turn, typed, until},
    tournaments::cup::Cup,
};

/// Where **Next game** leads, if it is offered, and how many games it says are waiting.
fn next_game(club: &Club, message: &Message) -> Option<(String, Place)> {
    let link = message.controls().find(|control| control.caption().starts_with("Next game"))?;
    let mut places = club.discord.threads(Place::LOBBY).into_iter().chain([Place::LOBBY]);
    let place = places.find(|place| link.url.as_ref().unwrap().contains(&format!("/{}/", place.id)))?;
    Some((link.caption().to_owned(), place))
}

async fn lobby(player: &Player) -> Message {
    player.click(&player.run("play").await, "Find an opponent").await
}

#[tokio::test(flavor = "multi_thread")]
async fn strangers_meet_keep_three_games_going_and_play_a_weekly_tournament_twice() {
    let mut cup = Cup::of(2, json!({"starts": "2h", "repeat": "weekly"})).await;
    let (club, [ana, bo]) = (&cup.club, &cup.players[..]) else { panic!("two have joined") };

    for game in ["Seega 5×5", "Ming Mang 8×8", "Seega 7×7"] {
        let empty = lobby(ana).await;
        assert_private(&empty, "Nobody else is looking");
        let setup = ana.choose(&ana.click(&empty, "Post a challenge").await, game).await;
        assert_public(&ana.click(&setup, "Start").await, "Anyone may accept");
        let offers = lobby(bo).await;
        assert_private(&offers, &format!("P1 offers **{game}**"));
        bo.click(&offers, "Accept").await;
    }
    let boards = "SELECT COUNT(DISTINCT channel_id) FROM games WHERE board_id IS NOT NULL";
    eventually("three boards", async || cup.database().number(boards).await == 3).await;
    assert_eq!(cup.threads().len(), 2, "the second and third games have threads");

    // Sides are drawn by lot, so Bo first leaves every game waiting for Ana.
    for (player, most) in [(bo, None), (ana, Some(3))] {
        let mut waiting = Vec::new();
        while let Some((label, place)) = next_game(club, &player.run("play").await) {
            let mut game = cup.database().games(place).await.remove(0).game;
            let turn = typed(&play_random_turn(&mut game, &mut fastrand::Rng::with_seed(1)));
            assert_shows(&player.at(place).slash("move", turn).await, &game);
            waiting.push(label);
        }
        if let Some(most) = most {
            let labels: Vec<_> = (1..=most).rev().map(|count| format!("Next game ({count})")).collect();
            assert_eq!(waiting, labels);
        }
    }

    // Time passes with nobody typing, across a restart and with a second process.
    cup.club.bot.kill().await;
    cup.club.bot = cup.club.bot.setup.clone().start().await;
    let _twin = cup.club.discord.bot().sharing(&cup.club.bot.setup).start().await;
    for (edition, next) in [(1, "Winter Cup #2"), (2, "Winter Cup #3")] {
        cup.let_the_hour_come().await;
        let [game] = cup.round(1).await;
        let is_next = |it: &Message| it.text().replace('\\', "").contains(next);
        let card = until("next week's card", || cup.club.discord.newest(Place::LOBBY, is_next)).await;
        game.black_wins().await;
        let won = "SELECT COUNT(*) FROM entrants WHERE won = 1";
        eventually("the winner", async || cup.database().number(won).await == edition).await;
        assert_eq!(cup.database().number("SELECT COUNT(*) FROM fixtures").await, edition);
        assert_eq!(cup.database().number("SELECT COUNT(*) FROM tournaments").await, edition + 1);
        assert!(game.black.run("stats").await.content.contains("Tournaments won: "));
        for player in &cup.players {
            player.click(&card, "Join").await;
        }
    }
}

#[tokio::test]
async fn equal_open_challenges_meet_even_when_made_at_once() {
    let club = Club::open().await;
    assert_public(&club.bystander.slash("challenge seega", json!({"clock": "1h"})).await, "Anyone may accept");
    tokio::join!(club.sam.run("challenge seega"), club.kim.run("challenge seega"));
    let database = club.bot.setup.database();
    assert_eq!(database.number("SELECT COUNT(*) FROM games").await, 1);
    assert_eq!(database.number("SELECT COUNT(*) FROM challenges").await, 1, "another clock is another game");
}

#[tokio::test]
async fn the_list_leaves_out_what_cannot_be_seen_and_nobody_is_challenged_unseen() {
    let club = Club::open().await;
    let private = Place::LOBBY.thread(312);
    club.discord.make_private(private);
    club.sam.at(private).run("challenge mingmang").await;
    club.sam.at(Place::in_guild(201, 310)).run("challenge seega").await;
    club.sam.slash("challenge seega3", json!({"opponent": club.bystander.id()})).await;
    assert_private(&lobby(&club.kim).await, "Nobody else is looking");

    let alone = club.sam.at(Place::bot_dm(club.sam.id()));
    let refusal = alone.slash("challenge seega", json!({"opponent": club.kim.id()})).await;
    assert!(refusal.content.contains("Nobody else can see"), "{refusal}");
}

#[tokio::test]
async fn a_language_is_chosen_by_tapping_and_more_comes_back_with_the_board() {
    let club = Club::open().await;
    let languages = club.bystander.click(&club.bystander.run("play").await, "Language").await;
    let chosen = match languages.button("العربية") {
        Some(button) => club.bystander.press(&languages, button).await,
        None => club.bystander.choose(&languages, "العربية").await,
    };
    crate::languages::assert_arabic(&chosen);

    club.start("seega", json!({})).await;
    club.sam.run("board").await;
    let is_more = |it: &Message| it.is_private() && it.button("More").is_some();
    until("More", || club.discord.history(Place::LOBBY).iter().any(is_more)).await;
}

#[tokio::test]
async fn previews_are_switched_off_from_a_preview() {
    let club = Club::open().await;
    let board = club.start("mingmang", json!({"size": 6})).await;
    let tap = async |board: &Message, squares: [&str; 2]| {
        crate::puzzles::tap(&club.sam, &club.sam.click(board, "Move").await, squares).await
    };
    assert_public(&club.sam.click(&tap(&board, ["b6", "b5"]).await, "Don't ask again").await, "b6–b5");
    let board = club.kim.play("a2-b2").await;
    assert_public(&tap(&board, ["c6", "c5"]).await, "c6–c5");
}

#[tokio::test]
async fn a_finished_game_is_opened_from_the_history_and_a_live_one_is_exported() {
    let club = Club::open().await;
    club.quick_game().await;
    let history = club.sam.run("history").await;
    let menu = history.controls().find(|control| control.kind == Control::MENU).unwrap();
    let opened = club.sam.select(&history, menu, &[&menu.options[0].value]).await;
    assert!(opened.button("Review").is_some() && opened.file(".png").is_some(), "{opened}");

    club.start("seega3", json!({"thread": true})).await;
    let thread = until("the thread", || club.discord.threads(Place::LOBBY).pop()).await;
    club.sam.at(thread).play(QUICK_WIN[0]).await;
    for player in [&club.sam, &club.bystander.with(permission::MANAGE_SERVER)] {
        assert!(player.at(thread).run("export").await.file("game-2.txt").is_some());
    }
}

/// Sam has Black against level 1, from a position of Ming Mang 6×6.
async fn against_the_computer(club: &Club, position: &str) {
    let record = format!(r#"[Game "mingmang"] [Size "6"] [Position "{position}"]"#);
    let board = club.attach(&club.sam, record).await;
    club.sam.click(&board, "Play from here").await;
}

#[tokio::test]
async fn the_computer_resigns_a_hopeless_game() {
    let club = Club::open().await;
    against_the_computer(&club, "w....b/.bb..b/.bbb../..bbb./b.b.bb/w..bbb").await;
    club.sam.play("a2-b2").await;
    assert!(club.until_said("resigned").await.content.contains("Sam wins"));
}

#[tokio::test]
async fn a_player_far_ahead_is_offered_the_count_once_nothing_is_taken() {
    let club = Club::open().await;
    club.start("mingmang", json!({"size": 6})).await;
    // Black flips two stones, which makes it twelve to eight, and then both wait.
    let turns = ["b6-b5", "a2-e2", "c6-c5", "a3-e3", "d6-d2", "a1-a2", "c5-c3", "a2-a1"];
    club.alternate(&turns).await;
    let board = club.sam.play("c3-d3").await;
    assert!(board.content.contains("Sam: 12") && board.button("Count").is_none(), "{board}");
    for (white, black) in [("a1-a2", "b5-c5"), ("a2-a3", "c5-c6"), ("a3-b3", "e6-e5")] {
        club.kim.play(white).await;
        club.sam.play(black).await;
    }
    let board = club.kim.play("b3-a3").await;
    assert_public(&board, "Sam is far ahead");
    assert_public(&club.sam.click(&board, "Count").await, "stop and count");
}
