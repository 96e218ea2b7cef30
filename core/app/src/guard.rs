//! Keeping a finger or a key from acting on what appeared under it a moment ago.

use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};

use crate::command::Command;
use crate::{AppView, ButtonView, Event, Screen};

/// After the user's own action: longer than a double tap, and shorter than aiming a new one.
const AFTER_INPUT_MS: u32 = 350;
/// After a change that came by itself, which the user must first notice.
const AFTER_ARRIVAL_MS: u32 = 600;
const BOARD: &str = "board";

/// The controls that have just appeared or moved. A shell drops a person's input on them for a
/// moment, by its own steady clock. The core drops nothing, so a program need not wait.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct InputGuard {
    /// The ids of buttons, and `board` for taps and scrubs.
    pub ids: Vec<String>,
    pub millis: u32,
}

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
            Event::Tap { .. } => Self::Input(Some(Command::PlacePending.id())),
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
        let has_moved = |id: &&String| {
            self.scene != old.scene
                || (self.places.get(*id) != old.places.get(*id) && wanted != Some(id))
        };
        let ids: Vec<String> = self.places.keys().filter(has_moved).cloned().collect();
        (!ids.is_empty()).then_some(InputGuard { ids, millis })
    }

    fn of(view: &AppView) -> Self {
        let mut this = Self::default();
        let mut words = Vec::new();
        match (&view.dialog, &view.screen) {
            (Some(dialog), _) => {
                words.extend([dialog.title.clone(), dialog.message.clone()]);
                this.row([&dialog.accept].into_iter().chain(&dialog.decline));
            }
            (_, Screen::Loading) => {}
            (_, Screen::Home { home }) => {
                let modes = home.modes.iter().flat_map(|mode| [&mode.play, &mode.options]);
                let coach = [&home.guide, &home.puzzles, &home.library].map(|it| &it.button);
                let rest = [&home.quick_match, &home.invite, &home.join, &home.settings];
                this.row(
                    home.saved.iter().map(|it| &it.resume).chain(modes).chain(coach).chain(rest),
                );
            }
            (_, Screen::Options { options }) => {
                words.push(options.title.clone());
                let values = || options.groups.iter().flat_map(|group| &group.values);
                this.list(values().map(|value| &value.button));
                this.row([&options.start]);
                // A shell scrolls to the steppers when the choice above them changes.
                let chosen = values().rfind(|value| value.selected).map(|it| it.button.id.clone());
                for step in options.steppers.iter().flat_map(|it| [&it.less, &it.more]) {
                    this.places.insert(step.id.clone(), Vec::from_iter(chosen.clone()));
                }
            }
            (_, Screen::Game { game }) => {
                let tools =
                    [&game.undo, &game.hint, &game.draw, &game.resign].into_iter().flatten();
                let threats = game.threats.iter().map(|it| &it.button);
                this.row(game.choices.iter().chain(tools).chain(threats));
                this.row([&game.settings]);
                this.places.insert(BOARD.into(), Vec::new());
            }
            (_, Screen::Lobby { lobby }) => this.row(&lobby.choices),
            (_, Screen::Settings { settings }) => {
                let values = settings.groups.iter().flat_map(|group| &group.values);
                let entries = settings.sections.iter().flat_map(|section| &section.entries);
                let selectable = settings.switches.iter().chain(values).map(|it| &it.button);
                this.list(selectable.chain(entries.map(|entry| &entry.button)));
            }
            (_, Screen::Menu { menu }) => {
                words.push(menu.title.clone());
                this.list(menu.sections.iter().flat_map(|it| &it.entries).map(|it| &it.button));
            }
            (_, Screen::Study { study }) => {
                this.row(&study.choices);
                this.list(
                    [&study.previous, &study.next]
                        .into_iter()
                        .chain(&study.more)
                        .chain(&study.pause),
                );
                this.places.insert(BOARD.into(), Vec::new());
            }
        }
        this.row(&view.back);
        Self { scene: Some((discriminant(&view.screen), words)), ..this }
    }

    /// Buttons that share their room, so that each one's place depends on all.
    fn row<'a>(&mut self, buttons: impl IntoIterator<Item = &'a ButtonView>) {
        let ids: Vec<String> = buttons.into_iter().map(|button| button.id.clone()).collect();
        self.places.extend(ids.iter().map(|id| (id.clone(), ids.clone())));
    }

    /// Buttons whose places depend only on those before them.
    fn list<'a>(&mut self, buttons: impl IntoIterator<Item = &'a ButtonView>) {
        let ids: Vec<String> = buttons.into_iter().map(|button| button.id.clone()).collect();
        self.places.extend(ids.iter().enumerate().map(|(at, id)| (id.clone(), ids[..at].to_vec())));
    }
}
