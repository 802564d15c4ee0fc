//! Reads the autograder's output.

mod lines;
mod reader;
mod reports;
mod traceback;

use std::collections::HashSet;

pub use lines::TRACEBACK;
pub use reports::{Crash, CrashKind, QuestionRun, TestReport};
pub use traceback::CodeLine;

use crate::problem::{CourseError, Result};

#[derive(Debug)]
pub struct AutograderLog {
    /// The last run of each question.
    pub questions: Vec<QuestionRun>,
    /// How many runs the log holds, if a later one has replaced an earlier.
    pub runs: Option<usize>,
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
        // A crash before any test belongs to no question, and is out of date if any run follows it.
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
