//! Where a server is, and the links to its games.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use crate::GameId;

const APP_PREFIX: &str = "gomoku://join/";
const LOCAL_DOMAINS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];
const MAX_HOST_BYTES: usize = 253;

/// A server's origin. It is on HTTPS, or else on the local network.
///
/// ```
/// use gomoku_online::{BadAddress, Server};
///
/// assert_eq!("192.168.1.5:8080".parse::<Server>()?.to_string(), "http://192.168.1.5:8080");
/// assert_eq!("http://example.org".parse::<Server>(), Err(BadAddress::NotLocal));
/// # Ok::<(), BadAddress>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    is_secure: bool,
    host: String,
    port: Option<u16>,
}

/// A game on a server, as a link names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Server,
    pub game: GameId,
}

/// Why a text is no address or invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadAddress {
    #[error("it is not a host with an optional port")]
    NotAnAddress,
    #[error("plain HTTP is for the local network only")]
    NotLocal,
    #[error("it is not a whole link to a game")]
    NotAnInvitation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    ThisDevice,
    LocalNetwork,
    Anywhere,
}

impl Server {
    /// The host and the port, for people.
    pub fn name(&self) -> String {
        self.port.map_or_else(|| self.host.clone(), |port| format!("{}:{port}", self.host))
    }

    /// Whether a link to it is of no use on another device.
    pub fn is_loopback(&self) -> bool {
        reach(&self.host) == Some(Reach::ThisDevice)
    }

    fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
    }
}

/// None, unless it is a host. The test is strict, so that no platform can read it as another one.
fn reach(host: &str) -> Option<Reach> {
    let (is_here, is_local) = if let Some(inner) = host.strip_prefix('[') {
        let ip: Ipv6Addr = inner.strip_suffix(']')?.parse().ok()?;
        (ip.is_loopback(), ip.is_unique_local() || ip.is_unicast_link_local())
    } else if let Ok(ip) = host.parse::<Ipv4Addr>() {
        (ip.is_loopback(), ip.is_private() || ip.is_link_local())
    } else {
        let is_label = |label: &str| {
            !label.is_empty() && label.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        };
        (host.len() <= MAX_HOST_BYTES && host.split('.').all(is_label)).then_some(())?;
        // Without a dot, digits are one more way to write any IPv4 address.
        let is_bare =
            !host.contains('.') && host.starts_with(|first: char| first.is_ascii_alphabetic());
        (host == "localhost", is_bare || LOCAL_DOMAINS.iter().any(|domain| host.ends_with(domain)))
    };
    Some(match (is_here, is_local) {
        (true, _) => Reach::ThisDevice,
        (_, true) => Reach::LocalNetwork,
        _ => Reach::Anywhere,
    })
}

/// With no scheme, a local address is taken to be plain HTTP, and any other HTTPS.
impl FromStr for Server {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let (host, port) = match rest.rsplit_once(':').filter(|_| !rest.ends_with(']')) {
            Some((host, port)) => (host, Some(port.parse().map_err(|_| BadAddress::NotAnAddress)?)),
            None => (rest, None),
        };
        let is_secure = match (scheme, reach(host).ok_or(BadAddress::NotAnAddress)?) {
            ("https", _) | ("", Reach::Anywhere) => true,
            ("http", Reach::Anywhere) => return Err(BadAddress::NotLocal),
            ("http" | "", _) => false,
            _ => return Err(BadAddress::NotAnAddress),
        };
        let port = port.filter(|&port| port != if is_secure { 443 } else { 80 });
        Ok(Self { is_secure, host: host.into(), port })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}://{}", self.scheme(), self.name())
    }
}

impl Invitation {
    /// The first invitation in a message, if one of its words looks like one.
    pub fn find(message: &str) -> Option<Result<Self, BadAddress>> {
        message.split(|it: char| it.is_whitespace() || "<>()\"“”".contains(it)).find_map(|word| {
            let (server, game) = match word.strip_prefix(APP_PREFIX) {
                Some(rest) => {
                    let (server, game) = rest.rsplit_once('/').unwrap_or_default();
                    let server = server.replace("%5B", "[").replace("%5D", "]");
                    (server.replacen('/', "://", 1), game)
                }
                None => word.split_once("/g/").map(|(server, game)| (server.into(), game))?,
            };
            // A full stop may follow it, or what a chat app adds.
            let game = game.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or(game);
            let game = game.parse().map_err(|_| BadAddress::NotAnInvitation);
            Some(game.and_then(|game| Ok(Self { server: server.parse()?, game })))
        })
    }

    /// The link that opens the game in a browser.
    pub fn link(&self) -> String {
        format!("{}/g/{}", self.server, self.game)
    }

    /// The link that opens the game in the app.
    pub fn app_link(&self) -> String {
        let name = self.server.name().replace('[', "%5B").replace(']', "%5D");
        format!("{APP_PREFIX}{}/{name}/{}", self.server.scheme(), self.game)
    }
}
