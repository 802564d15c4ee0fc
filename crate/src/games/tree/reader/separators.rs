//! Refuses neighbours that could be one item or two.

use super::syntax::Item;
use super::tokens::Token;
use crate::problem::{Problem, Result, SyntaxError, TreeError, excerpt};

/// Refuses `1,000`, `1 000`, and `4,5 7,5`, which other countries' commas make ambiguous.
pub fn check_commas<'s>(items: impl Iterator<Item = Item<'s>>) -> Result<()> {
    let mut first_tight = None;
    let mut first_decimal = None;
    let mut has_spaces = false;
    let mut has_other_separators = false;
    // No number has two decimal commas, so `1,2,3` shows that they separate.
    let mut has_tight_run = false;
    let mut was_tight = false;
    let mut previous: Option<Item> = None;
    for right in items {
        let Some(left) = previous.replace(right).filter(|left| left.is_number() && right.is_number() && !left.is_key())
        else {
            was_tight = false;
            continue;
        };
        let gap = left.gap_to(right);
        let is_tight = gap == ",";
        let digits = right.source();
        let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_whole && digits.len() == 3 && digits.starts_with('0') && gap.chars().count() == 1 {
            return Err(ambiguous((left, right)));
        }
        if is_tight {
            first_tight.get_or_insert((left, right));
            if first_decimal.is_none() && is_whole && !left.source().contains(['.', '/']) {
                first_decimal = Some((left, right));
            }
        }
        has_spaces |= gap.bytes().all(|byte| byte == b' ');
        has_other_separators |= !is_tight;
        has_tight_run |= is_tight && was_tight;
        was_tight = is_tight;
    }
    let beside_others = first_decimal.filter(|_| has_other_separators && !has_tight_run);
    first_tight.filter(|_| has_spaces).or(beside_others).map_or(Ok(()), |pair| Err(ambiguous(pair)))
}

fn ambiguous((left, right): (Item, Item)) -> Problem {
    left.fail(SyntaxError::AmbiguousNumber { found: excerpt(left.through(right)) })
}

/// As in `0.5*min(2, 4)` and `min(2, 4) + 1`. The minus of `(2 4) -1` is a sign.
fn calculates_with_a_subtree(left: Item, right: Item) -> bool {
    let touches = || left.gap_to(right).is_empty();
    if right.is_list() {
        return left.token() == Token::Formula && right.is_round() && touches();
    }
    let starts_with_an_operator = || match right.text().as_bytes() {
        [b'*' | b'/', ..] | [b'+' | b'-', b' ', ..] => true,
        [b'+' | b'-', ..] => touches(),
        _ => false,
    };
    left.is_round() && right.token() != Token::Quoted && starts_with_an_operator()
}

/// Refuses `x -1`, which is a difference or two leaves, and the label after a bracket in `(3, 5)B`.
pub fn check_neighbours(left: Item, right: Item) -> Result<()> {
    if left.mark_after().is_none() && calculates_with_a_subtree(left, right) {
        return Err(left.fail(TreeError::ArithmeticOnSubtree { found: excerpt(left.through(right)) }));
    }
    if left.mark_after().is_some() || right.is_list() || (left.is_number() && right.is_number()) {
        return Ok(());
    }
    let gap = left.gap_to(right);
    if left.is_list() {
        return if gap.is_empty() && right.is_label() { Err(right.unexpected()) } else { Ok(()) };
    }
    let is_signed = right.token() != Token::Quoted && right.text().starts_with(['+', '-']);
    if is_signed && left.token() != Token::Quoted && !gap.contains('\n') {
        return Err(left.fail(TreeError::AmbiguousFormula { found: excerpt(left.through(right)) }));
    }
    Ok(())
}

/// Checks what stands between the items of a list.
pub fn check_list<'s>(items: impl Iterator<Item = Item<'s>> + Clone) -> Result<()> {
    check_commas(items.clone())?;
    let mut previous: Option<Item> = None;
    for item in items {
        if item.mark_after() == Some(';') || (item.is_key() && previous.is_some_and(Item::is_key)) {
            return Err(item.unexpected_mark());
        }
        if let Some(left) = previous.replace(item) {
            check_neighbours(left, item)?;
        }
    }
    Ok(())
}
