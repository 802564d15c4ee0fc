//! Turns a student's run into steps for the page: events that draw the tree, and each step's line and variables.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::analysis::{Divergence, RunAnalysis, text_of};
use super::call_tree::Time;
use super::coding_style::WindowSide;
use super::faults::FaultKind;
use super::program::LineNumber;
use super::protocol::{PythonEvent, RunEnd};
use super::test_case::{NodeIndex, ROOT};
use super::traversal::{OpKind, Operation};
use crate::display::numerals;
use crate::display::worded::Worded;
use crate::number::json::Spelled;
use crate::search::Algorithm;
use crate::teach::recorded::{RecordedEvent, RecordedRun};

/// A replay ends this far past the divergence, since the run may be in an endless loop.
const OPERATIONS_AFTER_DIVERGENCE: usize = 1_000;
const MOST_VARIABLES: usize = 24;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeReplay {
    /// A `RecordedRun` as JSON, from which the page's engine makes a `History`.
    pub recorded: String,
    pub steps: Vec<CodeStep>,
    /// The step at which the run diverges. `path` is its node.
    pub step: usize,
    pub path: Vec<u32>,
    /// Whether the code ran on after the last of the steps.
    pub is_cut_short: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CodeStep {
    pub line: Option<LineNumber>,
    /// The function that `variables` belong to.
    pub function: String,
    pub variables: Vec<(String, String)>,
    /// What the code printed since the previous step.
    pub printed: String,
    pub action: Worded<CodeAction>,
    /// How many steps so far were at nodes that the code had searched before. The right search waits during those.
    pub repeats: usize,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CodeAction {
    #[error("{function}() is asked for a move at {node}.")]
    Starts { function: String, node: String },
    #[error("Line {line} calls {function}() for {node}.")]
    Calls { line: LineNumber, function: String, node: String },
    #[error("Line {line} goes on to {node}.")]
    Reaches { line: LineNumber, node: String },
    #[error("Line {line} evaluates {node}: {value}.")]
    Evaluates { line: LineNumber, node: String, value: String },
    #[error("At {node}, line {line} returns {returned}.")]
    Returns { line: LineNumber, node: String, returned: String },
    #[error("The code is done with {node}.")]
    Leaves { node: String },
}

pub fn replay(analysis: &RunAnalysis, divergence: &Divergence) -> CodeReplay {
    let mut builder =
        ReplayBuilder { analysis, events: Vec::new(), steps: Vec::new(), numbers: vec![ROOT], printed_until: 0 };
    let mut step = 0;
    for (position, op) in analysis.traversal.ops.iter().enumerate().take(divergence.op + OPERATIONS_AFTER_DIVERGENCE) {
        builder.add_operation(position, *op);
        // A wrongly generated successor first shows in the step that enters it.
        let enters_it = position == divergence.op + 1
            && op.kind == OpKind::Enter
            && matches!(divergence.fault.kind(), FaultKind::TooDeep | FaultKind::CutMissed | FaultKind::ChildSkipped)
            && matches!(analysis.traversal.ops[divergence.op].kind, OpKind::Generate { .. });
        if position == divergence.op || enters_it {
            step = builder.steps.len() - 1;
        }
    }
    let printed_last = builder.take_printed(analysis.traversal.call_tree.events.len());
    let ReplayBuilder { events, mut steps, numbers, .. } = builder;
    if let Some(last) = steps.last_mut() {
        last.printed += &printed_last;
    }
    (steps[step].function, steps[step].variables) = variables_at(analysis, divergence.time);
    steps[step].line = divergence.line;
    // The page may have room for only a few variables, so those that the line reads come first.
    let read = divergence.line.and_then(|line| analysis.program.facts(line)).map_or(&[][..], |facts| &facts.reads);
    steps[step].variables.sort_by_key(|(name, _)| !read.contains(name));

    let deepest = numbers.iter().map(|&node| analysis.case[node].path.len()).max().unwrap_or(0);
    let plies = deepest.max(analysis.case.plies()) as u32;
    let recorded = RecordedRun { plies, has_windows: analysis.style.has_window(), events };
    let recorded = serde_json::to_string(&recorded).unwrap_or_default();
    let was_stopped = analysis.run.record.failure().is_some_and(|failure| failure.reason.is_runaway());
    let is_cut_short = was_stopped || analysis.traversal.ops.len() > divergence.op + OPERATIONS_AFTER_DIVERGENCE;
    CodeReplay { recorded, steps, step, path: analysis.case[divergence.node].path.clone(), is_cut_short }
}

fn variables_at(analysis: &RunAnalysis, time: Time) -> (String, Vec<(String, String)>) {
    let Some(frame) = analysis.traversal.call_tree.stack_at(time).next() else {
        return Default::default();
    };
    let variables = frame.variables(time).into_iter().take(MOST_VARIABLES);
    (frame.function.into(), variables.map(|variable| (variable.name.clone(), variable.text.clone())).collect())
}

struct ReplayBuilder<'r> {
    analysis: &'r RunAnalysis<'r>,
    events: Vec<RecordedEvent>,
    steps: Vec<CodeStep>,
    /// The events number nodes as they are generated. This maps those numbers to the test case's nodes.
    numbers: Vec<NodeIndex>,
    printed_until: Time,
}

impl ReplayBuilder<'_> {
    fn number_of(&self, node: NodeIndex) -> u32 {
        self.numbers.iter().rposition(|&numbered| numbered == node).unwrap_or(0) as u32
    }

    fn index_of(&self, node: NodeIndex) -> u32 {
        self.analysis.case[node].path.last().copied().unwrap_or(0)
    }

    fn add_operation(&mut self, position: usize, op: Operation) {
        let node = self.analysis.traversal.visits[op.visit].node;
        let steps_before = self.steps.len();
        match op.kind {
            OpKind::Enter => self.enter(op, node),
            OpKind::Leave => self.leave(position, op, node),
            OpKind::Generate { parent, child } => {
                self.events.push(RecordedEvent::Generate(self.number_of(parent), self.index_of(child)));
                self.numbers.push(child);
            }
            OpKind::Evaluate => {
                self.events.extend(self.analysis.case[node].value.map(Spelled).map(RecordedEvent::Evaluate))
            }
            OpKind::UseWrongState { .. } | OpKind::PassParent { .. } => {}
        }
        if let Some(step) = self.steps.get_mut(steps_before) {
            step.repeats +=
                usize::from(self.analysis.traversal.visits[..op.visit].iter().any(|visit| visit.node == node));
        }
    }

    fn take_printed(&mut self, time: Time) -> String {
        let events = &self.analysis.traversal.call_tree.events[self.printed_until..time.max(self.printed_until)];
        self.printed_until += events.len();
        events
            .iter()
            .filter_map(|event| if let PythonEvent::Print { text } = event { Some(text.as_str()) } else { None })
            .collect()
    }

    fn add_step(&mut self, time: Time, variables_time: Time, action: CodeAction) {
        let (function, variables) = variables_at(self.analysis, variables_time);
        let (line, printed) = (self.analysis.traversal.call_tree.line_at(time), self.take_printed(time));
        let repeats = self.steps.last().map_or(0, |step| step.repeats);
        self.steps.push(CodeStep { line, function, variables, printed, action: action.into(), repeats });
    }

    fn enter(&mut self, Operation { time, visit, .. }: Operation, id: NodeIndex) {
        let RunAnalysis { traversal, case, style, .. } = self.analysis;
        let [alpha, beta] =
            [(WindowSide::Alpha, f64::NEG_INFINITY), (WindowSide::Beta, f64::INFINITY)].map(|(side, open)| {
                let passed = style.bound_at_entry(traversal, visit, side, case).map(|(bound, _)| bound.value);
                Spelled(passed.or_else(|| self.bound_at(time, side)).unwrap_or(open))
            });
        self.events.push(RecordedEvent::Enter(self.number_of(id), alpha, beta));

        let node = self.analysis.name(id);
        let line_at = |time| traversal.call_tree.line_at(time).unwrap_or(0);
        let function =
            traversal.visits[visit].frame.map(|frame| traversal.call_tree.frames[frame].function.to_string());
        // A call's variables are read at the next event, which is the first inside it.
        let (time, variables_time, action) = match (traversal.visits[visit].evaluated.zip(case[id].value), function) {
            (_, function) if visit == 0 => {
                let function = function.unwrap_or_else(|| "getAction".into());
                ((time + 1).min(traversal.call_tree.events.len()), time + 1, CodeAction::Starts { function, node })
            }
            (Some((time, value)), _) if case.is_leaf(id) => {
                (time, time, CodeAction::Evaluates { line: line_at(time), node, value: numerals::number(value) })
            }
            (_, Some(function)) => (time, time + 1, CodeAction::Calls { line: line_at(time), function, node }),
            (_, None) => (time, time, CodeAction::Reaches { line: line_at(time), node }),
        };
        self.add_step(time, variables_time, action);
    }

    /// The student's α or β, as the code that runs at `time` sees it.
    fn bound_at(&self, time: Time, side: WindowSide) -> Option<f64> {
        let RunAnalysis { traversal, case, style, .. } = self.analysis;
        let mut frames = traversal.call_tree.stack_at(time);
        frames.find_map(|frame| style.bound_among(frame.variables(time), side, case)).map(|bound| bound.value)
    }

    fn leave(&mut self, position: usize, Operation { time, visit, .. }: Operation, id: NodeIndex) {
        let RunAnalysis { traversal, case, style, run, .. } = self.analysis;
        let returned = traversal.returned(visit);
        let value = match returned {
            Some(returned) if id != ROOT && (style.returns_values() || returned.value.numbers.len() == 1) => {
                style.value_in(returned.value, case, id)
            }
            _ => None,
        };
        if let RunEnd::Played { child: Some(child), .. } = run.record.ending
            && visit == 0
        {
            self.events.push(RecordedEvent::Choose(self.index_of(child)));
        }
        self.events.push(RecordedEvent::Return(Spelled(value.unwrap_or(f64::NAN))));

        let node = self.analysis.name(id);
        match returned {
            Some(returned) => {
                let action = CodeAction::Returns { line: returned.line, node, returned: text_of(returned) };
                self.add_step(returned.time, returned.time, action);
            }
            None => self.add_step(time, time, CodeAction::Leaves { node }),
        }
        let caller = traversal.visits[visit].caller;
        if let Some(next) = traversal.ops.get(position + 1).filter(|next| Some(next.visit) == caller) {
            self.record_window_and_cut(*next);
        }
    }

    /// After a child returns, records the parent's window at its `next` operation, and any cut.
    fn record_window_and_cut(&mut self, next: Operation) {
        let RunAnalysis { traversal, case, run, style, .. } = self.analysis;
        let is_leaving = next.kind == OpKind::Leave;
        let time = traversal.returned(next.visit).filter(|_| is_leaving).map_or(next.time, |returned| returned.time);
        // A root may keep its α under another name, so we also look at what it passes to its next child.
        let next_child =
            traversal.visits.iter().position(|visit| visit.caller == Some(next.visit) && visit.begins >= time);
        let passed = |side| Some(style.bound_at_entry(traversal, next_child?, side, case)?.0.value);
        let [alpha, beta] =
            [WindowSide::Alpha, WindowSide::Beta].map(|side| self.bound_at(time, side).or_else(|| passed(side)));
        if let Some((alpha, beta)) = alpha.zip(beta) {
            self.events.push(RecordedEvent::Narrow(Spelled(alpha), Spelled(beta)));
        }
        let left_out =
            case[traversal.visits[next.visit].node].children.iter().filter(|&&child| !traversal.is_visited(child));
        let moves: Vec<u32> = left_out.map(|&child| self.index_of(child)).collect();
        if is_leaving && !moves.is_empty() && run.expected.algorithm == Algorithm::AlphaBeta {
            self.events.push(RecordedEvent::Cut(moves));
        }
    }
}
