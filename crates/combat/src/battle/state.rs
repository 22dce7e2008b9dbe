//! A battle in play.

use super::Battle;
use super::kind::{ATTACK, DEFENSE, Kind, MAX_HP};
use crate::fight::{MAX_AMOUNT, whole};
use permille_config::Fault;
use permille_formula::Number;
use permille_sim::Status;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Stands for no fighter.
pub(super) const NOBODY: u8 = u8::MAX;

/// What a fighter does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleAction {
    /// The number of its skill in the config, or none for a plain attack.
    pub skill: Option<u8>,
    /// The number of the fighter that it is used on. Where there is no choice, it is the first of that side who stands.
    pub target: u8,
}

/// A battle at a turn of one of the party.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    pub(super) hp: Vec<i64>,
    pub(super) bodies: Vec<Body>,
    /// For each fighter in turn, the stats that anything can change.
    pub(super) stats: Vec<Number>,
    /// For each fighter, its statuses. It is empty in a battle that has none.
    pub(super) held: Vec<Vec<Held>>,
    /// For each fighter and then each skill.
    pub(super) timers: Vec<Timer>,
    pub(super) clock: Clock,
    /// How many stand on each side.
    pub(super) standing: [u8; 2],
    pub(super) status: Status,
    pub(super) fault: Option<Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub(super) round: u32,
    /// The waves that have come after the first.
    pub(super) wave: u8,
    /// The order of this round. While it is empty, that is the order in which the battle starts.
    pub(super) order: Vec<u8>,
    /// Whether a speed has changed since that was sorted.
    pub(super) is_stale: bool,
    /// The places in the order that are left of this round or, with a gauge, its turns.
    pub(super) left: u8,
    pub(super) actor: u8,
    /// The swings that the actor has made in this turn.
    pub(super) swung: u8,
    /// Whether anyone has acted in this round.
    pub(super) has_acted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) attack: i64,
    pub(crate) defense: i64,
    pub(super) max_hp: i64,
    /// A bit for each changing stat that is not as it began.
    pub(super) changed: u64,
    pub(super) shield: i64,
    pub(super) gauge: i64,
    pub(super) misses: u32,
    pub(super) turns: u32,
    pub(super) kind: u8,
    pub(super) phase: u8,
    /// Whether it stands or lies on the field. One that is yet to come, or is gone, does not.
    pub(super) is_here: bool,
    /// Whether some status ends with its next turn.
    pub(super) ends_statuses: bool,
    /// By [`Total`].
    pub(super) totals: [u64; TOTALS],
}

/// What is added up for each fighter.
#[derive(Clone, Copy)]
pub(super) enum Total {
    Damage,
    Taken,
    Healing,
    Shielding,
    Deaths,
}

pub(super) const TOTALS: usize = 5;

/// A status on a fighter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Held {
    pub(super) status: usize,
    /// The holder's turns that it has yet to act on.
    pub(super) turns: u32,
    pub(super) damage: i64,
    #[serde(with = "super::save::amounts")]
    pub(super) changes: Vec<(usize, Number)>,
    /// Who left it.
    pub(super) source: u8,
    /// In whose turn it was left. Once its turns are used up, it ends with that fighter's next.
    pub(super) ends_with: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Timer {
    /// The number of the owner's turn from which it can be used.
    pub(super) ready_at: u32,
    pub(super) used: u16,
    /// Whether it has been set off in the chain that is being played.
    #[serde(skip)]
    pub(super) is_in_chain: bool,
}

impl BattleState {
    /// Each fighter's hit points, the party's first. They are 0 for one that has fallen or is yet to come.
    pub fn hp(&self) -> &[i64] {
        &self.hp
    }

    /// The fighter whose turn it is.
    pub fn actor(&self) -> usize {
        self.clock.actor.into()
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.clock.round
    }

    #[inline]
    pub(super) fn add(&mut self, body: usize, total: Total, amount: i64) {
        let sum = &mut self.bodies[body].totals[total as usize];
        *sum = sum.saturating_add(amount as u64);
    }

    #[inline]
    pub(super) fn held(&self, body: usize) -> &[Held] {
        self.held.get(body).map_or(&[], Vec::as_slice)
    }

    /// Those of a side who stand.
    #[inline]
    pub(super) fn standing(&self, side: Range<usize>) -> impl Iterator<Item = usize> + Clone + '_ {
        side.clone().zip(&self.hp[side]).filter(|(_, hp)| **hp > 0).map(|(body, _)| body)
    }
}

impl Battle {
    /// 0 for the party, and 1 for the enemies.
    #[inline]
    pub(super) fn side(&self, body: usize) -> usize {
        usize::from(body >= self.first_enemy)
    }

    #[inline]
    pub(super) fn members(&self, side: usize) -> Range<usize> {
        if side == 0 { 0..self.first_enemy } else { self.first_enemy..self.opening.bodies.len() }
    }

    #[inline]
    pub(super) fn allies(&self, body: usize) -> Range<usize> {
        self.members(self.side(body))
    }

    #[inline]
    pub(super) fn foes(&self, body: usize) -> Range<usize> {
        self.members(1 - self.side(body))
    }

    #[inline]
    pub(super) fn kind(&self, body: usize) -> &Kind {
        &self.kinds[usize::from(self.opening.bodies[body].kind)]
    }

    #[inline]
    pub(super) fn stat<'a>(
        &'a self,
        state: &'a BattleState,
        body: usize,
        stat: usize,
    ) -> &'a Number {
        match self.columns[stat] {
            Some(column) => &state.stats[body * self.width + column],
            None => &self.kind(body).stats[stat],
        }
    }

    /// Sets a stat that can change, and what follows from it but for the hit points left.
    #[inline(always)]
    pub(super) fn set_stat(
        &self,
        state: &mut BattleState,
        body: usize,
        stat: usize,
        value: Number,
    ) {
        let Some(column) = self.columns[stat] else { return };
        let (kind, own) = (self.kind(body), &mut state.bodies[body]);
        // Columns past the mask share its last bit, which then stays set.
        if column < 63 && value == kind.stats[stat] {
            own.changed &= !(1 << column);
        } else {
            own.changed |= 1 << column.min(63);
        }
        match stat {
            ATTACK => own.attack = whole(&value).clamp(-self.most_attack(), self.most_attack()),
            DEFENSE => own.defense = whole(&value).clamp(kind.fresh.defense.min(0), 1_000_000),
            MAX_HP => own.max_hp = whole(&value).max(1),
            super::kind::SPEED => state.clock.is_stale = true,
            _ => {}
        }
        state.stats[body * self.width + column] = value;
    }

    fn most_attack(&self) -> i64 {
        if self.attack.is_some() { MAX_AMOUNT } else { 1_000_000 }
    }

    #[inline]
    pub(super) fn timer(&self, body: usize, skill: usize) -> usize {
        body * self.skills.len() + skill
    }
}
