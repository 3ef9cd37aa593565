//! Links to the live board.

use super::{Result, Services};
use crate::{
    model::{Bearer, GameId, GameKey, Purpose, Secret, Site},
    words::say,
};

impl Services {
    /// Buttons that were posted while the live board was on can outlast it.
    pub fn site(&self) -> Result<&Site> {
        Ok(self.resources.site.as_ref().ok_or_else(|| say!(live_board_off))?)
    }

    pub async fn game_key(&self, game: GameId) -> Result<GameKey> {
        Ok(self.resources.store.game_key(game, Secret::random()?).await?)
    }

    /// A link that signs someone in, once, and opens this page.
    pub async fn sign_in_link(&self, bearer: Bearer, path: &str) -> Result<String> {
        let (site, secret) = (self.site()?, Secret::random()?);
        let mut tx = self.resources.store.write().await?;
        tx.add_credential(&secret, Purpose::SignIn, bearer, self.resources.clock.now()).await?;
        tx.commit().await?;
        Ok(site.link(path, &secret))
    }
}
