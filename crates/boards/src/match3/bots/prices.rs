//! What the goals still need in one position, and so what a unit of each is worth to the skilled bot.

use super::plan::{Measure, Meter, Plan, UNIT, area};
use super::weights::{BOARD, Weight, Weights};
use crate::match3::board::Boards;
use crate::match3::cells::{Plane, Set, Single, each_bit};
use crate::match3::level::Level;
use crate::match3::level::goals::Aim;
use crate::match3::position::Match3State;

/// No meter needs more than this, so that its thousandths fit 31 bits.
const MAX_NEED: u32 = 2_000_000;

/// A meter that is still of use.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GoalWeight {
    pub(super) meter: usize,
    /// The units that are still needed.
    pub(super) need: u32,
    /// The units that clearing the whole board would give, if all were needed.
    pub(super) supply: u32,
    /// What each unit is worth.
    pub(super) price: i32,
}

/// Lists the meters that are still of use, with no prices as yet.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn find_needs(
    level: &Level,
    plan: &Plan,
    state: &Match3State,
    needs: &mut Vec<GoalWeight>,
) {
    needs.clear();
    for (index, meter) in plan.meters.iter().enumerate().skip(2) {
        let left = meter.goal.map_or(1, |goal| state.ledger.left[goal]);
        if left > 0 {
            let (need, supply) = measure(level, meter, state, left);
            needs.extend((need > 0).then_some(GoalWeight {
                meter: index,
                need: need.min(MAX_NEED),
                supply,
                price: 0,
            }));
        }
    }
}

/// The units that a meter needs, and those that are on the board.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn measure(level: &Level, meter: &Meter, state: &Match3State, left: u32) -> (u32, u32) {
    let board = &state.board;
    let (mut hits, mut supply) = (0, 0);
    for target in &meter.targets {
        let kind = &level.kinds[target.kind];
        let cells = target.within::<Plane>(level, board, kind.cells(board));
        supply += u64::from(cells.count()) * target.rate.max(0) as u64;
        if target.is_direct {
            hits += kind.hits_in(board, cells);
        }
    }
    let supply = supply.div_ceil(UNIT as u64) as u32;
    // With a count, only a share of the pieces is needed, or else more are still to come.
    let goal = meter.goal.map(|goal| &level.goals[goal - level.first_goal]);
    let counted = |units: u32, each: u32| match goal.map(|goal| goal.aim) {
        Some(Aim::Remove(kinds)) => {
            let pieces: u32 =
                each_bit(kinds).map(|kind| level.kinds[kind].anchors::<Plane>(board).count()).sum();
            if left < pieces {
                (units * left).div_ceil(pieces)
            } else {
                units + (left - pieces) * each
            }
        }
        _ => units,
    };
    let tiles = board.tiles.colored.count();
    match &meter.measure {
        Measure::Color(_) => (left, supply + tiles / level.colors_seen.count_ones()),
        Measure::Score => (
            left.div_ceil(level.cell_value.max(1) as u32),
            supply + tiles * u32::from(level.cell_value > 0),
        ),
        Measure::Fired(_) => (left, supply.max(1)),
        &Measure::Spread(kind) if level.kinds[kind].floods => {
            (left, supply + dry_cells::<Plane>(level, board, kind).count())
        }
        &Measure::Pieces(kinds) => {
            let first = &level.kinds[kinds.trailing_zeros() as usize];
            (counted(hits, u32::from(first.hits) * area(first) as u32), supply)
        }
        Measure::Steps(route) => {
            let steps = route.steps(route.pieces::<Plane>(level, board)) as u32;
            (counted(steps, level.grid().rows.into()), steps)
        }
        Measure::Gates(_) => (hits, supply),
        _ => (left * u32::from(supply > 0), supply),
    }
}

/// The cells that a flooding kind has yet to spread to.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn dry_cells<S: Set>(level: &Level, board: &Boards<S>, kind: usize) -> S {
    let kind = &level.kinds[kind];
    let ground = match kind.onto {
        Some(onto) => level.kinds[onto].cells(board),
        None => S::load(&level.terrain.cells),
    };
    ground & !kind.cells::<S>(board)
}

/// Shares a board's worth among the goals by how many boardfuls each still needs, and each goal's
/// share among its units on the board. A special then has one worth in any level.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn set_prices(plan: &Plan, weights: &Weights, needs: &mut [GoalWeight]) {
    // Floats, since their division is several times as quick, and as exact on every machine.
    let padding = weights[Weight::Padding] as f32 / 1000.0;
    let per_unit =
        |need: &GoalWeight| 1.0 / (need.supply.min(need.need) as f32 + padding).max(0.001);
    let total: f32 = needs.iter().map(|need| need.need as f32 * per_unit(need)).sum();
    for need in needs {
        let scale = match plan.meters[need.meter].measure {
            Measure::Color(_) | Measure::Score => weights[Weight::ColorUnit],
            Measure::Steps(_) => weights[Weight::ItemUnit],
            _ => 1000,
        };
        let share = (BOARD / 1000) as f32 / total * need.need as f32 * per_unit(need);
        need.price = ((share * scale as f32 * per_unit(need)) as i32).max(1);
    }
}

/// The worth of all that the goals still need.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn work_left(plan: &Plan, needs: &[GoalWeight]) -> i64 {
    let of_goals = needs.iter().filter(|need| plan.meters[need.meter].goal.is_some());
    of_goals.map(|need| i64::from(need.need) * i64::from(need.price)).sum()
}

/// Gives each need the price that its meter had in an earlier position.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn copy_prices(earlier: &[GoalWeight], needs: &mut [GoalWeight]) {
    for need in needs {
        need.price =
            earlier.iter().find(|other| other.meter == need.meter).map_or(0, |other| other.price);
    }
}
