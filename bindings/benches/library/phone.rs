//! A shell over the real bindings and real files. It waits for each effect in turn, where a phone
//! has a thread for the disk.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gomoku_app::{AppView, Effect, Event, OfferedFile};
use gomoku_bindings::{LibraryStore, Session};

const PIECE_BYTES: u64 = 1 << 20;

pub(crate) struct Phone {
    folder: PathBuf,
    session: Session,
    store: LibraryStore,
    offered: Option<File>,
    export: Option<File>,
    view: AppView,
    pub(crate) longest_update: Duration,
}

impl Phone {
    pub(crate) fn launch(folder: &Path) -> Self {
        fs::create_dir_all(folder).unwrap();
        let mut phone = Self {
            folder: folder.into(),
            session: Session::new(1),
            store: LibraryStore::new(folder.display().to_string()),
            offered: None,
            export: None,
            view: AppView::default(),
            longest_update: Duration::ZERO,
        };
        phone.send(Event::Launch { secret: Vec::new(), server: None });
        phone
    }

    /// Presses buttons and taps points.
    pub(crate) fn act(&mut self, words: &str) {
        for word in words.split(' ') {
            self.send(match word.parse() {
                Ok(point) => Event::Tap { point },
                Err(_) => Event::Press { id: word.into() },
            });
        }
    }

    pub(crate) fn open(&mut self, path: &Path) {
        let file = self.offered.insert(File::open(path).unwrap());
        let size = file.metadata().unwrap().len();
        self.send(Event::Files { files: vec![OfferedFile { id: 1, name: "file".into(), size }] });
    }

    /// A time means nothing unless the work was done.
    #[track_caller]
    pub(crate) fn must_show(&self, words: &str) {
        let view = format!("{:?}", self.view);
        assert!(view.contains(words), "{words} is not in {view}");
    }

    pub(crate) fn send(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            let start = Instant::now();
            let update = self.session.update(event, 0, 0);
            self.longest_update = self.longest_update.max(start.elapsed());
            self.view = update.view;
            events.extend(update.effects.into_iter().filter_map(|effect| self.carry_out(effect)));
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        Some(match effect {
            Effect::Read { key } => {
                Event::Loaded { bytes: fs::read(self.folder.join(&key)).ok(), key }
            }
            Effect::Write { key, bytes } => {
                fs::write(self.folder.join(&key), bytes).unwrap();
                Event::Stored { key }
            }
            Effect::List => {
                let files = fs::read_dir(&self.folder).unwrap();
                let keys = files.map(|file| file.unwrap().file_name().into_string().unwrap());
                Event::Listed { keys: keys.collect() }
            }
            Effect::Transact { transaction } => self.store.run(transaction),
            Effect::ReadFile { file } => {
                let mut bytes = Vec::new();
                self.offered.as_ref()?.take(PIECE_BYTES).read_to_end(&mut bytes).unwrap();
                Event::FileRead { file, bytes }
            }
            Effect::WriteExport { id, bytes, is_start, .. } => {
                if is_start {
                    self.export = Some(File::create(self.folder.join("export")).unwrap());
                }
                self.export.as_ref()?.write_all(&bytes).unwrap();
                Event::Exported { id, failure: None }
            }
            Effect::Timer { id, millis: 0 } => Event::TimerDone { id },
            _ => return None,
        })
    }
}
