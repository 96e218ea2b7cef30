//! Where a server is, and the links to its games.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use crate::GameId;

const APP_PREFIX: &str = "gomoku://join/";
const LOCAL_DOMAINS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];
const MAX_HOST_BYTES: usize = 253;

/// A server's scheme, host and port. Plain HTTP is allowed only on this device or the local
/// network.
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
    /// None for the scheme's default port, so that two ways to write one address are equal.
    port: Option<u16>,
}

/// A game on a server, as a link names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Server,
    pub game: GameId,
}

/// Why a text is not an address or an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error("it is not a host with an optional port")]
    NotAnAddress,
    #[error("plain HTTP is for the local network only")]
    NotLocal,
    #[error("it is not a whole link to a game")]
    NotAnInvitation,
}

/// From where a host can be reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    ThisDevice,
    LocalNetwork,
    Internet,
}

impl Server {
    /// The host and the port, as they are shown to a player.
    pub fn name(&self) -> String {
        match self.port {
            Some(port) => format!("{}:{port}", self.host),
            None => self.host.clone(),
        }
    }

    /// Whether the server is on this device, in which case its links don't work on other devices.
    pub fn is_loopback(&self) -> bool {
        Scope::of_host(&self.host) == Some(Scope::ThisDevice)
    }

    fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
    }
}

impl Scope {
    /// Classifies a host, or returns `None` if the text is not a valid host. The check is strict
    /// because a platform's HTTP library might read an unusual spelling as a different host.
    fn of_host(host: &str) -> Option<Self> {
        if let Some(bracketed) = host.strip_prefix('[') {
            let ip = bracketed.strip_suffix(']')?.parse().ok()?;
            Some(Self::of_ipv6(ip))
        } else if let Ok(ip) = host.parse() {
            Some(Self::of_ipv4(ip))
        } else if is_host_name(host) {
            Some(Self::of_name(host))
        } else {
            None
        }
    }

    fn of_ipv4(ip: Ipv4Addr) -> Self {
        if ip.is_loopback() {
            Self::ThisDevice
        } else if ip.is_private() || ip.is_link_local() {
            Self::LocalNetwork
        } else {
            Self::Internet
        }
    }

    fn of_ipv6(ip: Ipv6Addr) -> Self {
        if ip.is_loopback() {
            Self::ThisDevice
        } else if ip.is_unique_local() || ip.is_unicast_link_local() {
            Self::LocalNetwork
        } else {
            Self::Internet
        }
    }

    fn of_name(name: &str) -> Self {
        // A name with no dot is a machine on the local network, unless it starts with a digit:
        // `134744072` is another way to write the public address 8.8.8.8.
        let starts_with_letter = name.starts_with(|first: char| first.is_ascii_alphabetic());
        let is_machine_name = starts_with_letter && !name.contains('.');
        let has_local_domain = LOCAL_DOMAINS.iter().any(|domain| name.ends_with(domain));
        if name == "localhost" {
            Self::ThisDevice
        } else if is_machine_name || has_local_domain {
            Self::LocalNetwork
        } else {
            Self::Internet
        }
    }
}

fn is_host_name(text: &str) -> bool {
    text.len() <= MAX_HOST_BYTES && text.split('.').all(is_label)
}

fn is_label(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn split_off_port(text: &str) -> Result<(&str, Option<u16>), BadAddress> {
    // The colons of `[::1]` belong to the IPv6 address.
    if text.ends_with(']') {
        return Ok((text, None));
    }
    let Some((host, port)) = text.rsplit_once(':') else {
        return Ok((text, None));
    };
    let port = port.parse().map_err(|_| BadAddress::NotAnAddress)?;
    Ok((host, Some(port)))
}

/// With no scheme, a local address is taken to be plain HTTP, and any other HTTPS.
impl FromStr for Server {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let (host, port) = split_off_port(rest)?;
        let scope = Scope::of_host(host).ok_or(BadAddress::NotAnAddress)?;
        let is_secure = match scheme {
            "https" => true,
            "http" if scope == Scope::Internet => return Err(BadAddress::NotLocal),
            "http" => false,
            "" => scope == Scope::Internet,
            _ => return Err(BadAddress::NotAnAddress),
        };
        let default_port = if is_secure { 443 } else { 80 };
        let port = port.filter(|&port| port != default_port);
        Ok(Self { is_secure, host: host.into(), port })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}://{}", self.scheme(), self.name())
    }
}

impl Invitation {
    /// Finds the first word of `message` that looks like an invitation link, and parses it. Returns
    /// `None` if there is no such word.
    pub fn find(message: &str) -> Option<Result<Self, BadAddress>> {
        for word in message.split(is_word_boundary) {
            if let Some(path) = word.strip_prefix(APP_PREFIX) {
                return Some(Self::from_app_path(path));
            }
            if let Some((server, game)) = word.split_once("/g/") {
                return Some(Self::from_parts(server, game));
            }
        }
        None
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

    /// Reads `scheme/host/game`, the end of an [`app_link`](Self::app_link).
    fn from_app_path(path: &str) -> Result<Self, BadAddress> {
        let (server, game) = path.rsplit_once('/').ok_or(BadAddress::NotAnInvitation)?;
        let server = server.replace("%5B", "[").replace("%5D", "]").replacen('/', "://", 1);
        Self::from_parts(&server, game)
    }

    fn from_parts(server: &str, game: &str) -> Result<Self, BadAddress> {
        // The id may be followed by a full stop, or by a query that a chat app has added.
        let end = game.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(game.len());
        let game = game[..end].parse().map_err(|_| BadAddress::NotAnInvitation)?;
        Ok(Self { server: server.parse()?, game })
    }
}

fn is_word_boundary(letter: char) -> bool {
    letter.is_whitespace() || "<>()\"“”".contains(letter)
}
