//! What can be done to a game, and why it may be refused.

use std::time::Duration;

use custodian_rules::{Move, MoveError, Side};

use super::{Finding, GameId, Offer, OfferKind, PageAct, Place, Time, UserId, Version};

/// The game that an act is meant for.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub game: GameId,
    /// The act is refused if the game has left this version.
    pub version: Option<i64>,
}

impl From<GameId> for Target {
    fn from(game: GameId) -> Self {
        Self { game, version: None }
    }
}

impl From<Version> for Target {
    fn from(Version(game, version): Version) -> Self {
        Self { game, version: Some(version) }
    }
}

/// Who acts, and what they do.
#[derive(Clone, Debug)]
pub enum Act {
    Player(UserId, PlayerAct),
    Page(UserId, PageAct),
    /// The caller has checked that this moderator has power over the game.
    Moderator(UserId, ModeratorAct),
    /// A search that had to be started again is `late`: nobody is watching for its move.
    Computer {
        choice: ComputerAct,
        late: bool,
    },
    Director(DirectorAct),
    Sweeper(Sweep),
}

#[derive(Clone, Debug)]
pub enum PlayerAct {
    Play(Vec<Move>),
    /// Plays moves as a person writes them.
    Type(String),
    Swap,
    Resign,
    Abort,
    /// Makes an offer, or accepts the same one of the opponent's.
    Offer(OfferKind),
    /// Accepts the offer that was made at this version.
    Accept(Offer, i64),
    Decline(Offer, i64),
    /// Goes through with a count, knowing that it loses.
    Concede,
    /// Takes a stranded game to another channel. `found` is what a look at the old one showed for this player.
    Continue {
        place: Place,
        found: Finding,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum ModeratorAct {
    Abort,
    /// Names the winner, or else a draw.
    Adjudicate(Option<Side>),
    Extend(Duration),
}

/// What a tournament does to one of its games.
#[derive(Clone, Copy, Debug)]
pub enum DirectorAct {
    /// This side loses.
    Forfeit(Side),
    Abort,
    /// The game goes on as an ordinary one.
    Release,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComputerAct {
    Play(Vec<Move>),
    Swap,
    Resign,
}

/// Does whatever has fallen due.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// The revision that was found due.
    pub revision: i64,
    /// Every outage before this has been recorded. A later deadline may yet move.
    pub confirmed: Time,
    /// Whether the player can move, if that was looked at.
    pub found: Option<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("they are not playing in this game")]
    NotAPlayer,
    #[error("the game is over")]
    GameOver,
    #[error("the game has moved on")]
    Outdated,
    #[error("{0} is to move")]
    NotYourTurn(Side),
    #[error("{0}'s flag has fallen")]
    OutOfTime(Side),
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("a reply would be advice on game {0}")]
    Advice(GameId),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("that offer stands already")]
    AlreadyOffered,
    #[error("too many offers in this turn")]
    TooManyOffers,
    #[error("that offer no longer stands")]
    OfferGone,
    #[error("the offer is their own")]
    OwnOffer,
    #[error("the computer declines the {0}")]
    Declined(OfferKind),
    #[error("the count would lose for {0}, who has not confirmed it")]
    WouldLose(Side),
    #[error("this game cannot be aborted")]
    MayNotAbort,
    #[error("both have moved")]
    TooLateToAbort,
    #[error("the game can be played where it is")]
    NotStranded,
    #[error("a game between people stays in its server")]
    OtherServer,
    #[error("the computer is to move, and has no clock")]
    NoClock,
    #[error("the turn would be extended too far")]
    ExtendedTooFar,
}
