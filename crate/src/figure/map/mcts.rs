//! The map of a Monte Carlo tree at one step. Each node is as wide as its visits, so a lopsided tree looks it.

use super::{COLUMNS, Cell, Fill, MOST_ROWS, NamedMove, SearchMap, Span};
use crate::history::{History, MctsHistory, Status};
use crate::search::mcts::ROOT;

pub fn map(sampled: &MctsHistory, step: u64) -> SearchMap {
    let history: &dyn History = sampled;
    let explorer = &history.scope().explorer;
    let total = f64::from(sampled.score(ROOT, step).visits.max(1));
    let mut cells: Vec<Cell> = Vec::new();
    let mut moves = Vec::new();
    let mut waiting = vec![(ROOT, 0.0)];
    while let Some((node, mut left)) = waiting.pop() {
        let path = sampled.path(node);
        let Some(facts) = history.facts(&path, step).ok().filter(|_| path.len() < MOST_ROWS) else { continue };
        for child in sampled.children(node, step) {
            let span = Span { left, right: left + f64::from(sampled.score(child, step).visits) / total };
            left = span.right;
            if span.right - span.left < 2.0 / COLUMNS as f64 {
                continue;
            }
            let own_path = sampled.path(child);
            let is_current = history.lifetime(&own_path, step).status(step) == Status::Active;
            cells.push(span.cell(own_path.len(), if is_current { Fill::Current } else { Fill::after(facts.turn) }));
            moves.extend((node == ROOT).then(|| NamedMove::new(history, &own_path, span)));
            waiting.push((child, span.left));
        }
    }
    // Rows keep their height while the tree is still shallow.
    let rows = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0).max(4);
    let translates = !explorer.profile().move_words.is_empty();
    SearchMap { rows, moves, translates, cells, steps: Vec::new(), searched: history.moment(step).tally.nodes }
}
