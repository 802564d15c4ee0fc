//! What a log shows of each tree test, and the mistakes that reproduce that exactly.

use std::collections::BTreeSet;

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::files::{CourseFile, Files};
use super::footprint::Footprint;
use super::remarks::Reproduction;
use super::tree_test::Difference;
use super::{Mistake, first_departure};
use crate::formats::log::TestReport;
use crate::formats::test_file::{self, Test, TreeSolution, TreeTest};
use crate::games::tree::ROOT;
use crate::problem::{Cause, Result, SearchError};
use crate::worded::Worded;

#[derive(Debug, Serialize, Tsify)]
pub struct Match {
    /// Which one it explains, if the log has several.
    pub question: Option<String>,
    pub mistakes: Vec<Mistake>,
    /// The smallest failed test; none if the mistakes show on no tree test.
    pub example: Option<Example>,
    pub reproduction: Worded<Reproduction>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Example {
    pub path: String,
    pub source: String,
    /// The first step at which the two searches differ.
    pub step: u64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Failure {
    pub path: String,
    pub source: String,
    pub difference: Worded<Difference>,
    /// None where the log does not prove which nodes were generated.
    pub footprint: Option<Footprint>,
}

/// A tree test, and what the log says that the student's search did on it.
pub struct Case<'f> {
    file: &'f CourseFile,
    test: TreeTest,
    right: TreeSolution,
    seen: Seen,
}

enum Seen {
    Passed,
    /// A part is none where the log was cut before it.
    Failed {
        action: Option<String>,
        generated: Option<BTreeSet<String>>,
    },
    /// The search evaluated a state that has no value, which raises an exception in the course.
    EvaluatedTooEarly,
}

impl<'f> Case<'f> {
    /// None when the file is not the one that the log was made with.
    pub fn new(file: &'f CourseFile, test: TreeTest, report: &TestReport) -> Result<Option<Case<'f>>> {
        let right = test.solve(&[])?;
        Ok(seen(report, &test, &right).map(|seen| Case { file, test, right, seen }))
    }

    /// The test that the autograder was running when `getScore()` raised its exception after `previous`.
    pub fn evaluated_too_early(previous: &CourseFile, files: Files<'f>) -> Option<Case<'f>> {
        let folder = |file: &CourseFile| file.path.rsplit_once('/').map(|(folder, _)| folder.to_string());
        let file =
            files.tests().into_iter().find(|file| file.path > previous.path && folder(file) == folder(previous))?;
        let Ok(Test::Tree(test)) = test_file::read(&file.text) else { return None };
        Some(Case { file, right: test.solve(&[]).ok()?, test, seen: Seen::EvaluatedTooEarly })
    }

    /// Whether a search that cuts on ties at MAX nodes alone gives the right answer here.
    pub fn hides_ties_at_max(&self) -> bool {
        self.test.solve_cutting_ties_at_max().is_ok_and(|found| found == self.right)
    }

    fn is_reproduced_by(&self, mistakes: &[Mistake]) -> bool {
        match (self.test.solve(mistakes), &self.seen) {
            (Err(problem), Seen::EvaluatedTooEarly) => {
                matches!(problem.cause(), Cause::Search(SearchError::NoValue { .. }))
            }
            (Ok(found), Seen::Passed) => {
                found == self.right || (found.generated == self.right.generated && self.is_hopeless(mistakes))
            }
            (Ok(found), Seen::Failed { action, generated }) => {
                let no_move = self.gave_no_move() && self.is_hopeless(mistakes);
                let same_move = action.as_ref().is_none_or(|action| *action == found.action);
                (no_move || (found != self.right && same_move))
                    && generated.as_ref().is_none_or(|generated| *generated == found.generated)
            }
            _ => false,
        }
    }

    /// When every move is worth −∞, a student's loop picks none and returns whatever it started with.
    fn is_hopeless(&self, mistakes: &[Mistake]) -> bool {
        self.test.history(mistakes).is_ok_and(|history| history.value() == Some(f64::NEG_INFINITY))
    }

    fn gave_no_move(&self) -> bool {
        let Seen::Failed { action: Some(action), .. } = &self.seen else { return false };
        let tree = &self.test.tree;
        tree[ROOT].children.iter().all(|&child| tree[child].action.as_ref() != Some(action))
    }

    fn example(&self, mistakes: &[Mistake]) -> Option<Example> {
        let step = first_departure(&*self.test.history(&[]).ok()?, &*self.test.history(mistakes).ok()?)?;
        Some(Example { path: self.file.path.clone(), source: self.file.text.clone(), step })
    }

    pub fn failure(&self) -> Option<Failure> {
        let Seen::Failed { action, generated } = &self.seen else { return None };
        let student = TreeSolution {
            action: action.clone().unwrap_or_else(|| self.right.action.clone()),
            generated: generated.clone().unwrap_or_else(|| self.right.generated.clone()),
        };
        Some(Failure {
            path: self.file.path.clone(),
            source: self.file.text.clone(),
            difference: Difference::between(&student, &self.right).into(),
            footprint: generated.as_ref().and_then(|_| Footprint::new(&self.test, &student, &self.right)),
        })
    }
}

fn seen(report: &TestReport, test: &TreeTest, right: &TreeSolution) -> Option<Seen> {
    let known = test.tree.nodes.iter().filter_map(|node| node.name.as_deref()).collect();
    if report.correct_nodes.as_ref().is_some_and(|correct| correct.resolved(&known) != right.generated) {
        return None;
    }
    // The move is reported first, so once the nodes are, silence about it means that it was right.
    let move_settled = report.complete || report.student_nodes.is_some();
    let action = report.student_move.clone().or_else(|| move_settled.then(|| right.action.clone()));
    let generated = report.student_nodes.as_ref().map(|names| names.resolved(&known));
    let generated = generated.or_else(|| report.complete.then(|| right.generated.clone()));
    Some(if report.passed { Seen::Passed } else { Seen::Failed { action, generated } })
}

/// Single mistakes, then pairs of which neither is enough alone. The cases are those of one question.
pub fn matches(question: Option<&str>, cases: &[Case]) -> Vec<Match> {
    // Countless bugs pass every tree or crash in `getScore()`, so without a wrong answer any match is a guess.
    if !cases.iter().any(|case| matches!(case.seen, Seen::Failed { action: Some(_), .. })) {
        return Vec::new();
    }
    // A missing `return` looks the same as a search that finds every move hopeless.
    if cases.iter().all(Case::gave_no_move) {
        return Vec::new();
    }
    let mut failures_first: Vec<&Case> = cases.iter().collect();
    failures_first.sort_by_key(|case| (matches!(case.seen, Seen::Passed), case.test.tree.nodes.len()));
    let reproduces = |mistakes: &[Mistake]| failures_first.iter().all(|case| case.is_reproduced_by(mistakes));

    let singles = Mistake::VARIANTS.iter().map(|&mistake| vec![mistake]);
    let later =
        |first: usize| Mistake::VARIANTS[first + 1..].iter().map(move |&second| vec![Mistake::VARIANTS[first], second]);
    let pairs = (0..Mistake::VARIANTS.len()).flat_map(later).filter(|pair| pair[0].name() != pair[1].name());
    let mut found: Vec<Match> = Vec::new();
    for mistakes in singles.chain(pairs) {
        let includes =
            |earlier: &Match| earlier.mistakes.iter().all(|old| mistakes.iter().any(|new| new.name() == old.name()));
        if !found.iter().any(includes) && reproduces(&mistakes) {
            let mut failed = failures_first.iter().filter(|case| !matches!(case.seen, Seen::Passed));
            found.push(Match {
                question: question.map(String::from),
                example: failed.find_map(|case| case.example(&mistakes)),
                reproduction: Reproduction { tests: cases.len() }.into(),
                mistakes,
            });
        }
    }
    found
}
