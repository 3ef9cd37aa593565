//! Games in Arabic, from the challenge to the result.

use custodian_render::{Scene, Theme};
use custodian_rules::{Move, Ply, tactics};
use serde_json::json;

use super::{arabic_club, assert_arabic, assert_channel_is_arabic, checks::english_word, says, start, unmarked};
use crate::{
    club::{Club, QUICK_WIN, game, random_game},
    standin::{Place, until},
};

#[tokio::test]
async fn a_game_is_set_up_by_tapping() {
    let club = arabic_club().await;
    let Club { sam, kim, .. } = &club;
    let home = says(sam.run("play").await, "أول مرة هنا؟");
    let setup = says(sam.click(&home, "تحدّي لاعب").await, "مفتوح لكل من هنا");
    let games = setup.controls().next().unwrap();
    for preset in &games.options {
        says(sam.select(&setup, games, &[&preset.value]).await, &unmarked(&preset.label));
    }
    says(sam.click(&setup, "ابدأ").await, "");
    says(club.until_said("التحدي مفتوح للجميع").await, "من يلعب ضد Sam");

    let setup = says(kim.click(&kim.run("play").await, "اللعب ضد الحاسوب").await, "يضع المدرّب علامة");
    says(kim.choose(&setup, "المستوى 2").await, "في المستوى 2");
    assert_channel_is_arabic(&club);
}

#[tokio::test]
async fn seega_on_the_grid_with_a_swap_offers_and_a_rematch() {
    let club = arabic_club().await;
    let Club { sam, kim, .. } = &club;
    let card = says(club.challenge("seega", json!({"swap": true})).await, "للأبيض حق التبديل");
    kim.click(&card, "قبول").await;
    let board = says(club.until_said("خانتين").await, "دورك يا <@401>");
    let selected = says(sam.click(&board, "a1").await, "خانة ثانية");
    let board = says(sam.click(&selected, "b2").await, "نقلة Sam: وضع حجرين على a1 و b2.");
    let wordless = Scene::new(&club.stored_game().await).wordless().png(Theme::default()).unwrap();
    assert!(board.files[0].bytes == wordless, "the picture has words");
    says(kim.click(&board, "تبديل").await, "صار الأسود وحجراه من نصيب Kim");
    says(sam.play("c1 c2").await, "دورك يا <@402>");

    let more = says(sam.click(&club.until_said("طوال المباراة").await, "المزيد").await, "Kim ضد ⚪ Sam");
    sam.click(&more, "تراجع").await;
    says(kim.click(&club.until_said("طلب تراجع").await, "قبول").await, "سُحبت النقلة");
    says(kim.click(&says(sam.run("count").await, "وعدّ الأحجار"), "رفض").await, "قوبل بالرفض من Kim");
    let drawn = says(sam.click(&says(kim.run("draw").await, "عرض تعادل"), "قبول").await, "تعادل بالاتفاق");
    let rematch = says(sam.click(&drawn, "مباراة أخرى").await, "لمباراة أخرى");
    says(kim.click(&rematch, "رفض").await, "قوبل بالرفض");
    assert_channel_is_arabic(&club);
}

#[tokio::test]
async fn ming_mang_by_picker_and_by_a_suggestion() {
    let club = arabic_club().await;
    let Club { sam, kim, .. } = &club;
    let board = says(start(&club, "mingmang", json!({"rated": false})).await, "بدأت مباراة **مينغ مانغ 17×17**.");
    let pieces = says(sam.click(&board, "نقلة").await, "أي حجر");
    let destinations = says(sam.choose(&pieces, "q3").await, "إلى أين ينزلق الحجر q3؟");
    let preview = says(sam.click(&destinations, "b3").await, "انزلاق q3–b3");
    sam.click(&preview, "تأكيد").await;
    kim.play("c1-c3").await;

    sam.play("d17-d9").await;
    kim.play("a9-c9").await;
    sam.play("q5-b5").await;
    let capture = kim.complete("move", "move", "e1").await.remove(0);
    assert_eq!(unmarked(&capture.label), "e1–e9 (قلب حجر واحد)");
    says(kim.play(&capture.label).await, "انزلاق e1–e9 مع قلب حجر واحد.");
    says(sam.click(&says(sam.run("resign").await, "استسلام أمام Kim؟"), "استسلام").await, "بعد استسلام Sam");
    assert_channel_is_arabic(&club);
}

#[tokio::test]
async fn a_whole_game_with_a_chain_and_a_skip() {
    let script = random_game(r#"[Game "seega"] [Rules "traditional"]"#, |game| {
        let is_skip = |pair: &[Ply]| pair[0].ends_turn && pair[0].side == pair[1].side;
        let plies = game.plies();
        plies.len() < 70 && plies.iter().any(|ply| ply.mv == Move::Stop) && plies[24..].windows(2).any(is_skip)
    });
    let club = arabic_club().await;
    start(&club, "seega", json!({"rules": "traditional"})).await;
    let mut told = String::new();
    for ply in script.plies() {
        told += &says(club.player(ply.side).play(&ply.mv.to_string()).await, "").content;
    }
    for words in ["وُضعت الأحجار كلها", "مع أكل", "الأكل مرة أخرى", "فسقط الدور", "🏁"]
    {
        assert!(told.contains(words), "{words}");
    }
}

#[tokio::test]
async fn the_computer_hints_declines_and_coaches() {
    let opening = game(r#"[Game "mingmang"] [Size "6"]"#);
    let blunder = opening.legal_moves().into_iter().find(|&mv| tactics::blunder(&opening, &[mv]).is_some()).unwrap();
    let club = arabic_club().await;
    let sam = &club.sam;
    sam.slash("challenge mingmang", json!({"level": 1, "size": 6, "side": "black", "coach": true})).await;
    says(sam.run("hint").await, "أقترح");
    says(sam.run("draw").await, "يرفض الحاسوب التعادل");
    says(sam.play(&blunder.to_string()).await, "الحاسوب (المستوى 1)");
    let remark = club.until_said("نقلة أسلم").await;
    says(sam.click(&remark, "توضيح").await, "ويمكن لخصمك الرد");
    says(sam.click(&remark, "سحب النقلة").await, "سُحبت النقلة");
    assert_channel_is_arabic(&club);
}

#[tokio::test]
async fn games_end_by_a_row_a_count_an_abort_and_the_clock() {
    let club = arabic_club().await;
    let Club { sam, kim, .. } = &club;
    start(&club, "seega3", json!({})).await;
    says(club.alternate(QUICK_WIN).await, "الفوز من نصيب Sam بثلاثة أحجار في صف.");
    start(&club, "mingmang", json!({"size": 5})).await;
    club.alternate(&["b5-b4", "a2-d2", "c5-c2"]).await;
    let offer = says(sam.run("count").await, "أحجارك: 7، وأحجار خصمك: 9.");
    let question = says(kim.click(&offer, "قبول").await, "العدّ الآن يُخسرك");
    says(kim.click(&question, "العدّ والخسارة").await, "Sam برصيد 9 أحجار مقابل 7.");
    start(&club, "seega3", json!({})).await;
    says(kim.run("abort").await, "أُلغيت المباراة بطلب من <@402>");
    start(&club, "seega3", json!({})).await;
    club.alternate(&["b2", "a1"]).await;
    club.run_out_the_clocks().await;
    says(club.until_said("بعد انتهاء مهلة").await, "الفوز من نصيب Kim");
    assert_channel_is_arabic(&club);
}

#[tokio::test]
async fn refusals() {
    let club = arabic_club().await;
    let Club { sam, kim, bystander, .. } = &club;
    for command in ["board", "history", "replay", "settings server"] {
        says(sam.run(command).await, "الأمر `/");
    }
    says(sam.slash("challenge seega", json!({"opponent": sam.id()})).await, "لا يمكنك تحدّي نفسك");
    let card = club.challenge("mingmang", json!({"size": 9})).await;
    says(bystander.click(&card, "قبول").await, "لشخص آخر");
    let board = kim.click(&card, "قبول").await;
    says(bystander.click(&board, "نقلة").await, "هذه مباراة Sam ضد Kim.");
    says(kim.play("b1-b5").await, "الدور على Sam.");
    says(sam.run("hint").await, "ضد الحاسوب فقط");
    for (typed, why) in [
        ("b9-b1", "يعترضها حجر خصمك على b1. يستطيع الحجر b9 الانزلاق حتى b2."),
        ("b9-c8", "في خط مستقيم"),
        ("e5-e6", "لا حجر على e5."),
        ("b9-z9", "من a1 إلى i9."),
        ("b9-b5 c1-c2", "دور واحد في كل مرة"),
        ("هيا", "لم أفهم النقلة «هيا»."),
    ] {
        says(sam.play(typed).await, why);
    }
}

#[tokio::test]
async fn a_thread_is_named_in_arabic() {
    let club = arabic_club().await;
    start(&club, "seega", json!({"thread": true})).await;
    let thread = until("a thread", || club.discord.threads(Place::LOBBY).pop()).await;
    assert_arabic(&until("the first board", || club.discord.board(thread)).await);
    let name = club.discord.requests("/threads")[0].body["name"].as_str().unwrap().to_owned();
    assert_eq!((unmarked(&name).as_str(), english_word(&name, &["Sam", "Kim"])), ("السيجة: Sam ضد Kim", None));
}
