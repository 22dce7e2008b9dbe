//! A shot, and what the boss does after it.

use super::config::Boss;
use super::field::{Cells, Field};
use super::flight::MAX_AIM;
use super::{Bubbles, BubblesState};
use crate::clock::FRAMES_A_SECOND;
use crate::event::Sink;
use crate::{Cell, Event, Piece};
use permille_sim::{Outcome, rng::Chance};

const POP_POINTS: u32 = 10;
const FALL_POINTS: u32 = 20;

/// What a shot would do.
pub(super) struct Landing {
    pub(super) cell: Cell,
    /// The shot with the bubbles of its colour joined to it.
    pub(super) group: Cells,
    pub(super) popped: Cells,
    pub(super) fallen: Cells,
}

impl Landing {
    pub(super) fn points(&self) -> u32 {
        POP_POINTS * self.popped.count() + FALL_POINTS * self.fallen.count()
    }
}

impl Bubbles {
    pub(super) fn field(&self, state: &BubblesState) -> &Field {
        &self.forms[usize::from(state.top_inset)].field
    }

    pub(super) fn stop(&self, state: &BubblesState, aim: i8) -> super::flight::Stop {
        self.forms[usize::from(state.top_inset)].flights[(aim + MAX_AIM) as usize]
            .stop(&state.pieces.all)
    }

    /// `None` if the shot has nowhere to go.
    pub(super) fn landing(&self, state: &BubblesState, aim: i8) -> Option<Landing> {
        let (field, pieces, nearest) =
            (self.field(state), &state.pieces, self.stop(state, aim).nearest);
        let cell = if pieces.all.has(nearest) {
            (field.widen(Cells::one(nearest)) & !pieces.all).iter().next()?
        } else {
            nearest
        };
        let shot = Cells::one(cell);
        let group = field.joined(shot, pieces.colors[usize::from(state.loaded)] | shot);
        let mut landing =
            Landing { cell, group, popped: Cells::default(), fallen: Cells::default() };
        if group.count() >= 3 {
            let rest = pieces.all & !group;
            (landing.popped, landing.fallen) = (group, rest & !field.joined(rest.rows(0..1), rest));
        }
        Some(landing)
    }

    pub(super) fn shoot<S: Sink>(
        &self,
        state: &mut BubblesState,
        aim: i8,
        chance: &mut impl Chance,
        events: &mut S,
    ) {
        state.shots += 1;
        let Some(landing) = self.landing(state, aim) else {
            state.outcome = Some(Outcome::Loss);
            return;
        };
        events.emit(Event::Spawned(landing.cell, Piece::Plain(state.loaded)));
        state.pieces.add(Cells::one(landing.cell), state.loaded);
        if landing.popped.any() {
            if S::LISTENS {
                landing.popped.iter().for_each(|cell| events.emit(Event::Cleared(cell)));
                landing.fallen.iter().for_each(|cell| events.emit(Event::Dropped(cell)));
            }
            events.emit(Event::Scored(landing.points().into()));
            state.pieces.keep(!(landing.popped | landing.fallen));
            state.popped += u64::from(landing.popped.count());
            state.fallen += u64::from(landing.fallen.count());
            state.score += i64::from(landing.points());
        }
        let won = match self.config.boss {
            Some(_) => self.boss_hp(state) == Some(0),
            None => state.pieces.colors_left() == 0,
        };
        if let (Some(boss), false) = (self.config.boss, won) {
            self.boss_turn(boss, state, chance, events);
        }
        if won {
            state.outcome = Some(Outcome::Win);
        } else if self.is_overrun(state)
            || self.config.shots.is_some_and(|shots| state.shots >= shots.u32())
        {
            state.outcome = Some(Outcome::Loss);
        } else {
            // A colour that has left the field would be a wasted shot, so it is drawn again.
            let present = state.pieces.colors_left() >> state.next & 1 == 1;
            state.loaded = if present { state.next } else { state.pieces.draw_color(chance) };
            state.next = state.pieces.draw_color(chance);
        }
    }

    fn is_overrun(&self, state: &BubblesState) -> bool {
        state.pieces.all.0[self.config.height.usize() - 1] != 0
    }

    fn boss_turn(
        &self,
        boss: Boss,
        state: &mut BubblesState,
        chance: &mut impl Chance,
        events: &mut impl Sink,
    ) {
        if state.pieces.colors_left() == 0 {
            self.fill(state, boss.refill_rows.usize(), boss.refill_permille.u32(), chance, events);
        }
        let due = u64::from(state.shots) * u64::from(self.shot_frames)
            / u64::from(boss.every_seconds.u32() * FRAMES_A_SECOND);
        while state.attacks < due && !self.is_overrun(state) {
            state.attacks += 1;
            if state.attacks % 2 == 1 {
                self.add_row(state, chance, events);
                continue;
            }
            for _ in 0..boss.stones.get() {
                // A stone sticks to the ceiling or a bubble, but never loses the game by itself.
                let (field, all) = (self.field(state), state.pieces.all);
                let free = (field.widen(all) | field.cells.rows(0..1))
                    .rows(0..self.config.height.usize() - 1)
                    & !all;
                if let Some(cell) = free.iter().nth(chance.below(free.count()) as usize) {
                    state.pieces.all = all | Cells::one(cell);
                    events.emit(Event::Spawned(cell, Piece::Stone));
                }
            }
        }
    }

    fn add_row<S: Sink>(&self, state: &mut BubblesState, chance: &mut impl Chance, events: &mut S) {
        if S::LISTENS {
            for from in state.pieces.all.iter().collect::<Vec<_>>().into_iter().rev() {
                events.emit(Event::Fell { from, to: Cell::new(from.column, from.row + 1) });
            }
        }
        state.pieces.all = state.pieces.all.down();
        state.pieces.colors = state.pieces.colors.map(Cells::down);
        state.top_inset ^= true;
        self.fill(state, 1, 1000, chance, events);
    }

    /// Gives each empty cell of the top rows its chance of a bubble, and the first a bubble
    /// for certain if the field would otherwise have none.
    pub(super) fn fill(
        &self,
        state: &mut BubblesState,
        rows: usize,
        permille: u32,
        chance: &mut impl Chance,
        events: &mut impl Sink,
    ) {
        let empty = self.field(state).cells.rows(0..rows) & !state.pieces.all;
        let mut place = |state: &mut BubblesState, cell: Cell, color: u32| {
            state.pieces.add(Cells::one(cell), color as u8);
            events.emit(Event::Spawned(cell, Piece::Plain(color as u8)));
        };
        for cell in empty.iter() {
            if chance.odds(permille, 1000) {
                place(state, cell, chance.below(self.config.colors.u32()));
            }
        }
        if let (0, Some(cell)) = (state.pieces.colors_left(), empty.iter().next()) {
            place(state, cell, chance.below(self.config.colors.u32()));
        }
    }
}
