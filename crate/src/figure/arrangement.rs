//! Where nodes go: each subtree as close to its left neighbours as their contours allow, so text never overlaps.

use super::draft::Draft;
use super::form::{CHIP_WIDTH, NodeShape};
use super::item::FigureItem;
use super::spacing::{PADDING, Spacing};

/// The most that a row is stretched to: in a tree that shows whole, and in one that is folded.
const TALLEST_ROWS: (f64, f64) = (125.0, 150.0);
/// A game of miniatures is too wide to magnify and has few rows, which stretch further to use the height.
const TALLEST_SKETCHED_ROW: f64 = 200.0;
/// Edges drop this much more than the least before a figure is magnified. It has the first claim on spare height.
const EASY_DROP: f64 = 14.0;
/// Spare height is shared out as if this much hung under the last row, so that rows hold still when something does.
const USUAL_FOOT: f64 = 66.0;
/// A figure is magnified by tenths, so that a slightly longer label does not resize it.
const ZOOM_STEPS: f64 = 10.0;

#[derive(Clone)]
pub struct Arrangement {
    pub width: f64,
    pub height: f64,
    pub zoom: f64,
    /// Whether it needs no more than the frame, which it then fills.
    pub fits: bool,
    pub margin: f64,
    /// There is one for each item.
    pub xs: Vec<f64>,
    /// There is one for each row.
    pub ys: Vec<f64>,
}

/// The leftmost and rightmost extent of a subtree in each row, deepest row first.
type Contour = Vec<(f64, f64)>;

pub fn arrange(draft: &Draft) -> Arrangement {
    let packed = packed(draft.items, &draft.forms, &draft.spacing);
    let zoom = draft.request.style.frame.map_or(1.0, |frame| zoom(draft, &packed, frame));
    let frame = draft.request.style.frame.map(|(width, height)| (width / zoom, height / zoom));
    let (xs, width) = across(draft, &packed, frame.map(|(width, _)| width));
    let (ys, height) = down(draft, frame.map(|(_, height)| height));
    let fits = frame.is_none_or(|frame| width <= frame.0 && height <= frame.1);
    Arrangement { width, height, zoom, fits, margin: draft.margin, xs, ys }
}

fn zoom(draft: &Draft, packed: &[f64], (width, height): (f64, f64)) -> f64 {
    let (_, least_width) = across(draft, packed, None);
    let (_, least_height) = down(draft, Some(0.0));
    let easy_height = least_height + EASY_DROP * (draft.rows.len() - 1) as f64 + PADDING;
    let filling = (width / (least_width + 2.0 * PADDING)).min(height / easy_height);
    ((filling * ZOOM_STEPS).floor() / ZOOM_STEPS).clamp(draft.spacing.least_zoom, draft.spacing.most_zoom)
}

/// Each item's x, and the width in all. A narrow tree is stretched and centred in `room`.
fn across(draft: &Draft, xs: &[f64], room: Option<f64>) -> (Vec<f64>, f64) {
    let Draft { items, forms, spacing, margin, .. } = draft;
    let span = |stretch: f64| {
        let sides = items.iter().zip(forms).zip(xs).map(|((item, form), x)| {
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
    (xs.iter().map(|x| x * stretch + shift).collect(), width)
}

/// Each item's x with the root at 0, as close together as they can be.
fn packed(items: &[FigureItem], forms: &[NodeShape], spacing: &Spacing) -> Vec<f64> {
    let mut offsets = vec![0.0; items.len()];
    let mut contours: Vec<Contour> = vec![Vec::new(); items.len()];
    for (id, (item, form)) in items.iter().zip(forms).enumerate().rev() {
        let mut contour: Contour = form.hangs_low.then_some((-form.overhang, form.overhang)).into_iter().collect();
        for (position, &child) in item.children.iter().enumerate() {
            let next = std::mem::take(&mut contours[child]);
            offsets[child] = if position == 0 { 0.0 } else { clearance(&contour, &next, spacing) };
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

/// How far right `next` must move to clear `placed`.
fn clearance(placed: &Contour, next: &Contour, spacing: &Spacing) -> f64 {
    let rows = placed.iter().rev().zip(next.iter().rev()).enumerate();
    rows.map(|(row, (placed, next))| placed.1 - next.0 + if row == 0 { spacing.gap } else { spacing.cousins_gap() })
        .fold(0.0, f64::max)
}

fn merged(placed: Contour, mut next: Contour, shift: f64) -> Contour {
    next.iter_mut().for_each(|row| *row = (row.0 + shift, row.1 + shift));
    let (mut deeper, shallower) = if placed.len() >= next.len() { (placed, next) } else { (next, placed) };
    for (row, other) in deeper.iter_mut().rev().zip(shallower.iter().rev()) {
        *row = (row.0.min(other.0), row.1.max(other.1));
    }
    deeper
}

/// Each row's y, and the height in all. Rows are spread over `room`.
fn down(draft: &Draft, room: Option<f64>) -> (Vec<f64>, f64) {
    let Draft { request, items, rows, .. } = draft;
    let pitches: Vec<f64> = rows.windows(2).map(|pair| pair[0].to_edges + pair[1].drop + pair[1].above).collect();
    let top = rows[0].above + PADDING;
    let foot = rows[rows.len() - 1].below + 2.0;
    let to_last_row = top + pitches.iter().sum::<f64>();

    let is_whole = items.iter().all(|item| item.wedge.is_none() && !item.partial && item.weight.is_none());
    let kept_foot = if is_whole { foot + PADDING } else { foot.max(USUAL_FOOT) };
    let usual_slack = if request.has_stacked_windows() { 0.0 } else { 28.0 };
    let usual = to_last_row + usual_slack * pitches.len() as f64 + kept_foot;
    let height = room.unwrap_or(usual).max(to_last_row + foot);
    let for_ease = (height - to_last_row - foot).min(EASY_DROP * pitches.len() as f64);
    let spare = (height - to_last_row - kept_foot).max(for_ease);
    let tallest = pitches.iter().copied().fold(0.0, f64::max);
    let most_folded = if request.profile().sketched { TALLEST_SKETCHED_ROW } else { TALLEST_ROWS.1 };
    let most = if is_whole { TALLEST_ROWS.0 } else { most_folded };
    let extra = (spare / pitches.len().max(1) as f64).min((most - tallest).max(0.0));
    let left_over = spare - extra * pitches.len() as f64;

    let mut ys = vec![top + if is_whole { left_over / 2.0 } else { 0.0 }];
    for pitch in pitches {
        ys.push(ys[ys.len() - 1] + pitch + extra);
    }
    (ys, height)
}
