//! What never changes on a board: its cells, and where tiles come in, go to and leave.

use super::layout::{Mark, Typed};
use super::palette::Palette;
use super::selection::Selection;
use super::start::cells_with;
use crate::match3::board::Board;
use crate::match3::cells::{Grid, Plane, Set};
use crate::match3::config::{Match3Config, Portal, Side, Slide, Spawn, SpawnerConfig};
use crate::match3::frame::Frame;
use crate::match3::kind::{Kind, PieceOrSpecial};
use permille_config::{Fault, Within};

/// The most named spawners that a board may use.
pub(crate) const MAX_SPAWNERS: usize = 16;
pub(crate) const MAX_DROPS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Terrain {
    /// The cells that can hold a tile.
    pub(crate) cells: Plane,
    pub(crate) holes: Plane,
    /// The holes between one cell and another below it, which tiles fall through.
    pub(crate) crossed_holes: Plane,
    pub(crate) has_crossed_holes: bool,
    pub(crate) exits: Plane,
    /// Every cell where tiles always come in.
    pub(crate) sources: Plane,
    /// Those that do more than the level's plain tiles.
    pub(crate) spawners: Vec<Spawner>,
    pub(crate) spawn: Spawn,
    pub(crate) slide: Slide,
    /// The bits of each portal's two cells.
    pub(crate) portals: Vec<(u8, u8)>,
    /// The cells whose tiles fall another way than down, with that way.
    pub(crate) bends: Vec<(Side, Plane)>,
    /// The cells that no tile falls down from: the bottom row, portals and bends.
    pub(crate) floors: Plane,
    /// The cells that no tile slides into: those that portals and bends lead to, and the bends.
    pub(crate) arrivals: Plane,
    /// Tiles only ever fall down or slide, and come in only at the top of a shaft.
    pub(crate) is_simple: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Spawner {
    pub(crate) cells: Plane,
    pub(crate) palette: Option<Palette>,
    pub(crate) drops: Vec<Drop>,
}

/// Something that a spawner lets in now and then.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drop {
    pub(crate) what: PieceOrSpecial,
    pub(crate) first: u32,
    pub(crate) every: u32,
    pub(crate) at_once: u32,
}

impl Drop {
    /// How many more tiles come, after `spawned` of them, up to and including its next.
    #[inline(always)]
    pub(crate) fn wait(&self, spawned: u32) -> u32 {
        match spawned.checked_sub(self.first) {
            Some(since) => self.every - since % self.every,
            None => self.first - spawned,
        }
    }
}

impl Terrain {
    /// The cells and holes alone.
    pub(crate) fn new(config: &Match3Config, typed: &[Typed<'_>], frame: &Frame) -> Self {
        let (grid, holes) = (&frame.grid, cells_with(typed, frame, Mark::Hole));
        let cells = grid.all & !(holes | cells_with(typed, frame, Mark::Wall));
        let over_cells =
            (0..grid.rows).fold(Plane::NONE, |over, _| (over | cells).up(grid) & holes);
        let crossed_holes = cells.drip(grid, holes) & over_cells;
        let falling = config.falling.clone().unwrap_or_default();
        Self {
            cells,
            holes,
            crossed_holes,
            has_crossed_holes: crossed_holes.any(),
            exits: cells_with(typed, frame, Mark::Exit),
            spawn: falling.spawn,
            slide: falling.slide,
            floors: grid.floor,
            ..Self::default()
        }
    }

    /// Adds the portals, the bends that the pieces on `board` make, and the sources and exits.
    pub(crate) fn connect(
        &mut self,
        config: &Match3Config,
        (typed, frame): (&[Typed<'_>], &Frame),
        (selection, kinds, board): (&Selection<'_>, &[Kind], &Board),
        wants_exits: bool,
    ) -> Result<(), Fault> {
        let grid = &frame.grid;
        let portals = config.falling.iter().flat_map(|falling| &falling.portals);
        for (index, portal) in portals.enumerate() {
            self.add_portal(portal, frame).within(index).within("falling.portals")?;
        }
        let departures: Plane = self.portals.iter().map(|portal| portal.0).collect();
        let mut bent = Plane::NONE;
        for side in Side::ALL.into_iter().filter(|&side| side != Side::Down) {
            let bending = kinds
                .iter()
                .filter(|kind| kind.config.gravity.is_some_and(|way| frame.turn(way) == side));
            let cells = bending.fold(Plane::NONE, |all, kind| all | kind.cells(board));
            if let Some(cell) = frame.first(cells & (bent | departures)) {
                return Err(Fault::at(
                    "layers",
                    format_args!("the tile in {cell} would fall two ways"),
                ));
            }
            self.bends.extend(cells.any().then_some((side, cells)));
            self.arrivals |= side.step(grid, cells) & self.cells;
            bent |= cells;
        }
        self.floors |= bent;
        if self.spawn != Spawn::Typed {
            // A bent stream starts at the edge behind it, if nothing flows into it.
            let fed = self.arrivals | self.landing(grid, (self.cells & !self.floors).down(grid));
            let heads = self.bends.iter().fold(Plane::NONE, |all, &(side, cells)| {
                all | cells & !side.step(grid, self.cells)
            });
            self.sources = self.landing(grid, grid.top) & !self.arrivals | heads & !fed;
        }
        self.arrivals |= bent;
        self.read_spawners(config, (typed, frame), selection, kinds)?;
        if !self.exits.any() && (wants_exits || kinds.iter().any(|kind| kind.exits)) {
            let above_cells =
                (0..grid.rows).fold(Plane::NONE, |above, _| (above | self.cells).up(grid));
            let ends = self.bends.iter().fold(Plane::NONE, |all, &(side, cells)| {
                all | cells & !side.opposite().step(grid, self.cells)
            });
            self.exits = self.cells & !(above_cells | departures | bent) | ends;
        }
        let has_cell_above = (self.cells | self.crossed_holes).down(grid);
        self.is_simple = self.bends.is_empty()
            && self.portals.is_empty()
            && self.spawners.is_empty()
            && !(self.sources & has_cell_above).any();
        Ok(())
    }

    /// A tile that comes in at a hole lands in the first cell below.
    pub(crate) fn landing(&self, grid: &Grid, entries: Plane) -> Plane {
        (entries | (entries & self.holes).drip(grid, self.holes).down(grid)) & self.cells
    }

    fn add_portal(&mut self, portal: &Portal, frame: &Frame) -> Result<(), Fault> {
        let from = self.cell_named(frame, &portal.from).within("from")?;
        let to = self.cell_named(frame, &portal.to).within("to")?;
        if let Some(first) = self.portals.iter().position(|other| other.0 == from) {
            return Err(Fault::at(
                "from",
                format_args!("portal {first} already leaves from this cell"),
            ));
        }
        self.portals.push((from, to));
        self.floors |= Plane::cell(from);
        self.arrivals |= Plane::cell(to);
        Ok(())
    }

    /// The bit of a cell that can hold a tile.
    pub(crate) fn cell_named(&self, frame: &Frame, name: &str) -> Result<u8, Fault> {
        let cell = frame.cell_named(name)?;
        let bit = Some(frame.bit(cell)).filter(|&bit| self.cells.has(bit));
        bit.ok_or_else(|| Fault::new(format_args!("{cell} is a hole or a wall")))
    }

    fn read_spawners(
        &mut self,
        config: &Match3Config,
        (typed, frame): (&[Typed<'_>], &Frame),
        selection: &Selection<'_>,
        kinds: &[Kind],
    ) -> Result<(), Fault> {
        let mut claimed = Plane::NONE;
        for (index, (name, keys)) in config.spawners.iter().flatten().enumerate() {
            let cells = self.landing(&frame.grid, cells_with(typed, frame, Mark::Spawner(index)));
            if cells.any() {
                let spawner = Spawner::new(
                    keys,
                    cells & !claimed,
                    config.colors.usize(),
                    (selection, kinds),
                    frame,
                );
                self.spawners.push(spawner.within(name).within("spawners")?);
                claimed |= cells;
            }
        }
        self.sources |= claimed;
        self.spawners.retain(|spawner| spawner.palette.is_some() || !spawner.drops.is_empty());
        if self.spawners.len() > MAX_SPAWNERS {
            return Err(Fault::at("spawners", format_args!("a level may use {MAX_SPAWNERS}")));
        }
        Ok(())
    }

    /// Where the tiles in these cells fall to, without sliding, if nothing is in the way.
    pub(crate) fn straight_on(&self, grid: &Grid, cells: Plane) -> Plane {
        let mut next = (cells & !self.floors).drip(grid, self.holes).down(grid);
        for &(side, bent) in &self.bends {
            next |= side.step(grid, cells & bent);
        }
        let arrivals = self.portals.iter().filter(|portal| cells.has(portal.0));
        (next | arrivals.map(|portal| portal.1).collect()) & self.cells
    }

    /// The same, and where they could slide to.
    pub(crate) fn downstream(&self, grid: &Grid, cells: Plane) -> Plane {
        let free = (cells & !self.floors).when(self.slide != Slide::Off);
        let bent = self.bends.iter().fold(Plane::NONE, |all, bend| all | bend.1);
        self.straight_on(grid, cells)
            | (free.near(grid, 1, 1) | free.near(grid, -1, 1)) & self.cells & !bent
    }

    /// These cells and all that tiles can fall to from them, within `open`.
    pub(crate) fn flow(&self, grid: &Grid, mut cells: Plane, open: Plane) -> Plane {
        while let new = self.downstream(grid, cells) & open & !cells
            && new.any()
        {
            cells |= new;
        }
        cells
    }
}

impl Spawner {
    fn new(
        keys: &SpawnerConfig,
        cells: Plane,
        colors: usize,
        (selection, kinds): (&Selection<'_>, &[Kind]),
        frame: &Frame,
    ) -> Result<Self, Fault> {
        let mut spawner = Self { cells, palette: None, drops: Vec::new() };
        if let Some(given) = &keys.color_weights {
            spawner.palette = Some(Palette::new(
                &Palette::weights(Some(given), colors, 1).within("colorWeights")?,
            ));
        }
        if keys.drops.len() > MAX_DROPS {
            return Err(Fault::at("drops", format_args!("a spawner may have {MAX_DROPS} drops")));
        }
        for (index, drop) in keys.drops.iter().enumerate() {
            let Some(what) = selection.find(&drop.piece, frame.is_turned())? else { continue };
            let fault = |key, message| Err(Fault::at(key, message).within(index).within("drops"));
            match what {
                PieceOrSpecial::Piece(kind) if !kinds[kind].moves => {
                    return fault(
                        "piece",
                        "a spawner can drop only a piece of one cell that `falls`",
                    );
                }
                PieceOrSpecial::Special(_) | PieceOrSpecial::Line if drop.at_once.is_some() => {
                    return fault("atOnce", "`atOnce` is for pieces, and this is a special");
                }
                _ => {}
            }
            spawner.drops.push(Drop {
                what,
                first: drop.first.unwrap_or(drop.every).u32(),
                every: drop.every.u32(),
                at_once: drop.at_once.map_or(u32::MAX, |most| most.u32()),
            });
        }
        Ok(spawner)
    }
}
