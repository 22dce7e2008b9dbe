//! What the stages of a move ask of whoever plays them.

use super::wear::Causes;
use crate::match3::board::Boards;
use crate::match3::cells::{Plane, Set};
use crate::match3::kind::Kinds;
use crate::match3::tiles::Tiles;
use crate::{Cell, Event};

/// What triggers have done that the waves must follow up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reaction {
    pub(crate) has_acted: bool,
    /// There may be new gaps or matches.
    pub(crate) disturbs: bool,
    pub(crate) has_blast: bool,
    pub(crate) blast: Plane,
    /// The unbreakable kinds that made the blast, which it therefore passes over.
    pub(crate) spared: Kinds,
}

/// Decides what the rules leave to luck, and is told what happens. In a real game it draws, counts
/// the goals and runs triggers. In a bot's picture it guesses, and adds up what each move is worth.
pub(crate) trait Referee<S: Set> {
    /// The board has only ordinary tiles, and all else is compiled away.
    const PLAIN: bool;
    /// It may list events.
    const REPORTS: bool = false;

    /// Whether it does list them, so that tiles must fall a step at a time.
    #[inline(always)]
    fn is_watched(&mut self) -> bool {
        false
    }
    fn max_waves(&self) -> u32;
    /// Whether it wants only the first clears.
    fn stops_before_falling(&self) -> bool {
        false
    }
    /// The kinds that unmet goals need.
    fn wanted(&self) -> Kinds;
    /// One of these cells on each board.
    fn pick(&mut self, cells: S) -> S;
    /// A colour drawn as a new tile's is, if it has luck to draw with.
    fn random_color(&mut self) -> Option<u8>;
    fn coin(&mut self) -> bool;

    /// These specials have gone off, by power.
    fn fired(&mut self, powers: [S; 5]);
    fn cleared(&mut self, tiles: &Tiles<S>, cleared: S, wave: u32);
    /// The pieces on these cells are about to take a hit.
    fn hit(&mut self, board: &Boards<S>, kind: usize, cells: S);
    /// The pieces with these anchors have been broken or taken away.
    fn removed(&mut self, kind: usize, anchors: S);
    /// As `hit`, for a kind that may have triggers. A trigger's own hit has no `causes`.
    fn set_off_by_hit(
        &mut self,
        _board: &mut Boards<S>,
        _kind: usize,
        _cells: S,
        _causes: Option<&Causes<S>>,
    ) {
    }
    fn set_off_by_breaking(&mut self, _kind: usize, _anchors: S) {}
    fn spread(&mut self, kind: usize, cells: S);
    /// A wave's tiles have been cleared, and nothing has fallen yet.
    fn react(&mut self, _board: &mut Boards<S>, _cleared: S) -> Reaction {
        Reaction::default()
    }
    /// These cells are gaps, or lie over one.
    fn stirred(&mut self, _cells: S) {}
    /// New tiles have come in on these cells, on a board that has spawners.
    fn born(&mut self, board: &mut Boards<S>, cells: S);
    /// The board has settled, and its new tiles have no colour yet.
    fn refill(&mut self, _board: &mut Boards<S>) -> Reaction {
        Reaction::default()
    }

    /// An event for each of these cells.
    #[inline(always)]
    fn report(&mut self, _cells: S, _event: &dyn Fn(Cell) -> Event) {}
    /// These cells have new tiles.
    #[inline(always)]
    fn announce(&mut self, _board: &Boards<S>, _cells: S) {}
    /// These cells have new pieces of a kind, or their colours have changed.
    #[inline(always)]
    fn announce_pieces(&mut self, _board: &Boards<S>, _kind: usize, _cells: S, _are_new: bool) {}
    /// What comes next is to be shown after what came before.
    #[inline(always)]
    fn step(&mut self) {}
}
