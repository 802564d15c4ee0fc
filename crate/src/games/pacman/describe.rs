//! Sets up a game of Pacman, and describes it to the rest of the crate.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::formula::{Evaluator, Formula, PRESETS};
use super::{GhostScript, Layout, Maze, MoveOrder, Pacman, Score, lay, mazes};
use crate::display::word::Word;
use crate::games::{Board, Depth, Describe, LineSummary, Opened, Position, Profile, board};
use crate::options::Options;
use crate::problem::{Kind, Note, Result, Setting};
use crate::search::{GameState, Reward};

const GHOST: Word = Word::new("ghost", "Ghost");
/// How many ghosts the course's command line keeps by default.
const COURSE_GHOSTS: usize = 4;

/// Over ten rounds of wandering, two dots are a good haul.
const PLAYOUT_STAKES: Reward = Reward::Gain { rounds: 10, fair: 20.0 };

pub const PROFILE: Profile = Profile {
    kind: Kind { code: "maze", english: "a maze" },
    starter: mazes::MAZES[0].1,
    recognises: lay::is_a_maze,
    open,
    settings: &[Setting::Reflex, Setting::Ghosts, Setting::MoveOrder, Setting::Stop, Setting::Eval, Setting::Table],
    evaluations: &[PRESETS[0].0, PRESETS[1].0, PRESETS[2].0],
    endless: true,
    scripted: true,
    editable: true,
    written_out: false,
    players: [Word::new("pacman", "Pacman"), GHOST, GHOST],
    numbers_players: true,
    move_words: &[
        Word::new("West", "West"),
        Word::new("Stop", "Stop"),
        Word::new("East", "East"),
        Word::new("North", "North"),
        Word::new("South", "South"),
    ],
    sketched: false,
};

fn open(text: &str, options: &Options) -> Result<Opened> {
    let (layout, mut notes) = lay::read(text)?;
    let count = ghosts_playing(&layout, options);
    notes.extend((count > COURSE_GHOSTS).then_some(Note::ManyGhosts { count }));
    Ok(Opened { board: Setup::new(layout, options)?.board(), notes })
}

fn ghosts_playing(layout: &Layout, options: &Options) -> usize {
    let drawn = layout.starts.len() - 1;
    options.ghosts.map_or(drawn, |ghosts| drawn.min(ghosts as usize))
}

pub fn formula_of(options: &Options) -> Result<Formula> {
    Formula::compile(PROFILE.evaluation(options).unwrap_or_default())
}

/// A game about to start. The course's tests change some of it.
pub struct Setup {
    layout: Layout,
    stop: bool,
    formula: Formula,
    pub order: MoveOrder,
    /// It has an entry for each ghost that plays, if the maze has that many.
    pub script: GhostScript,
}

impl Setup {
    pub fn new(layout: Layout, options: &Options) -> Result<Setup> {
        let playing = ghosts_playing(&layout, options);
        Ok(Setup {
            layout,
            stop: options.stop,
            order: options.move_order.as_deref().map_or(Ok(MoveOrder::COURSE), str::parse)?,
            formula: formula_of(options)?,
            script: GhostScript::new(vec![options.ghost; playing]),
        })
    }

    pub fn board(self) -> Box<dyn Board> {
        evaluated(Pacman::new(Maze::new(self.layout, self.order, self.stop), self.script), self.formula)
    }
}

fn evaluated(start: Pacman, formula: Formula) -> Box<dyn Board> {
    if formula.is_plain_score() { board(start, Score) } else { board(start, Evaluator::new(formula)) }
}

impl Describe for Pacman {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn seat(&self) -> u8 {
        self.mover() as u8
    }

    fn plies_per_round(&self) -> u32 {
        self.actors().len() as u32
    }

    fn default_depth(&self) -> Depth {
        Depth::Rounds(2)
    }

    /// As in the course, the score is a part of the position.
    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.actors(), self.eaten_key(), self.score()).hash(&mut hasher);
        hasher.finish()
    }

    fn position(&self, path: &[u32]) -> Result<Position> {
        Ok(Position::new(PROFILE.kind, self.snapshot_after(path)?))
    }

    fn move_name(&self, index: u32) -> Option<Cow<'_, str>> {
        Some(self.move_at(index).name().into())
    }

    fn with_evaluation(&self, options: &Options) -> Result<Box<dyn Board>> {
        Ok(evaluated(self.clone(), formula_of(options)?))
    }

    fn summarize_line(&self, path: &[u32]) -> Option<LineSummary> {
        self.account_of(path)
    }

    fn reward(&self) -> Reward {
        PLAYOUT_STAKES
    }

    fn scripted_move(&self, drawn: f64) -> Option<u32> {
        (self.mover() > 0).then(|| self.script().draw_move(self, drawn))
    }
}
