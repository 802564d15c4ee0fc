//! A position as pieces in cells, for the board in a figure.

/// Columns count from the left, and rows from the top.
pub type GridCell = (u32, u32);

pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub ground: Ground,
    pub pieces: Vec<(GridCell, Piece)>,
    /// What is written in the cells that have no piece, or in those just outside the board.
    pub labels: Vec<(GridCell, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Lines,
    Holes,
    Bare,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Cross,
    Nought,
    /// MAX's is 0.
    Disc(usize),
    Stick,
}
