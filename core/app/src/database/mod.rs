//! Collections of records in the shell's database, which holds values under ordered keys. Games are
//! one collection, and analysis boards another.
//! docs/storage.md describes the keys.

mod collection;
mod id;
mod keys;
mod page;

pub(crate) use self::collection::{Change, Collection, Kind, NewRecord};
pub(crate) use self::id::Id;
pub(crate) use self::keys::{key, number_of};
pub(crate) use self::page::{IndexRow, Summary};
