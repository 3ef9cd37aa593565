//! The daily puzzle in servers' channels.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::{daily, day::Day, statement};
use crate::{
    delivery::{self, Attempt, Notice, Operation, SendStatus},
    model::{ChannelId, GuildId, MessageId, Place, Shard, Time},
    store::{Result, Store, Tx, columns::on_shard, db},
};

/// Every server falls due at midnight. So few a second leave Discord's rate limit to games.
const AT_ONCE: i64 = 10;

#[derive(Serialize, Deserialize)]
pub struct DailyPost {
    day: Day,
    guild: GuildId,
    channel: ChannelId,
    /// The post, if it is up and only its count of solvers is to change.
    #[serde(default)]
    posted: Option<MessageId>,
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
        let count = db::query_scalar("SELECT COUNT(*) FROM dailies_solved WHERE guild_id = $1 AND day = $2");
        let solvers = count.bind(self.guild.0).bind(self.day.0).fetch_one(store.read()).await?;
        let message = statement::daily_post(self.day, &daily::choose(store, self.day).await?, solvers);
        Ok(Some(match self.posted {
            Some(post) => Operation::Edit(post, message),
            None => Operation::Post(message),
        }))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, _: Attempt) -> Result<Option<MessageId>> {
        if let SendStatus::Shown(post) = status {
            let sql = "UPDATE daily_posts SET message_id = $4 WHERE guild_id = $1 AND channel_id = $2 AND day = $3";
            db::query(sql)
                .bind(self.guild.0)
                .bind(self.channel.0)
                .bind(self.day.0)
                .bind(post.0)
                .execute(tx.run())
                .await?;
        }
        Ok(None)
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
        enqueue(store, DailyPost { day, guild: GuildId(guild), channel: ChannelId(channel), posted: None }, now)
            .await?;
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

/// Queues a new count of solvers for a server's post of this day, if it has one.
pub async fn recount(tx: &mut Tx, guild: GuildId, day: Day, now: Time) -> Result<()> {
    let sql =
        "SELECT channel_id, message_id FROM daily_posts WHERE guild_id = $1 AND day = $2 AND message_id IS NOT NULL";
    for (channel, post) in db::query_as(sql).bind(guild.0).bind(day.0).fetch_all(tx.run()).await? {
        let post = DailyPost { day, guild, channel: ChannelId(channel), posted: Some(MessageId(post)) };
        delivery::queue(tx, Place { guild: Some(guild), channel: post.channel }, post, now).await?;
    }
    Ok(())
}

pub async fn erase(tx: &mut Tx, guild: GuildId) -> Result<()> {
    db::query("UPDATE dailies_solved SET guild_id = NULL WHERE guild_id = $1").bind(guild.0).execute(tx.run()).await?;
    Ok(db::query("DELETE FROM daily_posts WHERE guild_id = $1").bind(guild.0).execute(tx.run()).await.map(drop)?)
}
