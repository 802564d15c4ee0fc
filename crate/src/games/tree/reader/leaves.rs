//! Leaves: numbers, unknowns and tuples.

use super::builder::Builder;
use super::syntax::Item;
use super::tokens::Token;
use super::{formula, separators, unknowns};
use crate::games::tree::characters::plain_text;
use crate::games::tree::keywords::{is_other_function, kind_named, truth};
use crate::games::tree::{Linear, NodeId, plain};
use crate::problem::{Result, SearchError, SyntaxError, TreeError, excerpt};

/// `"?x"`, which is how JSON holds an unknown.
pub fn is_quoted_unknown(item: Item) -> bool {
    let starts_with_mark = item.source().chars().nth(1).map(plain) == Some('?');
    item.token() == Token::Quoted && starts_with_mark && !item.source().contains(char::is_whitespace)
}

impl<'s> Builder<'s> {
    pub fn is_leaf(&self, item: Item) -> bool {
        !item.is_list() || self.is_tuple(item)
    }

    /// With players, a list of values that has no list inside it.
    pub fn is_tuple(&self, list: Item) -> bool {
        let starts_with_value =
            || list.inside().next().is_some_and(|first| first.is_number() || first.token() == Token::Formula);
        let is_flat = || list.inside().all(|item| !item.is_list() && !item.is_key());
        self.tree.players.is_some() && starts_with_value() && is_flat()
    }

    pub fn leaf_or_reference(&mut self, id: NodeId, item: Item<'s>) -> Result<()> {
        if self.is_defined(item) {
            self.tree[id].name = Some(item.text().into());
            self.references.push(id);
            return Ok(());
        }
        let is_value = !item.is_label() || item.number().is_some() || is_quoted_unknown(item);
        if self.defined.is_some() && !is_value {
            return Err(item.fail(SearchError::NoValue { name: excerpt(&item.text()) }));
        }
        self.leaf(id, item)
    }

    pub fn leaf(&mut self, id: NodeId, item: Item<'s>) -> Result<()> {
        match (self.tree.players, item.number()) {
            (Some(players), _) if item.is_list() => self.tree[id].utilities = Some(self.tuple(item, players)?),
            (Some(players), Some(_)) => return Err(item.fail(TreeError::WrongTuple { players })),
            (None, Some(value)) => {
                self.survey.has_numbers = true;
                self.tree[id].value = Some(self.accepted(value, item)?);
            }
            (_, None) => {
                self.tree[id].unknown_value = Some(Box::new(self.unknown(item)?));
                self.is_exam_tree = true;
            }
        }
        Ok(())
    }

    pub fn static_value(&mut self, id: NodeId, item: Item) -> Result<()> {
        self.refuse_with_players(item)?;
        let value =
            item.number().ok_or_else(|| item.fail(SyntaxError::NotANumber { found: excerpt(item.source()) }))?;
        self.tree[id].value = Some(self.accepted(value, item)?);
        Ok(())
    }

    fn accepted(&mut self, value: f64, item: Item) -> Result<f64> {
        if self.tree.bounds.is_some_and(|bounds| !(bounds.low..=bounds.high).contains(&value)) {
            return Err(item.fail(TreeError::OutOfBounds { found: excerpt(&item.text()) }));
        }
        self.tree.spelling.notice(value, &item.text());
        Ok(value)
    }

    fn tuple(&mut self, list: Item<'s>, players: u8) -> Result<Box<[f64]>> {
        separators::check_list(list.inside())?;
        if list.inside().count() != usize::from(players) {
            return Err(list.fail(TreeError::WrongTuple { players }));
        }
        let utility = |item: Item<'s>| match item.number() {
            Some(value) => self.accepted(value, item),
            None => Err(self.unknown(item).err().unwrap_or_else(|| item.unexpected())),
        };
        list.inside().map(utility).collect()
    }

    fn unknown(&mut self, item: Item<'s>) -> Result<Linear> {
        let text = plain_text(&item.text()).into_owned();
        let found = excerpt(&text);
        match item.token() {
            Token::Word if item.is_nothing() || truth(&text).is_some() => {
                return Err(item.fail(TreeError::NotALeaf { found }));
            }
            Token::Word if is_other_function(&text) => {
                return Err(item.fail(TreeError::UnknownFunction { name: found }));
            }
            Token::Word if item.kind().is_none() && text.starts_with(char::is_alphabetic) => {}
            Token::Formula => {}
            _ if is_quoted_unknown(item) => {}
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
        self.refuse_with_players(item)?;
        if !text.contains('?') {
            self.survey.bare_unknown(item, &linear);
        }
        self.notice_parts(&linear);
        Ok(linear)
    }

    pub fn notice_parts(&mut self, linear: &Linear) {
        for part in linear.terms.iter().map(|&(_, coefficient)| coefficient).chain([linear.constant]) {
            self.tree.spelling.notice(part, &linear.text);
        }
    }
}

fn looks_like_algebra(text: &str) -> bool {
    text.contains('?') || (text.contains(char::is_alphabetic) && text.contains(['+', '-', '*', '/', '^', '²']))
}
