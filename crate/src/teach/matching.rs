//! Finds the known mistakes that exactly reproduce what a log shows of each tree test.

use std::collections::BTreeSet;

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::divergence::first_divergence;
use super::files::{CourseFile, Files};
use super::generated_nodes::GeneratedNodes;
use super::mistakes::Mistake;
use super::notes::Reproduction;
use super::tree_test::Difference;
use crate::display::worded::Worded;
use crate::formats::log::TestReport;
use crate::formats::test_file::{self, Test, TreeSolution, TreeTest};
use crate::games::tree::ROOT;
use crate::problem::{Cause, Result, SearchError};

#[derive(Debug, Serialize, Tsify)]
pub struct MistakeMatch {
    /// The question that the mistakes explain, if the log has several.
    pub question: Option<String>,
    pub mistakes: Vec<Mistake>,
    /// The smallest failed tree test on which the mistakes show, if there is one.
    pub example: Option<MatchExample>,
    pub reproduction: Worded<Reproduction>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MatchExample {
    pub source: String,
    /// The first step at which the two searches differ.
    pub step: u64,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FailedTest {
    pub path: String,
    pub source: String,
    pub difference: Worded<Difference>,
    /// This is none if the log does not prove which nodes were generated.
    pub generated_nodes: Option<GeneratedNodes>,
}

/// A tree test, and what the log says that the student's search did on it.
pub struct LoggedTest<'f> {
    file: &'f CourseFile,
    test: TreeTest,
    right: TreeSolution,
    observed: Observed,
}

enum Observed {
    /// The log says PASS.
    Passed,
    /// A field is none if the log was cut before it.
    Failed { action: Option<String>, generated: Option<BTreeSet<String>> },
    /// The search evaluated a state that has no value, which raises an exception in the course.
    EvaluatedTooEarly,
}

impl<'f> LoggedTest<'f> {
    /// Returns none if the file is not the one that the log was made with.
    pub fn new(file: &'f CourseFile, test: TreeTest, report: &TestReport) -> Result<Option<LoggedTest<'f>>> {
        let right = test.solve(&[])?;
        Ok(observed(report, &test, &right).map(|observed| LoggedTest { file, test, right, observed }))
    }

    /// The test that the autograder was running when `getScore()` raised its exception after `previous`.
    pub fn evaluated_too_early(previous: &CourseFile, files: Files<'f>) -> Option<LoggedTest<'f>> {
        let folder = |file: &CourseFile| file.path.rsplit_once('/').map(|(folder, _)| folder.to_string());
        let file =
            files.tests().into_iter().find(|file| file.path > previous.path && folder(file) == folder(previous))?;
        let Ok(Test::Tree(test)) = test_file::read(&file.text) else { return None };
        Some(LoggedTest { file, right: test.solve(&[]).ok()?, test, observed: Observed::EvaluatedTooEarly })
    }

    /// Whether a search that cuts on ties at MAX nodes alone gives the right answer here.
    pub fn hides_ties_at_max(&self) -> bool {
        self.test.solve_cutting_ties_at_max().is_ok_and(|found| found == self.right)
    }

    fn is_reproduced_by(&self, mistakes: &[Mistake]) -> bool {
        match (self.test.solve(mistakes), &self.observed) {
            (Err(problem), Observed::EvaluatedTooEarly) => {
                matches!(problem.cause(), Cause::Search(SearchError::NoValue { .. }))
            }
            (Ok(found), Observed::Passed) => {
                found == self.right || (found.generated == self.right.generated && self.every_move_loses(mistakes))
            }
            (Ok(found), Observed::Failed { action, generated }) => {
                let no_move = self.gave_no_move() && self.every_move_loses(mistakes);
                let same_move = action.as_ref().is_none_or(|action| *action == found.action);
                (no_move || (found != self.right && same_move))
                    && generated.as_ref().is_none_or(|generated| *generated == found.generated)
            }
            _ => false,
        }
    }

    /// When every move is worth −∞, a student's loop picks none and returns whatever it started with.
    fn every_move_loses(&self, mistakes: &[Mistake]) -> bool {
        self.test.history(mistakes).is_ok_and(|history| history.value() == Some(f64::NEG_INFINITY))
    }

    fn gave_no_move(&self) -> bool {
        let Observed::Failed { action: Some(action), .. } = &self.observed else { return false };
        let tree = &self.test.tree;
        tree[ROOT].children.iter().all(|&child| tree[child].action.as_ref() != Some(action))
    }

    fn example(&self, mistakes: &[Mistake]) -> Option<MatchExample> {
        let step = first_divergence(&*self.test.history(&[]).ok()?, &*self.test.history(mistakes).ok()?)?;
        Some(MatchExample { source: self.file.text.clone(), step })
    }

    pub fn failure(&self) -> Option<FailedTest> {
        let Observed::Failed { action, generated } = &self.observed else { return None };
        let student = TreeSolution {
            action: action.clone().unwrap_or_else(|| self.right.action.clone()),
            generated: generated.clone().unwrap_or_else(|| self.right.generated.clone()),
        };
        Some(FailedTest {
            path: self.file.path.clone(),
            source: self.file.text.clone(),
            difference: Difference::between(&student, &self.right).into(),
            generated_nodes: generated.as_ref().and_then(|_| GeneratedNodes::new(&self.test, &student, &self.right)),
        })
    }
}

fn observed(report: &TestReport, test: &TreeTest, right: &TreeSolution) -> Option<Observed> {
    let known = test.tree.nodes.iter().filter_map(|node| node.name.as_deref()).collect();
    if report.correct_nodes.as_ref().is_some_and(|correct| correct.resolved(&known) != right.generated) {
        return None;
    }
    // The autograder reports a wrong move before the nodes, so a report that reaches the nodes without one had the
    // right move.
    let move_settled = report.complete || report.student_nodes.is_some();
    let action = report.student_move.clone().or_else(|| move_settled.then(|| right.action.clone()));
    let generated = report.student_nodes.as_ref().map(|names| names.resolved(&known));
    let generated = generated.or_else(|| report.complete.then(|| right.generated.clone()));
    Some(if report.passed { Observed::Passed } else { Observed::Failed { action, generated } })
}

/// Finds the single mistakes that explain one question's tests, then the pairs of which neither is enough alone.
pub fn matches(question: Option<&str>, cases: &[LoggedTest]) -> Vec<MistakeMatch> {
    // Countless bugs pass every tree or crash in `getScore()`, so without a wrong answer any match is a guess.
    if !cases.iter().any(|case| matches!(case.observed, Observed::Failed { action: Some(_), .. })) {
        return Vec::new();
    }
    // A missing `return` looks the same as a search that finds every move worth −∞.
    if cases.iter().all(LoggedTest::gave_no_move) {
        return Vec::new();
    }
    let mut failures_first: Vec<&LoggedTest> = cases.iter().collect();
    failures_first.sort_by_key(|case| (matches!(case.observed, Observed::Passed), case.test.tree.nodes.len()));
    let reproduces = |mistakes: &[Mistake]| failures_first.iter().all(|case| case.is_reproduced_by(mistakes));

    let singles = Mistake::VARIANTS.iter().map(|&mistake| vec![mistake]);
    let later =
        |first: usize| Mistake::VARIANTS[first + 1..].iter().map(move |&second| vec![Mistake::VARIANTS[first], second]);
    let pairs = (0..Mistake::VARIANTS.len()).flat_map(later).filter(|pair| pair[0].name() != pair[1].name());
    let mut found: Vec<MistakeMatch> = Vec::new();
    for mistakes in singles.chain(pairs) {
        let includes = |earlier: &MistakeMatch| {
            earlier.mistakes.iter().all(|old| mistakes.iter().any(|new| new.name() == old.name()))
        };
        if !found.iter().any(includes) && reproduces(&mistakes) {
            let mut failed = failures_first.iter().filter(|case| !matches!(case.observed, Observed::Passed));
            found.push(MistakeMatch {
                question: question.map(String::from),
                example: failed.find_map(|case| case.example(&mistakes)),
                reproduction: Reproduction { tests: cases.len() }.into(),
                mistakes,
            });
        }
    }
    found
}
