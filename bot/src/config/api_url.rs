//! `DISCORD_API_URL`, to which every request carries the token.

use std::net::IpAddr;

use url::{Host, Url};

/// Endings of names that the public DNS does not serve.
const PRIVATE_DOMAINS: [&str; 6] = [".localhost", ".local", ".internal", ".lan", ".home.arpa", ".svc"];

pub fn parse(text: &str) -> Result<Url, &'static str> {
    let is_origin = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none();
    let url: Url =
        text.parse().ok().filter(is_origin).ok_or("must be an origin with no path, such as http://127.0.0.1:8080")?;
    let is_private = match url.host() {
        // A name with no dot is a container's or a neighbour's.
        Some(Host::Domain(name)) => !name.contains('.') || PRIVATE_DOMAINS.iter().any(|end| name.ends_with(end)),
        Some(Host::Ipv4(address)) => is_private(address.into()),
        Some(Host::Ipv6(address)) => is_private(address.to_canonical()),
        None => false,
    };
    if is_private || url.scheme() == "https" {
        Ok(url)
    } else {
        Err("would send the token over the internet unencrypted; use https, or a private address")
    }
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => {
            // 100.64.0.0/10, which VPNs and clusters use.
            let is_shared = matches!(address.octets(), [100, 64..=127, ..]);
            address.is_loopback() || address.is_private() || address.is_link_local() || is_shared
        }
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local(),
    }
}
