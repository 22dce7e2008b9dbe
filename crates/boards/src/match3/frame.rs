//! Turns a board so that its gravity points down, which spares the rules three more ways to fall.

use super::cells::{Grid, Plane, Set};
use super::config::Side;
use super::moves::Move;
use crate::Cell;
use permille_config::{Fault, brief};

/// A move on the turned board, as a number: [`Gesture`] times 256, plus its left or lower bit.
pub(crate) type MoveCode = u16;

/// What a move does on the turned board. The first three are in the order of the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Right,
    Up,
    Tap,
    /// A booster, which blasts one cell.
    Hammer,
}

impl Gesture {
    #[inline(always)]
    pub(crate) fn at(self, bit: u8) -> MoveCode {
        (self as MoveCode) << 8 | MoveCode::from(bit)
    }
}

/// Translates between the designer's cells and moves, and the bits of the turned board.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) width: u8,
    pub(crate) height: u8,
    gravity: Side,
    pub(crate) grid: Grid,
    cells: [Cell; 256],
    moves: Box<[Move; 1024]>,
    /// By touch, column and row.
    codes: Box<[[[MoveCode; 16]; 16]; 3]>,
}

impl Frame {
    pub(crate) fn new(width: u8, height: u8, gravity: Side) -> Self {
        let is_turned = matches!(gravity, Side::Left | Side::Right);
        let mut frame = Self {
            width,
            height,
            gravity,
            grid: if is_turned { Grid::new(height, width) } else { Grid::new(width, height) },
            cells: [Cell::default(); 256],
            moves: Box::new([Move::default(); 1024]),
            codes: Box::new([[[0; 16]; 16]; 3]),
        };
        for cell in frame.cells() {
            let bit = frame.bit(cell);
            frame.cells[usize::from(bit)] = cell;
            frame.add_move(Move::tap(cell), Gesture::Tap.at(bit));
            for other in
                [Cell::new(cell.column + 1, cell.row), Cell::new(cell.column, cell.row + 1)]
            {
                if let Some(swap) = Move::between(cell, other).filter(|_| frame.contains(other)) {
                    let other = frame.bit(other);
                    let gesture =
                        if bit.abs_diff(other) == 1 { Gesture::Up } else { Gesture::Right };
                    frame.add_move(swap, gesture.at(bit.min(other)));
                }
            }
        }
        frame
    }

    fn add_move(&mut self, action: Move, code: MoveCode) {
        let Cell { column, row } = action.cell;
        self.moves[usize::from(code)] = action;
        self.codes[action.touch as usize][usize::from(column)][usize::from(row)] = code;
    }

    /// Of a move that is on the board.
    #[inline(always)]
    pub(crate) fn code(&self, Move { cell, touch }: Move) -> MoveCode {
        self.codes[touch as usize][usize::from(cell.column & 15)][usize::from(cell.row & 15)]
    }

    #[inline(always)]
    pub(crate) fn action(&self, code: MoveCode) -> Move {
        self.moves[usize::from(code & 1023)]
    }

    /// Whether the designer's rows are the turned board's columns.
    #[inline(always)]
    pub(crate) fn is_turned(&self) -> bool {
        matches!(self.gravity, Side::Left | Side::Right)
    }

    /// A designer's direction on the turned board.
    pub(crate) fn turn(&self, side: Side) -> Side {
        use Side::{Down, Left, Right, Up};
        let [down, up, left, right] = match self.gravity {
            Down => [Down, Up, Left, Right],
            Up => [Up, Down, Left, Right],
            Left => [Right, Left, Down, Up],
            Right => [Right, Left, Up, Down],
        };
        match side {
            Down => down,
            Up => up,
            Left => left,
            Right => right,
        }
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    pub(crate) fn bit(&self, Cell { column, row }: Cell) -> u8 {
        match self.gravity {
            Side::Down => self.grid.bit(column, self.height - 1 - row),
            Side::Up => self.grid.bit(column, row),
            Side::Left => self.grid.bit(row, column),
            Side::Right => self.grid.bit(row, self.width - 1 - column),
        }
    }

    #[inline(always)]
    pub(crate) fn cell(&self, bit: u8) -> Cell {
        self.cells[usize::from(bit)]
    }

    /// Every cell, row by row as the designer typed them.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Cell::new(column, row)))
    }

    /// The first of these cells that a reader comes to.
    pub(crate) fn first(&self, cells: Plane) -> Option<Cell> {
        self.cells().find(|&cell| cells.has(self.bit(cell)))
    }

    /// The cell with a name such as `c4`.
    pub(crate) fn cell_named(&self, name: &str) -> Result<Cell, Fault> {
        let found = self.cells().find(|cell| cell.to_string().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            let last = Cell::new(self.width - 1, self.height - 1);
            Fault::new(format_args!("the board has no cell `{}`", brief(name)))
                .with_help(format_args!("cells go from a1 at the top left to {last}"))
        })
    }
}

impl Side {
    /// In the order in which tiles are drawn to step.
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    /// These cells a step in this direction, on the turned board. Some may be off it.
    #[inline(always)]
    pub(crate) fn step<S: Set>(self, grid: &Grid, cells: S) -> S {
        match self {
            Self::Down => cells.down(grid),
            Self::Up => cells.up(grid),
            Self::Left => cells.left(grid),
            Self::Right => cells.right(grid),
        }
    }

    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
