//! The ways in which one search can differ from another.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
    Expectimax,
}

/// The convention that alpha-beta follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cutoff {
    /// CS188: cut when v > β or v < α, then update
    #[default]
    Strict,
    /// Russell and Norvig: cut when v ≥ β or v ≤ α, then update
    Inclusive,
    /// Update, then cut when α ≥ β
    UpdateFirst,
    /// Inclusive, with every returned value clamped to the window
    FailHard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    #[default]
    Given,
    /// The mover's truly best move first
    Best,
    /// The mover's truly worst move first
    Worst,
    /// By the evaluation right after the move
    Eval,
}

/// How a chance node combines its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Average {
    Mean,
    LastChild,
    LastShare,
}

/// The right searches come from [`Rules::new`]; `teach` makes a student's by changing a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub cutoff: Cutoff,
    pub order: Order,
    pub average: Average,
    /// Whether a MAX root raises α, a deeper MAX node does, and a MIN node lowers β.
    pub root_tightens: bool,
    pub max_tightens: bool,
    pub min_tightens: bool,
    pub cuts: bool,
    pub round_end_cuts: bool,
    /// Whether a child gets the bounds from above its parent too.
    pub inherits_window: bool,
    /// Whether all nodes read and write one window.
    pub shares_window: bool,
    /// Whether a node generates all its successors before it searches the first.
    pub eager: bool,
    /// Whether MAX and MIN alternate, whoever's turn it is.
    pub alternates: bool,
    pub root_keeps_last_tie: bool,
    pub stops_when_over: bool,
}

impl Rules {
    pub const fn new(algorithm: Algorithm, cutoff: Cutoff, order: Order) -> Rules {
        let prunes = matches!(algorithm, Algorithm::AlphaBeta);
        Rules {
            algorithm,
            cutoff: if prunes { cutoff } else { Cutoff::Strict },
            order,
            average: Average::Mean,
            root_tightens: prunes,
            max_tightens: prunes,
            min_tightens: prunes,
            cuts: prunes,
            round_end_cuts: true,
            inherits_window: true,
            shares_window: false,
            eager: false,
            alternates: false,
            root_keeps_last_tie: false,
            stops_when_over: true,
        }
    }

    pub fn is_mistaken(&self) -> bool {
        *self != Rules::new(self.algorithm, self.cutoff, self.order)
    }

    /// How the search treats a node `depth` plies down where the game says it is `turn`.
    #[inline(always)]
    pub fn treats(&self, turn: Turn, depth: u32) -> Turn {
        let alternating = if depth.is_multiple_of(2) { Turn::Max } else { Turn::Min };
        match if self.alternates { alternating } else { turn } {
            Turn::Min if self.algorithm == Algorithm::Expectimax => Turn::Chance,
            turn => turn,
        }
    }
}

/// Rules known at run time, or at compile time so that every unused variation folds away.
pub trait Rulebook: Copy {
    const FIXED: bool = true;

    fn get(&self) -> &Rules;
}

impl Rulebook for Rules {
    const FIXED: bool = false;

    #[inline(always)]
    fn get(&self) -> &Rules {
        self
    }
}

macro_rules! fixed_rules {
    ($($name:ident: $algorithm:ident $cutoff:ident),*) => {$(
        #[derive(Clone, Copy)]
        pub struct $name;

        impl Rulebook for $name {
            #[inline(always)]
            fn get(&self) -> &Rules {
                const { &Rules::new(Algorithm::$algorithm, Cutoff::$cutoff, Order::Given) }
            }
        }
    )*};
}

fixed_rules!(Minimax: Minimax Strict, Strict: AlphaBeta Strict, Inclusive: AlphaBeta Inclusive, Expectimax: Expectimax Strict);
