//! Reads imported files or pasted text as one sequence of items: games, boards, invitations and
//! errors.

use std::collections::VecDeque;

use gomoku_online::Invitation;
use gomoku_records::{Draft, Fault, MAX_RECORD_BYTES, Piece, Reader, Unpacker};

use crate::api::{Event, OfferedFile};
use crate::saves::Damage;
use crate::stores::backup::{self, BackupReader};
use crate::texts::{Text, excerpt, faults, text};

/// Input longer than this is never treated as an invitation, even if it contains an invitation link.
const MAX_INVITATION_BYTES: usize = 1_000;

pub(super) struct Source {
    waiting: VecDeque<OfferedFile>,
    open: Option<OpenFile>,
    /// The file that is being read, which may be one of many in an archive.
    member: Option<Member>,
    /// Whether the import consists of exactly one file.
    is_alone: bool,
    all_bytes: u64,
    bytes_done: u64,
}

struct OpenFile {
    file: OfferedFile,
    unpacker: Unpacker,
    is_asked: bool,
    failure: Option<String>,
}

struct Member {
    name: String,
    content: Content,
    items: usize,
}

enum Content {
    /// The file's first bytes, collected until there are enough to tell its format.
    Unknown(Vec<u8>),
    Records(Box<Reader>),
    Backup(Box<BackupReader>),
    /// The file's only item, such as an invitation or an error. It is `None` once the item is taken.
    SingleItem(Option<Box<Item>>),
}

pub(super) enum Item {
    Record(Box<Draft>),
    Backup(backup::Item),
    Invitation(Invitation),
    BadInvitation(Text),
    Refused(Text),
}

pub(super) enum Step {
    Found {
        item: Item,
        place: Place,
    },
    /// The step read this many bytes without completing an item.
    Consumed(usize),
    /// The shell is to be asked for more of the file with this id.
    NeedsBytes(u64),
    /// The source is waiting for bytes from the shell, or it [is done](Source::is_done).
    Idle,
}

/// Where an item was found in the input.
pub(super) struct Place {
    file: String,
    /// The item's number within the file, or `None` if the item stands for the whole file.
    number: Option<usize>,
}

impl Source {
    pub(super) fn of_files(files: &[OfferedFile]) -> Self {
        Self {
            waiting: files.iter().cloned().collect(),
            open: None,
            member: None,
            is_alone: files.len() == 1,
            all_bytes: files.iter().fold(0, |sum, file| sum.saturating_add(file.size)),
            bytes_done: 0,
        }
    }

    pub(super) fn of_text(bytes: &[u8]) -> Self {
        let file = OfferedFile { id: 0, name: String::new(), size: bytes.len() as u64 };
        let mut source = Self::of_files(&[file]);
        source.open_next();
        if let Some(open) = &mut source.open {
            open.unpacker.push(bytes);
            open.unpacker.finish();
        }
        source
    }

    pub(super) fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.open.is_none()
    }

    pub(super) fn stop(&mut self) {
        *self = Self::of_files(&[]);
    }

    /// How much of the input has been read, in percent.
    pub(super) fn progress(&self) -> u8 {
        let position = self.open.as_ref().map_or(0, |open| open.unpacker.position());
        let done = self.bytes_done.saturating_add(position).saturating_mul(100);
        if self.is_done() {
            100
        } else {
            done.checked_div(self.all_bytes).unwrap_or(0).min(99) as u8
        }
    }

    pub(super) fn observe(&mut self, event: &Event) {
        let Some(open) = self.open.as_mut().filter(|open| open.is_asked) else { return };
        match event {
            Event::FileRead { file, bytes } if *file == open.file.id && bytes.is_empty() => {
                open.unpacker.finish();
            }
            Event::FileRead { file, bytes } if *file == open.file.id => open.unpacker.push(bytes),
            Event::FileFailed { file, cause } if *file == open.file.id => {
                open.failure = Some(cause.clone());
            }
            _ => return,
        }
        open.is_asked = false;
    }

    pub(super) fn step(&mut self) -> Step {
        let step = match self.member.as_mut().and_then(Member::next_item) {
            Some((item, place)) => Step::Found { item, place },
            None => self.read_on(),
        };
        if self.member.take_if(|member| member.content.is_done()).is_some()
            && let Some(open) = &mut self.open
        {
            open.unpacker.skip_file();
        }
        if self.member.is_none()
            && let Some(open) = self.open.take_if(|open| open.unpacker.is_done())
        {
            self.bytes_done = self.bytes_done.saturating_add(open.file.size);
        }
        step
    }

    fn open_next(&mut self) {
        self.open = self.waiting.pop_front().map(|file| OpenFile {
            file,
            unpacker: Unpacker::default(),
            is_asked: false,
            failure: None,
        });
    }

    fn read_on(&mut self) -> Step {
        if self.open.is_none() {
            self.open_next();
        }
        let Some(open) = self.open.as_mut().filter(|open| !open.is_asked) else {
            return Step::Idle;
        };
        if let Some(cause) = open.failure.take() {
            let member = self.member.get_or_insert_with(|| Member::new(open.file.name.clone()));
            member.content = Content::refused(text("record-unreachable").cause(&cause));
            return Step::Consumed(0);
        }
        match (open.unpacker.next_piece(), &mut self.member) {
            (Some(Piece::Start(name)), member) => {
                let name = if name.is_empty() { open.file.name.clone() } else { name };
                *member = Some(Member::new(name));
            }
            (Some(Piece::Bytes(bytes)), Some(member)) => {
                member.content.push(&bytes, open.file.size);
                return Step::Consumed(bytes.len());
            }
            (Some(Piece::End(Ok(()))), Some(member)) => {
                member.content.finish(self.is_alone && open.unpacker.is_done());
            }
            (Some(Piece::End(Err(fault))), Some(member)) => {
                member.content = Content::refused(faults::fault(&fault));
            }
            (None, _) if !open.unpacker.is_done() => {
                open.is_asked = true;
                return Step::NeedsBytes(open.file.id);
            }
            (_, member) => *member = None,
        }
        Step::Consumed(0)
    }
}

impl Member {
    fn new(name: String) -> Self {
        Self { name, content: Content::Unknown(Vec::new()), items: 0 }
    }

    fn next_item(&mut self) -> Option<(Item, Place)> {
        let item = match &mut self.content {
            Content::Unknown(_) => return None,
            Content::SingleItem(item) => *item.take()?,
            Content::Records(reader) => match reader.next_game()? {
                Ok(draft) => Item::Record(draft.into()),
                Err(fault) => Item::Refused(faults::fault(&fault)),
            },
            Content::Backup(reader) => reader
                .next_item()?
                .map_or_else(|damage| Item::Refused(unusable(&damage)), Item::Backup),
        };
        if !matches!(item, Item::Backup(backup::Item::SmallFiles(_))) {
            self.items += 1;
        }
        let is_about_file = match &self.content {
            Content::SingleItem(_) => true,
            Content::Backup(reader) => reader.is_done(),
            content => self.items == 1 && content.is_done(),
        };
        let number = (!is_about_file).then_some(self.items);
        Some((item, Place { file: self.name.clone(), number }))
    }
}

impl Content {
    fn refused(cause: Text) -> Self {
        Self::SingleItem(Some(Item::Refused(cause).into()))
    }

    fn is_done(&self) -> bool {
        match self {
            Self::Unknown(_) => false,
            Self::Records(reader) => reader.is_done(),
            Self::Backup(reader) => reader.is_done(),
            Self::SingleItem(item) => item.is_none(),
        }
    }

    fn push(&mut self, bytes: &[u8], file_size: u64) {
        match self {
            Self::Unknown(start) => {
                start.extend(bytes);
                if start.len() > MAX_INVITATION_BYTES {
                    *self = Self::starting_with(start, file_size);
                }
            }
            Self::Records(reader) => reader.push(bytes),
            Self::Backup(reader) => reader.push(bytes),
            Self::SingleItem(_) => {}
        }
    }

    /// Chooses a reader from a file's first bytes. Record files have a size limit. Backups have
    /// none, because a library of any size must be restorable.
    fn starting_with(start: &[u8], file_size: u64) -> Self {
        let mut content = if backup::is_backup(start) {
            Self::Backup(Box::default())
        } else if file_size > MAX_RECORD_BYTES.into() {
            Self::refused(faults::fault(&Fault::TooLarge))
        } else {
            Self::Records(Box::default())
        };
        content.push(start, file_size);
        content
    }

    fn finish(&mut self, may_be_invitation: bool) {
        match self {
            Self::Unknown(whole) => {
                let invitation = if may_be_invitation { invitation(whole) } else { None };
                *self = match invitation {
                    Some(item) => Self::SingleItem(Some(item.into())),
                    None => Self::starting_with(whole, 0),
                };
                self.finish(false);
            }
            Self::Records(reader) => reader.finish(),
            Self::Backup(reader) => reader.finish(),
            Self::SingleItem(_) => {}
        }
    }
}

impl Place {
    pub(super) fn text(&self) -> Text {
        let file = text("import-file").with("name", excerpt(&self.file));
        let game = text("import-game").with("number", self.number.unwrap_or(1));
        match self.number {
            None if self.file.is_empty() => text("import"),
            None => file,
            Some(_) if self.file.is_empty() => game,
            Some(_) => text("two-facts").with("first", file).with("second", game),
        }
    }
}

fn invitation(bytes: &[u8]) -> Option<Item> {
    let message = String::from_utf8_lossy(bytes);
    // An SGF file or a backup is not an invitation, even if a comment in it contains a link.
    if message.trim_start().starts_with("(;") || backup::is_backup(bytes) {
        return None;
    }
    match Invitation::find(&message)? {
        Ok(invitation) => Some(Item::Invitation(invitation)),
        Err(_) if gomoku_records::read(bytes).is_ok() => None,
        Err(fault) => Some(Item::BadInvitation(fault.into())),
    }
}

pub(super) fn unusable(damage: &Damage) -> Text {
    text("backup-unusable").with("cause", damage.cause())
}
