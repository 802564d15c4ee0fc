//! Trees whose nodes are defined one by one: `{"A": ["B", 5], …}`, lines such as `s=3`, and sets of pairs.

use std::collections::HashMap;

use super::builder::{Builder, Spot};
use super::objects::{is_record, is_root_record};
use super::separators;
use super::syntax::{Entry, Item, only, pair};
use super::tokens::Token;
use crate::games::tree::characters::ends_line;
use crate::games::tree::graph::Graph;
use crate::games::tree::{Node, NodeId, Tree};
use crate::problem::{Form, Note, Result, SyntaxError, TreeError, excerpt};

/// One thing that the text says of a name.
struct Statement<'s> {
    name: Item<'s>,
    says: Says<'s>,
    table: Table,
}

/// One table cannot define a name twice, but one can give its children and another its value.
#[derive(Clone, Copy, PartialEq)]
enum Table {
    Lines,
    /// The braces that open at this byte.
    Braces(usize),
}

enum Says<'s> {
    Kind(Item<'s>),
    /// Its children, or its value.
    Definition(Entry<'s>),
    Child(Entry<'s>),
    /// It starts a line that gives all of them.
    FirstChild(Entry<'s>),
}

/// `{(R,P), …}`
fn is_set_of_pairs(item: Item) -> bool {
    let first = item.inside().entries().next().filter(|first| first.value.is_round());
    item.token() == Token::Open('{')
        && first.and_then(pair).is_some_and(|[name, _]| name.alone().is_some_and(Item::is_label))
}

/// `{"min": [{"max": …}]}` gives kinds. `{"min": [3, 5]}` has always named a node.
fn is_keyed_by_kind(object: Item) -> bool {
    only(object.inside().entries())
        .is_some_and(|entry| entry.first().kind().is_some() && entry.value.inside().any(Item::is_list))
}

fn is_table(entry: &Entry) -> bool {
    let braces = entry.value;
    let defines_a_node = entry.key.is_some_and(|key| key.mark_after() == Some(':'));
    let has_definitions = || braces.is_object() && !is_root_record(braces) && !is_keyed_by_kind(braces);
    entry.function.is_none() && !defines_a_node && (is_set_of_pairs(braces) || has_definitions())
}

pub fn is_adjacency(body: &[Entry]) -> bool {
    let Some(first) = body.first() else { return false };
    let is_line = first.key.is_some_and(|key| key.mark_after() == Some(':'));
    is_line || is_table(first) || (first.key.is_some() && body[1..].iter().any(|later| later.key.is_some()))
}

fn statements<'s>(body: &[Entry<'s>]) -> Result<Vec<Statement<'s>>> {
    let mut statements = Vec::new();
    let goes_on = |left: &Entry, right: &Entry| {
        let is_loose = right.key.is_none() && !is_table(right) && left.value.mark_after() != Some(';');
        is_loose && !left.value.gap_to(right.first()).contains(ends_line)
    };
    for line in body.chunk_by(goes_on) {
        let [entry] = line else {
            statements.extend(line_of_children(line)?);
            continue;
        };
        // Beside other lines, `s = {"value": 3}` is a node.
        if !is_table(entry) || (body.len() > 1 && entry.key.is_some() && is_record(entry.value)) {
            statements.push(definition(*entry, Table::Lines)?);
            continue;
        }
        let braces = entry.value;
        separators::check_list(braces.inside())?;
        for inner in braces.inside().entries() {
            statements.push(if braces.is_object() {
                definition(inner, Table::Braces(braces.start()))
            } else {
                edge_or_kind(inner)
            }?);
        }
    }
    Ok(statements)
}

/// `A: B C` and `B: min 3 5`, which have no brackets.
fn line_of_children<'s>(line: &[Entry<'s>]) -> Result<Vec<Statement<'s>>> {
    separators::check_commas(line.iter().map(|entry| entry.value))?;
    line.windows(2).try_for_each(|pair| separators::check_neighbours(pair[0].value, pair[1].first()))?;
    let Statement { name, says, table } = definition(line[0], Table::Lines)?;
    let first = if matches!(says, Says::Kind(_)) { says } else { Says::FirstChild(Entry { key: None, ..line[0] }) };
    let all = [first].into_iter().chain(line[1..].iter().copied().map(Says::Child));
    Ok(all.map(|says| Statement { name, says, table }).collect())
}

fn definition(entry: Entry, table: Table) -> Result<Statement> {
    let name = entry.key.ok_or_else(|| entry.first().unexpected())?;
    if name.is_number() {
        return Err(name.fail(TreeError::OtherForm { form: Form::NumberedNodes }));
    }
    if !name.is_label() {
        return Err(name.unexpected());
    }
    if entry.value.is_key() {
        return Err(entry.value.unexpected_mark());
    }
    let says = if entry.value.kind().is_some() { Says::Kind(entry.value) } else { Says::Definition(entry) };
    Ok(Statement { name, says, table })
}

fn edge_or_kind(entry: Entry) -> Result<Statement> {
    let [left, right] = pair(entry).ok_or_else(|| entry.first().unexpected())?;
    let (name, says) = match (left.value.kind(), right.value.kind()) {
        (None, Some(_)) => (left, Says::Kind(right.value)),
        (Some(_), None) if right.value.is_label() => (right, Says::Kind(left.value)),
        _ => (left, Says::Child(right)),
    };
    let name = name.alone().filter(|name| name.is_label()).ok_or_else(|| name.first().unexpected())?;
    Ok(Statement { name, says, table: Table::Lines })
}

/// A name's node, and where the text first speaks of it.
#[derive(Clone, Copy)]
struct Definition<'s> {
    spot: Spot,
    name: Item<'s>,
    /// The table of its latest list or value.
    table: Option<Table>,
}

impl<'s> Builder<'s> {
    pub fn adjacency(&mut self, body: &[Entry<'s>]) -> Result<()> {
        let statements = statements(body)?;
        self.defined = Some(statements.iter().map(|statement| statement.name.text().into()).collect());
        // Kinds come first, since only a chance node takes probabilities.
        let (kinds, others): (Vec<_>, Vec<_>) =
            statements.into_iter().partition(|statement| matches!(statement.says, Says::Kind(_)));
        let mut definitions: Vec<Definition> = Vec::new();
        let mut indices: HashMap<String, usize> = HashMap::new();
        for statement in kinds.into_iter().chain(others) {
            let index = *indices.entry(statement.name.text().into()).or_insert(definitions.len());
            if index == definitions.len() {
                definitions.push(Definition { spot: self.add(None)?, name: statement.name, table: None });
            }
            self.apply(statement, &mut definitions[index])?;
        }
        for definition in &definitions {
            self.complete(definition)?;
        }
        self.unroll(&definitions, &indices)
    }

    fn apply(&mut self, statement: Statement<'s>, definition: &mut Definition<'s>) -> Result<()> {
        let spot = definition.spot;
        let entry = match statement.says {
            Says::Kind(keyword) => return self.set_kind(spot.id, keyword),
            Says::FirstChild(_) if definition.table.replace(statement.table) == Some(statement.table) => {
                return Err(statement.name.fail(SyntaxError::Repeated { name: excerpt(&statement.name.text()) }));
            }
            Says::Child(entry) | Says::FirstChild(entry) => {
                let child = self.add(Some(spot))?;
                return self.fill(child, entry);
            }
            Says::Definition(entry) => entry,
        };
        let value = entry.value;
        let is_value = entry.function.is_none() && self.is_leaf(value);
        let node = &self.tree[spot.id];
        let is_taken = if is_value { has_value(node) } else { !node.children.is_empty() };
        if definition.table.replace(statement.table) == Some(statement.table) || is_taken {
            return Err(statement.name.fail(SyntaxError::Repeated { name: excerpt(&statement.name.text()) }));
        }
        if self.is_defined(value) && value.number().is_none() {
            return Err(value.unexpected());
        }
        // A table of children may list a leaf with none, and leave its value to another table.
        let is_blank = value.is_nothing() || (value.is_list() && value.inside().next().is_none());
        match (is_blank, is_value) {
            (true, _) => Ok(()),
            (_, true) => self.leaf(spot.id, value),
            _ => self.fill(spot, entry),
        }
    }

    fn complete(&mut self, definition: &Definition) -> Result<()> {
        let node = &mut self.tree[definition.spot.id];
        let name = definition.name;
        node.name.get_or_insert_with(|| name.text().into());
        node.kind = node.kind.filter(|_| !node.children.is_empty());
        let is_inner = !node.children.is_empty();
        if !is_inner && !has_value(node) {
            return Err(name.fail(TreeError::EmptyNode));
        }
        if node.probability.is_some() || node.unknown_probability.is_some() {
            return Err(name.fail(TreeError::BadProbabilities));
        }
        if is_inner && (node.unknown_value.is_some() || node.utilities.is_some()) {
            return Err(name.fail(SyntaxError::Repeated { name: excerpt(&name.text()) }));
        }
        if is_inner && node.value.is_some() {
            self.note(Note::StaticValues);
        }
        Ok(())
    }

    fn unroll(&mut self, definitions: &[Definition], indices: &HashMap<String, usize>) -> Result<()> {
        let mut graph = Graph::default();
        for mut node in std::mem::take(&mut self.tree.nodes) {
            let children = std::mem::take(&mut node.children);
            let state = graph.add(node);
            graph.states[state].moves = children.into_iter().map(|child| (None, child as usize)).collect();
        }
        let mut is_child = vec![false; definitions.len()];
        for &reference in &self.references {
            let state = &mut graph.states[reference as usize];
            let Some(&index) = state.node.name.as_ref().and_then(|name| indices.get(name)) else { continue };
            state.stands_for = Some(definitions[index].spot.id as usize);
            is_child[index] = true;
        }
        let mut roots = definitions.iter().zip(is_child).filter(|(_, is_child)| !is_child).map(|(root, _)| root);
        // With no root there is a cycle, which unrolling names.
        let root = roots.next().or(definitions.first()).ok_or(TreeError::EmptyNode)?;
        if let Some(second) = roots.next() {
            let cause =
                TreeError::SeveralRoots { first: excerpt(&root.name.text()), second: excerpt(&second.name.text()) };
            return Err(second.name.fail(cause));
        }
        let Tree { nodes, .. } = graph.unroll(root.spot.id as usize)?;
        self.tree.nodes = nodes;
        // What the root does not reach is a child all the same, so it is in a cycle or under one.
        let is_reached = |id: NodeId| graph.states[id as usize].is_reached;
        match definitions.iter().find(|definition| !is_reached(definition.spot.id)) {
            Some(lost) => Err(lost.name.fail(TreeError::Unreached { name: excerpt(&lost.name.text()) })),
            None => Ok(()),
        }
    }
}

fn has_value(node: &Node) -> bool {
    node.value.is_some() || node.unknown_value.is_some() || node.utilities.is_some()
}
