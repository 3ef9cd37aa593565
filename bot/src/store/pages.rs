//! Which players have a game's page in view, and whether the processes that serve them are still running.

use custodian_rules::{BySide, Side};

use super::{
    Result, Store,
    clocks::duration,
    columns::Columns,
    db::{self, Row},
};
use crate::model::{GameId, HostId, Pages, Time, Viewer};

impl Store {
    pub async fn renew_page_host(&self, host: HostId, until: Time) -> Result<()> {
        let sql =
            "INSERT INTO page_hosts (id, alive_until) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET alive_until = $2";
        let mut tx = self.jot().await?;
        db::query(sql).bind(host.0).bind(until.0).execute(tx.run()).await?;
        tx.commit().await
    }

    pub async fn lapsed_page_hosts(&self, now: Time) -> Result<Vec<HostId>> {
        let query = db::query_scalar("SELECT id FROM page_hosts WHERE alive_until < $1").bind(now.0);
        Ok(query.fetch_all(self.read()).await?.into_iter().map(HostId).collect())
    }

    /// It reads every game in progress, which is needed only once a process has stopped.
    pub async fn games_viewed_through(&self, host: HostId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE wake_at IS NOT NULL AND (black_page = $1 OR white_page = $1)";
        Ok(db::query_scalar(sql).bind(host.0).fetch_all(self.read()).await?.into_iter().map(GameId).collect())
    }

    pub async fn remove_lapsed_page_host(&self, host: HostId, now: Time) -> Result<()> {
        let delete = db::query("DELETE FROM page_hosts WHERE id = $1 AND alive_until < $2");
        self.change(delete.bind(host.0).bind(now.0)).await.map(drop)
    }
}

pub(super) fn read_pages(row: &Row) -> Result<Pages> {
    let viewer = |host, lag| -> Result<_> {
        let stored = row.maybe_int(host)?.zip(row.maybe_int(lag)?);
        Ok(stored.map(|(host, lag)| Viewer { host: HostId(host), lag: duration(lag) }))
    };
    let viewers = [viewer("black_page", "black_lag")?, viewer("white_page", "white_lag")?];
    Ok(Pages {
        viewers: BySide::from_fn(|side: Side| viewers[side as usize]),
        unpinged: row.flag("unpinged")?,
        refresh_at: row.maybe_int("refresh_at")?.map(Time),
    })
}
