//! Whichever game a source text holds, with its evaluation.

use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::{Agent, Options, mazes};
use crate::formats::test_file::{self, GAME_TEST_GHOSTS, Test};
use crate::formats::{maze, text, tree};
use crate::games::pacman::{Layout, Maze, MoveOrder, Pacman, Score, Snapshot};
use crate::games::tictactoe::{OpenLines, Simple, TicTacToe};
use crate::games::tree::{Tree, TreeGame, Written};
use crate::play::formula::{Evaluator, Formula};
use crate::problem::{Cause, Kind, Note, Result};
use crate::search::{Describe, Game};
use crate::trace::{Searchable, Subject};

#[derive(Clone)]
pub enum Board {
    Maze(Box<Pacman>, Arc<Formula>),
    Tree(TreeGame),
    TicTacToe { game: TicTacToe, open_lines: bool },
}

/// What an autograder test settles, unless the options say otherwise.
#[derive(Clone, Copy)]
pub struct TestSettings {
    pub agent: Agent,
    pub depth: u32,
    /// A game test's.
    pub seed: Option<u32>,
}

pub struct Source {
    pub board: Board,
    pub notes: Vec<Note>,
    pub test: Option<TestSettings>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Position {
    Maze(Snapshot),
    /// Nine cells of `X`, `O` and `.`, row by row.
    Tictactoe {
        cells: String,
        winner: i32,
    },
    Tree {
        name: Option<String>,
    },
}

/// Runs an expression on whichever game a board holds.
macro_rules! with_game {
    ($board:expr, $game:ident => $body:expr) => {
        match $board {
            Board::Maze($game, _) => $body,
            Board::Tree($game) => $body,
            Board::TicTacToe { game: $game, .. } => $body,
        }
    };
}

impl Source {
    /// `source` is a text in any format that holds a game, or a built-in maze's name.
    pub fn read(source: &str, options: &Options) -> Result<Source> {
        let text = text::clean(mazes::named(source.trim()).unwrap_or(source))?;
        let (mut notes, mut test) = (Vec::new(), None);
        let board = match text::kind_of(&text)? {
            Kind::Maze => {
                let layout;
                (layout, notes) = maze::read(&text)?;
                Board::maze(layout, usize::MAX, options)?
            }
            Kind::Tree => {
                let tree;
                (tree, notes) = tree::read(&text)?;
                Board::tree(tree.into(), options)?
            }
            Kind::Tictactoe => {
                let lines: Vec<&str> = text.lines().filter(|line| !line.trim().starts_with('#')).collect();
                Board::tictactoe(&lines.join("\n").trim()[text::TICTACTOE.len()..], options)?
            }
            Kind::Test => match test_file::read(&text)? {
                Test::Tree(read) => {
                    test = Some(TestSettings { agent: Agent::running(read.algorithm), depth: read.depth, seed: None });
                    Board::tree(read.tree, options)?
                }
                Test::Game(read) => {
                    test = Some(TestSettings {
                        agent: Agent::running(read.algorithm),
                        depth: read.depth,
                        seed: Some(read.seed),
                    });
                    Board::maze(read.layout, GAME_TEST_GHOSTS, options)?
                }
                Test::Agent(read) => return Err(Cause::MissingFile { name: read.layout_file }.into()),
            },
            found => return Err(Cause::WrongKind { found, wanted: Kind::Maze }.into()),
        };
        Ok(Source { board, notes, test })
    }
}

fn refuse(kind: Kind, given: &[(&str, bool)]) -> Result<()> {
    let first = given.iter().find(|(_, given)| *given);
    first.map_or(Ok(()), |(option, _)| Err(Cause::DoesNotApply { option: option.to_string(), kind }.into()))
}

fn refuse_maze_options(kind: Kind, options: &Options) -> Result<()> {
    let reflex = options.agent == Some(Agent::Reflex);
    refuse(
        kind,
        &[
            ("reflex", reflex),
            ("ghosts", options.ghosts.is_some()),
            ("move order", options.move_order.is_some()),
            ("stop", !options.stop),
        ],
    )
}

impl Board {
    fn maze(layout: Layout, default_ghosts: usize, options: &Options) -> Result<Board> {
        refuse(Kind::Maze, &[("root", options.root.is_some())])?;
        let order = options.move_order.as_deref().map_or(Ok(MoveOrder::COURSE), str::parse)?;
        let ghosts = options.ghosts.map_or(default_ghosts, |ghosts| ghosts as usize);
        let preset = if options.agent == Some(Agent::Reflex) { "reflex" } else { "score" };
        let formula = Formula::compile(options.eval.as_deref().unwrap_or(preset))?;
        Ok(Board::Maze(Pacman::new(Maze::new(layout, order, options.stop).into(), ghosts).into(), formula.into()))
    }

    fn tree(tree: Arc<Tree>, options: &Options) -> Result<Board> {
        refuse_maze_options(Kind::Tree, options)?;
        refuse(Kind::Tree, &[("eval", options.eval.is_some())])?;
        refuse(Kind::Test, &[("root", tree.agents.is_some() && options.root == Some(super::Side::Min))])?;
        Ok(Board::Tree(TreeGame::new(tree, options.root_turn())))
    }

    fn tictactoe(cells: &str, options: &Options) -> Result<Board> {
        refuse_maze_options(Kind::Tictactoe, options)?;
        refuse(Kind::Tictactoe, &[("root", options.root.is_some())])?;
        let open_lines = match options.eval.as_deref() {
            None | Some("simple") => false,
            Some("open-lines") => true,
            Some(other) => return Err(Cause::unknown(other, ["simple", "open-lines"]).into()),
        };
        Ok(Board::TicTacToe { game: TicTacToe::set_up(cells)?, open_lines })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Board::Maze(..) => Kind::Maze,
            Board::Tree(_) => Kind::Tree,
            Board::TicTacToe { .. } => Kind::Tictactoe,
        }
    }

    pub fn is_over(&self) -> bool {
        with_game!(self, game => game.is_over())
    }

    pub fn plies_per_round(&self) -> u32 {
        match self {
            Board::Maze(game, _) => game.agents().len() as u32,
            Board::Tree(game) => game.plies_per_round(),
            Board::TicTacToe { .. } => 2,
        }
    }

    /// The names of the legal moves, in the given order.
    pub fn legal(&self) -> Vec<String> {
        with_game!(self, game => game.moves().filter(|_| !game.is_over()).map(|choice| game.move_name(choice)).collect())
    }

    pub fn make(&mut self, index: u32) -> Result<()> {
        with_game!(self, game => {
            game.make(game.moves().nth(index as usize).ok_or(Cause::NoSuchNode)?);
        });
        Ok(())
    }

    pub fn subject(&self) -> Rc<dyn Subject> {
        match self.clone() {
            Board::Maze(game, formula) if formula.is_plain_score() => Rc::new(Searchable::new(*game, Score)),
            Board::Maze(game, formula) => Rc::new(Searchable::new(*game, Evaluator::new(formula))),
            Board::Tree(game) => Rc::new(Searchable::new(game, Written::default())),
            Board::TicTacToe { game, open_lines: true } => Rc::new(Searchable::new(game, OpenLines)),
            Board::TicTacToe { game, .. } => Rc::new(Searchable::new(game, Simple)),
        }
    }

    pub fn after(&self, path: &[u32]) -> Result<Board> {
        let mut board = self.clone();
        path.iter().try_for_each(|&index| board.make(index))?;
        Ok(board)
    }

    pub fn position(&self, path: &[u32]) -> Result<Position> {
        Ok(match self.after(if self.kind() == Kind::Maze { &[] } else { path })? {
            Board::Maze(mut game, _) => {
                let mut stride =
                    |&index: &u32| Ok(game.stride(game.moves().nth(index as usize).ok_or(Cause::NoSuchNode)?));
                let trail = path.iter().map(&mut stride).collect::<Result<_>>()?;
                Position::Maze(game.snapshot(trail))
            }
            Board::Tree(game) => Position::Tree { name: game.node().name.clone() },
            Board::TicTacToe { game, .. } => Position::Tictactoe { cells: game.cells(), winner: game.winner() },
        })
    }
}
