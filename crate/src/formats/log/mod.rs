//! What the autograder prints.

mod lines;
mod reader;
mod traceback;

use std::collections::{BTreeSet, HashSet};

pub use lines::TRACEBACK;
pub use traceback::CodeLine;

use crate::problem::{CourseError, Result};

#[derive(Debug)]
pub struct AutograderLog {
    /// The last run of each question.
    pub questions: Vec<QuestionRun>,
    /// How many runs the log holds, if a later one has replaced an earlier.
    pub runs: Option<usize>,
}

/// One run of a question, or of a single test.
#[derive(Debug, Default)]
pub struct QuestionRun {
    pub heading: Option<String>,
    pub reports: Vec<TestReport>,
    /// What stopped it before its last test.
    pub crash: Option<Crash>,
    /// Whether its score was printed.
    is_scored: bool,
    /// Whether "Starting on" came right before it.
    starts_a_run: bool,
}

impl QuestionRun {
    /// Without a heading, the folder of its tests.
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
    Raised {
        message: Option<String>,
    },
    TimedOut,
    /// The method still calls `util.raiseNotDefined()`.
    Unwritten {
        method: String,
    },
}

/// What it says about one test.
#[derive(Debug, Default, PartialEq)]
pub struct TestReport {
    /// With forward slashes.
    pub test: String,
    pub passed: bool,
    /// Whether the report runs to its end, so that what it does not mention was right.
    pub complete: bool,
    pub student_move: Option<String>,
    pub student_nodes: Option<WrappedNames>,
    pub correct_nodes: Option<WrappedNames>,
    pub wrong_count: bool,
    /// What ended its game. Later tests still ran.
    pub crash: Option<Crash>,
}

impl TestReport {
    fn folder(&self) -> Option<&str> {
        self.test.rsplit('/').nth(1)
    }
}

/// A list of state names, in the pieces that a narrow console broke it into.
#[derive(Debug, Default, PartialEq)]
pub struct WrappedNames(Vec<String>);

impl WrappedNames {
    /// A break may fall between names or inside one; the tree's own names tell which.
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

pub fn read(text: &str) -> Result<AutograderLog> {
    // The library drops tabs along with colours, which would join names.
    let text = strip_ansi_escapes::strip_str(text.replace('\t', " "));
    let all = reader::questions(&lines::lines(&text));
    let (runs, printed) = (count_runs(&all), all.len());

    // The code may have changed between two runs of a question, so they cannot be judged together.
    let mut later = HashSet::new();
    let mut questions = Vec::new();
    for question in all.into_iter().rev() {
        // A crash before any test belongs to no question, and any later run shows that it is past.
        let is_latest = question.name().map_or(questions.is_empty(), |name| later.insert(name.to_string()));
        questions.extend(is_latest.then_some(question));
    }
    questions.reverse();
    if questions.is_empty() {
        return Err(CourseError::NoTestsInLog.into());
    }
    Ok(AutograderLog { runs: (questions.len() < printed).then_some(runs), questions })
}

fn count_runs(questions: &[QuestionRun]) -> usize {
    let mut runs = 0;
    let mut in_this_run = HashSet::new();
    for question in questions {
        let is_repeated = question.name().is_none_or(|name| in_this_run.contains(name));
        if in_this_run.is_empty() || question.starts_a_run || is_repeated {
            runs += 1;
            in_this_run.clear();
        }
        in_this_run.extend(question.name());
    }
    runs
}
