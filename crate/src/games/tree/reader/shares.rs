//! The probabilities of a chance node's children: `0.25: 8`, `1-p: 2`, `(0.25, 8)`.

use std::collections::BTreeMap;

use super::builder::Builder;
use super::formula;
use super::lists::children_in;
use super::syntax::{Entry, Item, Items, pair};
use crate::games::tree::{Linear, NodeId};
use crate::problem::{Note, Result, SyntaxError, TreeError, excerpt};
use crate::search::Turn;

/// A third may be typed as a decimal of ten places or more.
const TOLERANCE: f64 = 1e-9;
/// A total that is off by no more than this is as near to 1 as floats get.
const ROUNDING: f64 = 1e-14;

fn share_in(item: Item) -> Option<Linear> {
    if item.is_list() {
        return None;
    }
    item.number().map(formula::constant).or_else(|| formula::read(&item.text()))
}

/// Whether they add up to 1 whatever the unknowns are.
fn add_up(shares: impl Iterator<Item = Option<Linear>>) -> bool {
    let mut total = 0.0;
    let mut known_total = 0.0;
    let mut coefficients: BTreeMap<String, f64> = BTreeMap::new();
    for share in shares {
        let Some(share) = share.filter(|share| !share.terms.is_empty() || (0.0..=1.0).contains(&share.constant)) else {
            return false;
        };
        total += share.constant;
        known_total += if share.terms.is_empty() { share.constant } else { 0.0 };
        for (name, coefficient) in share.terms {
            *coefficients.entry(name).or_default() += coefficient;
        }
    }
    (total - 1.0).abs() < TOLERANCE
        && known_total < 1.0 + TOLERANCE
        && coefficients.values().all(|sum| sum.abs() < TOLERANCE)
}

impl<'s> Builder<'s> {
    /// Which half of each child is its probability, if the children of a chance node are such pairs.
    pub fn share_side(&mut self, parent: NodeId, items: Items<'s>) -> Option<usize> {
        let children = children_in(items);
        let first = children.clone().next().filter(|first| first.value.is_list())?;
        let side = (0..2).find(|&side| add_up(children.clone().map(|child| self.share_of_pair(child, side))));
        let is_chance = self.tree[parent].kind == Some(Turn::Chance);
        if let Some(side) = side.filter(|_| is_chance) {
            self.note(Note::PairsAsProbabilities {
                first: excerpt(first.value.source()),
                share: excerpt(&pair(first)?[side].value.text()),
            });
            return Some(side);
        }
        let is_fraction = |half: &Entry| half.value.number().is_some_and(|number| 0.0 < number && number < 1.0);
        let is_suspect = |child: Entry| {
            let is_unnamed_pair = |halves: [Entry; 2]| {
                !halves[0].value.is_label() && ((is_chance && child.value.is_round()) || halves.iter().any(is_fraction))
            };
            !self.is_tuple(child.value) && pair(child).is_some_and(is_unnamed_pair)
        };
        if (is_chance || side.is_some()) && children.clone().all(is_suspect) {
            self.note(Note::PairsAsSubtrees { first: excerpt(first.value.source()) });
        }
        None
    }

    fn share_of_pair(&self, child: Entry, side: usize) -> Option<Linear> {
        let half = pair(child).filter(|_| !self.is_tuple(child.value))?[side].alone()?;
        let is_name = self.is_defined(half)
            || (half.is_label() && half.source().starts_with(['"', '\'']) && half.number().is_none());
        let share = if is_name { None } else { share_in(half) }?;
        // `[0, 5], [1, 3]` are far more likely subtrees.
        let may_be_whole = child.value.is_round() && side == 0;
        (may_be_whole || !share.terms.is_empty() || share.constant.fract() != 0.0).then_some(share)
    }

    /// Gives a chance node's child its probability, and returns the rest of its entry.
    pub fn take_share(
        &mut self,
        parent: NodeId,
        child: NodeId,
        entry: Entry<'s>,
        side: Option<usize>,
    ) -> Result<Entry<'s>> {
        if let Some(side) = side
            && let Some(halves) = pair(entry)
        {
            self.set_share(child, halves[side].value)?;
            return Ok(halves[1 - side]);
        }
        match entry.key {
            Some(key) if self.tree[parent].kind == Some(Turn::Chance) && key.mark_after() == Some(':') => {
                self.set_share(child, key)?;
                Ok(Entry { key: None, ..entry })
            }
            _ => Ok(entry),
        }
    }

    pub fn set_share(&mut self, id: NodeId, item: Item) -> Result<()> {
        let Some(share) = share_in(item) else {
            let found = excerpt(item.source());
            let has_unknown = found.contains(|symbol: char| symbol.is_alphabetic() || symbol == '?');
            return Err(if has_unknown {
                item.fail(TreeError::NotLinear { found })
            } else {
                item.fail(SyntaxError::NotANumber { found })
            });
        };
        if share.terms.is_empty() {
            self.tree.spelling.notice(share.constant, &item.text());
            self.tree[id].probability = Some(share.constant);
        } else {
            self.refuse_with_players(item)?;
            self.notice_parts(&share);
            self.tree[id].unknown_probability = Some(Box::new(share));
            self.is_exam_tree = true;
        }
        Ok(())
    }

    /// Notes `chance(0.5, 8, 0.5, 4)` and `chance([0.5, 0.5], [8, 4])`, whose probabilities became leaves.
    pub fn note_stray_shares(&mut self, parent: NodeId) {
        let tree = &self.tree;
        let children = &tree[parent].children;
        if tree[parent].kind != Some(Turn::Chance) || children.iter().any(|&child| tree[child].probability.is_some()) {
            return;
        }
        let are_shares = |id: NodeId, outcomes: usize| {
            let values = tree[id].children.iter().filter_map(|&child| tree[child].value);
            let fractions = values.filter(|value| 0.0 < *value && *value < 1.0);
            fractions.clone().count() == outcomes && (fractions.sum::<f64>() - 1.0).abs() < TOLERANCE
        };
        let has_list_of_shares =
            children.len() == 2 && children.iter().any(|&list| are_shares(list, tree[list].children.len()));
        if has_list_of_shares || are_shares(parent, children.len().div_ceil(2)) {
            self.note(Note::ProbabilitiesAsLeaves);
        }
    }

    pub fn check_shares(&mut self, parent: NodeId, list: Item) -> Result<()> {
        let node = &self.tree[parent];
        let shares = node.children.iter().map(|&child| {
            let child = &self.tree[child];
            child.probability.map(formula::constant).or_else(|| child.unknown_probability.as_deref().cloned())
        });
        let is_sound =
            shares.clone().all(|share| share.is_none()) || (node.kind == Some(Turn::Chance) && add_up(shares));
        if !is_sound {
            return Err(list.fail(TreeError::BadProbabilities));
        }
        let total: Option<f64> = node.children.iter().map(|&child| self.tree[child].probability).sum();
        if !node.children.is_empty() && total.is_some_and(|total| (total - 1.0).abs() > ROUNDING) {
            self.tree.rescale_shares(parent);
        }
        Ok(())
    }
}
