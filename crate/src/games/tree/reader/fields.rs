//! Reads what a key says of its node: `"type": "MIN"` in an object, or `static=4` in a list.

use super::builder::Builder;
use super::probabilities;
use super::syntax::{Entry, Item, Items};
use crate::games::tree::NodeId;
use crate::games::tree::keywords::{NodeField, field_named, truth};
use crate::problem::{Note, Result, SyntaxError, TreeError, excerpt};
use crate::search::Turn;

/// What is left of a node once its kind, name, move and probability have been read.
#[derive(Default)]
pub struct Contents<'s> {
    /// The list that holds the children, and those of its items that are children or fields.
    pub children: Option<(Item<'s>, Items<'s>)>,
    /// Whether a key said that they are children, so that none of them can be meant as something else.
    pub are_children_stated: bool,
    pub value: Option<Item<'s>>,
    /// Whether the value's key said that it is static.
    pub is_static: bool,
}

pub fn field_of(entry: Entry) -> Option<NodeField> {
    field_named(&entry.key?.text())
}

/// Whether a key is surely a field, and not a child's name. `p` is a common name.
pub fn describes_its_node(entry: Entry) -> bool {
    field_of(entry).is_some_and(|field| field != NodeField::Probability)
}

pub fn read<'s>(builder: &mut Builder, id: NodeId, fields: impl Iterator<Item = Entry<'s>>) -> Result<Contents<'s>> {
    let mut contents = Contents::default();
    let mut seen = Vec::new();
    for entry in fields {
        let (key, value) = (entry.first(), entry.value);
        let name = || excerpt(&key.text());
        let Some(field) = field_of(entry) else {
            // To pass over a list could lose a subtree.
            if value.is_list() || key.mark_after() == Some('=') {
                return Err(key.fail(TreeError::UnknownField { name: name() }));
            }
            builder.note(Note::FieldIgnored { name: name() });
            continue;
        };
        if let Some(function) = entry.function {
            return Err(function.unexpected());
        }
        let is_value = matches!(field, NodeField::Value | NodeField::Static);
        let is_repeated = seen.contains(&field) || (is_value && contents.value.is_some());
        match field {
            _ if value.is_nothing() => continue,
            NodeField::Name if is_repeated => builder.note(Note::FieldIgnored { name: name() }),
            _ if is_repeated => return Err(key.fail(SyntaxError::Repeated { name: name() })),
            NodeField::Value | NodeField::Static => {
                contents.value = Some(value);
                contents.is_static = field == NodeField::Static;
            }
            _ if value.is_list() != (field == NodeField::Children) => return Err(value.unexpected()),
            NodeField::Children => {
                contents.children = Some((value, value.inside()));
                contents.are_children_stated = true;
            }
            NodeField::Kind if ["leaf", "terminal"].contains(&&*value.text().to_ascii_lowercase()) => {}
            NodeField::Kind => builder.set_kind(id, value)?,
            NodeField::IsMax => {
                let is_max = truth(&value.text()).ok_or_else(|| value.unexpected())?;
                builder.give_kind(id, if is_max { Turn::Max } else { Turn::Min }, value)?;
            }
            NodeField::Name => builder.tree[id].name = Some(value.text().into()),
            NodeField::Move => builder.tree[id].action = Some(value.text().into()),
            NodeField::Probability => probabilities::set(builder, id, value)?,
        }
        seen.push(field);
    }
    Ok(contents)
}
