//! Where nodes go: each subtree as close to its left neighbours as their contours allow, so text never overlaps.

use super::Request;
use super::folding::Item;
use super::wording::{NodeText, Texts};
use crate::marks::{SKETCH_SIDE, text_width};

pub const LABEL_SIZE: f64 = 18.0;
pub const SMALL_SIZE: f64 = 14.0;
pub const LAYER_SIZE: f64 = 15.0;
/// Half the height of a triangle or a leaf's box.
const GLYPH: f64 = 13.0;
const GAP: f64 = 6.0;
const PADDING: f64 = 14.0;
const CHIP_WIDTH: f64 = 88.0;
/// Room for an answer on a blank tree.
pub const ANSWER_WIDTH: f64 = 34.0;

pub struct Arrangement {
    pub width: f64,
    pub height: f64,
    pub margin: f64,
    pub top: f64,
    pub row: f64,
    /// Half a node's height.
    pub half: f64,
    pub xs: Vec<f64>,
}

impl Arrangement {
    pub fn y(&self, depth: usize) -> f64 {
        self.top + depth as f64 * self.row
    }
}

/// The leftmost and rightmost extent of a subtree in each row, deepest row first.
type Contour = Vec<(f64, f64)>;

/// Half the width of the box that holds a leaf's value.
pub fn leaf_reach(item: &Item, text: &NodeText) -> f64 {
    (widest_label(item, text) / 2.0 + 4.0).max(GLYPH + 1.0)
}

pub fn wedge_reach(size: &str) -> f64 {
    text_width(size, SMALL_SIZE) / 2.0 + 11.0
}

fn widest_label(item: &Item, text: &NodeText) -> f64 {
    item.labels.iter().chain([&text.label]).map(|label| text_width(label, LABEL_SIZE)).fold(0.0, f64::max)
}

fn own_extent(request: &Request, item: &Item, text: &NodeText, half: f64) -> (f64, f64) {
    let small = |text: Option<&str>| text.map_or(0.0, |text| text_width(text, SMALL_SIZE));
    let room_for_a_window = if item.node.moves > 0 { CHIP_WIDTH } else { 0.0 };
    let chip = if text.reserves_chip { (small(text.chip()) + 10.0).max(room_for_a_window) } else { 0.0 };
    let centred = small(text.edge.as_deref()).max(chip) / 2.0;
    if item.node.moves == 0 || item.range.is_some() {
        let sketch = if request.profile().sketched { half } else { 0.0 };
        let reach = leaf_reach(item, text).max(small(text.name.as_deref()) / 2.0).max(centred).max(sketch);
        return (-reach, reach);
    }
    let label = widest_label(item, text).max(if request.style.sheet.is_some() { ANSWER_WIDTH + 4.0 } else { 0.0 });
    (-(half + 5.0 + small(text.name.as_deref())).max(centred), (half + 6.0 + label).max(centred))
}

pub fn arrange(request: &Request, items: &[Item], texts: &Texts) -> Arrangement {
    let half = if request.profile().sketched { SKETCH_SIDE / 2.0 } else { GLYPH };
    let mut offsets = vec![0.0; items.len()];
    let mut contours: Vec<Contour> = vec![Vec::new(); items.len()];
    let mut extents = vec![(0.0, 0.0); items.len()];
    for (id, item) in items.iter().enumerate().rev() {
        let mut contour: Contour =
            texts.nodes[id].wedge.iter().map(|size| (-wedge_reach(size), wedge_reach(size))).collect();
        for (position, &child) in item.children.iter().enumerate() {
            let next = std::mem::take(&mut contours[child]);
            offsets[child] = if position == 0 { 0.0 } else { clearance(&contour, &next) };
            contour = merged(contour, next, offsets[child]);
        }
        let centre = item.children.last().map_or(0.0, |&last| offsets[last] / 2.0);
        item.children.iter().for_each(|&child| offsets[child] -= centre);
        contour.iter_mut().for_each(|row| *row = (row.0 - centre, row.1 - centre));
        extents[id] = own_extent(request, item, &texts.nodes[id], half);
        contour.push(extents[id]);
        contours[id] = contour;
    }
    let mut xs = offsets;
    for (id, item) in items.iter().enumerate() {
        xs[id] += item.parent.map_or(0.0, |parent| xs[parent]);
    }

    let margin =
        texts.layers.iter().map(|layer| text_width(&layer.name, LAYER_SIZE)).fold(0.0, f64::max) + PADDING + 4.0;
    // A chip may appear under any inner node, so the sides keep room for one.
    let reach = |id: usize| if items[id].node.moves > 0 { CHIP_WIDTH / 2.0 } else { 22.0 };
    let span = |stretch: f64| {
        let sides = (0..items.len()).map(|id| {
            (xs[id] * stretch + extents[id].0.min(-reach(id)), xs[id] * stretch + extents[id].1.max(reach(id)))
        });
        sides.fold((f64::MAX, f64::MIN), |all, side| (all.0.min(side.0), all.1.max(side.1)))
    };
    let (left, right) = span(1.0);
    let spare = request.style.frame.map_or(0.0, |(width, _)| width - margin - PADDING - (right - left));
    let centres = xs.iter().copied().fold(0.0, f64::max) - xs.iter().copied().fold(0.0, f64::min);
    let stretch = (1.0 + spare / centres.max(1.0)).clamp(1.0, 3.0);
    let (left, right) = span(stretch);
    xs.iter_mut().for_each(|x| *x = *x * stretch - left + margin);

    let below_root = (contours[0].len() - 1) as f64;
    let least_row = 2.0 * half + if texts.nodes.iter().any(|text| text.edge.is_some()) { 66.0 } else { 48.0 };
    let named_leaves = texts.nodes.iter().any(|text| text.name.is_some()) || request.profile().sketched;
    let (top, bottom) = (half + PADDING, half + if named_leaves { 50.0 } else { 32.0 });
    let fitting =
        request.style.frame.map_or(least_row + 10.0, |(_, height)| (height - top - bottom) / below_root.max(1.0));
    let row = fitting.clamp(least_row, 150.0);
    Arrangement {
        width: right - left + margin + PADDING,
        height: top + below_root * row + bottom,
        margin,
        top,
        row,
        half,
        xs,
    }
}

/// How far right `next` must move to clear `placed`. Below the top row, cousins get a wider gap than siblings.
fn clearance(placed: &Contour, next: &Contour) -> f64 {
    let rows = placed.iter().rev().zip(next.iter().rev()).enumerate();
    rows.map(|(row, (placed, next))| placed.1 - next.0 + if row == 0 { GAP } else { 1.8 * GAP }).fold(0.0, f64::max)
}

fn merged(placed: Contour, mut next: Contour, shift: f64) -> Contour {
    next.iter_mut().for_each(|row| *row = (row.0 + shift, row.1 + shift));
    let (mut deeper, shallower) = if placed.len() >= next.len() { (placed, next) } else { (next, placed) };
    for (row, other) in deeper.iter_mut().rev().zip(shallower.iter().rev()) {
        *row = (row.0.min(other.0), row.1.max(other.1));
    }
    deeper
}
