//! Running the bot.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use backon::{ConstantBuilder, Retryable};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use super::{health, logging, owner};
use crate::{
    app::App,
    chat::ChatError,
    config::{Config, Sources, WebConfig},
    discord::{self, Discord},
    model::{Clock, GuildId, SystemClock},
    store::StoreError,
    web::{self, Reach},
};

/// Under the ten seconds after which Docker kills a process.
const TIME_TO_FINISH: Duration = Duration::from_secs(8);
const BETWEEN_SIGN_INS: Duration = Duration::from_secs(5);

pub async fn run() -> Result<()> {
    let config = Sources::read()?.config()?;
    logging::start(config.log_format, config.log_filter.clone())?;
    for doubt in &config.doubts {
        tracing::warn!("{doubt}");
    }
    let mut stop = std::pin::pin!(stop_signal()?);
    let (app, discord) = tokio::select! {
        started = start(&config) => started?,
        () = &mut stop => return Ok(()),
    };
    // A task of its own, so that a long sweep does not hold up the gateway.
    let mut sweeper = AbortOnDropHandle::new(tokio::spawn(Arc::clone(&app).sweep_for_ever()));
    let ended = tokio::select! {
        Err(error) = discord::listen(&app, &discord, &config) => Err(error),
        Err(error) = register(&app, &discord, config.guild) => Err(error),
        swept = &mut sweeper => swept.context("the clocks have stopped"),
        () = stop => Ok(()),
    };
    drop(sweeper);
    tracing::info!("finishing what is in flight");
    finish(&app).await;
    ended
}

pub async fn finish(app: &App) {
    app.resources.tasks.close();
    let finish = async {
        app.resources.tasks.wait().await;
        app.resources.delivery.dequeue_removals().await.ok();
        app.resources.store.close().await;
    };
    if tokio::time::timeout(TIME_TO_FINISH, finish).await.is_err() {
        tracing::warn!("stopping with work unfinished; it resumes at the next start");
    }
}

async fn start(config: &Config) -> Result<(Arc<App>, Arc<Discord>)> {
    let store = owner::open(&config.database).await?;
    let discord = Arc::new(sign_in(config).await?);
    let unusable = || format!("cannot use {}", config.database);
    store.claim(discord.application_id()).await.with_context(unusable)?;
    store.mend(SystemClock.now()).await.with_context(unusable)?;
    let site = config.web.as_ref().map(|web| web.site.clone());
    let app = App::new(store, Arc::clone(&discord) as _, Arc::new(SystemClock), site)?;
    if let Some(WebConfig { site, address }) = config.web.clone() {
        let listener = TcpListener::bind(address).await.context("cannot listen on WEB_ADDR")?;
        tracing::info!("the live board listens on {}, for {site}", listener.local_addr()?);
        tokio::spawn(web::serve(listener, site, Reach::Public, Arc::clone(&app.services)));
    }
    if let Some(address) = config.metrics {
        let listener = TcpListener::bind(address).await.context("cannot listen on METRICS_ADDR")?;
        tracing::info!("serving http://{0}/healthz and http://{0}/metrics", listener.local_addr()?);
        tokio::spawn(health::serve(listener, Arc::clone(&app)));
    }
    tracing::info!("signed in as {}, using {}", discord.name(), config.database);
    tracing::info!("add the bot to a server with {}", discord.invite_link());
    if let Some(link) = discord.user_install_link() {
        tracing::info!("add it to your own account, to play anywhere, with {link}");
    }
    Ok((app, discord))
}

/// Fails only if Discord refuses the commands. A scope that the database fails to remember is
/// still found when one of its commands is used.
async fn register(app: &App, discord: &Discord, scope: Option<GuildId>) -> Result<()> {
    let store = &app.resources.store;
    let forgetful = |error: &StoreError| tracing::warn!(%error, "the commands' scope is not remembered");
    let previous = store.command_guild().await.inspect_err(forgetful).unwrap_or_default();
    discord.register_commands(&app.command_specs(), scope, previous).await?;
    if previous != scope {
        store.note_command_guild(scope).await.inspect_err(forgetful).ok();
    }
    Ok(())
}

/// Waits out an outage: a machine often starts before its network does.
async fn sign_in(config: &Config) -> Result<Discord> {
    (|| owner::sign_in(config))
        .retry(ConstantBuilder::new().with_delay(BETWEEN_SIGN_INS).without_max_times())
        .when(|error| error.downcast_ref().is_some_and(is_outage))
        .notify(|error, _| tracing::warn!(%error, "not signed in yet"))
        .await
}

fn is_outage(error: &ChatError) -> bool {
    matches!(error, ChatError::Unreachable(_) | ChatError::Refused { status: 429 | 500.., .. })
}

#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
