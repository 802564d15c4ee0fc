//! A scene: everything on the page. Links, saved files, autosave and lessons are all scenes.
//!
//! Every field has a default, so adding one needs no new version. Changing what one means does, with a migration in
//! [`Scene::read`] and a frozen sample in `tests/scenes/`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::tournament::Entrant;
use super::{Agent, Game, Options, Rival, mazes};
use crate::figure::{Sheet, View};
use crate::formats::text;
use crate::play::Seed;
use crate::problem::{Cause, Problem, Result};
use crate::teach::exercise::Demands;

const VERSION: u64 = 1;
/// More folds or answers than anyone clicks, and few enough to look through for every node drawn.
const MOST_PATHS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    pub version: u64,
    pub source: String,
    pub options: Options,
    /// Every agent's moves in turn, separated by spaces.
    pub moves: String,
    /// How many of them lie before the position shown.
    pub ply: u32,
    pub view: View,
    pub mode: Mode,
    pub panel: Option<Panel>,
    pub rival: Rival,
    pub practice: Practice,
    pub lab: Lab,
    /// The autograder's output, as pasted.
    pub log: String,
    pub lesson: Option<Bookmark>,
    pub drafts: Drafts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    #[default]
    Explore,
    Compare,
    Practice,
    Lab,
    Autograder,
}

/// What is unfolded beside the tree.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Panel {
    Settings,
    Code,
    Growth,
    Formula,
    Tournament,
    Controls,
    Editor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub id: String,
    pub page: u32,
}

/// Work in progress that cannot be searched yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Drafts {
    pub tree: Option<String>,
    pub formula: Option<String>,
    /// Rows from the top.
    pub maze: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    #[default]
    Predict,
    Solve,
    Generate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Practice {
    pub task: Task,
    pub demands: Demands,
    pub seed: Seed,
    /// Exercises on a worksheet.
    pub count: u32,
    /// Whether α and β must be filled in.
    pub windows: bool,
    pub sheet: Sheet,
    pub checked: bool,
    pub hints: u32,
    pub asked: u32,
    pub right: u32,
}

impl Default for Practice {
    fn default() -> Practice {
        Practice {
            task: Task::default(),
            demands: Demands::default(),
            seed: Seed::Number(1),
            count: 4,
            windows: true,
            sheet: Sheet::default(),
            checked: false,
            hints: 0,
            asked: 0,
            right: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Lab {
    pub heat: bool,
    pub entrants: Vec<Entrant>,
    pub games: u32,
    pub challenge: Option<Challenge>,
}

impl Default for Lab {
    fn default() -> Lab {
        let entrant = |agent, eval: &str| Entrant { agent, depth: 2, eval: Some(eval.into()) };
        let entrants = vec![
            entrant(Agent::Reflex, "reflex"),
            entrant(Agent::Alphabeta, "score"),
            entrant(Agent::Expectimax, "better"),
        ];
        Lab { heat: false, entrants, games: 50, challenge: None }
    }
}

/// The user steers the first ghost against the value that a search promised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// The ply at which that search started, and its horizon.
    pub from: u32,
    pub until: u32,
    pub promised: String,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            version: VERSION,
            source: mazes::MAZES[0].1.into(),
            options: Options::default(),
            moves: String::new(),
            ply: 0,
            view: View::default(),
            mode: Mode::default(),
            panel: None,
            rival: Rival { agent: Some(Agent::Minimax), ..Rival::default() },
            practice: Practice::default(),
            lab: Lab::default(),
            log: String::new(),
            lesson: None,
            drafts: Drafts::default(),
        }
    }
}

fn damaged(detail: impl ToString) -> Problem {
    Cause::DamagedScene { detail: detail.to_string().chars().take(80).collect() }.into()
}

impl Scene {
    pub fn read(json: &str) -> Result<Scene> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let json = text::clean(json)?;
        match serde_json::from_str::<Header>(&json).map_err(damaged)?.version {
            VERSION => {}
            0 => return Err(damaged("version 0")),
            version => return Err(Cause::NewerScene { version }.into()),
        }
        let mut scene: Scene = serde_json::from_str(&json).map_err(damaged)?;
        let (view, sheet) = (&scene.view, &scene.practice.sheet);
        if view.opened.len() + view.closed.len() + sheet.cuts.len() + sheet.entries.len() > MOST_PATHS {
            return Err(damaged("too many folds or answers"));
        }
        if scene.ply as usize > scene.moves.split_whitespace().count() {
            return Err(damaged("ply is past the last move"));
        }
        let ragged =
            |rows: &Vec<String>| rows.iter().any(|row| row.is_empty() || row.len() != rows[0].len() || !row.is_ascii());
        let oversized = |rows: &Vec<String>| rows.len().max(rows[0].len()) > crate::limits::MAZE_SIDE;
        if scene.drafts.maze.as_ref().is_some_and(|rows| rows.is_empty() || ragged(rows) || oversized(rows)) {
            return Err(damaged("the maze being edited is no grid"));
        }
        // A scene carries its maze, so that it outlives any change to the built-in ones.
        scene.source = mazes::named(&scene.source).map_or(scene.source, String::from);
        Ok(scene)
    }

    /// The game at the position shown.
    pub fn game(&self) -> Result<Game> {
        let mut options = self.options.clone();
        // Pacman keeps to the horizon of his promise; looking further, he might give some of it up on purpose.
        if let Some(challenge) =
            self.lab.challenge.as_ref().filter(|challenge| (challenge.from..challenge.until).contains(&self.ply))
        {
            (options.depth, options.plies) = (None, Some(challenge.until - self.ply));
        }
        let mut game = Game::new(&self.source, options)?;
        for name in self.moves.split_whitespace().take(self.ply as usize) {
            game.ply(Some(name))?;
        }
        Ok(game)
    }
}
