//! The first place at which a wrong run parts from the right search.

use super::calls::{Frame, Returned, Time};
use super::conduct::Run;
use super::expected::is_same_value;
use super::faults::{CodeFault, Worth};
use super::recording::{Ending, Event, LineNumber, Program};
use super::style::Style;
use super::trial::{NodeId, ROOT, Trial};
use super::visits::{Act, Deed, Use, Walk};
use crate::numerals::{self, Numerals};
use crate::search::{Algorithm, Turn};

pub struct Departure {
    pub fault: CodeFault,
    pub node: NodeId,
    pub visit: usize,
    pub time: Time,
    pub line: Option<LineNumber>,
    /// The act at which it shows.
    pub act: usize,
}

/// A detailed run, read in the agent's style.
pub struct Reading<'r> {
    pub run: &'r Run,
    pub trial: &'r Trial,
    pub style: &'r Style,
    pub program: &'r Program,
    pub walk: Walk<'r>,
}

/// With the digits that tell them apart.
pub fn written(a: f64, b: f64) -> (String, String) {
    let numerals = Numerals::new(None).among([a, b]);
    (numerals.number(a), numerals.number(b))
}

/// A lone number is written as the tree writes it, and anything else as Python does.
pub fn text_of(Returned { value, .. }: Returned) -> String {
    match &value.numbers[..] {
        [(slot, number)] if slot.is_empty() => numerals::number(number.0),
        _ => value.text.clone(),
    }
}

impl<'r> Reading<'r> {
    pub fn new(run: &'r Run, style: &'r Style, program: &'r Program) -> Reading<'r> {
        Reading { run, trial: &run.trial, style, program, walk: style.walk(run) }
    }

    pub fn name(&self, node: NodeId) -> String {
        self.trial[node].name.clone()
    }

    pub(super) fn node_of(&self, visit: usize) -> NodeId {
        self.walk.visits[visit].node
    }

    pub(super) fn at(&self, act: usize, time: Time, fault: CodeFault) -> Departure {
        let visit = self.walk.acts[act].visit;
        Departure { fault, node: self.node_of(visit), visit, time, line: self.walk.calls.line_at(time), act }
    }

    /// None unless the run is wrong as seen from outside.
    pub fn first_departure(&self) -> Option<Departure> {
        self.run.symptom()?;
        let on_the_way = (0..self.walk.acts.len()).find_map(|act| self.departure_at(act));
        let departure = on_the_way.or_else(|| self.departure_at_the_end())?;
        let cause = self.stray_look_before(&departure).or_else(|| self.own_evaluation_before(&departure));
        Some(cause.or_else(|| self.wrong_window_above(&departure)).unwrap_or(departure))
    }

    pub fn wrong_index(&self) -> Option<Departure> {
        let wrong = |(time, event): (Time, &Event)| match *event {
            Event::Generate { node, agent, child: Some(_), .. } if !self.run.moves_at(node, agent) => {
                Some((time, "generateSuccessor", node, agent))
            }
            Event::Moves { node, agent, .. } if self.run.lists_wrongly(node, agent) => {
                Some((time, "getLegalActions", node, agent))
            }
            _ => None,
        };
        let (time, method, node, passed) = self.walk.calls.events.iter().enumerate().find_map(wrong)?;
        // Of a state that is not the call's own, the index says nothing more.
        let is_stray = |act: &Act| act.time == time && matches!(act.deed, Deed::Stray { .. });
        if self.run.symptom().is_some() && self.walk.acts.iter().any(is_stray) {
            return None;
        }
        let fault = CodeFault::WrongIndex { method: self.program.spell(method), passed, right: self.trial.seat(node) };
        let act = self.walk.acts.iter().rposition(|act| act.time <= time)?;
        Some(Departure { node, visit: self.walk.visit_at[time], ..self.at(act, time, fault) })
    }

    fn departure_at(&self, act: usize) -> Option<Departure> {
        let Act { time, visit, deed } = self.walk.acts[act];
        let node = self.node_of(visit);
        let function = |frame: usize| self.walk.calls.frames[frame].function.to_string();
        let fault = match deed {
            Deed::Enter => return None,
            Deed::Leave => return self.departure_on_leaving(act),
            Deed::Generate { parent, child } => self.fault_in_generating(act, parent, child)?,
            Deed::Evaluate if self.trial.is_leaf(node) => return None,
            Deed::Evaluate => CodeFault::TooShallow { plies: self.trial[node].path.len(), due: self.trial.plies() },
            Deed::Stray { state, usage: Use::Method(method @ ("generateSuccessor" | "getScore")) } => {
                CodeFault::UsesOtherState { method: self.program.spell(method), state: self.name(state) }
            }
            // Only asking about another state may be harmless.
            Deed::Stray { usage: Use::Method(_), .. } => return None,
            Deed::Stray { state, usage: Use::Argument(frame) } => {
                CodeFault::PassesOtherState { function: function(frame), state: self.name(state), successor: None }
            }
            Deed::Stall { successor, frame } => CodeFault::PassesOtherState {
                function: function(frame),
                state: self.name(node),
                successor: Some(self.name(successor)),
            },
        };
        Some(self.at(act, time, fault))
    }

    fn is_generated_by(&self, act: usize, node: NodeId) -> bool {
        self.walk.acts[..act].iter().any(|act| matches!(act.deed, Deed::Generate { child, .. } if child == node))
    }

    fn is_entered_by(&self, act: usize, node: NodeId) -> bool {
        self.walk.acts[..act].iter().any(|act| act.deed == Deed::Enter && self.node_of(act.visit) == node)
    }

    fn fault_in_generating(&self, act: usize, parent: NodeId, child: NodeId) -> Option<CodeFault> {
        if self.trial.is_leaf(parent) {
            let is_over = self.trial.is_over(parent);
            return Some(CodeFault::TooDeep { child: self.name(child), is_over, depth: self.trial.depth });
        }
        if self.run.expected.algorithm != Algorithm::AlphaBeta {
            return None;
        }
        let due_before: Vec<NodeId> = self.due_children(parent).take_while(|&sibling| sibling < child).collect();
        if let Some(&skipped) = due_before.iter().find(|&&sibling| !self.is_generated_by(act, sibling)) {
            return Some(CodeFault::PassesOver { child: self.name(child), skipped: self.name(skipped) });
        }
        if self.run.is_due(child) {
            return None;
        }
        if let Some(&before) = due_before.iter().find(|&&sibling| !self.is_entered_by(act, sibling)) {
            return Some(CodeFault::GeneratesAhead { child: self.name(child), before: self.name(before) });
        }
        let right = self.run.expected.visits[parent]?;
        let turn = self.run.expected.turn(self.trial, parent);
        let (value, bound) = written(right.returned, right.entry.opposing(turn));
        Some(CodeFault::CutsTooLate { child: self.name(child), value, bound, is_max: turn == Turn::Max })
    }

    fn departure_on_leaving(&self, act: usize) -> Option<Departure> {
        let Act { time, visit, .. } = self.walk.acts[act];
        let node = self.node_of(visit);
        self.run.expected.visits[node]?;
        let returned = self.walk.returned(visit);
        let text = returned.map(text_of);
        let fault = if self.trial.is_leaf(node) && !self.is_evaluated(visit) {
            CodeFault::NotEvaluated { is_over: self.trial.is_over(node), returned: text }
        } else if let Some(child) = self.child_never_searched(node) {
            CodeFault::Skips { child: self.name(child), returned: text, tie: self.tie_before(node, child) }
        } else {
            self.wrong_value(visit, returned?)?
        };
        Some(self.at(act, returned.map_or(time, |returned| returned.time), fault))
    }

    /// An agent may remember a position that comes up twice, so this goes by positions and not by nodes.
    fn is_evaluated(&self, visit: usize) -> bool {
        let key = self.trial[self.node_of(visit)].key;
        let is_scored = |&node: &NodeId| self.trial[node].key == key;
        // An evaluation function of the student's own may have no use for the score.
        self.run.recording.uses.evaluated.iter().any(is_scored) || self.walk.frames_of(visit).any(Frame::evaluates)
    }

    fn child_never_searched(&self, node: NodeId) -> Option<NodeId> {
        let is_remembered = |child: NodeId| self.trial.is_maze() && self.run.was_generated(child);
        self.due_children(node).find(|&child| !self.walk.is_visited(child) && !is_remembered(child))
    }

    /// Those that the right search generates.
    fn due_children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.trial[node].children.iter().copied().filter(|&child| self.run.expected.visits[child].is_some())
    }

    /// The bound that the right search's value just equals, as it comes to this child.
    fn tie_before(&self, node: NodeId, child: NodeId) -> Option<char> {
        let expected = &self.run.expected;
        let turn = expected.turn(self.trial, node);
        let bound = expected.visits[node]?.entry.opposing(turn);
        let mut before = self.due_children(node).take_while(|&other| other != child);
        let ties = before.any(|other| expected.visits[other].is_some_and(|visit| visit.returned == bound));
        (ties && expected.algorithm == Algorithm::AlphaBeta).then_some(if turn == Turn::Max { 'β' } else { 'α' })
    }

    fn wrong_value(&self, visit: usize, returned: Returned) -> Option<CodeFault> {
        let node = self.node_of(visit);
        let right = self.run.expected.visits[node]?;
        if node == ROOT || !self.style.returns_values() || !self.gives_the_nodes_value(visit) {
            return None;
        }
        let mover = match self.run.expected.turn(self.trial, node) {
            _ if self.trial.is_leaf(node) => Worth::Leaf,
            Turn::Max => Worth::Max,
            Turn::Min => Worth::Min,
            Turn::Chance => Worth::Chance,
        };
        let Some(value) = self.style.value_in(returned.value, self.trial, node) else {
            return Some(CodeFault::WrongValue {
                returned: text_of(returned),
                right: numerals::number(right.returned),
                mover,
            });
        };
        // Beyond the window, one bound serves as well as another.
        let (lower, higher) = (value.min(right.returned), value.max(right.returned));
        let is_as_good = !value.is_nan() && (higher < right.entry.alpha || lower > right.entry.beta);
        if is_same_value(value, right.returned) || is_as_good {
            return None;
        }
        let (number, right) = written(value, right.returned);
        let is_lone = returned.value.numbers.iter().any(|(slot, own)| slot.is_empty() && own.0 == value);
        Some(CodeFault::WrongValue { returned: if is_lone { number } else { text_of(returned) }, right, mover })
    }

    /// A node that is visited again may have another window, or one call for each of its moves.
    fn gives_the_nodes_value(&self, visit: usize) -> bool {
        let (visits, node) = (&self.walk.visits, self.node_of(visit));
        let is_entered = |child: NodeId| visits.iter().any(|own| own.caller == Some(visit) && own.node == child);
        visits[..visit].iter().all(|earlier| earlier.node != node) && self.due_children(node).all(is_entered)
    }

    fn departure_at_the_end(&self) -> Option<Departure> {
        match &self.run.recording.ending {
            Ending::Failed(failure) if failure.reason.goes_on_and_on() => Some(self.crash(failure)),
            // The last event is not where it ended.
            _ if !self.run.recording.whole => None,
            Ending::Failed(failure) => Some(self.crash(failure)),
            Ending::Played { child, text } => {
                let time = self.walk.returned(0).map_or(self.walk.calls.events.len(), |returned| returned.time);
                let departure = self.at(self.walk.acts.len() - 1, time, self.wrong_move(*child, text)?);
                Some(Departure { node: ROOT, visit: 0, ..departure })
            }
        }
    }

    fn wrong_move(&self, played: Option<NodeId>, text: &str) -> Option<CodeFault> {
        let right_moves = self.run.right_moves();
        let best = *right_moves.first()?;
        let right = self.trial[best].action.clone();
        let Some(child) = played else { return Some(CodeFault::NoMove { returned: text.into(), right }) };
        let played = self.trial[child].action.clone();
        let (value, best_value) = (self.run.expected.values[child]?, self.run.expected.values[best]?);
        let (worth, right_worth) = written(value, best_value);
        match is_same_value(value, best_value) {
            _ if right_moves.contains(&child) => None,
            true => Some(CodeFault::LaterOfEquals { played, right }),
            false => Some(CodeFault::WrongMove { played, worth, right, right_worth }),
        }
    }
}
