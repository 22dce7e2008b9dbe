//! Banners: a prize with pity, of which only some are the featured one, and boxes that are drawn until empty.

use super::wait::PLACES;
use super::{Luck, LuckConfig, Wait};
use permille_config::{Document, Error, Fault, Int, LoadError, Within, save};
use permille_dice::{Count, Fraction};
use permille_math::Permille;
use permille_rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Outcome, Status};
use serde::{Deserialize, Serialize};

/// The most products of long numbers for one wait: a second or two.
const MAX_PRODUCTS: u64 = 20_000_000;
/// A wait with no guarantee is followed until fewer than one player in 2 to this power is left.
const NEGLIGIBLE: u32 = 135;
const SAVE_VERSION: u32 = 1;

/// What a player pulls on, and how much they want from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Banner"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BannerConfig {
    /// The chance of a prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<LuckConfig>,
    /// Or a box, which is drawn from without replacement and refilled when it is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) r#box: Option<BoxConfig>,
    /// Makes only some of the rule's prizes the one that is wanted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) featured: Option<Featured>,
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BannerBox"))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BannerFeatured"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Featured {
    /// The chance that a prize is.
    pub(crate) chance_permille: Permille,
    /// The other prizes in a row after which the next is certain to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) guaranteed_after: Option<Int<1, 100>>,
}

/// Pity from earlier pulls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BannerStart"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Start {
    /// The pulls since the last prize.
    #[serde(default)]
    pub(crate) pulls: Int<0, 100_000>,
    /// The prizes since the last featured one.
    #[serde(default)]
    pub(crate) misses: Int<0, 100>,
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
        Self { rule, r#box, featured, copies, start, budget: None }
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
enum Source {
    Rule(Luck),
    Box { items: u32, wanted: u32 },
}

/// A checked banner. As a [`Game`], its one action is a pull, and it is won with the copies wanted.
#[derive(Clone, Debug)]
pub struct Banner {
    config: BannerConfig,
    source: Source,
    featured: (u32, u32),
    guaranteed_after: Option<u32>,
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
        let source = match (&config.rule, &config.r#box) {
            (Some(rule), None) => Source::Rule(Luck::new(rule).within("rule")?),
            (None, Some(_)) if config.featured.is_some() || config.start.is_some() => {
                return Err(Fault::at("box", "a box has no `featured` or `start`"));
            }
            (None, Some(held)) if held.wanted.get() > held.items.get() => {
                return Err(Fault::at("box.wanted", "this is more than the box holds"));
            }
            (None, Some(held)) => {
                Source::Box { items: held.items.u32(), wanted: held.wanted.u32() }
            }
            (None, None) => {
                return Err(
                    Fault::new("the key `rule` is missing").with_help("give it, or a `box`")
                );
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
            Source::Rule(_) => {
                let is_featured = chance.odds(self.featured.0, self.featured.1)
                    || self.guaranteed_after.is_some_and(|most| pity.misses >= most);
                pity.misses = if is_featured { 0 } else { pity.misses.saturating_add(1) };
                if is_featured { Pull::Featured } else { Pull::Other }
            }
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
        (pity.pulls, pity.copies) = (
            pity.pulls.saturating_add(1),
            pity.copies.saturating_add((pull == Pull::Featured).into()),
        );
        pull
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

    /// The pull by which the copies are certain, if there is one.
    pub fn guarantee(&self) -> Option<u64> {
        let (copies, start) = (self.config.copies.u64(), self.new_player());
        match self.source {
            Source::Rule(ref luck) => Some(
                (copies * (u64::from(self.guaranteed_after?) + 1) - u64::from(start.misses))
                    * luck.guarantee()?
                    - start.failures,
            ),
            Source::Box { items, wanted } => {
                Some(copies + copies.div_ceil(wanted.into()) * u64::from(items - wanted))
            }
        }
    }

    /// The pulls until a new player has the copies wanted.
    ///
    /// # Errors
    /// If that is too long to work out in a few seconds.
    pub fn wait(&self) -> Result<Wait, Fault> {
        match self.source {
            Source::Rule(ref luck) if self.is_one_plain_prize() => luck.wait().within("rule"),
            Source::Rule(ref luck) => {
                Ok(Wait::rounded(self.mean(luck)?, self.waiting(luck)?, self.guarantee().is_some()))
            }
            Source::Box { items, wanted } => Ok(self.box_wait(items, wanted)),
        }
    }

    fn is_one_plain_prize(&self) -> bool {
        self.config.copies.get() == 1
            && self.guaranteed_after == Some(0)
            && self.new_player() == Pity::default()
    }

    /// Whole boxes, and then a negative hypergeometric wait in the last.
    fn box_wait(&self, items: u32, wanted: u32) -> Wait {
        let (boxes, needed) =
            ((self.config.copies.u32() - 1) / wanted, (self.config.copies.u32() - 1) % wanted + 1);
        let mean = Fraction::new(u64::from(needed * (items + 1)), u64::from(wanted + 1))
            + &i64::from(boxes * items).into();
        let all = Count::choose(items, wanted);
        let (mut waiting, mut left) =
            (vec![Fraction::ONE.scaled(PLACES); (boxes * items + needed) as usize], all.clone());
        for last in needed..items - wanted + needed {
            left = left
                - &(Count::choose(last - 1, needed - 1)
                    * &Count::choose(items - last, wanted - needed));
            waiting.push(Fraction::new(left.clone(), all.clone()).scaled(PLACES));
        }
        Wait::rounded(mean, waiting, true)
    }

    /// The mean prizes that the copies take, times the mean pulls of each.
    fn mean(&self, luck: &Luck) -> Result<Fraction, Fault> {
        let (start, featured) = (
            self.new_player(),
            Fraction::new(u64::from(self.featured.0), u64::from(self.featured.1)),
        );
        let prizes = |misses: u32| match self.guaranteed_after {
            Some(most) => (0..=most - misses).map(|run| featured.complement().pow(run)).sum(),
            None => Fraction::ONE / &featured,
        };
        let each = luck.wait().within("rule")?.mean().clone();
        let first = luck.guarantee().map_or(each.clone(), |certain| {
            let (part, all) =
                super::mean_tries(certain - 1 - start.failures, luck.odds(0).1, |run| {
                    luck.odds(start.failures + run).0
                });
            Fraction::new(part, all)
        });
        Ok((prizes(0) * &(self.config.copies.get() - 1).into() + &prizes(start.misses)
            - &Fraction::ONE)
            * &each
            + &first)
    }

    /// The chance of still waiting after each number of pulls. A stage is a count of copies and of misses, and the
    /// prizes that end one stage at each pull are those that begin others.
    fn waiting(&self, luck: &Luck) -> Result<Vec<Count>, Fault> {
        let (one, start, runs) = (
            Fraction::ONE.scaled(PLACES),
            self.new_player(),
            self.guaranteed_after.map_or(1, |most| most as usize + 1),
        );
        let share =
            |amount: &Count, (hits, tries): (u64, u64)| (amount * &hits.into()).over(&tries.into());
        // The chance that the next prize takes each number of pulls. With no pity only the first is needed.
        let gaps = |from: u64| {
            let failures = from..luck.guarantee().unwrap_or(from + 1);
            Vec::from_iter(failures.scan(one.clone(), |left, failures| {
                let won = share(left, luck.odds(failures));
                *left = &*left - &won;
                Some(won)
            }))
        };
        let (usual, first) = (gaps(0), gaps(start.failures));
        let mut begun = vec![Vec::<Count>::new(); self.config.copies.usize() * runs];
        begun[(start.misses as usize).min(runs - 1)].push(one.clone());
        begun.iter_mut().for_each(|stage| stage.resize(1, Count::ZERO));
        let (mut waiting, mut products) = (vec![one.clone()], 0);
        let is_over = |waiting: &[Count]| {
            self.guarantee().map_or_else(
                || waiting[waiting.len() - 1].bits() < u64::from(PLACES - NEGLIGIBLE),
                |most| waiting.len() as u64 == most,
            )
        };
        while !is_over(&waiting) {
            let (pull, mut next) = (waiting.len(), vec![Count::ZERO; begun.len() + runs]);
            for (stage, starts) in begun.iter().enumerate() {
                let mut ended = Count::ZERO;
                for (then, amount) in starts
                    .iter()
                    .enumerate()
                    .skip(pull.saturating_sub(usual.len()))
                    .filter(|(_, amount)| !amount.is_zero())
                {
                    if let Some(gap) =
                        (if then == 0 { &first } else { &usual }).get(pull - then - 1)
                    {
                        ended += amount * gap;
                    }
                    products += 1;
                }
                let (ended, misses) = (ended >> PLACES, stage % runs);
                // With no pity, those who had no prize are as if they began afresh.
                if luck.guarantee().is_none() {
                    next[stage] += &starts[pull - 1] - &ended;
                }
                let is_certain = self.guaranteed_after == Some(misses as u32);
                let featured = if is_certain {
                    ended.clone()
                } else {
                    share(&ended, (self.featured.0.into(), self.featured.1.into()))
                };
                next[stage + usize::from(misses + 1 < runs)] += ended - &featured;
                next[stage - misses + runs] += featured;
            }
            products += (begun.len() * (4 + usual.len() / 16)) as u64;
            if products > MAX_PRODUCTS {
                return Err(Fault::new("this wait is too long to work out exactly")
                    .with_help("ask for fewer copies, or simulate the game `banner`"));
            }
            waiting.push(&waiting[pull - 1] - &next[begun.len()]);
            for (starts, amount) in begun.iter_mut().zip(next) {
                starts.push(amount);
                // What lies further back than any gap is not needed again.
                if let Some(old) = pull.checked_sub(usual.len()) {
                    starts[old] = Count::ZERO;
                }
            }
        }
        Ok(waiting)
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
