//! The colours of figures. The page's style sheet has the same `paper`, `current`, `bound` and `cut`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::marks::Colour;
use crate::search::Turn;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// This theme is for printing.
    Grey,
}

/// A colour for lines and text, and a pale one to lie behind them.
#[derive(Clone, Copy)]
pub struct Hue {
    pub strong: Colour,
    pub tint: Colour,
}

pub struct Palette {
    pub paper: Colour,
    pub ink: Colour,
    /// Names and captions, and the values that the search has not seen.
    pub muted: Colour,
    /// The edges that have been searched.
    pub line: Colour,
    /// The lines of what is pruned.
    pub faint: Colour,
    /// What the search has not reached.
    pub pale: Colour,
    /// A leaf's tile, and a folded subtree.
    pub wash: Colour,
    /// The line that is being searched.
    pub current: Hue,
    /// The line that is already secured, and what a table knows.
    pub bound: Hue,
    pub cut: Hue,
    /// The line that a finished search expects.
    pub best: Colour,
    pub only_here: Colour,
    pub max: Colour,
    pub ghosts: [Colour; 4],
    /// Without colours, a node needs a line around it.
    pub outline: Option<Colour>,
    /// MAX's pieces and MIN's, in a miniature. One is light and one is dark, to be told apart in greyscale.
    pub sides: [Colour; 2],
    /// On the map: MAX's moves, the others', what is pruned, and what a table spares.
    pub map: [Colour; 4],
}

impl Palette {
    pub fn mover(&self, turn: Turn, seat: u8) -> Colour {
        match (turn, seat) {
            (Turn::Max, 0) => self.max,
            (_, 0) => self.line,
            (_, seat) => self.ghosts[usize::from(seat - 1) % self.ghosts.len()],
        }
    }
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Theme::Light => &Palette {
                paper: "#ffffff",
                ink: "#151a2b",
                muted: "#616b80",
                line: "#848ea4",
                faint: "#a6aebd",
                pale: "#d9dde7",
                wash: "#eef0f6",
                current: Hue { strong: "#1d5fe0", tint: "#e6eeff" },
                bound: Hue { strong: "#8a2fd6", tint: "#f3e9fd" },
                cut: Hue { strong: "#c81c32", tint: "#fce3e5" },
                best: "#0d7440",
                only_here: "#ffe7b5",
                max: "#f5b800",
                ghosts: ["#ef4b4b", "#19b0d4", "#f07fc4", "#f58a24"],
                outline: None,
                sides: ["#ffd23f", "#d11f35"],
                map: ["#f5b800", "#939db3", "#fce3e5", "#ddc2f7"],
            },
            Theme::Dark => &Palette {
                paper: "#151a27",
                ink: "#eef1f8",
                muted: "#9aa4b8",
                line: "#7f8aa3",
                faint: "#646f86",
                pale: "#3a4359",
                wash: "#283044",
                current: Hue { strong: "#7fb0ff", tint: "#1c2e52" },
                bound: Hue { strong: "#cf9bff", tint: "#352753" },
                cut: Hue { strong: "#ff8591", tint: "#4a2531" },
                best: "#46d68c",
                only_here: "#5a4212",
                max: "#ffd23f",
                ghosts: ["#ff5f5f", "#3fd0f0", "#ff9ad5", "#ffa347"],
                outline: None,
                sides: ["#ffd23f", "#e0303f"],
                map: ["#ffd23f", "#7f8aa3", "#4a2531", "#553a78"],
            },
            Theme::Grey => &Palette {
                paper: "#ffffff",
                ink: "#000000",
                muted: "#555555",
                line: "#444444",
                faint: "#888888",
                pale: "#cccccc",
                wash: "#eeeeee",
                current: Hue { strong: "#000000", tint: "#f4f4f4" },
                bound: Hue { strong: "#333333", tint: "#e2e2e2" },
                cut: Hue { strong: "#000000", tint: "#ffffff" },
                best: "#000000",
                only_here: "#cccccc",
                max: "#ffffff",
                ghosts: ["#bbbbbb"; 4],
                outline: Some("#000000"),
                sides: ["#ffffff", "#000000"],
                map: ["#999999", "#444444", "#e8e8e8", "#c4c4c4"],
            },
        }
    }
}
