//! What can go wrong while a student's Python runs.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::CrashReason;

/// Why the interpreter gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum InterpreterError {
    /// The page has a time limit only for the files of a class. Elsewhere its user cancels.
    #[error("did not finish within its time limit of {seconds} s")]
    OutOfTime { seconds: u64 },
    #[error("wrote more files than its scratch folder may hold")]
    WroteTooMuch,
    /// The interpreter ended, or its answer made no sense.
    #[error("ended Python itself")]
    Died,
}

#[derive(Deserialize)]
pub struct RunError {
    pub reason: RunErrorKind,
    pub exception: String,
    pub message: String,
    /// The student's lines that were running, the innermost first.
    pub lines: Vec<u32>,
    /// Whether the code was run with Python 2's meaning.
    #[serde(default)]
    pub in_python_2: bool,
}

impl RunError {
    /// The error as the last line of a traceback gives it.
    pub fn error(&self) -> String {
        if self.message.is_empty() { self.exception.clone() } else { format!("{}: {}", self.exception, self.message) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RunErrorKind {
    Exception,
    Syntax,
    Endless,
    Recursion,
    Memory,
    Printing,
    Input,
    Exit,
    NotDefined,
    NoGetAction,
    Missing,
    Denied,
    NotInExcerpt,
    SkippedCell,
    /// The code asked a maze state for a member that the course has and the recorder lacks.
    NeedsRealMaze,
}

impl RunErrorKind {
    /// Whether the error comes from our environment, and so says nothing about the code.
    pub fn is_environmental(self) -> bool {
        matches!(self, Self::Missing | Self::Denied | Self::NotInExcerpt | Self::SkippedCell | Self::NeedsRealMaze)
    }

    /// Whether the run went on until a limit stopped it. The start of its trace then shows the fault.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::Endless | Self::Recursion | Self::Memory | Self::Printing)
    }
}

/// A student's function or agent gave no value or move.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PythonFailure {
    pub name: String,
    pub line: Option<u32>,
    pub why: PythonFault,
    /// The position that it was given, as the rows of a maze.
    pub position: Vec<String>,
}

/// Each message continues a sentence that starts with the name of a function or a class.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PythonFault {
    #[error("{why}")]
    Crashed { why: CrashReason },
    #[error("uses “{name}”, which is not available here")]
    Unavailable { name: String },
    #[error("returned {text}, which is not a number")]
    NotANumber { text: String },
    #[error("returned {text}, which is not one of the legal moves ({legal})")]
    NotAMove { text: String, legal: String },
    #[error("{why}")]
    Interpreter { why: InterpreterError },
}

impl From<&RunError> for PythonFault {
    fn from(failure: &RunError) -> PythonFault {
        match failure.reason {
            RunErrorKind::Missing => PythonFault::Unavailable { name: failure.message.clone() },
            _ => PythonFault::Crashed { why: failure.into() },
        }
    }
}

impl std::fmt::Display for PythonFailure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self.line.map_or(String::new(), |line| format!(", at line {line},"));
        write!(out, "{}{line} {}", self.name, self.why)
    }
}
