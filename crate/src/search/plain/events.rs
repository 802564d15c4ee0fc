//! What a search can tell of itself.
// Only the searches in `history/tests` have a use for notes, other reasons or means.
#![cfg_attr(not(test), expect(dead_code))]

use crate::search::{Standing, Window};

/// Within a pass, the root is node 0 and each `Generate` makes the next.
pub type NodeNumber = u32;
pub const ROOT: NodeNumber = 0;

/// `Enter` and `Return` are the steps, and nest as calls do. The other events concern the call in progress.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The search starts afresh from the root, to this depth.
    Pass {
        plies: u32,
    },
    /// The position after one of a node's moves is made. It need not be entered next, or ever.
    Generate {
        parent: NodeNumber,
        index: u32,
    },
    Enter {
        node: NodeNumber,
        window: Window,
    },
    /// The node is taken for a leaf.
    Evaluate(Value),
    Return(Value),
    /// The node has taken in the value that was just returned.
    Update(Standing),
    /// These moves of the node are left out.
    Skip {
        moves: Vec<u32>,
        reason: SkipReason,
    },
    Note(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SkipReason {
    Cut,
    /// It is written under each of the moves.
    Other(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    PerPlayer(Vec<f64>),
    Mean { mean: f64, visits: u64 },
}

impl Value {
    pub fn per_player(&self) -> Option<Vec<f64>> {
        if let Value::PerPlayer(numbers) = self { Some(numbers.clone()) } else { None }
    }

    /// One of several players goes by their own number. Elsewhere there is only one.
    pub fn number_for(&self, seat: u8) -> f64 {
        if let Value::PerPlayer(numbers) = self { numbers[usize::from(seat)] } else { self.number() }
    }

    /// What it is worth to the first player.
    pub fn number(&self) -> f64 {
        match self {
            Value::Number(number) | Value::Mean { mean: number, .. } => *number,
            Value::PerPlayer(numbers) => numbers.first().copied().unwrap_or(f64::NAN),
        }
    }
}

/// Hears a search's events, each with the game at the node of the call in progress.
pub trait Sink<C: ?Sized> {
    fn hear(&mut self, event: Event, game: &C);
}
