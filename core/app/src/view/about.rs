use super::{ButtonView, Fact, MenuEntry, MenuSection, MenuView};
use crate::command::Command;
use crate::notices::{self, Notice};
use crate::texts::text;

/// A list of users that is longer than this is left to the notice's own page.
const SHORT_LIST: usize = 80;

/// The page of one notice, or else the page that lists them.
pub(super) fn view(notice: Option<usize>) -> MenuView {
    notice.and_then(|index| notices::all().nth(index)).map_or_else(overview, page)
}

fn overview() -> MenuView {
    let fact = |key| Fact::of(&text(key).with("version", env!("CARGO_PKG_VERSION")));
    let entry = |(index, Notice { licence, users, .. })| MenuEntry {
        about: (users.len() <= SHORT_LIST).then(|| users.into()),
        ..MenuEntry::new(ButtonView::labelled(Command::OpenNotice(index), licence.into()))
    };
    let facts = ["about-version", "about-privacy", "about-languages"].map(fact).to_vec();
    MenuView {
        title: text("about").say(),
        sections: vec![
            MenuSection { facts, ..MenuSection::new("heading-about", Vec::new()) },
            MenuSection::new("heading-notices", notices::all().enumerate().map(entry).collect()),
        ],
    }
}

fn page(Notice { licence, users, text: terms }: Notice) -> MenuView {
    let facts = vec![
        Fact::new(text("notice-users").say(), users.into()),
        Fact::new(licence.into(), terms.into()),
    ];
    let section = MenuSection { facts, ..MenuSection::new("heading-notices", Vec::new()) };
    MenuView { title: licence.into(), sections: vec![section] }
}
