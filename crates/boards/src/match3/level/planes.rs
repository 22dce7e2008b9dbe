//! Shares a board's planes out among the kinds, and finds what the pieces do to their cells.

use super::triggers::{Action, MAX_OWN_COUNTER, Total, Trigger, When};
use crate::match3::board::Boards;
use crate::match3::cells::{Grid, Set, each_bit};
use crate::match3::config::{Condition, Hold, Side};
use crate::match3::frame::Frame;
use crate::match3::kind::{Coloring, Kind, Planes};

/// The planes in which to look for each thing that a piece can do to its cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlaneLists {
    pub(crate) count: usize,
    /// How many go with the tiles.
    pub(crate) moving: usize,
    hidden: Vec<usize>,
    held: Vec<usize>,
    solid: Vec<usize>,
    pub(crate) pinned: Vec<usize>,
    pub(crate) feeding: Vec<usize>,
    pub(crate) sinking: Vec<usize>,
    pub(crate) riding: Vec<usize>,
    pub(crate) burying: Vec<usize>,
    pub(crate) beam_stops: Vec<usize>,
    /// By the side of the cell, in the order of [`Side::ALL`].
    walls: [Vec<usize>; 4],
    pub(crate) has_walls: bool,
}

/// What the pieces on a board do to the tiles. Each set has the one before it.
#[derive(Clone, Copy)]
pub(crate) struct Holds<S> {
    /// The tiles that cannot match.
    pub(crate) hidden: S,
    /// The tiles that neither move nor take hits.
    pub(crate) held: S,
    /// The cells that nothing falls into or out of.
    pub(crate) closed: S,
}

/// The cells with a wall between them and the next.
#[derive(Clone, Copy)]
pub(crate) struct Walls<S> {
    pub(crate) right: S,
    pub(crate) above: S,
}

impl<S: Set> Walls<S> {
    /// These cells a step in a direction, but for those that a wall stops.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn step(&self, grid: &Grid, side: Side, cells: S) -> S {
        match side {
            Side::Right => (cells & !self.right).right(grid),
            Side::Left => cells.left(grid) & !self.right,
            Side::Up => (cells & !self.above).up(grid),
            Side::Down => cells.down(grid) & !self.above,
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn beside(&self, grid: &Grid, cells: S) -> S {
        self.step(grid, Side::Right, cells)
            | self.step(grid, Side::Left, cells)
            | self.step(grid, Side::Up, cells)
            | self.step(grid, Side::Down, cells)
    }
}

impl PlaneLists {
    /// Gives each kind its planes, with room for what these triggers keep track of.
    pub(crate) fn new(kinds: &mut [Kind], triggers: &[Trigger], frame: &Frame) -> Self {
        let mut lists = Self::default();
        for moves in [true, false] {
            for (index, kind) in
                kinds.iter_mut().enumerate().filter(|(_, kind)| kind.moves == moves)
            {
                kind.planes = allot(index, kind, triggers, lists.count);
                lists.count = kind.planes.all.end;
                lists.add(kind, frame);
            }
            lists.moving = if moves { lists.count } else { lists.moving };
        }
        lists.has_walls = lists.walls.iter().any(|planes| !planes.is_empty());
        lists
    }

    fn add(&mut self, kind: &Kind, frame: &Frame) {
        let (keys, cells) = (&kind.config, kind.planes.cells);
        let holding = if keys.loosens == Some(true) {
            kind.planes.spare_hits.clone()
        } else {
            cells..cells + 1
        };
        match kind.hold {
            Hold::Nothing => {}
            Hold::Swap => self.pinned.extend(holding.clone()),
            Hold::Tile => self.held.extend(holding.clone()),
            Hold::All => self.hidden.extend(holding.clone()),
        }
        self.feeding.extend(holding.filter(|_| keys.feeds == Some(true)));
        self.solid.extend(kind.is_solid().then_some(cells));
        self.sinking.extend(kind.sinks.then_some(cells));
        self.riding.extend(kind.rides().then_some(cells));
        self.burying.extend(kind.buries().then_some(cells));
        self.beam_stops.extend((keys.stops_beams == Some(true)).then_some(cells));
        for (side, planes) in Side::ALL.into_iter().zip(&mut self.walls) {
            planes.extend(
                keys.walls.iter().flatten().any(|&wall| frame.turn(wall) == side).then_some(cells),
            );
        }
    }

    /// On a `plain` board there are no pieces.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn holds<S: Set>(&self, board: &Boards<S>, plain: bool) -> Holds<S> {
        if plain {
            return Holds { hidden: S::none(), held: S::none(), closed: S::none() };
        }
        let hidden = board.union(&self.hidden);
        let held = hidden | board.union(&self.held);
        Holds { hidden, held, closed: held | board.union(&self.solid) }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn walls<S: Set>(&self, grid: &Grid, board: &Boards<S>) -> Walls<S> {
        if !self.has_walls {
            return Walls { right: S::none(), above: S::none() };
        }
        let [left, down, up, right] = &self.walls;
        Walls {
            right: board.union::<S>(right) | board.union::<S>(left).left(grid),
            above: board.union::<S>(up) | board.union::<S>(down).down(grid),
        }
    }
}

fn allot(index: usize, kind: &mut Kind, triggers: &[Trigger], first: usize) -> Planes {
    let own = || {
        triggers.iter().filter(|trigger| trigger.owner == Some(index)).map(|trigger| trigger.when)
    };
    let mut counter = kind.first_counter();
    for when in own() {
        if let When::Hit { every, .. } = when {
            counter = counter.max(every - 1);
        }
    }
    for effect in triggers.iter().flat_map(|trigger| &trigger.effects) {
        match effect.action {
            _ if !each_bit(effect.of.unwrap_or(0)).any(|target| target == index) => {}
            Action::Add(Total::Own, 1..) => counter = MAX_OWN_COUNTER,
            Action::Recolor(_) if matches!(kind.coloring, Coloring::Fixed(_)) && !kind.rides() => {
                kind.coloring = Coloring::Own
            }
            Action::Damage(_) => kind.breaks |= kind.wears,
            _ => {}
        }
    }
    let mut next = first;
    let mut take = |count: usize| {
        next += count;
        next - count..next
    };
    let bits = |most: u8| (u8::BITS - most.leading_zeros()) as usize;
    let (cells, spare_hits) = (take(1).start, take(bits(kind.hits - 1)));
    let anchors = if kind.is_large() { take(1).start } else { cells };
    let counter = take(bits(counter));
    let color = take(match kind.coloring {
        Coloring::Any | Coloring::Fixed(_) => 0,
        Coloring::Own => 3,
        Coloring::Each(colors) => colors.count_ones() as usize,
    });
    let arrived = take(own().filter(|when| matches!(when, When::Arrive { .. })).count());
    let struck = take(
        own()
            .any(|when| matches!(when, When::MoveEnd { condition: Some(Condition::Hit), .. }))
            .into(),
    );
    Planes { all: first..struck.end, cells, anchors, spare_hits, counter, color, arrived, struck }
}
