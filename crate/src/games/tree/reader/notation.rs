//! Tells from the root which notation a tree is written in.

use super::settings::{Branching, Document};
use super::syntax::Entry;
use super::{adjacency, nested};

pub enum Notation<'s> {
    /// `b=2 4 7 2 9`
    Uniform(Branching<'s>),
    /// `{"A": ["B", 5], "B": [4, 7]}`, or a line for each node.
    Adjacency,
    /// `[[4, 7], 5]`, `max(min(4, 7), 5)` or `{"children": […]}`
    Nested,
    /// `4 7 2 9`, which has no shape.
    Loose,
}

impl<'s> Notation<'s> {
    pub fn of(document: &Document<'s>) -> Notation<'s> {
        match (document.branching, &document.body[..]) {
            (Some(branching), _) => Notation::Uniform(branching),
            (None, [root]) if nested::is_keyed_by_kind(*root) => Notation::Nested,
            (None, body) if adjacency::is_adjacency(body) => Notation::Adjacency,
            (None, [Entry { value, .. }, ..]) if value.is_list() => Notation::Nested,
            _ => Notation::Loose,
        }
    }
}
