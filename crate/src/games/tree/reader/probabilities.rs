//! The probabilities of a chance node's children: `0.25: 8`, `1-p: 2`, `(0.25, 8)`.

use std::collections::BTreeMap;

use super::ambiguity::{Ambiguity, Splice};
use super::builder::Builder;
use super::syntax::{Entry, Item, Items, only, pair};
use super::tokens::Token;
use super::{formula, leaves};
use crate::games::tree::{Linear, NodeId};
use crate::problem::{Meaning, Note, Result, SyntaxError, TreeError, excerpt};
use crate::search::Turn;

/// A third may be typed as a decimal of ten places or more.
const TOLERANCE: f64 = 1e-9;
/// A total that is off by no more than this is as near to 1 as floats get.
const ROUNDING: f64 = 1e-14;

fn probability_in(item: Item) -> Option<Linear> {
    if item.is_list() {
        return None;
    }
    item.number().map(formula::constant).or_else(|| formula::read(&item.text()))
}

/// Whether probabilities add up to 1 whatever the unknowns are.
fn add_up(probabilities: impl Iterator<Item = Option<Linear>>) -> bool {
    let mut total = 0.0;
    let mut known_total = 0.0;
    let mut coefficients: BTreeMap<String, f64> = BTreeMap::new();
    for part in probabilities {
        let Some(part) = part.filter(|part| !part.terms.is_empty() || (0.0..=1.0).contains(&part.constant)) else {
            return false;
        };
        total += part.constant;
        known_total += if part.terms.is_empty() { part.constant } else { 0.0 };
        for (name, coefficient) in part.terms {
            *coefficients.entry(name).or_default() += coefficient;
        }
    }
    (total - 1.0).abs() < TOLERANCE
        && known_total < 1.0 + TOLERANCE
        && coefficients.values().all(|sum| sum.abs() < TOLERANCE)
}

fn is_fraction(entry: &Entry) -> bool {
    entry.alone().and_then(Item::number).is_some_and(|number| 0.0 < number && number < 1.0)
}

fn is_chance(builder: &Builder, id: NodeId) -> bool {
    builder.tree[id].kind == Some(Turn::Chance)
}

fn probability_in_pair(builder: &Builder, child: Entry, side: usize) -> Option<Linear> {
    let half = pair(child).filter(|_| !builder.is_tuple(child.value))?[side].alone()?;
    let is_name = builder.is_defined(half) || (half.token() == Token::Quoted && half.number().is_none());
    let probability = if is_name { None } else { probability_in(half) }?;
    // `[0, 5], [1, 3]` are far more likely subtrees.
    let may_be_whole = child.value.is_round() && side == 0;
    (may_be_whole || !probability.terms.is_empty() || probability.constant.fract() != 0.0).then_some(probability)
}

/// Which half of each child is its probability, if the children of a chance node are such pairs.
pub fn side_in_pairs(builder: &mut Builder, parent: NodeId, items: Items) -> Option<usize> {
    let children = items.children();
    let first = children.clone().next().filter(|_| is_chance(builder, parent))?;
    let side = (0..2).find(|&side| add_up(children.clone().map(|child| probability_in_pair(builder, child, side))))?;
    let probability = excerpt(&pair(first)?[side].value.text());
    builder.note(Note::PairsAsProbabilities { first: excerpt(first.value.source()), probability });
    Some(side)
}

/// Looks for probabilities that would become leaves, because they are not written as `side_in_pairs` or `take` expect.
/// In `chance([…])` the items have an `own_list` inside their parent's.
pub fn find_misplaced(builder: &mut Builder, parent: NodeId, items: Items, own_list: Option<Item>) {
    let is_chance = is_chance(builder, parent);
    let is_weighted = |child: Entry| {
        let has_fraction = |halves: [Entry; 2]| !halves[0].value.is_label() && halves.iter().any(is_fraction);
        child.value.is_round() && !builder.is_tuple(child.value) && pair(child).is_some_and(has_fraction)
    };
    let Some(first) = items.peek() else { return };
    let literal = |meaning| match own_list {
        Some(list) => (meaning, vec![Splice::insert(list.start(), "children=")]),
        None => (meaning, Splice::as_children(items.clone())),
    };
    if items.clone().entries().all(is_weighted) {
        let firsts = items.clone().entries().map(|child| probability_in_pair(builder, child, 0));
        if is_chance {
            builder.ask(Ambiguity::because(TreeError::BadProbabilities, first, vec![literal(Meaning::Subtrees)]));
        } else if add_up(firsts) {
            let as_chance =
                (Meaning::Probabilities, vec![Splice::insert(own_list.unwrap_or(first).start(), "type=chance, ")]);
            builder.ask(Ambiguity::new(first, vec![literal(Meaning::Subtrees), as_chance]));
        }
    } else if is_chance && let Some(paired) = paired_up(items.clone()) {
        builder.ask(Ambiguity::new(first, vec![literal(Meaning::Leaf), (Meaning::Probabilities, paired)]));
    }
}

/// Takes the brackets off the probability of `8 (0.9)`.
fn unbracketed(entry: Entry) -> Entry {
    entry.alone().and_then(|list| only(list.inside())).map_or(entry, Entry::of)
}

/// Moves each probability in `0.5, 8, 0.5, 4`, `8 (0.5), 4 (0.5)` or `[0.5, 0.5], [8, 4]` to its outcome, as in `0.5: 8, 0.5: 4`.
fn paired_up(items: Items) -> Option<Vec<Splice>> {
    let children: Vec<Entry> = items.entries().collect();
    let halves: [Vec<Entry>; 2] = match children[..] {
        _ if children.len() % 2 == 1 || children.iter().any(|child| child.key.is_some()) => return None,
        [left, right] => [left.alone()?, right.alone()?].map(|list| list.inside().entries().collect()),
        _ => [0, 1].map(|side| children.iter().copied().skip(side).step_by(2).collect()),
    };
    let are_weights = |half: &Vec<Entry>| {
        let weights = half.iter().copied().map(unbracketed);
        weights.clone().all(|weight| is_fraction(&weight)) && add_up(weights.map(|weight| probability_in(weight.value)))
    };
    let side = halves.iter().position(are_weights).filter(|_| halves[0].len() == halves[1].len())?;
    let removals = children.chunks(2).map(|pair| match side {
        0 => Splice(pair[0].first().start()..pair[1].first().start(), String::new()),
        _ => Splice(pair[0].value.end()..pair[1].value.end(), String::new()),
    });
    let insertions = (halves[side].iter().zip(&halves[1 - side])).map(|(weight, outcome)| {
        Splice::insert(outcome.first().start(), &format!("{}: ", unbracketed(*weight).value.source()))
    });
    Some(removals.chain(insertions).collect())
}

/// Gives a chance node's child its probability, and returns the rest of its entry.
pub fn take<'s>(
    builder: &mut Builder,
    parent: NodeId,
    child: NodeId,
    entry: Entry<'s>,
    side: Option<usize>,
) -> Result<Entry<'s>> {
    let (probability, rest) = match (side.and_then(|side| Some((side, pair(entry)?))), entry.key) {
        (Some((side, halves)), _) => (halves[side].value, halves[1 - side]),
        (_, Some(key)) if is_chance(builder, parent) && key.mark_after() == Some(':') => {
            (key, Entry { key: None, ..entry })
        }
        _ => return Ok(entry),
    };
    set(builder, child, probability)?;
    Ok(rest)
}

pub fn set(builder: &mut Builder, id: NodeId, item: Item) -> Result<()> {
    let found = || excerpt(item.source());
    match probability_in(item) {
        Some(Linear { constant, terms, .. }) if terms.is_empty() => {
            builder.tree.spelling.notice(constant, &item.text());
            builder.tree[id].probability = Some(constant);
        }
        Some(linear) => {
            leaves::admit_unknown(builder, &linear, item)?;
            builder.tree[id].unknown_probability = Some(Box::new(linear));
        }
        None if found().contains(|symbol: char| symbol.is_alphabetic() || symbol == '?') => {
            return Err(item.fail(TreeError::NotLinear { found: found() }));
        }
        None => return Err(item.fail(SyntaxError::NotANumber { found: found() })),
    }
    Ok(())
}

/// Either no child has a probability, or their parent is a chance node and they add up to 1.
pub fn check(builder: &mut Builder, parent: NodeId, list: Item) -> Result<()> {
    let children = builder.tree[parent].children.iter().map(|&child| &builder.tree[child]);
    let probabilities = children.clone().map(|child| {
        child.probability.map(formula::constant).or_else(|| child.unknown_probability.as_deref().cloned())
    });
    if probabilities.clone().all(|probability| probability.is_none()) {
        return Ok(());
    }
    if !is_chance(builder, parent) || !add_up(probabilities) {
        return Err(list.fail(TreeError::BadProbabilities));
    }
    let total: Option<f64> = children.map(|child| child.probability).sum();
    if total.is_some_and(|total| (total - 1.0).abs() > ROUNDING) {
        builder.tree.rescale_probabilities(parent);
    }
    Ok(())
}
