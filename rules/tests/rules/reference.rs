//! Agreement with a separate, plain implementation of the rules, whose results are in `data/`.

use custodian_rules::{Game, Record};
use serde_json::{Value, json};

fn examples(lines: &str) -> impl Iterator<Item = (Game, Value)> {
    assert!(lines.lines().count() > 10);
    lines.lines().map(|line| {
        let example: Value = serde_json::from_str(line).unwrap();
        let record: Record = example["record"].as_str().unwrap().parse().unwrap();
        (record.into_game(), example)
    })
}

fn state(game: &Game) -> Value {
    json!({
        "position": game.board().to_string(),
        "turn": game.turn().map(|side| side.to_string()),
        "result": game.outcome().map(|outcome| json!({
            "winner": outcome.winner.map(|side| side.to_string()),
            "reason": outcome.reason.to_string(),
        })),
    })
}

#[test]
fn each_rule_has_its_effect() {
    for (game, case) in examples(include_str!("../data/cases.jsonl")) {
        let mut state = state(&game);
        state["legal"] = game.legal_moves().iter().map(ToString::to_string).collect();
        assert_eq!(state, case["last"], "{}", case["name"]);
    }
}

#[test]
fn whole_games_have_the_same_choices_and_results() {
    for (game, example) in examples(include_str!("../data/games.jsonl")) {
        let counts: Value = (0..=game.plies().len()).map(|moves| game.rewound(moves).legal_moves().len()).collect();
        assert_eq!(counts, example["legal_counts"], "{}", example["record"]);
        assert_eq!(state(&game), example["last"], "{}", example["record"]);
    }
}

#[test]
fn perft_counts_match() {
    for (game, example) in examples(include_str!("../data/perft.jsonl")) {
        for (depth, count) in (1..).zip(example["counts"].as_array().unwrap()) {
            assert_eq!(game.perft(depth), *count, "depth {depth} of {}", example["record"]);
        }
    }
}
