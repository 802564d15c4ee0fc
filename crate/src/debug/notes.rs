//! Notes about a student's file as a whole, apart from the verdicts on its classes.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::program::LineNumber;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum FileNote {
    #[error("Line {line} imports “{name}”, which cannot be imported here. A Python without it cannot load this file.{}",
        .nearest.as_ref().map_or(String::new(), |name| format!(" Did you mean “{name}”?")))]
    FailedImport { line: LineNumber, name: String, nearest: Option<String> },
    #[error(
        "Line {line} has “{name}” in an annotation, which is not imported or defined by then. \
         Python before 3.14 stops there with an error."
    )]
    UnknownAnnotation { line: LineNumber, name: String },
    #[error("Line {line} has a string that is not UTF-8, so Python 3 cannot load this file. Save it as UTF-8.")]
    UndeclaredEncoding { line: LineNumber },
    #[error("This is only part of a multiAgents.py, so stand-ins served for the base class and the usual imports.")]
    Excerpt,
    #[error("{name} is defined more than once. The last one, at line {line}, is judged.")]
    Redefined { line: LineNumber, name: String },
    #[error(
        "The default evaluation is {function}, and the searches were tried with the score instead. \
         CS188's autograder uses the default, and expects the score."
    )]
    OtherEvaluation { function: String },
}
