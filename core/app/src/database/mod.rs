//! Collections of records in the shell's database, an ordered store of keys and values. Games are one, and analysis boards another.
//! docs/storage.md describes the keys.

mod collection;
mod id;
mod keys;
mod page;

pub(crate) use self::collection::{Change, Collection, Kind, NewRecord};
pub(crate) use self::id::Id;
pub(crate) use self::keys::{key, number_of};
pub(crate) use self::page::{Row, Summary};
