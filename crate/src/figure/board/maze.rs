//! A maze, in few enough marks for TeX: walls are merged into blocks, and of a huge maze only Pacman's part shows.

use std::f64::consts::{PI, TAU};

use super::{Diagram, Line, disc, label};
use crate::display::marks::{Colour, Mark, Pen, Point};
use crate::display::palette::Palette;
use crate::figure::Style;
use crate::figure::wording::{PART_OF_MAZE, SCORE};
use crate::games::pacman::{Direction, Pacman, PieceSnapshot};
use crate::problem::Result;

const MOST_CELLS_A_SIDE: usize = 45;
/// Two lines lie this far apart, so that neither hides the other.
const APART: f64 = 0.24;

fn flat(colour: Colour) -> Pen {
    Pen::new(colour, 0.0).filled(colour)
}

/// Each block runs as far right as it can, and then as far down.
fn walls(rows: &[&[u8]], colour: Colour) -> Vec<Mark> {
    let mut left: Vec<Vec<bool>> = rows.iter().map(|row| row.iter().map(|&cell| cell == b'%').collect()).collect();
    let mut marks = Vec::new();
    for (y, x) in (0..rows.len()).flat_map(|y| (0..rows[y].len()).map(move |x| (y, x))) {
        let width = left[y][x..].iter().take_while(|&&is_wall| is_wall).count();
        if width == 0 {
            continue;
        }
        let height = left[y..].iter().take_while(|row| !row[x..x + width].contains(&false)).count();
        left[y..y + height].iter_mut().for_each(|row| row[x..x + width].fill(false));
        let (width, height) = (width as f64, height as f64);
        let (x, y) = (x as f64 + (width - 1.0) / 2.0, y as f64 + (height - 1.0) / 2.0);
        // The outline closes the seams between blocks.
        marks.push(Mark::Box { x, y, width, height, radius: 0.0, pen: Pen::new(colour, 0.04).filled(colour) });
    }
    marks
}

fn arc((x, y): Point, radius: f64, from: f64, to: f64) -> impl Iterator<Item = Point> {
    let angles = (0..=16).map(move |part| from + (to - from) * f64::from(part) / 16.0);
    angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
}

fn pacman(at: Point, heading: Direction, palette: &Palette) -> Mark {
    let facing = match heading {
        Direction::East | Direction::Stop => 0.0,
        Direction::South => PI / 2.0,
        Direction::West => PI,
        Direction::North => -PI / 2.0,
    };
    let points = arc(at, 0.44, facing + 0.6, facing + TAU - 0.6).chain([at]).collect();
    Mark::Path { points, pen: Pen::new(palette.ink, 0.03).filled(palette.max) }
}

/// A scared ghost is blank. One of several wears its number.
fn ghost((x, y): Point, seat: usize, is_scared: bool, is_alone: bool, palette: &Palette) -> Vec<Mark> {
    let hem =
        (0..=6).map(|tooth| (x + 0.4 - 0.8 * f64::from(tooth) / 6.0, y + if tooth % 2 == 0 { 0.44 } else { 0.3 }));
    let fill = if is_scared { palette.paper } else { palette.ghosts[(seat - 1) % palette.ghosts.len()] };
    let points = arc((x, y - 0.04), 0.4, PI, TAU).chain(hem).collect();
    let mut marks = vec![Mark::Path { points, pen: Pen::new(palette.ink, 0.03).filled(fill) }];
    if is_alone {
        marks.extend([-0.15, 0.15].map(|side| disc((x + side, y - 0.08), 0.07, flat(palette.ink))));
    } else {
        marks.push(label((x, y - 0.02), seat.to_string(), 0.58, palette.ink));
    }
    marks
}

/// A piece that stays where it is gets a ring.
fn way(strides: &[(Point, Point)], pen: Pen) -> Vec<Mark> {
    let (stays, moves): (Vec<_>, Vec<_>) = strides.iter().copied().partition(|(from, to)| from == to);
    let mut marks: Vec<Mark> =
        stays.iter().map(|&(at, _)| disc(at, 0.52, Pen { width: pen.width / 2.0, ..pen })).collect();
    // An eaten ghost starts again from its home.
    for run in moves.chunk_by(|before, after| before.1 == after.0) {
        marks.push(Mark::Path { points: [run[0].0].into_iter().chain(run.iter().map(|(_, to)| *to)).collect(), pen });
    }
    if let Some(&((x, y), to)) = moves.last() {
        let (angle, length) = ((to.1 - y).atan2(to.0 - x), 2.0 * pen.width);
        let corner = |turn: f64| (to.0 + length * (angle + turn).cos(), to.1 + length * (angle + turn).sin());
        marks.push(Mark::Path { points: vec![corner(0.0), corner(2.2), corner(-2.2)], pen: flat(pen.stroke) });
    }
    marks
}

pub(super) fn draw(game: &Pacman, lines: &[Line], style: &Style) -> Result<Diagram> {
    let (position, palette) = (game.snapshot_after(&[])?, style.theme.palette());
    let (all_columns, all_rows) = (position.rows[0].len(), position.rows.len());
    let (columns, rows) = (all_columns.min(MOST_CELLS_A_SIDE), all_rows.min(MOST_CELLS_A_SIDE));
    let (x, y) = position.agents[0].at;
    let left = (x as usize).saturating_sub(columns / 2).min(all_columns - columns);
    let top = (all_rows - 1 - y as usize).saturating_sub(rows / 2).min(all_rows - rows);
    let shown: Vec<&[u8]> =
        position.rows[top..top + rows].iter().map(|row| &row.as_bytes()[left..][..columns]).collect();
    let upright = |(x, y): Point| (x - left as f64, (all_rows - 1 - top) as f64 - y);
    let is_shown = |(x, y): Point| (0.0..columns as f64).contains(&x) && (0.0..rows as f64).contains(&y);

    let mut marks = walls(&shown, palette.pale);
    for (y, row) in shown.iter().enumerate() {
        for (x, cell) in row.iter().enumerate().filter(|(_, cell)| b".o".contains(cell)) {
            marks.push(disc((x as f64, y as f64), if *cell == b'o' { 0.27 } else { 0.11 }, flat(palette.muted)));
        }
    }
    let width = (0.02 * columns as f64).clamp(0.1, 0.2);
    for (index, line) in lines.iter().enumerate() {
        let shift = APART * (index as f64 - (lines.len() - 1) as f64 / 2.0);
        let place = |at| (upright(at).0 + shift, upright(at).1 + shift);
        let trail = game.snapshot_after(&line.path)?.trail;
        // The ghosts' moves are drawn for one line at most, or they would hide the maze.
        for agent in 0..if line.is_secured { 1 } else { position.agents.len() } {
            let own = trail.iter().filter(|stride| stride.agent == agent && is_shown(upright(stride.to)));
            let strides: Vec<_> = own.map(|stride| (place(stride.from), place(stride.to))).collect();
            let pen = Pen::new(line.colour, if agent == 0 { width } else { 0.65 * width });
            marks.extend(way(&strides, pen.dashed(agent > 0)));
        }
    }
    for (seat, &PieceSnapshot { at, heading, scared }) in position.agents.iter().enumerate() {
        match upright(at) {
            at if !is_shown(at) => {}
            at if seat == 0 => marks.push(pacman(at, heading, palette)),
            at => marks.extend(ghost(at, seat, scared > 0, position.agents.len() == 2, palette)),
        }
    }
    let score = style.word(SCORE).replace('#', &position.score.to_string().replace('-', "−"));
    let is_whole = (columns, rows) == (all_columns, all_rows);
    let heading = if is_whole { score } else { format!("{score} · {}", style.word(PART_OF_MAZE)) };
    Ok(Diagram { cells: (columns as f64, rows as f64), marks, heading: Some(heading) })
}
