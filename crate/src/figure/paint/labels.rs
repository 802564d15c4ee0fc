//! What is written on and beside a node: its value, its static value, its name and its move's.

use super::{Painter, Placed};
use crate::display::font::text_width;
use crate::display::marks::{Anchor, Colour, Mark, Pen, Point};
use crate::figure::form::{CHIP_HEIGHT, LabelPlace, NAME_GAP, answer_width, static_room};
use crate::figure::item::{BoundRole, LineRole};
use crate::figure::shapes::{bold, path, rounded, small};
use crate::figure::sprite::Role;
use crate::history::Status;
use crate::search::Turn;

impl Painter<'_> {
    pub(super) fn label(&mut self, node: Placed) {
        let (x, y) = node.centre;
        let spacing = self.spacing;
        let (at, anchor) = match node.form.label {
            LabelPlace::Inside => ((x, y), Anchor::Middle),
            LabelPlace::Under(drop) => ((x, y + drop), Anchor::Middle),
            LabelPlace::Beside => ((x + node.form.reach + spacing.label_gap(), y), Anchor::Start),
        };
        if let Some(marks) = self.marked_tuple(node, at, anchor) {
            self.add(node, Role::Label, marks);
        } else if node.item.range.is_some() {
            self.add(node, Role::Label, vec![small(at, &node.text.label, anchor, self.palette.muted)]);
        } else if !node.text.label.is_empty() {
            let label = node.text.secured.as_ref().unwrap_or(&node.text.label);
            self.add(node, Role::Label, vec![bold(at, label, node.form.label_size, anchor, self.label_ink(node))]);
        } else if self.request.has_blank_values() && !node.item.is_end() {
            let ends = [0.0, answer_width(self.request)].map(|along| (at.0 + along - 2.0, y + 10.0));
            self.add(node, Role::Label, vec![path(&ends, Pen::new(self.palette.faint, 1.0))]);
        }
    }

    /// A value has the colour of the line that it is on.
    fn label_ink(&self, node @ Placed { item, .. }: Placed) -> Colour {
        let palette = self.palette;
        match item.node.status {
            _ if item.facts.annotation.unknown_value.is_some() => palette.current.strong,
            // Green would tell a student that what they wrote is right.
            _ if self.request.style.sheet.is_some() => self.ink(node),
            _ if item.bound == Some(BoundRole::Owner) => palette.bound.strong,
            Status::Active => palette.current.strong,
            Status::Done if item.line == Some(LineRole::Best) => palette.best,
            Status::Done if item.bound.is_some() => palette.bound.strong,
            _ => self.ink(node),
        }
    }

    pub(super) fn move_name(&mut self, node: Placed) {
        let Some(name) = &node.text.edge else { return };
        let Placed { centre: (x, y), form, .. } = node;
        let (at, anchor) = if form.has_move_above {
            ((x, y - form.half - 13.5), Anchor::Middle)
        } else {
            ((x - form.reach - 4.0, y), Anchor::End)
        };
        self.add(node, Role::Move, vec![small(at, name, anchor, self.palette.muted)]);
    }

    /// The player's number has a bar under it, in their colour. It is set apart, so that the bar finds it in any font.
    fn marked_tuple(&self, node: Placed, (x, y): Point, anchor: Anchor) -> Option<Vec<Mark>> {
        let [before, own, after] = node.text.marked_label()?;
        let size = node.form.label_size;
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
        let centre = (node.centre.0 - node.form.reach - NAME_GAP - width / 2.0, node.centre.1);
        let frame =
            rounded(centre, (width, CHIP_HEIGHT), 3.0, Pen::new(self.palette.pale, 1.0).filled(self.palette.paper));
        self.add(node, Role::StaticValue, vec![frame, small(centre, value, Anchor::Middle, self.palette.muted)]);
    }

    pub(super) fn name(&mut self, node: Placed) {
        let Some(name) = node.text.name.as_ref().filter(|name| !name.is_empty()) else { return };
        let (x, y) = node.centre;
        let (at, anchor) = match node.form.name_drop {
            Some(drop) => ((x, y + drop), Anchor::Middle),
            None => ((x - node.form.reach - NAME_GAP - static_room(node.text), y), Anchor::End),
        };
        self.add(node, Role::Name, vec![small(at, name, anchor, self.palette.muted)]);
    }
}
