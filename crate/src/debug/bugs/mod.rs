//! Tells which wrong classes have the same bug, by their calls and moves alone, so that coding style plays no part.
//!
//! A bug gets a name only if mistakes of the catalogue do just what the class did (`catalogue`). Otherwise it is known
//! by the simplest thing that sets it apart: a crash, how deep it looks or whom it moves (`probes`), or else all that it
//! did on the seeded trees.

mod catalogue;
mod causes;
mod examples;
mod probes;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use causes::BugCause;
pub use examples::BugExample;
use itertools::Itertools;
use probes::Turns;

use super::calls::{Run, Symptom};
use super::faults::{CodeFault, FaultKind};
use super::protocol::RunEnd;
use super::report::AgentReport;
use super::standard::Standard;
use super::test_case::Origin;
use super::tester::AgentTester;
use crate::problem::CrashReason;
use crate::search::Algorithm;

/// What `states.py` raises when a node that has no value is evaluated.
const NO_SCORE: &str = "the score was asked of a state";

/// Nothing in it comes from the student's code.
pub struct Bug {
    /// Classes with the same key have the same bug.
    pub key: String,
    pub cause: BugCause,
    pub example: Option<BugExample>,
}

impl Bug {
    fn new(cause: BugCause, likeness: impl Hash, example: Option<BugExample>) -> Bug {
        let mut hasher = DefaultHasher::new();
        (std::mem::discriminant(&cause), likeness).hash(&mut hasher);
        Bug { key: format!("{:016x}", hasher.finish()), cause, example }
    }
}

/// The bug of the class that `tester` has just found wrong.
pub fn bug_of(tester: &mut AgentTester, report: &AgentReport) -> Bug {
    let (algorithm, trees) = (tester.algorithm, std::mem::take(&mut tester.runs_on_trees));
    let found = |kind: Option<FaultKind>| {
        let mut findings = report.findings.iter().filter(|finding| kind.is_none_or(|kind| finding.kind == kind));
        findings.find_map(|finding| Some(BugExample::of_a_finding(finding.example.as_ref()?)))
    };
    let was_stopped = trees.iter().any(|run| run.record.ends_testing());
    let chains = if was_stopped { Vec::new() } else { probes::run_on_chains(tester) };

    if !chains.is_empty()
        && let Some(mistakes) = catalogue::reproducing(&trees, &chains)
    {
        let example = BugExample::of_mistakes(&mistakes, algorithm).or_else(|| found(None));
        return Bug::new(BugCause::Known { mistakes: mistakes.clone() }, format!("{mistakes:?}"), example);
    }
    // A search that stops short asks a tree for a score that it lacks, so its depth comes before its crash.
    if let Some(turns) = Turns::on(&chains) {
        if let Some((chain, plies)) = turns.first_wrong_depth() {
            let cause = BugCause::Depth { ghosts: chain.agents - 1, depth: chain.depth, plies, right: chain.plies() };
            return Bug::new(cause, turns.depths(), Some(BugExample::of_a_depth(chain, plies, algorithm)));
        }
        if let Some(cause) = turns.first_wrong_agent() {
            return Bug::new(cause, turns.agents(), found(Some(FaultKind::WrongIndex)));
        }
    }
    if let Some(why) = first_crash(&trees, report) {
        let cause = BugCause::of_a_crash(&why);
        let likeness = (cause.name(), outline(&why));
        return Bug::new(cause, likeness, found(Some(FaultKind::Crash)));
    }
    if report.wrong_on == 0
        && let Some(run) = probes::wrong_on_large_values(tester)
    {
        return Bug::new(BugCause::LargeValues, (), Some(BugExample::of_a_tree(&run.case, algorithm)));
    }
    let kind = report.findings.first().map_or(FaultKind::WrongMove, |finding| finding.kind);
    let seeded = trees.iter().filter(|run| matches!(run.case.origin, Origin::Generated));
    let faults = seeded.map(fault_in).collect_vec();
    // Right answers on the seeded trees show no likeness, so then the kind of the fault has to.
    let elsewhere = faults.iter().all(Option::is_none).then_some((kind as u8, report.wrong_on == 0));
    let is_idle = trees.iter().all(Run::is_idle);
    Bug::new(BugCause::Alike { kind }, (!is_idle).then_some((faults, elsewhere)), found(None))
}

/// Whether the standard says which states this run is to generate, or the algorithm leaves no choice.
fn has_fixed_states(run: &Run) -> bool {
    run.standard != Standard::Move || run.expected.algorithm != Algorithm::AlphaBeta
}

/// What a wrong run did. Which of several best moves it chose is a matter of style.
fn fault_in(run: &Run) -> Option<impl Hash> {
    let symptom = run.symptom();
    let generated = (0..run.case.nodes.len()).filter(|&node| has_fixed_states(run) && run.was_generated(node));
    let played = match run.record.ending {
        RunEnd::Played { child, .. } if symptom == Some(Symptom::PlaysWrongMove) => Some(child),
        _ => None,
    };
    (symptom.is_some() || run.has_wrong_index()).then(|| (generated.collect_vec(), played))
}

/// The crash on the smallest tree, or else in a maze.
fn first_crash(trees: &[Run], report: &AgentReport) -> Option<CrashReason> {
    let on_a_tree = trees.iter().filter(|run| run.is_judged()).find_map(|run| run.record.failure());
    on_a_tree.map(CrashReason::from).or_else(|| {
        report.findings.iter().find_map(|finding| match &finding.message.facts.fault {
            CodeFault::Crashes { why, .. } => Some(why.clone()),
            _ => None,
        })
    })
}

/// An exception's words, without the names and numbers that differ from one student to the next.
fn outline(why: &CrashReason) -> String {
    let CrashReason::Raised { error } = why else { return String::new() };
    let unquoted = error.split(". Did you mean").take(1).flat_map(|text| text.split('\'').step_by(2));
    let is_plain = |word: &&str| word.chars().all(char::is_alphabetic);
    unquoted.flat_map(str::split_whitespace).filter(is_plain).map(|word| word.trim_end_matches('s')).join(" ")
}
