//! What the licences of others' code ask the apps to show. `cargo xtask notices` writes the list.

pub(crate) struct Notice {
    pub(crate) licence: &'static str,
    /// The code that it covers.
    pub(crate) users: &'static str,
    pub(crate) text: &'static str,
}

pub(crate) fn all() -> impl Iterator<Item = Notice> {
    include_str!("../notices.txt").split("\n== ").skip(1).filter_map(|section| {
        let (licence, rest) = section.split_once('\n')?;
        let (users, text) = rest.split_once('\n')?;
        Some(Notice { licence, users, text: text.trim() })
    })
}
