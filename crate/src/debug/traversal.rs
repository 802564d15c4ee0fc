//! Reads a trace as a traversal of the tree. It follows states, not function names: a visit begins at the first call
//! that is passed a node's state, or else at the first use of that state.

use std::collections::BTreeSet;

use super::call_tree::{CallTree, Returned, StackFrame, Time};
use super::program::LineNumber;
use super::protocol::PythonEvent;
use super::test_case::{NodeIndex, ROOT, TestCase};

pub struct CodeVisit {
    pub node: NodeIndex,
    pub caller: Option<usize>,
    pub begins: Time,
    /// The call that was made for this node. It is none if an ancestor's call handles the node inline.
    pub frame: Option<usize>,
    pub evaluated: Option<Time>,
}

/// What a state is used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StateUse {
    Method(&'static str),
    /// The state is passed to the function of this frame.
    Argument(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpKind {
    /// The visit begins.
    Enter,
    /// The visit ends.
    Leave,
    /// The code generates a successor.
    Generate { parent: NodeIndex, child: NodeIndex },
    /// The code asks for the score of the visit's node.
    Evaluate,
    /// The code uses a state that is neither the visit's own nor below it.
    UseWrongState { state: NodeIndex, usage: StateUse },
    /// The code has just generated a successor, but passes on the visit's own state instead.
    PassParent { successor: NodeIndex, frame: usize },
}

#[derive(Clone, Copy)]
pub struct Operation {
    pub time: Time,
    pub visit: usize,
    pub kind: OpKind,
}

pub struct Traversal<'r> {
    pub call_tree: CallTree<'r>,
    pub visits: Vec<CodeVisit>,
    pub ops: Vec<Operation>,
    /// For each event, the visit in which it happens.
    pub visit_at: Vec<usize>,
}

impl<'r> Traversal<'r> {
    /// `searching` has the functions that take part in the search. Others, such as a terminal test, begin no visit.
    pub fn new(case: &TestCase, call_tree: CallTree<'r>, searching: &BTreeSet<LineNumber>) -> Traversal<'r> {
        let traversal = Traversal { call_tree, visits: Vec::new(), ops: Vec::new(), visit_at: Vec::new() };
        let mut builder =
            TraversalBuilder { case, traversal, open: Vec::new(), time: 0, frames: 0, generated: vec![(ROOT, None)] };
        builder.enter(ROOT, (!builder.traversal.call_tree.frames.is_empty()).then_some(0));
        for (time, event) in builder.traversal.call_tree.events.iter().enumerate() {
            builder.time = time;
            builder.handle(event, searching);
        }
        builder.traversal
    }

    /// The last operation at or before `time`.
    pub fn last_op_by(&self, time: Time) -> Option<usize> {
        self.ops.iter().rposition(|op| op.time <= time)
    }

    /// A visit and the visits that led to it, innermost first.
    pub fn outward(&self, visit: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(visit), |&visit| self.visits[visit].caller)
    }

    pub fn is_visited(&self, node: NodeIndex) -> bool {
        self.visits.iter().any(|visit| visit.node == node)
    }

    pub fn returned(&self, visit: usize) -> Option<Returned<'r>> {
        Some(self.origin_of(self.call_tree.frames[self.visits[visit].frame?].returned?))
    }

    /// Follows a returned value back to the `return` that produced it, past calls of the same visit that only pass it
    /// on.
    pub fn origin_of(&self, mut returned: Returned<'r>) -> Returned<'r> {
        while let Some(PythonEvent::Return { line, value }) = self.call_tree.events[..returned.time].last()
            && self.visit_at[returned.time - 1] == self.visit_at[returned.time]
            && value.text == returned.value.text
        {
            returned = Returned { time: returned.time - 1, line: *line, value };
        }
        returned
    }

    /// The calls that belong to a visit, in order: its own, and those of its helper functions.
    pub fn frames_of(&self, visit: usize) -> impl Iterator<Item = &StackFrame<'r>> {
        let own = self.visits[visit].frame.map(|frame| &self.call_tree.frames[frame]);
        let is_inside =
            move |frame: &&StackFrame| frame.called > self.visits[visit].begins && self.starts_within(frame) == visit;
        own.into_iter().chain(self.call_tree.frames.iter().filter(is_inside))
    }

    fn starts_within(&self, frame: &StackFrame) -> usize {
        self.visit_at.get(frame.called + 1).copied().unwrap_or(self.visit_at[frame.called])
    }
}

struct TraversalBuilder<'t, 'r> {
    case: &'t TestCase,
    traversal: Traversal<'r>,
    /// The open visits, each with the frame whose return ends it.
    open: Vec<(usize, Option<usize>)>,
    time: Time,
    frames: usize,
    /// The generated nodes in order, each with the frame that generated it.
    generated: Vec<(NodeIndex, Option<usize>)>,
}

impl TraversalBuilder<'_, '_> {
    fn current(&self) -> usize {
        self.open.last().map_or(0, |&(visit, _)| visit)
    }

    fn node(&self) -> NodeIndex {
        self.traversal.visits[self.current()].node
    }

    fn frame(&self) -> Option<usize> {
        self.traversal.call_tree.frame_at.get(self.time).copied().flatten()
    }

    fn push(&mut self, kind: OpKind) {
        self.traversal.ops.push(Operation { time: self.time, visit: self.current(), kind });
    }

    fn enter(&mut self, node: NodeIndex, frame: Option<usize>) {
        let caller = self.open.last().map(|&(visit, _)| visit);
        self.open.push((self.traversal.visits.len(), frame.or(self.frame())));
        self.traversal.visits.push(CodeVisit { node, caller, begins: self.time, frame, evaluated: None });
        self.push(OpKind::Enter);
    }

    fn leave(&mut self) {
        self.push(OpKind::Leave);
        self.open.pop();
    }

    fn handle(&mut self, event: &PythonEvent, searching: &BTreeSet<LineNumber>) {
        self.traversal.visit_at.push(self.current());
        match *event {
            PythonEvent::Call { defined, .. } => {
                self.frames += 1;
                if searching.contains(&defined) {
                    self.call(self.frames - 1);
                }
            }
            PythonEvent::Return { .. } => {
                while self.open.last().is_some_and(|&(_, ends_with)| ends_with == self.frame()) {
                    self.leave();
                }
            }
            PythonEvent::Unwind {} => {
                let frame = self.frame();
                self.open.retain(|&(visit, ends_with)| visit == 0 || ends_with != frame);
            }
            PythonEvent::Generate { node, child, .. } => {
                self.move_to(node, StateUse::Method("generateSuccessor"));
                if let Some(child) = child {
                    self.generated.push((child, self.frame()));
                    self.push(OpKind::Generate { parent: node, child });
                }
            }
            PythonEvent::Evaluate { node, .. } => self.evaluate(node),
            PythonEvent::ListMoves { node, .. } => self.query(node, "getLegalActions"),
            PythonEvent::CheckEnd { node, result, .. } => self.query(node, result.method()),
            _ => {}
        }
    }

    fn evaluate(&mut self, node: NodeIndex) {
        if !self.move_to(node, StateUse::Method("getScore")) {
            return;
        }
        let visit = self.current();
        self.traversal.visits[visit].evaluated.get_or_insert(self.time);
        self.traversal.visit_at[self.time] = visit;
        self.push(OpKind::Evaluate);
        if visit > 0 && self.traversal.visits[visit].frame.is_none() {
            self.leave();
        }
    }

    /// The node of the innermost open visit that has a call of its own.
    fn innermost_called_node(&self) -> NodeIndex {
        let mut visits = self.open.iter().rev().map(|&(visit, _)| &self.traversal.visits[visit]);
        visits.find(|visit| visit.frame.is_some()).map_or(ROOT, |visit| visit.node)
    }

    /// Querying a state below the current one does not begin a visit.
    fn query(&mut self, state: NodeIndex, method: &'static str) {
        if !self.case.is_within(state, self.innermost_called_node()) {
            self.push(OpKind::UseWrongState { state, usage: StateUse::Method(method) });
        }
    }

    /// Leaves and enters visits until `node` is the current one. Returns false if it is a wrong state.
    fn move_to(&mut self, node: NodeIndex, usage: StateUse) -> bool {
        if !self.case.is_within(node, self.innermost_called_node()) {
            self.push(OpKind::UseWrongState { state: node, usage });
            return false;
        }
        while !self.case.is_within(node, self.node()) {
            self.leave();
        }
        while self.node() != node {
            let next = self.case[node].path[self.case[self.node()].path.len()];
            self.enter(self.case[self.node()].children[next as usize], None);
        }
        true
    }

    fn call(&mut self, frame: usize) {
        let arguments = self.traversal.call_tree.frames[frame].arguments;
        // An argument that holds several states, such as a list of successors, identifies no node.
        let given =
            || arguments.iter().filter(|argument| argument.states.len() == 1).map(|argument| argument.states[0]);
        let Some(&(node, _)) = self.generated.iter().rfind(|(node, _)| given().any(|given| given == *node)) else {
            return;
        };
        if node == self.node() {
            let is_passed = |node: NodeIndex| arguments.iter().any(|argument| argument.states.contains(&node));
            if let Some(successor) = self.waiting_successor().filter(|&successor| !is_passed(successor)) {
                self.push(OpKind::PassParent { successor, frame });
            }
            return;
        }
        let above = self.case[node].parent.filter(|_| node != self.innermost_called_node());
        match above {
            Some(parent) if self.case.is_within(parent, self.innermost_called_node()) => {
                self.move_to(parent, StateUse::Argument(frame));
            }
            _ if node == self.innermost_called_node() => return,
            _ => self.push(OpKind::UseWrongState { state: node, usage: StateUse::Argument(frame) }),
        }
        self.enter(node, Some(frame));
    }

    /// The state that the running frame has just generated, if it has not been visited.
    fn waiting_successor(&self) -> Option<NodeIndex> {
        let last = self.traversal.ops.last()?;
        let OpKind::Generate { child, .. } = last.kind else { return None };
        (self.traversal.call_tree.frame_at[last.time] == self.frame()).then_some(child)
    }
}
