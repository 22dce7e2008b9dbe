//! One way to draw a level, before it is chosen, and the steps that every way shares.

use super::board::{Board, Cell};
use super::goals::{collect, goal_for, remove};
use super::kinds::{Kind, Role};
use super::shapes::{Motif, SHELL};
use super::{Match3Designer, Notes};
use itertools::Itertools;
use permille_boards::match3::PieceLayer;
use permille_rng::{Chance, Stream};
use permille_study::generate::Brief;
use serde_json::Value;

/// The tiles that a colour goal first asks for.
pub(super) const TO_COLLECT: usize = 30;

pub(super) struct Plan<'a> {
    pub(super) idea: String,
    /// What tells its sketch from the others, if it has one.
    pub(super) sketch: String,
    pub(super) board: Board<'a>,
    /// Every kind on it, in the order of their goals.
    pub(super) kinds: Vec<&'a Kind>,
    /// Those that are in the way, and no goal.
    pub(super) spare: Vec<&'a str>,
    /// Whether its keys are a goal.
    pub(super) asks_for_keys: bool,
    pub(super) color_goals: usize,
    pub(super) portals: Vec<[Cell; 2]>,
    /// Its `colors` and `colorWeights`, unless it has those that all levels share.
    pub(super) palette: Option<Value>,
    pub(super) notes: Notes,
    /// How badly its source suits the brief, in the units of a plan's score.
    pub(super) misfit: f64,
}

/// The most of a kind that a level may have because it is that kind's first.
pub(super) fn cap(kind: &Kind, brief: &Brief) -> Option<usize> {
    let lesson = brief.context.lesson.as_ref()?;
    let usual = match kind.role {
        _ if kind.is_solitary() || kind.size != (1, 1) => 4,
        Role::Floor => 24,
        _ => 16,
    };
    kind.is_named(&lesson.piece).then(|| lesson.most.map_or(usual, |most| most as usize))
}

impl<'a> Plan<'a> {
    /// A plan with only its ground, and its locked cells.
    pub(super) fn new(
        idea: &str,
        designer: &'a Match3Designer,
        brief: &Brief,
        ground: impl Fn(Cell) -> char,
    ) -> Self {
        let mut board = Board::empty(brief.size.cells(), &designer.kinds);
        for cell in board.cells() {
            let symbol = brief.lock(cell).unwrap_or_else(|| ground(cell));
            let kind = designer.kinds.iter().find(|kind| kind.has_symbol(symbol));
            board.put(kind, cell, symbol);
        }
        Self {
            idea: idea.to_owned(),
            sketch: String::new(),
            board,
            kinds: Vec::new(),
            spare: Vec::new(),
            asks_for_keys: false,
            color_goals: 0,
            portals: Vec::new(),
            palette: None,
            notes: Notes::default(),
            misfit: 0.0,
        }
    }

    pub(super) fn add(&mut self, kind: &'a Kind) {
        if !self.kinds.iter().any(|own| own.name == kind.name) {
            self.kinds.push(kind);
        }
    }

    /// Its goals, with the colours to collect taken from the start of `colors`.
    pub(super) fn goals(&self, designer: &Match3Designer, colors: &[u8]) -> Vec<Value> {
        let mut goals = Vec::<Value>::new();
        for kind in self.kinds.iter().filter(|kind| !self.spare.contains(&kind.name.as_str())) {
            let keys = (self.asks_for_keys && kind.role == Role::Key)
                .then(|| remove(&kind.name, self.board.corners(kind).len()));
            let Some(mut goal) = keys.or_else(|| goal_for(kind, &self.board, &designer.spawners))
            else {
                continue;
            };
            if let Some(family) =
                kind.family.as_ref().filter(|name| designer.style.counts_together(name))
            {
                let members = self.kinds.iter().filter(|other| other.family == kind.family);
                let count: usize = members.map(|member| self.board.corners(member).len()).sum();
                goal = remove(family, count);
            }
            let name = &goal["remove"]["piece"];
            if !goals
                .iter()
                .any(|own| *own == goal || name.is_string() && own["remove"]["piece"] == *name)
            {
                goals.push(goal);
            }
        }
        let count = self.color_goals.max(usize::from(goals.is_empty()));
        goals.extend(colors.iter().take(count).map(|&color| collect(color, TO_COLLECT)));
        goals
    }

    /// Draws a kind that has no place in the sketch, as a shape of its own.
    fn grow(
        &mut self,
        kind: &Kind,
        least: usize,
        brief: &Brief,
        stream: &mut Stream,
    ) -> Option<()> {
        let motifs = Motif::suiting(kind.layer, kind.role);
        let used = |motif: &&Motif| self.notes.shapes.values().any(|shape| shape.0 == **motif);
        let unused = motifs.iter().filter(|motif| !used(motif)).collect_vec();
        let motif = stream.pick(&unused).map_or(motifs[0], |&&motif| motif);
        let depth = SHELL * stream.between(1, 3) as i32 - 1;
        let board = &mut self.board;
        let cells = board.cells().filter(|&cell| board.is_cell(cell)).count();
        let share = |per_cent: usize| cells * per_cent * 2 / (100 * (1 + self.kinds.len()));
        let wanted = match kind.role {
            _ if kind.is_solitary() => 2,
            Role::Flood => 4,
            Role::Belt => board.size.0,
            _ if kind.layer == PieceLayer::Under => share(50),
            _ => share(30),
        };
        let most = cap(kind, brief).map_or(usize::MAX, |most| most * kind.size.0 * kind.size.1);
        let wanted = wanted.max(2).min(most.saturating_sub(1)).max(least);
        while board.count(kind) < wanted
            || !kind.is_solitary()
                && !board.loners(kind).iter().all(|&cell| brief.lock(cell).is_some())
        {
            let changes = board.thickenings(kind, brief, Some(motif), depth);
            let is_plain = brief.context.lesson.is_some() || kind.role == Role::Lock;
            let change =
                changes.iter().find(|change| !is_plain || change.symbol == kind.symbols[0])?;
            board.apply(kind, change);
        }
        self.notes.shapes.insert(kind.name.clone(), (motif, depth));
        Some(())
    }

    /// Gives each kind what it is no use without, and draws those that are not yet on the board.
    pub(super) fn complete(&mut self, brief: &Brief, stream: &mut Stream) -> Option<()> {
        let partners = self.kinds.iter().filter_map(|kind| self.board.partner(kind)).collect_vec();
        partners.into_iter().for_each(|partner| self.add(partner));
        // Items and large pieces have fewest places to go.
        let order = |kind: &&Kind| (kind.role != Role::Item, kind.size == (1, 1));
        for kind in self
            .kinds
            .clone()
            .into_iter()
            .filter(|kind| kind.role != Role::Inert)
            .sorted_by_key(order)
        {
            let lock = self.board.partner(kind).filter(|_| kind.role == Role::Key);
            let least = lock.map_or(1, |lock| lock.least_hits);
            if self.board.count(kind) < least {
                self.grow(kind, least, brief, stream)?;
            }
        }
        for kind in self.kinds.clone() {
            let (on, off): (Vec<Cell>, Vec<Cell>) =
                self.board.cells().partition(|&cell| self.board.strength(kind, cell).is_some());
            match (kind.role, self.board.partner(kind)) {
                (Role::Flood, Some(onto)) => self.board.stamp(onto, &off, brief, |_| 0),
                (Role::Buried, _) => self.bury(&on, brief)?,
                _ => {}
            }
            while cap(kind, brief).is_some_and(|most| self.board.corners(kind).len() > most) {
                if self.notes.walls.contains(&kind.name) {
                    return None;
                }
                let changes = self.board.thinnings(kind, brief, None, SHELL);
                self.board.apply(kind, changes.first()?);
            }
        }
        self.board.fill_open_gaps(brief);
        self.kinds.iter().all(|kind| self.board.count(kind) > 0).then_some(())
    }

    /// Covers these cells with the plainest piece that players know.
    fn bury(&mut self, cells: &[Cell], brief: &Brief) -> Option<()> {
        let bare = cells.iter().copied().filter(|&cell| !self.board.is_covered(cell)).collect_vec();
        if bare.is_empty() {
            return Some(());
        }
        let all = self.board.kinds;
        let known = brief
            .context
            .other_pieces
            .iter()
            .filter_map(|name| all.iter().find(|kind| kind.is_named(name)));
        let choices = self.kinds.iter().copied().chain(known).chain(all).collect_vec();
        let cover = choices.into_iter().find(|kind| {
            let is_plain = kind.role == Role::Floor
                || kind.role == Role::Barrier && kind.layer == PieceLayer::Tile;
            is_plain
                && kind.size == (1, 1)
                && !kind.symbols.is_empty()
                && may_join(kind, &self.kinds, brief)
        })?;
        if self.board.count(cover) == 0 {
            self.spare.push(&cover.name);
        }
        self.add(cover);
        self.board.stamp(cover, &bare, brief, |_| 0);
        cells.iter().all(|&cell| self.board.is_covered(cell)).then_some(())
    }
}

/// Whether a kind may join these in one level.
pub(super) fn may_join(kind: &Kind, others: &[&Kind], brief: &Brief) -> bool {
    let has = |group: &[String], kind: &Kind| group.iter().any(|name| kind.is_named(name));
    let mut groups = brief.context.apart.iter().filter(|group| has(group, kind));
    !groups.any(|group| others.iter().any(|other| other.name != kind.name && has(group, other)))
}
