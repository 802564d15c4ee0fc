//! What is written under a figure.

use super::shapes::snapped;
use super::sprite::{Role, Sprite};
use super::{Figure, Style};
use crate::display::font::text_width;
use crate::display::marks::{Anchor, Mark};

const PADDING: f64 = 12.0;
const SIZE: f64 = 18.0;
const PITCH: f64 = 26.0;
/// A narrower figure grows to this, or its sentence would be a column of single words.
const NARROWEST: f64 = 480.0;

/// Chinese has no spaces. Its lines break anywhere but before a closing mark or after an opening one.
fn may_break(before: char, after: char) -> bool {
    let is_wide = |symbol| symbol >= '\u{2E80}';
    let is_bound = " ，。；：？！、）”".contains(after) || "（“".contains(before);
    !is_bound && (before == ' ' || is_wide(before) || is_wide(after))
}

fn wrapped(text: &str, width: f64) -> Vec<String> {
    let symbols: Vec<char> = text.chars().collect();
    let mut lines: Vec<String> = Vec::new();
    for word in symbols.chunk_by(|&before, &after| !may_break(before, after)).map(String::from_iter) {
        match lines.last_mut() {
            Some(line) if text_width(line, SIZE) + text_width(word.trim_end(), SIZE) <= width => *line += &word,
            _ => lines.push(word),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

fn lines(captions: &[String], width: f64) -> impl Iterator<Item = String> {
    captions.iter().flat_map(move |caption| wrapped(caption, width.max(NARROWEST) - 2.0 * PADDING))
}

/// The most lines that any one of these takes, under a figure of this width.
pub fn most_lines(captions: &[String], width: f64) -> usize {
    captions.chunks(1).map(|caption| lines(caption, width).count()).max().unwrap_or(0)
}

/// The figure grows downward to hold its captions.
pub fn add(style: &Style, figure: &mut Figure) {
    figure.footnotes.extend(style.captions.iter().cloned());
    if style.caption_lines > 0 {
        figure.width = figure.width.max(NARROWEST);
    }
    let mut marks = Vec::new();
    for text in lines(&style.captions, figure.width) {
        figure.width = figure.width.max(text_width(&text, SIZE) + 2.0 * PADDING);
        let (y, colour) = (snapped(figure.height + PITCH / 2.0), style.theme.palette().ink);
        marks.push(Mark::Text { x: PADDING, y, text, size: SIZE, bold: false, anchor: Anchor::Start, colour });
        figure.height += PITCH;
    }
    if !marks.is_empty() || style.caption_lines > 0 {
        figure.height += PADDING / 2.0 + PITCH * style.caption_lines.saturating_sub(marks.len()) as f64;
        figure.sprites.push(Sprite { path: Vec::new(), role: Role::Caption, marks });
    }
}
