//! The map of a depth-first search, in which each node shares its width equally among its children.
//!
//! That needs no count of a pruned subtree. Only the nodes that one of [`COLUMNS`] upright lines passes through are
//! looked at, so the work does not grow with the search.

use super::{COLUMNS, Extent, Fill, Frontier, MOST_ROWS, MapCell, NARROW, NamedMove, SearchMap};
use crate::history::{END, History, Path};

/// A tree with more leaves than this is not seen whole.
const FEW_LEAVES: u64 = 32;

/// Whether the tree is too wide or too deep to be seen whole. Rows are taller where moves have names or sketches.
pub fn is_needed(history: &dyn History) -> bool {
    if history.pass(END).number > 0 {
        return true;
    }
    let explorer = &history.context().explorer;
    let few_plies = if explorer.profile().written_out { 8 } else { 5 };
    let count = |plies| explorer.count(&[], plies, u64::from(few_plies) * FEW_LEAVES);
    let plies = history.plies(END);
    count(plies).is_none_or(|whole| whole.leaves > FEW_LEAVES || count(plies.min(few_plies)) != Some(whole))
}

/// Draws the whole pass that `step` is in.
pub fn map(history: &dyn History, step: u64) -> SearchMap {
    let end = history.pass(step).last_step;
    let mut builder = MapBuilder { history, end, rows: Vec::new(), steps: vec![0; COLUMNS] };
    let start = history.lifetime(&[], end).visit.map_or(0, |visit| visit.arrival);
    builder.add_below(&mut Path::new(), Extent::ALL, start);
    let child_order = history.child_order(&[], end);
    let count = history.facts(&[], end).map_or(0, |facts| facts.moves).min(COLUMNS);
    let named = |position| NamedMove::new(history, &[child_order.index(position)], Extent::ALL.part(position, count));
    SearchMap {
        rows: builder.rows.len(),
        moves: (0..count).map(named).collect(),
        translates: !history.context().explorer.profile().move_words.is_empty(),
        cells: builder.rows.concat(),
        steps: builder.steps,
        searched: history.stats().nodes,
    }
}

struct MapBuilder<'h> {
    history: &'h dyn History,
    /// The last step of the pass.
    end: u64,
    rows: Vec<Vec<MapCell>>,
    steps: Vec<u64>,
}

impl MapBuilder<'_> {
    /// Goes below a searched node, which is reached at the step `arrival`.
    fn add_below(&mut self, path: &mut Path, span: Extent, arrival: u64) {
        self.steps[span.columns()].fill(arrival);
        let Some(facts) = self.history.facts(path, self.end).ok().filter(|_| path.len() < MOST_ROWS) else { return };
        let child_order = self.history.child_order(path, self.end);
        for position in 0..child_order.searched {
            let part = span.part(position, facts.moves);
            if part.columns().is_empty() {
                continue;
            }
            path.push(child_order.index(position));
            self.add(part, path.len(), Fill::after(facts.turn));
            let arrival = self.history.lifetime(path, self.end).visit.map_or(arrival, |visit| visit.arrival);
            self.add_below(path, part, arrival);
            path.pop();
        }
        if child_order.searched == 0 && self.history.lifetime(path, self.end).notes().is_table_cutoff() {
            self.add(span, path.len() + 1, Fill::FromTable);
        } else if child_order.searched < facts.moves {
            let rest = Extent { left: span.edge(child_order.searched, facts.moves), ..span };
            let Some(cut) = self.history.step_of_cut_at(path, self.end) else {
                return;
            };
            self.add(rest, path.len() + 1, Fill::Pruned);
            self.steps[rest.columns()].fill(cut);
        }
    }

    /// A cell covers its columns exactly.
    fn add(&mut self, span: Extent, depth: usize, fill: Fill) {
        let columns = span.columns();
        if columns.is_empty() {
            return;
        }
        let [left, right] = [columns.start, columns.end].map(|column| column as f64 / COLUMNS as f64);
        self.rows.resize(self.rows.len().max(depth), Vec::new());
        let row = &mut self.rows[depth - 1];
        match row.last_mut() {
            Some(last) if last.fill == fill && last.right == left && right - left < NARROW => last.right = right,
            _ => row.push(Extent { left, right }.cell(depth, fill)),
        }
    }
}

/// The search goes from left to right, so all that it has done lies left of one line.
pub fn frontier(history: &dyn History, step: u64) -> Frontier {
    let step = step.min(history.last_step());
    let call_stack = history.call_stack(step);
    let mut spans = vec![Extent::ALL];
    let mut calls = Vec::new();
    for (path, parent) in call_stack.calls[1..].iter().zip(&call_stack.calls) {
        let Ok(facts) = history.facts(parent, step) else { break };
        let position = history.child_order(parent, step).position(path[parent.len()]);
        spans.push(spans[spans.len() - 1].part(position, facts.moves));
        calls.push(spans[spans.len() - 1].cell(path.len(), Fill::after(facts.turn)));
    }
    // The frontier's own line hides the narrow ones.
    calls.retain(|call| call.right - call.left >= 1.0 / COLUMNS as f64);
    let own = spans[spans.len() - 1];
    let prunes = call_stack.returns && call_stack.stats.skipped > history.call_stack(step - 1).stats.skipped;
    let reached = match spans.iter().nth_back(1) {
        Some(parent) if prunes => parent.right,
        _ if call_stack.returns => own.right,
        _ => own.left,
    };
    Frontier { reached, calls }
}
