//! What stands outside all brackets: `b=`, `bounds=` and `players=`, and the entries that hold the tree.

use super::syntax::{Entry, Item, Items, take_entry};
use super::tokens::Token;
use crate::games::tree::Tree;
use crate::limits;
use crate::problem::{Limited, Result, Setting, SyntaxError, TreeError, excerpt};
use crate::search::Interval;

#[derive(Clone, Copy)]
pub struct Branching<'s> {
    pub factor: usize,
    pub item: Item<'s>,
}

#[derive(Default)]
pub struct Outline<'s> {
    /// It has the bounds and the players, and no nodes yet.
    pub empty_tree: Tree,
    pub branching: Option<Branching<'s>>,
    pub body: Vec<Entry<'s>>,
}

pub fn read(mut items: Items<'_>) -> Result<Outline<'_>> {
    let b_is_a_node = mentions_b(items.clone());
    let mut outline = Outline::default();
    let mut seen: Vec<(&str, Item)> = Vec::new();
    while let Some(first) = items.peek() {
        let mut after = items.clone();
        after.next();
        if let Some(setting) = setting_at(first, after.peek()).filter(|&setting| setting != "b" || !b_is_a_node) {
            if seen.iter().any(|&(earlier, _)| earlier == setting) {
                return Err(first.fail(SyntaxError::Repeated { name: setting.into() }));
            }
            seen.push((setting, first));
            match setting {
                "b" => outline.branching = after.next().map(branching).transpose()?,
                "players" => outline.empty_tree.players = after.next().map(players).transpose()?,
                _ => bounds(first, &mut after, &mut outline.empty_tree)?,
            }
            items = after;
        } else if after.peek().is_some_and(|next| only_declares(first, next)) {
            items = after;
        } else {
            outline.body.extend(take_entry(&mut items));
        }
    }
    match seen.iter().find(|&&(setting, _)| setting == "bounds" && outline.empty_tree.players.is_some()) {
        Some((_, key)) => Err(key.fail(TreeError::NotWithPlayers { found: excerpt(key.source()) })),
        None => Ok(outline),
    }
}

fn setting_at(key: Item, value: Option<Item>) -> Option<&'static str> {
    if key.token() != Token::Word || !key.is_key() {
        return None;
    }
    let setting = ["b", "bounds", "players"].into_iter().find(|name| name.eq_ignore_ascii_case(&key.text()))?;
    (setting != "b" || value?.is_number()).then_some(setting)
}

/// In the lines `a: [b, c]` and `b=3`, b is a leaf.
fn mentions_b(items: Items) -> bool {
    fn mentions(item: Item) -> bool {
        (item.is_label() && item.text().eq_ignore_ascii_case("b")) || item.inside().any(mentions)
    }
    let keys = || items.clone().filter(|item| item.is_key());
    let is_b = |key: &Item| key.source().eq_ignore_ascii_case("b");
    let has_other_definitions = keys().any(|key| !is_b(&key) && setting_at(key, None).is_none());
    let is_a_label = keys().any(|key| key.source() == "B" && key.mark_after() == Some(':'));
    let is_mentioned = || items.clone().filter(|item| !item.is_key()).any(mentions);
    keys().any(|key| is_b(&key)) && has_other_definitions && (is_a_label || is_mentioned())
}

/// The `const` of `const tree =`, and the `tree` of `tree = b=2 …` or `tree: list = …`.
fn only_declares(word: Item, next: Item) -> bool {
    let leads_to_variable = next.token() == Token::Word && next.mark_after() == Some('=');
    word.token() == Token::Word
        && leads_to_variable
        && word.kind().is_none()
        && (word.is_key() || is_on_one_line(word, next))
}

fn is_on_one_line(word: Item, next: Item) -> bool {
    word.mark_after().is_none() && !word.gap_to(next).contains('\n')
}

fn branching(item: Item) -> Result<Branching> {
    let factor = item.number().unwrap_or_default();
    if factor < 2.0 || factor.fract() != 0.0 {
        return Err(item.fail(Setting::Branching.cannot_be(factor)));
    }
    Ok(Branching { factor: factor as usize, item })
}

fn players(item: Item) -> Result<u8> {
    let count = item.number().filter(|count| *count >= 2.0 && count.fract() == 0.0);
    match count.ok_or_else(|| item.fail(TreeError::BadPlayers))? {
        count if count > limits::PLAYERS as f64 => Err(Limited::Players.exceeded().into()),
        count => Ok(count as u8),
    }
}

fn bounds<'s>(key: Item<'s>, items: &mut Items<'s>, tree: &mut Tree) -> Result<()> {
    let start = items.peek().unwrap_or(key);
    let ends = range(items).ok_or_else(|| start.fail(TreeError::BadBounds))?;
    let [low, high] = ends.map(|end| {
        let value = end?.number()?;
        tree.spelling.notice(value, end?.source());
        Some(value)
    });
    let low = low.unwrap_or(f64::NEG_INFINITY);
    let high = high.unwrap_or(f64::INFINITY);
    if low > high || low == f64::INFINITY || high == f64::NEG_INFINITY {
        return Err(start.fail(TreeError::BadBounds));
    }
    tree.bounds = Some(Interval { low, high });
    Ok(())
}

/// The numbers of `-2..2`, `..10`, `0..` or `[-2, 2]`.
fn range<'s>(items: &mut Items<'s>) -> Option<[Option<Item<'s>>; 2]> {
    let first = items.next()?;
    if first.is_list() {
        let mut inside = first.inside().filter(|item| item.token() != Token::Dots);
        let ends = [inside.next()?, inside.next()?];
        return (inside.next().is_none() && ends.iter().all(|end| end.is_number())).then_some(ends.map(Some));
    }
    let low = first.is_number().then_some(first);
    let dots = if low.is_some() { items.next()? } else { first };
    // In `b=2 bounds=0.. 4 7 2 9`, the 4 is a leaf.
    let hugs_low = low.is_some_and(|low| low.gap_to(dots).is_empty());
    let high = items.peek().filter(|&high| high.is_number() && (!hugs_low || dots.gap_to(high).is_empty()));
    if high.is_some() {
        items.next();
    }
    (dots.token() == Token::Dots && low.or(high).is_some()).then_some([low, high])
}
