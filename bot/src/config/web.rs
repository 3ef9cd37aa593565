//! The live board's two addresses.

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};

use url::{Host, Url};

use crate::model::Site;

pub const USUAL_ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 8080));

#[derive(Clone)]
pub struct WebConfig {
    pub site: Site,
    /// Where to listen.
    pub address: SocketAddr,
}

pub fn site(text: &str) -> Result<Site, &'static str> {
    let is_origin = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.as_str() == format!("{}/", url.origin().ascii_serialization())
    };
    let url: Url = text
        .parse()
        .ok()
        .filter(is_origin)
        .ok_or("must be an address with no path, such as https://games.example.org")?;
    let is_loopback = match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    if is_loopback || url.scheme() == "https" {
        Ok(Site::new(url))
    } else {
        Err("would send players' sessions unencrypted; use https, through a tunnel or a reverse proxy")
    }
}

#[test]
fn a_site_is_an_origin_with_https_unless_it_is_loopback() {
    let read = |text| site(text).map(|site| site.to_string()).ok();
    assert_eq!(read("HTTPS://Games.Example.org:443/").as_deref(), Some("https://games.example.org"));
    assert_eq!(
        ["http://localhost:8080", "http://[::1]:80", "http://127.0.0.2"].map(|it| read(it).is_some()),
        [true; 3]
    );
    let wrong = ["http://example.org", "http://10.0.0.1", "example.org", "https://a.org/games", "https://me:pw@a.org"];
    assert_eq!(wrong.map(read), [const { None }; 5]);
}
