//! The size of a game tree, without searching it.

use super::{GameState, SearchStats};

/// The nodes and leaves of the whole tree to `plies`, or none if it has more than `limit` nodes.
pub fn count<G: GameState>(game: &mut G, plies: u32, limit: u64) -> Option<SearchStats> {
    fn add<G: GameState>(game: &mut G, plies: u32, limit: u64, stats: &mut SearchStats) {
        if plies == 0 || game.is_over() {
            stats.leaves += 1;
            return;
        }
        let moves = game.moves();
        stats.nodes += moves.len() as u64;
        if plies == 1 {
            stats.leaves += moves.len() as u64;
            return;
        }
        for choice in moves {
            if stats.nodes > limit {
                return;
            }
            let undo = game.make(choice);
            add(game, plies - 1, limit, stats);
            game.unmake(undo);
        }
    }
    let mut stats = SearchStats::default();
    add(game, plies, limit, &mut stats);
    (stats.nodes <= limit).then_some(stats)
}
