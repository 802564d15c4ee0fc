//! The text on and around each node, and the names of the layers.

use super::Request;
use super::folding::{BoundRole, Item, Wedge};
use crate::history::Status;
use crate::label::number;
use crate::problem::excerpt;
use crate::search::Order;
use crate::word::Word;

const LEAVES: Word = Word::new("leaves", "Leaves");
const MIXED: Word = Word::new("mixed", "Mixed");
const NEVER_SEARCHED: Word = Word::new("neverSearched", "never searched");
const GENERATED: Word = Word::new("generated", "generated");
const BOUND: Word = Word::new("bound", "bound");
const RETURNS: Word = Word::new("returns", "returns");

/// All that a figure says, besides its game's words.
pub const WORDS: [Word; 6] = [LEAVES, MIXED, NEVER_SEARCHED, GENERATED, BOUND, RETURNS];

#[derive(Default)]
pub struct NodeText {
    pub label: String,
    pub name: Option<String>,
    /// On the edge from its parent.
    pub edge: Option<String>,
    pub window: Option<String>,
    /// It takes the window's place under the node.
    pub remark: Option<String>,
    /// Whether the layout makes room for a chip, since neighbours may have one too.
    pub reserves_chip: bool,
    /// The size of what is folded below.
    pub wedge: Option<String>,
}

impl NodeText {
    /// What stands under the node.
    pub fn chip(&self) -> Option<&str> {
        self.remark.as_deref().or(self.window.as_deref())
    }
}

pub struct Layer {
    pub name: String,
    /// The item whose colour it takes.
    pub example: Option<usize>,
}

pub struct Texts {
    pub nodes: Vec<NodeText>,
    pub layers: Vec<Layer>,
}

impl Request<'_> {
    fn word(&self, word: Word) -> String {
        self.style.words.get(word.code).map_or(word.english, String::as_str).into()
    }
}

pub fn write(request: &Request, items: &[Item], columns: usize) -> Texts {
    let ends = items.iter().filter(|item| item.children.is_empty()).count();
    let has_room = 4 * ends <= 3 * columns || request.style.sheet.is_some();
    let every_window = request.profile().written_out && has_room;
    Texts {
        nodes: items.iter().map(|item| text_of(request, item, every_window)).collect(),
        layers: layers(request, items),
    }
}

fn text_of(request: &Request, item: &Item, every_window: bool) -> NodeText {
    if let Some(count) = item.range {
        return NodeText { label: format!("… ×{}", size(count as u64)), ..NodeText::default() };
    }
    let remark = remark(request, item);
    let has_window = every_window && item.node.moves > 0 && request.history.scope().job.method.prunes();
    NodeText {
        label: label(request, item),
        name: item.node.name.as_deref().map(excerpt),
        edge: item.facts.probability.map(number).or_else(|| move_name(request, item)),
        window: window(request, item, every_window).filter(|_| remark.is_none()),
        reserves_chip: has_window || (remark.is_some() && item.bound != Some(BoundRole::Source)),
        remark,
        wedge: item.wedge.map(|wedge| match wedge {
            Wedge::Exactly(nodes) => size(nodes),
            Wedge::MoreThan(nodes) => format!(">{}", size(nodes)),
        }),
    }
}

fn label(request: &Request, item: &Item) -> String {
    let known = &item.node.label;
    match (item.given, request.answer(item)) {
        (Some(value), _) if known.is_empty() => number(value),
        _ if item.peeked && !known.is_empty() => format!("({known})"),
        (_, Some(answer)) => excerpt(answer.value.trim()),
        _ => known.clone(),
    }
}

fn window(request: &Request, item: &Item, every_window: bool) -> Option<String> {
    let node = &item.node;
    let answered = request.answer(item).filter(|answer| !(answer.alpha.is_empty() && answer.beta.is_empty()));
    let shows = node.moves > 0 && !item.peeked && (every_window || node.status == Status::Active);
    let (alpha, beta) = match answered {
        Some(answer) => (excerpt(answer.alpha.trim()), excerpt(answer.beta.trim())),
        None => node.window.filter(|_| shows).map(|window| (number(window.alpha), number(window.beta)))?,
    };
    Some(format!("α={alpha} β={beta}"))
}

fn remark(request: &Request, item: &Item) -> Option<String> {
    if item.peeked && request.view.peek.as_ref() == Some(&item.node.path) {
        Some(request.word(NEVER_SEARCHED))
    } else if item.wasted {
        Some(request.word(GENERATED))
    } else if item.bound == Some(BoundRole::Source) {
        Some(request.word(BOUND))
    } else if let Some(returned) = request.history.stray_return(&item.node) {
        // Leaves stand too close together for the word.
        let returns = if item.node.moves == 0 { "↑".into() } else { request.word(RETURNS) + " " };
        Some(returns + &number(returned))
    } else {
        item.note.as_deref().map(excerpt)
    }
}

fn move_name(request: &Request, item: &Item) -> Option<String> {
    let profile = request.profile();
    if let Some(name) = &item.node.action {
        let word = profile.move_words.iter().find(|word| word.code == name);
        return Some(word.map_or_else(|| excerpt(name), |&word| request.word(word)));
    }
    // Once moves are reordered, a nameless one needs its number to be recognised.
    let reordered = request.history.scope().job.method.order != Order::Given;
    let needs_number = reordered && !profile.sketched && item.node.name.is_none();
    item.node.path.last().filter(|_| needs_number).map(|index| format!("#{}", index + 1))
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

fn layers(request: &Request, items: &[Item]) -> Vec<Layer> {
    let profile = request.profile();
    let inner = || items.iter().enumerate().filter(|(_, item)| item.node.moves > 0);
    let numbered = profile.numbers_players || inner().any(|(_, item)| item.node.seat > 1);
    let count = items.iter().map(|item| item.node.path.len() + 1).max().unwrap_or(1);
    let mut layers: Vec<Option<Layer>> = (0..count).map(|_| None).collect();
    for (id, Item { node, .. }) in inner() {
        let player = request.word(profile.player(node.turn));
        let name = if numbered && node.seat > 0 { format!("{player} {}", node.seat) } else { player };
        let layer = layers[node.path.len()].get_or_insert_with(|| Layer { name: name.clone(), example: Some(id) });
        if layer.name != name {
            *layer = Layer { name: request.word(MIXED), example: None };
        }
    }
    let leaves = || Layer { name: request.word(LEAVES), example: None };
    layers.into_iter().map(|layer| layer.unwrap_or_else(leaves)).collect()
}
