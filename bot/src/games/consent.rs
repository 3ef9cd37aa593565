//! Which offers the computer takes.

use std::{cmp::Ordering, time::Duration};

use custodian_rules::{
    Game, Phase, Side,
    engine::{self, Budget},
};

use super::{ActError, Games, guard};
use crate::model::{Act, Offer, OfferKind, PlayerAct, Refusal, Target};

/// A few milliseconds, so that the answer need not be deferred.
const GLANCE: Budget = Budget::Nodes(20_000);
const ABOUT_LEVEL: f32 = 0.15;
const HOPELESS: f32 = -0.85;
/// A level game is played on until it has gone this many steps without a capture.
const DULL_STEPS: usize = 20;

impl Games {
    /// Refuses a draw or a count that the computer declines. That takes a search, which is too slow to do under
    /// the game's lock, so the act is then aimed at the very position that the computer agreed to.
    pub(super) async fn ask_computer(&self, target: Target, act: &Act) -> Result<Target, ActError> {
        let (user, kind) = match *act {
            Act::Player(user, PlayerAct::Offer(kind @ (OfferKind::Draw | OfferKind::Count))) => (user, kind),
            Act::Player(user, PlayerAct::Concede) => (user, OfferKind::Count),
            _ => return Ok(target),
        };
        let state = self.get(target.game).await?.filter(|state| state.has_computer() && !state.is_finished());
        let Some((by, state)) = state.and_then(|state| Some((state.side_of(user)?, state))) else { return Ok(target) };
        // Its answer would tell who is ahead.
        if let Some(game) = guard::mirrored_by(&self.resources.store, &state).await? {
            return Err(ActError::Refused(Refusal::Advice(game), Box::new(state)));
        }
        let game = state.game.clone();
        let search = move |_| computer_agrees(&game, Offer { kind, by });
        if self.resources.pool.quick.run(user, Duration::ZERO, search).await? {
            Ok(Target { version: target.version.or(Some(state.version)), ..target })
        } else {
            Err(ActError::Refused(Refusal::Declined(kind), Box::new(state)))
        }
    }
}

/// The computer takes an ending that is at least as good as it expects from playing on.
fn computer_agrees(game: &Game, offer: Offer) -> bool {
    let own = !offer.by;
    let advantage = engine::assess(game, GLANCE) * if own == Side::Black { 1.0 } else { -1.0 };
    let quiet = game.plies().iter().rev().take_while(|ply| ply.captures == 0 && ply.mv.origin().is_some()).count();
    let takes_a_draw = advantage < -ABOUT_LEVEL || (advantage <= ABOUT_LEVEL && quiet >= DULL_STEPS);
    match (offer.kind, game.pieces()[own].cmp(&game.pieces()[!own])) {
        // While placing, a count would only reward whoever placed last.
        (OfferKind::Count, _) if matches!(game.phase(), Some(Phase::Placing { .. })) => false,
        (OfferKind::Count, Ordering::Greater) => true,
        (OfferKind::Count, Ordering::Less) => advantage < HOPELESS,
        _ => takes_a_draw,
    }
}

#[cfg(test)]
mod tests {
    use custodian_rules::{Kind, Variant};

    use super::*;

    #[test]
    fn the_computer_takes_only_endings_that_suit_it() {
        let agrees = |board: &str, kind, by| {
            let game = Game::from_position(Variant::ming_mang(6).unwrap(), board.parse().unwrap(), by).unwrap();
            computer_agrees(&game, Offer { kind, by })
        };
        let black_ahead = "bbbbbb/.....b/.....b/w....b/w...../www...";
        assert!(agrees(black_ahead, OfferKind::Count, Side::White));
        assert!(!agrees(black_ahead, OfferKind::Draw, Side::White));
        assert!(agrees(black_ahead, OfferKind::Draw, Side::Black));

        let mut placing = Game::new(Variant::new(Kind::Seega));
        placing.play_turn("a1 a2").unwrap();
        assert!(!computer_agrees(&placing, Offer { kind: OfferKind::Count, by: Side::White }));

        let start = "bbbbbb/w....b/w....b/w....b/w....b/wwwwww";
        assert!(!agrees(start, OfferKind::Draw, Side::Black));
        assert!(!agrees("bbbbbb/b....b/w....b/w....b/w....b/wwwwww", OfferKind::Count, Side::Black));
    }
}
