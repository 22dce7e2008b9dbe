//! Movement from cell to cell along jump arcs, as the Video Game Level Corpus gives them.

use super::input::MAX_ARCS;
use super::{Body, FLOOR, Fate, Input, LADDER, SOLID, Stance, THING, World};
use crate::{Cell, Rect};
use permille_config::{Fault, Int};
use serde::{Deserialize, Serialize};

/// Jumps as lists of cells. The player fills one cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "JumpArcs"))]
#[serde(deny_unknown_fields)]
pub struct ArcsConfig {
    /// Each jump to the right as its cells, `[dx, dy]` from the take-off with `dy` running down.
    jumps: Vec<Vec<[Int<-31, 31>; 2]>>,
    /// The solid characters of a corpus. With them the start is 2,2, the goal is the last
    /// column, and enemies are ignored.
    #[serde(default)]
    pub(crate) solid: Vec<String>,
}

impl ArcsConfig {
    /// Checks the number of arcs, and that none skips a cell.
    ///
    /// # Errors
    /// If one of those does not hold.
    pub fn check(&self) -> Result<(), Fault> {
        if !(1..=MAX_ARCS).contains(&self.jumps.len()) {
            return Err(Fault::at("jumps", format_args!("expected 1 to {MAX_ARCS} jumps")));
        }
        for (at, arc) in Arcs::new(self).arcs.iter().enumerate() {
            if !(1..32).contains(&arc.len()) {
                return Err(Fault::at(format_args!("jumps.{at}"), "expected 1 to 31 cells"));
            } else if let Some(step) = arc.iter().position(|s| s.by.0.abs().max(s.by.1.abs()) != 1)
            {
                let message = "each cell of a jump must be next to the one before";
                return Err(Fault::at(format_args!("jumps.{at}.{step}"), message));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug)]
struct Step {
    by: (i32, i32),
    /// Whether no earlier arc begins the same way up to here.
    new: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Arcs {
    arcs: Vec<Vec<Step>>,
}

impl Arcs {
    pub(super) fn new(config: &ArcsConfig) -> Self {
        let arc = |(at, cells): (usize, &Vec<[Int<-31, 31>; 2]>)| {
            let cell = |step: usize| cells[step].map(|x| x.get() as i32);
            let step = |step: usize| {
                let ([x, y], [x0, y0]) = (cell(step), step.checked_sub(1).map_or([0, 0], cell));
                let mut earlier = config.jumps[..at.min(MAX_ARCS)].iter();
                let new = step > 31 || !earlier.any(|arc| arc.starts_with(&cells[..=step]));
                Step { by: (x - x0, y - y0), new }
            };
            (0..cells.len()).map(step).collect()
        };
        Self { arcs: config.jumps.iter().enumerate().map(arc).collect() }
    }

    /// Every input that can have an effect.
    pub(crate) fn inputs(&self) -> Vec<Input> {
        let jumps = (self.arcs.iter().enumerate())
            .flat_map(|(at, arc)| (1..=arc.len()).map(move |steps| Input::arc(at, steps)));
        let all: Vec<_> = [Input::NONE, Input::UP, Input::DOWN].into_iter().chain(jumps).collect();
        [1, -1, 0]
            .iter()
            .flat_map(|&way| all.iter().map(move |i| i.and(Input::toward(way))))
            .collect()
    }

    /// Tells `found` of each different move from here. An arc is walked once for all its exits.
    pub(crate) fn moves<T: FnMut(usize)>(
        &self,
        world: &World,
        from: &Body,
        touch: &mut T,
        mut found: impl FnMut(Input, &Body, Cell, Fate),
    ) {
        let start = world.cell(from);
        let [right, left] = [1, -1].map(Input::toward);
        let plain: &[Input] = if from.is_footed() {
            &[right, left, Input::NONE, Input::UP, Input::DOWN]
        } else {
            &[right, left, Input::NONE, right.and(Input::DOWN), left.and(Input::DOWN)]
        };
        for &input in plain {
            let (mut body, mut cell) = (*from, start);
            let fate = self.step_at(world, &mut body, &mut cell, input, touch);
            found(input, &body, cell, fate);
        }
        for way in [1, -1].into_iter().filter(|_| from.is_footed()) {
            for (at, arc) in self.arcs.iter().enumerate() {
                let (mut body, mut cell) = (*from, start);
                for (step, count) in arc.iter().zip(1..) {
                    let by = (step.by.0 * way, step.by.1);
                    let Some(fate) = self.go(world, &mut body, &mut cell, by, touch) else { break };
                    if step.new {
                        found(Input::arc(at, count).and(Input::toward(way)), &body, cell, fate);
                    }
                    if fate != Fate::Alive {
                        break;
                    }
                }
            }
        }
    }

    /// A move that is blocked ends where it is blocked.
    pub(super) fn step(
        &self,
        world: &World,
        body: &mut Body,
        input: Input,
        touch: &mut impl FnMut(usize),
    ) -> Fate {
        self.step_at(world, body, &mut world.cell(body), input, touch)
    }

    #[inline]
    fn step_at(
        &self,
        world: &World,
        body: &mut Body,
        cell: &mut Cell,
        input: Input,
        touch: &mut impl FnMut(usize),
    ) -> Fate {
        let way = input.direction();
        let (footed, on_ladder) = (body.is_footed(), body.stance == Stance::Ladder);
        let ladder_below = world.flags_at(cell.0, cell.1 + 1) & LADDER != 0;
        let mut go = |by| self.go(world, body, cell, by, touch);
        let fate = if !footed {
            // A fall steers one cell for each cell or two that it drops.
            let first = if input.has(Input::DOWN) { go((0, 1)) } else { Some(Fate::Alive) };
            match first {
                Some(Fate::Alive) => go((way, 1)).or_else(|| go((0, 1))),
                ended => ended,
            }
        } else if input.has(Input::JUMP) {
            let (arc, steps) = input.arc_steps();
            let arc = self.arcs.get(arc).into_iter().flatten().take(steps);
            let way = if way < 0 { -1 } else { 1 };
            arc.map_while(|step| go((step.by.0 * way, step.by.1))).find(|&fate| fate != Fate::Alive)
        } else if input.has(Input::UP) && on_ladder {
            go((0, -1))
        } else if input.has(Input::DOWN) && (on_ladder || ladder_below) {
            go((0, 1))
        } else {
            go((way, 0))
        };
        fate.unwrap_or(Fate::Alive)
    }

    /// Goes to a neighbouring cell, unless something is in the way.
    #[inline(always)]
    fn go(
        &self,
        world: &World,
        body: &mut Body,
        cell: &mut Cell,
        (dx, dy): (i32, i32),
        touch: &mut impl FnMut(usize),
    ) -> Option<Fate> {
        let (Cell(x, y), keys) = (*cell, body.keys);
        let flags = world.flags_at(x + dx, y + dy);
        let wall = |x, y| is_wall(world, Cell(x, y), keys);
        let floor = dy > 0 && flags & (FLOOR | LADDER) == FLOOR;
        if floor || wall(x + dx, y + dy) || dx != 0 && dy != 0 && wall(x + dx, y) && wall(x, y + dy)
        {
            return None;
        }
        *cell = Cell(x + dx, y + dy);
        (body.x, body.y) = (cell.0 * world.unit, cell.1 * world.unit);
        let fate = world.meet(body, world.hitbox(body), flags, touch);
        self.put(world, body, *cell);
        Some(fate)
    }

    #[inline(always)]
    pub(super) fn put(&self, world: &World, body: &mut Body, Cell(x, y): Cell) {
        (body.x, body.y) = (x * world.unit, y * world.unit);
        body.stance = if world.flags_at(x, y) & LADDER != 0 {
            Stance::Ladder
        } else if world.flags_at(x, y + 1) & FLOOR != 0 || is_wall(world, Cell(x, y + 1), body.keys)
        {
            Stance::Ground
        } else {
            Stance::Air
        };
    }
}

#[inline(always)]
fn is_wall(world: &World, cell: Cell, keys: u16) -> bool {
    let flags = world.flags_at(cell.0, cell.1);
    flags & SOLID != 0
        || flags & THING != 0 && world.is_blocked(Rect::of_cell(cell, world.unit), keys)
}
