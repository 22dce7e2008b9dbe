//! Where a board's cells are among the bits.
//!
//! Columns lie one after another with no gap, each from the floor up, and none straddles two words.
//! So a step sideways is one shift of the whole set, and falling works on each word alone.

use super::set::Plane;
use super::word::Shift;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) columns: u8,
    pub(crate) rows: u8,
    /// The words that a set needs.
    pub(crate) words: usize,
    /// The bits from one column to the next.
    pub(crate) stride: u8,
    /// The unused bits before the first column, which make the first word end with a whole column.
    pub(super) offset: u64,
    pub(super) top_row: u64,
    /// One column's bits.
    pub(super) column: u64,
    /// Shifts that bring all of a word's columns onto the first.
    pub(super) folds: [u64; 4],
    shifts: [[Shift; 7]; 2],
    with_row: [Plane; 5],
    pub(crate) all: Plane,
    pub(crate) top: Plane,
    pub(crate) floor: Plane,
    pub(crate) first_column: Plane,
    /// The white squares of a chessboard.
    pub(crate) white: Plane,
}

impl Grid {
    /// Each side is from 3 to 12.
    pub(crate) fn new(columns: u8, rows: u8) -> Self {
        let words = usize::from(columns.div_ceil(64 / rows));
        // Only a stride that divides 64 leaves no gap on either side of a middle word.
        let stride = if words > 2 { 16 } else { rows };
        let offset = if words == 2 { 64 % rows } else { 0 };
        let only = |keep: &dyn Fn(u8, i32) -> bool| {
            let cells = (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y)));
            cells
                .filter(|&(x, y)| keep(x, y.into()))
                .map(|(x, y)| offset + x * stride + y)
                .collect()
        };
        let shift = |bits: i32| Shift { bits: bits as u64, rest: 64 - bits as u64 };
        let height = i32::from(rows);
        Self {
            columns,
            rows,
            words,
            stride,
            offset: offset.into(),
            top_row: (rows - 1).into(),
            column: (1 << rows) - 1,
            folds: [1, 2, 4, 8]
                .map(|n| Some(n * u64::from(stride)).filter(|&n| n < 64).unwrap_or(0)),
            shifts: [1, 2]
                .map(|dx| [-3, -2, -1, 0, 1, 2, 3].map(|dy| shift(dx * i32::from(stride) + dy))),
            with_row: [-2, -1, 0, 1, 2].map(|dy| only(&|_, y| (0..height).contains(&(y + dy)))),
            all: only(&|_, _| true),
            top: only(&|_, y| y == height - 1),
            floor: only(&|_, y| y == 0),
            first_column: only(&|x, _| x == 0),
            white: only(&|x, y| (i32::from(x) + y) % 2 == 0),
        }
    }

    /// The bit of column `x`, `y` cells from the floor.
    #[inline(always)]
    pub(crate) fn bit(&self, x: u8, y: u8) -> u8 {
        self.offset as u8 + x * self.stride + y
    }

    #[inline(always)]
    pub(super) fn shift(&self, dx: i32, dy: i32) -> &Shift {
        &self.shifts[(dx - 1) as usize][(dy + 3) as usize]
    }

    /// The cells that have a row this far above them.
    #[inline(always)]
    pub(crate) fn with_row(&self, dy: i32) -> &Plane {
        &self.with_row[(dy + 2) as usize]
    }
}
