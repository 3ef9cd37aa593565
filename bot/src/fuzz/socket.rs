//! A message from a page. Its moves are tried on a game, as the socket would have them tried.

use custodian_rules::{Game, Kind, Variant};

use crate::{
    views::explain,
    web::protocol::{Action, Request},
    words::Language,
};

pub fn check(bytes: &[u8]) {
    let Ok(request) = serde_json::from_slice::<Request>(bytes) else { return };
    assert_eq!(serde_json::from_str::<Request>(&serde_json::to_string(&request).unwrap()).unwrap(), request);
    let Request::Act { action: Action::Tap(moves) | Action::Play(moves), .. } = request else { return };
    for game in [Kind::Seega, Kind::MingMang].map(|kind| Game::new(Variant::new(kind))) {
        let mut after = game.clone();
        match after.play_turn(&moves) {
            Ok(()) => assert_eq!(after.turns().count(), 1),
            Err(error) => {
                assert!(after == game && !explain::typed(&game, &moves, &error).plain(Language::ENGLISH).is_empty());
            }
        }
    }
}
