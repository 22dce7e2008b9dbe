use super::Price;
use crate::Fraction;
use permille_config::Int;
use serde::{Deserialize, Serialize};

pub(super) type Units = Int<0, { Price::MAX_UNITS as i64 }>;

/// A price curve as a designer writes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdlePrice"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PriceConfig {
    /// The price with none owned.
    pub(super) base: Fraction,
    /// With n owned, the next costs base · ratio^n.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ratio: Option<Fraction>,
    /// Or else, for the list a, b, …: base + a·n + b·n² + …. One term makes a linear price.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) terms: Vec<Fraction>,
    /// How each unit's price is rounded: `floor` unless set.
    #[serde(default)]
    pub(super) rounding: Rounding,
    /// From `after` owned, the price grows by another `ratio`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) soft_cap: Option<SoftCap>,
    /// The most that can be owned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max: Option<Int<1, { Price::MAX_UNITS as i64 }>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdlePriceCap")
)]
#[serde(deny_unknown_fields)]
pub(super) struct SoftCap {
    /// The number owned from which it applies.
    pub(super) after: Units,
    /// What each further unit multiplies the price by.
    pub(super) ratio: Fraction,
}

impl PriceConfig {
    /// A price that does not change, with no `max` set, is for something sold once.
    pub(crate) fn once_if_flat(&self) -> Self {
        let flat = self.ratio.is_none() && self.terms.is_empty() && self.soft_cap.is_none();
        Self { max: self.max.or(flat.then(Int::default)), ..self.clone() }
    }
}

/// How each unit's price becomes a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleRounding")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Rounding {
    /// Down.
    #[default]
    Floor,
    /// Up.
    Ceil,
    /// It stays a fraction.
    None,
}

impl Rounding {
    pub(super) fn apply(self, price: Fraction) -> Fraction {
        match self {
            Self::Floor => price.floored(),
            Self::Ceil => price.ceiled(),
            Self::None => price,
        }
    }
}

impl PriceConfig {
    /// The same prices with no rounding, if the first has decimals that rounding would lose.
    #[doc(hidden)]
    pub fn with_decimals(&self) -> Option<Self> {
        self.base
            .to_string()
            .contains('/')
            .then(|| Self { rounding: Rounding::None, ..self.clone() })
    }
}
