//! A board of two words in one vector register, which halves the instructions of a move.

use super::Bmi2;
use crate::match3::cells::{Plane, Scalar, Set, word::Shift};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// `LANES` is 8 where the processor has AVX-512, and 4 where it has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Halves<const LANES: u8>(__m128i);

impl<const LANES: u8> Halves<LANES> {
    #[inline(always)]
    fn words(self) -> [u64; 2] {
        // SAFETY: both types are 16 bytes, and any bits are valid in either.
        unsafe { std::mem::transmute(self.0) }
    }
    #[inline(always)]
    fn of(low: u64, high: u64) -> Self {
        Self(intrinsics!(_mm_set_epi64x(high as i64, low as i64)))
    }
    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(intrinsics!(_mm_cmpeq_epi64(self.0, _mm_setzero_si128())))
    }
}

macro_rules! operator {
    ($op:ident $method:ident $assign:ident $assign_method:ident $intrinsic:ident) => {
        impl<const LANES: u8> $op for Halves<LANES> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsics!($intrinsic(self.0, other.0)))
            }
        }

        impl<const LANES: u8> $assign for Halves<LANES> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign _mm_and_si128);
operator!(BitOr bitor BitOrAssign bitor_assign _mm_or_si128);
operator!(BitXor bitxor BitXorAssign bitxor_assign _mm_xor_si128);

impl<const LANES: u8> Not for Halves<LANES> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::of(!0, !0)
    }
}

impl<const LANES: u8> Set for Halves<LANES> {
    type Word = Bmi2<LANES>;
    const WORDS: usize = 2;

    #[inline(always)]
    fn fill(word: Self::Word) -> Self {
        Self::of(word.0, word.0)
    }
    #[inline(always)]
    fn load(plane: &Plane) -> Self {
        // SAFETY: a plane has 24 bytes, and this load needs no alignment.
        Self(unsafe { _mm_loadu_si128(plane.0.as_ptr().cast()) })
    }
    #[inline(always)]
    fn from_words([low, high, _]: [u64; 3]) -> Self {
        Self::of(low, high)
    }
    #[inline(always)]
    fn get(stored: &Plane) -> Self {
        Self::load(stored)
    }
    #[inline(always)]
    fn put(self, stored: &mut Plane) {
        // SAFETY: a plane has 24 bytes, and this store needs no alignment.
        unsafe { _mm_storeu_si128(stored.0.as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn one(bits: Self::Word) -> Self {
        Self(intrinsics!(_mm_sllv_epi64(
            Self::of(1, 1).0,
            Self::fill(bits).minus(Self::of(0, 64)).0
        )))
    }
    #[inline(always)]
    fn shl(self, rows: u64) -> Self {
        Self(intrinsics!(_mm_sllv_epi64(self.0, Self::of(rows, rows).0)))
    }
    #[inline(always)]
    fn shr(self, rows: u64) -> Self {
        Self(intrinsics!(_mm_srlv_epi64(self.0, Self::of(rows, rows).0)))
    }
    #[inline(always)]
    fn funnel_left(self, shift: &Shift) -> Self {
        let before = Self(intrinsics!(_mm_bslli_si128::<8>(self.0)));
        match LANES {
            8 => Self(intrinsics!(_mm_shldv_epi64(
                self.0,
                before.0,
                Self::of(shift.bits, shift.bits).0
            ))),
            _ => self.shl(shift.bits) | before.shr(shift.rest),
        }
    }
    #[inline(always)]
    fn funnel_right(self, shift: &Shift) -> Self {
        let next = Self(intrinsics!(_mm_bsrli_si128::<8>(self.0)));
        match LANES {
            8 => Self(intrinsics!(_mm_shrdv_epi64(
                self.0,
                next.0,
                Self::of(shift.bits, shift.bits).0
            ))),
            _ => self.shr(shift.bits) | next.shl(shift.rest),
        }
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(intrinsics!(_mm_add_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(intrinsics!(_mm_sub_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn pack(self, places: Self) -> Self {
        let ([a, b], [x, y]) = (self.words(), places.words());
        Self::of(Self::Word::pext(a, x), Self::Word::pext(b, y))
    }
    #[inline(always)]
    fn unpack(self, places: Self) -> Self {
        let ([a, b], [x, y]) = (self.words(), places.words());
        Self::of(Self::Word::pdep(a, x), Self::Word::pdep(b, y))
    }
    #[inline(always)]
    fn fold(self, offset: u64) -> Self::Word {
        Bmi2(self.words()[0] >> (offset & 63) | self.words()[1])
    }
    #[inline(always)]
    fn unfold(word: Self::Word, offset: u64) -> Self {
        Self::of(word.0 << (offset & 63), word.0)
    }
    #[inline(always)]
    fn counts(self) -> Self::Word {
        Bmi2((self.words()[0].count_ones() + self.words()[1].count_ones()).into())
    }
    #[inline(always)]
    fn first(self) -> Self {
        self & Self::none().minus(self) & Self(intrinsics!(_mm_bslli_si128::<8>(self.0))).is_zero()
    }
    #[inline(always)]
    fn any(self) -> bool {
        intrinsics!(_mm_testz_si128(self.0, self.0) == 0)
    }
    #[inline(always)]
    fn boards(self) -> Self {
        !(self | Self(intrinsics!(_mm_shuffle_epi32::<0b0100_1110>(self.0)))).is_zero()
    }
}
