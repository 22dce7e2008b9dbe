//! Words that use BMI2, AVX2 and AVX-512.
//!
//! The types are private, so that their code runs only under the functions that ask for the processor's support.
#![allow(unsafe_code)]

use super::dispatch::{BoardJob, LaneJob, in_lanes};
use super::word::{Lanes, Scalar, Shift, Word};
use super::{Words, out_of_line};
use halves::Halves;
use std::arch::x86_64::*;
use std::sync::LazyLock;

macro_rules! intrinsics {
    ($($code:tt)*) => {
        // SAFETY: reached only through the three functions below, whose callers have checked the processor.
        unsafe { $($code)* }
    };
}

mod halves;

/// # Safety
/// [`has_fast_bmi2`] must be true, and `lanes` 4 or more, but no more than [`lanes`].
#[inline(always)]
pub(super) unsafe fn run_with_bmi2<J: BoardJob>(words: usize, lanes: u8, job: J) -> J::Output {
    match (words, lanes) {
        (1, _) => out_of_line!(Bmi2, job.run::<Words<Bmi2, 1>>()),
        (2, 8) => out_of_line!(Bmi2<8>, job.run::<Halves<8>>()),
        (2, _) => out_of_line!(Bmi2<4>, job.run::<Halves<4>>()),
        _ => out_of_line!(Bmi2, job.run::<Words<Bmi2, 3>>()),
    }
}

/// # Safety
/// [`lanes`] must be 4 or more.
#[inline(always)]
pub(super) unsafe fn run_with_avx2<J: LaneJob>(words: usize, job: J) -> J::Output {
    in_lanes::<Four, J, 1, 3>(words, job)
}

/// # Safety
/// [`lanes`] must be 8, and `words` at most 2.
#[inline(always)]
pub(super) unsafe fn run_with_avx512<J: LaneJob>(words: usize, job: J) -> J::Output {
    in_lanes::<Eight, J, 1, 2>(words, job)
}

#[inline(never)]
#[target_feature(enable = "bmi1,bmi2,lzcnt,popcnt")]
fn with_bmi2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline(never)]
#[target_feature(
    enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt"
)]
fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
    work()
}

fn has_bmi2() -> bool {
    is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

pub(super) fn has_fast_bmi2() -> bool {
    // Asked once, since a virtual machine takes microseconds over each `cpuid`.
    static FAST: LazyLock<bool> = LazyLock::new(|| {
        // AMD and Hygon before family 0x19 (Zen 3) run pext in microcode, slower than shifts.
        let (vendor, signature) = (__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax);
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        !(matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19) && has_bmi2()
    });
    *FAST
}

pub(super) fn lanes() -> u8 {
    // Asking for VBMI2 leaves out the first AVX-512 processors, which slow their clock for it.
    let avx512 = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512vpopcntdq");
    match (is_x86_feature_detected!("avx2") && has_bmi2(), avx512) {
        (true, true) => 8,
        (true, false) => 4,
        (false, _) => 1,
    }
}

#[derive(Clone, Copy)]
struct Bmi2<const LANES: u8 = 1>(u64);

impl<const LANES: u8> Scalar for Bmi2<LANES> {
    type Slot = u64;
    const HAS_PEXT: bool = true;

    #[inline(always)]
    fn new(bits: u64) -> Self {
        Self(bits)
    }
    #[inline(always)]
    fn bits(self) -> u64 {
        self.0
    }
    /// The optimiser would pair neighbouring words in vector registers, and reading back one of
    /// a pair that was stored in halves stalls the processor. It cannot see through this.
    #[inline(always)]
    fn to_store(self) -> u64 {
        let mut bits = self.0;
        // SAFETY: there is no instruction.
        unsafe {
            std::arch::asm!("/* {0} */", inout(reg) bits, options(pure, nomem, nostack, preserves_flags))
        };
        bits
    }
    #[inline(always)]
    fn pext(value: u64, places: u64) -> u64 {
        intrinsics!(_pext_u64(value, places))
    }
    #[inline(always)]
    fn pdep(value: u64, places: u64) -> u64 {
        intrinsics!(_pdep_u64(value, places))
    }
    #[inline(always)]
    fn call<R>(work: impl FnOnce() -> R) -> R {
        intrinsics!(match LANES {
            8 => with_avx512(work),
            4 => with_avx2(work),
            _ => with_bmi2(work),
        })
    }
}

#[derive(Clone, Copy)]
struct Four(__m256i);

impl Word for Four {
    type Stored = Lanes;
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(intrinsics!(_mm256_set1_epi64x(word as i64)))
    }
    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        // SAFETY: the slice has 32 bytes, and this load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) })
    }
    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        // SAFETY: the slice has 32 bytes, and this store needs no alignment.
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_and_si256(self.0, other.0)))
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_or_si256(self.0, other.0)))
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_xor_si256(self.0, other.0)))
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_add_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_sub_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn shl(self, bits: u64) -> Self {
        Self(intrinsics!(_mm256_sllv_epi64(self.0, Self::splat(bits).0)))
    }
    #[inline(always)]
    fn shr(self, bits: u64) -> Self {
        Self(intrinsics!(_mm256_srlv_epi64(self.0, Self::splat(bits).0)))
    }
    #[inline(always)]
    fn any(self) -> bool {
        intrinsics!(_mm256_testz_si256(self.0, self.0) == 0)
    }
    #[inline(always)]
    fn nonzero(self) -> Self {
        Self(intrinsics!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()))).xor(Self::splat(!0))
    }
    #[inline(always)]
    fn one_hot(self) -> Self {
        Self(intrinsics!(_mm256_sllv_epi64(Self::splat(1).0, self.0)))
    }
    /// Looks up each half of each byte in a table of sixteen counts.
    #[inline(always)]
    fn partial_counts(self) -> Self {
        const COUNTS: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
        let table = Self::read(&[COUNTS[0], COUNTS[1], COUNTS[0], COUNTS[1]]).0;
        let nibbles = Self::splat(0x0f0f_0f0f_0f0f_0f0f);
        let low = intrinsics!(_mm256_shuffle_epi8(table, self.and(nibbles).0));
        let high = intrinsics!(_mm256_shuffle_epi8(table, self.shr(4).and(nibbles).0));
        Self(low).plus(Self(high))
    }
    #[inline(always)]
    fn total(self) -> Self {
        Self(intrinsics!(_mm256_sad_epu8(self.0, _mm256_setzero_si256())))
    }
    #[inline(always)]
    fn times(self, weight: i32) -> Self {
        Self(intrinsics!(_mm256_mul_epi32(self.0, _mm256_set1_epi32(weight))))
    }
    #[inline(always)]
    fn at_most(self, most: u32) -> Self {
        Self(intrinsics!(_mm256_min_epu32(self.0, Self::splat(most.into()).0)))
    }
    #[inline(always)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        intrinsics!(with_avx2(work))
    }
}

#[derive(Clone, Copy)]
struct Eight(__m512i);

impl Word for Eight {
    type Stored = Lanes;
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(intrinsics!(_mm512_set1_epi64(word as i64)))
    }
    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        // SAFETY: the slice has 64 bytes, and this load needs no alignment.
        Self(unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) })
    }
    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        // SAFETY: the slice has 64 bytes, and this store needs no alignment.
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_and_si512(self.0, other.0)))
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_or_si512(self.0, other.0)))
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_xor_si512(self.0, other.0)))
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_add_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_sub_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn shl(self, bits: u64) -> Self {
        Self(intrinsics!(_mm512_sllv_epi64(self.0, Self::splat(bits).0)))
    }
    #[inline(always)]
    fn shr(self, bits: u64) -> Self {
        Self(intrinsics!(_mm512_srlv_epi64(self.0, Self::splat(bits).0)))
    }
    #[inline(always)]
    fn any(self) -> bool {
        intrinsics!(_mm512_test_epi64_mask(self.0, self.0) != 0)
    }
    #[inline(always)]
    fn nonzero(self) -> Self {
        Self(intrinsics!(_mm512_movm_epi64(_mm512_test_epi64_mask(self.0, self.0))))
    }
    #[inline(always)]
    fn one_hot(self) -> Self {
        Self(intrinsics!(_mm512_sllv_epi64(Self::splat(1).0, self.0)))
    }
    #[inline(always)]
    fn partial_counts(self) -> Self {
        Self(intrinsics!(_mm512_popcnt_epi64(self.0)))
    }
    #[inline(always)]
    fn total(self) -> Self {
        self
    }
    #[inline(always)]
    fn times(self, weight: i32) -> Self {
        Self(intrinsics!(_mm512_mul_epi32(self.0, _mm512_set1_epi32(weight))))
    }
    #[inline(always)]
    fn at_most(self, most: u32) -> Self {
        Self(intrinsics!(_mm512_min_epu32(self.0, Self::splat(most.into()).0)))
    }
    #[inline(always)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        intrinsics!(with_avx512(work))
    }
    #[inline(always)]
    fn funnel_right(self, next: Self, shift: &Shift) -> Self {
        Self(intrinsics!(_mm512_shrdv_epi64(self.0, next.0, Self::splat(shift.bits).0)))
    }
    #[inline(always)]
    fn funnel_left(self, previous: Self, shift: &Shift) -> Self {
        Self(intrinsics!(_mm512_shldv_epi64(self.0, previous.0, Self::splat(shift.bits).0)))
    }
}
