//! The first two bytes choose a position, and the rest is typed into `/move`. There, `{from}` and
//! `{to}` stand for the squares of a legal move, which mutation alone would seldom find.

use std::sync::LazyLock;

use custodian_rules::{Game, Move, MoveError, Record, Square};

use crate::{
    chat::Choice,
    model::CaptureMarks,
    views::{explain, suggestions},
    words::Language,
};

const VARIANTS: [&str; 6] = [
    r#"[Game "seega"]"#,
    r#"[Game "seega"] [Rules "traditional"]"#,
    r#"[Game "seega"] [Size "7"] [Goal "row"]"#,
    r#"[Game "seega3"]"#,
    r#"[Game "mingmang"] [Size "6"]"#,
    r#"[Game "mingmang"] [Size "25"]"#,
];

/// For each variant, the positions of one random game.
static POSITIONS: LazyLock<[Vec<Game>; VARIANTS.len()]> = LazyLock::new(|| {
    VARIANTS.map(|tags| {
        let mut rng = fastrand::Rng::with_seed(1);
        let next = |game: &Game| {
            let mut after = game.clone();
            after.play(rng.choice(game.legal_moves())?).unwrap();
            Some(after)
        };
        std::iter::successors(Some(tags.parse::<Record>().unwrap().into_game()), next).take(256).collect()
    })
});

pub fn check(bytes: &[u8]) {
    let [variant, moves, typed @ ..] = bytes else { return };
    let positions = &POSITIONS[usize::from(*variant) % POSITIONS.len()];
    let game = &positions[usize::from(*moves) % positions.len()];
    let legal = game.legal_moves().first().copied().unwrap_or(Move::Stop);
    let name = |square: Option<Square>| square.map(|square| square.to_string()).unwrap_or_default();
    let typed = String::from_utf8_lossy(typed);
    let typed = typed.replace("{from}", &name(legal.origin())).replace("{to}", &name(legal.target()));
    check_playing(game, &typed);
    check_suggestions(game, &typed);
}

fn check_playing(game: &Game, typed: &str) {
    let mut after = game.clone();
    if let Err(error) = after.play_turn(typed) {
        assert_eq!(&after, game, "{error}");
        let refusal = explain::typed(game, typed, &error).markdown(Language::default());
        // A zero-width space after its @ disarms a mention.
        assert_eq!(refusal.matches('@').count(), refusal.matches("@\u{200b}").count(), "{refusal}");
        return;
    }
    let played = after.plies().strip_prefix(game.plies()).unwrap();
    assert!(played.split_last().unwrap().1.iter().all(|ply| !ply.ends_turn), "{played:?} runs past the turn");
    let mut replay = game.clone();
    for ply in played {
        assert!(replay.legal_moves().contains(&ply.mv), "{} on {}", ply.mv, replay.board());
        replay.play(ply.mv).unwrap();
    }
    let printed = played.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ");
    let mut again = game.clone();
    assert_eq!((again.play_turn(&printed), again), (Ok(()), after), "{printed}");
}

/// Each is a legal move, or a piece that has one, whether Discord sends its value or its label.
fn check_suggestions(game: &Game, typed: &str) {
    let choices = suggestions::moves(game, typed, CaptureMarks::Shown);
    assert!(choices.len() <= Choice::MOST);
    let play = |text: &str| {
        let mut after = game.clone();
        after.play_turn(text).map(|()| after)
    };
    for choice in choices {
        let played = play(&choice.value);
        assert!(matches!(played, Ok(_) | Err(MoveError::NoTarget(_))), "{choice:?}: {played:?}");
        assert_eq!(play(&choice.written(Language::default()).label), played);
    }
}
