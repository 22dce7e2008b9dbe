//! A search on top of the skilled bot's judgement.

use super::Plans;
use super::judge::{Judge, Task, WIN, Workspace};
use super::plan::UNIT;
use super::prices::{self, GoalWeight};
use super::weights::TUNED;
use crate::match3::frame::MoveCode;
use crate::match3::play::Rules;
use crate::match3::position::{Loss, Match3State};
use permille_sim::Outcome;
use permille_sim::rng::{Chance, Purpose, Stream};

const FUTURE: Purpose = Purpose::new("future");
/// Past the skilled bot's first few choices, a move that looks good is more often misjudged.
const MAX_CANDIDATES: u32 = 8;
/// In per cent, what counts beside the progress in a future: the skilled bot's own opinion of the
/// move, and the prospects after the reply. With more of those, the search hoards its specials.
const OPINION: i64 = 50;
const PROSPECTS: i64 = 60;
/// What a win is worth beside the work that it finishes, and each move that it leaves unused.
const WON: i64 = 300_000;
const SPARE_MOVE: i64 = 10_000;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    code: MoveCode,
    /// What the skilled bot thinks it is worth.
    opinion: i64,
    /// The sum of its futures so far.
    total: i64,
}

/// A worth in the judge's thousandths, in whole units.
fn whole(thousandths: u64) -> i64 {
    thousandths as i64 / i64::from(UNIT)
}

/// Tries the skilled bot's best moves in about `budget` imagined futures, and takes the one that turns out best.
///
/// A future is the move with refills from the bot's own stream, then the best reply. The budget is
/// spent by sequential halving: each round gives the surviving moves the same luck, and drops the
/// worse half. More budget tries more moves with less noise, and never changes what is sought.
pub(crate) fn search(
    (rules, plans): (&Rules, &Plans),
    state: &Match3State,
    budget: u32,
    allowed: Option<&[MoveCode]>,
    own: &mut Stream,
) -> Option<MoveCode> {
    Workspace::with(|workspace| {
        let (level, plan) = (rules.level(state), &plans.skilled[state.board_number()]);
        Judge {
            level,
            plan,
            state,
            weights: &TUNED,
            allowed,
            task: Task::Score(None),
            own,
            workspace,
        }
        .run(level.cpu);
        let (scores, prices) = (&workspace.scores, workspace.needs.clone());
        let candidate = |index: usize| Candidate {
            code: scores.codes[index] as MoveCode,
            opinion: whole(scores.worths[index]),
            total: 0,
        };
        let mut candidates: Vec<_> = (0..scores.count).map(candidate).collect();
        own.shuffle(&mut candidates);
        keep(&mut candidates, budget.isqrt().clamp(1, MAX_CANDIDATES) as usize);

        let rounds = candidates.len().next_power_of_two().ilog2();
        let (seed, mut futures, mut after) = (own.below_u64(u64::MAX), 0..0, state.clone());
        while candidates.len() > 1 {
            let each = (budget / rounds / candidates.len() as u32).max(1);
            futures = futures.end..futures.end + u64::from(each);
            for candidate in &mut candidates {
                for number in futures.clone() {
                    let future = &mut Stream::new(seed, FUTURE, number);
                    after.clone_from(state);
                    rules.play(&mut after, candidate.code, future);
                    let worth = match after.board_number() == state.board_number() {
                        true => worth_of((rules, plans), &after, &prices, future, workspace),
                        false => WON,
                    };
                    candidate.total += worth + candidate.opinion * OPINION / 100;
                }
            }
            let half = candidates.len().div_ceil(2);
            keep(&mut candidates, half);
        }
        candidates.first().map(|candidate| candidate.code)
    })
}

/// Orders the candidates, best first, and keeps this many.
fn keep(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by_key(|candidate| (-candidate.total, -candidate.opinion));
    candidates.truncate(count);
}

/// What a future is worth, at the prices of the position before it.
fn worth_of(
    (rules, plans): (&Rules, &Plans),
    state: &Match3State,
    prices: &[GoalWeight],
    own: &mut Stream,
    workspace: &mut Workspace,
) -> i64 {
    let won = WON + SPARE_MOVE * i64::from(state.ledger.moves_left);
    if state.ledger.outcome == Some(Outcome::Win) {
        return won;
    }
    let (level, plan) = (rules.level(state), &plans.skilled[state.board_number()]);
    Judge {
        level,
        plan,
        state,
        weights: &TUNED,
        allowed: None,
        task: Task::Score(Some(prices)),
        own,
        workspace,
    }
    .run(level.cpu);
    let (scores, work_left) = (&workspace.scores, prices::work_left(plan, &workspace.needs));
    match (0..scores.count)
        .map(|index| (whole(scores.worths[index]), whole(scores.gains[index])))
        .max()
    {
        Some((worth, _)) if worth > whole(WIN as u64) / 2 => won - SPARE_MOVE,
        Some((worth, gain)) => gain + (worth - gain) * PROSPECTS / 100 - work_left,
        None if state.ledger.loss == Loss::OutOfMoves => -work_left,
        None => -work_left - WON,
    }
}
