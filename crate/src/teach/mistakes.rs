//! The catalogue of mistakes that students make. `mistaken.rs` runs a search with them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use thiserror::Error;
use tsify::Tsify;

/// A mistake that comes in several forms has an id for each: its name, a slash, and the form.
///
/// `Display` explains the mistake to the student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, Tsify, VariantArray)]
pub enum Mistake {
    #[serde(rename = "prune-on-equal")]
    #[error(
        "The search prunes when a value equals the bound. Most textbooks do, but the CS188 project prunes only when the value is strictly past it."
    )]
    PruneOnEqual,

    #[serde(rename = "root-alpha-not-updated")]
    #[error(
        "The loop over the root's moves never raises α, so each move is searched as if no other had been tried. The root is a MAX node like any other."
    )]
    RootAlphaNotUpdated,

    #[serde(rename = "max-never-updates-alpha")]
    #[error("MAX nodes never raise α, so the MIN nodes below them never learn what MAX already has.")]
    MaxNeverUpdatesAlpha,

    #[serde(rename = "max-never-updates-alpha/below-root")]
    #[error(
        "Only the root raises α. Deeper MAX nodes do not, so the MIN nodes below them never learn what those nodes already have."
    )]
    InnerMaxNeverUpdatesAlpha,

    #[serde(rename = "min-never-updates-beta")]
    #[error("MIN nodes never lower β, so the MAX nodes below them never learn what MIN already has.")]
    MinNeverUpdatesBeta,

    #[serde(rename = "last-ghost-never-prunes")]
    #[error(
        "The last ghost of each round skips the cutoff test. Every MIN layer can prune, including the one that hands the turn back to Pacman."
    )]
    LastGhostNeverPrunes,

    #[serde(rename = "last-ghost-never-prunes/no-window")]
    #[error(
        "The last ghost of each round neither tests for a cutoff nor lowers β. Every MIN layer does both, including the one that hands the turn back to Pacman."
    )]
    LastGhostIgnoresWindow,

    #[serde(rename = "no-deep-cutoffs")]
    #[error(
        "A child is told only its parent's best value. α and β must also carry the bounds from every ancestor above."
    )]
    NoDeepCutoffs,

    #[serde(rename = "shared-window")]
    #[error(
        "All nodes share one α and one β, so a bound found in one branch leaks into others where it does not hold. Each call needs its own copy."
    )]
    SharedWindow,

    #[serde(rename = "never-prunes")]
    #[error(
        "Nothing is ever pruned, so the search is plain minimax: the move is right, but too many nodes are generated."
    )]
    NeverPrunes,

    #[serde(rename = "eager-successors")]
    #[error(
        "All of a node's successors are generated before the first is searched, so a cutoff comes too late to save them. Generate each one only when its turn comes."
    )]
    EagerSuccessors,

    #[serde(rename = "depth-per-ply")]
    #[error(
        "Below the root, depth is used up after every agent's move. One unit of depth is a whole round: Pacman and all the ghosts."
    )]
    DepthPerPly,

    #[serde(rename = "depth-per-ply/from-root")]
    #[error(
        "Depth is used up after every agent's move. One unit of depth is a whole round: Pacman and all the ghosts."
    )]
    DepthPerPlyFromRoot,

    #[serde(rename = "depth-off-by-one")]
    #[error("The search goes one round too deep. Check where the depth count starts, and the value at which it stops.")]
    DepthTooGreat,

    #[serde(rename = "depth-off-by-one/short")]
    #[error(
        "The search stops one round too early. Check where the depth count starts, and the value at which it stops."
    )]
    DepthTooSmall,

    #[serde(rename = "depth-off-by-one/before-ghosts")]
    #[error(
        "The search stops right after Pacman's last move, before the ghosts reply. A round is over only when the last ghost has moved."
    )]
    DepthMissesLastGhosts,

    #[serde(rename = "depth-off-by-one/before-last-ghost")]
    #[error("The search stops when it is the last ghost's turn. A round is over only when that ghost has moved.")]
    DepthMissesLastGhost,

    #[serde(rename = "depth-off-by-one/extra-move")]
    #[error("Pacman moves once more after the last round. When the depth is used up, the state itself is evaluated.")]
    DepthHasExtraMove,

    #[serde(rename = "only-first-ghost")]
    #[error(
        "The turn goes back to Pacman after the first ghost. With several ghosts, a round has one MIN layer for each."
    )]
    OnlyFirstGhost,

    #[serde(rename = "last-best-move-on-ties")]
    #[error(
        "Among equally good moves the root keeps the last. It must keep the first; after a cutoff, a later move's value may be only a bound."
    )]
    LastBestMoveOnTies,

    #[serde(rename = "terminal-not-checked")]
    #[error(
        "Won and lost positions are not evaluated. They have no moves, so the loop over them hands back its starting value."
    )]
    TerminalNotChecked,

    #[serde(rename = "expectimax-last-child")]
    #[error(
        "A chance node overwrites its value with each child, so only the last one counts. It must average them all."
    )]
    ExpectimaxLastChild,

    #[serde(rename = "expectimax-last-child/weighted")]
    #[error(
        "A chance node overwrites its sum with each child's share, so only the last one counts. It must add all the shares."
    )]
    ExpectimaxLastShare,
}

impl Mistake {
    /// The mistake's id without its form.
    pub fn name(self) -> &'static str {
        let id = serde_variant::to_variant_name(&self).expect("a mistake is a unit variant");
        id.split_once('/').map_or(id, |(name, _form)| name)
    }
}
