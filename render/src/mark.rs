/// Something to point out about a square. Where marks meet, later ones matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// A piece left it in the last turn.
    Vacated,
    /// A piece was taken from it in the last turn.
    Captured,
    /// Its piece moved in the last turn.
    Moved,
    /// Its piece is in the row or the barrier that ended the game.
    Deciding,
    /// Its piece was placed in the last turn.
    Placed,
    /// Its piece changed sides in the last turn.
    Flipped,
    /// Its piece could be captured.
    Threatened,
    /// It is in the reply to the turn that was played.
    Reply,
    /// It is in the turn that was played from this position.
    Played,
    /// It is in the suggested turn.
    Suggested,
    /// The chosen piece can go there.
    Target,
    /// The chosen piece captures by going there.
    CapturingTarget,
    /// It is chosen.
    Selected,
}
