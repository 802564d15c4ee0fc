//! Runs the course's tests against their solutions.

use serde::Serialize;
use tsify::Tsify;

use super::agent_test::{Clock, Points};
use super::false_failures::{self, FalseFailure};
use super::files::{CourseFile, Files};
use super::game_test::{Disagreement, Edition, counts_are_hashes};
use super::test_lint::lint_test;
use super::tree_test::Difference;
use crate::display::worded::Worded;
use crate::formats::test_file::{self, Test};
use crate::options::Options;
use crate::problem::{Cause, CourseError, Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Passed,
    Failed,
    Skipped,
}

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CheckDetail {
    #[error("the search {difference}")]
    Tree { difference: Difference },
    #[error("{disagreement}")]
    Game { disagreement: Disagreement },
    #[error("an edition with the move order {order}{}", if *.unsorted { " and unsorted ghost draws" } else { "" })]
    Edition { order: String, unsorted: bool },
    #[error("only the moves were compared, as this edition's counts are sums of hashes")]
    MovesOnly,
    #[error("{result}")]
    Points { result: Points },
    #[error("{problem}")]
    Refused {
        #[tsify(type = "Refusal")]
        problem: Problem,
    },
}

/// What the page needs to show a test.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct TestScene {
    pub source: String,
    pub options: Options,
    pub moves: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckResult {
    pub path: String,
    pub verdict: Verdict,
    pub detail: Option<Worded<CheckDetail>>,
    pub scene: Option<TestScene>,
    /// Why the course's own autograder might fail a right agent on this test.
    pub false_failures: Vec<Worded<FalseFailure>>,
    /// The file that the test needs and was not given, if that kept it from running.
    pub missing_file: Option<String>,
}

impl CheckResult {
    fn new(test: &CourseFile, verdict: Verdict, detail: Option<CheckDetail>) -> CheckResult {
        let (path, detail) = (test.path.clone(), detail.map(Worded::from));
        CheckResult { path, verdict, detail, scene: None, false_failures: Vec::new(), missing_file: None }
    }

    fn ran(test: &CourseFile, passed: bool, detail: Option<CheckDetail>, scene: TestScene) -> CheckResult {
        let verdict = if passed { Verdict::Passed } else { Verdict::Failed };
        CheckResult { scene: Some(scene), ..CheckResult::new(test, verdict, detail) }
    }

    fn refused(test: &CourseFile, problem: Problem) -> CheckResult {
        let (verdict, missing_file) = match problem.cause() {
            Cause::Course(CourseError::OtherTest { .. }) => (Verdict::Skipped, None),
            Cause::Course(CourseError::MissingFile { name }) => (Verdict::Failed, Some(name.clone())),
            _ => (Verdict::Failed, None),
        };
        CheckResult { missing_file, ..CheckResult::new(test, verdict, Some(CheckDetail::Refused { problem })) }
    }
}

pub fn check(test: &CourseFile, files: Files, clock: Clock) -> CheckResult {
    let mut result = run(test, files, clock).unwrap_or_else(|problem| CheckResult::refused(test, problem));
    // A file that cannot be read has no lints, since the detail already says what is wrong with it.
    let lints = lint_test(test, files).unwrap_or_default();
    result.false_failures.splice(..0, lints.into_iter().map(|lint| FalseFailure::Rejected { lint }.into()));
    result
}

/// The file name of the maze that a test plays on, if the test does not hold the maze itself.
#[cfg(feature = "cli")]
pub fn layout_wanted(test: &CourseFile) -> Option<String> {
    let Ok(Test::Agent(test)) = test_file::read(&test.text) else { return None };
    Some(test.layout_file)
}

fn run(file: &CourseFile, files: Files, clock: Clock) -> Result<CheckResult> {
    let source = file.text.clone();
    Ok(match test_file::read(&file.text)? {
        Test::Tree(test) => {
            let found = test.solve(&[])?;
            let solution = &files.solution(file)?.text;
            let difference = Difference::between(&found, &test_file::read_tree_solution(solution)?);
            let false_failures = false_failures::of_search(&test)?;
            let passed = difference == Difference::default();
            let detail = (!passed).then_some(CheckDetail::Tree { difference });
            let result = CheckResult::ran(file, passed, detail, TestScene { source, ..TestScene::default() });
            CheckResult { false_failures, ..result }
        }
        Test::Game(test) => {
            let turns = test_file::read_game_solution(&files.solution(file)?.text)?;
            let replay = test.replay(&turns)?;
            let order = replay.edition.order.to_string();
            let options = Options { move_order: Some(order.clone()), ..Options::default() };
            let scene = TestScene { source, options, moves: replay.moves };
            let unsorted = replay.edition.unsorted;
            let edition = (replay.edition != Edition::USUAL).then_some(CheckDetail::Edition { order, unsorted });
            match replay.disagreement {
                Some(disagreement) => CheckResult::ran(file, false, Some(CheckDetail::Game { disagreement }), scene),
                None if counts_are_hashes(&turns) => CheckResult::ran(file, true, Some(CheckDetail::MovesOnly), scene),
                None => CheckResult::ran(file, true, edition, scene),
            }
        }
        Test::Agent(test) => {
            let maze = &files.layout(file, &test.layout_file)?.text;
            let graded = test.grade(maze, clock)?;
            let scene = TestScene { source: maze.clone(), options: test.options(), moves: graded.moves };
            CheckResult::ran(file, graded.passed, Some(CheckDetail::Points { result: graded.points }), scene)
        }
    })
}
