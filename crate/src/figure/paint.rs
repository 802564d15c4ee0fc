//! Turns laid-out nodes into marks. Every state differs in shape or weight, never in colour alone.

use super::folding::{BoundRole, Item};
use super::layout::{ANSWER_WIDTH, LABEL_SIZE, LAYER_SIZE, Layout, SMALL_SIZE, leaf_reach, wedge_reach};
use super::marks::{Anchor, Colour, Mark, Palette, Pen, overlap, text_width};
use super::wording::{Text, Texts};
use super::{Figure, Request, Shown};
use crate::search::Turn;
use crate::trace::Status;

type Point = (f64, f64);

/// Short decimals make a figure half the size as text, which is how it reaches the page.
fn snapped(length: f64) -> f64 {
    (length * 4.0).round() / 4.0
}

struct Painter<'a> {
    request: &'a Request<'a>,
    layout: &'a Layout,
    palette: &'static Palette,
    marks: Vec<Mark>,
}

pub fn paint(request: &Request, items: &[Item], texts: &Texts, layout: &Layout) -> Figure {
    let palette = request.style.theme.palette();
    let mut painter = Painter { request, layout, palette, marks: Vec::new() };
    let hidden = |item: &Item| {
        let unseen = item.node.status == Status::Unvisited
            || (item.node.status == Status::Pruned && !item.severed && !item.peeked);
        request.view.hide_unvisited && request.style.sheet.is_none() && unseen
    };
    let ids: Vec<usize> = (0..items.len()).filter(|&id| !hidden(&items[id])).collect();
    let centre = |id: usize| (snapped(layout.xs[id]), snapped(layout.y(items[id].node.path.len())));
    let edge = |id: usize| {
        let ((x, y), (parent_x, parent_y)) = (centre(id), centre(items[id].parent?));
        let above = if texts.nodes[id].edge.is_some() { SMALL_SIZE + 7.0 } else { 0.0 };
        Some((parent_x, parent_y + layout.half, x, y - layout.half - above))
    };
    let current = ids.iter().copied().rfind(|&id| items[id].node.status == Status::Active);
    let selected = ids.iter().copied().find(|&id| request.view.selected.as_ref() == Some(&items[id].node.path));

    for &id in &ids {
        edge(id).into_iter().for_each(|line| painter.edge(&items[id], line));
    }
    for &id in &ids {
        painter.highlight(&items[id], &texts.nodes[id], centre(id), Some(id) == current, Some(id) == selected);
        painter.node(&items[id], &texts.nodes[id], centre(id));
    }
    let mut by_right_of_way = ids.clone();
    by_right_of_way.sort_by_key(|&id| (!texts.nodes[id].reserves_chip, items[id].node.status != Status::Active));
    for id in by_right_of_way {
        painter.chip(&items[id], &texts.nodes[id], centre(id));
    }
    let marks = std::mem::take(&mut painter.marks);
    for (depth, (name, example)) in texts.layers.iter().enumerate() {
        let y = layout.y(depth);
        painter.text((12.0, y), name, LAYER_SIZE, Anchor::Start, palette.ink);
        let pen = example.map(|id| Pen::new(painter.colour(&items[id]), 3.0));
        pen.into_iter().for_each(|pen| painter.path(&[(4.0, y - 9.0), (4.0, y + 9.0)], pen));
    }

    let place = |id: usize| ids.binary_search(&id).ok();
    let shown = |&id: &usize| {
        let (Item { node, .. }, text, (x, y)) = (&items[id], &texts.nodes[id], centre(id));
        Shown {
            path: node.path.clone(),
            parent: items[id].parent.and_then(place),
            x,
            y,
            edge: edge(id),
            status: node.status,
            turn: node.turn,
            agent: node.agent,
            leaf: node.moves == 0,
            folded: text.wedge.is_some(),
            range: items[id].range,
            action: text.edge.clone(),
            name: node.name.clone(),
            label: text.label.clone(),
            window: text.chip.clone().filter(|chip| chip.starts_with('α')),
            peeked: items[id].peeked,
            only_here: items[id].only_here,
        }
    };
    Figure {
        width: layout.width,
        height: layout.height,
        paper: palette.paper,
        marks,
        margin: layout.margin,
        layers: painter.marks,
        nodes: ids.iter().map(shown).collect(),
        focus: selected.or(current).and_then(place).unwrap_or(0),
    }
}

impl Painter<'_> {
    fn path(&mut self, points: &[Point], pen: Pen) {
        self.marks.push(Mark::Path { points: points.iter().map(|&(x, y)| (snapped(x), snapped(y))).collect(), pen });
    }

    fn rounded(&mut self, (x, y): Point, (width, height): Point, radius: f64, pen: Pen) {
        self.marks.push(Mark::Box { x, y, width: snapped(width), height, radius, pen });
    }

    fn text(&mut self, (x, y): Point, text: &str, size: f64, anchor: Anchor, colour: Colour) {
        if !text.is_empty() {
            self.marks.push(Mark::Text { x, y, text: text.into(), size, bold: size > SMALL_SIZE, anchor, colour });
        }
    }

    fn colour(&self, item: &Item) -> Colour {
        match (item.node.turn, item.node.agent) {
            (Turn::Max, _) => self.palette.max,
            (_, 0) => self.palette.faint,
            (_, agent) => self.palette.ghosts[usize::from(agent - 1) % self.palette.ghosts.len()],
        }
    }

    fn edge(&mut self, item: &Item, (x0, y0, x1, y1): (f64, f64, f64, f64)) {
        let palette = self.palette;
        let pen = match item.node.status {
            Status::Pruned => Pen::new(palette.faint, 1.5).dashed(true),
            Status::Unvisited => Pen::new(palette.faint, 1.0),
            Status::Active => Pen::new(palette.current, 4.0),
            Status::Done if item.best => Pen::new(palette.best, 5.0),
            Status::Done if item.bound.is_some() => Pen::new(palette.bound, 3.0),
            Status::Done => Pen::new(palette.ink, 1.5),
        };
        if !item.severed {
            return self.path(&[(x0, y0), (x1, y1)], pen);
        }
        // The edge has a gap between two bars, near its lower end, where no sibling's edge crowds it.
        let length = (x1 - x0).hypot(y1 - y0);
        let (along_x, along_y) = ((x1 - x0) / length, (y1 - y0) / length);
        let back = |distance: f64| (x1 - along_x * distance, y1 - along_y * distance);
        let middle = (0.24 * length).clamp(8.0, 26.0);
        self.path(&[(x0, y0), back(middle + 3.5)], pen);
        self.path(&[back(middle - 3.5), (x1, y1)], pen);
        for (x, y) in [back(middle + 3.5), back(middle - 3.5)] {
            self.path(
                &[(x - 9.0 * along_y, y + 9.0 * along_x), (x + 9.0 * along_y, y - 9.0 * along_x)],
                Pen::new(palette.cut, 3.0),
            );
        }
    }

    fn highlight(&mut self, item: &Item, text: &Text, centre: Point, current: bool, selected: bool) {
        let (palette, half) = (self.palette, self.layout.half);
        let boxed = (item.node.moves == 0 && item.facts.board.is_none()) || item.range.is_some();
        let size = (2.0 * if boxed { leaf_reach(item, text) } else { half + 1.0 } + 7.0, 2.0 * half + 8.0);
        if item.only_here {
            self.rounded(centre, size, 7.0, Pen::new(palette.only_here, 1.0).filled(palette.only_here));
            let (x, y) = (centre.0 - size.0 / 2.0 + 2.0, centre.1 - size.1 / 2.0 + 2.0);
            self.path(
                &[(x, y - 5.0), (x + 5.0, y), (x, y + 5.0), (x - 5.0, y)],
                Pen::new(palette.paper, 1.0).filled(palette.ink),
            );
        }
        let ring = match item.bound {
            _ if selected => Pen::new(palette.ink, 2.5),
            _ if current => Pen::new(palette.current, 2.5),
            Some(BoundRole::Owner | BoundRole::Source) => Pen::new(palette.bound, 2.5),
            _ => return,
        };
        self.rounded(centre, size, if selected { 0.0 } else { 8.0 }, ring);
    }

    fn node(&mut self, item: &Item, text: &Text, (x, y): Point) {
        let (palette, half) = (self.palette, self.layout.half);
        let seen = matches!(item.node.status, Status::Active | Status::Done);
        let ink = if seen { palette.ink } else { palette.muted };
        let outline =
            Pen::new(if seen { palette.ink } else { palette.faint }, 1.5).dashed(item.node.status == Status::Pruned);
        let solid = |colour| outline.filled(if seen { colour } else { palette.paper });
        let boxed = item.node.moves == 0 || item.range.is_some();

        if let Some(edge) = &text.edge {
            self.text((x, y - half - 13.0), edge, SMALL_SIZE, Anchor::Middle, ink);
        }
        if let Some(size) = text.wedge.as_ref().filter(|_| seen || !self.request.view.hide_unvisited) {
            let (reach, base) = (wedge_reach(size), y + self.layout.row + 4.0);
            self.path(
                &[(x, y + half), (x + reach, base), (x - reach, base)],
                Pen { stroke: palette.faint, ..solid(palette.wash) },
            );
            self.text((x, base - 10.0), size, SMALL_SIZE, Anchor::Middle, ink);
        }
        match (item.facts.board.as_ref().filter(|_| item.range.is_none()), item.node.turn) {
            (Some(cells), _) => self.board(cells, (x, y), solid(palette.paper), ink),
            _ if boxed => self.rounded((x, y), (2.0 * leaf_reach(item, text), 2.0 * half), 4.0, solid(palette.wash)),
            (_, Turn::Chance) => self.rounded((x, y), (2.0 * half, 2.0 * half), half, solid(self.colour(item))),
            (_, turn) => {
                let tip = if turn == Turn::Max { -half } else { half };
                self.path(
                    &[(x, y + tip), (x + half + 1.0, y - tip), (x - half - 1.0, y - tip)],
                    solid(self.colour(item)),
                );
            }
        }

        let (label_at, name_at, anchors) = match boxed {
            true if item.facts.board.is_some() => ((x, y + half + 15.0), (x, y), (Anchor::Middle, Anchor::Middle)),
            true => ((x, y), (x, y + half + 13.0), (Anchor::Middle, Anchor::Middle)),
            false => ((x + half + 7.0, y), (x - half - 6.0, y), (Anchor::Start, Anchor::End)),
        };
        if self.request.style.sheet.is_some() && !boxed && text.label.is_empty() {
            self.path(
                &[(label_at.0 - 2.0, y + 10.0), (label_at.0 + ANSWER_WIDTH - 2.0, y + 10.0)],
                Pen::new(palette.faint, 1.0),
            );
        }
        self.text(label_at, &text.label, LABEL_SIZE, anchors.0, ink);
        self.text(name_at, text.name.as_deref().unwrap_or_default(), SMALL_SIZE, anchors.1, ink);
    }

    fn board(&mut self, cells: &str, (x, y): Point, frame: Pen, ink: Colour) {
        let (half, cell) = (self.layout.half, self.layout.half * 2.0 / 3.0);
        self.rounded((x, y), (2.0 * half, 2.0 * half), 2.0, frame);
        for line in [-cell / 2.0, cell / 2.0] {
            self.path(&[(x + line, y - half), (x + line, y + half)], Pen::new(self.palette.faint, 0.7));
            self.path(&[(x - half, y + line), (x + half, y + line)], Pen::new(self.palette.faint, 0.7));
        }
        for (index, piece) in (0..).zip(cells.chars()) {
            let (x, y) = (x + f64::from(index % 3 - 1) * cell, y + f64::from(index / 3 - 1) * cell);
            match piece {
                'O' => self.rounded((x, y), (7.0, 7.0), 3.5, Pen::new(ink, 1.6)),
                'X' => [-3.3, 3.3]
                    .into_iter()
                    .for_each(|lean| self.path(&[(x - lean, y - 3.3), (x + lean, y + 3.3)], Pen::new(ink, 1.6))),
                _ => {}
            }
        }
    }

    fn chip(&mut self, item: &Item, text: &Text, (x, y): Point) {
        let Some(chip) = &text.chip else { return };
        let palette = self.palette;
        let (border, ink) = match (item.bound, item.node.status) {
            (Some(BoundRole::Owner | BoundRole::Source), _) => (palette.bound, palette.bound),
            (_, Status::Active) => (palette.current, palette.current),
            (_, Status::Pruned) => (palette.cut, palette.cut),
            _ => (palette.wash, palette.muted),
        };
        let captioned = item.node.moves == 0 && (text.name.is_some() || item.facts.board.is_some());
        let y = y + self.layout.half + if captioned { 35.0 } else { 14.0 };
        let (width, height) = (text_width(chip, SMALL_SIZE) + 8.0, 19.0);
        // A chip that the layout has no room for slides clear of other text, or is left out.
        let is_clear = |&x: &f64| {
            let own = [x - width / 2.0, x + width / 2.0, y - height / 2.0, y + height / 2.0];
            let inside = own[0] >= self.layout.margin - 4.0 && own[1] <= self.layout.width;
            text.reserves_chip
                || (inside && !self.marks.iter().filter_map(Mark::text_bounds).any(|other| overlap(own, other)))
        };
        let slides = (0..=(width / 8.0) as u32).flat_map(|step| [-4.0, 4.0].map(|way| x + way * f64::from(step)));
        let Some(centre) = slides.into_iter().find(is_clear).map(|x| (x, y)) else { return };
        self.rounded(centre, (width, height), 9.5, Pen::new(border, 1.0).filled(palette.paper));
        self.text(centre, chip, SMALL_SIZE, Anchor::Middle, ink);
    }
}
