//! Rating moves before they are searched.

use super::Searcher;
use crate::search::ordering::Ranked;
use crate::search::{Evaluation, GameState, Turn, Window};

impl<G: GameState, E: Evaluation<G>> Searcher<'_, '_, G, E> {
    /// Stacks the moves so that `next_ranked` gives them in order. False when the search must halt.
    #[inline(never)]
    pub(super) fn rank(&mut self, game: &mut G, turn: Turn, plies: u32) -> bool {
        let floor = self.ranked.len();
        let moves = game.moves();
        let is_rated = moves.len() > 1 && self.method.order.rates_moves();
        for (index, choice) in (0..).zip(moves) {
            let worth = if is_rated { self.look_ahead(game, choice, plies) } else { 0.0 };
            if self.meter.halt.is_some() {
                return false;
            }
            self.ranked.push(Ranked { worth, index });
        }
        self.method.stack_up(turn, &mut self.ranked[floor..]);
        self.check_in()
    }

    /// The index of the next move of the node whose moves start at `floor`.
    #[inline(always)]
    pub(super) fn next_ranked(&mut self, floor: usize) -> Option<u32> {
        if self.ranked.len() > floor { self.ranked.pop().map(|ranked| ranked.index) } else { None }
    }

    /// What a move is worth, by a search whose nodes count as work only.
    fn look_ahead(&mut self, game: &mut G, choice: G::Move, plies: u32) -> f64 {
        let own_method = self.method;
        let own_tally = self.tally;
        let plies_beyond;
        (self.method, plies_beyond) = own_method.look_ahead(plies);

        self.tally.nodes += 1;
        let undo = game.make(choice);
        let worth = self.value(game, plies_beyond, Window::OPEN);
        game.unmake(undo);

        self.meter.add_other_work(self.tally.nodes - own_tally.nodes);
        self.method = own_method;
        self.tally = own_tally;
        worth
    }
}
