//! Reads one node that is written with keys: `{"type": "MIN", "children": […]}` or `{"D": 3, "E": 5}`.

use super::builder::Builder;
use super::fields::{self, Contents, describes_its_node, field_of};
use super::separators;
use super::syntax::{Entry, Item, only};
use crate::games::tree::NodeId;
use crate::games::tree::keywords::NodeField;
use crate::problem::{Result, TreeError, excerpt};

/// Whether an object's keys describe one node, and are not the names of several.
pub fn is_record(object: Item) -> bool {
    object.inside().entries().any(describes_its_node)
}

/// Whether the outermost object is a node. Otherwise it is adjacency, where `value` or `name` may name one.
pub fn is_root_record(object: Item) -> bool {
    let mut entries = object.inside().entries();
    let starts_with_a_node =
        entries.clone().next().is_some_and(|first| field_of(first).is_none() && first.value.is_list());
    !starts_with_a_node
        && entries.any(|entry| match field_of(entry) {
            Some(NodeField::Kind) => entry.value.kind().is_some(),
            field => field == Some(NodeField::Children),
        })
}

/// `{"B": […]}` is the node B, unless a key outside has named it already.
pub fn sole_member(entry: Entry) -> Option<Entry> {
    let inner = only(entry.value.inside().entries()).filter(|inner| inner.first().mark_after() == Some(':'))?;
    let is_the_node = entry.key.is_none() || inner.first().kind().is_some();
    (is_the_node && !inner.value.is_key() && !is_record(entry.value)).then_some(inner)
}

pub fn read<'s>(builder: &mut Builder, id: NodeId, object: Item<'s>) -> Result<Contents<'s>> {
    separators::check_list(object.inside())?;
    let mut entries = object.inside().entries();
    if let Some(odd) = entries.clone().find(|entry| entry.key.is_none()) {
        return Err(odd.first().unexpected());
    }
    if is_record(object) {
        return fields::read(builder, id, entries);
    }
    match entries.find(|entry| entry.first().mark_after() == Some('=')) {
        Some(entry) => Err(entry.first().unexpected_mark()),
        None => Ok(Contents { children: Some((object, object.inside())), ..Contents::default() }),
    }
}

/// Checks the list that follows a key such as `children`.
pub fn check_children(list: Item) -> Result<()> {
    separators::check_list(list.inside())?;
    if let Some(field) = list.inside().entries().find(Entry::is_field) {
        return Err(field.first().unexpected_mark());
    }
    // Among records, `{"cost": 3, "depth": 2}` is one too, and not a node with two leaves.
    let is_stranger = |item: &Item| item.is_object() && !is_record(*item) && only(item.inside().entries()).is_none();
    let stranger = list.inside().entries().filter_map(Entry::alone).find(is_stranger);
    match stranger.and_then(|object| object.inside().next()) {
        Some(key) => Err(key.fail(TreeError::UnknownField { name: excerpt(&key.text()) })),
        None => Ok(()),
    }
}
