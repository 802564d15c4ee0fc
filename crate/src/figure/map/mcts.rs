//! The map of a Monte Carlo tree at one step. Each node is as wide as its visits, so a lopsided tree looks it.

use super::{COLUMNS, Extent, Fill, MOST_ROWS, MapCell, NamedMove, SearchMap};
use crate::history::{History, MctsHistory, Status};
use crate::search::mcts::ROOT;

pub fn map(mcts: &MctsHistory, step: u64) -> SearchMap {
    let history: &dyn History = mcts;
    let explorer = &history.context().explorer;
    let total = f64::from(mcts.score(ROOT, step).visits.max(1));
    let mut cells: Vec<MapCell> = Vec::new();
    let mut moves = Vec::new();
    let mut waiting = vec![(ROOT, 0.0)];
    while let Some((node, mut left)) = waiting.pop() {
        let path = mcts.path(node);
        let Some(facts) = history.facts(&path, step).ok().filter(|_| path.len() < MOST_ROWS) else { continue };
        for child in mcts.children(node, step) {
            let span = Extent { left, right: left + f64::from(mcts.score(child, step).visits) / total };
            left = span.right;
            if span.right - span.left < 2.0 / COLUMNS as f64 {
                continue;
            }
            let own_path = mcts.path(child);
            let is_current = history.lifetime(&own_path, step).status(step) == Status::Active;
            cells.push(span.cell(own_path.len(), if is_current { Fill::Current } else { Fill::after(facts.turn) }));
            moves.extend((node == ROOT).then(|| NamedMove::new(history, &own_path, span)));
            waiting.push((child, span.left));
        }
    }
    // Rows keep their height while the tree is still shallow.
    let rows = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0).max(4);
    let translates = !explorer.profile().move_words.is_empty();
    SearchMap { rows, moves, translates, cells, steps: Vec::new(), searched: history.call_stack(step).stats.nodes }
}
