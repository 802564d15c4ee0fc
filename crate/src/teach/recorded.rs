//! Turns a student's run, as the debugger recorded it, into a `History` that can be drawn.

use serde::{Deserialize, Serialize};

use crate::history::{EventLog, SearchContext, Soundness, Trace};
use crate::limits;
use crate::number::json::Spelled;
use crate::problem::{Result, SearchError};
use crate::search::plain::{Event, NodeNumber, Sink, Value};
use crate::search::{Algorithm, Method, NodeState, Window};

#[derive(Serialize, Deserialize)]
pub struct RecordedRun {
    pub plies: u32,
    /// Whether α and β were found among the student's variables.
    pub has_windows: bool,
    pub events: Vec<RecordedEvent>,
}

#[derive(Serialize, Deserialize)]
pub enum RecordedEvent {
    /// A parent generates the child with this index.
    Generate(NodeNumber, u32),
    /// A node is entered with this α and β.
    Enter(NodeNumber, Spelled, Spelled),
    Evaluate(Spelled),
    /// The value is NaN if the call was not seen to return a number.
    Return(Spelled),
    /// The window after a child has returned.
    Narrow(Spelled, Spelled),
    Cut(Vec<u32>),
    /// The index of the move that the root is about to give.
    Choose(u32),
}

impl RecordedRun {
    pub fn read(json: &str) -> Result<RecordedRun> {
        Ok(serde_json::from_str(json).map_err(|_| SearchError::NoSuchNode)?)
    }

    /// Turns the context of the right search into that of this run.
    pub fn context(&self, mut context: SearchContext) -> SearchContext {
        context.soundness = if self.plies == context.spec.plies { Soundness::Mistaken } else { Soundness::Misreading };
        context.spec.plies = self.plies;
        context.is_recorded = true;
        if context.spec.prunes() && !self.has_windows {
            context.spec.method = Method::of_the_course(Algorithm::Minimax);
        }
        let choice = |event: &RecordedEvent| if let RecordedEvent::Choose(index) = event { Some(*index) } else { None };
        SearchContext { drawn: self.events.iter().rev().find_map(choice), ..context }
    }

    pub fn into_trace(self) -> Trace {
        let mut log = EventLog::new(limits::LOGGED_EVENTS);
        log.on_event(Event::Pass { plies: self.plies }, &());
        for event in self.events {
            let window = |alpha: Spelled, beta: Spelled| Window { alpha: alpha.0, beta: beta.0 };
            let event = match event {
                RecordedEvent::Generate(parent, index) => Event::Generate { parent, index },
                RecordedEvent::Enter(node, alpha, beta) => Event::Enter { node, window: window(alpha, beta) },
                RecordedEvent::Evaluate(value) => Event::Evaluate(Value::Number(value.0)),
                RecordedEvent::Return(value) => Event::Return(Value::Number(value.0)),
                // We do not know which of the student's variables hold the value and the best move.
                RecordedEvent::Narrow(alpha, beta) => {
                    Event::Update(NodeState { value: f64::NAN, window: window(alpha, beta), best: 0, cut: false })
                }
                RecordedEvent::Cut(moves) => Event::Skip(moves),
                RecordedEvent::Choose(_) => continue,
            };
            log.on_event(event, &());
        }
        Trace::Events(log)
    }
}
