//! Banners: a prize with pity, of which only some are the featured one, and boxes that are drawn until empty.

use super::{Luck, LuckConfig};
use permille_config::{Document, Error, Fault, Int, LoadError, Within, save};
use permille_formula::FormulaText;
use permille_math::Permille;
use permille_rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Outcome, Status};
use serde::{Deserialize, Serialize};

const SAVE_VERSION: u32 = 1;

/// What a player pulls on, and how much they want from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Banner"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BannerConfig {
    /// The chance of a prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<LuckConfig>,
    /// Or that chance as a formula of `pull`, which counts from 1 since the last prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) chance: Option<FormulaText>,
    /// Or a box, which is drawn from without replacement and refilled when it is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) r#box: Option<BoxConfig>,
    /// Makes only some of the rule's prizes the one that is wanted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) featured: Option<Featured>,
    /// The pulls that earn a free copy, again and again. It resets no pity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) spark: Option<Int<1, 100_000>>,
    /// How many are wanted.
    #[serde(default)]
    pub(crate) copies: Int<1, 1000>,
    /// The pity that the player has already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Start>,
    /// As a game, the pulls after which it is lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) budget: Option<Int<1, 1_000_000>>,
}

/// A box of items.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "BannerBox"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BoxConfig {
    /// How many it holds.
    pub(crate) items: Int<1, 1000>,
    /// How many of those are wanted.
    #[serde(default)]
    pub(crate) wanted: Int<1, 1000>,
}

/// Which prizes are the featured one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BannerFeatured")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Featured {
    /// The chance that a prize is.
    pub(crate) chance_permille: Permille,
    /// The other prizes in a row after which the next is certain to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) guaranteed_after: Option<Int<1, 1000>>,
}

/// Pity from earlier pulls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BannerStart")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Start {
    /// The pulls since the last prize.
    #[serde(default)]
    pub(crate) pulls: Int<0, 100_000>,
    /// The prizes since the last featured one.
    #[serde(default)]
    pub(crate) misses: Int<0, 100>,
    /// The pulls toward the next spark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) spark: Option<Int<0, 100_000>>,
}

impl BannerConfig {
    /// A banner of one rule or one box, with no budget.
    pub fn new(
        rule: Option<LuckConfig>,
        r#box: Option<BoxConfig>,
        featured: Option<Featured>,
        copies: Int<1, 1000>,
        start: Option<Start>,
    ) -> Self {
        Self { rule, chance: None, r#box, featured, spark: None, copies, start, budget: None }
    }

    /// The same with a `chance` in place of a rule or a box, and with a `spark`.
    #[must_use]
    pub fn with(self, chance: Option<FormulaText>, spark: Option<Int<1, 100_000>>) -> Self {
        Self { chance, spark, ..self }
    }
}

/// What one pull gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Pull {
    /// No prize.
    Nothing,
    /// A prize other than the featured one.
    Other,
    /// The featured prize, or one of a box's wanted items.
    Featured,
}

/// A player's counters on one banner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct Pity {
    /// All their pulls.
    pub pulls: u64,
    /// The featured prizes that they have won.
    pub copies: u64,
    /// The pulls since a prize, or since the box was filled.
    pub failures: u64,
    /// The prizes since a featured one, or the wanted items drawn from this box.
    pub misses: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Rule(Luck),
    Box { items: u32, wanted: u32 },
}

/// A checked banner. As a [`Game`], its one action is a pull, and it is won with the copies wanted.
#[derive(Clone, Debug)]
pub struct Banner {
    pub(crate) config: BannerConfig,
    pub(crate) source: Source,
    pub(crate) featured: (u32, u32),
    pub(crate) guaranteed_after: Option<u32>,
}

impl Banner {
    /// Reads a banner from JSON text.
    ///
    /// # Errors
    /// As [`new`](Self::new), with the line and column.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the config.
    ///
    /// # Errors
    /// If it has both a rule and a box or neither, if the prize can never come, or if its start could not have been reached.
    pub fn new(config: BannerConfig) -> Result<Self, Fault> {
        let toward_spark = config.start.as_ref().and_then(|start| start.spark);
        if toward_spark
            .is_some_and(|pulls| config.spark.is_none_or(|spark| pulls.get() >= spark.get()))
        {
            return Err(Fault::at("start.spark", "this needs a `spark` of more pulls than these"));
        }
        let source = match (&config.rule, &config.r#box) {
            (Some(_), _) | (_, Some(_)) if config.chance.is_some() => {
                return Err(Fault::at("chance", "give one of `rule`, `chance` and `box`"));
            }
            (Some(rule), None) => Source::Rule(Luck::new(rule).within("rule")?),
            (None, Some(_))
                if config.featured.is_some()
                    || config.start.is_some()
                    || config.spark.is_some() =>
            {
                return Err(Fault::at("box", "a box has no `featured`, `start` or `spark`"));
            }
            (None, Some(held)) if held.wanted.get() > held.items.get() => {
                return Err(Fault::at("box.wanted", "this is more than the box holds"));
            }
            (None, Some(held)) => {
                Source::Box { items: held.items.u32(), wanted: held.wanted.u32() }
            }
            (None, None) => {
                let missing = || {
                    Fault::new("the key `rule` is missing")
                        .with_help("give it, a `chance` or a `box`")
                };
                Source::Rule(
                    Luck::of_formula(config.chance.as_ref().ok_or_else(missing)?)
                        .within("chance")?,
                )
            }
            _ => return Err(Fault::at("box", "give `rule` or `box`, not both")),
        };
        let featured =
            config.featured.as_ref().map_or((1, 1), |featured| featured.chance_permille.fraction());
        let guaranteed_after = if featured.0 == featured.1 {
            Some(0)
        } else {
            config.featured.as_ref().and_then(|featured| featured.guaranteed_after).map(Int::u32)
        };
        if featured.0 == 0 && guaranteed_after.is_none() {
            return Err(Fault::at(
                "featured.chancePermille",
                "with no chance and no guarantee, this never drops",
            ));
        }
        if config.featured.is_none()
            && config.start.as_ref().is_some_and(|start| start.misses.get() > 0)
        {
            return Err(Fault::at("start.misses", "only a banner that has `featured` can miss"));
        }
        let this = Self { config, source, featured, guaranteed_after };
        if !this.could_have(&this.new_player()) {
            return Err(Fault::at("start", "this is past the point at which the prize is certain"));
        }
        Ok(this)
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &BannerConfig {
        &self.config
    }

    /// The rule for a prize, unless it is a box.
    pub fn luck(&self) -> Option<&Luck> {
        if let Source::Rule(luck) = &self.source { Some(luck) } else { None }
    }

    /// The pulls after which the game is lost.
    pub fn budget(&self) -> Option<u64> {
        self.config.budget.map(Int::u64)
    }

    /// A player with the starting pity.
    pub fn new_player(&self) -> Pity {
        self.config.start.as_ref().map_or_else(Pity::default, |start| Pity {
            failures: start.pulls.u64(),
            misses: start.misses.u32(),
            ..Pity::default()
        })
    }

    fn could_have(&self, &Pity { failures, misses, .. }: &Pity) -> bool {
        match self.source {
            Source::Rule(ref luck) => {
                luck.guarantee().is_none_or(|certain| failures < certain)
                    && self.guaranteed_after.is_none_or(|most| misses <= most)
            }
            Source::Box { items, wanted } => {
                failures < items.into()
                    && misses <= wanted
                    && u64::from(misses) <= failures
                    && u64::from(wanted - misses) <= u64::from(items) - failures
            }
        }
    }

    /// Pulls once, and keeps the player's counters up to date.
    #[inline]
    pub fn pull(&self, pity: &mut Pity, chance: &mut impl Chance) -> Pull {
        let pull = match self.source {
            Source::Rule(ref luck) if !luck.roll(&mut pity.failures, chance) => Pull::Nothing,
            Source::Rule(_) => self.prize(pity, chance),
            Source::Box { items, wanted } => {
                let is_wanted = chance.odds(
                    wanted.saturating_sub(pity.misses),
                    items.saturating_sub(pity.failures as u32),
                );
                (pity.failures, pity.misses) = if pity.failures + 1 >= items.into() {
                    (0, 0)
                } else {
                    (pity.failures + 1, pity.misses + u32::from(is_wanted))
                };
                if is_wanted { Pull::Featured } else { Pull::Nothing }
            }
        };
        self.count_pull(pity, pull)
    }

    /// The same, for a caller that has found out itself whether this pull gives a prize.
    pub fn settle(&self, is_prize: bool, pity: &mut Pity, chance: &mut impl Chance) -> Pull {
        pity.failures = if is_prize { 0 } else { pity.failures.saturating_add(1) };
        let pull = if is_prize { self.prize(pity, chance) } else { Pull::Nothing };
        self.count_pull(pity, pull)
    }

    #[inline]
    fn prize(&self, pity: &mut Pity, chance: &mut impl Chance) -> Pull {
        let is_featured = chance.odds(self.featured.0, self.featured.1)
            || self.guaranteed_after.is_some_and(|most| pity.misses >= most);
        pity.misses = if is_featured { 0 } else { pity.misses.saturating_add(1) };
        if is_featured { Pull::Featured } else { Pull::Other }
    }

    #[inline]
    fn count_pull(&self, pity: &mut Pity, pull: Pull) -> Pull {
        let earlier = self.sparks(pity.pulls);
        pity.pulls = pity.pulls.saturating_add(1);
        let copies = u64::from(pull == Pull::Featured) + self.sparks(pity.pulls) - earlier;
        pity.copies = pity.copies.saturating_add(copies);
        pull
    }

    /// The free copies that a player has earned after this many pulls.
    #[inline]
    pub fn sparks(&self, pulls: u64) -> u64 {
        self.config.spark.map_or(0, |spark| pulls.saturating_add(self.toward_spark()) / spark.u64())
    }

    pub(crate) fn toward_spark(&self) -> u64 {
        self.config.start.as_ref().and_then(|start| start.spark).map_or(0, Int::u64)
    }

    /// A player's counters as versioned JSON.
    pub fn save(&self, pity: &Pity) -> String {
        save::seal(SAVE_VERSION, pity)
    }

    /// The counters as they were saved.
    ///
    /// # Errors
    /// If the save is damaged or newer, or its counters are past this banner's guarantees.
    pub fn load(&self, save: impl AsRef<[u8]>) -> Result<Pity, LoadError> {
        let pity = save::open(SAVE_VERSION, save.as_ref())?;
        if self.could_have(&pity) {
            Ok(pity)
        } else {
            Err(LoadError::OtherRules(Fault::new("its counters are past this banner's guarantees")))
        }
    }
}

impl Game for Banner {
    type State = Pity;
    type Action = ();

    fn start(&self, _: &mut impl Chance) -> Pity {
        self.new_player()
    }

    fn status(&self, pity: &Pity) -> Status {
        match self.budget() {
            _ if pity.copies >= self.config.copies.u64() => Status::Over(Outcome::Win),
            Some(budget) if pity.pulls >= budget => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn must_end(&self) -> bool {
        true
    }

    fn actions(&self, _: &Pity, out: &mut Actions<()>) {
        out.push(());
    }

    fn advance(&self, pity: &mut Pity, _: Legal<()>, chance: &mut impl Chance) {
        self.pull(pity, chance);
    }

    fn progress(&self, pity: &Pity) -> u32 {
        (u64::from(DONE) * pity.copies.min(self.config.copies.u64()) / self.config.copies.u64())
            as u32
    }

    fn counters(&self) -> &[&'static str] {
        &["pulls"]
    }

    fn count(&self, pity: &Pity, _: usize) -> i64 {
        pity.pulls as i64
    }

    fn show(&self, pity: &Pity) -> String {
        format!("{} copies after {} pulls", pity.copies, pity.pulls)
    }

    fn show_action(&self, _: &Pity, (): &()) -> String {
        "pull".to_owned()
    }
}
