//! Shortest solutions.

mod bound;
mod search;
mod space;

use super::graph::Graph;
use super::{Board, Start};
use search::{Proof, Search};

/// The positions kept at each depth for the first line: about one batch of children.
const BEAM: usize = 48;
/// The same, for a last try once the budget has run out.
const WIDE_BEAM: usize = 2048;

/// How hard to look for the shortest line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A quick search that is seldom more than one move long.
    Near,
    /// Search until the line is proved shortest, or the usual budget runs out: 8 million
    /// positions (under 1 GB) for boards of up to 256 regions, and fewer for larger ones.
    Optimal,
    /// The same, with a budget of this many positions, up to 12.5 times the usual.
    States(u64),
}

/// A winning line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The colours to play.
    pub moves: Vec<u8>,
    /// No line is shorter than this.
    pub lower_bound: u32,
    /// The positions expanded.
    pub states: u64,
}

impl Solution {
    /// The version of the search. A later one may choose another line, but a proved length
    /// never changes.
    pub const METHOD: u32 = 1;

    /// Whether no line is shorter.
    pub fn is_proved(&self) -> bool {
        self.moves.len() as u64 == u64::from(self.lower_bound)
    }
}

/// Numbers of moves that no solution can beat, found without search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LowerBounds {
    /// The colours outside the starting region.
    pub colors: u32,
    /// The steps to the furthest region, in the graph of regions.
    pub distance: u32,
    /// The moves needed if each could take every colour on the frontier, except one that
    /// finishes a colour. It is never below the other two.
    pub frontier: u32,
}

impl Board {
    /// Finds a winning line. The same board and effort always give the same one.
    pub fn solve(&self, start: Start, effort: Effort) -> Solution {
        solve(&Graph::new(self, start), Some(effort), true)
    }

    /// The same as a processor without AVX2 runs it, for this crate's tests.
    #[doc(hidden)]
    pub fn solve_portably(&self, start: Start, effort: Effort) -> Solution {
        solve(&Graph::new(self, start), Some(effort), false)
    }

    /// The bounds that need no search.
    pub fn lower_bounds(&self, start: Start) -> LowerBounds {
        let graph = Graph::new(self, start);
        let frontier = solve(&graph, None, true).lower_bound;
        LowerBounds { colors: graph.colors_to_finish(), distance: graph.distance(), frontier }
    }
}

/// With no effort it finds only the bound. `vectors` allows AVX2 where there is any.
fn solve(graph: &Graph, effort: Option<Effort>, vectors: bool) -> Solution {
    match graph.regions().div_ceil(64) {
        ..=2 => sized::<2>(graph, effort, vectors),
        3..=4 => sized::<4>(graph, effort, vectors),
        5..=8 => sized::<8>(graph, effort, vectors),
        9..=16 => sized::<16>(graph, effort, vectors),
        _ => sized::<64>(graph, effort, vectors),
    }
}

#[allow(unsafe_code)]
fn sized<const W: usize>(graph: &Graph, effort: Option<Effort>, vectors: bool) -> Solution {
    #[cfg(target_arch = "x86_64")]
    if vectors && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<const W: usize>(graph: &Graph, effort: Option<Effort>) -> Solution {
            run::<W>(graph, effort)
        }
        // SAFETY: the processor has both features, as just checked.
        return unsafe { with_avx2::<W>(graph, effort) };
    }
    let _ = vectors;
    run::<W>(graph, effort)
}

#[inline(always)]
fn run<const W: usize>(graph: &Graph, effort: Option<Effort>) -> Solution {
    let mut search = Search::<W>::new(graph);
    let (mut least, mut free) = (search.root_bound(), Vec::new());
    let limit = match effort {
        Some(Effort::Optimal) => 32_000_000 / W.max(4) as u64,
        Some(Effort::States(states)) => states.min(400_000_000 / W.max(4) as u64),
        _ => 0,
    };
    // One loop, so that each search is compiled once.
    for width in [BEAM, WIDE_BEAM.min((limit / 256) as usize)] {
        if effort.is_none() || least == free.len() || width < BEAM {
            break;
        }
        let found = search.beam(width);
        if free.is_empty() || found.len() < free.len() {
            free = found;
        }
        if search.expanded < limit {
            match search.improve(free.len(), limit) {
                Proof::Shorter(shorter) => (least, free) = (shorter.len(), shorter),
                Proof::AtLeast(bound) => least = bound,
            }
        }
    }
    let lower_bound = least as u32 + graph.colors_to_finish();
    Solution { moves: search.space.line(&free), lower_bound, states: search.expanded }
}
