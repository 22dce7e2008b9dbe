//! What happens in a battle, turn by turn.

use super::config::{Aim, Stacking};
use super::rules::{ATTACK, Amounts, Battle, Cell, DEFENSE, FIRST_STAT, HP_LEFT, SHIELD, SPEED};
use crate::fight::expression::Expression;
use crate::fight::{Swing, Tactic};
use permille_config::{Fault, Within};
use permille_formula::{Inputs, Number};
use permille_rng::Chance;
use permille_sim::{Outcome, Status};
use std::ops::Range;

const MAX_AMOUNT: i64 = 1_000_000_000_000_000;

/// What a fighter does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleAction {
    /// The number of its skill in the config, or none for a plain attack.
    pub skill: Option<u8>,
    /// The number of the fighter that it is used on. For a whole side, it is the first of them who stands.
    pub target: u8,
}

/// A battle at a turn of one of the party.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    /// Each fighter's stats in turn, as they are now.
    pub(super) stats: Vec<Number>,
    pub(super) hp: Vec<i64>,
    pub(super) fighters: Vec<Condition>,
    /// For each fighter and then each skill, the turns until it is ready and how often it has been used.
    pub(super) timers: Vec<(u32, u32)>,
    /// Who has yet to act in this round, last first.
    pub(super) waiting: Vec<u8>,
    pub(super) actor: usize,
    pub(super) round: u32,
    pub(super) status: Status,
    pub(super) fault: Option<Fault>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Condition {
    misses: u32,
    pub(super) phase: usize,
    held: Vec<Held>,
}

/// A status on a fighter.
#[derive(Clone, Debug, PartialEq)]
struct Held {
    status: usize,
    turns: u32,
    damage: i64,
    changes: Vec<(usize, Number)>,
}

impl BattleState {
    /// Each fighter's hit points, the party's first.
    pub fn hp(&self) -> &[i64] {
        &self.hp
    }

    /// The fighter whose turn it is.
    pub fn actor(&self) -> usize {
        self.actor
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }
}

/// What a formula sees of one fighter's action on another.
pub(super) struct Pair<'a> {
    head: [i64; FIRST_STAT],
    sides: [&'a [Number]; 2],
}

impl Inputs for Pair<'_> {
    #[inline]
    fn get(&self, input: usize) -> Number {
        input
            .checked_sub(FIRST_STAT)
            .map_or_else(|| self.head[input].into(), |stat| self.sides[stat % 2][stat / 2].clone())
    }
}

impl Cell {
    #[inline]
    pub(super) fn roll(&self, pair: &Pair<'_>, chance: &mut impl Chance) -> Result<Number, Fault> {
        self.formula.roll(pair, chance).map_err(|error| Fault::from(error).within(&self.path))
    }

    /// The value of one that has no luck in it.
    pub(super) fn value(&self, pair: &Pair<'_>) -> Result<Number, Fault> {
        self.formula.value(pair).map_err(|error| Fault::from(error).within(&self.path))
    }
}

fn whole(number: &Number) -> i64 {
    number
        .floor()
        .unwrap_or(if *number > Number::ZERO { MAX_AMOUNT } else { -MAX_AMOUNT })
        .clamp(-MAX_AMOUNT, MAX_AMOUNT)
}

fn rolled(
    amounts: &Amounts,
    pair: &Pair<'_>,
    chance: &mut impl Chance,
) -> Result<Vec<(usize, Number)>, Fault> {
    amounts.iter().map(|(stat, cell)| Ok((*stat, cell.roll(pair, chance)?))).collect()
}

impl Battle {
    pub(super) fn pair<'a>(
        &self,
        state: &'a BattleState,
        user: usize,
        target: usize,
        [roll, power, critical]: [i64; 3],
    ) -> Pair<'a> {
        Pair {
            head: [roll, power, critical, state.round.into()],
            sides: [user, target].map(|body| &state.stats[body * self.width..][..self.width]),
        }
    }

    /// A fighter's own side, and then the other.
    pub(super) fn sides(&self, body: usize) -> [Range<usize>; 2] {
        let sides = [0..self.party, self.party..self.bodies.len()];
        if body < self.party { sides } else { [sides[1].clone(), sides[0].clone()] }
    }

    /// Those among whom a skill picks its target, or all of whom it reaches.
    pub(super) fn reach(&self, user: usize, aim: Aim) -> Range<usize> {
        let [own, other] = self.sides(user);
        match aim {
            Aim::Foe | Aim::AllFoes => other,
            Aim::Ally | Aim::AllAllies => own,
            Aim::User => user..user + 1,
        }
    }

    /// The skills that the fighter whose turn it is can use, in its order.
    pub(super) fn usable<'a>(&'a self, state: &'a BattleState) -> impl Iterator<Item = usize> + 'a {
        let user = state.actor;
        self.bodies[user].phases[state.fighters[user].phase].skills.iter().copied().filter(
            move |&at| {
                let (skill, (waits, used), pair) = (
                    &self.skills[at],
                    state.timers[user * self.skills.len() + at],
                    self.pair(state, user, user, [0; 3]),
                );
                // A cost that fails is met again when it is paid, and stops the battle there.
                waits == 0
                    && used < skill.uses
                    && skill.costs.iter().all(|(stat, cost)| {
                        !cost.value(&pair).is_ok_and(|cost| cost > pair.sides[0][*stat])
                    })
            },
        )
    }

    /// The first skill of the actor's list that it can use and whose condition holds, or else an attack.
    pub(super) fn preferred(
        &self,
        state: &BattleState,
        tactic: Tactic,
        is_allowed: impl Fn(Option<u8>) -> bool,
        chance: &mut impl Chance,
    ) -> Result<BattleAction, Fault> {
        let (user, foes) = (state.actor, self.reach(state.actor, Aim::Foe));
        let foe = foes.start + tactic.target(&state.hp[foes], chance).unwrap_or(0);
        for at in self.usable(state).filter(|&at| is_allowed(Some(at as u8))) {
            let skill = &self.skills[at];
            let mut standing = self.reach(user, skill.aim).filter(|&body| state.hp[body] > 0);
            let share_left = |&body: &usize| {
                i128::from(state.hp[body]) * 1_000_000 / i128::from(self.bodies[body].fighter.hp())
            };
            // A skill for allies is judged by the one who needs it most.
            let judged = if matches!(skill.aim, Aim::Foe | Aim::AllFoes) {
                foe
            } else {
                standing.clone().min_by_key(share_left).unwrap_or(user)
            };
            if skill.when.as_ref().map_or(Ok(false), |when| {
                when.value(&self.pair(state, user, judged, [0; 3])).map(|holds| holds.is_zero())
            })? {
                continue;
            }
            let target = if matches!(skill.aim, Aim::AllFoes | Aim::AllAllies) {
                standing.next().unwrap_or(user)
            } else {
                judged
            };
            return Ok(BattleAction { skill: Some(at as u8), target: target as u8 });
        }
        Ok(BattleAction { skill: None, target: foe as u8 })
    }

    fn add(
        &self,
        state: &mut BattleState,
        body: usize,
        stat: usize,
        amount: &Number,
        is_removed: bool,
    ) -> Result<(), Fault> {
        let value = &mut state.stats[body * self.width + stat];
        let changed =
            if is_removed { value.checked_sub(amount) } else { value.checked_add(amount) };
        *value = changed.ok_or_else(|| {
            Fault::new(format_args!("a stat of `{}` overflows", self.bodies[body].fighter.name()))
        })?;
        Ok(())
    }

    /// Takes hit points, or for a negative amount restores them. A fall can begin a phase or end the battle.
    fn hurt(
        &self,
        state: &mut BattleState,
        body: usize,
        amount: i64,
        chance: &mut impl Chance,
    ) -> Result<(), Fault> {
        let (full, row) = (self.bodies[body].fighter.hp(), body * self.width);
        let shield = whole(&state.stats[row + SHIELD]);
        let absorbed = shield.min(amount.max(0));
        state.hp[body] = (state.hp[body] - amount + absorbed).clamp(0, full);
        (state.stats[row + SHIELD], state.stats[row + HP_LEFT]) =
            ((shield - absorbed).into(), state.hp[body].into());
        let has_begun = |below: permille_math::Permille, hp: i64| {
            hp * i64::from(below.fraction().1) < full * i64::from(below.fraction().0)
        };
        while let Some(phase) = self.bodies[body]
            .phases
            .get(state.fighters[body].phase + 1)
            .filter(|phase| has_begun(phase.below, state.hp[body]))
        {
            state.fighters[body].phase += 1;
            // Statuses are lifted meanwhile, so that what they change is given back when they end.
            let held = std::mem::take(&mut state.fighters[body].held);
            held.iter().try_for_each(|held| self.apply(state, body, held, true))?;
            for (stat, value) in
                rolled(&phase.stats, &self.pair(state, body, body, [0; 3]), chance)?
            {
                state.stats[row + stat] = value;
            }
            held.iter().try_for_each(|held| self.apply(state, body, held, false))?;
            state.fighters[body].held = held;
        }
        if state.status == Status::Turn(0)
            && state.hp[self.sides(body)[0].clone()].iter().all(|&hp| hp == 0)
        {
            state.status =
                Status::Over(if body < self.party { Outcome::Loss } else { Outcome::Win });
        }
        Ok(())
    }

    fn apply(
        &self,
        state: &mut BattleState,
        body: usize,
        held: &Held,
        is_removed: bool,
    ) -> Result<(), Fault> {
        held.changes
            .iter()
            .try_for_each(|(stat, amount)| self.add(state, body, *stat, amount, is_removed))?;
        self.add(
            state,
            body,
            self.width - self.statuses.len() + held.status,
            &Number::ONE,
            is_removed,
        )
    }

    fn leave_status(
        &self,
        state: &mut BattleState,
        user: usize,
        target: usize,
        at: usize,
        chance: &mut impl Chance,
    ) -> Result<(), Fault> {
        let (status, held) = (&self.statuses[at], &mut state.fighters[target].held);
        if let Some(oldest) = held.iter().position(|held| held.status == at) {
            match status.stacking {
                Stacking::Ignore => return Ok(()),
                Stacking::Extend => {
                    held[oldest].turns += status.turns;
                    return Ok(());
                }
                Stacking::Stack
                    if held.iter().filter(|held| held.status == at).count() < status.max_stacks => {
                }
                Stacking::Stack | Stacking::Refresh => {
                    let replaced = held.remove(oldest);
                    self.apply(state, target, &replaced, true)?;
                }
            }
        }
        let pair = self.pair(state, user, target, [0; 3]);
        let damage = status
            .damage
            .as_ref()
            .map_or(Ok(0), |damage| damage.roll(&pair, chance).map(|damage| whole(&damage)))?;
        let held = Held {
            status: at,
            turns: status.turns,
            damage,
            changes: rolled(&status.changes, &pair, chance)?,
        };
        self.apply(state, target, &held, false)?;
        state.fighters[target].held.push(held);
        Ok(())
    }

    /// One swing, by an expression or else the built-in formula. It says whether it hit.
    fn strike(
        &self,
        state: &mut BattleState,
        [user, target]: [usize; 2],
        expression: Option<&Expression>,
        chance: &mut impl Chance,
    ) -> Result<bool, Fault> {
        let [attacker, defender] = [user, target].map(|body| &self.bodies[body].fighter);
        let [attack, defense] = [(user, ATTACK), (target, DEFENSE)]
            .map(|(body, stat)| whole(&state.stats[body * self.width + stat]));
        let swing = Swing::between(self.config.formula.built_in(), None, attacker, defender)
            .with_stats(attack, defense);
        let Some(hit) = swing.connect(&mut state.fighters[user].misses, chance) else {
            return Ok(false);
        };
        let damage = match expression {
            Some(expression) => expression
                .roll(&self.pair(state, user, target, hit), attacker, hit[2] != 0, chance)
                .map_err(|fault| Expression::blame(&fault, [attacker, defender]))?,
            None => swing.wound(hit[1], chance),
        };
        self.hurt(state, target, damage, chance).map(|()| true)
    }

    /// Further swings go on to the next foe once the target has fallen.
    fn plain_attack(
        &self,
        state: &mut BattleState,
        mut target: usize,
        chance: &mut impl Chance,
    ) -> Result<(), Fault> {
        let (user, foes) = (state.actor, self.reach(state.actor, Aim::Foe));
        let fighter = &self.bodies[user].fighter;
        for _ in 0..fighter.swings.get() {
            if state.hp[target] == 0 {
                target = foes.clone().find(|&foe| state.hp[foe] > 0).unwrap_or(target);
            }
            for foe in if fighter.hits_all { foes.clone() } else { target..target + 1 } {
                if state.hp[foe] > 0 {
                    self.strike(state, [user, foe], self.attack.as_ref(), chance)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn act(
        &self,
        state: &mut BattleState,
        action: BattleAction,
        chance: &mut impl Chance,
    ) -> Result<(), Fault> {
        let (user, chosen) = (state.actor, usize::from(action.target));
        let Some(at) = action.skill.map(usize::from) else {
            return self.plain_attack(state, chosen, chance);
        };
        let (skill, pair) = (&self.skills[at], self.pair(state, user, user, [0; 3]));
        let (costs, gains) =
            (rolled(&skill.costs, &pair, chance)?, rolled(&skill.gains, &pair, chance)?);
        let timer = &mut state.timers[user * self.skills.len() + at];
        *timer = (skill.cooldown + 1, timer.1 + 1);
        for target in if matches!(skill.aim, Aim::AllFoes | Aim::AllAllies) {
            self.reach(user, skill.aim)
        } else {
            chosen..chosen + 1
        } {
            let is_struck = state.hp[target] > 0 && skill.damage.is_some();
            let has_missed =
                is_struck && !self.strike(state, [user, target], skill.damage.as_ref(), chance)?;
            if has_missed || state.hp[target] == 0 {
                continue;
            }
            let pair = self.pair(state, user, target, [0; 3]);
            let mut amount = |cell: &Option<Cell>| {
                cell.as_ref().map_or(Ok(0), |cell| {
                    cell.roll(&pair, chance).map(|amount| whole(&amount).max(0))
                })
            };
            let (heal, shield) = (amount(&skill.heal)?, amount(&skill.shield)?);
            let odds = skill
                .status_chance
                .as_ref()
                .map(|cell| cell.roll(&pair, chance))
                .transpose()?
                .map(|odds| odds.to_odds());
            if heal > 0 {
                self.hurt(state, target, -heal, chance)?;
            }
            self.add(state, target, SHIELD, &shield.into(), false)?;
            if let Some(status) =
                skill.status.filter(|_| odds.is_none_or(|(hits, tries)| chance.odds(hits, tries)))
            {
                self.leave_status(state, user, target, status, chance)?;
            }
        }
        // Last, so that the skill's formulas see the user as it was.
        costs.iter().try_for_each(|(stat, cost)| self.add(state, user, *stat, cost, true))?;
        gains.iter().try_for_each(|(stat, gain)| self.add(state, user, *stat, gain, false))
    }

    /// Counts the actor's cooldowns and statuses down, and says whether it may act.
    fn begin_turn(&self, state: &mut BattleState, chance: &mut impl Chance) -> Result<bool, Fault> {
        let (body, skills) = (state.actor, self.skills.len());
        state.timers[body * skills..][..skills]
            .iter_mut()
            .for_each(|timer| timer.0 = timer.0.saturating_sub(1));
        while let Some(ended) = state.fighters[body].held.iter().position(|held| held.turns == 0) {
            let held = state.fighters[body].held.remove(ended);
            self.apply(state, body, &held, true)?;
        }
        let (mut damage, mut is_stunned) = (0_i64, false);
        for held in &mut state.fighters[body].held {
            held.turns -= 1;
            damage = (damage + held.damage).clamp(-MAX_AMOUNT, MAX_AMOUNT);
            is_stunned |= self.statuses[held.status].stun;
        }
        if damage != 0 {
            self.hurt(state, body, damage, chance)?;
        }
        Ok(state.hp[body] > 0 && !is_stunned)
    }

    /// Plays on to the party's next choice, or to the end.
    pub(super) fn play_on(
        &self,
        state: &mut BattleState,
        chance: &mut impl Chance,
    ) -> Result<(), Fault> {
        while state.status == Status::Turn(0) {
            let Some(next) = state.waiting.pop() else {
                if state.round == self.config.round_limit.u32() {
                    let is_rule = self.config.round_limit_loses;
                    state.status =
                        Status::Over(if is_rule { Outcome::Loss } else { Outcome::Draw });
                    break;
                }
                state.round += 1;
                let BattleState { waiting, stats, .. } = state;
                waiting.extend((0..self.bodies.len() as u8).rev());
                waiting.sort_by_key(|&body| {
                    (
                        &stats[usize::from(body) * self.width + SPEED],
                        (usize::from(body) < self.party) != self.config.ambushed,
                    )
                });
                continue;
            };
            state.actor = next.into();
            if state.hp[state.actor] == 0 || !self.begin_turn(state, chance)? {
                continue;
            }
            if state.actor < self.party {
                break;
            }
            let action = self.preferred(state, self.config.enemy_tactic, |_| true, chance)?;
            self.act(state, action, chance)?;
        }
        Ok(())
    }
}
