//! Runs the course's tests against their solutions.

use serde::Serialize;
use tsify::Tsify;

use super::agent_test::{Clock, Points};
use super::files::{CourseFile, Files};
use super::flaws::flaws;
use super::game_test::{Disagreement, Edition, counts_are_hashes};
use super::hazards::{self, Hazard};
use super::tree_test::Difference;
use crate::formats::test_file::{self, Test};
use crate::options::Options;
use crate::problem::{Cause, CourseError, Problem, Result};
use crate::worded::Worded;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Passed,
    Failed,
    Skipped,
}

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Detail {
    #[error("the search {difference}")]
    Tree { difference: Difference },
    #[error("{disagreement}")]
    Game { disagreement: Disagreement },
    #[error("an edition with the move order {order}{}", if *.unsorted { " and unsorted ghost draws" } else { "" })]
    Edition { order: String, unsorted: bool },
    #[error("only the moves were compared, as this edition's counts are sums of hashes")]
    MovesAlone,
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
pub struct Showing {
    pub source: String,
    pub options: Options,
    pub moves: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Checked {
    pub path: String,
    pub verdict: Verdict,
    pub detail: Option<Worded<Detail>>,
    pub showing: Option<Showing>,
    /// Why the course's own autograder might fail a right agent on it.
    pub hazards: Vec<Worded<Hazard>>,
    /// The name of a file that it needs and was not given, so that it did not run.
    pub lacks: Option<String>,
}

impl Checked {
    fn ran(test: &CourseFile, passed: bool, detail: Option<Detail>, showing: Showing) -> Checked {
        let verdict = if passed { Verdict::Passed } else { Verdict::Failed };
        let detail = detail.map(Worded::from);
        Checked { path: test.path.clone(), verdict, detail, showing: Some(showing), hazards: Vec::new(), lacks: None }
    }

    fn with(self, hazards: Vec<Hazard>) -> Checked {
        Checked { hazards: hazards.into_iter().map(Worded::from).collect(), ..self }
    }
}

pub fn check(test: &CourseFile, files: Files, clock: Clock) -> Checked {
    let mut checked = run(test, files, clock).unwrap_or_else(|problem| {
        let is_another_kind = matches!(problem.cause(), Cause::Course(CourseError::OtherTest { .. }));
        let lacks = match problem.cause() {
            Cause::Course(CourseError::MissingFile { name }) => Some(name.clone()),
            _ => None,
        };
        Checked {
            path: test.path.clone(),
            verdict: if is_another_kind { Verdict::Skipped } else { Verdict::Failed },
            detail: Some(Detail::Refused { problem }.into()),
            showing: None,
            hazards: Vec::new(),
            lacks,
        }
    });
    // Files that cannot be read at all have that for their detail.
    let flaws = flaws(test, files).unwrap_or_default();
    checked.hazards.splice(..0, flaws.into_iter().map(|flaw| Hazard::Rejected { flaw }.into()));
    checked
}

/// The file name of the maze that a test plays on, if the test does not hold the maze itself.
#[cfg(feature = "cli")]
pub fn layout_wanted(test: &CourseFile) -> Option<String> {
    let Ok(Test::Agent(test)) = test_file::read(&test.text) else { return None };
    Some(test.layout_file)
}

fn run(file: &CourseFile, files: Files, clock: Clock) -> Result<Checked> {
    let source = file.text.clone();
    Ok(match test_file::read(&file.text)? {
        Test::Tree(test) => {
            let found = test.solve(&[])?;
            let solution = &files.solution(file)?.text;
            let difference = Difference::between(&found, &test_file::read_tree_solution(solution)?);
            let hazards = hazards::of_search(&test)?;
            let passed = difference == Difference::default();
            let detail = (!passed).then_some(Detail::Tree { difference });
            Checked::ran(file, passed, detail, Showing { source, ..Showing::default() }).with(hazards)
        }
        Test::Game(test) => {
            let turns = test_file::read_game_solution(&files.solution(file)?.text)?;
            let replay = test.replay(&turns)?;
            let order = replay.edition.order.to_string();
            let options = Options { move_order: Some(order.clone()), ..Options::default() };
            let showing = Showing { source, options, moves: replay.moves };
            let unsorted = replay.edition.unsorted;
            let edition = (replay.edition != Edition::USUAL).then_some(Detail::Edition { order, unsorted });
            match replay.disagreement {
                Some(disagreement) => Checked::ran(file, false, Some(Detail::Game { disagreement }), showing),
                None if counts_are_hashes(&turns) => Checked::ran(file, true, Some(Detail::MovesAlone), showing),
                None => Checked::ran(file, true, edition, showing),
            }
        }
        Test::Agent(test) => {
            let maze = &files.layout(file, &test.layout_file)?.text;
            let graded = test.grade(maze, clock)?;
            let showing = Showing { source: maze.clone(), options: test.options(), moves: graded.moves };
            Checked::ran(file, graded.passed, Some(Detail::Points { result: graded.points }), showing)
        }
    })
}
