//! The move list, and the engine's lines beside it.

use gomoku_engine::Outlook;
use gomoku_rules::{Colour, Point};

use crate::api::{ButtonView, LineView, MoveView};
use crate::messages::Message;
use crate::runtime::Ui;
use crate::texts::{Text, names, text};

/// The most replies to show in an engine line. More would not fit beside the board.
const LISTED_REPLIES: usize = 11;

impl MoveView {
    /// An entry of the move list. `name` looks like "12. h8".
    pub(crate) fn of(
        id: &str,
        name: String,
        stone: Option<Colour>,
        message: impl Into<Message>,
        ui: &Ui,
    ) -> Self {
        let button = ui.named(id, name.clone(), message);
        let mut item = Self { button, text: name, stone, is_variation: false, selected: false };
        if stone.is_some() {
            item.remark("", &text("colour").colour(stone));
        }
        item
    }

    /// Appends `sign` to the visible text, and its `meaning` to the label that a screen reader
    /// reads.
    pub(crate) fn remark(&mut self, sign: &str, meaning: &Text) {
        let label = std::mem::take(&mut self.button.label);
        self.button.label =
            text("two-items").with("first", label).with("second", meaning.clone()).say();
        self.text += sign;
    }
}

impl LineView {
    pub(crate) fn of(
        id: &str,
        moves: &[Point],
        value: &Text,
        message: impl Into<Message>,
        ui: &Ui,
    ) -> Self {
        let (first, replies) = moves.split_at(1);
        let replies = &replies[..replies.len().min(LISTED_REPLIES)];
        let spoken = text("line-spoken").with("point", first[0]).with("value", value.clone());
        let spoken = spoken.with("stones", replies.len()).with("points", names(replies));
        Self {
            button: ui.labelled(id, spoken, message),
            first_move: first[0].to_string(),
            value: value.say(),
            replies: Vec::from_iter(replies.iter().map(Point::to_string)).join(" "),
            selected: false,
        }
    }

    /// A placeholder for a line that the engine has not produced yet.
    pub(crate) fn awaited(id: String) -> Self {
        let button =
            ButtonView { id, label: text("puzzle-waiting").say(), enabled: false, leads: false };
        let (value, replies) = Default::default();
        Self { button, first_move: "…".into(), value, replies, selected: false }
    }
}

/// "Wins in 3" or "Loses in 2", if either is proved.
pub(crate) fn proof(outlook: Outlook) -> Option<Text> {
    match outlook {
        Outlook::Wins { moves } => Some(text("line-wins").with("moves", moves)),
        Outlook::Loses { moves } => Some(text("line-loses").with("moves", moves)),
        Outlook::Open { .. } => None,
    }
}
