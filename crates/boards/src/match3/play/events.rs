//! Lists what happens in a move. In a mode that lists nothing, all of this is compiled away.

use super::turn::{Mode, Turn};
use crate::match3::board::Board;
use crate::match3::cells::Plane;
use crate::match3::frame::{Gesture, MoveCode};
use crate::match3::kind::Coloring;
use crate::match3::view;
use crate::{Cell, Event};

impl<C, M: Mode> Turn<'_, C, M> {
    #[inline(always)]
    pub(super) fn emit(&mut self, event: Event) {
        if let Some(events) = self.mode.events() {
            events.push(event);
        }
    }

    #[inline(always)]
    pub(super) fn next_step(&mut self) {
        if let Some(events) = self
            .mode
            .events()
            .filter(|events| events.last().is_some_and(|&last| last != Event::Step))
        {
            events.push(Event::Step);
        }
    }

    #[inline(always)]
    pub(super) fn report_move(&mut self, code: MoveCode) {
        if M::REPORTS && code < Gesture::Tap.at(0) {
            let (a, b) = self.level.frame.action(code).cells();
            self.emit(Event::Swapped(a, b));
            self.next_step();
        }
    }

    #[inline(always)]
    pub(super) fn report_score(&mut self) {
        if M::REPORTS && self.unreported != 0 {
            let points = std::mem::take(&mut self.unreported);
            self.emit(Event::Scored(points));
        }
    }

    /// An event for each of these cells.
    #[inline]
    pub(super) fn report_cells(&mut self, cells: Plane, event: &dyn Fn(Cell) -> Event) {
        if let Some(events) = self.mode.events() {
            events.extend(cells.bits().map(|bit| event(self.level.frame.cell(bit))));
        }
    }

    /// Reports that these cells have new tiles.
    #[inline]
    pub(super) fn announce_tiles(&mut self, board: &Board, cells: Plane) {
        let level = self.level;
        if let Some(events) = self.mode.events() {
            let spawned =
                |bit| Some(Event::Spawned(level.frame.cell(bit), view::tile(level, board, bit)?));
            events.extend(cells.bits().filter_map(spawned));
        }
    }

    /// Reports the colours of the pieces of a kind on these cells, and all else about them if they are new.
    #[inline]
    pub(super) fn announce_kind(
        &mut self,
        board: &Board,
        index: usize,
        cells: Plane,
        are_new: bool,
    ) {
        let (level, piece) = (self.level, index as u8);
        let (kind, Some(events)) = (&level.kinds[index], self.mode.events()) else { return };
        for bit in cells.bits() {
            let cell = level.frame.cell(bit);
            if are_new {
                events.push(Event::Placed { cell, piece, hits: kind.hits });
            }
            if kind.coloring != Coloring::Any {
                events.push(Event::Tinted { cell, piece, colors: view::colors(kind, board, bit) });
            }
            if are_new && !kind.planes.counter.is_empty() {
                events.push(Event::Ticked { cell, piece, value: kind.first_counter() });
            }
        }
    }
}
