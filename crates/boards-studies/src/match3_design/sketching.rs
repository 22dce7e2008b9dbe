//! From an idea's sketch to a plan: casting pieces in its parts, and putting them on the board.

use super::Match3Designer;
use super::board::Cell;
use super::features::SPECIALS;
use super::goals::goal_for;
use super::grid::Grid;
use super::ideas::{FILLING, Idea, PARTS, WALL};
use super::kinds::{Kind, Role, Spawner};
use super::plan::{Plan, may_join};
use super::shapes::{OUTLINES, is_cut};
use itertools::Itertools;
use permille_rng::{Chance, Stream};
use permille_study::generate::{Brief, Symmetry};

/// What a plan's score loses for each cell that resizing changed, and for each piece with no part in the sketch.
const LOST_CELL: f64 = 0.06;
const UNCAST: f64 = 3.5;
/// What it gains for a lopsided sketch, where the brief allows one.
const LOPSIDED: f64 = 4.0;
/// What it gains for each piece that plays a part, and loses without the piece that is being practised.
const CAST: f64 = 0.7;
const UNPRACTISED: f64 = 1.5;
/// What it gains if the upper half of its board is full of pieces. Boards that are bare there all look alike.
const FULL: f64 = 4.0;
/// The letters that an outline may cut away without harm to the idea.
const SOFT: &str = ".~_fFdDuUeE";

/// The piece that plays each of [`PARTS`], and every piece of the level.
struct Cast<'a> {
    parts: [Option<&'a Kind>; PARTS.len()],
    kinds: Vec<&'a Kind>,
}

impl Match3Designer {
    fn cast(&self, sketch: &Grid<char>, brief: &Brief, stream: &mut Stream) -> Option<Cast<'_>> {
        // A lock is cast through its key.
        let named = |name: &String| {
            let kind = self.kind(name).ok()?;
            if kind.role == Role::Lock {
                self.kind(kind.partner.as_ref()?).ok()
            } else {
                Some(kind)
            }
        };
        let context = &brief.context;
        let asked =
            brief.pieces.iter().filter_map(named).unique_by(|kind| &kind.name).collect_vec();
        let is_free = !context.other_pieces.is_empty() && context.lesson.is_none();
        let mut others =
            context.other_pieces.iter().filter(|_| is_free).filter_map(named).collect_vec();
        stream.shuffle(&mut others);
        // The first piece is the one that is being practised, so most plans have it.
        let kinds = asked
            .iter()
            .copied()
            .take(if is_free { usize::from(stream.odds(3, 4)) } else { usize::MAX })
            .collect();
        let wanted = asked.len() + usize::from(stream.odds(1, 2));
        let mut cast = Cast { parts: [None; PARTS.len()], kinds };
        let has = |letters: &str| sketch.0.iter().flatten().any(|&letter| letters.contains(letter));
        let most = context.max_kinds.unwrap_or(usize::MAX);
        for is_needed in [true, false] {
            for (at, part) in PARTS.iter().enumerate() {
                if cast.parts[at].is_some()
                    || !has(if is_needed { part.needed } else { part.optional })
                {
                    continue;
                }
                let has_room = cast.kinds.len() < if is_needed { most } else { wanted.min(most) };
                let pool = cast.kinds.iter().chain(others.iter().filter(|_| has_room));
                let found = pool.copied().find(|kind| {
                    part.suits(kind)
                        && !cast.parts.iter().flatten().any(|other| other.name == kind.name)
                        && (!is_free || may_join(kind, &cast.kinds, brief))
                });
                match found {
                    Some(kind) if !cast.kinds.iter().any(|own| own.name == kind.name) => {
                        cast.kinds.push(kind)
                    }
                    None if is_needed => return None,
                    _ => {}
                }
                cast.parts[at] = found;
            }
        }
        Some(cast)
    }

    /// A spawner that drops only specials and pieces of this level.
    fn spawner_for(&self, kinds: &[&Kind], stream: &mut Stream) -> Option<&Spawner> {
        let is_known = |name: &String| {
            self.kind(name).is_err() || kinds.iter().any(|kind| kind.is_named(name))
        };
        let suited = self.spawners.iter().filter(|spawner| spawner.drops.iter().all(is_known));
        stream.pick(&suited.collect_vec()).copied()
    }

    /// Whether the game has this special.
    pub(super) fn has_special(&self, symbol: char) -> bool {
        let specials = &self.template["specials"];
        let is_on = |key: &str| specials[key] == true || specials.is_null() && self.is_tapped();
        match symbol {
            '-' | '|' => is_on("line"),
            '*' => is_on("bomb"),
            '@' => is_on("color"),
            _ => specials["homing"] == true,
        }
    }

    /// A sketch at the brief's size, if it suits the brief, and the cells that resizing changed.
    fn fitted(
        &self,
        drawn: &Grid<char>,
        brief: &Brief,
        stream: &mut Stream,
    ) -> Option<(Grid<char>, usize)> {
        let size = brief.size.cells();
        let (mut sketch, lost) = drawn.resized(size, brief.symmetry);
        let letters =
            |grid: &Grid<char>| grid.0.iter().flatten().copied().sorted().dedup().collect_vec();
        let is_blank = letters(drawn) == ['.'];
        let is_plain = brief.context.lesson.is_some() || brief.context.is_tutorial;
        let is_barred = |letter: char| {
            is_plain && "^A".contains(letter)
                || SPECIALS.contains(letter) && (is_plain || !self.has_special(letter))
        };
        let kept = letters(&sketch);
        let is_lost = |letter: &char| {
            !kept.contains(letter) && !letter.is_lowercase() && !"._#".contains(*letter)
        };
        if sketch.folded(brief.symmetry) != sketch
            || kept.iter().copied().any(is_barred)
            || letters(drawn).iter().any(is_lost)
            || !is_blank && !self.falls_down()
        {
            return None;
        }
        let outline = stream.below(OUTLINES);
        let is_gone = |&cell: &Cell| {
            brief.symmetry.images(cell, size).any(|image| is_cut(outline, image, size))
        };
        let gone = sketch.cells().filter(is_gone).collect_vec();
        let holes = sketch.0.iter().flatten().filter(|letter| "_#".contains(**letter)).count();
        if gone.iter().all(|&cell| SOFT.contains(*sketch.at(cell)))
            && (is_blank || 5 * (holes + gone.len()) <= size.0 * size.1)
        {
            gone.into_iter().for_each(|(x, y)| sketch.0[y][x] = '_');
        }
        Some((sketch, lost))
    }

    pub(super) fn sketched(
        &self,
        idea: &Idea,
        brief: &Brief,
        stream: &mut Stream,
    ) -> Option<Plan<'_>> {
        let drawn = stream.pick(&idea.sketches)?;
        let (sketch, lost) = self.fitted(drawn, brief, stream)?;
        let Cast { mut parts, kinds } =
            self.cast(&sketch, brief, stream).filter(|cast| !cast.kinds.is_empty())?;
        let zone = |has: &dyn Fn(char) -> bool| {
            sketch.cells().filter(|&cell| has(*sketch.at(cell))).collect_vec()
        };
        let mut plan = Plan::new(&idea.name, self, brief, |cell| match *sketch.at(cell) {
            'e' | 'E' => '~',
            mark if "_#~".contains(mark) || SPECIALS.contains(mark) => mark,
            _ => '.',
        });
        plan.sketch = drawn.0.iter().flatten().collect();
        let is_lesson = brief.context.lesson.is_some();
        if parts[FILLING].is_none() && !is_lesson && stream.odds(1, 2) {
            parts[FILLING] = parts[WALL];
        }
        // The share of each kind's further hits that a first design has.
        let hardness = if is_lesson { 0.0 } else { 1.0 - brief.target_permille.share().to_f64() };
        for (at, part) in PARTS.iter().enumerate() {
            let Some(kind) = parts[at] else { continue };
            let luck = f64::from(stream.below(100)) / 100.0;
            let strength = (kind.symbols.len() as f64 * hardness * luck) as usize;
            plan.board.stamp(kind, &zone(&|letter| part.has(letter)), brief, |_| strength);
            if at == WALL {
                plan.notes.walls.push(kind.name.clone());
            }
            if let Some(lock) = plan.board.partner(kind).filter(|_| kind.role == Role::Key) {
                // Outside a lesson, a lock takes as many of the keys as it can.
                let keys = if is_lesson { 0 } else { plan.board.corners(kind).len() };
                let strength = keys.saturating_sub(lock.least_hits);
                plan.board.stamp(lock, &zone(&|letter| letter == 'L'), brief, |_| strength);
                plan.notes.walls.push(lock.name.clone());
            }
        }
        let [starts, ends, taps] = ['A', 'Z', '^'].map(|mark| zone(&|letter| letter == mark));
        if starts.len() != ends.len() {
            return None;
        }
        plan.portals = starts.into_iter().zip(ends).map(<[Cell; 2]>::from).collect();
        if !taps.is_empty() {
            let symbol = self.spawner_for(&kinds, stream)?.symbol;
            taps.into_iter().for_each(|cell| plan.board.put_spawner(cell, symbol, brief));
        }
        // A piece that is the point of its level, as a key is, is missed twice over.
        let uncast = kinds.iter().filter(|kind| plan.board.count(kind) == 0);
        let uncast: usize = uncast.map(|kind| 1 + usize::from(kind.is_solitary())).sum();
        let is_lopsided = brief.symmetry == Symmetry::None && !sketch.is_mirrored();
        plan.misfit =
            LOST_CELL * lost as f64 + UNCAST * uncast as f64 - LOPSIDED * f64::from(is_lopsided);
        let is_practised =
            kinds.iter().any(|kind| brief.pieces.first().is_some_and(|name| kind.is_named(name)));
        plan.misfit += UNPRACTISED * f64::from(!is_practised) - CAST * kinds.len() as f64;
        let upper = zone(&|letter| !"_#".contains(letter));
        let upper = upper.into_iter().filter(|cell| 2 * cell.1 < sketch.size().1).collect_vec();
        let used = upper.iter().filter(|&&cell| plan.board.has(cell, |_| true)).count();
        if !is_lesson {
            plan.misfit -= FULL * used as f64 / upper.len().max(1) as f64;
        }
        let locks = kinds.iter().filter_map(|kind| plan.board.partner(kind)).collect_vec();
        kinds.into_iter().chain(locks).for_each(|kind| plan.add(kind));
        plan.color_goals = idea.color_goals.min(if is_lesson { 1 } else { usize::MAX });
        // A wall is broken on the way to what lies behind it, so as a goal of a hard level it would be hollow.
        let goals =
            plan.kinds.iter().filter(|kind| goal_for(kind, &plan.board, &self.spawners).is_some());
        let mut goals = goals.count() + plan.color_goals;
        for kind in plan.kinds.clone() {
            let is_wall = plan.notes.walls.contains(&kind.name)
                || plan.color_goals > 0 && kind.role == Role::Barrier;
            if is_wall && goals > 1 && (hardness > 0.5 || stream.odds(1, 2)) {
                plan.spare.push(&kind.name);
                goals -= 1;
            }
        }
        // A lesson's locks all give way to the first key, so they would be a hollow goal.
        let key = plan.kinds.iter().find(|kind| kind.role == Role::Key);
        if let Some(lock) = key.and_then(|key| plan.board.partner(key))
            && is_lesson
            && self.allows("spareObstacle")
        {
            plan.spare.push(&lock.name);
            // Most moves reach no key, so a colour gives those a purpose.
            (plan.asks_for_keys, plan.color_goals) = (true, self.allows("colorGoals").into());
        }
        Some(plan)
    }
}
