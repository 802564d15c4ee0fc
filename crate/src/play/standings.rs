//! Whole games of Pacman, and what they add up to.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Playthrough;
use crate::display::cell::as_text;
use crate::games::pacman::{self, Outcome, Pacman};
use crate::problem::Result;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_963_984_540_054;

/// A game that was played out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Recording {
    pub outcome: Outcome,
    pub score: i32,
    /// Every agent's moves in turn, separated by spaces.
    pub moves: String,
    /// The number of Pacman's moves.
    pub rounds: u32,
    /// The nodes that he searched for them.
    pub nodes: u64,
}

impl Recording {
    /// Plays the maze once more from its start.
    pub fn of_another_game(play: &mut Playthrough) -> Result<Recording> {
        play.board.downcast::<Pacman>(&pacman::PROFILE)?;
        play.play_again()?;
        let end: &Pacman = play.board.downcast(&pacman::PROFILE)?;
        Ok(Recording {
            outcome: end.outcome(),
            score: end.score(),
            moves: play.moves().into(),
            rounds: play.plies().div_ceil(play.state().plies_per_round()),
            nodes: play.nodes(),
        })
    }
}

/// One agent's games, the first from `seed` and each further one from the next seed.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Series {
    pub name: String,
    pub seed: u64,
    pub games: Vec<Recording>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub games: usize,
    pub wins: usize,
    pub win_rate: f64,
    /// Wilson's 95% interval for the win rate.
    pub win_rate_interval: (f64, f64),
    pub mean_score: f64,
    pub nodes_per_move: f64,
}

impl Series {
    pub fn summary(&self) -> Summary {
        let total = |of: fn(&Recording) -> f64| self.games.iter().map(of).sum::<f64>();
        let wins = self.games.iter().filter(|game| game.outcome == Outcome::Win).count();
        let count = self.games.len().max(1) as f64;
        let rate = wins as f64 / count;
        let centre = rate + Z * Z / (2.0 * count);
        let spread = Z * (rate * (1.0 - rate) / count + Z * Z / (4.0 * count * count)).sqrt();
        let bound = |edge: f64| (edge / (1.0 + Z * Z / count)).clamp(0.0, 1.0);
        Summary {
            games: self.games.len(),
            wins,
            win_rate: rate,
            win_rate_interval: (bound(centre - spread), bound(centre + spread)),
            mean_score: total(|game| game.score.into()) / count,
            nodes_per_move: total(|game| game.nodes as f64) / total(|game| game.rounds.into()).max(1.0),
        }
    }
}

/// A row for each game.
pub fn csv(tournament: &[Series]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut written = writer.write_record(["agent", "seed", "outcome", "score", "rounds", "nodes"]);
    for series in tournament {
        let name = as_text(&series.name);
        for (game, seed) in series.games.iter().zip(series.seed..) {
            written = written
                .and_then(|()| writer.serialize((&name, seed, game.outcome, game.score, game.rounds, game.nodes)));
        }
    }
    written.expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series(name: &str, wins: usize, games: usize) -> Series {
        let outcome = |game| if game < wins { Outcome::Win } else { Outcome::Loss };
        let games = (0..games).map(|game| Recording {
            outcome: outcome(game),
            score: -5,
            moves: String::new(),
            rounds: 4,
            nodes: 10,
        });
        Series { name: name.into(), seed: 7, games: games.collect() }
    }

    #[test]
    fn the_interval_is_wilsons() {
        let summary = series("", 8, 10).summary();
        let (low, high) = summary.win_rate_interval;
        assert!((low - 0.4902).abs() < 1e-4 && (high - 0.9433).abs() < 1e-4, "{low} {high}");
        assert_eq!((summary.mean_score, summary.nodes_per_move), (-5.0, 2.5));
    }

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        let text = csv(&[series("=1+1", 1, 1), series("a, \"b\"", 0, 1)]);
        assert_eq!(
            text,
            "agent,seed,outcome,score,rounds,nodes\n'=1+1,7,win,-5,4,10\n\"a, \"\"b\"\"\",7,loss,-5,4,10\n"
        );
    }
}
