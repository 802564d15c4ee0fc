//! What the right search does on a test case.

use super::protocol::StateCalls;
use super::standard::Standard;
use super::test_case::{NodeIndex, ROOT, TestCase};
use crate::limits;
use crate::problem::SearchError;
use crate::search::plain::{self, Correct, Cursor, Event, Mover, Sink, Walk};
use crate::search::{Algorithm, Method, Rules, SearchSpec, Turn, Window};

/// Sums that are equal on paper may differ by this fraction, depending on the order of addition.
const ROUNDING: f64 = 1e-9;

pub fn is_same_value(a: f64, b: f64) -> bool {
    a == b || ((a - b).is_finite() && (a - b).abs() <= ROUNDING * a.abs().min(b.abs()).max(1.0))
}

#[derive(Clone, Copy, Debug)]
pub struct ExpectedVisit {
    pub entry: Window,
    pub returned: f64,
}

pub struct Expected {
    pub algorithm: Algorithm,
    /// Whether the right search cuts on a tie, as the run did.
    pub cuts_on_a_tie: bool,
    /// Each node's window and returned value, or none if the right search does not generate it.
    pub visits: Vec<Option<ExpectedVisit>>,
    /// The true value of each node within the depth, even if it is pruned.
    pub values: Vec<Option<f64>>,
}

impl Expected {
    /// Returns none if no search can be right on the case, because a leaf has no value or an average is NaN.
    pub fn of(case: &TestCase, algorithm: Algorithm) -> Option<Expected> {
        let visits = search(case, algorithm)?;
        let unpruned = if algorithm == Algorithm::AlphaBeta { &search(case, Algorithm::Minimax)? } else { &visits };
        let values = unpruned.iter().map(|visit| visit.map(|visit| visit.returned)).collect();
        Some(Expected { algorithm, cuts_on_a_tie: false, visits, values })
    }

    /// Where the standard leaves a cut open, the right search does as the run did.
    pub fn following(mut self, case: &TestCase, standard: Standard, calls: &StateCalls) -> Expected {
        if self.algorithm == Algorithm::AlphaBeta && standard != Standard::Cs188 {
            self.visits.fill(None);
            self.follow(case, ROOT, Window::OPEN, standard, calls);
        }
        self
    }

    fn follow(
        &mut self,
        case: &TestCase,
        node: NodeIndex,
        entry: Window,
        standard: Standard,
        calls: &StateCalls,
    ) -> f64 {
        let is_max = case.agent_at(node) == 0;
        let (mut window, mut best) = (entry, None::<f64>);
        for &child in case[node].children.iter().filter(|_| !case.is_leaf(node)) {
            if let Some(value) = best {
                let is_beyond = if is_max { value > entry.beta } else { value < entry.alpha };
                let must_cut = is_beyond && standard == Standard::Ties;
                if must_cut || (window.alpha >= window.beta && !standard.went_on(case, calls, child)) {
                    self.cuts_on_a_tie |= !is_beyond;
                    break;
                }
            }
            let value = self.follow(case, child, window, standard, calls);
            if is_max {
                (best, window.alpha) = (Some(best.map_or(value, |best| best.max(value))), window.alpha.max(value));
            } else {
                (best, window.beta) = (Some(best.map_or(value, |best| best.min(value))), window.beta.min(value));
            }
        }
        let returned = best.or(self.values[node]).unwrap_or(f64::NAN);
        self.visits[node] = Some(ExpectedVisit { entry, returned });
        returned
    }

    pub fn turn(&self, case: &TestCase, node: NodeIndex) -> Turn {
        Method::of_the_course(self.algorithm).treats(if case.agent_at(node) == 0 { Turn::Max } else { Turn::Min })
    }

    /// The root's children that are worth its value, in their order.
    pub fn best_moves(&self, case: &TestCase) -> Vec<NodeIndex> {
        let is_best =
            |child: &NodeIndex| self.values[*child].zip(self.values[ROOT]).is_some_and(|(a, b)| is_same_value(a, b));
        case[ROOT].children.iter().copied().filter(is_best).collect()
    }
}

fn search(case: &TestCase, algorithm: Algorithm) -> Option<Vec<Option<ExpectedVisit>>> {
    let spec = SearchSpec::new(Method::of_the_course(algorithm), case.plies() as u32, limits::DEFAULT_NODES);
    let mut visits = vec![None; case.nodes.len()];
    plain::search(
        Walk::new(&mut CaseCursor { case, at: ROOT, scores_everywhere: false }, &spec, &mut visits, None),
        &Correct,
    )
    .ok()?;
    Some(visits)
}

impl Sink<CaseCursor<'_>> for Vec<Option<ExpectedVisit>> {
    fn on_event(&mut self, event: Event, cursor: &CaseCursor) {
        match (event, &mut self[cursor.at]) {
            (Event::Enter { window, .. }, visit) => *visit = Some(ExpectedVisit { entry: window, returned: f64::NAN }),
            (Event::Return(value), Some(visit)) => visit.returned = value.number(),
            _ => {}
        }
    }
}

pub struct CaseCursor<'t> {
    pub case: &'t TestCase,
    pub at: NodeIndex,
    /// Whether a node that has no value is worth 0.
    pub scores_everywhere: bool,
}

impl Cursor for CaseCursor<'_> {
    fn mover(&self) -> Mover {
        let seat = self.case.agent_at(self.at);
        Mover { turn: if seat == 0 { Turn::Max } else { Turn::Min }, seat: seat as u8 }
    }

    fn ends_round(&self) -> bool {
        self.case.agent_at(self.at) + 1 == self.case.agents
    }

    fn is_over(&self) -> bool {
        self.case.is_over(self.at)
    }

    fn move_count(&self) -> u32 {
        self.case[self.at].children.len() as u32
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
        self.at = self.case[self.at].children[index as usize];
    }

    fn unmake(&mut self) {
        self.at = self.case[self.at].parent.unwrap_or(ROOT);
    }

    fn evaluate(&mut self) -> Result<f64, SearchError> {
        self.case[self.at].value.or(self.scores_everywhere.then_some(0.0)).ok_or(SearchError::EvaluationNan)
    }

    fn utilities(&mut self) -> Result<Vec<f64>, SearchError> {
        Err(SearchError::EvaluationNan)
    }
}
