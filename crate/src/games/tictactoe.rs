//! Tic-tac-toe. X maximises and moves first; cells are numbered 1 to 9, row by row.

use crate::problem::{Cause, Result};
use crate::search::{Describe, Evaluation, Facts, Game, Turn};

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
        let cells: Vec<char> =
            cells.to_uppercase().chars().filter(|cell| !matches!(cell, '/' | '|' | ' ' | '\n')).collect();
        if cells.is_empty() {
            return Ok(TicTacToe::default());
        }
        if cells.len() != 9 || cells.iter().any(|cell| !"XO.-_".contains(*cell)) {
            return Err(Cause::BadBoard.into());
        }
        let cells_of = |player| (0..9).filter(|&cell| cells[cell] == player).map(|cell| 1 << cell).sum::<u16>();
        let (x, o) = (cells_of('X'), cells_of('O'));
        let board = match x.count_ones().checked_sub(o.count_ones()) {
            Some(0) => TicTacToe { mover: x, waiter: o, o_to_move: false },
            Some(1) => TicTacToe { mover: o, waiter: x, o_to_move: true },
            _ => return Err(Cause::BadBoard.into()),
        };
        if has_line(board.mover) { Err(Cause::BadBoard.into()) } else { Ok(board) }
    }

    fn x_and_o(&self) -> (u16, u16) {
        if self.o_to_move { (self.waiter, self.mover) } else { (self.mover, self.waiter) }
    }

    pub fn cells(&self) -> String {
        let (x, o) = self.x_and_o();
        (0..9).map(|cell| ['.', 'X', 'O'][usize::from((x >> cell & 1) + 2 * (o >> cell & 1))]).collect()
    }

    /// +1 when X has won, −1 when O has, otherwise 0.
    #[inline(always)]
    pub fn winner(&self) -> i32 {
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

impl Game for TicTacToe {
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

impl Describe for TicTacToe {
    fn move_name(&self, cell: u16) -> String {
        (cell.trailing_zeros() + 1).to_string()
    }

    /// The miniature board shows the move.
    fn move_label(&self, _: u16) -> Option<String> {
        None
    }

    fn describe(&self, facts: &mut Facts) {
        facts.agent = self.o_to_move.into();
        facts.board = Some(self.cells());
    }
}

/// Who has won, and nothing else.
#[derive(Default)]
pub struct Simple;

impl Evaluation<TicTacToe> for Simple {
    const QUICK: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, game: &TicTacToe) -> f64 {
        game.winner().into()
    }
}

/// The lines that X could still complete, less those that O could.
pub struct OpenLines;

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
