//! A word of each of two boards in a NEON register.
#![allow(unsafe_code)]

use super::word::{Lanes, Word};
use std::arch::aarch64::*;

macro_rules! intrinsics {
    ($($code:tt)*) => {
        // SAFETY: this module is compiled only for processors that have NEON.
        unsafe { $($code)* }
    };
}

#[derive(Clone, Copy)]
pub(super) struct Two(uint64x2_t);

impl Word for Two {
    type Stored = Lanes;
    const LANES: usize = 2;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(intrinsics!(vdupq_n_u64(word)))
    }
    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        // SAFETY: the slice has two words.
        Self(unsafe { vld1q_u64(words[..2].as_ptr()) })
    }
    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        // SAFETY: the slice has two words.
        unsafe { vst1q_u64(words[..2].as_mut_ptr(), self.0) }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(intrinsics!(vandq_u64(self.0, other.0)))
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(intrinsics!(vorrq_u64(self.0, other.0)))
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(intrinsics!(veorq_u64(self.0, other.0)))
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(intrinsics!(vaddq_u64(self.0, other.0)))
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(intrinsics!(vsubq_u64(self.0, other.0)))
    }
    #[inline(always)]
    fn shl(self, bits: u64) -> Self {
        Self(intrinsics!(vshlq_u64(self.0, vdupq_n_s64(bits as i64))))
    }
    #[inline(always)]
    fn shr(self, bits: u64) -> Self {
        Self(intrinsics!(vshlq_u64(self.0, vdupq_n_s64(-(bits as i64)))))
    }
    #[inline(always)]
    fn any(self) -> bool {
        intrinsics!(vmaxvq_u32(vreinterpretq_u32_u64(self.0)) != 0)
    }
    #[inline(always)]
    fn nonzero(self) -> Self {
        Self(intrinsics!(vtstq_u64(self.0, self.0)))
    }
    #[inline(always)]
    fn one_hot(self) -> Self {
        let one = intrinsics!(vshrq_n_u64::<63>(vcltq_u64(self.0, vdupq_n_u64(64))));
        Self(intrinsics!(vshlq_u64(one, vreinterpretq_s64_u64(self.0))))
    }
    #[inline(always)]
    fn partial_counts(self) -> Self {
        Self(intrinsics!(vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(self.0)))))
    }
    #[inline(always)]
    fn total(self) -> Self {
        Self(intrinsics!(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vreinterpretq_u8_u64(self.0))))))
    }
    #[inline(always)]
    fn times(self, weight: i32) -> Self {
        let low = intrinsics!(vreinterpret_s32_u32(vmovn_u64(self.0)));
        Self(intrinsics!(vreinterpretq_u64_s64(vmull_n_s32(low, weight))))
    }
    #[inline(always)]
    fn at_most(self, most: u32) -> Self {
        let most = intrinsics!(vreinterpretq_u32_u64(vdupq_n_u64(most.into())));
        Self(intrinsics!(vreinterpretq_u64_u32(vminq_u32(vreinterpretq_u32_u64(self.0), most))))
    }
    #[inline(never)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}
