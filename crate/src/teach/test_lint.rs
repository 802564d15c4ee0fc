//! Finds what prunelab accepts in a test's files but the course's autograder does not.

use std::collections::HashSet;

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::files::{CourseFile, Files};
use crate::formats::fields::FileFields;
use crate::formats::test_file::{self, Test, TreeTest};
use crate::games::tree::Node;
use crate::problem::{Result, excerpt};

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TestLint {
    #[error("it has no “{key}”")]
    NoKey { key: String },
    #[error("“{key}” has a blank line")]
    BlankLine { key: String },
    #[error("Python's float() does not read “{number}”")]
    NotAFloat { number: String },
    #[error("“{state}” has the action “{action}” twice")]
    RepeatedAction { state: String, action: String },
    #[error("“{state}” has no moves, but is in neither win_states nor lose_states")]
    EarlyLeaf { state: String },
    #[error("the solution is compared as text, so its states must be sorted, with single spaces and none around them")]
    MisformattedSolution,
}

pub fn lint_test(file: &CourseFile, files: Files) -> Result<Vec<TestLint>> {
    let (fields, solution) = (FileFields::read(&file.text)?, FileFields::read(&files.solution(file)?.text)?);
    let found = match test_file::read(&file.text)? {
        Test::Tree(test) => vec![
            absent_key(&fields),
            blank_line(&fields, "successors").or_else(|| blank_line(&fields, "children")),
            blank_line(&fields, "evaluation"),
            not_a_float(&fields),
            repeated_action(&fields),
            early_leaf(&test),
            misformatted(&solution),
        ],
        Test::Game(_) => {
            ["optimalActions", "altDepthActions", "partialPlyBugActions"].map(|key| blank_line(&solution, key)).into()
        }
        Test::Agent(_) => Vec::new(),
    };
    Ok(found.into_iter().flatten().collect())
}

fn absent_key(fields: &FileFields) -> Option<TestLint> {
    let key = ["diagram", "win_states", "lose_states"].into_iter().find(|key| fields.get(key).is_none())?;
    Some(TestLint::NoKey { key: key.into() })
}

fn blank_line(fields: &FileFields, key: &str) -> Option<TestLint> {
    let text = &fields.get(key)?.text;
    (text.is_empty() || text.lines().any(|line| line.trim().is_empty()))
        .then(|| TestLint::BlankLine { key: key.into() })
}

fn not_a_float(fields: &FileFields) -> Option<TestLint> {
    // Python also reads underscores between digits, and the digits of other scripts.
    let as_python = |symbol: char| if symbol.is_numeric() { Some('0') } else { (symbol != '_').then_some(symbol) };
    let is_a_float = |word: &str| word.chars().filter_map(as_python).collect::<String>().parse::<f64>().is_ok();
    let number = fields.words("evaluation").skip(1).step_by(2).find(|word| !is_a_float(word))?;
    Some(TestLint::NotAFloat { number: excerpt(number) })
}

/// The course keeps a state's successors by action, so the later one hides the earlier.
fn repeated_action(fields: &FileFields) -> Option<TestLint> {
    let words: Vec<&str> = fields.words("successors").chain(fields.words("children")).collect();
    let mut seen = HashSet::new();
    let line = words.chunks_exact(3).find(|line| !seen.insert(format!("{} {}", line[0], line[1])))?;
    Some(TestLint::RepeatedAction { state: excerpt(line[0]), action: excerpt(line[1]) })
}

/// Finds a state with no moves that does not end the game. A right agent would find nothing to choose from there.
fn early_leaf(test: &TreeTest) -> Option<TestLint> {
    let tree = &test.tree;
    let generated = test.solve(&[]).ok()?.generated;
    let is_stuck = |node: &Node| node.children.is_empty() && !node.ends_game;
    let early = tree.walk().filter(|&(id, depth)| depth < test.plies() as usize && is_stuck(&tree[id]));
    let state = early.filter_map(|(id, _)| tree[id].name.as_deref()).find(|&name| generated.contains(name))?;
    Some(TestLint::EarlyLeaf { state: excerpt(state) })
}

fn misformatted(solution: &FileFields) -> Option<TestLint> {
    let written = |key: &str| solution.get(key).map(|field| field.text.strip_suffix('\n').unwrap_or(&field.text));
    let (action, states) = (written("action")?, written("generated").or_else(|| written("expanded"))?);
    let is_well_formatted = action == action.trim() && states.split(' ').is_sorted_by(|a, b| !a.is_empty() && a < b);
    (!is_well_formatted).then_some(TestLint::MisformattedSolution)
}
