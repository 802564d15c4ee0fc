//! Debugs a student's Python. The recorder in `crate/python` runs it (`protocol`), and all the judging is done here.
//!
//! `tester` runs each class on many test cases (`trees`, `mazes`), and its calls on their states decide whether it is
//! wrong (`calls`). Some wrong runs are repeated with a trace, which is read as a traversal of the tree (`call_tree`,
//! `traversal`, `coding_style`) to find where it first diverges from the right search (`divergence`). A finding shows
//! that on a small tree (`shrinking`, `related_lines`, `evidence`, `replay`). A class that could not be tested is
//! `unjudged`. Evaluation functions are judged apart, in `functions`. A file `in_a_class` also gets its `bugs` and `score`.

mod analysis;
pub mod bugs;
mod call_tree;
mod calls;
mod causes;
mod coding_style;
pub mod contents;
mod crashes;
mod divergence;
mod evidence;
mod expected;
pub mod faults;
pub mod functions;
pub mod in_a_class;
mod mazes;
pub mod notes;
mod program;
pub mod protocol;
mod related_lines;
mod replay;
pub mod report;
pub mod score;
mod shrinking;
pub mod standard;
mod test_case;
mod tester;
#[cfg(test)]
mod tests;
pub mod tictactoe;
mod traversal;
mod trees;
pub mod unjudged;

use contents::Contents;
use notes::{AboutTheFile, FileNote};
use program::Program;
use protocol::{LoadResult, Purpose};
use report::{AgentReport, AgentVerdict, DebugReport};
use standard::{Course, Standard};
use tester::AgentTester;
use unjudged::{Unjudged, UnjudgedReason};

use crate::formats::python::{AGENT_CLASSES, definitions, has_agents, is_for_pacai_2, is_tictactoe, near_misses};
use crate::student::Python;
use crate::teach::files::{CourseFile, Files};

/// A student's file, with any of the course's files that are available.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub code: &'a str,
    /// The Python files of the course's folder, by their bare names.
    pub modules: &'a [CourseFile],
    pub tests: Files<'a>,
    /// Whether the user says that the file is Python 2.
    pub python2: bool,
}

/// Unless a standard is `chosen`, it is that of the file's course.
pub fn debug(python: &mut dyn Python, submission: Submission, chosen: Option<Standard>) -> DebugReport {
    debug_with(python, submission, chosen, usize::MAX, &mut |_, _| ())
}

/// Shrinks the examples of a class's first `shrunk` findings. `after_class` may run more tests on each class.
fn debug_with(
    python: &mut dyn Python,
    submission: Submission,
    chosen: Option<Standard>,
    shrunk: usize,
    after_class: &mut dyn FnMut(&mut AgentTester, &AgentReport),
) -> DebugReport {
    if is_tictactoe(submission.code) {
        return tictactoe::check(python, submission, &mut drop);
    }
    let (AboutTheFile { mut notes, may_be_either_python }, mut loading) = load(python, submission, Purpose::Judging);
    let contents = loading.as_ref().map(|program| program.contents.clone()).unwrap_or_default();
    let (course, standard) = (contents.course, chosen.unwrap_or(contents.course.standard()));
    if course != Course::Cs188 {
        notes.insert(0, FileNote::OtherCourse { course, sets_standard: standard == course.standard() });
    }
    let mut agents = Vec::new();
    let mut needs_reload = false;
    for (class, algorithm) in AGENT_CLASSES {
        if std::mem::take(&mut needs_reload) {
            (_, loading) = load(python, submission, Purpose::Judging);
        }
        python.restart_clock();
        let line = definitions(submission.code, "class").find(|(name, _)| *name == class).map(|(_, line)| line);
        agents.push(match &loading {
            Ok(program) if program.of_other_edition.iter().any(|name| name == class) => {
                AgentReport::unjudged(class, UnjudgedReason::OtherEdition.into())
            }
            Ok(program) if program.classes.iter().any(|name| name == class) => {
                let mut tester = AgentTester {
                    python,
                    program,
                    class,
                    algorithm,
                    standard,
                    shrunk,
                    runs_on_trees: Vec::new(),
                    interpreter_error: None,
                };
                let report = judge(&mut tester, submission, may_be_either_python);
                after_class(&mut tester, &report);
                needs_reload = tester.interpreter_error.is_some();
                report
            }
            Ok(_) if line.is_some() => {
                AgentReport::unjudged(class, Unjudged { line, reason: UnjudgedReason::NeverDefined })
            }
            Err(reason) if line.is_some() || reason.reason == UnjudgedReason::Pacai2 => {
                AgentReport::unjudged(class, reason.clone())
            }
            _ => match near_misses(submission.code, "class").find(|nearest| nearest.class == class) {
                Some(nearest) => AgentReport::unjudged(class, UnjudgedReason::OtherName { nearest }.into()),
                None => AgentReport::new(class, AgentVerdict::Unwritten),
            },
        });
    }
    let reload = |python: &mut dyn Python| load(python, submission, Purpose::Judging).1.err();
    let functions = functions::judge(python, submission.code, &loading, may_be_either_python, needs_reload, reload);
    DebugReport {
        notes: notes.into_iter().map(Into::into).collect(),
        agents,
        functions,
        tictactoe: None,
        contents,
        may_be_either_python,
        standard,
        chosen,
    }
}

/// Loads a file whose functions and agents are to play, and lists them.
pub fn load_to_play(python: &mut dyn Python, submission: Submission) -> Result<Contents, Unjudged> {
    load_with_notes(python, submission).1
}

pub fn load_with_notes(python: &mut dyn Python, submission: Submission) -> (AboutTheFile, Result<Contents, Unjudged>) {
    let (mut about, loading) = load(python, submission, Purpose::Playing);
    // An agent plays with its own default.
    about.notes.retain(|note| !matches!(note, FileNote::OtherEvaluation { .. }));
    let course = loading.iter().map(|program| program.contents.course).find(|&course| course == Course::Cs221);
    about.notes.extend(course.map(|course| FileNote::OtherCourse { course, sets_standard: false }));
    (about, loading.map(|program| program.contents))
}

fn load(
    python: &mut dyn Python,
    submission: Submission,
    purpose: Purpose,
) -> (AboutTheFile, Result<Program, Unjudged>) {
    if is_for_pacai_2(submission.code) {
        return (AboutTheFile::default(), Err(UnjudgedReason::Pacai2.into()));
    }
    // The folder may also hold other students' files, or the teacher's solution.
    let modules = submission.modules.iter().filter(|module| !has_agents(&module.text));
    match protocol::load(python, submission.code, modules, purpose, submission.python2) {
        Ok(LoadResult { about, outcome }) => (about, outcome.map_err(|error| Unjudged::from_load_error(&error))),
        Err(interpreter_error) => (AboutTheFile::default(), Err(UnjudgedReason::from(interpreter_error).into())),
    }
}

/// Tests a class. If what looks wrong may be right in Python 2, it is unjudged but keeps its findings.
fn judge(tester: &mut AgentTester, submission: Submission, may_be_python_2: bool) -> AgentReport {
    let tests = trees::of_the_course(submission.tests, tester.algorithm);
    let report = tester.test(tests.iter().chain(trees::SEEDED.iter()).collect());
    let reason = match report.verdict {
        AgentVerdict::Wrong if may_be_python_2 && report.crashes_only_in_python_3() => UnjudgedReason::MayBePython2,
        _ => return report,
    };
    AgentReport { verdict: AgentVerdict::Unjudged, reason: Some(Unjudged::from(reason).into()), ..report }
}
