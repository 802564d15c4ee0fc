//! What a formula can ask about a position.

use serde::Serialize;
use strum::{EnumString, VariantNames};
use tsify::Tsify;

use super::{Cell, Outcome, Pacman, Piece, Spot};
use crate::sorting::sorted_by_key;

/// The most cell-to-cell distances kept at once.
const KEPT_DISTANCES: usize = 1 << 21;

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

/// Distances from one cell, worked out when Pacman first stands there.
#[derive(Clone, Default)]
struct Survey {
    from: Option<Spot>,
    distances: Vec<u32>,
    /// By kind and by measure: the spots where food or capsules started, nearest first, with their distances.
    nearest: [Option<Vec<(Spot, u32)>>; 4],
}

/// Measures features in one maze, and remembers the distances.
#[derive(Default)]
pub struct Surveyor(Vec<Survey>);

/// A copy starts with nothing remembered, since games are copied often and the distances can take megabytes.
impl Clone for Surveyor {
    fn clone(&self) -> Surveyor {
        Surveyor::default()
    }
}

impl Surveyor {
    pub fn measure(&mut self, feature: Feature, game: &Pacman) -> f64 {
        let (active, scared, any) =
            (|ghost: &Piece| ghost.scared == 0, |ghost: &Piece| ghost.scared > 0, |_: &Piece| true);
        match feature {
            Feature::Score => game.score().into(),
            Feature::FoodLeft => game.food_left().into(),
            Feature::CapsulesLeft => game.capsules_left().into(),
            Feature::FoodDistance => self.nearest_item(game, Cell::Food, true),
            Feature::CapsuleDistance => self.nearest_item(game, Cell::Capsule, true),
            Feature::GhostDistance => self.nearest_ghost(game, active),
            Feature::ScaredDistance => self.nearest_ghost(game, scared),
            Feature::AnyGhostDistance => self.nearest_ghost(game, any),
            Feature::FoodManhattan => self.nearest_item(game, Cell::Food, false),
            Feature::CapsuleManhattan => self.nearest_item(game, Cell::Capsule, false),
            Feature::GhostManhattan => least(game, active, |spot| manhattan(game, spot)),
            Feature::ScaredManhattan => least(game, scared, |spot| manhattan(game, spot)),
            Feature::AnyGhostManhattan => least(game, any, |spot| manhattan(game, spot)),
            Feature::ScaredTime => game.pieces().iter().map(|piece| piece.scared).max().unwrap_or(0).into(),
            Feature::Won => (game.outcome() == Outcome::Win).into(),
            Feature::Lost => (game.outcome() == Outcome::Loss).into(),
        }
    }

    fn survey(&mut self, game: &Pacman) -> &mut Survey {
        let (layout, spot) = (&game.maze().layout, game.pieces()[0].spot);
        if self.0.is_empty() {
            // An odd count keeps the cells of one column from sharing a slot.
            self.0.resize((KEPT_DISTANCES / layout.cells.len()).min(layout.cells.len()) | 1, Survey::default());
        }
        let (x, y) = game.maze().halves(spot);
        let cell = y as usize / 2 * layout.width + x as usize / 2;
        let slots = self.0.len();
        let survey = &mut self.0[cell % slots];
        if survey.from != Some(spot) {
            layout.flood(cell, &mut survey.distances, &mut Vec::new());
            (survey.from, survey.nearest) = (Some(spot), Default::default());
        }
        survey
    }

    fn nearest_item(&mut self, game: &Pacman, item: Cell, through_maze: bool) -> f64 {
        let Survey { distances, nearest, .. } = self.survey(game);
        let nearest =
            nearest[2 * usize::from(item == Cell::Food) + usize::from(through_maze)].get_or_insert_with(|| {
                let layout = &game.maze().layout;
                let cells = (0..layout.cells.len()).filter(|&cell| layout.cells[cell] == item);
                let measured = cells.map(|cell| {
                    let spot = game.maze().spot(cell % layout.width, cell / layout.width);
                    (spot, if through_maze { distances[cell] } else { manhattan(game, spot) as u32 })
                });
                sorted_by_key(measured.filter(|&(_, distance)| distance != u32::MAX), |&(_, distance)| distance)
            });
        nearest
            .iter()
            .find(|&&(spot, _)| game.cell(spot) == item)
            .map_or(f64::INFINITY, |&(_, distance)| distance.into())
    }

    fn nearest_ghost(&mut self, game: &Pacman, counts: impl Fn(&Piece) -> bool) -> f64 {
        let (distances, width) = (&self.survey(game).distances, game.maze().layout.width);
        least(game, counts, |spot| {
            // A ghost between two cells is half a move beyond the nearer one.
            let (x, y) = game.maze().halves(spot);
            let to = |x: i32, y: i32| distances[y as usize / 2 * width + x as usize / 2];
            match to(x, y).min(to(x + x % 2, y + y % 2)) {
                u32::MAX => f64::INFINITY,
                moves => f64::from(moves) + f64::from((x | y) & 1) / 2.0,
            }
        })
    }
}

fn least(game: &Pacman, counts: impl Fn(&Piece) -> bool, distance: impl Fn(Spot) -> f64) -> f64 {
    game.pieces()[1..]
        .iter()
        .filter(|ghost| counts(ghost))
        .map(|ghost| distance(ghost.spot))
        .fold(f64::INFINITY, f64::min)
}

fn manhattan(game: &Pacman, spot: Spot) -> f64 {
    let (from, to) = (game.maze().halves(game.pieces()[0].spot), game.maze().halves(spot));
    f64::from((from.0 - to.0).abs() + (from.1 - to.1).abs()) / 2.0
}
