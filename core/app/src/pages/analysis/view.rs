use super::state::AnalysisPage;
use super::{board_view, book, menus, set_up_view};
use crate::api::Screen;
use crate::game::Mode;
use crate::messages::AnalysisScreen;
use crate::runtime::Ui;
use crate::stores::boards::Boards;
use crate::stores::ladder::Ladder;
use crate::stores::library::Library;
use crate::stores::settings::UserSettings;

impl AnalysisPage {
    pub(crate) fn view(
        &self,
        boards: &Boards,
        library: &Library,
        settings: &UserSettings,
        ladder: &Ladder,
        ui: &Ui,
    ) -> Screen {
        match (&self.screen, &self.open) {
            (AnalysisScreen::List(skipped), _) => {
                Screen::Menu { menu: menus::list(&boards.collection, *skipped, ui) }
            }
            (AnalysisScreen::Opening, _) => {
                let percent = self.reader.as_ref().and_then(|reader| reader.progress());
                Screen::Menu { menu: menus::opening(percent) }
            }
            (_, None) => Screen::Loading,
            (AnalysisScreen::Games(skipped), _) => {
                Screen::Menu { menu: book::games(self.book.as_deref(), *skipped, library, ui) }
            }
            (AnalysisScreen::Menu, Some(open)) => {
                Screen::Settings { settings: menus::menu(open.id, &open.study, boards, ui) }
            }
            (AnalysisScreen::NewBoard(rules), _) => {
                Screen::Options { options: menus::new_board(*rules, ui) }
            }
            (AnalysisScreen::Play(rung, colour), _) => {
                Screen::Options { options: menus::play(*rung, *colour, ui) }
            }
            (AnalysisScreen::SetUp(position), _) => {
                Screen::Study { study: set_up_view::view(position, ui) }
            }
            (AnalysisScreen::Board | AnalysisScreen::Line { .. }, Some(open)) => {
                let usual_rung = ladder.with_rung_picked(settings.options(Mode::VsComputer)).rung();
                Screen::Study { study: board_view::view(self, &open.study, usual_rung, ui) }
            }
        }
    }
}
