//! The shell's files and its store, in memory.

use gomoku_app::{Effect, Event, KeyRange, OfferedFile, StoreEntry, Transaction};

use crate::shell::Shell;

/// Far less than a real shell reads, so that small files come in pieces too.
const PIECE_BYTES: usize = 30_000;

impl Shell {
    /// Hands the app files. One with no bytes can't be read.
    pub(crate) fn offer(&mut self, files: &[(&str, Option<&[u8]>)]) {
        let mut offered = Vec::new();
        for &(name, bytes) in files {
            let size = bytes.map_or(0, <[u8]>::len) as u64;
            offered.push(OfferedFile { id: self.offered.len() as u64, name: name.into(), size });
            self.offered.push(bytes.map(|bytes| bytes.to_vec().into()));
        }
        self.send(Event::Files { files: offered });
        self.settle();
    }

    pub(crate) fn open(&mut self, bytes: impl AsRef<[u8]>) {
        self.offer(&[("file", Some(bytes.as_ref()))]);
    }

    /// The stored records whose keys start so, as text.
    pub(crate) fn records(&self, start: &str) -> Vec<String> {
        let entries = self.store.iter().filter(|(key, _)| key.starts_with(start));
        entries.map(|(_, bytes)| String::from_utf8_lossy(bytes).into()).collect()
    }

    /// Lets the disk answer one effect.
    pub(crate) fn step_disk(&mut self) -> bool {
        let answer = self.answer_from_disk();
        answer.map(|event| self.send(event)).is_some()
    }

    fn is_broken(&self, kind: &str) -> bool {
        self.broken.iter().any(|broken| broken == kind)
    }

    pub(crate) fn answer_from_disk(&mut self) -> Option<Event> {
        let failure = |key| Event::StorageFailed { key, cause: "no-space".into() };
        Some(match self.disk.pop_front()? {
            Effect::Read { key } if self.is_broken("reads") || self.is_broken(&key) => {
                self.has_failed_a_read = true;
                failure(key)
            }
            Effect::Write { key, .. } if self.is_broken("writes") || self.is_broken(&key) => {
                failure(key)
            }
            Effect::Rename { key, .. } if self.is_broken("renames") => failure(key),
            Effect::Read { key } => Event::Loaded { bytes: self.files.get(&key).cloned(), key },
            Effect::Write { key, bytes } => {
                self.files.insert(key.clone(), bytes);
                Event::Stored { key }
            }
            Effect::Rename { key, to } => {
                let bytes = self.files.remove(&key).unwrap();
                self.files.insert(to, bytes);
                Event::Stored { key }
            }
            Effect::Remove { key } => {
                self.files.remove(&key);
                Event::Stored { key }
            }
            Effect::List => Event::Listed { keys: self.files.keys().cloned().collect() },
            Effect::Transact { transaction } => self.transact(transaction),
            Effect::ReadFile { file } => match &mut self.offered[file as usize] {
                Some(rest) => {
                    let bytes = rest.drain(..rest.len().min(PIECE_BYTES)).collect();
                    Event::FileRead { file, bytes }
                }
                None => Event::FileFailed { file, cause: "not-allowed".into() },
            },
            Effect::WriteExport { id, bytes, is_start, .. } => {
                if is_start {
                    self.export.clear();
                }
                self.export.extend(bytes);
                Event::Exported {
                    id,
                    failure: self.is_broken("exports").then(|| "no-space".into()),
                }
            }
            other => panic!("not for the disk: {other:?}"),
        })
    }

    /// A full store still deletes.
    fn transact(&mut self, Transaction { id, deletes, puts, reads, limit }: Transaction) -> Event {
        if self.is_broken("store") {
            return Event::TransactionFailed { id, cause: "system-fault".into() };
        }
        if self.is_broken("writes") && !puts.is_empty() {
            return Event::TransactionFailed { id, cause: "no-space".into() };
        }
        for KeyRange { first, last } in deletes {
            self.store.extract_if(first..=last, |_, _| true).for_each(drop);
        }
        self.store.extend(puts.into_iter().map(|entry| (entry.key, entry.bytes)));
        let mut entries = Vec::new();
        for KeyRange { first, last } in reads {
            for (key, bytes) in self.store.range(first..=last).take(limit as usize) {
                if self.is_broken(key) {
                    return Event::TransactionFailed { id, cause: "system-fault".into() };
                }
                entries.push(StoreEntry { key: key.clone(), bytes: bytes.clone() });
            }
        }
        Event::Transacted { id, entries }
    }
}
