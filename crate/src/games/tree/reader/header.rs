//! The words at the start of a list, which may give its kind and its name.

use super::builder::Builder;
use super::leaves::is_quoted_unknown;
use super::syntax::{Entry, Item, Items, calls, only};
use super::tokens::Token;
use crate::problem::{Note, excerpt};

pub struct Header<'s> {
    /// Before the bracket, as in `min(3, 5)`, or inside it, as in `(min 3 5)`.
    pub keyword: Option<Item<'s>>,
    pub name: Option<Item<'s>>,
    /// The `None` that follows an inner node's name in MIT's form.
    pub has_placeholder: bool,
    /// How a keyword was read that could be read in two ways.
    pub doubt: Option<Note>,
    pub rest: Items<'s>,
}

impl Header<'_> {
    pub fn is_empty(&self) -> bool {
        self.keyword.is_none() && self.name.is_none()
    }
}

impl<'s> Builder<'s> {
    pub fn header(&self, entry: Entry<'s>) -> Header<'s> {
        let rest = entry.value.inside();
        // A generalised list has its name before its bracket: `B(3, 5)`.
        let name = entry.function.filter(|word| word.is_figure_label());
        let keyword = entry.function.filter(|_| name.is_none());
        let mut header = Header { keyword, name, has_placeholder: false, doubt: None, rest };
        while let Some(word) = header.rest.peek().filter(|word| word.is_label() && !word.is_key()) {
            let mut after = header.rest.clone();
            after.next();
            let is_keyword = word.kind().is_some() && !self.is_defined(word) && !self.guesses.takes_for_name(word);
            let follows_label = header.name.is_some() || (header.keyword.is_some() && entry.function.is_none());
            if follows_label && word.is_nothing() && after.peek().is_some_and(Item::is_list) {
                header.has_placeholder = true;
            } else if is_keyword && header.keyword.is_none() && heads_list(word, &after, &mut header) {
                header.keyword = Some(word);
            } else if header.name.is_none() && self.is_name(word, &after, entry) {
                header.name = Some(word);
            } else {
                break;
            }
            header.rest = after;
            if header.has_placeholder {
                break;
            }
        }
        header
    }

    fn is_name(&self, word: Item, after: &Items, entry: Entry) -> bool {
        let Some(next) = after.peek().filter(|_| self.defined.is_none()) else { return false };
        if word.token() == Token::Quoted {
            let is_quoted_number = |item: Item| item.token() == Token::Quoted && item.number().is_some();
            let is_one_of_many = is_quoted_number(word) && after.clone().any(is_quoted_number);
            return !is_one_of_many && !is_quoted_unknown(word);
        }
        // `median(1, 5)` is a function, but `(A(B 1 2)(C 3 4))` is only short of spaces.
        let has_commas = || next.mark_after() == Some(',') || next.inside().any(|item| item.mark_after() == Some(','));
        let has_called_siblings = || after.clone().entries().any(|sibling| sibling.function.is_some());
        let is_function = calls(word, next)
            && (entry.function.is_some() || (next.is_round() && (has_commas() || has_called_siblings())));
        let may_be_name = word.kind().is_none() || self.guesses.takes_for_name(word);
        may_be_name && !is_function && !self.guesses.takes_for_unknown(word)
    }
}

/// Whether a keyword gives the kind of the list that it is in, as in Lisp, and not of the list after it.
fn heads_list(keyword: Item, after: &Items, header: &mut Header) -> bool {
    let Some(next) = after.peek() else { return false };
    if !calls(keyword, next) {
        let is_named_leaf = keyword.token() == Token::Quoted && only(after.clone()).is_some_and(Item::is_number);
        return !is_named_leaf || header.name.is_some();
    }
    let mut siblings = after.clone();
    siblings.next();
    let is_spaced = !keyword.gap_to(next).is_empty();
    let has_comma = next.mark_after() == Some(',');
    if siblings.peek().is_none() {
        return is_spaced;
    }
    if siblings.entries().any(|sibling| sibling.function.is_some()) {
        return false;
    }
    if is_spaced != has_comma {
        return is_spaced;
    }
    let word = excerpt(&keyword.text());
    let starts_with_keyword = next.inside().next().is_some_and(|first| first.kind().is_some());
    let heads = starts_with_keyword || (!is_spaced && only(next.inside()).is_some());
    header.doubt = Some(if heads { Note::KindOfOwnList { word } } else { Note::KindOfNextList { word } });
    heads
}
