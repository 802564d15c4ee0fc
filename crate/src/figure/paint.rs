//! Turns laid-out nodes into sprites. Every state differs in shape or weight, never in colour alone.

use super::arrangement::{ANSWER_WIDTH, Arrangement, LABEL_SIZE, LAYER_SIZE, SMALL_SIZE, leaf_reach, wedge_reach};
use super::folding::{BoundRole, Item};
use super::sprite::{Role, Shown, Sprite};
use super::wording::{NodeText, Texts};
use super::{Figure, Request};
use crate::history::Status;
use crate::label::typed;
use crate::marks::{Anchor, Bounds, Colour, Inks, Mark, Palette, Pen, Point, overlap, text_width};
use crate::search::Turn;

const CHIP_HEIGHT: f64 = 19.0;

/// Short decimals make a figure half the size as text, which is how it reaches the page.
fn snapped(length: f64) -> f64 {
    (length * 4.0).round() / 4.0
}

fn path(points: &[Point], pen: Pen) -> Mark {
    Mark::Path { points: points.iter().map(|&(x, y)| (snapped(x), snapped(y))).collect(), pen }
}

fn rounded((x, y): Point, (width, height): Point, radius: f64, pen: Pen) -> Mark {
    Mark::Box { x, y, width: snapped(width), height, radius, pen }
}

fn text((x, y): Point, text: &str, size: f64, anchor: Anchor, colour: Colour) -> Mark {
    Mark::Text { x, y, text: text.into(), size, bold: size > SMALL_SIZE, anchor, colour }
}

fn moved(mark: Mark, (dx, dy): Point) -> Mark {
    match mark {
        Mark::Path { points, pen } => path(&Vec::from_iter(points.iter().map(|(x, y)| (x + dx, y + dy))), pen),
        Mark::Box { x, y, width, height, radius, pen } => rounded((x + dx, y + dy), (width, height), radius, pen),
        Mark::Text { x, y, text, size, bold, anchor, colour } => {
            Mark::Text { x: x + dx, y: y + dy, text, size, bold, anchor, colour }
        }
    }
}

/// An item with its text and its place.
#[derive(Clone, Copy)]
struct Placed<'a> {
    id: usize,
    item: &'a Item,
    text: &'a NodeText,
    centre: Point,
}

impl Placed<'_> {
    fn is_reached(&self) -> bool {
        matches!(self.item.node.status, Status::Active | Status::Done)
    }

    /// A leaf, or a range of siblings: nothing hangs below it.
    fn is_end(&self) -> bool {
        self.item.node.moves == 0 || self.item.range.is_some()
    }
}

struct Painter<'a> {
    request: &'a Request<'a>,
    arrangement: &'a Arrangement,
    palette: &'static Palette,
    sprites: Vec<Sprite>,
    /// Where text already stands.
    written: Vec<Bounds>,
}

pub fn paint(request: &Request, items: &[Item], texts: &Texts, arrangement: &Arrangement) -> Figure {
    let palette = request.style.theme.palette();
    let mut painter = Painter { request, arrangement, palette, sprites: Vec::new(), written: Vec::new() };
    let centre = |id: usize| (snapped(arrangement.xs[id]), snapped(arrangement.y(items[id].node.path.len())));
    let visible = (0..items.len()).filter(|&id| !is_hidden(request, &items[id]));
    let placed: Vec<Placed> =
        visible.map(|id| Placed { id, item: &items[id], text: &texts.nodes[id], centre: centre(id) }).collect();
    let current = placed.iter().rposition(|node| node.item.node.status == Status::Active);
    let selected = placed.iter().position(|node| request.view.selected.as_ref() == Some(&node.item.node.path));

    for &node in &placed {
        if let Some(parent) = node.item.parent {
            painter.edge(node, centre(parent));
        }
    }
    for (position, &node) in placed.iter().enumerate() {
        painter.highlight(node, Some(position) == current, Some(position) == selected);
        painter.node(node);
    }
    // Chips that have their place go first, and the current call's before the others.
    for right_of_way in [(true, true), (true, false), (false, true), (false, false)] {
        let has_it =
            |node: &&Placed| (node.text.reserves_chip, node.item.node.status == Status::Active) == right_of_way;
        placed.iter().filter(has_it).for_each(|&node| painter.chip(node));
    }

    let position_of = |id: usize| placed.binary_search_by_key(&id, |node| node.id).ok();
    Figure {
        width: arrangement.width,
        height: arrangement.height,
        paper: palette.paper,
        margin: arrangement.margin,
        layers: painter.layers(items, texts),
        sprites: painter.sprites,
        nodes: placed.iter().map(|&node| shown(node, node.item.parent.and_then(position_of))).collect(),
        focus: selected.or(current).unwrap_or(0),
    }
}

fn is_hidden(request: &Request, item: &Item) -> bool {
    let is_below_a_cut = item.node.status == Status::Pruned && !item.severed && !item.peeked;
    let is_unseen = item.node.status == Status::Unvisited || is_below_a_cut;
    request.view.hide_unvisited && request.style.sheet.is_none() && is_unseen
}

fn shown(Placed { item, text, centre: (x, y), .. }: Placed, parent: Option<usize>) -> Shown {
    Shown {
        path: item.node.path.clone(),
        parent,
        x,
        y,
        status: item.node.status,
        turn: item.node.turn,
        seat: item.node.seat,
        leaf: item.node.moves == 0,
        folded: text.wedge.is_some(),
        range: item.range,
        action: text.edge.clone(),
        name: item.node.name.clone(),
        label: text.label.clone(),
        written: item.facts.written.map(typed),
        window: text.window.clone(),
        remark: text.remark.clone(),
        peeked: item.peeked,
        only_here: item.only_here,
    }
}

impl Painter<'_> {
    fn add(&mut self, node: Placed, role: Role, marks: Vec<Mark>) {
        self.written.extend(marks.iter().filter_map(Mark::text_bounds));
        self.sprites.push(Sprite { path: node.item.node.path.clone(), role, marks });
    }

    fn colour(&self, item: &Item) -> Colour {
        match (item.node.turn, item.node.seat) {
            (Turn::Max, _) => self.palette.max,
            (_, 0) => self.palette.faint,
            (_, seat) => self.palette.ghosts[usize::from(seat - 1) % self.palette.ghosts.len()],
        }
    }

    fn ink(&self, node: Placed) -> Colour {
        if node.is_reached() { self.palette.ink } else { self.palette.muted }
    }

    /// The pen for a shape that is filled with `colour` once the search has reached the node.
    fn solid(&self, node: Placed, colour: Colour) -> Pen {
        let palette = self.palette;
        let (stroke, fill) = if node.is_reached() { (palette.ink, colour) } else { (palette.faint, palette.paper) };
        Pen::new(stroke, 1.5).dashed(node.item.node.status == Status::Pruned).filled(fill)
    }

    fn is_sketched(&self, node: Placed) -> bool {
        self.request.profile().sketched && node.item.range.is_none()
    }

    fn layers(&self, items: &[Item], texts: &Texts) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (depth, layer) in texts.layers.iter().enumerate() {
            let y = self.arrangement.y(depth);
            marks.push(text((12.0, y), &layer.name, LAYER_SIZE, Anchor::Start, self.palette.ink));
            let pen = layer.example.map(|id| Pen::new(self.colour(&items[id]), 3.0));
            marks.extend(pen.map(|pen| path(&[(4.0, y - 9.0), (4.0, y + 9.0)], pen)));
        }
        marks
    }

    fn edge(&mut self, node: Placed, parent: Point) {
        let Placed { item, .. } = node;
        let palette = self.palette;
        let half = self.arrangement.half;
        let name_height = if node.text.edge.is_some() { SMALL_SIZE + 7.0 } else { 0.0 };
        let start = (parent.0, parent.1 + half);
        let end = (node.centre.0, node.centre.1 - half - name_height);
        let pen = match item.node.status {
            Status::Pruned => Pen::new(palette.faint, 1.5).dashed(true),
            Status::Unvisited => Pen::new(palette.faint, 1.0),
            Status::Active => Pen::new(palette.current, 4.0),
            Status::Done if item.best => Pen::new(palette.best, 5.0),
            Status::Done if item.bound.is_some() => Pen::new(palette.bound, 3.0),
            Status::Done => Pen::new(palette.ink, 1.5),
        };
        if !item.severed {
            return self.add(node, Role::Edge, vec![path(&[start, end], pen)]);
        }
        // The edge has a gap between two bars, near its lower end, where no sibling's edge crowds it.
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        let (along_x, along_y) = ((end.0 - start.0) / length, (end.1 - start.1) / length);
        let middle = (0.24 * length).clamp(8.0, 26.0);
        let [upper, lower] = [middle + 3.5, middle - 3.5].map(|back| (end.0 - along_x * back, end.1 - along_y * back));
        let bar = |(x, y): Point| {
            let ends = [-9.0, 9.0].map(|reach| (x + reach * along_y, y - reach * along_x));
            path(&ends, Pen::new(palette.cut, 3.0))
        };
        self.add(node, Role::Edge, vec![path(&[start, upper], pen), path(&[lower, end], pen)]);
        self.add(node, Role::Bars, vec![bar(upper), bar(lower)]);
    }

    fn highlight(&mut self, node: Placed, current: bool, selected: bool) {
        let palette = self.palette;
        let half = self.arrangement.half;
        let is_boxed = node.is_end() && !self.is_sketched(node);
        let reach = if is_boxed { leaf_reach(node.item, node.text) } else { half + 1.0 };
        let size = (2.0 * reach + 7.0, 2.0 * half + 8.0);
        if node.item.only_here {
            let wash = rounded(node.centre, size, 7.0, Pen::new(palette.only_here, 1.0).filled(palette.only_here));
            let (x, y) = (node.centre.0 - size.0 / 2.0 + 2.0, node.centre.1 - size.1 / 2.0 + 2.0);
            let corners = [(x, y - 5.0), (x + 5.0, y), (x, y + 5.0), (x - 5.0, y)];
            let diamond = path(&corners, Pen::new(palette.paper, 1.0).filled(palette.ink));
            self.add(node, Role::OnlyHere, vec![wash, diamond]);
        }
        let pen = match node.item.bound {
            _ if selected => Pen::new(palette.ink, 2.5),
            _ if current => Pen::new(palette.current, 2.5),
            Some(BoundRole::Owner | BoundRole::Source) => Pen::new(palette.bound, 2.5),
            _ => return,
        };
        self.add(node, Role::Ring, vec![rounded(node.centre, size, if selected { 0.0 } else { 8.0 }, pen)]);
    }

    fn node(&mut self, node: Placed) {
        let (x, y) = node.centre;
        let half = self.arrangement.half;
        let ink = self.ink(node);
        if let Some(name) = &node.text.edge {
            self.add(node, Role::Move, vec![text((x, y - half - 13.0), name, SMALL_SIZE, Anchor::Middle, ink)]);
        }
        if let Some(size) = node.text.wedge.as_ref().filter(|_| node.is_reached() || !self.request.view.hide_unvisited)
        {
            let reach = wedge_reach(size);
            let base = y + self.arrangement.row + 4.0;
            let pen = Pen { stroke: self.palette.faint, ..self.solid(node, self.palette.wash) };
            let wedge = path(&[(x, y + half), (x + reach, base), (x - reach, base)], pen);
            self.add(node, Role::Wedge, vec![wedge, text((x, base - 10.0), size, SMALL_SIZE, Anchor::Middle, ink)]);
        }
        self.add(node, Role::Body, self.body(node));
        self.captions(node);
    }

    fn body(&self, node: Placed) -> Vec<Mark> {
        let Placed { item, centre, .. } = node;
        let half = self.arrangement.half;
        let square = (2.0 * half, 2.0 * half);
        if self.is_sketched(node) {
            let inks = Inks { ink: self.ink(node), faint: self.palette.faint };
            let sketch = self.request.history.scope().explorer.at(&item.node.path, |board| board.state().sketch(inks));
            let frame = rounded(centre, square, 2.0, self.solid(node, self.palette.paper));
            return [frame].into_iter().chain(sketch.into_iter().flatten().map(|mark| moved(mark, centre))).collect();
        }
        let pen = self.solid(node, if node.is_end() { self.palette.wash } else { self.colour(item) });
        vec![match item.node.turn {
            _ if node.is_end() => rounded(centre, (2.0 * leaf_reach(item, node.text), 2.0 * half), 4.0, pen),
            Turn::Chance => rounded(centre, square, half, pen),
            turn => {
                let (x, y) = centre;
                let tip = if turn == Turn::Max { -half } else { half };
                path(&[(x, y + tip), (x + half + 1.0, y - tip), (x - half - 1.0, y - tip)], pen)
            }
        }]
    }

    /// The node's value and its name.
    fn captions(&mut self, node: Placed) {
        let (x, y) = node.centre;
        let half = self.arrangement.half;
        let ink = self.ink(node);
        let (label_at, label_anchor) = match node.is_end() {
            true if self.request.profile().sketched => ((x, y + half + 15.0), Anchor::Middle),
            true => ((x, y), Anchor::Middle),
            false => ((x + half + 7.0, y), Anchor::Start),
        };
        if !node.text.label.is_empty() {
            self.add(node, Role::Label, vec![text(label_at, &node.text.label, LABEL_SIZE, label_anchor, ink)]);
        } else if self.request.style.sheet.is_some() && !node.is_end() {
            let ends = [0.0, ANSWER_WIDTH].map(|along| (label_at.0 + along - 2.0, y + 10.0));
            self.add(node, Role::Label, vec![path(&ends, Pen::new(self.palette.faint, 1.0))]);
        }
        if let Some(name) = node.text.name.as_ref().filter(|name| !name.is_empty()) {
            let (at, anchor) =
                if node.is_end() { ((x, y + half + 13.0), Anchor::Middle) } else { ((x - half - 6.0, y), Anchor::End) };
            self.add(node, Role::Name, vec![text(at, name, SMALL_SIZE, anchor, ink)]);
        }
    }

    fn chip(&mut self, node: Placed) {
        let Some(chip) = node.text.chip() else { return };
        let palette = self.palette;
        let (border, ink) = match (node.item.bound, node.item.node.status) {
            (Some(BoundRole::Owner | BoundRole::Source), _) => (palette.bound, palette.bound),
            (_, Status::Active) => (palette.current, palette.current),
            (_, Status::Pruned) => (palette.cut, palette.cut),
            _ if node.text.remark.is_some() => (palette.cut, palette.cut),
            _ => (palette.wash, palette.muted),
        };
        let width = text_width(chip, SMALL_SIZE) + 8.0;
        let Some(centre) = self.place_for_chip(node, width) else { return };
        let backing = rounded(centre, (width, CHIP_HEIGHT), 9.5, Pen::new(border, 1.0).filled(palette.paper));
        let role = if node.text.remark.is_some() { Role::Remark } else { Role::Window };
        self.add(node, role, vec![backing, text(centre, chip, SMALL_SIZE, Anchor::Middle, ink)]);
    }

    /// A chip that the layout has no room for slides clear of other text, or is left out.
    fn place_for_chip(&self, node: Placed, width: f64) -> Option<Point> {
        let is_captioned = node.item.node.moves == 0 && (node.text.name.is_some() || self.request.profile().sketched);
        let y = node.centre.1 + self.arrangement.half + if is_captioned { 35.0 } else { 14.0 };
        let is_clear = |&x: &f64| {
            let own = [x - width / 2.0, x + width / 2.0, y - CHIP_HEIGHT / 2.0, y + CHIP_HEIGHT / 2.0];
            let inside = own[0] >= self.arrangement.margin - 4.0 && own[1] <= self.arrangement.width;
            inside && !self.written.iter().any(|&other| overlap(own, other))
        };
        let mut slides =
            (0..=(width / 8.0) as u32).flat_map(|step| [-4.0, 4.0].map(|way| node.centre.0 + way * f64::from(step)));
        slides.find(|x| node.text.reserves_chip || is_clear(x)).map(|x| (x, y))
    }
}
