//! What can be said about Monte Carlo tree search.

use serde::Serialize;
use tsify::Tsify;

use super::names::{MoveName, Who};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MctsSentence {
    Begins {
        who: Who,
        playouts: u32,
        scoring: Scoring,
    },
    /// Selection stops at the root, which has a move that is not in the tree.
    StaysAtTheRoot {
        number: usize,
    },
    /// `first` is the root's own choice, and `further` counts the moves after it.
    Selects {
        number: usize,
        first: Selection,
        further: usize,
    },
    Expands {
        who: Who,
        via: MoveName,
    },
    /// Selection came to where playouts end.
    AddsNothing,
    PlaysOut {
        plies: usize,
        result: PlayoutResult,
    },
    /// `share` goes to the side that the root counts for. Where there are two sides, `rest` goes to the other.
    BacksUp {
        nodes: usize,
        who: Who,
        share: String,
        rest: Option<String>,
    },
    Chooses {
        who: Who,
        via: MoveName,
        visits: u32,
        playouts: u32,
        mean: String,
        scoring: Scoring,
    },
    /// Chance moves at the root.
    Estimates {
        playouts: u32,
        mean: String,
        scoring: Scoring,
        whose: Who,
    },
    Scores {
        score: String,
        whose: Who,
        scoring: Scoring,
        ucb1: Option<String>,
    },
    NotInTheTree,
}

/// What a playout is judged by. `Wins` counts a draw as half a win, and only its mean is a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Scoring {
    Wins,
    Leaves,
    Gain { rounds: u32 },
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Selection {
    pub who: Who,
    pub via: MoveName,
    /// The sum with its numbers. None where chance draws the move.
    pub ucb1: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PlayoutResult {
    Outcome { winner: Option<Who> },
    Leaf { value: String, share: String, range: String, whose: Who },
    Gain { gain: String, share: String },
}
