//! A board: its tiles, and the planes of its pieces.

use super::cells::{Plane, Set, Stored, Word, Words};
use super::tiles::Tiles;
use std::ops::Range;

/// One board, or with `T` as lanes, several.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board<T: Stored = u64> {
    pub(crate) tiles: Tiles<Words<T, 3>>,
    /// Each kind of piece has a stretch of these. Those that go with the tiles come first.
    pub(crate) pieces: Vec<Words<T, 3>>,
}

/// The boards whose cells are sets `S`.
pub(crate) type Boards<S> = Board<<<S as Set>::Word as Word>::Stored>;

/// Changes each plane that goes with the tiles, but for `filled`. `$moving` is how many of the
/// pieces' planes do, and with `$plain` there are only colours.
macro_rules! move_planes {
    ($set:ty, $board:expr, $moving:expr, $plain:expr, |$plane:ident| $value:expr) => {{
        macro_rules! change {
            ($stored:expr) => {{
                let $plane = <$set>::get(&$stored);
                $value.put(&mut $stored);
            }};
        }
        change!($board.tiles.colors[0]);
        change!($board.tiles.colors[1]);
        change!($board.tiles.colors[2]);
        change!($board.tiles.colored);
        if !$plain {
            change!($board.tiles.marks.across);
            change!($board.tiles.marks.upright);
            change!($board.tiles.marks.odd);
            for stored in &mut $board.pieces[..$moving] {
                change!(*stored);
            }
        }
    }};
}
pub(crate) use move_planes;

impl<T: Stored> Board<T> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn plane<S: Set<Word: Word<Stored = T>>>(&self, index: usize) -> S {
        S::get(&self.pieces[index])
    }

    /// The cells in any of these planes.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn union<S: Set<Word: Word<Stored = T>>>(&self, planes: &[usize]) -> S {
        let mut cells = S::none();
        for &index in planes {
            cells |= self.plane(index);
        }
        cells
    }

    /// Takes these cells out of these planes.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn erase<S: Set<Word: Word<Stored = T>>>(&mut self, planes: Range<usize>, cells: S) {
        for plane in &mut self.pieces[planes] {
            (S::get(plane) & !cells).put(plane);
        }
    }

    /// Gives these cells a number, which the planes hold in binary.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn set_number<S: Set<Word: Word<Stored = T>>>(
        &mut self,
        planes: Range<usize>,
        cells: S,
        number: u8,
    ) {
        for (place, plane) in self.pieces[planes].iter_mut().enumerate() {
            (S::get(plane) & !cells | cells.when(number >> place & 1 == 1)).put(plane);
        }
    }

    /// The sum, on each board, of the numbers that the planes hold in these cells.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn sum<S: Set<Word: Word<Stored = T>>>(
        &self,
        planes: Range<usize>,
        cells: S,
    ) -> S::Word {
        let mut sum = S::Word::splat(0);
        for plane in self.pieces[planes].iter().rev() {
            sum = sum.plus(sum).plus((S::get(plane) & cells).counts());
        }
        sum
    }

    /// Those of these cells whose number is at most `most`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn at_most<S: Set<Word: Word<Stored = T>>>(
        &self,
        planes: Range<usize>,
        cells: S,
        most: u32,
    ) -> S {
        let most = most.min((1 << planes.len()) - 1);
        let mut more = S::none();
        for (place, plane) in self.pieces[planes].iter().enumerate() {
            more = if most >> place & 1 == 1 { more & S::get(plane) } else { more | S::get(plane) };
        }
        cells & !more
    }
}

impl Board {
    /// The number that the planes hold in a cell.
    pub(crate) fn number(&self, planes: Range<usize>, bit: u8) -> u8 {
        self.pieces[planes].iter().rev().fold(0, |number, set| number << 1 | u8::from(set.has(bit)))
    }

    /// Every plane that goes with the tiles, of which `moving` are the pieces'.
    pub(crate) fn moving_planes(&mut self, moving: usize) -> impl Iterator<Item = &mut Plane> {
        let Tiles { colors: [a, b, c], colored, marks, filled } = &mut self.tiles;
        let tiles =
            [a, b, c, colored, &mut marks.across, &mut marks.upright, &mut marks.odd, filled];
        tiles.into_iter().chain(&mut self.pieces[..moving])
    }
}
