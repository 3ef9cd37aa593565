//! Many games as one file of records, which `/analyse` reads back.

use custodian_rules::Record;

use super::{Context, Result};
use crate::{
    chat::File,
    model::{GameId, GameState},
    store::StoreError,
    words::Text,
};

pub struct RecordFile {
    text: String,
    pub count: usize,
    most_bytes: usize,
}

impl RecordFile {
    pub fn new(most_bytes: usize) -> Self {
        Self { text: String::new(), count: 0, most_bytes: most_bytes.min(Record::MAX_FILE_BYTES) }
    }

    /// Adds a game with the tags that `tag` gives it, unless it is gone or damaged. False if the file is full.
    pub async fn add(&mut self, cx: &Context, game: GameId, tag: impl FnOnce(&GameState) -> Record) -> Result<bool> {
        // Reading a game replays it, and there may be thousands. Moves get their turn in between.
        tokio::task::yield_now().await;
        let record = match cx.store().state(game).await {
            Ok(Some(state)) => tag(&state),
            Ok(None) | Err(StoreError::SetAside(_)) => return Ok(true),
            Err(error) => return Err(error.into()),
        };
        let record = format!("{}\n\n", record.to_string().trim_end());
        let fits = self.text.len() + record.len() <= self.most_bytes && self.count < Record::MAX_IN_FILE;
        let is_added = fits || self.count == 0;
        if is_added {
            self.text += &record;
            self.count += 1;
        }
        Ok(is_added)
    }

    pub fn voided_if(is_void: bool, record: Record) -> Record {
        if is_void { record.with_tag("Voided", "A moderator struck the result") } else { record }
    }

    /// Nothing if it holds no game.
    pub fn finish(self, name: String, description: Text) -> Option<File<Text>> {
        (self.count > 0).then(|| File { name, bytes: self.text.into(), description })
    }
}
