//! Python's tracebacks: what was raised, and on which of the student's lines.

use std::fmt::{self, Display};

use serde::Serialize;
use tsify::Tsify;

/// A message or a line of code is cut to this many characters.
const LONGEST: usize = 400;

/// The files that come with the course, and that a student does not edit.
const COURSE_FILES: &str = "autograder.py game.py ghostAgents.py grading.py graphicsDisplay.py graphicsUtils.py \
    keyboardAgents.py layout.py multiagentTestClasses.py pacman.py pacmanAgents.py testClasses.py testParser.py \
    textDisplay.py util.py";

/// A line of the student's code.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CodeLine {
    /// The file's name, without its folders.
    pub file: String,
    pub line: u32,
    /// The code on the line, if the log quotes it.
    pub text: Option<String>,
}

impl CodeLine {
    pub fn new(path: &str, line: u32) -> CodeLine {
        CodeLine { file: truncated(path.rsplit(['/', '\\']).next().unwrap_or(path)), line, text: None }
    }
}

impl Display for CodeLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, line {}", self.file, self.line)?;
        self.text.iter().try_for_each(|text| write!(out, ": {text}"))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traceback {
    /// The line that names the exception, unless the log stops before it.
    pub raised: Option<String>,
    /// The innermost line that is the student's own.
    pub line: Option<CodeLine>,
    /// A game catches its agent's exception, and the autograder goes on.
    pub is_from_a_game: bool,
}

struct TracebackEntry {
    place: CodeLine,
    is_students: bool,
}

/// Reads the lines after "Traceback", up to the one that names the exception.
pub fn read(lines: impl Iterator<Item = String>) -> Traceback {
    let mut frames: Vec<TracebackEntry> = Vec::new();
    let mut raised = None;
    let mut awaits_code = false;
    let mut wrapped: Option<String> = None;
    for line in lines {
        let stands_alone = line.starts_with("File \"") || names_an_exception(&line, true);
        let line = wrapped.take().filter(|_| !stands_alone).unwrap_or_default() + &line;
        if let Some(frame) = frame(&line) {
            frames.push(frame);
            awaits_code = true;
        } else if line.starts_with("File \"") && line.len() < LONGEST {
            wrapped = Some(line);
        } else if names_an_exception(&line, awaits_code) {
            raised = Some(truncated(line.strip_prefix("Exception: ").unwrap_or(&line)));
            break;
        } else if let Some(frame) = frames.last_mut().filter(|_| awaits_code) {
            frame.place.text = Some(truncated(&line));
            awaits_code = false;
        }
    }
    let is_from_a_game = frames.first().is_some_and(|frame| frame.place.file == "game.py");
    let mut own: Vec<CodeLine> =
        frames.into_iter().filter(|frame| frame.is_students).map(|frame| frame.place).collect();
    let innermost = own.pop();
    // The stack may run out on any line. The call before it is the one that never ends.
    let overflowed = raised.as_ref().is_some_and(|raised| raised.contains("maximum recursion depth"));
    let line = own.pop().filter(|_| overflowed).or(innermost);
    Traceback { raised, line, is_from_a_game }
}

/// Reads `File "…", line 9, in best`. The entry of a syntax error names no function.
fn frame(line: &str) -> Option<TracebackEntry> {
    let (path, rest) = line.strip_prefix("File \"")?.split_once("\", line")?;
    let (number, function) = rest.split_once(", in").unwrap_or((rest, ""));
    let place = CodeLine::new(path, number.trim().parse().ok()?);
    let folders = path.to_ascii_lowercase().replace('\\', "/");
    let is_pythons = path.starts_with('<') || folders.contains("/lib/");
    // The course ships this one function in the student's file.
    let is_the_courses =
        COURSE_FILES.split(' ').any(|name| name == place.file) || function.trim() == "scoreEvaluationFunction";
    let is_students = !is_the_courses && (!is_pythons || place.file == "multiAgents.py");
    Some(TracebackEntry { place, is_students })
}

/// Where a line of code is expected, only a name's ending tells `KeyError: 1` from `Best: int = 1`.
fn names_an_exception(line: &str, awaits_code: bool) -> bool {
    let name = line.split(':').next().unwrap_or_default();
    let class = name.rsplit('.').next().unwrap_or_default();
    let is_a_class = class.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|symbol| symbol.is_alphanumeric() || "._".contains(symbol));
    is_a_class && (!awaits_code || ["Error", "Exception", "Interrupt"].iter().any(|ending| class.ends_with(ending)))
}

pub fn truncated(text: &str) -> String {
    text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
