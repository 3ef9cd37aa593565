#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    #[error("Discord rejected the token")]
    BadToken,
    #[error("the bot lacks a permission")]
    MissingPermission,
    /// By an earlier try whose acknowledgement was lost, or by another process with other words.
    #[error("the interaction has an answer already")]
    AlreadyAnswered,
    #[error("Discord refused the request (HTTP {status}, code {code}): {reason}")]
    Refused { status: u16, code: u32, reason: String },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
}

/// Why an attached file was not fetched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DownloadError {
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is not on Discord's servers")]
    Elsewhere,
    #[error("the download failed: {0}")]
    Failed(String),
}

/// What an error means for whoever might send the same thing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatErrorKind {
    /// It may work later, and it may have worked already.
    Passing,
    /// The place does not take the bot's messages until somebody changes that.
    Closed,
    /// The channel is deleted, or the thread is locked.
    Gone,
    /// The message is deleted, or the interaction token no longer reaches it.
    NoSuchMessage,
    /// It will never work as it is.
    Invalid,
}

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const UNKNOWN_WEBHOOK: u32 = 10015;
const TAKES_NO_DMS: u32 = 50007;
const BAD_WEBHOOK_TOKEN: u32 = 50027;
const ARCHIVED_THREAD: u32 = 50083;
const LOCKED_THREAD: u32 = 160_005;

impl ChatError {
    pub fn is_unknown_channel(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_CHANNEL, .. })
    }

    pub fn kind(&self) -> ChatErrorKind {
        match self {
            // The owner will bring a new token, and the outbox should wait for it.
            Self::BadToken | Self::Unreachable(_) => ChatErrorKind::Passing,
            Self::MissingPermission => ChatErrorKind::Closed,
            Self::AlreadyAnswered => ChatErrorKind::Invalid,
            Self::Refused { status, code, .. } => match (*status, *code) {
                (_, UNKNOWN_CHANNEL | LOCKED_THREAD) => ChatErrorKind::Gone,
                (_, UNKNOWN_MESSAGE | UNKNOWN_WEBHOOK | BAD_WEBHOOK_TOKEN) => ChatErrorKind::NoSuchMessage,
                (403, _) | (_, ARCHIVED_THREAD | TAKES_NO_DMS) => ChatErrorKind::Closed,
                (..400 | 408 | 429 | 500.., _) => ChatErrorKind::Passing,
                _ => ChatErrorKind::Invalid,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_counts_before_the_status() {
        let cases = [
            (503, 0, ChatErrorKind::Passing),
            (429, 0, ChatErrorKind::Passing),
            (403, 50001, ChatErrorKind::Closed),
            (400, 50083, ChatErrorKind::Closed),
            (403, 160_005, ChatErrorKind::Gone),
            (404, 10003, ChatErrorKind::Gone),
            (401, 50027, ChatErrorKind::NoSuchMessage),
            (404, 10008, ChatErrorKind::NoSuchMessage),
            (400, 50035, ChatErrorKind::Invalid),
            (404, 10062, ChatErrorKind::Invalid),
        ];
        for (status, code, kind) in cases {
            assert_eq!(ChatError::Refused { status, code, reason: String::new() }.kind(), kind, "{status} {code}");
        }
    }
}
