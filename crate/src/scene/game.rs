//! A game in progress: its position, its moves so far, and its random numbers.

use serde::Serialize;
use tsify::Tsify;

use super::board::{Board, Position, Source, TestSettings};
use super::{Agent, Options, Part};
use crate::figure::Cast;
use crate::games::pacman::Pacman;
use crate::limits;
use crate::play::formula::{Evaluator, Formula};
use crate::play::{Ghost, Player, Random, Recording, Seed, Strategy, draw_ghost_move};
use crate::problem::{Cause, Kind, Limited, Note, Result, excerpt};

/// A maze, a tree or tic-tac-toe, at some position, with the options for searching it.
#[derive(Clone)]
pub struct Game {
    pub(super) options: Options,
    pub(super) board: Board,
    pub(super) test: Option<TestSettings>,
    pub(super) random: Random,
    pub(super) round: u32,
    notes: Vec<Note>,
    /// Each followed by a space.
    moves: String,
    plies_played: u32,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameInfo {
    #[tsify(type = "\"maze\" | \"tree\" | \"tictactoe\"")]
    pub kind: Kind,
    pub agent: Agent,
    /// The depth of a search from here.
    pub plies: u32,
    pub plies_per_round: u32,
    /// Every agent's moves so far, separated by spaces.
    pub moves: String,
    /// The mover's moves; none once the game has ended or reached its round limit.
    pub legal: Vec<String>,
}

impl Game {
    /// Reads a maze, a tree in any notation, an autograder test, `tictactoe`, or a built-in maze's name.
    pub fn new(source: &str, options: Options) -> Result<Game> {
        if options.max_rounds > limits::ROUNDS {
            return Err(Cause::over(Limited::Rounds, limits::ROUNDS).into());
        }
        let Source { board, notes, test } = Source::read(source, &options)?;
        let (random, round) = (Random::new(&options.seed), board.plies_per_round());
        let game = Game { options, board, test, random, round, notes, moves: String::new(), plies_played: 0 };
        game.job(&Part::Main)?;
        Ok(game)
    }

    /// Makes moves given by name and separated by spaces, for every agent in turn. On an error, none is made.
    pub fn play(&mut self, moves: &str) -> Result<()> {
        let mut next = self.clone();
        for name in moves.split([' ', ',', '\n', '\t']).filter(|name| !name.is_empty()) {
            next.ply(Some(name))?;
        }
        *self = next;
        Ok(())
    }

    /// Makes one agent's move: the named one, or else its own choice.
    ///
    /// The random numbers for the agent's own choice are drawn either way, so that a replayed game goes on as it did.
    pub(crate) fn ply(&mut self, name: Option<&str>) -> Result<()> {
        if self.is_finished() {
            return Err(Cause::GameOver.into());
        }
        let legal = self.board.legal();
        let find = |name: &str| {
            legal
                .iter()
                .position(|known| known == name)
                .or(legal.iter().position(|known| known.eq_ignore_ascii_case(name)))
        };
        let illegal = |name| Cause::IllegalMove {
            number: self.plies_played as usize + 1,
            name: excerpt(name),
            legal: excerpt(&legal.join(" ")),
        };
        let named = name.map(|name| find(name).ok_or_else(|| illegal(name))).transpose()?;

        let ghost = self.ghost();
        let own = match &self.board {
            Board::Maze(game, _) if game.mover() > 0 => {
                find(draw_ghost_move(game, ghost, Ghost::BY_NAME, &mut self.random).name())
            }
            _ if named.is_none() || self.agent() == Agent::Reflex => {
                let strategy = self.strategy()?;
                strategy
                    .pick(&self.board.subject().decide(&strategy.job, None)?, &mut self.random)
                    .map(|index| index as usize)
            }
            _ => None,
        };
        if let (Some(seed), 0) = (self.test.and_then(|test| test.seed), self.mover()) {
            self.random = Random::new(&Seed::Number(u64::from(seed) + u64::from(self.rounds_played()) + 1));
        }
        let index = named.or(own).ok_or(Cause::NoSuchNode)?;
        self.board.make(index as u32)?;
        self.moves.extend([&*legal[index], " "]);
        self.plies_played += 1;
        Ok(())
    }

    /// Makes the mover's move, then the ghosts' up to Pacman's turn or a `steered` ghost's.
    pub(crate) fn step(&mut self, name: Option<&str>, steered: Option<usize>) -> Result<()> {
        self.ply(name)?;
        while !self.is_finished() && self.mover() > 0 && Some(self.mover()) != steered {
            self.ply(None)?;
        }
        Ok(())
    }

    /// 0 outside a maze, where every move is a decision of its own.
    pub(super) fn mover(&self) -> usize {
        self.pacman().map_or(0, |(game, _)| game.mover())
    }

    fn rounds_played(&self) -> u32 {
        self.plies_played / self.round
    }

    fn is_finished(&self) -> bool {
        self.board.is_over() || (self.kind() == Kind::Maze && self.rounds_played() >= self.options.max_rounds)
    }

    fn ghost(&self) -> Ghost {
        if self.test.is_some() { Ghost::Directional } else { self.options.ghost }
    }

    pub(crate) fn agent(&self) -> Agent {
        self.options.agent.or(self.test.map(|test| test.agent)).unwrap_or(Agent::Alphabeta)
    }

    pub(crate) fn kind(&self) -> Kind {
        self.board.kind()
    }

    pub(crate) fn cast(&self) -> Cast {
        match self.board {
            Board::Maze(..) => Cast::Pacman,
            Board::Tree(_) => Cast::Tree,
            Board::TicTacToe { .. } => Cast::TicTacToe,
        }
    }

    pub(crate) fn is_test(&self) -> bool {
        self.test.is_some()
    }

    pub(crate) fn plies_per_round(&self) -> u32 {
        self.round
    }

    pub(crate) fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(crate) fn pacman(&self) -> Result<(&Pacman, &std::sync::Arc<Formula>)> {
        match &self.board {
            Board::Maze(game, formula) => Ok((game, formula)),
            board => Err(Cause::WrongKind { found: board.kind(), wanted: Kind::Maze }.into()),
        }
    }

    /// The position at the end of `path`, with the moves along it.
    pub(crate) fn position(&self, path: &[u32]) -> Result<Position> {
        self.board.position(path)
    }

    pub(crate) fn info(&self) -> Result<GameInfo> {
        Ok(GameInfo {
            kind: self.kind(),
            agent: self.agent(),
            plies: self.job(&Part::Main)?.plies,
            plies_per_round: self.round,
            moves: self.moves.trim_end().into(),
            legal: if self.is_finished() { Vec::new() } else { self.board.legal() },
        })
    }

    pub(super) fn strategy(&self) -> Result<Strategy> {
        Ok(Strategy { job: self.job(&Part::Main)?, draws_ties: self.agent() == Agent::Reflex })
    }

    /// Something that plays this maze to the end, again and again, from the random numbers that it is given.
    pub(crate) fn player(&self) -> Result<impl FnMut(&mut Random) -> Result<Recording> + use<>> {
        let (game, formula) = self.pacman()?;
        let evaluator = (!formula.is_plain_score()).then(|| Evaluator::new(formula.clone()));
        let mut player = Player { strategy: self.strategy()?, evaluator };
        let (start, ghosts, max_rounds) =
            (game.clone(), vec![self.ghost(); game.agents().len() - 1], self.options.max_rounds);
        Ok(move |random: &mut Random| player.play(start.clone(), &ghosts, max_rounds, random))
    }
}
