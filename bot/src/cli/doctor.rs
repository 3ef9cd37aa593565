//! `custodian doctor`: whether the bot would work.

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use super::owner::{games, sign_in};
use crate::{
    config::Sources,
    discord::Discord,
    store::{Contents, Location, Store},
};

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
        Err(error) if error.kind() == ErrorKind::AddrInUse && is_ours(address).await.unwrap_or(false) => {
            Ok(format!("a running Custodian is serving {address}"))
        }
        Err(error) => Err(error).context("cannot listen on METRICS_ADDR"),
    }
}

/// Asks for `/metrics`, since `/healthz` writes to the database.
async fn is_ours(mut address: SocketAddr) -> reqwest::Result<bool> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let client = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    let request = client.timeout(Duration::from_secs(5)).build()?.get(format!("http://{address}/metrics"));
    Ok(request.send().await?.text().await?.contains("custodian_"))
}
