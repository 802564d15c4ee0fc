//! Reads values: numbers, unknowns and tuples.

use super::builder::Builder;
use super::syntax::Item;
use super::tokens::Token;
use super::{formula, separators, unknowns};
use crate::games::tree::characters::plain_text;
use crate::games::tree::keywords::{is_letter, is_other_function, kind_named, truth};
use crate::games::tree::{Linear, NodeId};
use crate::problem::{Note, Result, SearchError, SyntaxError, TreeError, excerpt};

pub fn set_value_or_reference(builder: &mut Builder, id: NodeId, item: Item) -> Result<()> {
    if builder.is_defined(item) {
        builder.tree[id].name = Some(item.text().into());
        builder.references.push(id);
        return Ok(());
    }
    if builder.defined.is_some() && item.is_label() && item.number().is_none() && !item.is_quoted_unknown() {
        return Err(item.fail(SearchError::NoValue { name: excerpt(&item.text()) }));
    }
    set_value(builder, id, item)
}

pub fn set_value(builder: &mut Builder, id: NodeId, item: Item) -> Result<()> {
    match (builder.tree.players, item.number()) {
        (Some(players), _) if item.is_list() => builder.tree[id].utilities = Some(tuple(builder, item, players)?),
        (Some(players), Some(_)) => return Err(item.fail(TreeError::WrongTuple { players })),
        (None, Some(value)) => builder.tree[id].value = Some(accepted(builder, value, item)?),
        (_, None) => builder.tree[id].unknown_value = Some(Box::new(unknown(builder, item)?)),
    }
    Ok(())
}

pub fn set_static_value(builder: &mut Builder, id: NodeId, item: Item) -> Result<()> {
    builder.refuse_with_players(item)?;
    let value = item.number().ok_or_else(|| item.fail(SyntaxError::NotANumber { found: excerpt(item.source()) }))?;
    builder.tree[id].value = Some(accepted(builder, value, item)?);
    Ok(())
}

fn accepted(builder: &mut Builder, value: f64, item: Item) -> Result<f64> {
    if builder.tree.bounds.is_some_and(|bounds| !(bounds.low..=bounds.high).contains(&value)) {
        return Err(item.fail(TreeError::OutOfBounds { found: excerpt(&item.text()) }));
    }
    builder.tree.spelling.notice(value, &item.text());
    Ok(value)
}

fn tuple(builder: &mut Builder, list: Item, players: u8) -> Result<Box<[f64]>> {
    separators::check_list(list.inside())?;
    if list.inside().count() != usize::from(players) {
        return Err(list.fail(TreeError::WrongTuple { players }));
    }
    let utility = |item: Item| match item.number() {
        Some(value) => accepted(builder, value, item),
        None => Err(unknown(builder, item).err().unwrap_or_else(|| item.unexpected())),
    };
    list.inside().map(utility).collect()
}

fn unknown(builder: &mut Builder, item: Item) -> Result<Linear> {
    let text = plain_text(&item.text()).into_owned();
    let found = excerpt(&text);
    match item.token() {
        Token::Word if item.is_nothing() || truth(&text).is_some() => {
            return Err(item.fail(TreeError::NotALeaf { found }));
        }
        Token::Word if is_other_function(&text) => return Err(item.fail(TreeError::UnknownFunction { name: found })),
        Token::Word if item.kind().is_none() && text.starts_with(char::is_alphabetic) => {}
        Token::Formula => {}
        _ if item.is_quoted_unknown() => {}
        _ => return Err(item.unexpected()),
    }
    let linear = match formula::read(&text) {
        Some(linear) if linear.terms.iter().any(|(name, _)| kind_named(name).is_some()) => {
            return Err(item.fail(TreeError::ArithmeticOnSubtree { found }));
        }
        Some(linear) if !linear.terms.is_empty() => linear,
        _ if text == "?" => unknowns::anonymous(item.start()),
        _ if looks_like_algebra(&text) => return Err(item.fail(TreeError::NotLinear { found })),
        _ => return Err(item.fail(SyntaxError::NotANumber { found })),
    };
    if !text.contains('?') && !linear.terms.iter().all(|(name, _)| is_letter(name)) {
        builder.note(Note::WordAsUnknown { word: found });
    }
    admit_unknown(builder, &linear, item)?;
    Ok(linear)
}

/// Records that the tree depends on unknowns, and how the numbers in this formula are spelt.
pub fn admit_unknown(builder: &mut Builder, linear: &Linear, item: Item) -> Result<()> {
    builder.is_exam_tree = true;
    for part in linear.terms.iter().map(|&(_, coefficient)| coefficient).chain([linear.constant]) {
        builder.tree.spelling.notice(part, &linear.text);
    }
    builder.refuse_with_players(item)
}

fn looks_like_algebra(text: &str) -> bool {
    text.contains('?') || (text.contains(char::is_alphabetic) && text.contains(['+', '-', '*', '/', '^', '²']))
}
