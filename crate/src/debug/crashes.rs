//! Where a run that did not return came to its end.

use super::calls::{Frame, Time};
use super::departure::{Departure, Reading};
use super::faults::CodeFault;
use super::recording::{Event, Failure, Reason};
use super::stops::Stop;

impl Reading<'_> {
    pub(super) fn crash(&self, failure: &Failure) -> Departure {
        let calls = &self.walk.calls;
        // Lines may run after it, in a `finally` or at the end of a comprehension.
        let raised = calls.events.iter().rposition(|event| matches!(event, Event::Raise {}));
        let last = calls.events.iter().rposition(|event| !matches!(event, Event::Unwind {}));
        let mut time = raised.filter(|_| !failure.reason.goes_on_and_on()).or(last).unwrap_or(0);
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
        let gave_no_value =
            |frame: &Frame| frame.searches && frame.returned.is_some_and(|own| own.value.text == "None");
        let why = match Stop::from(failure) {
            // No Python makes up for a search that has returned nothing.
            Stop::Python2 { error } if error.contains("NoneType") && calls.frames.iter().any(gave_no_value) => {
                Stop::Raised { error }
            }
            why => why,
        };
        Departure {
            fault: CodeFault::Stops { why, is_over: self.trial.is_over(self.node_of(visit)) },
            node: self.node_of(visit),
            visit,
            time,
            line,
            act,
        }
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
}
