//! Skills, statuses and phases, checked.

use super::cell::Cell;
use super::config::BattleConfig;
use super::kind::{HP, MAX_HP, Phase, SHIELD, StatNames};
use super::skill_config::{
    Aim, EffectConfig, SkillConfig, Stacking, StatusConfig, Trigger, formulas_of,
};
use crate::fight::{Fighter, Phase as PhaseConfig, Stats, refuse_fraction};
use itertools::Itertools;
use permille_config::{Fault, Int, Within, choose, lists};
use permille_formula::{FormulaText, Number, Scope};
use permille_math::Permille;

pub(super) const MAX_SKILLS: usize = 200;
const MAX_EFFECTS: usize = 20;
const MAX_PHASES: usize = 20;

/// Formulas for some stats, by their numbers.
pub(super) type Amounts = Vec<(usize, Cell)>;

#[derive(Clone, Debug)]
pub(super) struct Skill {
    pub(super) on: Option<Trigger>,
    pub(super) below: Permille,
    pub(super) aim: Aim,
    pub(super) when: Option<Cell>,
    pub(super) chance: Option<Cell>,
    pub(super) costs: Amounts,
    pub(super) gains: Amounts,
    /// Its costs, if they are plain numbers and it has no gains.
    pub(super) fixed_costs: Option<Vec<(usize, Number)>>,
    pub(super) cooldown: u32,
    pub(super) uses: Option<u16>,
    pub(super) element: Option<usize>,
    pub(super) effects: Vec<Effect>,
    /// Who it summons, if that is all that it does.
    pub(super) only_summons: Option<usize>,
    /// Whether lifting statuses from its target is all that it does.
    pub(super) only_cleanses: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Effect {
    pub(super) aim: Aim,
    /// Whether its heal and shield go to the user, whoever it is aimed at.
    pub(super) helps_user: bool,
    pub(super) when: Option<Cell>,
    pub(super) chance: Option<Cell>,
    pub(super) times: u32,
    pub(super) attack: bool,
    pub(super) damage: Option<Cell>,
    pub(super) direct_damage: Option<Cell>,
    pub(super) revive: Option<Cell>,
    pub(super) heal: Option<Cell>,
    pub(super) shield: Option<Cell>,
    pub(super) cleanse: Vec<Cleanse>,
    pub(super) status: Option<usize>,
    pub(super) status_chance: Option<Cell>,
    pub(super) summon: Option<usize>,
    pub(super) gains: Amounts,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Cleanse {
    Status(usize),
    Harmful,
    Helpful,
    All,
}

#[derive(Clone, Debug)]
pub(super) struct Status {
    pub(super) turns: u32,
    pub(super) damage: Option<Cell>,
    pub(super) stun: bool,
    pub(super) taunt: bool,
    pub(super) passives: Vec<usize>,
    pub(super) changes: Amounts,
    pub(super) stacking: Stacking,
    pub(super) max_stacks: usize,
}

impl Aim {
    pub(super) fn is_at_foes(self) -> bool {
        matches!(self, Self::Foe | Self::AllFoes | Self::RandomFoe | Self::WeakestFoe)
    }
}

impl Effect {
    pub(super) fn cells(&self) -> impl Iterator<Item = &Cell> {
        formulas_of!(self).chain(self.gains.iter().map(|gain| &gain.1))
    }
}

impl Status {
    pub(super) fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.damage.iter().chain(self.changes.iter().map(|change| &change.1))
    }
}

/// What a formula is for, which decides what it may hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Amount,
    /// It is needed before anything happens, so it has no luck.
    Steady,
    Chance,
}

/// Checks what a config says of skills.
pub(super) struct Compiler<'a> {
    pub(super) config: &'a BattleConfig,
    pub(super) scope: Scope,
    pub(super) stats: &'a StatNames,
    pub(super) columns: &'a [Option<usize>],
    pub(super) elements: &'a [&'a str],
    pub(super) kinds: usize,
    /// Whether a heal or a shield goes to a foe that its skill is aimed at, as in saves of version 1.
    pub(super) helps_foes: bool,
}

impl Compiler<'_> {
    pub(super) fn cell(
        &self,
        text: Option<&FormulaText>,
        path: &str,
        key: &str,
        role: Role,
    ) -> Result<Option<Cell>, Fault> {
        let Some(text) = text else { return Ok(None) };
        let path = format!("{path}.{key}");
        let formula = text.parse(&self.scope).within(&path)?;
        match role {
            Role::Amount => Ok(()),
            Role::Steady => formula.refuse_luck().map_err(Fault::from),
            Role::Chance => formula.refuse_bare_per_cent(),
        }
        .within(&path)?;
        Ok(Some(Cell::new(formula, path, self.columns, self.kinds)))
    }

    fn amounts(
        &self,
        texts: &Stats,
        path: &str,
        role: Role,
        may_be_hp: bool,
    ) -> Result<Amounts, Fault> {
        let mut amounts = Vec::new();
        for (name, text) in texts {
            let stat = self.stats.find(name).map(|stat| if stat == HP { MAX_HP } else { stat });
            let Some(stat) = stat.filter(|&stat| stat > SHIELD && (may_be_hp || stat != MAX_HP))
            else {
                return Err(Fault::at(
                    format_args!("{path}.{name}"),
                    "the hit points left, shields and statuses change only by effects such as `directDamage`, `heal` and `shield`",
                ));
            };
            amounts.extend(self.cell(Some(text), path, name, role)?.map(|cell| (stat, cell)));
        }
        Ok(amounts)
    }

    pub(super) fn element(
        &self,
        name: Option<&String>,
        path: &str,
    ) -> Result<Option<usize>, Fault> {
        name.map(|name| choose("element", name, self.elements))
            .transpose()
            .within("element")
            .within(path)
    }

    /// The numbers of some skills, each once.
    fn skills_named(&self, names: &[String], path: &str) -> Result<Vec<usize>, Fault> {
        lists::count(path, names.len(), 0..=MAX_SKILLS)?;
        let known = self.config.skills.iter().map(|skill| skill.name.as_str()).collect_vec();
        let mut found = Vec::new();
        for (at, name) in names.iter().enumerate() {
            let skill = choose("skill", name, &known).within(at).within(path)?;
            if !found.contains(&skill) {
                found.push(skill);
            }
        }
        Ok(found)
    }

    /// Whom a skill is for, if it does not say.
    fn natural_aim(&self, on: Option<Trigger>, effects: &[(String, EffectConfig)]) -> Aim {
        let any = |test: fn(&EffectConfig) -> bool| {
            effects.iter().any(|(_, effect)| effect.target.is_none() && test(effect))
        };
        match on {
            _ if self.helps_foes || any(EffectConfig::hurts) => Aim::Foe,
            Some(Trigger::Death) => Aim::User,
            _ if any(|effect| effect.revive.is_some()) => Aim::FallenAlly,
            None | Some(Trigger::Hit | Trigger::BeingHit)
                if any(|effect| effect.status.is_some()) && !any(EffectConfig::helps) =>
            {
                Aim::Foe
            }
            _ if on.is_some() || any(|effect| effect.helps() || !effect.cleanse.is_empty()) => {
                Aim::User
            }
            // Its effects all have targets of their own, and the first that is a choice is the skill's.
            _ => effects
                .iter()
                .filter_map(|(_, effect)| effect.target)
                .find(|aim| matches!(aim, Aim::Foe | Aim::Ally | Aim::FallenAlly))
                .or(effects.first().and_then(|first| first.1.target))
                .unwrap_or(Aim::Foe),
        }
    }

    pub(super) fn skill(&self, at: usize, keys: &SkillConfig) -> Result<Skill, Fault> {
        let path = format!("skills.{at}");
        lists::count("effects", keys.effects.len(), 0..=MAX_EFFECTS).within(&path)?;
        if keys.below_permille.is_some() != (keys.on == Some(Trigger::LowHp)) {
            return Err(Fault::at(
                "belowPermille",
                "`belowPermille` and the trigger `lowHp` go together",
            )
            .within(&path));
        }
        let listed = keys.all_effects().collect_vec();
        let aim = keys.target.unwrap_or_else(|| self.natural_aim(keys.on, &listed));
        let effects: Vec<_> = listed
            .iter()
            .map(|(place, effect)| self.effect(effect, keys.on, aim, &format!("{path}{place}")))
            .try_collect()?;
        let is_only =
            |rest: EffectConfig| listed.len() == 1 && keys.gains.is_empty() && rest.is_empty();
        let first = listed.first().map(|first| &first.1);
        let costs = self.amounts(&keys.costs, &format!("{path}.costs"), Role::Steady, false)?;
        let fixed = |(stat, cost): &(usize, Cell)| Some((*stat, cost.formula.constant()?.clone()));
        Ok(Skill {
            fixed_costs: costs
                .iter()
                .map(fixed)
                .collect::<Option<_>>()
                .filter(|_| keys.gains.is_empty()),
            on: keys.on,
            below: keys.below_permille.unwrap_or_default(),
            aim,
            when: self.cell(keys.when.as_ref(), &path, "when", Role::Steady)?,
            chance: self.cell(keys.chance.as_ref(), &path, "chance", Role::Chance)?,
            costs,
            gains: self.amounts(&keys.gains, &format!("{path}.gains"), Role::Amount, false)?,
            cooldown: keys.cooldown.u32(),
            uses: keys.uses.map(|uses| uses.get() as u16),
            element: self.element(keys.element.as_ref(), &path)?,
            only_summons: first
                .filter(|&first| is_only(EffectConfig { summon: None, ..first.clone() }))
                .and_then(|_| effects[0].summon),
            only_cleanses: first.is_some_and(|first| {
                is_only(EffectConfig { cleanse: Vec::new(), ..first.clone() })
                    && effects[0].aim == aim
            }),
            effects,
        })
    }

    fn effect(
        &self,
        keys: &EffectConfig,
        on: Option<Trigger>,
        skill_aim: Aim,
        path: &str,
    ) -> Result<Effect, Fault> {
        let helps_user = keys.target.is_none() && skill_aim.is_at_foes() && !self.helps_foes;
        // With nothing for the foes, it happens once and not for each of them.
        let is_for_user = helps_user && keys.helps() && !keys.hurts() && !keys.alters();
        let aim = keys.target.unwrap_or(if is_for_user { Aim::User } else { skill_aim });
        let may_revive = aim == Aim::FallenAlly
            || aim == Aim::AllAllies
            || (aim, on) == (Aim::User, Some(Trigger::Death));
        let refusal = match () {
            () if keys.status.is_none() && keys.status_chance.is_some() => {
                Some(("statusChance", "this needs a `status`"))
            }
            () if keys.is_empty() => Some(("", "this effect does nothing")),
            () if keys.attack && keys.damage.is_some() => {
                Some(("attack", "give `attack` or `damage`, not both"))
            }
            () if keys.revive.is_some() && !may_revive => Some((
                "revive",
                "this needs the target `fallenAlly` or `allAllies`, or `user` on `death`",
            )),
            () => None,
        };
        if let Some((key, message)) = refusal {
            return Err(Fault::at(key, message).within(path));
        }
        let statuses = self.config.statuses.iter().map(|status| status.name.as_str()).collect_vec();
        let cleanse = |(at, name): (usize, &String)| {
            let found =
                choose("status", name, &[&statuses[..], &["harmful", "helpful", "all"]].concat());
            let found = found.within(at).within("cleanse").within(path)?;
            Ok::<_, Fault>(
                found.checked_sub(statuses.len()).map_or(Cleanse::Status(found), |group| {
                    [Cleanse::Harmful, Cleanse::Helpful, Cleanse::All][group]
                }),
            )
        };
        let summon = |name: &String| {
            lists::find("summon", name, self.config.summons.iter().map(|summon| &summon.name))
        };
        let amount = |text: &Option<FormulaText>, key: &str| {
            self.cell(text.as_ref(), path, key, Role::Amount)
        };
        Ok(Effect {
            aim,
            helps_user,
            when: self.cell(keys.when.as_ref(), path, "when", Role::Steady)?,
            chance: self.cell(keys.chance.as_ref(), path, "chance", Role::Chance)?,
            times: keys.times.map_or(1, Int::u32),
            attack: keys.attack,
            damage: amount(&keys.damage, "damage")?,
            direct_damage: amount(&keys.direct_damage, "directDamage")?,
            revive: amount(&keys.revive, "revive")?,
            heal: amount(&keys.heal, "heal")?,
            shield: amount(&keys.shield, "shield")?,
            cleanse: keys.cleanse.iter().enumerate().map(cleanse).try_collect()?,
            status: keys
                .status
                .as_ref()
                .map(|name| choose("status", name, &statuses))
                .transpose()
                .within("status")
                .within(path)?,
            status_chance: self.cell(
                keys.status_chance.as_ref(),
                path,
                "statusChance",
                Role::Chance,
            )?,
            summon: keys.summon.as_ref().map(summon).transpose().within("summon").within(path)?,
            gains: self.amounts(&keys.gains, &format!("{path}.gains"), Role::Amount, true)?,
        })
    }

    pub(super) fn status(&self, at: usize, keys: &StatusConfig) -> Result<Status, Fault> {
        let path = format!("statuses.{at}");
        let passives = self.skills_named(&keys.passives, &format!("{path}.passives"))?;
        if let Some(active) = passives
            .iter()
            .map(|&skill| &self.config.skills[skill])
            .find(|skill| skill.on.is_none())
        {
            return Err(Fault::at(
                "passives",
                format_args!("`{}` has no `on`, so it is no passive", active.name),
            )
            .within(path));
        }
        // Results write the default out for every status.
        if keys.stacking != Stacking::Stack
            && keys.max_stacks.get() > 1
            && keys.max_stacks != Int::default()
        {
            return Err(Fault::at("maxStacks", r#"this needs "stacking": "stack""#).within(path));
        }
        Ok(Status {
            turns: keys.turns.u32(),
            damage: self.cell(keys.damage.as_ref(), &path, "damage", Role::Amount)?,
            stun: keys.stun,
            taunt: keys.taunt,
            passives,
            changes: self.amounts(&keys.changes, &format!("{path}.changes"), Role::Amount, true)?,
            stacking: keys.stacking,
            max_stacks: keys.max_stacks.usize(),
        })
    }

    pub(super) fn phases(&self, fighter: &Fighter, path: &str) -> Result<Vec<Phase>, Fault> {
        lists::count("phases", fighter.phases.len(), 0..=MAX_PHASES).within(path)?;
        let split = |names: &[String], path: &str| -> Result<(Vec<_>, Vec<_>), Fault> {
            Ok(self
                .skills_named(names, &format!("{path}.skills"))?
                .into_iter()
                .partition(|&skill| self.config.skills[skill].on.is_none()))
        };
        let (skills, passives) = split(&fighter.skills, path)?;
        let mut phases = vec![Phase { below: Permille::ALL, skills, passives, stats: Vec::new() }];
        for (at, PhaseConfig { below_permille, skills, stats }) in fighter.phases.iter().enumerate()
        {
            let path = format!("{path}.phases.{at}");
            if at > 0 && *below_permille >= phases[at].below {
                return Err(Fault::at(
                    "belowPermille",
                    "each phase must begin lower than the one before",
                )
                .within(path));
            }
            refuse_fraction("belowPermille", *below_permille).within(&path)?;
            let kept = || Ok((phases[at].skills.clone(), phases[at].passives.clone()));
            let (skills, passives) =
                skills.as_ref().map_or_else(kept, |names| split(names, &path))?;
            let stats = self.amounts(stats, &format!("{path}.stats"), Role::Amount, true)?;
            phases.push(Phase { below: *below_permille, skills, passives, stats });
        }
        Ok(phases)
    }
}
