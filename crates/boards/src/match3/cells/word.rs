//! Sixty-four cells of one board, or the same cells of several boards in the lanes of a register.

/// The most boards that a [`Word`] holds.
pub(crate) const MAX_LANES: usize = 8;

/// A word as it lies in memory: one board's, or one for each lane.
pub(crate) trait Stored: Copy + Default {
    fn lanes(&self) -> &[u64];
    fn lanes_mut(&mut self) -> &mut [u64];
}

impl Stored for u64 {
    #[inline(always)]
    fn lanes(&self) -> &[u64] {
        std::slice::from_ref(self)
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u64] {
        std::slice::from_mut(self)
    }
}

/// Room for the widest register. Narrower ones use the front of it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Lanes(pub(crate) [u64; MAX_LANES]);

impl Stored for Lanes {
    #[inline(always)]
    fn lanes(&self) -> &[u64] {
        &self.0
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// A shift by 1 to 63 bits that carries bits from one word to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shift {
    pub(crate) bits: u64,
    /// 64 less `bits`.
    pub(crate) rest: u64,
}

/// Every operation works on each lane alone, and gives the same bits in every implementation.
/// A word holds cells, or else a count for each board.
pub(crate) trait Word: Copy {
    type Stored: Stored;
    /// How many boards.
    const LANES: usize;
    /// Whether `pack` and `unpack` are single instructions.
    const PACKS: bool = false;

    fn splat(word: u64) -> Self;
    /// The first `LANES` of these.
    fn read(words: &[u64]) -> Self;
    /// Over the first `LANES` of these.
    fn write(self, words: &mut [u64]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// By fewer than 64 bits.
    fn shl(self, bits: u64) -> Self;
    /// By fewer than 64 bits.
    fn shr(self, bits: u64) -> Self;
    /// Whether any lane has a bit.
    fn any(self) -> bool;
    /// Every bit, in the lanes that have any.
    fn nonzero(self) -> Self;
    /// The bit of each lane's number, or none from 64 on.
    fn one_hot(self) -> Self;
    /// Counts of bits, of which three can be added before `total` finishes the count.
    fn partial_counts(self) -> Self;
    fn total(self) -> Self;
    /// The low 32 bits, as a signed number, times a weight.
    fn times(self, weight: i32) -> Self;
    /// The lesser of the low 32 bits and `most`.
    fn at_most(self, most: u32) -> Self;
    /// Runs a closure, which must be `#[inline(always)]`, as a function of its own that may use
    /// this word's instructions. Several small functions compile far sooner than one large one.
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R;

    /// Shifts right, taking in the low bits of the next word.
    #[inline(always)]
    fn funnel_right(self, next: Self, shift: &Shift) -> Self {
        self.shr(shift.bits).or(next.shl(shift.rest))
    }

    /// Shifts left, taking in the high bits of the word before.
    #[inline(always)]
    fn funnel_left(self, previous: Self, shift: &Shift) -> Self {
        self.shl(shift.bits).or(previous.shr(shift.rest))
    }

    /// Every bit, in the lanes whose count is less than the other's.
    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        self.minus(other).shr(63).nonzero()
    }

    /// The bits at `places`, side by side from bit 0. Called only if `PACKS`.
    #[inline(always)]
    fn pack(self, _places: Self) -> Self {
        self
    }

    /// The low bits, placed in order at `places`. Called only if `PACKS`.
    #[inline(always)]
    fn unpack(self, _places: Self) -> Self {
        self
    }
}

/// [`Word::out_of_line`] for an expression.
macro_rules! out_of_line {
    ($word:ty, $work:expr) => {
        <$word as $crate::match3::cells::Word>::out_of_line(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use out_of_line;

/// A word of one board, in an ordinary register.
pub(crate) trait Scalar: Copy {
    type Slot: Stored;
    const HAS_PEXT: bool = false;

    fn new(bits: u64) -> Self;
    fn bits(self) -> u64;

    #[inline(always)]
    fn to_store(self) -> u64 {
        self.bits()
    }
    #[inline(always)]
    fn pext(value: u64, _places: u64) -> u64 {
        value
    }
    #[inline(always)]
    fn pdep(value: u64, _places: u64) -> u64 {
        value
    }
    #[inline(never)]
    fn call<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

impl Scalar for u64 {
    type Slot = Self;

    #[inline(always)]
    fn new(bits: u64) -> Self {
        bits
    }
    #[inline(always)]
    fn bits(self) -> u64 {
        self
    }
}

/// One lane, for a processor with no vector registers that we use.
#[derive(Clone, Copy)]
pub(crate) struct OneLane(u64);

impl Scalar for OneLane {
    type Slot = Lanes;

    #[inline(always)]
    fn new(bits: u64) -> Self {
        Self(bits)
    }
    #[inline(always)]
    fn bits(self) -> u64 {
        self.0
    }
}

impl<T: Scalar> Word for T {
    type Stored = T::Slot;
    const LANES: usize = 1;
    const PACKS: bool = T::HAS_PEXT;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        T::new(word)
    }
    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        T::new(words[0])
    }
    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        words[0] = self.to_store();
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        T::new(self.bits() & other.bits())
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        T::new(self.bits() | other.bits())
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        T::new(self.bits() ^ other.bits())
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        T::new(self.bits().wrapping_add(other.bits()))
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        T::new(self.bits().wrapping_sub(other.bits()))
    }
    #[inline(always)]
    fn shl(self, bits: u64) -> Self {
        T::new(self.bits().wrapping_shl(bits as u32))
    }
    #[inline(always)]
    fn shr(self, bits: u64) -> Self {
        T::new(self.bits().wrapping_shr(bits as u32))
    }
    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }
    #[inline(always)]
    fn nonzero(self) -> Self {
        T::new(u64::from(self.bits() != 0).wrapping_neg())
    }
    #[inline(always)]
    fn one_hot(self) -> Self {
        T::new(u64::from(self.bits() < 64) << (self.bits() & 63))
    }
    #[inline(always)]
    fn partial_counts(self) -> Self {
        T::new(self.bits().count_ones().into())
    }
    #[inline(always)]
    fn total(self) -> Self {
        self
    }
    #[inline(always)]
    fn times(self, weight: i32) -> Self {
        T::new((i64::from(self.bits() as i32) * i64::from(weight)) as u64)
    }
    #[inline(always)]
    fn at_most(self, most: u32) -> Self {
        T::new((self.bits() as u32).min(most).into())
    }
    #[inline(always)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        T::call(work)
    }
    #[inline(always)]
    fn pack(self, places: Self) -> Self {
        T::new(T::pext(self.bits(), places.bits()))
    }
    #[inline(always)]
    fn unpack(self, places: Self) -> Self {
        T::new(T::pdep(self.bits(), places.bits()))
    }
}
