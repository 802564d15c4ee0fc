//! A board of cells. The pieces that a line would add or take are in its colour, and numbered in their order.

use super::{Diagram, Line, disc, label};
use crate::display::marks::{Colour, Mark, Pen, Point};
use crate::display::palette::Palette;
use crate::games::Board;
use crate::games::grid::{Grid, GridCell, Ground, Piece};

fn centre((column, row): GridCell) -> Point {
    (column.into(), row.into())
}

fn ground(grid: &Grid, palette: &Palette) -> Vec<Mark> {
    let (right, bottom) = (f64::from(grid.columns) - 0.5, f64::from(grid.rows) - 0.5);
    let pen = Pen::new(palette.faint, 0.025);
    match grid.ground {
        Ground::Bare => Vec::new(),
        Ground::Lines => {
            let between = |count: u32| (1..count).map(|line| f64::from(line) - 0.5);
            let upright = between(grid.columns).map(|x| Mark::line((x, -0.5), (x, bottom), pen));
            upright.chain(between(grid.rows).map(|y| Mark::line((-0.5, y), (right, y), pen))).collect()
        }
        Ground::Holes => {
            let cells = (0..grid.columns).flat_map(|column| (0..grid.rows).map(move |row| (column, row)));
            cells.map(|cell| disc(centre(cell), 0.43, pen.filled(palette.wash))).collect()
        }
    }
}

/// An imagined piece has its line's colour and its ply.
fn piece((cell, piece): (GridCell, Piece), imagined: Option<(Colour, usize)>, palette: &Palette) -> Vec<Mark> {
    let (x, y) = centre(cell);
    let pen = imagined.map_or(Pen::new(palette.ink, 0.08), |(colour, _)| Pen::new(colour, 0.04));
    let mut marks = match piece {
        Piece::Cross => [-0.24, 0.24].map(|lean| Mark::line((x - lean, y - 0.24), (x + lean, y + 0.24), pen)).into(),
        Piece::Nought => vec![disc((x, y), 0.26, pen)],
        Piece::Disc(side) if imagined.is_some() => vec![
            disc((x, y), 0.43, Pen { width: 0.08, ..pen }.filled(palette.sides[side])),
            disc((x, y), 0.25, Pen::new(palette.paper, 0.0).filled(palette.paper)),
        ],
        Piece::Disc(side) => vec![disc((x, y), 0.43, Pen::new(palette.ink, 0.025).filled(palette.sides[side]))],
        Piece::Stick => {
            let pen = Pen { width: 0.04, ..pen }.filled(if imagined.is_some() { palette.paper } else { palette.ink });
            vec![Mark::Box { x, y, width: 0.16, height: 0.76, radius: 0.05, pen }]
        }
    };
    let (place, size) = match piece {
        Piece::Cross | Piece::Nought => ((x + 0.37, y + 0.34), 0.25),
        Piece::Disc(_) => ((x, y), 0.36),
        Piece::Stick => ((x + 0.3, y + 0.24), 0.36),
    };
    marks.extend(imagined.map(|(colour, ply)| label(place, ply.to_string(), size, colour)));
    marks
}

pub(super) fn draw(board: &dyn Board, line: Option<&Line>, palette: &Palette) -> Option<Diagram> {
    let real = board.state().grid()?;
    let (mut reached, mut before) = (board.duplicate(), real.pieces.clone());
    let mut changes = Vec::new();
    for (&index, ply) in line.iter().flat_map(|line| &line.path).zip(1..) {
        reached.make(index);
        let after = reached.state().grid()?.pieces;
        let changed = after.iter().chain(&before).filter(|piece| after.contains(piece) != before.contains(piece));
        changes.extend(changed.map(|&piece| (piece, ply)));
        before = after;
    }
    let mut marks = ground(&real, palette);
    for &kept in real.pieces.iter().filter(|piece| before.contains(piece)) {
        marks.extend(piece(kept, None, palette));
    }
    for &(changed, ply) in &changes {
        marks.extend(piece(changed, line.map(|line| (line.colour, ply)), palette));
    }
    let size = if real.ground == Ground::Lines { 0.24 } else { 0.4 };
    let free = real.labels.iter().filter(|(cell, _)| before.iter().all(|(taken, _)| taken != cell));
    marks.extend(free.map(|(cell, text)| label(centre(*cell), text.clone(), size, palette.muted)));
    let rows = real.labels.iter().map(|((_, row), _)| row + 1).fold(real.rows, u32::max);
    Some(Diagram { cells: centre((real.columns, rows)), marks, heading: None })
}
