use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The identifier of a game or an analysis board. It is the same on every device and in backups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Id(pub(crate) u64);

impl Id {
    /// Hashes `parts` into an id. Equal parts give equal ids, so an item that is added twice is
    /// recognised and stored once.
    pub(crate) fn derive(parts: &[&[u8]]) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        let digest = hasher.finalize();
        Self(u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes")))
    }

    /// Makes an id whose upper 32 bits depend only on `family`, so that related ids can be found.
    pub(crate) fn in_family(family: &[u8], member: &[u8]) -> Self {
        let first_half = Self::derive(&[family]).0 << 32;
        let second_half = Self::derive(&[family, member]).0 >> 32;
        Self(first_half | second_half)
    }

    /// Whether both ids were made by [`Self::in_family`] from the same `family`.
    pub(crate) fn is_related_to(self, other: Self) -> bool {
        self.0 >> 32 == other.0 >> 32
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}
