//! What can go wrong, and its English. A sentence says what happened, and never why.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::recording::LineNumber;
use super::stops::Stop;

/// Each is worded as the idea behind it, without any code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error, Serialize, Tsify)]
pub enum FaultKind {
    #[serde(rename = "crash")]
    #[error("A run that stops gives no move, and may hide other departures until it is mended.")]
    Crash,
    #[serde(rename = "wrong state")]
    #[error("Each call stands for one position. It asks about that position, and gives each child its own successor.")]
    WrongState,
    #[serde(rename = "too deep")]
    #[error("One unit of depth is a round: Pacman and then every ghost. After the last round, the search evaluates.")]
    TooDeep,
    #[serde(rename = "too shallow")]
    #[error("One unit of depth is a round: Pacman and then every ghost. Only a finished game is evaluated sooner.")]
    TooShallow,
    #[serde(rename = "leaf not evaluated")]
    #[error("A won or lost game is a leaf at any depth and on anyone's turn, and a leaf is worth its evaluation.")]
    LeafNotEvaluated,
    #[serde(rename = "child skipped")]
    #[error(
        "A node tries every move in the given order. Only alpha-beta may stop early, and in this course not on a tie."
    )]
    ChildSkipped,
    #[serde(rename = "cut missed")]
    #[error(
        "Once a node's value has passed the bound from above, its other moves cannot matter and are never generated."
    )]
    CutMissed,
    #[serde(rename = "wrong window")]
    #[error(
        "α is the most that Pacman has secured on the way to a node, and β the least that a ghost has. The root counts too."
    )]
    WrongWindow,
    #[serde(rename = "wrong value")]
    #[error(
        "A leaf is worth its score, Pacman's node its best child, and a ghost's its least, or in expectimax their average."
    )]
    WrongValue,
    #[serde(rename = "wrong move")]
    #[error("The root gives the move that leads to its best child, and not that child's value.")]
    WrongMove,
    #[serde(rename = "wrong agent index")]
    #[error(
        "Agents take turns in order, from Pacman at 0. The course's trees ignore the index, but in a maze it says who moves."
    )]
    WrongIndex,
}

/// Nodes and numbers are as they are to be shown. `returned` is none where no call of the node's own returns.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CodeFault {
    Stops { why: Stop, is_over: bool },
    UsesOtherState { method: String, state: String },
    PassesOtherState { function: String, state: String, successor: Option<String> },
    TooDeep { child: String, is_over: bool, depth: usize },
    TooShallow { plies: usize, due: usize },
    NotEvaluated { is_over: bool, returned: Option<String> },
    Skips { child: String, returned: Option<String>, tie: Option<char> },
    PassesOver { child: String, skipped: String },
    CutsTooLate { child: String, value: String, bound: String, is_max: bool },
    GeneratesAhead { child: String, before: String },
    WrongWindow { name: String, passed: String, symbol: char, right: String },
    WrongValue { returned: String, right: String, mover: Worth },
    NoMove { returned: String, right: String },
    WrongMove { played: String, worth: String, right: String, right_worth: String },
    LaterOfEquals { played: String, right: String },
    WrongIndex { method: String, passed: Option<i64>, right: usize },
    Unfollowed { kind: FaultKind, repeats: bool },
}

/// How a node comes by its value.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Worth {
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
            CodeFault::Stops { .. } => FaultKind::Crash,
            CodeFault::UsesOtherState { .. } | CodeFault::PassesOtherState { .. } => FaultKind::WrongState,
            CodeFault::TooDeep { .. } => FaultKind::TooDeep,
            CodeFault::TooShallow { .. } => FaultKind::TooShallow,
            CodeFault::NotEvaluated { .. } => FaultKind::LeafNotEvaluated,
            CodeFault::Skips { .. } | CodeFault::PassesOver { .. } => FaultKind::ChildSkipped,
            CodeFault::CutsTooLate { .. } | CodeFault::GeneratesAhead { .. } => FaultKind::CutMissed,
            CodeFault::WrongWindow { .. } => FaultKind::WrongWindow,
            CodeFault::WrongValue { .. } => FaultKind::WrongValue,
            CodeFault::NoMove { .. } | CodeFault::WrongMove { .. } | CodeFault::LaterOfEquals { .. } => {
                FaultKind::WrongMove
            }
            CodeFault::WrongIndex { .. } => FaultKind::WrongIndex,
            CodeFault::Unfollowed { kind, .. } => *kind,
        }
    }

    /// What follows “line 12”.
    fn predicate(&self) -> String {
        let leaves =
            |returned: &Option<String>| returned.as_ref().map_or("went on".into(), |text| format!("returned {text}"));
        match self {
            CodeFault::Stops { why, .. } => why.to_string(),
            CodeFault::UsesOtherState { method, state } => {
                format!("called {method}() on the state of {state}, not on its own")
            }
            CodeFault::PassesOtherState { function, state, successor } => {
                let due = successor.as_ref().map_or("a successor".into(), |name| format!("its successor {name}"));
                format!("gave {function}() the state of {state}, not {due}")
            }
            CodeFault::TooDeep { child, .. } => format!("went on and generated {child}"),
            CodeFault::TooShallow { plies, due } => {
                format!("evaluated the position after {plies} of the {due} moves that the depth asks for")
            }
            CodeFault::NotEvaluated { returned, .. } => format!("{} without evaluating it", leaves(returned)),
            CodeFault::Skips { child, returned, tie } => {
                let tie = tie.map(|bound| format!(". The right search goes on, since its value only equals {bound}"));
                format!("{} without searching {child}{}", leaves(returned), tie.unwrap_or_default())
            }
            CodeFault::PassesOver { child, skipped } => {
                format!("generated {child} before {skipped}, which comes first")
            }
            CodeFault::CutsTooLate { child, value, bound, is_max } => {
                let test = if *is_max { format!("{value} > β = {bound}") } else { format!("{value} < α = {bound}") };
                format!("generated {child}. The right search cuts before it, since {test}")
            }
            CodeFault::GeneratesAhead { child, before } => {
                format!("generated {child} before {before} was searched. The right search cuts, and never generates it")
            }
            CodeFault::WrongWindow { name, passed, symbol, right } => {
                format!("passed in {name} = {passed}, where the right search has {symbol} = {right}")
            }
            CodeFault::WrongValue { returned, right, mover } => {
                format!("returned {returned}. The right search returns {right}, {mover}")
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
                format!("gave {method}() {passed}, where agent {right} is to move")
            }
            CodeFault::Unfollowed { repeats: true, .. } => {
                "went wrong in a run that could not be followed to a line".into()
            }
            CodeFault::Unfollowed { .. } => "went wrong once, but not when it was given the same position again".into(),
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
    /// Whether the line returns only by being the last that its function ran.
    pub lacks_return: bool,
}

impl std::fmt::Display for CodeMessage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let about_the_node = match self.fault {
            CodeFault::Stops { is_over: true, .. }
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
        out.write_str(if self.lacks_return { " The function ended there, without a return statement." } else { "" })
    }
}
