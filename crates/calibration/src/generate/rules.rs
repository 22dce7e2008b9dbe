//! The rules that a level's board must keep, whatever its game.

use super::{Brief, Design};
use itertools::{Itertools, iproduct};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// The share of its cells in which a level differs from every other, in per cent.
const LEAST_DIFFERENCE: usize = 15;
/// The rows or columns by which one board may stick out of another when they are compared, if that is at most
/// a quarter of its side.
const MAX_SHIFT: usize = 2;

/// Something that was asked of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Wish {
    /// The pieces fit on the board.
    Pieces,
    /// It is symmetric as asked.
    Symmetry,
    /// Its cells are connected.
    Connected,
    /// Its obstacles form shapes.
    Shapes,
    /// It differs from every other level.
    Distinct,
    /// The game accepts it, and every goal can be met.
    Goals,
    /// It meets its target within the range of moves.
    Moves,
    /// Each goal of a hard level, or of a piece's first level, loses some attempts.
    NotHollow,
    /// Fresh trials confirm its pass rate.
    Tolerance,
    /// No limit cuts its games short.
    Finished,
    /// A piece's first level shows what it does within the first moves.
    Teaches,
    /// Enough of its losses are close.
    CloseLosses,
    /// Its board is seldom reshuffled.
    Reshuffles,
    /// Few moves do nothing for a goal.
    IdleMoves,
    /// Its wins leave few moves.
    MovesLeft,
    /// The gap between weak and strong players is as asked.
    SkillSpread,
}

/// Why no level was accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[non_exhaustive]
pub struct Blocked {
    /// The wish that was not met.
    pub wish: Wish,
    /// What stood in its way, in words.
    pub why: String,
}

impl Blocked {
    pub(super) fn new(wish: Wish, why: impl ToString) -> Self {
        Self { wish, why: why.to_string() }
    }
}

type Cell = (usize, usize);

/// A design's board. Each cell has what is on it in any layer, in order.
pub(super) struct Board {
    size: (usize, usize),
    cells: Vec<Option<Vec<char>>>,
    /// How many cells have each set of obstacles.
    census: BTreeMap<Vec<char>, usize>,
    /// What tells designs apart if they have no board.
    config: Value,
    solitary: String,
    links: Vec<[Cell; 2]>,
}

impl Board {
    pub(super) fn of(design: &Design) -> Self {
        let width =
            design.layers.iter().flatten().map(|row| row.chars().count()).max().unwrap_or(0);
        let height = design.layers.iter().map(Vec::len).max().unwrap_or(0);
        let mut cells = vec![Vec::new(); width * height];
        for (y, row) in design.layers.iter().flat_map(|layer| layer.iter().enumerate()) {
            row.chars()
                .enumerate()
                .filter(|&(_, symbol)| symbol != '.')
                .for_each(|(x, symbol)| cells[y * width + x].push(symbol));
        }
        cells.iter_mut().for_each(|cell| cell.sort_unstable());
        let is_cell = |on: &Vec<char>| !on.contains(&'_') && !on.contains(&'#');
        let cells = cells.into_iter().map(|on| Some(on).filter(is_cell)).collect_vec();
        let mut census = BTreeMap::new();
        cells.iter().flatten().for_each(|on| *census.entry(on.clone()).or_default() += 1);
        let config = if cells.is_empty() { design.config.clone() } else { Value::Null };
        let (solitary, links) = design
            .intent
            .as_ref()
            .map(|intent| (intent.solitary.clone(), intent.links.clone()))
            .unwrap_or_default();
        Self { size: (width, height), cells, census, config, solitary, links }
    }

    fn all(&self) -> impl Iterator<Item = Cell> + use<> {
        iproduct!(0..self.size.0, 0..self.size.1)
    }

    /// What is on a cell, or `None` if there is no cell.
    fn at(&self, (x, y): Cell) -> Option<&[char]> {
        self.spans((x, y)).then(|| self.cells[y * self.size.0 + x].as_deref())?
    }

    fn spans(&self, (x, y): Cell) -> bool {
        x < self.size.0 && y < self.size.1
    }

    fn beside(&self, (x, y): Cell) -> impl Iterator<Item = Cell> {
        [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
            .into_iter()
            .filter(|&cell| self.at(cell).is_some())
    }

    fn is_connected(&self) -> bool {
        let mut reached = vec![false; self.cells.len()];
        let mut open = Vec::from_iter(self.all().find(|&cell| self.at(cell).is_some()));
        while let Some((x, y)) = open.pop() {
            if !std::mem::replace(&mut reached[y * self.size.0 + x], true) {
                let linked = self.links.iter().filter(|link| link.contains(&(x, y))).flatten();
                open.extend(self.beside((x, y)));
                open.extend(linked.filter(|&&cell| self.at(cell).is_some()));
            }
        }
        self.all().all(|(x, y)| reached[y * self.size.0 + x] || self.at((x, y)).is_none())
    }

    /// Each rule on its own shape that it breaks.
    pub(super) fn faults(&self, brief: &Brief) -> Vec<Blocked> {
        let has_obstacle = |cell| self.at(cell).is_some_and(|on| !on.is_empty());
        let uneven = self.all().find(|&cell| {
            brief.symmetry.images(cell, self.size).any(|image| self.at(image) != self.at(cell))
        });
        let alone = self.all().find(|&cell| {
            self.at(cell).is_some_and(|on| on.iter().any(|&symbol| !self.solitary.contains(symbol)))
                && !self.beside(cell).any(has_obstacle)
                && brief.lock(cell).is_none()
        });
        let place = |(x, y): Cell| format!("row {}, column {}", y + 1, x + 1);
        let faults = [
            uneven.map(|cell| {
                Blocked::new(
                    Wish::Symmetry,
                    format_args!("{} differs from its mirror image", place(cell)),
                )
            }),
            (!self.is_connected())
                .then(|| Blocked::new(Wish::Connected, "the board is in several parts")),
            alone.map(|cell| {
                Blocked::new(
                    Wish::Shapes,
                    format_args!("the obstacle at {} stands alone", place(cell)),
                )
            }),
        ];
        faults.into_iter().flatten().collect_vec()
    }

    /// Whether they differ in enough cells, however one is mirrored or shifted.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        if self.cells.is_empty() || other.cells.is_empty() {
            return self.config != other.config;
        }
        let (width, height) = (self.size.0.max(other.size.0), self.size.1.max(other.size.1));
        let needed = (width * height * LEAST_DIFFERENCE).div_ceil(100);
        // Most boards differ in how much they have of something, which no shift can change.
        let surplus = |ours: &Self, theirs: &Self| -> usize {
            let has = |on| theirs.census.get(on).copied().unwrap_or(0);
            let obstacles = ours.census.iter().filter(|(on, _)| !on.is_empty());
            obstacles.map(|(on, count)| count.saturating_sub(has(on))).sum()
        };
        let [ours, theirs] = [self, other].map(|board| board.census.values().sum::<usize>());
        if surplus(self, other).max(surplus(other, self)).max(ours.abs_diff(theirs)) >= needed {
            return true;
        }
        let shifts = |ours: usize, theirs: usize| {
            let slack = MAX_SHIFT.min(ours.min(theirs) / 4) as isize;
            let gap = ours as isize - theirs as isize;
            gap.min(0) - slack..=gap.max(0) + slack
        };
        let (across, down) = (shifts(self.size.0, other.size.0), shifts(self.size.1, other.size.1));
        iproduct!([false, true], [false, true], across, down).all(|(flips_x, flips_y, dx, dy)| {
            self.differences(other, (flips_x, flips_y), (dx, dy)).nth(needed - 1).is_some()
        })
    }

    /// The places that differ when another board is mirrored and laid on this one with its corner at `shift`.
    /// Where one sticks out, only its obstacles count.
    fn differences(
        &self,
        other: &Self,
        flips: (bool, bool),
        shift: (isize, isize),
    ) -> impl Iterator<Item = Cell> {
        let span = |ours: usize, theirs: usize, shift: isize| {
            shift.min(0)..(ours as isize).max(theirs as isize + shift)
        };
        let image = |at: isize, side: usize, flips: bool| {
            (if flips { side as isize - 1 - at } else { at }) as usize
        };
        // Obstacles tend to lie low, so the last rows settle it soonest.
        let rows = span(self.size.1, other.size.1, shift.1).rev();
        iproduct!(rows, span(self.size.0, other.size.0, shift.0)).filter_map(move |(y, x)| {
            let ours = (x as usize, y as usize);
            let theirs = (
                image(x - shift.0, other.size.0, flips.0),
                image(y - shift.1, other.size.1, flips.1),
            );
            let (on, under) = (other.at(theirs), self.at(ours));
            let differs = match self.spans(ours) && other.spans(theirs) {
                true => on != under,
                false => on.or(under).is_some_and(|on| !on.is_empty()),
            };
            differs.then_some(ours)
        })
    }
}

impl Design {
    /// The first rule on shapes that it breaks: symmetry, connected cells, or no obstacle standing alone.
    pub fn broken_rule(&self, brief: &Brief) -> Option<Blocked> {
        Board::of(self).faults(brief).into_iter().next()
    }

    /// Whether they differ in at least 15% of their cells, however one is mirrored, or shifted by up to two cells.
    pub fn differs_from(&self, other: &Self) -> bool {
        Board::of(self).differs_from(&Board::of(other))
    }
}
