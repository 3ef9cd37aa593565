use custodian_rules::{Game, Outcome, Phase, Reason, Side};

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug)]
pub enum Status {
    Turn(Side, Phase),
    Over(Outcome),
}

impl Status {
    pub fn of(game: &Game) -> Self {
        let turn = || Self::Turn(game.turn().unwrap_or(Side::Black), game.phase().unwrap_or(Phase::Moving));
        game.outcome().map_or_else(turn, Self::Over)
    }

    pub const fn to_move(self) -> Option<Side> {
        match self {
            Self::Turn(side, _) => Some(side),
            Self::Over(_) => None,
        }
    }

    /// In two or three English words.
    pub fn headline(self) -> String {
        match self {
            Self::Turn(side, Phase::Placing { .. }) => format!("{} to place", side.name()),
            Self::Turn(side, _) => format!("{} to move", side.name()),
            Self::Over(Outcome { winner: Some(winner), .. }) => format!("{} wins", winner.name()),
            Self::Over(Outcome { reason: Reason::Aborted, .. }) => "Aborted".to_owned(),
            Self::Over(_) => "Draw".to_owned(),
        }
    }

    /// What the headline leaves out.
    pub const fn detail(self) -> Option<&'static str> {
        match self {
            Self::Turn(_, Phase::Chain(_)) => Some("capture again or stop"),
            Self::Turn(..) => None,
            Self::Over(outcome) => cause(outcome.reason),
        }
    }
}

const fn cause(reason: Reason) -> Option<&'static str> {
    Some(match reason {
        Reason::Row => "a row was made",
        Reason::AllCaptured => "all pieces captured",
        Reason::FourLeft => "too few pieces left",
        Reason::Blocked => "no move left",
        Reason::Barrier => "counted at a barrier",
        Reason::NoCaptures => "counted: no captures",
        Reason::Repetition => "counted: repetition",
        Reason::TooLong => "counted: move limit",
        Reason::AgreedDraw => "by agreement",
        Reason::AgreedCount => "counted by agreement",
        Reason::Resigned => "by resignation",
        Reason::Timeout => "on time",
        Reason::Adjudicated => "by adjudication",
        Reason::Aborted => return None,
    })
}
