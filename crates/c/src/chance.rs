//! Streams, dice and formulas.

use crate::arguments::{Items, Out, Reply, Text};
use crate::handles::{Handle, make};
use crate::status::{Result, Status, guard};
use permille_embed::chance::{self, Chance, Dice, Stream};
use permille_embed::formula::{Formula, Number, number_from_float};

fn keyed(seed: u64, purpose: &Text, number: i64, index: u64) -> Result<Stream> {
    let too_great = |_| permille_embed::Error::invalid("a stream's number is past 32 bits");
    let number = (number >= 0).then(|| u32::try_from(number).map_err(too_great)).transpose()?;
    Ok(chance::stream(seed, purpose.get()?, number, index))
}

/// Stream number `index` of those that `seed` gives to `purpose`. `number` picks one of a numbered family, such as a
/// stream for each player; it is -1 for none.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_new(
    seed: u64,
    purpose: Text,
    number: i64,
    index: u64,
    stream: Out<Handle<Stream>>,
) -> Status {
    make(stream, || keyed(seed, &purpose, number, index))
}

/// Makes it another stream, which is cheaper than a new handle.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_restart(
    stream: Handle<Stream>,
    seed: u64,
    purpose: Text,
    number: i64,
    index: u64,
) -> Status {
    guard(|| stream.within(|stream| keyed(seed, &purpose, number, index).map(|new| *stream = new)))
}

/// The stream as it was saved.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_load(save: Text, stream: Out<Handle<Stream>>) -> Status {
    make(stream, || Ok(chance::load_stream(save.get()?)?))
}

/// Its state as versioned text.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_save(stream: Handle<Stream>, save: Out<Reply>) -> Status {
    draw(stream, save, |stream| Reply::new(stream.to_string()))
}

fn draw<T>(stream: Handle<Stream>, out: Out<T>, draw: impl FnOnce(&mut Stream) -> T) -> Status {
    guard(|| out.fill(|| stream.with(|stream| Ok(draw(stream)))))
}

/// The next 32 bits.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_next(stream: Handle<Stream>, bits: Out<u32>) -> Status {
    draw(stream, bits, Stream::next_u32)
}

/// A number from 0 to `n - 1`; 0 when `n` is 0.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_below(
    stream: Handle<Stream>,
    n: u64,
    number: Out<u64>,
) -> Status {
    draw(stream, number, |stream| stream.below_u64(n))
}

/// A number from `low` to `high`, both included; `low` when `high` is below it.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_between(
    stream: Handle<Stream>,
    low: i64,
    high: i64,
    number: Out<i64>,
) -> Status {
    draw(stream, number, |stream| stream.between(low, high))
}

/// 1, `hits` times in `out_of`; and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_odds(
    stream: Handle<Stream>,
    hits: u32,
    out_of: u32,
    hit: Out<u8>,
) -> Status {
    draw(stream, hit, |stream| stream.odds(hits, out_of).into())
}

/// An index with chance in proportion to its weight; -1 when all are 0.
#[unsafe(no_mangle)]
pub extern "C" fn permille_stream_weighted(
    stream: Handle<Stream>,
    weights: Items<u32>,
    count: usize,
    index: Out<i64>,
) -> Status {
    guard(|| {
        let weights = weights.get(count)?;
        index.fill(|| stream.with(|stream| Ok(stream.weighted(weights).map_or(-1, |at| at as i64))))
    })
}

/// Reads an expression such as `4d6kh3`, in the dialect `default`, `roll20` or `foundry`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_dice_new(text: Text, dialect: Text, dice: Out<Handle<Dice>>) -> Status {
    make(dice, || Ok(Dice::new(text.get()?, dialect.get()?, Dice::DEPTH)?))
}

/// Rolls it.
#[unsafe(no_mangle)]
pub extern "C" fn permille_dice_roll(
    dice: Handle<Dice>,
    stream: Handle<Stream>,
    total: Out<i64>,
) -> Status {
    guard(|| total.fill(|| dice.within(|dice| stream.with(|stream| Ok(dice.roll(stream))))))
}

/// Parses a formula. `inputs` is the names that it may use, with commas between them.
#[unsafe(no_mangle)]
pub extern "C" fn permille_formula_new(
    text: Text,
    inputs: Text,
    formula: Out<Handle<Formula>>,
) -> Status {
    make(formula, || {
        let inputs = Some(inputs.get()?.trim()).filter(|names| !names.is_empty());
        let inputs =
            Vec::from_iter(inputs.iter().flat_map(|names| names.split(',')).map(str::trim));
        Ok(Formula::new(text.get()?, &inputs)?)
    })
}

/// What a formula gave.
#[repr(C)]
pub struct Value {
    /// The nearest float.
    pub nearest: f64,
    /// The exact value rounded down, if `fits`.
    pub floor: i64,
    /// 1 if that has 64 bits or fewer.
    pub fits: u8,
}

fn evaluate(formula: Handle<Formula>, values: &[f64], stream: Handle<Stream>) -> Result<Number> {
    let values = values.iter().map(|&value| number_from_float(value));
    let values = values.collect::<permille_embed::Result<Vec<_>>>()?;
    formula.within(|formula| match stream.is_null() {
        true => Ok(formula.evaluate(&values, None)?),
        false => stream.with(|stream| formula.evaluate(&values, Some(stream))),
    })
}

/// Its value. Each input is read as the decimal that it is written as, so 0.1 is a tenth, and the arithmetic is exact.
/// The stream may be null if it has no dice.
#[unsafe(no_mangle)]
pub extern "C" fn permille_formula_evaluate(
    formula: Handle<Formula>,
    values: Items<f64>,
    count: usize,
    stream: Handle<Stream>,
    value: Out<Value>,
) -> Status {
    let of = |number: Number| {
        let floor = number.floor();
        Value { nearest: number.to_f64(), floor: floor.unwrap_or(0), fits: floor.is_some().into() }
    };
    guard(|| value.fill(|| evaluate(formula, values.get(count)?, stream).map(of)))
}

/// The same as exact text, such as `553/40`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_formula_exact(
    formula: Handle<Formula>,
    values: Items<f64>,
    count: usize,
    stream: Handle<Stream>,
    text: Out<Reply>,
) -> Status {
    guard(|| {
        text.fill(|| {
            Ok(Reply::new(evaluate(formula, values.get(count)?, stream)?.to_fraction().to_string()))
        })
    })
}
