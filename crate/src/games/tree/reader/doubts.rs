//! Notes on a tree that could mean something else, and the changes to its text that would say so.

use std::ops::Range;

use itertools::Itertools;

use super::builder::{Builder, height_for};
use super::syntax::Item;
use crate::games::tree::ROOT;
use crate::games::tree::keywords::suggests_kind;
use crate::limits;
use crate::problem::{Note, excerpt};

/// Nobody types out the leaves of a wider tree.
const WIDEST: usize = 5;

/// What a note offers.
pub struct Rewrite {
    /// The notation that it brings in, such as `players=2`.
    pub label: String,
    changes: Vec<Change>,
}

struct Change {
    bytes: Range<usize>,
    replacement: String,
}

impl Change {
    fn insertion(byte: usize, text: &str) -> Change {
        Change { bytes: byte..byte, replacement: text.into() }
    }
}

impl Rewrite {
    fn setting(label: String, byte: usize) -> Rewrite {
        Rewrite { changes: vec![Change::insertion(byte, &format!("{label} "))], label }
    }

    pub fn applied_to(&self, text: &str) -> String {
        let mut result = String::new();
        let mut copied = 0;
        for Change { bytes, replacement } in self.changes.iter().sorted_by_key(|change| change.bytes.start) {
            result.extend([&text[copied..bytes.start], replacement]);
            copied = bytes.end;
        }
        result + &text[copied..]
    }
}

impl Builder<'_> {
    /// Notes the choices that hold for the whole tree, whose text starts at the byte `start`.
    pub fn note_choices(&mut self, start: usize) -> Vec<Rewrite> {
        let text = |item: Item| excerpt(&item.text());
        if self.guesses.has_static_values {
            self.note(Note::StaticValues);
        }
        if let Some(word) = self.survey.doubtful_unknown {
            self.note(Note::WordAsUnknown { word: text(word) });
        }
        if let Some((keyword, name)) = self.survey.lone_keyword.zip(self.survey.lone_name) {
            self.note(Note::KindBesideName { word: text(keyword), name: text(name) });
        }
        if let Some(name) = self.survey.name_among_kinds() {
            self.note(Note::NameNotKind { name: text(name) });
        }
        let alternating = self.tree.nodes.iter().filter(|node| node.kind.is_none() && !node.children.is_empty());
        if let Some(name) = alternating.filter_map(|node| node.name.as_deref()).find(|name| suggests_kind(name)) {
            self.note(Note::NameNotKind { name: excerpt(name) });
        }
        if self.defined.is_some() {
            return Vec::new();
        }
        let offers =
            [self.offer_unknowns(), self.offer_static_values(), self.offer_players(start), self.offer_branching(start)];
        let (notes, rewrites): (Vec<_>, Vec<_>) = offers.into_iter().flatten().unzip();
        self.notes.extend(notes);
        rewrites
    }

    fn offer_unknowns(&self) -> Option<(Note, Rewrite)> {
        let names = self.survey.doubtful_names();
        let first = *names.first()?;
        let unknown = |name: Item| if name.is_nothing() { "?".into() } else { format!("?{}", name.source()) };
        let changes = names.iter().map(|&name| Change { bytes: name.start()..name.end(), replacement: unknown(name) });
        let rewrite = Rewrite { label: excerpt(&unknown(first)), changes: changes.collect() };
        Some((Note::WordAsName { name: excerpt(&first.text()) }, rewrite))
    }

    fn offer_static_values(&self) -> Option<(Note, Rewrite)> {
        let items = self.survey.doubtful_leaves();
        let first = items.iter().min_by_key(|item| item.start()).filter(|_| !self.guesses.has_static_values)?;
        let first = excerpt(&first.text());
        let keyed = |item: &Item| Change::insertion(item.start(), if item.is_list() { "children=" } else { "static=" });
        let rewrite = Rewrite { label: format!("static={first}"), changes: items.iter().map(keyed).collect() };
        Some((Note::LabelsAsLeaves { first }, rewrite))
    }

    fn offer_players(&self, start: usize) -> Option<(Note, Rewrite)> {
        if self.notes.iter().any(|note| matches!(note, Note::PairsAsSubtrees { .. })) {
            return None;
        }
        let players = self.survey.tuple_length().filter(|length| (2..=limits::PLAYERS).contains(length))?;
        Some((Note::TuplesAsSubtrees { players }, Rewrite::setting(format!("players={players}"), start)))
    }

    fn offer_branching(&self, start: usize) -> Option<(Note, Rewrite)> {
        let root = &self.tree[ROOT];
        let count = root.children.len();
        let is_plain_row = || self.tree.nodes.iter().all(|node| node.name.is_none() && node.kind.is_none());
        if self.has_branching || count + 1 != self.tree.nodes.len() || root.value.is_some() || !is_plain_row() {
            return None;
        }
        let branching =
            (2..=WIDEST).find(|&branching| height_for(count, branching).is_some_and(|height| height > 1))?;
        Some((Note::OneLayer { count, branching }, Rewrite::setting(format!("b={branching}"), start)))
    }
}
