//! How Discord's three seconds for a first answer are spent.
//!
//! ```text
//! 0 ms           1500    1800    2000       2500        2900  3000    3500
//! |---- decide ----|-------|-------|-- word --|-- send ---|-----|-------|
//!                DEFER   DOUBT  DECIDED    WORDED       SENT         CLOSED
//! ```
//!
//! The first group of constants are moments, counted from the interaction's arrival. The second are
//! the longest waits within those steps. The build fails unless they add up.

use std::time::Duration;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Work that must not be cut short shows that the bot is thinking, and carries on.
pub const DEFER: Duration = ms(1500);
/// If an answer has not been acknowledged, Discord is asked whether it arrived.
pub const DOUBT: Duration = ms(1800);
/// A command that is still undecided is dropped, and answered with an apology.
pub const DECIDED: Duration = ms(2000);
/// The database has told what a notice says, or the answer is an apology and the notice is posted later.
pub const WORDED: Duration = ms(2500);
/// No try starts later. Discord's three seconds began a little before the interaction arrived.
pub const SENT: Duration = ms(2900);
/// Discord takes no first answer any more, not even one that was already on its way.
pub const CLOSED: Duration = ms(3500);

/// What deciding gets even if the interaction was held up on its way.
pub const LEAST_TO_DECIDE: Duration = ms(500);
/// For the database to tell the reader's language.
pub const LANGUAGE: Duration = ms(500);
/// For a question to Discord while deciding.
pub const LOOKUP: Duration = ms(900);
/// What an answer has to itself before it is doubted.
pub const HEAD_START: Duration = ms(400);
/// For Discord to acknowledge an answer, which it may do after the three seconds.
pub const ACKNOWLEDGEMENT: Duration = ms(6000);

const _: () = {
    const fn fits(first: Duration, then: Duration, by: Duration) -> bool {
        first.as_millis() + then.as_millis() <= by.as_millis()
    }
    assert!(fits(LOOKUP, LEAST_TO_DECIDE, DECIDED));
    assert!(fits(DEFER, HEAD_START, DECIDED));
    assert!(fits(DECIDED, LANGUAGE, WORDED));
    assert!(fits(WORDED, HEAD_START, SENT));
    assert!(fits(DOUBT, LOOKUP, SENT));
    assert!(fits(SENT, ms(100), ms(3000)));
    assert!(fits(SENT, HEAD_START, CLOSED));
};
