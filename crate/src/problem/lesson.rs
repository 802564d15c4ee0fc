//! What is wrong with a page of a lesson.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LessonError {
    #[error("{}{}",
        if .found.is_empty() { format!("“{name}” needs a value") } else { format!("“{name}” cannot be “{found}” here") },
        .choices.as_ref().map_or(String::new(), |choices| format!("; it is one of {choices}")))]
    BadValue { name: String, found: String, choices: Option<String> },
    #[error("“{name}” does not fit the rest of this example, and would have no effect")]
    IdleSetting { name: String },
    #[error("this page has an example already; put --- on a line before this one to start another page")]
    SecondExample,
    #[error("something that is not closed, such as ``` or <!--, would take in the text after it")]
    PagesRunTogether,
    #[error("a choice is written “- [ ]”, or “- [x]” if it is right")]
    BadChoice,
    #[error("a page asks one question, and this one has its choices; put --- on a line between the two")]
    SecondQuestion,
    #[error("no choice is ticked as the right one; write it as “- [x]”")]
    NoRightChoice,
    #[error("the formula cannot be read from “{found}” on; for a dollar sign, write \\$")]
    UnreadableMath { found: String },
    #[error("mathematics goes between dollar signs, as in $x^2$, and not between \\( and \\)")]
    MathInBrackets,
    #[error("there is no maze “{name}” here; paste its text in place of the name, or use one of {known}")]
    UnknownMaze { name: String, known: String },
    #[error("the picture “{address}” is not inside the lesson, and a lesson fetches nothing; paste it into the editor")]
    PictureElsewhere { address: String },
    /// Pages are counted from 1.
    #[error("on page {page}, {cause}")]
    OnPage { page: usize, cause: Box<super::Cause> },
}
