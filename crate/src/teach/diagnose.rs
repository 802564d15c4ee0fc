//! Finds the mistakes that reproduce an autograder's log exactly.

use std::collections::BTreeSet;

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::files::{CourseFile, Files};
use super::remarks::{Remark, Reproduction};
use super::tree_test::Difference;
use super::{Mistake, first_departure};
use crate::formats::log::{self, TestReport};
use crate::formats::test_file::{self, Test, TreeSolution, TreeTest};
use crate::games::pacman::MoveOrder;
use crate::games::tree::ROOT;
use crate::problem::{Cause, CourseError, Result, SearchError};
use crate::search::Algorithm;
use crate::sorting::sorted_by_key;
use crate::worded::Worded;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// Single mistakes, then pairs of which neither is enough alone.
    pub matches: Vec<Match>,
    /// How the student's search differed on each tree test that failed.
    pub failures: Vec<Failure>,
    pub passed: usize,
    pub failed: usize,
    /// What each of the matches rests on.
    pub reproduction: Worded<Reproduction>,
    pub remarks: Vec<Worded<Remark>>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Match {
    pub mistakes: Vec<Mistake>,
    /// The smallest failed test; none if the mistakes show on no tree test.
    pub example: Option<Example>,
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
}

/// A tree test, and what the log says that the student's search did on it.
struct Case<'f> {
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

impl Case<'_> {
    fn is_reproduced_by(&self, mistakes: &[Mistake]) -> bool {
        match (self.test.solve(mistakes), &self.seen) {
            (Err(problem), Seen::EvaluatedTooEarly) => {
                matches!(problem.cause(), Cause::Search(SearchError::NoValue { .. }))
            }
            (Ok(found), Seen::Passed) => {
                found == self.right || (found.generated == self.right.generated && self.is_hopeless(mistakes))
            }
            (Ok(found), Seen::Failed { action, generated }) => {
                let no_move = action.as_ref().is_some_and(|action| !self.is_move(action)) && self.is_hopeless(mistakes);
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

    fn is_move(&self, action: &str) -> bool {
        let tree = &self.test.tree;
        tree[ROOT].children.iter().any(|&child| tree[child].action.as_deref() == Some(action))
    }

    fn example(&self, mistakes: &[Mistake]) -> Option<Example> {
        let step = first_departure(&*self.test.history(&[]).ok()?, &*self.test.history(mistakes).ok()?)?;
        Some(Example { path: self.file.path.clone(), source: self.file.text.clone(), step })
    }

    fn failure(&self) -> Option<Failure> {
        let Seen::Failed { action, generated } = &self.seen else { return None };
        let student = TreeSolution {
            action: action.clone().unwrap_or_else(|| self.right.action.clone()),
            generated: generated.clone().unwrap_or_else(|| self.right.generated.clone()),
        };
        Some(Failure {
            path: self.file.path.clone(),
            source: self.file.text.clone(),
            difference: Difference::between(&student, &self.right).into(),
        })
    }
}

/// None when the file is not the one that the log was made with.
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

pub fn diagnose(text: &str, files: Files) -> Result<Diagnosis> {
    let log = log::read(text)?;
    let mut cases = Vec::new();
    let mut missing = Vec::new();
    let mut other_edition = Vec::new();
    let mut only_alphabeta_counts_fail = true;
    let mut named = BTreeSet::new();
    // A console may hold several runs; the last word on a test is the one that counts.
    let mut reports: Vec<&TestReport> = log.reports.iter().rev().filter(|report| named.insert(&report.test)).collect();
    reports.reverse();
    for &report in &reports {
        let Some(file) = files.logged(&report.test) else {
            missing.push(report.test.clone());
            only_alphabeta_counts_fail &= report.passed;
            continue;
        };
        let test = test_file::read(&file.text).ok();
        let counts_fail =
            report.wrong_count && matches!(&test, Some(Test::Game(game)) if game.algorithm == Algorithm::AlphaBeta);
        only_alphabeta_counts_fail &= report.passed || counts_fail;
        if let Some(Test::Tree(test)) = test {
            let right = test.solve(&[])?;
            match seen(report, &test, &right) {
                Some(seen) => cases.push(Case { file, test, right, seen }),
                None => other_edition.push(report.test.clone()),
            }
        }
        if report.then_raised && log.exception.as_ref().is_some_and(|message| message.contains("getScore()")) {
            cases.extend(next_test(file, files));
        }
    }
    let failed = reports.iter().filter(|report| !report.passed).count();
    let needed = reports
        .iter()
        .find(|report| missing.contains(&report.test) && (!report.passed || missing.len() == reports.len()));
    if let Some(report) = needed {
        return Err(CourseError::TestsNeeded { name: report.test.clone() }.into());
    }

    // With nothing wrong on any tree, every mistake that the trees cannot see would "match"; that is a guess.
    let tree_failed = cases.iter().any(|case| !matches!(case.seen, Seen::Passed));
    let matches = if tree_failed { matches(&cases) } else { Vec::new() };
    let failures: Vec<Failure> = cases.iter().filter_map(Case::failure).collect();
    let unexplained = match failed {
        0 => None,
        _ if only_alphabeta_counts_fail => Some(Remark::Port { order: MoveOrder::EDITIONS[2].to_string() }),
        _ if !matches.is_empty() => None,
        _ if failures.is_empty() => Some(Remark::NoTreeFailed),
        _ => Some(Remark::NoMatch),
    };
    let cut_short = log.exception.is_none() && !text.contains("### Question");
    let remarks = [
        unexplained,
        log.exception.clone().map(|message| Remark::Raised { message }),
        cut_short.then_some(Remark::CutShort),
        (!missing.is_empty()).then_some(Remark::Missing { tests: missing }),
        (!other_edition.is_empty()).then_some(Remark::OtherEdition { tests: other_edition }),
    ];
    Ok(Diagnosis {
        matches,
        failures,
        passed: reports.len() - failed,
        failed,
        reproduction: Reproduction { tests: cases.len() }.into(),
        remarks: remarks.into_iter().flatten().map(Worded::from).collect(),
    })
}

/// The test that the autograder was running when it raised an exception after `previous`.
fn next_test<'f>(previous: &CourseFile, files: Files<'f>) -> Option<Case<'f>> {
    let folder = |file: &CourseFile| file.path.rsplit_once('/').map(|(folder, _)| folder.to_string());
    let file = files.tests().into_iter().find(|file| file.path > previous.path && folder(file) == folder(previous))?;
    let Ok(Test::Tree(test)) = test_file::read(&file.text) else { return None };
    Some(Case { file, right: test.solve(&[]).ok()?, test, seen: Seen::EvaluatedTooEarly })
}

fn matches(cases: &[Case]) -> Vec<Match> {
    let failures_first = sorted_by_key(cases, |case| (matches!(case.seen, Seen::Passed), case.test.tree.nodes.len()));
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
            found.push(Match { example: failed.find_map(|case| case.example(&mistakes)), mistakes });
        }
    }
    found
}
