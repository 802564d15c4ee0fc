//! The ways to search that go beyond one pass which forgets what it has seen.

use super::Interval;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Approach {
    #[default]
    OnePass,
    Remembering(Memory),
    Sampling(Sampling),
}

/// What a search keeps of what it learns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Memory {
    /// With iterative deepening, how many plies deeper each pass goes than the last.
    pub stride: Option<u32>,
    pub table: bool,
}

/// For Monte Carlo tree search. A playout ends with the game, or at the job's depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    pub playouts: u32,
    /// C in UCB1.
    pub exploration: f64,
    pub seed: u64,
    pub stakes: Stakes,
}

/// How the evaluation at the end of a playout becomes a share of a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stakes {
    /// Its sign says who has won. A draw is half a win.
    Outcome,
    /// Its place between the least and the most that it can be.
    Range(Interval),
    /// For a game that random play hardly ever wins: what has been gained since the root, `rounds` rounds on.
    /// No gain is half a win, and a gain of `fair` is three quarters.
    Gain { rounds: u32, fair: f64 },
}

impl Stakes {
    /// From 0 to 1. `start` is the root's evaluation.
    pub fn share(self, start: f64, end: f64) -> f64 {
        let lead = match self {
            Stakes::Outcome if end == 0.0 => 0.0,
            Stakes::Range(Interval { low, high }) if end.is_finite() => {
                // Halves keep the widest range from overflowing.
                return if low < high { (end / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0) } else { 0.5 };
            }
            Stakes::Outcome | Stakes::Range(_) => end.signum(),
            Stakes::Gain { .. } if end == start => 0.0,
            Stakes::Gain { fair, .. } => (end - start).signum() / (1.0 + fair / (end - start).abs()),
        };
        (1.0 + lead) / 2.0
    }
}

impl Approach {
    pub fn memory(self) -> Memory {
        if let Approach::Remembering(memory) = self { memory } else { Memory::default() }
    }

    pub fn sampling(self) -> Option<Sampling> {
        if let Approach::Sampling(sampling) = self { Some(sampling) } else { None }
    }
}
