use custodian_rules::{Kind, Square};
use serde::{Deserialize, Serialize};

use super::Control;
use crate::model::{ChallengeId, Draft, GameId, Offer, OfferKind, Version, as_text};

/// The controls of challenges, games and the pages round them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Accept(ChallengeId),
    Decline(ChallengeId),
    Cancel(ChallengeId),
    /// A square of the grid, after what was selected before.
    Tap(Version, Draft, #[serde(with = "as_text")] Square),
    OpenPicker(Version),
    /// The picker's menu of this number, which adds a square to the draft.
    Pick(Version, Draft, usize),
    /// Takes the picker to this draft.
    Show(Version, Draft),
    Confirm(Version, Draft),
    Grant(Version, Offer),
    Deny(Version, Offer),
    Resign(GameId),
    Rematch(GameId),
    Replay(GameId),
    Export(GameId),
    History(u16),
    Lesson(#[serde(with = "as_text")] Kind, usize),
    ForgetMe,
    /// A button on the board, which opens the picker at this draft.
    Begin(Version, Draft),
    /// The board's menu of this number, which adds a square to the draft and opens the picker.
    BeginPick(Version, Draft, usize),
    Swap(Version),
    More(GameId),
    Hint(GameId),
    Offer(GameId, OfferKind),
    /// Goes through with a count that loses.
    Concede(Version),
    AskToResign(GameId),
    Abort(GameId),
    Games(u16),
    Continue(GameId),
    /// Goes back to before the mistake that followed this many moves.
    TakeBack(GameId, usize),
    ShowMistake(GameId, usize),
    /// Confirms, and switches previews off.
    Always(Version, Draft),
}

impl Control for Action {
    const PREFIX: &'static str = "";
}

#[cfg(test)]
mod tests {
    use custodian_rules::Side;

    use super::*;
    use crate::chat::ControlId;

    #[test]
    fn posted_controls_keep_their_meaning() {
        let [a1, b2] = ["a1", "b2"].map(|name| name.parse().unwrap());
        let (game, at, challenge) = (GameId(7), Version(GameId(7), 3), ChallengeId(1 << 60));
        let offer = |kind| Offer { kind, by: Side::White };
        for (id, action) in [
            (r#"{"accept":1152921504606846976}"#, Action::Accept(challenge)),
            (r#"{"decline":1152921504606846976}"#, Action::Decline(challenge)),
            (r#"{"cancel":1152921504606846976}"#, Action::Cancel(challenge)),
            (r#"{"tap":[[7,3],{"one":"a1"},"b2"]}"#, Action::Tap(at, Draft::One(a1), b2)),
            (r#"{"open-picker":[7,3]}"#, Action::OpenPicker(at)),
            (r#"{"pick":[[7,3],"empty",2]}"#, Action::Pick(at, Draft::Empty, 2)),
            (r#"{"show":[[7,3],"stop"]}"#, Action::Show(at, Draft::Stop)),
            (r#"{"confirm":[[7,3],{"two":["a1","b2"]}]}"#, Action::Confirm(at, Draft::Two(a1, b2))),
            (r#"{"grant":[[7,3],{"by":"white","kind":"draw"}]}"#, Action::Grant(at, offer(OfferKind::Draw))),
            (r#"{"grant":[[7,3],{"by":"white","kind":"count"}]}"#, Action::Grant(at, offer(OfferKind::Count))),
            (r#"{"deny":[[7,3],{"by":"white","kind":"undo"}]}"#, Action::Deny(at, offer(OfferKind::Undo))),
            (r#"{"resign":7}"#, Action::Resign(game)),
            (r#"{"rematch":7}"#, Action::Rematch(game)),
            (r#"{"replay":7}"#, Action::Replay(game)),
            (r#"{"export":7}"#, Action::Export(game)),
            (r#"{"history":2}"#, Action::History(2)),
            (r#"{"lesson":["mingmang",1]}"#, Action::Lesson(Kind::MingMang, 1)),
            (r#""forget-me""#, Action::ForgetMe),
            (r#"{"begin":[[7,3],{"one":"a1"}]}"#, Action::Begin(at, Draft::One(a1))),
            (r#"{"begin-pick":[[7,3],"empty",1]}"#, Action::BeginPick(at, Draft::Empty, 1)),
            (r#"{"swap":[7,3]}"#, Action::Swap(at)),
            (r#"{"more":7}"#, Action::More(game)),
            (r#"{"hint":7}"#, Action::Hint(game)),
            (r#"{"offer":[7,"undo"]}"#, Action::Offer(game, OfferKind::Undo)),
            (r#"{"concede":[7,3]}"#, Action::Concede(at)),
            (r#"{"ask-to-resign":7}"#, Action::AskToResign(game)),
            (r#"{"abort":7}"#, Action::Abort(game)),
            (r#"{"games":0}"#, Action::Games(0)),
            (r#"{"continue":7}"#, Action::Continue(game)),
            (r#"{"take-back":[7,12]}"#, Action::TakeBack(game, 12)),
            (r#"{"show-mistake":[7,12]}"#, Action::ShowMistake(game, 12)),
        ] {
            assert_eq!((ControlId::from(action).as_str(), Action::read(id)), (id, Some(action)));
            assert!((0..id.len()).all(|cut| Action::read(&id[..cut]).is_none()));
        }
    }
}
