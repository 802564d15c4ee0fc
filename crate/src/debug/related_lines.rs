//! Picks the few lines that led to a divergence. The line at which a search goes wrong holds the bug only half the
//! time, so the conditions, assignments and calls that led there are shown with it.

use itertools::Itertools;

use super::analysis::{Divergence, RunAnalysis};
use super::call_tree::Time;
use super::faults::FaultKind;
use super::program::{LineFacts, LineNumber};
use super::protocol::PythonEvent;

const MOST_LINES: usize = 6;

/// One execution of a line.
#[derive(Clone, Copy)]
struct ExecutedLine {
    line: LineNumber,
    time: Time,
}

impl RunAnalysis<'_> {
    /// The divergence's own line comes first, and then the others, the most closely related first.
    pub fn related_lines(&self, divergence: &Divergence) -> Vec<LineNumber> {
        let Some(line) = divergence.line else { return Vec::new() };
        let mut lines = vec![line];
        if divergence.time < self.traversal.call_tree.events.len() {
            let own = ExecutedLine { line, time: divergence.time };
            let named = self.choice_of_evaluation(own).into_iter().chain(self.unreached_function(divergence, own));
            for line in named.chain(self.suspects(divergence, own).iter().map(|ran| ran.line)) {
                if lines.len() < MOST_LINES && line > 0 && !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn suspects(&self, divergence: &Divergence, own: ExecutedLine) -> Vec<ExecutedLine> {
        let sources = self.sources(own);
        let conditions = self.conditions_in_visit(divergence.visit, own.time);
        let calls = self.calls_on_the_way(own.time);
        let first = |lines: &[ExecutedLine], count: usize| lines.iter().copied().take(count).collect::<Vec<_>>();
        let sources_of = |lines: &[ExecutedLine]| lines.iter().flat_map(|&ran| self.sources(ran)).collect::<Vec<_>>();
        let parts = match divergence.fault.kind() {
            FaultKind::Crash => {
                let (call, opening) = (first(&calls, 1), conditions.last().copied().into_iter().collect());
                vec![self.last_return(own), first(&sources, 2), call.clone(), opening, first(&sources_of(&call), 2)]
            }
            FaultKind::WrongState => vec![first(&sources, 1)],
            FaultKind::TooDeep | FaultKind::TooShallow => {
                vec![first(&conditions, 2), first(&calls, 3), sources_of(&calls), conditions, calls]
            }
            FaultKind::LeafNotEvaluated => vec![first(&conditions, 3), first(&calls, 1)],
            FaultKind::ChildSkipped | FaultKind::CutMissed => {
                vec![first(&conditions, 2), sources_of(&first(&conditions, 1)), sources, first(&calls, 1)]
            }
            FaultKind::WrongWindow => vec![sources, self.since_last_child(own)],
            FaultKind::WrongValue => vec![
                sources.clone(),
                self.first_values(own),
                self.guards(&sources),
                first(&conditions, 1),
                sources_of(&sources),
                first(&calls, 1),
            ],
            FaultKind::WrongMove => {
                let result = self.last_return(own);
                vec![sources.clone(), self.guards(&sources), result.clone(), sources_of(&result), sources_of(&sources)]
            }
            FaultKind::WrongIndex => vec![first(&sources, 1), first(&calls, 2), sources_of(&first(&calls, 1))],
        };
        parts.concat()
    }

    /// If the fault is inside the student's own evaluation function, the line that chose that function.
    fn choice_of_evaluation(&self, own: ExecutedLine) -> Option<LineNumber> {
        let frame = self.traversal.call_tree.stack_at(own.time).filter(|frame| frame.evaluates()).last()?;
        let naming = self.program.lines.iter().filter(|facts| facts.reads.iter().any(|name| name == frame.function));
        let lines: Vec<LineNumber> = naming.map(|facts| facts.line).collect();
        if lines.contains(&frame.line) { Some(frame.line) } else { lines.first().copied() }
    }

    /// If an error quotes a name that was not found, the line of the nearest function with that name.
    fn unreached_function(&self, divergence: &Divergence, own: ExecutedLine) -> Option<LineNumber> {
        let failure = self.run.record.failure().filter(|_| divergence.fault.kind() == FaultKind::Crash)?;
        let quoted = self.program.functions.iter().filter(|(name, _)| failure.message.contains(&format!("'{name}'")));
        quoted.map(|&(_, line)| line).min_by_key(|line| line.abs_diff(own.line))
    }

    fn facts(&self, ran: &ExecutedLine) -> Option<&LineFacts> {
        self.program.facts(ran.line)
    }

    fn is_condition(&self, ran: &ExecutedLine) -> bool {
        self.facts(ran).is_some_and(|facts| facts.has_condition)
    }

    /// The lines that ran up to `time`, latest first.
    fn back_from(&self, time: Time) -> impl Iterator<Item = ExecutedLine> {
        let events = self.traversal.call_tree.events[..=time].iter().enumerate().rev();
        events.filter_map(|(time, event)| {
            if let PythonEvent::Line { line } = *event { Some(ExecutedLine { line, time }) } else { None }
        })
    }

    fn earlier_in_frame(&self, from: ExecutedLine) -> impl Iterator<Item = ExecutedLine> {
        let frame_at = &self.traversal.call_tree.frame_at;
        let in_frame = self.back_from(from.time).filter(move |ran| frame_at[ran.time] == frame_at[from.time]);
        in_frame.skip_while(move |ran| ran.line == from.line)
    }

    /// For each name that a line reads, the line that last wrote it.
    fn sources(&self, of: ExecutedLine) -> Vec<ExecutedLine> {
        let mut wanted: Vec<&String> = self.facts(&of).map(|facts| facts.reads.iter().collect()).unwrap_or_default();
        let mut found = Vec::new();
        let mut from = of;
        for frame in self.traversal.call_tree.stack_at(of.time) {
            for ran in self.earlier_in_frame(from) {
                let before = wanted.len();
                wanted.retain(|name| !self.facts(&ran).is_some_and(|facts| facts.writes.contains(name)));
                found.extend((wanted.len() < before).then_some(ran));
            }
            // A name that is neither assigned here nor passed in may belong to an enclosing function.
            wanted.retain(|name| frame.arguments.iter().all(|argument| argument.name != **name));
            from = ExecutedLine { line: frame.line, time: frame.called };
        }
        found
    }

    /// For each name that a line reads, the line of its call that first wrote it, such as `best = 999`.
    fn first_values(&self, of: ExecutedLine) -> Vec<ExecutedLine> {
        let writes =
            |ran: &ExecutedLine, name: &String| self.facts(ran).is_some_and(|facts| facts.writes.contains(name));
        let names = self.facts(&of).into_iter().flat_map(|facts| &facts.reads);
        names.filter_map(|name| self.earlier_in_frame(of).filter(|ran| writes(ran, name)).last()).collect()
    }

    /// The conditions that ran just before these lines.
    fn guards(&self, of: &[ExecutedLine]) -> Vec<ExecutedLine> {
        of.iter().filter_map(|&ran| self.earlier_in_frame(ran).take(3).find(|ran| self.is_condition(ran))).collect()
    }

    /// The conditions that ran in a visit, each line once, latest first.
    fn conditions_in_visit(&self, visit: usize, time: Time) -> Vec<ExecutedLine> {
        let traversal = &self.traversal;
        let owner = traversal.outward(visit).find(|&visit| traversal.visits[visit].frame.is_some()).unwrap_or(0);
        let is_in_visit = |ran: &ExecutedLine| [visit, owner].contains(&traversal.visit_at[ran.time]);
        self.back_from(time)
            .filter(|ran| is_in_visit(ran) && self.is_condition(ran))
            .unique_by(|ran| ran.line)
            .collect()
    }

    /// The lines of the calls on the stack at `time`, each line once, innermost first.
    fn calls_on_the_way(&self, time: Time) -> Vec<ExecutedLine> {
        let frames = self.traversal.call_tree.stack_at(time).filter(|frame| frame.caller.is_some());
        frames.map(|frame| ExecutedLine { line: frame.line, time: frame.called }).unique_by(|ran| ran.line).collect()
    }

    /// The line that produced the last value that was returned to this frame.
    fn last_return(&self, to: ExecutedLine) -> Vec<ExecutedLine> {
        let traversal = &self.traversal;
        let called =
            traversal.call_tree.frames.iter().filter(|frame| frame.caller == traversal.call_tree.frame_at[to.time]);
        let last = called.filter_map(|frame| frame.returned).rfind(|returned| returned.time <= to.time);
        let made = last.map(|returned| traversal.origin_of(returned));
        made.map(|returned| ExecutedLine { line: returned.line, time: returned.time }).into_iter().collect()
    }

    /// The lines that the frame ran since it last ran `from`, in which it used its last child's value.
    fn since_last_child(&self, from: ExecutedLine) -> Vec<ExecutedLine> {
        self.earlier_in_frame(from)
            .take_while(|ran| ran.line != from.line)
            .filter(|ran| self.facts(ran).is_some())
            .collect()
    }
}
