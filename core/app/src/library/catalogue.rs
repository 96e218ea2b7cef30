//! Every game of the library, in memory. It is read when it is first wanted, the newest first.
//!
//! Games that were played here have a file each. Once those are many, a cache of them is kept, so
//! that they take one read.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::index::Index;
use super::stored;
use crate::api::Effect;
use crate::game::LibraryGame;
use crate::saves::Damage;

const CACHE: &str = "catalogue.json";
/// With so many files read one by one, the cache is written.
const MANY_FILES: u32 = 200;
const READS_AT_ONCE: usize = 20;

/// A file's number, and a place in that file.
pub(crate) type GameId = (u32, usize);
pub(super) type Contents = Result<Arc<[LibraryGame]>, Unreadable>;

#[derive(Clone, Debug)]
pub(super) enum Unreadable {
    Damaged(Damage),
    Unreachable(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Catalogue {
    files: Arc<BTreeMap<u32, Contents>>,
    /// It counts the changes.
    pub(super) revision: u64,
    pub(super) is_wanted: bool,
    /// Every file from this number on has been asked for.
    asked_from: Option<u32>,
    reading: BTreeSet<u32>,
    cache: Cache,
    /// The files that the cache lacks.
    uncached: u32,
    is_checked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Cache {
    #[default]
    Unread,
    Reading,
    Used,
    Unused,
}

pub(super) fn key(number: u32) -> String {
    format!("game-{number}.json")
}

pub(super) fn contents(answer: Result<Option<&[u8]>, &str>) -> Contents {
    let bytes = answer.map_err(|cause| Unreadable::Unreachable(cause.into()))?;
    Ok(bytes.map_or(Ok(Vec::new()), stored::read_games).map_err(Unreadable::Damaged)?.into())
}

impl Unreadable {
    /// A newer app, or a better day for the disk, may yet read it.
    pub(super) fn may_be_whole(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Damaged(Damage::Newer))
    }
}

impl Catalogue {
    /// In percent, unless every file below `next` has been read.
    pub(super) fn progress(&self, next: u32) -> Option<u8> {
        let read = self.files.len() as u64;
        (read < next.into()).then(|| (100 * read / u64::from(next)) as u8)
    }

    pub(super) fn file(&self, number: u32) -> Option<&Contents> {
        self.files.get(&number)
    }

    /// The newest first. A file that can't be read stands for one game.
    pub(super) fn entries(
        &self,
    ) -> impl Iterator<Item = (GameId, Result<&LibraryGame, &Unreadable>)> {
        self.files.iter().rev().flat_map(|(&number, contents)| {
            let games = contents.iter().flat_map(|games| games.iter().map(Ok).enumerate().rev());
            let fault = contents.as_ref().err().map(|fault| (0, Err(fault)));
            games.chain(fault).map(move |(place, game)| ((number, place), game))
        })
    }

    pub(super) fn games(&self) -> impl Iterator<Item = (GameId, &LibraryGame)> {
        self.entries().filter_map(|(id, game)| Some((id, game.ok()?)))
    }

    pub(super) fn put(&mut self, number: u32, contents: Contents) {
        let old = Arc::make_mut(&mut self.files).insert(number, contents);
        self.uncached += if old.is_some() && self.cache == Cache::Used { MANY_FILES } else { 1 };
        self.revision += 1;
    }

    /// Has the files read again that the disk would not give.
    pub(super) fn try_again(&mut self) {
        let is_unreachable =
            |contents: &Contents| matches!(contents, Err(Unreadable::Unreachable(_)));
        if self.files.values().any(is_unreachable) {
            Arc::make_mut(&mut self.files).retain(|_, contents| !is_unreachable(contents));
            (self.asked_from, self.is_checked) = (None, false);
        }
    }

    /// The reads that are due, and the cache's write.
    pub(super) fn effects(&mut self, index: &mut Index) -> Vec<Effect> {
        if !self.is_wanted || self.cache == Cache::Reading {
            return Vec::new();
        } else if self.cache == Cache::Unread && index.next >= MANY_FILES {
            self.cache = Cache::Reading;
            return vec![Effect::Read { key: CACHE.into() }];
        } else if self.progress(index.next).is_none() && self.check(index) {
            return Vec::from_iter(self.write_cache());
        }
        let unasked = (0..self.asked_from.unwrap_or(index.next)).rev();
        let unread = unasked
            .filter(|number| !self.files.contains_key(number) && !self.reading.contains(number));
        let numbers = Vec::from_iter(unread.take(READS_AT_ONCE - self.reading.len()));
        self.asked_from = numbers.last().copied().or(self.asked_from);
        self.reading.extend(&numbers);
        numbers.into_iter().map(|number| Effect::Read { key: key(number) }).collect()
    }

    /// Holds the index to the games. If they differ, a cache may have missed a deletion, and this
    /// returns false to have the files read.
    fn check(&mut self, index: &mut Index) -> bool {
        let is_sure =
            || !self.files.values().any(|it| it.as_ref().is_err_and(Unreadable::may_be_whole));
        if std::mem::replace(&mut self.is_checked, true) || !is_sure() {
            return true;
        }
        let mut counted = Index { next: index.next, ..Index::default() };
        self.games().for_each(|(_, game)| counted.count(game, 1));
        if counted.games != index.games && self.cache == Cache::Used {
            *self = Self {
                is_wanted: true,
                cache: Cache::Unused,
                revision: self.revision + 1,
                ..Self::default()
            };
            return false;
        }
        *index = counted;
        true
    }

    fn write_cache(&mut self) -> Option<Effect> {
        (self.uncached >= MANY_FILES).then(|| {
            (self.uncached, self.cache) = (0, Cache::Used);
            let files = self
                .files
                .iter()
                .filter_map(|(&number, games)| Some((number, &**games.as_ref().ok()?)));
            Effect::Write {
                key: CACHE.into(),
                bytes: stored::write_cache(files.filter(|it| it.1.len() < 2)),
            }
        })
    }

    /// Counts the games again, after one that could not be read has been deleted.
    pub(super) fn recheck(&mut self) {
        self.is_checked = false;
    }

    /// Takes the answer to one of its reads, if this is one.
    pub(super) fn answered(
        &mut self,
        key: &str,
        answer: Result<Option<&[u8]>, &str>,
        next: u32,
    ) -> bool {
        if key == CACHE && self.cache == Cache::Reading {
            let cached = answer.ok().flatten().and_then(|bytes| stored::read_cache(bytes).ok());
            self.cache = if cached.is_some() { Cache::Used } else { Cache::Unused };
            let files = Arc::make_mut(&mut self.files);
            for (number, games) in cached.into_iter().flatten().filter(|it| it.0 < next) {
                files.entry(number).or_insert(Ok(games.into()));
            }
            self.revision += 1;
            return true;
        }
        let number = self.reading.iter().copied().find(|&number| self::key(number) == key);
        number
            .inspect(|&number| {
                self.reading.remove(&number);
                self.put(number, contents(answer));
            })
            .is_some()
    }
}
