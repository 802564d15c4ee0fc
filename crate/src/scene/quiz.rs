//! A question to the room about the decision on screen.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Quiz {
    pub ask: QuizKind,
    /// The node that it is about.
    pub at: Option<Vec<u32>>,
    /// Whether the answer shows.
    pub revealed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QuizKind {
    #[default]
    Move,
    Value,
    Pruned,
    /// α and β at a node.
    Window,
    /// The values of an unknown for which a node is pruned.
    Range,
    /// The choices are those of the lesson's page.
    Choice,
}

impl Quiz {
    pub fn new(ask: QuizKind) -> Quiz {
        Quiz { ask, ..Quiz::default() }
    }
}
