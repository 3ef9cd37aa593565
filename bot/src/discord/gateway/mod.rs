//! Keeps every shard connected, for as long as Discord will have it.
//!
//! | What happens | What a shard does |
//! |---|---|
//! | The connection breaks | Resumes. Interactions that were missed are run if they can still be answered |
//! | Nothing comes for a minute | Sends an extra heartbeat, and counts as disconnected after 3 s without a reply |
//! | No reply for 12 s, or it cannot resume | Starts a new session, with a wait that doubles up to a minute |

mod client;
mod session;
#[cfg(test)]
mod tests;
mod watchdog;

use std::{convert::Infallible, sync::Arc, time::Duration};

use anyhow::{Result, anyhow, bail};
use backon::{BackoffBuilder, Retryable};
use futures_util::future::select_all;
use serenity::all::{BotGateway, GatewayError};
use tokio::{
    runtime::Handle,
    sync::Mutex,
    time::{Instant, sleep, sleep_until},
};

pub use self::session::Session;
use self::{client::Clients, watchdog::End};
use super::{BACKOFF, Discord, LONGEST_BACKOFF, handler::Handler, rest::Call};
use crate::{app::App, chat::ChatError, config::Config, model::Shard};

pub const BAD_TOKEN: &str =
    "Discord rejected DISCORD_TOKEN; copy a new token from the Bot page of the Developer Portal";

/// Discord takes one identify in five seconds from each bucket of shards.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const BETWEEN_CLAIMS: Duration = Duration::from_millis(250);
/// Using up a day's identifies resets the token, so the last few are left alone.
const SPARE_IDENTIFIES: u64 = 10;
/// serenity does not pass on close codes 4010 and 4011. No other code that it drops answers two identifies running.
const MOST_REFUSALS: u32 = 2;

struct Gateway<'a> {
    app: &'a Arc<App>,
    discord: &'a Arc<Discord>,
    config: &'a Config,
    clients: Clients,
    /// Held by the shard that is next to identify.
    queue: Mutex<()>,
}

/// Returns only with the reason that the bot cannot go on.
pub async fn listen(app: &Arc<App>, discord: &Arc<Discord>, config: &Config) -> Result<Infallible> {
    let gateway =
        Gateway { app, discord, config, clients: Clients::new(config.token.reveal())?, queue: Mutex::default() };
    loop {
        let count = match config.shard_count {
            Some(count) => count,
            None => gateway.look_up().await?.shards.max(1),
        };
        let shards = config.shards.clone().unwrap_or(0..=count - 1).map(|id| Shard { id, count });
        app.presence.clear();
        shards.clone().for_each(|shard| app.presence.lost(shard));
        select_all(shards.map(|shard| Box::pin(gateway.keep_connected(shard)))).await.0?;
        tracing::info!("the bot has outgrown its shards, and is starting more");
    }
}

impl Gateway<'_> {
    /// Starts one session after another, until the bot needs more shards or Discord refuses it for good.
    async fn keep_connected(&self, shard: Shard) -> Result<()> {
        let (mut backoff, mut refusals) = (BACKOFF.build(), 0);
        loop {
            let (url, bucket) = self.wait_to_identify(shard).await?;
            let began = Instant::now();
            let end = self.run_session(shard, url, bucket).await?;
            refusals = if matches!(end, End::Refused) { refusals + 1 } else { 0 };
            match end {
                End::Fatal(error) => bail!(explain(&error)),
                End::Unreachable => tracing::warn!(
                    shard = shard.id,
                    "the gateway cannot be reached; check the network, and that the system has CA certificates"
                ),
                End::Silent => tracing::warn!(shard = shard.id, "the gateway is not answering; connecting afresh"),
                End::Lost => tracing::info!(shard = shard.id, "the gateway session has ended; starting another"),
                End::Closed | End::Refused => {
                    let advised = self.look_up().await?.shards;
                    if self.config.shard_count.is_none() && advised > shard.count {
                        return Ok(());
                    }
                    if refusals == MOST_REFUSALS {
                        bail!(
                            "Discord refuses shard {} of {} (close code 4010 or 4011) and advises {advised} in all; \
                             check SHARDS, or raise SHARD_COUNT",
                            shard.id,
                            shard.count
                        );
                    }
                    tracing::info!(shard = shard.id, "Discord has closed the gateway; starting another session");
                }
            }
            // Only sessions that keep ending soon are waited between.
            if began.elapsed() > LONGEST_BACKOFF {
                backoff = BACKOFF.build();
            }
            sleep_until(began + backoff.next().unwrap_or(LONGEST_BACKOFF)).await;
        }
    }

    async fn run_session(&self, shard: Shard, url: String, bucket: Option<u64>) -> Result<End> {
        let session = Arc::new(Session::new(Arc::clone(self.app), shard, url));
        let handler = Handler {
            app: Arc::clone(self.app),
            discord: Arc::clone(self.discord),
            session: Arc::clone(&session),
            command_scope: self.config.guild,
            runtime: Handle::current(),
        };
        // A slow handshake delays the identify, so the five seconds are counted again from READY.
        let note_ready = async {
            session.until_ready().await;
            if let Some(bucket) = bucket {
                self.app.resources.store.note_identify(bucket, self.app.now()).await.ok();
            }
            std::future::pending().await
        };
        tokio::select! {
            end = self.clients.run(handler) => end,
            end = session.watch() => Ok(end),
            never = note_ready => never,
        }
    }

    /// Waits until Discord allows another session. Returns the gateway's address, and the shard's
    /// rate-limit bucket if a limit is stated.
    async fn wait_to_identify(&self, shard: Shard) -> Result<(String, Option<u64>)> {
        let _first_in_line = self.queue.lock().await;
        let BotGateway { url, session_start_limit: limit, .. } = self.look_up().await?;
        if limit.remaining < SPARE_IDENTIFIES {
            tracing::warn!("today's gateway sessions are nearly used up; waiting for Discord to allow more");
            sleep(Duration::from_millis(limit.reset_after)).await;
        }
        let bucket = u64::from(shard.id).checked_rem(limit.max_concurrency);
        while let Some(bucket) = bucket {
            match self.app.resources.store.claim_identify(bucket, self.app.now(), BETWEEN_IDENTIFIES).await {
                Ok(true) => break,
                Ok(false) => sleep(BETWEEN_CLAIMS).await,
                // Players are better told that the database is away than left without an answer.
                Err(error) => {
                    tracing::warn!(%error, "connecting without regard to the bot's other processes");
                    sleep(BETWEEN_IDENTIFIES).await;
                    break;
                }
            }
        }
        Ok((url, bucket))
    }

    async fn look_up(&self) -> Result<BotGateway> {
        (|| self.discord.rest.fetch(Call::get("/gateway/bot")))
            .retry(BACKOFF)
            .when(|error| *error != ChatError::BadToken)
            .notify(|error, _| tracing::warn!(%error, "the gateway's address is not known yet"))
            .await
            .map_err(|_| anyhow!(BAD_TOKEN))
    }
}

fn explain(error: &GatewayError) -> String {
    match error {
        GatewayError::InvalidAuthentication => BAD_TOKEN.into(),
        GatewayError::InvalidGatewayIntents => "Discord calls the intents invalid (close code 4013)".into(),
        GatewayError::DisallowedGatewayIntents => "Discord disallows the intents (close code 4014)".into(),
        other => format!("Discord closed the gateway for good: {other}"),
    }
}
