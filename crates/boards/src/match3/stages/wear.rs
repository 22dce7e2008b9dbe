//! What a wave does to pieces.

use super::{Referee, Strike};
use crate::Event;
use crate::match3::board::Boards;
use crate::match3::cells::{Colors, Grid, Set, StoredSet, each_bit, out_of_line};
use crate::match3::config::PieceLayer;
use crate::match3::kind::{Coloring, Exposure, HitBy, Kind, Kinds};
use crate::match3::level::Level;
use crate::match3::level::planes::{Holds, Walls};
use crate::match3::tiles::Tiles;

/// Where each cause of a hit reaches.
#[derive(Clone, Copy)]
pub(crate) struct Causes<S> {
    on: S,
    beside: S,
    blast: S,
    beside_blast: S,
    /// For each layer, the cells in which what is on a piece gets to it, and those in which what is beside it does.
    exposed: [[S; 2]; 3],
    /// As they stood before the wave.
    walls: Walls<S>,
}

impl<S: Set> Causes<S> {
    /// For matches `on` some cells, and a `blast` on others.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn new(
        level: &Level,
        board: &Boards<S>,
        holds: &Holds<S>,
        [on, blast, cleared]: [S; 3],
    ) -> Self {
        let (grid, walls) = (level.grid(), level.planes.walls(level.grid(), board));
        let (mut beside, mut beside_blast) = (S::none(), S::none());
        if level.uses.beside_matches {
            beside = walls.beside(grid, on & !holds.held);
        }
        if level.uses.beside_blasts {
            beside_blast = walls.beside(grid, blast & cleared);
        }
        let exposed =
            [[cleared, !holds.closed], [!holds.held, !holds.held], [!S::none(), !S::none()]];
        Self { on, beside, blast, beside_blast, exposed, walls }
    }

    /// With only the matches of one colour.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn of_color(&self, level: &Level, board: &Boards<S>, color: u8) -> Self {
        let on = self.on & Tiles::<S>::get(&board.tiles).colors(S::none()).of(color);
        Self {
            on,
            beside: self
                .walls
                .beside(level.grid(), on & self.exposed[PieceLayer::Tile as usize][0]),
            ..*self
        }
    }

    /// The cells in which a piece would be hit.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn reach(
        &self,
        &Exposure { causes: [on, blast, beside, beside_blast], layer }: &Exposure,
    ) -> S {
        let [from_on, from_beside] = self.exposed[layer as usize];
        (self.on & S::splat(on) | self.blast & S::splat(blast)) & from_on
            | (self.beside & S::splat(beside) | self.beside_blast & S::splat(beside_blast))
                & from_beside
    }
}

/// The cells on which a piece is about to leave by an exit.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn leaving<S: Set, R: Referee<S>>(
    level: &Level,
    board: &Boards<S>,
    holds: &Holds<S>,
) -> S {
    let mut cells = S::none();
    for kind in each_bit(if R::PLAIN { 0 } else { level.uses.leaving }) {
        cells |= level.kinds[kind].cells(board);
    }
    cells & S::load(&level.terrain.exits) & !holds.held
}

/// Hits pieces on the boards that are still `playing`, and takes those at exits. Returns the cells where a piece changed.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn wear<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    holds: &Holds<S>,
    (strike, cleared, playing): (&Strike<S>, S, S),
    referee: &mut R,
) -> S {
    let uses = &level.uses;
    let causes =
        Causes::new(level, board, holds, [strike.matched | strike.swept, strike.area, cleared]);
    let mut changed = S::none();
    for index in each_bit(uses.worn & uses.simple) {
        let kind = &level.kinds[index];
        let (cells, exits) =
            (kind.cells::<S>(board), S::load(&level.terrain.exits).when(kind.exits) & !holds.held);
        let hit = cells & causes.reach(&kind.exposure) & !exits;
        changed |=
            strike_pieces::<S, R, true>(level, board, index, (hit, cells & exits), None, referee);
    }
    if uses.worn & !uses.simple != 0 {
        changed |= out_of_line!(
            S::Word,
            wear_the_rest(level, board, &causes, (strike.spared, holds, cleared), referee)
        );
    }
    if uses.collecting | uses.flooding | uses.buried != 0 {
        changed |= out_of_line!(S::Word, wear_from_afar(level, board, (cleared, playing), referee));
    }
    changed
}

/// The same for pieces that are large, have a colour or a trigger, or ride on a tile.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn wear_the_rest<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    causes: &Causes<S>,
    (spared, holds, cleared): (Kinds, &Holds<S>, S),
    referee: &mut R,
) -> S {
    let (grid, mut changed) = (level.grid(), S::none());
    for index in each_bit(level.uses.worn & !level.uses.simple) {
        let kind = &level.kinds[index];
        let mut leaving = S::none();
        if kind.exits {
            leaving = kind.touching(grid, board, S::load(&level.terrain.exits) & !holds.held);
        }
        let hit = match kind.coloring {
            _ if spared >> index & 1 == 1 => S::none(),
            Coloring::Any => kind.touching(grid, board, causes.reach(&kind.exposure)) & !leaving,
            _ => out_of_line!(S::Word, hit_by_color(level, board, kind, causes, leaving)),
        };
        if kind.rides() {
            leaving = kind.cells::<S>(board) & cleared;
        }
        changed |= strike_any(level, board, index, (hit, leaving), Some(causes), referee);
    }
    changed
}

/// The pieces of a coloured kind that are hit, but for those that are `leaving`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn hit_by_color<S: Set>(
    level: &Level,
    board: &mut Boards<S>,
    kind: &Kind,
    causes: &Causes<S>,
    leaving: S,
) -> S {
    let (grid, first) = (level.grid(), kind.planes.color.start);
    let (colors, by) = match kind.coloring {
        Coloring::Fixed(color) => (1 << color, kind.hit_by),
        Coloring::Each(colors) => {
            (colors, HitBy { blast: false, beside_blast: false, ..kind.hit_by })
        }
        _ => (u8::MAX >> (8 - level.colors), kind.hit_by),
    };
    let mut hit = S::none();
    for (place, color) in each_bit(colors).enumerate() {
        let reach =
            causes.of_color(level, board, color as u8).reach(&Exposure::new(by, kind.layer));
        let pieces = kind.touching(grid, board, reach) & !(hit | leaving);
        hit |= match kind.coloring {
            Coloring::Each(_) => {
                let needing = pieces & board.plane(first + place);
                board.erase(first + place..first + place + 1, needing);
                needing
            }
            _ => pieces & with_color(kind, board, color as u8),
        };
    }
    if let Coloring::Each(_) = kind.coloring {
        let by = HitBy { on: false, beside: false, ..kind.hit_by };
        let blasted = kind.touching(grid, board, causes.reach(&Exposure::new(by, kind.layer)))
            & !(hit | leaving);
        spend_first_color(kind, board, blasted);
        hit |= blasted;
    }
    hit
}

/// The pieces of a kind that tiles of this colour count for.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn with_color<S: Set>(kind: &Kind, board: &Boards<S>, color: u8) -> S {
    let (live, first) = (kind.cells::<S>(board), kind.planes.color.start);
    match kind.coloring {
        Coloring::Own => Colors {
            planes: [board.plane(first), board.plane(first + 1), board.plane(first + 2)],
            live,
        }
        .of(color),
        Coloring::Fixed(own) => live.when(own == color),
        _ => live,
    }
}

/// A hit that has no colour stands for the first that a piece still needs.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn spend_first_color<S: Set>(kind: &Kind, board: &mut Boards<S>, mut cells: S) {
    for plane in kind.planes.color.clone().filter(|_| kind.coloring != Coloring::Own) {
        let needing = cells & board.plane(plane);
        board.erase(plane..plane + 1, needing);
        cells ^= needing;
    }
}

/// Takes a hit from the pieces of a kind on the cells `hit`, and takes away those that that breaks
/// and those that are `leaving`. Returns the cells that changed.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn strike_any<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    kind: usize,
    cells: (S, S),
    causes: Option<&Causes<S>>,
    referee: &mut R,
) -> S {
    out_of_line!(S::Word, strike_pieces::<S, R, false>(level, board, kind, cells, causes, referee))
}

/// With `SIMPLE`, the kind is one of [`Uses::simple`](crate::match3::level::Uses::simple).
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn strike_pieces<S: Set, R: Referee<S>, const SIMPLE: bool>(
    level: &Level,
    board: &mut Boards<S>,
    index: usize,
    (hit, leaving): (S, S),
    causes: Option<&Causes<S>>,
    referee: &mut R,
) -> S {
    let (kind, piece) = (&level.kinds[index], index as u8);
    referee.hit(board, index, hit);
    if !SIMPLE {
        referee.set_off_by_hit(board, index, hit, causes);
    }
    referee.report(hit, &|cell| {
        if kind.wears { Event::Hit(cell, piece) } else { Event::Struck(cell, piece) }
    });
    let (worn, planes) = (hit.when(kind.wears), &kind.planes);
    let (gone, anchors);
    if SIMPLE {
        gone = match &mut board.pieces[planes.all.clone()] {
            [cells] => take_hit(cells, [], worn, leaving),
            [cells, ones] => take_hit(cells, [ones], worn, leaving),
            [cells, ones, twos, ..] => take_hit(cells, [ones, twos], worn, leaving),
            [] => leaving,
        };
        anchors = gone;
    } else {
        gone = count_down(&mut board.pieces[planes.spare_hits.clone()], worn) | leaving;
        anchors = gone & kind.anchors(board);
        if R::REPORTS && matches!(kind.coloring, Coloring::Each(_)) {
            referee.announce_pieces(board, index, hit & !gone, false);
        }
        board.erase(planes.all.clone(), gone);
        referee.set_off_by_breaking(index, anchors);
    }
    referee.removed(index, anchors);
    referee.report(leaving.when(kind.exits), &|cell| Event::Dropped(cell));
    if kind.moves && kind.layer == PieceLayer::Tile {
        referee.report(gone & !leaving, &|cell| Event::Cleared(cell));
        let tiles = &mut board.tiles;
        for plane in [&mut tiles.marks.upright, &mut tiles.marks.odd, &mut tiles.filled] {
            (S::get(plane) & !gone).put(plane);
        }
    }
    referee.report(leaving.when(kind.sinks), &|cell| Event::Placed { cell, piece, hits: 0 });
    worn | gone
}

/// Takes 1 from the number that the planes hold in each of these cells. Returns those where it was 0.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn count_down<'a, S: Set + 'a>(
    planes: impl IntoIterator<Item = &'a mut StoredSet<S>>,
    mut cells: S,
) -> S {
    for plane in planes {
        let before = S::get(plane);
        (before ^ cells).put(plane);
        cells &= !before;
    }
    cells
}

/// For a kind that has only these planes. Returns the pieces that are gone.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn take_hit<S: Set, const N: usize>(
    cells: &mut StoredSet<S>,
    mut spare_hits: [&mut StoredSet<S>; N],
    hit: S,
    leaving: S,
) -> S {
    let gone = count_down(spare_hits.iter_mut().map(|plane| &mut **plane), hit) | leaving;
    (S::get(cells) & !gone).put(cells);
    for plane in spare_hits {
        (S::get(plane) & !gone).put(plane);
    }
    gone
}

/// What cleared tiles do to pieces that they do not touch: they are collected, they let floods
/// through, and pieces come uncovered.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn wear_from_afar<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    (cleared, playing): (S, S),
    referee: &mut R,
) -> S {
    let (grid, uses) = (level.grid(), &level.uses);
    let mut changed = S::none();
    for index in each_bit(uses.collecting) {
        let (kind, colors) = (&level.kinds[index], Tiles::<S>::get(&board.tiles).colors(!cleared));
        for color in 0..level.colors {
            let mut tiles = colors.of(color);
            while let hit = with_color::<S>(kind, board, color) & tiles.boards()
                && hit.any()
            {
                changed |= strike_any(level, board, index, (hit, S::none()), None, referee);
                tiles ^= tiles.first();
            }
        }
    }
    for index in each_bit(uses.flooding) {
        let (kind, walls) = (&level.kinds[index], level.planes.walls(grid, board));
        let ground = kind.onto.map_or(
            cleared,
            #[cfg_attr(not(target_family = "wasm"), inline(always))]
            |onto| level.kinds[onto].cells(board),
        );
        let own = kind.cells::<S>(board);
        let flooded = flood(grid, &walls, own & cleared, ground & cleared & !own);
        kind.put(grid, board, level.planes.moving, flooded, kind.hits);
        referee.announce_pieces(board, index, flooded, true);
        referee.spread(index, flooded);
        if let Some(onto) = kind.onto {
            board.erase(level.kinds[onto].planes.all.clone(), flooded);
            referee.removed(onto, flooded);
            referee.report(flooded, &|cell| Event::Placed { cell, piece: onto as u8, hits: 0 });
        }
    }
    for index in each_bit(uses.buried) {
        let kind = &level.kinds[index];
        let bare = kind.cells::<S>(board)
            & playing
            & !kind.touching(grid, board, board.union::<S>(&level.planes.burying));
        if bare.any() {
            changed |= strike_any(level, board, index, (bare, S::none()), None, referee);
        }
    }
    changed
}

/// The cells of `room` that are joined to the `front`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn flood<S: Set>(grid: &Grid, walls: &Walls<S>, mut front: S, room: S) -> S {
    let mut dry = room;
    while front.any() {
        front = walls.beside(grid, front) & dry;
        dry &= !front;
    }
    room & !dry
}
