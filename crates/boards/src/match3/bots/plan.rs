//! What a bot counts in its picture of a move, worked out once for each board from its goals and pieces.

use super::purpose::{self, Clock};
use crate::match3::board::Boards;
use crate::match3::cells::{Plane, Set, Single, Word, each_bit};
use crate::match3::config::{Hold, PieceLayer};
use crate::match3::kind::{Kind, Kinds};
use crate::match3::level::Level;
use crate::match3::level::goals::{Aim, Goal};
use crate::match3::level::triggers::When;

/// A meter counts in thousandths of a tile, a hit or a step.
pub(super) const UNIT: i32 = 1000;
/// The meter of the hits on pieces that are in the way of tiles. It counts whole hits.
pub(super) const OBSTACLES: usize = 0;
/// The meter of what triggers are worth beyond the goals, on the scale of the weights.
pub(super) const BONUS: usize = 1;

/// Something that is added up for each move.
#[derive(Clone, Debug)]
pub(super) struct Meter {
    /// The goal that it serves. It counts for nothing once that is met.
    pub(super) goal: Option<usize>,
    pub(super) measure: Measure,
    /// The pieces that a hit on would move it.
    pub(super) targets: Vec<Target>,
    /// For the greedy bot, what each thousandth is worth.
    pub(super) price: i32,
}

#[derive(Clone, Debug)]
pub(super) enum Measure {
    Obstacles,
    Bonus,
    Color(u8),
    /// Points, or for the skilled bot the tiles that would score them.
    Score,
    Fired(u8),
    Spread(usize),
    Counter(usize),
    /// Hits on the pieces that a goal needs gone. For the greedy bot, it is what the goal itself counts.
    Pieces(Kinds),
    /// For the greedy bot: hits on pieces that the goal counts only when they go.
    PartHits,
    /// Steps towards where pieces must get to.
    Steps(Route),
    /// Hits on the obstacles that only keys and the like can open.
    Gates(Kinds),
}

/// The pieces of a kind, or only those that lie on one of the kinds `over`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) kind: usize,
    pub(super) over: Kinds,
    /// What a hit on one of its cells is worth to the meter.
    pub(super) rate: i32,
    /// The goal counts these hits themselves, and not just what they lead to.
    pub(super) is_direct: bool,
}

impl Target {
    /// Those of these cells that count.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn within<S: Set>(&self, level: &Level, board: &Boards<S>, cells: S) -> S {
        if self.over == 0 { cells } else { cells & cells_of(level, board, self.over) }
    }
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn cells_of<S: Set>(level: &Level, board: &Boards<S>, kinds: Kinds) -> S {
    let mut cells = S::none();
    for kind in each_bit(kinds) {
        cells |= level.kinds[kind].cells(board);
    }
    cells
}

/// How far some pieces are from where they must get to.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) kinds: Kinds,
    /// The steps from each cell, in binary, from the highest bit.
    distances: Vec<Plane>,
}

impl Route {
    /// A piece that cannot fall to one of the `ends` must be swapped sideways, which counts as many steps.
    fn new(level: &Level, kinds: Kinds, ends: Plane) -> Self {
        const FAR: u8 = 127;
        let (grid, terrain) = (level.grid(), &level.terrain);
        let mut steps = [FAR; 192];
        ends.bits().for_each(|bit| steps[usize::from(bit)] = 1);
        let next: Vec<_> = terrain
            .cells
            .bits()
            .map(|bit| (bit, terrain.straight_on(grid, Plane::cell(bit))))
            .collect();
        for sideways in [FAR, 2 * grid.rows] {
            let astray: Vec<_> =
                next.iter().filter(|(bit, _)| steps[usize::from(*bit)] == FAR).collect();
            let mut has_changed = true;
            while std::mem::take(&mut has_changed) {
                for &&(bit, next) in &astray {
                    let beside = Plane::cell(bit).beside(grid) & terrain.cells;
                    let ways = next
                        .bits()
                        .map(|to| (to, 1))
                        .chain(beside.when(sideways < FAR).bits().map(|to| (to, sideways)));
                    let best =
                        ways.map(|(to, cost)| steps[usize::from(to)] + cost).min().unwrap_or(FAR);
                    has_changed |= best < steps[usize::from(bit)];
                    steps[usize::from(bit)] = best.min(steps[usize::from(bit)]);
                }
            }
        }
        let plane = |place: u8| {
            terrain.cells.bits().filter(|&bit| steps[usize::from(bit)] >> place & 1 == 1).collect()
        };
        Self {
            kinds,
            distances: (0..7).rev().map(plane).skip_while(|plane: &Plane| !plane.any()).collect(),
        }
    }

    /// The lower left cell of each of its pieces.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn pieces<S: Set>(&self, level: &Level, board: &Boards<S>) -> S {
        let mut anchors = S::none();
        for kind in each_bit(self.kinds) {
            anchors |= level.kinds[kind].anchors(board);
        }
        anchors
    }

    /// The steps that these pieces have still to go.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn steps<S: Set>(&self, pieces: S) -> S::Word {
        let mut sum = S::Word::splat(0);
        for plane in &self.distances {
            sum = sum.plus(sum).plus((pieces & S::load(plane)).counts());
        }
        sum
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub(super) is_greedy: bool,
    pub(super) meters: Vec<Meter>,
    /// For each kind, the meters that a hit moves, and those that a piece's going moves, by how much.
    pub(super) hits: Vec<Vec<(usize, Target)>>,
    pub(super) removals: Vec<Vec<(usize, i32)>>,
    /// The meters that cleared tiles move: those of a colour, or all, by how much.
    pub(super) clears: Vec<(usize, Option<u8>, i32)>,
    pub(super) clocks: Vec<Clock>,
    /// The cells with a cell on every side.
    pub(super) inland: Plane,
}

impl Plan {
    pub(crate) fn new(level: &Level, is_greedy: bool) -> Self {
        let (grid, cells) = (level.grid(), level.terrain.cells);
        let mut plan = Self {
            is_greedy,
            hits: vec![Vec::new(); level.kinds.len()],
            removals: vec![Vec::new(); level.kinds.len()],
            clocks: purpose::clocks(level),
            inland: cells.left(grid) & cells.right(grid) & cells.up(grid) & cells.down(grid),
            ..Self::default()
        };
        plan.add(None, Measure::Obstacles);
        plan.add(None, Measure::Bonus);
        for (index, kind) in
            level.kinds.iter().enumerate().filter(|(_, kind)| kind.breaks && !is_greedy)
        {
            if kind.is_solid() || kind.hold != Hold::Nothing {
                plan.count_hits(OBSTACLES, index, 0, 1);
            }
            // A falling piece is in the way until its last hit, and one that loosens not for that.
            let last = i32::from(kind.moves && kind.layer == PieceLayer::Tile)
                - area(kind) * i32::from(kind.config.loosens == Some(true));
            plan.removals[index].extend((last != 0).then_some((OBSTACLES, last)));
        }
        for (index, goal) in level.numbered_goals() {
            plan.add_goal(level, index, goal);
        }
        let gates = purpose::gates(level);
        if gates != 0 {
            let meter = plan.add(None, Measure::Gates(gates));
            each_bit(gates).for_each(|kind| plan.count_hits(meter, kind, 0, UNIT));
        }
        plan.follow_triggers(level);
        if is_greedy {
            plan.set_prices(level);
        }
        plan
    }

    fn add(&mut self, goal: Option<usize>, measure: Measure) -> usize {
        self.meters.push(Meter { goal, measure, targets: Vec::new(), price: 0 });
        self.meters.len() - 1
    }

    fn count_hits(&mut self, meter: usize, kind: usize, over: Kinds, rate: i32) {
        self.add_target(meter, Target { kind, over, rate, is_direct: true });
    }

    fn add_target(&mut self, meter: usize, target: Target) {
        self.hits[target.kind].push((meter, target));
        self.meters[meter].targets.push(target);
    }

    fn add_goal(&mut self, level: &Level, index: usize, goal: &Goal) {
        let (kinds, leaving) = (goal.kinds(), goal.kinds() & level.uses.leaving);
        let measure = match goal.aim {
            Aim::Color(color) => Measure::Color(color),
            Aim::Score => Measure::Score,
            Aim::Fire(powers) => Measure::Fired(powers),
            Aim::Spread(kind) => Measure::Spread(kind),
            Aim::Counter(counter) => Measure::Counter(counter),
            Aim::Remove(_) | Aim::Clear(_) => {
                Measure::Pieces(if self.is_greedy { kinds } else { kinds & !leaving })
            }
        };
        if leaving != 0 {
            self.add(Some(index), Measure::Steps(Route::new(level, leaving, level.terrain.exits)));
        }
        if matches!(measure, Measure::Pieces(0)) {
            return;
        }
        let meter = self.add(Some(index), measure);
        match goal.aim {
            Aim::Color(color) => self.clears.push((meter, Some(color), UNIT)),
            Aim::Score => {
                self.clears.push((meter, None, self.score_rate(level, level.cell_value)));
                for (index, kind) in
                    level.kinds.iter().enumerate().filter(|(_, kind)| kind.points > 0)
                {
                    self.count_hits(
                        meter,
                        index,
                        0,
                        self.score_rate(level, kind.points) / area(kind),
                    );
                }
            }
            Aim::Remove(_) if self.is_greedy => {
                let parts = self.add(Some(index), Measure::PartHits);
                for (index, kind) in each_bit(kinds).map(|index| (index, &level.kinds[index])) {
                    self.removals[index].push((meter, UNIT));
                    if kind.wears && !kind.exits {
                        self.count_hits(
                            parts,
                            index,
                            0,
                            UNIT / (2 * i32::from(kind.hits) * area(kind)),
                        );
                    }
                }
            }
            Aim::Clear(_) | Aim::Remove(_) => self.count_pieces(
                level,
                meter,
                if self.is_greedy { kinds } else { kinds & !leaving },
            ),
            _ => {}
        }
    }

    fn count_pieces(&mut self, level: &Level, meter: usize, kinds: Kinds) {
        let buried = if self.is_greedy { 0 } else { kinds & level.uses.buried };
        for (index, kind) in level.kinds.iter().enumerate() {
            let rate = if self.is_greedy { UNIT / area(kind) } else { UNIT };
            if (kinds & !buried) >> index & 1 == 0 {
                if buried != 0 && kind.buries() && kind.breaks {
                    self.count_hits(meter, index, buried, rate);
                }
            } else if kind.wears {
                self.count_hits(meter, index, 0, rate);
            } else {
                self.removals[index].push((meter, rate * area(kind)));
                self.meters[meter].targets.push(Target {
                    kind: index,
                    over: 0,
                    rate,
                    is_direct: true,
                });
            }
        }
    }

    /// What some points add to the meter of the score.
    pub(super) fn score_rate(&self, level: &Level, points: i64) -> i32 {
        let rate = if self.is_greedy {
            points
        } else {
            points * i64::from(UNIT) / level.cell_value.max(1)
        };
        rate.clamp(-1_000_000, 1_000_000) as i32
    }

    /// Counts hits for what their triggers lead to, and steps for what arriving does.
    fn follow_triggers(&mut self, level: &Level) {
        if level.triggers.is_empty() {
            return;
        }
        let direct = self.clone();
        for meter in BONUS..direct.meters.len() {
            let yields = purpose::Yields::new(level, &direct, meter);
            for (index, kind) in level.kinds.iter().enumerate() {
                let rate = yields.of_hit(index) / area(kind);
                if rate != 0 {
                    self.add_target(meter, Target { kind: index, over: 0, rate, is_direct: false });
                }
            }
            for trigger in &level.triggers {
                if let (When::Arrive { cells, kinds }, Some(kind)) = (trigger.when, trigger.owner)
                    && level.kinds[kind].config.falls == Some(true)
                    && yields.of_trigger(trigger) > 0
                    && !self.meters.iter().any(|meter| matches!(&meter.measure, Measure::Steps(route) if route.kinds >> kind & 1 == 1))
                {
                    let ends = cells | cells_of::<Plane>(level, &level.start.board, kinds);
                    self.add(self.meters[meter].goal, Measure::Steps(Route::new(level, 1 << kind, ends)));
                }
            }
        }
    }

    /// For the greedy bot each goal counts alike, so a unit is worth more towards a small goal than a large one.
    fn set_prices(&mut self, level: &Level) {
        let size = |meter: &Meter| {
            let amount =
                meter.goal.map_or(1, |goal| i64::from(level.goals[goal - level.first_goal].amount));
            match meter.measure {
                Measure::Score => amount,
                Measure::Obstacles | Measure::Bonus => super::weights::BOARD,
                Measure::Steps(_) => amount * i64::from(UNIT) * i64::from(level.grid().rows),
                Measure::Gates(kinds) => {
                    let hits = each_bit(kinds)
                        .map(|kind| level.kinds[kind].hits_in(&level.start.board, !Plane::NONE));
                    i64::from(UNIT) * i64::from(hits.sum::<u32>().max(1))
                }
                _ => amount * i64::from(UNIT),
            }
        };
        let least = self.meters.iter().map(size).min().unwrap_or(1);
        for meter in &mut self.meters {
            meter.price = ((1 << 30) * least / size(meter)).max(1) as i32;
        }
    }
}

pub(super) fn area(kind: &Kind) -> i32 {
    i32::from(kind.size.0 * kind.size.1)
}

/// How many pieces of a kind a game starts with.
pub(super) fn typical_count(level: &Level, kind: usize) -> u32 {
    level.kinds[kind].anchors::<Plane>(&level.start.board).count()
        + level.scatter.expected(kind).0 / 1000
}
