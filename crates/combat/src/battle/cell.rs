//! A battle's formulas, and what they see.

use super::kind::{HP, HP_LEFT, Kind, MAX_HP, SHIELD};
use super::{Battle, BattleState};
use permille_config::Fault;
use permille_formula::{Formula, Inputs, Number};
use permille_rng::Chance;
use std::sync::OnceLock;

/// A formula's first inputs. Then comes each stat for `a` and for `b` in turn, and then the stacks of each status.
pub(super) const HEAD: [&str; 5] = ["roll", "power", "critical", "dealt", "round"];
const ROUND: usize = 4;

/// A formula for one kind of user on each kind of target, and each way that their stats can have changed.
type Row = Box<[OnceLock<Box<Formula>>]>;

/// A formula with its place in the config.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub(crate) formula: Formula,
    pub(super) path: String,
    /// Whether it reads neither `power` nor `critical`, so that a critical multiplies its result.
    pub(crate) ignores_criticals: bool,
    /// The changing stats that it reads of `a` and of `b`, as bits.
    reads: [u64; 2],
    /// Most of a formula is the same whenever the same two meet, so that part is worked out once.
    specialised: Box<[OnceLock<Row>]>,
}

/// The side and the stat that an input is, unless it is in the head.
#[inline]
fn stat_of(input: usize) -> Option<(usize, usize)> {
    input.checked_sub(HEAD.len()).map(|at| (at % 2, at / 2))
}

impl Cell {
    pub(super) fn new(
        formula: Formula,
        path: String,
        columns: &[Option<usize>],
        kinds: usize,
    ) -> Self {
        let mut reads = [0; 2];
        for (side, stat) in formula.inputs().iter().filter_map(|&input| stat_of(input)) {
            let column = columns.get(if stat == HP { MAX_HP } else { stat }).copied().flatten();
            reads[side] |= column.map_or(0, |column| 1 << column.min(63));
        }
        let ignores_criticals = !formula.inputs().iter().any(|input| (1..3).contains(input));
        let specialised = (0..if formula.inputs().is_empty() { 0 } else { kinds })
            .map(|_| OnceLock::new())
            .collect();
        Self { formula, path, ignores_criticals, reads, specialised }
    }

    /// The stats that it reads, each with 0 for `a` or 1 for `b`.
    pub(super) fn stats(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.formula.inputs().iter().filter_map(|&input| stat_of(input))
    }

    /// The formula for two kinds. `changed` has a bit for each of them whose stats are not as they began.
    #[inline(always)]
    pub(crate) fn between(&self, battle: &Battle, kinds: [usize; 2], changed: usize) -> &Formula {
        let Some(row) = self.specialised.get(kinds[0]) else { return &self.formula };
        let slot = kinds[1] * 4 + changed;
        match row.get().and_then(|row| row[slot].get()) {
            Some(formula) => formula,
            None => self.specialise(battle, kinds, changed),
        }
    }

    #[cold]
    fn specialise(&self, battle: &Battle, kinds: [usize; 2], changed: usize) -> &Formula {
        let known = |input: usize| {
            let (side, stat) = stat_of(input)?;
            let kind = &battle.kinds[kinds[side]];
            let column = battle.columns.get(if stat == HP { MAX_HP } else { stat })?;
            let varies = stat <= SHIELD
                || stat == HP && kind.hp_is_left
                || column.is_some() && changed >> side & 1 == 1;
            (!varies).then(|| kind.stats[stat].clone())
        };
        let row = self.specialised[kinds[0]]
            .get_or_init(|| (0..4 * battle.kinds.len()).map(|_| OnceLock::new()).collect());
        row[kinds[1] * 4 + changed].get_or_init(|| self.formula.specialised(&known).into())
    }

    #[inline(always)]
    fn for_pair<'a>(&'a self, pair: &Pair<'_>) -> &'a Formula {
        let [a, b] = [&pair.state.bodies[pair.bodies[0]], &pair.state.bodies[pair.bodies[1]]];
        let changed = usize::from(a.changed & self.reads[0] != 0)
            + 2 * usize::from(b.changed & self.reads[1] != 0);
        self.between(pair.battle, [a.kind.into(), b.kind.into()], changed)
    }

    pub(super) fn roll(&self, pair: &Pair<'_>, chance: &mut impl Chance) -> Result<Number, Fault> {
        self.for_pair(pair).roll(pair, chance).map_err(|error| self.failed(error, pair))
    }

    /// The value of one that has no luck in it.
    pub(super) fn value(&self, pair: &Pair<'_>) -> Result<Number, Fault> {
        self.for_pair(pair).value(pair).map_err(|error| self.failed(error, pair))
    }

    #[cold]
    fn failed(&self, error: permille_formula::Error, pair: &Pair<'_>) -> Fault {
        self.blame(&error.into(), pair.bodies.map(|body| pair.battle.kind(body)))
    }

    /// Places a fault here, and says who was fighting.
    pub(crate) fn blame(&self, fault: &Fault, [user, target]: [&Kind; 2]) -> Fault {
        let named = Fault::at(
            &self.path,
            format_args!("for `{}` against `{}`: {}", user.name, target.name, fault.message()),
        );
        fault.help().into_iter().fold(named, Fault::with_help)
    }
}

/// What a formula sees of one fighter's action on another.
pub(super) struct Pair<'a> {
    pub(super) battle: &'a Battle,
    pub(super) state: &'a BattleState,
    pub(super) bodies: [usize; 2],
    /// The values of the head, but for the round.
    pub(super) head: [i64; ROUND],
}

impl Battle {
    #[inline]
    pub(super) fn pair<'a>(
        &'a self,
        state: &'a BattleState,
        bodies: [usize; 2],
        dealt: i64,
    ) -> Pair<'a> {
        Pair { battle: self, state, bodies, head: [0, 0, 0, dealt] }
    }
}

impl Inputs for Pair<'_> {
    /// Most conditions read only the hit points left, once the rest of them is worked out.
    #[inline(always)]
    fn get(&self, input: usize) -> Number {
        match stat_of(input) {
            Some((side, HP_LEFT)) => self.state.hp[self.bodies[side]].into(),
            _ => self.other(input),
        }
    }
}

impl Pair<'_> {
    #[inline(never)]
    fn other(&self, input: usize) -> Number {
        let Self { battle, state, .. } = *self;
        let Some((side, stat)) = stat_of(input) else {
            return self.head.get(input).map_or(state.clock.round.into(), |&value| value).into();
        };
        let body = self.bodies[side];
        match stat {
            SHIELD => state.bodies[body].shield.into(),
            HP if battle.kind(body).hp_is_left => state.hp[body].into(),
            HP => state.bodies[body].max_hp.into(),
            _ => match stat.checked_sub(battle.columns.len()) {
                Some(status) => {
                    (state.held(body).iter().filter(|held| held.status == status).count() as i64)
                        .into()
                }
                None => battle.stat(state, body, stat).clone(),
            },
        }
    }
}

/// What a formula sees of a hit between two fighters who have just entered.
pub(crate) struct Unhurt<'a> {
    pub(crate) hit: [i64; 3],
    pub(crate) sides: [&'a Kind; 2],
}

impl Unhurt<'_> {
    /// Whether a specialised formula reads what changes even in a fight with no skills.
    pub(crate) fn misleads(formula: &Formula) -> bool {
        let varies = |input: usize| {
            stat_of(input).map_or(input == ROUND, |(_, stat)| stat == HP_LEFT || stat == HP)
        };
        formula.inputs().iter().any(|&input| varies(input) && formula.reads(input))
    }
}

impl Inputs for Unhurt<'_> {
    fn get(&self, input: usize) -> Number {
        match stat_of(input) {
            None => self.hit.get(input).map_or(i64::from(input == ROUND), |&value| value).into(),
            Some((side, HP_LEFT)) => self.sides[side].hp.into(),
            Some((side, stat)) => self.sides[side].stats.get(stat).cloned().unwrap_or(Number::ZERO),
        }
    }
}
