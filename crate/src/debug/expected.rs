//! What the right search does on a trial.

use super::trial::{NodeId, ROOT, Trial};
use crate::limits;
use crate::problem::SearchError;
use crate::search::plain::{self, Correct, Cursor, Event, Mover, Sink, Walk};
use crate::search::{Algorithm, Method, Rules, SearchSpec, Turn, Window};

/// Sums that are equal on paper may differ by this share, with the order in which they were added.
const ROUNDING: f64 = 1e-9;

pub fn is_same_value(a: f64, b: f64) -> bool {
    a == b || ((a - b).is_finite() && (a - b).abs() <= ROUNDING * a.abs().min(b.abs()).max(1.0))
}

#[derive(Clone, Copy, Debug)]
pub struct RightVisit {
    pub entry: Window,
    pub returned: f64,
}

pub struct Expected {
    pub algorithm: Algorithm,
    /// For each node that the right search generates.
    pub visits: Vec<Option<RightVisit>>,
    /// For each node within the depth, whether or not it is pruned.
    pub values: Vec<Option<f64>>,
}

impl Expected {
    /// None for a trial on which no search can be right: a leaf has no value, or an average none.
    pub fn of(trial: &Trial, algorithm: Algorithm) -> Option<Expected> {
        let visits = search(trial, algorithm)?;
        let unpruned = if algorithm == Algorithm::AlphaBeta { &search(trial, Algorithm::Minimax)? } else { &visits };
        let values = unpruned.iter().map(|visit| visit.map(|visit| visit.returned)).collect();
        Some(Expected { algorithm, visits, values })
    }

    pub fn turn(&self, trial: &Trial, node: NodeId) -> Turn {
        Method::of_the_course(self.algorithm).treats(if trial.seat(node) == 0 { Turn::Max } else { Turn::Min })
    }

    /// The root's children that are worth its value, in their order.
    pub fn best_moves(&self, trial: &Trial) -> Vec<NodeId> {
        let is_best =
            |child: &NodeId| self.values[*child].zip(self.values[ROOT]).is_some_and(|(a, b)| is_same_value(a, b));
        trial[ROOT].children.iter().copied().filter(is_best).collect()
    }
}

fn search(trial: &Trial, algorithm: Algorithm) -> Option<Vec<Option<RightVisit>>> {
    let spec = SearchSpec::new(Method::of_the_course(algorithm), trial.plies() as u32, limits::DEFAULT_NODES);
    let mut visits = Visits(vec![None; trial.nodes.len()]);
    plain::search(Walk::new(&mut Marker { trial, at: ROOT }, &spec, &mut visits, None), &Correct).ok()?;
    Some(visits.0)
}

struct Visits(Vec<Option<RightVisit>>);

impl Sink<Marker<'_>> for Visits {
    fn hear(&mut self, event: Event, marker: &Marker) {
        match (event, &mut self.0[marker.at]) {
            (Event::Enter { window, .. }, visit) => *visit = Some(RightVisit { entry: window, returned: f64::NAN }),
            (Event::Return(value), Some(visit)) => visit.returned = value.number(),
            _ => {}
        }
    }
}

struct Marker<'t> {
    trial: &'t Trial,
    at: NodeId,
}

impl Cursor for Marker<'_> {
    fn mover(&self) -> Mover {
        let seat = self.trial.seat(self.at);
        Mover { turn: if seat == 0 { Turn::Max } else { Turn::Min }, seat: seat as u8 }
    }

    fn ends_round(&self) -> bool {
        self.trial.seat(self.at) + 1 == self.trial.agents
    }

    fn is_over(&self) -> bool {
        self.trial.is_over(self.at)
    }

    fn move_count(&self) -> u32 {
        self.trial[self.at].children.len() as u32
    }

    fn probability(&self, _: u32) -> Option<f64> {
        None
    }

    fn require_probability(&self, _: u32) -> Result<(), SearchError> {
        Ok(())
    }

    fn rules(&self) -> Rules {
        Rules::default()
    }

    fn make(&mut self, index: u32) {
        self.at = self.trial[self.at].children[index as usize];
    }

    fn unmake(&mut self) {
        self.at = self.trial[self.at].parent.unwrap_or(ROOT);
    }

    fn evaluate(&mut self) -> Result<f64, SearchError> {
        self.trial[self.at].value.ok_or(SearchError::EvaluationNan)
    }

    fn utilities(&mut self) -> Result<Vec<f64>, SearchError> {
        Err(SearchError::EvaluationNan)
    }
}
