//! Several agents over the same seeds. Each game has its own seed, so any number of workers gives the same results.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Agent, Game, Options};
use crate::limits;
use crate::play::{Random, Recording, Seed};
use crate::problem::{Cause, Limited, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub agent: Agent,
    pub depth: u32,
    /// None for the evaluation in the options.
    pub eval: Option<String>,
}

impl Entrant {
    pub fn options(&self, shared: &Options) -> Options {
        let eval = self.eval.clone().or_else(|| shared.eval.clone());
        Options { agent: Some(self.agent), depth: Some(self.depth), plies: None, eval, ..shared.clone() }
    }
}

/// The seeds of a tournament's games.
pub fn seeds(first: &Seed, games: u32) -> Result<std::ops::Range<u64>> {
    if !(1..=limits::GAMES).contains(&games) {
        return Err(if games == 0 {
            Cause::bad_option("number of games", 0)
        } else {
            Cause::over(Limited::Games, limits::GAMES)
        }
        .into());
    }
    let text = match first {
        Seed::Number(number) => &number.to_string(),
        Seed::Text(text) => text,
    };
    let first = u64::from(
        text.trim().parse::<u32>().map_err(|_| Cause::bad_option("first seed (a whole number below 2³²)", text))?,
    );
    Ok(first..first + u64::from(games))
}

pub fn play(game: &Game, seeds: impl Iterator<Item = u64>) -> Result<Vec<Recording>> {
    let mut player = game.player()?;
    seeds.map(|seed| player(&mut Random::new(&Seed::Number(seed)))).collect()
}
