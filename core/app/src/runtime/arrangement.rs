//! Works out which controls have moved between two views, without knowing their pixel positions.

use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};

use super::button_groups::{Group, groups};
use crate::api::{AppView, Screen};

/// The control id that the board and its chart share.
pub(super) const BOARD: &str = "board";

#[derive(Clone, Debug, Default)]
pub(super) struct Arrangement {
    page: Option<PageIdentity>,
    /// Maps each control's id to the ids of the controls that determine its position.
    places: BTreeMap<String, Vec<String>>,
}

/// Identifies a screen or a dialog. When this value changes, every control counts as having moved.
#[derive(Clone, Debug, PartialEq)]
struct PageIdentity {
    screen: Discriminant<Screen>,
    titles: Vec<String>,
}

impl Arrangement {
    pub(super) fn of(view: &AppView) -> Self {
        let mut places = BTreeMap::new();
        for Group { buttons, is_row } in groups(view) {
            let ids = Vec::from_iter(buttons.iter().map(|button| button.id.clone()));
            for (index, id) in ids.iter().enumerate() {
                let neighbours = if is_row { &ids[..] } else { &ids[..index] };
                places.insert(id.clone(), neighbours.to_vec());
            }
        }
        if view.dialog.is_none()
            && matches!(view.screen, Screen::Game { .. } | Screen::Study { .. })
        {
            places.insert(BOARD.into(), Vec::new());
        }
        let titles = match (&view.dialog, &view.screen) {
            (Some(dialog), _) => vec![dialog.title.clone(), dialog.message.clone()],
            (None, Screen::Options { options }) => vec![options.title.clone()],
            (None, Screen::Menu { menu }) => vec![menu.title.clone()],
            (None, Screen::Study { study }) => vec![study.title.clone()],
            (None, _) => Vec::new(),
        };
        Self { page: Some(PageIdentity { screen: discriminant(&view.screen), titles }), places }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.places.contains_key(id)
    }

    pub(super) fn is_same_page(&self, other: &Self) -> bool {
        self.page == other.page
    }

    /// The ids of the controls that have appeared or moved since the `old` arrangement.
    pub(super) fn moved_since(&self, old: &Self) -> Vec<String> {
        let mut moved = Vec::new();
        for (id, place) in &self.places {
            if !self.is_same_page(old) || old.places.get(id) != Some(place) {
                moved.push(id.clone());
            }
        }
        moved
    }
}
