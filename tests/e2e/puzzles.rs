//! `/puzzle` and the daily post. Where a test needs a certain position, it stores it as the day's.

use std::time::SystemTime;

use custodian_rules::{
    Kind,
    puzzle::{self, Puzzle, Verdict},
};
use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public, assert_shows, timeless},
    languages::assert_arabic,
    standin::{Message, Place, Player, eventually, permission, until},
};

const FORK: &str = "0000000a mingmang 6 standard capture b...b./....../....../.w.w../....../..b... black 2 2 1000 fork c1-c3 b3-b2 e6-e3";
const GREED: &str =
    "0000000b mingmang 6 standard capture .....w/....../wbww../....../....../bw..b. black 1 2 1000 best-capture e1-c1";
const CHAIN: &str =
    "0000000c seega 5 traditional capture w...w/...../...b./.bw../.bw.. black 1 2 1000 chain d3-d2 d2-d1";

/// Chooses squares, by button or from a menu.
pub async fn tap(player: &Player, panel: &Message, squares: impl IntoIterator<Item = impl ToString>) -> Message {
    let mut panel = panel.clone();
    for square in squares.into_iter().map(|square| square.to_string()) {
        panel = match panel.button(&square) {
            Some(button) => player.press(&panel, button).await,
            None => player.choose(&panel, &square).await,
        };
    }
    panel
}

/// The puzzle that a panel's controls name.
pub fn shipped(panel: &Message) -> &'static Puzzle {
    let control = panel.button("Hint").and_then(|hint| hint.custom_id.as_deref()).unwrap();
    puzzle::find(control.split('"').nth(1).unwrap()).unwrap()
}

/// Taps right turns to the end, and checks each position on the way.
pub async fn solve(player: &Player, panel: &Message, puzzle: &Puzzle) -> Message {
    let (mut panel, mut game, mut moves) = (panel.clone(), puzzle.game(), Vec::new());
    loop {
        let turn = puzzle.right_turn(&moves).unwrap();
        for (link, mv) in turn.iter().enumerate() {
            panel = match mv.target() {
                Some(to) => tap(player, &panel, mv.origin().filter(|_| link == 0).into_iter().chain([to])).await,
                None => player.click(&panel, "Stop").await,
            };
        }
        let Verdict::Right { reply } = puzzle.judge(&moves, &turn).unwrap() else {
            assert_private(&panel, "Solved!");
            return panel;
        };
        moves.extend(turn.into_iter().chain(reply).map(|mv| game.play(mv).unwrap().mv));
        assert_private(&panel, "Right.");
        assert_shows(&panel, &game);
    }
}

impl Club {
    /// Tomorrow has it too, in case midnight comes meanwhile.
    async fn with_daily(line: &str) -> Self {
        let club = Self::open().await;
        let today = (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400).cast_signed();
        let insert = sqlx::query("INSERT INTO daily_puzzles VALUES ($1, $2, $3), ($1 + 1, $2, $3)");
        let insert = insert.bind(today).bind(&line[..8]).bind(line);
        insert.execute(&mut club.bot.setup.database().connect().await).await.unwrap();
        club
    }

    async fn puzzle_ratings(&self) -> Vec<String> {
        self.select("SELECT (rating / 1000000) || ' after ' || games FROM puzzle_ratings ORDER BY user_id").await
    }
}

async fn daily(player: &Player) -> Message {
    player.slash("puzzle", json!({"daily": true})).await
}

#[tokio::test]
async fn puzzles_of_the_chosen_game_follow_one_another_and_raise_the_rating() {
    let club = Club::open().await;
    let (sam, mut solved) = (&club.sam, Vec::new());
    for kind in [Kind::Seega, Kind::MingMang] {
        let mut panel = sam.slash("puzzle", json!({"game": kind.to_string()})).await;
        for _ in 0..3 {
            let puzzle = shipped(&panel);
            assert!(puzzle.variant().kind() == kind && !solved.contains(&puzzle.id()));
            assert!(puzzle.turns() <= [1, 1, 2, 2, 2, u8::MAX][solved.len()], "the first few are short");
            assert_shows(&panel, &puzzle.game());
            let end = solve(sam, &panel, puzzle).await;
            assert_private(&end, "(+");
            solved.push(puzzle.id());
            panel = sam.click(&end, "Next").await;
        }
        assert_ne!(shipped(&sam.click(&panel, "Skip").await), shipped(&panel));
    }
    assert!(club.puzzle_ratings().await[0].ends_with("after 6"), "a skipped puzzle is not rated");
    assert!(club.select("SELECT kind FROM ratings").await.is_empty());
}

#[tokio::test]
async fn a_wrong_turn_is_shown_its_refutation() {
    let club = Club::with_daily(GREED).await;
    let sam = &club.sam;
    let mut seen = vec![daily(sam).await];
    seen.push(tap(sam, &seen[0], ["e1", "e4"]).await);
    seen.push(sam.click(&seen[1], "Hint").await);
    seen.push(sam.click(&seen[2], "Solution").await);
    seen.push(tap(sam, &sam.click(&seen[3], "Try again").await, ["e1", "c1"]).await);
    let undated = |message| {
        let text = timeless(message);
        let (start, rest) = text.split_once("puzzle, ").unwrap();
        format!("{start}puzzle, <date>{}", &rest["2000-01-01".len()..])
    };
    insta::assert_snapshot!(seen.iter().map(undated).collect::<Vec<_>>().join("\n"));
}

#[tokio::test]
async fn a_slower_win_costs_nothing_in_a_puzzle_that_is_no_longer_handed_out() {
    let club = Club::with_daily(&puzzle::find("df6e3563").unwrap().to_string()).await;
    let panel = daily(&club.sam).await;
    assert_private(&panel, "Winning the game within your turns solves it too.");
    let slower = tap(&club.sam, &panel, ["c3", "d3"]).await;
    assert_private(&slower, "It is not a miss");
    assert!(club.puzzle_ratings().await.is_empty());
    let again = club.sam.click(&slower, "Try again").await;
    assert_private(&solve(&club.sam, &again, puzzle::find("df6e3563").unwrap()).await, "(+");
}

#[tokio::test]
async fn a_chain_is_judged_whole_and_stopping_early_is_wrong() {
    let club = Club::with_daily(CHAIN).await;
    let midway = tap(&club.sam, &daily(&club.sam).await, ["d3", "d2"]).await;
    assert_private(&midway, "Capture again with d2");
    assert!(club.puzzle_ratings().await.is_empty());
    assert_private(&club.sam.click(&midway, "d1").await, "(+");
    assert_private(&club.sam.click(&midway, "Stop").await, "not gained enough");
    assert_private(&club.sam.click(&midway, "Hint").await, "Move the piece on d3");
}

#[tokio::test]
async fn a_hint_the_solution_or_a_miss_outlives_a_second_panel_and_a_restart() {
    let mut club = Club::with_daily(FORK).await;
    let players = [club.sam.clone(), club.kim.clone(), club.bystander.clone()];
    let mut others = Vec::new();
    for (player, taps) in players.iter().zip([&["Hint"][..], &["Solution"], &["a6", "a5"]]) {
        others.push(daily(player).await);
        assert_private(&tap(player, &daily(player).await, taps).await, "(-");
    }
    let after_missing = club.puzzle_ratings().await;
    club.bot.restart().await;
    for (player, other) in players.iter().zip(&others) {
        assert_private(&daily(player).await, "has counted already");
        assert_private(&solve(player, other, &FORK.parse().unwrap()).await, "has counted already");
    }
    assert_eq!((after_missing.len(), club.puzzle_ratings().await), (3, after_missing));
}

#[tokio::test]
async fn a_day_counts_after_a_hint_but_not_after_its_solution() {
    let club = Club::with_daily(GREED).await;
    for (player, help, answer) in [(&club.sam, "Hint", "Streak: 1 day"), (&club.kim, "Solution", "does not count")] {
        player.click(&daily(player).await, help).await;
        assert_private(&solve(player, &daily(player).await, &GREED.parse().unwrap()).await, answer);
    }
    assert_eq!(club.select("SELECT CAST(day AS TEXT) FROM dailies_solved").await.len(), 1);
}

#[tokio::test]
async fn a_daily_of_the_other_game_says_why() {
    let club = Club::with_daily(GREED).await;
    for (game, is_explained) in [("seega", true), ("mingmang", false)] {
        let panel = club.sam.slash("puzzle", json!({"daily": true, "game": game})).await;
        assert_eq!(panel.content.contains("the same for everyone"), is_explained, "{panel}");
    }
}

#[tokio::test]
async fn a_puzzle_is_rated_once_as_daily_or_not_and_forget_me_erases_it_all() {
    let club = Club::open().await;
    let sam = &club.sam;
    let panel = sam.run("puzzle").await;
    let puzzle = shipped(&panel);
    let replace = sqlx::query("UPDATE daily_puzzles SET puzzle_id = $1, puzzle = $2");
    let replace = replace.bind(puzzle.id()).bind(puzzle.to_string());
    replace.execute(&mut club.bot.setup.database().connect().await).await.unwrap();

    let end = solve(sam, &panel, puzzle).await;
    let rating = club.puzzle_ratings().await;
    assert_private(&solve(sam, &sam.click(&end, "Daily puzzle").await, puzzle).await, "Streak: 1 day");
    assert_eq!(club.puzzle_ratings().await, rating);
    assert_private(&sam.click(&daily(sam).await, "Solution").await, "Streak: 1 day");

    sam.click(&sam.run("forget-me").await, "Forget me").await;
    for table in ["puzzle_ratings", "puzzles_rated", "dailies_solved", "dailies_shown"] {
        assert!(club.select(&format!("SELECT CAST(user_id AS TEXT) FROM {table}")).await.is_empty(), "{table}");
    }
    let afresh = daily(sam).await;
    assert!(afresh.content.contains("rating: 1000 ·") && !afresh.content.contains("Streak:"), "{afresh}");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_post_once_though_one_channel_is_closed_and_rate_once() {
    let mut club = Club::with_daily(GREED).await;
    let mut second = club.discord.bot().sharing(&club.bot.setup).env("TZ", "Pacific/Kiritimati").start().await;
    let places: Vec<_> = (0..6).map(|server| Place::in_guild(500 + server, 600 + server)).collect();
    club.discord.fail_next(usize::MAX, "POST /channels/600/", crate::standin::Failure::Status(403));
    let setting = json!({"puzzle-channel": places[0].id});
    assert_private(&club.kim.at(places[0]).slash("settings server", setting).await, "Manage Server");
    for &place in &places {
        club.discord.add_to_server(place.guild.unwrap());
        let manager = club.sam.at(place).with(permission::MANAGE_SERVER);
        let settings = manager.slash("settings server", json!({"puzzle-channel": place.id})).await;
        assert_private(&settings, &format!("goes to <#{}>", place.id));
    }
    let post = until("the first post", || club.discord.board(places[1])).await;
    club.bot.restart().await;
    second.restart().await;
    for &place in &places[1..] {
        until("each post", || club.discord.board(place)).await;
    }
    let owed = async || club.select("SELECT kind FROM owed").await.is_empty();
    eventually("nothing more to be owed", owed).await;
    assert!(places[1..].iter().all(|&place| club.discord.visible(place).len() == 1));
    assert_public(&post, "Flip at least 1 more piece than you lose");
    assert!(post.pinged.is_empty());

    let piece = tap(&club.kim, &post, ["Solve", "e1"]).await;
    assert_private(&club.kim.heard_by_all().click(&piece, "c1").await, "(+");
    assert!(club.puzzle_ratings().await[0].ends_with("after 1"));
    assert_eq!(club.discord.message(&post).edits, 0);
}

#[tokio::test]
async fn the_post_counts_each_of_its_servers_solvers_once() {
    let club = Club::with_daily(GREED).await;
    let settings = json!({"puzzle-channel": Place::LOBBY.id});
    club.sam.with(permission::MANAGE_SERVER).slash("settings server", settings).await;
    let post = until("the post", || club.discord.board(Place::LOBBY)).await;
    let outsider = club.bystander.at(Place::in_guild(500, 600));
    for solver in [&outsider, &club.sam, &club.sam, &club.kim] {
        club.bot.setup.database().until_nothing_owed().await;
        assert_private(&tap(solver, &daily(solver).await, ["e1", "c1"]).await, "Solved!");
    }
    club.bot.setup.database().until_nothing_owed().await;
    assert_public(&club.discord.message(&post), "Solvers in this server: 2");
}

#[tokio::test]
async fn the_post_and_every_stage_speak_the_servers_arabic() {
    let club = Club::with_daily(FORK).await;
    let (sam, settings) = (&club.sam, json!({"language": "ar", "puzzle-channel": Place::LOBBY.id}));
    assert_arabic(&sam.with(permission::MANAGE_SERVER).slash("settings server", settings).await);
    let mut message = until("the post", || club.discord.board(Place::LOBBY)).await;
    assert_arabic(&message);
    for label in ["حلّ اللغز", "a6", "a5", "تلميح", "c3", "الحل", "التالي"] {
        message = sam.click(&message, label).await;
        assert_arabic(&message);
    }
}
