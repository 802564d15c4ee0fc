//! Classifies the lines of a log, and rejoins those that a narrow console wrapped.

#[derive(Debug, PartialEq)]
pub enum LogLine<'t> {
    /// A run begins with "Starting on …".
    Start,
    /// A question begins with a line such as "Question q2".
    Heading(&'t str),
    /// A question ends with a line such as "### Question q2: 5/5 ###".
    Score,
    /// A `***` line without its stars, and the lines that a console wrapped it onto.
    Message(Vec<&'t str>),
    /// What Python or the student's code printed.
    Other(&'t str),
}

pub const TRACEBACK: &str = "Traceback (most recent call last)";

pub fn lines(text: &str) -> Vec<LogLine<'_>> {
    let mut lines = Vec::new();
    for text in text.lines().map(str::trim).filter(|text| !text.is_empty()) {
        match (line(text), lines.last_mut()) {
            (LogLine::Other(text), Some(LogLine::Message(pieces))) if !text.contains(TRACEBACK) => pieces.push(text),
            (line, _) => lines.push(line),
        }
    }
    lines
}

fn line(text: &str) -> LogLine<'_> {
    let is_a_name = |name: &&str| name.chars().all(|symbol| symbol.is_alphanumeric() || "_-".contains(symbol));
    if let Some((_, message)) = text.split_once("***") {
        LogLine::Message(vec![message.trim()])
    } else if let Some(name) = text.strip_prefix("Question ").filter(is_a_name) {
        LogLine::Heading(name)
    } else if text.contains("### Question") {
        LogLine::Score
    } else if text.starts_with("Starting on ") {
        LogLine::Start
    } else {
        LogLine::Other(text)
    }
}
