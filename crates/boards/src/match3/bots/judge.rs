//! Scores a position's moves, as many at a time as the processor has lanes.

use super::appraisal::{Appraisal, greedy_worth};
use super::picture::{LaneSet, Picture, Tally};
use super::plan::{Plan, UNIT};
use super::prices::{self, GoalWeight};
use super::shortlist::Glance;
use super::weights::Weights;
use crate::match3::board::Board;
use crate::match3::cells::{Cpu, LaneJob, Lanes, MAX_LANES, SPECIALISES, Word, out_of_line};
use crate::match3::frame::MoveCode;
use crate::match3::level::Level;
use crate::match3::position::Match3State;
use permille_sim::rng::{Chance, Stream};
use std::cell::RefCell;

/// More than any board is worth, in thousandths.
pub(super) const WIN: i64 = 1 << 52;
/// Every swap and tap of the largest board, with room for a last, whole batch.
const MAX_MOVES: usize = 512;
/// The swaps that the skilled bot pictures, of those that it has noticed. They fill the widest lanes once.
const SHORTLIST: usize = 8;
/// The code of no move, for a lane that is left over.
const NO_MOVE: u64 = 1 << 20;

/// Some moves, and what each is worth.
pub(super) struct Scores {
    pub(super) count: usize,
    pub(super) codes: [u64; MAX_MOVES],
    /// Both are signed, and in thousandths. The gain is the part that is progress towards the goals.
    pub(super) worths: [u64; MAX_MOVES],
    pub(super) gains: [u64; MAX_MOVES],
    /// For ranking them.
    pub(super) keys: [i32; MAX_MOVES],
}

/// Memory that is kept from move to move, so that nothing is allocated or cleared in play.
pub(super) struct Workspace {
    pub(super) board: Board<Lanes>,
    tally: Tally,
    pub(super) needs: Vec<GoalWeight>,
    pub(super) scores: Scores,
}

impl Workspace {
    /// Each thread has one, so that a bot can be a value with no fields.
    #[inline(always)]
    pub(super) fn with<R>(work: impl FnOnce(&mut Self) -> R) -> R {
        thread_local! {
            static WORKSPACE: RefCell<Option<Box<Workspace>>> = const { RefCell::new(None) };
        }
        WORKSPACE.with_borrow_mut(|workspace| work(workspace.get_or_insert_with(Self::new)))
    }

    #[cold]
    fn new() -> Box<Self> {
        let scores = Scores {
            count: 0,
            codes: [0; MAX_MOVES],
            worths: [0; MAX_MOVES],
            gains: [0; MAX_MOVES],
            keys: [0; MAX_MOVES],
        };
        Box::new(Self {
            board: Board::default(),
            tally: Tally::default(),
            needs: Vec::new(),
            scores,
        })
    }
}

/// What to do with the moves.
#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    /// Notice each with this chance in permille, and take the best of those.
    Choose(u32),
    /// Score them all, at these prices or else at the position's own.
    Score(Option<&'a [GoalWeight]>),
}

pub(super) struct Judge<'a> {
    pub(super) level: &'a Level,
    pub(super) plan: &'a Plan,
    pub(super) state: &'a Match3State,
    pub(super) weights: &'a Weights,
    /// The moves to consider, if not all the legal ones.
    pub(super) allowed: Option<&'a [MoveCode]>,
    pub(super) task: Task<'a>,
    pub(super) own: &'a mut Stream,
    pub(super) workspace: &'a mut Workspace,
}

impl Judge<'_> {
    /// Returns the move that is chosen, if that is the task.
    #[inline(never)]
    pub(super) fn run(self, cpu: Cpu) -> Option<MoveCode> {
        let Workspace { board, tally, .. } = self.workspace;
        if board.pieces.len() < self.level.planes.count {
            board.pieces.resize(self.level.planes.count, Default::default());
        }
        if tally.meters.len() < self.plan.meters.len() {
            tally.meters.resize(self.plan.meters.len(), Lanes::default());
        }
        // Help can put specials on a board that has none.
        match SPECIALISES
            && self.plan.is_greedy
            && self.level.uses.only_tiles
            && self.state.ledger.stock.is_none()
        {
            true => cpu.run_in_lanes(Job::<true>(self)),
            false => cpu.run_in_lanes(Job::<false>(self)),
        }
    }
}

/// With `PLAIN` it is the greedy bot, on a board of ordinary tiles.
struct Job<'a, const PLAIN: bool>(Judge<'a>);

impl<const PLAIN: bool> LaneJob for Job<'_, PLAIN> {
    type Output = Option<MoveCode>;

    #[inline(always)]
    fn run<S: LaneSet>(self) -> Option<MoveCode> {
        let Judge { level, plan, state, weights, allowed, task, own, workspace } = self.0;
        let Workspace { board, tally, needs, scores } = workspace;
        match allowed {
            Some(codes) => {
                scores.count = scores
                    .codes
                    .iter_mut()
                    .zip(codes)
                    .map(|(slot, &code)| *slot = code.into())
                    .count()
            }
            None => scores.list(state, S::WORDS, if PLAIN { 2 } else { 3 }),
        }
        if let Task::Choose(strength) = task {
            let legal = scores.count;
            if !PLAIN && strength < 1000 {
                scores.pad();
                scores.notice(strength, own);
            }
            match scores.count {
                // Noticing none leaves the list as it was.
                0 => return own.pick(&scores.codes[..legal]).map(|&code| code as MoveCode),
                1 => return Some(scores.codes[0] as MoveCode),
                _ => {}
            }
        }
        let (mut count, is_greedy) =
            (scores.count.min(MAX_MOVES - MAX_LANES), PLAIN || plan.is_greedy);
        scores.pad();
        let mut work_left = 0;
        if !is_greedy {
            work_left =
                price::<S::Word>(level, (plan, weights), state, task, needs) * i64::from(UNIT);
            if count > SHORTLIST && !level.specials.tapping {
                let salt = own.next_u32();
                out_of_line!(
                    S::Word,
                    Glance::new((level, plan, state), weights, needs)
                        .shorten::<S>(scores, SHORTLIST, salt)
                );
                count = SHORTLIST;
            }
        }
        let appraisal = Appraisal { level, plan, state, weights, needs };
        for first in (0..count).step_by(S::Word::LANES) {
            let (mut picture, codes) = (
                Picture::<PLAIN> { level, plan, state, tally },
                S::Word::read(&scores.codes[first..]),
            );
            picture.play::<S>(board, codes);
            if is_greedy {
                greedy_worth::<S>((level, plan, state), (board, tally), PLAIN)
                    .write(&mut scores.worths[first..]);
            } else {
                let [gain, worth] = out_of_line!(S::Word, appraisal.of::<S>(board, tally));
                let falls_short =
                    gain.less_than(S::Word::splat(
                        if work_left > 0 { work_left } else { WIN } as u64
                    ));
                worth
                    .minus(falls_short.and(S::Word::splat(WIN as u64)))
                    .plus(S::Word::splat(WIN as u64))
                    .write(&mut scores.worths[first..]);
                gain.write(&mut scores.gains[first..]);
            }
        }
        matches!(task, Task::Choose(_)).then(|| scores.best(own))
    }
}

/// Finds and prices what the goals need. Returns the worth of it all.
#[inline(always)]
fn price<W: Word>(
    level: &Level,
    (plan, weights): (&Plan, &Weights),
    state: &Match3State,
    task: Task<'_>,
    needs: &mut Vec<GoalWeight>,
) -> i64 {
    out_of_line!(W, {
        prices::find_needs(level, plan, state, needs);
        match task {
            Task::Score(Some(given)) => prices::copy_prices(given, needs),
            _ => prices::set_prices(plan, weights, needs),
        }
        prices::work_left(plan, needs)
    })
}

impl Scores {
    /// Lists the legal moves of the first few gestures.
    #[inline(always)]
    fn list(&mut self, state: &Match3State, words: usize, gestures: usize) {
        let mut count = 0;
        for (gesture, legal) in state.legal[..gestures].iter().enumerate() {
            for (word, &bits) in
                legal.0[..words].iter().enumerate().filter(|(_, bits)| gesture < 2 || **bits != 0)
            {
                let (base, mut rest, mut at) = ((gesture << 8 | word << 6) as u64, bits, count);
                // Writing past the end costs less than a mispredicted test for it.
                loop {
                    for code in &mut self.codes[at.min(MAX_MOVES - 8)..][..8] {
                        *code = base + u64::from(rest.trailing_zeros());
                        rest &= rest.wrapping_sub(1);
                    }
                    at += 8;
                    if rest == 0 {
                        break;
                    }
                }
                count += bits.count_ones() as usize;
            }
        }
        self.count = count;
    }

    /// Keeps each move with a chance in permille, or else leaves the list as it was.
    #[inline(always)]
    fn notice(&mut self, strength: u32, own: &mut Stream) {
        // One draw seeds a congruential generator, whose top bits are good enough and far quicker.
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        let (mut luck, limit, mut kept) = (
            u64::from(own.next_u32()).wrapping_mul(MULTIPLIER),
            u64::MAX / 1000 * u64::from(strength),
            0,
        );
        for batch in &self.codes.as_chunks::<MAX_LANES>().0[..self.count.div_ceil(MAX_LANES)] {
            for &code in batch {
                luck = luck.wrapping_mul(MULTIPLIER).wrapping_add(1);
                self.gains[kept % MAX_MOVES] = code;
                kept += usize::from((luck < limit) & (code != NO_MOVE));
            }
        }
        self.count = kept;
        let batches = kept.div_ceil(MAX_LANES);
        for (batch, kept) in self
            .codes
            .as_chunks_mut::<MAX_LANES>()
            .0
            .iter_mut()
            .zip(&self.gains.as_chunks().0[..batches])
        {
            *batch = *kept;
        }
    }

    /// The move that is worth most, by one draw among equals.
    #[inline(always)]
    fn best(&mut self, own: &mut Stream) -> MoveCode {
        let (mut most, mut equals) = (i64::MIN, 0);
        let batches = self.worths.as_chunks::<MAX_LANES>().0[..self.count.div_ceil(MAX_LANES)]
            .iter()
            .zip(self.codes.as_chunks::<MAX_LANES>().0);
        let worth = |worth: u64, code: u64| if code == NO_MOVE { i64::MIN } else { worth as i64 };
        for (worths, codes) in batches.clone() {
            most = worths
                .iter()
                .zip(codes)
                .fold(most, |most, (&own, &code)| most.max(worth(own, code)));
        }
        for (worths, codes) in batches {
            for (&own, &code) in worths.iter().zip(codes) {
                self.keys[equals % MAX_MOVES] = code as i32;
                equals += usize::from(worth(own, code) == most);
            }
        }
        self.keys[own.below(equals as u32) as usize % MAX_MOVES] as MoveCode
    }

    /// Fills the lanes that the last batch leaves over.
    #[inline(always)]
    fn pad(&mut self) {
        self.codes[self.count.min(MAX_MOVES - MAX_LANES)..][..MAX_LANES].fill(NO_MOVE);
    }
}
