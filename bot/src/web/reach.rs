//! Whom the live board is for.

use crate::model::{Bearer, Secret, UserId};

/// No account at Discord has so low an id.
const OWNER: UserId = UserId(1);

pub enum Reach {
    /// People sign in from Discord, and anyone who has a game's link may watch it.
    Public,
    /// Only whoever ran `custodian web`. The secret in its link works for as long as the process runs, since a
    /// first build is long, and its owner may be away when the link is printed.
    Local(Secret),
}

impl Reach {
    /// The one local user, if this is their secret.
    pub(super) fn owner(&self, given: &Secret) -> Option<Bearer> {
        let is_theirs = matches!(self, Self::Local(secret) if secret.hash() == given.hash());
        is_theirs.then_some(Bearer { user: OWNER, language: None })
    }
}
