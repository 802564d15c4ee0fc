//! The words at the start of a list, which may give its kind and its name.

use super::syntax::{Entry, Item, Items, calls, only};
use super::tokens::Token;
use crate::games::tree::keywords::{NodeField, field_named, is_everyday_word, is_letter, is_lowercase};

/// What a word without quotes is when it starts a list, as in `[x, 4]`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FirstWord {
    /// It is a child like any other: an unknown leaf, or in adjacency a reference.
    #[default]
    Child,
    Name,
    Ambiguous,
}

/// How lists are read throughout a tree. The root decides it. The default is adjacency's, whose lists have no names.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    pub has_names: bool,
    pub lowercase: FirstWord,
    pub capitalised: FirstWord,
    /// `Random` is then a name, as in `['A', ['Safe', 3, 8], ['Random', 1, 9]]`.
    pub everyday_words_are_names: bool,
    /// A number after a name is then a static value, as in MIT's `('p', 4, ('q', 3), ('r', 8))`.
    pub has_static_values: bool,
}

impl Dialect {
    pub fn with_words(lowercase: FirstWord, capitalised: FirstWord) -> Dialect {
        Dialect { has_names: true, lowercase, capitalised, ..Dialect::default() }
    }

    /// Other nodes are expected to be named in the way that the root is.
    pub fn of(root: Entry) -> Dialect {
        use FirstWord::{Ambiguous, Child, Name};
        let head = Head::of(root, Dialect::with_words(Name, Name));
        let is_name_field = |key: Item| key.is_key() && field_named(&key.text()) == Some(NodeField::Name);
        let has_word_first = |list: Item| list.inside().next().is_some_and(Item::is_label);
        let dialect = match head.name {
            None if head.rest.clone().any(is_name_field) => Dialect::with_words(Ambiguous, Name),
            None => Dialect::with_words(Child, Ambiguous),
            Some(name) if name.token() == Token::Quoted => Dialect::with_words(Ambiguous, Name),
            // The x of `min(x, 4)` stands where an argument does.
            Some(name) if head.keyword.is_some_and(|keyword| keyword.start() < name.start()) => {
                Dialect::with_words(Child, Ambiguous)
            }
            Some(name) if !is_lowercase(&name.text()) => Dialect::with_words(Ambiguous, Name),
            Some(name) if is_letter(&name.text()) && !head.rest.peek().is_some_and(has_word_first) => {
                Dialect::with_words(Ambiguous, Ambiguous)
            }
            Some(_) => Dialect::with_words(Name, Name),
        };
        Dialect { everyday_words_are_names: head.name.is_some() && head.keyword.is_none(), ..dialect }
    }

    pub fn first_word(self, word: Item) -> FirstWord {
        match word.text() {
            _ if word.is_nothing() => FirstWord::Ambiguous,
            text if is_lowercase(&text) => self.lowercase,
            _ => self.capitalised,
        }
    }
}

pub struct Head<'s> {
    /// It stands before the bracket, as in `min(3, 5)`, or inside it, as in `(min 3 5)`.
    pub keyword: Option<Item<'s>>,
    pub name: Option<Item<'s>>,
    /// Whether `None` follows the name, as in MIT's form.
    pub has_placeholder: bool,
    pub rest: Items<'s>,
}

impl<'s> Head<'s> {
    pub fn of(entry: Entry<'s>, dialect: Dialect) -> Head<'s> {
        Head::among_references(entry, dialect, &|_| false)
    }

    /// In adjacency a node may be called `min`, and the word then refers to it.
    pub fn among_references(entry: Entry<'s>, dialect: Dialect, is_reference: &dyn Fn(Item) -> bool) -> Head<'s> {
        // A generalised list has its name before its bracket: `B(3, 5)`.
        let name = entry.function.filter(|word| word.is_figure_label());
        let keyword = entry.function.filter(|_| name.is_none());
        let mut head = Head { keyword, name, has_placeholder: false, rest: entry.value.inside() };
        while let Some(word) =
            head.rest.peek().filter(|word| word.is_label() && !word.is_key() && !head.has_placeholder)
        {
            let mut after = head.rest.clone();
            after.next();
            let is_keyword = word.kind().is_some() && !is_reference(word);
            let follows_label = head.name.is_some() || (head.keyword.is_some() && entry.function.is_none());
            if follows_label && word.is_nothing() && after.peek().is_some_and(Item::is_list) {
                head.has_placeholder = true;
            } else if is_keyword && head.keyword.is_none() && is_own_keyword(word, &after, head.name.is_some()) {
                head.keyword = Some(word);
            } else if head.name.is_none() && dialect.has_names && is_name(word, &after, entry, dialect) {
                head.name = Some(word);
            } else {
                break;
            }
            head.rest = after;
        }
        head
    }

    pub fn is_empty(&self) -> bool {
        self.keyword.is_none() && self.name.is_none()
    }

    pub fn first_number(&self) -> Option<Item<'s>> {
        self.rest.peek().filter(|first| first.is_number() && !first.is_key())
    }

    /// A keyword such as `Random` that stands alone where a name could.
    pub fn everyday_word(&self, entry: Entry) -> Option<Item<'s>> {
        self.keyword.filter(|word| entry.function.is_none() && self.name.is_none() && is_everyday_word(&word.text()))
    }
}

/// Whether `visit` holds for a list and for every list inside it. It stops at the first for which it does not.
pub fn all_lists<'s>(entry: Entry<'s>, dialect: Dialect, visit: &mut impl FnMut(Entry<'s>, &Head<'s>) -> bool) -> bool {
    let head = Head::of(entry, dialect);
    let mut lists = head.rest.clone().entries().filter(|inner| inner.value.is_list());
    visit(entry, &head) && lists.all(|inner| all_lists(inner, dialect, visit))
}

fn is_name(word: Item, after: &Items, entry: Entry, dialect: Dialect) -> bool {
    let Some(next) = after.peek() else { return false };
    if word.token() == Token::Quoted {
        let is_quoted_number = |item: Item| item.token() == Token::Quoted && item.number().is_some();
        let is_one_of_many = is_quoted_number(word) && after.clone().any(is_quoted_number);
        return !is_one_of_many && !word.is_quoted_unknown();
    }
    // `median(1, 5)` is a function, but `(A(B 1 2)(C 3 4))` is only short of spaces.
    let has_commas = || next.mark_after() == Some(',') || next.inside().any(|item| item.mark_after() == Some(','));
    let has_called_siblings = || after.clone().entries().any(|sibling| sibling.function.is_some());
    let is_function =
        calls(word, next) && (entry.function.is_some() || (next.is_round() && (has_commas() || has_called_siblings())));
    // A word that a keyword follows, as in `(b min 3 5)`, can be no leaf.
    let is_before_keyword = || after.clone().entries().next().and_then(Entry::alone).and_then(Item::kind).is_some();
    word.kind().is_none() && !is_function && (dialect.first_word(word) != FirstWord::Child || is_before_keyword())
}

/// Whether a keyword gives the kind of the list that it is in, as in Lisp, and not of the list after it.
fn is_own_keyword(keyword: Item, after: &Items, follows_name: bool) -> bool {
    let Some(next) = after.peek() else { return false };
    if !calls(keyword, next) {
        let is_named_leaf = keyword.token() == Token::Quoted && only(after.clone()).is_some_and(Item::is_number);
        return !is_named_leaf || follows_name;
    }
    let mut siblings = after.clone();
    siblings.next();
    let is_spaced = !keyword.gap_to(next).is_empty();
    if siblings.peek().is_none() {
        return is_spaced;
    }
    if siblings.entries().any(|sibling| sibling.function.is_some()) {
        return false;
    }
    // Lisp has a space and no commas, and a call has commas and no space.
    if is_spaced != (next.mark_after() == Some(',')) {
        return is_spaced;
    }
    next.inside().next().is_some_and(|first| first.kind().is_some()) || (!is_spaced && only(next.inside()).is_some())
}
