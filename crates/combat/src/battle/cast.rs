//! Who can come to use what in a battle, and whether they and their targets have the stats that it reads.

use super::cell::Cell;
use super::kind::{ATTACK, DEFENSE, Given, SPEED, StatNames};
use super::rules::{Battle, Checks};
use super::skill::Amounts;
use super::skill_config::{Aim, Trigger};
use permille_config::{Fault, is_near_miss, unknown};
use permille_formula::{Number, Scope};
use std::collections::{BTreeMap, BTreeSet};

/// What sheets often write for the stats that the engine itself reads.
const SHORT_NAMES: [(&str, usize); 3] = [("atk", ATTACK), ("def", DEFENSE), ("spd", SPEED)];

/// Keys of a fighter that look like stats, but that the engine reads only beside `stats`.
const OWN_KEYS: [&str; 5] =
    ["hitPermille", "streakPermille", "critPermille", "critMultiplier", "swings"];

pub(super) struct Cast {
    /// For each kind, whether it can be on the field.
    pub(super) appears: Vec<bool>,
    /// Each kind with each skill that it can come to have.
    pub(super) users: BTreeSet<(usize, usize)>,
}

impl Cast {
    pub(super) fn of(battle: &Battle) -> Self {
        let appears = battle.kinds.iter().map(|kind| kind.wave.is_some()).collect();
        let (mut cast, mut size) = (Self { appears, users: BTreeSet::new() }, None);
        // A summoned fighter or a status can bring further skills, so this goes on until it finds no more.
        while size.replace((cast.users.len(), cast.appears.clone()))
            != Some((cast.users.len(), cast.appears.clone()))
        {
            for (at, kind) in battle.kinds.iter().enumerate().filter(|(at, _)| cast.appears[*at]) {
                let skills =
                    kind.phases.iter().flat_map(|phase| phase.skills.iter().chain(&phase.passives));
                cast.users.extend(skills.map(|&skill| (at, skill)));
            }
            let mut granted = BTreeSet::new();
            for &(user, skill) in &cast.users {
                for effect in &battle.skills[skill].effects {
                    if let Some(summon) = effect.summon {
                        cast.appears[battle.summoned_kind(battle.kinds[user].side, summon)] = true;
                    }
                    if let Some(status) =
                        effect.status.filter(|&status| !battle.statuses[status].passives.is_empty())
                    {
                        granted.extend(
                            cast.targets(battle, user, effect.aim).map(|holder| (holder, status)),
                        );
                    }
                }
            }
            for (holder, status) in granted {
                cast.users
                    .extend(battle.statuses[status].passives.iter().map(|&skill| (holder, skill)));
            }
        }
        cast
    }

    fn targets<'a>(
        &'a self,
        battle: &'a Battle,
        user: usize,
        aim: Aim,
    ) -> impl Iterator<Item = usize> + 'a {
        let side = battle.kinds[user].side ^ usize::from(aim.is_at_foes());
        (0..battle.kinds.len()).filter(move |&at| {
            self.appears[at] && battle.kinds[at].side == side && (aim != Aim::User || at == user)
        })
    }

    /// Refuses a stat that nothing reads, if the fighter lacks one of nearly that name which something does.
    pub(super) fn check_spelling(
        battle: &Battle,
        names: &StatNames,
        formulas: &[BTreeMap<usize, Given>],
        mut is_read: Vec<bool>,
    ) -> Result<(), Fault> {
        for given in formulas.iter().flat_map(BTreeMap::values) {
            given.formula.inputs().iter().for_each(|&stat| is_read[stat] = true);
        }
        is_read[SPEED] = true;
        if battle.attack.as_ref().is_none_or(|attack| attack.formula.inputs().contains(&1)) {
            is_read[ATTACK] = true;
        }
        is_read[DEFENSE] |= battle.attack.is_none();
        for (kind, formulas) in battle.kinds.iter().zip(formulas) {
            for (&stat, given) in
                formulas.iter().filter(|(stat, _)| **stat > SPEED && !is_read[**stat])
            {
                let name = &names.names[stat];
                if OWN_KEYS.iter().any(|key| key.eq_ignore_ascii_case(name)) {
                    return Err(Fault::at(
                        &given.path,
                        format_args!("nothing reads `{name}` among the stats"),
                    )
                    .with_help("it is a key of a fighter, so write it beside `stats`"));
                }
                let is_meant = |&meant: &usize| {
                    let is_short = SHORT_NAMES
                        .iter()
                        .any(|short| short.1 == meant && short.0.eq_ignore_ascii_case(name));
                    // A default of the battle's would hide the slip.
                    let is_default = |given: &Given| given.path.starts_with("stats.");
                    let falls_back = formulas.get(&meant).is_some_and(|own| {
                        is_default(own) && own.formula.inputs().is_empty() && !is_default(given)
                    });
                    is_read[meant]
                        && (!kind.has[meant] || falls_back)
                        && (is_short || is_near_miss(name, &names.names[meant]))
                };
                if let Some(meant) = (ATTACK..names.names.len()).find(is_meant) {
                    let message = format_args!(
                        "nothing reads `{name}`, and `{}` has no `{}`",
                        kind.name, names.names[meant]
                    );
                    return Err(Fault::at(&given.path, message)
                        .with_help(format_args!("did you mean `{}`?", names.names[meant])));
                }
            }
        }
        Ok(())
    }

    /// Refuses a formula that can come to read a stat which its fighter lacks.
    pub(super) fn check_stats(
        &self,
        battle: &Battle,
        names: &StatNames,
        formulas: &[BTreeMap<usize, Given>],
        is_read: &[bool],
        checks: Checks,
    ) -> Result<(), Fault> {
        let has = |kind: usize, stat: usize, reader: &str| match &battle.kinds[kind] {
            kind if kind.lacks(stat) => {
                Err(names.lacking((&kind.name, &kind.path, &kind.has), stat, reader))
            }
            _ => Ok(()),
        };
        let check = |cell: &Cell, user: usize, aim: Aim| {
            cell.stats().try_for_each(|(side, stat)| match side {
                0 => has(user, stat, &cell.path),
                _ => self
                    .targets(battle, user, aim)
                    .try_for_each(|target| has(target, stat, &cell.path)),
            })
        };
        // A change to a stat that nobody has or reads is a slip of the pen.
        let check_changes = |amounts: &Amounts, user: usize, aim: Aim| {
            amounts.iter().try_for_each(|(stat, cell)| {
                if !is_read[*stat]
                    && battle.kinds.iter().all(|kind| kind.lacks(*stat))
                    && *stat > SPEED
                {
                    let known =
                        (ATTACK..names.names.len()).filter(|&own| !battle.kinds[user].lacks(own));
                    let known = Vec::from_iter(known.map(|own| names.names[own].as_str()));
                    return Err(permille_config::Within::within(
                        unknown("stat", &names.names[*stat], &known),
                        &cell.path,
                    ));
                }
                let mut all = formulas.iter().flatten();
                if !is_read[*stat]
                    && *stat > SPEED
                    && checks != Checks::OldSave
                    && let Some((&follower, _)) = all.find(|(_, given)| given.formula.inputs().contains(stat))
                {
                    let [name, follower] = [*stat, follower].map(|stat| &names.names[stat]);
                    let message = format_args!("changing `{name}` does nothing, since `{follower}` is worked out from it only once, before the battle");
                    return Err(Fault::at(&cell.path, message).with_help(format_args!("change `{follower}` itself")));
                }
                check(cell, user, aim)
            })
        };
        let is_checked = |kind: usize| {
            self.appears[kind] && (checks != Checks::PartyOnly || battle.kinds[kind].side == 0)
        };
        for (user, kind) in battle.kinds.iter().enumerate().filter(|(at, _)| is_checked(*at)) {
            if let Some(attack) = &battle.attack {
                check(attack, user, Aim::Foe)?;
                if kind.weapon.dice.is_some()
                    && attack.formula.inputs().iter().all(|&input| input >= 2)
                {
                    let fault = Fault::at(
                        &attack.path,
                        format_args!("`{}` has a weapon, which this formula leaves out", kind.name),
                    );
                    return Err(fault.with_help(
                        "use `roll` for the weapon's roll, or `power` for that with `attack`",
                    ));
                }
            }
            kind.phases
                .iter()
                .try_for_each(|phase| check_changes(&phase.stats, user, Aim::User))?;
        }
        for &(user, skill) in self.users.iter().filter(|(user, _)| is_checked(*user)) {
            let skill = &battle.skills[skill];
            let other = match skill.on {
                None => skill.aim,
                Some(Trigger::Hit | Trigger::BeingHit | Trigger::Kill | Trigger::Death) => Aim::Foe,
                Some(Trigger::AllyDeath) => Aim::Ally,
                Some(_) => Aim::User,
            };
            skill.when.iter().chain(&skill.chance).try_for_each(|cell| check(cell, user, other))?;
            skill.costs.iter().try_for_each(|(stat, cell)| {
                has(user, *stat, &cell.path).and(check(cell, user, Aim::User))
            })?;
            check_changes(&skill.gains, user, Aim::User)?;
            for effect in &skill.effects {
                effect.cells().try_for_each(|cell| check(cell, user, effect.aim))?;
                check_changes(&effect.gains, user, effect.aim)?;
                if let Some(status) = effect.status.map(|status| &battle.statuses[status]) {
                    status.cells().try_for_each(|cell| check(cell, user, effect.aim))?;
                    check_changes(&status.changes, user, effect.aim)?;
                }
            }
            let chances =
                skill.effects.iter().flat_map(|effect| [&effect.chance, &effect.status_chance]);
            for cell in chances
                .chain([&skill.chance])
                .flatten()
                .filter(|cell| Scope::is_name(cell.formula.text().trim()))
            {
                // A bare stat of 40 has the same two readings as a bare 40.
                for (side, stat) in cell.stats() {
                    let owners =
                        self.targets(battle, user, if side == 0 { Aim::User } else { skill.aim });
                    if let Some(owner) = owners
                        .map(|owner| &battle.kinds[owner])
                        .find(|owner| owner.stats.get(stat) > Some(&Number::ONE))
                    {
                        let message = format_args!(
                            "a chance is from 0 to 1, and for `{}` this is {:#}",
                            owner.name, owner.stats[stat]
                        );
                        return Err(Fault::at(&cell.path, message)
                            .with_help("if the stat is in per cent, divide it by 100"));
                    }
                }
            }
        }
        Ok(())
    }
}
