//! The first place at which a wrong run parts from the right search.

use super::calls::{Returned, Time};
use super::conduct::Run;
use super::expected::is_same_value;
use super::faults::{CodeFault, Stop, Worth};
use super::recording::{Ending, Event, Failure, Line, Reason};
use super::style::{Side, Style};
use super::trial::{NodeId, ROOT, Trial};
use super::visits::{Act, Deed, Use, Walk};
use crate::numerals::{self, Numerals};
use crate::search::{Algorithm, Turn};

pub struct Departure {
    pub fault: CodeFault,
    pub node: NodeId,
    pub visit: usize,
    pub time: Time,
    pub line: Option<Line>,
    /// The act at which it shows.
    pub act: usize,
}

/// A detailed run, read in the agent's style.
pub struct Reading<'r> {
    pub run: &'r Run,
    pub trial: &'r Trial,
    pub style: &'r Style,
    pub walk: Walk<'r>,
}

/// With the digits that tell them apart.
fn written(a: f64, b: f64) -> (String, String) {
    let numerals = Numerals::new(None).among([a, b]);
    (numerals.number(a), numerals.number(b))
}

/// A lone number is written as the tree writes it, and anything else as Python does.
pub fn text_of(Returned { value, .. }: Returned) -> String {
    match &value.numbers[..] {
        [(slot, number)] if slot.is_empty() && number.0.abs() < 1e9 || number.0.is_infinite() && slot.is_empty() => {
            numerals::number(number.0)
        }
        _ => value.text.clone(),
    }
}

impl<'r> Reading<'r> {
    pub fn new(run: &'r Run, style: &'r Style) -> Reading<'r> {
        Reading { run, trial: &run.trial, style, walk: style.walk(run) }
    }

    pub fn name(&self, node: NodeId) -> String {
        self.trial[node].name.clone()
    }

    fn node_of(&self, visit: usize) -> NodeId {
        self.walk.visits[visit].node
    }

    fn at(&self, act: usize, time: Time, fault: CodeFault) -> Departure {
        let visit = self.walk.acts[act].visit;
        Departure { fault, node: self.node_of(visit), visit, time, line: self.walk.calls.line_at(time), act }
    }

    /// None unless the run is wrong as seen from outside.
    pub fn first_departure(&self) -> Option<Departure> {
        self.run.symptom()?;
        let on_the_way = (0..self.walk.acts.len()).find_map(|act| self.departure_at(act));
        let departure = on_the_way.or_else(|| self.departure_at_the_end())?;
        Some(self.stray_look_before(&departure).or_else(|| self.wrong_window_above(&departure)).unwrap_or(departure))
    }

    pub fn wrong_index(&self) -> Option<Departure> {
        let time = self.run.wrong_index().filter(|&time| time < self.walk.calls.events.len())?;
        let (method, node, passed) = match self.walk.calls.events[time] {
            Event::Generate { node, agent, .. } => ("generateSuccessor", node, agent),
            Event::Moves { node, agent, .. } => ("getLegalActions", node, agent),
            _ => return None,
        };
        let fault = CodeFault::WrongIndex { method: method.into(), passed, right: self.trial.seat(node) };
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
                CodeFault::UsesOtherState { method: method.into(), state: self.name(state) }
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
        let expected = &self.run.expected.visits;
        let siblings = self.trial[parent].children.iter().copied().take_while(|&sibling| sibling != child);
        let due_before: Vec<NodeId> = siblings.filter(|&sibling| expected[sibling].is_some()).collect();
        if let Some(&skipped) = due_before.iter().find(|&&sibling| !self.is_generated_by(act, sibling)) {
            return Some(CodeFault::PassesOver { child: self.name(child), skipped: self.name(skipped) });
        }
        if self.run.is_due(child) {
            return None;
        }
        if let Some(&before) = due_before.iter().find(|&&sibling| !self.is_entered_by(act, sibling)) {
            return Some(CodeFault::GeneratesAhead { child: self.name(child), before: self.name(before) });
        }
        let right = expected[parent]?;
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
        let fault = if self.trial.is_leaf(node) && !self.is_ever_evaluated(node) {
            CodeFault::NotEvaluated { is_over: self.trial.is_over(node), returned: text }
        } else if let Some(child) = self.child_never_searched(node) {
            CodeFault::Skips { child: self.name(child), returned: text }
        } else {
            self.wrong_value(visit, returned?)?
        };
        Some(self.at(act, returned.map_or(time, |returned| returned.time), fault))
    }

    /// An agent may remember a position that comes up twice, so this goes by positions and not by nodes.
    fn is_ever_used(&self, node: NodeId, is_use: impl Fn(&Event) -> Option<NodeId>) -> bool {
        self.run.recording.events.iter().filter_map(is_use).any(|used| self.trial[used].key == self.trial[node].key)
    }

    fn is_ever_evaluated(&self, node: NodeId) -> bool {
        self.is_ever_used(node, |event| if let Event::Evaluate { node, .. } = event { Some(*node) } else { None })
    }

    fn child_never_searched(&self, node: NodeId) -> Option<NodeId> {
        let is_searched = |child: NodeId| {
            let is_visited = self.walk.visits.iter().any(|visit| visit.node == child);
            // What a crash has cut off may only be waiting for its turn.
            is_visited || (self.run.was_generated(child) && self.trial.is_maze())
        };
        let mut due = self.trial[node].children.iter().copied().filter(|&child| self.run.expected.visits[child].is_some());
        due.find(|&child| !is_searched(child))
    }

    fn wrong_value(&self, visit: usize, returned: Returned) -> Option<CodeFault> {
        let node = self.node_of(visit);
        let right = self.run.expected.visits[node]?;
        // A node that is visited again may have another window, or one call for each of its moves.
        let is_only_visit = self.walk.visits.iter().filter(|other| other.node == node).count() == 1;
        let is_first_visit = self.walk.visits.iter().position(|other| other.node == node) == Some(visit);
        if node == ROOT || !self.style.returns_values() || !(is_only_visit || is_first_visit && self.has_done_all(visit)) {
            return None;
        }
        let mover = match self.run.expected.turn(self.trial, node) {
            _ if self.trial.is_leaf(node) => Worth::Leaf,
            Turn::Max => Worth::Max,
            Turn::Min => Worth::Min,
            Turn::Chance => Worth::Chance,
        };
        let Some(value) = self.style.value_in(returned.value, self.trial, node) else {
            return Some(CodeFault::WrongValue { returned: text_of(returned), right: numerals::number(right.returned), mover });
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

    /// Whether the visit itself has gone to every child that the right search does.
    fn has_done_all(&self, visit: usize) -> bool {
        let is_entered = |child: NodeId| self.walk.visits.iter().any(|own| own.caller == Some(visit) && own.node == child);
        let mut children = self.trial[self.node_of(visit)].children.iter();
        children.all(|&child| self.run.expected.visits[child].is_none() || is_entered(child))
    }

    fn departure_at_the_end(&self) -> Option<Departure> {
        match &self.run.recording.ending {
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

    fn crash(&self, failure: &Failure) -> Departure {
        let calls = &self.walk.calls;
        let is_unwinding = |event: &Event| matches!(event, Event::Unwind {});
        let mut time = calls.events.iter().rposition(|event| !is_unwinding(event)).unwrap_or(0);
        let mut line = failure.lines.first().copied();
        match failure.reason {
            Reason::Endless => {
                if let Some(turn) = self.first_turn_of_the_busiest_loop() {
                    (time, line) = (turn, calls.line_at(turn));
                }
            }
            // The innermost line is only where the room ran out.
            Reason::Recursion => line = failure.lines.get(failure.lines.len() / 2).copied(),
            _ => {}
        }
        let visit = self.walk.visit_at.get(time).copied().unwrap_or(0);
        let act = self.walk.acts.iter().rposition(|act| act.time <= time).unwrap_or(0);
        Departure { fault: CodeFault::Stops { why: Stop::from(failure) }, node: self.node_of(visit), visit, time, line, act }
    }

    /// Of the frame that runs the most lines, the topmost line that it keeps coming back to.
    fn first_turn_of_the_busiest_loop(&self) -> Option<Time> {
        let calls = &self.walk.calls;
        let mut lines_run = vec![Vec::new(); calls.frames.len()];
        for (time, event) in calls.events.iter().enumerate() {
            if let (Event::Line { line }, Some(frame)) = (event, calls.frame_at[time]) {
                lines_run[frame].push((*line, time));
            }
        }
        let busiest = lines_run.into_iter().max_by_key(Vec::len)?;
        let &(head, _) = busiest[busiest.len() / 2..].iter().min()?;
        busiest.iter().find(|&&(line, _)| line == head).map(|&(_, time)| time)
    }

    /// Where the visit asked another state what it never asked its own, that came first.
    fn stray_look_before(&self, departure: &Departure) -> Option<Departure> {
        let asks_its_own = |method: &str| {
            self.walk.calls.events.iter().any(|event| match *event {
                Event::Moves { node, .. } => node == departure.node && method == "getLegalActions",
                Event::Ask { node, result, .. } => node == departure.node && method == result.method(),
                _ => false,
            })
        };
        let matters = |method: &str| match self.trial[departure.node].result {
            Some(result) => method == result.method() || method == "getLegalActions",
            None => method == "getLegalActions",
        };
        (0..=departure.act).find_map(|act| {
            let Act { time, visit, deed: Deed::Stray { state, usage: Use::Method(method) } } = self.walk.acts[act] else {
                return None;
            };
            let fault = CodeFault::UsesOtherState { method: method.into(), state: self.name(state) };
            (visit == departure.visit && matters(method) && !asks_its_own(method)).then(|| self.at(act, time, fault))
        })
    }

    /// Where a node cuts wrongly and was given a wrong bound, the highest call on the way to have been given one.
    fn wrong_window_above(&self, departure: &Departure) -> Option<Departure> {
        if !matches!(departure.fault, CodeFault::CutsTooLate { .. } | CodeFault::Skips { .. }) {
            return None;
        }
        let is_max = self.run.expected.turn(self.trial, departure.node) == Turn::Max;
        let (side, symbol) = if is_max { (Side::Beta, 'β') } else { (Side::Alpha, 'α') };
        let wrong_bound_at = |visit: usize| {
            let (bound, frame) = self.style.bound_at_entry(&self.walk, visit, side, self.trial)?;
            let entry = self.run.expected.visits[self.node_of(visit)]?.entry;
            let right = if is_max { entry.beta } else { entry.alpha };
            let (passed, right_text) = written(bound.as_passed, right);
            let fault = CodeFault::WrongWindow { name: bound.name, passed, symbol, right: right_text };
            let act = self.walk.acts.iter().position(|act| act.visit == visit)?;
            (!is_same_value(bound.value, right)).then(|| self.at(act, frame.called, fault))
        };
        // A node that searches nothing has not come to any cut.
        self.walk.visits.iter().find(|visit| visit.caller == Some(departure.visit))?;
        std::iter::successors(Some(departure.visit), |&visit| self.walk.visits[visit].caller).map_while(wrong_bound_at).last()
    }
}
