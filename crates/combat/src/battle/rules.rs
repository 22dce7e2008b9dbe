//! A battle, checked.

use super::cast::Cast;
use super::cell::{Cell, HEAD};
use super::config::{BattleConfig, TurnOrder};
use super::kind::{HP, Kind, MAX_HP, Resolver, StatNames};
use super::skill::{Compiler, MAX_SKILLS, Role, Skill, Status};
use super::state::{BattleState, Body, Clock, NOBODY, Timer};
use crate::fight::{Fighter, Stats};
use itertools::Itertools;
use permille_config::{Document, Error, Fault, Int, Within, choose, is_near_miss, lists};
use permille_formula::{FormulaText, Number, Scope};
use permille_math::Ratio;

const MAX_SIDE: usize = 100;
/// With waves and summons. A fighter's number must fit a byte.
const MAX_FIGHTERS: usize = 250;
const MAX_STATUSES: usize = 100;
const MAX_ELEMENTS: usize = 100;
/// The rounds of a battle that might otherwise go on for ever.
pub(super) const USUAL_ROUND_LIMIT: u32 = 100;

/// A checked battle. Its fighters are numbered: the party, its summons, the enemies wave by wave, and theirs.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) config: BattleConfig,
    pub(crate) kinds: Vec<Kind>,
    pub(super) first_enemy: usize,
    pub(super) attack: Option<Cell>,
    pub(super) skills: Vec<Skill>,
    pub(super) statuses: Vec<Status>,
    /// For each stat that anything can change, its place in a fighter's row of the state.
    pub(super) columns: Vec<Option<usize>>,
    pub(super) width: usize,
    /// By the element of the hit, and then that of the defender.
    pub(super) factors: Vec<Vec<Option<Number>>>,
    /// The state before anything happens, and the order of turns in it.
    pub(super) opening: BattleState,
    pub(super) order: Vec<u8>,
    pub(super) round_limit: Option<u32>,
    /// A bit for each trigger that some fighter's passive may have.
    pub(super) triggers: u16,
    pub(super) has_taunts: bool,
    /// Whether nobody has a skill or a phase.
    pub(super) is_plain: bool,
    /// Whether it has no limit, and may come to fighters who cannot hurt each other.
    pub(super) may_stall: bool,
    pub(super) checks: Checks,
}

/// What a config is held to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Checks {
    BothSides,
    /// The enemies never act, so they need no stats to act with.
    PartyOnly,
    /// It only plays the moves of a save of version 1 again.
    OldSave,
}

/// Moves a fault from under one path to under another, for a config that spells a battle its own way.
pub fn moved(fault: Fault, moves: &[(&str, &str)]) -> Fault {
    let path = fault.path();
    let under = |&(from, to): &(&str, &str)| {
        let rest =
            path.strip_prefix(from).filter(|rest| rest.is_empty() || rest.starts_with('.'))?;
        Some(format!("{to}{rest}"))
    };
    match moves.iter().find_map(under) {
        Some(path) => fault.detached().within(path),
        None => fault,
    }
}

/// An entry of a list of fighters, with its side, its wave and its path.
type Listed<'a> = (&'a Fighter, usize, Option<u8>, String);

impl BattleConfig {
    /// In the order in which fighters are numbered. Each summon is listed for each side.
    fn fighters(&self) -> Result<Vec<Listed<'_>>, Fault> {
        lists::count("waves", self.waves.len(), 0..=MAX_SIDE)?;
        let waves = self
            .waves
            .iter()
            .enumerate()
            .map(|(at, wave)| (wave, 1, Some(at as u8 + 1), format!("waves.{at}")));
        let first = [
            (&self.party, 0, Some(0), "party"),
            (&self.summons, 0, None, "summons"),
            (&self.enemies, 1, Some(0), "enemies"),
        ];
        let groups = first
            .map(|(group, side, wave, key)| (group, side, wave, key.to_owned()))
            .into_iter()
            .chain(waves);
        let mut listed = Vec::new();
        for (group, side, wave, key) in
            groups.chain([(&self.summons, 1, None, "summons".to_owned())])
        {
            let count = group.iter().map(|fighter| fighter.count.usize()).sum();
            lists::count(&key, count, usize::from(wave.is_some())..=MAX_SIDE)?;
            listed.extend(
                group
                    .iter()
                    .enumerate()
                    .map(|(at, fighter)| (fighter, side, wave, format!("{key}.{at}"))),
            );
        }
        if listed.iter().map(|listed| listed.0.count.usize()).sum::<usize>() > MAX_FIGHTERS {
            let key = if self.waves.is_empty() { "summons" } else { "waves" };
            return Err(Fault::at(
                key,
                format_args!(
                    "a battle may have {MAX_FIGHTERS} fighters in all, with summons counted for each side"
                ),
            ));
        }
        Ok(listed)
    }

    fn check_names(&self) -> Result<(), Fault> {
        let listed = |key: &str, names: Vec<&String>, most: usize| match names.is_empty() {
            true => Ok(()),
            false => lists::names(key, names.into_iter(), most).map(drop),
        };
        listed("skills", self.skills.iter().map(|skill| &skill.name).collect(), MAX_SKILLS)?;
        listed(
            "statuses",
            self.statuses.iter().map(|status| &status.name).collect(),
            MAX_STATUSES,
        )?;
        listed("summons", self.summons.iter().map(|summon| &summon.name).collect(), MAX_SIDE)?;
        match self.skills.iter().position(|skill| skill.name.eq_ignore_ascii_case("attack")) {
            Some(at) => Err(Fault::at(
                format_args!("skills.{at}.name"),
                "`attack` is the plain attack's name",
            )),
            None => Ok(()),
        }
    }

    /// The stats that fighters have or skills name, and for each whether it is changed and whether it is read.
    ///
    /// A stat that nobody in this battle has is among them, so that one list of skills serves every battle of a game.
    fn stat_names(
        &self,
        fighters: &[Listed<'_>],
    ) -> Result<(StatNames, Vec<bool>, Vec<bool>), Fault> {
        let mut names = StatNames::new();
        for name in
            fighters.iter().flat_map(|listed| listed.0.stats.keys()).chain(self.stats.keys())
        {
            names.add(name)?;
        }
        if let Some(at) = self.statuses.iter().position(|status| names.find(&status.name).is_some())
        {
            return Err(Fault::at(format_args!("statuses.{at}.name"), "a stat has this name"));
        }
        let effects = self
            .skills
            .iter()
            .flat_map(|skill| skill.all_effects().map(|effect| effect.1))
            .collect_vec();
        let mut changes: Vec<&Stats> =
            self.skills.iter().flat_map(|skill| [&skill.costs, &skill.gains]).collect();
        changes.extend(effects.iter().map(|effect| &effect.gains));
        changes.extend(self.statuses.iter().map(|status| &status.changes));
        changes
            .extend(fighters.iter().flat_map(|listed| &listed.0.phases).map(|phase| &phase.stats));
        let mut texts: Vec<&FormulaText> =
            changes.iter().flat_map(|changes| changes.values()).collect();
        texts.extend(self.formula.text());
        texts.extend(self.skills.iter().flat_map(|skill| [&skill.when, &skill.chance]).flatten());
        texts.extend(effects.iter().flat_map(|effect| effect.formulas()));
        texts.extend(self.statuses.iter().flat_map(|status| &status.damage));
        let mut read: Vec<&str> =
            self.skills.iter().flat_map(|skill| skill.costs.keys()).map(String::as_str).collect();
        let ends_name = |c: char| {
            c.is_whitespace()
                || c.is_ascii_punctuation() && c != '_' && c != '.'
                || "×÷−≤≥≠（），".contains(c)
        };
        for word in
            texts.iter().filter_map(|text| text.as_str()).flat_map(|text| text.split(ends_name))
        {
            read.extend(
                word.split_once('.')
                    .filter(|(side, _)| ["a", "b", "A", "B"].contains(side))
                    .and_then(|(_, name)| name.split('.').next()),
            );
        }
        let changed =
            changes.iter().flat_map(|changes| changes.keys()).map(String::as_str).collect_vec();
        for name in read.iter().chain(&changed) {
            if names.find(name).is_none()
                && !self
                    .statuses
                    .iter()
                    .any(|status| status.name.to_lowercase() == name.to_lowercase())
            {
                names.add(name)?;
            }
        }
        let [mut is_changed, is_read] = [changed, read].map(|listed| {
            let mut is_listed = vec![false; names.names.len()];
            listed
                .iter()
                .filter_map(|name| names.find(name))
                .for_each(|stat| is_listed[stat] = true);
            is_listed
        });
        is_changed[MAX_HP] |= std::mem::take(&mut is_changed[HP]);
        Ok((names, is_changed, is_read))
    }

    /// Refuses a slip of the fingers in the chart, which would make an element that nobody has. A real element may be
    /// only a row, or only a column, and may be absent from this battle.
    fn check_elements(&self, names: &[&str], fighters: &[Listed<'_>]) -> Result<(), Fault> {
        let is = |name: &str, other: &String| name.eq_ignore_ascii_case(other.trim());
        let is_row = |name: &str| self.elements.keys().any(|own| is(name, own));
        let cell = |name: &str| {
            self.elements.iter().find_map(|(hit, row)| {
                Some(format!("{hit}.{}", row.keys().find(|own| is(name, own))?))
            })
        };
        let of_fighters = fighters.iter().map(|listed| &listed.0.element);
        let used = of_fighters.chain(self.skills.iter().map(|skill| &skill.element)).flatten();
        let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "").to_lowercase();
        for &name in names.iter().filter(|name| !used.clone().any(|own| is(name, own))) {
            let is_meant = |&&other: &&&str| {
                is_near_miss(name, other)
                    && letters(name) != letters(other)
                    && match cell(name) {
                        None => !is_row(other),
                        Some(_) => {
                            !is_row(name)
                                && (is_row(other) || used.clone().any(|own| is(other, own)))
                        }
                    }
            };
            if let Some(meant) = names.iter().find(is_meant) {
                let message = format_args!(
                    "nobody has the element `{name}`, and the chart also has `{meant}`"
                );
                return Err(Fault::at(cell(name).unwrap_or(name.to_owned()), message)
                    .with_help(format_args!(
                        "did you mean `{meant}`? If both are elements, give each a row and a column"
                    ))
                    .within("elements"));
            }
        }
        Ok(())
    }

    /// The elements' names, and the factor of each against each.
    #[expect(clippy::type_complexity, reason = "it is taken apart at once")]
    fn factors(&self) -> Result<(Vec<&str>, Vec<Vec<Option<Number>>>), Fault> {
        let mut names: Vec<&str> = Vec::new();
        for name in self.elements.keys().chain(self.elements.values().flat_map(|row| row.keys())) {
            if !names.iter().any(|known| known.eq_ignore_ascii_case(name.trim())) {
                names.push(name.trim());
                lists::count("elements", names.len(), 0..=MAX_ELEMENTS)?;
            }
        }
        let mut factors = vec![vec![None; names.len()]; names.len()];
        for (hit, row) in &self.elements {
            for (defender, &factor) in row {
                let place = &mut factors[choose("element", hit, &names)?]
                    [choose("element", defender, &names)?];
                let refuse =
                    |message: &str| Fault::at(defender, message).within(hit).within("elements");
                if factor < Ratio::ZERO || factor > 10.into() {
                    return Err(refuse("expected a factor from 0 to 10")
                        .with_help("for half as much again, write 1.5 or \"150%\""));
                } else if place.replace(Number::from(factor)).is_some() {
                    return Err(refuse("this pair is given twice"));
                }
            }
        }
        Ok((names, factors))
    }
}

impl Battle {
    /// Reads a battle from JSON text.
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
    /// If a name is unknown or taken, a formula does not parse or reads a stat that its fighter lacks, or a list is past its limit.
    pub fn new(config: BattleConfig) -> Result<Self, Fault> {
        Self::checked(config, Checks::BothSides)
    }

    pub(crate) fn checked(config: BattleConfig, checks: Checks) -> Result<Self, Fault> {
        config.check_names()?;
        let fighters = config.fighters()?;
        let (names, is_changed, is_read) = config.stat_names(&fighters)?;
        let mut width = 0;
        let columns = is_changed
            .iter()
            .map(|&is_changed| is_changed.then(|| (width, width += 1).0))
            .collect_vec();

        let mut scope = Scope::default();
        scope.share(&config.constants, &config.tables)?;
        if let Some(name) = HEAD.iter().chain(&["level"]).find(|name| scope.has(name)) {
            return Err(Fault::at(
                if config.constants.is_empty() { "tables" } else { "constants" },
                format_args!("the name `{name}` is taken"),
            ));
        }
        let resolver = Resolver::new(&config, &names, scope.clone())?;
        HEAD.iter().enumerate().for_each(|(input, name)| _ = scope.input(name, input));
        let stacks =
            (names.names.len()..).zip(config.statuses.iter().map(|status| status.name.as_str()));
        for (stat, name) in names.spellings().chain(stacks) {
            scope
                .input(&format!("a.{name}"), HEAD.len() + 2 * stat)
                .input(&format!("b.{name}"), HEAD.len() + 2 * stat + 1);
        }
        let (elements, factors) = config.factors()?;
        config.check_elements(&elements, &fighters)?;
        let compiler = Compiler {
            config: &config,
            scope,
            stats: &names,
            columns: &columns,
            elements: &elements,
            kinds: fighters.len(),
            helps_foes: checks == Checks::OldSave,
        };

        let (mut kinds, mut formulas) = (Vec::new(), Vec::new());
        for (fighter, side, wave, path) in &fighters {
            let own = resolver.formulas(fighter, path)?;
            let mut kind = resolver.kind(fighter, path, &own)?;
            (kind.side, kind.wave, kind.fresh.kind) = (*side, *wave, kinds.len() as u8);
            kind.element = compiler.element(fighter.element.as_ref(), path)?;
            kind.phases = compiler.phases(fighter, path)?;
            kinds.push(kind);
            formulas.push(own);
        }
        let attack = compiler.cell(config.formula.text(), "formula", "expression", Role::Amount)?;
        let skills = config
            .skills
            .iter()
            .enumerate()
            .map(|(at, keys)| compiler.skill(at, keys))
            .try_collect()?;
        let statuses = config
            .statuses
            .iter()
            .enumerate()
            .map(|(at, keys)| compiler.status(at, keys))
            .try_collect()?;
        let opening = BattleState {
            hp: Vec::new(),
            bodies: Vec::new(),
            stats: Vec::new(),
            held: Vec::new(),
            timers: Vec::new(),
            clock: Clock { actor: NOBODY, ..Clock::default() },
            standing: [0; 2],
            status: permille_sim::Status::Turn(0),
            fault: None,
        };
        let mut this = Self {
            config,
            kinds,
            first_enemy: 0,
            attack,
            skills,
            statuses,
            columns,
            width,
            factors,
            opening,
            order: Vec::new(),
            round_limit: None,
            triggers: 0,
            has_taunts: false,
            is_plain: true,
            may_stall: false,
            checks,
        };
        let cast = Cast::of(&this);
        Cast::check_spelling(&this, &names, &formulas, is_read.clone())?;
        cast.check_stats(&this, &names, &formulas, &is_read, checks)?;
        this.set_up(&cast);
        let BattleConfig { party, enemies, waves, summons, stats, .. } = &mut this.config;
        [party, enemies, summons]
            .into_iter()
            .chain(waves)
            .flatten()
            .for_each(|fighter| fighter.complete(stats));
        Ok(this)
    }

    /// Puts the fighters in their places, and notes what play need not look for.
    fn set_up(&mut self, cast: &Cast) {
        for (kind, &appears) in self.kinds.iter_mut().zip(&cast.appears) {
            kind.count *= usize::from(appears);
            self.is_plain &= kind.phases.len() == 1 || !appears;
        }
        self.is_plain &= cast.users.is_empty();
        self.triggers = cast
            .users
            .iter()
            .filter_map(|&(_, skill)| self.skills[skill].on)
            .fold(0, |bits, on| bits | 1 << on as u16);
        self.has_taunts = self.statuses.iter().any(|status| status.taunt);
        self.first_enemy =
            self.kinds.iter().filter(|kind| kind.side == 0).map(|kind| kind.count).sum();
        let is_sure_to_end = self.is_plain && self.config.turn_order != TurnOrder::Gauge;
        self.round_limit = self
            .config
            .round_limit
            .map(Int::u32)
            .or((!is_sure_to_end || self.config.round_limit_loses).then_some(USUAL_ROUND_LIMIT));
        self.place_fighters();
        let mut order = Vec::from_iter(0..self.opening.bodies.len() as u8);
        self.sort(&self.opening, &mut order);
        self.order = order;
        let kinds = |side: usize| {
            self.kinds.iter().positions(move |kind| kind.side == side && kind.count > 0)
        };
        self.may_stall = self.round_limit.is_none()
            && kinds(0).any(|a| kinds(1).any(|b| !self.may_hurt_each_other([a, b])));
    }

    pub(super) fn place_fighters(&mut self) {
        let state = &mut self.opening;
        (state.hp, state.bodies, state.stats, state.standing) = Default::default();
        for kind in self.kinds.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count)) {
            let is_here = kind.wave == Some(0);
            state.hp.push(if is_here { kind.hp } else { 0 });
            state.bodies.push(Body { is_here, ..kind.fresh });
            state.stats.extend(
                kind.stats
                    .iter()
                    .zip(&self.columns)
                    .filter(|stat| stat.1.is_some())
                    .map(|stat| stat.0.clone()),
            );
            state.standing[kind.side] += u8::from(is_here);
        }
        if !self.is_plain {
            state.held = vec![Vec::new(); state.hp.len()];
            state.timers = vec![Timer::default(); state.hp.len() * self.skills.len()];
        }
    }

    /// The kind that one of the `summons` is on a side.
    pub(super) fn summoned_kind(&self, side: usize, summon: usize) -> usize {
        summon
            + if side == 0 {
                self.config.party.len()
            } else {
                self.kinds.len() - self.config.summons.len()
            }
    }

    /// What a hit's element multiplies its damage by. With none given, it has that of its user.
    #[inline]
    pub(super) fn factor(
        &self,
        element: Option<usize>,
        [user, target]: [&Kind; 2],
    ) -> Option<&Number> {
        let defender = target.element?;
        self.factors[element.or(user.element)?][defender].as_ref()
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &BattleConfig {
        &self.config
    }

    /// Whether the party loses at the round limit.
    pub fn is_timed(&self) -> bool {
        self.config.round_limit_loses
    }

    /// The rounds after which it is stopped, if there is a limit.
    pub fn round_limit(&self) -> Option<u32> {
        self.round_limit
    }
}
