//! The edge into a node: plain, squeezed or cut.

use super::course::Course;
use super::{Painter, Placed};
use crate::display::marks::{Pen, Point};
use crate::figure::form::{CHIP_HEIGHT, MOVE_HEIGHT, TAIL_HEIGHT};
use crate::figure::item::LineRole;
use crate::figure::shapes::{path, rounded, snapped};
use crate::figure::sprite::Role;
use crate::history::Status;

impl Painter<'_> {
    /// A typed tree has a textbook's straight edges. A game's fan out widely, so they curve.
    fn course(&self, node: Placed, parent: Placed) -> Course {
        let name_height = if node.form.has_move_above { MOVE_HEIGHT } else { 0.0 };
        // A wide edge would touch the label above it.
        let clearance = if node.item.weight.is_some() && !parent.item.is_minor { 3.0 } else { 0.0 };
        let start = (parent.centre.0, parent.centre.1 + parent.form.foot + parent.form.blanks_height + clearance);
        let end = (node.centre.0, node.centre.1 - node.form.half - name_height);
        if self.request.profile().written_out { Course::straight(start, end) } else { Course::smooth(start, end) }
    }

    pub(super) fn edge(&mut self, node: Placed, parent: Placed) {
        let (course, pen) = (self.course(node, parent), self.edge_pen(node));
        if node.item.squeezed.is_some() {
            self.squeezed_edge(node, course, pen);
        } else {
            self.add(node, Role::Edge, vec![course.mark(pen)]);
        }
    }

    /// A cross on a disc, near the lower end of an edge that is cut, where no sibling's edge crowds it.
    pub(super) fn cut(&mut self, node: Placed, parent: Placed) {
        if !node.item.is_cut_edge || node.item.squeezed.is_some() {
            return;
        }
        let course = self.course(node, parent);
        let radius = snapped(0.3 * self.spacing.glyph + 4.0);
        let (x, y) = course.above_its_end((0.3 * course.drop()).clamp(radius + 2.0, 28.0));
        let (paper, arm) = (self.palette.paper, 0.38 * radius);
        let disc =
            rounded((x, y), (2.0 * radius, 2.0 * radius), radius, Pen::new(paper, 1.0).filled(self.palette.cut.strong));
        let stroke = |way: f64| path(&[(x - arm, y - arm * way), (x + arm, y + arm * way)], Pen::new(paper, 1.75));
        self.shapes.push([x - radius, x + radius, y - radius, y + radius]);
        self.add(node, Role::Cut, vec![disc, stroke(1.0), stroke(-1.0)]);
    }

    /// In a Monte Carlo tree the width goes by the visits alone. It grows less than they do, so that deep edges differ too.
    fn edge_pen(&self, node: Placed) -> Pen {
        let pen = self.usual_edge_pen(node);
        node.item.weight.map_or(pen, |weight| Pen { width: snapped(0.75 + 8.0 * weight.powf(0.7)), ..pen })
    }

    /// A dashed arrow that sags from one chip to the other.
    pub(super) fn transposition(&mut self, from: Placed, to: Placed) {
        let under_the_chip = |node: Placed| (node.centre.0, node.centre.1 + node.form.foot + CHIP_HEIGHT + 5.0);
        let (start, end) = (under_the_chip(from), under_the_chip(to));
        let lowest = (start.1.max(end.1) + 20.0).min(self.arrangement.height - 3.0);
        let inward = 14f64.min((end.0 - start.0).abs() / 3.0).copysign(end.0 - start.0);
        let corners = [start, (start.0 + inward, lowest), (end.0 - inward, lowest), end];
        let pen = Pen::new(self.palette.bound.strong, 2.0);
        let (x, y) = Course::straight(corners[2], end).short_by(9.0).end();
        let (aside_x, aside_y) = ((end.1 - y) / 2.0, (x - end.0) / 2.0);
        let head = path(&[end, (x + aside_x, y + aside_y), (x - aside_x, y - aside_y)], pen.filled(pen.stroke));
        self.add(from, Role::Transposition, vec![path(&corners, pen.dashed(true)), head]);
    }

    /// A zigzag, for moves that leave no nodes.
    pub(super) fn tail(&mut self, node: Placed) {
        let (x, top) = (node.centre.0, node.centre.1 + node.form.foot - TAIL_HEIGHT);
        let sways = [0.0, 5.0, -5.0, 5.0, -5.0, 5.0, 0.0];
        let points: Vec<Point> =
            (0..).zip(sways).map(|(turn, sway)| (x + sway, top + f64::from(turn) * TAIL_HEIGHT / 5.5)).collect();
        self.add(node, Role::Tail, vec![path(&points, Pen::new(self.palette.current.strong, 2.0))]);
    }

    pub(super) fn usual_edge_pen(&self, Placed { item, .. }: Placed) -> Pen {
        let palette = self.palette;
        match (item.node.status, item.line) {
            (Status::Pruned, _) => Pen::new(palette.faint, 1.5).dashed(true),
            (Status::Unvisited, _) => Pen::new(palette.pale, 1.25),
            (Status::Active, _) | (_, Some(LineRole::Refutation | LineRole::Other)) => {
                Pen::new(palette.current.strong, 3.5)
            }
            (_, Some(LineRole::Best)) => Pen::new(palette.best, 3.5),
            _ if item.bound.is_some() => Pen::new(palette.bound.strong, 3.0),
            (_, Some(LineRole::Example)) => Pen::new(palette.ink, 2.75),
            (Status::Done, None) => Pen::new(palette.line, 1.75),
        }
    }

    /// It ends in three dots.
    fn squeezed_edge(&mut self, node: Placed, course: Course, pen: Pen) {
        let pitch = (course.span() / 5.0).min(7.0);
        let side = pen.width.clamp(2.5, 5.0) - 0.5;
        let ink = Pen::new(pen.stroke, 1.0).filled(pen.stroke);
        let dots =
            [0.3, 1.3, 2.3].map(|dot| rounded(course.short_by(dot * pitch).end(), (side, side), side / 2.0, ink));
        self.add(node, Role::Edge, [course.short_by(3.1 * pitch).mark(pen)].into_iter().chain(dots).collect());
    }
}
