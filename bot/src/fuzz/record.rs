//! The input is a file of records.

use custodian_rules::{Game, Record};

pub fn check(bytes: &[u8]) {
    match Record::read_all(bytes) {
        Ok(records) => {
            records.iter().map(Record::game).for_each(assert_legal);
            assert_eq!(Record::from_bytes(bytes).is_ok(), records.len() == 1);
            let printed = records.iter().map(Record::to_string).collect::<Vec<_>>().join("\n");
            assert_eq!(Record::read_all(printed.as_bytes()), Ok(records), "{printed}");
        }
        Err(error) => {
            let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
            assert!(error.line.is_none_or(|line| (1..=lines).contains(&line)), "{error}");
            assert!(!error.to_string().contains('\n'), "{error}");
            if let Some(game) = &error.game {
                assert_legal(game);
            }
        }
    }
}

/// Asks the move generator, which the parsers do not use.
fn assert_legal(game: &Game) {
    let mut replay = game.rewound(0);
    for ply in game.plies() {
        assert!(replay.legal_moves().contains(&ply.mv), "{} on {}", ply.mv, replay.board());
        assert_eq!(replay.play(ply.mv).as_ref(), Ok(ply));
    }
}
