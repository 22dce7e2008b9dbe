//! When triggers act, and in what order.
//!
//! Whatever sets a trigger off adds it to a queue. The queue is run after each wave's clears, after
//! each fall, and after each trigger of the move's end. What an effect sets off joins the same queue.

use super::turn::{Mode, Turn};
use crate::Event;
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Set, Single, each_bit};
use crate::match3::config::Condition;
use crate::match3::kind::{Exposure, HitBy};
use crate::match3::level::triggers::{Trigger, When};
use crate::match3::stages::Reaction;
use crate::match3::stages::wear::Causes;
use permille_sim::rng::Chance;

/// Reading a level refuses triggers that must loop. This ends a move whose triggers only happen to.
const MAX_FIRINGS: usize = 2000;

/// A trigger that has been set off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Firing {
    trigger: usize,
    /// The pieces that it is for. They may be gone.
    anchors: Plane,
}

impl<'a, C: Chance, M: Mode> Turn<'a, C, M> {
    pub(super) fn triggers_of(
        &self,
        owner: Option<usize>,
    ) -> impl Iterator<Item = (usize, &'a Trigger)> + use<'a, C, M> {
        self.level.triggers.iter().enumerate().filter(move |(_, trigger)| trigger.owner == owner)
    }

    pub(super) fn set_off(&mut self, trigger: usize, anchors: Plane) {
        let is_due = anchors.any() || self.level.triggers[trigger].owner.is_none();
        if is_due && self.firings.len() < MAX_FIRINGS {
            self.firings.push(Firing { trigger, anchors });
        }
    }

    /// The pieces of a kind on these cells are about to take a hit.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn note_hit<S: Single>(
        &mut self,
        board: &mut Board,
        index: usize,
        cells: S,
        causes: Option<&Causes<S>>,
    ) {
        let (level, kind) = (self.level, &self.level.kinds[index]);
        // A piece that goes when it is uncovered has not been disturbed by that.
        if causes.is_some() || !kind.hit_by.uncovered {
            self.struck |= 1 << index;
            board.set_number(kind.planes.struck.clone(), cells, 1);
        }
        for (number, trigger) in self.triggers_of(Some(index)) {
            let When::Hit { by, color, every } = trigger.when else { continue };
            let mut reach = cells;
            if by.is_some() || color.is_some() {
                let Some(mut causes) = causes.copied() else { continue };
                let mut by = by.unwrap_or(kind.hit_by);
                if let Some(color) = color {
                    causes = causes.of_color(level, board, color);
                    by = HitBy { blast: false, beside_blast: false, ..by };
                }
                reach &= causes.reach(&Exposure::new(by, kind.layer));
            }
            let anchors = kind.anchors_in(level.grid(), board, reach).store();
            let due =
                if every > 1 { self.count_hits(board, index, anchors, every) } else { anchors };
            self.set_off(number, due);
        }
    }

    /// Counts a hit on each of these pieces. Returns those that have had `every`, which start again.
    #[inline(never)]
    fn count_hits(&mut self, board: &mut Board, index: usize, anchors: Plane, every: u8) -> Plane {
        let kind = &self.level.kinds[index];
        let is_due = |&bit: &u8| {
            let hits = board.number(kind.planes.counter.clone(), bit) + 1;
            self.set_counter(board, index, bit, if hits < every { hits } else { 0 });
            hits >= every
        };
        anchors.bits().filter(is_due).collect()
    }

    pub(super) fn set_counter(&mut self, board: &mut Board, index: usize, anchor: u8, value: u8) {
        let kind = &self.level.kinds[index];
        let body = kind.bodies(self.level.grid(), Plane::cell(anchor));
        board.set_number(kind.planes.counter.clone(), body, value);
        self.report_cells(body, &|cell| Event::Ticked { cell, piece: index as u8, value });
    }

    #[inline(never)]
    pub(super) fn note_broken(&mut self, kind: usize, anchors: Plane) {
        for (number, _) in
            self.triggers_of(Some(kind)).filter(|(_, trigger)| trigger.when == When::Broken)
        {
            self.set_off(number, anchors);
        }
    }

    /// Sets off the triggers of the pieces that are now where they were not.
    pub(super) fn note_arrivals(&mut self, board: &mut Board) {
        let level = self.level;
        for (index, kind) in level.kinds.iter().enumerate() {
            let mut planes = kind.planes.arrived.clone();
            for (number, trigger) in self.triggers_of(Some(index)) {
                let When::Arrive { cells, kinds } = trigger.when else { continue };
                let place =
                    each_bit(kinds).fold(cells, |all, other| all | level.kinds[other].cells(board));
                let there = kind.touching(level.grid(), board, place);
                let before = planes
                    .next()
                    .map_or(there, |plane| std::mem::replace(&mut board.pieces[plane], there));
                self.set_off(number, there & !before & kind.anchors(board));
            }
        }
    }

    #[inline(never)]
    pub(super) fn check_arrivals(&mut self, board: &mut Board) -> Reaction {
        self.note_arrivals(board);
        self.run_triggers(board)
    }

    /// Runs the queue. Returns what the waves must follow up.
    #[inline(never)]
    pub(super) fn run_triggers(&mut self, board: &mut Board) -> Reaction {
        self.drain(board);
        self.just_cleared = None;
        std::mem::take(&mut self.reaction)
    }

    fn drain(&mut self, board: &mut Board) {
        while let Some(&Firing { trigger, anchors }) = self.firings.get(self.fired) {
            self.fired += 1;
            self.fire(board, &self.level.triggers[trigger], anchors);
        }
    }

    fn fire(&mut self, board: &mut Board, trigger: &Trigger, anchors: Plane) {
        self.reaction.has_acted = true;
        self.next_step();
        if let Some(kind) = trigger.owner {
            self.report_cells(anchors, &|cell| Event::Triggered(cell, kind as u8));
        }
        if trigger.one_by_one {
            anchors.each().for_each(|anchor| self.act(board, trigger, anchor));
        } else {
            self.act(board, trigger, anchors);
        }
        self.report_score();
    }

    /// The move is over, and so no piece has been hit in it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn forget_hits(&self, board: &mut Board) {
        for index in each_bit(self.level.uses.on_hit) {
            board.erase(self.level.kinds[index].planes.struck.clone(), !Plane::NONE);
        }
    }

    /// What happens between moves: the level's own triggers, then each kind's, and then new items.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn end_move(&mut self, board: &mut Board) -> Reaction {
        let (level, struck, mut owner) = (self.level, self.struck, None);
        for trigger in &level.triggers {
            let When::MoveEnd { every, condition } = trigger.when else { continue };
            if std::mem::replace(&mut owner, trigger.owner) != trigger.owner {
                self.offspring = Plane::NONE;
            }
            let anchors = trigger.owner.map(|index| {
                let kind = &level.kinds[index];
                let anchors = kind.anchors::<Plane>(board) & !self.offspring;
                match condition {
                    Some(Condition::Hit) => anchors & board.plane(kind.planes.struck.start),
                    Some(Condition::Idle) => anchors.when(struck >> index & 1 == 0),
                    None => anchors,
                }
            });
            if anchors.is_none_or(Set::any) && self.ledger.moves_made.is_multiple_of(every) {
                self.fire(board, trigger, anchors.unwrap_or_default());
                self.drain(board);
            }
        }
        self.let_in_items(board);
        if level.uses.on_arrival {
            self.note_arrivals(board);
            self.drain(board);
        }
        self.next_step();
        std::mem::take(&mut self.reaction)
    }
}
