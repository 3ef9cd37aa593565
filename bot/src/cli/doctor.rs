//! `custodian doctor`: whether the bot would work.

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use super::owner::{games, sign_in};
use crate::{
    config::{Sources, WebConfig},
    discord::Discord,
    store::{Contents, Location, Store},
    web,
};

/// What both the metrics and the live board's probe hold.
const OUR_MARK: &str = "custodian_";

/// Reports on each part, and changes nothing.
pub async fn run() -> Result<()> {
    let config = Sources::read()?.config()?;
    let discord = sign_in(&config).await;
    let application = discord.as_ref().ok().map(Discord::application_id);
    let token = discord.map(|discord| {
        let (name, invite) = (discord.name(), discord.invite_link());
        let own =
            discord.user_install_link().map(|link| format!(" or to your account with {link}")).unwrap_or_default();
        format!("it belongs to {name}; add the bot to a server with {invite}{own}")
    });
    for doubt in &config.doubts {
        writeln!(io::stdout(), "check   configuration: {doubt}")?;
    }
    let mut findings = vec![
        ("configuration", Ok("every setting is valid".to_owned())),
        ("database", check_database(&config.database, application).await),
        ("token", token),
    ];
    if let Some(address) = config.metrics {
        findings.push(("metrics", check_metrics(address).await));
    }
    if let Some(config) = &config.web {
        findings.push(("live board", check_web(config).await));
    }
    let mut first_fault = Ok(());
    for (part, finding) in findings {
        match finding {
            Ok(detail) => writeln!(io::stdout(), "ok      {part}: {detail}")?,
            Err(error) => {
                writeln!(io::stdout(), "FAILED  {part}: {error:#}")?;
                first_fault = first_fault.and(Err(error));
            }
        }
    }
    first_fault
}

async fn check_database(location: &Location, application: Option<u64>) -> Result<String> {
    Ok(match Store::examine(location, application).await.with_context(|| format!("cannot use {location}"))? {
        Contents::Nothing => format!("{location} will be set up at the first start"),
        Contents::Games { count, outdated: false } => format!("{location} holds {}", games(count)),
        Contents::Games { count, outdated: true } => {
            format!("{location} holds {}, and will be migrated at the next start", games(count))
        }
    })
}

async fn check_metrics(address: SocketAddr) -> Result<String> {
    match TcpListener::bind(address).await {
        Ok(_) => Ok(format!("{address} is free")),
        // Asking for `/healthz` would write to the database.
        Err(error) if error.kind() == ErrorKind::AddrInUse && is_ours(address, "/metrics").await => {
            Ok(format!("a running Custodian is serving {address}"))
        }
        Err(error) => Err(error).context("cannot listen on METRICS_ADDR"),
    }
}

/// Listens on `WEB_ADDR` unless the bot does, and asks `WEB_URL` for a page that only that listener would give.
async fn check_web(WebConfig { site, address }: &WebConfig) -> Result<String> {
    let _listening = match TcpListener::bind(address).await {
        Ok(listener) => Some(AbortOnDropHandle::new(tokio::spawn(axum::serve(listener, web::probe()).into_future()))),
        Err(error) if error.kind() == ErrorKind::AddrInUse && is_ours(*address, web::PROBE).await => None,
        Err(error) => return Err(error).context("cannot listen on WEB_ADDR"),
    };
    match get(format!("{site}{}", web::PROBE)).await {
        Ok(answer) if answer.contains(OUR_MARK) => Ok(format!("{site} leads to {address}")),
        Ok(_) => bail!("WEB_URL does not lead to WEB_ADDR; point the tunnel or proxy for {site} at {address}"),
        // Many routers let nobody inside reach their outside address, so this need not be a fault.
        Err(_) => {
            writeln!(io::stdout(), "check   live board: {site} cannot be reached from here; open it on a phone")?;
            Ok(format!("{address} can be listened on"))
        }
    }
}

async fn is_ours(mut address: SocketAddr, path: &str) -> bool {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    get(format!("http://{address}{path}")).await.is_ok_and(|answer| answer.contains(OUR_MARK))
}

async fn get(url: String) -> reqwest::Result<String> {
    let client = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    client.timeout(Duration::from_secs(5)).build()?.get(url).send().await?.text().await
}
