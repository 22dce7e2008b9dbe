//! Flood: recolour a growing territory until the board is one colour.
//!
//! ```
//! use permille_boards::flood::{Board, Effort, Start};
//!
//! let board = Board::parse("122/312/331")?;
//! let solution = board.solve(Start::Corner, Effort::Optimal);
//! assert!(solution.is_proved());
//! assert_eq!(board.spell(&solution.moves).len(), 3);
//! # Ok::<(), permille_boards::config::Fault>(())
//! ```

mod board;
mod config;
mod graph;
mod solver;

pub use board::{Board, Start};
pub use config::FloodConfig;
pub use solver::{Effort, LowerBounds, Solution};

use crate::event::Sink;
use crate::{Animate, Cell, Event};
use graph::{Graph, members};
use permille_sim::rng::{Chance, Stream};
use permille_sim::{
    Actions, Bot, DONE, Game, IllegalAction, Legal, Observe, Outcome, Status, View,
};
use std::sync::Arc;

/// Room for a region in every cell of the largest board.
type Regions = [u64; 64];

/// The rules of one level. An action is a colour.
#[derive(Clone, Debug)]
pub struct Flood {
    config: FloodConfig,
    fixed: Option<Arc<Map>>,
}

/// What does not change during a game.
#[derive(Debug, PartialEq, Eq)]
struct Map {
    board: Board,
    graph: Graph,
    limit: u32,
    line: Option<Vec<u8>>,
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloodState {
    map: Arc<Map>,
    flooded: Regions,
    /// The regions that touch the territory.
    frontier: Regions,
    color: u8,
    area: u32,
    moves: u32,
}

impl FloodState {
    /// The board as it was dealt.
    pub fn board(&self) -> &Board {
        &self.map.board
    }

    /// Whether a cell is in the territory.
    pub fn is_flooded(&self, cell: Cell) -> bool {
        let region = self.map.board.index(cell).map(|at| usize::from(self.map.graph.region_of[at]));
        region.is_some_and(|region| self.flooded[region / 64] >> (region % 64) & 1 == 1)
    }

    /// The colour that a cell has now.
    pub fn color(&self, cell: Cell) -> Option<u8> {
        if self.is_flooded(cell) { Some(self.color) } else { self.map.board.color(cell) }
    }

    /// The moves that the player still has.
    pub fn moves_left(&self) -> u32 {
        self.map.limit - self.moves
    }

    /// The solver's line from the start, if the level takes its limit from it.
    pub fn winning_line(&self) -> Option<&[u8]> {
        self.map.line.as_deref()
    }

    /// The frontier's regions of one colour, as the words that hold them.
    fn offered(&self, color: u8) -> impl Iterator<Item = (usize, u64)> {
        let regions = &self.map.graph.of_color[usize::from(color)];
        (regions.start / 64..regions.end.div_ceil(64)).map(|word| {
            let from = |bit: usize| {
                u64::MAX.checked_shl(bit.saturating_sub(word * 64) as u32).unwrap_or(0)
            };
            (word, self.frontier[word] & from(regions.start) & !from(regions.end))
        })
    }

    fn gain(&self, color: u8) -> u32 {
        let area = |(word, bits)| {
            members(&[bits]).map(|bit| u32::from(self.map.graph.area[word * 64 + bit])).sum::<u32>()
        };
        self.offered(color).map(area).sum()
    }

    fn take(&mut self, region: usize) {
        self.flooded[region / 64] |= 1 << (region % 64);
        self.frontier[region / 64] &= !(1 << (region % 64));
        self.area += u32::from(self.map.graph.area[region]);
        for next in self.map.graph.neighbors(region).iter().map(|&next| usize::from(next)) {
            self.frontier[next / 64] |= 1 << (next % 64) & !self.flooded[next / 64];
        }
    }

    fn play<S: Sink>(&mut self, color: u8, events: &mut S) {
        events.emit(Event::Recolored(color));
        // Regions of one colour never touch, so taking one offers no more of that colour.
        loop {
            let Some((word, bits)) = self.offered(color).find(|&(_, bits)| bits != 0) else {
                break;
            };
            for region in members(&[bits]).map(|bit| word * 64 + bit) {
                self.take(region);
                if S::LISTENS {
                    let cells = self
                        .map
                        .graph
                        .region_of
                        .iter()
                        .enumerate()
                        .filter(|(_, of)| usize::from(**of) == region);
                    cells.for_each(|(at, _)| events.emit(Event::Joined(self.map.board.cell(at))));
                }
            }
        }
        (self.color, self.moves) = (color, self.moves + 1);
    }
}

impl Flood {
    /// The level with its defaults filled in.
    pub fn config(&self) -> &FloodConfig {
        &self.config
    }
}

impl Game for Flood {
    type State = FloodState;
    type Action = u8;

    fn start(&self, chance: &mut impl Chance) -> FloodState {
        let map = self.fixed.clone().unwrap_or_else(|| self.config.map(self.config.deal(chance)));
        let (start, color) = (
            map.graph.start,
            map.board.color(map.board.start_cell(self.config.start)).unwrap_or(0),
        );
        let mut state =
            FloodState { map, flooded: [0; 64], frontier: [0; 64], color, area: 0, moves: 0 };
        state.take(start);
        state
    }

    fn status(&self, state: &FloodState) -> Status {
        match (state.area as usize == state.map.board.cells.len(), state.moves_left()) {
            (true, _) => Status::Over(Outcome::Win),
            (false, 0) => Status::Over(Outcome::Loss),
            (false, _) => Status::Turn(0),
        }
    }

    /// Every colour but the present one: choosing that is refused, at no cost.
    fn must_end(&self) -> bool {
        true
    }

    fn actions(&self, state: &FloodState, out: &mut Actions<u8>) {
        out.extend((0..state.map.board.colors()).filter(|&color| color != state.color));
    }

    fn advance(&self, state: &mut FloodState, color: Legal<u8>, _: &mut impl Chance) {
        state.play(*color, &mut ());
    }

    fn progress(&self, state: &FloodState) -> u32 {
        (u64::from(DONE) * u64::from(state.area) / state.map.board.cells.len() as u64) as u32
    }

    fn counters(&self) -> &[&'static str] {
        &["flooded", "limit"]
    }

    fn count(&self, state: &FloodState, at: usize) -> i64 {
        [state.area, state.map.limit].get(at).map_or(0, |&count| count.into())
    }

    fn show(&self, state: &FloodState) -> String {
        let board = state.board();
        let cell = |cell| {
            if state.is_flooded(cell) {
                "·".to_owned()
            } else {
                board.spell(board.color(cell).as_slice())
            }
        };
        let rows = (0..board.height).map(|row| {
            (0..board.width).map(|column| cell(Cell::new(column, row))).collect::<String>() + "\n"
        });
        format!(
            "{}territory (·) is {}, moves left {}",
            rows.collect::<String>(),
            board.spell(&[state.color]),
            state.moves_left()
        )
    }

    fn show_action(&self, state: &FloodState, &color: &u8) -> String {
        format!("flood with {}", state.board().spell(&[color]))
    }
}

impl Observe for Flood {
    type Seen<'a> = &'a FloodState;

    fn observe<'a>(&'a self, state: &'a FloodState, _: u8) -> &'a FloodState {
        state
    }
}

impl Animate for Flood {
    fn animate(
        &self,
        state: &mut FloodState,
        color: u8,
        _: &mut impl Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        self.check(state, color).map(|color| state.play(*color, events))
    }
}

/// Takes the colour that gains most cells, and breaks ties at random.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot<Flood> for Greedy {
    fn choose(&mut self, view: &mut View<'_, Flood>, own: &mut Stream) -> Option<Legal<u8>> {
        let state = view.seen();
        crate::ties::best(view.actions().iter().map(|&color| (color, state.gain(*color))), own)
    }
}

permille_sim::precompile!(Flood, permille_sim::StandardBot<<Flood as Game>::Action, Greedy>);
