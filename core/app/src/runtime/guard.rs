//! Keeping a finger or a key from acting on what appeared under it a moment ago.

use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};

use super::offers::{Group, groups};
use crate::api::{AppView, Event, InputGuard, Screen, ToolIcon};

/// After the user's own action: longer than a double tap, and shorter than aiming a new one.
const AFTER_INPUT_MS: u32 = 350;
/// After a change that came by itself, which the user must first notice.
const AFTER_ARRIVAL_MS: u32 = 600;
const BOARD: &str = "board";

/// What a view has where, as far as the core can know that without pixels.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arrangement {
    scene: Option<Scene>,
    /// For each control, the others that decide its place.
    places: BTreeMap<String, Vec<String>>,
}

/// When this changes, everything has moved.
type Scene = (Discriminant<Screen>, Vec<String>);

/// What brought a change about.
pub(crate) enum Cause {
    /// With the control that the user may well want next, if the scene stays.
    Input(Option<String>),
    Arrival,
}

impl Cause {
    pub(crate) fn of(event: &Event) -> Self {
        match event {
            Event::Press { id } => Self::Input(Some(id.clone())),
            Event::Tap { .. } => Self::Input(Some("place".into())),
            // A page is read from the disk straight after the press that asks for it.
            Event::Entered { .. } | Event::Scrub { .. } | Event::Loaded { .. } => Self::Input(None),
            _ => Self::Arrival,
        }
    }
}

impl Arrangement {
    /// Moves on to the next view, and returns what to guard in it.
    pub(crate) fn follow(&mut self, view: &AppView, cause: &Cause) -> Option<InputGuard> {
        let old = std::mem::replace(self, Self::of(view));
        let (millis, wanted) = match cause {
            Cause::Input(wanted) => (AFTER_INPUT_MS, wanted.as_ref()),
            Cause::Arrival => (AFTER_ARRIVAL_MS, None),
        };
        // A double tap must not delete twice.
        let deletes = |id: &String| match &view.screen {
            Screen::Study { study } => {
                study.tools.iter().any(|it| it.icon == ToolIcon::Delete && it.button.id == *id)
            }
            _ => false,
        };
        let has_moved = |id: &&String| {
            wanted == Some(id) && deletes(id)
                || self.scene != old.scene
                || (self.places.get(*id) != old.places.get(*id) && wanted != Some(id))
        };
        let ids: Vec<String> = self.places.keys().filter(has_moved).cloned().collect();
        (!ids.is_empty()).then_some(InputGuard { ids, millis })
    }

    fn of(view: &AppView) -> Self {
        let mut places = BTreeMap::new();
        for Group { buttons, is_row } in groups(view) {
            let ids = Vec::from_iter(buttons.iter().map(|button| button.id.clone()));
            let place = |at| if is_row { ids.clone() } else { ids[..at].to_vec() };
            places.extend(ids.iter().enumerate().map(|(at, id)| (id.clone(), place(at))));
        }
        let mut words = Vec::new();
        match (&view.dialog, &view.screen) {
            (Some(dialog), _) => words.extend([dialog.title.clone(), dialog.message.clone()]),
            (_, Screen::Options { options }) => {
                words.push(options.title.clone());
                // A shell scrolls to the steppers when the choice above them changes.
                let mut values = options.groups.iter().flat_map(|group| &group.values);
                let chosen = values.rfind(|value| value.selected).map(|it| it.button.id.clone());
                for step in options.steppers.iter().flat_map(|it| [&it.less, &it.more]) {
                    places.insert(step.id.clone(), Vec::from_iter(chosen.clone()));
                }
            }
            (_, Screen::Menu { menu }) => words.push(menu.title.clone()),
            (_, Screen::Study { study }) if study.chart.is_none() && study.tools.is_empty() => {
                // Next brings another lesson or puzzle, and a double tap must not skip one.
                words.extend([study.title.clone(), study.subtitle.clone()]);
                places.insert(BOARD.into(), Vec::new());
            }
            (_, Screen::Study { study }) => {
                words.push(study.title.clone());
                places.insert(BOARD.into(), Vec::new());
            }
            (_, Screen::Game { .. }) => {
                places.insert(BOARD.into(), Vec::new());
            }
            _ => {}
        }
        Self { scene: Some((discriminant(&view.screen), words)), places }
    }
}
