//! Finds the mistakes that reproduce an autograder's log exactly.

use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

use super::files::{CourseFile, Files};
use super::tree_test::Difference;
use super::{Mistake, first_difference};
use crate::formats::log::{self, Entry};
use crate::formats::test_file::{self, Test, TreeSolution, TreeTest};
use crate::games::pacman::MoveOrder;
use crate::games::tree::ROOT;
use crate::problem::{Cause, Result};
use crate::search::Algorithm;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// Single mistakes, then pairs of which neither is enough alone.
    pub matches: Vec<Match>,
    /// How the student's search differed on each tree test that failed.
    pub failures: Vec<Failure>,
    pub passed: usize,
    pub failed: usize,
    /// The tree tests that the matches were replayed on.
    pub replayed: usize,
    /// Tests that the log names but whose files were not supplied.
    pub missing: Vec<String>,
    /// Tests whose files do not give the log's own "correct" nodes, and so were left out.
    pub other_edition: Vec<String>,
    pub cut_short: bool,
    pub exception: Option<String>,
    /// When only alpha-beta's game test fails, on its count: the move order under which a right agent does that.
    pub port_order: Option<String>,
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
    pub difference: Difference,
}

/// A tree test, and what the log says that the student's search did on it.
struct Evidence<'f> {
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

impl Evidence<'_> {
    fn is_reproduced_by(&self, mistakes: &[Mistake]) -> bool {
        match (self.test.solve(mistakes), &self.seen) {
            (Err(problem), Seen::EvaluatedTooEarly) => matches!(problem.cause(), Cause::NoValue { .. }),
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
        self.test.trace(mistakes).is_ok_and(|trace| trace.root().record.value == f64::NEG_INFINITY)
    }

    fn is_move(&self, action: &str) -> bool {
        let tree = &self.test.tree;
        tree[ROOT].children.iter().any(|&child| tree[child].action.as_deref() == Some(action))
    }

    fn example(&self, mistakes: &[Mistake]) -> Option<Example> {
        let step = first_difference(&self.test.trace(&[]).ok()?, &self.test.trace(mistakes).ok()?)?;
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
            difference: Difference::between(&student, &self.right),
        })
    }
}

/// None when the file is not the one that the log was made with.
fn seen(entry: &Entry, test: &TreeTest, right: &TreeSolution) -> Option<Seen> {
    let known = test.tree.nodes.iter().filter_map(|node| node.name.as_deref()).collect();
    if entry.correct_nodes.as_ref().is_some_and(|correct| correct.resolved(&known) != right.generated) {
        return None;
    }
    // The move is reported first, so once the nodes are, silence about it means that it was right.
    let move_settled = entry.complete || entry.student_nodes.is_some();
    let action = entry.student_move.clone().or_else(|| move_settled.then(|| right.action.clone()));
    let generated = entry.student_nodes.as_ref().map(|names| names.resolved(&known));
    let generated = generated.or_else(|| entry.complete.then(|| right.generated.clone()));
    Some(if entry.passed { Seen::Passed } else { Seen::Failed { action, generated } })
}

pub fn diagnose(text: &str, files: Files) -> Result<Diagnosis> {
    let log = log::read(text)?;
    let (mut evidence, mut missing, mut other_edition) = (Vec::new(), Vec::new(), Vec::new());
    let mut only_alphabeta_counts_fail = true;
    let mut named = BTreeSet::new();
    // A console may hold several runs; the last word on a test is the one that counts.
    let mut entries: Vec<&Entry> = log.entries.iter().rev().filter(|entry| named.insert(&entry.test)).collect();
    entries.reverse();
    for &entry in &entries {
        let Some(file) = files.logged(&entry.test) else {
            missing.push(entry.test.clone());
            only_alphabeta_counts_fail &= entry.passed;
            continue;
        };
        let test = test_file::read(&file.text).ok();
        let counts_fail =
            entry.wrong_count && matches!(&test, Some(Test::Game(game)) if game.algorithm == Algorithm::AlphaBeta);
        only_alphabeta_counts_fail &= entry.passed || counts_fail;
        if let Some(Test::Tree(test)) = test {
            let right = test.solve(&[])?;
            match seen(entry, &test, &right) {
                Some(seen) => evidence.push(Evidence { file, test, right, seen }),
                None => other_edition.push(entry.test.clone()),
            }
        }
        if entry.then_raised && log.exception.as_ref().is_some_and(|message| message.contains("getScore()")) {
            evidence.extend(next_test(file, files));
        }
    }
    let failed = entries.iter().filter(|entry| !entry.passed).count();
    let needed =
        entries.iter().find(|entry| missing.contains(&entry.test) && (!entry.passed || missing.len() == entries.len()));
    if let Some(entry) = needed {
        return Err(Cause::TestsNeeded { name: entry.test.clone() }.into());
    }

    // With nothing wrong on any tree, every mistake that the trees cannot see would "match"; that is a guess.
    let tree_failed = evidence.iter().any(|evidence| !matches!(evidence.seen, Seen::Passed));
    Ok(Diagnosis {
        matches: if tree_failed { matches(&evidence) } else { Vec::new() },
        failures: evidence.iter().filter_map(Evidence::failure).collect(),
        passed: entries.len() - failed,
        failed,
        replayed: evidence.len(),
        missing,
        other_edition,
        cut_short: log.exception.is_none() && !text.contains("### Question"),
        port_order: (failed > 0 && only_alphabeta_counts_fail).then(|| MoveOrder::EDITIONS[2].to_string()),
        exception: log.exception,
    })
}

/// The test that the autograder was running when it raised an exception after `previous`.
fn next_test<'f>(previous: &CourseFile, files: Files<'f>) -> Option<Evidence<'f>> {
    let folder = |file: &CourseFile| file.path.rsplit_once('/').map(|(folder, _)| folder.to_string());
    let file = files.tests().into_iter().find(|file| file.path > previous.path && folder(file) == folder(previous))?;
    let Ok(Test::Tree(test)) = test_file::read(&file.text) else { return None };
    Some(Evidence { file, right: test.solve(&[]).ok()?, test, seen: Seen::EvaluatedTooEarly })
}

fn matches(evidence: &[Evidence]) -> Vec<Match> {
    let mut failures_first: Vec<&Evidence> = evidence.iter().collect();
    failures_first.sort_by_key(|evidence| (matches!(evidence.seen, Seen::Passed), evidence.test.tree.nodes.len()));
    let reproduces = |mistakes: &[Mistake]| failures_first.iter().all(|evidence| evidence.is_reproduced_by(mistakes));

    let singles = Mistake::ALL.iter().map(|&mistake| vec![mistake]);
    let later = |first: usize| Mistake::ALL[first + 1..].iter().map(move |&second| vec![Mistake::ALL[first], second]);
    let pairs = (0..Mistake::ALL.len()).flat_map(later).filter(|pair| pair[0].name() != pair[1].name());
    let mut found: Vec<Match> = Vec::new();
    for mistakes in singles.chain(pairs) {
        let includes =
            |earlier: &Match| earlier.mistakes.iter().all(|old| mistakes.iter().any(|new| new.name() == old.name()));
        if !found.iter().any(includes) && reproduces(&mistakes) {
            let mut failed = failures_first.iter().filter(|evidence| !matches!(evidence.seen, Seen::Passed));
            found.push(Match { example: failed.find_map(|evidence| evidence.example(&mistakes)), mistakes });
        }
    }
    found
}
