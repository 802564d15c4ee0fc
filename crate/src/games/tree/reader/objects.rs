//! Nodes that are written with keys: `{"type": "MIN", "children": […]}`, `{"B": {"D": 3}}`, `static=4`.

use super::builder::{Builder, Spot};
use super::separators;
use super::syntax::{Entry, Item, only};
use crate::games::tree::NodeId;
use crate::games::tree::keywords::{Field, field_named, truth};
use crate::problem::{Note, Result, SyntaxError, TreeError, excerpt};
use crate::search::Turn;

/// The fields that must wait until all of a node's are known.
#[derive(Default)]
pub struct Fields<'s> {
    pub children: Option<Item<'s>>,
    pub value: Option<Item<'s>>,
    /// Whether the value's key said that it is static.
    is_static: bool,
    seen: Vec<Field>,
}

fn field_of(entry: Entry) -> Option<Field> {
    field_named(&entry.key?.text())
}

/// Whether an object's keys describe one node, and are not the names of several. `p` is a common name.
pub fn is_record(object: Item) -> bool {
    object.inside().entries().filter_map(field_of).any(|field| field != Field::Probability)
}

/// Whether the outermost object is a node. Otherwise it is adjacency, where `value` or `name` may name one.
pub fn is_root_record(object: Item) -> bool {
    let mut entries = object.inside().entries();
    let starts_with_a_node =
        entries.clone().next().is_some_and(|first| field_of(first).is_none() && first.value.is_list());
    !starts_with_a_node
        && entries.any(|entry| match field_of(entry) {
            Some(Field::Kind) => entry.value.kind().is_some(),
            field => field == Some(Field::Children),
        })
}

impl<'s> Builder<'s> {
    pub fn object(&mut self, spot: Spot, entry: Entry<'s>) -> Result<()> {
        let object = entry.value;
        self.survey.is_irregular = true;
        separators::check_list(object.inside())?;
        let entries = object.inside().entries();
        let is_record = is_record(object);
        if let Some(odd) = entries.clone().find(|entry| entry.key.is_none()) {
            return Err(odd.first().unexpected());
        }
        if is_record {
            let mut fields = Fields::default();
            entries.clone().try_for_each(|field| self.field(spot.id, field, &mut fields))?;
            return self.record(spot, object, fields);
        }
        if let Some(key) = entries.clone().map(Entry::first).find(|key| key.mark_after() == Some('=')) {
            return Err(key.unexpected_mark());
        }
        // {"B": […]} is the node B, unless a key outside has named it already.
        match only(entries).filter(|inner| entry.key.is_none() || inner.first().kind().is_some()) {
            Some(inner) => self.keyed(spot, inner.first(), inner),
            None => self.children(spot, object, object.inside()),
        }
    }

    /// A key gives a node's kind or its name, or the name of the move to a node that has a name of its own.
    pub fn keyed(&mut self, spot: Spot, key: Item<'s>, entry: Entry<'s>) -> Result<()> {
        if !key.is_label() {
            return Err(key.unexpected());
        }
        if key.kind().is_some() && entry.function.is_none() && !self.is_leaf(entry.value) {
            self.set_kind(spot.id, key)?;
            separators::check_list(entry.value.inside())?;
            let fields = Fields { children: Some(entry.value), ..Fields::default() };
            return self.record(spot, entry.value, fields);
        }
        self.fill(spot, entry)?;
        let node = &mut self.tree[spot.id];
        let label = if node.name.is_none() { &mut node.name } else { &mut node.action };
        *label = Some(key.text().into());
        Ok(())
    }

    pub fn field(&mut self, id: NodeId, entry: Entry<'s>, fields: &mut Fields<'s>) -> Result<()> {
        let key = entry.first();
        let value = entry.value;
        let name = excerpt(&key.text());
        let Some(field) = field_named(&key.text()) else {
            // To pass over a list could lose a subtree.
            if value.is_list() || key.mark_after() == Some('=') {
                return Err(key.fail(TreeError::UnknownField { name }));
            }
            self.note(Note::FieldIgnored { name });
            return Ok(());
        };
        if let Some(function) = entry.function {
            return Err(function.unexpected());
        }
        if value.is_nothing() {
            return Ok(());
        }
        let is_repeated =
            fields.seen.contains(&field) || (matches!(field, Field::Value | Field::Static) && fields.value.is_some());
        if is_repeated && field == Field::Name {
            self.note(Note::FieldIgnored { name });
            return Ok(());
        }
        if is_repeated {
            return Err(key.fail(SyntaxError::Repeated { name }));
        }
        fields.seen.push(field);
        match field {
            Field::Value | Field::Static => {
                fields.value = Some(value);
                fields.is_static = field == Field::Static;
            }
            Field::Children if value.is_list() => fields.children = Some(value),
            Field::Children => return Err(value.unexpected()),
            _ if value.is_list() => return Err(value.unexpected()),
            Field::Kind if ["leaf", "terminal"].contains(&&*value.text().to_ascii_lowercase()) => {}
            Field::Kind => self.set_kind(id, value)?,
            Field::IsMax => {
                let is_max = truth(&value.text()).ok_or_else(|| value.unexpected())?;
                self.give_kind(id, if is_max { Turn::Max } else { Turn::Min }, value)?;
            }
            Field::Name => self.tree[id].name = Some(value.text().into()),
            Field::Move => self.tree[id].action = Some(value.text().into()),
            Field::Probability => self.set_share(id, value)?,
        }
        Ok(())
    }

    pub fn record(&mut self, spot: Spot, whole: Item<'s>, fields: Fields<'s>) -> Result<()> {
        if let Some(list) = fields.children {
            separators::check_list(list.inside())?;
            if let Some(key) = list.inside().find(|item| item.mark_after() == Some('=')) {
                return Err(key.unexpected_mark());
            }
            // Among records, `{"cost": 3, "depth": 2}` is one too, and not a node with two leaves.
            let is_stranger =
                |item: &Item| item.is_object() && !is_record(*item) && only(item.inside().entries()).is_none();
            let mut children = list.inside().entries().filter_map(Entry::alone);
            if let Some(key) = children.find(is_stranger).and_then(|object| object.inside().next()) {
                return Err(key.fail(TreeError::UnknownField { name: excerpt(&key.text()) }));
            }
            self.children(spot, list, list.inside())?;
        }
        self.own_value(spot.id, whole, &fields)
    }

    /// Once a node's children are known, its value is a leaf's or a static one.
    pub fn own_value(&mut self, id: NodeId, whole: Item, fields: &Fields<'s>) -> Result<()> {
        let is_leaf = self.tree[id].children.is_empty();
        match fields.value {
            None if is_leaf => Err(whole.fail(TreeError::EmptyNode)),
            None => Ok(()),
            Some(value) if is_leaf => {
                self.tree[id].kind = None;
                self.leaf(id, value)
            }
            Some(value) => {
                if !fields.is_static {
                    self.note(Note::StaticValues);
                }
                self.static_value(id, value)
            }
        }
    }
}
