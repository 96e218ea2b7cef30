//! The About page: the app's version, and the licence notices for third-party code.

use crate::api::{Fact, MenuEntry, MenuSection, MenuView, Screen};
use crate::messages::Message;
use crate::page::Page;
use crate::runtime::Ui;
use crate::texts::text;

/// The About page shows the libraries that a licence covers only if their list fits in this many
/// bytes.
const SHORT_LIST: usize = 80;

struct Notice {
    licence: &'static str,
    /// The names of the libraries that this licence covers.
    users: &'static str,
    text: &'static str,
}

/// Parses the bundled `notices.txt`, which `cargo xtask notices` generates.
fn notices() -> impl Iterator<Item = Notice> {
    include_str!("../../../notices.txt").split("\n== ").skip(1).filter_map(|section| {
        let (licence, rest) = section.split_once('\n')?;
        let (users, text) = rest.split_once('\n')?;
        Some(Notice { licence, users, text: text.trim() })
    })
}

pub(crate) fn about_view(ui: &Ui) -> Screen {
    let facts = ["about-version", "about-privacy", "about-languages"]
        .map(|key| Fact::of(&text(key).with("version", env!("CARGO_PKG_VERSION"))));
    let mut entries = Vec::new();
    for (index, Notice { licence, users, .. }) in notices().enumerate() {
        let open = Message::Open(Page::Notice(index));
        let mut entry = MenuEntry::new(ui.named(&format!("notice-{index}"), licence.into(), open));
        if users.len() <= SHORT_LIST {
            entry.about = Some(users.into());
        }
        entries.push(entry);
    }
    let sections = vec![
        MenuSection::of_facts("heading-about", facts.into()),
        MenuSection::new("heading-notices", entries),
    ];
    Screen::Menu { menu: MenuView::new(text("about").say(), sections) }
}

pub(crate) fn notice_view(index: usize) -> Screen {
    let Notice { licence, users, text: terms } = notices().nth(index).expect("a button led here");
    let facts = vec![
        Fact::new(text("notice-users").say(), users.into()),
        Fact::new(licence.into(), terms.into()),
    ];
    let section = MenuSection::of_facts("heading-notices", facts);
    Screen::Menu { menu: MenuView::new(licence.into(), vec![section]) }
}
