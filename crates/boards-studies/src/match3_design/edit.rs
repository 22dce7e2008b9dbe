//! Making a design one step harder or easier, without losing what it is about.

use super::board::Board;
use super::features::has_chambers;
use super::goals::{collect, colors, count_mut, flood_room, is_supplied, recount, set_colors};
use super::kinds::{Kind, Role, Spawner, list};
use super::plan::{TO_COLLECT, cap};
use super::shapes::SHELL;
use super::{Match3Designer, Notes, build};
use itertools::Itertools;
use permille_rng::{Chance, Stream};
use permille_study::generate::{Brief, Design, Edit, Lever};
use serde_json::Value;

/// A smaller step than this, in permille, is finer than any change to the pieces.
const FINE_STEP: u32 = 40;
/// The drafts that may fail before a level strays from its idea: by a colour goal, or by asking for only some of
/// a piece. Any level but a lesson has other pieces to try, so it waits longer for the second.
const PATIENCE: u32 = 8;
const LONG_PATIENCE: u32 = 24;
const LEAST_TO_COLLECT: u64 = 10;

pub(super) struct Editor<'a> {
    pub(super) designer: &'a Match3Designer,
    pub(super) brief: &'a Brief,
    pub(super) design: &'a Design,
    /// A drawing may have none, and leave its board to chance.
    pub(super) board: Option<Board<'a>>,
    pub(super) spawners: &'a [Spawner],
    pub(super) edit: Edit,
}

/// Something to change.
#[derive(Clone, Copy)]
enum Change<'a> {
    Pieces(&'a Kind),
    /// The count of the goal with this index.
    Count(usize),
    Colors,
    NewColorGoal,
}

impl<'a> Editor<'a> {
    fn is_drawn(&self) -> bool {
        self.design.intent.is_none()
    }

    /// The changes to try, in order.
    fn changes(&self, stream: &mut Stream) -> Vec<Change<'a>> {
        let (context, Edit { goal, harder, .. }) = (&self.brief.context, self.edit);
        let goals = list(&self.design.config["goals"]).enumerate();
        let goals = goals.filter(|(at, _)| goal.is_none_or(|goal| goal == *at)).collect_vec();
        let present = self.board.iter().flat_map(Board::present).collect_vec();
        let is_endless = |kind: &Kind| {
            self.board.as_ref().is_some_and(|board| is_supplied(kind, board, self.spawners))
        };
        // A goal for all of a piece follows that piece. Any other count is a number to turn.
        let (mut tied, mut counts): (Vec<_>, Vec<_>) =
            goals.iter().map(|own| own.0).partition(|&at| {
                let goal = &self.design.config["goals"][at];
                present.iter().any(|kind| {
                    kind.counts_for(goal) && kind.role != Role::Flood && !is_endless(kind)
                })
            });
        stream.shuffle(&mut tied);
        stream.shuffle(&mut counts);
        let pieces = present.iter().copied().filter(|kind| {
            let is_fixed = matches!(
                kind.role,
                Role::Key | Role::Lock | Role::Machine | Role::Belt | Role::Inert | Role::Buried
            );
            !is_fixed && (goal.is_none() || goals.iter().any(|(_, goal)| kind.counts_for(goal)))
        });
        let mut changes =
            counts.into_iter().map(Change::Count).chain(pieces.map(Change::Pieces)).collect_vec();
        let is_fine = self.edit.step_permille < FINE_STEP;
        if !is_fine && context.lesson.is_none() {
            stream.shuffle(&mut changes);
        }
        if goal.is_none() && self.is_drawn() {
            changes.extend(tied.into_iter().map(Change::Count).chain([Change::Colors]));
        } else if goal.is_none()
            && harder
            && (context.lesson.is_some() || context.attempt >= PATIENCE)
        {
            changes.push(Change::NewColorGoal);
        } else if goal.is_none()
            && !harder
            && context.attempt >= if context.lesson.is_some() { PATIENCE } else { LONG_PATIENCE }
        {
            // The last few of a stubborn piece take most of the moves, however few there were.
            changes.extend(tied.into_iter().map(Change::Count));
        }
        let lever = |change: &Change<'_>| match change {
            Change::Pieces(_) => Lever::Pieces,
            Change::Colors => Lever::Colors,
            _ => Lever::Goals,
        };
        changes.retain(|change| !self.is_drawn() || !context.fixed.contains(&lever(change)));
        changes
    }

    pub(super) fn edited(&self, stream: &mut Stream) -> Option<Design> {
        self.changes(stream).into_iter().find_map(|change| {
            let mut next = self.design.clone();
            match change {
                Change::Pieces(kind) => return self.with_pieces(kind, stream),
                Change::Count(at) => self.turn(&mut next.config["goals"][at])?,
                Change::Colors => {
                    let now = next.config["colors"].as_u64()? as usize;
                    set_colors(&mut next.config, if self.edit.harder { now + 1 } else { now - 1 });
                }
                Change::NewColorGoal => {
                    let color = *stream.pick(&colors(&next.config))?;
                    let goals = next.config["goals"].as_array_mut()?;
                    let is_new = goals.iter().all(|goal| goal.get("collect").is_none());
                    (is_new && self.designer.allows("colorGoals"))
                        .then(|| goals.push(collect(color, TO_COLLECT)))?;
                }
            }
            build(&next.config).ok()?;
            match &self.board {
                Some(board) => self.designer.described(next, board, self.brief),
                None => Some(next),
            }
        })
    }

    /// Changes a goal's count by the edit's step.
    fn turn(&self, goal: &mut Value) -> Option<()> {
        let flood = self.board.as_ref().and_then(|board| {
            let kind =
                board.present().find(|kind| kind.role == Role::Flood && kind.counts_for(goal))?;
            Some(flood_room(kind, board) as u64)
        });
        let least =
            if goal.get("collect").is_some() && !self.is_drawn() { LEAST_TO_COLLECT } else { 1 };
        let count = count_mut(goal)?;
        let now = count.as_u64()?;
        let step = ((now * u64::from(self.edit.step_permille) + 500) / 1000).max(1);
        let next = match self.edit.harder {
            true => (now + step).min(flood.unwrap_or(u64::MAX)).max(now),
            false => now.saturating_sub(step).max(least).min(now),
        };
        (next != now).then(|| *count = next.into())
    }

    fn with_pieces(&self, kind: &Kind, stream: &mut Stream) -> Option<Design> {
        let (board, brief) = (self.board.as_ref()?, self.brief);
        let notes = serde_json::from_value::<Notes>(self.design.notes.clone()).unwrap_or_default();
        let shape = notes.shapes.get(&kind.name);
        let (motif, depth) = (shape.map(|shape| shape.0), shape.map_or(SHELL, |shape| shape.1));
        // More of a piece that floods gives it a start, and so makes its goal easier.
        let mut changes = match self.edit.harder != (kind.role == Role::Flood) {
            true => board.thickenings(kind, brief, motif, depth),
            false => board.thinnings(kind, brief, motif, depth),
        };
        // Now and then the second best, so that a search which turns back does not retrace its steps.
        if changes.len() > 1 && stream.odds(1, 5) {
            changes.swap(0, 1);
        }
        let (loners, had_chambers) = (board.loners(kind), !self.is_drawn() && has_chambers(board));
        let bare = |board: &Board<'_>| {
            let buried =
                board.cells().filter(|&cell| board.has(cell, |kind| kind.role == Role::Buried));
            buried.filter(|&cell| !board.is_covered(cell)).count()
        };
        // With half of it gone, or half as much again, a sketch no longer shows.
        let first = notes.first_counts.get(&kind.name).filter(|_| shape.is_none());
        let counts =
            first.map_or(1..=usize::MAX, |first| first.div_ceil(2)..=first + (first / 2).max(4));
        let is_plain =
            |symbol| brief.context.lesson.is_none() || symbol == '.' || symbol == kind.symbols[0];
        changes.iter().filter(|change| is_plain(change.symbol)).find_map(|change| {
            let mut next = board.clone();
            next.apply(kind, change);
            // A wall gains and loses hits, but stays where it is.
            if notes.walls.contains(&kind.name) && next.count(kind) != board.count(kind) {
                return None;
            }
            // A piece that is left alone goes too.
            for cell in next.loners(kind).into_iter().filter(|_| !kind.is_solitary()) {
                if !loners.contains(&cell) && brief.lock(cell).is_none() {
                    next.put(Some(kind), cell, '.');
                }
            }
            if !self.is_drawn() {
                next.fill_open_gaps(brief);
            }
            if !counts.contains(&next.count(kind))
                || next.rows() == board.rows()
                || cap(kind, brief).is_some_and(|most| next.corners(kind).len() > most)
                || had_chambers && !has_chambers(&next)
                || bare(&next) > bare(board)
            {
                return None;
            }
            let mut edited = self.design.clone();
            if !is_supplied(kind, board, self.spawners) {
                recount(edited.config["goals"].as_array_mut()?, kind, board, &next);
            }
            self.designer.redrawn(edited, &next, brief, stream)
        })
    }
}
