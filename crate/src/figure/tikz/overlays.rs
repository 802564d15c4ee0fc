//! Figures as the overlays of one Beamer picture. It uses no macro of ours, so it can be pasted into any deck.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

use super::{LONGEST_SIDE, POINTS_PER_UNIT, anchor_name, command, definitions, paper, text};
use crate::display::font::text_width;
use crate::display::marks::Mark;
use crate::figure::Figure;
use crate::figure::shapes::placed;

/// TeX holds a whole frame in memory several times over, so a longer picture goes on in another frame.
const MOST_BYTES: usize = 500_000;
const FONT_POINTS: f64 = 10.0;

/// A `tikzpicture`, and the indices of the overlays in it.
pub struct Overlaid {
    pub tikz: String,
    pub overlays: Range<usize>,
    pub aspect: f64,
}

/// A command, and the first and last overlay that have it, counted from 1.
type Stroke = (String, usize, usize);

/// Text is scaled, since a deck's fonts may come in only a few sizes.
fn command_in_deck(mark: &Mark, unit: f64, colours: &mut BTreeSet<&'static str>) -> String {
    let Mark::Text { x, y, text, size, bold, anchor, colour } = mark else { return command(mark, unit, colours) };
    colours.insert(&colour[1..]);
    let mut set = text::escaped(text);
    if *bold {
        // \boldmath acts once more after its group, where TikZ would take it for a part of the path.
        set = format!("{{\\bfseries\\boldmath {set}}}");
    }
    if set.contains('$') {
        let most = (text_width(text, *size) + 2.0) / size * FONT_POINTS;
        set = format!("\\resizebox{{\\ifdim\\width>{most:.1}pt {most:.1}pt\\else\\width\\fi}}{{!}}{{{set}}}");
    }
    let (scale, x, y) = (size * unit / FONT_POINTS, x * unit, (y + 0.35 * size) * unit);
    let (anchor, colour) = (anchor_name(*anchor), &colour[1..]);
    format!("\\node[anchor={anchor}, text=c{colour}, scale={scale:.3}] at ({x:.2},{y:.2}) {{{set}}};\n")
}

/// What the last overlay has already is written once, where that keeps the order of drawing.
fn merged(strokes: Vec<Stroke>, commands: Vec<String>, overlay: usize) -> Vec<Stroke> {
    let mut places: HashMap<String, VecDeque<usize>> = HashMap::new();
    for (place, (command, ..)) in strokes.iter().enumerate().filter(|(_, stroke)| stroke.2 + 1 == overlay) {
        places.entry(command.clone()).or_default().push_back(place);
    }
    let (mut earlier, mut passed, mut all) = (strokes.into_iter(), 0, Vec::new());
    for command in commands {
        let ahead = |same: &mut VecDeque<usize>| std::iter::from_fn(|| same.pop_front()).find(|&place| place >= passed);
        match places.get_mut(&command).and_then(ahead) {
            Some(place) => {
                all.extend(earlier.by_ref().take(place - passed));
                all.extend(earlier.next().map(|(command, first, _)| (command, first, overlay)));
                passed = place + 1;
            }
            None => all.push((command, overlay, overlay)),
        }
    }
    all.extend(earlier);
    all
}

fn written(strokes: &[Stroke], overlays: usize) -> String {
    let group = |group: &[Stroke]| {
        let commands: String = group.iter().map(|(command, ..)| command.as_str()).collect();
        match group[0] {
            (_, 1, last) if last == overlays => commands,
            (_, first, last) => format!("\\only<{first}-{last}>{{{}}}\n", commands.trim_end()),
        }
    };
    strokes.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)).map(group).collect()
}

/// Each overlay is a row of figures. A column is as wide as it ever gets, so that nothing moves.
pub fn overlaid(rows: &[Vec<Figure>]) -> Vec<Overlaid> {
    let mut edges = vec![0.0];
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let widest = rows.iter().filter_map(|row| row.get(column)).map(|figure| figure.width).fold(0.0, f64::max);
        edges.push(edges[column] + widest);
    }
    let Some(first) = rows.iter().flatten().next() else { return Vec::new() };
    let (width, height) =
        (edges[edges.len() - 1], rows.iter().flatten().map(|figure| figure.height).fold(1.0, f64::max));
    let unit = POINTS_PER_UNIT.min(LONGEST_SIDE / 4.0 / width.max(height));
    let (mut pictures, mut start, mut strokes, mut colours) = (Vec::new(), 0, Vec::new(), BTreeSet::new());
    for (row, end) in rows.iter().zip(1..) {
        let marks = row
            .iter()
            .zip(&edges)
            .flat_map(|(figure, &left)| figure.marks().map(move |mark| placed(mark.clone(), 1.0, (left, 0.0))));
        let all = [paper(first.paper, width, height)].into_iter().chain(marks);
        strokes = merged(strokes, all.map(|mark| command_in_deck(&mark, unit, &mut colours)).collect(), end - start);
        if end < rows.len() && strokes.iter().map(|(command, ..)| command.len()).sum::<usize>() < MOST_BYTES {
            continue;
        }
        let tikz = format!(
            "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, inner sep=0pt, font=\\sffamily\\fontsize{{{FONT_POINTS}}}{{{FONT_POINTS}}}\\selectfont]\n\
             {}\\useasboundingbox (0,0) rectangle ({:.2},{:.2});\n{}\\end{{tikzpicture}}",
            definitions(&colours),
            width * unit,
            height * unit,
            written(&std::mem::take(&mut strokes), end - start)
        );
        pictures.push(Overlaid { tikz, overlays: start..end, aspect: width / height });
        start = end;
    }
    pictures
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn each_overlay_keeps_its_commands_in_their_order(
            overlays in prop::collection::vec(prop::collection::vec("[a-e]", 0..8), 1..6),
        ) {
            let strokes = overlays.iter().zip(1..).fold(Vec::new(), |all, (own, number)| merged(all, own.clone(), number));
            for (own, number) in overlays.iter().zip(1..) {
                let shown = strokes.iter().filter(|(_, first, last)| (*first..=*last).contains(&number));
                prop_assert_eq!(&Vec::from_iter(shown.map(|(command, ..)| command.clone())), own);
            }
        }
    }
}
