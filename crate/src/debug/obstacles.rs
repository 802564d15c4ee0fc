//! Why a class is unjudged, and its English.

use serde::Serialize;
use tsify::Tsify;

use super::recording::{Failure, Halt, LineNumber, Reason};
use super::stops::Stop;
use crate::problem::NearestName;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Obstacle {
    Syntax { error: String },
    Python2 { error: String },
    CourseInPython2,
    CourseFails { error: String },
    LoadingStops { why: Stop },
    Missing { name: String },
    Denied { error: String },
    NotInExcerpt { error: String },
    SkippedCell { error: String },
    NeverDefined,
    Pacai,
    OtherEdition,
    OtherName { nearest: NearestName },
    OtherStandard,
    MayBePython2,
    OutOfTime { seconds: u64 },
    WroteTooMuch,
    Died,
}

/// An obstacle, with the student's line at which it was met.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Unjudged {
    pub line: Option<LineNumber>,
    pub obstacle: Obstacle,
}

impl Unjudged {
    /// None for a failure that is the code's own fault.
    pub fn of_a_run(failure: &Failure) -> Option<Unjudged> {
        let obstacle = match failure.reason {
            Reason::Missing if failure.message.split('.').next() == Some("pacai") => Obstacle::Pacai,
            Reason::Missing => Obstacle::Missing { name: failure.message.clone() },
            Reason::Denied => Obstacle::Denied { error: failure.error() },
            Reason::NotInExcerpt => Obstacle::NotInExcerpt { error: failure.error() },
            Reason::SkippedCell => Obstacle::SkippedCell { error: failure.error() },
            _ => return None,
        };
        Some(Unjudged { line: failure.lines.first().copied(), obstacle })
    }

    /// A failure with no line of the student's is in the course's modules.
    pub fn of_loading(failure: &Failure) -> Unjudged {
        let line = failure.lines.first().copied();
        let obstacle = match (failure.reason, line) {
            (Reason::Python2, None) => Obstacle::CourseInPython2,
            (_, None) => Obstacle::CourseFails { error: failure.error() },
            (Reason::Python2, _) => Obstacle::Python2 { error: failure.message.clone() },
            (Reason::Syntax, _) => Obstacle::Syntax { error: failure.message.clone() },
            _ => Obstacle::LoadingStops { why: Stop::from(failure) },
        };
        Unjudged::of_a_run(failure).unwrap_or(Unjudged { line, obstacle })
    }
}

impl From<Obstacle> for Unjudged {
    fn from(obstacle: Obstacle) -> Unjudged {
        Unjudged { line: None, obstacle }
    }
}

impl From<Halt> for Obstacle {
    fn from(halt: Halt) -> Obstacle {
        match halt {
            Halt::OutOfTime { seconds } => Obstacle::OutOfTime { seconds },
            Halt::WroteTooMuch => Obstacle::WroteTooMuch,
            Halt::Died => Obstacle::Died,
        }
    }
}

impl std::fmt::Display for Unjudged {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self.line.map_or("The code".into(), |line| format!("Line {line}"));
        let sentence = match &self.obstacle {
            Obstacle::Syntax { error } => format!("{line} cannot be read as Python: {error}"),
            Obstacle::Python2 { error } => format!("{line} is Python 2, and only Python 3 runs here: {error}"),
            Obstacle::CourseInPython2 => "The course's modules are Python 2, and only Python 3 runs here".into(),
            Obstacle::CourseFails { error } => format!("The course's modules could not be loaded: {error}"),
            Obstacle::LoadingStops { why } => format!("The file could not be loaded. {line} {why}"),
            Obstacle::Missing { name } => format!("{line} uses “{name}”, which is not available here"),
            Obstacle::Denied { error } => {
                format!("{line} needs something from outside, such as a file, which it is not given here: {error}")
            }
            Obstacle::NotInExcerpt { error } => {
                format!("{line} uses a name that is not defined here, and that the whole file may have: {error}")
            }
            Obstacle::SkippedCell { error } => {
                format!("{line} may depend on a cell or block that is skipped here: {error}")
            }
            Obstacle::NeverDefined => format!(
                "{line} has this class, but running the code does not define it. \
                 It may be in a string, or in a cell that is switched off"
            ),
            Obstacle::Pacai => {
                "This is written for pacai, another edition of the course, which cannot be run here".into()
            }
            Obstacle::OtherEdition => {
                "This is written for another edition of the course, whose agents take other arguments than CS188's"
                    .into()
            }
            Obstacle::OtherName { nearest } => format!("The file has no class of this name. {nearest}"),
            Obstacle::OtherStandard => {
                "This has the skeleton of another course, whose standard is not known here. It differs from CS188's, \
                 which that course may allow"
                    .into()
            }
            Obstacle::MayBePython2 => "This crashes under Python 3, but only in ways that Python 2 allows. \
                 If your course uses Python 3, it is wrong"
                .into(),
            Obstacle::OutOfTime { seconds } => format!(
                "The code did not finish within its time limit of {seconds} s. It may never end, or the machine may be busy"
            ),
            Obstacle::WroteTooMuch => "The code wrote more files than its scratch folder may hold".into(),
            Obstacle::Died => "Python itself ended while it ran the code".into(),
        };
        write!(out, "{sentence}{}", if sentence.ends_with(['.', '?']) { "" } else { "." })
    }
}
