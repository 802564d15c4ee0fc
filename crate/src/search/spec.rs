//! The ways to search that go beyond one pass which forgets what it has seen.

use super::Interval;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SearchKind {
    #[default]
    OnePass,
    Iterative(IterativeOptions),
    Mcts(MctsOptions),
}

/// What a search keeps of what it learns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct IterativeOptions {
    /// With iterative deepening, how many plies deeper each pass goes than the last.
    pub plies_per_pass: Option<u32>,
    pub table: bool,
}

/// For Monte Carlo tree search. A playout ends with the game, or at the job's depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MctsOptions {
    pub playouts: u32,
    /// C in UCB1.
    pub exploration: f64,
    pub seed: u64,
    pub reward: Reward,
}

/// How the evaluation at the end of a playout becomes a share of a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    /// Its sign says who has won. A draw is half a win.
    Outcome,
    /// Its place between the least and the most that it can be.
    Range(Interval),
    /// For a game that random play hardly ever wins: what has been gained since the root, `rounds` rounds on.
    /// No gain is half a win, and a gain of `fair` is three quarters.
    Gain { rounds: u32, fair: f64 },
}

impl Reward {
    /// From 0 to 1. `start` is the root's evaluation.
    pub fn share(self, start: f64, end: f64) -> f64 {
        let lead = match self {
            Reward::Outcome if end == 0.0 => 0.0,
            Reward::Range(Interval { low, high }) if end.is_finite() => {
                // Halves keep the widest range from overflowing.
                return if low < high { (end / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0) } else { 0.5 };
            }
            Reward::Outcome | Reward::Range(_) => end.signum(),
            Reward::Gain { .. } if end == start => 0.0,
            Reward::Gain { fair, .. } => (end - start).signum() / (1.0 + fair / (end - start).abs()),
        };
        (1.0 + lead) / 2.0
    }
}

impl SearchKind {
    pub fn memory(self) -> IterativeOptions {
        if let SearchKind::Iterative(memory) = self { memory } else { IterativeOptions::default() }
    }

    pub fn sampling(self) -> Option<MctsOptions> {
        if let SearchKind::Mcts(sampling) = self { Some(sampling) } else { None }
    }
}
