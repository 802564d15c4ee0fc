//! The questions of the course's autograder that can be scored here just as it scores them.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::debug::test_case::{MazeTurn, NodeIndex, Origin, TestCase};
use crate::debug::{mazes, trees};
use crate::formats::fields::FileFields;
use crate::formats::test_file::{self, Test, TreeSolution, TurnSolution};
use crate::scene::Game;
use crate::search::Algorithm;
use crate::teach::check::{self, CheckDetail, TestScene, Verdict};
use crate::teach::files::{CourseFile, Files};

/// All of its tests must pass for any of its points.
pub struct Question {
    pub name: String,
    pub points: u32,
    pub algorithm: Algorithm,
    /// Each with its name. The trees come first, since they are quicker.
    pub tests: Vec<(String, CourseTest)>,
}

pub enum CourseTest {
    Tree { case: TestCase, solution: TreeSolution },
    Game { turns: Vec<TestCase>, solution: Vec<TurnSolution>, move_order: Option<String> },
}

#[derive(Default)]
pub struct Questions {
    pub scored: Vec<Question>,
    /// The others, such as those that are marked by whole games.
    pub left_out: Vec<String>,
}

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

impl Questions {
    /// A question is a folder of tests with a `CONFIG`.
    pub fn of(files: Files) -> Questions {
        let mut folders: BTreeMap<&str, Vec<&CourseFile>> = BTreeMap::new();
        for test in files.tests() {
            folders.entry(split(&test.path).0).or_default().push(test);
        }
        // Two folders of one name are two copies of the tests, and either may be a student's.
        let copies = folders.keys().map(|folder| split(folder).1).counts();
        let mut questions = Questions::default();
        for (folder, tests) in &folders {
            let name = split(folder).1;
            match question(folder, tests, files).filter(|_| copies[name] == 1) {
                Some(question) => questions.scored.push(question),
                None if questions.left_out.iter().any(|own| own == name) => {}
                None => questions.left_out.push(name.into()),
            }
        }
        questions
    }
}

fn config(folder: &str, files: Files) -> Option<FileFields> {
    FileFields::read(&files.0.iter().find(|file| split(&file.path) == (folder, "CONFIG"))?.text).ok()
}

fn question(folder: &str, tests: &[&CourseFile], files: Files) -> Option<Question> {
    let ((above, name), own) = (split(folder), config(folder, files)?);
    let is_graded = |all: FileFields| all.get("order").is_none() || all.words("order").contains(&name);
    if !config(above, files).is_none_or(is_graded) || own.get("depends").is_some() {
        return None;
    }
    (own.get("class")?.text.trim() == "PassAllTestsQuestion").then_some(())?;
    let is_disabled = |file: &CourseFile| {
        let fields = FileFields::read(&file.text);
        fields.is_ok_and(|fields| fields.words("disabled").any(|word| word.eq_ignore_ascii_case("true")))
    };
    let named = |file: &&CourseFile| {
        let (algorithm, test) = course_test(file, files)?;
        Some((algorithm, (split(&file.path).1.trim_end_matches(".test").to_string(), test)))
    };
    let tests: Option<(Vec<Algorithm>, Vec<_>)> = tests.iter().filter(|file| !is_disabled(file)).map(named).collect();
    let (algorithms, mut tests) = tests?;
    tests.sort_by_key(|(_, test)| matches!(test, CourseTest::Game { .. }));
    let algorithm = algorithms.into_iter().all_equal_value().ok()?;
    Some(Question { name: name.into(), points: own.get("max_points")?.parse().ok()?, algorithm, tests })
}

/// Returns none unless a right search is sure to pass it.
fn course_test(file: &CourseFile, files: Files) -> Option<(Algorithm, CourseTest)> {
    let test = test_file::read(&file.text).ok().filter(|test| !matches!(test, Test::Agent(_)))?;
    let checked = check::check(file, files, &|| 0.0);
    let compares_hashes = checked.detail.is_some_and(|detail| matches!(detail.facts, CheckDetail::MovesOnly));
    if checked.verdict != Verdict::Passed || !checked.false_failures.is_empty() || compares_hashes {
        return None;
    }
    let solution = &files.solution(file).ok()?.text;
    Some(match test {
        Test::Tree(test) => {
            let case = trees::from_test(&file.text, test.algorithm)?;
            (test.algorithm, CourseTest::Tree { case, solution: test_file::read_tree_solution(solution).ok()? })
        }
        Test::Game(test) => {
            let (scene, solution) = (checked.scene?, test_file::read_game_solution(solution).ok()?);
            let move_order = scene.options.move_order.clone();
            (test.algorithm, CourseTest::Game { turns: turns(scene, test.depth as usize)?, solution, move_order })
        }
        Test::Agent(_) => return None,
    })
}

/// A deeper game test has too many positions to send.
const DEEPEST_GAME: usize = 2;

/// The tree of each of Pacman's turns. The game goes the same way whatever the student's agent chooses.
fn turns(TestScene { source, options, moves }: TestScene, depth: usize) -> Option<Vec<TestCase>> {
    let mut game = Game::new(&source, options.clone()).ok().filter(|_| depth <= DEEPEST_GAME)?;
    let agents = game.play.state().plies_per_round() as usize;
    let maze = MazeTurn { name: String::new(), source: String::new(), options, moves: String::new(), turn: 0 };
    let mut turns = Vec::new();
    for (ply, name) in moves.split_whitespace().enumerate() {
        if ply % agents == 0 {
            let root = mazes::unroll(&mut *game.play.board, "", agents * depth + 1).ok()?;
            turns.push(slimmed(TestCase::new(&root, agents, depth, Origin::Maze(maze.clone().into()))));
        }
        game.play.ply(Some(name)).ok()?;
    }
    Some(turns)
}

/// Most nodes lie below the depth, and only give the leaves legal moves. One for each direction does that as well.
fn slimmed(mut case: TestCase) -> TestCase {
    let below = case.nodes.split_off(case.nodes.partition_point(|node| node.path.len() <= case.plies()));
    let (first, kept) = (case.nodes.len(), below.iter().unique_by(|node| &node.action).cloned().collect_vec());
    let stand_in = |child: NodeIndex| kept.iter().position(|own| own.action == below[child - first].action);
    for node in &mut case.nodes {
        node.name = String::new();
        for child in node.children.iter_mut().filter(|child| **child >= first) {
            *child = first + stand_in(*child).unwrap_or(0);
        }
    }
    case.nodes.extend(kept);
    case.nodes.shrink_to_fit();
    case
}
