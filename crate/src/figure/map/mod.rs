//! The whole search at once, as an icicle plot.

pub(super) mod depth_first;
pub(super) mod mcts;
mod paint;
#[cfg(test)]
mod tests;

pub use paint::{Canvas, Titled, overlay, stack};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::display::marks::Colour;
use crate::display::palette::Palette;
use crate::history::History;
use crate::search::Turn;

pub const COLUMNS: usize = 1_200;
/// Neighbouring cells narrower than this are drawn as one.
const NARROW: f64 = 4.0 / COLUMNS as f64;
/// Deeper rows would be far thinner than a pixel.
const MOST_ROWS: usize = 64;
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct SearchMap {
    /// The root has none.
    pub rows: usize,
    /// The root's moves, and whether their names are words to translate.
    pub moves: Vec<NamedMove>,
    pub translates: bool,
    pub cells: Vec<MapCell>,
    /// For each column, the step at which its leaf is reached or it is pruned. Empty where the map is no timeline.
    pub steps: Vec<u64>,
    /// The nodes searched in all passes.
    pub searched: u64,
}

#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct NamedMove {
    pub name: Option<String>,
    left: f64,
    right: f64,
}

/// `left` and `right` are shares of the map's width.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct MapCell {
    pub row: usize,
    pub left: f64,
    pub right: f64,
    pub fill: Fill,
}

/// Who made the move that leads to a searched cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fill {
    Max,
    Other,
    /// The cell is pruned, with all that is below it.
    Pruned,
    /// The cell lies below a table cutoff.
    FromTable,
    /// On the way of the playout on hand.
    Current,
}

impl Fill {
    pub fn colour(self, palette: &Palette) -> Colour {
        let [max, other, pruned, from_table] = palette.map;
        match self {
            Fill::Max => max,
            Fill::Other => other,
            Fill::Pruned => pruned,
            Fill::FromTable => from_table,
            Fill::Current => palette.current.strong,
        }
    }

    fn after(turn: Turn) -> Fill {
        if turn == Turn::Max { Fill::Max } else { Fill::Other }
    }
}

/// How far the map has filled in at a step.
#[derive(Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Frontier {
    pub reached: f64,
    /// The calls in progress, which reach past that.
    pub calls: Vec<MapCell>,
}

#[derive(Clone, Copy)]
struct Extent {
    left: f64,
    right: f64,
}

impl Extent {
    const ALL: Extent = Extent { left: 0.0, right: 1.0 };

    fn edge(self, position: usize, count: usize) -> f64 {
        if position == count {
            self.right
        } else {
            self.left + (self.right - self.left) * position as f64 / count as f64
        }
    }

    fn part(self, position: usize, count: usize) -> Extent {
        Extent { left: self.edge(position, count), right: self.edge(position + 1, count) }
    }

    /// The columns whose middles lie in this extent.
    fn columns(self) -> std::ops::Range<usize> {
        let column = |share: f64| (share * COLUMNS as f64 - 0.5).ceil().max(0.0) as usize;
        column(self.left)..column(self.right)
    }

    fn cell(self, depth: usize, fill: Fill) -> MapCell {
        MapCell { row: depth - 1, left: self.left, right: self.right, fill }
    }
}

impl NamedMove {
    fn new(history: &dyn History, path: &[u32], Extent { left, right }: Extent) -> NamedMove {
        NamedMove { name: history.context().explorer.move_name(path), left, right }
    }
}
