//! Iterative deepening and the transposition table, on top of minimax, alpha-beta or expectimax.
//!
//! A stored value is used only at the depth that it was searched to, so the root's value is always the plain search's.

mod call_log;
mod ordering;

use std::marker::PhantomData;

use super::transposition::TranspositionTable;
pub use super::transposition::{Bound, TABLE_BYTES, TABLE_ENTRIES, TableEntry};
pub use call_log::{Call, CallLog, PassResult};

use super::meter::{Meter, Progress};
use super::{Evaluation, GameState, Method, NodeState, SearchSpec, Tally, Turn, Window};
use crate::problem::SearchError;

/// The passes that it finishes are in `log`, even if it is then stopped. `game` is left as it was.
pub fn search<G: GameState, E: Evaluation<G>>(
    game: &mut G,
    evaluation: &mut E,
    spec: &SearchSpec,
    log: &mut CallLog,
    progress: Progress,
) -> Result<(), SearchError> {
    let memory = spec.kind.memory();
    let mut search = Search::new(spec, evaluation, log, memory.table.then(TranspositionTable::new), progress);
    let plies_per_pass = memory.plies_per_pass.unwrap_or(spec.plies).max(1);
    let shallowest = spec.plies - spec.plies.saturating_sub(1) / plies_per_pass * plies_per_pass;
    for plies in (shallowest..=spec.plies).step_by(plies_per_pass as usize) {
        if search.pass(game, plies).is_none() {
            return Err(search.failure());
        }
        if !search.met_the_limit {
            break;
        }
    }
    Ok(())
}

/// Its methods give `None` when the search must halt.
struct Search<'a, 'p, G, E> {
    method: Method,
    evaluation: &'a mut E,
    meter: Meter<'p>,
    log: &'a mut CallLog,
    tally: Tally,
    hits: u64,
    table: Option<TranspositionTable>,
    /// The table of the searches that rate moves. It is their own, so that ordering leaves no trace in this search.
    ratings: Option<TranspositionTable>,
    /// The depth of this pass.
    plies: u32,
    /// The best line of the pass before, as the indices of its moves.
    last_line: Vec<u32>,
    /// For the call at each depth, the best line from there.
    lines: Vec<Vec<u32>>,
    /// Whether the depth has ended some line of this pass. If not, a deeper pass would find the same.
    met_the_limit: bool,
    game: PhantomData<G>,
}

/// Where a call is.
#[derive(Clone, Copy)]
struct Place {
    depth: u32,
    is_on_last_line: bool,
}

impl<'a, 'p, G: GameState, E: Evaluation<G>> Search<'a, 'p, G, E> {
    fn new(
        spec: &SearchSpec,
        evaluation: &'a mut E,
        log: &'a mut CallLog,
        table: Option<TranspositionTable>,
        progress: Progress<'p>,
    ) -> Self {
        Search {
            method: spec.method,
            evaluation,
            meter: Meter::new(spec.budget, progress),
            log,
            tally: Tally::default(),
            hits: 0,
            table,
            ratings: None,
            plies: spec.plies,
            last_line: Vec::new(),
            lines: vec![Vec::new(); spec.plies as usize + 1],
            met_the_limit: false,
            game: PhantomData,
        }
    }

    fn failure(&self) -> SearchError {
        self.meter.halt.clone().unwrap_or_else(|| self.evaluation.failure())
    }

    fn pass(&mut self, game: &mut G, plies: u32) -> Option<()> {
        self.plies = plies;
        self.met_the_limit = false;
        self.log.begin(0, 0, Window::OPEN, self.tally);
        let value = self.value(game, Place { depth: 0, is_on_last_line: true }, Window::OPEN)?;
        self.meter.check_in(self.tally.nodes).then_some(())?;
        self.log.end(0, value, self.tally, NodeState::at_entry(Turn::Max, Window::OPEN, 0));
        self.last_line.clone_from(&self.lines[0]);
        let best = self.last_line.first().copied().unwrap_or(0);
        self.log.passes.push(PassResult { value, tally: self.tally, hits: self.hits, plies, best });
        Some(())
    }

    #[inline(always)]
    fn value(&mut self, game: &mut G, place: Place, window: Window) -> Option<f64> {
        self.lines[place.depth as usize].clear();
        let value = if place.depth == self.plies || game.is_over() {
            self.met_the_limit |= !game.is_over();
            self.tally.leaves += 1;
            Some(self.evaluation.evaluate(game)).filter(|value| !value.is_nan())?
        } else {
            self.recall_or_search(game, place, window)?
        };
        Some(self.method.returned(value, window))
    }

    #[inline(never)]
    fn recall_or_search(&mut self, game: &mut G, place: Place, window: Window) -> Option<f64> {
        self.meter.may_go_on(self.tally.nodes).then_some(())?;
        let Some(table) = &mut self.table else { return Some(self.search_moves(game, place, window, None)?.value) };
        let (key, orientation) = game.table_key();
        // Any depth that reaches the end of the game is the same depth. Only a root can have 256 plies left.
        let plies = (self.plies - place.depth).min(game.longest_game()).min(u8::MAX.into()) as u8;

        let recalled = table.probe(key, plies, G::RECURS).filter(|_| place.depth > 0);
        let is_table_cutoff = recalled.is_some_and(|entry| entry.settles(plies, window, self.method));
        if let (Some(entry), Some(call)) = (recalled, self.log.open_call(place.depth)) {
            *call = Call { recalled: entry, is_table_cutoff, plies_left: plies, orientation, ..*call };
        }
        if let Some(entry) = recalled.filter(|_| is_table_cutoff) {
            self.met_the_limit |= u32::from(plies) < game.longest_game() && self.is_of_an_earlier_pass(&entry);
            self.hits += 1;
            return Some(entry.value);
        }

        let writer = self.tally.nodes as u32;
        let stored_move = recalled.filter(|entry| entry.orientation == orientation).map(|entry| entry.best.into());
        let NodeState { value, best, .. } = self.search_moves(game, place, window, stored_move)?;
        let value = self.method.returned(value, window);
        let bound = Bound::of(value, window, self.method);
        self.table
            .as_mut()?
            .record(TableEntry { key, value, writer, plies, bound, best: best as u8, orientation }, G::RECURS);
        Some(value)
    }

    /// The writers' numbers come round again after 2³² nodes, so from then on any entry is taken for an old one.
    fn is_of_an_earlier_pass(&self, entry: &TableEntry) -> bool {
        let earlier_nodes = self.log.passes.last().map_or(0, |pass| pass.tally.nodes);
        u64::from(entry.writer) <= earlier_nodes || self.tally.nodes > u32::MAX.into()
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        game: &mut G,
        place: Place,
        entry: Window,
        stored_move: Option<u32>,
    ) -> Option<NodeState> {
        let turn = self.method.treats(game.turn());
        if turn == Turn::Chance {
            return self.average(game, place.depth, entry);
        }
        let principal_move = self.last_line.get(place.depth as usize).copied().filter(|_| place.is_on_last_line);
        // Without cuts or a choice, the table's move would save nothing.
        let stored_move = stored_move.filter(|_| self.method.prunes() && game.moves().len() > 1);
        let first = principal_move.or(stored_move);
        if let (Some(first), Some(call)) = (first, self.log.open_call(place.depth)) {
            call.first = first;
            call.follows_line = principal_move.is_some();
            call.follows_table = principal_move.is_none();
        }
        let order = self.order(game, turn, place.depth, first)?;

        let mut state = NodeState::at_entry(turn, entry, 0);
        for position in 0..order.count {
            let index = order.index(position);
            let below = Place { depth: place.depth + 1, is_on_last_line: principal_move == Some(index) };
            let returned = self.value_after(game, index, below, state.window)?;
            let is_better = if turn == Turn::Max { returned > state.value } else { returned < state.value };
            if is_better || position == 0 {
                (state.value, state.best) = (returned, index);
                if Bound::of(returned, entry, self.method) == Bound::Exact {
                    self.extend_line(place.depth, index);
                }
            }
            (state.cut, state.window) = self.method.after_child(turn, state.value, state.window);
            if self.log.keeps(below.depth) {
                self.log.end(below.depth, returned, self.tally, state);
            }
            if state.cut {
                self.tally.count_cut((order.count - position - 1) as usize);
                break;
            }
        }
        Some(state)
    }

    /// The order of a sum of floats matters, so no move is put first.
    #[inline(never)]
    fn average(&mut self, game: &mut G, depth: u32, entry: Window) -> Option<NodeState> {
        let count = game.moves().len() as u32;
        let arithmetic = game.rules().arithmetic;
        let below = Place { depth: depth + 1, is_on_last_line: false };
        let mut state = NodeState::at_entry(Turn::Chance, entry, self.method.order.outcome_at(0, count));
        for position in 0..count {
            let index = self.method.order.outcome_at(position, count);
            let probability = game.probability(game.move_at(index));
            let returned = self.value_after(game, index, below, Window::OPEN)?;
            state.value = arithmetic.add_share(state.value, probability.unwrap_or(1.0), returned);
            if state.value.is_nan() {
                self.meter.halt = Some(SearchError::AverageNan);
                return None;
            }
            if position + 1 == count && probability.is_none() {
                state.value = arithmetic.divide(state.value, count.into());
            }
            if self.log.keeps(below.depth) {
                self.log.end(below.depth, returned, self.tally, state);
            }
        }
        Some(state)
    }

    #[inline(always)]
    fn value_after(&mut self, game: &mut G, index: u32, place: Place, window: Window) -> Option<f64> {
        self.tally.nodes += 1;
        if self.log.keeps(place.depth) {
            self.log.begin(place.depth, index, window, self.tally);
        }
        let undo = game.make(game.move_at(index));
        let value = self.value(game, place, window);
        game.unmake(undo);
        value
    }

    /// The best line from `depth` is now this move, and then its child's.
    fn extend_line(&mut self, depth: u32, index: u32) {
        let [own, childs, ..] = &mut self.lines[depth as usize..] else { return };
        own.clear();
        own.push(index);
        own.extend_from_slice(childs);
    }
}
