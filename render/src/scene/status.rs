use custodian_rules::{Game, Outcome, Phase, Reason, Side};

/// Whose turn it is, or how the game ended, in a few ASCII words.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub to_move: Option<Side>,
    pub headline: String,
    pub detail: Option<&'static str>,
}

impl Status {
    pub fn of(game: &Game) -> Self {
        match game.turn() {
            Some(side) => Self::playing(side, game.phase()),
            None => game.outcome().map(Self::over).unwrap_or_default(),
        }
    }

    fn playing(side: Side, phase: Option<Phase>) -> Self {
        let verb = if matches!(phase, Some(Phase::Placing { .. })) { "place" } else { "move" };
        let detail = matches!(phase, Some(Phase::Chain(_))).then_some("capture again or stop");
        Self { to_move: Some(side), headline: format!("{} to {verb}", side.name()), detail }
    }

    fn over(outcome: Outcome) -> Self {
        let headline = match outcome.winner {
            Some(winner) => format!("{} wins", winner.name()),
            None if outcome.reason == Reason::Aborted => "Aborted".to_owned(),
            None => "Draw".to_owned(),
        };
        Self { to_move: None, headline, detail: cause(outcome.reason) }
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
        _ => return None,
    })
}
