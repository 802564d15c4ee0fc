//! What stands for the nodes that do not show: a folded subtree's triangle, or the stubs of edges.

use super::course::Course;
use super::{Painter, Placed};
use crate::display::marks::{Anchor, Colour, Mark, Pen};
use crate::figure::form::LINE;
use crate::figure::item::Wedge;
use crate::figure::shapes::{bold, path, small};
use crate::figure::spacing::SMALL_SIZE;
use crate::history::Status;

impl Painter<'_> {
    /// A soft triangle, with as much of its area red as was pruned.
    pub(super) fn wedge(&self, node: Placed, wedge: Wedge) -> Vec<Mark> {
        let palette = self.palette;
        let (x, top) = (node.centre.0, node.centre.1 + node.form.half + 1.0);
        let base = top + node.form.wedge_height - 2.0;
        let reach = 0.8 * node.form.wedge_height + 2.0;
        let slice =
            |from: f64, pen: Pen| path(&[(x, top), (x + reach, base), (x + (2.0 * from - 1.0) * reach, base)], pen);
        let soft = |colour: Colour| Pen::new(palette.outline.map_or(colour, |_| palette.faint), 1.0).filled(colour);
        let is_pruned = node.item.node.status == Status::Pruned;
        let mut marks = match wedge {
            Wedge::FromTable => vec![slice(0.0, Pen::new(palette.bound.strong, 1.0).filled(palette.bound.tint))],
            _ if is_pruned => vec![slice(0.0, soft(palette.cut.tint).dashed(palette.outline.is_some()))],
            _ if !node.is_reached() => vec![slice(0.0, Pen::new(palette.wash, 1.0).filled(palette.wash))],
            Wedge::Searched { nodes, pruned: pruned @ 1.. } => {
                vec![slice(0.0, soft(palette.pale)), slice(1.0 - pruned as f64 / nodes as f64, soft(palette.cut.tint))]
            }
            _ => vec![slice(0.0, soft(palette.pale))],
        };
        let at = (x, base + 0.7 * LINE);
        marks.extend(node.text.caption.as_deref().map(|caption| match wedge {
            Wedge::FromTable => small(at, caption, Anchor::Middle, palette.bound.strong),
            _ if node.item.is_pruned_whole() => bold(at, caption, SMALL_SIZE, Anchor::Middle, palette.cut.strong),
            _ => small(at, caption, Anchor::Middle, palette.muted),
        }));
        marks
    }

    /// They splay widely, or with an upright edge they would make an arrow.
    pub(super) fn stubs(&self, node: Placed) -> Vec<Mark> {
        let (x, y) = (node.centre.0, node.centre.1 + node.form.foot + 1.0);
        let (reach, drop) = if node.item.is_minor { (11.0, 6.0) } else { (19.0, 12.0) };
        let pen = Pen::new(self.palette.pale, 1.5);
        [-1.0, 1.0].map(|side| Course::smooth((x, y), (x + side * reach, y + drop)).mark(pen)).into()
    }
}
