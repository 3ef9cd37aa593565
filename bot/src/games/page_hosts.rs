//! A process that dies cannot say that its pages are gone, so each holds a lease, and the others say it.

use std::{sync::Arc, time::Duration};

use super::{ActError, Games};
use crate::{
    delivery::Cause,
    model::{Act, GameState, PageAct},
};

const LEASE: Duration = Duration::from_secs(20);

impl Games {
    /// Shows that this process still serves its pages.
    pub async fn renew_page_lease(&self) -> Result<(), ActError> {
        Ok(self.resources.store.renew_page_host(self.host(), self.now() + LEASE).await?)
    }

    /// Takes players off the pages of processes that have stopped, which pings those whose turn it is.
    pub async fn close_lapsed_pages(self: &Arc<Self>) -> Result<(), ActError> {
        let (store, now) = (&self.resources.store, self.now());
        for host in store.lapsed_page_hosts(now).await? {
            for game in store.games_viewed_through(host).await? {
                for user in self.get(game).await?.iter().flat_map(GameState::people) {
                    match self.act(game, Act::Page(user, PageAct::Leave(host)), Cause::Unasked).await {
                        Ok(changed) => self.deliver(changed),
                        Err(ActError::Refused(..)) => {}
                        Err(error) => return Err(error),
                    }
                }
            }
            store.remove_lapsed_page_host(host, now).await?;
        }
        Ok(())
    }
}
