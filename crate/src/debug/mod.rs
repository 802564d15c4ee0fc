//! Debugging a student's Python. The recorder in `crate/python` runs it, and all comparing and judging is here.
//!
//! Each class is run on many trials (`trees`, `mazes`), and what it does to their states decides whether it is wrong
//! (`conduct`). Some wrong runs are repeated in detail and read as walks over the tree (`calls`, `visits`, `style`),
//! to find where each first parts from the right search (`departure`, `lines`).

mod calls;
mod causes;
mod conduct;
mod crashes;
mod departure;
mod examining;
mod expected;
mod faults;
mod lines;
mod mazes;
pub mod recording;
mod replay;
pub mod report;
mod shrinking;
mod stops;
mod style;
#[cfg(test)]
mod tests;
mod trees;
mod trial;
mod visits;

use examining::Examiner;
use recording::{LineNumber, Loading, Program, Python};
use report::{AgentReport, AgentVerdict, Finding, Report};
use stops::Stop;

use crate::formats::kind::{AGENT_CLASSES, defines_class};
use crate::teach::files::Files;

/// A student's file, with what there is of their course.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub code: &'a str,
    /// Where the course's modules are, as Python sees it.
    pub folder: Option<&'a str>,
    pub tests: Files<'a>,
}

pub fn debug(python: &mut dyn Python, submission: Submission) -> Report {
    let mut loaded = None;
    let mut agents = Vec::new();
    for (class, algorithm) in AGENT_CLASSES {
        python.restart_clock();
        let program = match loaded.take().map_or_else(|| load(python, submission), Ok) {
            Ok(program) => program,
            Err((why, line)) => return unloadable(submission.code, &why, line),
        };
        let tests = trees::of_the_course(submission.tests, algorithm);
        let question = trees::question_of(&tests);
        let trees = tests.iter().chain(trees::SEEDED.iter()).collect();
        let examined = match program.classes.iter().any(|name| name == class) {
            true => Examiner { python, program: &program, class, algorithm }.examine(trees),
            false => Ok(AgentReport::bare(class, AgentVerdict::Unwritten)),
        };
        // After a halt the file must be loaded again, for the next class.
        loaded = examined.is_ok().then_some(program);
        let report = examined.unwrap_or_else(|halt| AgentReport::stopped(class, Finding::of_a_stop(halt.into(), None)));
        agents.push(AgentReport { question, ..report });
    }
    Report { problem: None, agents }
}

fn load(python: &mut dyn Python, submission: Submission) -> Result<Program, (Stop, Option<LineNumber>)> {
    match recording::load(python, submission.code, submission.folder) {
        Ok(Loading::Loaded(program)) => Ok(program),
        Ok(Loading::Failure(failure)) => Err((Stop::from(&failure), failure.lines.first().copied())),
        Err(halt) => Err((halt.into(), None)),
    }
}

fn unloadable(code: &str, why: &Stop, line: Option<LineNumber>) -> Report {
    let finding = || Finding::of_a_stop(why.clone(), line);
    let agent = |(class, _)| match defines_class(code, class) {
        true => AgentReport::stopped(class, finding()),
        false => AgentReport::bare(class, AgentVerdict::Unwritten),
    };
    Report { problem: Some(finding()), agents: AGENT_CLASSES.map(agent).into() }
}
