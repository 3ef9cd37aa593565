//! A long live game is stored in parts of 128 moves, and must behave as any other.

use custodian_rules::{Record, Variant};
use serde_json::json;

use super::Scene;
use crate::{
    club::{assert_private, assert_public},
    standin::{Discord, Duel, Place},
};

async fn after(turns: usize) -> Scene {
    let discord = Discord::start().await;
    let bot = discord.bot().start().await;
    let mut duel = Duel::seat(&discord, Place::LOBBY, Variant::ming_mang(17).unwrap().with_limit(0).unwrap());
    duel.try_begin().await.unwrap();
    for _ in 0..turns {
        duel.turn().await;
    }
    Scene { discord, bot, duel }
}

impl Scene {
    async fn parts(&self) -> i64 {
        let database = self.bot.setup.database();
        database.assert_holds(&self.duel).await;
        database.number("SELECT COUNT(*) FROM record_parts").await
    }

    /// The next command must read the game from the database.
    async fn make_stale(&self) {
        self.settle().await;
        self.bot.setup.database().query("UPDATE games SET revision = revision + 1").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_taken_back_across_a_part_and_is_whole_when_it_ends() {
    let mut scene = after(128).await;
    assert_eq!(scene.parts().await, 1);

    scene.make_stale().await;
    let asker = &scene.duel.players[!scene.duel.game.turn().unwrap()];
    let offer = asker.slash("undo", json!({})).await;
    scene.duel.mover().click(&offer, "Accept").await;
    scene.duel.game = scene.duel.game.rewound(127);
    assert_eq!(scene.parts().await, 0);

    for _ in 0..3 {
        scene.make_stale().await;
        scene.plays_on().await;
    }
    assert_eq!(scene.parts().await, 1);
    let database = scene.bot.setup.database();
    assert!(database.number("SELECT CAST(LENGTH(record) AS BIGINT) FROM games").await < 150);

    // Format 1 kept every move in the game's own row.
    let whole = Record::new(scene.duel.game.clone());
    database.query(&format!("DELETE FROM record_parts; UPDATE games SET parts = 0, record = '{whole}'")).await;
    scene.make_stale().await;
    scene.plays_on().await;
    assert_eq!(scene.parts().await, 1);

    let question = scene.duel.mover().slash("resign", json!({})).await;
    assert_public(&scene.duel.mover().click(&question, "Resign").await, "resigned");
    assert_eq!(scene.parts().await, 0);
    scene.discord.assert_no_faults();
}

#[tokio::test(flavor = "multi_thread")]
async fn with_a_part_missing_it_is_set_aside_until_its_record_is_mended_by_hand() {
    let mut scene = after(128).await;
    scene.bot.setup.database().query("DELETE FROM record_parts").await;
    scene.make_stale().await;
    assert_private(&scene.duel.mover().slash("board", json!({})).await, "set it aside");

    let whole = Record::new(scene.duel.game.clone()).to_string();
    let (tags, moves) = whole.split_once("\n\n").unwrap();
    let mended = format!("{}\n\n{moves}", tags.lines().rev().collect::<Vec<_>>().join("\n"));
    scene.bot.setup.database().query(&format!("UPDATE games SET parts = 0, record = '{mended}'")).await;
    scene.bot.restart().await;
    assert_private(&scene.duel.mover().slash("games", json!({})).await, "Ming Mang");
    scene.plays_on().await;
    assert_eq!(scene.parts().await, 1);
}
