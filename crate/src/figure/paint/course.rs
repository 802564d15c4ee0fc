//! The way that an edge takes.

use crate::display::marks::{Mark, Pen, Point};
use crate::figure::shapes::{path, snapped_point};

/// A course is measured as this many straight pieces.
const PIECES: u32 = 32;

/// A cubic Bézier curve, which may be straight.
#[derive(Clone, Copy)]
pub struct Course {
    points: [Point; 4],
    is_straight: bool,
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

impl Course {
    pub fn straight(start: Point, end: Point) -> Course {
        Course { points: [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0].map(|share| between(start, end, share)), is_straight: true }
    }

    /// It turns aside early and arrives upright, so that it clears the names of the moves that it passes.
    pub fn smooth(start: Point, end: Point) -> Course {
        let height = |share: f64| between(start, end, share).1;
        Course { points: [start, (start.0, height(0.55)), (end.0, height(0.2)), end], is_straight: start.0 == end.0 }
    }

    /// Its first part, up to the parameter `share`.
    fn head(self, share: f64) -> Course {
        let [a, b, c, d] = self.points;
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| between(from, to, share));
        let (abc, bcd) = (between(ab, bc, share), between(bc, cd, share));
        Course { points: [a, ab, abc, between(abc, bcd, share)], ..self }
    }

    pub fn end(self) -> Point {
        snapped_point(self.points[3])
    }

    /// The distance from its start to its end.
    pub fn span(self) -> f64 {
        let [start, .., end] = self.points;
        (end.0 - start.0).hypot(end.1 - start.1)
    }

    /// The height that it descends.
    pub fn drop(self) -> f64 {
        self.points[3].1 - self.points[0].1
    }

    /// Its point that is this much higher than its end.
    pub fn above_its_end(self, rise: f64) -> Point {
        let heads = (0..PIECES * 4).rev().map(|piece| self.head(f64::from(piece) / f64::from(PIECES * 4)));
        heads.map(Course::end).find(|point| point.1 <= self.points[3].1 - rise).unwrap_or(self.points[0])
    }

    /// The same course, stopped this far short of its end.
    pub fn short_by(self, mut length: f64) -> Course {
        let point = |piece: u32| self.head(f64::from(piece) / f64::from(PIECES)).points[3];
        for piece in (0..PIECES).rev() {
            let (from, to) = (point(piece), point(piece + 1));
            let own = (to.0 - from.0).hypot(to.1 - from.1);
            if own > length {
                return self.head((f64::from(piece + 1) - length / own) / f64::from(PIECES));
            }
            length -= own;
        }
        self.head(0.0)
    }

    pub fn mark(self, pen: Pen) -> Mark {
        let [start, .., end] = self.points;
        if self.is_straight {
            path(&[start, end], pen)
        } else {
            Mark::Curve { points: self.points.map(snapped_point).into(), pen }
        }
    }
}
