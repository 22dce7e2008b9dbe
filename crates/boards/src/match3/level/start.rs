//! The board that a designer typed.

use super::layout::{Mark, Sheet, Typed};
use super::selection::Selection;
use crate::Cell;
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Set, Single};
use crate::match3::config::PieceLayer;
use crate::match3::frame::Frame;
use crate::match3::kind::Kind;
use permille_config::Fault;

#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) board: Board,
    /// The tiles whose colour the first deal chooses.
    pub(crate) undealt: Plane,
}

/// The cells on which one mark was typed.
pub(crate) fn cells_with(typed: &[Typed<'_>], frame: &Frame, mark: Mark) -> Plane {
    typed.iter().filter(|entry| entry.mark == mark).map(|entry| frame.bit(entry.cell)).collect()
}

/// What a board is typed with.
pub(crate) struct Materials<'a> {
    pub(crate) frame: &'a Frame,
    pub(crate) selection: &'a Selection<'a>,
    pub(crate) kinds: &'a [Kind],
    /// How many planes the kinds have, and how many of those go with the tiles.
    pub(crate) planes: (usize, usize),
    pub(crate) colorless: bool,
}

impl Start {
    pub(crate) fn new(
        typed: &[Typed<'_>],
        cells: Plane,
        with: &Materials<'_>,
    ) -> Result<Self, Fault> {
        let Materials { frame, kinds, planes: (planes, moving), .. } = *with;
        let mut board = Board { pieces: vec![Plane::NONE; planes], ..Board::default() };
        let [mut taken, mut spawning, mut tileless, mut painted, mut ridden] = [Plane::NONE; 5];
        let holes = cells_with(typed, frame, Mark::Hole);
        let mut specials = Vec::new();
        for entry in typed {
            let cell = Plane::cell(frame.bit(entry.cell));
            let claim = |set: &mut Plane, what: &str| {
                let free = !(*set & cell).any();
                *set |= cell;
                free.then_some(())
                    .ok_or_else(|| entry.fault(Fault::new(format_args!("two {what} overlap"))))
            };
            match entry.mark {
                Mark::Nothing | Mark::Hole | Mark::Wall => {}
                Mark::Spawner(_) if (cell & (cells | holes)).any() => {
                    claim(&mut spawning, "spawners")?
                }
                _ if !(cell & cells).any() => {
                    return Err(entry.fault(Fault::new("a hole or a wall cannot hold anything")));
                }
                Mark::Exit | Mark::Spawner(_) => {}
                Mark::Empty => {
                    claim(&mut taken, "things in a tile's place")?;
                    tileless |= cell;
                }
                Mark::Color(color) => {
                    claim(&mut painted, "colours")?;
                    board.tiles.paint(cell, color);
                }
                Mark::Special(power) => {
                    claim(&mut taken, "things in a tile's place")?;
                    specials.push((cell, power.turned(frame.is_turned())));
                }
                Mark::Piece(index, hits) => {
                    let Some(kind) = with.selection.kind(index).map(|kind| &kinds[kind]) else {
                        continue;
                    };
                    if kind.layer == PieceLayer::Tile {
                        claim(&mut taken, "things in a tile's place")?;
                        tileless |= cell;
                    }
                    ridden |= cell.when(kind.rides());
                    let present = kind.hits_in(&board, cell) as u8;
                    if present == 0 || entry.sheet == Sheet::Covers && !kind.is_large() {
                        let anchor = body(typed, entry, kind, &board, frame)?.first();
                        kind.put(&frame.grid, &mut board, moving, anchor, hits.max(present));
                    } else if !kind.is_large()
                        || typed
                            .iter()
                            .filter(|other| other.cell == entry.cell && is_same_piece(other, entry))
                            .count()
                            > 1
                    {
                        return Err(entry.fault(Fault::new("two like pieces overlap")));
                    }
                }
            }
            if (painted & tileless).any() {
                return Err(entry.fault(Fault::new("a colour overlaps a cell that has no tile")));
            }
            if (ridden & tileless).any() {
                return Err(entry
                    .fault(Fault::new("a piece that rides on a tile is on a cell that has none")));
            }
        }
        board.tiles.paint(cells & !(tileless | painted), 0);
        for (cell, power) in specials {
            board.tiles.empower(cell, power, with.colorless);
        }
        Ok(Self { undealt: board.tiles.colored & !painted, board })
    }
}

fn is_same_piece(a: &Typed<'_>, b: &Typed<'_>) -> bool {
    matches!((a.mark, b.mark), (Mark::Piece(a, _), Mark::Piece(b, _)) if a == b)
}

/// The cells of the piece whose top left cell is this one.
fn body(
    typed: &[Typed<'_>],
    entry: &Typed<'_>,
    kind: &Kind,
    board: &Board,
    frame: &Frame,
) -> Result<Plane, Fault> {
    if !kind.is_large() {
        return Ok(Plane::cell(frame.bit(entry.cell)));
    }
    let ((width, height), Cell { column, row }) = (kind.config.size(), entry.cell);
    let is_part = |other: &&Typed<'_>| {
        (other.mark, other.sheet) == (entry.mark, entry.sheet)
            && (column..column + width).contains(&other.cell.column)
            && (row..row + height).contains(&other.cell.row)
    };
    let body: Plane = typed.iter().filter(is_part).map(|part| frame.bit(part.cell)).collect();
    if (body & !kind.cells::<Plane>(board)).count() != u32::from(width * height) {
        let message = format!("a `{}` is cut short or overlaps another", kind.name);
        return Err(entry.fault(Fault::new(message).with_help(format_args!(
            "type the same character in all its cells: {width} wide and {height} high"
        ))));
    }
    Ok(body)
}
