//! How bots judge moves. They draw only from their own stream, and so never see a future tile.

mod appraisal;
pub mod inspect;
mod judge;
mod picture;
mod plan;
mod prices;
mod purpose;
mod search;
mod shortlist;
pub(crate) mod weights;

pub(crate) use search::search;

use super::frame::{Gesture, MoveCode};
use super::play::Rules;
use super::position::Match3State;
use judge::{Judge, Task, Workspace};
use permille_sim::Outcome;
use permille_sim::rng::{Purpose, Stream};
use plan::Plan;
use weights::{TUNED, Weights};

/// What each bot counts on each of a level's boards.
#[derive(Clone, Debug)]
pub(crate) struct Plans {
    greedy: Vec<Plan>,
    skilled: Vec<Plan>,
}

impl Plans {
    pub(crate) fn new(rules: &Rules) -> Self {
        let plans =
            |is_greedy| rules.boards.iter().map(|level| Plan::new(level, is_greedy)).collect();
        Self { greedy: plans(true), skilled: plans(false) }
    }
}

/// How a bot thinks.
#[derive(Clone, Copy)]
pub(crate) struct Mind<'a> {
    /// The skilled bot's weights, or `None` for the greedy bot.
    pub(crate) weights: Option<&'a Weights>,
    /// Its chance of noticing each move, in permille.
    pub(crate) strength: u32,
    /// The most lanes that it may use.
    pub(crate) lanes: u8,
}

/// The best of the `allowed` moves, or of all the legal ones.
#[inline(always)]
pub(crate) fn choose(
    (rules, plans): (&Rules, &Plans),
    state: &Match3State,
    mind: Mind<'_>,
    allowed: Option<&[MoveCode]>,
    own: &mut Stream,
) -> Option<MoveCode> {
    let level = rules.level(state);
    let plan =
        &if mind.weights.is_some() { &plans.skilled } else { &plans.greedy }[state.board_number()];
    let (weights, task) = (mind.weights.unwrap_or(&TUNED), Task::Choose(mind.strength));
    Workspace::with(|workspace| {
        Judge { level, plan, state, weights, allowed, task, own, workspace }
            .run(level.cpu.narrowed(mind.lanes))
    })
}

/// The blow that leaves least to do, on refills that are imagined and not the game's. `state` has
/// one move left, which the blow uses.
pub(crate) fn aim_hammer(
    (rules, plans): (&Rules, &Plans),
    state: &Match3State,
) -> Option<MoveCode> {
    let (level, plan, luck) = (
        rules.level(state),
        &plans.skilled[state.board_number()],
        Stream::new(0, Purpose::new("hammer"), 0),
    );
    let (mut before, mut needs, mut after) = (Vec::new(), Vec::new(), state.clone());
    prices::find_needs(level, plan, state, &mut before);
    prices::set_prices(plan, &TUNED, &mut before);
    let occupied = state.board.tiles.filled | level.planes.holds(&state.board, false).closed;
    let cells =
        level.frame.cells().map(|cell| level.frame.bit(cell)).filter(|&bit| occupied.has(bit));
    cells.map(|bit| Gesture::Hammer.at(bit)).min_by_key(|&blow| {
        after.clone_from(state);
        rules.play(&mut after, blow, &mut luck.clone());
        prices::find_needs(level, plan, &after, &mut needs);
        prices::copy_prices(&before, &mut needs);
        (after.ledger.outcome != Some(Outcome::Win), prices::work_left(plan, &needs))
    })
}
