//! The swap puzzle: put a shuffled picture right by exchanging any two pieces, against the clock.

use crate::{Animate, Cell, Event, clock};
use permille_config::{Document, Error, Fault, Int, Within};
use permille_sim::math::Ratio;
use permille_sim::rng::{Chance, Stream};
use permille_sim::{
    Actions, Bot, DONE, Game, IllegalAction, Legal, Observe, Outcome, Status, View,
};
use serde::{Deserialize, Serialize};

const MAX_PIECES: usize = 36;

/// A swap puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SwapPuzzleConfig {
    /// The pieces along a side.
    #[serde(default)]
    size: Int<3, 6, 4>,
    /// The time limit: 4 seconds for each piece unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<Int<1, 3600>>,
    /// The time that each swap takes.
    #[serde(default = "clock::second_and_a_half")]
    seconds_per_swap: Ratio,
}

/// The rules of one puzzle. An action is two places, the lower first, counted row by row.
#[derive(Clone, Debug)]
pub struct SwapPuzzle {
    config: SwapPuzzleConfig,
    limit: u32,
}

/// A puzzle in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwapPuzzleState {
    pieces: [u8; MAX_PIECES],
    count: u8,
    swaps: u32,
    fewest_at_start: u32,
}

impl SwapPuzzleState {
    /// For each place, row by row, the place where its piece belongs.
    pub fn pieces(&self) -> &[u8] {
        &self.pieces[..self.count.into()]
    }

    /// The fewest swaps that finish it: the pieces less the cycles that they form.
    pub fn fewest_swaps(&self) -> u32 {
        fewest_swaps(self.pieces())
    }

    fn misplaced(&self) -> impl Iterator<Item = u8> {
        (0..self.count).filter(|&place| self.pieces[usize::from(place)] != place)
    }
}

/// `pieces` must hold each number below its length once.
fn fewest_swaps(pieces: &[u8]) -> u32 {
    // Every place but the lowest of its cycle costs one swap.
    let cycle = |place: u8| {
        std::iter::successors(Some(pieces[usize::from(place)]), |&next| {
            Some(pieces[usize::from(next)])
        })
    };
    (0..pieces.len())
        .filter(|&place| {
            cycle(place as u8).find(|&next| usize::from(next) <= place) != Some(place as u8)
        })
        .count() as u32
}

/// Whether a *sliding* puzzle can be solved. `pieces` is as in [`SwapPuzzleState::pieces`], and
/// the highest is the blank. `None` unless they are a square board's pieces, each once.
///
/// A slide is a swap that moves the blank one step, so the swaps needed and the blank's steps
/// from home must both be even or both odd. Half of all shuffles fail, where any can be swapped right.
pub fn sliding_is_solvable(pieces: &[u8]) -> Option<bool> {
    let side = pieces.len().isqrt();
    let whole = side * side == pieces.len()
        && (0..pieces.len()).all(|piece| pieces.iter().any(|&there| usize::from(there) == piece));
    let blank = pieces
        .iter()
        .position(|&piece| usize::from(piece) + 1 == pieces.len())
        .filter(|_| whole)?;
    Some((fewest_swaps(pieces) as usize + blank / side + blank % side).is_multiple_of(2))
}

impl SwapPuzzle {
    /// Reads a puzzle from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks that there is time for a swap.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: SwapPuzzleConfig) -> Result<Self, Fault> {
        clock::frames(config.seconds_per_swap).within("secondsPerSwap")?;
        let seconds = config.seconds.map_or(4 * config.size.u32().pow(2), Int::u32);
        match Ratio::from(seconds).checked_div(config.seconds_per_swap).map(Ratio::floor) {
            Some(limit @ 1..) => Ok(Self { config, limit: limit as u32 }),
            _ => Err(Fault::at(
                "secondsPerSwap",
                format_args!("{seconds} seconds leave no time for a swap"),
            )),
        }
    }

    /// The puzzle with its defaults filled in.
    pub fn config(&self) -> &SwapPuzzleConfig {
        &self.config
    }

    /// The pieces along a side.
    pub fn size(&self) -> u8 {
        self.config.size.get() as u8
    }

    /// The swaps that fit in the time.
    pub fn swap_limit(&self) -> u32 {
        self.limit
    }

    /// The cell of a place.
    pub fn cell(&self, place: u8) -> Cell {
        Cell::new(place % self.size(), place / self.size())
    }

    /// Where a piece's slice sits in the picture, across and down, from 0 to 1: slice `c` is at
    /// `c / (size − 1)`, as CSS's `background-position` wants it.
    pub fn slice_offset(&self, piece: u8) -> [Ratio; 2] {
        let Cell { column, row } = self.cell(piece);
        [column, row]
            .map(|slice| Ratio::new(slice.into(), (self.size() - 1).into()).unwrap_or_default())
    }
}

impl Game for SwapPuzzle {
    type State = SwapPuzzleState;
    type Action = (u8, u8);

    fn start(&self, chance: &mut impl Chance) -> SwapPuzzleState {
        let mut state = SwapPuzzleState {
            pieces: std::array::from_fn(|at| at as u8),
            count: self.size().pow(2),
            swaps: 0,
            fewest_at_start: 0,
        };
        chance.shuffle(&mut state.pieces[..state.count.into()]);
        if state.misplaced().next().is_none() {
            state.pieces.swap(0, 1);
        }
        SwapPuzzleState { fewest_at_start: state.fewest_swaps(), ..state }
    }

    fn status(&self, state: &SwapPuzzleState) -> Status {
        match state.misplaced().next() {
            None => Status::Over(Outcome::Win),
            Some(_) if state.swaps >= self.limit => Status::Over(Outcome::Loss),
            Some(_) => Status::Turn(0),
        }
    }

    fn actions(&self, state: &SwapPuzzleState, out: &mut Actions<(u8, u8)>) {
        (0..state.count).for_each(|b| out.extend((0..b).map(|a| (a, b))));
    }

    fn random_action(
        &self,
        state: &SwapPuzzleState,
        _: &mut Actions<(u8, u8)>,
        chance: &mut impl Chance,
    ) -> Option<Legal<(u8, u8)>> {
        // There are b·(b − 1)/2 pairs before the first whose higher place is b.
        let pair = chance.below(u32::from(state.count) * u32::from(state.count - 1) / 2);
        let b = (8 * pair + 1).isqrt().div_ceil(2);
        Some(Legal::vouch(((pair - b * (b - 1) / 2) as u8, b as u8)))
    }

    fn advance(&self, state: &mut SwapPuzzleState, swap: Legal<(u8, u8)>, _: &mut impl Chance) {
        state.pieces.swap(swap.0.into(), swap.1.into());
        state.swaps += 1;
    }

    fn progress(&self, state: &SwapPuzzleState) -> u32 {
        DONE - DONE / u32::from(state.count) * state.fewest_swaps()
    }

    fn counters(&self) -> &[&'static str] {
        &["fewestSwaps"]
    }

    fn count(&self, state: &SwapPuzzleState, _: usize) -> i64 {
        state.fewest_at_start.into()
    }

    fn show(&self, state: &SwapPuzzleState) -> String {
        let row = |row: &[u8]| {
            row.iter().map(|piece| format!("{:3}", piece + 1)).collect::<String>() + "\n"
        };
        let rows: String = state.pieces().chunks(self.size().into()).map(row).collect();
        format!("{rows}swaps left {}, needed {}", self.limit - state.swaps, state.fewest_swaps())
    }

    fn show_action(&self, _: &SwapPuzzleState, &(a, b): &(u8, u8)) -> String {
        format!("swap {} and {}", self.cell(a), self.cell(b))
    }
}

impl Observe for SwapPuzzle {
    type Seen<'a> = &'a SwapPuzzleState;

    fn observe<'a>(&'a self, state: &'a SwapPuzzleState, _: u8) -> &'a SwapPuzzleState {
        state
    }
}

impl Animate for SwapPuzzle {
    fn animate(
        &self,
        state: &mut SwapPuzzleState,
        swap: (u8, u8),
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        self.apply(state, swap, chance)
            .map(|()| events.push(Event::Swapped(self.cell(swap.0), self.cell(swap.1))))
    }
}

/// Sends a misplaced piece home, which is always a fewest-swaps move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot<SwapPuzzle> for Greedy {
    fn choose(
        &mut self,
        view: &mut View<'_, SwapPuzzle>,
        own: &mut Stream,
    ) -> Option<Legal<(u8, u8)>> {
        let state = view.seen();
        let place = state.misplaced().nth(own.below(state.misplaced().count() as u32) as usize)?;
        let home = state.pieces[usize::from(place)];
        Some(Legal::vouch((place.min(home), place.max(home))))
    }
}

permille_sim::precompile!(SwapPuzzle, permille_sim::StandardBot<<SwapPuzzle as Game>::Action, Greedy>);
