//! What a log proves about a student's search of one tree: the nodes that it generated, and its move. A log gives
//! neither values nor order.

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use crate::figure::Sheet;
use crate::formats::test_file::{TreeSolution, TreeTest};
use crate::games::tree::ROOT;
use crate::history::child_path;

/// The tree is drawn without folding, so a larger one would be unreadable.
const MOST_NODES: usize = 500;

#[derive(Debug, Serialize, Tsify)]
pub struct GeneratedNodes {
    /// The move, and a cut above each subtree that was not generated.
    pub sheet: Sheet,
    /// The nodes that only the student's search generates.
    pub extra: Vec<Vec<u32>>,
    /// The nodes that only the right search generates.
    pub missing: Vec<Vec<u32>>,
    /// How deep to draw the tree, if the search went below the test's depth.
    pub plies: Option<usize>,
}

impl GeneratedNodes {
    /// Returns none if the names do not identify the nodes: a state is reached in two ways, or the logged states do not
    /// form a subtree.
    pub fn new(test: &TreeTest, found: &TreeSolution, right: &TreeSolution) -> Option<GeneratedNodes> {
        let tree = Some(&test.tree).filter(|tree| tree.nodes.len() <= MOST_NODES)?;
        let choice = tree[ROOT].children.iter().position(|&child| tree[child].action.as_ref() == Some(&found.action));
        let sheet = Sheet { choice: choice.map(|index| index as u32), ..Sheet::default() };
        let mut generated_nodes = GeneratedNodes { sheet, extra: Vec::new(), missing: Vec::new(), plies: None };
        let mut names = HashSet::new();
        let mut placed = 0;
        let mut waiting = vec![(ROOT, Vec::new(), true)];
        while let Some((id, path, has_parent)) = waiting.pop() {
            let name = tree[id].name.as_deref().filter(|&name| names.insert(name))?;
            let is_generated = has_parent && found.generated.contains(name);
            placed += usize::from(is_generated);
            match (is_generated, right.generated.contains(name)) {
                (true, false) => generated_nodes.extra.push(path.clone()),
                (false, true) => generated_nodes.missing.push(path.clone()),
                _ => {}
            }
            if is_generated && path.len() > test.plies() as usize {
                generated_nodes.plies = generated_nodes.plies.max(Some(path.len()));
            }
            let children = tree[id].children.iter().zip(0..tree[id].children.len() as u32).rev();
            waiting.extend(children.map(|(&child, index)| (child, child_path(&path, index), is_generated)));
            generated_nodes.sheet.cuts.extend((has_parent && !is_generated).then_some(path));
        }
        // A tree can be drawn only to a depth at which every node has a value.
        let has_values = |&plies: &usize| tree.walk().all(|(id, depth)| depth != plies || tree[id].value.is_some());
        generated_nodes.plies =
            generated_nodes.plies.map(|plies| Some(plies).filter(has_values).unwrap_or_else(|| tree.height()));
        (placed > 0 && placed == found.generated.len()).then_some(generated_nodes)
    }
}
