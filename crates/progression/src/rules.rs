//! An economy, checked.

use crate::cell::{Cell, Reading};
use crate::keys::{ActionConfig, Amounts, BannerConfig, LootConfig, ProgressionConfig};
use crate::plain::Plain;
use itertools::Itertools;
use permille_config::lists::count as check_count;
use permille_config::{Document, Error, Fault, Int, Value, Within, choose};
use permille_formula::{FormulaText, Scope};
use permille_loot::Tables;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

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
    /// The resources, `day`, and the milestones.
    pub(crate) measures: Vec<&'static str>,
}

#[derive(Debug)]
pub(crate) struct Resource {
    pub(crate) name: String,
    pub(crate) start: i64,
    pub(crate) regain: u64,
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

/// A game's counters have names that live for ever, so each is kept once.
fn interned(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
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
            .sorted_by_key(|amount| amount.0)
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
        Ok(Action {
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
            resources.push(Resource {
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
        let measures = resources
            .iter()
            .map(|resource| resource.name.as_str())
            .chain(["day"])
            .chain(config.milestones.iter().map(|milestone| milestone.name.as_str()));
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
            goal: condition(&config.goal, "goal".to_owned())?,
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

    /// The actions that can give something that the goal asks for, by number.
    pub fn actions_toward_goal(&self) -> Vec<usize> {
        let is_wanted = |prize: &(Prize, Cell)| matches!(prize.0, Prize::Resource(resource) if self.0.goal.formula.inputs().contains(&resource));
        self.0
            .actions
            .iter()
            .positions(|action| action.gives.iter().chain(&action.otherwise).any(is_wanted))
            .collect()
    }
}
