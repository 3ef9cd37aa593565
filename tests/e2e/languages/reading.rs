//! Help, rules, lists and finished games in Arabic.

use custodian_render::{Theme, wordless_replay};
use serde_json::json;

use super::{arabic_club, assert_channel_is_arabic, checks::english_word, says, start, unmarked};
use crate::club::{Club, game};

#[tokio::test]
async fn help_leads_to_every_page_of_the_rules_as_pictures_and_as_text() {
    let club = arabic_club().await;
    let sam = &club.sam;
    for as_text in [false, true] {
        says(sam.slash("settings me", json!({"text-board": as_text})).await, "إعداداتك");
        let help = says(sam.run("help").await, "**السيجة** من مصر");
        for name in ["السيجة", "السيجة الثلاثية", "مينغ مانغ"] {
            let mut page = says(sam.click(&help, name).await, "(الصفحة 1 من");
            while page.button("التالي").is_some() {
                page = says(sam.click(&page, "التالي").await, &format!("**{name}: "));
                assert_eq!((page.content.contains("```"), page.files.is_empty()), (as_text, as_text), "{page}");
            }
        }
    }
}

#[tokio::test]
async fn a_finished_game_is_listed_reviewed_replayed_and_exported() {
    let club = arabic_club().await;
    let Club { sam, kim, .. } = &club;
    start(&club, "mingmang", json!({"size": 6})).await;
    club.alternate(&["b6-b5", "a2-e2", "d6-d2"]).await;
    says(kim.run("games").await, "**دورك**");
    let last = kim.click(&kim.run("resign").await, "استسلام").await;
    let played = club.stored_game().await;

    says(sam.run("history").await, "**فوز** على Kim");
    says(sam.run("leaderboard").await, "بعد مباراة واحدة");
    assert!(says(sam.run("stats").await, "فوز 1، تعادل 0، خسارة 0").file(".png").is_some());
    says(kim.click(&last, "مراجعة").await, "لمن كانت الأفضلية");
    let export = says(kim.click(&last, "تصدير").await, "**المباراة 1**");
    let record = std::str::from_utf8(&export.files[0].bytes).unwrap();
    assert!(record.is_ascii() && game(record) == played, "{record}");

    let found = kim.complete("replay", "game", "خسارة").await.remove(0);
    assert_eq!(english_word(&found.label, &["Sam"]), None);
    assert!(unmarked(&found.label).starts_with("1 · خسارة أمام Sam · مينغ مانغ"), "{found:?}");
    let replay = says(kim.slash("replay", json!({"game": found.label})).await, "بعد استسلام Kim");
    let wordless = wordless_replay(&played, Theme::default(), usize::MAX).unwrap();
    assert!(replay.files[0].bytes == wordless.gif, "the replay has words");

    says(sam.click(&says(sam.run("forget-me").await, "لا رجعة في ذلك"), "محو بياناتي").await, "لم أعد أحتفظ");
    says(kim.run("history").await, "أمام لاعب محذوف");
    assert_channel_is_arabic(&club);
}
