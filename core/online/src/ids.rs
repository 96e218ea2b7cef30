//! The names of seats and games.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::Garbled;

/// The secret that acts for a seat. Only its client keeps it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token([u8; 16]);

/// A token's hash, which the server keeps in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatKey([u8; 32]);

/// All that a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId([u8; 8]);

fn hash<const N: usize>(parts: &[&[u8]]) -> [u8; N] {
    let digest = parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    std::array::from_fn(|index| digest[index])
}

impl Token {
    /// One of many tokens from a random secret. None of them tells anything of another.
    pub fn derive(secret: &[u8], number: u64) -> Self {
        Self(hash(&[b"token", &number.to_be_bytes(), secret]))
    }

    /// What a server keeps in place of the token.
    pub fn key(self) -> SeatKey {
        SeatKey(hash(&[&self.0]))
    }
}

impl SeatKey {
    /// The id of the game that this seat opens. A repeated request thus finds the same game.
    pub fn game(self) -> GameId {
        GameId(hash(&[b"game", &self.0]))
    }

    /// The id of a Quick match, which neither player can have taken beforehand.
    pub(crate) fn game_with(self, other: Self) -> GameId {
        GameId(hash(&[b"pair", &self.0, &other.0]))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(secret)")
    }
}

macro_rules! written_in_hex {
    ($type:ident, $rule:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(&hex::encode(self.0))
            }
        }

        impl FromStr for $type {
            type Err = Garbled;

            fn from_str(digits: &str) -> Result<Self, Garbled> {
                hex::FromHex::from_hex(digits).map(Self).map_err(|_| Garbled::because($rule))
            }
        }
    };
}

written_in_hex!(Token, "a token is 32 hexadecimal digits");
written_in_hex!(SeatKey, "a seat's key is 64 hexadecimal digits");
written_in_hex!(GameId, "a game's id is 16 hexadecimal digits");
