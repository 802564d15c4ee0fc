//! Minimax, alpha-beta and expectimax, as one recursion that keeps nothing.
//!
//! A NaN value unwinds it, unmaking moves on the way. That keeps the result of each call in registers.

use super::searcher::Searcher;
use crate::problem::SearchError;
use crate::search::interval::{larger, smaller};
use crate::search::move_picker::{MovePicker, SortedMoves, sort_moves};
use crate::search::{Algorithm, Cutoff, Evaluation, GameState, Knowledge, Method, Order, Turn, Window};

/// A copy of the recursion. One for a fixed method has all that the method does not need folded away.
trait Variant {
    const FIXED: Option<Method>;
}

struct AnyMethod;
struct Minimax;
struct Expectimax;
struct Strict;
struct Inclusive;

impl Variant for AnyMethod {
    const FIXED: Option<Method> = None;
}

impl Variant for Minimax {
    const FIXED: Option<Method> = Some(Method::of_the_course(Algorithm::Minimax));
}

impl Variant for Expectimax {
    const FIXED: Option<Method> = Some(Method::of_the_course(Algorithm::Expectimax));
}

impl Variant for Strict {
    const FIXED: Option<Method> = Some(Method::of_the_course(Algorithm::AlphaBeta));
}

impl Variant for Inclusive {
    const FIXED: Option<Method> = Some(Method::new(Algorithm::AlphaBeta, Cutoff::Inclusive, Order::Given));
}

impl<G: GameState, E: Evaluation<G>> Searcher<'_, '_, G, E> {
    /// Gives the value, and what is known of the true value.
    pub(super) fn value<K: Knowledge>(&mut self, game: &mut G, plies: u32, window: Window) -> (f64, K) {
        let Window { alpha, beta } = window;
        // Without cuts the value is all that there is to know.
        let exact = |(value, ()): (f64, ())| (value, K::exactly(value));
        let is = |fixed: Option<Method>| E::QUICK && fixed == Some(self.method);
        match () {
            _ if plies == 0 || game.is_over() => self.evaluate(game, window),
            _ if is(Strict::FIXED) => self.branch::<Strict, K>(game, plies, alpha, beta),
            _ if is(Inclusive::FIXED) => self.branch::<Inclusive, K>(game, plies, alpha, beta),
            _ if is(Minimax::FIXED) => exact(self.branch::<Minimax, ()>(game, plies, alpha, beta)),
            _ if is(Expectimax::FIXED) => exact(self.branch::<Expectimax, ()>(game, plies, alpha, beta)),
            _ if self.method.prunes() => self.branch::<AnyMethod, K>(game, plies, alpha, beta),
            _ => exact(self.branch::<AnyMethod, ()>(game, plies, alpha, beta)),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate<K: Knowledge>(&mut self, game: &G, window: Window) -> (f64, K) {
        self.leaf::<AnyMethod, K>(game, window)
    }

    fn sorted_moves(&mut self, game: &mut G, turn: Turn, plies: u32) -> Option<SortedMoves> {
        let search = |searcher: &mut Self, game: &mut G, plies| searcher.value::<()>(game, plies, Window::OPEN).0;
        let (order, count) = (self.method.order, game.moves().len() as u32);
        sort_moves(order, turn, count, |index| self.rate(game, index, plies, search)).ok()
    }

    #[inline(always)]
    fn method<V: Variant>(&self) -> Method {
        V::FIXED.unwrap_or(self.method)
    }

    #[inline(always)]
    fn leaf<V: Variant, K: Knowledge>(&mut self, game: &G, window: Window) -> (f64, K) {
        self.stats.leaves += 1;
        let value = self.evaluation.evaluate(game);
        (self.method::<V>().returned(value, window), K::exactly(value))
    }

    /// Makes a move, searches what follows, and takes it back. `LAST` promises that `plies` is 0.
    #[inline(always)]
    fn child<V: Variant, K: Knowledge, const LAST: bool>(
        &mut self,
        game: &mut G,
        choice: G::Move,
        plies: u32,
        window: Window,
    ) -> (f64, K) {
        self.stats.nodes += 1;
        let undo = game.make(choice);
        let found = if LAST || plies == 0 || game.is_over() {
            self.leaf::<V, K>(game, window)
        } else if V::FIXED.is_some() && plies == 1 {
            // Most nodes are in the last two plies, so the common searches inline them.
            self.expand::<V, K, true>(game, plies, window)
        } else {
            self.branch::<V, K>(game, plies, window.alpha, window.beta)
        };
        game.unmake(undo);
        found
    }

    #[inline(never)]
    fn branch<V: Variant, K: Knowledge>(&mut self, game: &mut G, plies: u32, alpha: f64, beta: f64) -> (f64, K) {
        if !self.may_go_on() {
            return (f64::NAN, K::unknown());
        }
        self.expand::<V, K, false>(game, plies, Window { alpha, beta })
    }

    #[inline(always)]
    fn expand<V: Variant, K: Knowledge, const LAST: bool>(
        &mut self,
        game: &mut G,
        plies: u32,
        entry: Window,
    ) -> (f64, K) {
        let method = self.method::<V>();
        let (value, known) = match method.treats(game.turn()) {
            Turn::Max => self.choose::<V, K, LAST, true>(game, plies, entry),
            Turn::Min => self.choose::<V, K, LAST, false>(game, plies, entry),
            Turn::Chance => self.average::<V, K, LAST>(game, plies),
        };
        (method.returned(value, entry), known)
    }

    #[inline(always)]
    fn choose<V: Variant, K: Knowledge, const LAST: bool, const MAX: bool>(
        &mut self,
        game: &mut G,
        plies: u32,
        mut window: Window,
    ) -> (f64, K) {
        let method = self.method::<V>();
        let turn = if MAX { Turn::Max } else { Turn::Min };
        let sorted;
        // In the given order, the game's own list of moves is quicker than a picker.
        let mut picker = None;
        if method.order != Order::Given {
            sorted = self.sorted_moves(game, turn, plies);
            let Some(sorted) = &sorted else { return (f64::NAN, K::unknown()) };
            picker = Some(MovePicker::new(method.order, game.moves().len() as u32, sorted));
        }

        let mut value = if MAX { f64::NEG_INFINITY } else { f64::INFINITY };
        let mut known = K::exactly(value);
        let mut moves = game.moves();
        loop {
            let next = match &mut picker {
                Some(picker) => picker.next().map(|index| game.move_at(index)),
                None => moves.next(),
            };
            let Some(choice) = next else { return (value, known) };
            let (returned, child_known) = self.child::<V, K, LAST>(game, choice, plies - 1, window);
            if returned.is_nan() {
                return (returned, known);
            }
            value = if MAX { larger(value, returned) } else { smaller(value, returned) };
            known = known.best::<MAX>(child_known);

            let cut;
            (cut, window) = method.after_child(turn, value, window);
            if cut {
                let skipped = picker.map_or(moves.len(), |picker| picker.len());
                if K::COUNTS_CUTS {
                    self.stats.count_cut(skipped);
                }
                return (value, if skipped > 0 { known.unfinished::<MAX>() } else { known });
            }
        }
    }

    #[inline(always)]
    fn average<V: Variant, K: Knowledge, const LAST: bool>(&mut self, game: &mut G, plies: u32) -> (f64, K) {
        let moves = game.moves();
        let count = moves.len() as u32;
        let order = self.method::<V>().order;
        let arithmetic = game.rules().arithmetic;
        let mut divisor = f64::from(count);
        let mut sum = 0.0;
        let mut known = K::exactly(0.0);
        for (position, given) in (0..).zip(moves) {
            let index = order.outcome_at(position, count);
            let choice = if index == position { given } else { game.move_at(index) };
            let probability = game.probability(choice);
            let (returned, child_known) = self.child::<V, K, LAST>(game, choice, plies - 1, Window::OPEN);
            if returned.is_nan() {
                return (returned, known);
            }
            let weight = probability.unwrap_or(1.0);
            divisor = if probability.is_some() { 1.0 } else { divisor };
            sum = arithmetic.add_share(sum, weight, returned);
            if sum.is_nan() {
                self.budget.halt.get_or_insert(SearchError::AverageNan);
                return (sum, known);
            }
            known = known.plus(arithmetic, weight, child_known);
        }
        (arithmetic.divide(sum, divisor), known.divided(arithmetic, divisor))
    }
}
