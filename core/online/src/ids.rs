//! What identifies a seat or a game.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::Garbled;

/// The secret that lets a client act for a seat. Only that client keeps it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token([u8; 16]);

/// A token's hash. The server stores only this, so a leaked database lets nobody take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatKey([u8; 32]);

/// Names a game in a link. It lets anyone watch, or take a free seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId([u8; 8]);

/// The first `N` bytes of the SHA-256 of the parts, one after another.
fn hash<const N: usize>(parts: &[&[u8]]) -> [u8; N] {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
    }
    let digest = hasher.finalize();
    std::array::from_fn(|index| digest[index])
}

impl Token {
    /// Derives a token from a random secret. Each `number` gives a different token, and no token
    /// reveals the secret or the other tokens.
    pub fn derive(secret: &[u8], number: u64) -> Self {
        Self(hash(&[b"token", &number.to_be_bytes(), secret]))
    }

    /// The token's hash, which the server stores in place of the token.
    pub fn key(self) -> SeatKey {
        SeatKey(hash(&[&self.0]))
    }
}

impl SeatKey {
    /// The id of the game that this key's holder creates. It is derived from the key, so a repeated
    /// request to create a game finds the same game.
    pub fn game(self) -> GameId {
        GameId(hash(&[b"game", &self.0]))
    }

    /// The id of a Quick match. It depends on both keys, so that neither player can open a game
    /// under that id beforehand.
    pub(crate) fn paired_game(self, other: Self) -> GameId {
        GameId(hash(&[b"pair", &self.0, &other.0]))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(secret)")
    }
}

/// Implements `Display` and `FromStr` as hexadecimal digits.
macro_rules! written_in_hex {
    ($type:ident, $error:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(&hex::encode(self.0))
            }
        }

        impl FromStr for $type {
            type Err = Garbled;

            fn from_str(digits: &str) -> Result<Self, Garbled> {
                hex::FromHex::from_hex(digits).map(Self).map_err(|_| Garbled::because($error))
            }
        }
    };
}

written_in_hex!(Token, "a token is 32 hexadecimal digits");
written_in_hex!(SeatKey, "a seat's key is 64 hexadecimal digits");
written_in_hex!(GameId, "a game's id is 16 hexadecimal digits");
