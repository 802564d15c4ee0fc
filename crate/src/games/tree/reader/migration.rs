//! Rewrites a tree that was stored in a scene of version 1, so that it keeps the reading that it had.
//!
//! Release 2 answered an ambiguous text with what is now its first reading. The one other difference is a word without
//! quotes at the start of a list, whose meaning release 2 took from the rest of the tree.

use std::collections::HashSet;

use super::ambiguity::{Splice, spliced};
use super::builder::Builder;
use super::heads::{Dialect, FirstWord, all_lists};
use super::lookalikes::everyday_words;
use super::notation::Notation;
use super::parse::{read, written_literally};
use super::syntax::{Entry, Item, Syntax};
use super::tokens::Token;
use super::{nested, settings};
use crate::games::tree::Tree;
use crate::games::tree::keywords::{is_lowercase, quoted};

/// Gives None if the text still means what it did, or held no tree.
pub fn from_version_1(text: &str) -> Option<String> {
    let explicit = written_literally(with_explicit_words(text).unwrap_or_else(|| text.into()));
    if explicit == text {
        return None;
    }
    let (meant, _) = read(&explicit).ok()?;
    let is_unchanged = read(text).is_ok_and(|(tree, _)| tree == meant);
    (!is_unchanged).then_some(explicit)
}

/// Puts each first word in quotes, or marks it with `?`.
fn with_explicit_words(text: &str) -> Option<String> {
    let syntax = Syntax::read(text).ok()?;
    let document = settings::read(&syntax).ok()?;
    let Notation::Nested = Notation::of(&document) else { return None };
    let root = document.body[0];
    let dialect = Dialect::with_words(FirstWord::Ambiguous, FirstWord::Ambiguous);
    let mut words = Some(first_words(root, dialect)).filter(|words| !words.is_empty())?;
    let mut builder = Builder::new(document.empty_tree);
    nested::read_in(&mut builder, &document.body, dialect).ok()?;

    // The p of `chance((p, 8), (1-p, 2))` stands first too, but the reader does not ask about it.
    let splices = builder.ambiguities.iter().flat_map(|ambiguity| &ambiguity.readings[0].1);
    let asked: HashSet<usize> = splices.map(|Splice(bytes, _)| bytes.end).collect();
    words.retain(|word| word.is_before_keyword || asked.contains(&word.item.end()));
    let unknowns_case = case_of_unknowns(&builder.tree, root, &words);
    let explicit = words.iter().map(|&BareName { item: word, .. }| {
        if unknowns_case == Some(is_lowercase(&word.text())) && !word.is_nothing() {
            Splice::insert(word.start(), "?")
        } else {
            Splice::replace(word, quoted(&word.text()))
        }
    });
    // Whether `Random` was a name depended on the first words while they all counted as names.
    let everyday = everyday_words(root, dialect).into_iter().flat_map(|mut words| words.readings.swap_remove(0).1);
    Some(spliced(text, &explicit.chain(everyday).collect::<Vec<_>>()))
}

/// A word without quotes that starts a list.
struct BareName<'s> {
    item: Item<'s>,
    /// The x of `min(x, 4)` is in a call.
    is_in_call: bool,
    /// The x of `(x min 3 5)` is before a keyword.
    is_before_keyword: bool,
}

fn first_words<'s>(root: Entry<'s>, dialect: Dialect) -> Vec<BareName<'s>> {
    let mut words = Vec::new();
    all_lists(root, dialect, &mut |entry, head| {
        if let Some(item) = head.name.filter(|name| name.token() == Token::Word && name.start() > entry.value.start()) {
            let is_before_keyword = head.keyword.is_some_and(|keyword| keyword.start() > item.start());
            words.push(BareName { item, is_in_call: entry.function.is_some(), is_before_keyword });
        }
        true
    });
    words
}

/// First words were unknowns if they were in the case of the first bare unknown, unless every inner node had a name.
/// Gives whether that case is the lower one. In `tree`, all first words are names.
fn case_of_unknowns(tree: &Tree, root: Entry, words: &[BareName]) -> Option<bool> {
    let inner_nodes = || tree.nodes.iter().filter(|node| !node.children.is_empty());
    let has_numbers = tree.nodes.iter().any(|node| node.children.is_empty() && node.value.is_some());
    let in_calls = || words.iter().filter(|word| word.is_in_call).map(|word| word.item.text());
    let is_skeleton = inner_nodes().count() > 2 && in_calls().next().is_none();
    let names_all = inner_nodes().all(|node| node.name.is_some())
        && (has_numbers || is_skeleton)
        && !in_calls().any(|word| is_lowercase(&word));
    let unknowns: HashSet<&str> =
        tree.nodes.iter().filter_map(|node| Some(&*node.unknown_value.as_ref()?.text)).collect();
    let names: HashSet<usize> = words.iter().map(|word| word.item.start()).collect();
    let is_unknown = |item: Item| {
        item.token() == Token::Word
            && !item.is_key()
            && !names.contains(&item.start())
            && unknowns.contains(&*item.text())
    };
    first_in(root.value, &is_unknown).filter(|_| !names_all).map(|unknown| is_lowercase(&unknown.text()))
}

fn first_in<'s>(list: Item<'s>, is_wanted: &impl Fn(Item) -> bool) -> Option<Item<'s>> {
    let mut values = list.inside().entries().map(|entry| entry.value);
    values.find_map(|item| if is_wanted(item) { Some(item) } else { first_in(item, is_wanted) })
}
