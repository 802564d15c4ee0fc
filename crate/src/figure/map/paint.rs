//! A map as marks.

use serde::Deserialize;
use tsify::Tsify;

use super::{Fill, Frontier, MapCell, NARROW, NamedMove, SearchMap};
use crate::display::font::text_width;
use crate::display::marks::{Anchor, Colour, Mark, Pen};
use crate::display::palette::Palette;
use crate::figure::shapes::{bold, path, placed, small};
use crate::figure::spacing::SMALL_SIZE;
use crate::figure::sprite::{Role, Sprite};
use crate::figure::{Figure, Style};
use crate::problem::excerpt;

const EXPORT_SIZE: (f64, f64) = (1_200.0, 130.0);
const TITLE_HEIGHT: f64 = 30.0;
const MARGIN: f64 = 10.0;
/// A map at least this tall has a top row that holds the names of the root's moves.
const TALL: f64 = 44.0;
const NAME_ROW: f64 = 18.0;

/// Where one map is drawn.
pub struct Canvas<'s> {
    style: &'s Style,
    palette: &'static Palette,
    width: f64,
    height: f64,
    rows: usize,
}

impl<'s> Canvas<'s> {
    pub fn new(style: &'s Style, rows: usize) -> Canvas<'s> {
        let (width, height) = style.frame.unwrap_or(EXPORT_SIZE);
        Canvas { style, palette: style.theme.palette(), width, height, rows: rows.max(1) }
    }

    fn top_of(&self, row: usize) -> f64 {
        let even = self.height / self.rows as f64;
        let first = if self.height >= TALL { even.max(NAME_ROW) } else { even };
        let others = (self.height - first) / (self.rows - 1).max(1) as f64;
        row.checked_sub(1).map_or(0.0, |below| first + below as f64 * others).min(self.height)
    }

    fn block(&self, left: f64, right: f64, top: f64, bottom: f64, colour: Colour) -> Mark {
        let short = |length: f64| (length * 100.0).round() / 100.0;
        Mark::Box {
            x: short((left + right) / 2.0),
            y: short((top + bottom) / 2.0),
            width: short(right - left),
            height: short(bottom - top),
            radius: 0.0,
            pen: Pen::new(colour, 0.0).filled(colour),
        }
    }

    /// A pruned cell is pale red to the bottom, under a line where the cut is. What the table spares has its own colour.
    fn cell(&self, cell: &MapCell) -> Vec<Mark> {
        let gap = if cell.right - cell.left > NARROW && cell.right < 1.0 { 1.0 } else { 0.0 };
        let (left, right) = (cell.left * self.width, cell.right * self.width - gap);
        let (top, bottom) = (self.top_of(cell.row), self.top_of(cell.row + 1));
        let floor = if bottom - top > 5.0 { bottom - 1.0 } else { bottom };
        let colour = cell.fill.colour(self.palette);
        let line = match cell.fill {
            Fill::Pruned => self.palette.cut,
            Fill::FromTable => self.palette.bound,
            Fill::Max | Fill::Other | Fill::Current => return vec![self.block(left, right, top, floor, colour)],
        };
        vec![
            self.block(left, right, top, self.height, colour),
            self.block(left, right, top, floor.min(top + if self.height >= TALL { 2.0 } else { 1.0 }), line.strong),
        ]
    }

    fn cells(&self, map: &SearchMap) -> Vec<Mark> {
        map.cells.iter().flat_map(|cell| self.cell(cell)).collect()
    }

    fn names(&self, map: &SearchMap) -> Vec<Mark> {
        let name = |NamedMove { name, left, right }: &NamedMove| {
            let pitch = (right - left) * self.width;
            let name = name.as_deref().filter(|_| self.height >= TALL)?;
            let name = self.style.words.get(name).filter(|_| map.translates).cloned().unwrap_or_else(|| excerpt(name));
            let centre = (left * self.width + pitch / 2.0, self.top_of(1) / 2.0);
            let width = text_width(&name, SMALL_SIZE) + 8.0;
            let backing = self.block(
                centre.0 - width / 2.0,
                centre.0 + width / 2.0,
                centre.1 - 7.5,
                centre.1 + 6.5,
                self.palette.paper,
            );
            (width < pitch).then(|| [backing, small(centre, &name, Anchor::Middle, self.palette.ink)])
        };
        map.moves.iter().filter_map(name).flatten().collect()
    }

    /// The finished map. Its `layers` are the names, which go on top of any [`overlay`].
    pub fn figure(&self, map: &SearchMap) -> Figure {
        self.holding(vec![self.cells(map)], self.names(map), (self.width, self.height))
    }

    fn holding(&self, maps: Vec<Vec<Mark>>, layers: Vec<Mark>, size: (f64, f64)) -> Figure {
        let sprites =
            (0..).zip(maps).map(|(index, marks)| Sprite { path: vec![index], role: Role::Map, marks }).collect();
        Figure { sprites, layers, ..Figure::empty(size, self.palette.paper) }
    }
}

/// Hides what the search has yet to do, and marks where it is.
pub fn overlay(canvas: &Canvas, frontier: &Frontier) -> Vec<Mark> {
    if frontier.reached >= 1.0 && frontier.calls.is_empty() {
        return Vec::new();
    }
    let x = frontier.reached * canvas.width;
    let veil = canvas.block(x, canvas.width, 0.0, canvas.height, canvas.palette.paper);
    let calls = frontier.calls.iter().filter(|call| call.row < canvas.rows).flat_map(|call| canvas.cell(call));
    let line = x.min(canvas.width - 1.5).max(1.5);
    let cursor = path(&[(line, 0.0), (line, canvas.height)], Pen::new(canvas.palette.ink, 3.0));
    [veil].into_iter().chain(calls).chain([cursor]).collect()
}

#[derive(Deserialize, Tsify)]
pub struct Titled {
    pub title: String,
    pub map: SearchMap,
    /// The finished search has no frontier.
    pub frontier: Option<Frontier>,
}

/// Maps one under another, for export.
pub fn stack(maps: &[Titled], style: &Style) -> Figure {
    let outer = Canvas::new(style, 1);
    let pitch = TITLE_HEIGHT + outer.height;
    let drawn = |(position, Titled { title, map, frontier }): (usize, &Titled)| {
        let canvas = Canvas::new(style, map.rows);
        let mut marks = vec![bold((0.0, -12.0), title, SMALL_SIZE, Anchor::Start, canvas.palette.ink)];
        marks.extend(canvas.cells(map));
        marks.extend(frontier.iter().flat_map(|frontier| overlay(&canvas, frontier)));
        marks.extend(canvas.names(map));
        let corner = (MARGIN, TITLE_HEIGHT + position as f64 * pitch);
        marks.into_iter().map(|mark| placed(mark, 1.0, corner)).collect()
    };
    let size = (outer.width + 2.0 * MARGIN, maps.len() as f64 * pitch + MARGIN);
    outer.holding(maps.iter().enumerate().map(drawn).collect(), Vec::new(), size)
}
