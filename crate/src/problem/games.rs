//! Positions that cannot be set up, moves that cannot be made, and what a game's reader assumed.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum BoardError {
    #[error("row {row} of the maze has {found} cells, but the first row has {width}")]
    ShortRow { row: usize, found: usize, width: usize },
    #[error("the maze has no P to show where Pacman starts")]
    NoPacman,
    #[error("the maze has {count} P's, but only one Pacman can play")]
    SeveralPacmen { count: usize },
    #[error("a board is nine cells of X, O or “.” that a game can reach with X moving first")]
    BadBoard,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TreeError {
    #[error("this node has neither children nor a value")]
    EmptyNode,
    #[error("a list of {count} numbers has no shape; add brackets, or a branching factor such as b=2")]
    NeedsShape { count: usize },
    #[error("{count} leaves do not fill a tree in which every node has {branching} children")]
    LeavesDoNotFit { count: usize, branching: usize },
    #[error("give every child of a chance node a probability from 0 to 1, adding up to 1, or give none")]
    BadProbabilities,
    #[error("“{name}” leads back to itself")]
    Cycle { name: String },
    #[error("“{first}” and “{second}” could each be the root")]
    SeveralRoots { first: String, second: String },
    #[error("in an autograder test the layers follow from num_agents, so one node cannot change its kind")]
    FixedLayers,
    #[error("an autograder test needs a MAX root, the same layers in every round, and no probabilities")]
    NotATestTree,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PlayError {
    #[error("move {number}, “{name}”, is not legal; the legal moves are: {legal}")]
    IllegalMove { number: usize, name: String, legal: String },
    #[error("the game is over")]
    GameOver,
}

/// Something that a reader assumed.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Note {
    #[error("row {row} is longer than the first row, and was cut to {width} cells")]
    LongRow { row: usize, width: usize },
    #[error("skipped {count} line(s) above or below the maze")]
    SkippedLines { count: usize },
    #[error("# was read as wall")]
    HashWalls,
    #[error("these were read as floor: {characters}")]
    UnknownCells { characters: String },
    #[error("the maze has no food, so it cannot be won")]
    NoFood,
    #[error("Pacman cannot reach all the food, so the maze cannot be won")]
    UnreachableFood,
    #[error("{count} ghosts play here, but the course keeps only the first four unless it is run with -k {count}")]
    ManyGhosts { count: usize },
    #[error("the text says who moves, so the root setting is not used")]
    RootUnused,
    #[error("expectimax averages at the nodes written as min; to keep them MIN, choose minimax or alpha-beta")]
    MinAveraged,
    #[error("the tree has chance nodes of its own, so MIN stays MIN under expectimax")]
    MinStays,
    #[error("nothing is pruned, since one player's loss need not be another's gain")]
    NoPruning,
    #[error("the list after “{name}” was read as its children")]
    ListAsChildren { name: String },
}
