//! Counts a tree's unknowns, and names those that were typed as a bare `?`.

use std::collections::{HashMap, HashSet};

use crate::games::tree::{Linear, NodeId, Tree};
use crate::limits;
use crate::problem::{Limited, Result};

/// Until a `?` has a name, it goes by the byte where it was typed.
pub fn anonymous(byte: usize) -> Linear {
    Linear { is_anonymous: true, ..Linear::unknown(&format!("?{byte}")) }
}

pub fn name_and_count(tree: &mut Tree) -> Result<()> {
    let linears = tree.nodes.iter().flat_map(|node| [&node.unknown_value, &node.unknown_probability]).flatten();
    let mut used: HashSet<String> = linears.flat_map(|linear| &linear.terms).map(|(name, _)| name.clone()).collect();
    if used.len() > limits::UNKNOWNS {
        return Err(Limited::Unknowns.exceeded().into());
    }
    used.extend(tree.nodes.iter().filter_map(|node| node.name.clone()));

    // In adjacency, one `?` may be reached by several paths.
    let mut copies: Vec<Vec<NodeId>> = Vec::new();
    let mut indices = HashMap::new();
    for (id, _) in tree.walk() {
        let Some(linear) = tree[id].unknown_value.as_ref().filter(|linear| linear.is_anonymous) else { continue };
        let index = *indices.entry(linear.text.clone()).or_insert(copies.len());
        if index == copies.len() {
            copies.push(Vec::new());
        }
        copies[index].push(id);
    }
    for (name, ids) in fresh_names(copies.len(), &used).into_iter().zip(copies) {
        let linear = Linear { is_anonymous: ids.len() == 1, ..Linear::unknown(&name) };
        for id in ids {
            tree[id].unknown_value = Some(Box::new(linear.clone()));
        }
    }
    Ok(())
}

fn fresh_names(count: usize, used: &HashSet<String>) -> Vec<String> {
    let is_free = |name: &String| !used.contains(name);
    let letters =
        ['x'..='z', 'a'..='z'].map(|range| range.map(String::from).filter(is_free).take(count).collect::<Vec<_>>());
    let numbered = || (1..).map(|number| format!("x{number}")).filter(is_free).take(count).collect();
    letters.into_iter().find(|names| names.len() == count).unwrap_or_else(numbered)
}
