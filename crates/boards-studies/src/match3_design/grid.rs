//! A drawing that can be fitted to a board of another size.

use super::board::Cell;
use itertools::iproduct;
use permille_study::generate::Symmetry;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid<T>(pub(super) Vec<Vec<T>>);

/// Drops or repeats the lines that are most like a neighbour, as seam carving does, so that thin walls survive.
/// Gives the cells that this lost.
fn refit<T: Clone + PartialEq>(lines: &mut Vec<Vec<T>>, wanted: usize, in_pairs: bool) -> usize {
    let mut lost = 0;
    while lines.len() != wanted {
        let count = lines.len();
        let unlike = |at: usize| {
            let beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lines.get(at));
            let differences =
                beside.map(|other| other.iter().zip(&lines[at]).filter(|(a, b)| a != b).count());
            differences.min().unwrap_or(0)
        };
        // Ties go to the last row, which keeps the room at the top where play begins.
        let chosen = match (in_pairs, count.abs_diff(wanted) % 2) {
            (false, _) => Vec::from_iter((0..count).rev().min_by_key(|&at| unlike(at))),
            (true, 1) => vec![count / 2],
            (true, _) => {
                let at = (0..count / 2).min_by_key(|&at| unlike(at) + unlike(count - 1 - at));
                vec![count - 1 - at.unwrap_or(0), at.unwrap_or(0)]
            }
        };
        lost += chosen.iter().map(|&at| unlike(at)).sum::<usize>();
        for at in chosen {
            if count > wanted {
                lines.remove(at);
            } else {
                lines.insert(at, lines[at].clone());
            }
        }
    }
    lost
}

impl<T: Clone + PartialEq> Grid<T> {
    pub(super) fn new(size: (usize, usize), mut at: impl FnMut(Cell) -> T) -> Self {
        Self((0..size.1).map(|y| (0..size.0).map(|x| at((x, y))).collect()).collect())
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.0.first().map_or(0, Vec::len), self.0.len())
    }

    pub(super) fn at(&self, (x, y): Cell) -> &T {
        &self.0[y][x]
    }

    /// Its cells, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        iproduct!(0..self.size().1, 0..self.size().0).map(|(y, x)| (x, y))
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.0.iter().all(|row| row.iter().eq(row.iter().rev()))
    }

    fn transposed(&self) -> Self {
        Self::new((self.size().1, self.size().0), |(x, y)| self.at((y, x)).clone())
    }

    /// The drawing at another size, and the cells that this changed.
    pub(super) fn resized(&self, size: (usize, usize), symmetry: Symmetry) -> (Self, usize) {
        let mut columns = self.transposed();
        let lost = refit(&mut columns.0, size.0, symmetry != Symmetry::None || self.is_mirrored());
        let mut rows = columns.transposed();
        let in_pairs = matches!(symmetry, Symmetry::Both | Symmetry::Rotational);
        let lost = lost + refit(&mut rows.0, size.1, in_pairs);
        (rows, lost)
    }

    /// The drawing with its lower left part copied to each image of it.
    pub(super) fn folded(&self, symmetry: Symmetry) -> Self {
        Self::new(self.size(), |cell| {
            let first =
                symmetry.images(cell, self.size()).min_by_key(|&(x, y)| (x, usize::MAX - y));
            self.at(first.unwrap_or(cell)).clone()
        })
    }
}
