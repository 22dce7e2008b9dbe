//! The most valuable load of each container.

use super::{Container, Inventory, Piece};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use std::iter::repeat_n;

const MAX_LOADS: usize = 5_000_000;
const MAX_STEPS: u64 = 300_000_000;

/// What to carry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Load {
    /// Each item taken, with its cells on a grid.
    pub pieces: Vec<Piece>,
    /// What they are worth.
    pub value: u64,
    /// False if the search of a grid met its limit, so that a better load may exist.
    pub proved: bool,
}

impl Inventory {
    /// The most valuable load of an empty bag, taking up to each item's `count`.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn best_load(&self) -> Result<Load, Fault> {
        let taken = match self.container {
            Container::Slots { width, height } => self.by_slots(width.usize() * height.usize()),
            Container::Weight(most) => self.by_weight(most.u64())?,
            Container::Grid { width, height, .. } => {
                return Ok(Packer::run(self, width.u32() * height.u32()));
            }
        };
        let value = taken.iter().map(|&(item, count)| self.worth(item, count)).sum();
        let pieces = taken
            .into_iter()
            .ordered()
            .flat_map(|(item, count)| repeat_n(Piece { item, cells: 0 }, count as usize));
        Ok(Load { pieces: pieces.collect(), value, proved: true })
    }

    fn worth(&self, item: usize, count: u64) -> u64 {
        self.items[item].value.u64() * count
    }

    fn by_slots(&self, slots: usize) -> Vec<(usize, u64)> {
        let stacks = self.items.iter().enumerate().flat_map(|(at, item)| {
            let (count, stack) = (item.count.u64(), item.stack.u64());
            (0..count.div_ceil(stack)).map(move |full| (at, stack.min(count - full * stack)))
        });
        stacks
            .k_largest_by_key(slots, |&(item, count)| {
                (self.worth(item, count), std::cmp::Reverse(item))
            })
            .collect()
    }

    /// Keeps the loads that no lighter one matches in value, so large weights cost nothing extra.
    fn by_weight(&self, most: u64) -> Result<Vec<(usize, u64)>, Fault> {
        // A load is its weight, its value and its last choice; a choice points to the one before.
        let (mut loads, mut choices, mut steps) = (vec![(0, 0, None)], Vec::new(), 0);
        for (at, item) in self.items.iter().enumerate() {
            // Bundles of 1, 2, 4 and so on can make any count.
            let (mut left, mut size) = (item.count.u64(), 1);
            while left > 0 {
                let count = size.min(left);
                (left, size) = (left - count, 2 * size);
                let (weight, value) = (item.weight.u64() * count, self.worth(at, count));
                let with = loads.iter().map(|load| (load.0 + weight, load.1 + value, load.2, true));
                let without = loads.iter().map(|load| (load.0, load.1, load.2, false));
                let mut next: Vec<(u64, u64, Option<usize>)> = Vec::new();
                for (weight, value, mut last, added) in without
                    .merge_by(with.take_while(|load| load.0 <= most), |a, b| {
                        (a.0, b.1) <= (b.0, a.1)
                    })
                {
                    if next.last().is_none_or(|lighter| value > lighter.1) {
                        if added {
                            choices.push((at, count, last));
                            last = Some(choices.len() - 1);
                        }
                        next.push((weight, value, last));
                    }
                }
                steps += next.len() as u64;
                if choices.len() > MAX_LOADS || steps > MAX_STEPS {
                    return Err(Fault::new("there are too many loads to compare")
                        .with_help("use coarser weights"));
                }
                loads = next;
            }
        }
        let chain =
            std::iter::successors(loads.last().and_then(|load| load.2), |&at| choices[at].2);
        Ok(chain.map(|at| (choices[at].0, choices[at].1)).collect())
    }
}

/// Fills a grid's first free cell with each piece that can start there, or leaves it empty.
struct Packer {
    /// Each item that fits, the most valuable for its area first.
    kinds: Vec<Kind>,
    cells: u32,
    pieces: Vec<Piece>,
    best: Load,
    steps: u64,
}

struct Kind {
    item: usize,
    value: u64,
    area: u64,
    left: u64,
    /// By first cell.
    places: Vec<Vec<u128>>,
}

impl Packer {
    fn run(inventory: &Inventory, cells: u32) -> Load {
        let kinds = inventory.items.iter().zip(&inventory.places).enumerate().filter_map(
            |(at, (item, all))| {
                let area = all.first().filter(|_| item.value.get() > 0)?.count_ones().into();
                let places = (0..cells).map(|cell| {
                    all.iter().copied().filter(|mask| mask.trailing_zeros() == cell).collect()
                });
                Some(Kind {
                    item: at,
                    value: item.value.u64(),
                    area,
                    left: item.count.u64(),
                    places: places.collect(),
                })
            },
        );
        let kinds =
            kinds.ordered_by(|a, b| (b.value * a.area).cmp(&(a.value * b.area))).collect_vec();
        let mut packer = Self { kinds, cells, pieces: Vec::new(), best: Load::default(), steps: 0 };
        let bounds = packer.bounds();
        packer.fill(u128::MAX >> (128 - cells), 0, &bounds);
        Load { proved: packer.steps <= MAX_STEPS, ..packer.best }
    }

    /// The most that each area could hold if shapes did not matter.
    fn bounds(&self) -> Vec<u64> {
        let mut most = vec![0; self.cells as usize + 1];
        for kind in self.kinds.iter().flat_map(|kind| repeat_n(kind, kind.left.min(128) as usize)) {
            for area in (kind.area as usize..most.len()).rev() {
                most[area] = most[area].max(most[area - kind.area as usize] + kind.value);
            }
        }
        most
    }

    /// The most that an area could hold of what is left, if pieces could be cut.
    fn melted(&self, mut area: u64) -> u64 {
        let part = |kind: &Kind| {
            let taken = area.min(kind.left * kind.area);
            area -= taken;
            if taken == 0 { 0 } else { taken * kind.value / kind.area }
        };
        self.kinds.iter().map(part).sum()
    }

    fn fill(&mut self, free: u128, value: u64, bounds: &[u64]) {
        if value > self.best.value {
            (self.best.value, self.best.pieces) = (value, self.pieces.clone());
        }
        self.steps += 8 + 2 * self.kinds.len() as u64;
        let hope = |area: u32| value + bounds[area as usize].min(self.melted(area.into()));
        if self.steps > MAX_STEPS
            || hope(free.count_ones()) <= self.best.value
            || self.best.value == bounds[self.cells as usize]
        {
            return;
        }
        let cell = free.trailing_zeros() as usize;
        for at in 0..self.kinds.len() {
            for place in
                0..if self.kinds[at].left > 0 { self.kinds[at].places[cell].len() } else { 0 }
            {
                let cells = self.kinds[at].places[cell][place];
                if cells & !free == 0 {
                    self.kinds[at].left -= 1;
                    self.pieces.push(Piece { item: self.kinds[at].item, cells });
                    self.fill(free & !cells, value + self.kinds[at].value, bounds);
                    self.pieces.pop();
                    self.kinds[at].left += 1;
                }
            }
        }
        self.fill(free & (free - 1), value, bounds);
    }
}
