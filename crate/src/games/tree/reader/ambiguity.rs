//! Places that could be read in more than one way, with the changes to the text that would say which.

use std::ops::Range;

use itertools::Itertools;

use super::syntax::{Item, Items};
use crate::problem::{At, Cause, Meaning, Place, Problem, Rewrite, TreeError, excerpt};

/// Replaces some bytes of a text.
#[derive(Clone)]
pub struct Splice(pub Range<usize>, pub String);

impl Splice {
    pub fn insert(byte: usize, text: &str) -> Splice {
        Splice(byte..byte, text.into())
    }

    pub fn replace(item: Item, text: String) -> Splice {
        Splice(item.start()..item.end(), text)
    }

    /// Puts items in `children=[…]`, where each is a child and nothing else.
    pub fn as_children(items: Items) -> Vec<Splice> {
        let ends = items.peek().zip(items.last());
        ends.into_iter()
            .flat_map(|(first, last)| [Splice::insert(first.start(), "children=["), Splice::insert(last.end(), "]")])
            .collect()
    }
}

/// A splice inside what another replaces is left out, so its ambiguity is asked about afterwards.
pub fn spliced(text: &str, splices: &[Splice]) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for Splice(bytes, replacement) in splices.iter().sorted_by_key(|Splice(bytes, _)| (bytes.start, bytes.end)) {
        if bytes.start >= copied {
            result.extend([&text[copied..bytes.start], replacement]);
            copied = bytes.end;
        }
    }
    result + &text[copied..]
}

pub struct Ambiguity {
    cause: Cause,
    byte: usize,
    /// The first is the literal one, in which a number is a leaf, a bracket a subtree, and a first word a name.
    pub readings: Vec<(Meaning, Vec<Splice>)>,
}

impl Ambiguity {
    pub fn new(item: Item, readings: Vec<(Meaning, Vec<Splice>)>) -> Ambiguity {
        Ambiguity::because(TreeError::AmbiguousTree { found: excerpt(item.source()) }, item, readings)
    }

    /// Makes an ambiguity that has a more exact message than `new` gives.
    pub fn because(cause: impl Into<Cause>, item: Item, readings: Vec<(Meaning, Vec<Splice>)>) -> Ambiguity {
        Ambiguity { cause: cause.into(), byte: item.start(), readings }
    }

    pub fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.readings.iter().map(|&(meaning, _)| meaning)
    }

    /// Whether the text needs no refusal when this is the one reading that makes a tree.
    pub fn is_settled_by(&self, meaning: Meaning) -> bool {
        matches!(self.cause, Cause::Tree(TreeError::AmbiguousTree { .. })) && self.meanings().next() == Some(meaning)
    }

    pub fn refusal(&self, text: &str) -> Problem {
        let rewrites = self.readings.iter().map(|(meaning, splices)| Rewrite::new(*meaning, spliced(text, splices)));
        self.cause.clone().at(Place::of(text, self.byte)).with_readings(rewrites.collect())
    }
}
