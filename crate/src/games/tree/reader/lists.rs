//! Reads one node that is written as a list: `[3, 5]`, `min(3, 5)`, `(min 3 5)`, `('A', [3, 5])` or `('D', 4)`.

use super::ambiguity::{Ambiguity, Splice};
use super::builder::Builder;
use super::fields::{self, Contents};
use super::heads::{Dialect, FirstWord, Head};
use super::syntax::{Entry, Item, only, pair};
use super::tokens::Token;
use super::{leaves, objects, separators};
use crate::games::tree::keywords::{is_other_function, quoted};
use crate::games::tree::{NodeId, ROOT};
use crate::problem::{Meaning, Note, Result, TreeError, excerpt};

pub fn read<'s>(builder: &mut Builder, id: NodeId, entry: Entry<'s>, dialect: Dialect) -> Result<Contents<'s>> {
    let list = entry.value;
    let head = read_head(builder, id, entry, dialect)?;
    separators::check_list(head.rest.clone())?;
    // In adjacency, ('B', 3) is an edge with a cost, which a game tree has no place for.
    let is_weighted = |[to, weight]: [Entry; 2]| builder.is_defined(to.value) && weight.value.is_number();
    if builder.defined.is_some() && list.is_round() && pair(entry).is_some_and(is_weighted) {
        return Err(list.unexpected());
    }
    let mut contents = fields::read(builder, id, head.rest.clone().entries().filter(Entry::is_field))?;
    let mut children = head.rest.clone().children();
    if contents.children.is_some() {
        return children.next().map_or(Ok(contents), |extra| Err(extra.first().unexpected()));
    }
    let node = &builder.tree[id];
    let has_name = node.name.is_some() || node.action.is_some();
    match only(children).and_then(Entry::alone) {
        Some(value) if has_name && node.kind.is_none() && contents.value.is_none() && builder.is_leaf(value) => {
            contents.value = Some(value);
        }
        Some(inner) if (has_name || node.kind.is_some()) && is_bare_list(builder, inner, dialect) => {
            let label = head.name.or(head.keyword).map(Item::text);
            let name = node.name.as_deref().or(label.as_deref()).or(node.action.as_deref());
            builder.note(Note::ListAsChildren { name: excerpt(name.unwrap_or_default()) });
            separators::check_list(inner.inside())?;
            contents.children = Some((inner, inner.inside()));
        }
        _ => contents.children = Some((list, head.rest)),
    }
    Ok(contents)
}

/// Gives the node the kind, name and static value that start its list.
fn read_head<'s>(builder: &mut Builder, id: NodeId, entry: Entry<'s>, dialect: Dialect) -> Result<Head<'s>> {
    let mut head = Head::among_references(entry, dialect, &|word| builder.is_defined(word));
    if dialect.everyday_words_are_names && head.everyday_word(entry).is_some() {
        head.name = head.keyword.take();
    }
    if let Some(keyword) = head.keyword {
        builder.set_kind(id, keyword)?;
    }
    let Some(name) = head.name else { return Ok(head) };
    let text = name.text();
    let is_after_keyword = head.keyword.is_none_or(|keyword| keyword.start() < name.start());
    let could_be_a_leaf = name.start() > entry.value.start() && is_after_keyword && name.kind().is_none();
    let is_among_kinds = builder.defined.is_none() && builder.tree[ROOT].kind.is_some();
    match name.token() {
        Token::Word if is_other_function(&text) => {
            return Err(name.fail(TreeError::UnknownFunction { name: excerpt(&text) }));
        }
        Token::Word if could_be_a_leaf && dialect.first_word(name) == FirstWord::Ambiguous => {
            builder.ask(name_or_unknown(name));
        }
        Token::Word if text == "E" && name.start() < entry.value.start() && is_among_kinds => {
            builder.ask(name_or_expectation(name, entry.value));
        }
        Token::Quoted if name.number().is_some() => builder.note(Note::NumberAsName { name: excerpt(&text) }),
        _ => {}
    }
    builder.tree[id].name = Some(text.into());
    if let Some(number) = number_after_name(&head) {
        if dialect.has_static_values {
            builder.note(Note::StaticValues);
            leaves::set_static_value(builder, id, number)?;
            head.rest.next();
        } else {
            let as_static = (Meaning::StaticValue, vec![Splice::insert(number.start(), "static=")]);
            builder
                .ask(Ambiguity::new(number, vec![(Meaning::Leaf, Splice::as_children(head.rest.clone())), as_static]));
        }
    }
    Ok(head)
}

/// The X of `[X, 4]` may be a name, or an unknown leaf.
fn name_or_unknown(word: Item) -> Ambiguity {
    let text = word.text();
    let as_name = (Meaning::Name, vec![Splice::replace(word, quoted(&text))]);
    if word.is_nothing() {
        let as_unknown = (Meaning::Unknown, vec![Splice::replace(word, "?".into())]);
        return Ambiguity::because(TreeError::NotALeaf { found: excerpt(&text) }, word, vec![as_name, as_unknown]);
    }
    Ambiguity::new(word, vec![as_name, (Meaning::Unknown, vec![Splice::insert(word.start(), "?")])])
}

/// The E of `max(E(1, 9), 4)` may be a name, or an expectation.
fn name_or_expectation(word: Item, list: Item) -> Ambiguity {
    let as_name = vec![Splice::replace(word, String::new()), Splice::insert(list.brackets().0.end, "name=E, ")];
    Ambiguity::new(
        word,
        vec![(Meaning::Name, as_name), (Meaning::Chance, vec![Splice::replace(word, "chance".into())])],
    )
}

/// A list that says nothing of a node of its own may be just the children of the one around it.
fn is_bare_list(builder: &Builder, item: Item, dialect: Dialect) -> bool {
    if item.is_object() {
        return !objects::is_record(item) && item.inside().entries().all(|entry| entry.first().kind().is_none());
    }
    let head = || Head::among_references(Entry::of(item), dialect, &|word| builder.is_defined(word));
    !builder.is_leaf(item) && head().is_empty() && !item.inside().entries().any(|entry| entry.is_field())
}

fn is_named_list(item: Item) -> bool {
    item.inside().next().is_some_and(|first| first.is_label() && first.kind().is_none() && !first.is_key())
}

/// What follows the 4 of `('p', 4, ('q', 3), ('r', 8))` or of `('p', 4, [('q', 3), ('r', 8)])`.
fn after_number<'s>(head: &Head<'s>) -> Option<impl Iterator<Item = Item<'s>> + use<'s>> {
    head.name.and(head.first_number())?;
    let mut rest = head.rest.clone();
    rest.next();
    Some(only(rest.clone()).filter(|&list| list.is_list() && !is_named_list(list)).map_or(rest, Item::inside))
}

/// A number between a name and a named child may be the node's own.
fn number_after_name<'s>(head: &Head<'s>) -> Option<Item<'s>> {
    let is_before_a_name = is_named_list(after_number(head)?.next()?);
    head.rest.peek().filter(|_| is_before_a_name && !head.rest.clone().entries().any(|entry| entry.is_field()))
}

/// Whether a tree has MIT's grammar: each inner node has a name, and then `None`, or a number and only named children.
pub fn is_mit_tree(entry: Entry, dialect: Dialect) -> bool {
    let head = Head::of(entry, dialect);
    let is_named_leaf = head.keyword.is_none() && only(head.rest.clone()).is_some_and(|value| !value.is_list());
    if !entry.value.is_list() || (head.name.is_some() && is_named_leaf) {
        return true;
    }
    if head.has_placeholder {
        let own_list = only(head.rest.clone()).filter(|&list| Head::of(Entry::of(list), dialect).is_empty());
        return own_list.map_or(head.rest, Item::inside).children().all(|child| is_mit_tree(child, dialect));
    }
    let fits = |child: Item| is_named_list(child) && is_mit_tree(Entry::of(child), dialect);
    number_after_name(&head).is_some() && after_number(&head).is_some_and(|mut children| children.all(fits))
}
