//! The faults that the debugger finds, with their English. A message says what happened, and never guesses why.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::program::LineNumber;
use crate::problem::CrashReason;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub enum FaultKind {
    #[serde(rename = "crash")]
    Crash,
    #[serde(rename = "wrong state")]
    WrongState,
    #[serde(rename = "too deep")]
    TooDeep,
    #[serde(rename = "too shallow")]
    TooShallow,
    #[serde(rename = "leaf not evaluated")]
    LeafNotEvaluated,
    #[serde(rename = "child skipped")]
    ChildSkipped,
    #[serde(rename = "cut missed")]
    CutMissed,
    #[serde(rename = "wrong window")]
    WrongWindow,
    #[serde(rename = "wrong value")]
    WrongValue,
    #[serde(rename = "wrong move")]
    WrongMove,
    #[serde(rename = "wrong agent index")]
    WrongIndex,
}

/// Nodes and numbers are already formatted. `returned` is none if the node has no call of its own that returns.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CodeFault {
    Crashes { why: CrashReason, is_over: bool },
    UsesOtherState { method: String, state: String },
    PassesOtherState { function: String, state: String, successor: Option<String> },
    TooDeep { child: String, is_over: bool, depth: usize },
    TooShallow { plies: usize, expected: usize },
    NotEvaluated { is_over: bool, returned: Option<String> },
    Skips { child: String, returned: Option<String>, tie: Option<char> },
    PassesOver { child: String, skipped: String },
    CutsTooLate { child: String, value: String, bound: String, is_max: bool },
    GeneratesAhead { child: String, before: String },
    WrongWindow { name: String, passed: String, symbol: char, right: String, is_root: bool },
    WrongValue { returned: String, right: String, source: ValueSource },
    OwnEvaluation { function: String, attribute: String },
    NoMove { returned: String, right: String },
    WrongMove { played: String, worth: String, right: String, right_worth: String },
    LaterOfEquals { played: String, right: String },
    WrongIndex { method: String, passed: Option<i64>, right: usize },
    Untraced { kind: FaultKind, repeats: bool },
}

/// Where a node's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ValueSource {
    #[error("the state's score")]
    Leaf,
    #[error("the highest value from a child")]
    Max,
    #[error("the lowest value from a child")]
    Min,
    #[error("the average of the children's values")]
    Chance,
}

impl CodeFault {
    pub fn kind(&self) -> FaultKind {
        match self {
            CodeFault::Crashes { .. } => FaultKind::Crash,
            CodeFault::UsesOtherState { .. } | CodeFault::PassesOtherState { .. } => FaultKind::WrongState,
            CodeFault::TooDeep { .. } => FaultKind::TooDeep,
            CodeFault::TooShallow { .. } => FaultKind::TooShallow,
            CodeFault::NotEvaluated { .. } => FaultKind::LeafNotEvaluated,
            CodeFault::Skips { .. } | CodeFault::PassesOver { .. } => FaultKind::ChildSkipped,
            CodeFault::CutsTooLate { .. } | CodeFault::GeneratesAhead { .. } => FaultKind::CutMissed,
            CodeFault::WrongWindow { .. } => FaultKind::WrongWindow,
            CodeFault::WrongValue { .. } | CodeFault::OwnEvaluation { .. } => FaultKind::WrongValue,
            CodeFault::NoMove { .. } | CodeFault::WrongMove { .. } | CodeFault::LaterOfEquals { .. } => {
                FaultKind::WrongMove
            }
            CodeFault::WrongIndex { .. } => FaultKind::WrongIndex,
            CodeFault::Untraced { kind, .. } => *kind,
        }
    }

    /// The part of the message that follows “line 12”.
    fn predicate(&self) -> String {
        let leaves =
            |returned: &Option<String>| returned.as_ref().map_or("went on".into(), |text| format!("returned {text}"));
        match self {
            CodeFault::Crashes { why, .. } => why.to_string(),
            CodeFault::UsesOtherState { method, state } => {
                format!("called {method}() on the state of {state}, not on its own")
            }
            CodeFault::PassesOtherState { function, state, successor } => {
                let expected = successor.as_ref().map_or("a successor".into(), |name| format!("its successor {name}"));
                format!("gave {function}() the state of {state}, not {expected}")
            }
            CodeFault::TooDeep { child, .. } => format!("went on and generated {child}"),
            CodeFault::TooShallow { plies, expected } => {
                format!("evaluated an unfinished game after {plies} of the {expected} moves that the depth asks for")
            }
            CodeFault::NotEvaluated { returned, .. } => format!("{} without evaluating it", leaves(returned)),
            CodeFault::Skips { child, returned, tie } => {
                let tie = tie.map(|bound| {
                    format!(
                        ". The right search goes on, since its value only equals {bound}. \
                         Most textbooks prune there, but CS188's project does not"
                    )
                });
                format!("{} without searching {child}{}", leaves(returned), tie.unwrap_or_default())
            }
            CodeFault::PassesOver { child, skipped } => {
                format!("generated {child} before {skipped}, which comes first")
            }
            CodeFault::CutsTooLate { child, value, bound, is_max } => {
                let test = if *is_max { format!("{value} > β = {bound}") } else { format!("{value} < α = {bound}") };
                format!("generated {child}. The right search prunes before it, since {test}")
            }
            CodeFault::GeneratesAhead { child, before } => {
                format!(
                    "generated {child} before {before} was searched. The right search prunes, and never generates it"
                )
            }
            CodeFault::WrongWindow { name, passed, symbol, right, is_root: true } => {
                format!("passed in {name} = {passed}. At the root, {symbol} should be {right}")
            }
            CodeFault::WrongWindow { name, passed, symbol, right, .. } => {
                format!("passed in {name} = {passed}, where the right search has {symbol} = {right}")
            }
            CodeFault::OwnEvaluation { function, attribute } => {
                format!(
                    "called {function}() directly. \
                     The call should go through self.{attribute}, which in the autograder is the score"
                )
            }
            CodeFault::WrongValue { returned, right, source } => {
                format!("returned {returned}. The right search returns {right}, {source}")
            }
            CodeFault::NoMove { returned, right } => {
                format!("returned {returned}, which is none of its moves. The best is {right}")
            }
            CodeFault::WrongMove { played, worth, right, right_worth } => {
                format!("chose {played}, which is worth {worth}, though {right} is worth {right_worth}")
            }
            CodeFault::LaterOfEquals { played, right } => {
                format!(
                    "chose {played}. It is as good as {right}, but this test of the course expects the first of the two"
                )
            }
            CodeFault::WrongIndex { method, passed, right } => {
                let passed = passed.map_or("something that is no index".into(), |index| format!("index {index}"));
                format!(
                    "gave {method}() {passed}, where agent {right} is to move. \
                     A tree ignores the index, but in a maze it says who moves"
                )
            }
            CodeFault::Untraced { repeats: true, .. } => {
                "went wrong in a run that could not be followed to a line".into()
            }
            CodeFault::Untraced { .. } => "went wrong once, but not when it was given the same position again".into(),
        }
    }
}

/// A fault, with where it happened as far as that is known.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeMessage {
    pub node: Option<String>,
    pub line: Option<LineNumber>,
    pub fault: CodeFault,
    /// The function's name, if it ran off its end without a `return`.
    pub lacks_return: Option<String>,
}

impl std::fmt::Display for CodeMessage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let about_the_node = match self.fault {
            CodeFault::Crashes { is_over: true, .. }
            | CodeFault::TooDeep { is_over: true, .. }
            | CodeFault::NotEvaluated { is_over: true, .. } => " which is a finished game,".into(),
            CodeFault::TooDeep { depth, .. } => format!(" where depth {depth} is used up,"),
            CodeFault::NotEvaluated { .. } => " where the depth is used up,".into(),
            _ => String::new(),
        };
        match (&self.node, self.line) {
            (Some(node), Some(line)) => write!(out, "At {node},{about_the_node} line {line}"),
            (Some(node), None) => write!(out, "At {node},{about_the_node} the code"),
            (None, Some(line)) => write!(out, "Line {line}"),
            (None, None) => write!(out, "The code"),
        }?;
        let predicate = self.fault.predicate();
        write!(out, " {predicate}{}", if predicate.ends_with(['.', '?']) { "" } else { "." })?;
        self.lacks_return.iter().try_for_each(|name| write!(out, " {name}() ended there, without a return statement."))
    }
}
