//! The order in which a plain search tries a node's moves.

use std::cmp::Ordering;

use crate::problem::SearchError;
use crate::search::{Order, Turn};
use crate::sorting::sorted_positions;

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
    let compare = |a: usize, b: usize| {
        let rising = worths[a].partial_cmp(&worths[b]).unwrap_or(Ordering::Equal);
        if order.puts_highest_first(turn) { rising.reverse() } else { rising }
    };
    Ok(sorted_positions(worths.len(), &compare).into_iter().map(|index| index as u32).collect())
}
