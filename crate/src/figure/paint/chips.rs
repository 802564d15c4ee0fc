//! The window or the remark under a node.

use super::{Painter, Placed};
use crate::display::marks::{Anchor, Pen, Point, overlap, text_width};
use crate::figure::form::{CHIP_HEIGHT, WRITING_LINE};
use crate::figure::item::BoundRole;
use crate::figure::shapes::{rounded, small};
use crate::figure::spacing::SMALL_SIZE;
use crate::figure::sprite::Role;
use crate::history::Status;

impl Painter<'_> {
    /// Chips that have their place go first, and the current call's before the others.
    pub(super) fn chips(&mut self, nodes: &[Placed]) {
        for right_of_way in [(true, true), (true, false), (false, true), (false, false)] {
            let has_it =
                |node: &&Placed| (node.text.reserves_chip, node.item.node.status == Status::Active) == right_of_way;
            nodes.iter().filter(has_it).for_each(|&node| self.chip(node));
        }
    }

    fn chip(&mut self, node: Placed) {
        if let Some(lines) = &node.text.stacked_window {
            return self.stacked_window(node, lines);
        }
        let Some(chip) = node.text.chip() else { return };
        let palette = self.palette;
        let (border, ink) = match (node.item.bound, node.item.node.status) {
            (Some(BoundRole::Owner | BoundRole::Source), _) => (palette.bound, palette.bound),
            _ if node.form.blanks_height > 0.0 => (palette.paper, self.ink(node)),
            (_, Status::Active) => (palette.current, palette.current),
            (_, Status::Pruned) => (palette.cut, palette.cut),
            _ if node.item.weight.is_some() => (palette.faint, palette.muted),
            _ if node.item.note.is_some() => (palette.current, palette.current),
            _ if node.text.remark.is_some() => (palette.cut, palette.cut),
            _ => (palette.wash, palette.muted),
        };
        let width = text_width(chip, SMALL_SIZE) + 8.0;
        let Some(centre) = self.place_for_chip(node, width) else { return };
        let backing = rounded(centre, (width, CHIP_HEIGHT), 9.5, Pen::new(border, 1.0).filled(palette.paper));
        let role = if node.text.remark.is_some() { Role::Remark } else { Role::Window };
        self.add(node, role, vec![backing, small(centre, chip, Anchor::Middle, ink)]);
    }

    fn stacked_window(&mut self, node: Placed, lines: &[String; 2]) {
        let (x, y) = (node.centre.0, node.centre.1 + node.form.foot);
        let line =
            |(text, down): (&String, f64)| small((x, y + down * WRITING_LINE), text, Anchor::Middle, self.ink(node));
        self.add(node, Role::Window, lines.iter().zip([0.6, 1.6]).map(line).collect());
    }

    /// A chip that the layout has no room for slides clear of other text, or is left out.
    fn place_for_chip(&self, node: Placed, width: f64) -> Option<Point> {
        let y =
            node.centre.1 + node.form.foot + CHIP_HEIGHT / 2.0 + if node.form.blanks_height > 0.0 { 6.0 } else { 3.5 };
        let is_clear = |&x: &f64| {
            let own = [x - width / 2.0, x + width / 2.0, y - CHIP_HEIGHT / 2.0, y + CHIP_HEIGHT / 2.0];
            let inside = own[0] >= self.arrangement.margin - 4.0 && own[1] <= self.arrangement.width;
            inside && !self.written.iter().any(|&other| overlap(own, other))
        };
        let mut slides =
            (0..=(width / 8.0) as u32).flat_map(|step| [-4.0, 4.0].map(|way| node.centre.0 + way * f64::from(step)));
        slides.find(is_clear).map(|x| (x, y))
    }
}
