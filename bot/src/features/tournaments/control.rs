use serde::{Deserialize, Serialize};

use super::tournament::TournamentId;
use crate::chat::Control;

/// A button, and the tournament that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press(pub TournamentId, pub Action);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Join,
    Leave,
    Start,
    /// Confirms `/tournament withdraw`.
    Withdraw,
    /// Confirms `/tournament cancel`.
    Cancel,
    /// This page.
    Standings(usize),
    /// The games from the fixture of this number on.
    Export(usize),
}

impl Control for Press {
    const PREFIX: &'static str = "tournament:";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::ControlId;

    #[test]
    fn posted_controls_keep_their_meaning() {
        for (id, action) in [
            (r#"tournament:[7,"join"]"#, Action::Join),
            (r#"tournament:[7,"leave"]"#, Action::Leave),
            (r#"tournament:[7,"start"]"#, Action::Start),
            (r#"tournament:[7,"withdraw"]"#, Action::Withdraw),
            (r#"tournament:[7,"cancel"]"#, Action::Cancel),
            (r#"tournament:[7,{"standings":2}]"#, Action::Standings(2)),
            (r#"tournament:[7,{"export":0}]"#, Action::Export(0)),
        ] {
            let press = Press(TournamentId(7), action);
            assert_eq!((ControlId::from(press).as_str(), Press::read(id)), (id, Some(press)));
        }
    }
}
