//! Writes a tree in the plainest notation that holds all of it.

use super::{NodeId, ROOT, Tree};
use crate::search::Turn;

/// Longer trees get a line for each of the root's children.
const ONE_LINE: usize = 60;

pub fn write(tree: &Tree) -> String {
    let written = |separator| {
        let mut text = String::new();
        write_node(tree, ROOT, separator, &mut text);
        text
    };
    Some(written(", ")).filter(|line| line.len() <= ONE_LINE).unwrap_or_else(|| written(",\n "))
}

fn write_node(tree: &Tree, id: NodeId, separator: &str, text: &mut String) {
    let node = &tree[id];
    if let Some(probability) = node.probability {
        text.push_str(&format!("{}: ", tree.spelling.typed(probability)));
    }
    let name = node.name.as_ref().map(|name| format!("\"{}\", ", name.replace('\\', "\\\\").replace('"', "\\\"")));
    if node.children.is_empty() {
        let value = tree.spelling.typed(node.value.unwrap_or(0.0));
        text.push_str(&name.map(|name| format!("({name}{value})")).unwrap_or(value));
        return;
    }
    let (opener, closer) = match node.kind {
        Some(Turn::Max) => ("max(", ")"),
        Some(Turn::Min) => ("min(", ")"),
        Some(Turn::Chance) => ("chance(", ")"),
        None => ("[", "]"),
    };
    // A name before one bare child would read as a leaf, or as a list of children; spelling the list out avoids both.
    let bare = |child: NodeId| tree[child].name.is_none() && tree[child].kind.is_none();
    let wraps = name.is_some() && node.kind.is_none() && matches!(node.children[..], [only] if bare(only));
    text.extend([opener, name.as_deref().unwrap_or_default(), if wraps { "[" } else { "" }]);
    for (position, &child) in node.children.iter().enumerate() {
        text.push_str(if position > 0 { separator } else { "" });
        write_node(tree, child, ", ", text);
    }
    text.extend([if wraps { "]" } else { "" }, closer]);
}
