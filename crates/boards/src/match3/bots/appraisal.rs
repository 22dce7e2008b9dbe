//! What the boards in a picture are worth.

use super::picture::{LaneSet, Tally};
use super::plan::{BONUS, Measure, OBSTACLES, Plan, UNIT};
use super::prices::{GoalWeight, dry_cells};
use super::weights::{Weight, Weights};
use crate::match3::board::Board;
use crate::match3::cells::{Lanes, Plane, Stored, Word};
use crate::match3::level::Level;
use crate::match3::level::planes::Holds;
use crate::match3::position::Match3State;
use crate::match3::stages::legal::swappable;
use crate::match3::tiles::Tiles;

/// The lesser of each lane's signed count and `most`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn capped<W: Word>(count: W, most: i64) -> W {
    let most = W::splat(most as u64);
    most.xor(most.xor(count).and(count.less_than(most)))
}

/// What each board's first clears do for the goals, as the greedy bot has it.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn greedy_worth<S: LaneSet>(
    (level, plan, state): (&Level, &Plan, &Match3State),
    (board, tally): (&Board<Lanes>, &Tally),
    plain: bool,
) -> S::Word {
    let mut worth = S::Word::splat(0);
    for (meter, count) in plan.meters.iter().zip(&tally.meters).skip(if plain { 2 } else { BONUS })
    {
        let mut count = S::Word::read(count.lanes());
        let left = meter.goal.map(|goal| i64::from(state.ledger.left[goal]));
        match (&meter.measure, left) {
            (_, Some(0)) => continue,
            (Measure::Score, Some(left)) => count = capped(count, left),
            // Each gap under a piece is a step of its way.
            (Measure::Steps(route), _) if !plain => {
                let below = route.pieces::<S>(level, board).drip(level.grid(), !S::none());
                count = (below & S::load(&state.board.tiles.filled) & !S::get(&board.tiles.filled))
                    .counts()
                    .times(UNIT);
            }
            (Measure::Bonus, _) if !plain => {
                for clock in &plan.clocks {
                    count =
                        count.minus(clock.danger(level, board, state.ledger.moves_left, S::none()));
                }
            }
            (Measure::PartHits, _) | (_, None) => {}
            (_, Some(left)) => count = capped(count, left * i64::from(UNIT)),
        }
        worth = worth.plus(count.times(meter.price));
    }
    worth
}

/// The skilled bot's weights, as they apply to one position.
pub(super) struct Appraisal<'a> {
    pub(super) level: &'a Level,
    pub(super) plan: &'a Plan,
    pub(super) state: &'a Match3State,
    pub(super) weights: &'a Weights,
    pub(super) needs: &'a [GoalWeight],
}

/// What the next move could do.
struct Chances<S: LaneSet> {
    worth: S::Word,
    /// The tiles that could be moved into a match, and where they would land.
    movers: S,
    landings: S,
}

impl Appraisal<'_> {
    /// In thousandths, how much prospects count with the moves that are left.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn patience(&self) -> i32 {
        match self.state.ledger.moves_left {
            0 | 1 => 0,
            2 => self.weights[Weight::LastButOne],
            3 => self.weights[Weight::LastButTwo],
            _ => 1000,
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn weigh<S: LaneSet>(&self, cells: S, weight: Weight) -> S::Word {
        cells.counts().times(self.weights[weight])
    }

    /// For what is worth having, but no more for having twice.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn weigh_one<S: LaneSet>(&self, cells: S, weight: Weight) -> S::Word {
        cells.fold(0).nonzero().and(S::Word::splat(i64::from(self.weights[weight]) as u64))
    }

    /// In thousandths, what each board has gained for the goals, and what it is worth in all.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn of<S: LaneSet>(&self, board: &Board<Lanes>, tally: &Tally) -> [S::Word; 2] {
        let Self { level, plan, state, weights, .. } = *self;
        let (grid, tiles, holds) =
            (level.grid(), Tiles::<S>::get(&board.tiles), level.planes.holds::<S>(board, false));
        let (chances, stirred) = (self.chances(board, &tiles, &holds), S::get(&tally.stirred));
        let (specials_worth, line_of_fire) = self.specials(&tiles, &holds, chances.movers);
        let meter = |index: usize| tally.meters[index].lanes();
        let new_tiles =
            (S::load(&state.board.tiles.filled) & !(tiles.colored | tiles.marks.cells())).counts();
        let mut prospect = chances
            .worth
            .plus(specials_worth)
            .plus(S::Word::read(meter(OBSTACLES)).times(weights[Weight::Opening]))
            .plus(S::Word::read(meter(BONUS)))
            .plus(new_tiles.times(weights[Weight::Tile]))
            .plus(self.weigh(stirred, Weight::Stirred));
        let within_reach = chances.landings | chances.landings.beside(grid) & !tiles.colored;
        for clock in &plan.clocks {
            prospect = prospect.minus(clock.danger(
                level,
                board,
                state.ledger.moves_left,
                within_reach | chances.movers,
            ));
        }

        let (mut gain, mut beyond_goals) = (S::Word::splat(0), S::Word::splat(0));
        for need in self.needs {
            let (own, price) = (&plan.meters[need.meter], need.price);
            let share = |weight| (i64::from(price) * i64::from(weights[weight]) / 1000) as i32;
            let mut count =
                capped(S::Word::read(meter(need.meter)), i64::from(need.need) * i64::from(UNIT));
            // The cells where a clear would move the meter, and those of them that stay where they are.
            let (mut targets, mut fixed, mut next) = (S::none(), S::none(), within_reach);
            for target in own.targets.iter().filter(|target| target.rate > 0) {
                let kind = &level.kinds[target.kind];
                let cells = target
                    .within(level, board, kind.cells::<S>(board))
                    .when(kind.hit_by.is_local() || !kind.wears);
                targets |= cells;
                fixed |= cells.when(!kind.moves && kind.wears);
            }
            match &own.measure {
                &Measure::Color(color) => {
                    (targets, next) = (tiles.colors(S::none()).of(color), chances.movers);
                    prospect = prospect
                        .plus(new_tiles.times(share(Weight::Turnover)))
                        .plus(tiles.powers()[4].counts().times(share(Weight::RainbowForColor)));
                }
                Measure::Score if level.cell_value > 0 => {
                    (targets, fixed, next) = (tiles.colored, S::none(), chances.movers)
                }
                &Measure::Spread(kind) if level.kinds[kind].floods => {
                    targets = dry_cells(level, board, kind);
                    fixed = targets;
                }
                Measure::Steps(route) => {
                    // A piece that is swapped upwards gains less than nothing.
                    let (pieces, before) = (
                        route.pieces::<S>(level, board),
                        route.steps(route.pieces::<Plane>(level, &state.board)),
                    );
                    count = S::Word::splat(before).minus(route.steps(pieces)).times(UNIT);
                    targets = pieces.drip(grid, !S::none()) & S::load(&level.terrain.cells);
                }
                _ => {}
            }
            match own.goal {
                Some(_) => gain = gain.plus(count.times(price)),
                None => beyond_goals = beyond_goals.plus(count.times(price)),
            }
            prospect = prospect
                .plus((targets & line_of_fire).counts().times(share(Weight::Aimed)))
                .plus((targets & next).counts().at_most(3).times(share(Weight::Reachable)))
                .plus((fixed & stirred).counts().times(share(Weight::Refreshed)))
                .minus((fixed & !S::load(&plan.inland)).counts().times(share(Weight::Remote)))
                .minus(self.weigh(fixed & holds.closed, Weight::Uncovering));
        }
        [gain, gain.plus(beyond_goals).plus(prospect.times(self.patience()))]
    }

    /// What the specials on each board are worth, and the cells that they would hit.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn specials<S: LaneSet>(&self, tiles: &Tiles<S>, holds: &Holds<S>, movers: S) -> (S::Word, S) {
        let (grid, all) = (self.level.grid(), tiles.specials() & !holds.closed);
        if !all.any() {
            return (S::Word::splat(0), S::none());
        }
        let [rows, columns, bombs, homing, rainbows] = tiles.powers();
        let (rows, columns, bombs, rainbows) =
            (rows & all, columns & all, bombs & all, rainbows & all);
        let mut worth = self
            .weigh(rows | columns, Weight::Line)
            .plus(self.weigh(bombs, Weight::Bomb))
            .plus(self.weigh(homing & all, Weight::Homing))
            .plus(self.weigh(rainbows, Weight::Rainbow))
            .plus(self.weigh_one(all & (movers | !tiles.colored), Weight::Ready));
        if self.level.specials.combine {
            let (next, paired) = (all.left(grid), all & all.beside(grid));
            let near = next.up(grid) | next.down(grid) | next.left(grid) | all.near(grid, 0, 2);
            worth = worth
                .plus(self.weigh_one(paired, Weight::Combination))
                .plus(self.weigh_one(paired & rainbows, Weight::RainbowCombination))
                .plus(self.weigh_one(all & near, Weight::NearCombination));
        }
        (worth, rows.whole_rows(grid) | columns.whole_columns(grid) | bombs.widen(grid))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn chances<S: LaneSet>(
        &self,
        board: &Board<Lanes>,
        tiles: &Tiles<S>,
        holds: &Holds<S>,
    ) -> Chances<S> {
        let (level, grid, rules) = (self.level, self.level.grid(), &self.level.specials);
        let colors = tiles.colors(holds.hidden);
        let pairs = colors.pairs(grid);
        let worth =
            pairs.across.counts().plus(pairs.upright.counts()).times(self.weights[Weight::Pair]);
        if rules.tapping {
            let (left, below) = (pairs.across.right(grid), pairs.upright.shl(1));
            let bends = (pairs.across | left) & (pairs.upright | below);
            let clumps = bends | pairs.across & left | pairs.upright & below;
            let worth = worth.plus(self.weigh(clumps, Weight::Clump));
            return Chances { worth, movers: pairs.cells(grid), landings: pairs.cells(grid) };
        }
        let free = tiles.filled & !(holds.closed | board.union(&level.planes.pinned));
        let [across, upright] = swappable(level, board, free, false);
        let [right, left, up, down] = colors.prospects(grid);
        let allowed = [across, across.right(grid), upright, upright.shl(1)];
        // The tiles that could make a shape by a step in any direction.
        macro_rules! making {
            ($shape:ident) => {
                right.$shape & allowed[0]
                    | left.$shape & allowed[1]
                    | up.$shape & allowed[2]
                    | down.$shape & allowed[3]
            };
        }
        let movers = making!(three);
        let mut fours = making!(four).when(rules.line);
        if rules.homing {
            fours |= making!(square);
        }
        Chances {
            worth: worth
                .plus(self.weigh(movers, Weight::Three))
                .plus(fours.counts().at_most(2).times(self.weights[Weight::Four]))
                .plus(self.weigh_one(making!(corner).when(rules.bomb), Weight::Corner))
                .plus(self.weigh_one(making!(five).when(rules.color), Weight::Five)),
            movers,
            landings: (right.three & allowed[0]).right(grid)
                | (left.three & allowed[1]).left(grid)
                | (up.three & allowed[2]).shl(1)
                | (down.three & allowed[3]).shr(1),
        }
    }
}
