//! A record's source: the SGF that it keeps when a file holds more than the game.

use std::collections::BTreeMap;

use crate::draft::Draft;
use crate::fault::Fault;
use crate::note::Note;
use crate::overrides::Overrides;
use crate::record::Record;
use crate::sgf;
use crate::tree::Tree;

impl Draft {
    /// Converts the draft to a record, checking its moves against the rules. Settings that neither
    /// the file nor `overrides` gives are assumed, and the notes report assumptions to the user.
    pub fn settle(&self, overrides: Overrides) -> Result<(Record, Vec<Note>), Fault> {
        let (mut record, notes) = self.main_line(overrides)?;
        if let Some(tree) = &self.tree
            && tree.holds_more_than(&sgf::tree_of(&record))
        {
            record.source = Some(source_of(tree, overrides).into());
        }
        Ok((record, notes))
    }
}

/// The tree as SGF, with the rule and the opening that the user chose.
fn source_of(tree: &Tree, overrides: Overrides) -> String {
    let mut tree = tree.clone();
    tree.rule = overrides.rule.or(tree.rule);
    if let Some(opening) = overrides.opening
        && tree.property("XO").is_none()
    {
        tree.add_property(Tree::ROOT, "XO", opening.name());
    }
    tree.to_sgf()
}

impl Record {
    /// The comments of its main line, by the number of stones that are then on the board.
    pub fn comments(&self) -> BTreeMap<usize, String> {
        let mut comments = BTreeMap::<usize, String>::new();
        let Some(tree) = self.source.as_deref().and_then(|sgf| Tree::from_sgf(sgf).ok()) else {
            return comments;
        };
        let mut stones = 0;
        for node in tree.line(Tree::ROOT) {
            if tree.played(node).is_some_and(|played| played.point.is_some()) {
                stones += 1;
            }
            let comment = tree.comment(node).trim();
            if !comment.is_empty() {
                let all = comments.entry(stones).or_default();
                if !all.is_empty() {
                    all.push('\n');
                }
                all.push_str(comment);
            }
        }
        comments
    }
}
