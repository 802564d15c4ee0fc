//! The three things that every output can draw, and the colours.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::search::Turn;

pub type Colour = &'static str;
pub type Point = (f64, f64);

/// The width and height of a game's miniature of a position.
pub const SKETCH_SIDE: f64 = 36.0;

/// The colours that a miniature is drawn in.
#[derive(Clone, Copy)]
pub struct Inks {
    pub ink: Colour,
    pub faint: Colour,
    /// The colours of MAX's pieces and of MIN's.
    pub sides: [Colour; 2],
}

/// y grows downward.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "shape", rename_all = "camelCase")]
pub enum Mark {
    /// A line through the points, closed when it is filled.
    Path { points: Vec<(f64, f64)>, pen: Pen },
    /// A rounded box, by its centre.
    Box { x: f64, y: f64, width: f64, height: f64, radius: f64, pen: Pen },
    /// One line, centred vertically on `y`.
    Text { x: f64, y: f64, text: String, size: f64, bold: bool, anchor: Anchor, colour: &'static str },
}

/// Left, right, top and bottom.
pub type Bounds = [f64; 4];

pub fn overlap(a: Bounds, b: Bounds) -> bool {
    a[0] < b[1] && b[0] < a[1] && a[2] < b[3] && b[2] < a[3]
}

impl Mark {
    pub fn line(from: Point, to: Point, pen: Pen) -> Mark {
        Mark::Path { points: vec![from, to], pen }
    }

    pub fn text_bounds(&self) -> Option<Bounds> {
        let Mark::Text { x, y, text, size, anchor, .. } = self else { return None };
        let width = text_width(text, *size);
        let left = match anchor {
            Anchor::Start => *x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        Some([left, left + width, y - 0.45 * size, y + 0.45 * size])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Pen {
    pub stroke: &'static str,
    pub width: f64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub dashed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<&'static str>,
}

impl Pen {
    pub fn new(stroke: Colour, width: f64) -> Pen {
        Pen { stroke, width, dashed: false, fill: None }
    }

    pub fn filled(self, fill: Colour) -> Pen {
        Pen { fill: Some(fill), ..self }
    }

    pub fn dashed(self, dashed: bool) -> Pen {
        Pen { dashed, ..self }
    }
}

/// A little wider than bold Arial sets the text, as there is no font here to measure with.
pub fn text_width(text: &str, size: f64) -> f64 {
    let em = |symbol: char| match symbol {
        ' ' | '.' | ',' | ':' | 'i' | 'j' | 'l' | 'I' | '\'' => 0.3,
        '(' | ')' | 't' | 'f' | 'r' => 0.39,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 0.92,
        'A'..='Z' | '∞' | '&' => 0.75,
        '…' | '\u{1100}'..='\u{11FF}' | '\u{2E80}'.. => 1.0,
        _ => 0.59,
    };
    text.chars().map(em).sum::<f64>() * size
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// This theme is for printing.
    Grey,
}

pub struct Palette {
    pub paper: Colour,
    pub ink: Colour,
    /// Text of what has not been searched.
    pub muted: Colour,
    /// Lines of what has not been searched.
    pub faint: Colour,
    pub wash: Colour,
    pub current: Colour,
    pub best: Colour,
    pub cut: Colour,
    pub bound: Colour,
    pub only_here: Colour,
    /// On the map, what a table spares.
    pub recalled: Colour,
    pub max: Colour,
    pub ghosts: [Colour; 4],
    /// MAX's pieces and MIN's, in a miniature. One is light and one is dark, to be told apart in greyscale.
    pub sides: [Colour; 2],
    /// On the map: MAX's moves, the others', and what is pruned.
    pub map: [Colour; 3],
}

impl Palette {
    pub fn mover(&self, turn: Turn, seat: u8) -> Colour {
        match (turn, seat) {
            (Turn::Max, 0) => self.max,
            (_, 0) => self.faint,
            (_, seat) => self.ghosts[usize::from(seat - 1) % self.ghosts.len()],
        }
    }
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Theme::Light => &Palette {
                paper: "#ffffff",
                ink: "#1b2233",
                muted: "#667085",
                faint: "#a6aebd",
                wash: "#e9edf4",
                current: "#1d5fe0",
                best: "#12854a",
                cut: "#d11f35",
                bound: "#8a2fd6",
                only_here: "#ffdf9e",
                recalled: "#ddc2f7",
                max: "#f5b800",
                ghosts: ["#ef4b4b", "#19b0d4", "#f07fc4", "#f58a24"],
                sides: ["#ffd23f", "#d11f35"],
                map: ["#eeab00", "#3563cf", "#dfe3ea"],
            },
            Theme::Dark => &Palette {
                paper: "#151a27",
                ink: "#eef1f8",
                muted: "#9aa4b8",
                faint: "#5a6479",
                wash: "#283044",
                current: "#6fa5ff",
                best: "#46d68c",
                cut: "#ff6b7a",
                bound: "#cf9bff",
                only_here: "#6b4c10",
                recalled: "#553a78",
                max: "#ffd23f",
                ghosts: ["#ff5f5f", "#3fd0f0", "#ff9ad5", "#ffa347"],
                sides: ["#ffd23f", "#e0303f"],
                map: ["#ffd23f", "#5b8def", "#323a4d"],
            },
            Theme::Grey => &Palette {
                paper: "#ffffff",
                ink: "#000000",
                muted: "#555555",
                faint: "#888888",
                wash: "#eeeeee",
                current: "#000000",
                best: "#000000",
                cut: "#000000",
                bound: "#444444",
                only_here: "#cccccc",
                recalled: "#c4c4c4",
                max: "#ffffff",
                ghosts: ["#bbbbbb"; 4],
                sides: ["#ffffff", "#000000"],
                map: ["#999999", "#444444", "#e8e8e8"],
            },
        }
    }
}
