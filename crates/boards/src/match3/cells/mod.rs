//! Bitboards: sets of cells, on one board or on several at once, and the shapes that tiles make.

mod dispatch;
mod grid;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod set;
mod shapes;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
mod word;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use dispatch::{BoardJob, Cpu, LaneJob, SPECIALISES};
pub(crate) use grid::Grid;
pub(crate) use set::{Plane, Set, Single, StoredSet, Words, deposit, each_bit, nth_bit};
pub(crate) use shapes::{Colors, Pairs, Runs};
pub(crate) use word::{Lanes, MAX_LANES, Scalar, Stored, Word, out_of_line};
