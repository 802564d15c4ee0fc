//! A tree as bytes, on its way from the worker that read it to the page. Both run the same build, so none is checked.
//!
//! It goes in parts, each of which is taken in within a frame or so.

use std::sync::Arc;

use super::{Linear, Node, ShapedTree, Tree};
use crate::search::{Interval, Turn};
use crate::spelling::Spelling;

const NODES_A_PART: usize = 50_000;

impl ShapedTree {
    /// The part that starts at the node `from`.
    pub fn pack(&self, from: usize) -> Vec<u8> {
        let Tree { nodes, agents, bounds, players, spelling } = &*self.tree;
        let mut bytes = Vec::new();
        nodes.len().put(&mut bytes);
        if from == 0 {
            agents.put(&mut bytes);
            bounds.put(&mut bytes);
            players.put(&mut bytes);
            spelling.put(&mut bytes);
        }
        nodes.iter().skip(from).take(NODES_A_PART).for_each(|node| node.put(&mut bytes));
        bytes
    }

    /// Adds the next part, and gives the node at which another starts. The last has no nodes, so that finding the
    /// shape and opening the tree fall in different tasks.
    pub fn unpack(&mut self, mut bytes: &[u8]) -> Option<usize> {
        let bytes = &mut bytes;
        let count = usize::take(bytes);
        if bytes.is_empty() {
            return None;
        }
        let tree = Arc::make_mut(&mut self.tree);
        if tree.nodes.is_empty() {
            tree.nodes.reserve_exact(count);
            tree.agents = Packed::take(bytes);
            tree.bounds = Packed::take(bytes);
            tree.players = Packed::take(bytes);
            tree.spelling = Packed::take(bytes);
        }
        while !bytes.is_empty() {
            tree.nodes.push(Node::take(bytes));
        }
        let next = tree.nodes.len();
        if next == count {
            self.shape(Turn::Max);
        }
        Some(next)
    }
}

trait Packed {
    fn put(&self, bytes: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Self;
}

macro_rules! pack_numbers {
    ($($number:ty),*) => {$(
        impl Packed for $number {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_ne_bytes());
            }

            fn take(bytes: &mut &[u8]) -> Self {
                let (own, rest) = bytes.split_first_chunk().expect("a part is whole");
                *bytes = rest;
                Self::from_ne_bytes(*own)
            }
        }
    )*};
}

macro_rules! pack_fields {
    ($name:ident: $($field:ident),*) => {
        impl Packed for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                $(self.$field.put(bytes);)*
            }

            fn take(bytes: &mut &[u8]) -> Self {
                $name { $($field: Packed::take(bytes)),* }
            }
        }
    };
}

pack_numbers!(u8, u32, u64, usize, f64);
pack_fields!(Interval: low, high);
pack_fields!(Linear: constant, terms, text, is_anonymous);
pack_fields!(
    Node: kind, name, action, probability, unknown_probability, value, unknown_value, utilities, ends_game, children
);

impl Packed for bool {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push((*self).into());
    }

    fn take(bytes: &mut &[u8]) -> Self {
        u8::take(bytes) != 0
    }
}

impl Packed for Turn {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(*self as u8);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        [Turn::Max, Turn::Min, Turn::Chance][usize::from(u8::take(bytes))]
    }
}

impl Packed for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        bytes.extend_from_slice(self.as_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Self {
        let length = usize::take(bytes);
        let (own, rest) = bytes.split_at(length);
        *bytes = rest;
        String::from_utf8_lossy(own).into()
    }
}

impl Packed for Spelling {
    fn put(&self, bytes: &mut Vec<u8>) {
        Vec::from_iter(self.fractions.iter().copied()).put(bytes);
        self.has_decimals.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        Spelling { fractions: Vec::take(bytes).into_iter().collect(), has_decimals: bool::take(bytes) }
    }
}

impl Packed for (String, f64) {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.0.put(bytes);
        self.1.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        (String::take(bytes), f64::take(bytes))
    }
}

impl Packed for Box<Linear> {
    fn put(&self, bytes: &mut Vec<u8>) {
        Linear::put(self, bytes);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        Linear::take(bytes).into()
    }
}

impl Packed for Box<[f64]> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.to_vec().put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        Vec::take(bytes).into()
    }
}

impl<T: Packed> Packed for Option<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.is_some().put(bytes);
        self.iter().for_each(|value| value.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Self {
        bool::take(bytes).then(|| T::take(bytes))
    }
}

impl<T: Packed> Packed for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        self.iter().for_each(|item| item.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Self {
        (0..usize::take(bytes)).map(|_| T::take(bytes)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tree::reader;

    #[test]
    fn a_tree_arrives_as_it_was_read() {
        let wide = format!("[{}]", "7 ".repeat(2 * NODES_A_PART));
        let texts = [
            "bounds=0..9 max(chance(p: 1/3, 1-p: 2x+1), min(?, 0.5))",
            "players=2 [(1, 2), [(3, 4), (5, 6)]]",
            r#"{"name": "根", "value": 2, "children": [{"move": "left", "value": 4}, -inf]}"#,
            &wide,
        ];
        for text in texts {
            let sent = ShapedTree::new(reader::read(text).unwrap().0);
            let mut arrived = ShapedTree::default();
            let mut next = Some(0);
            while let Some(from) = next {
                next = arrived.unpack(&sent.pack(from));
            }
            assert_eq!(arrived.tree, sent.tree);
        }
    }
}
