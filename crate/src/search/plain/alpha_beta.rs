//! Alpha-beta, written to be read. Without its cut it is minimax, and with chance in MIN's place, expectimax.
//!
//! The comments give the textbook's lines for a MAX node. Each is a habit, so that a mistake can replace it.

use super::{Call, Cursor, Event, Habits, NodeNumber, ROOT, Sink, SkipReason, Value};
use crate::problem::SearchError;
use crate::search::{Cutoff, Job, Standing, Turn, Window};

type Result<T> = std::result::Result<T, SearchError>;

/// The value of the position. `game` is left as it was.
pub fn alpha_beta<C: Cursor + ?Sized>(
    game: &mut C,
    job: &Job,
    habits: &dyn Habits,
    sink: &mut impl Sink<C>,
) -> Result<f64> {
    let mut search = AlphaBeta { game, job: *job, habits, sink, generated: 0, work: 0 };
    search.tell(Event::Pass { plies: job.plies });
    search.value(ROOT, 0, job.window)
}

pub(super) struct AlphaBeta<'a, C: ?Sized, S> {
    pub game: &'a mut C,
    pub job: Job,
    pub habits: &'a dyn Habits,
    pub sink: &'a mut S,
    pub generated: NodeNumber,
    /// The nodes generated, and those that ordering looked at.
    pub work: u64,
}

impl<C: Cursor + ?Sized, S: Sink<C>> AlphaBeta<'_, C, S> {
    pub(super) fn value(&mut self, node: NodeNumber, depth: u32, window: Window) -> Result<f64> {
        self.tell(Event::Enter { node, window });
        let is_leaf = depth == self.job.plies || (self.game.is_over() && self.habits.stops_when_over());
        let turn = self.job.method.treats(self.habits.mover(self.game.mover(), depth).turn);
        let value = if is_leaf {
            let value = self.game.evaluate()?;
            self.tell(Event::Evaluate(Value::Number(value)));
            value
        } else {
            let moves = self.ordered_moves(turn, depth)?;
            let standing = Standing::at_entry(turn, window, moves.first().copied().unwrap_or(0));
            let call = Call { depth, turn, ends_round: self.game.ends_round(), standing };
            if turn == Turn::Chance { self.average(node, call, &moves)? } else { self.best(node, call, &moves)? }
        };
        let returned = self.job.method.returned(value, window);
        self.tell(Event::Return(Value::Number(returned)));
        Ok(returned)
    }

    /// The value of a MAX or MIN node.
    fn best(&mut self, node: NodeNumber, mut call: Call, moves: &[u32]) -> Result<f64> {
        let method = self.job.method;
        let mut ahead = self.generate_ahead(node, moves)?;
        for (position, &index) in moves.iter().enumerate() {
            // x ← value(child, α, β)
            let window = self.habits.window_for_child(&call);
            let child = ahead.next().map_or_else(|| self.generate(node, index), Ok)?;
            let returned = self.value_after(index, child, call.depth + 1, window)?;
            // v ← max(v, x)
            self.habits.take(&mut call, index, returned);
            if method.prunes() {
                // if v > β: return v
                call.standing.cut = self.habits.cuts(&call, method.cutoff);
                if !call.standing.cut || method.cutoff == Cutoff::UpdateFirst {
                    // α ← max(α, v)
                    self.habits.tighten(&mut call);
                }
            }
            self.tell(Event::Update(call.standing));
            if call.standing.cut {
                self.tell(Event::Skip { moves: moves[position + 1..].to_vec(), reason: SkipReason::Cut });
                break;
            }
        }
        Ok(call.standing.value)
    }

    /// The value of a chance node. No bound holds for a part of an average, so the window opens below it.
    fn average(&mut self, node: NodeNumber, mut call: Call, moves: &[u32]) -> Result<f64> {
        let mut ahead = self.generate_ahead(node, moves)?;
        for &index in moves {
            let probability = self.game.probability(index);
            let child = ahead.next().map_or_else(|| self.generate(node, index), Ok)?;
            let returned = self.value_after(index, child, call.depth + 1, Window::OPEN)?;
            // v ← v + p(child) · x
            let mut sum = self.habits.add_share(call.standing.value, probability.unwrap_or(1.0), returned);
            if sum.is_nan() {
                return Err(SearchError::AverageNan);
            }
            if Some(&index) == moves.last() && probability.is_none() {
                sum = self.habits.divide(sum, moves.len() as f64);
            }
            call.standing.value = sum;
            self.tell(Event::Update(call.standing));
        }
        Ok(call.standing.value)
    }

    /// Searches the position after the move `index`.
    fn value_after(&mut self, index: u32, child: NodeNumber, depth: u32, window: Window) -> Result<f64> {
        self.game.make(index);
        let value = self.value(child, depth, window);
        self.game.unmake();
        value
    }

    fn generate(&mut self, parent: NodeNumber, index: u32) -> Result<NodeNumber> {
        self.spend_a_node()?;
        self.tell(Event::Generate { parent, index });
        self.generated += 1;
        Ok(self.generated)
    }

    /// The successors that are generated before any is searched: none, in a right search.
    fn generate_ahead(&mut self, parent: NodeNumber, moves: &[u32]) -> Result<std::ops::Range<NodeNumber>> {
        let first = self.generated + 1;
        if self.habits.generates_ahead() {
            for &index in moves {
                self.generate(parent, index)?;
            }
        }
        Ok(first..self.generated + 1)
    }

    pub(super) fn spend_a_node(&mut self) -> Result<()> {
        self.work += 1;
        if self.work > self.job.budget { Err(SearchError::BudgetSpent { budget: self.job.budget }) } else { Ok(()) }
    }

    fn tell(&mut self, event: Event) {
        self.sink.hear(event, self.game);
    }
}
