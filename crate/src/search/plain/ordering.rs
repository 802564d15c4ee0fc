//! The order in which a plain search tries a node's moves.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::problem::SearchError;
use crate::search::{Order, Turn};

/// The indices of `count` moves. `worth` rates one, where the order needs that.
pub(in crate::search) fn ordered_moves<N: PartialOrd>(
    order: Order,
    turn: Turn,
    count: u32,
    worth: impl FnMut(u32) -> Result<N, SearchError>,
) -> Result<Vec<u32>, SearchError> {
    let given = 0..count;
    if order == Order::RightToLeft {
        return Ok(given.rev().collect());
    }
    if order == Order::Given || turn == Turn::Chance || count < 2 {
        return Ok(given.collect());
    }
    let worths: Vec<N> = match given.clone().map(worth).collect() {
        // A typed tree's inner nodes may have no evaluation, and such a layer keeps its given order.
        Err(SearchError::NoValue { .. } | SearchError::EvaluationNan) => return Ok(given.collect()),
        worths => worths?,
    };
    let compare = |&a: &u32, &b: &u32| {
        let rising = worths[a as usize].partial_cmp(&worths[b as usize]).unwrap_or(Ordering::Equal);
        if order.puts_highest_first(turn) { rising.reverse() } else { rising }
    };
    Ok(given.sorted_by(compare).collect())
}
