//! The sentences about deepening and the transposition table.

use serde::Serialize;
use tsify::Tsify;

use super::sentences::{Move, Sentence, Who, opposing_bound};
use crate::history::{History, NodeInfo, Recap, SAVINGS_COUNTED, Step, StepKind, child_path, shared_length};
use crate::search::deepening::{TABLE_BYTES, TABLE_ENTRIES};
use crate::search::plain::{HitKind, TableHit};
use crate::search::{Turn, Window};
use crate::shares::percent;

/// Two ways to a position are told apart by their moves if they differ in no more than this many.
const MOST_TOLD: usize = 4;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MemorySentence {
    PassStarts {
        number: usize,
        depth: PassDepth,
    },
    TableStarts {
        positions: usize,
        mebibytes: usize,
    },
    /// The last pass's best line went on with this move.
    FollowsLine {
        via: Move,
    },
    /// The table has only the move that was best, since it was searched to another depth or gave too loose a bound.
    TriesStoredMove {
        via: Move,
        plies: u32,
        loose_bound: Option<String>,
    },
    /// The table has the position.
    MeetsAgain {
        ways: Ways,
        is_symmetric: bool,
        in_pass: Option<usize>,
    },
    /// `test` is what makes a bound enough. `spared` counts the whole tree below.
    Settles {
        known: String,
        test: Option<String>,
        spared: Option<u64>,
    },
    LeftOut {
        nodes: u64,
    },
    PassEnds {
        depth: PassDepth,
        who: Who,
        via: Option<Move>,
        value: String,
        nodes: u64,
        change: Option<Change>,
    },
    /// `earlier` is the share of the nodes that went on the passes before the last.
    PassesCost {
        nodes: u64,
        earlier: String,
    },
    /// No line was ended by the depth.
    SeenToTheEnd,
    TableSettled {
        hits: u64,
    },
}

impl From<MemorySentence> for Sentence {
    fn from(said: MemorySentence) -> Sentence {
        Sentence::Memory { said }
    }
}

/// The earlier way to a position had the moves `before` where this one has `now`. Both are empty if they are too many
/// to tell, or if that way was not logged.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Ways {
    before: Vec<Move>,
    now: Vec<Move>,
    /// Who made all of them, with the others' moves between. Otherwise they follow one another.
    who: Option<Who>,
}

/// The best move, against that of the pass before.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Same,
    Other,
}

/// In the unit that the depth was given in.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PassDepth {
    pub count: u32,
    pub in_rounds: bool,
}

impl PassDepth {
    fn of(history: &dyn History, plies: u32) -> PassDepth {
        let plies_per_pass = history.scope().spec.kind.memory().plies_per_pass.unwrap_or(1);
        PassDepth { count: plies.div_ceil(plies_per_pass), in_rounds: plies_per_pass > 1 }
    }
}

/// One pass, as the row of passes shows it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PassSummary {
    pub first_step: u64,
    pub last_step: u64,
    pub plies: u32,
    pub depth: PassDepth,
    pub best: Option<Move>,
    pub value: String,
    pub nodes: u64,
}

/// Empty without deepening.
pub fn passes(history: &dyn History) -> Vec<PassSummary> {
    let recap = history.recap().filter(|_| history.scope().spec.kind.memory().plies_per_pass.is_some());
    let summaries = recap.into_iter().flat_map(|recap| &recap.passes).map(|pass| PassSummary {
        first_step: pass.first_step,
        last_step: pass.last_step,
        plies: pass.plies,
        depth: PassDepth::of(history, pass.plies),
        best: history.best_move(&[], pass.last_step).map(|index| Move::to(history, &[index])),
        value: history.node(&[], pass.last_step).map(|root| root.label).unwrap_or_default(),
        nodes: pass.nodes,
    });
    summaries.collect()
}

/// What is said in place of the plain search's sentences, at a step that only a search with a memory has.
pub(super) fn instead(history: &dyn History, step: &Step) -> Option<Vec<Sentence>> {
    let recap = history.recap()?;
    match step.kind {
        StepKind::TableHit => settling(history, step.node(), step.index),
        StepKind::Done if step.index < history.last_step() => Some(vec![ending_a_pass(history, recap, step).into()]),
        _ => None,
    }
}

/// The first sentence of a pass, if the search deepens.
pub(super) fn starting_a_pass(history: &dyn History, step: u64) -> Option<Sentence> {
    history.scope().spec.kind.memory().plies_per_pass?;
    let number = history.recap()?.pass_at(step) + 1;
    Some(MemorySentence::PassStarts { number, depth: PassDepth::of(history, history.plies(step)) }.into())
}

/// What follows the sentence about the arrival at an inner node.
pub(super) fn arriving(history: &dyn History, node: &NodeInfo, step: u64) -> Vec<Sentence> {
    let notes = history.lifetime(&node.path, step).notes();
    let to = |index| Move::to(history, &child_path(&node.path, index));
    let has_table = history.scope().spec.kind.memory().table;
    let table = MemorySentence::TableStarts { positions: TABLE_ENTRIES, mebibytes: TABLE_BYTES >> 20 };
    let stored_move = |table_hit: Box<TableHit>| MemorySentence::TriesStoredMove {
        via: to(table_hit.best),
        plies: table_hit.plies,
        loose_bound: table_hit
            .is_as_deep
            .then(|| history.scope().numerals.among(node.numbers()).label(table_hit.known)),
    };
    let sentences = [
        (has_table && step == 0).then_some(table),
        notes.principal_move.filter(|_| node.moves > 1).map(|index| MemorySentence::FollowsLine { via: to(index) }),
        notes.table_hit.map(stored_move),
    ];
    sentences.into_iter().flatten().map(Sentence::from).chain(leaving_out(history, &node.path, step)).collect()
}

/// For a node whose subtree was searched, but not logged.
pub(super) fn leaving_out(history: &dyn History, path: &[u32], step: u64) -> Option<Sentence> {
    let lifetime = history.lifetime(path, step);
    lifetime
        .end()
        .filter(|_| lifetime.notes().is_truncated)
        .map(|end| MemorySentence::LeftOut { nodes: end.work.nodes }.into())
}

/// Why a position that the table has is not searched.
pub(super) fn settling(history: &dyn History, node: &NodeInfo, step: u64) -> Option<Vec<Sentence>> {
    let table_hit = history.table_hit(&node.path, step).filter(|table_hit| table_hit.kind != HitKind::Move)?;
    let numerals = history.scope().numerals.among(node.numbers());
    let ways = table_hit
        .earlier
        .as_ref()
        .and_then(|earlier| differences(history, &earlier.path, &node.path, step))
        .unwrap_or_default();
    let own_pass = history.recap()?.pass_at(step);
    let meets = MemorySentence::MeetsAgain {
        ways,
        is_symmetric: table_hit.is_symmetric,
        in_pass: table_hit.earlier.filter(|earlier| earlier.pass != own_pass).map(|earlier| earlier.pass + 1),
    };
    let test = (table_hit.kind == HitKind::Bound).then(|| {
        let (side, value) = if table_hit.known.low > f64::NEG_INFINITY {
            (Turn::Max, table_hit.known.low)
        } else {
            (Turn::Min, table_hit.known.high)
        };
        let comparison = history.scope().spec.method.cutoff.comparison(side);
        let bound = opposing_bound(&numerals, side, node.entry.unwrap_or(Window::OPEN));
        format!("{} {comparison} {bound}", numerals.number(value))
    });
    let spared = history.nodes_below(&node.path, step, SAVINGS_COUNTED);
    Some(vec![meets.into(), MemorySentence::Settles { known: numerals.label(table_hit.known), test, spared }.into()])
}

/// One player's moves, if only those differ. Otherwise all from where the ways part to their last difference.
fn differences(history: &dyn History, earlier: &[u32], later: &[u32], step: u64) -> Option<Ways> {
    let move_at = |way: &[u32], ply: usize| Move::to(history, &way[..=ply]);
    let mover_at = |ply: usize| history.node(&later[..ply], step).ok().map(|node| Who::at(&node));
    let parting = shared_length(earlier, later);
    let mut who = None;
    let plies: [Vec<usize>; 2] = if earlier.len() == later.len() {
        let differs = |&ply: &usize| move_at(earlier, ply).name != move_at(later, ply).name;
        let differing: Vec<usize> = (parting..later.len()).filter(differs).collect();
        who = mover_at(parting).filter(|first| differing.iter().all(|&ply| mover_at(ply).as_ref() == Some(first)));
        let told = if who.is_some() { differing } else { (parting..=*differing.last()?).collect() };
        [told.clone(), told]
    } else {
        [(parting..earlier.len()).collect(), (parting..later.len()).collect()]
    };
    let moves = |way: &[u32], plies: &[usize]| {
        (1..=MOST_TOLD).contains(&plies.len()).then(|| plies.iter().map(|&ply| move_at(way, ply)).collect())
    };
    Some(Ways { before: moves(earlier, &plies[0])?, now: moves(later, &plies[1])?, who })
}

/// The same for the position above `path` that the table has, if there is one.
pub(super) fn settling_above(history: &dyn History, path: &[u32], step: u64) -> Vec<Sentence> {
    let at = |length: usize| settling(history, &history.node(&path[..length], step).ok()?, step);
    (0..path.len()).find_map(at).unwrap_or_default()
}

fn ending_a_pass(history: &dyn History, recap: &Recap, step: &Step) -> MemorySentence {
    let place = recap.pass_at(step.index);
    let best = history.best_move(&[], step.index);
    let earlier_best = place.checked_sub(1).and_then(|earlier| history.best_move(&[], recap.passes[earlier].last_step));
    MemorySentence::PassEnds {
        depth: PassDepth::of(history, recap.passes[place].plies),
        who: Who::at(step.node()),
        via: best.map(|index| Move::to(history, &[index])),
        value: step.node().label.clone(),
        nodes: recap.passes[place].nodes,
        change: earlier_best.map(|earlier| if Some(earlier) == best { Change::Same } else { Change::Other }),
    }
}

/// What the memory cost and saved, for the last step.
pub(super) fn summing_up(history: &dyn History) -> Vec<Sentence> {
    let Some(Recap { passes, hits, .. }) = history.recap() else { return Vec::new() };
    let (spec, nodes) = (history.scope().spec, history.tally().nodes);
    let last = passes[passes.len() - 1];
    let earlier = percent(nodes - last.nodes, nodes);
    let sentences = [
        (last.plies < spec.plies).then_some(MemorySentence::SeenToTheEnd),
        (passes.len() > 1).then_some(MemorySentence::PassesCost { nodes, earlier }),
        spec.kind.memory().table.then_some(MemorySentence::TableSettled { hits: *hits }),
    ];
    sentences.into_iter().flatten().map(Sentence::from).collect()
}
