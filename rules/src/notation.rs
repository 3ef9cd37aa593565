//! Reads tokens as moves. What two squares mean depends on the position, so this needs a game.

use crate::{
    Game, IllegalMove, Move, Phase, Square,
    lexer::{self, Lexeme, Text, Token, aside},
    typed::plain_text,
};

/// Why typed moves are refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// There is no move in the text.
    #[error("no move was given")]
    Empty,
    /// This word is not notation.
    #[error("\"{0}\" is not a move")]
    Garbled(String),
    /// A piece on this square was named, but not where it goes.
    #[error("{0} needs a square to move to")]
    NoTarget(Square),
    /// The move was understood, but breaks a rule.
    #[error("{mv} is illegal: {why}")]
    Illegal {
        /// The move.
        mv: Move,
        /// The rule.
        why: IllegalMove,
    },
    /// The turn ends before this word.
    #[error("the turn is over before \"{0}\"")]
    PastTurn(String),
}

/// Typed text as the notation sees it, for completing a move that is only half typed: in lower
/// case, with other scripts' digits, look-alike letters, full-width characters, dashes and spaces
/// made plain, and without a closing remark in parentheses.
///
/// ```
/// assert_eq!(custodian_rules::plain_notation("Ｅ٣→b"), "e3-b");
/// assert_eq!(custodian_rules::plain_notation("c8–c4 (flips 2)"), "c8-c4");
/// ```
pub fn plain_notation(text: &str) -> String {
    let plain = plain_text(text);
    match plain.split_once('(') {
        Some((moves, remark))
            if !moves.trim().is_empty() && aside::first_square(&remark.chars().collect::<Vec<_>>()).is_none() =>
        {
            moves.trim_end().to_owned()
        }
        _ => plain,
    }
}

/// A cursor over the tokens of some moves.
pub(crate) struct Reader<'a> {
    text: &'a str,
    rest: &'a [Lexeme],
    /// Where the last move that was read landed.
    landed: Option<Square>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, lexemes: &'a [Lexeme]) -> Self {
        Self { text, rest: lexemes, landed: None }
    }

    /// The byte at which the next move starts, if there is one.
    pub fn next_at(&self) -> Option<usize> {
        self.rest.first().map(|lexeme| lexeme.at)
    }

    fn peek(&self, ahead: usize) -> Option<Token> {
        self.rest.get(ahead).map(|lexeme| lexeme.token)
    }

    fn garbled(&self, ahead: usize) -> MoveError {
        let culprit = self.rest.get(ahead).or(self.rest.last());
        MoveError::Garbled(lexer::word_at(self.text, culprit.map_or(0, |lexeme| lexeme.at)))
    }

    /// Passes over an aside, unless it could as well be the next move, and tells whether it did.
    pub fn skip_aside(&mut self, game: &Game) -> bool {
        let Some(Token::Aside(square)) = self.peek(0) else { return false };
        let piece = game.board().get(square);
        let skips = match game.phase() {
            Some(Phase::Placing { .. }) => piece.is_some(),
            Some(Phase::Moving) => piece != game.turn(),
            Some(Phase::Chain(_)) => false,
            None => true,
        };
        self.rest = &self.rest[usize::from(skips)..];
        skips
    }

    /// Reads the next move, which may yet be illegal.
    pub fn read(&mut self, game: &Game) -> Result<Move, MoveError> {
        let linked = self.landed.filter(|_| self.peek(0) == Some(Token::Link));
        let first = usize::from(linked.is_some());
        let (mv, length) = match (self.peek(first), game.phase()) {
            (Some(Token::Stop), _) => (Move::Stop, 1),
            (Some(Token::Square(square)), Some(Phase::Placing { .. })) => (Move::Place(square), 1),
            (Some(Token::Square(square)), phase) => {
                let leads_on = self.peek(first + 1) == Some(Token::Link);
                let origin = match phase {
                    // An empty square alone is the chain's next stop; a piece starts a step.
                    Some(Phase::Chain(piece)) if !leads_on && game.board().get(square).is_none() => Some(piece),
                    _ => linked,
                };
                match origin {
                    Some(from) => (Move::Step { from, to: square }, 1),
                    None => self.step(square, first, game)?,
                }
            }
            _ => return Err(self.garbled(first)),
        };
        self.rest = &self.rest[first + length..];
        self.landed = mv.target();
        Ok(mv)
    }

    /// Reads the step that starts with `from`, which is `first` tokens ahead.
    fn step(&self, from: Square, first: usize, game: &Game) -> Result<(Move, usize), MoveError> {
        match (self.peek(first + 1), self.peek(first + 2)) {
            (Some(Token::Link), Some(Token::Square(to))) => Ok((Move::Step { from, to }, 3)),
            (Some(Token::Square(to)), after) if after != Some(Token::Link) => Ok((Move::Step { from, to }, 2)),
            (Some(Token::Unknown | Token::Aside(_) | Token::MoveNumber), _) => Err(self.garbled(first + 1)),
            (Some(Token::Link), Some(_)) => Err(self.garbled(first + 2)),
            _ if game.outcome().is_some() => Ok((Move::Place(from), 1)),
            _ => Err(MoveError::NoTarget(from)),
        }
    }
}

impl Game {
    /// Plays typed moves, up to the end of the present turn: all of them, or none.
    ///
    /// Reading is forgiving: `a1-a5`, `A1A5`, `a1 to a5` and `a1→a5` are the same slide. Two
    /// squares are two placements while placing, and a chain may be written `d2xc2xc1`.
    /// Punctuation, annotations, markdown and remarks such as `(flips 2)` are passed over.
    ///
    /// ```
    /// use custodian_rules::{Game, Kind, MoveError, Variant};
    ///
    /// let mut game = Game::new(Variant::new(Kind::Seega));
    /// assert_eq!(game.play_turn("a1 b1 c1"), Err(MoveError::PastTurn("c1".into())));
    /// game.play_turn("B2, d4")?;
    /// assert_eq!(game.board(), "
    ///     . . . . .
    ///     . . . b .
    ///     . . . . .
    ///     . b . . .
    ///     . . . . .".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If any of the text is not a legal move of this turn. The game is then unchanged.
    pub fn play_turn(&mut self, text: &str) -> Result<(), MoveError> {
        let mut lexemes = lexer::lex(text, Text::Turn);
        lexemes.retain(|lexeme| lexeme.token != Token::Comment);
        // Anywhere else a number may be the end of a square, as in `c1 7.`.
        let numbered = lexemes.first().is_some_and(|lexeme| lexeme.token == Token::MoveNumber);
        let lexemes = &lexemes[usize::from(numbered)..];
        if lexemes.is_empty() {
            return Err(MoveError::Empty);
        }
        let mut reader = Reader::new(text, lexemes);
        let mut game = self.clone();
        let mut turn_over = false;
        while let Some(at) = reader.next_at() {
            let read = reader.read(&game);
            if turn_over && !matches!(read, Err(MoveError::Garbled(_))) {
                return Err(MoveError::PastTurn(lexer::word_at(text, at)));
            }
            turn_over = game.play_read(read?)?;
        }
        *self = game;
        Ok(())
    }

    /// Plays a move that was read from text, and tells whether it ended the turn.
    pub(crate) fn play_read(&mut self, mv: Move) -> Result<bool, MoveError> {
        self.play(mv).map(|ply| ply.ends_turn).map_err(|why| MoveError::Illegal { mv, why })
    }
}
