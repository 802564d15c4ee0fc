//! A file's score on the course's tests, by the rules of its autograder. Where that might give another, there is none.

mod questions;

use std::collections::BTreeSet;

use itertools::Itertools;
use questions::CourseTest;
pub use questions::{Question, Questions};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::calls::Run;
use super::notes::FileNote;
use super::protocol::RunEnd;
use super::report::{AgentVerdict, DebugReport};
use super::standard::{Course, Standard};
use super::test_case::ROOT;
use super::tester::AgentTester;
use crate::formats::python::AGENT_CLASSES;
use crate::formats::test_file::{TreeSolution, TurnSolution};
use crate::search::Algorithm;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct CourseScore {
    /// There is none unless every question has its points.
    pub points: Option<u32>,
    pub most: u32,
    pub questions: Vec<QuestionScore>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct QuestionScore {
    pub name: String,
    pub class: String,
    pub points: Option<u32>,
    pub most: u32,
    /// The first test that was seen to fail.
    pub failed: Option<String>,
    /// Why there are no points.
    pub why: Option<Unscored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Unscored {
    #[error("the class could not be tried on every test")]
    Unjudged,
    #[error("it passes here, but the autograder may be unable to load the file")]
    MayNotLoad,
    #[error("the autograder would use the file's own default evaluation")]
    OtherEvaluation,
    #[error("it chooses among equal moves at random, and the autograder wants the first")]
    Chance,
    #[error("the game's solution was made with another order of moves than the course's game.py has")]
    MoveOrder,
    #[error("the file is written for another course")]
    OtherCourse,
}

pub enum Outcome {
    Passed,
    Failed(Option<String>),
    Unknown(Unscored),
}

/// Runs the question's tests on the class that `tester` has just judged.
pub fn try_question(tester: &mut AgentTester, question: &Question) -> Outcome {
    let own_standard = std::mem::replace(&mut tester.standard, Standard::Cs188);
    tester.python.restart_clock();
    let mut outcome = Outcome::Passed;
    for (name, test) in &question.tests {
        match passes(tester, test) {
            Ok(true) => {}
            Ok(false) => {
                outcome = Outcome::Failed(Some(name.clone()));
                break;
            }
            Err(why) => outcome = Outcome::Unknown(why),
        }
    }
    tester.standard = own_standard;
    outcome
}

fn passes(tester: &mut AgentTester, test: &CourseTest) -> Result<bool, Unscored> {
    let cases = match test {
        CourseTest::Tree { case, .. } => vec![case],
        CourseTest::Game { turns, move_order, .. } => {
            let differs =
                tester.program.contents.move_order.as_ref().is_some_and(|own| Some(own) != move_order.as_ref());
            if differs && tester.algorithm == Algorithm::AlphaBeta {
                return Err(Unscored::MoveOrder);
            }
            turns.iter().collect()
        }
    };
    let runs = tester.run(&cases, cases.len());
    if runs.iter().any(|run| run.is_judged() && run.record.failure().is_some()) {
        return Ok(false);
    }
    if runs.len() < cases.len() || !runs.iter().all(Run::is_judged) {
        return Err(Unscored::Unjudged);
    }
    match test {
        CourseTest::Tree { solution, .. } => passes_tree(&runs[0], solution),
        CourseTest::Game { solution, .. } => Ok(passes_game(&runs, solution)),
    }
}

fn move_of(run: &Run) -> Option<&str> {
    if let RunEnd::Played { child: Some(child), .. } = run.record.ending { Some(&run.case[child].action) } else { None }
}

fn generated(run: &Run) -> impl Iterator<Item = usize> {
    run.record.calls.generated.iter().map(|&(node, _)| node).chain([ROOT])
}

fn passes_tree(run: &Run, solution: &TreeSolution) -> Result<bool, Unscored> {
    if generated(run).map(|node| run.case[node].name.clone()).collect::<BTreeSet<_>>() != solution.generated {
        return Ok(false);
    }
    let best = run.expected.best_moves(&run.case);
    if run.record.drew && best.len() > 1 && best.iter().any(|&child| Some(&*run.case[child].action) == move_of(run)) {
        return Err(Unscored::Chance);
    }
    Ok(move_of(run) == Some(&solution.action))
}

/// A turn has two solutions, with Stop and without. The count may match either, but the moves the same all game long.
fn passes_game(runs: &[Run], solution: &[TurnSolution]) -> bool {
    let turns = || runs.iter().zip(solution);
    let counts = |(run, pairs): (&Run, &TurnSolution)| {
        let positions = generated(run).map(|node| run.case[node].key).unique().count();
        // In a maze, a wrong index moves another agent.
        !run.has_wrong_index() && pairs.iter().any(|&(_, count)| count == positions)
    };
    let moves_as =
        |pair: usize| turns().all(|(run, pairs)| pairs[pair].0.iter().any(|own| Some(own.name()) == move_of(run)));
    turns().all(counts) && (moves_as(0) || moves_as(1))
}

impl CourseScore {
    /// `outcomes` has an entry for each question, which is none if its class was not run.
    pub fn new(questions: &[Question], outcomes: Vec<Option<Outcome>>, report: &DebugReport) -> CourseScore {
        let questions = questions.iter().zip(outcomes).map(|(own, outcome)| scored(own, outcome, report)).collect_vec();
        let (points, most) = (questions.iter().map(|own| own.points).sum(), questions.iter().map(|own| own.most).sum());
        CourseScore { points, most, questions }
    }
}

fn scored(question: &Question, outcome: Option<Outcome>, report: &DebugReport) -> QuestionScore {
    use FileNote::*;
    let class = AGENT_CLASSES.iter().find(|(_, own)| *own == question.algorithm).map_or("", |(class, _)| class);
    let verdict = report.agents.iter().find(|agent| agent.class == class).map(|agent| agent.verdict);
    let notes = || report.notes.iter().map(|note| &note.facts);
    let may_not_load =
        |note| matches!(note, &(FailedImport { .. } | UnknownAnnotation { .. } | UndeclaredEncoding { .. } | Excerpt));
    let outcome = match (verdict, outcome) {
        _ if report.contents.course != Course::Cs188 => Outcome::Unknown(Unscored::OtherCourse),
        (Some(AgentVerdict::Unwritten), _) => Outcome::Failed(None),
        (Some(AgentVerdict::Unjudged), _) | (_, None) => Outcome::Unknown(Unscored::Unjudged),
        _ if notes().any(|note| matches!(note, OtherEvaluation { .. })) => Outcome::Unknown(Unscored::OtherEvaluation),
        (_, Some(Outcome::Passed)) if notes().any(may_not_load) => Outcome::Unknown(Unscored::MayNotLoad),
        (_, Some(outcome)) => outcome,
    };
    let (points, failed, why) = match outcome {
        Outcome::Passed => (Some(question.points), None, None),
        Outcome::Failed(test) => (Some(0), test, None),
        Outcome::Unknown(why) => (None, None, Some(why)),
    };
    QuestionScore { name: question.name.clone(), class: class.into(), points, most: question.points, failed, why }
}
