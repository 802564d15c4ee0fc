//! What can go wrong, and its English. A sentence says what happened, and never why.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::recording::{Failure, Halt, Line, Reason};

/// Each is worded as the idea behind it, without any code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error, Serialize, Tsify)]
pub enum FaultKind {
    #[serde(rename = "crash")]
    #[error("A run that stops gives no move, so the autograder fails the whole question.")]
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
    #[error("A node tries every move in the given order. Only alpha-beta may stop early, and in this course not on a tie.")]
    ChildSkipped,
    #[serde(rename = "cut missed")]
    #[error("Once a node's value has passed the bound from above, its other moves cannot matter and are never generated.")]
    CutMissed,
    #[serde(rename = "wrong window")]
    #[error("α is the most that Pacman has secured on the way to a node, and β the least that a ghost has. The root counts too.")]
    WrongWindow,
    #[serde(rename = "wrong value")]
    #[error("Pacman's node is worth its best child. A ghost's is worth its least, or in expectimax the average of them all.")]
    WrongValue,
    #[serde(rename = "wrong move")]
    #[error("The root gives the move that leads to its best child, and not that child's value.")]
    WrongMove,
    #[serde(rename = "wrong agent index")]
    #[error("Agents take turns in order, from Pacman at 0. The course's trees ignore the index, but in a maze it says who moves.")]
    WrongIndex,
}

/// Nodes and numbers are as they are to be shown. `returned` is none where no call of the node's own returns.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CodeFault {
    Stops { why: Stop },
    UsesOtherState { method: String, state: String },
    PassesOtherState { function: String, state: String, successor: Option<String> },
    TooDeep { child: String, is_over: bool, depth: usize },
    TooShallow { plies: usize, due: usize },
    NotEvaluated { is_over: bool, returned: Option<String> },
    Skips { child: String, returned: Option<String> },
    PassesOver { child: String, skipped: String },
    CutsTooLate { child: String, value: String, bound: String, is_max: bool },
    GeneratesAhead { child: String, before: String },
    WrongWindow { name: String, passed: String, symbol: char, right: String },
    WrongValue { returned: String, right: String, mover: Worth },
    NoMove { returned: String, right: String },
    WrongMove { played: String, worth: String, right: String, right_worth: String },
    LaterOfEquals { played: String, right: String },
    WrongIndex { method: String, passed: Option<i64>, right: usize },
}

/// How a node comes by its value.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Worth {
    #[error("its evaluation")]
    Leaf,
    #[error("the highest of its children's values")]
    Max,
    #[error("the lowest of its children's values")]
    Min,
    #[error("the average of its children's values")]
    Chance,
}

/// Why a run did not come to its end. Each goes on from “line 12”, or from “the code”.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Stop {
    #[error("raised {error}")]
    Raised { error: String },
    #[error(
        "asked a state for “{name}”. The states of the autograder's trees have only getLegalActions, \
         generateSuccessor, getNumAgents, isWin, isLose and getScore"
    )]
    NotOnTrees { name: String },
    #[error("cannot be read as Python: {error}")]
    Syntax { error: String },
    #[error("is Python 2, and this runs Python 3: {error}")]
    Python2 { error: String },
    #[error("was still running after many more steps than a search of this tree takes")]
    Endless,
    #[error("kept calling deeper, until Python raised RecursionError")]
    Recursion,
    #[error("ran out of memory")]
    Memory,
    #[error("printed millions of characters")]
    Printing,
    #[error("waited for input, which nobody can give here or in the autograder")]
    Input,
    #[error("called exit()")]
    Exit,
    #[error("used “{name}”, which is not available here")]
    Missing { name: String },
    #[error("reached the skeleton's raiseNotDefined() without having returned")]
    NotDefined,
    #[error("did not finish within {seconds} seconds")]
    OutOfTime { seconds: u64 },
    #[error("brought Python itself down")]
    Died,
}

/// What Python 3 says of the commonest things that only Python 2 has.
const SIGNS_OF_PYTHON_2: [&str; 8] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "parameters cannot be parenthesized",
    "name 'xrange' is not defined",
    "name 'raw_input' is not defined",
    "has no attribute 'maxint'",
    "has no attribute 'has_key'",
    "has no attribute 'iteritems'",
];

impl From<&Failure> for Stop {
    fn from(Failure { reason, exception, message, .. }: &Failure) -> Stop {
        let error = if message.is_empty() { exception.clone() } else { format!("{exception}: {message}") };
        let asked_for = message.strip_prefix("'GameState' object has no attribute '");
        match reason {
            _ if SIGNS_OF_PYTHON_2.iter().any(|sign| message.contains(sign)) => Stop::Python2 { error: message.clone() },
            Reason::Exception | Reason::NeedsRealMaze => match asked_for {
                Some(name) => Stop::NotOnTrees { name: name.trim_end_matches('\'').into() },
                None => Stop::Raised { error },
            },
            Reason::Syntax => Stop::Syntax { error: message.clone() },
            Reason::Endless => Stop::Endless,
            Reason::Recursion => Stop::Recursion,
            Reason::Memory => Stop::Memory,
            Reason::Printing => Stop::Printing,
            Reason::Input => Stop::Input,
            Reason::Exit => Stop::Exit,
            Reason::Missing => Stop::Missing { name: message.clone() },
            Reason::NotDefined => Stop::NotDefined,
        }
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Stop {
        match halt {
            Halt::OutOfTime { seconds } => Stop::OutOfTime { seconds },
            Halt::Died => Stop::Died,
        }
    }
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
            CodeFault::NoMove { .. } | CodeFault::WrongMove { .. } | CodeFault::LaterOfEquals { .. } => FaultKind::WrongMove,
            CodeFault::WrongIndex { .. } => FaultKind::WrongIndex,
        }
    }

    /// What follows “line 12”.
    fn predicate(&self) -> String {
        let leaves = |returned: &Option<String>| returned.as_ref().map_or("went on".into(), |text| format!("returned {text}"));
        match self {
            CodeFault::Stops { why } => why.to_string(),
            CodeFault::UsesOtherState { method, state } => format!("called {method}() on the state of {state}, not on its own"),
            CodeFault::PassesOtherState { function, state, successor } => {
                let due = successor.as_ref().map_or("a successor".into(), |name| format!("its successor {name}"));
                format!("gave {function}() the state of {state}, not {due}")
            }
            CodeFault::TooDeep { child, .. } => format!("went on and generated {child}"),
            CodeFault::TooShallow { plies, due } => {
                format!("evaluated the position after {plies} of the {due} moves that the depth asks for")
            }
            CodeFault::NotEvaluated { returned, .. } => format!("{} without evaluating it", leaves(returned)),
            CodeFault::Skips { child, returned } => format!("{} without searching {child}", leaves(returned)),
            CodeFault::PassesOver { child, skipped } => format!("generated {child} before {skipped}, which comes first"),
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
            CodeFault::WrongValue { returned, right, mover } => format!("returned {returned}, but {mover} is {right}"),
            CodeFault::NoMove { returned, right } => format!("returned {returned}, which is none of its moves. The best is {right}"),
            CodeFault::WrongMove { played, worth, right, right_worth } => {
                format!("chose {played}, which is worth {worth}, though {right} is worth {right_worth}")
            }
            CodeFault::LaterOfEquals { played, right } => {
                format!("chose {played}. It is as good as {right}, but this test of the course expects the first of the two")
            }
            CodeFault::WrongIndex { method, passed, right } => {
                let passed = passed.map_or("something that is no index".into(), |index| format!("index {index}"));
                format!("gave {method}() {passed}, where agent {right} is to move")
            }
        }
    }
}

/// A fault, with where it happened as far as that is known.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CodeMessage {
    pub node: Option<String>,
    pub line: Option<Line>,
    pub fault: CodeFault,
}

impl std::fmt::Display for CodeMessage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let about_the_node = match self.fault {
            CodeFault::TooDeep { is_over: true, .. } | CodeFault::NotEvaluated { is_over: true, .. } => {
                " which is a finished game,".into()
            }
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
        write!(out, " {predicate}{}", if predicate.ends_with(['.', '?']) { "" } else { "." })
    }
}
