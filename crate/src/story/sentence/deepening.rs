//! What can be said about iterative deepening and the transposition table.

use serde::Serialize;
use tsify::Tsify;

use super::names::{MoveName, Who};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DeepeningSentence {
    PassStarts {
        number: usize,
        depth: PassDepth,
    },
    TableStarts {
        positions: usize,
        mebibytes: usize,
    },
    /// The last pass's best line went on with this move.
    FollowsLine {
        via: MoveName,
    },
    /// The table has only the move that was best, since it was searched to another depth or gave too loose a bound.
    TriesStoredMove {
        via: MoveName,
        plies: u32,
        loose_bound: Option<String>,
    },
    /// The table has the position.
    MeetsAgain {
        ways: Ways,
        is_symmetric: bool,
        in_pass: Option<usize>,
    },
    /// `test` is what makes a bound enough. `spared` counts the whole tree below.
    TableCutoff {
        known: String,
        test: Option<String>,
        spared: Option<u64>,
    },
    LeftOut {
        nodes: u64,
    },
    PassEnds {
        depth: PassDepth,
        who: Who,
        via: Option<MoveName>,
        value: String,
        nodes: u64,
        change: Option<BestMoveChange>,
    },
    /// `earlier` is the share of the nodes that went on the passes before the last.
    PassesCost {
        nodes: u64,
        earlier: String,
    },
    /// No line was ended by the depth.
    SeenToTheEnd,
    TableCutoffs {
        hits: u64,
    },
}

/// The earlier way to a position had the moves `before` where this one has `now`. Both are empty if they are too many
/// to tell, or if that way was not logged.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Ways {
    pub before: Vec<MoveName>,
    pub now: Vec<MoveName>,
    /// Who made all of them, with the others' moves between. Otherwise they follow one another.
    pub who: Option<Who>,
}

/// The best move, against that of the pass before.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BestMoveChange {
    Same,
    Other,
}

/// A pass's depth, in the unit that the user gave the depth in.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PassDepth {
    pub count: u32,
    pub in_rounds: bool,
}
