use crate::{Cell, Region};
use serde::Serialize;
use std::fmt;

/// A rule that a level, or a change to one, can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "LevelRule"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Rule {
    /// The proposer gave no answer.
    NoReply,
    /// The proposal could not be read.
    Malformed,
    /// A change names no knob, or passes a range or a cap.
    IllegalChange,
    /// A change touches something locked.
    Locked,
    /// No route reaches the goal.
    GoalUnreachable,
    /// The way on is out of reach from here.
    JumpTooLong,
    /// A jump that the route needs has less slack than the margin.
    JumpTooTight,
    /// A key cannot be had alive.
    KeyUnobtainable,
    /// No route reaches a door.
    DoorUnreachable,
    /// A door is reached, but its key cannot be had.
    DoorStaysLocked,
    /// No route reaches a heal point.
    HealUnreachable,
    /// The player can get here, and then not to the goal without dying.
    DeadEnd,
    /// Something is inside something else, or has no floor.
    Overlap,
    /// Something is where the camera cannot show it.
    OffCamera,
    /// An enemy was put on the route.
    EnemyOnRoute,
    /// Agents can now skip a landmark.
    Shortcut,
    /// The player's agent does not do enough better.
    NoHelp,
    /// The level has a mechanic that these rules do not know.
    Unmodelled,
    /// The search stopped before it had seen every state.
    BudgetSpent,
}

/// A broken rule, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelFinding")
)]
#[non_exhaustive]
pub struct Finding {
    /// Which rule.
    pub rule: Rule,
    /// Its place, if it has one.
    pub at: Option<Cell>,
    /// All that a dead end covers, or the two ends of a jump.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<Region>,
    /// What is wrong.
    pub message: String,
}

impl Finding {
    pub(crate) fn new(rule: Rule, at: impl Into<Option<Cell>>, message: impl fmt::Display) -> Self {
        Self { rule, at: at.into(), region: None, message: message.to_string() }
    }

    pub(crate) fn over(self, from: Cell, to: Cell) -> Self {
        Self { region: Some(Region { from, to }), ..self }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.at.iter().try_for_each(|at| write!(f, "at {at}, "))?;
        f.write_str(&self.message)
    }
}
