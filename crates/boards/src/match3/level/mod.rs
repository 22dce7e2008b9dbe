//! One board of a level, read from its config into the form that the rules play from.

pub(crate) mod catalog;
pub(crate) mod goals;
pub(crate) mod layout;
pub(crate) mod palette;
pub(crate) mod planes;
mod read_triggers;
pub(crate) mod scatter;
pub(crate) mod selection;
pub(crate) mod specials;
pub(crate) mod start;
pub(crate) mod terrain;
pub(crate) mod triggers;

pub(crate) use read_triggers::counters;

use super::cells::{Cpu, Grid, Plane, Set};
use super::config::{Deal, GoalConfig, Hold, Match3Config, Spawn};
use super::frame::Frame;
use super::kind::{Coloring, Kind, Kinds, MAX_KINDS};
use goals::{Aim, Goal, GoalReader};
use layout::{Mark, Typed};
use palette::Palette;
use permille_config::{Fault, Within};
use planes::PlaneLists;
use read_triggers::Reader;
use scatter::Scatter;
use selection::{Selection, Source};
use specials::SpecialRules;
use start::{Materials, Start};
use terrain::Terrain;
use triggers::{Action, Counter, Effect, MAX_TRIGGERS, Total, Trigger, When};

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub(crate) frame: Frame,
    pub(crate) cpu: Cpu,
    pub(crate) terrain: Terrain,
    /// The fixed kinds, then the falling ones. They are the same on all of a level's boards.
    pub(crate) kinds: Vec<Kind>,
    pub(crate) planes: PlaneLists,
    pub(crate) start: Start,
    pub(crate) scatter: Scatter,
    pub(crate) specials: SpecialRules,
    pub(crate) deal: Deal,
    pub(crate) palette: Palette,
    /// The same colours, all equally likely.
    pub(crate) even_palette: Palette,
    pub(crate) colors: u8,
    /// A bit for each colour that can come onto the board.
    pub(crate) colors_seen: u8,
    pub(crate) cell_value: i64,
    pub(crate) goals: Vec<Goal>,
    /// The place of its first goal among those of all the boards.
    pub(crate) first_goal: usize,
    pub(crate) items: Option<ItemSupply>,
    /// The level's own, then each kind's.
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) counters: Vec<Counter>,
    pub(crate) uses: Uses,
}

/// The items that a `drop` goal lets in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ItemSupply {
    pub(crate) kind: usize,
    pub(crate) goal: usize,
    pub(crate) at_once: u32,
}

/// The features that a board uses, so that play can pass over the rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Uses {
    /// It has only ordinary tiles, which fall straight down and fill every cell.
    pub(crate) only_tiles: bool,
    /// The kinds that a wave can hit, clear with their tile or take at an exit.
    pub(crate) worn: Kinds,
    /// The kinds of one cell, with up to four hits, that have no colour, rider's place or trigger on a hit.
    pub(crate) simple: Kinds,
    pub(crate) beside_matches: bool,
    pub(crate) beside_blasts: bool,
    pub(crate) collecting: Kinds,
    pub(crate) flooding: Kinds,
    pub(crate) buried: Kinds,
    pub(crate) leaving: Kinds,
    /// A wave could hit pieces on a board at rest, by a match of held tiles or by finding them uncovered.
    pub(crate) wears_at_rest: bool,
    /// The kinds that blasts break.
    pub(crate) blastable: Kinds,
    /// The kinds with a trigger on being hit, or on a move that hit them, and on being broken.
    pub(crate) on_hit: Kinds,
    pub(crate) on_broken: Kinds,
    pub(crate) on_arrival: bool,
    /// Something happens between moves.
    pub(crate) between_moves: bool,
    /// Each goal that counts a colour, with that colour.
    pub(crate) color_goals: Vec<(usize, u8)>,
    /// For each kind, a bit for each goal that counts its pieces as they go.
    pub(crate) removal_goals: [u16; MAX_KINDS],
    pub(crate) score_goal: Option<usize>,
    pub(crate) counts_specials: bool,
}

impl Level {
    /// `config` is that of this board alone, with its width and height complete.
    pub(crate) fn new(
        config: &Match3Config,
        typed: &[Typed<'_>],
        selection: &Selection<'_>,
        (counters, first_goal): (&[Counter], usize),
    ) -> Result<Self, Fault> {
        let [width, height] =
            [config.width, config.height].map(|side| side.unwrap_or_default().get() as u8);
        let frame = Frame::new(
            width,
            height,
            config.falling.as_ref().map(|keys| keys.gravity).unwrap_or_default(),
        );
        let (colors, specials) = (config.colors.get() as u8, SpecialRules::new(config)?);
        let mut terrain = Terrain::new(config, typed, &frame);
        let mut kinds = selection.kinds(frame.is_turned());
        let paths = read_triggers::paths(config, &frame, &terrain)?;
        let reader = Reader {
            selection,
            kinds: &kinds,
            frame: &frame,
            terrain: &terrain,
            counters,
            paths: &paths,
            colors,
        };
        let mut triggers = Vec::new();
        for (owner, source) in trigger_sources(config, &kinds) {
            if triggers.len() == MAX_TRIGGERS {
                return Err(Fault::at(
                    "pieces",
                    format_args!("a board may have {MAX_TRIGGERS} triggers, with its pieces'"),
                ));
            }
            triggers.push(
                reader
                    .trigger(owner, &source)
                    .map_err(|fault| locate(selection, owner, &source, fault))?,
            );
        }
        let planes = PlaneLists::new(&mut kinds, &triggers, &frame);
        let materials = Materials {
            frame: &frame,
            selection,
            kinds: &kinds,
            planes: (planes.count, planes.moving),
            colorless: specials.colorless,
        };
        let start = Start::new(typed, terrain.cells, &materials)?;
        let wants_exits = triggers.iter().any(
            |trigger| matches!(trigger.when, When::Arrive { cells, .. } if cells == !Plane::NONE),
        );
        terrain.connect(config, (typed, &frame), (selection, &kinds, &start.board), wants_exits)?;
        for trigger in &mut triggers {
            if let When::Arrive { cells, .. } = &mut trigger.when
                && *cells == !Plane::NONE
            {
                *cells = terrain.exits;
            }
        }

        let weights = Palette::weights(config.color_weights.as_deref(), colors.into(), 3)
            .within("colorWeights")?;
        let palette = Palette::new(&weights);
        let others = terrain.spawners.iter().flat_map(|spawner| &spawner.palette);
        let marked =
            typed.iter().filter(|entry| !matches!(entry.mark, Mark::Exit | Mark::Spawner(_)));
        let plain = terrain.cells & !marked.map(|entry| frame.bit(entry.cell)).collect::<Plane>();
        let open = terrain.cells & !planes.holds::<Plane>(&start.board, false).closed;
        let mut level = Self {
            cpu: Cpu::best(frame.grid.words),
            scatter: Scatter::new(config, (selection, &kinds), plain, open)?,
            deal: config.deal.unwrap_or_default(),
            even_palette: Palette::new(&Vec::from_iter(
                weights.iter().map(|&weight| weight.min(1)),
            )),
            colors_seen: others.fold(palette.colors, |all, other| all | other.colors),
            cell_value: config.cell_value.get(),
            goals: Vec::new(),
            first_goal,
            colors,
            items: None,
            counters: counters.to_vec(),
            uses: Uses::default(),
            frame,
            terrain,
            kinds,
            planes,
            start,
            specials,
            palette,
            triggers,
        };
        level.read_goals(config, selection).within("goals")?;
        level.uses = Uses::new(&level);
        Ok(level)
    }

    fn read_goals(
        &mut self,
        config: &Match3Config,
        selection: &Selection<'_>,
    ) -> Result<(), Fault> {
        let reader = GoalReader {
            selection,
            kinds: &self.kinds,
            triggers: &self.triggers,
            counters: &self.counters,
            turned: self.frame.is_turned(),
            colors: (self.colors, self.colors_seen),
            expected_hits: &Vec::from_iter(
                (0..self.kinds.len()).map(|kind| self.expected_hits(kind)),
            ),
        };
        self.goals = reader.read(&config.goals)?;
        self.items =
            config.goals.iter().position(|goal| matches!(goal, GoalConfig::Drop(_))).map(|goal| {
                ItemSupply {
                    kind: self.goals[goal].kinds().trailing_zeros() as usize,
                    goal: self.first_goal + goal,
                    at_once: config.items_at_once.unwrap_or_default().u32(),
                }
            });
        Ok(())
    }

    /// The hits that a kind's pieces can take at the start, on average, in thousandths.
    pub(crate) fn expected_hits(&self, kind: usize) -> u32 {
        1000 * self.kinds[kind].hits_left::<Plane>(&self.start.board)
            + self.scatter.expected(kind).1
    }

    #[inline(always)]
    pub(crate) fn grid(&self) -> &Grid {
        &self.frame.grid
    }

    /// Whether a trigger adds moves, so that a game could go on for ever.
    pub(crate) fn gives_moves(&self) -> bool {
        let mut effects = self.triggers.iter().flat_map(|trigger| &trigger.effects);
        effects.any(|effect| matches!(effect.action, Action::Add(Total::Moves, 1..)))
    }

    /// The kinds of which something is true.
    pub(crate) fn kinds_where(&self, is_so: impl Fn(&Kind) -> bool) -> Kinds {
        self.kinds.iter().rev().fold(0, |kinds, kind| kinds << 1 | Kinds::from(is_so(kind)))
    }

    /// Its goals, each with its place among those of all the boards.
    #[inline(always)]
    pub(crate) fn numbered_goals(&self) -> impl Iterator<Item = (usize, &Goal)> {
        (self.first_goal..).zip(&self.goals)
    }
}

/// The level's own triggers, then each kind's, with their owners.
pub(crate) fn trigger_sources(
    config: &Match3Config,
    kinds: &[Kind],
) -> Vec<(Option<usize>, Source)> {
    let own = selection::listed(config.triggers.as_ref()).map(|source| (None, source));
    let of_kind = |(index, kind): (usize, &Kind)| {
        selection::triggers_of(&kind.config).into_iter().map(move |source| (Some(index), source))
    };
    own.chain(kinds.iter().enumerate().flat_map(of_kind)).collect()
}

/// Places a fault in a trigger.
pub(crate) fn locate(
    selection: &Selection<'_>,
    owner: Option<usize>,
    source: &Source,
    fault: Fault,
) -> Fault {
    owner.into_iter().fold(source.locate(fault), |fault, kind| selection.locate(kind, fault))
}

impl Uses {
    fn new(level: &Level) -> Self {
        let (terrain, grid) = (&level.terrain, level.grid());
        let owners = |is_so: &dyn Fn(When) -> bool| {
            let triggers = level.triggers.iter().filter(|trigger| is_so(trigger.when));
            triggers
                .filter_map(|trigger| trigger.owner)
                .fold(0, |kinds: Kinds, kind| kinds | 1 << kind)
        };
        let fed = terrain.sources.drip(grid, terrain.cells | terrain.holes);
        let on_hit = owners(&|when| {
            matches!(when, When::Hit { .. } | When::MoveEnd { condition: Some(_), .. })
        });
        let on_broken = owners(&|when| when == When::Broken);
        let is_simple = |kind: &Kind| {
            kind.planes.all.len() == 1 + kind.planes.spare_hits.len()
                && kind.hits <= 4
                && kind.coloring == Coloring::Any
                && !kind.rides()
        };
        let blasts =
            level.triggers.iter().filter(|trigger| trigger.effects.iter().any(Effect::is_blast));
        let blasting = blasts
            .filter_map(|trigger| trigger.owner)
            .fold(0, |kinds: Kinds, kind| kinds | 1 << kind);
        let is_felt = |kind: &Kind| kind.hit_by.is_local() && (kind.wears || kind.points > 0);
        let counts = |kind: usize| {
            let goals = level.numbered_goals().filter(
                |(_, goal)| matches!(goal.aim, Aim::Remove(kinds) if kinds >> kind & 1 == 1),
            );
            goals.fold(0, |goals, (index, _)| goals | 1 << index)
        };
        Self {
            only_tiles: level.kinds.is_empty()
                && level.triggers.is_empty()
                && terrain.is_simple
                && (terrain.spawn == Spawn::Segments || !(terrain.cells & !fed).any())
                && level.start.board.tiles.ordinary() == terrain.cells
                && !level.specials.tapping
                && !level.specials.makes_any,
            worn: level.kinds_where(|kind| is_felt(kind) || kind.exits || kind.rides())
                | on_hit & level.kinds_where(|kind| kind.hit_by.is_local()),
            simple: level.kinds_where(is_simple) & !(on_hit | on_broken) & !blasting,
            beside_matches: level.kinds.iter().any(|kind| kind.hit_by.beside),
            beside_blasts: level.kinds.iter().any(|kind| kind.hit_by.beside_blast),
            collecting: level.kinds_where(|kind| kind.hit_by.collect),
            flooding: level.kinds_where(|kind| kind.floods),
            buried: level.kinds_where(|kind| kind.hit_by.uncovered && kind.wears),
            wears_at_rest: level
                .kinds
                .iter()
                .any(|kind| kind.hold == Hold::Tile || kind.hit_by.uncovered),
            leaving: level.kinds_where(|kind| kind.exits),
            blastable: level.kinds_where(|kind| kind.hit_by.blast && kind.breaks),
            on_hit,
            on_broken,
            on_arrival: owners(&|when| matches!(when, When::Arrive { .. })) != 0,
            between_moves: level.items.is_some()
                || level.triggers.iter().any(|trigger| {
                    matches!(trigger.when, When::MoveEnd { .. } | When::Arrive { .. })
                }),
            color_goals: Vec::from_iter(level.numbered_goals().filter_map(|(index, goal)| {
                match goal.aim {
                    Aim::Color(color) => Some((index, color)),
                    _ => None,
                }
            })),
            removal_goals: std::array::from_fn(counts),
            score_goal: level
                .numbered_goals()
                .find(|(_, goal)| goal.aim == Aim::Score)
                .map(|(index, _)| index),
            counts_specials: level.goals.iter().any(|goal| matches!(goal.aim, Aim::Fire(_))),
        }
    }
}
