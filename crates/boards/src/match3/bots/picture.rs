//! A bot's picture of several moves at once, one in each lane.
//!
//! The picture plays the real stages of a move, as far as the tiles on the board decide them. The
//! new tiles' colours stay unknown, a homing piece flies to the first of its targets, and no trigger acts.

use super::plan::{Measure, Plan, UNIT};
use crate::match3::board::Board;
use crate::match3::cells::{Lanes, Set, Stored, Word, Words, each_bit, out_of_line};
use crate::match3::kind::{Kinds, PieceOrSpecial};
use crate::match3::level::Level;
use crate::match3::level::terrain::{Drop, MAX_SPAWNERS};
use crate::match3::position::Match3State;
use crate::match3::stages::{Referee, cascade, open::open};
use crate::match3::tiles::{Power, Tiles};

/// Later waves are rare, and would keep every other lane waiting.
pub(super) const MAX_WAVES: u32 = 3;

/// Sets that hold a board in each lane.
pub(super) trait LaneSet: Set<Word: Word<Stored = Lanes>> {}

impl<S: Set<Word: Word<Stored = Lanes>>> LaneSet for S {}

/// What each move has done, apart from changing its board.
#[derive(Default)]
pub(super) struct Tally {
    /// One for each of the plan's meters.
    pub(super) meters: Vec<Lanes>,
    /// The cells that were cleared or that a tile fell from.
    pub(super) stirred: Words<Lanes, 3>,
    spawned: [Lanes; MAX_SPAWNERS],
}

/// The referee of a picture. With `PLAIN` the board has only ordinary tiles.
pub(super) struct Picture<'a, const PLAIN: bool> {
    pub(super) level: &'a Level,
    pub(super) plan: &'a Plan,
    pub(super) state: &'a Match3State,
    pub(super) tally: &'a mut Tally,
}

impl<const PLAIN: bool> Picture<'_, PLAIN> {
    /// Puts the position on each lane's board, and plays the move with that lane's code.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn play<S: LaneSet>(&mut self, board: &mut Board<Lanes>, codes: S::Word) {
        let (level, real, zero) = (self.level, &self.state.board, S::Word::splat(0));
        Tiles::<S>::load(&real.tiles).put(&mut board.tiles, PLAIN);
        for meter in &mut self.tally.meters[..self.plan.meters.len()] {
            zero.write(meter.lanes_mut());
        }
        if !PLAIN {
            for (plane, real) in board.pieces.iter_mut().zip(&real.pieces) {
                S::load(real).put(plane);
            }
            for count in &mut self.tally.spawned[..level.terrain.spawners.len()] {
                zero.write(count.lanes_mut());
            }
            S::none().put(&mut self.tally.stirred);
        }
        let opening = open::<S, _>(level, board, codes, self);
        cascade(level, board, opening, true, self);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn add<W: Word>(&mut self, meter: usize, amount: W) {
        let meter = &mut self.tally.meters[meter];
        W::read(meter.lanes()).plus(amount).write(meter.lanes_mut());
    }

    /// Puts a drop on each board's new tile, if it is the spawner's tile number `count` of this move
    /// and that is the drop's turn. Returns the cells that got it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn drop_in<S: LaneSet>(
        &self,
        board: &mut Board<Lanes>,
        drop: &Drop,
        wait: u32,
        (cell, count): (S, S::Word),
    ) -> S {
        let (level, since) = (self.level, count.minus(S::Word::splat(wait.into())));
        // A division by multiplying, which is exact for the few tiles of one move.
        let rounds = since.times((1_u32 << 24).div_ceil(drop.every) as i32).shr(24);
        let is_off =
            since.minus(rounds.times(drop.every as i32)).nonzero().or(since.shr(63).nonzero());
        let mut due = cell & !S::fill(is_off);
        let power = match drop.what {
            PieceOrSpecial::Piece(kind) => {
                let kind = &level.kinds[kind];
                due &= S::fill(
                    kind.cells::<S>(board).counts().less_than(S::Word::splat(drop.at_once.into())),
                );
                kind.put(level.grid(), board, level.planes.moving, due, kind.hits);
                return due;
            }
            PieceOrSpecial::Special(power) => power,
            PieceOrSpecial::Line => Power::Row,
        };
        let mut tiles = Tiles::<S>::get(&board.tiles);
        tiles.empower(due, power, level.specials.colorless);
        tiles.put(&mut board.tiles, false);
        due
    }
}

impl<S: LaneSet, const PLAIN: bool> Referee<S> for Picture<'_, PLAIN> {
    const PLAIN: bool = PLAIN;

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn max_waves(&self) -> u32 {
        MAX_WAVES
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn stops_before_falling(&self) -> bool {
        PLAIN || self.plan.is_greedy
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn wanted(&self) -> Kinds {
        self.state.ledger.wanted
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn pick(&mut self, cells: S) -> S {
        cells.first()
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn random_color(&mut self) -> Option<u8> {
        None
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn coin(&mut self) -> bool {
        false
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn fired(&mut self, powers: [S; 5]) {
        if self.level.uses.counts_specials {
            for (index, meter) in self.plan.meters.iter().enumerate() {
                let Measure::Fired(counted) = meter.measure else { continue };
                for power in each_bit(counted) {
                    self.add(index, powers[power].counts().times(UNIT));
                }
            }
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn cleared(&mut self, tiles: &Tiles<S>, cleared: S, _wave: u32) {
        for &(meter, color, rate) in &self.plan.clears {
            let counted = match color {
                Some(color) => tiles.colors(!cleared).of(color),
                None => cleared,
            };
            self.add(meter, counted.counts().times(rate));
        }
        if !PLAIN {
            self.stirred(cleared);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn hit(&mut self, board: &Board<Lanes>, kind: usize, cells: S) {
        let count = cells.counts();
        for (meter, target) in &self.plan.hits[kind] {
            let count = if target.over == 0 {
                count
            } else {
                target.within(self.level, board, cells).counts()
            };
            self.add(*meter, count.times(target.rate));
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn removed(&mut self, kind: usize, anchors: S) {
        for &(meter, rate) in &self.plan.removals[kind] {
            self.add(meter, anchors.counts().times(rate));
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn spread(&mut self, kind: usize, cells: S) {
        for (index, meter) in self.plan.meters.iter().enumerate() {
            if matches!(meter.measure, Measure::Spread(wanted) if wanted == kind) {
                self.add(index, cells.counts().times(UNIT));
            }
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn stirred(&mut self, cells: S) {
        (S::get(&self.tally.stirred) | cells).put(&mut self.tally.stirred);
    }

    /// A spawner's drops come at known counts, and one with a single colour gives no surprises.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn born(&mut self, board: &mut Board<Lanes>, cells: S) {
        out_of_line!(S::Word, {
            for (index, spawner) in self.level.terrain.spawners.iter().enumerate() {
                let (mut rest, mut count) = (
                    cells & S::load(&spawner.cells),
                    S::Word::read(self.tally.spawned[index].lanes()),
                );
                if let Some(palette) =
                    spawner.palette.as_ref().filter(|palette| palette.colors.is_power_of_two())
                {
                    let mut tiles = Tiles::<S>::get(&board.tiles);
                    tiles.paint(rest, palette.colors.trailing_zeros() as u8);
                    tiles.put(&mut board.tiles, true);
                }
                while !spawner.drops.is_empty() && rest.any() {
                    let mut cell = rest.first();
                    (rest, count) = (rest ^ cell, count.plus(cell.counts()));
                    for drop in &spawner.drops {
                        cell ^= self.drop_in(
                            board,
                            drop,
                            drop.wait(self.state.ledger.spawned[index]),
                            (cell, count),
                        );
                    }
                }
                count.write(self.tally.spawned[index].lanes_mut());
            }
        });
    }
}
