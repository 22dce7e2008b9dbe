//! The validator: it searches the level's states, and follows rules alone.

mod finding;
pub(crate) mod graph;
mod placing;
pub(crate) mod plan;
mod queue;
mod reach;
mod route;

pub use finding::{Finding, Rule};
pub use route::{Jump, Route};

use crate::World;
use graph::Graph;
use permille_config::order::Order;
use plan::Plan;
use serde::Serialize;

/// A search of every input has at least about this many times the states of the usual one.
const FINER: u64 = 8;

/// Whether a level keeps every rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelVerdict")
)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It does.
    Pass,
    /// It breaks one.
    Fail,
    /// It cannot be told, which is not a pass.
    Unknown,
}

/// What the validator found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelChecks")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Check {
    /// Whether every rule is kept.
    pub verdict: Verdict,
    /// Whether the goal can be reached, if that is known.
    pub completable: Option<bool>,
    /// Whether every input was tried at every frame. If not, what is reported out of reach may
    /// yet be had by finer steering.
    pub exhaustive: bool,
    /// The states searched.
    pub states: u64,
    /// Every broken rule.
    pub findings: Vec<Finding>,
    /// The most forgiving way to the goal that was found.
    pub route: Option<Route>,
}

/// A level that has been searched, and so can be judged and played by agents.
#[derive(Debug)]
pub struct Survey {
    pub(crate) world: World,
    pub(crate) graph: Graph,
    pub(crate) plan: Plan,
    pub(crate) check: Check,
}

impl Survey {
    /// The version of the search, whose choice among equal routes may improve.
    pub const METHOD: u32 = 1;

    /// Searches a level and applies every rule. If something seems out of reach, and the level is
    /// small enough, a search of every input at every frame has the last word.
    pub fn new(world: World) -> Self {
        let first = Self::search(world);
        let doubted =
            |finding: &Finding| (Rule::GoalUnreachable..=Rule::DeadEnd).contains(&finding.rule);
        let Check { exhaustive, states, ref findings, .. } = first.check;
        let budget = first.world.config.confirm_states;
        if exhaustive || states * FINER > budget.u64() || !findings.iter().any(doubted) {
            return first;
        }
        let mut world = first.world.clone();
        world.config.search_every_input();
        Some(Self::search(world)).filter(|second| second.graph.complete).unwrap_or(first)
    }

    fn search(world: World) -> Self {
        let graph = Graph::new(&world);
        let (plan, route) = route::forgiving(&world, &graph);
        let mut unknown = placing::unmodelled(&world);
        let modelled = unknown.is_empty();
        if !graph.complete {
            let limit = world.config.max_states;
            let message = format_args!("the search stopped at `maxStates`, {limit}");
            unknown.push(Finding::new(Rule::BudgetSpent, None, message));
        }
        let mut findings = placing::misplaced(&world);
        if unknown.is_empty() {
            findings.extend(reach::unreached(&world, &graph, route.is_some()));
        }
        if let Some(route) = route.as_ref().filter(|_| unknown.is_empty()) {
            let least = world.margins().0;
            findings.extend(route.jumps.iter().filter(|jump| jump.slack < least).map(|jump| {
                let Jump { from, to, slack, .. } = *jump;
                let message =
                    format_args!("the jump to {to} has {slack} px of slack, and needs {least}");
                Finding::new(Rule::JumpTooTight, from, message).over(from, to)
            }));
            findings.extend(reach::dead_ends(&world, &graph, &plan));
        }
        let verdict = match (findings.is_empty(), unknown.is_empty()) {
            (false, _) => Verdict::Fail,
            (true, false) => Verdict::Unknown,
            (true, true) => Verdict::Pass,
        };
        findings.extend(unknown);
        findings.order_by_key(|finding| (finding.rule, finding.at));
        let completable =
            (modelled && (graph.complete || route.is_some())).then_some(route.is_some());
        let finest = (world.config.steer_frames.get(), world.config.merge_pixels.get()) == (1, 0);
        let exhaustive =
            graph.complete && (world.has_arcs() || finest && world.cycle <= graph::MAX_SLOTS);
        let states = graph.bodies.len() as u64 - 1;
        Self {
            world,
            graph,
            plan,
            check: Check { verdict, completable, exhaustive, states, findings, route },
        }
    }

    /// The level and its movement.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What the validator found.
    pub fn check(&self) -> &Check {
        &self.check
    }
}
