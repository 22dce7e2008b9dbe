//! A word of each of two boards in a WebAssembly vector.

use super::word::{Lanes, Word};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub(super) struct Two(v128);

impl Two {
    #[inline(always)]
    fn lanes(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }
}

impl Word for Two {
    type Stored = Lanes;
    const LANES: usize = 2;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(u64x2_splat(word))
    }
    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        #[allow(unsafe_code)]
        // SAFETY: the slice has 16 bytes, and this load needs no alignment.
        Self(unsafe { v128_load(words[..2].as_ptr().cast()) })
    }
    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        #[allow(unsafe_code)]
        // SAFETY: the slice has 16 bytes, and this store needs no alignment.
        unsafe {
            v128_store(words[..2].as_mut_ptr().cast(), self.0);
        }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }
    #[inline(always)]
    fn shl(self, bits: u64) -> Self {
        Self(u64x2_shl(self.0, bits as u32))
    }
    #[inline(always)]
    fn shr(self, bits: u64) -> Self {
        Self(u64x2_shr(self.0, bits as u32))
    }
    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self.0)
    }
    #[inline(always)]
    fn nonzero(self) -> Self {
        Self(u64x2_ne(self.0, u64x2_splat(0)))
    }
    #[inline(always)]
    fn one_hot(self) -> Self {
        let [a, b] = self.lanes();
        Self(u64x2(a.one_hot(), b.one_hot()))
    }
    #[inline(always)]
    fn partial_counts(self) -> Self {
        Self(u8x16_popcnt(self.0))
    }
    #[inline(always)]
    fn total(self) -> Self {
        let halves = Self(u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(self.0)));
        halves.plus(halves.shl(32)).shr(32)
    }
    #[inline(always)]
    fn times(self, weight: i32) -> Self {
        let low = i32x4_shuffle::<0, 2, 0, 2>(self.0, self.0);
        Self(i64x2_extmul_low_i32x4(low, i32x4_splat(weight)))
    }
    #[inline(always)]
    fn at_most(self, most: u32) -> Self {
        Self(u32x4_min(self.0, u64x2_splat(most.into())))
    }
    #[inline(never)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}
