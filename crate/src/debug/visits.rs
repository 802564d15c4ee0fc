//! Reads a run as a walk over the tree. It follows states and not the names of functions: a visit begins with the
//! first call that is given a node's state, and where there is none, with the first use of that state.

use std::collections::BTreeSet;

use super::calls::{Calls, Frame, Returned, Time};
use super::recording::{Event, LineNumber};
use super::trial::{NodeId, ROOT, Trial};

pub struct Visit {
    pub node: NodeId,
    pub caller: Option<usize>,
    pub begins: Time,
    /// None where the node is handled by the code of a node above it.
    pub frame: Option<usize>,
    pub evaluated: Option<Time>,
}

/// What a state is used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    Method(&'static str),
    /// It is passed to this frame's function.
    Argument(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Enter,
    Leave,
    Generate {
        parent: NodeId,
        child: NodeId,
    },
    Evaluate,
    /// A state is used that is not the visit's own, nor one below it.
    Stray {
        state: NodeId,
        usage: Use,
    },
    /// The visit's own state is passed on, where a successor has just been made.
    Stall {
        successor: NodeId,
        frame: usize,
    },
}

#[derive(Clone, Copy)]
pub struct Act {
    pub time: Time,
    pub visit: usize,
    pub deed: Deed,
}

pub struct Walk<'r> {
    pub calls: Calls<'r>,
    pub visits: Vec<Visit>,
    pub acts: Vec<Act>,
    /// For each event, the visit in which it happens.
    pub visit_at: Vec<usize>,
}

impl<'r> Walk<'r> {
    /// `searching` has the functions that take part in the search. Others, such as a test for the end, make no visit.
    pub fn new(trial: &Trial, calls: Calls<'r>, searching: &BTreeSet<LineNumber>) -> Walk<'r> {
        let walk = Walk { calls, visits: Vec::new(), acts: Vec::new(), visit_at: Vec::new() };
        let mut walker = Walker { trial, walk, open: Vec::new(), time: 0, frames: 0, generated: vec![(ROOT, None)] };
        walker.enter(ROOT, (!walker.walk.calls.frames.is_empty()).then_some(0));
        for (time, event) in walker.walk.calls.events.iter().enumerate() {
            walker.time = time;
            walker.take(event, searching);
        }
        walker.walk
    }

    pub fn is_visited(&self, node: NodeId) -> bool {
        self.visits.iter().any(|visit| visit.node == node)
    }

    pub fn returned(&self, visit: usize) -> Option<Returned<'r>> {
        Some(self.made_at(self.calls.frames[self.visits[visit].frame?].returned?))
    }

    /// Where a result was made, past any calls of the same visit that only hand it on.
    pub fn made_at(&self, mut returned: Returned<'r>) -> Returned<'r> {
        while let Some(Event::Return { line, value }) = self.calls.events[..returned.time].last()
            && self.visit_at[returned.time - 1] == self.visit_at[returned.time]
            && value.text == returned.value.text
        {
            returned = Returned { time: returned.time - 1, line: *line, value };
        }
        returned
    }

    /// The calls that are given the visit's state or work for it, in order.
    pub fn frames_of(&self, visit: usize) -> impl Iterator<Item = &Frame<'r>> {
        let own = self.visits[visit].frame.map(|frame| &self.calls.frames[frame]);
        let is_inside =
            move |frame: &&Frame| frame.called > self.visits[visit].begins && self.starts_within(frame) == visit;
        own.into_iter().chain(self.calls.frames.iter().filter(is_inside))
    }

    fn starts_within(&self, frame: &Frame) -> usize {
        self.visit_at.get(frame.called + 1).copied().unwrap_or(self.visit_at[frame.called])
    }
}

struct Walker<'t, 'r> {
    trial: &'t Trial,
    walk: Walk<'r>,
    /// Each with the frame whose end also ends it.
    open: Vec<(usize, Option<usize>)>,
    time: Time,
    frames: usize,
    /// In order, each with the frame that made it.
    generated: Vec<(NodeId, Option<usize>)>,
}

impl Walker<'_, '_> {
    fn current(&self) -> usize {
        self.open.last().map_or(0, |&(visit, _)| visit)
    }

    fn node(&self) -> NodeId {
        self.walk.visits[self.current()].node
    }

    fn frame(&self) -> Option<usize> {
        self.walk.calls.frame_at.get(self.time).copied().flatten()
    }

    fn act(&mut self, deed: Deed) {
        self.walk.acts.push(Act { time: self.time, visit: self.current(), deed });
    }

    fn enter(&mut self, node: NodeId, frame: Option<usize>) {
        let caller = self.open.last().map(|&(visit, _)| visit);
        self.open.push((self.walk.visits.len(), frame.or(self.frame())));
        self.walk.visits.push(Visit { node, caller, begins: self.time, frame, evaluated: None });
        self.act(Deed::Enter);
    }

    fn leave(&mut self) {
        self.act(Deed::Leave);
        self.open.pop();
    }

    fn take(&mut self, event: &Event, searching: &BTreeSet<LineNumber>) {
        self.walk.visit_at.push(self.current());
        match *event {
            Event::Call { defined, .. } => {
                self.frames += 1;
                if searching.contains(&defined) {
                    self.call(self.frames - 1);
                }
            }
            Event::Return { .. } => {
                while self.open.last().is_some_and(|&(_, ends_with)| ends_with == self.frame()) {
                    self.leave();
                }
            }
            Event::Unwind {} => {
                let frame = self.frame();
                self.open.retain(|&(visit, ends_with)| visit == 0 || ends_with != frame);
            }
            Event::Generate { node, child, .. } => {
                self.reach(node, Use::Method("generateSuccessor"));
                if let Some(child) = child {
                    self.generated.push((child, self.frame()));
                    self.act(Deed::Generate { parent: node, child });
                }
            }
            Event::Evaluate { node, .. } => self.evaluate(node),
            Event::Moves { node, .. } => self.look(node, "getLegalActions"),
            Event::Ask { node, result, .. } => self.look(node, result.method()),
            _ => {}
        }
    }

    fn evaluate(&mut self, node: NodeId) {
        if !self.reach(node, Use::Method("getScore")) {
            return;
        }
        let visit = self.current();
        self.walk.visits[visit].evaluated.get_or_insert(self.time);
        self.walk.visit_at[self.time] = visit;
        self.act(Deed::Evaluate);
        if visit > 0 && self.walk.visits[visit].frame.is_none() {
            self.leave();
        }
    }

    /// The innermost visit that has a call of its own.
    fn anchor(&self) -> NodeId {
        let mut visits = self.open.iter().rev().map(|&(visit, _)| &self.walk.visits[visit]);
        visits.find(|visit| visit.frame.is_some()).map_or(ROOT, |visit| visit.node)
    }

    /// Looking ahead at a state is no visit.
    fn look(&mut self, state: NodeId, method: &'static str) {
        if !self.trial.is_within(state, self.anchor()) {
            self.act(Deed::Stray { state, usage: Use::Method(method) });
        }
    }

    /// Makes `node` the current one, unless it is a stray.
    fn reach(&mut self, node: NodeId, usage: Use) -> bool {
        if !self.trial.is_within(node, self.anchor()) {
            self.act(Deed::Stray { state: node, usage });
            return false;
        }
        while !self.trial.is_within(node, self.node()) {
            self.leave();
        }
        while self.node() != node {
            let next = self.trial[node].path[self.trial[self.node()].path.len()];
            self.enter(self.trial[self.node()].children[next as usize], None);
        }
        true
    }

    fn call(&mut self, frame: usize) {
        let arguments = self.walk.calls.frames[frame].arguments;
        // A list of successors names no one node.
        let given =
            || arguments.iter().filter(|argument| argument.states.len() == 1).map(|argument| argument.states[0]);
        let Some(&(node, _)) = self.generated.iter().rfind(|(node, _)| given().any(|given| given == *node)) else {
            return;
        };
        if node == self.node() {
            let is_passed = |node: NodeId| arguments.iter().any(|argument| argument.states.contains(&node));
            if let Some(successor) = self.waiting_successor().filter(|&successor| !is_passed(successor)) {
                self.act(Deed::Stall { successor, frame });
            }
            return;
        }
        let above = self.trial[node].parent.filter(|_| node != self.anchor());
        match above {
            Some(parent) if self.trial.is_within(parent, self.anchor()) => {
                self.reach(parent, Use::Argument(frame));
            }
            _ if node == self.anchor() => return,
            _ => self.act(Deed::Stray { state: node, usage: Use::Argument(frame) }),
        }
        self.enter(node, Some(frame));
    }

    /// The state that the running frame has just generated, if it has not been visited.
    fn waiting_successor(&self) -> Option<NodeId> {
        let last = self.walk.acts.last()?;
        let Deed::Generate { child, .. } = last.deed else { return None };
        (self.walk.calls.frame_at[last.time] == self.frame()).then_some(child)
    }
}
