//! A set of cells in one, two or three words.

use super::grid::Grid;
use super::word::{Scalar, Shift, Stored, Word};
use permille_sim::rng::Chance;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words<W, const N: usize>(pub(crate) [W; N]);

/// A set of one board's cells as it is stored. Three words hold the largest board.
pub(crate) type Plane = Words<u64, 3>;
/// How the sets `S` are stored.
pub(crate) type StoredSet<S> = Words<<<S as Set>::Word as Word>::Stored, 3>;

impl<T: Stored> Default for Words<T, 3> {
    fn default() -> Self {
        Self([T::default(); 3])
    }
}

/// The cells of one board, or of several boards side by side, in as few words as the board needs.
pub(crate) trait Set:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    type Word: Word;
    const WORDS: usize;

    /// The same word throughout. With [`Word::nonzero`], that is all the cells of some boards.
    fn fill(word: Self::Word) -> Self;
    /// The same cells on every board.
    fn load(plane: &Plane) -> Self;
    /// The same, from words that are in registers.
    #[inline(always)]
    fn from_words(words: [u64; 3]) -> Self {
        Self::load(&Words(words))
    }
    fn get(stored: &StoredSet<Self>) -> Self;
    fn put(self, stored: &mut StoredSet<Self>);
    /// One cell on each board, by its bit's number. There is none if the number is off the board.
    fn one(bits: Self::Word) -> Self;
    /// Moves cells up. What passes the top of a column lands in the next one.
    fn shl(self, rows: u64) -> Self;
    /// Moves cells down. What passes the floor lands in the column before.
    fn shr(self, rows: u64) -> Self;
    fn funnel_left(self, shift: &Shift) -> Self;
    fn funnel_right(self, shift: &Shift) -> Self;
    /// Adds word to word, so that carries run up the columns.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn pack(self, places: Self) -> Self;
    fn unpack(self, places: Self) -> Self;
    /// All the words ORed together, after the first has been shifted right by `offset`.
    fn fold(self, offset: u64) -> Self::Word;
    /// The reverse of `fold`.
    fn unfold(word: Self::Word, offset: u64) -> Self;
    /// How many cells each board has.
    fn counts(self) -> Self::Word;
    /// The first cell of each board.
    fn first(self) -> Self;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::fill(Self::Word::splat(word))
    }

    #[inline(always)]
    fn none() -> Self {
        Self::splat(0)
    }

    /// Whether any board has a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self.fold(0).any()
    }

    /// Every cell of the boards that have any of these: a condition that holds board by board.
    #[inline(always)]
    fn boards(self) -> Self {
        Self::fill(self.fold(0).nonzero())
    }

    /// These cells, or the others on a board that has none of these.
    #[inline(always)]
    fn or_else(self, others: Self) -> Self {
        self | others & !self.boards()
    }

    /// This set if `keep`, else none, without a branch.
    #[inline(always)]
    fn when(self, keep: bool) -> Self {
        self & Self::splat(u64::from(keep).wrapping_neg())
    }

    /// The cells that have one of these at an offset of up to two columns and three rows. An
    /// offset that passes the top or the floor reads the next column, so callers rule that out.
    #[inline(always)]
    fn at(self, grid: &Grid, dx: i32, dy: i32) -> Self {
        match dx {
            0 if dy < 0 => self.shl(dy.unsigned_abs().into()),
            0 => self.shr(dy.unsigned_abs().into()),
            1.. => self.funnel_right(grid.shift(dx, dy)),
            _ => self.funnel_left(grid.shift(-dx, -dy)),
        }
    }

    /// As `at`, for up to two rows, with nothing read from another column.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn near(self, grid: &Grid, dx: i32, dy: i32) -> Self {
        let cells = self.at(grid, dx, dy);
        if dy == 0 { cells } else { cells & Self::load(grid.with_row(dy)) }
    }

    /// The cells to the left of these. As with `right`, some may be off the board.
    #[inline(always)]
    fn left(self, grid: &Grid) -> Self {
        self.at(grid, 1, 0)
    }

    #[inline(always)]
    fn right(self, grid: &Grid) -> Self {
        self.at(grid, -1, 0)
    }

    #[inline(always)]
    fn up(self, grid: &Grid) -> Self {
        self.near(grid, 0, -1)
    }

    #[inline(always)]
    fn down(self, grid: &Grid) -> Self {
        self.near(grid, 0, 1)
    }

    /// The cells that share a side with these. Some may be off the board.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn beside(self, grid: &Grid) -> Self {
        self.left(grid) | self.right(grid) | self.up(grid) | self.down(grid)
    }

    /// These cells and all that touch them, corners included. Some may be off the board.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn widen(self, grid: &Grid) -> Self {
        let tall = self | self.up(grid) | self.down(grid);
        tall | tall.left(grid) | tall.right(grid)
    }

    /// These cells, and the unbroken stretch of `through` below each.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn drip(mut self, grid: &Grid, mut through: Self) -> Self {
        through &= Self::load(grid.with_row(1));
        self |= self.shr(1) & through;
        through &= through.shr(1);
        self |= self.shr(2) & through;
        through &= through.shr(2);
        self |= self.shr(4) & through;
        through &= through.shr(4);
        self | self.shr(8) & through
    }

    /// Those of these cells that stand, directly or on each other, in a cell of `bases`.
    /// Every cell of the floor must be a base.
    #[inline(always)]
    fn stacked_on(self, bases: Self) -> Self {
        let bases = bases & self;
        self & !self.plus(bases) | bases
    }

    /// Every row that has one of these cells, which must be on the board.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn whole_rows(self, grid: &Grid) -> Self {
        let [a, b, c, d] = grid.folds;
        let mut rows = self.fold(grid.offset);
        rows = rows.or(rows.shr(a));
        rows = rows.or(rows.shr(b));
        rows = rows.or(rows.shr(c));
        rows = rows.or(rows.shr(d)).and(Self::Word::splat(grid.column));
        rows = rows.or(rows.shl(a));
        rows = rows.or(rows.shl(b));
        rows = rows.or(rows.shl(c));
        Self::unfold(rows.or(rows.shl(d)), grid.offset) & Self::load(&grid.all)
    }

    /// Every column that has one of these cells.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn whole_columns(self, grid: &Grid) -> Self {
        let lower = Self::load(grid.with_row(1));
        let tops = ((self & lower).plus(lower) | self) & Self::load(&grid.top);
        tops | tops.minus(tops.shr(grid.top_row))
    }
}

/// The cells of one board.
pub(crate) trait Single: Set<Word: Scalar + Word<Stored = u64>> {
    #[inline(always)]
    fn store(self) -> Plane {
        let mut plane = Plane::NONE;
        self.put(&mut plane);
        plane
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.counts().bits() as u32
    }
}

impl<S: Set<Word: Scalar + Word<Stored = u64>>> Single for S {}

macro_rules! operator {
    ($n:literal, [$($k:literal)*], $op:ident $method:ident $assign:ident $assign_method:ident $word:ident) => {
        impl<W: Word> $op for Words<W, $n> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([$(self.0[$k].$word(other.0[$k])),*])
            }
        }

        impl<W: Word> $assign for Words<W, $n> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

/// Implements [`Set`] for `$n` words, given each word after the first with the one before it.
/// All is written out, since a loop in each operation makes the optimiser take minutes.
macro_rules! set_of_words {
    ($n:literal, $last:literal $(, $before:literal $k:literal)*) => {
        operator!($n, [0 $($k)*], BitAnd bitand BitAndAssign bitand_assign and);
        operator!($n, [0 $($k)*], BitOr bitor BitOrAssign bitor_assign or);
        operator!($n, [0 $($k)*], BitXor bitxor BitXorAssign bitxor_assign xor);

        impl<W: Word> Not for Words<W, $n> {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::fill(W::splat(!0))
            }
        }

        impl<W: Word> Set for Words<W, $n> {
            type Word = W;
            const WORDS: usize = $n;

            #[inline(always)]
            fn fill(word: W) -> Self {
                Self([word $(, ($k, word).1)*])
            }
            #[inline(always)]
            fn load(plane: &Plane) -> Self {
                Self([W::splat(plane.0[0]) $(, W::splat(plane.0[$k]))*])
            }
            #[inline(always)]
            fn get(stored: &StoredSet<Self>) -> Self {
                Self([W::read(stored.0[0].lanes()) $(, W::read(stored.0[$k].lanes()))*])
            }
            #[inline(always)]
            fn put(self, stored: &mut StoredSet<Self>) {
                self.0[0].write(stored.0[0].lanes_mut());
                $(self.0[$k].write(stored.0[$k].lanes_mut());)*
            }
            #[inline(always)]
            fn one(bits: W) -> Self {
                Self([bits.one_hot() $(, bits.minus(W::splat(64 * $k)).one_hot())*])
            }
            #[inline(always)]
            fn shl(self, rows: u64) -> Self {
                Self([self.0[0].shl(rows) $(, self.0[$k].shl(rows))*])
            }
            #[inline(always)]
            fn shr(self, rows: u64) -> Self {
                Self([self.0[0].shr(rows) $(, self.0[$k].shr(rows))*])
            }
            #[inline(always)]
            fn funnel_left(self, shift: &Shift) -> Self {
                Self([self.0[0].shl(shift.bits) $(, self.0[$k].funnel_left(self.0[$before], shift))*])
            }
            #[inline(always)]
            fn funnel_right(self, shift: &Shift) -> Self {
                Self([$(self.0[$before].funnel_right(self.0[$k], shift),)* self.0[$last].shr(shift.bits)])
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self([self.0[0].plus(other.0[0]) $(, self.0[$k].plus(other.0[$k]))*])
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                Self([self.0[0].minus(other.0[0]) $(, self.0[$k].minus(other.0[$k]))*])
            }
            #[inline(always)]
            fn pack(self, places: Self) -> Self {
                Self([self.0[0].pack(places.0[0]) $(, self.0[$k].pack(places.0[$k]))*])
            }
            #[inline(always)]
            fn unpack(self, places: Self) -> Self {
                Self([self.0[0].unpack(places.0[0]) $(, self.0[$k].unpack(places.0[$k]))*])
            }
            #[inline(always)]
            fn fold(self, offset: u64) -> W {
                self.0[0].shr(offset) $(.or(self.0[$k]))*
            }
            #[inline(always)]
            fn unfold(word: W, offset: u64) -> Self {
                Self([word.shl(offset) $(, ($k, word).1)*])
            }
            #[inline(always)]
            fn counts(self) -> W {
                self.0[0].partial_counts() $(.plus(self.0[$k].partial_counts()))* .total()
            }
            #[inline(always)]
            #[allow(unused_mut, reason = "one word has none before it")]
            fn first(self) -> Self {
                let mut first = self & Self::none().minus(self);
                $(first.0[$k] = first.0[$k].and(self.0[0].or(self.0[$before]).nonzero().xor(W::splat(!0)));)*
                first
            }
        }
    };
}

set_of_words!(1, 0);
set_of_words!(2, 1, 0 1);
set_of_words!(3, 2, 0 1, 1 2);

impl FromIterator<u8> for Plane {
    fn from_iter<I: IntoIterator<Item = u8>>(bits: I) -> Self {
        bits.into_iter().fold(Self::NONE, |set, bit| set | Self::cell(bit))
    }
}

impl Plane {
    pub(crate) const NONE: Self = Self([0; 3]);

    /// The set of one cell, by its bit's number.
    #[inline]
    pub(crate) fn cell(bit: u8) -> Self {
        Self::one(bit.into())
    }

    #[inline]
    pub(crate) fn has(&self, bit: u8) -> bool {
        self.0[usize::from(bit >> 6).min(2)] >> (bit & 63) & 1 == 1
    }

    /// The numbers of the cells' bits, in order.
    #[inline]
    pub(crate) fn bits(mut self) -> impl Iterator<Item = u8> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros();
            self.0[word] &= self.0[word] - 1;
            Some(word as u8 * 64 + bit as u8)
        })
    }

    /// The next of these cells after one of them, upwards or downwards, and after the last the first.
    #[inline]
    pub(crate) fn next_after(self, bit: u8, upwards: bool) -> u8 {
        let cell = Self::cell(bit);
        let below = Self([0, 1, 2].map(|word| {
            cell.0[word].wrapping_sub(1) & u64::from(usize::from(bit >> 6) >= word).wrapping_neg()
        }));
        if upwards {
            return (self & !(below | cell)).or_else(self).bits().next().unwrap_or(bit);
        }
        let rest = (self & below).or_else(self);
        let word = (0..3).rfind(|&word| rest.0[word] != 0).unwrap_or(0);
        64 * word as u8 + (rest.0[word] | 1).ilog2() as u8
    }

    /// Each cell as a set of its own, in order.
    #[inline]
    pub(crate) fn each(self) -> impl Iterator<Item = Self> {
        self.bits().map(Self::cell)
    }

    /// One of the cells by one draw, or none with no draw.
    #[inline(always)]
    pub(crate) fn pick<W: Scalar>(self, chance: &mut impl Chance) -> Self {
        match self.count() {
            0 => Self::NONE,
            count => Self::cell(self.nth::<W>(chance.below(count))),
        }
    }

    /// The bit of cell number `n`, counted from 0, of which there must be one.
    #[inline(always)]
    pub(crate) fn nth<W: Scalar>(self, n: u32) -> u8 {
        let first = self.0[0].count_ones();
        let second = first + self.0[1].count_ones();
        let word = usize::from(n >= first) + usize::from(n >= second);
        64 * word as u8 + nth_bit::<W>(self.0[word], n - [0, first, second][word])
    }
}

/// The low bits of `value`, placed in order at the bits of `places`.
#[inline(always)]
pub(crate) fn deposit<W: Scalar>(mut value: u64, mut places: u64) -> u64 {
    if W::HAS_PEXT {
        return W::pdep(value, places);
    }
    let mut placed = 0;
    while value != 0 && places != 0 {
        placed |= places & places.wrapping_neg() & (value & 1).wrapping_neg();
        (value, places) = (value >> 1, places & (places - 1));
    }
    placed
}

/// The place of set bit number `n`, counted from 0.
#[inline(always)]
pub(crate) fn nth_bit<W: Scalar>(mut bits: u64, n: u32) -> u8 {
    if W::HAS_PEXT {
        bits = W::pdep(1 << (n & 63), bits);
    } else {
        (0..n).for_each(|_| bits &= bits.wrapping_sub(1));
    }
    bits.trailing_zeros() as u8
}

/// The numbers of the bits that are set.
#[inline(always)]
pub(crate) fn each_bit(bits: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let bit = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        bit
    })
}
