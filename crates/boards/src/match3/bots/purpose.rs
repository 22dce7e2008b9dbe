//! What a piece is for, as a bot works it out from the triggers.
//!
//! A bot's picture of a move runs no triggers. Each hit is instead worth a share of what it brings
//! nearer: a mailbox's letter, a key's lock, a hat's gems, or a bomb that no longer ticks.

use super::plan::{Measure, Plan, UNIT, area, typical_count};
use crate::match3::board::Boards;
use crate::match3::cells::{Set, Single, Word, each_bit};
use crate::match3::config::{Condition, Ending};
use crate::match3::kind::{Kind, Kinds, PieceOrSpecial};
use crate::match3::level::Level;
use crate::match3::level::goals::Aim;
use crate::match3::level::triggers::{Action, Effect, Region, Total, Trigger, When};

// What effects are worth beyond the goals, on the scale of the weights.
const GAME: i64 = 400_000;
const MOVE: i64 = 25_000;
const SPECIAL: i64 = 6_000;
const BLASTED_CELL: i64 = 1_800;
const OBSTACLE_HIT: i64 = 700;
/// The moves for which a harmful piece is taken to act, if it is left.
const HORIZON: i64 = 4;
/// How many triggers deep a chain of consequences is followed.
const DEPTH: u32 = 3;
/// The moves within which a clock may run out, and the share of its harm, in per cent, that each adds.
const URGENCY: [(u32, i64); 5] = [(1, 100), (2, 20), (4, 12), (7, 6), (u32::MAX, 6)];

/// The obstacles that no match or blast beside them can open.
pub(super) fn gates(level: &Level) -> Kinds {
    let effects = level.triggers.iter().flat_map(|trigger| &trigger.effects);
    let victims = effects.fold(0, |kinds, effect| kinds | effect.victims());
    let is_shut = |kind: &Kind| kind.blocks() && !(kind.wears && kind.hit_by.is_local());
    level.kinds_where(is_shut) & (victims | level.uses.collecting)
}

/// What hits and triggers add to one meter, in its thousandths.
pub(super) struct Yields<'a> {
    level: &'a Level,
    plan: &'a Plan,
    meter: usize,
    /// For each kind, what a hit on one piece adds by itself, and what through triggers.
    direct: Vec<i64>,
    derived: Vec<i64>,
}

impl<'a> Yields<'a> {
    pub(super) fn new(level: &'a Level, plan: &'a Plan, meter: usize) -> Self {
        let direct = |(index, kind): (usize, &Kind)| {
            let hits = plan.hits[index].iter().filter(|hit| hit.0 == meter && hit.1.over == 0);
            let removals = plan.removals[index].iter().filter(|removal| removal.0 == meter);
            hits.map(|hit| i64::from(hit.1.rate * area(kind))).sum::<i64>()
                + removals.map(|removal| i64::from(removal.1) / i64::from(kind.hits)).sum::<i64>()
        };
        let direct = level.kinds.iter().enumerate().map(direct).collect();
        let mut yields = Self { level, plan, meter, direct, derived: vec![0; level.kinds.len()] };
        for _ in 0..DEPTH {
            yields.derived = (0..level.kinds.len()).map(|kind| yields.derive(kind)).collect();
        }
        yields
    }

    /// What a hit on one piece of a kind adds through triggers.
    pub(super) fn of_hit(&self, kind: usize) -> i32 {
        self.derived[kind] as i32
    }

    fn derive(&self, index: usize) -> i64 {
        let kind = &self.level.kinds[index];
        let share = |trigger: &Trigger| {
            let (worth, hits) = (self.of_trigger(trigger), i64::from(kind.hits));
            match trigger.when {
                When::Hit { every, .. } => worth / i64::from(every),
                When::Broken if kind.wears => worth / hits,
                When::MoveEnd { condition: Some(Condition::Hit), every } => {
                    worth / i64::from(every)
                }
                // Breaking the piece stops the harm. A clock's is counted by how near it is.
                When::MoveEnd { condition: None, every }
                    if kind.breaks && self.is_bonus() && clock(self.level, index).is_none() =>
                {
                    (-worth).clamp(0, GAME / 40) * HORIZON / i64::from(every) / hits
                }
                // Hitting it buys a move without it.
                When::MoveEnd { condition: Some(Condition::Idle), every }
                    if self.is_bonus() && worth < -MOVE / 10 =>
                {
                    -worth / i64::from(every)
                }
                When::Arrive { .. } if kind.breaks => (-worth).max(0) / 8 / hits,
                _ => 0,
            }
        };
        let own = self.level.triggers.iter().filter(|trigger| trigger.owner == Some(index));
        own.map(share).sum::<i64>().clamp(-1_000_000, 1_000_000)
    }

    fn is_bonus(&self) -> bool {
        matches!(self.plan.meters[self.meter].measure, Measure::Bonus)
    }

    fn bonus(&self, worth: i64) -> i64 {
        if self.is_bonus() { worth } else { 0 }
    }

    pub(super) fn of_trigger(&self, trigger: &Trigger) -> i64 {
        self.follow(trigger, DEPTH)
    }

    fn follow(&self, trigger: &Trigger, depth: u32) -> i64 {
        let worth = trigger.effects.iter().map(|effect| self.of_effect(trigger, effect, depth));
        worth.fold(0, i64::saturating_add).clamp(-1_000_000_000, 1_000_000_000)
    }

    /// How many cells an effect is likely to choose.
    fn reach(&self, effect: &Effect) -> i64 {
        let grid = self.level.grid();
        let cells = match effect.region {
            Region::Own => 1,
            Region::Beside => 3,
            Region::Area(radius) => (2 * u32::from(radius) + 1).pow(2) * 3 / 4,
            Region::Lines { rows, columns } => {
                u32::from(rows) * u32::from(grid.columns)
                    + u32::from(columns) * u32::from(grid.rows)
            }
            Region::Cleared => 4,
            Region::Cells(cells) => cells.count(),
        };
        cells.min(effect.random.unwrap_or(u32::MAX)).min(self.level.terrain.cells.count()).into()
    }

    /// What taking up to this many hits from one piece of a kind adds.
    fn of_hits(&self, kind: usize, hits: u8) -> i64 {
        let piece = &self.level.kinds[kind];
        let opening = self.bonus(OBSTACLE_HIT * i64::from(piece.blocks()));
        (self.direct[kind] + self.derived[kind] + opening) * i64::from(hits.min(piece.hits))
    }

    fn of_effect(&self, trigger: &Trigger, effect: &Effect, depth: u32) -> i64 {
        let (level, reach) = (self.level, self.reach(effect));
        let on_pieces = |kinds: Kinds, hits: u8| {
            let others = each_bit(kinds)
                .filter(|&kind| effect.region != Region::Own || trigger.owner != Some(kind));
            others
                .map(|kind| {
                    reach.min(typical_count(level, kind).max(1).into()) * self.of_hits(kind, hits)
                })
                .sum::<i64>()
        };
        match (&effect.action, effect.of) {
            (&Action::Damage(hits), Some(kinds)) => on_pieces(kinds, hits),
            (Action::Remove, Some(kinds)) => on_pieces(kinds, u8::MAX),
            (&Action::Damage(hits), None) => {
                let pieces = each_bit(level.uses.blastable)
                    .map(|kind| i64::from(typical_count(level, kind)) * self.direct[kind]);
                let tiles = self.plan.clears.iter().filter(|clear| clear.0 == self.meter);
                let tile = tiles
                    .map(|clear| i64::from(clear.2) / clear.1.map_or(1, |_| level.colors.into()))
                    .sum::<i64>();
                let density =
                    pieces.sum::<i64>() * i64::from(hits) / i64::from(level.terrain.cells.count());
                reach * (density + tile + self.bonus(BLASTED_CELL))
            }
            (Action::Place { .. } | Action::Become(_), _) => {
                let products: Vec<_> =
                    effect.products().map(|product| self.of_product(product)).collect();
                reach * products.iter().sum::<i64>() / products.len().max(1) as i64
            }
            (&Action::Add(total, amount), _) => {
                self.of_adding(total, amount.into(), effect.of, depth)
            }
            (Action::End(ending), _) => {
                self.bonus(if *ending == Ending::Win { GAME } else { -GAME })
            }
            _ => 0,
        }
    }

    fn of_product(&self, product: PieceOrSpecial) -> i64 {
        let (level, meter) = (self.level, &self.plan.meters[self.meter]);
        let PieceOrSpecial::Piece(index) = product else {
            return if matches!(meter.measure, Measure::Fired(_)) {
                i64::from(UNIT) / 2
            } else {
                self.bonus(SPECIAL)
            };
        };
        let (kind, goal) =
            (&level.kinds[index], meter.goal.map(|goal| &level.goals[goal - level.first_goal]));
        let (hits, direct) = (i64::from(kind.hits), self.direct[index]);
        match goal.map(|goal| (goal.aim, goal.amount)) {
            Some((Aim::Spread(spread), _)) if spread == index => UNIT.into(),
            // The goal cannot be met without more of them, so making one is as good as breaking it.
            Some((Aim::Remove(kinds), amount)) if kinds >> index & 1 == 1 => {
                let is_needed =
                    each_bit(kinds).map(|kind| typical_count(level, kind)).sum::<u32>() < amount;
                hits * direct.max(UNIT.into()) * i64::from(is_needed)
            }
            Some((Aim::Clear(kinds), _)) if kinds >> index & 1 == 1 => 0,
            _ => {
                hits * (self.derived[index] / 2
                    - self.bonus(OBSTACLE_HIT * i64::from(kind.blocks())))
            }
        }
    }

    fn of_adding(&self, total: Total, amount: i64, kinds: Option<Kinds>, depth: u32) -> i64 {
        let (level, measure) = (self.level, &self.plan.meters[self.meter].measure);
        let own = match (total, measure) {
            (Total::Moves, _) => return self.bonus(amount * MOVE),
            (Total::Score, Measure::Score) => return self.plan.score_rate(level, amount).into(),
            (Total::Counter(counter), &Measure::Counter(wanted)) if counter == wanted => {
                amount * i64::from(UNIT)
            }
            _ => 0,
        };
        // It is also a share of the way to each trigger on that counter.
        let share = |trigger: &Trigger| {
            let When::Counter { counter, value, .. } = trigger.when else { return None };
            let start = match (total, counter, trigger.owner) {
                (Total::Counter(added), Some(counter), _) if added == counter => {
                    level.counters[counter].start
                }
                (Total::Own, None, Some(kind)) if kinds? >> kind & 1 == 1 => {
                    level.kinds[kind].first_counter().into()
                }
                _ => return None,
            };
            let way = i64::from(value - start);
            let pieces = trigger
                .owner
                .filter(|_| counter.is_some())
                .map_or(1, |kind| typical_count(level, kind).max(1));
            let own = |effect: &Effect| match (&effect.action, trigger.owner) {
                (Action::Damage(_) | Action::Remove | Action::Become(_), Some(kind))
                    if effect.region == Region::Own =>
                {
                    self.of_hits(kind, u8::MAX)
                }
                _ => 0,
            };
            let worth =
                self.follow(trigger, depth - 1) + trigger.effects.iter().map(own).sum::<i64>();
            Some(worth * i64::from(pieces) * amount.clamp(-way.abs(), way.abs()) / way)
        };
        // Only a few are followed, so that a tangle of counters cannot take long.
        own + level.triggers.iter().filter(|_| depth > 1).filter_map(share).take(3).sum::<i64>()
    }
}

/// A piece whose counter runs, move by move, towards something harmful.
#[derive(Clone, Debug)]
pub(super) struct Clock {
    pub(super) kind: usize,
    /// Where the counter does harm, and how far it goes in this many moves.
    end: i32,
    pace: (i32, u32),
    harm: i64,
}

fn clock(level: &Level, kind: usize) -> Option<Clock> {
    let own = || level.triggers.iter().filter(move |trigger| trigger.owner == Some(kind));
    let pace = own().find_map(|trigger| {
        let When::MoveEnd { every, .. } = trigger.when else { return None };
        trigger.effects.iter().find_map(|effect| match effect.action {
            Action::Add(Total::Own, step) if effect.region == Region::Own => Some((step, every)),
            _ => None,
        })
    })?;
    own().find_map(|trigger| {
        let When::Counter { counter: None, value, rising } = trigger.when else { return None };
        let harm = |effect: &Effect| match effect.action {
            Action::End(Ending::Lose) => GAME,
            Action::Add(Total::Moves, amount @ ..0) => -i64::from(amount) * MOVE,
            _ => 0,
        };
        let harm = trigger.effects.iter().map(harm).sum::<i64>().min(GAME);
        (harm > 0 && rising == (pace.0 > 0)).then_some(Clock { kind, end: value, pace, harm })
    })
}

pub(super) fn clocks(level: &Level) -> Vec<Clock> {
    (0..level.kinds.len())
        .filter(|&kind| level.kinds[kind].breaks)
        .filter_map(|kind| clock(level, kind))
        .collect()
}

impl Clock {
    /// How much harm each board's pieces threaten, with this many moves left before this one. Those
    /// that the next move could hit, being `within_reach`, threaten less unless their time is up.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn danger<S: Set>(
        &self,
        level: &Level,
        board: &Boards<S>,
        moves_left: u32,
        within_reach: S,
    ) -> S::Word {
        let (kind, mut danger) = (&level.kinds[self.kind], S::Word::splat(0));
        let (anchors, counter) = (kind.anchors::<S>(board), &kind.planes.counter);
        for (moves, share) in URGENCY {
            // No trigger acts after the last move.
            let travel = self.pace.0.abs().min(100)
                * moves.min(moves_left.saturating_sub(1)).min(1000).div_ceil(self.pace.1) as i32;
            let due = match self.pace.0 < 0 {
                true => board.at_most(counter.clone(), anchors, (self.end + travel) as u32),
                false if self.end > travel => {
                    anchors
                        & !board.at_most(counter.clone(), anchors, (self.end - travel - 1) as u32)
                }
                false => anchors,
            };
            // A piece with many hits is less of a threat with each one that it loses.
            let hits = due.counts().plus(board.sum(kind.planes.spare_hits.clone(), due));
            let harm = (self.harm * share / 100 / i64::from(kind.hits)) as i32;
            danger = danger.plus(hits.times(harm));
            if moves > 1 {
                danger = danger.minus((due & within_reach).counts().times(harm / 2));
            }
        }
        danger
    }
}
