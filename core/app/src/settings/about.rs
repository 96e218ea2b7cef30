//! The version, and what the licences of others' code ask the apps to show.

use super::commands::SettingsCommand;
use super::state::Page;
use crate::api::{Fact, MenuEntry, MenuSection, MenuView};
use crate::runtime::Ui;
use crate::texts::text;

/// A list of users that is longer than this is left to the notice's own page.
const SHORT_LIST: usize = 80;

struct Notice {
    licence: &'static str,
    /// The code that it covers.
    users: &'static str,
    text: &'static str,
}

/// `cargo xtask notices` writes the list.
fn notices() -> impl Iterator<Item = Notice> {
    include_str!("../../notices.txt").split("\n== ").skip(1).filter_map(|section| {
        let (licence, rest) = section.split_once('\n')?;
        let (users, text) = rest.split_once('\n')?;
        Some(Notice { licence, users, text: text.trim() })
    })
}

pub(super) fn overview(ui: &Ui) -> MenuView {
    let fact = |key| Fact::of(&text(key).with("version", env!("CARGO_PKG_VERSION")));
    let entry = |(index, Notice { licence, users, .. })| MenuEntry {
        about: (users.len() <= SHORT_LIST).then(|| users.into()),
        ..MenuEntry::new(ui.named(
            &format!("notice-{index}"),
            licence.into(),
            SettingsCommand::Show(Page::Notice(index)),
        ))
    };
    let facts = ["about-version", "about-privacy", "about-languages"].map(fact).to_vec();
    MenuView::new(
        text("about").say(),
        vec![
            MenuSection { facts, ..MenuSection::new("heading-about", Vec::new()) },
            MenuSection::new("heading-notices", notices().enumerate().map(entry).collect()),
        ],
    )
}

pub(super) fn notice(index: usize) -> MenuView {
    let Notice { licence, users, text: terms } = notices().nth(index).expect("a button led here");
    let facts = vec![
        Fact::new(text("notice-users").say(), users.into()),
        Fact::new(licence.into(), terms.into()),
    ];
    let section = MenuSection { facts, ..MenuSection::new("heading-notices", Vec::new()) };
    MenuView::new(licence.into(), vec![section])
}
