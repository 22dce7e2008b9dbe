//! One small language for whatever a designer would write in a spreadsheet's cell. A game and its balance
//! study can run the same text, and get the same bits.
//!
//! ```
//! use permille_formula::rng::{Purpose, Stream};
//! use permille_formula::{Formula, Scope};
//!
//! let scope = Scope::new(["attack", "defense"]);
//! let damage = Formula::parse("floor(attack^2 / (attack + defense)) + 1d4", &scope)?;
//!
//! let roll = damage.roll(&[300_i64, 120][..], &mut Stream::new(1, Purpose::new("fight"), 0))?;
//! assert!((215..=218).contains(&roll.floor().unwrap_or(0)));
//! let odds = damage.distribution(&[300_i64, 120][..])?;
//! assert_eq!(format!("{} has a chance of {}", odds[0].0, odds[0].1), "215 has a chance of 1/4");
//! # Ok::<(), permille_formula::Error>(())
//! ```
//!
//! It reads a spreadsheet's formulas, which start with `=`, and JavaScript's and C#'s. Arithmetic is exact.
//! A formula cannot loop, and reaches nothing but what its [`Scope`] gives it.

mod distribution;
mod error;
mod evaluate;
mod lookup;
mod node;
mod number;
mod operator;
mod parse;
mod scope;
mod small;
mod text;
mod token;

pub use error::{Error, ErrorKind};
pub use evaluate::Inputs;
pub use lookup::Lookup;
pub use number::Number;
pub use scope::Scope;
pub use text::FormulaText;
pub use {permille_config as config, permille_math as math, permille_rng as rng};

use node::{Kind, Node};
use permille_rng::Chance;
use std::sync::Arc;

/// The most characters in a formula.
pub const MAX_LENGTH: usize = 2000;
/// The most operations inside one another, counting each term of a sum as inside the next.
pub const MAX_DEPTH: usize = 128;
/// The most bits in a number's numerator or denominator: about 4,900 digits.
pub const MAX_BITS: usize = 16_384;
/// An even spread is cut into this many equal parts, and takes the middle of one.
pub const SPREAD_PARTS: u32 = 1000;

/// A formula that has been parsed.
#[derive(Clone, Debug)]
pub struct Formula {
    text: Arc<str>,
    root: Node,
    /// The inputs that it reads, by number, and their names.
    inputs: Vec<usize>,
    input_names: Vec<String>,
}

impl Formula {
    /// Parses a text whose names are those of a scope.
    ///
    /// # Errors
    /// If it is no formula, names something unknown, or passes [`MAX_LENGTH`] or [`MAX_DEPTH`].
    pub fn parse(text: &str, scope: &Scope) -> Result<Self, Error> {
        parse::formula(text, scope)
    }

    /// The text as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The numbers of the inputs that it reads, each once.
    pub fn inputs(&self) -> &[usize] {
        &self.inputs
    }

    /// Whether it has dice or a random function in it.
    pub fn has_luck(&self) -> bool {
        self.root.has_luck
    }

    /// The sides of its die, if its only luck is one die that is always rolled.
    #[doc(hidden)]
    pub fn only_die(&self) -> Option<u32> {
        fn dice(node: &Node, found: &mut Vec<u32>) -> bool {
            match &node.kind {
                Kind::Constant(_) | Kind::Input(_) => true,
                Kind::Unary(_, operand) => dice(operand, found),
                Kind::Binary(_, operands) => operands.iter().all(|operand| dice(operand, found)),
                Kind::Dice(own) => own.expr.as_die().map(|sides| found.push(sides)).is_some(),
                _ => false,
            }
        }
        let mut found = Vec::new();
        (dice(&self.root, &mut found) && found.len() == 1).then(|| found[0])
    }

    /// Its value, if that depends on no input and no luck.
    #[inline]
    pub fn constant(&self) -> Option<&Number> {
        self.root.constant()
    }

    /// Its value for these inputs, with any luck drawn from `chance`. Ordinary values need no allocation.
    ///
    /// # Errors
    /// On a division by zero, a number past [`MAX_BITS`], or a value that a function does not take.
    #[inline]
    pub fn roll(
        &self,
        inputs: &(impl Inputs + ?Sized),
        chance: &mut impl Chance,
    ) -> Result<Number, Error> {
        evaluate::Roll::new(inputs, chance)
            .number(&self.root)
            .map_err(|error| self.explain(error, &|input| inputs.get(input)))
    }

    /// The value of a formula that has no luck in it.
    ///
    /// # Errors
    /// If it has, or as [`roll`](Self::roll).
    #[inline]
    pub fn value(&self, inputs: &(impl Inputs + ?Sized)) -> Result<Number, Error> {
        self.refuse_luck()?;
        self.roll(inputs, &mut evaluate::NoLuck)
    }

    /// For a place where a formula must always give the same value.
    ///
    /// # Errors
    /// If it has luck in it.
    #[inline]
    pub fn refuse_luck(&self) -> Result<(), Error> {
        if self.root.has_luck {
            return Err(Error::new(
                ErrorKind::Syntax,
                "this formula may not have luck in it",
                0..self.text.len(),
            )
            .within(&self.text));
        }
        Ok(())
    }

    /// For a place where it is a chance, in which a bare 40 could mean 40% or certainty.
    ///
    /// # Errors
    /// If it is a constant outside 0 to 1.
    pub fn refuse_bare_per_cent(&self) -> Result<(), config::Fault> {
        let message = match self.constant() {
            Some(chance) if *chance > Number::ONE => format!(
                "a chance is from 0 to 1, so {chance:#} has two readings: {chance:#}%; or {chance:#}‰"
            ),
            Some(chance) if *chance < Number::ZERO => "a chance is from 0 to 1".to_owned(),
            _ => return Ok(()),
        };
        Err(config::Fault::new(message).with_help("for three in ten, write 0.3 or \"30%\""))
    }

    /// The same formula, with all that depends only on `known` inputs worked out. It draws the same luck.
    #[must_use]
    pub fn specialised(&self, known: &dyn Fn(usize) -> Option<Number>) -> Self {
        let root =
            self.root.specialised(&|input| known(*self.inputs.iter().find(|&&own| own == input)?));
        Self {
            text: self.text.clone(),
            root,
            inputs: self.inputs.clone(),
            input_names: self.input_names.clone(),
        }
    }

    /// Whether its value can still depend on this input.
    pub fn reads(&self, input: usize) -> bool {
        self.root.reading_of(input).is_some()
    }

    /// Each value that it can give for these inputs, in rising order, with its exact chance.
    ///
    /// # Errors
    /// If any roll could fail, or if listing them would take more than about a second.
    pub fn distribution(
        &self,
        inputs: &(impl Inputs + ?Sized),
    ) -> Result<Vec<(Number, Number)>, Error> {
        let inputs = &|input| inputs.get(input);
        distribution::of(&self.root, inputs).map_err(|error| self.explain(error, inputs))
    }

    #[cold]
    fn explain(&self, error: Error, inputs: &dyn Fn(usize) -> Number) -> Error {
        let values = self.inputs.iter().zip(&self.input_names).map(|(&input, name)| {
            format!("{name} = {}", permille_config::brief(&format!("{:#}", inputs(input))))
        });
        error.with_values(&values.collect::<Vec<_>>()).within(&self.text)
    }
}
