//! Reads a tree in which each node is written inside its parent, as a list or as an object.

use super::builder::{Builder, NewNode};
use super::fields::Contents;
use super::heads::Dialect;
use super::syntax::{Entry, Item};
use super::{leaves, lists, lookalikes, objects, probabilities, uniform};
use crate::games::tree::ROOT;
use crate::problem::{Note, Result, TreeError, excerpt};

/// `min: [3, 5]` gives the root's kind, where `A: [3, 5]` would define a name.
pub fn is_keyed_by_kind(root: Entry) -> bool {
    let is_kind = |key: Item| key.mark_after() == Some(':') && key.kind().is_some();
    root.key.is_some_and(is_kind) && root.function.is_none() && root.value.is_list()
}

pub fn read(builder: &mut Builder, body: &[Entry]) -> Result<()> {
    let dialect = Dialect::of(body[0]);
    let dialect = Dialect { has_static_values: lists::is_mit_tree(body[0], dialect), ..dialect };
    read_in(builder, body, dialect)?;
    lookalikes::find(builder, body[0], dialect);
    Ok(())
}

pub fn read_in(builder: &mut Builder, body: &[Entry], dialect: Dialect) -> Result<()> {
    if let Some(extra) = body.get(1) {
        return Err(extra.first().unexpected());
    }
    let (entry, root) = (body[0], builder.add(None)?);
    if is_keyed_by_kind(entry) {
        return fill_keyed(builder, root, entry, dialect);
    }
    if let Some(variable) = entry.key.filter(|key| key.kind().is_some() && entry.function.is_none()) {
        builder.note(Note::NameNotKind { name: excerpt(&variable.text()) });
    }
    fill(builder, root, Entry { key: None, ..entry }, dialect)?;
    if builder.tree[ROOT].children.is_empty() && builder.tree[ROOT].name.is_none() {
        return Err(entry.value.fail(TreeError::NeedsShape { count: 1 }));
    }
    builder.notes.extend(uniform::suggest_branching(&builder.tree));
    Ok(())
}

/// Makes `node` what `entry` says, with all that is below it.
pub fn fill(builder: &mut Builder, node: NewNode, entry: Entry, dialect: Dialect) -> Result<()> {
    let contents = match entry.function {
        None if builder.is_leaf(entry.value) => return leaves::set_value_or_reference(builder, node.id, entry.value),
        None if entry.value.is_object() => match objects::sole_member(entry) {
            Some(member) => return fill_keyed(builder, node, member, dialect),
            None => objects::read(builder, node.id, entry.value)?,
        },
        _ => lists::read(builder, node.id, entry, dialect)?,
    };
    fill_contents(builder, node, entry.value, contents, dialect)
}

/// A key gives a node's kind or its name, or the name of the move to a node that has a name of its own.
pub fn fill_keyed(builder: &mut Builder, node: NewNode, entry: Entry, dialect: Dialect) -> Result<()> {
    let (key, value) = (entry.first(), entry.value);
    if !key.is_label() {
        return Err(key.unexpected());
    }
    if key.kind().is_some() && entry.function.is_none() && !builder.is_leaf(value) {
        builder.set_kind(node.id, key)?;
        let children = Some((value, value.inside()));
        let contents = Contents { children, are_children_stated: true, ..Contents::default() };
        return fill_contents(builder, node, value, contents, dialect);
    }
    fill(builder, node, entry, dialect)?;
    let node = &mut builder.tree[node.id];
    let label = if node.name.is_none() { &mut node.name } else { &mut node.action };
    *label = Some(key.text().into());
    Ok(())
}

fn fill_contents(
    builder: &mut Builder,
    node: NewNode,
    whole: Item,
    contents: Contents,
    dialect: Dialect,
) -> Result<()> {
    if let Some((list, items)) = contents.children {
        if contents.are_children_stated {
            objects::check_children(list)?;
        }
        let side = probabilities::side_in_pairs(builder, node.id, items.clone());
        if side.is_none() && !contents.are_children_stated {
            probabilities::find_misplaced(
                builder,
                node.id,
                items.clone(),
                (list.start() != whole.start()).then_some(list),
            );
        }
        for entry in items.children() {
            let child = builder.add(Some(node))?;
            let entry = probabilities::take(builder, node.id, child.id, entry, side)?;
            match entry.key {
                Some(key) if list.is_object() || key.is_figure_label() => fill_keyed(builder, child, entry, dialect)?,
                Some(key) => return Err(key.unexpected_mark()),
                None => fill(builder, child, entry, dialect)?,
            }
        }
        probabilities::check(builder, node.id, list)?;
    }
    // Only now is it known whether the node's value is a leaf's or a static one.
    match (contents.value, builder.tree[node.id].children.is_empty()) {
        (None, true) => Err(whole.fail(TreeError::EmptyNode)),
        (None, false) => Ok(()),
        (Some(value), true) => {
            builder.tree[node.id].kind = None;
            leaves::set_value(builder, node.id, value)
        }
        (Some(value), false) => {
            if !contents.is_static {
                builder.note(Note::StaticValues);
            }
            leaves::set_static_value(builder, node.id, value)
        }
    }
}
