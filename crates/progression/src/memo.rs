//! The values that a formula has given so far. Every trial asks for the same few levels, and an exact
//! power is far slower than a look-up.

use permille_formula::Formula;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

/// The inputs from 0 that are remembered, for a formula of one input and for a formula of two.
const SIDES: [u64; 2] = [2048, 128];
const MAX_DIE: u32 = 100;
/// The most inputs of a formula whose values are hashed, the places for those, and how many of them a value may take.
const MAX_HASHED: usize = 6;
const PLACES: usize = 4096;
const TRIES: usize = 8;
const UNKNOWN: i64 = i64::MIN;

/// The inputs packed in a word, with the value.
type Place = OnceLock<(u64, i64)>;

#[derive(Debug, Default)]
pub(crate) struct Memo {
    /// A formula of one input has it twice.
    inputs: [usize; 2],
    /// The inputs under this are remembered. It is a power of two, or 0 if none are.
    side: u64,
    stride: u64,
    /// The sides of a die whose face is remembered beside the one input.
    pub(crate) die: Option<u32>,
    values: OnceLock<Box<[AtomicI64]>>,
    /// For a formula of more inputs, such as a fight's chance.
    hashed: OnceLock<Box<[Place]>>,
}

impl Memo {
    pub(crate) fn new(formula: &Formula) -> Self {
        let table = |inputs, side, stride| Self { inputs, side, stride, ..Self::default() };
        match (formula.inputs(), formula.only_die()) {
            (&[only], Some(sides @ 1..=MAX_DIE)) => {
                Self { die: Some(sides), ..table([only; 2], 2 * SIDES[1], u64::from(sides) - 1) }
            }
            _ if formula.has_luck() => Self::default(),
            (&[only], _) => table([only; 2], SIDES[0], 0),
            (&[first, second], _) => table([first, second], SIDES[1], SIDES[1]),
            _ => Self::default(),
        }
    }

    #[inline(always)]
    fn index(&self, values: &[i64], face: u32) -> Option<usize> {
        let (first, second) = (values[self.inputs[0]] as u64, values[self.inputs[1]] as u64);
        (first | second < self.side)
            .then(|| (first * self.stride + second + u64::from(face)) as usize)
    }

    #[inline(always)]
    pub(crate) fn get(&self, values: &[i64], face: u32) -> Option<i64> {
        Some(self.values.get()?.get(self.index(values, face)?)?.load(Relaxed))
            .filter(|&value| value != UNKNOWN)
    }

    pub(crate) fn set(&self, values: &[i64], face: u32, value: i64) {
        if let Some(index) = self.index(values, face) {
            let size = self.side * (self.stride + 1);
            let empty = || (0..size).map(|_| AtomicI64::new(UNKNOWN)).collect();
            self.values.get_or_init(empty)[index].store(value, Relaxed);
        }
    }

    /// The value of a formula of three inputs or more, which is worked out only if it is not known.
    #[inline]
    pub(crate) fn hashed<E>(
        &self,
        formula: &Formula,
        values: &[i64],
        work_out: impl FnOnce() -> Result<i64, E>,
    ) -> Result<i64, E> {
        let inputs = formula.inputs();
        if !(3..=MAX_HASHED).contains(&inputs.len()) || formula.has_luck() {
            return work_out();
        }
        let bits = 64 / inputs.len();
        let pack = |key: u64, &input: &usize| {
            (values[input] as u64 >> bits == 0).then(|| key << bits | values[input] as u64)
        };
        let Some(key) = inputs.iter().try_fold(0, pack) else { return work_out() };
        let places =
            self.hashed.get_or_init(|| (0..PLACES + TRIES).map(|_| OnceLock::new()).collect());
        let first = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % PLACES;
        for place in &places[first..first + TRIES] {
            match place.get() {
                Some(&(own, value)) if own == key => return Ok(value),
                Some(_) => {}
                None => return work_out().inspect(|&value| _ = place.set((key, value))),
            }
        }
        work_out()
    }
}
