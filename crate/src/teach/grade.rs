//! Grades a student's answer against the search itself.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Mistake;
use crate::figure::{Entry, Sheet};
use crate::formats::tree::read_number;
use crate::limits;
use crate::problem::{Cause, Limited, Result};
use crate::search::{Algorithm, Interval, Window};
use crate::trace::{StepKind, Trace, Visit, number};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Aspect {
    Value,
    Alpha,
    Beta,
    /// An edge that the search skips is not marked.
    MissedCut,
    /// An edge that the search follows is marked.
    WrongCut,
    /// Something is written on a node that the search never visits.
    NeverVisited,
    Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Fault {
    pub part: Aspect,
    pub path: Vec<u32>,
    /// The step that shows what is right.
    pub step: u64,
    /// Whether the answer is missing rather than wrong.
    pub blank: bool,
    /// The right value, α, β or move.
    pub expected: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Grade {
    /// In search order; empty when all is right.
    pub faults: Vec<Fault>,
    /// The mistakes under which everything written would be right.
    pub mistakes: Vec<Mistake>,
}

/// Whether typed text is this number. One with no short decimal form may be rounded to two places.
fn says(text: &str, value: f64) -> bool {
    let tolerance = if number(value).starts_with('≈') { 0.005 } else { 0.0 } + 1e-9;
    read_number(text.trim().trim_start_matches('≈'))
        .is_some_and(|typed| typed == value || (typed - value).abs() <= tolerance)
}

/// A node's value may be given as what it returns, or as the bound that the search proved.
fn says_value(text: &str, returned: f64, known: Interval) -> bool {
    let text = text.trim();
    let after = |signs: [&str; 3]| signs.iter().find_map(|sign| text.strip_prefix(sign));
    let inexact = known.low < known.high;
    match (after(["≤", "<=", "⩽"]), after(["≥", ">=", "⩾"]), text.split_once('…').or(text.split_once("...")))
    {
        (Some(bound), ..) => inexact && (says(bound, known.high) || (known.high <= returned && says(bound, returned))),
        (_, Some(bound), _) => inexact && (says(bound, known.low) || (known.low >= returned && says(bound, returned))),
        (.., Some((low, high))) => inexact && says(low, known.low) && says(high, known.high),
        _ => says(text, returned),
    }
}

/// The windows that are right for a node once `child` has returned: at a cut, before the update or after it.
fn windows_after(trace: &Trace, parent: &Visit, child: &Visit) -> Result<Vec<Window>> {
    let standing = child.record.parent();
    let before = trace.inspect(parent, child.last_step() - 1)?;
    let mut windows = vec![standing.window];
    if let (true, Some(window)) = (standing.cut, before.window) {
        windows.extend([window, window.tightened(before.turn, standing.value)]);
    }
    Ok(windows)
}

fn window_faults(alpha: &str, beta: &str, windows: &[Window]) -> Vec<(Aspect, bool, f64)> {
    let alpha = (Aspect::Alpha, alpha, windows.iter().map(|window| window.alpha).collect::<Vec<_>>());
    let beta = (Aspect::Beta, beta, windows.iter().map(|window| window.beta).collect());
    let wrong = [alpha, beta].into_iter().filter(|(_, typed, right)| !right.iter().any(|&value| says(typed, value)));
    wrong.map(|(part, typed, right)| (part, typed.trim().is_empty(), right[0])).collect()
}

fn faults(trace: &Trace, sheet: &Sheet, windows: bool) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    let mut add = |part, path: &[u32], step, blank, expected| {
        faults.push(Fault { part, path: path.to_vec(), step, blank, expected })
    };
    let nothing = Entry::default();
    for visit in trace.visits() {
        let (path, children) = (&visit.path[..], trace.children(&visit));
        if sheet.cuts.contains(&visit.path) {
            add(Aspect::WrongCut, path, visit.first_step().saturating_sub(1), false, String::new());
        }
        let Some(last) = children.visits().next_back().filter(|_| !sheet.prunes(path)) else { continue };
        let entry = sheet.entry(path).unwrap_or(&nothing);
        for skipped in (children.searched..children.len()).map(|position| children.path(position)) {
            if !sheet.prunes(&skipped) {
                add(Aspect::MissedCut, &skipped, last.last_step(), false, String::new());
            }
        }
        if !says_value(&entry.value, visit.record.value, visit.record.known) {
            add(Aspect::Value, path, last.last_step(), entry.value.trim().is_empty(), number(visit.record.value));
        }
        if trace.rules().algorithm == Algorithm::AlphaBeta {
            // Where windows are not asked for, a blank is fine but a wrong one is still wrong.
            let wrong = window_faults(&entry.alpha, &entry.beta, &windows_after(trace, &visit, &last)?);
            for (part, blank, right) in wrong.into_iter().filter(|&(_, blank, _)| windows || !blank) {
                add(part, path, last.last_step(), blank, number(right));
            }
        }
    }
    for entry in sheet
        .entries
        .iter()
        .filter(|entry| [&entry.value, &entry.alpha, &entry.beta].iter().any(|text| !text.trim().is_empty()))
    {
        if let Some(step) = trace.step_that_prunes(&entry.path) {
            add(Aspect::NeverVisited, &entry.path, step, false, String::new());
        }
    }
    if sheet.choice != trace.choice() {
        add(Aspect::Choice, &[], trace.last_step(), sheet.choice.is_none(), trace.action().unwrap_or_default());
    }
    faults.sort_by_key(|fault| fault.step);
    Ok(faults)
}

/// `windows` says whether α and β must be filled in; `round` is the number of plies in a round.
pub fn grade(trace: &Trace, sheet: &Sheet, windows: bool, round: u32) -> Result<Grade> {
    check_size(trace)?;
    let found = faults(trace, sheet, windows)?;
    let explains = |mistake: &Mistake| {
        let bent =
            Trace::record(trace.subject().clone(), Vec::new(), Mistake::bend(&[*mistake], *trace.job(), round), None);
        let faults = bent.and_then(|bent| faults(&bent, sheet, false));
        // A mistake is named only on the strength of a finished answer, apart from windows left blank.
        faults.is_ok_and(|faults| faults.is_empty())
    };
    let mut mistakes: Vec<Mistake> = Vec::new();
    if found.iter().any(|fault| !fault.blank) {
        mistakes.extend(Mistake::ALL.iter().copied().filter(explains));
        mistakes.dedup_by_key(|mistake| mistake.name());
    }
    Ok(Grade { faults: found, mistakes })
}

/// A tree to solve by hand must show in full.
pub fn check_size(trace: &Trace) -> Result<()> {
    let whole = trace.subject().count(&[], trace.job().plies, 16 * limits::EXERCISE_LEAVES as u64);
    let fits = whole.is_some_and(|tally| tally.leaves <= limits::EXERCISE_LEAVES as u64);
    if fits { Ok(()) } else { Err(Cause::over(Limited::ExerciseLeaves, limits::EXERCISE_LEAVES).into()) }
}

/// The sheet that a right student hands in.
#[cfg(any(test, feature = "cli"))]
pub fn key(trace: &Trace) -> Result<Sheet> {
    check_size(trace)?;
    let mut sheet = Sheet { choice: trace.choice(), ..Sheet::default() };
    for visit in trace.visits().filter(|visit| visit.size() > 0) {
        let window = trace.inspect(&visit, u64::MAX)?.window;
        let side = |side: fn(Window) -> f64| window.map(side).map(number).unwrap_or_default();
        let children = trace.child_nodes(&visit.path, u64::MAX)?;
        sheet.cuts.extend(
            children.into_iter().filter(|child| child.status == crate::trace::Status::Pruned).map(|child| child.path),
        );
        sheet.entries.push(Entry {
            value: number(visit.record.value),
            alpha: side(|w| w.alpha),
            beta: side(|w| w.beta),
            path: visit.path,
        });
    }
    Ok(sheet)
}

/// A student's guess at a step in which a node takes a child's value.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct Prediction {
    pub returned: String,
    pub alpha: String,
    pub beta: String,
    pub cut: bool,
}

/// The first step after `step` that is worth predicting.
pub fn next_question(trace: &Trace, step: u64) -> Option<u64> {
    let asks = |&index: &u64| trace.seek(index).is_ok_and(|step| matches!(step.kind, StepKind::Return | StepKind::Cut));
    (step.saturating_add(1)..trace.last_step()).find(asks)
}

/// The parts of a prediction that are wrong.
pub fn judge(trace: &Trace, step: u64, guess: &Prediction) -> Result<Vec<Fault>> {
    let line = trace.line_at(step);
    let [.., parent, child] = &line[..] else { return Err(Cause::NoSuchNode.into()) };
    let mut wrong = Vec::new();
    if !says(&guess.returned, child.record.value) {
        wrong.push((Aspect::Value, guess.returned.trim().is_empty(), number(child.record.value)));
    }
    if trace.rules().algorithm == Algorithm::AlphaBeta {
        let windows = windows_after(trace, parent, child)?;
        wrong.extend(
            window_faults(&guess.alpha, &guess.beta, &windows)
                .into_iter()
                .map(|(part, blank, right)| (part, blank, number(right))),
        );
        if guess.cut != child.record.parent().cut {
            wrong.push((if guess.cut { Aspect::WrongCut } else { Aspect::MissedCut }, false, String::new()));
        }
    }
    Ok(wrong
        .into_iter()
        .map(|(part, blank, expected)| Fault { part, path: parent.path.clone(), step, blank, expected })
        .collect())
}
