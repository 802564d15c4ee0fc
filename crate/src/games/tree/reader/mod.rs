//! Trees as people type them. `docs/formats.md` has the notation.
//!
//! The text becomes tokens, then items in brackets, then nodes. What could be read in two ways gets a note that says
//! which was taken, and what cannot be read is refused: no word is passed over.

mod adjacency;
mod builder;
mod doubts;
mod foreign;
mod formula;
mod header;
mod leaves;
mod lists;
mod objects;
mod separators;
mod settings;
mod shares;
mod survey;
mod syntax;
mod tokens;
mod unknowns;

use builder::{Builder, loose_items};
use doubts::Rewrite;
use serde::Serialize;
use settings::Outline;
use survey::Guesses;
use syntax::{Entry, Syntax, only};
use tokens::Token;
use tsify::Tsify;

use super::{Node, ROOT, Tree};
use crate::limits;
use crate::problem::{At, Cause, InputError, Limited, Note, Place, Problem, Result, SyntaxError, TreeError, excerpt};

pub fn read(text: &str) -> Result<(Tree, Vec<Note>)> {
    match Reading::of(text) {
        Ok(reading) => Ok((reading.tree, reading.notes)),
        Err(problem) if matches!(problem.cause(), Cause::Limit(_) | Cause::Input(_)) => Err(problem),
        Err(problem) => Err(foreign::refusal(text).unwrap_or(problem)),
    }
}

/// The text as it would be with what a note offers.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct TreeOffer {
    /// The notation that it brings in, such as `players=2`.
    pub label: String,
    pub source: String,
}

/// Only those that can be read.
pub fn offers(text: &str) -> Vec<TreeOffer> {
    let rewrites = Reading::of(text).map(|reading| reading.rewrites).unwrap_or_default();
    let offers =
        rewrites.into_iter().map(|rewrite| TreeOffer { source: rewrite.applied_to(text), label: rewrite.label });
    offers.filter(|offer| Reading::of(&offer.source).is_ok()).collect()
}

/// Each with its `#` or `//`.
pub fn comments(text: &str) -> Vec<&str> {
    Syntax::read(text).map(|syntax| syntax.comments).unwrap_or_default()
}

/// What a field holds, as a leaf of `tree` or else as a static value. The tree learns how its numbers were typed.
pub fn read_value(text: &str, tree: &mut Tree, is_leaf: bool) -> Result<Node> {
    let not_a_number = || SyntaxError::NotANumber { found: excerpt(text) };
    // A tuple needs no brackets in a field of its own.
    let is_bare_tuple =
        tree.players.is_some() && text.trim().contains([',', '，', ' ']) && !text.contains(['(', '（', '[']);
    let whole = if is_bare_tuple { format!("({text})") } else { text.into() };
    let syntax = Syntax::read(&whole).map_err(|_| not_a_number())?;
    let empty_tree = Tree { nodes: Vec::new(), spelling: tree.spelling.clone(), ..*tree };
    let mut builder = Builder::new(&empty_tree, Guesses::default());
    let item = only(syntax.items()).filter(|&item| builder.is_leaf(item)).ok_or_else(not_a_number)?;
    let spot = builder.add(None)?;
    let filled = if is_leaf { builder.leaf(spot.id, item) } else { builder.static_value(spot.id, item) };
    filled.map_err(|problem| problem.cause().clone())?;
    // A field has no room for a note, so a slip such as `abc` must not become an unknown.
    if builder.survey.doubtful_unknown.is_some() {
        return Err(not_a_number().into());
    }
    tree.spelling = builder.tree.spelling;
    Ok(builder.tree.nodes.swap_remove(0))
}

struct Reading {
    tree: Tree,
    notes: Vec<Note>,
    rewrites: Vec<Rewrite>,
}

impl Reading {
    fn of(text: &str) -> Result<Reading> {
        let syntax = Syntax::read(text)?;
        let start = syntax.items().next().ok_or(InputError::Empty)?.start();
        let outline = settings::read(syntax.items())?;
        let mut builder = build(text, &outline, Guesses::default())?;
        let guesses = builder.survey.guesses();
        if guesses != builder.guesses {
            drop(builder);
            builder = build(text, &outline, guesses)?;
        }
        if builder.is_exam_tree {
            if builder.tree.nodes.len() > limits::EXAM_TREE_NODES {
                return Err(Limited::ExamTreeNodes.exceeded().into());
            }
            unknowns::name_and_count(&mut builder.tree)?;
        }
        if let Some(number) = syntax.after_soft_hyphen {
            builder.note(Note::SoftHyphen { number: excerpt(number) });
        }
        let rewrites = builder.note_choices(start);
        Ok(Reading { tree: builder.tree, notes: builder.notes, rewrites })
    }
}

fn build<'s>(text: &str, outline: &Outline<'s>, guesses: Guesses) -> Result<Builder<'s>> {
    let mut builder = Builder::new(&outline.empty_tree, guesses);
    let body = &outline.body[..];
    let ends_early = || SyntaxError::EndsEarly.at(Place::of(text, text.len()));
    if let Some(branching) = outline.branching {
        builder.uniform_tree(branching, body)?;
        return Ok(builder);
    }
    if let [entry @ Entry { key: Some(key), function: None, value }] = body
        && key.mark_after() == Some(':')
        && key.kind().is_some()
        && value.is_list()
    {
        let root = builder.add(None)?;
        builder.keyed(root, *key, *entry)?;
        return Ok(builder);
    }
    if adjacency::is_adjacency(body) {
        builder.adjacency(body)?;
        return Ok(builder);
    }
    let first = *body.first().ok_or_else(ends_early)?;
    if !first.value.is_list() {
        let is_keyword = first.value.kind().is_some();
        return Err(if is_keyword && body.len() == 1 { ends_early() } else { refuse_loose_items(body) });
    }
    if let Some(extra) = body.get(1) {
        return Err(extra.first().unexpected());
    }
    if let Some(variable) = first.key.filter(|key| key.kind().is_some() && first.function.is_none()) {
        builder.note(Note::NameNotKind { name: excerpt(&variable.text()) });
    }
    let root = builder.add(None)?;
    builder.fill(root, Entry { key: None, ..first })?;
    if builder.tree[ROOT].children.is_empty() && builder.tree[ROOT].name.is_none() {
        return Err(first.value.fail(TreeError::NeedsShape { count: 1 }));
    }
    Ok(builder)
}

/// For items that are in no bracket, and have no branching factor.
fn refuse_loose_items(body: &[Entry]) -> Problem {
    let first = body[0].value;
    let is_a_setting = body[0].key.is_some() && body.get(1).is_some_and(|next| next.value.is_list());
    if is_a_setting {
        return body[0].first().unexpected();
    }
    if first.is_label() || first.token() == Token::Dots {
        return first.unexpected();
    }
    let checked = loose_items(body).and_then(|items| separators::check_commas(items.into_iter()));
    let count = body.iter().take_while(|entry| !entry.value.is_list()).count();
    match first.token() {
        Token::Formula if !first.text().starts_with('?') => {
            first.fail(SyntaxError::NotANumber { found: excerpt(first.source()) })
        }
        _ => checked.err().unwrap_or_else(|| first.fail(TreeError::NeedsShape { count })),
    }
}
