//! Seeded draws and dice.

use crate::text::named;
use crate::{Error, Result};
use permille_dice::Expr;
use permille_rng::Purpose;

pub use permille_dice::{Distribution, Fraction};
pub use permille_math::Permille;
pub use permille_rng::{Chance, Lcg32, Stream};

/// Stream number `index` of those that `seed` gives to `purpose`. `number` picks one of a numbered family, such as
/// a stream for each player.
pub fn stream(seed: u64, purpose: &str, number: Option<u32>, index: u64) -> Stream {
    let purpose = Purpose::new(purpose);
    Stream::new(seed, number.map_or(purpose, |number| purpose.numbered(number)), index)
}

/// The stream that `to_string` gave this text for.
///
/// # Errors
/// If it gave it for none.
pub fn load_stream(text: &str) -> Result<Stream> {
    text.parse().map_err(|error| Error::new(crate::ErrorKind::SaveDamaged, error))
}

/// A checked dice expression.
#[derive(Clone, Debug)]
pub struct Dice(Expr);

impl Dice {
    /// How often a die may explode, unless set.
    pub const DEPTH: u32 = Expr::DEPTH;

    /// Reads an expression such as `4d6kh3`, in the dialect `default`, `roll20` or `foundry`. Each die explodes at most
    /// `depth` times.
    ///
    /// # Errors
    /// If it is no expression. The error gives the column.
    pub fn new(text: &str, dialect: &str, depth: u32) -> Result<Self> {
        Expr::parse(text, named(dialect)?, depth).map(Self).map_err(|error| located(text, &error))
    }

    /// Rolls it.
    pub fn roll(&self, stream: &mut Stream) -> i64 {
        self.0.roll(stream)
    }

    /// The exact distribution.
    ///
    /// # Errors
    /// If it would take more than some seconds.
    pub fn distribution(&self) -> Result<Distribution> {
        self.0.distribution().map_err(|error| located(&self.to_string(), &error))
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

fn located(text: &str, error: &permille_dice::Error) -> Error {
    permille_config::Error::at("<dice>", text, error.span(), error.fault().clone()).into()
}
