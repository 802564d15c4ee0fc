//! Sorts a log's lines into questions, and each question's into reports and crashes.

use std::collections::HashSet;

use super::lines::{LogLine, TRACEBACK};
use super::reports::{Crash, CrashKind, QuestionRun, TestReport, WrappedNames};
use super::traceback::{self, CodeLine, Traceback, truncated};

/// Every run of a question that has a report or a crash, in order.
pub fn questions(lines: &[LogLine]) -> Vec<QuestionRun> {
    let mut reader = LogReader::default();
    for (position, line) in lines.iter().enumerate() {
        let after = &lines[position + 1..];
        match line {
            LogLine::Start => {
                reader.end_question();
                reader.current.starts_a_run = true;
            }
            LogLine::Heading(name) => {
                reader.end_question();
                reader.current.heading = Some(truncated(name));
            }
            LogLine::Score => {
                reader.current.is_scored = true;
                reader.end_question();
            }
            LogLine::Message(pieces) if pieces[0].contains(TRACEBACK) => {
                reader.end_in_crash(traceback::read(traceback_lines(after, true)));
            }
            LogLine::Message(pieces) => reader.message(pieces, matches!(after.first(), Some(LogLine::Message(_)))),
            LogLine::Other(text) if text.contains(TRACEBACK) => {
                reader.unclaimed = Some(traceback::read(traceback_lines(after, false)));
            }
            LogLine::Other(_) => {}
        }
    }
    reader.end_question();
    reader.done
}

/// The autograder stars the lines of a traceback that it prints itself.
fn traceback_lines(lines: &[LogLine], starred: bool) -> impl Iterator<Item = String> {
    let text = move |line: &LogLine| match line {
        LogLine::Message(pieces) if starred => Some(pieces.concat()),
        LogLine::Other(text) if !starred => Some(text.to_string()),
        _ => None,
    };
    lines.iter().map_while(text).take_while(|text| !text.contains(TRACEBACK))
}

#[derive(Default)]
struct LogReader {
    done: Vec<QuestionRun>,
    current: QuestionRun,
    /// The tests of the current question.
    reported: HashSet<String>,
    /// A traceback waits here until it is known whether it ended one game or the whole run.
    unclaimed: Option<Traceback>,
    /// A game's traceback goes to standard error, so in a saved log it may stand before all the rest.
    early: Option<Traceback>,
}

impl LogReader {
    fn end_question(&mut self) {
        match self.unclaimed.take() {
            Some(_) if self.current.is_scored => {}
            Some(traceback) if traceback.is_from_a_game && self.is_empty() => self.early = Some(traceback),
            Some(traceback) => self.end_in_crash(traceback),
            None => {}
        }
        let starts_a_run = self.current.starts_a_run && self.is_empty();
        let ended = std::mem::replace(&mut self.current, QuestionRun { starts_a_run, ..QuestionRun::default() });
        self.reported.clear();
        if !ended.reports.is_empty() || ended.crash.is_some() {
            self.done.push(ended);
        }
    }

    fn is_empty(&self) -> bool {
        self.current.reports.is_empty() && self.current.crash.is_none()
    }

    /// Records the traceback that ended the question. In a chain of tracebacks, the last is the most useful.
    fn end_in_crash(&mut self, traceback: Traceback) {
        let earlier = self.current.crash.take();
        self.current.crash = Some(match earlier {
            Some(earlier) if traceback.raised.is_none() => Crash { line: traceback.line, ..earlier },
            _ => crash(traceback),
        });
    }

    /// Reads a `***` line. It is not `whole` if no other follows, since the log may have been cut inside it.
    fn message(&mut self, pieces: &[&str], whole: bool) {
        let (label, rest) = pieces[0].split_once(':').map_or((pieces[0], ""), |(label, rest)| (label, rest.trim()));
        let rest_in_pieces = || [&[rest], &pieces[1..]].concat();
        let names = || whole.then(|| WrappedNames(rest_in_pieces().into_iter().map(String::from).collect()));
        match (label, self.current.reports.last_mut()) {
            ("Method not implemented", _) => self.current.crash = Some(unwritten(rest, &pieces[1..])),
            ("FAIL", _) if rest.starts_with("Exception raised") || rest.starts_with("Terminated") => {
                let message = Some(truncated(rest.trim_start_matches("Exception raised:").trim()));
                let kind = CrashKind::Raised { message: message.filter(|message| !message.is_empty()) };
                self.current.crash.get_or_insert(Crash { kind, line: None });
            }
            ("PASS" | "FAIL", _) => self.report(&rest_in_pieces().concat().replace('\\', "/"), label == "PASS"),
            ("Student move", Some(report)) if whole => report.student_move = Some(rest.into()),
            ("Student generated nodes" | "Student expanded nodes", Some(report)) => report.student_nodes = names(),
            ("Correct generated nodes" | "Correct expanded nodes", Some(report)) => report.correct_nodes = names(),
            ("Tree", Some(report)) => {
                report.complete = true;
                // The search returned, so a traceback before it was caught by the student's own code.
                report.crash = None;
            }
            ("Bug", Some(report)) => {
                report.complete = true;
                report.wrong_count = rest.starts_with("Wrong number");
            }
            (_, Some(report)) if label.starts_with("Agent crashed") => {
                report.complete = true;
                report.crash.get_or_insert_with(|| crash(self.early.take().unwrap_or_default()));
            }
            (_, Some(report)) if label.starts_with("Agent timed out") => {
                report.complete = true;
                report.crash = Some(Crash { kind: CrashKind::TimedOut, line: None });
            }
            _ => {}
        }
    }

    fn report(&mut self, text: &str, passed: bool) {
        let Some((name, after)) = text.split_once(".test") else { return };
        let test = format!("{name}.test");
        let crash = self.unclaimed.take().filter(|_| !passed).map(crash);
        let complete = passed || after.contains("points)");
        let report = TestReport { test, passed, complete, crash, ..TestReport::default() };
        // Headings may have been left out of what was pasted.
        let is_elsewhere = self.current.reports.last().is_some_and(|last| last.folder() != report.folder());
        if is_elsewhere || self.current.crash.is_some() || self.reported.contains(&report.test) {
            self.end_question();
        }
        self.resume_for(&report);
        self.reported.insert(report.test.clone());
        self.current.reports.push(report);
    }

    /// A log that is pasted in pieces may have more of a question after its score.
    fn resume_for(&mut self, report: &TestReport) {
        if !self.is_empty() || self.current.heading.is_some() || self.current.starts_a_run {
            return;
        }
        let is_continued = |last: &mut QuestionRun| {
            let is_new = last.reports.iter().all(|earlier| earlier.test != report.test);
            last.crash.is_none() && last.name() == report.folder() && is_new
        };
        if let Some(last) = self.done.pop_if(is_continued) {
            self.reported = last.reports.iter().map(|earlier| earlier.test.clone()).collect();
            self.current = last;
        }
    }
}

fn crash(Traceback { raised, line, .. }: Traceback) -> Crash {
    let timed_out = raised.as_ref().is_some_and(|raised| raised.ends_with("TimeoutFunctionException"));
    Crash { kind: if timed_out { CrashKind::TimedOut } else { CrashKind::Raised { message: raised } }, line }
}

/// Reads "getAction at line 53 of multiAgents.py", whose path may continue in `wrapped`.
fn unwritten(text: &str, wrapped: &[&str]) -> Crash {
    let (method, place) = text.split_once(" at line ").unwrap_or((text, ""));
    let place = [&[place], wrapped].concat().concat();
    let line = place.split_once(" of").and_then(|(number, path)| {
        let (stem, _) = path.trim().split_once(".py")?;
        Some(CodeLine::new(&format!("{stem}.py"), number.parse().ok()?))
    });
    Crash { kind: CrashKind::Unwritten { method: truncated(method) }, line }
}
