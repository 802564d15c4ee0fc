//! The edge into a node: plain, squeezed or cut.

use super::{Painter, Placed};
use crate::display::marks::{Pen, Point};
use crate::figure::arrangement::MOVE_HEIGHT;
use crate::figure::form::{CHIP_HEIGHT, TAIL_HEIGHT};
use crate::figure::item::LineRole;
use crate::figure::shapes::{path, rounded, snapped};
use crate::figure::sprite::Role;
use crate::history::Status;

/// A straight edge, measured from its lower end.
struct Segment {
    start: Point,
    end: Point,
    length: f64,
}

impl Segment {
    /// The point that far back from the end, and that far to the side.
    fn at(&self, back: f64, aside: f64) -> Point {
        let along = ((self.end.0 - self.start.0) / self.length, (self.end.1 - self.start.1) / self.length);
        (snapped(self.end.0 - along.0 * back + along.1 * aside), snapped(self.end.1 - along.1 * back - along.0 * aside))
    }
}

impl Painter<'_> {
    pub(super) fn edge(&mut self, node: Placed, parent: Placed) {
        let name_height = if node.text.edge.is_some() { MOVE_HEIGHT } else { 0.0 };
        // A wide edge would touch the label above it.
        let clearance = if node.item.weight.is_some() { 3.0 } else { 0.0 };
        let start = (parent.centre.0, parent.centre.1 + parent.form.foot + parent.form.blanks_height + clearance);
        let end = (node.centre.0, node.centre.1 - node.form.half - name_height);
        let edge = Segment { start, end, length: (end.0 - start.0).hypot(end.1 - start.1) };
        let pen = self.edge_pen(node);
        if node.item.squeezed.is_some() {
            self.squeezed_edge(node, &edge, pen);
        } else if node.item.is_cut_edge {
            self.severed_edge(node, &edge, pen);
        } else if node.item.range.is_some() && node.item.weight.is_some() && node.item.node.action.is_some() {
            // Straight, it would cross the name of the move beside it.
            self.add(node, Role::Edge, vec![path(&[start, (end.0, end.1 - MOVE_HEIGHT - 5.0), end], pen)]);
        } else {
            self.add(node, Role::Edge, vec![path(&[start, end], pen)]);
        }
    }

    /// In a Monte Carlo tree the width goes by the visits alone. It grows less than they do, so that deep edges differ too.
    fn edge_pen(&self, node: Placed) -> Pen {
        let pen = self.usual_edge_pen(node);
        node.item.weight.map_or(pen, |weight| Pen { width: snapped(0.75 + 12.0 * weight.powf(0.7)), ..pen })
    }

    /// A dashed arrow that sags from one chip to the other.
    pub(super) fn transposition(&mut self, from: Placed, to: Placed) {
        let under_the_chip = |node: Placed| (node.centre.0, node.centre.1 + node.form.foot + CHIP_HEIGHT + 5.0);
        let (start, end) = (under_the_chip(from), under_the_chip(to));
        let lowest = (start.1.max(end.1) + 20.0).min(self.arrangement.height - 3.0);
        let inward = 14f64.min((end.0 - start.0).abs() / 3.0).copysign(end.0 - start.0);
        let corners = [start, (start.0 + inward, lowest), (end.0 - inward, lowest), end];
        let last = Segment { start: corners[2], end, length: (end.0 - corners[2].0).hypot(end.1 - lowest).max(1.0) };
        let pen = Pen::new(self.palette.bound, 2.0);
        let head = path(&[last.at(0.0, 0.0), last.at(9.0, -4.5), last.at(9.0, 4.5)], pen.filled(pen.stroke));
        self.add(from, Role::Transposition, vec![path(&corners, pen.dashed(true)), head]);
    }

    /// A zigzag, for moves that leave no nodes.
    pub(super) fn tail(&mut self, node: Placed) {
        let (x, top) = (node.centre.0, node.centre.1 + node.form.foot - TAIL_HEIGHT);
        let sways = [0.0, 5.0, -5.0, 5.0, -5.0, 5.0, 0.0];
        let points: Vec<Point> =
            (0..).zip(sways).map(|(turn, sway)| (x + sway, top + f64::from(turn) * TAIL_HEIGHT / 5.5)).collect();
        self.add(node, Role::Tail, vec![path(&points, Pen::new(self.palette.current, 2.0))]);
    }

    fn usual_edge_pen(&self, Placed { item, .. }: Placed) -> Pen {
        let palette = self.palette;
        match item.node.status {
            Status::Pruned => Pen::new(palette.faint, 1.5).dashed(true),
            Status::Unvisited => Pen::new(palette.faint, 1.0),
            Status::Active => Pen::new(palette.current, 4.0),
            Status::Done if item.line == Some(LineRole::Best) => Pen::new(palette.best, 5.0),
            Status::Done if item.bound.is_some() => Pen::new(palette.bound, 3.0),
            Status::Done if item.line == Some(LineRole::Other) => Pen::new(palette.ink, 3.5),
            Status::Done => Pen::new(palette.ink, 1.5),
        }
    }

    /// It ends in three dots.
    fn squeezed_edge(&mut self, node: Placed, edge: &Segment, pen: Pen) {
        let pitch = (edge.length / 5.0).min(8.0);
        let side = pen.width.clamp(2.5, 5.0) - 0.5;
        let ink = Pen::new(pen.stroke, 1.0).filled(pen.stroke);
        let dots = [0.3, 1.3, 2.3].map(|dot| rounded(edge.at(dot * pitch, 0.0), (side, side), side / 2.0, ink));
        let line = path(&[edge.start, edge.at(3.1 * pitch, 0.0)], pen);
        self.add(node, Role::Edge, [line].into_iter().chain(dots).collect());
    }

    /// It has a gap between two bars, near its lower end, where no sibling's edge crowds it.
    fn severed_edge(&mut self, node: Placed, edge: &Segment, pen: Pen) {
        let middle = (0.2 * edge.length).clamp(6.0, 26.0);
        let [upper, lower] = [middle + 3.5, middle - 3.5];
        let reach = self.arrangement.spacing.glyph - 4.0;
        let bar = |back| path(&[edge.at(back, -reach), edge.at(back, reach)], Pen::new(self.palette.cut, 3.0));
        let bars = vec![bar(upper), bar(lower)];
        let halves = [[edge.start, edge.at(upper, 0.0)], [edge.at(lower, 0.0), edge.end]];
        self.add(node, Role::Edge, halves.map(|half| path(&half, pen)).into());
        self.add(node, Role::Bars, bars);
    }
}
