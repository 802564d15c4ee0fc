//! What a formula can ask about a position.

use serde::Serialize;
use strum::{EnumString, VariantNames};
use tsify::Tsify;

use super::distances::{DISTANCE_BITS, Distances, Metric, Mood, OUT_OF_REACH, nearest_ghost_manhattan};
use super::{Cell, Outcome, Pacman};

/// A distance with nothing to measure to is infinite.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify, EnumString, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    Score,
    FoodLeft,
    CapsulesLeft,
    FoodDistance,
    CapsuleDistance,
    GhostDistance,
    ScaredDistance,
    AnyGhostDistance,
    FoodManhattan,
    CapsuleManhattan,
    GhostManhattan,
    ScaredManhattan,
    AnyGhostManhattan,
    ScaredTime,
    Won,
    Lost,
}

impl Feature {
    /// Whether it can change while Pacman's cell, what he has eaten, the score and the outcome do not.
    pub(super) fn is_of_ghosts(self) -> bool {
        use Feature::*;
        match self {
            GhostDistance | ScaredDistance | AnyGhostDistance => true,
            GhostManhattan | ScaredManhattan | AnyGhostManhattan | ScaredTime => true,
            FoodDistance | CapsuleDistance | FoodManhattan | CapsuleManhattan => false,
            Score | FoodLeft | CapsulesLeft | Won | Lost => false,
        }
    }
}

/// Measures features in one maze, and remembers the distances.
#[derive(Default)]
pub struct FeatureMeter {
    distances: Distances,
    /// While the ghosts keep still, one flood from each of them serves for all of Pacman's cells.
    pub ghosts_keep_still: bool,
}

impl FeatureMeter {
    pub fn measure(&mut self, feature: Feature, game: &Pacman) -> f64 {
        let halves = match feature {
            Feature::Score => return game.score().into(),
            Feature::FoodLeft => return game.food_left().into(),
            Feature::CapsulesLeft => return game.capsules_left().into(),
            Feature::ScaredTime => return scared_time(game).into(),
            Feature::Won => return (game.outcome() == Outcome::Win).into(),
            Feature::Lost => return (game.outcome() == Outcome::Loss).into(),
            Feature::FoodDistance => self.distances.nearest_item(game, Cell::Food, Metric::Maze),
            Feature::CapsuleDistance => self.distances.nearest_item(game, Cell::Capsule, Metric::Maze),
            Feature::FoodManhattan => self.distances.nearest_item(game, Cell::Food, Metric::Manhattan),
            Feature::CapsuleManhattan => self.distances.nearest_item(game, Cell::Capsule, Metric::Manhattan),
            _ => self.read_ghosts(feature, game),
        };
        if halves == OUT_OF_REACH { f64::INFINITY } else { f64::from(halves) / 2.0 }
    }

    /// Packs the ghosts' features among `features` into one number. All seven fit.
    #[inline(always)]
    pub fn describe_ghosts(&mut self, features: &[Feature], game: &Pacman) -> u128 {
        let mut description = 0;
        for &feature in features {
            description = description << DISTANCE_BITS | u128::from(self.read_ghosts(feature, game));
        }
        description
    }

    /// A distance is in half cells.
    #[inline(always)]
    fn read_ghosts(&mut self, feature: Feature, game: &Pacman) -> u32 {
        match feature {
            Feature::ScaredTime => scared_time(game).into(),
            Feature::ScaredDistance | Feature::ScaredManhattan if scared_time(game) == 0 => OUT_OF_REACH,
            Feature::GhostDistance => self.nearest_ghost(game, Mood::Active),
            Feature::ScaredDistance => self.nearest_ghost(game, Mood::Scared),
            Feature::AnyGhostDistance => self.nearest_ghost(game, Mood::Any),
            Feature::GhostManhattan => nearest_ghost_manhattan(game, Mood::Active),
            Feature::ScaredManhattan => nearest_ghost_manhattan(game, Mood::Scared),
            Feature::AnyGhostManhattan => nearest_ghost_manhattan(game, Mood::Any),
            _ => unreachable!("the feature is one of the ghosts"),
        }
    }

    fn nearest_ghost(&mut self, game: &Pacman, mood: Mood) -> u32 {
        if self.ghosts_keep_still {
            return self.distances.nearest_still_ghost(game, mood);
        }
        self.distances.nearest_piece(game.maze(), game.actors()[0].half_cell, &game.actors()[1..], mood)
    }
}

#[inline(always)]
fn scared_time(game: &Pacman) -> u8 {
    game.actors()[1..].iter().fold(0, |longest, ghost| longest.max(ghost.scared))
}
