//! Refuses neighbours that could be one item or two.

use super::ambiguity::{Ambiguity, Splice};
use super::syntax::Item;
use super::tokens::Token;
use crate::problem::{Meaning, Result, SyntaxError, TreeError, excerpt};

type Neighbours<'s> = (Item<'s>, Item<'s>);

/// The numbers in a text that have only a comma between them.
#[derive(Default)]
struct Commas<'s> {
    /// The pairs that could each be one decimal number. They are collected only while all could.
    tight: Vec<Neighbours<'s>>,
    /// Some list has both these and numbers that are parted in another way.
    is_mixed: bool,
    /// Some comma can be no decimal one, as in `1,2,3` or `1.5,2`.
    separates: bool,
    semicolons: Vec<Neighbours<'s>>,
    /// The numbers that look like thousands, as in `1,000` and `1 000`.
    thousands: Vec<Neighbours<'s>>,
}

impl<'s> Commas<'s> {
    fn scan(&mut self, items: impl Iterator<Item = Item<'s>>) {
        let (mut has_tight, mut has_others, mut was_tight) = (false, false, false);
        let mut previous: Option<Item> = None;
        for right in items {
            if right.is_list() {
                self.scan(right.inside());
            }
            // Each line of adjacency is a list of its own.
            if right.is_key() && right.is_label() {
                (has_tight, has_others) = (false, false);
            }
            let left = previous.replace(right).filter(|left| left.is_number() && right.is_number() && !left.is_key());
            let is_tight = left.is_some_and(|left| left.gap_to(right) == ",");
            let is_in_run = std::mem::replace(&mut was_tight, is_tight);
            let Some(left) = left else { continue };
            let digits = right.source();
            let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
            if is_whole && digits.len() == 3 && digits.starts_with('0') && left.gap_to(right).chars().count() == 1 {
                self.thousands.push((left, right));
            }
            self.separates |= is_tight && (is_in_run || !is_whole || left.source().contains(['.', '/']));
            self.tight.extend((is_tight && !self.separates).then_some((left, right)));
            self.semicolons.extend((left.mark_after() == Some(';')).then_some((left, right)));
            has_tight |= is_tight;
            has_others |= !is_tight;
            self.is_mixed |= has_tight && has_others;
        }
    }
}

/// Refuses `1,000`, `1 000`, and a text such as `[3,5, 2,5]` that also reads with decimal commas throughout.
/// Numbers that are `loose` get brackets in each reading, since they have no shape without.
pub fn check_commas<'s>(items: impl Iterator<Item = Item<'s>> + Clone, loose: bool) -> Result<()> {
    let mut commas = Commas::default();
    commas.scan(items.clone());
    let with = |gaps: &[Neighbours], text: &str| -> Vec<Splice> {
        gaps.iter().map(|(left, right)| Splice(left.end()..right.start(), text.into())).collect()
    };
    let (gaps, mut readings) = if !commas.thousands.is_empty() {
        (&commas.thousands, vec![(Meaning::Thousands, with(&commas.thousands, ""))])
    } else if commas.is_mixed && !commas.separates {
        (&commas.tight, Vec::new())
    } else {
        return Ok(());
    };
    let (left, right) = gaps[0];
    if left.gap_to(right) == "," && !commas.separates {
        readings.push((Meaning::Decimals, [with(&commas.tight, "."), with(&commas.semicolons, ", ")].concat()));
    }
    readings.push((Meaning::SeparateNumbers, with(gaps, ", ")));
    if let Some((first, last)) = items.clone().next().zip(items.last()).filter(|_| loose) {
        let brackets = [Splice::insert(first.start(), "["), Splice::insert(last.end(), "]")];
        readings.iter_mut().for_each(|(_, splices)| splices.extend(brackets.clone()));
    }
    let cause = SyntaxError::AmbiguousNumber { found: excerpt(left.through(right)) };
    Err(Ambiguity::because(cause, left, readings).refusal(left.whole_text()))
}

/// Finds `0.5*min(2, 4)` and `min(2, 4) + 1`. The minus of `(2 4) -1` is a sign.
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
        let after_sign = right.start() + right.source().chars().next().map_or(0, char::len_utf8);
        let readings = vec![
            (Meaning::TwoLeaves, vec![Splice::insert(left.end(), ",")]),
            (Meaning::OneFormula, vec![Splice::insert(after_sign, " ")]),
        ];
        let cause = TreeError::AmbiguousFormula { found: excerpt(left.through(right)) };
        return Err(Ambiguity::because(cause, left, readings).refusal(left.whole_text()));
    }
    Ok(())
}

/// Checks what stands between the items of a list.
pub fn check_list<'s>(items: impl Iterator<Item = Item<'s>>) -> Result<()> {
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
