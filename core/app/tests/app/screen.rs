//! Reading what the shell shows.

use gomoku_app::{
    BoardMark, BoardView, ButtonView, GameView, Screen, Selectable, Status, StudyView,
};
use gomoku_rules::Point;

use crate::shell::Shell;

impl Shell {
    pub(crate) fn game(&self) -> &GameView {
        match &self.view.screen {
            Screen::Game { game } => game,
            other => panic!("not the game screen: {other:?}"),
        }
    }

    pub(crate) fn study(&self) -> Option<&StudyView> {
        if let Screen::Study { study } = &self.view.screen { Some(study) } else { None }
    }

    pub(crate) fn board(&self) -> &BoardView {
        self.study().map_or_else(|| &self.game().board, |study| &study.board)
    }

    /// The coach's move.
    pub(crate) fn suggested(&self) -> Option<Point> {
        self.board().marks.iter().find_map(|mark| match *mark {
            BoardMark::Suggested { point } => Some(point),
            _ => None,
        })
    }

    pub(crate) fn status(&self) -> &Status {
        match &self.view.screen {
            Screen::Study { study } => &study.status,
            Screen::Lobby { lobby } => &lobby.status,
            _ => &self.game().status,
        }
    }

    pub(crate) fn titles(&self) -> (&String, Option<&String>) {
        match &self.view.screen {
            Screen::Study { study } => (&study.title, Some(&study.subtitle)),
            Screen::Lobby { lobby } => (&lobby.title, lobby.subtitle.as_ref()),
            _ => (&self.game().title, Some(&self.game().subtitle)),
        }
    }

    pub(crate) fn clocks(&self) -> String {
        let faces =
            self.game().seats.iter().flat_map(|seat| &seat.clock).map(|it| it.face.as_str());
        faces.collect::<Vec<_>>().join(" ")
    }

    /// The lines of a dialog, a list or an import.
    pub(crate) fn texts(&self) -> Vec<&String> {
        self.page_texts()
            .into_iter()
            .chain(self.view.news.iter().flat_map(|it| &it.about))
            .collect()
    }

    /// Whether one of those lines has these words.
    pub(crate) fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|line| line.contains(words))
    }

    #[track_caller]
    pub(crate) fn must_say(&self, all_words: &[&str]) {
        for words in all_words {
            assert!(self.says(words), "{words} is not in {:?}", self.texts());
        }
    }

    /// The ids of the buttons that start so.
    pub(crate) fn ids(&self, start: &str) -> Vec<String> {
        let ids = self.buttons().into_iter().map(|(button, _)| button.id.clone());
        ids.filter(|id| id.starts_with(start)).collect()
    }

    pub(crate) fn alert(&self) -> &str {
        self.view.dialog.as_ref().map_or("", |dialog| &dialog.title)
    }

    fn page_texts(&self) -> Vec<&String> {
        match (&self.view.dialog, &self.view.screen) {
            (Some(dialog), _) => vec![&dialog.message],
            (_, Screen::Options { options }) => {
                options.intro.iter().flat_map(|it| [&it.label, &it.value]).collect()
            }
            (_, Screen::Lobby { lobby }) => lobby.invitation.iter().map(|it| &it.link).collect(),
            (_, Screen::Settings { settings }) => settings
                .sections
                .iter()
                .flat_map(|it| &it.entries)
                .flat_map(|it| &it.about)
                .collect(),
            (_, Screen::Home { home }) => {
                let entries = home.daily.iter().chain(&home.entries).flat_map(|it| &it.about);
                let modes = home.modes.iter().map(|it| &it.summary);
                home.saved.iter().map(|it| &it.progress).chain(entries).chain(modes).collect()
            }
            (_, Screen::Menu { menu }) => {
                let entries = menu.sections.iter().flat_map(|section| &section.entries);
                let facts = menu.sections.iter().flat_map(|section| &section.facts);
                (entries.flat_map(|entry| entry.about.iter().chain([&entry.button.label])))
                    .chain(facts.flat_map(|fact| [&fact.label, &fact.value]))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn stones(&self) -> usize {
        self.board().points.iter().filter(|point| point.stone.is_some()).count()
    }

    /// The buttons within reach, and what a screen reader offers on the board.
    pub(crate) fn controls(&self) -> Vec<&ButtonView> {
        let has_board = matches!(self.view.screen, Screen::Game { .. } | Screen::Study { .. });
        let board = (has_board && self.view.dialog.is_none()).then(|| self.board());
        let buttons = self.buttons().into_iter().map(|(button, _)| button);
        buttons.chain(board.into_iter().flat_map(|board| &board.actions)).collect()
    }

    /// The buttons within reach, each with whether it is selected.
    pub(crate) fn buttons(&self) -> Vec<(&ButtonView, bool)> {
        let (mut plain, mut selectable): (Vec<&ButtonView>, Vec<&Selectable>) = Default::default();
        let mut switches = Vec::new();
        match (&self.view.dialog, &self.view.screen) {
            (Some(dialog), _) => plain.extend([&dialog.accept].into_iter().chain(&dialog.decline)),
            (_, Screen::Home { home }) => {
                plain.extend(home.daily.iter().map(|daily| &daily.button));
                plain.extend(home.saved.iter().map(|saved| &saved.resume));
                plain.extend(home.modes.iter().flat_map(|mode| [&mode.play, &mode.options]));
                match &home.no_server {
                    Some(row) => plain.push(&row.button),
                    None => plain.extend([&home.quick_match, &home.invite, &home.join]),
                }
                plain.extend(home.online_games.iter().map(|it| &it.button).chain([&home.settings]));
                plain.extend(home.entries.iter().map(|entry| &entry.button));
            }
            (_, Screen::Options { options }) => {
                selectable.extend(options.groups.iter().flat_map(|group| &group.values));
                plain.extend(options.steppers.iter().flat_map(|it| [&it.less, &it.more]));
                plain.extend(options.entries.iter().map(|it| &it.button).chain([&options.start]));
            }
            (_, Screen::Game { game }) => {
                plain.extend(game.choices.iter().chain([&game.settings]));
                plain.extend(
                    [&game.undo, &game.hint, &game.draw, &game.resign].into_iter().flatten(),
                );
                selectable.extend(&game.threats);
                if let Some(far) = &game.far {
                    plain.extend(far.choices.iter().chain([
                        &far.undo,
                        &far.hint,
                        &far.draw,
                        &far.resign,
                    ]));
                    selectable.push(&far.threats);
                }
            }
            (_, Screen::Lobby { lobby }) => plain.extend(&lobby.choices),
            (_, Screen::Menu { menu }) => {
                plain.extend(menu.sections.iter().flat_map(|it| &it.entries).map(|it| &it.button));
            }
            (_, Screen::Study { study }) => {
                plain.extend(study.choices.iter().chain([&study.previous, &study.next]));
                plain.extend(study.pause.iter().chain(&study.more).chain(&study.analyse));
                switches
                    .extend(study.tools.iter().map(|it| (&it.button, it.selected == Some(true))));
                switches.extend(study.lines.iter().map(|it| (&it.button, it.selected)));
                switches.extend(study.moves.iter().map(|it| (&it.button, it.selected)));
            }
            (_, Screen::Settings { settings }) => {
                let entries = settings.sections.iter().flat_map(|it| &it.entries);
                plain.extend(entries.map(|it| &it.button));
                selectable.extend(&settings.switches);
                selectable.extend(settings.groups.iter().flat_map(|group| &group.values));
            }
            _ => {}
        }
        plain.extend(self.view.back.iter().filter(|_| self.view.dialog.is_none()));
        plain.extend(self.view.news.iter().map(|it| &it.button));
        let plain = plain.into_iter().map(|button| (button, false));
        plain
            .chain(switches)
            .chain(selectable.into_iter().map(|item| (&item.button, item.selected)))
            .collect()
    }
}
