//! The daily puzzle in servers' channels.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::{daily, day::Day, statement};
use crate::{
    delivery::{self, Attempt, Notice, Operation},
    model::{ChannelId, GuildId, Place, Shard, Time},
    store::{Result, Store, Tx, columns::on_shard, db},
};

/// Every server falls due at midnight. So few a second leave Discord's rate limit to games.
const AT_ONCE: i64 = 10;

#[derive(Serialize, Deserialize)]
pub struct DailyPost {
    day: Day,
    guild: GuildId,
    channel: ChannelId,
}

#[async_trait]
impl Notice for DailyPost {
    fn kind() -> &'static str {
        "daily-puzzle"
    }

    async fn compose(&self, store: &Store, attempt: Attempt) -> Result<Option<Operation>> {
        let is_wanted = store.guild_settings(Some(self.guild)).await?.puzzle_channel == Some(self.channel);
        if !is_wanted || attempt.now >= self.day.end() {
            return Ok(None);
        }
        Ok(Some(Operation::Post(statement::daily_post(self.day, &daily::choose(store, self.day).await?))))
    }

    fn is_optional(&self) -> bool {
        true
    }
}

/// Queues today's post for channels that have not had it. Days that were missed stay missed.
pub async fn owe_todays(store: &Store, shard: Shard, now: Time) -> Result<()> {
    let day = Day::of(now);
    let due = db::query_as(concat!(
        "SELECT guild_id, puzzle_channel FROM guild_settings g WHERE puzzle_channel IS NOT NULL AND ",
        on_shard!(),
        " AND NOT EXISTS (SELECT 1 FROM daily_posts p
            WHERE p.guild_id = g.guild_id AND p.channel_id = g.puzzle_channel AND p.day >= $3)
        AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.guild_id = g.guild_id AND s.removed_at IS NOT NULL)
        LIMIT $4"
    ));
    let due = due.bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(day.0).bind(AT_ONCE);
    for (guild, channel) in due.fetch_all(store.read()).await? {
        enqueue(store, DailyPost { day, guild: GuildId(guild), channel: ChannelId(channel) }, now).await?;
    }
    Ok(())
}

/// Of two processes, only the one that writes the day's row queues the post.
async fn enqueue(store: &Store, post: DailyPost, now: Time) -> Result<()> {
    let mut tx = store.write().await?;
    let clear = db::query("DELETE FROM daily_posts WHERE guild_id = $1 AND day < $2");
    clear.bind(post.guild.0).bind(post.day.0).execute(tx.run()).await?;
    let sql = "INSERT INTO daily_posts (guild_id, channel_id, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let claim = db::query(sql).bind(post.guild.0).bind(post.channel.0).bind(post.day.0);
    if claim.execute(tx.run()).await?.rows_affected() > 0 {
        delivery::queue(&mut tx, Place { guild: Some(post.guild), channel: post.channel }, post, now).await?;
    }
    tx.commit().await
}

pub async fn erase(tx: &mut Tx, guild: GuildId) -> Result<()> {
    Ok(db::query("DELETE FROM daily_posts WHERE guild_id = $1").bind(guild.0).execute(tx.run()).await.map(drop)?)
}
