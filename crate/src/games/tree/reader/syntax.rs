//! A text as items in nested brackets, before any of them has a meaning.

use std::borrow::Cow;
use std::ops::Range;

use super::tokens::{Token, Tokens, unquoted};
use crate::games::tree::characters::{plain, plain_text, read_number};
use crate::games::tree::keywords::{is_figure_label, is_nothing, kind_named};
use crate::limits;
use crate::problem::{At, Limited, Place, Problem, Result, SyntaxError};
use crate::search::Turn;

/// `(0.5, ('A', [children]))` takes three brackets for each level.
const NESTING: usize = 3 * limits::TREE_DEPTH + 3;

pub struct Syntax<'t> {
    text: &'t str,
    /// Each list is followed by all that is inside it.
    slots: Vec<Slot>,
    pub comments: Vec<&'t str>,
    pub after_soft_hyphen: Option<&'t str>,
}

struct Slot {
    /// A list has its opening bracket.
    token: Token,
    start: u32,
    end: u32,
    /// The first slot that is not inside this one.
    next: u32,
    mark_after: Option<char>,
}

impl<'t> Syntax<'t> {
    pub fn read(text: &'t str) -> Result<Syntax<'t>> {
        let mut tokens = Tokens::new(text);
        let mut slots: Vec<Slot> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        // The latest whole item, while no mark has followed it.
        let mut unmarked: Option<usize> = None;
        let mut needs_value = false;
        loop {
            let token = tokens.advance()?;
            let count = slots.len() as u32;
            match token {
                Token::End | Token::Close(_) if needs_value => return Err(tokens.unexpected()),
                Token::End => break,
                Token::Mark(mark) => slots[unmarked.take().ok_or_else(|| tokens.unexpected())?].mark_after = Some(mark),
                Token::Close(bracket) => {
                    let list = open.pop().filter(|&list| slots[list].token == Token::Open(opener_of(bracket)));
                    let list = list.ok_or_else(|| tokens.unexpected())?;
                    slots[list].end = tokens.end as u32;
                    slots[list].next = count;
                    unmarked = Some(list);
                }
                Token::Open(_) if open.len() == NESTING => return Err(Limited::TreeDepth.exceeded().into()),
                _ => {
                    let is_list = matches!(token, Token::Open(_));
                    open.extend(is_list.then_some(slots.len()));
                    unmarked = (!is_list).then_some(slots.len());
                    let start = tokens.start as u32;
                    slots.push(Slot { token, start, end: tokens.end as u32, next: count + 1, mark_after: None });
                }
            }
            needs_value = matches!(token, Token::Mark(':' | '='));
        }
        let syntax = Syntax { text, slots, comments: tokens.comments, after_soft_hyphen: tokens.after_soft_hyphen };
        if let Some(index) = open.pop() {
            let list = Item { syntax: &syntax, index: index as u32 };
            return Err(list.fail(SyntaxError::Unclosed { opener: list.opener().into() }));
        }
        Ok(syntax)
    }

    /// The items that are in no bracket.
    pub fn items(&self) -> Items<'_> {
        Items { syntax: self, index: 0, end: self.slots.len() as u32 }
    }
}

fn opener_of(closer: char) -> char {
    match closer {
        ')' => '(',
        ']' => '[',
        _ => '{',
    }
}

/// A number, a word, or a list with all that is in it.
#[derive(Clone, Copy)]
pub struct Item<'s> {
    syntax: &'s Syntax<'s>,
    index: u32,
}

impl<'s> Item<'s> {
    fn slot(self) -> &'s Slot {
        &self.syntax.slots[self.index as usize]
    }

    pub fn token(self) -> Token {
        self.slot().token
    }

    pub fn start(self) -> usize {
        self.slot().start as usize
    }

    pub fn end(self) -> usize {
        self.slot().end as usize
    }

    pub fn mark_after(self) -> Option<char> {
        self.slot().mark_after
    }

    /// The item as it was typed.
    pub fn source(self) -> &'s str {
        self.through(self)
    }

    pub fn through(self, last: Item) -> &'s str {
        &self.syntax.text[self.start()..last.end()]
    }

    /// The text that the item is part of.
    pub fn whole_text(self) -> &'s str {
        self.syntax.text
    }

    /// The bytes of a list's opening bracket, and of its closing one.
    pub fn brackets(self) -> (Range<usize>, Range<usize>) {
        let inside = self.source().trim_start_matches(|symbol| matches!(plain(symbol), '\'' | '"'));
        let [opener, closer] = [inside.chars().next(), inside.chars().last()].map(|end| end.map_or(0, char::len_utf8));
        (self.start()..self.end() - inside.len() + opener, self.end() - closer..self.end())
    }

    pub fn touches_previous(self) -> bool {
        !self.syntax.text[..self.start()].ends_with(char::is_whitespace)
    }

    pub fn gap_to(self, next: Item) -> &'s str {
        &self.syntax.text[self.end()..next.start()]
    }

    /// The item without its quotes, or else in plain characters. A list has no text.
    pub fn text(self) -> Cow<'s, str> {
        match self.token() {
            Token::Quoted => unquoted(self.source()),
            Token::Open(_) => "".into(),
            _ => plain_text(self.source()),
        }
    }

    pub fn inside(self) -> Items<'s> {
        Items { syntax: self.syntax, index: self.index + 1, end: self.slot().next }
    }

    pub fn is_list(self) -> bool {
        matches!(self.token(), Token::Open(_))
    }

    pub fn is_round(self) -> bool {
        self.token() == Token::Open('(')
    }

    /// An object is braces with keys in them. Without keys they are a list, as in C.
    pub fn is_object(self) -> bool {
        self.token() == Token::Open('{') && self.inside().next().is_some_and(Item::is_key)
    }

    pub fn is_key(self) -> bool {
        matches!(self.mark_after(), Some(':' | '='))
    }

    pub fn is_label(self) -> bool {
        matches!(self.token(), Token::Word | Token::Quoted)
    }

    pub fn is_number(self) -> bool {
        matches!(self.token(), Token::Number(_))
    }

    pub fn is_figure_label(self) -> bool {
        self.token() == Token::Word && is_figure_label(&self.text())
    }

    pub fn is_nothing(self) -> bool {
        self.token() == Token::Word && is_nothing(&self.text())
    }

    /// `"?x"` is how JSON holds an unknown.
    pub fn is_quoted_unknown(self) -> bool {
        let starts_with_mark = || self.source().chars().nth(1).map(plain) == Some('?');
        self.token() == Token::Quoted && starts_with_mark() && !self.source().contains(char::is_whitespace)
    }

    /// The item's number, whether it is in quotes or not.
    pub fn number(self) -> Option<f64> {
        match self.token() {
            Token::Number(value) => Some(value),
            Token::Quoted => read_number(&self.text()),
            _ => None,
        }
    }

    pub fn kind(self) -> Option<Turn> {
        self.is_label().then(|| kind_named(&self.text())).flatten()
    }

    fn opener(self) -> char {
        self.source().chars().find(|&symbol| !matches!(plain(symbol), '\'' | '"')).unwrap_or('(')
    }

    pub fn fail(self, cause: impl At) -> Problem {
        cause.at(Place::of(self.syntax.text, self.start()))
    }

    pub fn unexpected(self) -> Problem {
        let found = if self.is_list() { self.opener().into() } else { self.source().to_string() };
        self.fail(SyntaxError::unexpected(&found))
    }

    pub fn unexpected_mark(self) -> Problem {
        let mut after = self.syntax.text[self.end()..].char_indices();
        let Some((offset, mark)) = after.find(|&(_, symbol)| Some(plain(symbol)) == self.mark_after()) else {
            return self.unexpected();
        };
        SyntaxError::Unexpected { found: mark.into() }.at(Place::of(self.syntax.text, self.end() + offset))
    }
}

/// Items side by side.
#[derive(Clone)]
pub struct Items<'s> {
    syntax: &'s Syntax<'s>,
    index: u32,
    end: u32,
}

impl<'s> Items<'s> {
    pub fn peek(&self) -> Option<Item<'s>> {
        (self.index < self.end).then_some(Item { syntax: self.syntax, index: self.index })
    }

    pub fn entries(mut self) -> impl Iterator<Item = Entry<'s>> + Clone {
        std::iter::from_fn(move || take_entry(&mut self))
    }

    pub fn children(self) -> impl Iterator<Item = Entry<'s>> + Clone {
        self.entries().filter(|entry| !entry.is_field())
    }
}

impl<'s> Iterator for Items<'s> {
    type Item = Item<'s>;

    fn next(&mut self) -> Option<Item<'s>> {
        let item = self.peek()?;
        self.index = item.slot().next;
        Some(item)
    }
}

/// Items that belong together, at most `key: function(value)`.
#[derive(Clone, Copy)]
pub struct Entry<'s> {
    pub key: Option<Item<'s>>,
    pub function: Option<Item<'s>>,
    pub value: Item<'s>,
}

impl<'s> Entry<'s> {
    pub fn of(value: Item<'s>) -> Entry<'s> {
        Entry { key: None, function: None, value }
    }

    /// The entry's value, if it has no key and no function.
    pub fn alone(self) -> Option<Item<'s>> {
        (self.key.is_none() && self.function.is_none()).then_some(self.value)
    }

    /// `static=4` says something of the list's own node, where `E=4` is a child.
    pub fn is_field(&self) -> bool {
        self.key.is_some_and(|key| key.mark_after() == Some('=') && !key.is_figure_label())
    }

    pub fn first(self) -> Item<'s> {
        self.key.or(self.function).unwrap_or(self.value)
    }
}

pub fn take_entry<'s>(items: &mut Items<'s>) -> Option<Entry<'s>> {
    let first = items.next()?;
    let key = first.is_key().then_some(first);
    let value = if key.is_some() { items.next()? } else { first };
    if value.token() == Token::Word && items.peek().is_some_and(|next| calls(value, next)) {
        return Some(Entry { key, function: Some(value), value: items.next()? });
    }
    Some(Entry { key, function: None, value })
}

/// Only a keyword may stand apart from its bracket.
pub fn calls(word: Item, next: Item) -> bool {
    let leads_to_list = word.token() == Token::Word && word.mark_after().is_none() && next.is_list();
    leads_to_list && (word.gap_to(next).is_empty() || word.kind().is_some())
}

pub fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}

/// The two halves of `(a, b)` or `[a, b]`.
pub fn pair(entry: Entry) -> Option<[Entry; 2]> {
    let mut inside = entry.alone()?.inside().entries();
    let halves = [inside.next()?, inside.next()?];
    (inside.next().is_none() && halves.iter().all(|half| half.key.is_none())).then_some(halves)
}
