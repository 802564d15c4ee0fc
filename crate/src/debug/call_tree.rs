//! The Python function calls of a traced run, and their variables.

use super::program::LineNumber;
use super::protocol::{PythonEvent, Variable};
use crate::formats::fields::folded;

/// The index of an event in its run.
pub type Time = usize;

pub struct StackFrame<'r> {
    pub function: &'r str,
    pub defined: LineNumber,
    pub caller: Option<usize>,
    /// The line of the caller that made the call.
    pub line: LineNumber,
    pub called: Time,
    pub arguments: &'r [Variable],
    pub returned: Option<Returned<'r>>,
    /// Whether the call generates or evaluates a state, itself or through the functions that it calls.
    pub searches: bool,
    sets: Vec<(Time, &'r Variable)>,
}

#[derive(Clone, Copy)]
pub struct Returned<'r> {
    pub time: Time,
    pub line: LineNumber,
    pub value: &'r Variable,
}

pub struct CallTree<'r> {
    pub events: &'r [PythonEvent],
    pub frames: Vec<StackFrame<'r>>,
    /// For each event, the frame in which it happens. A call event happens in the caller's frame.
    pub frame_at: Vec<Option<usize>>,
}

impl<'r> CallTree<'r> {
    pub fn new(events: &'r [PythonEvent]) -> CallTree<'r> {
        let mut frames: Vec<StackFrame> = Vec::new();
        let mut frame_at = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for (time, event) in events.iter().enumerate() {
            let current = open.last().copied();
            frame_at.push(current);
            match (event, current) {
                (PythonEvent::Call { line, function, defined, arguments }, caller) => {
                    open.push(frames.len());
                    frames.push(StackFrame {
                        function,
                        defined: *defined,
                        caller,
                        line: *line,
                        called: time,
                        arguments,
                        returned: None,
                        searches: false,
                        sets: Vec::new(),
                    });
                    if frames.last().is_some_and(StackFrame::evaluates) {
                        open.iter().for_each(|&frame| frames[frame].searches = true);
                    }
                }
                (PythonEvent::Set { variable }, Some(frame)) => frames[frame].sets.push((time, variable)),
                (PythonEvent::Return { line, value }, Some(frame)) => {
                    frames[frame].returned = Some(Returned { time, line: *line, value });
                    open.pop();
                }
                (PythonEvent::Unwind {}, _) => drop(open.pop()),
                (PythonEvent::Generate { .. } | PythonEvent::Evaluate { .. }, _) => {
                    open.iter().for_each(|&frame| frames[frame].searches = true);
                }
                _ => {}
            }
        }
        CallTree { events, frames, frame_at }
    }

    /// The frames on the stack at `time`, innermost first.
    pub fn stack_at(&self, time: Time) -> impl Iterator<Item = &StackFrame<'r>> {
        let innermost = self.frame_at.get(time).copied().flatten();
        std::iter::successors(innermost, |&frame| self.frames[frame].caller).map(|frame| &self.frames[frame])
    }

    /// The line that an event happens on.
    pub fn line_at(&self, time: Time) -> Option<LineNumber> {
        match self.events.get(time)? {
            PythonEvent::ListMoves { line, .. }
            | PythonEvent::Generate { line, .. }
            | PythonEvent::Evaluate { line, .. }
            | PythonEvent::CheckEnd { line, .. }
            | PythonEvent::Call { line, .. }
            | PythonEvent::Line { line }
            | PythonEvent::Condition { line, .. }
            | PythonEvent::Return { line, .. } => Some(*line).filter(|&line| line > 0),
            PythonEvent::Set { .. } | PythonEvent::Raise {} | PythonEvent::Unwind {} | PythonEvent::Print { .. } => {
                None
            }
        }
    }
}

impl<'r> StackFrame<'r> {
    /// Whether this is a call of the student's own evaluation function.
    pub fn evaluates(&self) -> bool {
        folded(self.function).ends_with("evaluationfunction")
    }

    /// The call's variables at `time`: its arguments, then the others in the order in which they were first set.
    pub fn variables(&self, time: Time) -> Vec<&'r Variable> {
        let mut variables: Vec<&Variable> = self.arguments.iter().collect();
        for &(_, set) in self.sets.iter().take_while(|(set_at, _)| *set_at <= time) {
            match variables.iter_mut().find(|variable| variable.name == set.name) {
                Some(variable) => *variable = set,
                None => variables.push(set),
            }
        }
        variables
    }
}
