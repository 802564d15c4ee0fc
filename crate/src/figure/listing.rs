//! Pseudocode as a figure, to stand beside a tree on a slide.

use super::{Figure, shapes};
use crate::display::font::text_width;
use crate::display::marks::{Anchor, Mark, Pen, Point};
use crate::display::palette::Theme;
use crate::story::PseudocodeLine;

const LARGEST_TYPE: f64 = 17.0;
/// These are in ems. The last is kept free for what a line comes to.
const LEADING: f64 = 1.25;
const INDENT: f64 = 1.0;
const MARGIN: f64 = 0.6;
const LIVE: f64 = 2.5;

impl Figure {
    /// Each line comes with its words. The type is as large as lets all of them fit.
    pub fn listing(lines: &[(PseudocodeLine, String)], (width, height): Point, theme: Theme) -> Figure {
        let palette = theme.palette();
        let start = |line: &PseudocodeLine| MARGIN + INDENT * f64::from(line.indent);
        let end = |line, text| start(line) + text_width(text, 1.0) + MARGIN;
        let widest = lines.iter().map(|(line, text)| end(line, text) + LIVE).fold(1.0, f64::max);
        let size = LARGEST_TYPE.min(width / widest).min(height / (LEADING * lines.len() as f64));
        let mut figure = Figure::empty((width, height), palette.paper);
        for ((line, text), row) in lines.iter().zip(0..) {
            let y = (f64::from(row) + 0.5) * LEADING * size;
            if line.lit {
                let wash = Pen::new(palette.current.tint, 0.0).filled(palette.current.tint);
                figure.layers.push(shapes::rounded((width / 2.0, y), (width, LEADING * size), 0.0, wash));
                let half = LEADING * size / 2.0;
                figure.layers.push(Mark::line((1.5, y - half), (1.5, y + half), Pen::new(palette.current.strong, 3.0)));
            }
            let (x, bold) = (start(line) * size, line.indent == 0);
            let (anchor, colour) = (Anchor::Start, palette.ink);
            figure.layers.push(Mark::Text { x, y, text: text.clone(), size, bold, anchor, colour });
            if !line.live.is_empty() {
                let room = width - (end(line, text) + MARGIN) * size;
                let (at, size) = ((width - MARGIN * size, y), size.min(room / text_width(&line.live, 1.0)));
                figure.layers.push(shapes::bold(at, &line.live, size, Anchor::End, palette.current.strong));
            }
        }
        figure
    }
}
