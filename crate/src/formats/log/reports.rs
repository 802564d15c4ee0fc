//! What a log says about each question and each test.

use std::collections::{BTreeSet, HashSet};

use super::traceback::CodeLine;

/// One run of a question, or of a single test.
#[derive(Debug, Default)]
pub struct QuestionRun {
    pub heading: Option<String>,
    pub reports: Vec<TestReport>,
    /// The crash that ended the question before its last test.
    pub crash: Option<Crash>,
    /// Whether the question's score was printed.
    pub(super) is_scored: bool,
    /// Whether "Starting on" came right before the question.
    pub(super) starts_a_run: bool,
}

impl QuestionRun {
    /// The question's heading, or else the folder of its tests.
    pub fn name(&self) -> Option<&str> {
        self.heading.as_deref().or_else(|| self.reports.first()?.folder())
    }

    pub fn is_cut_short(&self) -> bool {
        // `-t` runs one test, and prints neither heading nor score.
        let is_one_whole_test = self.heading.is_none() && matches!(&self.reports[..], [report] if report.complete);
        !(self.is_scored || self.crash.is_some() || is_one_whole_test)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub kind: CrashKind,
    pub line: Option<CodeLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrashKind {
    /// The message is none where the log does not hold it.
    Raised { message: Option<String> },
    /// The autograder's time limit ended the run.
    TimedOut,
    /// The method still calls `util.raiseNotDefined()`.
    Unwritten { method: String },
}

/// What the log says about one test.
#[derive(Debug, Default, PartialEq)]
pub struct TestReport {
    /// The test's path, with forward slashes.
    pub test: String,
    pub passed: bool,
    /// Whether the report runs to its end, so that what it does not mention was right.
    pub complete: bool,
    pub student_move: Option<String>,
    pub student_nodes: Option<WrappedNames>,
    pub correct_nodes: Option<WrappedNames>,
    pub wrong_count: bool,
    /// The crash that ended this test's game. Later tests still ran.
    pub crash: Option<Crash>,
}

impl TestReport {
    pub(super) fn folder(&self) -> Option<&str> {
        self.test.rsplit('/').nth(1)
    }
}

/// A list of state names, in the pieces that a narrow console broke it into.
#[derive(Debug, Default, PartialEq)]
pub struct WrappedNames(pub(super) Vec<String>);

impl WrappedNames {
    /// Rejoins the pieces. A line break may fall between names or inside one, and the `known` names tell which.
    pub fn resolved(&self, known: &HashSet<&str>) -> BTreeSet<String> {
        let mut names: Vec<String> = Vec::new();
        for piece in &self.0 {
            let mut words = piece.split_whitespace().peekable();
            if let (Some(head), Some(&tail)) = (names.last_mut(), words.peek()) {
                let joined = format!("{head}{tail}");
                if known.contains(&*joined) && !(known.contains(&**head) && known.contains(tail)) {
                    *head = joined;
                    words.next();
                }
            }
            names.extend(words.map(String::from));
        }
        names.into_iter().collect()
    }
}
