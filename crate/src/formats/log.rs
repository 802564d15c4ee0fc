//! What the autograder prints.

use std::collections::{BTreeSet, HashSet};

use crate::problem::{CourseError, Result, excerpt};

#[derive(Debug, Default, PartialEq)]
pub struct AutograderLog {
    pub reports: Vec<TestReport>,
    /// The message of the exception that ended a question.
    pub exception: Option<String>,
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
    pub student_nodes: Option<Names>,
    pub correct_nodes: Option<Names>,
    pub wrong_count: bool,
    /// Whether an exception came right after it, so in the next test.
    pub then_raised: bool,
}

/// A list of state names, in the pieces that a narrow console broke it into.
#[derive(Debug, Default, PartialEq)]
pub struct Names(Vec<String>);

impl Names {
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
    let messages = messages(&text);
    let mut log = AutograderLog::default();
    for (position, pieces) in messages.iter().enumerate() {
        // The last message may have been cut anywhere.
        let whole = position + 1 < messages.len();
        let (label, rest) = pieces[0].split_once(':').map_or((pieces[0], ""), |(label, rest)| (label, rest.trim()));
        let names = || {
            whole.then(|| Names(std::iter::once(&rest).chain(&pieces[1..]).map(|piece| piece.to_string()).collect()))
        };
        match (label, log.reports.last_mut()) {
            ("FAIL", last) if rest.starts_with("Exception raised") || rest.starts_with("Terminated") => {
                log.exception = Some(rest.trim_start_matches("Exception raised:").trim().into());
                last.into_iter().for_each(|report| report.then_raised = true);
            }
            ("PASS" | "FAIL", _) => {
                let path = [&[rest], &pieces[1..]].concat().concat().replace('\\', "/");
                let test = path.find(".test").map(|end| format!("{}.test", &path[..end]));
                let passed = label == "PASS";
                log.reports.extend(test.map(|test| TestReport {
                    test,
                    passed,
                    complete: passed,
                    ..TestReport::default()
                }));
            }
            ("Student move", Some(report)) if whole => report.student_move = Some(rest.into()),
            ("Student generated nodes" | "Student expanded nodes", Some(report)) => report.student_nodes = names(),
            ("Correct generated nodes" | "Correct expanded nodes", Some(report)) => report.correct_nodes = names(),
            ("Tree", Some(report)) => report.complete = true,
            ("Bug", Some(report)) => report.wrong_count = rest.starts_with("Wrong number"),
            _ => {}
        }
    }
    if log.exception.is_none() && text.contains("Traceback (most recent call last)") {
        let raised = text.lines().map(str::trim).rfind(|line| line.contains("Error") || line.contains("Exception"));
        log.exception = Some(excerpt(raised.unwrap_or("Traceback")));
    }
    if log.reports.is_empty() && log.exception.is_none() { Err(CourseError::NoTestsInLog.into()) } else { Ok(log) }
}

/// Each `***` line without its stars, followed by the lines that a console wrapped it onto.
fn messages(text: &str) -> Vec<Vec<&str>> {
    let mut messages: Vec<Vec<&str>> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match (line.split_once("***"), messages.last_mut()) {
            (Some((_, message)), _) => messages.push(vec![message.trim()]),
            (None, Some(pieces)) => pieces.push(line),
            (None, None) => {}
        }
    }
    messages
}
