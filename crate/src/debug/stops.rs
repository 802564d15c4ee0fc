//! Why a run did not come to its end, and its English.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::recording::{Failure, Halt, Reason};

/// Each goes on from “line 12”, or from “the code”.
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
    #[error("used “{name}”, which is not available here, so the search could not be tried")]
    Missing { name: String },
    #[error("reached the skeleton's raiseNotDefined() without having returned")]
    NotDefined,
    #[error("has no method getAction in this class, and that is what the game calls")]
    NoGetAction,
    #[error("did not finish within {seconds} seconds")]
    OutOfTime { seconds: u64 },
    #[error("brought Python itself down")]
    Died,
}

/// What Python 3 says of the commonest things that only Python 2 has.
const SIGNS_OF_PYTHON_2: [&str; 8] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "Lambda expression parameters cannot be parenthesized",
    "name 'xrange' is not defined",
    "name 'raw_input' is not defined",
    "has no attribute 'maxint'",
    "'dict' object has no attribute 'has_key'",
    "'dict' object has no attribute 'iter",
];

impl From<&Failure> for Stop {
    fn from(Failure { reason, exception, message, lines }: &Failure) -> Stop {
        let error = if message.is_empty() { exception.clone() } else { format!("{exception}: {message}") };
        let asked_for = message.strip_prefix("'GameState' object has no attribute '");
        match reason {
            _ if SIGNS_OF_PYTHON_2.iter().any(|sign| message.contains(sign)) => {
                Stop::Python2 { error: message.clone() }
            }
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
            Reason::NotDefined if lines.is_empty() => Stop::NoGetAction,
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
