//! Debugging a student's Python. The recorder in `crate/python` runs it, and all comparing and judging is here.
//!
//! Each class is run on many trials (`trees`, `mazes`), and what it does to their states decides whether it is wrong
//! (`conduct`). Some wrong runs are repeated in detail and read as walks over the tree (`calls`, `visits`, `style`),
//! to find where each first parts from the right search (`departure`, `lines`, `evidence`).
//! A class that could not be tried is unjudged, and `obstacles` has the reasons.

mod calls;
mod causes;
mod conduct;
mod crashes;
mod departure;
mod evidence;
mod examining;
mod expected;
mod faults;
mod lines;
mod mazes;
mod notes;
mod obstacles;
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
use notes::FileNote;
use obstacles::{Obstacle, Unjudged};
use recording::{Loading, LoadingOutcome, Program, Python};
use report::{AgentReport, AgentVerdict, Report};

use crate::formats::python::{AGENT_CLASSES, definitions, has_agents, near_misses};
use crate::teach::files::{CourseFile, Files};

/// The skeletons of Stanford's CS221 and of the courses that took it over have this, and CS188's does not.
const MARK_OF_ANOTHER_COURSE: &str = "BEGIN_YOUR_CODE";

/// A student's file, with what there is of their course.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub code: &'a str,
    /// The Python files of the course's folder, by their bare names.
    pub modules: &'a [CourseFile],
    pub tests: Files<'a>,
}

pub fn debug(python: &mut dyn Python, submission: Submission) -> Report {
    let (notes, mut loading) = load(python, submission);
    let mut agents = Vec::new();
    let mut is_halted = false;
    for (class, algorithm) in AGENT_CLASSES {
        if std::mem::take(&mut is_halted) {
            (_, loading) = load(python, submission);
        }
        python.restart_clock();
        let line = definitions(submission.code, "class").find(|(name, _)| *name == class).map(|(_, line)| line);
        agents.push(match &loading {
            Ok(program) if program.foreign.iter().any(|name| name == class) => {
                AgentReport::unjudged(class, Obstacle::OtherEdition.into())
            }
            Ok(program) if program.classes.iter().any(|name| name == class) => {
                let mut examiner = Examiner { python, program, class, algorithm, halt: None };
                let report = judge(&mut examiner, submission);
                is_halted = examiner.halt.is_some();
                report
            }
            Ok(_) if line.is_some() => {
                AgentReport::unjudged(class, Unjudged { line, obstacle: Obstacle::NeverDefined })
            }
            Err(reason) if line.is_some() => AgentReport::unjudged(class, reason.clone()),
            _ => match near_misses(submission.code, "class").find(|nearest| nearest.class == class) {
                Some(nearest) => AgentReport::unjudged(class, Obstacle::OtherName { nearest }.into()),
                None => AgentReport::bare(class, AgentVerdict::Unwritten),
            },
        });
    }
    Report { notes: notes.into_iter().map(Into::into).collect(), agents }
}

fn load(python: &mut dyn Python, submission: Submission) -> (Vec<FileNote>, Result<Program, Unjudged>) {
    // The folder may also hold other students' files, or the teacher's solution.
    let modules = submission.modules.iter().filter(|module| !has_agents(&module.text));
    match recording::load(python, submission.code, modules) {
        Ok(Loading { notes, outcome: LoadingOutcome::Loaded(program) }) => (notes, Ok(program)),
        Ok(Loading { notes, outcome: LoadingOutcome::Failure(failure) }) => {
            (notes, Err(Unjudged::of_loading(&failure)))
        }
        Err(halt) => (Vec::new(), Err(Obstacle::from(halt).into())),
    }
}

/// What is wrong here may be right in the student's own course. It is then unjudged, and keeps its findings.
fn judge(examiner: &mut Examiner, submission: Submission) -> AgentReport {
    let tests = trees::of_the_course(submission.tests, examiner.algorithm);
    let report = examiner.examine(tests.iter().chain(trees::SEEDED.iter()).collect());
    let report = AgentReport { question: trees::question_of(&tests), ..report };
    let may_be_python_2 = submission.modules.is_empty() && !examiner.program.needs_python_3;
    let doubt = match report.verdict {
        AgentVerdict::Wrong if submission.code.contains(MARK_OF_ANOTHER_COURSE) => Obstacle::OtherStandard,
        AgentVerdict::Wrong if may_be_python_2 && report.crashes_only_in_python_3() => Obstacle::MayBePython2,
        _ => return report,
    };
    AgentReport { verdict: AgentVerdict::Unjudged, reason: Some(Unjudged::from(doubt).into()), ..report }
}
