use crate::exact::{self, Work};
use crate::tree::Node;
use crate::{Distribution, Error, Fraction, parse};
use permille_rng::Chance;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr, sync::Arc};

/// Whose reading of the notation to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "DiceDialect")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Dialect {
    /// Refuses a form that has two common readings.
    #[default]
    Default,
    /// `<` and `>` include the number, `r` repeats, and a comparison after dice counts them.
    Roll20,
    /// `<` and `>` are strict, `r` rerolls once, and `x` explodes.
    Foundry,
}

/// A checked dice expression. Rolling it cannot fail, overflow or go on for ever.
///
/// In a config it is text, in the default dialect and with the usual depth.
#[derive(Clone, Debug)]
pub struct Expr {
    text: Arc<str>,
    root: Arc<Node>,
    doubts: Arc<Doubts>,
    /// The count and sides, if it is only plain dice, which most rolls in a game are.
    plain: Option<(u32, u32)>,
}

#[derive(Debug)]
struct Doubts {
    list: Vec<parse::Doubt>,
    /// Untrimmed, as their spans count it.
    text: String,
    dialect: Dialect,
    depth: u32,
}

impl Doubts {
    /// The whole expression's mean under the other reading, if that is quick to find.
    fn other_mean(&self, doubt: &parse::Doubt) -> Option<Fraction> {
        let mut text = self.text.clone();
        text.replace_range(doubt.span.clone(), doubt.other.as_ref()?);
        let expr = Expr::parse(&text, self.dialect, self.depth).ok()?;
        let is_small = expr.size() <= 100 && expr.root.high - expr.root.low <= 2000;
        is_small.then(|| expr.distribution().ok().map(|odds| odds.mean()))?
    }
}

impl Expr {
    /// How many times a die may explode, unless set.
    pub const DEPTH: u32 = 9;
    /// The greatest depth.
    pub const MAX_DEPTH: u32 = 100;

    /// Reads an expression in which each die explodes at most `depth` times.
    ///
    /// # Errors
    /// If the text is no expression of that dialect, or passes a limit.
    pub fn parse(text: &str, dialect: Dialect, depth: u32) -> Result<Self, Error> {
        if depth > Self::MAX_DEPTH {
            let message = format_args!("the depth may be at most {}", Self::MAX_DEPTH);
            return Err(Error::new(0..0, message));
        }
        let (root, list) = parse::parse(text, dialect, depth)?;
        let doubts = Doubts { list, text: text.to_owned(), dialect, depth };
        Ok(Self {
            plain: root.plain_dice(),
            root: root.into(),
            text: text.trim().into(),
            doubts: doubts.into(),
        })
    }

    /// A sentence for each of the first five parts that are read one way, and may be meant another.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |doubt: &parse::Doubt| {
            let part = &self.doubts.text[doubt.span.clone()];
            let mean = self.doubts.other_mean(doubt).map(|mean| match mean.bits() {
                ..=32 => format!(" (the mean would be {mean})"),
                _ => format!(" (the mean would be {:.6})", mean.to_f64()),
            });
            format!("in `{}`, `{part}` {}{}", self.text, doubt.message, mean.unwrap_or_default())
        };
        self.doubts.list.iter().take(5).map(warning).collect()
    }

    /// The exact distribution. It is refused if it would take more than some seconds.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn distribution(&self) -> Result<Distribution, Error> {
        exact::solve(&self.root, &mut Work::new()).map(Distribution::new)
    }

    /// Rolls it.
    #[inline]
    pub fn roll(&self, chance: &mut impl Chance) -> i64 {
        match self.plain {
            Some((count, sides)) => (0..count).map(|_| i64::from(chance.below(sides)) + 1).sum(),
            None => self.root.roll(chance),
        }
    }

    /// The chance that the depth stops some die that would have exploded again. Such a die
    /// counts as it fell, in rolls and in the distribution alike.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn lost(&self) -> Result<Fraction, Error> {
        exact::uncut(&self.root, &mut Work::new()).map(|whole| whole.complement())
    }

    /// The plain numbers added to the dice: 3 for `2d6+3`.
    pub fn bonus(&self) -> i64 {
        self.root.bonus()
    }

    /// Its sides, if it is one plain die, which is rolled with one draw.
    pub fn as_die(&self) -> Option<u32> {
        self.plain.and_then(|(count, sides)| (count == 1).then_some(sides))
    }

    /// Numbers that no roll is below or above, found without the distribution.
    pub fn bounds(&self) -> (i64, i64) {
        (self.root.low, self.root.high)
    }

    /// The most dice and numbers that one roll may take, for estimating what many will cost.
    pub fn size(&self) -> u64 {
        self.root.size
    }
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.root == other.root
    }
}

impl FromStr for Expr {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, Dialect::Default, Self::DEPTH)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|error: Error| de::Error::custom(error.in_text(&text)))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Expr {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "DiceExpression".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["string", "integer"], "examples": ["2d6+3", "4d6kh3"] })
    }
}
