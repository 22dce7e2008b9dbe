//! An economy, checked.

use crate::cell::{Cell, Reading};
use crate::keys::{ActionConfig, Amounts, BannerConfig, LootConfig, ProgressionConfig};
use crate::plain::Plain;
use crate::spending::cents;
use itertools::Itertools;
use permille_config::lists::count as check_count;
use permille_config::order::Ordered;
use permille_config::{Document, Error, Fault, Int, Value, Within, choose};
use permille_formula::{FormulaText, Scope};
use permille_loot::Tables;
use permille_sim::interned;
use std::collections::BTreeSet;
use std::sync::Arc;

const MAX_RESOURCES: usize = 200;
const MAX_ACTIONS: usize = 1000;
/// The most of anything else.
const MAX_OTHERS: usize = 100;

/// Puts one of a config's `functions` into the scope of its formulas, under its name.
pub type Definer<'a> = &'a dyn Fn(&mut Scope, &str, &Value) -> Result<(), Fault>;

/// The rules of an economy. A [`ProgressionState`](crate::ProgressionState) is one player under them. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Progression(pub(crate) Arc<Rules>);

/// Formulas read the resources in order, then `day`, then a banner's `pull`.
#[derive(Debug)]
pub(crate) struct Rules {
    config: ProgressionConfig,
    pub(crate) days: u32,
    pub(crate) resources: Vec<Resource>,
    /// The resources that regain.
    pub(crate) regaining: Vec<usize>,
    pub(crate) actions: Vec<Action>,
    pub(crate) loot: Tables,
    /// What each entry of each loot table gives.
    pub(crate) entries: Vec<Vec<Reward>>,
    pub(crate) banners: Vec<Banner>,
    pub(crate) milestones: Vec<(String, Cell)>,
    pub(crate) goal: Cell,
    pub(crate) names: Names,
    /// The formula whose new highs are progress, if the config has one.
    pub(crate) progress: Option<Cell>,
    /// Or else the resources that the goal reads.
    pub(crate) tracked: Vec<usize>,
    /// The resources, `day`, the goal, the milestones, and the other [`MeasureNames`] in their order.
    pub(crate) measures: Vec<&'static str>,
    pub(crate) measure_names: MeasureNames,
}

#[derive(Debug)]
pub(crate) struct Resource {
    pub(crate) name: String,
    pub(crate) start: i64,
    pub(crate) regain: u64,
    pub(crate) clock_runs_at_cap: bool,
    /// Under this amount, regaining one more changes nothing that a player can do.
    pub(crate) least_of_use: i64,
    /// Whether an action costs it.
    pub(crate) is_spent: bool,
    pub(crate) cap: Option<Cell>,
    pub(crate) limit: Option<Cell>,
}

/// What an amount is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Resource(usize),
    Loot(usize),
    Banner(usize),
}

pub(crate) type Reward = Vec<(Prize, Cell)>;

#[derive(Debug)]
pub(crate) struct Action {
    pub(crate) name: String,
    pub(crate) when: Option<Cell>,
    pub(crate) per_day: u32,
    pub(crate) cooldown: u64,
    pub(crate) takes: u64,
    /// In hundredths, or 0 if it is no offer.
    pub(crate) price: i64,
    pub(crate) costs: Vec<(usize, Cell)>,
    pub(crate) chance: Option<Cell>,
    pub(crate) gives: Reward,
    pub(crate) otherwise: Reward,
    pub(crate) plain: Option<Plain>,
}

#[derive(Debug)]
pub(crate) struct Banner {
    pub(crate) name: String,
    pub(crate) rules: permille_loot::Banner,
    /// What decides a prize in place of the rules, since it may read resources.
    pub(crate) chance: Option<Cell>,
    has_spark: bool,
    pub(crate) gives: Reward,
    pub(crate) unfeatured: Reward,
    pub(crate) otherwise: Reward,
}

impl Banner {
    /// Only the counters that decide later pulls, which are those that a save holds.
    pub(crate) fn kept(&self, mut pity: permille_loot::Pity) -> permille_loot::Pity {
        (pity.copies, pity.pulls) = (0, if self.has_spark { pity.pulls } else { 0 });
        pity
    }
}

/// What formulas and amounts may name.
#[derive(Debug)]
pub(crate) struct Names {
    scope: Scope,
    /// The resources, then the loot tables, then the banners.
    pub(crate) prizes: Vec<String>,
    resources: usize,
    loot: usize,
}

/// The names of an economy's own measures. One that the config has taken for something else ends in `_`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MeasureNames {
    /// The day on which the goal is met.
    pub goal: &'static str,
    /// The day on which the first wall begins.
    pub wall: &'static str,
    /// The day on which a player is gone.
    pub quit: &'static str,
    /// How far they had come at the wall.
    pub wall_at: &'static str,
    /// The hundredths of money that they spend in all, if there are offers.
    pub spent: &'static str,
    /// The same by the time that their patience runs out at the wall.
    pub spent_at_wall: &'static str,
}

impl MeasureNames {
    fn beside(taken: &[&str]) -> Self {
        let free = |name: &str| {
            let mut name = name.to_owned();
            while taken.iter().any(|own| own.eq_ignore_ascii_case(&name)) {
                name.push('_');
            }
            interned(&name)
        };
        let [goal, wall, quit, wall_at, spent, spent_at_wall] =
            ["goal", "wall", "quit", "wallAt", "spentCents", "spentAtWallCents"].map(free);
        Self { goal, wall, quit, wall_at, spent, spent_at_wall }
    }
}

impl Names {
    fn new(config: &ProgressionConfig, define: Definer<'_>) -> Result<Self, Fault> {
        let mut taken = BTreeSet::from(["day", "pull", "moves", "pass"].map(str::to_owned));
        let mut claim = |name: &str, path: String, is_in_formulas: bool| match name {
            _ if is_in_formulas && !Scope::is_name(name) => {
                Err(Fault::at(path, "a formula could not name this")
                    .with_help("use letters, digits and _, with no spaces"))
            }
            _ if !taken.insert(name.to_lowercase()) => {
                Err(Fault::at(path, format_args!("the name `{name}` is taken")))
            }
            _ => Ok(()),
        };
        let resources = config.resources.iter().map(|resource| resource.name.clone()).collect_vec();
        let mut scope = Scope::new(resources.iter().map(String::as_str).chain(["day"]));
        resources
            .iter()
            .enumerate()
            .try_for_each(|(at, name)| claim(name, format!("resources.{at}.name"), true))?;
        config
            .constants
            .keys()
            .try_for_each(|name| claim(name, format!("constants.{name}"), true))?;
        config.tables.keys().try_for_each(|name| claim(name, format!("tables.{name}"), true))?;
        scope.share(&config.constants, &config.tables)?;
        for (name, function) in &config.functions {
            claim(name, format!("functions.{name}"), true)?;
            define(&mut scope, name, function).within(name).within("functions")?;
        }
        config.loot.keys().try_for_each(|name| claim(name, format!("loot.{name}"), false))?;
        config.banners.keys().try_for_each(|name| claim(name, format!("banners.{name}"), false))?;
        config.milestones.iter().enumerate().try_for_each(|(at, milestone)| {
            claim(&milestone.name, format!("milestones.{at}.name"), false)
        })?;
        let prizes = resources
            .iter()
            .chain(config.loot.keys())
            .chain(config.banners.keys())
            .cloned()
            .collect();
        Ok(Self { scope, prizes, resources: resources.len(), loot: config.loot.len() })
    }

    fn cell(&self, text: &FormulaText, path: String, reading: Reading) -> Result<Cell, Fault> {
        Cell::new(text, &self.scope, path, reading)
    }

    fn steady(
        &self,
        text: Option<&FormulaText>,
        path: String,
        reading: Reading,
    ) -> Result<Option<Cell>, Fault> {
        text.map(|text| self.cell(text, path, reading)?.without_luck()).transpose()
    }

    pub(crate) fn prize(&self, index: usize) -> Prize {
        match index.checked_sub(self.resources) {
            None => Prize::Resource(index),
            Some(loot) if loot < self.loot => Prize::Loot(loot),
            Some(rest) => Prize::Banner(rest - self.loot),
        }
    }

    /// The amounts may name only the first `allowed` prizes, so that no opening can lead to itself.
    pub(crate) fn reward(
        &self,
        amounts: &Amounts,
        path: &str,
        allowed: usize,
    ) -> Result<Reward, Fault> {
        let names = self.prizes[..allowed].iter().map(String::as_str).collect_vec();
        let amount = |(name, text): (&String, &FormulaText)| {
            let path = format!("{path}.{name}");
            Ok((
                choose("resource", name, &names).within(&path)?,
                self.cell(text, path, Reading::Whole)?,
            ))
        };
        let amounts: Vec<_> = amounts.iter().map(amount).collect::<Result<_, Fault>>()?;
        if let Some((_, cell)) = amounts.iter().duplicates_by(|amount| amount.0).next() {
            return Err(Fault::at(&cell.path, "this resource is named twice"));
        }
        // Luck is drawn in the order of the resources, so renaming one changes nothing.
        Ok(amounts
            .into_iter()
            .ordered_by_key(|amount| amount.0)
            .map(|(index, cell)| (self.prize(index), cell))
            .collect())
    }

    fn action(&self, at: usize, keys: &ActionConfig) -> Result<Action, Fault> {
        let path = |key: &str| format!("actions.{at}.{key}");
        let mut costs = Vec::new();
        for (prize, cell) in self.reward(&keys.costs, &path("costs"), self.resources)? {
            if cell.constant().is_some_and(|cost| cost < 0) {
                return Err(Fault::at(&cell.path, "a cost cannot be negative")
                    .with_help("put it under `gives`"));
            }
            if let Prize::Resource(resource) = prize {
                costs.push((resource, cell.without_luck()?));
            }
        }
        if keys.chance.is_none() && !keys.otherwise.is_empty() {
            return Err(Fault::at(path("otherwise"), "with no `chance`, the action never fails"));
        }
        let price = keys.price.map(cents).transpose().within(path("price"))?;
        if price == Some(0) {
            return Err(
                Fault::at(path("price"), "an offer cannot be free").with_help("leave `price` out")
            );
        }
        Ok(Action {
            price: price.unwrap_or(0),
            name: keys.name.clone(),
            when: self.steady(keys.when.as_ref(), path("when"), Reading::Truth)?,
            per_day: keys.per_day.map_or(u32::MAX, Int::u32),
            cooldown: keys.cooldown_seconds.map_or(0, Int::u64),
            takes: keys.takes_seconds.map_or(0, Int::u64),
            costs,
            chance: keys
                .chance
                .as_ref()
                .map(|text| self.cell(text, path("chance"), Reading::Odds))
                .transpose()?,
            gives: self.reward(&keys.gives, &path("gives"), self.prizes.len())?,
            otherwise: self.reward(&keys.otherwise, &path("otherwise"), self.prizes.len())?,
            plain: None,
        })
    }

    fn loot(&self, config: &ProgressionConfig) -> Result<(Tables, Vec<Vec<Reward>>), Fault> {
        // A fault's path has a table's number, and `entries` even where a list stands for those.
        let located = |fault: Fault| {
            let path = fault.path();
            let (at, rest) = path.split_once('.').unwrap_or((&path, ""));
            let Some((name, keys)) = at.parse().ok().and_then(|at| config.loot.iter().nth(at))
            else {
                return fault.within("loot");
            };
            let rest = if matches!(keys, LootConfig::Entries(_)) {
                rest.trim_start_matches("entries")
            } else {
                rest
            };
            fault.detached().within(rest).within(name).within("loot")
        };
        let (mut tables, mut entries) = (Vec::new(), Vec::new());
        for (at, (name, keys)) in config.loot.iter().enumerate() {
            let table = keys.table().named(name).within(at).map_err(located)?;
            let reward = |(n, entry): (usize, &permille_loot::Entry)| {
                let amounts =
                    entry.amounts().map(|(name, text, _)| (name.to_owned(), text)).collect();
                let path = located(Fault::at(format_args!("{at}.entries.{n}.gives"), "")).path();
                self.reward(&amounts, &path, self.resources)
            };
            entries.push(table.entries().iter().enumerate().map(reward).try_collect()?);
            tables.push(table);
        }
        Ok((
            if tables.is_empty() {
                Tables::default()
            } else {
                Tables::new(&tables).map_err(located)?
            },
            entries,
        ))
    }

    fn banner(&self, name: &str, keys: &BannerConfig) -> Result<Banner, Fault> {
        let mut scope = self.scope.clone();
        scope.input("pull", self.resources + 1);
        let reward = |amounts, key: &str| {
            self.reward(amounts, &format!("banners.{name}.{key}"), self.resources + self.loot)
        };
        let path = format!("banners.{name}");
        let chance = keys
            .chance
            .as_ref()
            .map(|text| Cell::new(text, &scope, format!("{path}.chance"), Reading::Odds));
        // The banner is told of each prize that a formula decides, so any steady chance can stand for that.
        let stand_in = keys.chance.as_ref().map(|_| "1/2".into());
        let config = permille_loot::BannerConfig::new(
            keys.rule.clone(),
            keys.r#box.clone(),
            keys.featured.clone(),
            Int::default(),
            keys.start.clone(),
        );
        Ok(Banner {
            name: name.to_owned(),
            rules: permille_loot::Banner::new(config.with(stand_in, keys.spark)).within(path)?,
            chance: chance.transpose()?,
            has_spark: keys.spark.is_some(),
            gives: reward(&keys.gives, "gives")?,
            unfeatured: reward(&keys.unfeatured, "unfeatured")?,
            otherwise: reward(&keys.otherwise, "otherwise")?,
        })
    }
}

impl Progression {
    /// Reads an economy from JSON text.
    ///
    /// # Errors
    /// As [`new`](Self::new), with the line and column.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks an economy.
    ///
    /// # Errors
    /// If a name is unknown or taken, a formula does not parse, or a list is past its limit.
    pub fn new(config: ProgressionConfig) -> Result<Self, Fault> {
        Self::joined(config, &|_, _, _| Err(Fault::new("a function needs `Progression::joined`")))
    }

    /// The same for an economy whose `functions` come from elsewhere, such as a duel's chance.
    ///
    /// # Errors
    /// As [`new`](Self::new), or as `define`.
    pub fn joined(config: ProgressionConfig, define: Definer<'_>) -> Result<Self, Fault> {
        check_count("resources", config.resources.len(), 1..=MAX_RESOURCES)?;
        check_count("actions", config.actions.len(), 1..=MAX_ACTIONS)?;
        for (key, count) in [
            ("tables", config.tables.len()),
            ("functions", config.functions.len()),
            ("loot", config.loot.len()),
            ("banners", config.banners.len()),
            ("milestones", config.milestones.len()),
        ] {
            check_count(key, count, 0..=MAX_OTHERS)?;
        }
        if let Some((at, _)) = config
            .actions
            .iter()
            .enumerate()
            .duplicates_by(|(_, action)| action.name.to_lowercase())
            .next()
        {
            return Err(Fault::at(
                format_args!("actions.{at}.name"),
                "an earlier action has this name",
            ));
        }
        let names = Names::new(&config, define)?;
        let mut resources = Vec::new();
        for (at, keys) in config.resources.iter().enumerate() {
            let ceiling = |text, key: &str| {
                names.steady(text, format!("resources.{at}.{key}"), Reading::Whole)
            };
            if keys.cap.is_some() && keys.regain_seconds.is_none() {
                return Err(Fault::at(
                    format_args!("resources.{at}.cap"),
                    "a cap only stops regaining, and this does not regain",
                )
                .with_help("for the most that can be held, use `limit`"));
            }
            if keys.clock_runs_at_cap && keys.cap.is_none() {
                return Err(Fault::at(
                    format_args!("resources.{at}.clockRunsAtCap"),
                    "this needs a `cap`",
                ));
            }
            resources.push(Resource {
                clock_runs_at_cap: keys.clock_runs_at_cap,
                least_of_use: 0,
                is_spent: false,
                name: keys.name.clone(),
                start: keys.start.get(),
                regain: keys.regain_seconds.map_or(0, Int::u64),
                cap: ceiling(keys.cap.as_ref(), "cap")?,
                limit: ceiling(keys.limit.as_ref(), "limit")?,
            });
        }
        let (loot, entries) = names.loot(&config)?;
        let condition = |text, path| names.cell(text, path, Reading::Truth)?.without_luck();
        let milestones = config.milestones.iter().enumerate().map(|(at, keys)| {
            condition(&keys.when, format!("milestones.{at}.when"))
                .map(|cell| (keys.name.clone(), cell))
        });
        let held = config.resources.iter().map(|resource| resource.name.as_str()).chain(["day"]);
        let marks = config.milestones.iter().map(|milestone| milestone.name.as_str());
        let own = MeasureNames::beside(&held.clone().chain(marks.clone()).collect_vec());
        let has_offers = config.actions.iter().any(|action| action.price.is_some());
        let measures =
            (held.chain([own.goal]).chain(marks).chain([own.wall, own.quit, own.wall_at]))
                .chain([own.spent, own.spent_at_wall].into_iter().filter(|_| has_offers));
        let goal = condition(&config.goal, "goal".to_owned())?;
        let progress =
            names.steady(config.progress.as_ref(), "progress".to_owned(), Reading::Whole)?;
        if progress.as_ref().is_some_and(|cell| cell.formula.inputs().is_empty()) {
            return Err(Fault::at("progress", "this never changes")
                .with_help("name a resource, such as `stage`"));
        }
        let tracked = goal
            .formula
            .inputs()
            .iter()
            .filter(|&&input| input < resources.len() && progress.is_none());
        let mut rules = Rules {
            days: config.days.u32(),
            regaining: resources.iter().positions(|resource| resource.regain > 0).collect(),
            actions: config
                .actions
                .iter()
                .enumerate()
                .map(|(at, keys)| names.action(at, keys))
                .try_collect()?,
            banners: config
                .banners
                .iter()
                .map(|(name, keys)| names.banner(name, keys))
                .try_collect()?,
            milestones: milestones.try_collect()?,
            tracked: tracked.copied().collect(),
            goal,
            progress,
            measure_names: own,
            measures: measures.map(interned).collect(),
            loot,
            entries,
            resources,
            names,
            config,
        };
        for at in 0..rules.actions.len() {
            rules.actions[at].plain = Plain::of(&rules.actions[at], &rules);
        }
        for at in 0..rules.resources.len() {
            let mut costs = rules.actions.iter().flat_map(|action| &action.costs);
            rules.resources[at].is_spent = costs.any(|cost| cost.0 == at);
            rules.resources[at].least_of_use = rules.least_of_use(at);
        }
        Ok(Self(Arc::new(rules)))
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &ProgressionConfig {
        &self.0.config
    }

    /// The days that a player has.
    pub fn days(&self) -> u32 {
        self.0.days
    }

    /// The names of the resources, in order.
    pub fn resources(&self) -> Vec<&str> {
        self.0.resources.iter().map(|resource| resource.name.as_str()).collect()
    }

    /// The names of the actions, in order.
    pub fn actions(&self) -> Vec<&str> {
        self.0.actions.iter().map(|action| action.name.as_str()).collect()
    }

    /// The names of the milestones, in order.
    pub fn milestones(&self) -> Vec<&str> {
        self.0.milestones.iter().map(|milestone| milestone.0.as_str()).collect()
    }

    /// What its own measures are called.
    pub fn measure_names(&self) -> MeasureNames {
        self.0.measure_names
    }

    /// What a wall is a wait for, if anything: the formula `progress`, or the resources that the goal reads.
    pub fn progress_names(&self) -> Vec<&str> {
        let tracked = self.0.tracked.iter().map(|&at| self.0.resources[at].name.as_str());
        self.0.progress.iter().map(|cell| cell.formula.text()).chain(tracked).collect()
    }

    /// Whether any action has a `price`.
    pub fn has_offers(&self) -> bool {
        self.0.actions.iter().any(|action| action.price > 0)
    }
}
