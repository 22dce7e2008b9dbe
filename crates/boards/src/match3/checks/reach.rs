//! All that could ever happen on a board, with the best of luck. It errs only by allowing too much.

use crate::match3::board::Board;
use crate::match3::cells::{Colors, Plane, Set, Single};
use crate::match3::config::{PieceLayer, Spawn};
use crate::match3::kind::{Kind, Kinds, PieceOrSpecial};
use crate::match3::level::Level;
use crate::match3::level::triggers::{Action, Effect, Region, Total, Trigger, When};
use crate::match3::stages::wear::Causes;
use crate::match3::tiles::Power;

pub(super) struct Reach<'a> {
    level: &'a Level,
    /// The cells that may ever hold a tile.
    pub(super) tiles: Plane,
    /// The start, without every piece that could be removed.
    pub(super) stuck: Board,
    /// The kinds that can be hit, and those that can be broken.
    hit: Kinds,
    broken: Kinds,
    /// Whether each trigger can act.
    live: Vec<bool>,
    /// The kinds that floods and triggers wear down or take away.
    pub(super) victims: Kinds,
}

impl<'a> Reach<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let effects = level.triggers.iter().flat_map(|trigger| &trigger.effects);
        let soaked = level
            .kinds
            .iter()
            .filter_map(|kind| kind.onto)
            .fold(0, |kinds, onto| kinds | 1 << onto);
        let mut reach = Self {
            level,
            tiles: level.start.board.tiles.filled,
            stuck: level.start.board.clone(),
            hit: 0,
            broken: 0,
            live: vec![false; level.triggers.len()],
            victims: effects.fold(soaked, |kinds, effect| kinds | effect.victims()),
        };
        // Whatever is removed lets tiles in, and that brings more within reach.
        loop {
            let before =
                (reach.tiles, reach.stuck.clone(), reach.hit, reach.broken, reach.live.clone());
            reach.spread_tiles();
            reach.live = level.triggers.iter().map(|trigger| reach.can_act(trigger)).collect();
            reach.remove_pieces();
            if before
                == (reach.tiles, reach.stuck.clone(), reach.hit, reach.broken, reach.live.clone())
            {
                return reach;
            }
        }
    }

    fn effects(&self) -> impl Iterator<Item = (&'a Trigger, &'a Effect)> {
        let live = self.level.triggers.iter().zip(&self.live).filter(|(_, is_live)| **is_live);
        live.flat_map(|(trigger, _)| trigger.effects.iter().map(move |effect| (trigger, effect)))
    }

    fn spread_tiles(&mut self) {
        let (level, terrain, grid) = (self.level, &self.level.terrain, self.level.grid());
        let open = terrain.cells & !level.planes.holds::<Plane>(&self.stuck, false).closed;
        let feeding = terrain
            .landing(grid, level.start.board.union::<Plane>(&level.planes.feeding).down(grid));
        let moves_tiles = self
            .effects()
            .any(|(_, effect)| matches!(effect.action, Action::Shift(_) | Action::Move(_)));
        let is_scattered = !level.scatter.is_empty() && !level.planes.feeding.is_empty();
        let sources = terrain.sources
            | feeding
            | open.when(terrain.spawn == Spawn::Segments || moves_tiles || is_scattered);
        self.tiles |= terrain.flow(grid, (self.tiles | sources) & open, open);
    }

    /// Whether a kind is on the board at some time.
    fn is_present(&self, kind: usize) -> bool {
        self.level.kinds[kind].cells::<Plane>(&self.level.start.board).any()
            || self.may_lie_anywhere(kind)
    }

    fn may_lie_anywhere(&self, kind: usize) -> bool {
        self.level.scatter.most(kind) > 0 || self.is_renewed(PieceOrSpecial::Piece(kind))
    }

    fn can_act(&self, trigger: &Trigger) -> bool {
        let has = |kinds: Kinds| trigger.owner.is_some_and(|kind| kinds >> kind & 1 == 1);
        trigger.owner.is_none_or(|kind| self.is_present(kind))
            && match trigger.when {
                When::Hit { .. } => has(self.hit),
                When::Broken => has(self.broken),
                When::MoveEnd { .. } | When::Arrive { .. } => true,
                When::Counter { counter, value, rising } => {
                    let total = counter.map_or(Total::Own, Total::Counter);
                    let moves_it = |(_, effect): (_, &Effect)| matches!(effect.action, Action::Add(to, step) if to == total && step != 0 && (step > 0) == rising);
                    let way = counter
                        .filter(|_| rising)
                        .map(|counter| value - self.level.counters[counter].start);
                    self.effects().any(moves_it)
                        && way.is_none_or(|way| {
                            self.most_added(total).is_none_or(|most| i64::from(most) >= way.into())
                        })
                }
            }
    }

    fn remove_pieces(&mut self) {
        let (level, grid) = (self.level, self.level.grid());
        let holds = level.planes.holds::<Plane>(&self.stuck, false);
        // With all colours alike, every cell that could ever be in a match is in one.
        let live = self.tiles & !holds.hidden;
        let pairs = Colors { planes: [Plane::NONE; 3], live }.pairs(grid);
        let matched = if level.specials.tapping {
            pairs.cells(grid)
        } else {
            pairs.runs(grid, level.specials.homing).cells()
        };
        let on = matched | live.when(self.supply(Power::Color) != Some(0));
        let has_blasts = Power::ALL.iter().any(|&power| self.supply(power) != Some(0))
            || self.effects().any(|(_, effect)| effect.is_blast());
        let blast = level.terrain.cells.when(has_blasts);
        let cleared = (on | blast) & self.tiles & !holds.held;
        // A wall may break, so none is counted.
        let bare = Board { pieces: vec![Plane::NONE; level.planes.count], ..Board::default() };
        let causes = Causes::new(level, &bare, &holds, [on, blast, cleared]);
        for (index, kind) in level.kinds.iter().enumerate() {
            let on_it = |is_so: fn(&Action) -> bool| {
                self.effects().any(|(_, effect)| {
                    is_so(&effect.action) && effect.of.unwrap_or(0) >> index & 1 == 1
                })
            };
            let is_damaged = on_it(|action| matches!(action, Action::Damage(_)));
            let is_taken = self.effects().any(|(_, effect)| {
                effect.victims() >> index & 1 == 1 && !matches!(effect.action, Action::Damage(_))
            });
            let mut hit = causes.reach(&kind.exposure) | cleared.when(kind.rides());
            let wanders = kind.config.falls == Some(true)
                || on_it(|action| matches!(action, Action::Move(_)));
            if kind.hit_by.collect || is_damaged || wanders && hit.any() {
                hit = level.terrain.cells;
            }
            if kind.hit_by.uncovered {
                hit |= kind.cells::<Plane>(&self.stuck)
                    & !kind.touching(
                        grid,
                        &self.stuck,
                        self.stuck.union::<Plane>(&level.planes.burying),
                    );
            }
            let delivered = if kind.exits { self.ways_out(kind) } else { Plane::NONE };
            let broken = hit.when(kind.wears || kind.rides()) | delivered;
            let has_one_in = |cells: Plane| {
                (cells & kind.cells(&level.start.board)).any()
                    || cells.any() && self.may_lie_anywhere(index)
            };
            let (is_hit, is_broken) = (has_one_in(hit), has_one_in(broken));
            self.hit |= Kinds::from(is_hit) << index;
            self.broken |= Kinds::from(is_broken) << index;
            let is_soaked =
                level.kinds.iter().any(|other| other.floods && other.onto == Some(index));
            let gone = kind.touching(
                grid,
                &self.stuck,
                broken | cleared.when(is_soaked) | level.terrain.cells.when(is_taken),
            );
            self.stuck.erase(kind.planes.all.clone(), gone);
            // A piece that moves leaves its cell open.
            if wanders && kind.layer == PieceLayer::Tile {
                self.tiles |= kind.cells(&level.start.board);
            }
        }
    }

    /// The cells from which a piece can get to an exit: swaps carry it in any direction, across cells that tiles reach.
    fn ways_out(&self, kind: &Kind) -> Plane {
        let (terrain, grid) = (&self.level.terrain, self.level.grid());
        if kind.sinks {
            return terrain.exits.whole_columns(grid);
        }
        let mut near = terrain.exits & self.tiles;
        loop {
            let feeds = |&bit: &u8| (terrain.downstream(grid, Plane::cell(bit)) & near).any();
            let mut new = near.beside(grid) & self.tiles & !near;
            if !new.any() {
                new = (self.tiles & !near).bits().filter(feeds).collect();
            }
            if !new.any() {
                return near;
            }
            near |= new;
        }
    }

    /// Whether more of something can come onto the board in play.
    pub(super) fn is_renewed(&self, what: PieceOrSpecial) -> bool {
        let (level, terrain) = (self.level, &self.level.terrain);
        let is_same = |other: PieceOrSpecial| {
            other == what
                || other == PieceOrSpecial::Line
                    && matches!(what, PieceOrSpecial::Special(Power::Row | Power::Column))
        };
        let is_let_in = |kind| {
            level.items.is_some_and(|items| items.kind == kind)
                && (terrain.sources & !terrain.exits).any()
        };
        terrain.spawners.iter().flat_map(|spawner| &spawner.drops).any(|drop| is_same(drop.what))
            || self.effects().flat_map(|(_, effect)| effect.products()).any(is_same)
            || matches!(what, PieceOrSpecial::Piece(kind) if level.kinds[kind].floods || is_let_in(kind))
    }

    /// How many specials of a power there can be: `None` if there is no end to them.
    pub(super) fn supply(&self, power: Power) -> Option<u32> {
        let typed = self.level.start.board.tiles.powers();
        // A colour piece turns a whole colour into the special that it is swapped with, and into either line.
        let partners = if matches!(power, Power::Row | Power::Column) {
            typed[0] | typed[1]
        } else {
            typed[power as usize]
        };
        let is_copied =
            power != Power::Color && partners.any() && self.supply(Power::Color) != Some(0);
        let is_endless = self.level.specials.makes(power)
            || is_copied
            || self.is_renewed(PieceOrSpecial::Special(power));
        (!is_endless).then(|| typed[power as usize].count())
    }

    /// The most that triggers can add to something: `None` if there is no end to it.
    pub(super) fn most_added(&self, total: Total) -> Option<u32> {
        let most = |(trigger, effect): (&Trigger, &Effect)| {
            let Action::Add(to, step @ 1..) = effect.action else { return Some(0) };
            if to != total {
                return Some(0);
            }
            let index = trigger
                .owner
                .filter(|&kind| effect.region == Region::Own && !self.may_lie_anywhere(kind))?;
            let (kind, board) = (&self.level.kinds[index], &self.level.start.board);
            let times = match trigger.when {
                When::Broken => kind.anchors::<Plane>(board).count(),
                When::Hit { every, .. } if kind.wears => {
                    kind.hits_left::<Plane>(board) / u32::from(every)
                }
                _ => return None,
            };
            Some(times.saturating_mul(step as u32))
        };
        self.effects().map(most).try_fold(0_u32, |sum, most| Some(sum.saturating_add(most?)))
    }
}
