//! What only the whole tree can tell: whether its first words are names, and its first numbers leaves.

use super::header::Header;
use super::syntax::{Entry, Item, Items, only};
use super::tokens::Token;
use crate::games::tree::keywords::is_everyday_word;
use crate::games::tree::{Linear, Node};

/// The readings that a first pass found likelier than the usual ones.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Guesses {
    /// A first word is an unknown if it is in this case, as the tree's other unknowns are.
    unknowns_are_lowercase: Option<bool>,
    /// As in MIT's `('p', 4, ('q', 3), ('r', 8))`.
    pub has_static_values: bool,
    /// As in `['A', ['Safe', 3, 8], ['Random', 1, 9]]`, which gives no other node a kind.
    everyday_words_are_names: bool,
}

impl Guesses {
    pub fn takes_for_name(&self, keyword: Item) -> bool {
        self.everyday_words_are_names && is_everyday_word(&keyword.text())
    }

    pub fn takes_for_unknown(&self, word: Item) -> bool {
        self.unknowns_are_lowercase.is_some_and(|case| case == is_lowercase(word) && !word.is_nothing())
    }
}

pub fn is_lowercase(word: Item) -> bool {
    word.text().chars().find(|symbol| symbol.is_alphabetic()).is_some_and(char::is_lowercase)
}

#[derive(Default)]
pub struct Survey<'s> {
    pub has_numbers: bool,
    /// Some node is written with keys, so the patterns of lists do not hold.
    pub is_irregular: bool,
    inner_nodes: usize,
    unnamed_nodes: usize,
    /// Names without quotes.
    bare_names: Vec<Item<'s>>,
    name_before_bracket: Option<Item<'s>>,
    has_name_in_call: bool,
    has_lowercase_name_in_call: bool,
    /// Some node has a kind that could be no name.
    has_sure_kind: bool,
    first_bare_unknown: Option<Item<'s>>,
    /// A word that was read as an unknown, though it stands first or is no letter such as x.
    pub doubtful_unknown: Option<Item<'s>>,
    /// A keyword, and a name, that each stand alone at the start of an inner node's list.
    pub lone_keyword: Option<Item<'s>>,
    pub lone_name: Option<Item<'s>>,
    /// The numbers between a name and named children.
    numbers_after_names: Vec<Item<'s>>,
    /// The inner nodes that fit MIT's form.
    mit_lists: usize,
    /// The numbers that start a list of lists, as the labels of LaTeX's forest do.
    numbers_before_lists: Vec<Item<'s>>,
    single_numbers: usize,
    /// The number and the list of each `(0, [3, 5])`.
    numbers_and_lists: Vec<Item<'s>>,
    /// The zeros that start a list, as in `(0 (0 3 5) (0 2 9))`.
    leading_zeros: Vec<Item<'s>>,
    /// The lengths of the round lists of numbers, while they are all the same.
    tuple_length: Option<usize>,
    has_other_than_tuples: bool,
}

fn is_named_list(item: Item) -> bool {
    item.inside().next().is_some_and(|first| first.is_label() && first.kind().is_none() && !first.is_key())
}

/// The 4 of `('p', 4, ('q', 3), ('r', 8))`, whose children may also have a list of their own.
pub fn label_before_children<'s>(header: &Header<'s>) -> Option<Item<'s>> {
    let mut rest = header.rest.clone();
    let number = rest.next().filter(|first| header.name.is_some() && first.is_number() && !first.is_key())?;
    let mut children =
        only(rest.clone()).filter(|&list| list.is_list() && !is_named_list(list)).map_or(rest, Item::inside);
    (children.peek().is_some() && children.all(is_named_list)).then_some(number)
}

impl<'s> Survey<'s> {
    pub fn bare_name(&mut self, name: Item<'s>, entry: Entry) {
        if entry.function.is_some_and(|function| function.start() == name.start()) {
            self.name_before_bracket.get_or_insert(name);
            return;
        }
        self.bare_names.push(name);
        self.has_name_in_call |= entry.function.is_some();
        self.has_lowercase_name_in_call |= entry.function.is_some() && is_lowercase(name);
    }

    pub fn bare_unknown(&mut self, item: Item<'s>, linear: &Linear) {
        if item.token() == Token::Word {
            self.first_bare_unknown.get_or_insert(item);
        }
        let is_letter = |name: &str| name.starts_with(char::is_lowercase) && name.chars().skip(1).all(char::is_numeric);
        if !linear.terms.iter().all(|(name, _)| is_letter(name)) {
            self.doubtful_unknown.get_or_insert(item);
        }
    }

    /// Sees the items of a list that has no name.
    pub fn first_entry(&mut self, guesses: &Guesses, items: Items<'s>) {
        let first = items.entries().next().and_then(Entry::alone);
        if let Some(word) = first.filter(|&word| word.token() == Token::Word && guesses.takes_for_unknown(word)) {
            self.doubtful_unknown.get_or_insert(word);
        }
    }

    pub fn inner_node(&mut self, node: &Node, entry: Entry<'s>, header: &Header<'s>) {
        self.inner_nodes += 1;
        self.unnamed_nodes += usize::from(node.name.is_none());
        let label = label_before_children(header);
        self.numbers_after_names.extend(label);
        self.mit_lists += usize::from(header.has_placeholder || label.is_some());
        // In `('A', 3, [('B', 1)])` the list of children counts as a node, until the 3 is known to be none of them.
        self.mit_lists += usize::from(label.is_some() && !header.rest.clone().skip(1).all(is_named_list));
        let may_be_name =
            |keyword: Item| entry.function.is_none() && header.name.is_none() && is_everyday_word(&keyword.text());
        self.has_sure_kind |= header.keyword.is_some_and(|keyword| !may_be_name(keyword));
        match (header.keyword, header.name) {
            (Some(keyword), None) if entry.function.is_none() => drop(self.lone_keyword.get_or_insert(keyword)),
            (None, Some(name)) => drop(self.lone_name.get_or_insert(name)),
            _ => {}
        }
        self.see_numbers(entry, header);
    }

    fn see_numbers(&mut self, entry: Entry<'s>, header: &Header<'s>) {
        let items = header.rest.clone();
        let is_plain = header.is_empty();
        let numbers = items.clone().filter(|item| item.is_number() && !item.is_key()).count();
        let count = items.clone().count();
        let is_round = is_plain && entry.value.is_round();
        let has_comma = items.peek().is_some_and(|first| first.mark_after() == Some(','));
        if is_round && has_comma && numbers == count {
            self.has_other_than_tuples |= *self.tuple_length.get_or_insert(count) != count;
        } else {
            self.has_other_than_tuples |= is_round || numbers > 0;
        }
        let first_number = items.peek().filter(|first| first.is_number() && !first.is_key());
        self.leading_zeros.extend(first_number.filter(|first| count > 1 && first.source() == "0"));
        let is_tuple = entry.value.is_round() && entry.function.is_none();
        let last = items.clone().nth(1).filter(|last| is_tuple && count == 2 && last.token() == Token::Open('['));
        if let Some((number, list)) = first_number.zip(last) {
            self.numbers_and_lists.extend([number, list]);
        }
        match items.peek().filter(|first| is_plain && first.is_number() && numbers == 1) {
            Some(_) if count == 1 => self.single_numbers += 1,
            Some(first) if items.skip(1).all(Item::is_list) => self.numbers_before_lists.push(first),
            _ => {}
        }
    }

    pub fn guesses(&self) -> Guesses {
        // `[A, [B, 3, x], [C, 4, 5]]` names its nodes, and `max(a, min(b, c))` does not.
        let is_skeleton = self.inner_nodes > 2 && !self.has_name_in_call;
        let names_all =
            self.unnamed_nodes == 0 && (self.has_numbers || is_skeleton) && !self.has_lowercase_name_in_call;
        let unknown = self.first_bare_unknown.filter(|_| !names_all && !self.bare_names.is_empty());
        let has_static_values =
            !self.is_irregular && !self.numbers_after_names.is_empty() && self.mit_lists == self.inner_nodes;
        let everyday_words_are_names = self.lone_keyword.is_some() && self.lone_name.is_some() && !self.has_sure_kind;
        Guesses { unknowns_are_lowercase: unknown.map(is_lowercase), has_static_values, everyday_words_are_names }
    }

    /// The E of `max(E(1, 9), 4)`, which may have been meant as an expectation.
    pub fn name_among_kinds(&self) -> Option<Item<'s>> {
        self.name_before_bracket.filter(|_| self.has_sure_kind)
    }

    /// The names that may have been meant as unknown leaves.
    pub fn doubtful_names(&self) -> Vec<Item<'s>> {
        let names = self.bare_names.iter().copied();
        let names_its_nodes = self.unnamed_nodes == self.single_numbers && self.bare_names.len() > 1;
        let is_sure = names_its_nodes && !self.has_lowercase_name_in_call && self.first_bare_unknown.is_none();
        let likely: Vec<Item> =
            names.clone().filter(|&name| name.is_nothing() || (!is_sure && is_lowercase(name))).collect();
        if likely.is_empty() && !names_its_nodes { names.collect() } else { likely }
    }

    /// The leaves that may have been meant as their parent's own number, with any list that would then be its children.
    pub fn doubtful_leaves(&self) -> &[Item<'s>] {
        let is_forest = !self.is_irregular && self.numbers_before_lists.len() + self.single_numbers == self.inner_nodes;
        let all_start_with_zero = self.inner_nodes > 2 && self.leading_zeros.len() == self.inner_nodes;
        if is_forest {
            &self.numbers_before_lists
        } else if !self.numbers_and_lists.is_empty() {
            &self.numbers_and_lists
        } else if all_start_with_zero {
            &self.leading_zeros
        } else {
            &self.numbers_after_names
        }
    }

    /// How many players there would be, if every leaf is in a round tuple of one length, and nothing else is.
    pub fn tuple_length(&self) -> Option<usize> {
        self.tuple_length.filter(|_| !self.has_other_than_tuples && !self.is_irregular && self.inner_nodes > 1)
    }
}
