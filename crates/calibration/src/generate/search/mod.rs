//! The search for one level after another.
//!
//! A design is *steered* on a hundred trials at a time, until its target lies within the range of moves and
//! its goals are in balance. It is then *centred* on more trials, and edited again if the target falls between
//! two limits. Only the *confirmation* that follows carries a statistical promise.

mod examine;
mod judge;

use super::feel::Readings;
use super::rules::Board;
use super::{Blocked, Brief, Design, Designer, Edit, Evaluation, Evaluator};
use super::{Feel, FeelWishes, Intent, Playtest, Wish};
use crate::search::looks::LEAST_TRIALS;
use crate::{Calibrator, Target};
use permille_config::{Fault, path};
use permille_rng::{Chance, Purpose, Stream};
use permille_sim::ModelError;
use serde_json::Value;
use std::collections::{BTreeMap, VecDeque};
use std::iter::repeat_n;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The first designs that are drawn for a level, and those of them that may be played.
const MAX_DRAFTS: u32 = 400;
const MAX_PLAYED: u32 = 70;
/// The rounds of editing that one first design gets. A drawn level, which is edited a step at a time, gets more.
const MAX_ROUNDS: [u32; 2] = [24, 200];
/// The moves that an edit is usually worth, and the most edits between two readings.
const MOVES_AN_EDIT: f64 = 1.2;
const MAX_STRIDE: u32 = 8;
/// The levels that a designer is reminded of, and the first designs that came to nothing.
const MAX_EARLIER: usize = 200;
const MAX_REJECTED: usize = 100;

/// Where a level's design comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Origin<'a> {
    /// The designer draws it.
    New,
    /// It is this design, with as few edits as will do.
    Drawn(&'a Design),
    /// It is this design, which is only measured. Tell [`Generator::reserve`] of it first.
    Kept(&'a Design),
}

/// What the search for one level found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// Why no level was accepted, if none was.
    pub blocked: Option<Blocked>,
    /// The level with its move limit, and how it went. If the search was blocked, it is the nearest that was played.
    pub level: Option<(Design, Evaluation)>,
    /// How that level feels.
    pub feel: Feel,
    /// A default wish for its feel that no design met, and that gave way so that there is a level.
    pub waived: Option<Blocked>,
    /// The number of the first of those trials.
    pub first_trial: u64,
    /// The brief that it was drawn to.
    pub brief: Brief,
    /// The edits that lead to it from its first design.
    pub edits: u32,
    /// The designs that were played.
    pub designs: u32,
    /// The trials that they took.
    pub trials_spent: u64,
}

/// Makes levels that differ from each other.
pub struct Generator<'a> {
    designer: &'a dyn Designer,
    evaluator: &'a dyn Evaluator,
    seed: u64,
    max_trials: u64,
    wishes: FeelWishes,
    /// Each level so far with its number, and each example with none.
    taken: Vec<(Option<u64>, Board)>,
    earlier: Vec<Intent>,
    rejected: VecDeque<Intent>,
}

impl<'a> Generator<'a> {
    /// The version of the search. Its guarantees hold in every release, but a later version may find
    /// other levels, so store what it finds.
    pub const METHOD: u32 = 2;

    /// A generator that gives up on a level after `max_trials`.
    pub fn new(
        designer: &'a dyn Designer,
        evaluator: &'a dyn Evaluator,
        seed: u64,
        max_trials: u64,
    ) -> Self {
        let (wishes, taken, earlier, rejected) = Default::default();
        Self { designer, evaluator, seed, max_trials, wishes, taken, earlier, rejected }
    }

    /// The same, with these wishes for how each level feels.
    #[must_use]
    pub fn wishing(self, wishes: FeelWishes) -> Self {
        Self { wishes, ..self }
    }

    /// Makes every new level differ from this example.
    pub fn avoid(&mut self, example: &Design) {
        self.taken.push((None, Board::of(example)));
    }

    /// Makes every other level differ from this one.
    pub fn reserve(&mut self, number: u64, design: &Design) {
        self.taken.push((Some(number), Board::of(design)));
    }

    /// Searches for the level of this number. `brief` is asked afresh for each first design, and may vary
    /// with the stream that it is given.
    ///
    /// However many designs it tries, the chance that it accepts one outside the tolerance is at most about 2.5%.
    ///
    /// # Errors
    /// If the designer or the game fails, or the work is cancelled. A wish that cannot be met is not an error.
    pub fn generate(
        &mut self,
        number: u64,
        origin: Origin<'_>,
        brief: &dyn Fn(&mut Stream) -> Brief,
        target: &Target,
        moves: RangeInclusive<u32>,
    ) -> Result<Generated, ModelError> {
        if moves.is_empty() || *moves.start() == 0 {
            return Err(Fault::at("moves", "expected a range from 1 or more").into());
        }
        let mut stream = Stream::new(self.seed, Purpose::new("generate"), number);
        let found = Generated {
            blocked: None,
            level: None,
            feel: Feel::default(),
            waived: None,
            first_trial: 0,
            brief: brief(&mut stream),
            edits: 0,
            designs: 0,
            trials_spent: 0,
        };
        let mut search = Search {
            generator: self,
            number,
            target,
            moves,
            stream,
            brief: found.brief.clone(),
            found,
            excused: Vec::new(),
            edits: 0,
            searched: 0,
            fresh: Calibrator::FIRST_FRESH_TRIAL,
            confirmations: 0,
            is_new: matches!(origin, Origin::New),
            dull: 0,
            used: 0.0,
            rejected: self.rejected.clone(),
            playtest: None,
        };
        let outcome = match origin {
            Origin::New => search.draw(brief),
            Origin::Drawn(design) => search.retune(design),
            Origin::Kept(design) => search.keep(design),
        };
        let Search { mut found, rejected, .. } = search;
        self.rejected = rejected;
        match (outcome, &found.level) {
            (Err(Stop::Error(error)), _) => return Err(error),
            (Err(Stop::Blocked(blocked)), _) => found.blocked = Some(blocked),
            (Ok(()), Some((design, _))) => {
                self.reserve(number, design);
                self.earlier.extend(design.intent.clone());
            }
            (Ok(()), None) => {}
        }
        Ok(found)
    }
}

enum Stop {
    Blocked(Blocked),
    Error(ModelError),
}

impl From<ModelError> for Stop {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::Invalid(fault) => {
                blocked(Wish::Goals, format_args!("the game refuses it: {fault}"))
            }
            other => Self::Error(other),
        }
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Error(ModelError::Failed(fault))
    }
}

fn blocked(wish: Wish, why: impl ToString) -> Stop {
    Stop::Blocked(Blocked::new(wish, why))
}

fn hollow(goal: usize) -> Blocked {
    let why = format_args!("goal {} is unmet in under a tenth of the losses", goal + 1);
    Blocked::new(Wish::NotHollow, why)
}

/// What a design needs next.
enum Need {
    Nothing,
    /// To take this many more moves, or fewer if it is negative.
    Shift(f64, Option<[usize; 2]>),
    /// More of the first goal, or less of the second.
    Balance([usize; 2]),
    /// To take this part of a move more, or less if it is negative, since its target falls between two limits.
    Nudge(f64),
}

struct Search<'a> {
    generator: &'a Generator<'a>,
    number: u64,
    target: &'a Target,
    moves: RangeInclusive<u32>,
    stream: Stream,
    brief: Brief,
    found: Generated,
    /// The rules that a drawn level broke as it came.
    excused: Vec<Wish>,
    edits: u32,
    searched: u64,
    fresh: u64,
    confirmations: u32,
    is_new: bool,
    /// The designs that were rejected for their feel.
    dull: u32,
    /// The share of the first designs that it may draw, or may play, that it has.
    used: f64,
    rejected: VecDeque<Intent>,
    /// What the designer saw of the design that is being read.
    playtest: Option<Playtest>,
}

impl Search<'_> {
    fn draw(&mut self, brief: &dyn Fn(&mut Stream) -> Brief) -> Result<(), Stop> {
        let mut failures: BTreeMap<Wish, (u64, Blocked)> = BTreeMap::new();
        let mut played = 0;
        let earlier = &self.generator.earlier;
        let earlier = Arc::from(&earlier[earlier.len().saturating_sub(MAX_EARLIER)..]);
        for attempt in 0..MAX_DRAFTS {
            let before = self.found.trials_spent;
            (self.brief, self.edits) = (brief(&mut self.stream), 0);
            (self.brief.context.earlier, self.brief.context.attempt) =
                (Arc::clone(&earlier), attempt);
            self.brief.context.rejected = self.rejected.iter().cloned().collect();
            self.used = (f64::from(attempt) / f64::from(MAX_DRAFTS))
                .max(f64::from(played) / f64::from(MAX_PLAYED));
            // A lesson is short.
            let most = if self.brief.context.lesson.is_some() {
                self.moves.start()
            } else {
                self.moves.end()
            };
            let limit = self.stream.between((*self.moves.start()).into(), (*most).into()) as u32;
            let draft = self.generator.designer.draft(&self.brief, self.stream.next_u32())?;
            let intent = draft.as_ref().and_then(|design| design.intent.clone());
            let outcome = match draft {
                Some(design) => self.check(&design).and_then(|()| self.tune(design, limit, false)),
                None => Err(blocked(
                    Wish::Pieces,
                    "no level could be drawn with its pieces, which do not fit on the board, suit none of the `ideas`, or need `specials` to be hit",
                )),
            };
            let Err(Stop::Blocked(failure)) = outcome else { return outcome };
            self.rejected.extend(intent);
            if self.rejected.len() > MAX_REJECTED {
                self.rejected.pop_front();
            }
            // The wish that cost most trials is the one to blame.
            let spent = self.found.trials_spent - before;
            let earlier = failures.get(&failure.wish).map_or(0, |entry| entry.0);
            failures.insert(failure.wish, (earlier + spent + 1, failure));
            played += u32::from(spent > 0);
            if played == MAX_PLAYED || self.trials_left() < LEAST_TRIALS {
                break;
            }
        }
        failures
            .into_values()
            .max_by_key(|entry| entry.0)
            .map_or(Ok(()), |(_, failure)| Err(Stop::Blocked(failure)))
    }

    fn written_limit(&self, design: &Design) -> Option<u32> {
        permille_config::from_value(
            path::get(&design.config, self.generator.designer.move_limit_path()).ok()?,
        )
        .ok()
    }

    fn retune(&mut self, design: &Design) -> Result<(), Stop> {
        self.excused =
            Board::of(design).faults(&self.brief).iter().map(|fault| fault.wish).collect();
        self.check(design)?;
        let limit = self.written_limit(design).unwrap_or(*self.moves.end());
        self.tune(design.clone(), limit.clamp(*self.moves.start(), *self.moves.end()), true)
    }

    fn keep(&mut self, design: &Design) -> Result<(), Stop> {
        let limit = self
            .written_limit(design)
            .ok_or_else(|| Fault::new("a kept level needs its move limit"))?;
        self.found.designs = 1;
        // It may lie well off centre, and there is no other design to try.
        for planned in [2.0, 12.0] {
            let (is_hit, played) =
                self.confirm(design, limit, (planned * self.cheapest()) as u64)?;
            if is_hit {
                self.watch(design, limit)?;
                self.found.feel = Readings::new(&played, limit, self.playtest).feel();
                return Ok(());
            } else if self.target.is_met_by(&played.pass) == Some(false) {
                break;
            }
        }
        Err(blocked(
            Wish::Tolerance,
            "it is kept as it is, and was not confirmed within its tolerance",
        ))
    }

    fn check(&self, design: &Design) -> Result<(), Stop> {
        let board = Board::of(design);
        if let Some(fault) =
            board.faults(&self.brief).into_iter().find(|fault| !self.excused.contains(&fault.wish))
        {
            return Err(Stop::Blocked(fault));
        }
        let twin = self
            .generator
            .taken
            .iter()
            .filter(|(number, _)| number.map_or(self.is_new, |number| number != self.number))
            .find(|(_, other)| !board.differs_from(other));
        twin.map_or(Ok(()), |(number, _)| {
            let other = number.map_or("an example".to_owned(), |number| format!("level {number}"));
            Err(blocked(Wish::Distinct, format_args!("it is too like {other}")))
        })
    }

    /// Edits a design until it is confirmed. `home` is the limit that it is steered towards.
    fn tune(&mut self, mut design: Design, home: u32, is_drawn: bool) -> Result<(), Stop> {
        let (mut limit, mut stride, mut was_harder) =
            (home, if is_drawn { 1 } else { MAX_STRIDE }, None);
        let mut seen = vec![design.config.clone()];
        let mut failure = Blocked::new(Wish::Moves, "");
        for _ in 0..MAX_ROUNDS[usize::from(is_drawn)] {
            self.found.designs += 1;
            let (mut wanted, mut each, mut is_strict) = (Vec::new(), MOVES_AN_EDIT, false);
            match self.examine(&design, &mut limit, home, is_drawn)? {
                Need::Nothing => return Ok(()),
                Need::Shift(moves, goals) => {
                    let harder = moves > 0.0;
                    if was_harder.replace(harder) == Some(!harder) {
                        stride = stride.div_ceil(2);
                    }
                    failure = match harder {
                        true => Blocked::new(
                            Wish::Moves,
                            format_args!("it is too easy, even with {} moves", self.moves.start()),
                        ),
                        false => Blocked::new(
                            Wish::Moves,
                            format_args!("it is too hard, even with {} moves", self.moves.end()),
                        ),
                    };
                    // Every other edit goes where it also balances the goals.
                    let goal = goals.map(|goals| goals[usize::from(!harder)]);
                    let steps = ((moves.abs() / MOVES_AN_EDIT) as u32).clamp(1, stride);
                    each = (moves.abs() / f64::from(steps)).min(f64::from(limit) / 4.0);
                    wanted.extend((0..steps).map(|step| (harder, goal.filter(|_| step % 2 == 0))));
                }
                Need::Balance([least, most]) => {
                    // An edit of some other goal would undo the balancing.
                    (failure, is_strict) = (hollow(least), !is_drawn);
                    // With its piece at the cap, only fewer moves could make a lesson's goal matter.
                    if self.brief.context.lesson.is_some() && limit <= home + 1 {
                        let edit = Edit { goal: Some(least), ..Edit::new(true, 0) };
                        if self.generator.designer.edit(&self.brief, &design, edit)?.is_none() {
                            break;
                        }
                    }
                    wanted.extend(
                        [(true, Some(least)), (false, Some(most)), (true, Some(least))]
                            .into_iter()
                            .take(if is_drawn { 1 } else { 3 }),
                    );
                }
                Need::Nudge(moves) => {
                    failure = Blocked::new(
                        Wish::Tolerance,
                        "no move limit comes near enough to the target to be confirmed",
                    );
                    each = moves.abs();
                    wanted.push((moves > 0.0, None));
                }
            }
            let before = seen.len();
            for (harder, goal) in wanted {
                let step_permille = (1000.0 * each / f64::from(limit)) as u32;
                let edit = Edit { harder, goal, seed: 0, step_permille };
                if let Some(next) = self.edit(&design, edit, is_strict, &seen)? {
                    seen.push(next.config.clone());
                    (design, self.edits) = (next, self.edits + 1);
                }
            }
            if seen.len() == before {
                break;
            }
        }
        Err(Stop::Blocked(failure))
    }

    /// An edit that keeps the rules and has not been tried: of its goal if it has one, and then, unless
    /// `is_strict`, of any.
    fn edit(
        &mut self,
        design: &Design,
        edit: Edit,
        is_strict: bool,
        seen: &[Value],
    ) -> Result<Option<Design>, Stop> {
        let others = if is_strict { 0 } else { 4 };
        for goal in [edit.goal; 2].into_iter().chain(repeat_n(None, others)) {
            let edit = Edit { goal, seed: self.stream.next_u32(), ..edit };
            let next = self.generator.designer.edit(&self.brief, design, edit)?;
            if let Some(next) =
                next.filter(|next| !seen.contains(&next.config) && self.check(next).is_ok())
            {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }
}
