//! What is written under a tree.

use super::form::LINE;
use super::shapes::small;
use super::spacing::SMALL_SIZE;
use super::sprite::{Role, Sprite};
use super::{Figure, Request, wording};
use crate::display::font::text_width;
use crate::display::marks::Anchor;

const PADDING: f64 = 12.0;
const PITCH: f64 = LINE + 6.0;

/// The figure grows to hold its captions.
pub fn add(request: &Request, figure: &mut Figure) {
    let captions = &request.style.captions;
    figure.footnotes = wording::bounds(request).into_iter().chain(captions.iter().cloned()).collect();
    if captions.is_empty() {
        return;
    }
    let (left, ink) = (figure.margin + PADDING, request.style.theme.palette().ink);
    let mut marks = Vec::new();
    for caption in captions {
        marks.push(small((left, figure.height + PITCH / 2.0), caption, Anchor::Start, ink));
        figure.width = figure.width.max(left + text_width(caption, SMALL_SIZE) + PADDING);
        figure.height += PITCH;
    }
    figure.sprites.push(Sprite { path: Vec::new(), role: Role::Caption, marks });
}
