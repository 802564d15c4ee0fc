//! The text on and around each node, and the names of the layers.

use super::folding::{BoundRole, Item, Wedge};
use super::{Cast, Request};
use crate::problem::excerpt;
use crate::search::{Algorithm, Order, Turn, Window};
use crate::trace::{Status, number};

#[derive(Default)]
pub struct Text {
    pub label: String,
    pub name: Option<String>,
    /// On the edge from its parent.
    pub edge: Option<String>,
    /// α and β, or a remark, under the node.
    pub chip: Option<String>,
    /// Whether the layout makes room for a chip, since neighbours may have one too.
    pub reserves_chip: bool,
    /// The size of what is folded below.
    pub wedge: Option<String>,
}

pub struct Texts {
    pub nodes: Vec<Text>,
    /// Each layer's name, and the item whose colour it takes.
    pub layers: Vec<(String, Option<usize>)>,
}

impl Request<'_> {
    pub fn word(&self, english: &str) -> String {
        self.style.words.get(english).map_or(english, String::as_str).into()
    }
}

pub fn write(request: &Request, items: &[Item], columns: usize) -> Texts {
    let ends = items.iter().filter(|item| item.children.is_empty()).count();
    let every_window = request.cast == Cast::Tree && (4 * ends <= 3 * columns || request.style.sheet.is_some());
    Texts {
        nodes: items.iter().map(|item| text_of(request, item, every_window)).collect(),
        layers: layers(request, items),
    }
}

fn text_of(request: &Request, item: &Item, every_window: bool) -> Text {
    let node = &item.node;
    if let Some(count) = item.range {
        return Text { label: format!("… ×{}", size(count as u64)), ..Text::default() };
    }
    let entry = request.style.sheet.as_ref().and_then(|sheet| sheet.entry(&node.path));
    let label = match item.given {
        Some(value) if node.label.is_empty() => number(value),
        _ if item.peeked && !node.label.is_empty() => format!("({})", node.label),
        _ => entry.map_or_else(|| node.label.clone(), |entry| excerpt(entry.value.trim())),
    };

    let window = |Window { alpha, beta }| format!("α={} β={}", number(alpha), number(beta));
    let shows_window = node.moves > 0 && !item.peeked && (every_window || node.status == Status::Active);
    let remark = match item.bound {
        _ if request.view.peek.as_ref() == Some(&node.path) && item.peeked => Some(request.word("never searched")),
        _ if item.severed && request.trace.rules().eager => Some(request.word("generated")),
        Some(BoundRole::Source) => Some(request.word("bound")),
        _ => None,
    };
    let written = entry.filter(|entry| !(entry.alpha.is_empty() && entry.beta.is_empty()));
    let written = written.map(|entry| format!("α={} β={}", excerpt(entry.alpha.trim()), excerpt(entry.beta.trim())));

    let action = node
        .action
        .as_deref()
        .map(|name| if request.cast == Cast::Pacman { request.word(name) } else { excerpt(name) });
    // Once moves are reordered, a nameless one needs its number to be recognised.
    let reordered = request.cast == Cast::Tree && request.trace.rules().order != Order::Given && node.name.is_none();
    let action = action.or(node.path.last().filter(|_| reordered).map(|index| format!("#{}", index + 1)));
    Text {
        label,
        name: node.name.as_deref().map(excerpt),
        edge: item.facts.probability.map(number).or(action),
        reserves_chip: (every_window && node.moves > 0 && request.trace.rules().algorithm == Algorithm::AlphaBeta)
            || (remark.is_some() && item.bound.is_none()),
        chip: remark.or(written).or(node.window.filter(|_| shows_window).map(window)),
        wedge: item.wedge.map(|wedge| match wedge {
            Wedge::Exactly(nodes) => size(nodes),
            Wedge::MoreThan(nodes) => format!(">{}", size(nodes)),
        }),
    }
}

fn size(count: u64) -> String {
    let (unit, suffix) = match count {
        ..10_000 => return count.to_string(),
        10_000..999_500 => (1e3, 'k'),
        999_500..999_500_000 => (1e6, 'M'),
        _ => (1e9, 'G'),
    };
    let scaled = count as f64 / unit;
    format!("{scaled:.*}{suffix}", usize::from(scaled < 9.95))
}

fn layers(request: &Request, items: &[Item]) -> Vec<(String, Option<usize>)> {
    let inner = || items.iter().enumerate().filter(|(_, item)| item.node.moves > 0);
    let numbered = request.cast == Cast::Pacman || inner().any(|(_, item)| item.node.agent > 1);
    let mut layers = vec![(Vec::new(), None); items.iter().map(|item| item.node.path.len() + 1).max().unwrap_or(1)];
    for (id, item) in inner() {
        let (turn, agent) = (item.node.turn, item.node.agent);
        let player = request.word(match (request.cast, turn) {
            (Cast::Pacman, Turn::Max) => "Pacman",
            (Cast::Pacman, _) => "Ghost",
            (Cast::TicTacToe, Turn::Max) => "X (MAX)",
            (Cast::TicTacToe, Turn::Min) => "O (MIN)",
            (Cast::TicTacToe, Turn::Chance) => "O",
            (Cast::Tree, Turn::Max) => "MAX",
            (Cast::Tree, Turn::Min) => "MIN",
            (Cast::Tree, Turn::Chance) => "Chance",
        });
        let name = if numbered && agent > 0 { format!("{player} {agent}") } else { player };
        let (names, example) = &mut layers[item.node.path.len()];
        if !names.contains(&name) {
            *example = names.is_empty().then_some(id);
            names.push(name);
        }
    }
    let named = |(names, example): (Vec<String>, _)| match names.len() {
        0 => (request.word("Leaves"), None),
        1 => (names.concat(), example),
        _ => (request.word("Mixed"), None),
    };
    layers.into_iter().map(named).collect()
}
