//! The outlines of boards, and the shapes in which obstacles grow.

use super::kinds::Role;
use permille_boards::match3::PieceLayer;
use serde::{Deserialize, Serialize};

/// Where a cell lies, in cells from each landmark.
#[derive(Clone, Copy)]
struct Place {
    top: i32,
    bottom: i32,
    side: i32,
    /// From the middle column, and from the middle row.
    axis: i32,
    waist: i32,
}

impl Place {
    fn new((x, y): (usize, usize), (width, height): (usize, usize)) -> Self {
        let [x, y, width, height] = [x, y, width, height].map(|n| n as i32);
        Self {
            top: y,
            bottom: height - 1 - y,
            side: x.min(width - 1 - x),
            axis: (2 * x + 1 - width).abs() / 2,
            waist: (2 * y + 1 - height).abs() / 2,
        }
    }
}

pub(super) const OUTLINES: u32 = 16;

/// Whether an outline leaves this cell out.
pub(super) fn is_cut(outline: u32, cell: (usize, usize), size: (usize, usize)) -> bool {
    let Place { top, bottom, side, axis, waist } = Place::new(cell, size);
    let end = top.min(bottom);
    match outline {
        0 => false,
        1 => side + end < 1,
        2 => side + end < 2,
        3 => side + bottom < 3,
        4 => side + top < 3,
        5 => side == 0 && waist < 2,
        6 => axis == 0 && waist == 0 || side + end < 1,
        7 => side < 2 && end < 2 && size.0.min(size.1) > 7,
        8 => axis + bottom < 2,
        9 => axis + top < 1 || side + top < 1 || side + bottom < 3,
        10 => side + waist < 2,
        11 => side == 0 && bottom < 3,
        12 => side == 0 && top < 3,
        13 => axis + end < 1,
        14 => axis + top < 2 || side + bottom < 1,
        _ => side + top < 2 || axis == 0 && bottom < 2,
    }
}

/// A shape that can grow and shrink a few cells at a time, and stay itself.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Motif {
    Floor,
    Hill,
    Valley,
    Block,
    Diamond,
    Ring,
    Sides,
    Band,
    Stripes,
    Column,
    Pillars,
    Cross,
    Cup,
    Corners,
    Chevron,
    Crown,
    Ears,
}

/// The ranks from one shell of a shape to the next.
pub(super) const SHELL: i32 = 16;

impl Motif {
    /// Covers are drawn as lines, since a solid block of them can only be nibbled at.
    pub(super) fn suiting(layer: PieceLayer, role: Role) -> &'static [Self] {
        use Motif::*;
        match layer {
            _ if role == Role::Item => &[Crown, Ears],
            _ if role == Role::Belt => &[Band],
            _ if matches!(role, Role::Key | Role::Machine | Role::Stray) => &[Band, Ring, Pillars],
            PieceLayer::Under => &[
                Floor, Hill, Valley, Block, Diamond, Ring, Sides, Band, Stripes, Column, Pillars,
                Cross, Cup, Corners, Chevron,
            ],
            PieceLayer::Over => &[Ring, Sides, Band, Pillars, Cross, Cup, Corners, Chevron, Column],
            _ => &[
                Floor, Hill, Valley, Block, Diamond, Ring, Sides, Band, Column, Pillars, Cup,
                Corners, Chevron,
            ],
        }
    }

    /// The order in which cells join it: by shell, and then along the shell.
    pub(super) fn rank(self, cell: (usize, usize), size: (usize, usize)) -> i32 {
        let Place { top, bottom, side, axis, waist } = Place::new(cell, size);
        let (shell, along) = match self {
            Self::Floor => (bottom, axis),
            Self::Hill => (bottom + axis, bottom),
            Self::Valley => (bottom + side, bottom),
            Self::Block => (axis.max(waist), axis.min(waist)),
            Self::Diamond => (axis + waist, axis.max(waist)),
            Self::Ring => (
                [2, 1, 0, 3, 4].get(axis.max(waist) as usize).copied().unwrap_or(5),
                axis.min(waist),
            ),
            Self::Sides => (side, bottom),
            Self::Band => ((bottom - 3).abs() * 2 - i32::from(bottom < 3), axis),
            Self::Stripes => (bottom % 2 * 4 + bottom / 2, axis),
            Self::Column => (axis, bottom),
            Self::Pillars => ((axis - 2).abs() * 2 - i32::from(axis > 2), bottom),
            Self::Cross => (axis.min(waist), axis.max(waist)),
            Self::Cup => (side.min(bottom), bottom),
            Self::Corners => (side.max(top.min(bottom)), side.min(top.min(bottom))),
            Self::Chevron => ((2 * (bottom - axis) - 3).abs() / 2, axis),
            Self::Crown => (top.max(axis - 1), axis + top),
            Self::Ears => (top.max((side - 1).abs()), side + top),
        };
        shell * SHELL + along
    }
}
