//! The referee of a real move: it draws the luck, counts the goals, and notes what sets triggers off.

use super::deal::deal;
use super::triggers::Firing;
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Single, each_bit, out_of_line};
use crate::match3::config::Ending;
use crate::match3::kind::{Kinds, MAX_KINDS};
use crate::match3::level::Level;
use crate::match3::level::goals::{Aim, Goal};
use crate::match3::position::{Ledger, Loss};
use crate::match3::stages::legal::legal_moves;
use crate::match3::stages::wear::Causes;
use crate::match3::stages::{Reaction, Referee};
use crate::match3::tiles::Tiles;
use crate::{Cell, Event};
use permille_sim::Outcome;
use permille_sim::rng::Chance;

/// With three colours a cascade can run on and on. After this many waves the board is dealt again.
pub(crate) const MAX_WAVES: u32 = 100;

/// Which copy of the rules plays a move.
pub(super) trait Mode {
    const PLAIN: bool = false;
    const REPORTS: bool = false;

    #[inline(always)]
    fn events(&mut self) -> Option<&mut Vec<Event>> {
        None
    }
}

/// For a board of ordinary tiles alone.
pub(super) struct Plain;
pub(super) struct Full;
/// As `Full`, and lists events if it has a list.
pub(super) struct Watched<'a>(pub(super) Option<&'a mut Vec<Event>>);

impl Mode for Plain {
    const PLAIN: bool = true;
}

impl Mode for Full {}

impl Mode for Watched<'_> {
    const REPORTS: bool = true;

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        self.0.as_deref_mut()
    }
}

/// A move being played.
pub(super) struct Turn<'a, C, M> {
    pub(super) level: &'a Level,
    pub(super) ledger: &'a mut Ledger,
    pub(super) chance: &'a mut C,
    pub(super) mode: M,
    /// The points that have not been reported yet, and those that the goals have not counted yet.
    pub(super) unreported: i64,
    pub(super) uncounted: i64,
    /// The kinds that this move has hit.
    pub(super) struck: Kinds,
    /// The cells that this move has cleared, and those that the last wave did.
    pub(super) cleared: Plane,
    pub(super) just_cleared: Option<Plane>,
    /// The triggers that have been set off, in order, of which the first `fired` have acted.
    pub(super) firings: Vec<Firing>,
    pub(super) fired: usize,
    pub(super) reaction: Reaction,
    /// The cells on which the kind whose turn it is has just put more of itself.
    pub(super) offspring: Plane,
    pub(super) ending: Option<Ending>,
}

#[inline(always)]
fn points_short(goal: &Goal, score: i64) -> u32 {
    i64::from(goal.amount).saturating_sub(score).clamp(0, u32::MAX.into()) as u32
}

/// Brings the goals that are read off the board up to date. Returns whether all are met.
#[inline(always)]
pub(crate) fn count_goals<S: Single>(level: &Level, board: &Board, ledger: &mut Ledger) -> bool {
    for (goal, left) in level.goals.iter().zip(&mut ledger.left[level.first_goal..]) {
        match goal.aim {
            Aim::Clear(_) => {
                let mut hits = 0;
                for &(plane, each) in &goal.planes {
                    hits += board.plane::<S>(plane).count() * each;
                }
                for kind in each_bit(goal.large) {
                    hits += level.kinds[kind].hits_left::<S>(board);
                }
                *left = hits;
            }
            Aim::Score => *left = points_short(goal, ledger.score),
            Aim::Counter(counter) => {
                *left = (i64::from(goal.amount) - i64::from(ledger.counters[counter])).max(0) as u32
            }
            _ => {}
        }
    }
    ledger.note_wanted(level)
}

impl<'a, C: Chance, M: Mode> Turn<'a, C, M> {
    #[inline(always)]
    pub(super) fn new(
        level: &'a Level,
        ledger: &'a mut Ledger,
        chance: &'a mut C,
        mode: M,
    ) -> Self {
        Self {
            level,
            ledger,
            chance,
            mode,
            unreported: 0,
            uncounted: 0,
            struck: 0,
            cleared: Plane::NONE,
            just_cleared: None,
            firings: Vec::new(),
            fired: 0,
            reaction: Reaction::default(),
            offspring: Plane::NONE,
            ending: None,
        }
    }

    #[inline(always)]
    pub(super) fn score(&mut self, points: i64) {
        self.uncounted += points;
        if M::REPORTS {
            self.unreported += points;
        }
    }

    #[inline(always)]
    pub(super) fn credit(&mut self, goal: usize, count: u32) {
        self.ledger.left[goal] = self.ledger.left[goal].saturating_sub(count);
    }

    /// Takes something from each goal, by how much `count` gives for its aim.
    #[inline(always)]
    pub(super) fn credit_aims(&mut self, count: impl Fn(Aim) -> u32) {
        for (index, goal) in self.level.numbered_goals() {
            self.credit(index, count(goal.aim));
        }
    }

    /// Brings the score and the goals up to date. Returns whether all of this board's are met.
    #[inline(always)]
    pub(super) fn count_goals<S: Single>(&mut self, board: &Board) -> bool {
        let (level, points) = (self.level, std::mem::take(&mut self.uncounted));
        self.ledger.score = self.ledger.score.saturating_add(points);
        if M::PLAIN {
            if let Some(goal) = level.uses.score_goal {
                self.ledger.left[goal] =
                    points_short(&level.goals[goal - level.first_goal], self.ledger.score);
            }
            return self.ledger.left[level.first_goal..][..level.goals.len()]
                .iter()
                .all(|&left| left == 0);
        }
        count_goals::<S>(level, board, self.ledger)
    }

    /// Whether the game ends with this move, whatever the goals.
    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.ending.is_some() || self.ledger.moves_left == 0
    }

    /// Goals that are met win, even in the move in which a trigger would lose the game.
    #[inline(always)]
    pub(super) fn finish(&mut self, is_won: bool) {
        let is_won = is_won || self.ending == Some(Ending::Win);
        self.ledger.outcome = Some(if is_won { Outcome::Win } else { Outcome::Loss });
        if is_won {
            self.ledger.loss = Loss::default();
        }
    }

    /// Finds the legal moves, and deals again if there are none or the board is not quiet.
    #[inline(always)]
    pub(super) fn keep_playable<S: Single>(
        &mut self,
        board: &mut Board,
        legal: &mut [Plane; 3],
        is_quiet: bool,
    ) {
        let level = self.level;
        if is_quiet && find_legal::<S>(level, board, legal) {
            return;
        }
        self.ledger.redeals += 1;
        if !deal::<S>(level, board, legal, false, self.chance) {
            (self.ledger.outcome, self.ledger.loss) = (Some(Outcome::Loss), Loss::DeadBoard);
        }
        self.next_step();
        self.emit(Event::Reshuffled);
        self.announce_tiles(
            board,
            board.tiles.ordinary() & !level.planes.holds::<Plane>(board, !M::REPORTS).held,
        );
    }
}

/// Notes the legal moves. Returns whether there are any.
#[inline(always)]
pub(super) fn find_legal<S: Single>(level: &Level, board: &Board, legal: &mut [Plane; 3]) -> bool {
    out_of_line!(S::Word, {
        let [right, up, taps] = legal_moves::<S>(level, board, false);
        right.put(&mut legal[0]);
        up.put(&mut legal[1]);
        taps.put(&mut legal[2]);
        (right | up | taps).any()
    })
}

impl<S: Single, C: Chance, M: Mode> Referee<S> for Turn<'_, C, M> {
    const PLAIN: bool = M::PLAIN;
    const REPORTS: bool = M::REPORTS;

    #[inline(always)]
    fn is_watched(&mut self) -> bool {
        self.mode.events().is_some()
    }

    #[inline(always)]
    fn max_waves(&self) -> u32 {
        MAX_WAVES
    }

    #[inline(always)]
    fn wanted(&self) -> Kinds {
        self.ledger.wanted
    }

    #[inline(always)]
    fn pick(&mut self, cells: S) -> S {
        S::load(&cells.store().pick::<S::Word>(self.chance))
    }

    #[inline(always)]
    fn random_color(&mut self) -> Option<u8> {
        Some(self.level.palette.draw(self.chance))
    }

    #[inline(always)]
    fn coin(&mut self) -> bool {
        self.chance.below(2) == 1
    }

    #[inline(always)]
    fn fired(&mut self, [rows, columns, bombs, homing, rainbows]: [S; 5]) {
        if self.level.uses.counts_specials {
            let counts =
                [rows.count(), columns.count(), bombs.count(), homing.count(), rainbows.count()];
            self.credit_aims(|aim| match aim {
                Aim::Fire(powers) => each_bit(powers).map(|power| counts[power]).sum(),
                _ => 0,
            });
        }
    }

    #[inline(always)]
    fn cleared(&mut self, tiles: &Tiles<S>, cleared: S, wave: u32) {
        let (level, count) = (self.level, cleared.count());
        self.ledger.cleared = self.ledger.cleared.saturating_add(count);
        self.score(i64::from(wave * count) * level.cell_value);
        for &(goal, color) in &level.uses.color_goals {
            self.credit(goal, tiles.colors(!cleared).of(color).count());
        }
        self.report(cleared, &Event::Cleared);
        self.report_score();
    }

    #[inline(always)]
    fn hit(&mut self, _: &Board, index: usize, cells: S) {
        // A large piece has all its cells hit.
        let kind = &self.level.kinds[index];
        if kind.points > 0 {
            let count = if kind.is_large() {
                cells.count() / u32::from(kind.size.0 * kind.size.1)
            } else {
                cells.count()
            };
            self.score(i64::from(count) * kind.points);
        }
    }

    #[inline(always)]
    fn removed(&mut self, kind: usize, anchors: S) {
        for goal in each_bit(self.level.uses.removal_goals[kind % MAX_KINDS]) {
            self.credit(goal, anchors.count());
        }
    }

    #[inline(always)]
    fn set_off_by_hit(
        &mut self,
        board: &mut Board,
        kind: usize,
        cells: S,
        causes: Option<&Causes<S>>,
    ) {
        if self.level.uses.on_hit >> kind & 1 == 1 && cells.any() {
            self.note_hit(board, kind, cells, causes);
        }
    }

    #[inline(always)]
    fn set_off_by_breaking(&mut self, kind: usize, anchors: S) {
        if self.level.uses.on_broken >> kind & 1 == 1 && anchors.any() {
            self.note_broken(kind, anchors.store());
        }
    }

    #[inline(always)]
    fn spread(&mut self, kind: usize, cells: S) {
        let count = cells.count();
        self.credit_aims(|aim| if aim == Aim::Spread(kind) { count } else { 0 });
    }

    #[inline(always)]
    fn react(&mut self, board: &mut Board, cleared: S) -> Reaction {
        if M::PLAIN || self.level.triggers.is_empty() {
            return Reaction::default();
        }
        self.cleared |= cleared.store();
        if self.fired == self.firings.len() {
            return Reaction::default();
        }
        self.just_cleared = Some(cleared.store());
        self.run_triggers(board)
    }

    #[inline(always)]
    fn born(&mut self, board: &mut Board, cells: S) {
        for (index, spawner) in self.level.terrain.spawners.iter().enumerate() {
            let cells = cells & S::load(&spawner.cells);
            let (before, count) = (self.ledger.spawned[index], cells.count());
            self.ledger.spawned[index] = before.wrapping_add(count);
            if count > 0
                && (spawner.palette.is_some()
                    || spawner.drops.iter().any(|drop| drop.wait(before) <= count))
            {
                self.spawn_from(board, spawner, before, cells.store());
            }
        }
    }

    #[inline(always)]
    fn refill(&mut self, board: &mut Board) -> Reaction {
        let mut tiles = Tiles::<S>::get(&board.tiles);
        let new = if M::PLAIN { tiles.filled & !tiles.colored } else { tiles.unknown() };
        self.level.palette.paint(&mut tiles, new, self.chance);
        tiles.put(&mut board.tiles, true);
        self.announce(board, new);
        self.next_step();
        match !M::PLAIN && self.level.uses.on_arrival {
            true => self.check_arrivals(board),
            false => Reaction::default(),
        }
    }

    #[inline(always)]
    fn report(&mut self, cells: S, event: &dyn Fn(Cell) -> Event) {
        if M::REPORTS {
            self.report_cells(cells.store(), event);
        }
    }

    #[inline(always)]
    fn announce(&mut self, board: &Board, cells: S) {
        self.announce_tiles(board, cells.store());
    }

    #[inline(always)]
    fn announce_pieces(&mut self, board: &Board, kind: usize, cells: S, are_new: bool) {
        self.announce_kind(board, kind, cells.store(), are_new);
    }

    #[inline(always)]
    fn step(&mut self) {
        self.next_step();
    }
}
