//! What the `game` option holds: a game's number, or a suggestion as it was shown.

use custodian_rules::read_number;

use super::Result;
use crate::{chat::Choice, model::GameId};

/// The game that the text names, if any. `suggestion` says how a game is suggested to this person.
///
/// Some clients send a suggestion's label in place of its value. Any other text with a number in it,
/// such as the name "Player 2", names no game.
pub async fn read<Suggestion: Future<Output = Result<Option<Choice>>>>(
    text: &str,
    suggestion: impl FnOnce(GameId) -> Suggestion,
) -> Result<Option<GameId>> {
    if let Some(number) = read_number(text) {
        return Ok(Some(number.into()));
    }
    // In every language, the first number in a label is the game's.
    let digits = text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty());
    let Some(game) = digits.and_then(|digits| digits.parse().ok()).map(GameId) else { return Ok(None) };
    Ok(suggestion(game).await?.is_some_and(|choice| choice.is_shown_as(text)).then_some(game))
}
