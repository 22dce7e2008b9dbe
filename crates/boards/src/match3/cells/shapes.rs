//! Runs, squares and the swaps that would make them, for all cells and colours at once.

use super::{Grid, Set};

/// A plane for each bit of a colour's number.
#[derive(Clone, Copy)]
pub(crate) struct Colors<S> {
    pub(crate) planes: [S; 3],
    /// The cells whose tile can be part of a match.
    pub(crate) live: S,
}

impl<S: Set> Colors<S> {
    /// The cells whose tile is like the one at an offset.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn like(&self, grid: &Grid, dx: i32, dy: i32) -> S {
        let [a, b, c] = self.planes;
        let unlike = (a ^ a.at(grid, dx, dy)) | (b ^ b.at(grid, dx, dy)) | (c ^ c.at(grid, dx, dy));
        self.live & self.live.near(grid, dx, dy) & !unlike
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn of(&self, color: u8) -> S {
        let [a, b, c] = self.planes;
        let all = !S::none();
        self.live
            & (a ^ all.when(color & 1 == 0))
            & (b ^ all.when(color & 2 == 0))
            & (c ^ all.when(color & 4 == 0))
    }

    /// On each board, the tiles that are like the one in its `cell`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn like_that_in(&self, cell: S) -> S {
        let [a, b, c] = self.planes;
        self.live
            & !((a ^ (a & cell).boards()) | (b ^ (b & cell).boards()) | (c ^ (c & cell).boards()))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn pairs(&self, grid: &Grid) -> Pairs<S> {
        Pairs { across: self.like(grid, 1, 0), upright: self.like(grid, 0, 1) }
    }

    /// What each tile would make by moving right, left, up and down, in that order.
    ///
    /// No shift here needs a mask. Each is joined to a likeness that shows its cell to be on the
    /// board, or else it reads an end of the next column, where that likeness is never set.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn prospects(&self, grid: &Grid) -> [Prospect<S>; 4] {
        let Pairs { across, upright } = self.pairs(grid);
        let (skip_across, skip_up) = (self.like(grid, 2, 0), self.like(grid, 0, 2));
        let (up_right, down_right) = (self.like(grid, 1, 1), self.like(grid, 1, -1));
        let (down_left, up_left) = (up_right.at(grid, -1, -1), down_right.at(grid, -1, 1));
        let (ahead, behind) = (across.left(grid), across.at(grid, -2, 0));
        let (next, last) = (upright.left(grid), upright.right(grid));
        [
            Prospect::new(
                [skip_across, ahead.left(grid)],
                [up_right, next.shr(1), ahead.shr(1)],
                [down_right, next.shl(2), ahead.shl(1)],
            ),
            Prospect::new(
                [skip_across.at(grid, -2, 0), behind.right(grid)],
                [up_left, last.shr(1), behind.shr(1)],
                [down_left, last.shl(2), behind.shl(1)],
            ),
            Prospect::new(
                [skip_up, upright.shr(2)],
                [up_right, ahead.shr(1), next.shr(1)],
                [up_left, behind.shr(1), last.shr(1)],
            ),
            Prospect::new(
                [skip_up.shl(2), upright.shl(3)],
                [down_right, ahead.shl(1), next.shl(2)],
                [down_left, behind.shl(1), last.shl(2)],
            ),
        ]
    }
}

/// The tiles that would make each shape by a step in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Prospect<S> {
    pub(crate) three: S,
    pub(crate) four: S,
    pub(crate) five: S,
    pub(crate) corner: S,
    pub(crate) square: S,
}

impl<S: Set> Prospect<S> {
    /// Seen from where the tile lands, each arm says whether the next tile is like it, and whether
    /// that one is like the one beyond. The side arms also say if it is like the one ahead of it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn new(ahead: [S; 2], side: [S; 3], other: [S; 3]) -> Self {
        let (two_ahead, two_side, two_other) =
            (ahead[0] & ahead[1], side[0] & side[1], other[0] & other[1]);
        let sideways = two_side | two_other | side[0] & other[0];
        Self {
            three: two_ahead | sideways,
            four: two_side & other[0] | two_other & side[0],
            five: two_side & two_other,
            corner: two_ahead & sideways,
            square: ahead[0] & (side[0] & side[2] | other[0] & other[2]),
        }
    }
}

/// The tiles that are like the one to their right, and like the one above.
#[derive(Clone, Copy)]
pub(crate) struct Pairs<S> {
    pub(crate) across: S,
    pub(crate) upright: S,
}

impl<S: Set> Pairs<S> {
    /// The tiles that have a like neighbour.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn cells(self, grid: &Grid) -> S {
        self.across | self.across.right(grid) | self.upright | self.upright.shl(1)
    }

    /// These tiles, and the like neighbours that they have in `within`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn grow(self, grid: &Grid, tiles: S, within: S) -> S {
        let sideways = (tiles & self.across).right(grid) | tiles.left(grid) & self.across;
        tiles | (sideways | (tiles & self.upright).shl(1) | tiles.shr(1) & self.upright) & within
    }

    /// The tiles of `within` that are joined to `seed` by like neighbours.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn group(self, grid: &Grid, seed: S, within: S) -> S {
        // Two steps cover nearly every match, so the loop seldom goes round.
        let mut group = self.grow(grid, self.grow(grid, seed, within), within);
        loop {
            let grown = self.grow(grid, group, within);
            if !(grown ^ group).any() {
                return group;
            }
            group = grown;
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn runs(self, grid: &Grid, with_squares: bool) -> Runs<S> {
        let middles_across = self.across & self.across.right(grid);
        let middles_upright = self.upright & self.upright.shl(1);
        let mut squares = S::none();
        if with_squares {
            squares = self.across & self.across.shr(1) & self.upright;
            squares |= squares.shl(1);
            squares |= squares.right(grid);
        }
        Runs {
            across: middles_across | middles_across.left(grid) | middles_across.right(grid),
            upright: middles_upright | middles_upright.shl(1) | middles_upright.shr(1),
            middles_across,
            middles_upright,
            squares,
        }
    }
}

/// The cells in runs of three or more, and in squares of four.
#[derive(Clone, Copy)]
pub(crate) struct Runs<S> {
    pub(crate) across: S,
    pub(crate) upright: S,
    /// The cells of a run that have more of it on both sides.
    pub(crate) middles_across: S,
    pub(crate) middles_upright: S,
    pub(crate) squares: S,
}

impl<S: Set> Runs<S> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn cells(&self) -> S {
        self.across | self.upright | self.squares
    }

    /// A cell of each run of four or more: across, then upright.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn fours(&self, grid: &Grid) -> [S; 2] {
        [
            self.middles_across & self.middles_across.left(grid),
            self.middles_upright & self.middles_upright.shr(1),
        ]
    }

    /// The centre of each run of five.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn fives(&self, grid: &Grid) -> S {
        let [across, upright] = self.fours(grid);
        across & across.right(grid) | upright & upright.shl(1)
    }
}
