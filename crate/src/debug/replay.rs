//! A student's run as the page steps through it: a log for the tree, and for each step their line and variables.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::calls::Time;
use super::departure::{Departure, Reading, text_of};
use super::faults::FaultKind;
use super::recording::{Ending, Event, LineNumber};
use super::style::Side;
use super::trial::{NodeId, ROOT};
use super::visits::{Act, Deed};
use crate::json::Spelled;
use crate::numerals;
use crate::search::Algorithm;
use crate::teach::recorded::{Recorded, RecordedEvent};
use crate::worded::Worded;

/// A run that goes round in circles is shown only so far past its departure.
const ACTS_AFTERWARDS: usize = 1_000;
const MOST_VARIABLES: usize = 24;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    /// For the page's own engine, which makes a search of it.
    pub recorded: String,
    pub steps: Vec<CodeStep>,
    /// The step of the departure, and its node.
    pub step: usize,
    pub path: Vec<u32>,
    /// Whether the code ran on after the last of the steps.
    pub is_cut_short: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CodeStep {
    pub line: Option<LineNumber>,
    /// The function whose variables these are.
    pub function: String,
    pub variables: Vec<(String, String)>,
    /// Since the step before.
    pub printed: String,
    pub said: Worded<Doing>,
    /// How many steps so far were at nodes that the code had searched before. The right search waits during those.
    pub repeats: usize,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Doing {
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

pub fn replay(reading: &Reading, departure: &Departure) -> Replay {
    let mut teller = Teller { reading, events: Vec::new(), steps: Vec::new(), numbers: vec![ROOT], printed_until: 0 };
    let mut step = 0;
    for (position, act) in reading.walk.acts.iter().enumerate().take(departure.act + ACTS_AFTERWARDS) {
        teller.tell(position, *act);
        // A successor shows in the step that enters it.
        let enters_it = position == departure.act + 1
            && act.deed == Deed::Enter
            && matches!(departure.fault.kind(), FaultKind::TooDeep | FaultKind::CutMissed | FaultKind::ChildSkipped)
            && matches!(reading.walk.acts[departure.act].deed, Deed::Generate { .. });
        if position == departure.act || enters_it {
            step = teller.steps.len() - 1;
        }
    }
    let printed_last = teller.printed_by(reading.walk.calls.events.len());
    let Teller { events, mut steps, numbers, .. } = teller;
    if let Some(last) = steps.last_mut() {
        last.printed += &printed_last;
    }
    (steps[step].function, steps[step].variables) = variables_at(reading, departure.time);
    steps[step].line = departure.line;
    // There may be room for only a few, so those that the line reads come first.
    let read = departure.line.and_then(|line| reading.program.facts(line)).map_or(&[][..], |facts| &facts.reads);
    steps[step].variables.sort_by_key(|(name, _)| !read.contains(name));

    let deepest = numbers.iter().map(|&node| reading.trial[node].path.len()).max().unwrap_or(0);
    let recorded =
        Recorded { plies: deepest.max(reading.trial.plies()) as u32, has_windows: reading.style.has_window(), events };
    let recorded = serde_json::to_string(&recorded).unwrap_or_default();
    let was_stopped = reading.run.recording.failure().is_some_and(|failure| failure.reason.goes_on_and_on());
    let is_cut_short = was_stopped || reading.walk.acts.len() > departure.act + ACTS_AFTERWARDS;
    Replay { recorded, steps, step, path: reading.trial[departure.node].path.clone(), is_cut_short }
}

fn variables_at(reading: &Reading, time: Time) -> (String, Vec<(String, String)>) {
    let calls = &reading.walk.calls;
    let Some(frame) = calls.outward(calls.frame_at.get(time).copied().flatten()).next() else {
        return Default::default();
    };
    let variables = frame.variables(time).into_iter().take(MOST_VARIABLES);
    (frame.function.into(), variables.map(|variable| (variable.name.clone(), variable.text.clone())).collect())
}

struct Teller<'r> {
    reading: &'r Reading<'r>,
    events: Vec<RecordedEvent>,
    steps: Vec<CodeStep>,
    /// The node that each of the log's numbers stands for.
    numbers: Vec<NodeId>,
    printed_until: Time,
}

impl Teller<'_> {
    fn number_of(&self, node: NodeId) -> u32 {
        self.numbers.iter().rposition(|&numbered| numbered == node).unwrap_or(0) as u32
    }

    fn index_of(&self, node: NodeId) -> u32 {
        self.reading.trial[node].path.last().copied().unwrap_or(0)
    }

    fn tell(&mut self, position: usize, act: Act) {
        let node = self.reading.walk.visits[act.visit].node;
        let steps_before = self.steps.len();
        match act.deed {
            Deed::Enter => self.enter(act, node),
            Deed::Leave => self.leave(position, act, node),
            Deed::Generate { parent, child } => {
                self.events.push(RecordedEvent::Generate(self.number_of(parent), self.index_of(child)));
                self.numbers.push(child);
            }
            Deed::Evaluate => {
                self.events.extend(self.reading.trial[node].value.map(Spelled).map(RecordedEvent::Evaluate))
            }
            Deed::Stray { .. } | Deed::Stall { .. } => {}
        }
        if let Some(step) = self.steps.get_mut(steps_before) {
            step.repeats += usize::from(self.reading.walk.visits[..act.visit].iter().any(|visit| visit.node == node));
        }
    }

    fn printed_by(&mut self, time: Time) -> String {
        let events = &self.reading.walk.calls.events[self.printed_until..time.max(self.printed_until)];
        self.printed_until += events.len();
        events
            .iter()
            .filter_map(|event| if let Event::Print { text } = event { Some(text.as_str()) } else { None })
            .collect()
    }

    fn add_step(&mut self, time: Time, variables_time: Time, said: Doing) {
        let (function, variables) = variables_at(self.reading, variables_time);
        let (line, printed) = (self.reading.walk.calls.line_at(time), self.printed_by(time));
        let repeats = self.steps.last().map_or(0, |step| step.repeats);
        self.steps.push(CodeStep { line, function, variables, printed, said: said.into(), repeats });
    }

    fn enter(&mut self, Act { time, visit, .. }: Act, id: NodeId) {
        let Reading { walk, trial, style, .. } = self.reading;
        let [alpha, beta] = [(Side::Alpha, f64::NEG_INFINITY), (Side::Beta, f64::INFINITY)].map(|(side, open)| {
            let passed = style.bound_at_entry(walk, visit, side, trial).map(|(bound, _)| bound.value);
            Spelled(passed.or_else(|| self.bound_at(time, side)).unwrap_or(open))
        });
        self.events.push(RecordedEvent::Enter(self.number_of(id), alpha, beta));

        let node = self.reading.name(id);
        let line_at = |time| walk.calls.line_at(time).unwrap_or(0);
        let function = walk.visits[visit].frame.map(|frame| walk.calls.frames[frame].function.to_string());
        match (walk.visits[visit].evaluated.zip(trial[id].value), function) {
            (_, function) if visit == 0 => {
                let function = function.unwrap_or_else(|| "getAction".into());
                self.add_step((time + 1).min(walk.calls.events.len()), time + 1, Doing::Starts { function, node });
            }
            (Some((time, value)), _) if trial.is_leaf(id) => {
                self.add_step(
                    time,
                    time,
                    Doing::Evaluates { line: line_at(time), node, value: numerals::number(value) },
                );
            }
            // The next event is the first of the call, where its arguments are its variables.
            (_, Some(function)) => self.add_step(time, time + 1, Doing::Calls { line: line_at(time), function, node }),
            (_, None) => self.add_step(time, time, Doing::Reaches { line: line_at(time), node }),
        }
    }

    /// One of the student's bounds, as the code that runs at `time` has it.
    fn bound_at(&self, time: Time, side: Side) -> Option<f64> {
        let Reading { walk, trial, style, .. } = self.reading;
        let mut frames = walk.calls.outward(*walk.calls.frame_at.get(time)?);
        frames.find_map(|frame| style.bound_among(frame.variables(time), side, trial)).map(|bound| bound.value)
    }

    fn leave(&mut self, position: usize, Act { time, visit, .. }: Act, id: NodeId) {
        let Reading { walk, trial, style, run, .. } = self.reading;
        let returned = walk.returned(visit);
        let value = match returned {
            Some(returned) if id != ROOT && (style.returns_values() || returned.value.numbers.len() == 1) => {
                style.value_in(returned.value, trial, id)
            }
            _ => None,
        };
        if let Ending::Played { child: Some(child), .. } = run.recording.ending
            && visit == 0
        {
            self.events.push(RecordedEvent::Choose(self.index_of(child)));
        }
        self.events.push(RecordedEvent::Return(Spelled(value.unwrap_or(f64::NAN))));

        let node = self.reading.name(id);
        match returned {
            Some(returned) => {
                let said = Doing::Returns { line: returned.line, node, returned: text_of(returned) };
                self.add_step(returned.time, returned.time, said);
            }
            None => self.add_step(time, time, Doing::Leaves { node }),
        }
        if let Some(next) = walk.acts.get(position + 1).filter(|next| Some(next.visit) == walk.visits[visit].caller) {
            self.take_in_child(*next);
        }
    }

    /// What a node has made of a child's value by its `next` act.
    fn take_in_child(&mut self, next: Act) {
        let Reading { walk, trial, run, style, .. } = self.reading;
        let is_leaving = next.deed == Deed::Leave;
        let time = walk.returned(next.visit).filter(|_| is_leaving).map_or(next.time, |returned| returned.time);
        // A root may keep its α under another name, which shows in what it gives its next child.
        let next_child = walk.visits.iter().position(|visit| visit.caller == Some(next.visit) && visit.begins >= time);
        let passed = |side| Some(style.bound_at_entry(walk, next_child?, side, trial)?.0.value);
        let [alpha, beta] = [Side::Alpha, Side::Beta].map(|side| self.bound_at(time, side).or_else(|| passed(side)));
        if let Some((alpha, beta)) = alpha.zip(beta) {
            self.events.push(RecordedEvent::Narrow(Spelled(alpha), Spelled(beta)));
        }
        let left_out = trial[walk.visits[next.visit].node].children.iter().filter(|&&child| !walk.is_visited(child));
        let moves: Vec<u32> = left_out.map(|&child| self.index_of(child)).collect();
        if is_leaving && !moves.is_empty() && run.expected.algorithm == Algorithm::AlphaBeta {
            self.events.push(RecordedEvent::Cut(moves));
        }
    }
}
