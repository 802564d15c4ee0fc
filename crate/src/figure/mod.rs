//! The picture of a search: which nodes show, where, and the sprites that draw them.
//!
//! The page's canvas, SVG and TikZ all draw the same marks, so they cannot disagree.

mod arrangement;
mod dot;
mod folding;
mod paint;
mod plan;
mod sheet;
mod sprite;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;
mod wording;

use std::collections::HashMap;

use folding::Item;
use plan::Room;
use serde::{Deserialize, Serialize};
pub use sheet::{Answer, Sheet};
use sprite::{Shown, Sprite};
use tsify::Tsify;
pub use wording::WORDS;

use crate::games::Profile;
use crate::history::History;
use crate::limits;
use crate::marks::{Mark, Theme};
use crate::problem::Result;

/// A folded tree shrinks no further than this to fit its frame.
const SMALLEST_SCALE: f64 = 0.86;
/// About the least height of a layer.
const ROW: f64 = 92.0;
/// The leaves side by side in a figure without a frame, and in one that is unfolded in full.
const EXPORT_COLUMNS: usize = 256;
const UNFOLDED_COLUMNS: usize = 2_000;
const FEWEST_COLUMNS: usize = 8;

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

/// How a figure is presented.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    /// The width and height to fill. Without them the figure takes the room that it needs.
    pub frame: Option<(f64, f64)>,
    pub theme: Theme,
    /// Translations of the figure's words, by their codes.
    #[tsify(type = "Record<string, string>")]
    pub words: HashMap<String, String>,
    /// Shows the leaves and this sheet in place of the search.
    pub sheet: Option<Sheet>,
}

pub struct Request<'a> {
    pub history: &'a dyn History,
    pub view: &'a View,
    pub style: &'a Style,
    /// The search of `view.peek`.
    pub peek: Option<&'a dyn History>,
    /// Another search of the same position; what it never generates is marked.
    pub rival: Option<&'a dyn History>,
}

impl<'a> Request<'a> {
    pub fn new(history: &'a dyn History, view: &'a View, style: &'a Style) -> Request<'a> {
        Request { history, view, style, peek: None, rival: None }
    }

    fn profile(&self) -> &'static Profile {
        self.history.scope().explorer.profile()
    }

    fn answer(&self, item: &Item) -> Option<&Answer> {
        self.style.sheet.as_ref()?.answer(&item.node.path)
    }

    /// The width and height that a folded tree may take.
    fn limit(&self) -> Option<(f64, f64)> {
        let (width, height) = self.style.frame.filter(|_| !self.view.unfold_all)?;
        Some((width / SMALLEST_SCALE, height / SMALLEST_SCALE))
    }

    /// A first guess, which is narrowed until the figure fits.
    fn room(&self) -> Room {
        let pitch = if self.profile().written_out { 34.0 } else { 44.0 };
        let columns = match self.limit() {
            Some((width, _)) => ((width / pitch) as usize).min(UNFOLDED_COLUMNS),
            None if self.view.unfold_all => UNFOLDED_COLUMNS,
            None => EXPORT_COLUMNS,
        };
        Room {
            columns: if self.style.sheet.is_some() { columns.max(limits::EXERCISE_LEAVES) } else { columns },
            levels: self.limit().map_or(usize::MAX, |(_, height)| ((height / ROW) as usize).max(3) - 1),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Figure {
    pub width: f64,
    pub height: f64,
    pub paper: &'static str,
    /// In the order drawn.
    pub sprites: Vec<Sprite>,
    /// The layers' names, in a margin this wide on the left.
    pub margin: f64,
    pub layers: Vec<Mark>,
    /// Parents first.
    pub nodes: Vec<Shown>,
    /// The index in `nodes` of the one to keep in view.
    pub focus: usize,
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
        let widest =
            request.limit().filter(|_| request.style.sheet.is_none()).map_or(f64::INFINITY, |(width, _)| width);
        let mut room = request.room();
        loop {
            let items = folding::choose(request, room)?;
            let texts = wording::write(request, &items, room.columns);
            let arrangement = arrangement::arrange(request, &items, &texts);
            let too_wide = arrangement.width > widest;
            let finished = items[0].best;
            let layers = texts.layers.len().min(room.levels);
            // Where the path alone is too wide, folding more around it cannot help.
            let spine_only = || items.iter().filter(|item| item.wedge.is_some()).count() > room.columns;
            if too_wide && room.columns > FEWEST_COLUMNS && (finished || !spine_only()) {
                let share = (widest / arrangement.width).powi(2).min(0.75);
                room.columns = ((room.columns as f64 * share) as usize).max(FEWEST_COLUMNS);
            } else if too_wide && finished && layers > 2 {
                room.levels = layers - 1;
            } else {
                return Ok(paint::paint(request, &items, &texts, &arrangement));
            }
        }
    }

    /// Every mark, in the order drawn.
    fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.sprites.iter().flat_map(|sprite| &sprite.marks).chain(&self.layers)
    }

    pub fn export(&self, format: Format) -> String {
        match format {
            Format::Svg => svg::write(self),
            Format::Tikz => tikz::write(self),
            Format::Dot => dot::write(self),
        }
    }
}
