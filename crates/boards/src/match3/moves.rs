//! What a player does.

use crate::Cell;
use std::fmt;

/// A move: a swap of two neighbours, or a tap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) cell: Cell,
    pub(crate) touch: Touch,
}

/// A [`Move`], in a game that has only swaps.
pub type Swap = Move;

/// What a move does at its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Touch {
    Right,
    Down,
    #[default]
    Tap,
}

impl Move {
    /// The swap of two cells, in either order; `None` unless they share a side.
    pub fn between(a: Cell, b: Cell) -> Option<Self> {
        let touch = match (a.column.abs_diff(b.column), a.row.abs_diff(b.row)) {
            (1, 0) => Touch::Right,
            (0, 1) => Touch::Down,
            _ => return None,
        };
        Some(Self { cell: a.min(b), touch })
    }

    /// A tap on a group of tiles, or on a special, in a level that allows it.
    pub fn tap(cell: Cell) -> Self {
        Self { cell, touch: Touch::Tap }
    }

    /// Whether it is a tap.
    pub fn is_tap(self) -> bool {
        self.touch == Touch::Tap
    }

    /// The left or upper cell, and the other. A tap gives its cell twice.
    #[inline]
    pub fn cells(self) -> (Cell, Cell) {
        let Cell { column, row } = self.cell;
        let step = |touch| u8::from(self.touch == touch);
        let column = column.saturating_add(step(Touch::Right));
        (self.cell, Cell::new(column, row.saturating_add(step(Touch::Down))))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cells() {
            (cell, _) if self.is_tap() => write!(f, "tap {cell}"),
            (a, b) => write!(f, "swap {a} and {b}"),
        }
    }
}
