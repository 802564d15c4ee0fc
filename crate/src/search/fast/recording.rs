//! The top layers of the fast search, where each child's return is written down.

use super::{Progress, Record, Searcher, SparseTrace};
use crate::problem::SearchError;
use crate::search::{Evaluation, GameState, Interval, Knowledge, NodeState, Order, SearchSpec, Tally, Turn, Window};

/// A node is large when searching it again would be at least this much work.
pub const LARGE: u64 = 8_192;
/// A tournament makes millions of tiny searches, each of which should allocate once.
const USUAL_MOVES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    /// Every large node, with its children.
    Large,
    /// The root's children, counting on from these totals: the replay of a subtree.
    RootsChildren(Tally),
    /// What the root's moves return. No interval is worked out and no cut is counted, which is faster.
    Decision,
}

/// Searches from `game`, and leaves it as it was.
pub fn record<G: GameState, E: Evaluation<G>>(
    game: &mut G,
    evaluation: &mut E,
    spec: &SearchSpec,
    keep: Keep,
    progress: Progress,
) -> Result<SparseTrace, SearchError> {
    let start = if let Keep::RootsChildren(tally) = keep { tally } else { Tally::default() };
    let mut recorder = Recorder {
        searcher: Searcher::new(evaluation, spec, start, progress),
        keep,
        root_plies: spec.plies,
        unrecorded_plies: if keep == Keep::Large { game.shallow_plies() } else { u32::MAX },
        kept: Vec::new(),
        pending: Vec::with_capacity(USUAL_MOVES + 1),
    };
    let root = recorder.node(game, spec.plies, spec.window);
    let Recorder { mut searcher, mut kept, .. } = recorder;
    searcher.check_in();
    match (searcher.meter.halt, root) {
        (Some(halt), _) => Err(halt),
        (None, None) => Err(searcher.evaluation.failure()),
        (None, Some(mut root)) => {
            root.after = searcher.tally;
            kept.push(root);
            if keep == Keep::Large {
                kept.shrink_to_fit();
            }
            Ok(SparseTrace(kept))
        }
    }
}

/// Its methods give `None` when the search must halt.
struct Recorder<'a, 'p, G, E> {
    searcher: Searcher<'a, 'p, G, E>,
    keep: Keep,
    root_plies: u32,
    /// Below the root, nodes with this many plies left or fewer are left to the tuned recursion.
    unrecorded_plies: u32,
    kept: Vec<Record>,
    /// The finished children of every open node.
    pending: Vec<Record>,
}

impl<G: GameState, E: Evaluation<G>> Recorder<'_, '_, G, E> {
    fn node(&mut self, game: &mut G, plies: u32, entry: Window) -> Option<Record> {
        let is_root = plies == self.root_plies;
        if plies == 0 || game.is_over() || (plies <= self.unrecorded_plies && !is_root) {
            let (value, known) = match self.keep {
                Keep::Decision => (self.searcher.value(game, plies, entry), Interval::UNKNOWN),
                _ => self.searcher.value_and_interval(game, plies, entry),
            };
            return (!value.is_nan()).then(|| Record::searched(entry, value, known, 0..0));
        }

        let first_pending = self.pending.len();
        let work_before = self.searcher.work();
        let (value, known) = match self.searcher.method.treats(game.turn()) {
            Turn::Chance => self.average(game, plies, entry)?,
            turn => self.choose(game, turn, plies, entry)?,
        };
        let first_kept = self.kept.len();
        if is_root && self.kept.is_empty() {
            std::mem::swap(&mut self.kept, &mut self.pending);
        } else if is_root || self.searcher.work() - work_before >= LARGE {
            self.kept.extend_from_slice(&self.pending[first_pending..]);
        }
        self.pending.truncate(first_pending);
        let children = if first_kept < self.kept.len() { first_kept..self.kept.len() } else { 0..0 };
        Some(Record::searched(entry, self.searcher.method.returned(value, entry), known, children))
    }

    fn child(&mut self, game: &mut G, index: u32, plies: u32, window: Window) -> Option<Record> {
        // A typed node can have a million leaves.
        self.searcher.may_go_on().then_some(())?;
        self.searcher.tally.nodes += 1;
        let undo = game.make(game.move_at(index));
        let record = self.node(game, plies, window);
        game.unmake(undo);
        record
    }

    fn choose(&mut self, game: &mut G, turn: Turn, plies: u32, entry: Window) -> Option<(f64, Interval)> {
        let method = self.searcher.method;
        let count = game.moves().len() as u32;
        let floor = self.searcher.ranked.len();
        if method.order != Order::Given {
            self.searcher.rank(game, turn, plies).then_some(())?;
        }

        let mut state = NodeState::at_entry(turn, entry, 0);
        let mut seen = Interval::exactly(state.value);
        for position in 0..count {
            let index = self.searcher.next_ranked(floor).unwrap_or(position);
            if state.cut {
                self.pending.push(Record::skipped(index));
                continue;
            }
            let child = self.child(game, index, plies - 1, state.window)?;
            let is_better = if turn == Turn::Max { child.value > state.value } else { child.value < state.value };
            if is_better || position == 0 {
                (state.value, state.best) = (child.value, index);
            }
            (state.cut, state.window) = method.after_child(turn, state.value, state.window);

            let left = (count - position - 1) as usize;
            seen = seen.best_for(turn, child.known);
            let known = if left > 0 { seen.unfinished_for(turn) } else { seen };
            if state.cut {
                self.searcher.tally.count_cut(left);
                seen = known;
            }
            self.pending.push(child.taken(index, state, known, self.searcher.tally));
        }
        Some((state.value, seen))
    }

    fn average(&mut self, game: &mut G, plies: u32, entry: Window) -> Option<(f64, Interval)> {
        let count = game.moves().len() as u32;
        let order = self.searcher.method.order;
        let arithmetic = game.rules().arithmetic;
        let mut state = NodeState::at_entry(Turn::Chance, entry, order.outcome_at(0, count));
        let mut sum = Interval::exactly(0.0);
        let mut known = Interval::UNKNOWN;
        for position in 0..count {
            let index = order.outcome_at(position, count);
            let probability = game.probability(game.move_at(index));
            let child = self.child(game, index, plies - 1, Window::OPEN)?;
            state.value = arithmetic.add_share(state.value, probability.unwrap_or(1.0), child.value);
            if state.value.is_nan() {
                self.searcher.meter.halt.get_or_insert(SearchError::AverageNan);
                return None;
            }
            sum = sum.plus(arithmetic, probability.unwrap_or(1.0), child.known);
            if position + 1 == count {
                let divisor = if probability.is_some() { 1.0 } else { f64::from(count) };
                state.value = arithmetic.divide(state.value, divisor);
                known = sum.divided(arithmetic, divisor);
            }
            self.pending.push(child.taken(index, state, known, self.searcher.tally));
        }
        Some((state.value, known))
    }
}
