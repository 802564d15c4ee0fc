//! What the classes of a group have in common, with its English.

use std::fmt::{Display, Formatter};

use itertools::Itertools;
use serde::Serialize;
use serde_variant::to_variant_name;
use thiserror::Error;
use tsify::Tsify;

use super::NO_SCORE;
use crate::debug::faults::FaultKind;
use crate::problem::CrashReason;
use crate::teach::Mistake;

/// Any other exception's name may be a student's own.
const EXCEPTIONS: [&str; 11] = [
    "AssertionError",
    "AttributeError",
    "IndexError",
    "KeyError",
    "NameError",
    "NotImplementedError",
    "OverflowError",
    "TypeError",
    "UnboundLocalError",
    "ValueError",
    "ZeroDivisionError",
];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum BugCause {
    /// One mistake of the catalogue, or two together.
    Known {
        mistakes: Vec<Mistake>,
    },
    /// The search looks `plies` ahead, where the right one looks `right`.
    Depth {
        ghosts: usize,
        depth: usize,
        plies: usize,
        right: usize,
    },
    /// For this move of a line, counted from 1, it passes another index than `right`.
    Turns {
        ghosts: usize,
        ply: usize,
        agent: Option<i64>,
        right: usize,
    },
    LargeValues,
    Crash {
        reason: CrashKind,
        exception: Option<&'static str>,
    },
    Alike {
        kind: FaultKind,
    },
}

/// A `CrashReason` without the student's words.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CrashKind {
    #[error("raises an exception")]
    Raised,
    #[error("does what only Python 2 allows")]
    Python2,
    #[error("asks a state for something that the states of the autograder's trees do not have")]
    NotOnTrees,
    #[error("evaluates a state that is no leaf of the search, which has no score in the autograder's trees")]
    NoScore,
    #[error("never ends")]
    Endless,
    #[error("keeps calling deeper, until Python stops it")]
    Recursion,
    #[error("runs out of memory")]
    Memory,
    #[error("prints millions of characters")]
    Printing,
    #[error("waits for input")]
    Input,
    #[error("calls exit()")]
    Exit,
    #[error("reaches the skeleton's raiseNotDefined() without having returned")]
    NotDefined,
    #[error("lacks the method that the game calls")]
    NoGetAction,
}

impl BugCause {
    pub(super) fn of_a_crash(why: &CrashReason) -> BugCause {
        let mut exception = None;
        let reason = match why {
            CrashReason::Raised { error } if error.contains(NO_SCORE) => CrashKind::NoScore,
            CrashReason::Raised { error } => {
                exception = EXCEPTIONS.into_iter().find(|&name| error.split(':').next() == Some(name));
                CrashKind::Raised
            }
            CrashReason::Python2 { .. } => CrashKind::Python2,
            CrashReason::NotOnTrees { .. } => CrashKind::NotOnTrees,
            CrashReason::Endless => CrashKind::Endless,
            CrashReason::Recursion => CrashKind::Recursion,
            CrashReason::Memory => CrashKind::Memory,
            CrashReason::Printing => CrashKind::Printing,
            CrashReason::Input => CrashKind::Input,
            CrashReason::Exit => CrashKind::Exit,
            CrashReason::NotDefined => CrashKind::NotDefined,
            CrashReason::NoGetAction { .. } => CrashKind::NoGetAction,
        };
        BugCause::Crash { reason, exception }
    }

    /// A few words for a cell of the table.
    pub fn name(&self) -> String {
        match self {
            BugCause::Known { mistakes } => mistakes.iter().map(|mistake| mistake.name()).join(" + "),
            BugCause::Depth { plies, right, .. } => if plies < right { "too shallow" } else { "too deep" }.into(),
            BugCause::Turns { .. } => "wrong agent index".into(),
            BugCause::LargeValues => "large values".into(),
            BugCause::Crash { reason, exception } => {
                format!("crash: {}", exception.or(to_variant_name(reason).ok()).unwrap_or_default())
            }
            BugCause::Alike { kind } => to_variant_name(kind).unwrap_or_default().into(),
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for BugCause {
    fn fmt(&self, out: &mut Formatter) -> std::fmt::Result {
        match *self {
            BugCause::Known { ref mistakes } => out.write_str(&mistakes.iter().join(" ")),
            BugCause::Depth { ghosts, depth, plies, right } => write!(
                out,
                "At depth {depth} with {}, the search looks {} ahead, and the right search {right}.",
                counted(ghosts, "ghost"),
                counted(plies, "move"),
            ),
            BugCause::Turns { ghosts, ply, agent, right } => write!(
                out,
                "With {}, the search makes move {ply} of a line for {}, though it is agent {right}'s turn.",
                counted(ghosts, "ghost"),
                agent.map_or("no agent".into(), |agent| format!("agent {agent}")),
            ),
            BugCause::LargeValues => out.write_str(
                "The search is right on small values, and wrong on the same trees with values in the thousands. \
                 That happens when a number such as 999 stands for infinity.",
            ),
            BugCause::Crash { exception: Some(exception), .. } => write!(out, "The code raises {exception}."),
            BugCause::Crash { reason, .. } => write!(out, "The code {reason}."),
            BugCause::Alike { .. } => out.write_str("No known mistake does just what this search does."),
        }
    }
}
