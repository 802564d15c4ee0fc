//! Where nodes go: each subtree as close to its left neighbours as their contours allow, so text never overlaps.

use super::Request;
use super::form::{CHIP_HEIGHT, CHIP_WIDTH, LINE, NodeShape, forms};
use super::item::{FigureItem, NodeNote};
use super::spacing::{LAYER_SIZE, SMALL_SIZE, Spacing};
use super::wording::Texts;
use crate::display::marks::text_width;

const PADDING: f64 = 8.0;
/// The least that an edge drops, with room for a chip and a cut's bars, and the most that a row is stretched to.
pub const LEAST_DROP: f64 = 30.0;
const TALLEST_ROW: f64 = 150.0;
/// This much more keeps a cut's bars well clear of the chip, and has the first claim on spare height.
const BARS_DROP: f64 = 9.0;
/// What a move's name takes above its node.
pub const MOVE_HEIGHT: f64 = LINE + 4.0;
/// The least that the arrow between two chips takes under them.
const ECHO_HEIGHT: f64 = 14.0;
/// Spare height is shared out as if this much hung under the last row, so that rows hold still when something does.
const USUAL_FOOT: f64 = 66.0;

pub struct Arrangement {
    pub width: f64,
    pub height: f64,
    /// Whether it needs no more than the frame, which it then fills.
    pub fits: bool,
    pub margin: f64,
    pub spacing: Spacing,
    pub forms: Vec<NodeShape>,
    /// There is one for each item.
    pub xs: Vec<f64>,
    /// There is one for each row.
    pub ys: Vec<f64>,
}

/// The leftmost and rightmost extent of a subtree in each row, deepest row first.
type Contour = Vec<(f64, f64)>;

pub fn arrange(request: &Request, items: &[FigureItem], texts: &Texts, spacing: Spacing) -> Arrangement {
    let forms = forms(request, items, texts, &spacing);
    let frame = request.style.frame.map(|(width, height)| (width / spacing.zoom, height / spacing.zoom));
    let margin = if spacing.layer_names { margin(texts) } else { PADDING / 2.0 };
    let (xs, width) = across(items, &forms, &spacing, margin, frame.map(|(width, _)| width));
    let (ys, height) = down(request, items, texts, &forms, frame.map(|(_, height)| height));
    let fits = frame.is_none_or(|frame| width <= frame.0 && height <= frame.1);
    Arrangement { width, height, fits, margin, spacing, forms, xs, ys }
}

fn margin(texts: &Texts) -> f64 {
    let names = texts.layers.iter().map(|layer| text_width(&layer.name, LAYER_SIZE));
    let captions = texts.layers.iter().flat_map(|layer| &layer.caption).map(|text| text_width(text, SMALL_SIZE));
    names.chain(captions).fold(0.0, f64::max) + 2.0 * PADDING
}

/// Each item's x, and the width in all. A narrow tree is stretched and centred in `room`.
fn across(
    items: &[FigureItem],
    forms: &[NodeShape],
    spacing: &Spacing,
    margin: f64,
    room: Option<f64>,
) -> (Vec<f64>, f64) {
    let mut xs = packed(items, forms, spacing);
    let span = |stretch: f64| {
        let sides = items.iter().zip(forms).zip(&xs).map(|((item, form), x)| {
            // Where there is room, the sides keep some for a chip or a ring.
            let chip = if item.is_end() { 22.0 } else { CHIP_WIDTH / 2.0 };
            let least = form.overhang.max(if spacing.captions { chip } else { form.reach + 2.0 });
            (x * stretch - form.left.max(least), x * stretch + form.right.max(least))
        });
        sides.fold((f64::MAX, f64::MIN), |all, side| (all.0.min(side.0), all.1.max(side.1)))
    };
    let width_of = |(left, right): (f64, f64)| right - left + margin + spacing.gap + 2.0;
    let needed = width_of(span(1.0));
    let width = room.map_or(needed, |room| room.max(needed));
    let centres = xs.iter().copied().fold(0.0, f64::max) - xs.iter().copied().fold(0.0, f64::min);
    let stretch = (1.0 + (width - needed - 2.0 * PADDING) / centres.max(1.0)).clamp(1.0, 3.0);
    let stretched = span(stretch);
    let shift = margin - stretched.0 + (width - width_of(stretched)) / 2.0;
    xs.iter_mut().for_each(|x| *x = *x * stretch + shift);
    (xs, width)
}

/// Each item's x with the root at 0, as close together as they can be.
fn packed(items: &[FigureItem], forms: &[NodeShape], spacing: &Spacing) -> Vec<f64> {
    let mut offsets = vec![0.0; items.len()];
    let mut contours: Vec<Contour> = vec![Vec::new(); items.len()];
    for (id, (item, form)) in items.iter().zip(forms).enumerate().rev() {
        let mut contour: Contour = form.hangs_low.then_some((-form.overhang, form.overhang)).into_iter().collect();
        for (position, &child) in item.children.iter().enumerate() {
            let next = std::mem::take(&mut contours[child]);
            offsets[child] = if position == 0 { 0.0 } else { clearance(&contour, &next, spacing.gap) };
            contour = merged(contour, next, offsets[child]);
        }
        let centre = item.children.last().map_or(0.0, |&last| offsets[last] / 2.0);
        item.children.iter().for_each(|&child| offsets[child] -= centre);
        contour.iter_mut().for_each(|row| *row = (row.0 - centre, row.1 - centre));
        contour.push((-form.left, form.right));
        contours[id] = contour;
    }
    for (id, item) in items.iter().enumerate() {
        offsets[id] += item.parent.map_or(0.0, |parent| offsets[parent]);
    }
    offsets
}

/// How far right `next` must move to clear `placed`. Below the top row, cousins get a wider gap than siblings.
fn clearance(placed: &Contour, next: &Contour, gap: f64) -> f64 {
    let rows = placed.iter().rev().zip(next.iter().rev()).enumerate();
    rows.map(|(row, (placed, next))| placed.1 - next.0 + if row == 0 { gap } else { 1.8 * gap }).fold(0.0, f64::max)
}

fn merged(placed: Contour, mut next: Contour, shift: f64) -> Contour {
    next.iter_mut().for_each(|row| *row = (row.0 + shift, row.1 + shift));
    let (mut deeper, shallower) = if placed.len() >= next.len() { (placed, next) } else { (next, placed) };
    for (row, other) in deeper.iter_mut().rev().zip(shallower.iter().rev()) {
        *row = (row.0.min(other.0), row.1.max(other.1));
    }
    deeper
}

/// How far a row's parts go above and below its line.
#[derive(Clone, Default)]
struct RowExtent {
    above: f64,
    /// To where its edges start.
    to_edges: f64,
    below: f64,
}

fn row_extents(items: &[FigureItem], texts: &Texts, forms: &[NodeShape], has_chips: bool) -> Vec<RowExtent> {
    let mut rows = vec![RowExtent::default(); texts.layers.len()];
    for ((item, text), form) in items.iter().zip(&texts.nodes).zip(forms) {
        let row = &mut rows[item.row];
        let may_have_a_chip = text.chip().is_some() || (has_chips && item.wedge.is_none());
        let may_have_a_chip = may_have_a_chip || item.tail.is_some();
        let arrow = if matches!(item.note, Some(NodeNote::SearchedHere)) { ECHO_HEIGHT } else { 0.0 };
        row.above = row.above.max(form.half + if text.edge.is_some() { MOVE_HEIGHT } else { 0.0 });
        row.to_edges =
            row.to_edges.max(if item.children.is_empty() { form.half } else { form.foot + form.blanks_height });
        row.below = row.below.max(form.foot + if may_have_a_chip { CHIP_HEIGHT + 4.0 + arrow } else { 4.0 });
    }
    rows
}

/// Each row's y, and the height in all. Rows are spread over `room`.
fn down(
    request: &Request,
    items: &[FigureItem],
    texts: &Texts,
    forms: &[NodeShape],
    room: Option<f64>,
) -> (Vec<f64>, f64) {
    let rows = row_extents(items, texts, forms, request.history.context().spec.prunes());
    let pitches: Vec<f64> = rows.windows(2).map(|pair| pair[0].to_edges + LEAST_DROP + pair[1].above).collect();
    let top = rows[0].above + PADDING;
    let foot = rows[rows.len() - 1].below + 2.0;
    let to_last_row = top + pitches.iter().sum::<f64>();

    let is_whole = items.iter().all(|item| item.wedge.is_none() && !item.partial && item.weight.is_none());
    let kept_foot = if is_whole { foot + PADDING } else { foot.max(USUAL_FOOT) };
    let usual_slack = if request.has_stacked_windows() { 0.0 } else { 28.0 };
    let usual = to_last_row + usual_slack * pitches.len() as f64 + kept_foot;
    let height = room.unwrap_or(usual).max(to_last_row + foot);
    let for_the_bars = (height - to_last_row - foot).min(BARS_DROP * pitches.len() as f64);
    let spare = (height - to_last_row - kept_foot).max(for_the_bars);
    let tallest = pitches.iter().copied().fold(0.0, f64::max);
    let extra = (spare / pitches.len().max(1) as f64).min((TALLEST_ROW - tallest).max(0.0));
    let left_over = spare - extra * pitches.len() as f64;

    let mut ys = vec![top + if is_whole { left_over / 2.0 } else { 0.0 }];
    for pitch in pitches {
        ys.push(ys[ys.len() - 1] + pitch + extra);
    }
    (ys, height)
}
