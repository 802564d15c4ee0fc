//! The sentences about a step or a node.

use serde::Serialize;
use tsify::Tsify;

use super::futures::{Certainty, foreseeing};
use super::verdict::verdict;
use crate::games::Account;
use crate::history::{Cut, END, History, NodeInfo, SAVINGS_COUNTED, Soundness, Status, Step, StepKind};
use crate::label::number;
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
    /// `window` has α and β, under alpha-beta.
    Enters {
        via: Move,
        who: Who,
        moves: usize,
        window: Vec<String>,
    },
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
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Who {
    pub turn: Turn,
    #[serde(rename = "agent")]
    pub seat: u8,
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
    Adds,
    Averages {
        value: String,
    },
    /// A mistaken chance node ends on something that is not the average.
    EndsOn {
        value: String,
    },
    Untold,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct CutReason {
    pub owner: Who,
    pub via: Move,
    pub bound: String,
    /// Whether the owner is above the parent.
    pub deep: bool,
    pub round: Option<usize>,
}

/// The nodes that a cut spares: the skipped moves and all below them.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Saving {
    pub nodes: u64,
    /// There are more, which were not counted.
    pub more: bool,
}

impl Who {
    pub(super) fn at(node: &NodeInfo) -> Who {
        Who { turn: node.turn, seat: node.seat, name: node.name.clone() }
    }
}

impl Move {
    pub fn to(history: &dyn History, path: &[u32]) -> Move {
        Move { name: history.scope().explorer.move_name(path), number: path.last().map_or(0, |index| index + 1) }
    }
}

pub fn about_step(history: &dyn History, index: u64) -> Result<Vec<Sentence>> {
    let step = history.seek(index)?;
    let node = step.node();
    let who = Who::at(node);
    let via = Move::to(history, &node.path);
    let is_root = step.stack.len() == 1;
    Ok(match (&step.cut, &step.child) {
        (Some(cut), child) => {
            child.iter().filter_map(|child| clamping(history, child)).chain(cutting(history, cut)).collect()
        }
        (None, Some(child)) => {
            let future = is_root.then(|| foreseeing(history, child, index, true)).flatten();
            [future, Some(taking(history, &step, child)), tie(history, &step, child)].into_iter().flatten().collect()
        }
        _ if is_root && node.moves == 0 && !node.label.is_empty() => {
            vec![Sentence::GameOver { value: node.label.clone() }]
        }
        _ if step.kind == StepKind::Leaf => {
            vec![Sentence::Reaches { via, why: leaf_reason(history, node), value: node.label.clone() }]
        }
        _ if step.kind == StepKind::Done => verdict(history, node, index)?,
        _ if is_root => vec![Sentence::Starts { who, moves: node.moves }],
        _ => vec![Sentence::Enters { via, who, moves: node.moves, window: sides(node.entry) }],
    })
}

/// `peek` is the search of a pruned branch, if there is one.
pub fn about_node(history: &dyn History, path: &[u32], step: u64, peek: Option<&dyn History>) -> Result<Vec<Sentence>> {
    let node = history.node(path, step)?;
    let who = Who::at(&node);
    let is_told = history.is_a_searched_root_move(path, step);
    if let Some(future) = is_told.then(|| foreseeing(history, &node, step, true)).flatten() {
        return Ok(vec![future, Sentence::MoveWorth { known: node.label }]);
    }
    let first = match (node.status, node.returned) {
        (Status::Unvisited, _) => return Ok(vec![Sentence::NotReached]),
        (Status::Pruned, _) => {
            let peeked = peek.and_then(|peek| peek.node(path, END).ok()).map(|node| node.label);
            let first = Sentence::NeverSearched { peeked: peeked.filter(|label| !label.is_empty()) };
            let cut = history.why_pruned(path, step)?;
            return Ok([first].into_iter().chain(cut.iter().flat_map(|cut| cutting(history, cut))).collect());
        }
        _ if node.moves == 0 && !node.label.is_empty() => return Ok(vec![Sentence::LeafWorth { value: node.label }]),
        (_, None) => Sentence::BeingSearched { who, known: node.label.clone() },
        (_, Some(value)) => Sentence::Returned { who, value: number(value), caveat: caveat(history, &node) },
    };
    let now = (node.window != node.entry).then(|| sides(node.window));
    let windows = node.entry.map(|entry| Sentence::Windows { entry: sides(Some(entry)), now });
    Ok([first].into_iter().chain(windows).collect())
}

/// A move's name comes round again, so one that is not the root's needs its round to be told from that.
pub(super) fn round_of(history: &dyn History, node: &NodeInfo) -> Option<usize> {
    history.round_at(node.path.len()).filter(|_| !node.path.is_empty())
}

fn sides(window: Option<Window>) -> Vec<String> {
    window.map_or_else(Vec::new, |window| vec![own_bound(Turn::Max, window), own_bound(Turn::Min, window)])
}

/// The bound that a node moves: `α = 3` at MAX, `β = 3` at MIN.
fn own_bound(turn: Turn, window: Window) -> String {
    format!("{} = {}", if turn == Turn::Max { 'α' } else { 'β' }, number(window.own(turn)))
}

/// The bound that a node tests against.
fn opposing_bound(turn: Turn, window: Window) -> String {
    own_bound(if turn == Turn::Max { Turn::Min } else { Turn::Max }, window)
}

fn leaf_reason(history: &dyn History, leaf: &NodeInfo) -> LeafReason {
    match leaf.over {
        true if history.scope().explorer.profile().written_out => LeafReason::Leaf,
        true => LeafReason::Over,
        false => LeafReason::Depth,
    }
}

pub(super) fn caveat(history: &dyn History, node: &NodeInfo) -> Option<Caveat> {
    let returned = node.returned?;
    let says_more = node.known != Interval::UNKNOWN && node.known != Interval::exactly(returned);
    let misread = history.scope().soundness == Soundness::Misreading;
    says_more.then(|| Caveat { known: node.label.clone(), misread })
}

fn clamping(history: &dyn History, child: &NodeInfo) -> Option<Sentence> {
    let outside = |&returned: &f64| returned < child.known.low || returned > child.known.high;
    let clamped = child.returned.filter(outside).filter(|_| history.stray_return(child).is_none())?;
    Some(Sentence::Clamps { known: child.label.clone(), value: number(clamped) })
}

/// Whether the node has no more children to take after this step.
fn is_its_last_child(step: &Step) -> bool {
    step.node().steps.is_some_and(|(_, returns)| returns == step.index + 1)
}

fn taking(history: &dyn History, step: &Step, child: &NodeInfo) -> Sentence {
    let node = step.node();
    let effect = match (node.turn, node.running) {
        (_, None) => Effect::Untold,
        (Turn::Chance, _) if !is_its_last_child(step) => Effect::Adds,
        (Turn::Chance, Some(sum)) if node.known == Interval::exactly(sum) => Effect::Averages { value: number(sum) },
        (Turn::Chance, Some(sum)) => Effect::EndsOn { value: number(sum) },
        (_, Some(value)) if !step.improved => Effect::Keeps { value: number(value) },
        (turn, _) => Effect::Improves {
            turn,
            bound: node.window.filter(|_| step.tightened).map(|window| own_bound(turn, window)),
        },
    };
    Sentence::Takes {
        who: Who::at(node),
        via: Move::to(history, &child.path),
        value: child.returned.map(number).unwrap_or_default(),
        caveat: caveat(history, child),
        effect,
    }
}

fn tie(history: &dyn History, step: &Step, child: &NodeInfo) -> Option<Sentence> {
    let node = step.node();
    let window = node.window.filter(|_| history.scope().job.method.cutoff == Cutoff::Strict)?;
    let is_a_tie = node.turn != Turn::Chance && node.running == Some(window.opposing(node.turn));
    let goes_on = step.improved && is_a_tie && !is_its_last_child(step);
    // The tie is not the reason if a mistaken search has no test here, or was handed a wrong value.
    let is_the_reason = goes_on
        && history.stray_return(child).is_none()
        && history.scope().cuts_if_ties_do(&node.path, node.turn, history.standing(&node.path, step.index)?);
    is_the_reason.then(|| Sentence::TieGoesOn { tie: format!("v = {}", opposing_bound(node.turn, window)) })
}

fn cutting(history: &dyn History, cut: &Cut) -> Vec<Sentence> {
    let at = &cut.at;
    let window = at.window.unwrap_or(Window::OPEN);
    let test = match history.scope().job.method.cutoff {
        Cutoff::UpdateFirst if window.alpha >= window.beta => sides(at.window).join(" ≥ "),
        _ => format!("{} {} {}", number(cut.value), cut.comparison, opposing_bound(at.turn, window)),
    };
    let too_late = history.comes_too_late(cut).then_some(Sentence::CutTooLate);
    let reason = cut_reason(history, cut);
    let cuts = Sentence::Cuts {
        who: Who::at(at),
        value: number(cut.value),
        reason,
        test,
        skipped: cut.skipped,
        kind: if at.turn == Turn::Max { 'β' } else { 'α' },
        saving: saving(history, cut).filter(|_| too_late.is_none()),
    };
    [cuts].into_iter().chain(too_late).collect()
}

fn saving(history: &dyn History, cut: &Cut) -> Option<Saving> {
    match history.nodes_skipped(cut) {
        Some(nodes) => (nodes > cut.skipped as u64).then_some(Saving { nodes, more: false }),
        None => Some(Saving { nodes: SAVINGS_COUNTED, more: true }),
    }
}

/// None unless the leaves seen prove it, which in a mistaken search they may not.
fn cut_reason(history: &dyn History, cut: &Cut) -> Option<CutReason> {
    let source = cut.source.as_ref()?;
    let is_proven = match cut.at.turn {
        Turn::Max => cut.at.known.low >= cut.value && source.via.known.high <= cut.bound,
        _ => cut.at.known.high <= cut.value && source.via.known.low >= cut.bound,
    };
    is_proven.then(|| CutReason {
        owner: Who::at(&source.owner),
        via: Move::to(history, &source.via.path),
        bound: number(cut.bound),
        deep: cut.is_deep(),
        round: round_of(history, &source.owner),
    })
}
