//! Tic-tac-toe. X maximises and moves first; cells are numbered 1 to 9, row by row.

use std::borrow::Cow;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Account, Depth, Describe, Ending, Opened, Position, Profile, board};
use crate::marks::{Inks, Mark, Pen, SKETCH_SIDE};
use crate::options::Options;
use crate::problem::{BoardError, Kind, Result, Setting, SyntaxError};
use crate::search::{Evaluation, GameState, Turn};
use crate::word::Word;

pub const PROFILE: Profile = Profile {
    kind: Kind { code: "tictactoe", english: "tic-tac-toe" },
    starter: KEYWORD,
    recognises: |text| cells_in(text).is_some(),
    open,
    settings: &[Setting::Eval],
    evaluations: &["simple", "open-lines"],
    endless: false,
    scripted: false,
    editable: false,
    written_out: false,
    players: [Word::new("crosses", "X (MAX)"), Word::new("noughts", "O (MIN)"), Word::new("randomNoughts", "O")],
    numbers_players: false,
    move_words: &[],
    sketched: true,
};

const KEYWORD: &str = "tictactoe";

/// What follows the keyword, if the text starts with it.
fn cells_in(text: &str) -> Option<String> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (word, rest) = lines.next()?.split_at_checked(KEYWORD.len())?;
    word.eq_ignore_ascii_case(KEYWORD).then(|| [rest].into_iter().chain(lines).collect())
}

fn open(text: &str, options: &Options) -> Result<Opened> {
    let start = TicTacToe::set_up(&cells_in(text).unwrap_or_default())?;
    let board = match options.eval.as_deref() {
        None | Some("simple") => board(start, Simple),
        Some("open-lines") => board(start, OpenLines),
        Some(other) => return Err(SyntaxError::unknown(other, PROFILE.evaluations.iter().copied()).into()),
    };
    Ok(Opened { board, notes: Vec::new() })
}

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;
/// A win outweighs any difference in open lines.
const OPEN_LINES_WIN: f64 = 10.0;

/// Whether each set of cells holds a line.
const WINS: [bool; 512] = {
    let mut wins = [false; 512];
    let mut entry = 0;
    while entry < 512 * LINES.len() {
        let (cells, line) = (entry / LINES.len(), LINES[entry % LINES.len()]);
        wins[cells] |= cells as u16 & line == line;
        entry += 1;
    }
    wins
};

#[inline(always)]
fn has_line(cells: u16) -> bool {
    WINS[(cells & FULL) as usize]
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TicTacToe {
    /// The cells of the player to move.
    mover: u16,
    /// The cells of the player who has just moved.
    waiter: u16,
    o_to_move: bool,
}

impl TicTacToe {
    /// Reads nine cells of `X`, `O` and `.`; anything else only separates them.
    pub fn set_up(cells: &str) -> Result<TicTacToe> {
        let cells: Vec<char> = cells.to_uppercase().chars().filter(|cell| !matches!(cell, '/' | '|' | ' ')).collect();
        if cells.is_empty() {
            return Ok(TicTacToe::default());
        }
        if cells.len() != 9 || cells.iter().any(|cell| !"XO.-_".contains(*cell)) {
            return Err(BoardError::BadBoard.into());
        }
        let cells_of = |player| (0..9).filter(|&cell| cells[cell] == player).map(|cell| 1 << cell).sum::<u16>();
        let (x, o) = (cells_of('X'), cells_of('O'));
        let board = match x.count_ones().checked_sub(o.count_ones()) {
            Some(0) => TicTacToe { mover: x, waiter: o, o_to_move: false },
            Some(1) => TicTacToe { mover: o, waiter: x, o_to_move: true },
            _ => return Err(BoardError::BadBoard.into()),
        };
        if has_line(board.mover) { Err(BoardError::BadBoard.into()) } else { Ok(board) }
    }

    fn x_and_o(&self) -> (u16, u16) {
        if self.o_to_move { (self.waiter, self.mover) } else { (self.mover, self.waiter) }
    }

    fn cells(&self) -> String {
        let (x, o) = self.x_and_o();
        (0..9).map(|cell| ['.', 'X', 'O'][usize::from((x >> cell & 1) + 2 * (o >> cell & 1))]).collect()
    }

    /// +1 when X has won, −1 when O has, otherwise 0.
    #[inline(always)]
    fn winner(&self) -> i32 {
        i32::from(has_line(self.waiter)) * if self.o_to_move { 1 } else { -1 }
    }
}

/// A set of empty cells, each given as its bit.
pub struct Cells(u16);

impl Iterator for Cells {
    type Item = u16;

    #[inline(always)]
    fn next(&mut self) -> Option<u16> {
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        (lowest != 0).then_some(lowest)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Cells {}

impl GameState for TicTacToe {
    type Move = u16;
    type Moves = Cells;
    type Undo = TicTacToe;

    fn shallow_plies(&self) -> u32 {
        5
    }

    #[inline(always)]
    fn turn(&self) -> Turn {
        if self.o_to_move { Turn::Min } else { Turn::Max }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        has_line(self.waiter) | (self.mover | self.waiter == FULL)
    }

    #[inline(always)]
    fn moves(&self) -> Cells {
        Cells(if has_line(self.waiter) { 0 } else { FULL & !(self.mover | self.waiter) })
    }

    #[inline(always)]
    fn make(&mut self, cell: u16) -> TicTacToe {
        let next = TicTacToe { mover: self.waiter, waiter: self.mover | cell, o_to_move: !self.o_to_move };
        std::mem::replace(self, next)
    }

    #[inline(always)]
    fn unmake(&mut self, before: TicTacToe) {
        *self = before;
    }
}

#[wasm_bindgen(typescript_custom_section)]
const POSITION: &str = "export interface Positions { tictactoe: TicTacToePosition }";

#[derive(Serialize, Tsify)]
struct TicTacToePosition {
    /// Nine cells of `X`, `O` and `.`, row by row.
    cells: String,
    winner: i32,
}

impl Describe for TicTacToe {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn seat(&self) -> u8 {
        self.o_to_move.into()
    }

    fn plies_per_round(&self) -> u32 {
        2
    }

    fn default_depth(&self) -> Depth {
        Depth::ToTheEnd(9)
    }

    fn key(&self) -> u64 {
        let (x, o) = self.x_and_o();
        u64::from(x) << 9 | u64::from(o)
    }

    fn position(&self, path: &[u32]) -> Result<Position> {
        let reached = self.after(path)?;
        Ok(Position::new(PROFILE.kind, TicTacToePosition { cells: reached.cells(), winner: reached.winner() }))
    }

    fn move_name(&self, index: u32) -> Option<Cow<'_, str>> {
        Some((self.move_at(index).trailing_zeros() + 1).to_string().into())
    }

    fn account(&self, path: &[u32]) -> Option<Account> {
        let reached = self.after(path).ok()?;
        let last_mover = 1 - reached.seat();
        let ending = Ending { winner: (reached.winner() != 0).then_some(last_mover), last_mover };
        Some(Account { gains: Vec::new(), rounds: path.len().div_ceil(2), ending: reached.is_over().then_some(ending) })
    }

    /// The sketch shows the move.
    fn move_label(&self, _: u32) -> Option<String> {
        None
    }

    fn sketch(&self, inks: Inks) -> Vec<Mark> {
        let half = SKETCH_SIDE / 2.0;
        let cell = SKETCH_SIDE / 3.0;
        let grid = Pen::new(inks.faint, 0.7);
        let pen = Pen::new(inks.ink, 1.6);
        let mut marks = Vec::new();
        for line in [-cell / 2.0, cell / 2.0] {
            marks.push(Mark::line((line, -half), (line, half), grid));
            marks.push(Mark::line((-half, line), (half, line), grid));
        }
        for (index, piece) in (0..).zip(self.cells().chars()) {
            let x = f64::from(index % 3 - 1) * cell;
            let y = f64::from(index / 3 - 1) * cell;
            match piece {
                'O' => marks.push(Mark::Box { x, y, width: 7.0, height: 7.0, radius: 3.5, pen }),
                'X' => marks.extend([-3.3, 3.3].map(|lean| Mark::line((x - lean, y - 3.3), (x + lean, y + 3.3), pen))),
                _ => {}
            }
        }
        marks
    }
}

/// Who has won, and nothing else.
#[derive(Clone, Default)]
pub struct Simple;

impl Evaluation<TicTacToe> for Simple {
    const QUICK: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, game: &TicTacToe) -> f64 {
        game.winner().into()
    }
}

/// The lines that X could still complete, less those that O could.
#[derive(Clone)]
struct OpenLines;

impl Evaluation<TicTacToe> for OpenLines {
    fn evaluate(&mut self, game: &TicTacToe) -> f64 {
        let (x, o) = game.x_and_o();
        let free_of = |cells: u16| LINES.iter().filter(|&&line| line & cells == 0).count() as f64;
        match game.winner() {
            0 => free_of(o) - free_of(x),
            winner => f64::from(winner) * OPEN_LINES_WIN,
        }
    }
}
