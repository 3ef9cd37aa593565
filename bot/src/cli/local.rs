//! `custodian web`: the live board for one person on their own machine, with no Discord.

use std::{
    io::{self, Write},
    net::SocketAddr,
    sync::Arc,
};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::filter::Targets;

use super::{logging, owner, serve};
use crate::{
    app::App,
    chat::Offline,
    config::LogFormat,
    model::{Clock, Secret, Site, SystemClock},
    store::Location,
    web::{self, Reach},
};

/// Not the hosted board's port, so that both can run at once.
pub const USUAL_ADDRESS: &str = "127.0.0.1:8383";
/// No setting is read, so the bot's own database is never opened by mistake.
const FILE: &str = "custodian-local.db";

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let address: SocketAddr =
        text.replace("localhost:", "127.0.0.1:").parse().map_err(|_| "it must be like 127.0.0.1:8383")?;
    let why = "it must be on loopback, such as 127.0.0.1:8383; to serve other people, run the bot with WEB_URL";
    if address.ip().is_loopback() { Ok(address) } else { Err(why) }
}

pub async fn run(address: SocketAddr) -> Result<()> {
    logging::start(LogFormat::Text, Targets::new().with_default(Level::WARN))?;
    let stop = serve::stop_signal()?;
    let listening = TcpListener::bind(address).await;
    let listener = listening.with_context(|| format!("cannot listen on {address} (--addr chooses another port)"))?;
    let site = Site::new(format!("http://{}", listener.local_addr()?).parse()?);
    let location = Location::Sqlite(FILE.into());
    let store = owner::open(&location).await?;
    // A file that can only be read would open, and then fail at the first move.
    let usable = async { store.ping().await.and(store.mend(SystemClock.now()).await) };
    usable.await.with_context(|| format!("cannot use {location}"))?;
    let app = App::new(store, Arc::new(Offline), Arc::new(SystemClock), Some(site.clone()))?;
    let secret = Secret::random()?;
    let link = site.link("/", &secret);
    writeln!(io::stdout(), "Open this link to play:\n\n    {link}\n\nYour games are kept in {FILE}. Ctrl-C stops.")?;
    tokio::select! {
        () = web::serve(listener, site, Reach::Local(secret), Arc::clone(&app.services)) => {}
        () = Arc::clone(&app).sweep_for_ever() => {}
        () = stop => {}
    }
    serve::finish(&app).await;
    Ok(())
}
