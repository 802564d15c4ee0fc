//! Changes to a typed tree, and its conversion to an autograder test. Each gives new text.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Game;
use crate::formats::test_file::TreeTest;
use crate::formats::test_writer::{as_test_tree, write_solution, write_test};
use crate::games::tree::{self, Node, NodeId, ROOT, Tree, TreeState, read_number, writer};
use crate::problem::{Result, SearchError, SyntaxError, TreeError, excerpt};
use crate::search::{Algorithm, Turn};

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Value(String),
    Kind(Turn),
    AddChild,
    Remove,
    /// Swaps the node with the sibling this many places to its right.
    Move(i32),
}

#[derive(Debug, Serialize, Tsify)]
pub struct TestPair {
    pub test: String,
    pub solution: String,
}

impl Game {
    fn tree(&self) -> Result<&Tree> {
        Ok(self.play.board.downcast::<TreeState>(&tree::PROFILE)?.tree())
    }

    /// `source` is the text that this game was read from. Its comments move to the top of the new text.
    pub(crate) fn edited(&self, source: &str, path: &[u32], edit: &Edit) -> Result<String> {
        let mut tree = self.tree()?.clone();
        apply(&mut tree, self.options.root_turn(), path, edit)?;
        if let Some(test) = self.test {
            let algorithm = test.agent.algorithm();
            let tree = as_test_tree(&tree, Turn::Max, self.play.state().plies_per_round(), algorithm)?.into();
            return Ok(write_test(&TreeTest { tree, algorithm, depth: test.depth }));
        }
        let outside_names = |line: &&str| !line.split('#').next().unwrap_or_default().contains(['"', '\'']);
        let comments =
            source.lines().filter(outside_names).filter_map(|line| Some(format!("{}\n", &line[line.find('#')?..])));
        Ok(comments.chain([writer::write(&tree)]).collect())
    }

    /// The solution is the course's: strict, in the given order, to a whole number of rounds.
    pub(crate) fn test_pair(&self) -> Result<TestPair> {
        let job = self.play.job()?;
        let round = self.play.state().plies_per_round();
        let (tree, root) = (self.tree()?, self.options.root_turn());
        let turns = tree.turns(root);
        let has = |turn| tree.walk().any(|(id, _)| turns[id as usize].turn == turn && !tree[id].children.is_empty());
        // The course has chance only as expectimax's view of MIN.
        let algorithm = if has(Turn::Chance) && !has(Turn::Min) { Algorithm::Expectimax } else { job.method.algorithm };
        let tree = as_test_tree(tree, root, round, algorithm)?.into();
        let test = TreeTest { tree, algorithm, depth: job.plies.div_ceil(round).max(1) };
        Ok(TestPair { solution: write_solution(&test.solve(&[])?), test: write_test(&test) })
    }
}

fn apply(tree: &mut Tree, root: Turn, path: &[u32], edit: &Edit) -> Result<()> {
    let id = tree.find(path).ok_or(SearchError::NoSuchNode)?;
    let place = path.split_last().and_then(|(&index, above)| Some((tree.find(above)?, index as usize)));
    match edit {
        Edit::Value(text) => {
            tree[id].value = Some(read_number(text).ok_or_else(|| SyntaxError::NotANumber { found: excerpt(text) })?)
        }
        Edit::Kind(_) if tree.agents.is_some() => return Err(TreeError::FixedLayers.into()),
        Edit::Kind(kind) => {
            let before = tree.turns(root);
            tree[id].kind = Some(*kind);
            let after = tree.turns(root);
            // The children stay what they were, although what they would alternate with has changed.
            for child in tree[id].children.clone() {
                let (was, now) = (before[child as usize], after[child as usize]);
                tree[child].probability = tree[child].probability.filter(|_| *kind == Turn::Chance);
                if was.turn != now.turn && !tree[child].children.is_empty() {
                    tree[child].kind = Some(was.turn);
                }
            }
        }
        Edit::AddChild => {
            let count = tree[id].children.len();
            let value = if count == 0 { tree[id].value.unwrap_or(0.0) } else { 0.0 };
            let weighted = tree[id].children.first().is_some_and(|&first| tree[first].probability.is_some());
            tree[id].ends_game = false;
            tree.add(Some(id), Node { probability: weighted.then_some(1.0 / count as f64), ..Node::leaf(value) })?;
            rescale(tree, id);
        }
        Edit::Remove => {
            let (parent, index) = place
                .filter(|&(parent, _)| parent != ROOT || tree[ROOT].children.len() > 1)
                .ok_or(TreeError::EmptyNode)?;
            tree[parent].children.remove(index);
            if tree[parent].children.is_empty() {
                tree[parent].value = tree[parent].value.or(tree[id].value).or(Some(0.0));
            }
            rescale(tree, parent);
        }
        Edit::Move(by) => {
            let (parent, index) = place.ok_or(SearchError::NoSuchNode)?;
            let other = index.checked_add_signed(*by as isize).filter(|&other| other < tree[parent].children.len());
            tree[parent].children.swap(index, other.ok_or(SearchError::NoSuchNode)?);
        }
    }
    Ok(())
}

/// Makes the children's probabilities add up to 1 again.
fn rescale(tree: &mut Tree, parent: NodeId) {
    let total: f64 = tree[parent].children.iter().filter_map(|&child| tree[child].probability).sum();
    for child in tree[parent].children.clone() {
        tree[child].probability = tree[child].probability.filter(|_| total > 0.0).map(|share| share / total);
    }
}
