//! Who may act on the page.

use reqwest::Method;
use serde_json::json;

use super::{Match, assert_says};
use crate::standin::{Discord, Place, Visitor};

#[tokio::test]
async fn a_link_signs_in_once_and_in_time_and_is_neither_stored_nor_logged() {
    let game = Match::start("1d").await;
    let (board, database) = (game.discord.board(Place::LOBBY).unwrap(), game.bot.setup.database());
    let answer = game.sam.click(&board, "Open board").await;
    let link = answer.link().unwrap();
    let (one, other) = tokio::join!(Visitor::following(link), Visitor::following(link));
    assert!(answer.is_private() && one.is_some() != other.is_some());

    let late = game.sam.click(&board, "Open board").await;
    let visitor = one.or(other).unwrap();
    let session = visitor.cookie.split_once('=').unwrap().1;
    for secret in [session, late.link().unwrap().split_once('#').unwrap().1, &visitor.url.path()[6..]] {
        assert_eq!(database.number(&format!("SELECT COUNT(*) FROM credentials WHERE hash = '{secret}'")).await, 0);
        assert!(!game.bot.log().contains(secret));
    }
    assert!(Visitor::following(&format!("{}/#{session}", visitor.origin)).await.is_none(), "a session is no link");
    database.query("UPDATE credentials SET expires_at = expires_at - 900000").await;
    assert!(Visitor::following(late.link().unwrap()).await.is_none());
    assert_eq!(visitor.json("about").await["shell"]["signedIn"], true);
    database.query("UPDATE credentials SET expires_at = expires_at - 2592000000").await;
    assert_eq!(visitor.json("about").await["shell"]["signedIn"], false);
}

#[tokio::test]
async fn only_a_games_players_act_in_it_and_only_from_its_own_page() {
    let game = Match::start("1d").await;
    let sam = game.sam.visit().await;
    let stranger = game.discord.player(403, "Lee").visit().await;
    for cookie in [String::new(), stranger.cookie, "custodian-session=guess".to_owned()] {
        let mut page = Visitor { cookie, ..sam.clone() }.open().await;
        for action in [json!({"play": "b8-b5"}), json!("resign"), json!("abort"), json!("rematch"), json!("next-game")]
        {
            assert_says(&page.act(action).await, "refused", "Only this game's players");
        }
    }
    let foreign = Visitor { origin: "https://example.org".to_owned(), ..sam.clone() };
    assert!(foreign.socket().await.is_err());
    assert_eq!(foreign.request(Method::DELETE, "session", None).await.status(), 403);
    let guessed = Visitor::at(&format!("{}/game/1%00", sam.origin));
    assert!(guessed.socket().await.is_err());
    assert!(guessed.json("about").await["notice"].as_str().unwrap().contains("no game at this address"));

    let policy = sam.request(Method::GET, "about", None).await.headers()["content-security-policy"].clone();
    assert!(policy.to_str().unwrap().starts_with("default-src 'none'"));
    sam.open().await.play("b8-b5").await;
}

#[tokio::test]
async fn signing_out_and_forget_me_end_a_session_even_on_an_open_socket() {
    let game = Match::start("1d").await;
    let (sam, kim) = (game.sam.visit().await, game.kim.visit().await);
    let mut page = sam.open().await;
    assert_eq!(sam.request(Method::DELETE, "session", None).await.status(), 204);
    assert_says(&page.act(json!({"play": "b8-b5"})).await, "refused", "not signed in");

    game.kim.click(&game.kim.slash("forget-me", json!({})).await, "Forget me").await;
    game.board_with("Deleted player").await;
    assert_eq!(kim.json("about").await["shell"]["signedIn"], false);
    assert_eq!(game.bot.setup.database().number("SELECT COUNT(*) FROM credentials").await, 0);
}

#[tokio::test]
async fn doctor_checks_that_the_address_leads_to_the_listener() {
    let discord = Discord::start().await;
    let setup = discord.bot().with_live_board();
    let before = setup.run(&["doctor"]).await;
    let _bot = setup.clone().start().await;
    for output in [before, setup.run(&["doctor"]).await] {
        assert!(output.status.success() && output.stdout.contains("ok      live board"), "{output:?}");
    }
    let elsewhere = discord.origin();
    for (name, value, cause) in [
        ("WEB_URL", elsewhere.as_str(), "does not lead to WEB_ADDR"),
        ("WEB_ADDR", elsewhere.trim_start_matches("http://"), "cannot listen on WEB_ADDR"),
        ("WEB_URL", "http://games.example.org", "use https"),
    ] {
        let output = setup.clone().env(name, value).run(&["doctor"]).await;
        assert!(!output.status.success() && output.stderr.contains(cause), "{output:?}");
    }
}
