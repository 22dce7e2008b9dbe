//! What triggers do.

use super::turn::{Mode, Turn};
use crate::Event;
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Set, Single, each_bit};
use crate::match3::config::{ColorChoice, Ending, PieceLayer, Side};
use crate::match3::kind::{Coloring, Kinds, PieceOrSpecial};
use crate::match3::level::triggers::{
    Action, Choice, Effect, MAX_OWN_COUNTER, Region, Total, Trigger, Way, When,
};
use crate::match3::position::Loss;
use crate::match3::stages::wear::{spend_first_color, strike_any};
use crate::match3::stages::{Referee, beams};
use permille_sim::rng::Chance;

/// The most moves that triggers can leave a player with.
const MAX_MOVES: i64 = 1_000_000;
/// How far from 0 a level's counter can go.
const MAX_COUNT: i64 = 1_000_000_000;

/// Some pieces of each kind, by their anchors.
type Pieces = Vec<(usize, Plane)>;

impl<C: Chance, M: Mode> Turn<'_, C, M> {
    /// Runs a trigger's effects for the pieces with these anchors.
    pub(super) fn act(&mut self, board: &mut Board, trigger: &Trigger, anchors: Plane) {
        let level = self.level;
        let mut own = trigger
            .owner
            .map_or(Plane::NONE, |kind| level.kinds[kind].bodies(level.grid(), anchors));
        for effect in &trigger.effects {
            let region = self.region(board, effect.region, own);
            match (&effect.action, effect.of) {
                (Action::Place { choice, onto, spreads }, _) => {
                    let vacated = own.when(trigger.when == When::Broken);
                    let cells = self.with_kinds(board, region, effect.of);
                    let cells = self.with_kinds(board, cells, onto.map(|onto| 1 << onto));
                    let placed = self.place_from(
                        board,
                        (choice, *spreads),
                        (cells, vacated),
                        effect.random,
                        trigger.owner,
                    );
                    if let &Some(onto) = onto {
                        // The new piece lies there in its place, so nothing has come loose.
                        let disturbs = self.reaction.disturbs;
                        self.take_away(board, onto, placed, true);
                        self.reaction.disturbs = disturbs;
                    }
                }
                (Action::Shift(way), of) => {
                    let cells = self.some_of(self.with_kinds(board, region, of), effect.random);
                    self.shift(board, cells, way);
                }
                (_, Some(kinds)) => {
                    for (kind, anchors) in self.pieces_in(board, region, kinds, effect.random) {
                        self.act_on_pieces(board, (trigger, effect), kind, anchors, &mut own);
                    }
                }
                (&Action::Add(total, amount), None) => {
                    let times = match (effect.region, trigger.owner) {
                        (Region::Own, None) => 1,
                        (Region::Own, _) => anchors.count().min(effect.random.unwrap_or(u32::MAX)),
                        _ => self.some_of(region, effect.random).count(),
                    };
                    self.add(board, total, i64::from(amount) * i64::from(times));
                }
                (&Action::End(ending), None) if effect.region == Region::Own || region.any() => {
                    self.end(trigger, ending)
                }
                (_, None) => self.act_on_tiles(board, (trigger, effect), region),
            }
        }
    }

    fn region(&self, board: &Board, region: Region, own: Plane) -> Plane {
        let (level, grid) = (self.level, self.level.grid());
        level.terrain.cells
            & match region {
                Region::Own => own,
                Region::Beside => level.planes.walls(grid, board).beside(grid, own),
                Region::Area(radius) => {
                    (0..radius).fold(own, |cells, _| cells.widen(grid) & grid.all)
                }
                Region::Lines { rows, columns } => {
                    beams(level, board, own.when(rows), own.when(columns))
                }
                Region::Cleared => self.just_cleared.unwrap_or(self.cleared),
                Region::Cells(cells) => cells,
            }
    }

    /// Those of these cells that have one of the kinds, if any are named.
    fn with_kinds(&self, board: &Board, cells: Plane, kinds: Option<Kinds>) -> Plane {
        let present = |kinds| {
            each_bit(kinds).fold(Plane::NONE, |all, kind| all | self.level.kinds[kind].cells(board))
        };
        kinds.map_or(cells, |kinds| cells & present(kinds))
    }

    /// All these cells, or `count` of them at random.
    fn some_of(&mut self, cells: Plane, count: Option<u32>) -> Plane {
        let Some(count) = count else { return cells };
        let mut rest = cells;
        for _ in 0..count.min(cells.count()) {
            rest ^= rest.pick::<u64>(self.chance);
        }
        cells ^ rest
    }

    /// The pieces of these kinds that have a cell in the region: all, or `count` of them at random.
    fn pieces_in(
        &mut self,
        board: &Board,
        region: Plane,
        kinds: Kinds,
        count: Option<u32>,
    ) -> impl Iterator<Item = (usize, Plane)> + use<C, M> {
        let (level, mut all) = (self.level, Plane::NONE);
        let anchors =
            |kind: usize| (kind, level.kinds[kind].anchors_in(level.grid(), board, region));
        // One kind is the usual case, and needs no list.
        let mut found = each_bit(kinds).map(anchors).inspect(|pieces| all |= pieces.1);
        let (first, rest): (_, Pieces) = (found.next(), found.collect());
        let chosen = self.some_of(all, count);
        first
            .into_iter()
            .chain(rest)
            .map(move |(kind, anchors)| (kind, anchors & chosen))
            .filter(|pieces| pieces.1.any())
    }

    /// `own` is the cells of the trigger's pieces, and follows them if they move.
    fn act_on_pieces(
        &mut self,
        board: &mut Board,
        (trigger, effect): (&Trigger, &Effect),
        index: usize,
        anchors: Plane,
        own: &mut Plane,
    ) {
        let (level, kind) = (self.level, &self.level.kinds[index]);
        // An effect on an earlier kind may have taken some away.
        let anchors = anchors & kind.anchors(board);
        let cells = kind.bodies(level.grid(), anchors);
        match &effect.action {
            &Action::Damage(hits) => self.damage(board, index, cells, hits),
            Action::Remove => self.take_away(board, index, cells, true),
            Action::Become(choice) => {
                self.take_away(board, index, cells, false);
                self.place_from(board, (choice, false), (cells, cells), None, trigger.owner);
            }
            &Action::Recolor(color) if kind.coloring == Coloring::Own => {
                for anchor in anchors.bits() {
                    let color =
                        self.new_color(color, board.number(kind.planes.color.clone(), anchor));
                    board.set_number(
                        kind.planes.color.clone(),
                        kind.bodies(level.grid(), Plane::cell(anchor)),
                        color,
                    );
                }
                self.announce_kind(board, index, cells, false);
            }
            &Action::Recolor(color) => self.recolor(board, cells, color),
            Action::Move(way) => {
                for from in anchors.bits() {
                    if let Some(to) = self
                        .step_piece(board, index, from, way)
                        .filter(|_| trigger.owner == Some(index) && own.has(from))
                    {
                        *own ^= Plane::cell(from) | Plane::cell(to);
                    }
                }
            }
            &Action::Add(Total::Own, amount) => self.add_to_pieces(board, index, anchors, amount),
            &Action::Add(total, amount) => {
                self.add(board, total, i64::from(amount) * i64::from(anchors.count()))
            }
            &Action::End(ending) => self.end(trigger, ending),
            Action::Place { .. } | Action::Shift(_) => {}
        }
    }

    fn act_on_tiles(
        &mut self,
        board: &mut Board,
        (trigger, effect): (&Trigger, &Effect),
        region: Plane,
    ) {
        let level = self.level;
        match effect.action {
            Action::Damage(hits) => {
                let cells = self.some_of(region, effect.random);
                let spared = trigger
                    .owner
                    .filter(|&kind| !level.kinds[kind].wears)
                    .map_or(0, |kind| 1 << kind);
                for kind in each_bit(level.uses.blastable).filter(|_| hits > 1) {
                    self.damage(
                        board,
                        kind,
                        level.kinds[kind].touching(level.grid(), board, cells),
                        hits - 1,
                    );
                }
                self.reaction.blast |= cells;
                self.reaction.has_blast |= cells.any();
                self.reaction.spared |= spared;
            }
            Action::Recolor(color) => {
                let cells = self.some_of(region & board.tiles.colored, effect.random);
                self.recolor(board, cells, color);
            }
            Action::Remove => {
                let cells = self.some_of(region & self.free_tiles(board), effect.random);
                self.report_cells(cells, &Event::Cleared);
                board.tiles.remove(cells);
                self.reaction.disturbs |= cells.any();
            }
            _ => {}
        }
    }

    fn damage(&mut self, board: &mut Board, index: usize, cells: Plane, hits: u8) {
        let (level, kind) = (self.level, &self.level.kinds[index]);
        for _ in 0..hits {
            let hit = cells & kind.cells(board);
            if hit.any() {
                spend_first_color(kind, board, hit);
                self.reaction.disturbs |=
                    strike_any(level, board, index, (hit, Plane::NONE), None, self).any();
            }
        }
    }

    /// Takes the pieces of a kind off these cells, without breaking them. Goals may count them.
    fn take_away(&mut self, board: &mut Board, index: usize, cells: Plane, counts: bool) {
        let kind = &self.level.kinds[index];
        let cells = cells & kind.cells(board);
        self.removed(index, (cells & kind.anchors(board)).when(counts));
        self.report_cells(cells, &|cell| Event::Placed { cell, piece: index as u8, hits: 0 });
        board.erase(kind.planes.all.clone(), cells);
        if kind.moves && !kind.rides() {
            self.report_cells(cells, &Event::Cleared);
            board.tiles.remove(cells);
        }
        let matters = kind.layer != PieceLayer::Under
            || kind.config.walls.iter().flatten().next().is_some()
            || self.level.uses.buried != 0;
        self.reaction.disturbs |= matters && cells.any();
    }

    /// Puts something from a list on the cells that have room, or on `count` of them at random.
    /// Cells that a piece has `vacated` need no free tile. Returns the cells that got something.
    fn place_from(
        &mut self,
        board: &mut Board,
        (choice, spreads): (&Choice, bool),
        (cells, vacated): (Plane, Plane),
        count: Option<u32>,
        owner: Option<usize>,
    ) -> Plane {
        let level = self.level;
        let gaps = !(board.tiles.filled | level.planes.holds::<Plane>(board, false).closed);
        let free = self.free_tiles(board) | gaps.when(self.just_cleared.is_some());
        let room = |turn: &Self, board: &Board, what| {
            let is_under = matches!(what, PieceOrSpecial::Piece(kind) if level.kinds[kind].layer == PieceLayer::Under);
            let usable = if is_under && count.is_none() { cells } else { free | vacated };
            cells & usable & !turn.taken_for(board, what)
        };
        let possible =
            choice.options.iter().fold(Plane::NONE, |all, &what| all | room(self, board, what));
        let (chosen, mut placed) = (self.some_of(possible, count), Plane::NONE);
        let mut put = |turn: &mut Self, board: &mut Board, what, cells: Plane| {
            turn.place(board, what, cells);
            placed |= cells;
            if let PieceOrSpecial::Piece(kind) = what {
                turn.offspring |= cells.when(owner == Some(kind));
                turn.spread(kind, cells.when(spreads));
            }
        };
        match choice.options[..] {
            _ if !chosen.any() => {}
            [what] => put(self, board, what, chosen),
            _ => {
                for cell in chosen.each() {
                    let what = choice.options[self.chance.weighted(&choice.weights).unwrap_or(0)];
                    let cell = cell & room(self, board, what);
                    put(self, board, what, cell);
                }
            }
        }
        placed
    }

    fn new_color(&mut self, choice: ColorChoice, old: u8) -> u8 {
        let palette = &self.level.palette;
        match choice {
            ColorChoice::Number(color) => color,
            ColorChoice::Random => palette.draw(self.chance),
            ColorChoice::Next => (1..=8)
                .map(|step| (old + step) & 7)
                .find(|color| palette.colors >> color & 1 == 1)
                .unwrap_or(old),
        }
    }

    fn recolor(&mut self, board: &mut Board, cells: Plane, choice: ColorChoice) {
        let cells = cells & board.tiles.colored;
        for bit in cells.bits() {
            let color = self.new_color(choice, board.tiles.color_at(bit).unwrap_or(0));
            board.tiles.paint(Plane::cell(bit), color);
        }
        self.announce_tiles(board, cells);
        self.reaction.disturbs |= cells.any();
    }

    /// Moves a piece of one cell a step, if there is room. Returns where it went.
    fn step_piece(&mut self, board: &mut Board, index: usize, from: u8, way: &Way) -> Option<u8> {
        let (level, kind, cell) = (self.level, &self.level.kinds[index], Plane::cell(from));
        let (grid, walls, holds) = (
            level.grid(),
            level.planes.walls(level.grid(), board),
            level.planes.holds::<Plane>(board, false),
        );
        let room = match kind.layer {
            PieceLayer::Under => level.terrain.cells,
            PieceLayer::Over if !kind.moves => self.free_tiles(board),
            _ if holds.held.has(from) => return None,
            _ => {
                self.free_tiles(board) | level.terrain.cells & !(board.tiles.filled | holds.closed)
            }
        } & !self.taken_for(board, PieceOrSpecial::Piece(index));
        let to = match way {
            &Way::Side(side) => walls.step(grid, side, cell) & room,
            Way::Random => (walls.beside(grid, cell) & room).pick::<u64>(self.chance),
            Way::Path(path) => {
                Plane::cell(path[(path.iter().position(|&bit| bit == from)? + 1) % path.len()])
                    & room
            }
        };
        let to = to.bits().next()?;
        let [(a, in_a), (b, in_b)] = [from, to].map(|bit| (usize::from(bit >> 6).min(2), bit & 63));
        let exchange = |plane: &mut Plane| {
            let words = &mut plane.0;
            let differ = (words[a] >> in_a ^ words[b] >> in_b) & 1;
            words[a] ^= differ << in_a;
            words[b] ^= differ << in_b;
        };
        if kind.moves || kind.layer == PieceLayer::Tile {
            board.moving_planes(level.planes.moving).for_each(exchange);
        }
        let (from, target, piece) = (level.frame.cell(from), level.frame.cell(to), index as u8);
        if kind.moves {
            self.emit(Event::Swapped(from, target));
        } else {
            board.pieces[kind.planes.all.clone()].iter_mut().for_each(exchange);
            self.emit(Event::Moved { from, to: target, piece });
        }
        self.reaction.disturbs = true;
        Some(to)
    }

    /// Moves the tiles of these cells a step, round each row, each column or the path. They pass
    /// over cells that are closed.
    fn shift(&mut self, board: &mut Board, cells: Plane, way: &Way) {
        let (level, grid) = (self.level, self.level.grid());
        let open = cells & !level.planes.holds::<Plane>(board, false).closed;
        // Most tiles go to the next cell, all by one shift. The rest hop one at a time.
        let (mut near, mut side, mut hops, mut count) =
            (Plane::NONE, Side::Right, [(0, 0); 144], 0);
        let mut hop = |from: u8, to: u8| {
            hops[count] = (from, to);
            count += usize::from(from != to);
        };
        match way {
            Way::Path(path) => {
                let ring = path.iter().copied().filter(|&bit| open.has(bit));
                ring.clone().zip(ring.cycle().skip(1)).for_each(|(from, to)| hop(from, to));
            }
            &Way::Side(way) => {
                (side, near) = (way, open & way.opposite().step(grid, open));
                for from in (open & !near).bits() {
                    let line = open
                        & match side {
                            Side::Left | Side::Right => Plane::cell(from).whole_rows(grid),
                            _ => Plane::cell(from).whole_columns(grid),
                        };
                    hop(from, line.next_after(from, matches!(side, Side::Right | Side::Up)));
                }
            }
            Way::Random => {}
        }
        let hops = &hops[..count];
        if M::REPORTS {
            let next =
                |from: u8| side.step(grid, Plane::cell(from)).bits().map(move |to| (from, to));
            for (from, to) in near.bits().flat_map(next).chain(hops.iter().copied()) {
                if board.tiles.filled.has(from) {
                    self.emit(Event::Carried {
                        from: level.frame.cell(from),
                        to: level.frame.cell(to),
                    });
                }
            }
        }
        let moving = near | hops.iter().map(|hop| hop.0).collect();
        for plane in board.moving_planes(level.planes.moving) {
            if (*plane & moving).any() && (!*plane & moving).any() {
                let arrivals = hops.iter().map(|&(from, to)| Plane::cell(to).when(plane.has(from)));
                *plane = arrivals
                    .fold(*plane & !moving | side.step(grid, *plane & near), |all, cell| {
                        all | cell
                    });
            }
        }
        self.reaction.disturbs |= moving.any();
        self.next_step();
    }

    fn add_to_pieces(&mut self, board: &mut Board, index: usize, anchors: Plane, amount: i32) {
        let counter = self.level.kinds[index].planes.counter.clone();
        for bit in anchors.when(!counter.is_empty()).bits() {
            let before = i32::from(board.number(counter.clone(), bit));
            let after = (before + amount).clamp(0, MAX_OWN_COUNTER.into());
            self.set_counter(board, index, bit, after as u8);
            for (number, trigger) in self.triggers_of(Some(index)) {
                self.set_off(
                    number,
                    Plane::cell(bit).when(trigger.when.is_reached(None, before, after)),
                );
            }
        }
    }

    fn add(&mut self, board: &Board, total: Total, amount: i64) {
        match total {
            Total::Own => {}
            Total::Score => self.score(amount),
            Total::Moves => {
                let before = i64::from(self.ledger.moves_left);
                // A player who will buy moves has one in reserve, which no trigger can take.
                let reserve = self.ledger.stock.is_some_and(|stock| stock.purchases > 0);
                let after = (before + amount).clamp(before.min(reserve.into()), MAX_MOVES);
                self.ledger.moves_left = after as u32;
                self.emit(Event::MovesAdded((after - before) as i32));
            }
            Total::Counter(counter) => {
                let (level, before) = (self.level, self.ledger.counters[counter]);
                let after = (i64::from(before) + amount).clamp(-MAX_COUNT, MAX_COUNT) as i32;
                self.ledger.counters[counter] = after;
                self.emit(Event::Counted(counter as u8, after));
                for (number, trigger) in level.triggers.iter().enumerate() {
                    if trigger.when.is_reached(Some(counter), before, after) {
                        self.set_off(
                            number,
                            trigger
                                .owner
                                .map_or(Plane::NONE, |kind| level.kinds[kind].anchors(board)),
                        );
                    }
                }
            }
        }
    }

    /// The first ending of a move stands.
    fn end(&mut self, trigger: &Trigger, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.ledger.loss = trigger.owner.map_or(Loss::Level, |kind| Loss::Piece(kind as u8));
        }
    }
}
