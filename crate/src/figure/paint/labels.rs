//! What is written on and beside a node: its value, its static value and its name.

use super::{Painter, Placed};
use crate::display::marks::{Anchor, Mark, Pen, Point, text_width};
use crate::figure::form::{CHIP_HEIGHT, LabelPlace, answer_width, static_room};
use crate::figure::shapes::{bold, path, rounded, small};
use crate::figure::sprite::Role;
use crate::search::Turn;

impl Painter<'_> {
    pub(super) fn label(&mut self, node: Placed) {
        let (x, y) = node.centre;
        let spacing = &self.arrangement.spacing;
        let (at, anchor) = match node.form.label {
            LabelPlace::Inside => ((x, y), Anchor::Middle),
            LabelPlace::Under(drop) => ((x, y + drop), Anchor::Middle),
            LabelPlace::Beside => ((x + node.form.reach + spacing.label_gap(), y), Anchor::Start),
        };
        if let Some(marks) = self.marked_tuple(node, at, anchor) {
            self.add(node, Role::Label, marks);
        } else if !node.text.label.is_empty() {
            let ink =
                if node.item.facts.annotation.unknown_value.is_some() { self.palette.current } else { self.ink(node) };
            self.add(node, Role::Label, vec![bold(at, &node.text.label, spacing.label_size, anchor, ink)]);
        } else if self.request.has_blank_values() && !node.item.is_end() {
            let ends = [0.0, answer_width(self.request)].map(|along| (at.0 + along - 2.0, y + 10.0));
            self.add(node, Role::Label, vec![path(&ends, Pen::new(self.palette.faint, 1.0))]);
        }
    }

    /// The player's number has a bar under it, in their colour. It is set apart, so that the bar finds it in any font.
    fn marked_tuple(&self, node: Placed, (x, y): Point, anchor: Anchor) -> Option<Vec<Mark>> {
        let [before, own, after] = node.text.marked_label()?;
        let size = self.arrangement.spacing.label_size;
        let start = if anchor == Anchor::Start { x } else { x - text_width(&node.text.label, size) / 2.0 };
        let left = start + text_width(before, size);
        let right = left + text_width(own, size);
        let text = |x: f64, text: &str, anchor| bold((x, y), text, size, anchor, self.ink(node));
        let colour = self.palette.mover(Turn::Max, node.text.own_number?.seat);
        let bar = Pen::new(self.palette.ink, 0.5).filled(colour);
        Some(vec![
            text(start + text_width(before.trim_end(), size), before.trim_end(), Anchor::End),
            text((left + right) / 2.0, own, Anchor::Middle),
            text(right, after, Anchor::Start),
            rounded(((left + right) / 2.0, y + size / 2.0), (right - left + 2.0, 3.0), 1.0, bar),
        ])
    }

    /// It is small and boxed, on the left. What the search finds is bold, on the right.
    pub(super) fn static_value(&mut self, node: Placed) {
        let Some(value) = &node.text.static_value else { return };
        let width = static_room(node.text) - 4.0;
        let centre = (node.centre.0 - node.form.reach - 5.0 - width / 2.0, node.centre.1);
        let frame =
            rounded(centre, (width, CHIP_HEIGHT), 0.0, Pen::new(self.palette.faint, 1.0).filled(self.palette.paper));
        self.add(node, Role::StaticValue, vec![frame, small(centre, value, Anchor::Middle, self.palette.muted)]);
    }

    pub(super) fn name(&mut self, node: Placed) {
        let Some(name) = node.text.name.as_ref().filter(|name| !name.is_empty()) else { return };
        let (x, y) = node.centre;
        let (at, anchor) = match node.form.name_drop {
            Some(drop) => ((x, y + drop), Anchor::Middle),
            None => ((x - node.form.reach - 5.0 - static_room(node.text), y), Anchor::End),
        };
        self.add(node, Role::Name, vec![small(at, name, anchor, self.ink(node))]);
    }
}
