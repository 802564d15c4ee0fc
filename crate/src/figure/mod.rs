//! The picture of a search: which nodes show, where, and the marks that draw them.
//!
//! The page's canvas, SVG and TikZ all draw the same list of marks, so they cannot disagree.

mod dot;
mod folding;
mod layout;
mod marks;
mod paint;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;
mod wording;

use std::collections::BTreeMap;

pub use marks::{Mark, Theme};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::problem::Result;
use crate::search::Turn;
use crate::trace::{Path, Status, Trace};

/// A folded tree shrinks no further than this to fit its frame.
const SMALLEST_SCALE: f64 = 0.86;
/// About the least height of a layer.
const ROW: f64 = 92.0;
/// The leaves side by side in a figure without a frame, and in one that is unfolded in full.
const EXPORT_COLUMNS: usize = 256;
const UNFOLDED_COLUMNS: usize = 2_000;

/// The part of a search that is being looked at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct View {
    /// None for the finished search.
    pub step: Option<u64>,
    pub selected: Option<Vec<u32>>,
    /// The pruned node whose subtree is revealed.
    pub peek: Option<Vec<u32>>,
    pub opened: Vec<Vec<u32>>,
    pub closed: Vec<Vec<u32>>,
    pub hide_unvisited: bool,
    pub unfold_all: bool,
}

/// What a student has written on a blank tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    pub entries: Vec<Entry>,
    /// The nodes whose edge from above is marked as pruned.
    pub cuts: Vec<Vec<u32>>,
    /// The index of the root's move.
    pub choice: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub path: Vec<u32>,
    pub value: String,
    pub alpha: String,
    pub beta: String,
}

impl Sheet {
    pub fn entry(&self, path: &[u32]) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.path == path)
    }

    /// Cutting an edge covers what lies below it.
    pub fn prunes(&self, path: &[u32]) -> bool {
        self.cuts.iter().any(|cut| path.starts_with(cut))
    }
}

/// How a figure is presented.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    /// The width and height to fill. Without them the figure takes the room that it needs.
    pub frame: Option<(f64, f64)>,
    pub theme: Theme,
    /// Translations of the figure's English words.
    #[tsify(type = "Record<string, string>")]
    pub words: BTreeMap<String, String>,
    /// Shows the leaves and this sheet in place of the search.
    pub sheet: Option<Sheet>,
}

/// Who plays, which decides what the layers are called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cast {
    Pacman,
    Tree,
    TicTacToe,
}

pub struct Request<'a> {
    pub trace: &'a Trace,
    pub cast: Cast,
    pub view: &'a View,
    pub style: &'a Style,
    /// The search of `view.peek`.
    pub peek: Option<&'a Trace>,
    /// Another search of the same position; what it never visits is marked.
    pub rival: Option<&'a Trace>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Figure {
    pub width: f64,
    pub height: f64,
    pub paper: &'static str,
    pub marks: Vec<Mark>,
    /// The layers' names, in a margin this wide on the left.
    pub margin: f64,
    pub layers: Vec<Mark>,
    /// Parents first.
    pub nodes: Vec<Shown>,
    /// The index in `nodes` of the one to keep in view.
    pub focus: usize,
}

/// A node as it appears, for pointing at and for reading aloud.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    #[tsify(type = "number[]")]
    pub path: Path,
    pub parent: Option<usize>,
    pub x: f64,
    pub y: f64,
    /// Where the edge from its parent starts and ends.
    pub edge: Option<(f64, f64, f64, f64)>,
    pub status: Status,
    pub turn: Turn,
    pub agent: u8,
    pub leaf: bool,
    pub folded: bool,
    /// How many siblings it stands for, if more than itself.
    pub range: Option<usize>,
    pub action: Option<String>,
    pub name: Option<String>,
    pub label: String,
    pub window: Option<String>,
    pub peeked: bool,
    pub only_here: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Svg,
    Tikz,
    Dot,
}

impl Figure {
    pub fn new(request: &Request) -> Result<Figure> {
        let pitch = if request.cast == Cast::Tree { 34.0 } else { 44.0 };
        let room = request.style.frame.filter(|_| !request.view.unfold_all).map(|(width, _)| width / SMALLEST_SCALE);
        let unframed = if request.view.unfold_all { UNFOLDED_COLUMNS } else { EXPORT_COLUMNS };
        let mut columns = room.map_or(unframed, |room| ((room / pitch) as usize).min(UNFOLDED_COLUMNS));
        if request.style.sheet.is_some() {
            columns = columns.max(crate::limits::EXERCISE_LEAVES);
        }
        let height = request.style.frame.filter(|_| room.is_some()).map(|(_, height)| height / SMALLEST_SCALE);
        let mut levels = height.map_or(usize::MAX, |height| ((height / ROW) as usize).max(3) - 1);
        loop {
            let items = folding::choose(request, columns, levels)?;
            let texts = wording::write(request, &items, columns);
            let layout = layout::arrange(request, &items, &texts);
            let fits = request.style.sheet.is_some() || room.is_none_or(|room| layout.width <= room);
            let finished = items[0].best;
            let shown = texts.layers.len().min(levels);
            // Where the path alone is too wide, folding more around it cannot help.
            let spine_only = || items.iter().filter(|item| item.wedge.is_some()).count() > columns;
            if !fits && columns > 8 && (finished || !spine_only()) {
                let share = room.map_or(1.0, |room| (room / layout.width).powi(2));
                columns = ((columns as f64 * share.min(0.75)) as usize).max(8);
            } else if !fits && finished && shown > 2 {
                levels = shown - 1;
            } else {
                return Ok(paint::paint(request, &items, &texts, &layout));
            }
        }
    }

    pub fn export(&self, format: Format) -> String {
        match format {
            Format::Svg => svg::write(self),
            Format::Tikz => tikz::write(self),
            Format::Dot => dot::write(self),
        }
    }
}
