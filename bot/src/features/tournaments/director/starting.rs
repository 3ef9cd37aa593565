//! Starting at the set time, and posting next week's card.

use super::{
    super::{
        bulletin::News,
        sql,
        tournament::{Ending, Tournament},
    },
    Director, Result,
};

impl Director {
    pub(super) async fn start(&self, mut tournament: Tournament) -> Result {
        (tournament.plan, tournament.card_is_stale) = (tournament.unattended_plan(), true);
        if tournament.plan.is_none() {
            tournament.end(Ending::CalledOff);
            return self.announce(self.write(&tournament, &[]).await?, &tournament, [News::CalledOff]).await;
        }
        let mut write = self.write(&tournament, &[]).await?;
        sql::seed(&mut write.tx, &tournament).await?;
        Ok(write.commit().await?)
    }

    /// The next edition is stored with the note that it is no longer owed, and so exactly once.
    pub(super) async fn repeat(&self, mut tournament: Tournament) -> Result {
        let next = tournament.next_edition(self.now());
        tournament.series.iter_mut().for_each(|series| series.owes_next = false);
        let mut write = self.write(&tournament, &[]).await?;
        let Some(next) = next else { return self.announce(write, &tournament, [News::SeriesLapsed]).await };
        if sql::add(&mut write.tx, &next).await?.is_err() {
            return self.announce(write, &tournament, [News::SeriesBlocked]).await;
        }
        self.announce(write, &next, [News::Card]).await
    }
}
