//! The trees that an agent is tested on: random ones from a fixed seed, and the course's.

use std::sync::LazyLock;

use super::expected::Expected;
use super::test_case::{GameResult, Origin, Subtree, TestCase};
use crate::formats::fields::FileFields;
use crate::formats::test_file::{self, Test};
use crate::games::tree::{self, Tree};
use crate::random::{Random, Seed};
use crate::search::Algorithm;
use crate::teach::files::Files;

const TREES: usize = 300;
const MOST_NODES: usize = 70;
/// A larger test of the course's would be too slow to trace.
const MOST_NODES_OF_A_TEST: usize = 500;

/// Each shape is a number of agents and a number of rounds.
const SHAPES: [(usize, usize); 10] = [(2, 1), (3, 1), (4, 1), (2, 2), (2, 2), (2, 2), (3, 2), (3, 2), (4, 2), (2, 3)];
/// Each set of leaf values is a lowest value, a count and a spacing. Small sets cause ties, and some are all negative
/// or fractional.
const VALUES: [(f64, usize, f64); 7] =
    [(1.0, 9, 1.0), (1.0, 3, 1.0), (-9.0, 19, 1.0), (-9.0, 9, 1.0), (-1.0, 3, 1.0), (1.0, 9, 1.0), (1.0, 9, 0.25)];
const CHILDREN: [usize; 8] = [1, 1, 2, 2, 2, 2, 2, 3];
const EARLY_ENDINGS: [f64; 3] = [0.0, 0.15, 0.3];

struct TreeGenerator<'r> {
    random: &'r mut Random,
    plies: usize,
    values: (f64, usize, f64),
    early_endings: f64,
    nodes: usize,
}

impl TreeGenerator<'_> {
    fn generate(&mut self, ply: usize) -> Subtree {
        self.nodes += 1;
        let (lowest, count, spacing) = self.values;
        let value = lowest + self.random.below(count) as f64 * spacing;
        let ends = ply > 0 && (self.nodes > MOST_NODES || self.random.fraction() < self.early_endings);
        if ends {
            return Subtree::finished([GameResult::Win, GameResult::Loss][self.random.below(2)], value);
        }
        if ply == self.plies {
            return Subtree::at_the_horizon(value);
        }
        let children = CHILDREN[self.random.below(CHILDREN.len())].max(if ply == 0 { 2 } else { 1 });
        Subtree { children: (0..children).map(|_| self.generate(ply + 1)).collect(), ..Subtree::default() }
    }
}

/// These are generated once and kept, since most attempts turn out too large and are thrown away.
pub static SEEDED: LazyLock<Vec<TestCase>> = LazyLock::new(seeded);

fn seeded() -> Vec<TestCase> {
    let mut random = Random::new(&Seed::Number(188));
    let mut cases = Vec::new();
    while cases.len() < TREES {
        // The three lists have lengths without a common factor, so every combination comes up.
        let number = cases.len();
        let (agents, depth) = SHAPES[number % SHAPES.len()];
        let mut generator = TreeGenerator {
            random: &mut random,
            plies: agents * depth,
            values: VALUES[number % VALUES.len()],
            early_endings: EARLY_ENDINGS[number % EARLY_ENDINGS.len()],
            nodes: 0,
        };
        let root = generator.generate(0);
        if generator.nodes <= MOST_NODES {
            cases.push(TestCase::new(&root, agents, depth, Origin::Generated));
        }
    }
    cases
}

/// The course's tree tests for an algorithm, without those on which no search can be right.
pub fn of_the_course(files: Files, algorithm: Algorithm) -> Vec<TestCase> {
    let cases = files.tests().into_iter().filter_map(|file| from_test(&file.text, algorithm));
    cases.filter(|case| Expected::of(case, algorithm).is_some()).collect()
}

pub fn from_test(text: &str, algorithm: Algorithm) -> Option<TestCase> {
    let Ok(Test::Tree(test)) = test_file::read(text) else { return None };
    if test.algorithm != algorithm || test.tree.nodes.len() > MOST_NODES_OF_A_TEST {
        return None;
    }
    let fields = FileFields::read(text).ok()?;
    let losses: Vec<&str> = fields.words("lose_states").collect();
    let root = subtree_of(&test.tree, tree::ROOT, &losses);
    Some(TestCase::new(&root, test.tree.agents?.into(), test.depth.try_into().ok()?, Origin::Test))
}

fn subtree_of(tree: &Tree, id: tree::NodeId, losses: &[&str]) -> Subtree {
    let node = &tree[id];
    let is_lost = node.name.as_deref().is_some_and(|name| losses.contains(&name));
    Subtree {
        name: node.name.clone(),
        action: node.action.clone(),
        value: node.value,
        result: node.ends_game.then_some(if is_lost { GameResult::Loss } else { GameResult::Win }),
        key: None,
        children: node.children.iter().map(|&child| subtree_of(tree, child, losses)).collect(),
    }
}
