//! Move ordering: a stable sort that depends only on the position and the remaining depth.

use super::engine::Searcher;
use super::rules::{Expectimax, Inclusive, Rulebook};
use super::{Algorithm, Choice, Evaluation, Game, Job, Observer, Order, Window};

pub struct Ranked<M> {
    worth: f64,
    index: u32,
    choice: M,
}

impl<G: Game, E: Evaluation<G>, O: Observer<G>, R: Rulebook> Searcher<'_, '_, G, E, O, R> {
    /// Stacks the moves so that `next_ranked` gives them in order. False when the search must halt.
    #[inline(never)]
    pub(super) fn rank<const MAX: bool>(&mut self, game: &mut G, plies: u32) -> bool {
        let rules = *self.rules.get();
        let floor = self.ranked.len();
        let moves = game.moves();
        let forced = moves.len() == 1;
        for (index, choice) in (0..).zip(moves) {
            let worth = match (rules.order, rules.algorithm) {
                _ if forced => 0.0,
                (Order::Eval, _) => self.look_ahead(Inclusive, game, choice, 1),
                (_, Algorithm::Expectimax) => self.look_ahead(Expectimax, game, choice, plies),
                _ => self.look_ahead(Inclusive, game, choice, plies),
            };
            if self.meter.halt.is_some() {
                return false;
            }
            self.ranked.push(Ranked { worth, index, choice });
        }
        let ranked = &mut self.ranked[floor..];
        // A typed tree's inner nodes have no evaluation, so such a layer keeps its given order.
        let comparable = ranked.iter().all(|entry| !entry.worth.is_nan());
        let highest_first = MAX != (rules.order == Order::Worst);
        ranked.sort_unstable_by(|a, b| {
            let rising = a.worth.partial_cmp(&b.worth).filter(|_| comparable).unwrap_or(std::cmp::Ordering::Equal);
            if highest_first { rising } else { rising.reverse() }.then(b.index.cmp(&a.index))
        });
        self.read_meter()
    }

    #[inline(always)]
    pub(super) fn next_ranked(&mut self, floor: usize) -> Option<(u32, G::Move)> {
        if self.ranked.len() > floor { self.ranked.pop().map(|entry| (entry.index, entry.choice)) } else { None }
    }

    /// The exact value of a move, by a search whose nodes count as work only.
    fn look_ahead<L: Rulebook>(&mut self, rules: L, game: &mut G, choice: G::Move, plies: u32) -> f64 {
        let work = self.work();
        let mut unwatched = Choice::default();
        let job = Job::new(*rules.get(), plies, u64::MAX);
        let mut scout = Searcher::new(rules, &mut *self.evaluation, &mut unwatched, &mut *self.meter, &job);
        scout.other_work = work;
        let (value, ()) = scout.child::<false, false>(game, choice, plies - 1, Window::OPEN);
        self.other_work += scout.tally.nodes;
        value
    }
}
