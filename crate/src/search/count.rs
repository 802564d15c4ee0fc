//! The size of a game tree, without searching it.

use super::{GameState, Tally};

/// The nodes and leaves of the whole tree to `plies`, or none if it has more than `limit` nodes.
pub fn count<G: GameState>(game: &mut G, plies: u32, limit: u64) -> Option<Tally> {
    fn add<G: GameState>(game: &mut G, plies: u32, limit: u64, tally: &mut Tally) {
        if plies == 0 || game.is_over() {
            tally.leaves += 1;
            return;
        }
        let moves = game.moves();
        tally.nodes += moves.len() as u64;
        if plies == 1 {
            tally.leaves += moves.len() as u64;
            return;
        }
        for choice in moves {
            if tally.nodes > limit {
                return;
            }
            let undo = game.make(choice);
            add(game, plies - 1, limit, tally);
            game.unmake(undo);
        }
    }
    let mut tally = Tally::default();
    add(game, plies, limit, &mut tally);
    (tally.nodes <= limit).then_some(tally)
}
