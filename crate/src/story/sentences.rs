//! The sentences about a step or a node.

use serde::Serialize;
use tsify::Tsify;

use super::cuts::{BoundedAverage, CutReason, Saving, cutting};
use super::deepening::{self, MemorySentence};
use super::futures::{Certainty, foreseeing};
use super::mcts::{self, SamplingSentence};
use super::verdict::verdict;
use crate::games::Account;
use crate::history::{END, History, NodeInfo, Soundness, Status, Step, StepKind};
use crate::numerals::Numerals;
use crate::problem::Result;
use crate::search::{Cutoff, Interval, Knowledge, Turn, Window};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Sentence {
    /// The root is a leaf.
    GameOver {
        value: String,
    },
    Starts {
        who: Who,
        moves: usize,
    },
    /// Every leaf is known to lie in this range.
    Bounded {
        range: String,
    },
    /// There are several players, and so there are no cuts.
    CannotPrune,
    /// `window` has α and β, under alpha-beta.
    Enters {
        via: Move,
        who: Who,
        moves: usize,
        window: Vec<String>,
    },
    /// A chance node has handed down a window other than its own, and than the bounds.
    Rescaled,
    Reaches {
        via: Move,
        why: LeafReason,
        value: String,
    },
    Takes {
        who: Who,
        via: Move,
        value: String,
        caveat: Option<Caveat>,
        effect: Effect,
    },
    /// v equals the bound, which the strict test lets pass.
    TieGoesOn {
        tie: String,
    },
    /// Fail-hard has moved a value into the window.
    Clamps {
        known: String,
        value: String,
    },
    Cuts {
        who: Who,
        value: String,
        /// No leaf can be better for the mover.
        #[serde(rename = "isExtreme")]
        is_extreme: bool,
        /// Of the chance nodes from here up to the bound's owner.
        averages: Vec<BoundedAverage>,
        reason: Option<CutReason>,
        test: String,
        skipped: usize,
        /// The bound that it tests against, which gives the cut its name.
        #[tsify(type = "\"α\" | \"β\"")]
        kind: char,
        /// None where the skipped moves are all leaves.
        saving: Option<Saving>,
    },
    /// The skipped moves' positions had been made before the cut.
    CutTooLate,
    Decides {
        who: Who,
        via: Move,
        value: String,
    },
    /// A mistaken search takes the move to be worth a value that its leaves do not prove.
    DecidesUnproven {
        who: Who,
        via: Move,
        value: String,
        caveat: Option<Caveat>,
    },
    RootWorth {
        value: String,
    },
    /// The future of a root move: `via`, or else the one just chosen.
    Foresees {
        via: Option<Move>,
        account: Account,
        certainty: Certainty,
    },
    /// Other moves are worth the same as the one chosen. Many are only counted.
    Ties {
        moves: Vec<Move>,
        count: usize,
        drawn: bool,
    },
    /// They were cut off at a bound equal to its value.
    MayTie {
        moves: Vec<Move>,
        count: usize,
    },
    /// This move wins at once, but ties with one that is searched before it.
    PassesOverWin {
        via: Move,
    },

    NotReached,
    NeverSearched {
        peeked: Option<String>,
    },
    LeafWorth {
        value: String,
    },
    /// An inner node has a value written on it.
    HasStaticValue {
        value: String,
    },
    MoveWorth {
        known: String,
    },
    BeingSearched {
        who: Who,
        known: String,
    },
    Returned {
        who: Who,
        value: String,
        caveat: Option<Caveat>,
    },
    Windows {
        entry: Vec<String>,
        now: Option<Vec<String>>,
    },

    Memory {
        said: MemorySentence,
    },
    Sampling {
        said: SamplingSentence,
    },
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Who {
    pub turn: Turn,
    #[serde(rename = "agent")]
    pub seat: u8,
    /// In a game of several players, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<u8>,
    pub name: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Move {
    pub name: Option<String>,
    /// Its place in the given order, from 1.
    pub number: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LeafReason {
    Leaf,
    Over,
    Depth,
    /// The depth ends at a node with a static value.
    Static,
}

/// What is known of a node, where that is not just what it returned.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Caveat {
    pub known: String,
    /// The search has looked at the wrong leaves, so nothing is said of the true value.
    pub misread: bool,
}

/// What a child's value does to its parent.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Effect {
    /// `bound` is α or β, if that moves too.
    Improves {
        turn: Turn,
        bound: Option<String>,
    },
    Keeps {
        value: String,
    },
    /// One of several players finds their own number, `own`, the highest so far.
    Prefers {
        own: String,
    },
    /// They keep `value`, in which their own number is `kept`.
    Declines {
        own: String,
        kept: String,
        value: String,
    },
    /// `known` is the range that bounds leave for the average.
    Adds {
        known: Option<String>,
    },
    Averages {
        value: String,
    },
    /// A mistaken chance node ends on something that is not the average.
    EndsOn {
        value: String,
    },
    Untold,
}

impl Who {
    pub(super) fn at(node: &NodeInfo) -> Who {
        Who { turn: node.turn, seat: node.seat, player: node.player, name: node.name.clone() }
    }
}

impl Move {
    pub fn to(history: &dyn History, path: &[u32]) -> Move {
        Move { name: history.scope().explorer.move_name(path), number: path.last().map_or(0, |index| index + 1) }
    }
}

pub fn about_step(history: &dyn History, index: u64) -> Result<Vec<Sentence>> {
    let step = history.seek(index)?;
    if let Some(sampled) = history.sampled() {
        return mcts::about_step(history, sampled, index);
    }
    if let Some(sentences) = deepening::instead(history, &step) {
        return Ok(sentences);
    }
    let numerals = &history.scope().numerals.among(step.numbers());
    let node = step.node();
    let who = Who::at(node);
    let via = Move::to(history, &node.path);
    let is_root = step.stack.len() == 1;
    Ok(match (&step.cut, &step.child) {
        (Some(cut), child) => {
            child.iter().filter_map(|child| clamping(history, numerals, child)).chain(cutting(history, cut)).collect()
        }
        (None, Some(child)) => {
            let future = is_root.then(|| foreseeing(history, child, index, true)).flatten();
            let taken = taking(history, numerals, &step, child)?;
            [future, Some(taken), tie(history, numerals, &step, child)].into_iter().flatten().collect()
        }
        _ if is_root && node.moves == 0 && !node.label.is_empty() => {
            vec![Sentence::GameOver { value: node.label.clone() }]
        }
        _ if step.kind == StepKind::Leaf => {
            vec![Sentence::Reaches { via, why: leaf_reason(history, node), value: node.label.clone() }]
        }
        _ if step.kind == StepKind::Done => verdict(history, node, index)?,
        _ if is_root => {
            let starts =
                deepening::starting_a_pass(history, index).unwrap_or(Sentence::Starts { who, moves: node.moves });
            [starts].into_iter().chain(bounds(history)).chain(deepening::arriving(history, node, index)).collect()
        }
        _ => {
            let enters = Sentence::Enters { via, who, moves: node.moves, window: sides(numerals, node.entry) };
            [enters]
                .into_iter()
                .chain(rescaling(history, &step))
                .chain(deepening::arriving(history, node, index))
                .collect()
        }
    })
}

/// `peek` is the search of a pruned branch, if there is one.
pub fn about_node(history: &dyn History, path: &[u32], step: u64, peek: Option<&dyn History>) -> Result<Vec<Sentence>> {
    if let Some(sampled) = history.sampled() {
        return mcts::about_node(history, sampled, path, step);
    }
    let node = history.node(path, step)?;
    if let Some(settled) = deepening::settling(history, &node, step).filter(|_| node.status != Status::Unvisited) {
        return Ok(settled);
    }
    let numerals = &history.scope().numerals.among(node.numbers());
    let who = Who::at(&node);
    let is_told = history.is_a_searched_root_move(path, step);
    if let Some(future) = is_told.then(|| foreseeing(history, &node, step, true)).flatten() {
        return Ok(vec![future, Sentence::MoveWorth { known: node.label }]);
    }
    let written = history.facts(path, step)?.jotting.value.filter(|_| node.moves > 0);
    let static_value = written.map(|value| Sentence::HasStaticValue { value: numerals.number(value) });
    let first = match (node.status, node.returned) {
        (Status::Unvisited, _) => Sentence::NotReached,
        (Status::Pruned, _) => {
            let peeked = peek.and_then(|peek| peek.node(path, END).ok()).map(|node| node.label);
            let first = Sentence::NeverSearched { peeked: peeked.filter(|label| !label.is_empty()) };
            let cut = history.why_pruned(path, step)?;
            let why = cut.map_or_else(|| deepening::settling_above(history, path, step), |cut| cutting(history, &cut));
            return Ok([first].into_iter().chain(why).collect());
        }
        _ if node.moves == 0 && !node.label.is_empty() => return Ok(vec![Sentence::LeafWorth { value: node.label }]),
        (_, None) => Sentence::BeingSearched { who, known: node.label_in(numerals) },
        _ => Sentence::Returned { who, value: node.returned_in(numerals), caveat: caveat(history, numerals, &node) },
    };
    let now = (node.window != node.entry).then(|| sides(numerals, node.window));
    let windows = node.entry.map(|entry| Sentence::Windows { entry: sides(numerals, Some(entry)), now });
    let left_out = deepening::leaving_out(history, path, step).filter(|_| node.status != Status::Unvisited);
    Ok([first].into_iter().chain(windows).chain(static_value).chain(left_out).collect())
}

fn bounds(history: &dyn History) -> Option<Sentence> {
    let range = history.scope().numerals.label(history.scope().rules.bounds?);
    (!range.is_empty()).then_some(Sentence::Bounded { range })
}

fn rescaling(history: &dyn History, step: &Step) -> Option<Sentence> {
    let Interval { low, high } = history.scope().rules.bounds?;
    let [.., parent, node] = &step.stack[..] else { return None };
    let is_new = node.entry != parent.entry && node.entry? != Window { alpha: low, beta: high };
    (parent.turn == Turn::Chance && is_new).then_some(Sentence::Rescaled)
}

/// A move's name comes round again, so one that is not the root's needs its round to be told from that.
pub(super) fn round_of(history: &dyn History, node: &NodeInfo) -> Option<usize> {
    history.round_at(node.path.len()).filter(|_| !node.path.is_empty())
}

pub(super) fn sides(numerals: &Numerals, window: Option<Window>) -> Vec<String> {
    window.iter().flat_map(|&window| [Turn::Max, Turn::Min].map(|turn| own_bound(numerals, turn, window))).collect()
}

/// The bound that a node moves: `α = 3` at MAX, `β = 3` at MIN.
fn own_bound(numerals: &Numerals, turn: Turn, window: Window) -> String {
    format!("{} = {}", if turn == Turn::Max { 'α' } else { 'β' }, numerals.number(window.own(turn)))
}

/// The bound that a node tests against.
pub(super) fn opposing_bound(numerals: &Numerals, turn: Turn, window: Window) -> String {
    own_bound(numerals, if turn == Turn::Max { Turn::Min } else { Turn::Max }, window)
}

fn leaf_reason(history: &dyn History, leaf: &NodeInfo) -> LeafReason {
    match (leaf.over, history.scope().explorer.profile().written_out) {
        (true, true) => LeafReason::Leaf,
        (true, false) => LeafReason::Over,
        (false, true) => LeafReason::Static,
        (false, false) => LeafReason::Depth,
    }
}

pub(super) fn caveat(history: &dyn History, numerals: &Numerals, node: &NodeInfo) -> Option<Caveat> {
    let returned = node.returned?;
    let says_more = node.known != Interval::UNKNOWN && node.known != Interval::exactly(returned);
    let misread = history.scope().soundness == Soundness::Misreading;
    says_more.then(|| Caveat { known: node.label_in(numerals), misread })
}

fn clamping(history: &dyn History, numerals: &Numerals, child: &NodeInfo) -> Option<Sentence> {
    let outside = |&returned: &f64| returned < child.known.low || returned > child.known.high;
    let clamped = child.returned.filter(outside).filter(|_| history.stray_return(child).is_none())?;
    Some(Sentence::Clamps { known: child.label_in(numerals), value: numerals.number(clamped) })
}

fn taking(history: &dyn History, numerals: &Numerals, step: &Step, child: &NodeInfo) -> Result<Sentence> {
    Ok(Sentence::Takes {
        who: Who::at(step.node()),
        via: Move::to(history, &child.path),
        value: child.returned_in(numerals),
        caveat: caveat(history, numerals, child),
        effect: match &child.values {
            Some(values) => effect_on_a_player(history, numerals, step, values)?,
            None => effect(numerals, step),
        },
    })
}

fn effect(numerals: &Numerals, step: &Step) -> Effect {
    let node = step.node();
    let Some(running) = node.running else { return Effect::Untold };
    let value = numerals.number(running);
    match node.turn {
        Turn::Chance if !step.is_last_child() => {
            Effect::Adds { known: Some(node.label_in(numerals)).filter(|label| !label.is_empty()) }
        }
        Turn::Chance if node.known == Interval::exactly(running) => Effect::Averages { value },
        Turn::Chance => Effect::EndsOn { value },
        _ if !step.improved => Effect::Keeps { value },
        turn => {
            let moved = node.window.filter(|_| step.tightened);
            Effect::Improves { turn, bound: moved.map(|window| own_bound(numerals, turn, window)) }
        }
    }
}

/// `offered` is what the child returned for each player.
fn effect_on_a_player(history: &dyn History, numerals: &Numerals, step: &Step, offered: &[f64]) -> Result<Effect> {
    let node = step.node();
    let Some(kept) = history.values_so_far(&node.path, step.index) else {
        return Ok(match node.turn {
            Turn::Chance if step.is_last_child() => {
                Effect::Averages { value: history.node(&node.path, step.index + 1)?.label }
            }
            Turn::Chance => Effect::Adds { known: None },
            _ => Effect::Untold,
        });
    };
    let seat = usize::from(node.seat);
    let numerals = numerals.among([offered[seat], kept[seat]]);
    let own = numerals.number(offered[seat]);
    Ok(if step.improved {
        Effect::Prefers { own }
    } else {
        Effect::Declines { own, kept: numerals.number(kept[seat]), value: numerals.tuple(&kept) }
    })
}

fn tie(history: &dyn History, numerals: &Numerals, step: &Step, child: &NodeInfo) -> Option<Sentence> {
    let node = step.node();
    let window = node.window.filter(|_| history.scope().spec.method.cutoff == Cutoff::Strict)?;
    let is_a_tie = node.turn != Turn::Chance && node.running == Some(window.opposing(node.turn));
    let goes_on = step.improved && is_a_tie && !step.is_last_child();
    // The tie is not the reason if a mistaken search has no test here, or was handed a wrong value.
    let is_the_reason = goes_on
        && history.stray_return(child).is_none()
        && history.scope().cuts_if_ties_do(&node.path, node.turn, history.state(&node.path, step.index)?);
    is_the_reason.then(|| Sentence::TieGoesOn { tie: format!("v = {}", opposing_bound(numerals, node.turn, window)) })
}
