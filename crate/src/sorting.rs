//! The standard library compiles a sort of several kilobytes for each use. The lists that are not hot share this one.

use std::cmp::Ordering;

/// Stable.
pub fn sorted_by_key<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    let key_at = |position: usize| items[position].as_ref().map(&key);
    let order = sorted_positions(items.len(), &|a, b| key_at(a).cmp(&key_at(b)));
    order.into_iter().filter_map(|position| items[position].take()).collect()
}

/// The numbers below `count`, in a stable order.
#[inline(never)]
pub fn sorted_positions(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..count).collect();
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

/// A `BTreeMap` or `BTreeSet` of these items. Its own `collect` would bring another sort.
pub fn inserted<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}
