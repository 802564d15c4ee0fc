//! Reads a row of leaves with a branching factor: `b=2 4 7 2 9`, with or without brackets around the leaves.

use super::builder::Builder;
use super::settings::Branching;
use super::syntax::{Entry, Item, only};
use super::tokens::Token;
use super::{leaves, separators};
use crate::games::tree::{ROOT, Tree};
use crate::problem::{At, Note, Place, Problem, Result, SyntaxError, TreeError, excerpt};

/// Nobody types out the leaves of a wider tree.
const WIDEST: usize = 5;

pub fn read(builder: &mut Builder, Branching { factor, item }: Branching, body: &[Entry]) -> Result<()> {
    let row: Vec<Item> = match only(body.iter()).filter(|entry| entry.function.is_none() && entry.value.is_list()) {
        Some(list) => list.value.inside().collect(),
        None => loose_items(body)?,
    };
    row.windows(2).try_for_each(|pair| separators::check_neighbours(pair[0], pair[1]))?;
    if let Some(other) = row.iter().find(|leaf| leaf.is_key() || !builder.is_leaf(**leaf)) {
        return Err(other.unexpected());
    }
    let count = row.len();
    let height =
        height_for(count, factor).ok_or_else(|| item.fail(TreeError::LeavesDoNotFit { count, branching: factor }))?;
    let mut layer = vec![builder.add(None)?];
    for _ in 0..height {
        let parents = layer.iter().flat_map(|&parent| std::iter::repeat_n(parent, factor));
        layer = parents.map(|parent| builder.add(Some(parent))).collect::<Result<_>>()?;
    }
    layer.into_iter().zip(row).try_for_each(|(node, leaf)| leaves::set_value(builder, node.id, leaf))
}

/// The plies of a full tree with this many leaves.
fn height_for(leaves: usize, branching: usize) -> Option<u32> {
    leaves.checked_ilog(branching).filter(|&height| height > 0 && branching.pow(height) == leaves)
}

/// Items outside all brackets, of which only the first may follow `leaves =`.
fn loose_items<'s>(body: &[Entry<'s>]) -> Result<Vec<Item<'s>>> {
    let item = |(index, entry): (usize, &Entry<'s>)| match entry.key.filter(|_| index > 0).or(entry.function) {
        Some(other) => Err(other.unexpected()),
        None => Ok(entry.value),
    };
    body.iter().enumerate().map(item).collect()
}

/// Offers a branching factor for one plain layer of leaves that would fill a deeper tree.
pub fn suggest_branching(tree: &Tree) -> Option<Note> {
    let count = tree[ROOT].children.len();
    let is_plain = || tree.nodes.iter().all(|node| node.name.is_none() && node.kind.is_none());
    let branching = (2..=WIDEST).find(|&branching| height_for(count, branching).is_some_and(|height| height > 1))?;
    (count + 1 == tree.nodes.len() && tree[ROOT].value.is_none() && is_plain())
        .then_some(Note::OneLayer { count, branching })
}

/// Refuses items that are in no bracket and have no branching factor.
pub fn ask_for_shape(body: &[Entry], text: &str) -> Problem {
    let Some(first) = body.first().filter(|first| body.len() > 1 || first.value.kind().is_none()) else {
        return SyntaxError::EndsEarly.at(Place::of(text, text.len()));
    };
    let count = body.iter().take_while(|entry| !entry.value.is_list()).count();
    let value = first.value;
    match value.token() {
        _ if first.key.is_some() && count == 1 && body.len() > 1 => first.first().unexpected(),
        Token::Word | Token::Quoted | Token::Dots => value.unexpected(),
        Token::Formula if !value.text().starts_with('?') => {
            value.fail(SyntaxError::NotANumber { found: excerpt(value.source()) })
        }
        _ => loose_items(body).err().unwrap_or_else(|| value.fail(TreeError::NeedsShape { count })),
    }
}
