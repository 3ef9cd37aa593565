//! Drawing a message's pictures, away from the threads that serve sockets.

use std::{num::NonZero, sync::LazyLock};

use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{
    chat::{ChatError, Look, Message, Outgoing, Picture},
    words::Language,
};

/// Boards have their own queue, so that none waits behind a large table.
static BOARDS: LazyLock<Semaphore> = LazyLock::new(one_for_each_core);
static OTHER_PICTURES: LazyLock<Semaphore> = LazyLock::new(one_for_each_core);

fn one_for_each_core() -> Semaphore {
    Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get))
}

/// Sends a message with its pictures, or the one that `as_text` gives where they are forbidden.
pub async fn with_fallback<T, Sending: Future<Output = Result<T, ChatError>>>(
    message: &Message,
    language: Language,
    may_attach: bool,
    send: impl Fn(Outgoing) -> Sending,
    as_text: impl Future<Output = Message>,
) -> Result<T, ChatError> {
    if message.pictures.is_empty() {
        return send(message.prepare(language, may_attach)).await;
    }
    if may_attach {
        match send(draw(message, language).await).await {
            Err(ChatError::MissingPermission) => {}
            result => return result,
        }
    }
    send(as_text.await.prepare(language, false)).await
}

async fn draw(message: &Message, language: Language) -> Outgoing {
    if message.look == Look::Text {
        return message.prepare(language, true);
    }
    let is_board = matches!(message.pictures[..], [Picture::Board(_)]);
    let _permit = if is_board { &BOARDS } else { &OTHER_PICTURES }.acquire().await;
    let owned = message.clone();
    let drawn = spawn_blocking(move || owned.prepare(language, true)).await;
    drawn.unwrap_or_else(|_| message.prepare(language, false))
}
