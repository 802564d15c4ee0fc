//! The few steps that explain a decision: its start, each root move's return, the cuts that saved most, and the choice.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::history::{END, History, Path, SAVINGS_COUNTED, child_path};
use crate::problem::Result;
use crate::sorting::sorted_by_key;

const STOPS: usize = 12;
const MOST_MOVES: usize = 9;
/// The cuts take what stops are left, within these limits.
const FEWEST_CUTS: usize = 2;
const MOST_CUTS: usize = 4;
/// The hunt for large cuts goes from the root down, where they are, and ends after this many nodes looked at or counted.
const MOST_LOOKED_AT: usize = 3_000;
const MOST_COUNTED: u64 = 4_000_000;

/// In order.
pub fn tour(history: &dyn History) -> Result<Vec<u64>> {
    let mut stops = vec![0, history.last_step()];
    stops.extend(root_returns(history));
    let room = STOPS.saturating_sub(stops.len()).clamp(FEWEST_CUTS, MOST_CUTS);
    stops.extend(largest_cuts(history)?.into_iter().take(room));
    let mut stops = sorted_by_key(stops, |&step| step);
    stops.dedup();
    Ok(stops)
}

/// Of too many moves, the chosen one and the first.
fn root_returns(history: &dyn History) -> impl Iterator<Item = u64> {
    let lineup = history.lineup(&[], END);
    let choice = history.choice();
    let others =
        (0..lineup.searched).map(move |position| lineup.index(position)).filter(move |&index| Some(index) != choice);
    choice.into_iter().chain(others).take(MOST_MOVES).filter_map(|index| Some(history.fate(&[index], END).end()?.step))
}

/// Their steps, by the nodes saved.
fn largest_cuts(history: &dyn History) -> Result<Vec<u64>> {
    let mut found: Vec<(u64, u64)> = Vec::new();
    let mut counted = 0;
    let mut waiting = VecDeque::from([Path::new()]);
    for _ in 0..MOST_LOOKED_AT {
        let Some(path) = waiting.pop_front().filter(|_| counted < MOST_COUNTED) else { break };
        let lineup = history.lineup(&path, END);
        let children = (0..lineup.searched).map(|position| child_path(&path, lineup.index(position)));
        waiting
            .extend(children.filter(|child| history.fate(child, END).end().is_some_and(|end| end.work.prunings > 0)));

        let first_skipped = child_path(&path, lineup.index(lineup.searched));
        let Some(skip) = history.fate(&first_skipped, END).skip else { continue };
        let Some(cut) = history.seek(skip.step)?.cut else { continue };
        let saved = history.nodes_skipped(&cut).unwrap_or(SAVINGS_COUNTED + 1);
        counted += saved;
        found.push((saved, cut.step));
    }
    Ok(sorted_by_key(found, |&(saved, _)| Reverse(saved)).into_iter().map(|(_, step)| step).collect())
}
