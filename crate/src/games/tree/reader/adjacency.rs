//! Trees whose nodes are defined one by one: `{"A": ["B", 5], …}`, lines such as `s=3`, and sets of pairs.

use std::collections::HashMap;

use super::builder::{Builder, NewNode};
use super::fields::describes_its_node;
use super::heads::Dialect;
use super::objects::{is_record, is_root_record};
use super::syntax::{Entry, Item, only, pair};
use super::tokens::Token;
use super::{leaves, nested, separators};
use crate::games::tree::Node;
use crate::games::tree::characters::ends_line;
use crate::games::tree::graph::Graph;
use crate::problem::{Form, Note, Result, SyntaxError, TreeError, excerpt};

/// One thing that the text says of a name.
struct Fact<'s> {
    name: Item<'s>,
    says: Says<'s>,
    section: Section,
}

/// One table cannot define a name twice, but one can give its children and another its value.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Lines,
    /// The braces that open at this byte.
    Braces(usize),
}

enum Says<'s> {
    Kind(Item<'s>),
    /// The entry gives the node's children, or its value.
    Definition(Entry<'s>),
    Child(Entry<'s>),
    /// The entry starts a line that gives all the children.
    FirstChild(Entry<'s>),
}

/// Recognises `{(R,P), …}`.
fn is_set_of_pairs(item: Item) -> bool {
    let first = item.inside().entries().next().filter(|first| first.value.is_round());
    item.token() == Token::Open('{')
        && first.and_then(pair).is_some_and(|[name, _]| name.alone().is_some_and(Item::is_label))
}

/// `{"min": [{"max": …}]}` gives kinds. `{"min": [3, 5]}` has always named a node.
fn gives_kinds(object: Item) -> bool {
    only(object.inside().entries())
        .is_some_and(|entry| entry.first().kind().is_some() && entry.value.inside().any(Item::is_list))
}

fn is_table(entry: &Entry) -> bool {
    let braces = entry.value;
    let defines_a_node = entry.key.is_some_and(|key| key.mark_after() == Some(':'));
    let has_definitions = || braces.is_object() && !is_root_record(braces) && !gives_kinds(braces);
    entry.function.is_none() && !defines_a_node && (is_set_of_pairs(braces) || has_definitions())
}

/// `P = min(6, 4) = 4` goes on to give its result.
fn is_worked(entry: &Entry) -> bool {
    entry.key.is_some() && entry.function.is_some() && entry.value.mark_after() == Some('=')
}

/// Leaves out the results of worked lines, since the search finds its own.
fn without_results<'s>(body: &[Entry<'s>]) -> Vec<Entry<'s>> {
    let mut is_result = false;
    let is_kept = |entry: &Entry| {
        let goes_on = is_worked(entry) || (is_result && entry.value.mark_after() == Some('='));
        !std::mem::replace(&mut is_result, goes_on)
    };
    body.iter().copied().filter(is_kept).collect()
}

pub fn is_adjacency(body: &[Entry]) -> bool {
    let Some(first) = body.first() else { return false };
    let is_line = first.key.is_some_and(|key| key.mark_after() == Some(':'));
    is_line
        || is_table(first)
        || is_worked(first)
        || (first.key.is_some() && body[1..].iter().any(|later| later.key.is_some()))
}

fn facts<'s>(body: &[Entry<'s>]) -> Result<Vec<Fact<'s>>> {
    let mut facts = Vec::new();
    let mut rest = body;
    while let Some(entry) = rest.first() {
        let (line, below) = rest.split_at(line_length(rest));
        rest = below;
        if line.len() > 1 {
            facts.extend(line_of_children(line)?);
            continue;
        }
        // Beside other lines, `s = {"value": 3}` is a node.
        if !is_table(entry) || (body.len() > 1 && entry.key.is_some() && is_record(entry.value)) {
            facts.push(definition(*entry, Section::Lines)?);
            continue;
        }
        let braces = entry.value;
        separators::check_list(braces.inside())?;
        for inner in braces.inside().entries() {
            facts.push(if braces.is_object() {
                definition(inner, Section::Braces(braces.start()))
            } else {
                edge_or_kind(inner)
            }?);
        }
    }
    Ok(facts)
}

/// Whether a line defines its children where it lists them, as in `B: D=3 E=5`.
fn defines_children(first: &Entry) -> bool {
    let is_on_its_line = |key: Item| key.mark_after() == Some(':') && !key.gap_to(first.value).contains(ends_line);
    first.key.is_some_and(is_on_its_line) && first.value.is_label() && first.value.mark_after() == Some('=')
}

/// How many entries belong to the definition that starts `entries`.
fn line_length(entries: &[Entry]) -> usize {
    let has_colon = entries[0].first().mark_after() == Some(':');
    let mut has_keyed_children = false;
    let goes_on = |pair: &&[Entry]| {
        let (left, right) = (pair[0], pair[1]);
        // In `A: B C=2` the C is a child, but in `A: B C, C=2` the comma ends the list.
        let is_listing =
            defines_children(&entries[0]) || (has_colon && left.value.is_label() && left.value.mark_after().is_none());
        has_keyed_children |= is_listing && right.key.is_some();
        let is_child = right.key.is_none_or(|key| has_keyed_children && key.mark_after() == Some('='));
        let is_parted = || left.value.mark_after() == Some(';') || left.value.gap_to(right.first()).contains(ends_line);
        is_child && !is_table(&right) && !is_parted()
    };
    1 + entries.windows(2).take_while(goes_on).count()
}

/// Reads `A: B C`, `B: min 3 5` and `B: D=3 E=5`, which have no brackets.
fn line_of_children<'s>(line: &[Entry<'s>]) -> Result<Vec<Fact<'s>>> {
    if is_worked(&line[0]) {
        return Err(line[1].first().unexpected());
    }
    line.windows(2).try_for_each(|pair| separators::check_neighbours(pair[0].value, pair[1].first()))?;
    let (first, others) = if defines_children(&line[0]) {
        (Entry { key: Some(line[0].value), ..line[1] }, &line[2..])
    } else {
        (Entry { key: None, ..line[0] }, &line[1..])
    };
    if let Some(field) = others.iter().copied().chain([first]).find(|&child| describes_its_node(child)) {
        return Err(field.first().unexpected());
    }
    let Fact { name, says, section } = definition(Entry { key: line[0].key, ..first }, Section::Lines)?;
    let first = if matches!(says, Says::Kind(_)) { says } else { Says::FirstChild(first) };
    let all = [first].into_iter().chain(others.iter().copied().map(Says::Child));
    Ok(all.map(|says| Fact { name, says, section }).collect())
}

fn definition(entry: Entry, section: Section) -> Result<Fact> {
    let name = entry.key.ok_or_else(|| entry.first().unexpected())?;
    if name.is_number() {
        return Err(name.fail(TreeError::OtherForm { form: Form::NumberedNodes }));
    }
    if !name.is_label() {
        return Err(name.unexpected());
    }
    if entry.value.is_key() && !is_worked(&entry) {
        return Err(entry.value.unexpected_mark());
    }
    let says = if entry.value.kind().is_some() { Says::Kind(entry.value) } else { Says::Definition(entry) };
    Ok(Fact { name, says, section })
}

fn edge_or_kind(entry: Entry) -> Result<Fact> {
    let [left, right] = pair(entry).ok_or_else(|| entry.first().unexpected())?;
    let (name, says) = match (left.value.kind(), right.value.kind()) {
        (None, Some(_)) => (left, Says::Kind(right.value)),
        (Some(_), None) if right.value.is_label() => (right, Says::Kind(left.value)),
        _ => (left, Says::Child(right)),
    };
    let name = name.alone().filter(|name| name.is_label()).ok_or_else(|| name.first().unexpected())?;
    Ok(Fact { name, says, section: Section::Lines })
}

/// A name's node, and where the text first speaks of it.
#[derive(Clone, Copy)]
struct Definition<'s> {
    node: NewNode,
    name: Item<'s>,
    /// Where its latest list or value came from.
    section: Option<Section>,
}

pub fn read(builder: &mut Builder, body: &[Entry]) -> Result<()> {
    if body.iter().any(is_worked) {
        builder.note(Note::ResultsIgnored);
    }
    let facts = facts(&without_results(body))?;
    builder.defined = Some(facts.iter().map(|fact| fact.name.text().into()).collect());
    // Kinds come first, since only a chance node takes probabilities.
    let (kinds, others): (Vec<_>, Vec<_>) = facts.into_iter().partition(|fact| matches!(fact.says, Says::Kind(_)));
    let mut definitions: Vec<Definition> = Vec::new();
    let mut indices: HashMap<String, usize> = HashMap::new();
    for fact in kinds.into_iter().chain(others) {
        let index = *indices.entry(fact.name.text().into()).or_insert(definitions.len());
        if index == definitions.len() {
            definitions.push(Definition { node: builder.add(None)?, name: fact.name, section: None });
        }
        apply(builder, fact, &mut definitions[index])?;
    }
    definitions.iter().try_for_each(|definition| complete(builder, definition))?;
    unroll(builder, &definitions, &indices)
}

fn apply(builder: &mut Builder, Fact { name, says, section }: Fact, definition: &mut Definition) -> Result<()> {
    let node = definition.node;
    let repeated = || name.fail(SyntaxError::Repeated { name: excerpt(&name.text()) });
    let entry = match says {
        Says::Kind(keyword) => return builder.set_kind(node.id, keyword),
        Says::FirstChild(_) if definition.section.replace(section) == Some(section) => return Err(repeated()),
        Says::Child(entry) | Says::FirstChild(entry) => {
            let child = builder.add(Some(node))?;
            let fill = if entry.key.is_some() { nested::fill_keyed } else { nested::fill };
            return fill(builder, child, entry, Dialect::default());
        }
        Says::Definition(entry) => entry,
    };
    let value = entry.value;
    let is_value = entry.function.is_none() && builder.is_leaf(value);
    let known = &builder.tree[node.id];
    let is_taken = if is_value { has_value(known) } else { !known.children.is_empty() };
    if definition.section.replace(section) == Some(section) || is_taken {
        return Err(repeated());
    }
    if builder.is_defined(value) && value.number().is_none() {
        return Err(value.unexpected());
    }
    // A table of children may list a leaf with none, and leave its value to another table.
    let is_blank = value.is_nothing() || (value.is_list() && value.inside().next().is_none());
    match (is_blank, is_value) {
        (true, _) => Ok(()),
        (_, true) => leaves::set_value(builder, node.id, value),
        _ => nested::fill(builder, node, entry, Dialect::default()),
    }
}

fn complete(builder: &mut Builder, &Definition { node, name, .. }: &Definition) -> Result<()> {
    let node = &mut builder.tree[node.id];
    let is_inner = !node.children.is_empty();
    node.name.get_or_insert_with(|| name.text().into());
    node.kind = node.kind.filter(|_| is_inner);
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
        builder.note(Note::StaticValues);
    }
    Ok(())
}

/// Replaces each reference by a copy of its definition, starting from the one name that nothing refers to.
fn unroll(builder: &mut Builder, definitions: &[Definition], indices: &HashMap<String, usize>) -> Result<()> {
    let mut graph = Graph::default();
    for mut node in std::mem::take(&mut builder.tree.nodes) {
        let children = std::mem::take(&mut node.children);
        let state = graph.add(node);
        graph.states[state].moves = children.into_iter().map(|child| (None, child as usize)).collect();
    }
    let mut is_child = vec![false; definitions.len()];
    for &reference in &builder.references {
        let state = &mut graph.states[reference as usize];
        let Some(&index) = state.node.name.as_ref().and_then(|name| indices.get(name)) else { continue };
        state.stands_for = Some(definitions[index].node.id as usize);
        is_child[index] = true;
    }
    let mut roots = definitions.iter().zip(is_child).filter(|(_, is_child)| !is_child).map(|(root, _)| root);
    // With no root there is a cycle, which unrolling names.
    let root = roots.next().or(definitions.first()).ok_or(TreeError::EmptyNode)?;
    if let Some(second) = roots.next() {
        let cause = TreeError::SeveralRoots { first: excerpt(&root.name.text()), second: excerpt(&second.name.text()) };
        return Err(second.name.fail(cause));
    }
    builder.tree.nodes = graph.unroll(root.node.id as usize)?.nodes;
    // What the root does not reach is a child all the same, so it is in a cycle or under one.
    match definitions.iter().find(|definition| !graph.states[definition.node.id as usize].is_reached) {
        Some(lost) => Err(lost.name.fail(TreeError::Unreached { name: excerpt(&lost.name.text()) })),
        None => Ok(()),
    }
}

fn has_value(node: &Node) -> bool {
    node.value.is_some() || node.unknown_value.is_some() || node.utilities.is_some()
}
