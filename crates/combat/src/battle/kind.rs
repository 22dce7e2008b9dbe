//! Fighters with their stats worked out.

use super::config::{BattleConfig, TurnOrder};
use super::skill::Amounts;
use super::state::Body;
use crate::fight::{Fighter, MAX_AMOUNT, Weapon, whole};
use itertools::Itertools;
use permille_config::{Fault, Int, Within, lists, unknown};
use permille_formula::{Formula, FormulaText, Number, Scope};
use permille_math::Permille;
use std::collections::BTreeMap;

const MAX_STATS: usize = 100;
const MAX_NAMES: usize = 1000;

/// Every battle's first stats. Those of its own follow.
const STANDARD: [&str; 8] =
    ["hpLeft", "shield", "maxHp", "hp", "attack", "defense", "speed", "level"];
pub(super) const HP_LEFT: usize = 0;
pub(super) const SHIELD: usize = 1;
pub(super) const MAX_HP: usize = 2;
pub(super) const HP: usize = 3;
pub(crate) const ATTACK: usize = 4;
pub(crate) const DEFENSE: usize = 5;
pub(super) const SPEED: usize = 6;
const LEVEL: usize = 7;

/// One entry of a list of fighters. There is a body for each of its `count`.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub(crate) name: String,
    /// Where it is in the config.
    pub(super) path: String,
    pub(super) side: usize,
    /// The wave in which it comes, from 0, or none if it is summoned.
    pub(super) wave: Option<u8>,
    pub(super) count: usize,
    pub(crate) stats: Vec<Number>,
    /// Whether it is given each of those.
    pub(super) has: Vec<bool>,
    /// The hit points that it enters with.
    pub(crate) hp: i64,
    /// Whether formulas read `hp` as what it has left, as they do beside `maxHp`.
    pub(super) hp_is_left: bool,
    pub(crate) fresh: Body,
    pub(crate) weapon: Weapon,
    pub(super) swings: u8,
    pub(super) hits_all: bool,
    pub(super) element: Option<usize>,
    /// The first is as it starts.
    pub(super) phases: Vec<Phase>,
}

#[derive(Clone, Debug)]
pub(super) struct Phase {
    pub(super) below: Permille,
    pub(super) skills: Vec<usize>,
    pub(super) passives: Vec<usize>,
    pub(super) stats: Amounts,
}

impl Kind {
    pub(super) fn lacks(&self, stat: usize) -> bool {
        self.has.get(stat) == Some(&false) && (stat == MAX_HP || stat > LEVEL)
    }
}

/// The names of a battle's stats, in any letter case.
pub(super) struct StatNames {
    pub(super) names: Vec<String>,
    numbers: BTreeMap<String, usize>,
}

impl StatNames {
    pub(super) fn new() -> Self {
        let numbers = STANDARD.map(str::to_lowercase).into_iter().zip(0..);
        Self {
            names: STANDARD.map(str::to_owned).into(),
            numbers: numbers.chain([("mhp".to_owned(), MAX_HP)]).collect(),
        }
    }

    pub(super) fn add(&mut self, name: &str) -> Result<(), Fault> {
        if self.find(name).is_none() {
            lists::count("stats", self.names.len() + 1, 1..=MAX_NAMES)?;
            self.numbers.insert(name.to_lowercase(), self.names.len());
            self.names.push(name.to_owned());
        }
        Ok(())
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(&name.to_lowercase()).copied()
    }

    /// Each stat's number under each of its names.
    pub(super) fn spellings(&self) -> impl Iterator<Item = (usize, &str)> {
        self.names.iter().map(String::as_str).enumerate().chain([(MAX_HP, "mhp")])
    }

    /// The fault for a formula at `reader` that reads a stat which a fighter lacks.
    pub(super) fn lacking(&self, kind: (&str, &str, &[bool]), stat: usize, reader: &str) -> Fault {
        let ((name, path, has), lacked) = (kind, &self.names[stat]);
        let own =
            self.names.iter().zip(has).filter(|own| *own.1).map(|own| own.0.as_str()).collect_vec();
        let guess = unknown("stat", lacked, &own).help().and_then(|help| {
            Some(
                help.split_inclusive("? ").next().filter(|first| first.ends_with("? "))?.to_owned(),
            )
        });
        Fault::at(
            format_args!("{path}.stats.{lacked}"),
            format_args!("`{name}` has no stat `{lacked}`, which `{reader}` reads"),
        )
        .with_help(format_args!(
            "{}give it one, or give every fighter a default under `stats`",
            guess.unwrap_or_default()
        ))
    }
}

/// A stat's formula, and where it is in the config.
#[derive(Clone)]
pub(super) struct Given {
    pub(super) formula: Formula,
    pub(super) path: String,
}

/// Works fighters' stats out.
pub(super) struct Resolver<'a> {
    config: &'a BattleConfig,
    names: &'a StatNames,
    scope: Scope,
    shared: BTreeMap<usize, Given>,
}

impl<'a> Resolver<'a> {
    /// `scope` has the constants and tables.
    pub(super) fn new(
        config: &'a BattleConfig,
        names: &'a StatNames,
        mut scope: Scope,
    ) -> Result<Self, Fault> {
        // A constant keeps its name, and a fighter that has a stat of that name is refused.
        for (stat, name) in names.spellings().filter(|&(stat, _)| stat > SHIELD) {
            if !scope.has(name) {
                scope.input(name, stat);
            }
        }
        let mut this = Self { config, names, scope, shared: BTreeMap::new() };
        this.shared = this.read(&config.stats, "stats")?;
        Ok(this)
    }

    fn read(
        &self,
        stats: &BTreeMap<String, FormulaText>,
        path: &str,
    ) -> Result<BTreeMap<usize, Given>, Fault> {
        lists::count(path, stats.len(), 0..=MAX_STATS)?;
        let mut read = BTreeMap::new();
        for (name, text) in stats {
            let path = format!("{path}.{name}");
            let is_shared = || {
                self.config
                    .constants
                    .keys()
                    .chain(self.config.tables.keys())
                    .any(|own| own.eq_ignore_ascii_case(name))
            };
            let stat = match self.names.find(name) {
                _ if !Scope::is_name(name) || name.contains('.') => {
                    Err(Fault::new("a formula could not name this")
                        .with_help("use letters, digits and _, with no spaces"))
                }
                None | Some(HP_LEFT | SHIELD | LEVEL) => {
                    Err(Fault::new("a stat cannot have this name"))
                }
                Some(stat) if read.contains_key(&stat) => {
                    Err(Fault::new("this stat is given twice"))
                }
                _ if is_shared() => Err(Fault::new("a constant or a table has this name")),
                Some(stat) => Ok(stat),
            };
            read.insert(stat.within(&path)?, self.given(text, path)?);
        }
        Ok(read)
    }

    fn given(&self, text: &FormulaText, path: String) -> Result<Given, Fault> {
        Ok(Given { formula: text.parse_without_luck(&self.scope).within(&path)?, path })
    }

    /// The formula of each stat that a fighter has: its own, or else the shared one.
    pub(super) fn formulas(
        &self,
        fighter: &Fighter,
        path: &str,
    ) -> Result<BTreeMap<usize, Given>, Fault> {
        let mut formulas = self.read(&fighter.stats, &format!("{path}.stats"))?;
        for (stat, (key, text)) in (HP..).zip(fighter.keyed_stats()) {
            let Some(text) = text else { continue };
            match formulas.get(&stat) {
                // Results write a 0 for a key that is left out.
                Some(_) if *text == 0.into() => {}
                Some(twice) => {
                    return Err(Fault::at(
                        &twice.path,
                        "give this here or beside `stats`, not both",
                    ));
                }
                None => drop(formulas.insert(stat, self.given(text, format!("{path}.{key}"))?)),
            }
        }
        for (&stat, shared) in &self.shared {
            formulas.entry(stat).or_insert_with(|| shared.clone());
        }
        Ok(formulas)
    }

    /// A fighter with no skills or element yet.
    pub(super) fn kind(
        &self,
        fighter: &Fighter,
        path: &str,
        formulas: &BTreeMap<usize, Given>,
    ) -> Result<Kind, Fault> {
        let names = self.names.names.iter().map(String::as_str).collect_vec();
        let has = (0..names.len()).map(|stat| formulas.contains_key(&stat)).collect_vec();
        // Either of the two stands for the other where only one is given.
        let (hp, most) = match (has[HP], has[MAX_HP]) {
            (false, false) => return Err(Fault::at(path, "the key `hp` is missing")),
            (has_hp, has_most) => {
                (if has_hp { HP } else { MAX_HP }, if has_most { MAX_HP } else { HP })
            }
        };
        let mut needs = vec![Vec::new(); names.len()];
        for (&stat, Given { formula, path: reader }) in formulas {
            if let Some(&lacked) = formula
                .inputs()
                .iter()
                .find(|&&read| !has[read] && (read > LEVEL || read == MAX_HP))
            {
                return Err(self.names.lacking((&fighter.name, path, &has), lacked, reader));
            }
            needs[stat] =
                formula.inputs().iter().map(|&read| if read == HP { hp } else { read }).collect();
        }
        let order = lists::order("", &needs, &names)
            .map_err(|fault| fault.detached().within("stats").within(path))?;
        let mut stats = vec![Number::ZERO; names.len()];
        stats[LEVEL] = fighter.level.map_or(1, Int::get).into();
        for (stat, given) in order.into_iter().filter_map(|stat| Some((stat, formulas.get(&stat)?)))
        {
            let value = given
                .formula
                .value(&stats[..])
                .map_err(|error| self.blame(fighter, given, error.into()))?;
            if value > MAX_AMOUNT.into() || value < (-MAX_AMOUNT).into() {
                return Err(self.blame(
                    fighter,
                    given,
                    Fault::new("a stat may be as large as 10^15"),
                ));
            }
            stats[stat] = value.in_lowest_terms();
            stats[HP] = stats[hp].clone();
        }
        let within = |stat: usize, least: i64, most: i64| match whole(&stats[stat]) {
            value if (least..=most).contains(&value) => Ok(value),
            value => Err(self.blame(
                fighter,
                &formulas[&stat],
                Fault::new(format_args!("expected a number from {least} to {most}, found {value}")),
            )),
        };
        let max_hp = within(most, 1, 1_000_000_000)?;
        let hp = within(hp, 1, max_hp)?;
        let [attack, defense] = match self.config.formula.text() {
            Some(_) => [whole(&stats[ATTACK]), whole(&stats[DEFENSE])],
            None => [
                within(ATTACK, -1_000_000, 1_000_000)?,
                within(DEFENSE, self.config.formula.least_defense(), 1_000_000)?,
            ],
        };
        if self.config.turn_order == TurnOrder::Gauge && stats[SPEED] <= Number::ZERO {
            return Err(Fault::at(
                format_args!("{path}.speed"),
                "a gauge fills only at a `speed` above 0",
            ));
        }
        (stats[HP], stats[MAX_HP]) = (hp.into(), max_hp.into());
        Ok(Kind {
            name: fighter.name.clone(),
            path: path.to_owned(),
            side: 0,
            wave: None,
            count: fighter.count.usize(),
            hp,
            hp_is_left: has[MAX_HP],
            stats,
            has,
            fresh: Body { attack, defense, max_hp, ..Body::default() },
            weapon: Weapon::new(fighter, &self.config.formula).within(path)?,
            swings: fighter.swings.get() as u8,
            hits_all: fighter.hits_all,
            element: None,
            phases: Vec::new(),
        })
    }

    /// A shared formula's fault says whose stat it is.
    fn blame(&self, fighter: &Fighter, given: &Given, fault: Fault) -> Fault {
        if !given.path.starts_with("stats.") {
            return fault.within(&given.path);
        }
        let named =
            Fault::at(&given.path, format_args!("for `{}`: {}", fighter.name, fault.message()));
        fault.help().into_iter().fold(named, Fault::with_help)
    }
}
