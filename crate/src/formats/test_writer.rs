//! Writes a tree as a `GraphGameTreeTest` that the course's autograder can run.

use std::collections::HashSet;

use super::test_file::{TreeSolution, TreeTest};
use crate::games::tree::{NodeId, ROOT, Tree, writer};
use crate::problem::{Result, TreeError};
use crate::search::{Algorithm, Turn};

/// Copies a tree into the form that a test needs: layers by `num_agents`, and a one-word name for every state and move.
pub fn as_test_tree(tree: &Tree, root: Turn, agents: u32, algorithm: Algorithm) -> Result<Tree> {
    let has_unknown =
        |(id, _): (NodeId, usize)| tree[id].unknown_value.is_some() || tree[id].unknown_probability.is_some();
    if tree.bounds.is_some() || tree.players.is_some() || tree.walk().any(has_unknown) {
        return Err(TreeError::ExamTreeAsTest.into());
    }
    let agents = u8::try_from(agents).map_err(|_| TreeError::NotATestTree)?;
    let mut copy = Tree { agents: Some(agents), ..tree.clone() };
    let (before, after) = (tree.turns(root), copy.turns(Turn::Max));
    let mut states = HashSet::new();
    for (serial, (id, _)) in tree.walk().enumerate() {
        let was = match before[id as usize].turn {
            Turn::Chance if algorithm == Algorithm::Expectimax => Turn::Min,
            turn => turn,
        };
        if tree[id].probability.is_some() || (!tree[id].children.is_empty() && was != after[id as usize].turn) {
            return Err(TreeError::NotATestTree.into());
        }
        copy[id].kind = None;
        copy[id].name = Some(unique_word(tree[id].name.as_deref(), &format!("n{serial}"), &mut states));
        let mut actions = HashSet::new();
        for (&child, number) in tree[id].children.iter().zip(1..) {
            copy[child].action =
                Some(unique_word(tree[child].action.as_deref(), &format!("move{number}"), &mut actions));
        }
    }
    Ok(copy)
}

/// Drops the names that are not ASCII, since the course opens a test in the locale's encoding. [`as_test_tree`] then
/// gives those nodes new names.
pub fn with_ascii_names(tree: &Tree) -> Tree {
    let mut copy = tree.clone();
    for name in copy.nodes.iter_mut().flat_map(|node| [&mut node.name, &mut node.action]) {
        name.take_if(|name| !name.bytes().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()));
    }
    copy
}

/// The autograder splits on spaces, ends values at a quote, and takes `#` for a comment.
fn unique_word(wanted: Option<&str>, fallback: &str, taken: &mut HashSet<String>) -> String {
    let wanted = wanted.filter(|wanted| !wanted.is_empty()).unwrap_or(fallback);
    let mut word = wanted.replace(|symbol: char| symbol.is_whitespace() || "\"#".contains(symbol), "_");
    while !taken.insert(word.clone()) {
        word = format!("{word}_{fallback}");
    }
    word
}

/// `test.tree` comes from [`as_test_tree`].
pub fn write_test(test: &TreeTest) -> String {
    let tree = &test.tree;
    let name = |id| tree[id].name.as_deref().unwrap_or_default();
    let (mut successors, mut evaluation, mut ends) = (String::new(), String::new(), Vec::new());
    for (id, _) in tree.walk() {
        for &child in &tree[id].children {
            successors +=
                &format!("{} {} {}\n", name(id), tree[child].action.as_deref().unwrap_or_default(), name(child));
        }
        evaluation.extend(tree[id].value.map(|value| format!("{} {value}\n", name(id))));
        ends.extend((tree[id].ends_game || tree[id].children.is_empty()).then(|| name(id)));
    }
    format!(
        "class: \"GraphGameTreeTest\"\nalg: \"{:?}Agent\"\ndepth: \"{}\"\n\ndiagram: \"\"\"\n{}\n\"\"\"\n\nnum_agents: \"{}\"\n\n\
         start_state: \"{}\"\nwin_states: \"{}\"\nlose_states: \"\"\n\nsuccessors: \"\"\"\n{successors}\"\"\"\n\n\
         evaluation: \"\"\"\n{evaluation}\"\"\"\n",
        test.algorithm,
        test.depth,
        diagram(tree),
        tree.agents.unwrap_or(2),
        name(ROOT),
        ends.join(" "),
    )
}

/// The successors name the moves, so the diagram need not.
fn diagram(tree: &Tree) -> String {
    let mut tree = tree.clone();
    tree.nodes.iter_mut().for_each(|node| node.action = None);
    writer::write(&tree)
}

pub fn write_solution(solution: &TreeSolution) -> String {
    let generated: Vec<&str> = solution.generated.iter().map(String::as_str).collect();
    format!("action: \"{}\"\ngenerated: \"{}\"\n", solution.action, generated.join(" "))
}
