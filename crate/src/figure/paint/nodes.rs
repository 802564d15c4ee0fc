//! A node's body, its captions, and what is folded below it.

use super::{Painter, Placed};
use crate::display::marks::{Anchor, Colour, Inks, Mark, Pen, SKETCH_SIDE};
use crate::figure::form::LINE;
use crate::figure::item::{BoundRole, Wedge};
use crate::figure::shapes::{path, placed, rounded, small};
use crate::figure::sprite::Role;
use crate::history::Status;
use crate::search::Turn;

impl Painter<'_> {
    /// The pen for a shape that is filled with `colour` once the search has reached the node.
    fn solid(&self, node: Placed, colour: Colour) -> Pen {
        let palette = self.palette;
        let (stroke, fill) = if node.is_reached() { (palette.ink, colour) } else { (palette.faint, palette.paper) };
        Pen::new(stroke, 1.5).dashed(node.item.node.status == Status::Pruned).filled(fill)
    }

    pub(super) fn highlight(&mut self, node: Placed, current: bool, selected: bool) {
        let palette = self.palette;
        let clearance = 2.0 * self.arrangement.spacing.ring_gap();
        let size = (2.0 * node.form.reach + clearance, 2.0 * node.form.half + clearance + 1.0);
        if node.item.only_here {
            let wash = rounded(node.centre, size, 7.0, Pen::new(palette.only_here, 1.0).filled(palette.only_here));
            let (x, y) = (node.centre.0 - size.0 / 2.0 + 2.0, node.centre.1 - size.1 / 2.0 + 2.0);
            let corners = [(x, y - 5.0), (x + 5.0, y), (x, y + 5.0), (x - 5.0, y)];
            let diamond = path(&corners, Pen::new(palette.paper, 1.0).filled(palette.ink));
            self.add(node, Role::OnlyHere, vec![wash, diamond]);
        }
        let pen = match node.item.bound {
            _ if selected => Pen::new(palette.ink, 2.5),
            // A sheet has room for a cross. In a search it would cover a name or a chip.
            _ if self.request.style.sheet.is_none() && self.request.is_faulty(node.item) => Pen::new(palette.cut, 4.0),
            _ if current => Pen::new(palette.current, 2.5),
            Some(BoundRole::Owner | BoundRole::Source) => Pen::new(palette.bound, 2.5),
            _ => return,
        };
        self.add(node, Role::Ring, vec![rounded(node.centre, size, if selected { 0.0 } else { 8.0 }, pen)]);
    }

    /// A cross on a disc, at the node's upper left corner. A leaf's is under it, clear of its neighbours.
    pub(super) fn fault(&mut self, node: Placed) {
        let palette = self.palette;
        let Placed { centre: (x, y), form, .. } = node;
        let (x, y) = if node.item.is_end() { (x, y + form.foot + 14.0) } else { (x - form.reach - 9.0, y - form.half) };
        let disc = rounded((x, y), (20.0, 20.0), 10.0, Pen::new(palette.paper, 1.5).filled(palette.cut));
        let stroke =
            |way: f64| path(&[(x - 4.0, y - 4.0 * way), (x + 4.0, y + 4.0 * way)], Pen::new(palette.paper, 2.5));
        self.add(node, Role::Fault, vec![disc, stroke(1.0), stroke(-1.0)]);
    }

    pub(super) fn node(&mut self, node: Placed) {
        let (x, y) = node.centre;
        if let Some(name) = &node.text.edge {
            self.add(
                node,
                Role::Move,
                vec![small((x, y - node.form.half - 12.0), name, Anchor::Middle, self.ink(node))],
            );
        }
        if let Some(wedge) = node.item.wedge.filter(|_| node.is_reached() || !self.request.view.hide_unvisited) {
            self.add(node, Role::Wedge, self.wedge(node, wedge));
        }
        if node.item.partial && node.item.node.moves > node.item.children.len() {
            self.add(node, Role::Stubs, self.stubs(node));
        }
        if node.item.tail.is_some_and(|tail| tail.shows) {
            self.tail(node);
        }
        self.add(node, Role::Body, self.body(node));
        self.label(node);
        self.static_value(node);
        self.name(node);
        if self.request.marks_prunable(node.item) {
            self.add(node, Role::Scissors, self.scissors(node));
        }
    }

    /// A fan of edges. Once it is searched it stands on a bar, which is split as the map is: dark where searched,
    /// pale where pruned.
    fn wedge(&self, node: Placed, wedge: Wedge) -> Vec<Mark> {
        let palette = self.palette;
        let (x, y) = node.centre;
        let top = y + node.form.half;
        let base = top + node.form.wedge_height - 1.0;
        let is_terse = node.text.wedge.is_empty();
        let (reach, bar_height) = if is_terse { (node.form.reach, 4.0) } else { (node.form.reach + 8.0, 7.0) };
        let bar = |share: f64, pen: Pen| {
            let width = 2.0 * reach * share;
            rounded((x - reach + width / 2.0, base - bar_height / 2.0), (width, bar_height), 0.0, pen)
        };
        let is_recalled = matches!(wedge, Wedge::FromTable);
        let fan = Pen::new(palette.faint, 1.0).dashed(is_recalled || node.item.node.status == Status::Pruned);
        let fan_end = if node.is_reached() { base - bar_height } else { base - 2.0 };
        let mut marks: Vec<Mark> =
            [-1.0, -0.33, 0.33, 1.0].map(|side| path(&[(x, top), (x + side * reach, fan_end)], fan)).into();

        let [_, dark, pale] = palette.map;
        let searched = Pen::new(dark, 1.0).filled(dark);
        let pruned = Pen::new(palette.cut, 1.0).filled(pale);
        match wedge {
            _ if !node.is_reached() => {}
            Wedge::Searched { nodes, pruned: skipped @ 1.. } => {
                marks.extend([bar(1.0, pruned), bar(1.0 - skipped as f64 / nodes as f64, searched)]);
            }
            Wedge::FromTable => marks.push(bar(1.0, Pen::new(palette.bound, 1.5).filled(palette.paper))),
            // Its share is not known.
            Wedge::SearchedWithCuts { cuts: 0, .. } => marks.push(bar(1.0, searched)),
            Wedge::SearchedWithCuts { .. } => marks.push(bar(1.0, Pen { fill: Some(palette.faint), ..pruned })),
            _ => marks.push(bar(1.0, searched)),
        }
        for ((line, colour), down) in node
            .text
            .wedge
            .iter()
            .zip([if is_recalled { palette.bound } else { palette.muted }, palette.cut])
            .zip([0.6, 1.6])
        {
            marks.push(small((x, base + down * LINE), line, Anchor::Middle, colour));
        }
        marks
    }

    fn scissors(&self, node: Placed) -> Vec<Mark> {
        let (x, y) = (node.centre.0, node.centre.1 + node.form.foot + 12.0);
        let pen = Pen::new(self.palette.cut, 2.0);
        let blade = |side: f64| path(&[(x - 6.0 * side, y - 8.0), (x + 3.5 * side, y + 4.0)], pen);
        let ring = |side: f64| rounded((x + 5.0 * side, y + 7.0), (6.0, 6.0), 3.0, pen);
        vec![blade(1.0), blade(-1.0), ring(1.0), ring(-1.0)]
    }

    /// They stand for the moves that do not show.
    fn stubs(&self, node: Placed) -> Vec<Mark> {
        let (x, y) = (node.centre.0, node.centre.1 + node.form.foot);
        let pen = Pen::new(self.palette.faint, 1.5);
        [-1.0, 1.0].map(|side| path(&[(x + 3.0 * side, y + 2.0), (x + 14.0 * side, y + 12.0)], pen)).into()
    }

    fn body(&self, node: Placed) -> Vec<Mark> {
        let Placed { item, centre, form, .. } = node;
        let square = (2.0 * form.half, 2.0 * form.half);
        if self.request.profile().sketched && item.range.is_none() {
            let inks = Inks { ink: self.ink(node), faint: self.palette.faint, sides: self.palette.sides };
            let sketch =
                self.request.history.context().explorer.at(&item.node.path, |board| board.state().sketch(inks));
            let frame = rounded(centre, square, 2.0, self.solid(node, self.palette.paper));
            return [frame]
                .into_iter()
                .chain(sketch.into_iter().flatten().map(|mark| placed(mark, square.0 / SKETCH_SIDE, centre)))
                .collect();
        }
        let pen = self.solid(node, if item.is_end() { self.palette.wash } else { self.colour(item) });
        vec![match item.node.turn {
            _ if item.is_end() => rounded(centre, (2.0 * form.reach, 2.0 * form.half), 4.0, pen),
            Turn::Chance => rounded(centre, square, form.half, pen),
            turn => {
                let (x, y) = centre;
                let tip = if turn == Turn::Max { -form.half } else { form.half };
                path(&[(x, y + tip), (x + form.reach, y - tip), (x - form.reach, y - tip)], pen)
            }
        }]
    }
}
