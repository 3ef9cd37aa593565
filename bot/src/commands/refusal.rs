use custodian_rules::{IllegalMove, Square, VariantError};

use crate::{
    app::Limits,
    model::{ChannelId, Name, Time},
};

/// Why a request changes nothing. Each says what would work instead, and is shown privately.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("I don't know that command or button; it may be from another version. `/help` lists what I can do.")]
    Unknown,

    #[error(
        "You can't challenge yourself. Name someone else, leave `opponent` out for an open challenge, or set `level` to play the computer."
    )]
    ChallengeSelf,
    #[error("{0} is a bot and can't play. To play the computer, set `level` instead.")]
    ChallengeBot(Name),
    #[error("`level` is for games against the computer. Leave out `level` or `opponent`.")]
    LevelWithPerson,
    #[error("The computer's levels are 1 to 6.")]
    NoSuchLevel,
    #[error("That won't work: {0}.")]
    Variant(#[from] VariantError),
    #[error("In this server, games start in {}.", mentions(.0))]
    WrongChannel(Vec<ChannelId>),
    #[error(
        "You have {} open challenges, which is the limit. Cancel one, or wait for one to expire.",
        Limits::OPEN_CHALLENGES
    )]
    TooManyChallenges,
    #[error("{0} already has {n} games going, which is the limit. One must end first; `/games` lists yours.", n = Limits::LIVE_GAMES)]
    TooManyGames(Name),
    #[error("{0} already has a game in this channel. Try another channel, or a challenge with `thread`.")]
    OtherAlreadyPlaying(Name),
    #[error(
        "You already have a game in this channel: `/board` shows it. For a second, use another channel or `thread`."
    )]
    AlreadyPlaying,
    #[error("This challenge is no longer open: it was taken, withdrawn or has expired. `/challenge` starts a new one.")]
    ChallengeGone,
    #[error("This challenge is for someone else. `/challenge` starts one of your own.")]
    NotYourChallenge,
    #[error("This is your own challenge. Wait for an answer, or press **Cancel**.")]
    OwnChallenge,
    #[error("This challenge is open to anyone, so there's no need to decline it.")]
    OpenToAll,
    #[error("Only {0} can cancel this challenge.")]
    NotTheChallenger(Name),
    #[error("You have already offered a rematch. It starts when your opponent accepts.")]
    RematchOffered,
    #[error("That opponent is no longer here. `/challenge` finds a new one.")]
    OpponentGone,

    #[error("You have no game in this channel. `/challenge` starts one, and `/games` finds your others.")]
    NoGame,
    #[error("Your game in this channel is over. {0}\n`/challenge` starts another, and `/games` finds any elsewhere.")]
    GameEnded(String),
    #[error("{0} has no game in this channel.")]
    PlayerHasNoGame(Name),
    #[error("This game is between {0} and {1}. `/challenge` starts one of your own.")]
    Bystander(Name, Name),
    #[error("It's not your turn: {0} is to move.")]
    NotYourTurn(Name),
    #[error("That button is from an earlier position. Use the newest board, or `/board` to post it again.")]
    OldButton,
    #[error("{0} is selected. Tap the next square, or {0} again to clear it.")]
    AlreadySelected(Square),
    #[error("That game is over. `/history` lists your finished games.")]
    GameOver,
    /// Worded by [`explain`](crate::views::explain), which knows the position.
    #[error("{0}")]
    Move(String),

    #[error("You have already made that offer. It stands until your opponent answers or someone moves.")]
    AlreadyOffered,
    #[error("That offer no longer stands: it was answered or replaced, or someone moved.")]
    OfferGone,
    #[error("That's your own offer. Your opponent answers it, and a move withdraws it.")]
    OwnOffer,
    #[error("You haven't moved yet, so there's nothing to take back.")]
    NothingToUndo,
    #[error(
        "Both players have moved, so it's too late to abort. Use `/resign` or `/draw`, or ask someone with Manage Messages."
    )]
    TooLateToAbort,
    #[error("Aborting someone else's game takes the Manage Messages permission.")]
    NotModerator,

    #[error("You have no finished games yet. `/challenge` starts one.")]
    NoFinishedGames,
    #[error("I can't find that finished game. Pick one from the list as you type, or see `/history`.")]
    NoSuchGame,
    #[error("Hints are only for games against the computer. After this game, `/review` shows its turning points.")]
    HintAgainstPerson,
    #[error("I need the **Attach Files** permission here to send that. Try another channel, or a direct message.")]
    CannotAttach,
    #[error("Discord didn't take my answer. Please try again.")]
    NotDelivered,
    #[error("That's {n} heavy commands in a minute, which is the limit. Try again {}.", .0.relative(), n = Limits::COSTLY_PER_MINUTE)]
    TooFast(Time),

    #[error("That only works in a server.")]
    ServerOnly,
    #[error("Changing the server's settings takes the Manage Server permission. `/settings me` has your own.")]
    NotManager,
    #[error("The list holds at most {0} channels. Remove one, or use `all-channels`.")]
    TooManyChannels(usize),
}

/// Ending a game can fail in only one way.
impl From<IllegalMove> for Refusal {
    fn from(_: IllegalMove) -> Self {
        Self::GameOver
    }
}

fn mentions(channels: &[ChannelId]) -> String {
    crate::views::words::list(channels.iter().map(|channel| channel.mention()), "or")
}
