//! What a maze's formula makes of a position.

use super::Game;
use crate::games::pacman::formula::{Breakdown, Evaluator};
use crate::games::pacman::formula_of;
use crate::problem::Result;
use crate::search::GameState;

impl Game {
    pub(crate) fn break_down(&self, path: &[u32]) -> Result<Breakdown> {
        let position = self.pacman()?.after(path)?;
        Ok(Evaluator::new(formula_of(&self.options)?).break_down(&position))
    }

    pub(crate) fn spurned_win(&self) -> Result<Option<(f64, f64)>> {
        Ok(Evaluator::new(formula_of(&self.options)?).spurned_win(self.pacman()?))
    }

    pub(crate) fn heat_map(&self, path: &[u32]) -> Result<Vec<f64>> {
        let position = self.pacman()?.after(path)?;
        Evaluator::new(formula_of(&self.options)?).heat_map(position)
    }
}
