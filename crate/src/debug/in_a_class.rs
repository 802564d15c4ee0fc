//! Debugs a file as one of many that are compared.

use super::bugs::{Bug, bug_of};
use super::report::{AgentVerdict, DebugReport};
use super::score::{CourseScore, Question, try_question};
use super::standard::{Course, Standard};
use super::{Submission, debug_with};
use crate::student::Python;

pub struct ComparedReport {
    /// Only the examples that a bug may take are shrunken.
    pub report: DebugReport,
    /// The bug of each class that is wrong.
    pub bugs: Vec<(&'static str, Bug)>,
    pub score: Option<CourseScore>,
}

pub fn debug(
    python: &mut dyn Python,
    submission: Submission,
    chosen: Option<Standard>,
    questions: &[Question],
) -> ComparedReport {
    let mut bugs = Vec::new();
    let mut outcomes: Vec<_> = questions.iter().map(|_| None).collect();
    let report = debug_with(python, submission, chosen, 1, &mut |tester, report| {
        if report.verdict == AgentVerdict::Wrong {
            bugs.push((report.class, bug_of(tester, report)));
        }
        let is_judged = matches!(report.verdict, AgentVerdict::Right | AgentVerdict::Wrong);
        for (question, outcome) in questions.iter().zip(&mut outcomes) {
            if is_judged && question.algorithm == tester.algorithm && tester.program.contents.course == Course::Cs188 {
                *outcome = Some(try_question(tester, question));
            }
        }
    });
    let is_scored = !questions.is_empty() && report.tictactoe.is_none();
    ComparedReport { score: is_scored.then(|| CourseScore::new(questions, outcomes, &report)), report, bugs }
}
