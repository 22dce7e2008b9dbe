//! Streams, dice and formulas.

use crate::error::kept;
use crate::values::count;
use godot::prelude::*;
use permille_embed::chance::{self, Chance, Dice, Stream};
use permille_embed::formula::{Formula, Number, number_from_float};
use permille_embed::{Error, Result};

/// A generator whose draws are the same on every machine and in every language.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleStream {
    pub(crate) stream: Stream,
}

#[godot_api]
impl PermilleStream {
    /// Stream number `index` of those that a seed gives to a purpose. Both numbers have 64 bits.
    #[func]
    fn start(
        seed: i64,
        #[opt(default = "world")] purpose: GString,
        #[opt(default = 0)] index: i64,
    ) -> Gd<Self> {
        let stream =
            chance::stream(seed.cast_unsigned(), &purpose.to_string(), None, index.cast_unsigned());
        Gd::from_object(Self { stream })
    }

    #[func]
    fn restore(save: GString) -> Option<Gd<Self>> {
        kept(chance::load_stream(&save.to_string())).map(|stream| Gd::from_object(Self { stream }))
    }

    #[func]
    fn save(&self) -> GString {
        self.stream.to_string().as_str().into()
    }

    #[func]
    fn next_u32(&mut self) -> i64 {
        self.stream.next_u32().into()
    }

    /// A number from 0 to `n - 1`.
    #[func]
    fn below(&mut self, n: i64) -> i64 {
        kept(count("n", n)).map_or(0, |n| self.stream.below_u64(n).cast_signed())
    }

    /// A number from `low` to `high`, both included.
    #[func]
    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.stream.between(low, high)
    }

    /// True `hits` times in `out_of`.
    #[func]
    fn odds(&mut self, hits: i64, out_of: i64) -> bool {
        let odds = count("hits", hits).and_then(|hits| Ok((hits, count("out_of", out_of)?)));
        kept(odds).is_some_and(|(hits, out_of)| self.stream.odds(hits, out_of))
    }

    /// An index with chance in proportion to its weight; -1 when all are 0.
    #[func]
    fn weighted(&mut self, weights: PackedInt64Array) -> i64 {
        let weights = weights.as_slice().iter().map(|&weight| count("weight", weight));
        let index =
            kept(weights.collect::<Result<Vec<u32>>>()).and_then(|all| self.stream.weighted(&all));
        index.map_or(-1, |index| index as i64)
    }
}

/// A checked dice expression.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleDice {
    dice: Dice,
}

#[godot_api]
impl PermilleDice {
    /// Reads an expression such as `4d6kh3`, in the dialect `default`, `roll20` or `foundry`.
    #[func]
    fn parse(text: GString, #[opt(default = "default")] dialect: GString) -> Option<Gd<Self>> {
        let dice = Dice::new(&text.to_string(), &dialect.to_string(), Dice::DEPTH);
        kept(dice).map(|dice| Gd::from_object(Self { dice }))
    }

    #[func]
    fn roll(&self, mut luck: Gd<PermilleStream>) -> i64 {
        self.dice.roll(&mut luck.bind_mut().stream)
    }
}

/// A designer's formula. Its arithmetic is exact, and each input is read as the decimal that it is written as.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleFormula {
    formula: Formula,
}

impl PermilleFormula {
    fn value(
        &self,
        values: &PackedFloat64Array,
        mut luck: Option<Gd<PermilleStream>>,
    ) -> Result<Number> {
        let values = values.as_slice().iter().map(|&value| number_from_float(value));
        let mut luck = luck.as_mut().map(Gd::bind_mut);
        self.formula.evaluate(
            &values.collect::<Result<Vec<_>>>()?,
            luck.as_mut().map(|luck| &mut luck.stream),
        )
    }
}

#[godot_api]
impl PermilleFormula {
    /// Reads a formula that may name these inputs.
    #[func]
    fn parse(text: GString, inputs: PackedStringArray) -> Option<Gd<Self>> {
        let inputs = Vec::from_iter(inputs.as_slice().iter().map(GString::to_string));
        let formula =
            Formula::new(&text.to_string(), &Vec::from_iter(inputs.iter().map(String::as_str)));
        kept(formula).map(|formula| Gd::from_object(Self { formula }))
    }

    /// The float nearest to its value, or NAN if it fails. The stream may be null if it has no dice.
    #[func]
    fn evaluate(&self, values: PackedFloat64Array, luck: Option<Gd<PermilleStream>>) -> f64 {
        kept(self.value(&values, luck)).map_or(f64::NAN, |value| value.to_f64())
    }

    /// Its exact value rounded down, or 0 if it fails.
    #[func]
    fn evaluate_floor(&self, values: PackedFloat64Array, luck: Option<Gd<PermilleStream>>) -> i64 {
        let floor = |value: Number| {
            value.floor().ok_or_else(|| Error::invalid("the value has more than 64 bits"))
        };
        kept(self.value(&values, luck).and_then(floor)).unwrap_or(0)
    }
}
