//! Notes on a tree that could mean something else, and the changes to its text that would say so.

use std::ops::Range;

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
    /// Bytes of the text with what replaces them. They do not overlap.
    changes: Vec<(Range<usize>, String)>,
}

impl Rewrite {
    fn setting(label: String, byte: usize) -> Rewrite {
        Rewrite { changes: vec![(byte..byte, format!("{label} "))], label }
    }

    fn of_items(items: &[Item], rewritten: impl Fn(Item) -> String) -> Option<Rewrite> {
        let mut changes: Vec<_> = items.iter().map(|&item| (item.start()..item.end(), rewritten(item))).collect();
        changes = crate::sorting::sorted_by_key(changes, |(bytes, _)| bytes.start);
        Some(Rewrite { label: excerpt(&changes.first()?.1), changes })
    }

    pub fn applied_to(&self, text: &str) -> String {
        let mut result = String::new();
        let mut copied = 0;
        for (bytes, replacement) in &self.changes {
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
        let note = Note::WordAsName { name: excerpt(&names.first()?.text()) };
        let unknown = |name: Item| if name.is_nothing() { "?".into() } else { format!("?{}", name.source()) };
        Some((note, Rewrite::of_items(&names, unknown)?))
    }

    fn offer_static_values(&self) -> Option<(Note, Rewrite)> {
        let numbers = self.survey.doubtful_leaves();
        let first = numbers.iter().min_by_key(|number| number.start()).filter(|_| !self.guesses.has_static_values)?;
        let note = Note::LabelsAsLeaves { first: excerpt(&first.text()) };
        Some((note, Rewrite::of_items(numbers, |number| format!("static={}", number.source()))?))
    }

    fn offer_players(&self, start: usize) -> Option<(Note, Rewrite)> {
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
