//! Picks, at run time, the copy of the rules that suits the board's size and the processor.
//!
//! A build for size has only one portable copy. In WebAssembly, which a web page must download, the larger helpers are not inlined.

use super::word::{OneLane, Word};
use super::{Lanes, Scalar, Set, Single, Words};

/// Work on one board. `run` must be `#[inline(always)]`, as must what it calls, so that all of it
/// gets the processor's instructions.
pub(crate) trait BoardJob {
    type Output;

    fn run<S: Single>(self) -> Self::Output;
}

/// Work on as many boards at once as a word has lanes, inlined as a [`BoardJob`] is.
pub(crate) trait LaneJob {
    type Output;

    fn run<S: Set<Word: Word<Stored = Lanes>>>(self) -> Self::Output;
}

/// The fewest words for which there is a portable copy. Few x86 processors need one.
const LEAST_WORDS: usize = if cfg!(any(small, target_arch = "x86_64")) { 3 } else { 1 };

/// Whether there are quicker copies of the rules: for x86's instructions, for play with no events, and for a board of ordinary tiles.
pub(crate) const SPECIALISES: bool = !cfg!(small);

/// Which copy runs. Every copy gives the same bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cpu {
    words: usize,
    /// Whether `pext` and `pdep` are there, and quick.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only x86 has them"))]
    bmi2: bool,
    /// The most 64-bit lanes that a register has, of those that we use.
    lanes: u8,
}

impl Cpu {
    /// For a board of this many words.
    pub(crate) fn best(words: usize) -> Self {
        #[cfg(target_arch = "x86_64")]
        let (bmi2, lanes) = (super::x86::has_fast_bmi2(), super::x86::lanes());
        #[cfg(not(target_arch = "x86_64"))]
        let (bmi2, lanes) = (false, 2);
        Self { words, bmi2, lanes }
    }

    /// With no more than this many lanes. With one, it is the plain copy that any processor runs.
    pub(crate) fn narrowed(self, most: u8) -> Self {
        Self { lanes: self.lanes.min(most), ..self }
    }

    #[inline(always)]
    pub(crate) fn run<J: BoardJob>(self, job: J) -> J::Output {
        #[cfg(target_arch = "x86_64")]
        if SPECIALISES && self.bmi2 && self.lanes >= 4 {
            #[allow(unsafe_code)]
            // SAFETY: `bmi2` and `lanes` claim only what the processor has.
            return unsafe { super::x86::run_with_bmi2(self.words, self.lanes, job) };
        }
        on_board::<u64, J, LEAST_WORDS, 3>(self.words, job)
    }

    #[inline(always)]
    pub(crate) fn run_in_lanes<J: LaneJob>(self, job: J) -> J::Output {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        match self.lanes {
            _ if !SPECIALISES => {}
            8.. if self.words < 3 => {
                // SAFETY: `lanes` is 8 only if the processor has every feature that this enables.
                return unsafe { super::x86::run_with_avx512(self.words, job) };
            }
            // SAFETY: likewise, if it is 4 or more.
            4.. => return unsafe { super::x86::run_with_avx2(self.words, job) },
            _ => {}
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        if self.lanes > 1 {
            return in_lanes::<super::neon::Two, J, LEAST_WORDS, 3>(self.words, job);
        }
        // Such a build runs only where there are lanes, so it needs no plain copy.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if cfg!(target_family = "wasm") {
            return in_lanes::<super::wasm::Two, J, LEAST_WORDS, 3>(self.words, job);
        }
        in_lanes::<OneLane, J, 3, 3>(self.words, job)
    }
}

/// Runs a job in a function of its own, for sets of `$n` words.
macro_rules! sized {
    ($word:ty, $n:literal, $job:ident) => {
        super::out_of_line!($word, $job.run::<Words<$word, $n>>())
    };
}

/// Runs a job on sets of `words` words, or of `LEAST` if that is more, and `MOST` if that is fewer.
macro_rules! by_size {
    ($word:ty, $words:ident, $job:ident) => {
        if const { LEAST == 1 } && $words == 1 {
            sized!($word, 1, $job)
        } else if const { LEAST <= 2 } && (const { MOST == 2 } || $words <= 2) {
            sized!($word, 2, $job)
        } else if const { MOST == 3 } {
            sized!($word, 3, $job)
        } else {
            unreachable!("two words were the most")
        }
    };
}

/// Only the copies for `LEAST` to `MOST` words are compiled. More words hold a small board too.
#[inline(always)]
fn on_board<W: Scalar<Slot = u64>, J: BoardJob, const LEAST: usize, const MOST: usize>(
    words: usize,
    job: J,
) -> J::Output {
    by_size!(W, words, job)
}

#[inline(always)]
pub(super) fn in_lanes<
    W: Word<Stored = Lanes>,
    J: LaneJob,
    const LEAST: usize,
    const MOST: usize,
>(
    words: usize,
    job: J,
) -> J::Output {
    by_size!(W, words, job)
}
