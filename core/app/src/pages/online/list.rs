//! The list of all the player's online games.

use crate::api::{MenuSection, MenuView, Screen};
use crate::runtime::Ui;
use crate::stores::online::OnlineGames;
use crate::texts::text;
use crate::widgets;

pub(crate) fn list_view(online: &OnlineGames, ui: &Ui) -> Screen {
    let mut waiting = Vec::new();
    let mut under_way = Vec::new();
    let mut finished = Vec::new();
    for game in widgets::listed_online_games(online, ui.now.ms) {
        let row = widgets::online_row(game, ui);
        if game.waits_for_player() {
            waiting.push(row);
        } else if game.is_active() {
            under_way.push(row);
        } else {
            finished.push(row);
        }
    }
    let mut sections = vec![
        MenuSection::new("heading-waiting", waiting),
        MenuSection::new("heading-under-way", under_way),
        MenuSection::new("heading-finished", finished),
    ];
    sections.retain(|section| !section.entries.is_empty());
    Screen::Menu { menu: MenuView::new(text("title-online-games").say(), sections) }
}
