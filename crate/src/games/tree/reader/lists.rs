//! Nodes that are written as lists: `[3, 5]`, `min(3, 5)`, `(min 3 5)`, `('A', [3, 5])`, `('D', 4)`.

use super::builder::{Builder, Spot};
use super::header::Header;
use super::objects::{Fields, is_record};
use super::separators;
use super::survey::label_before_children;
use super::syntax::{Entry, Item, Items, only, pair};
use super::tokens::Token;
use crate::games::tree::keywords::is_other_function;
use crate::problem::{Note, Result, TreeError, excerpt};

/// `static=4` says something of the list's own node, where `E=4` is a child.
fn is_attribute(entry: &Entry) -> bool {
    entry.key.is_some_and(|key| key.mark_after() == Some('=') && !key.is_figure_label())
}

/// The entries that are children.
pub fn children_in(items: Items<'_>) -> impl Iterator<Item = Entry<'_>> + Clone {
    items.entries().filter(|entry| !is_attribute(entry))
}

impl<'s> Builder<'s> {
    pub fn list(&mut self, spot: Spot, entry: Entry<'s>) -> Result<()> {
        let list = entry.value;
        let header = self.labelled(spot, entry)?;
        let mut fields = Fields::default();
        for attribute in header.rest.clone().entries().filter(is_attribute) {
            self.field(spot.id, attribute, &mut fields)?;
        }
        if fields.children.is_some() {
            if let Some(extra) = children_in(header.rest).next() {
                return Err(extra.first().unexpected());
            }
            self.survey.is_irregular = true;
            return self.record(spot, list, fields);
        }
        let node = &self.tree[spot.id];
        let has_name = node.name.is_some() || node.action.is_some();
        let may_be_leaf = has_name && node.kind.is_none() && fields.value.is_none();
        let has_label = has_name || node.kind.is_some();
        match only(children_in(header.rest.clone())).and_then(Entry::alone) {
            Some(value) if may_be_leaf && self.is_leaf(value) => return self.leaf(spot.id, value),
            Some(inner) if has_label && self.is_bare_list(inner) => {
                self.note_list_as_children(spot, &header);
                separators::check_list(inner.inside())?;
                self.children(spot, inner, inner.inside())?;
            }
            _ => self.children(spot, list, header.rest.clone())?,
        }
        self.survey.inner_node(&self.tree[spot.id], entry, &header);
        self.own_value(spot.id, list, &fields)
    }

    /// Gives the node what the list's first words say.
    fn labelled(&mut self, spot: Spot, entry: Entry<'s>) -> Result<Header<'s>> {
        let mut header = self.header(entry);
        if let Some(keyword) = header.keyword {
            self.set_kind(spot.id, keyword)?;
        }
        if let Some(doubt) = header.doubt.take() {
            self.note(doubt);
        }
        match header.name {
            Some(name) => self.set_name(spot, name, entry)?,
            None => self.survey.first_entry(&self.guesses, header.rest.clone()),
        }
        separators::check_list(header.rest.clone())?;
        // In adjacency, ('B', 3) is an edge with a cost, which a game tree has no place for.
        let is_weighted = |[to, weight]: [Entry; 2]| self.is_defined(to.value) && weight.value.is_number();
        if self.defined.is_some() && entry.value.is_round() && pair(entry).is_some_and(is_weighted) {
            return Err(entry.value.unexpected());
        }
        if let Some(number) = label_before_children(&header).filter(|_| self.guesses.has_static_values) {
            self.static_value(spot.id, number)?;
            header.rest.next();
        }
        Ok(header)
    }

    fn set_name(&mut self, spot: Spot, name: Item<'s>, entry: Entry) -> Result<()> {
        let text = name.text();
        if name.token() == Token::Word {
            if is_other_function(&text) {
                return Err(name.fail(TreeError::UnknownFunction { name: excerpt(&text) }));
            }
            self.survey.bare_name(name, entry);
        } else if name.number().is_some() {
            self.note(Note::NumberAsName { name: excerpt(&text) });
        }
        self.tree[spot.id].name = Some(text.into());
        Ok(())
    }

    /// A list that says nothing of a node of its own, and so may be just the children of the one around it.
    fn is_bare_list(&self, item: Item<'s>) -> bool {
        if self.is_leaf(item) {
            return false;
        }
        if item.is_object() {
            return !is_record(item) && item.inside().entries().all(|entry| entry.first().kind().is_none());
        }
        self.header(Entry::of(item)).is_empty() && !item.inside().entries().any(|entry| is_attribute(&entry))
    }

    fn note_list_as_children(&mut self, spot: Spot, header: &Header) {
        let node = &self.tree[spot.id];
        let keyword = header.keyword.map(Item::text);
        let label = node.name.as_deref().or(keyword.as_deref()).or(node.action.as_deref());
        self.note(Note::ListAsChildren { name: excerpt(label.unwrap_or_default()) });
    }

    /// `items` are some of those in `list`.
    pub fn children(&mut self, parent: Spot, list: Item<'s>, items: Items<'s>) -> Result<()> {
        let share_side = self.share_side(parent.id, items.clone());
        for entry in children_in(items) {
            let child = self.add(Some(parent))?;
            let entry = self.take_share(parent.id, child.id, entry, share_side)?;
            match entry.key {
                Some(key) if list.is_object() || key.is_figure_label() => self.keyed(child, key, entry)?,
                Some(key) => return Err(key.unexpected_mark()),
                None => self.fill(child, entry)?,
            }
        }
        self.note_stray_shares(parent.id);
        self.check_shares(parent.id, list)
    }
}
