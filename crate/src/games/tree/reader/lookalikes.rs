//! Finds nested lists that read well, but that as a whole look like something else.
//!
//! Nothing here changes how a text is read. It only turns an answer into a choice, or adds a note.

use super::ambiguity::{Ambiguity, Splice};
use super::builder::Builder;
use super::heads::{Dialect, Head, all_lists};
use super::syntax::{Entry, Item, only};
use super::tokens::Token;
use crate::games::tree::keywords::{is_board_variable, quoted};
use crate::games::tree::{ROOT, Tree};
use crate::limits;
use crate::problem::{Form, Meaning, Note, TreeError, excerpt};
use crate::search::Turn;

pub fn find(builder: &mut Builder, root: Entry, dialect: Dialect) {
    let has_one_value = builder.tree.players.is_none();
    // This one covers every number that a single list may have asked about, so it goes first.
    let values = node_values(root, dialect).filter(|_| has_one_value && !dialect.has_static_values);
    builder.ambiguities.splice(0..0, values);
    let found = [
        board(&builder.tree, root),
        rows_with_parents(root),
        utilities(root, dialect).filter(|_| has_one_value),
        everyday_words(root, dialect),
    ];
    builder.ambiguities.extend(found.into_iter().flatten());
    if let Some(word) = unknown_like_a_name(root, dialect) {
        builder.note(Note::WordAsUnknown { word: excerpt(&word.text()) });
    }
}

/// The unknowns of `[[b, 3, 5], [c, 2, 9]]` stand just where names would, one at the start of each list.
fn unknown_like_a_name(root: Entry<'_>, dialect: Dialect) -> Option<Item<'_>> {
    let mut words = Vec::new();
    let has_one_in_each = all_lists(root, dialect, &mut |entry, head| {
        let is_bare = |item: &Item| item.token() == Token::Word && item.kind().is_none() && !item.is_key();
        let word = only(head.rest.clone().filter(is_bare))
            .filter(|word| head.rest.peek().map(Item::start) == Some(word.start()));
        words.extend(word);
        entry.value.start() == root.value.start() || (head.is_empty() && word.is_some())
    });
    words.first().copied().filter(|_| has_one_in_each && words.len() > 1)
}

/// `board = [[1, 0, 1], [-1, -1, 0], [0, 0, 0]]` is a position. So is any grid of Connect Four's size.
fn board(tree: &Tree, root: Entry) -> Option<Ambiguity> {
    let is_cell = |&id: &u32| tree[id].value.is_some_and(|value| [-1.0, 0.0, 1.0, 2.0].contains(&value));
    let is_row = |id: u32, columns| tree[id].children.len() == columns && tree[id].children.iter().all(is_cell);
    let is_grid = |rows: usize, columns: usize| {
        tree.nodes.len() == 1 + rows * (1 + columns) && tree[ROOT].children.iter().all(|&id| is_row(id, columns))
    };
    let is_board = match root.key {
        Some(variable) => is_board_variable(&variable.text()) && (is_grid(3, 3) || is_grid(6, 7)),
        None => is_grid(6, 7) && tree[ROOT].kind.is_none() && tree[ROOT].name.is_none(),
    };
    let as_tree = Splice(root.first().start()..root.function.unwrap_or(root.value).start(), "tree = ".into());
    is_board.then(|| Ambiguity::because(TreeError::BoardAsTree, root.first(), vec![(Meaning::Tree, vec![as_tree])]))
}

/// `[{"id": 1, "parent": null, "value": 0}, …]` would be one layer of leaves.
fn rows_with_parents(root: Entry) -> Option<Ambiguity> {
    let has_parent = |row: Item| row.is_object() && row.inside().any(|key| key.text().starts_with("parent"));
    let rows = root.value.inside();
    let cause = TreeError::OtherForm { form: Form::ParentRows };
    (root.function.is_none() && rows.clone().all(has_parent))
        .then(|| Ambiguity::because(cause, root.value, vec![(Meaning::Leaf, Splice::as_children(rows))]))
}

/// In `[[(10, 1), (8, 3)], [(2, 4), (15, 9)]]` each tuple may hold a utility for each player.
fn utilities(root: Entry, dialect: Dialect) -> Option<Ambiguity> {
    let mut tuples = Vec::new();
    let has_only_tuples = all_lists(root, dialect, &mut |entry, head| {
        let list = entry.value;
        if list.is_round() && head.is_empty() {
            tuples.push(list);
            let has_comma = list.inside().next().is_some_and(|first| first.mark_after() == Some(','));
            return has_comma && list.inside().all(|item| item.is_number() && !item.is_key());
        }
        let is_chance = head.keyword.and_then(Item::kind) == Some(Turn::Chance);
        !is_chance && head.rest.clone().entries().all(|child| child.key.is_none() && child.value.is_list())
    });
    let first = *tuples.first().filter(|first| has_only_tuples && first.start() != root.value.start())?;
    let players = first.inside().count();
    if !(2..=limits::PLAYERS).contains(&players) || tuples.iter().any(|tuple| tuple.inside().count() != players) {
        return None;
    }
    let squared = tuples.into_iter().flat_map(|tuple| {
        let (opener, closer) = tuple.brackets();
        [Splice(opener, "[".into()), Splice(closer, "]".into())]
    });
    let setting = Splice::insert(root.first().start(), &format!("players={players} "));
    Some(Ambiguity::new(first, vec![(Meaning::Subtrees, squared.collect()), (Meaning::Utilities, vec![setting])]))
}

/// The number that starts each list may be the node's own, as in LaTeX forest's `[0 [0 [3] [5]] [2]]`, in
/// `(0 (0 3 5) (0 2 9))` and in `(0, [3, 5])`.
fn node_values(root: Entry, dialect: Dialect) -> Option<Ambiguity> {
    let head = Head::of(root, dialect);
    let is_plain_row = head.rest.clone().nth(1).is_some() && !head.rest.clone().any(Item::is_key);
    let number = head.first_number().filter(|_| is_plain_row)?;
    // Two lists, as in `[4, [2]]`, make no pattern.
    let is_throughout = |fits: &dyn Fn(&Head, Item) -> bool| {
        let mut lists = 0;
        let mut visit = |_, head: &Head| {
            lists += 1;
            head.first_number().is_some_and(|number| fits(head, number))
        };
        all_lists(root, dialect, &mut visit) && lists > 2
    };
    let is_forest = is_throughout(&|head, _| head.is_empty() && head.rest.clone().skip(1).all(Item::is_list));
    let has_zeros = is_throughout(&|head, number| number.source() == "0" && head.rest.clone().count() > 1);
    let has_pairs = !is_forest && list_in_pair(root, &head, dialect).is_some();
    if !(is_forest || has_zeros || has_pairs) {
        return None;
    }
    let mut as_static = Vec::new();
    all_lists(root, dialect, &mut |entry, head| {
        let Some(number) = head.first_number() else { return true };
        let children = list_in_pair(entry, head, dialect).filter(|_| has_pairs);
        if is_forest && only(entry.value.inside()).is_some() {
            let space = if entry.value.touches_previous() { " " } else { "" };
            as_static.push(Splice::replace(entry.value, format!("{space}{}", number.source())));
        } else if !has_pairs || children.is_some() {
            as_static.push(Splice::insert(number.start(), "static="));
            as_static.extend(children.map(|list| Splice::insert(list.start(), "children=")));
        }
        true
    });
    Some(Ambiguity::new(
        number,
        vec![(Meaning::Leaf, Splice::as_children(head.rest)), (Meaning::StaticValue, as_static)],
    ))
}

/// The `[3, 5]` of `(0, [3, 5])`.
fn list_in_pair<'s>(entry: Entry, head: &Head<'s>, dialect: Dialect) -> Option<Item<'s>> {
    let is_bare = |list: &Item| list.token() == Token::Open('[') && Head::of(Entry::of(*list), dialect).is_empty();
    only(head.rest.clone().skip(1)).filter(|list| entry.value.is_round() && entry.function.is_none() && is_bare(list))
}

/// `Random` is a name under a root that has a name and no kind. Other nodes may suggest the opposite.
pub fn everyday_words(root: Entry, dialect: Dialect) -> Option<Ambiguity> {
    let mut words = Vec::new();
    let (mut has_kinds, mut has_names) = (false, false);
    all_lists(root, dialect, &mut |entry, head| {
        match head.everyday_word(entry) {
            Some(word) => words.push(word),
            None if head.keyword.is_some() => has_kinds = true,
            None => has_names |= head.name.is_some() && only(head.rest.clone()).is_none_or(Item::is_list),
        }
        true
    });
    let look_like_names = has_names && !has_kinds;
    let first = *words.first().filter(|_| look_like_names != dialect.everyday_words_are_names)?;
    let keyed = |key| words.iter().map(move |&word| Splice::replace(word, format!("{key}={}", quoted(&word.text()))));
    let mut readings = vec![(Meaning::Chance, keyed("type").collect()), (Meaning::Name, keyed("name").collect())];
    if look_like_names {
        readings.reverse();
    }
    Some(Ambiguity::new(first, readings))
}
