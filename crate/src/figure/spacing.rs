//! How tightly a figure is set. No spacing has type smaller than [`SMALL_SIZE`].

use crate::display::marks::SKETCH_SIDE;

pub const SMALL_SIZE: f64 = 14.0;
pub const PADDING: f64 = 8.0;
/// The least that an edge drops into a row of minor nodes.
pub const MINOR_DROP: f64 = 21.0;
/// Half the height of a minor node.
pub const MINOR_GLYPH: f64 = 8.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    /// The figure is magnified to fill its frame, within these limits.
    pub least_zoom: f64,
    pub most_zoom: f64,
    pub label_size: f64,
    /// Half the height of a triangle or a leaf's box.
    pub glyph: f64,
    /// The side of a position's miniature, in a game that has them.
    pub sketch: f64,
    /// On each side of a leaf's value, inside its box.
    pub leaf_padding: f64,
    /// Between siblings.
    pub gap: f64,
    /// The least that an edge drops, with room for a chip or a cut's cross.
    pub drop: f64,
    /// Whether a typed tree's nodes keep their α and β after they return.
    pub every_window: bool,
    /// Whether a folded subtree's size is written under it, and a window beside its node.
    pub captions: bool,
    pub layer_names: bool,
    pub labels_under: Rows,
    /// Whether the last row's labels alternate between two lines.
    pub staggered: bool,
}

impl Spacing {
    /// How far a ring stands off from its node.
    pub fn ring_gap(&self) -> f64 {
        if self.captions { 3.5 } else { 2.5 }
    }

    /// Cousins stand further apart than siblings, so that a family is seen as one.
    pub fn cousins_gap(&self) -> f64 {
        self.gap * if self.captions { 2.6 } else { 1.8 }
    }

    /// A label beside its node clears the ring.
    pub fn label_gap(&self) -> f64 {
        if self.captions { 8.0 } else { 5.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rows {
    None,
    Last,
    All,
}

pub const ROOMY: Spacing = Spacing {
    least_zoom: 1.0,
    most_zoom: 1.0,
    label_size: 18.0,
    glyph: 14.0,
    sketch: SKETCH_SIDE,
    leaf_padding: 5.0,
    gap: 8.0,
    drop: 30.0,
    every_window: false,
    captions: true,
    layer_names: true,
    labels_under: Rows::None,
    staggered: false,
};
/// For a folded tree in a large frame. Its zoom is fixed, so that its type keeps its size from step to step.
pub const LARGE: Spacing = Spacing { least_zoom: 1.15, most_zoom: 1.15, gap: 12.0, ..ROOMY };
/// These two are for a tree that shows whole.
pub const FILLING: Spacing = Spacing { most_zoom: 1.9, ..ROOMY };
pub const GENEROUS: Spacing = Spacing { every_window: true, ..FILLING };
pub const SNUG: Spacing = Spacing { label_size: 15.0, glyph: 11.0, leaf_padding: 3.0, gap: 5.0, ..ROOMY };

const TERSE: Spacing = Spacing {
    label_size: SMALL_SIZE,
    glyph: 10.0,
    sketch: 30.0,
    leaf_padding: 1.0,
    gap: 3.5,
    captions: false,
    labels_under: Rows::Last,
    ..SNUG
};
const STACKED: Spacing = Spacing { labels_under: Rows::All, ..TERSE };

/// Each gives up something more, to be narrower.
pub const TIGHTER_AND_TIGHTER: [Spacing; 8] = [
    ROOMY,
    SNUG,
    TERSE,
    STACKED,
    Spacing { layer_names: false, ..TERSE },
    Spacing { layer_names: false, ..STACKED },
    Spacing { layer_names: false, staggered: true, ..TERSE },
    Spacing { layer_names: false, staggered: true, ..STACKED },
];

/// For a frame that is too low for those. An edge has room for a cross and no more.
const FLAT: Spacing = Spacing { drop: 16.0, labels_under: Rows::None, ..TERSE };
pub const FLATTENED: [Spacing; 3] =
    [FLAT, Spacing { layer_names: false, ..FLAT }, Spacing { layer_names: false, labels_under: Rows::Last, ..FLAT }];
