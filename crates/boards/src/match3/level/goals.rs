//! What a board asks for.

use super::read_triggers::counter_named;
use super::selection::Selection;
use super::triggers::{Action, Counter, Trigger};
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Single, each_bit};
use crate::match3::config::{Clear, GoalConfig, PieceLayer};
use crate::match3::kind::{Kind, Kinds, PieceOrSpecial};
use crate::match3::tiles::Power;
use permille_config::{Fault, Within};

/// The most goals that a level may have, on all its boards.
pub(crate) const MAX_GOALS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Color(u8),
    Score,
    /// Pieces broken or delivered.
    Remove(Kinds),
    /// Specials set off, with a bit for each power.
    Fire(u8),
    /// Cells taken over by a kind.
    Spread(usize),
    /// No hits left on the board.
    Clear(Kinds),
    /// A counter at a value or above.
    Counter(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub(crate) aim: Aim,
    /// For `Clear`, the hits that a game starts with on average.
    pub(crate) amount: u32,
    pub(crate) name: String,
    /// For `Clear`: its kinds of one cell as planes, each with the hits that a cell in it stands for, and its large kinds.
    pub(crate) planes: Vec<(usize, u32)>,
    pub(crate) large: Kinds,
}

impl Goal {
    /// The kinds whose pieces it needs gone.
    #[inline(always)]
    pub(crate) fn kinds(&self) -> Kinds {
        match self.aim {
            Aim::Remove(kinds) | Aim::Clear(kinds) => kinds,
            _ => 0,
        }
    }
}

/// The fewest hits that would remove `count` pieces of some kinds. Any that are not yet on the
/// board are taken to be whole ones of the weakest kind, and one that leaves by an exit is one hit.
pub(crate) fn hits_to_remove(all: &[Kind], board: &Board, kinds: Kinds, count: u32) -> u32 {
    let kinds = || each_bit(kinds).map(|kind| &all[kind]);
    let hits = |kind: &Kind| if kind.breaks && !kind.exits { u32::from(kind.hits) } else { 1 };
    let to_come =
        count.saturating_sub(kinds().map(|kind| kind.anchors::<Plane>(board).count()).sum());
    let mut total = to_come * kinds().map(hits).min().unwrap_or(1);
    // Each round adds one hit for every chosen piece that needs more than those before gave it.
    let (chosen, mut finished) = (count - to_come, 0);
    for round in 0.. {
        if finished >= chosen {
            break;
        }
        total += chosen - finished;
        let done = |kind: &Kind| match hits(kind) {
            1 => kind.anchors(board),
            _ => board.at_most::<Plane>(kind.planes.spare_hits.clone(), kind.anchors(board), round),
        };
        finished = kinds().map(|kind| done(kind).count()).sum();
    }
    total
}

/// What the names in a board's goals can stand for.
pub(crate) struct GoalReader<'a> {
    pub(crate) selection: &'a Selection<'a>,
    pub(crate) kinds: &'a [Kind],
    pub(crate) triggers: &'a [Trigger],
    pub(crate) counters: &'a [Counter],
    pub(crate) turned: bool,
    /// How many colours there are, and a bit for each that can come onto the board.
    pub(crate) colors: (u8, u8),
    /// Each kind's hits at the start, on average, in thousandths.
    pub(crate) expected_hits: &'a [u32],
}

impl GoalReader<'_> {
    pub(crate) fn read(&self, configs: &[GoalConfig]) -> Result<Vec<Goal>, Fault> {
        if configs.is_empty() || configs.len() > MAX_GOALS {
            return Err(Fault::new(format_args!("a level needs from 1 to {MAX_GOALS} goals"))
                .with_help(r#"such as { "score": 1000 }"#));
        }
        let mut goals = Vec::<Goal>::new();
        for (index, config) in configs.iter().enumerate() {
            let mut goal = self.goal(config).within(index)?;
            if let Aim::Clear(kinds) = goal.aim {
                goal.amount = each_bit(kinds)
                    .map(|kind| self.expected_hits[kind])
                    .sum::<u32>()
                    .div_ceil(1000);
                for (index, kind) in each_bit(kinds).map(|index| (index, &self.kinds[index])) {
                    let spare_hits = kind
                        .planes
                        .spare_hits
                        .clone()
                        .zip(0..)
                        .map(|(plane, place)| (plane, 1 << place));
                    goal.planes.extend(
                        [(kind.planes.cells, 1)]
                            .into_iter()
                            .chain(spare_hits)
                            .filter(|_| !kind.is_large()),
                    );
                    goal.large |= Kinds::from(kind.is_large()) << index;
                }
            }
            if goal.amount == 0 {
                return Err(Fault::at(index, "the level starts with none of these to clear")
                    .with_help("add some to `layout`, `layers`, `scatter` or `covers`, or give `remove` a `count`"));
            }
            let is_same =
                |other: &Goal| other.aim == goal.aim && other.name.eq_ignore_ascii_case(&goal.name);
            if let Some(first) = goals.iter().position(is_same) {
                return Err(Fault::at(index, format_args!("goal {first} already asks for this")));
            }
            goals.push(goal);
        }
        Ok(goals)
    }

    fn find(&self, name: &str) -> Result<PieceOrSpecial, Fault> {
        self.selection
            .find(name, self.turned)?
            .ok_or_else(|| Fault::new(format_args!("the level has no `{name}`")))
    }

    fn goal(&self, config: &GoalConfig) -> Result<Goal, Fault> {
        let (aim, amount, name) = match config {
            GoalConfig::Collect { color, count } => {
                let (color, (colors, spawning)) = (color.get() as u8, self.colors);
                if spawning >> color & 1 == 0 {
                    let why = match color >= colors {
                        true => format!("the colours are 0 to {}", colors - 1),
                        false => "its weight is 0".to_owned(),
                    };
                    return Err(Fault::at(
                        "collect.color",
                        format_args!("colour {color} never spawns: {why}"),
                    ));
                }
                (Aim::Color(color), count.u32(), format!("colour {color}"))
            }
            GoalConfig::Score(score) => (Aim::Score, score.u32(), "score".to_owned()),
            GoalConfig::Clear(what) => {
                let kinds = self
                    .kinds
                    .iter()
                    .rev()
                    .fold(0, |all, kind| all << 1 | Kinds::from(covers(*what, kind)));
                (Aim::Clear(kinds), 0, name_of(*what).to_owned())
            }
            GoalConfig::Drop(count) => match self.find("item")? {
                PieceOrSpecial::Piece(kind) if self.kinds[kind].exits && self.kinds[kind].moves => {
                    (Aim::Remove(1 << kind), count.u32(), "items".to_owned())
                }
                _ => {
                    return Err(Fault::at(
                        "drop",
                        "the piece `item` must be one of one cell that `exits`",
                    ));
                }
            },
            GoalConfig::Remove { piece, count } => {
                let of_kinds = if count.is_some() { Aim::Remove } else { Aim::Clear };
                let aim = match self.selection.family(piece) {
                    0 => match self.find(piece).within("remove.piece")? {
                        PieceOrSpecial::Piece(kind) => of_kinds(1 << kind),
                        _ if count.is_none() => {
                            return Err(Fault::at("remove", "a special needs a `count`"));
                        }
                        PieceOrSpecial::Special(power) => Aim::Fire(power.bit()),
                        PieceOrSpecial::Line => Aim::Fire(Power::Row.bit() | Power::Column.bit()),
                    },
                    kinds => of_kinds(kinds),
                };
                (aim, count.map_or(0, |count| count.u32()), piece.clone())
            }
            GoalConfig::Spread { piece, count } => match self.find(piece).within("spread.piece")? {
                PieceOrSpecial::Piece(kind) if self.spreads(kind) => {
                    (Aim::Spread(kind), count.u32(), piece.clone())
                }
                _ => return Err(Fault::at("spread.piece", "this does not spread")),
            },
            GoalConfig::Reach { counter, count } => {
                let index = counter_named(self.counters, counter).within("reach.counter")?;
                if i64::from(self.counters[index].start) >= count.get() {
                    return Err(Fault::at("reach.count", "the counter starts at this or above"));
                }
                (Aim::Counter(index), count.u32(), counter.clone())
            }
        };
        Ok(Goal { aim, amount, name, planes: Vec::new(), large: 0 })
    }

    fn spreads(&self, kind: usize) -> bool {
        let mut effects = self.triggers.iter().flat_map(|trigger| &trigger.effects);
        self.kinds[kind].floods
            || effects.any(|effect| {
                matches!(effect.action, Action::Place { spreads: true, .. })
                    && effect.products().any(|product| product == PieceOrSpecial::Piece(kind))
            })
    }
}

/// Whether a `clear` goal asks for a kind.
fn covers(what: Clear, kind: &Kind) -> bool {
    let is_cover = kind.layer != PieceLayer::Tile && kind.name != "lock";
    match what {
        Clear::Jelly => kind.name == "jelly",
        Clear::Ice => kind.name == "ice",
        Clear::Stones => kind.name == "stone",
        Clear::Locks => kind.name == "lock",
        Clear::Blockers => kind.name == "blocker",
        Clear::Covers => kind.breaks && is_cover,
        Clear::Obstacles => kind.breaks && !is_cover,
        Clear::All => kind.breaks,
    }
}

fn name_of(what: Clear) -> &'static str {
    match what {
        Clear::Jelly => "jelly",
        Clear::Ice => "ice",
        Clear::Stones => "stones",
        Clear::Locks => "locks",
        Clear::Blockers => "blockers",
        Clear::Covers => "covers",
        Clear::Obstacles => "obstacles",
        Clear::All => "all",
    }
}
