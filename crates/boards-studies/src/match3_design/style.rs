//! A team's style, learnt from its levels. A new level is a cross of two of them, with the outline of a third.

use super::board::Board;
use super::features::{FEATURES, SPECIALS, features, has_chambers, is_spare};
use super::grid::Grid;
use super::kinds::{Kind, Role, kinds, list, spawners};
use super::plan::{Plan, may_join};
use super::{Match3Designer, SIDES};
use itertools::Itertools;
use permille_boards::match3::PieceLayer;
use permille_config::Fault;
use permille_rng::{Chance, Stream};
use permille_study::generate::{Brief, Size};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The examples that the usual share of a feature counts for. Fifty levels put a share only within 14 points.
const PRIOR_EXAMPLES: f64 = 25.0;
/// What a plan's score loses for each two kinds that no example has together.
const STRANGE_PAIR: f64 = 2.0;

/// One cell of an example.
#[derive(Clone, PartialEq)]
struct Spot {
    /// A character of the layout that is no piece.
    ground: char,
    spawner: Option<char>,
    /// Each kind's place among the designer's, and its strength.
    pieces: Vec<(usize, usize)>,
}

struct Example {
    grid: Grid<Spot>,
    kinds: Vec<usize>,
    /// Its kinds that are no goal.
    spare: Vec<usize>,
    color_goals: usize,
    palette: Value,
}

#[derive(Default)]
pub(super) struct Style {
    examples: Vec<Example>,
    pairs: BTreeSet<(usize, usize)>,
    /// The names that the examples' goals ask for.
    goal_names: BTreeSet<String>,
    most_goals: usize,
}

impl Style {
    pub(super) fn is_empty(&self) -> bool {
        self.examples.is_empty()
    }

    /// Whether the team asks for a family of pieces as one goal.
    pub(super) fn counts_together(&self, family: &str) -> bool {
        self.goal_names.contains(family)
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = usize> {
        self.examples.iter().flat_map(|example| &example.kinds).copied().unique()
    }

    pub(super) fn size(&self, stream: &mut Stream) -> Option<Size> {
        let (width, height) = stream.pick(&self.examples)?.grid.size();
        Size::new(width.max(*SIDES.start()), height.max(*SIDES.start())).ok()
    }

    /// Of a few examples at random, the one nearest to this size.
    fn near(&self, size: (usize, usize), stream: &mut Stream) -> Option<&Example> {
        let few = (0..3).filter_map(|_| stream.pick(&self.examples));
        few.min_by_key(|example| {
            2 * example.grid.size().0.abs_diff(size.0) + example.grid.size().1.abs_diff(size.1)
        })
    }
}

/// The built-in idea that best describes a level that was not drawn from one.
fn idea_of(plan: &Plan<'_>, has_spawner: bool) -> &'static str {
    let has = |role| plan.kinds.iter().any(|kind| kind.role == role);
    match () {
        () if has(Role::Key) => "reach the key",
        () if has(Role::Spreader) => "race a spreader",
        () if has_spawner => "catch the drops",
        () if SPECIALS.chars().any(|symbol| plan.board.is_typed(symbol)) => "set off a special",
        () if plan.color_goals > 0 => "collect in a tight space",
        () if has(Role::Item) => "funnel the items",
        () if has(Role::Flood) => "spread it around",
        () if has(Role::Machine) => "work the machine",
        () if has(Role::Buried) => "dig down",
        () if has_chambers(&plan.board) => "open a chamber",
        () if has(Role::Floor) => "sweep the floor",
        () => "dig down",
    }
}

impl Match3Designer {
    /// Reads examples whose keys are spelt as the game spells them, and takes each feature's share from them.
    pub(super) fn study(&mut self, configs: &[Value]) -> Result<(), Fault> {
        let counts = configs
            .iter()
            .filter_map(|config| config["colors"].as_u64())
            .sorted()
            .dedup_with_count();
        self.usual_colors = counts.max().map_or(self.usual_colors, |(_, colors)| colors);
        let (mut style, mut seen) = (Style::default(), [0.0; FEATURES.len()]);
        for (at, config) in configs.iter().enumerate() {
            let (own_kinds, own_spawners) = (kinds(config), spawners(config));
            let board = Board::read(config, &own_kinds)
                .ok_or_else(|| Fault::new(format_args!("example {} has no `layout`", at + 1)))?;
            let goals = list(&config["goals"]).cloned().collect_vec();
            let place = |kind: &Kind| {
                self.kinds
                    .iter()
                    .position(|own| own.is_named(&kind.name) && !own.symbols.is_empty())
            };
            let present =
                board.present().filter_map(|kind| Some((kind, place(kind)?))).collect_vec();
            let grid = Grid::new(board.size, |cell| {
                let spawner =
                    own_spawners.iter().find(|own| board.symbols(cell).contains(&own.symbol));
                let ground = board
                    .symbols(cell)
                    .find(|&symbol| "_#~".contains(symbol) || SPECIALS.contains(symbol));
                Spot {
                    ground: ground.unwrap_or('.'),
                    spawner: self
                        .spawners
                        .iter()
                        .find(|own| spawner.is_some_and(|it| it.name == own.name))
                        .map(|own| own.symbol),
                    pieces: present
                        .iter()
                        .filter_map(|&(kind, at)| Some((at, board.strength(kind, cell)?)))
                        .collect(),
                }
            });
            let more = (
                config["colors"].as_u64() < Some(self.usual_colors),
                list(&config["falling"]["portals"]).next().is_some(),
            );
            for (seen, has) in seen.iter_mut().zip(features(&board, &goals, &own_spawners, more)) {
                *seen += f64::from(has);
            }
            let kinds = present.iter().map(|own| own.1).collect_vec();
            style.pairs.extend(kinds.iter().copied().cartesian_product(kinds.clone()));
            let names = goals.iter().filter_map(|goal| goal["remove"]["piece"].as_str());
            style.goal_names.extend(names.map(str::to_owned));
            style.most_goals = style.most_goals.max(goals.len());
            style.examples.push(Example {
                grid,
                kinds,
                spare: present.iter().filter(|own| is_spare(own.0, &goals)).map(|own| own.1).collect(),
                color_goals: goals.iter().filter(|goal| goal.get("collect").is_some()).count(),
                palette: json!({ "colors": config["colors"], "colorWeights": config["colorWeights"] }),
            });
        }
        let count = configs.len() as f64;
        for ((share, seen), (_, usual)) in self.shares.iter_mut().zip(seen).zip(FEATURES) {
            // What a team never does, or always does, is a rule of its game.
            let prior = if seen == 0.0 || seen == count { 0.0 } else { PRIOR_EXAMPLES };
            *share = (seen + usual * prior) / (count + prior);
        }
        self.style = style;
        Ok(())
    }

    /// The cells of a cross of examples.
    fn cross(&self, parents: [&Example; 3], brief: &Brief, stream: &mut Stream) -> Grid<Spot> {
        let size = brief.size.cells();
        let [first, second, third] =
            parents.map(|parent| parent.grid.resized(size, brief.symmetry).0);
        let is_under = |piece: &(usize, usize)| self.kinds[piece.0].layer == PieceLayer::Under;
        let (by_rows, is_recut) = (stream.odds(2, 3), stream.odds(1, 2));
        let seam = stream.between(size.1 as i64 / 3, 2 * size.1 as i64 / 3) as usize;
        // A kind of the first parent gives way to one of the second that plays the same part.
        let stand_in = |own: usize| {
            let is_like = |other: &&usize| {
                let [own, other] = [own, **other].map(|at| &self.kinds[at]);
                (own.role, own.size) == (other.role, other.size)
            };
            let is_shared = parents[1].kinds.contains(&own);
            parents[1].kinds.iter().find(is_like).copied().filter(|_| !is_shared).unwrap_or(own)
        };
        let grid = Grid::new(size, |cell| {
            let mut spot =
                if by_rows && cell.1 >= seam { &second } else { &first }.at(cell).clone();
            if !by_rows {
                spot.pieces.retain(|piece| !is_under(piece));
                spot.pieces.extend(second.at(cell).pieces.iter().copied().filter(is_under));
            }
            spot.pieces.iter_mut().for_each(|piece| piece.0 = stand_in(piece.0));
            let is_edge = cell.0.min(size.0 - 1 - cell.0) + cell.1.min(size.1 - 1 - cell.1) < 3;
            if is_edge && (is_recut || !by_rows) && "_#".contains(third.at(cell).ground) {
                spot.ground = third.at(cell).ground;
            }
            spot
        });
        grid.folded(brief.symmetry)
    }

    pub(super) fn crossed(&self, brief: &Brief, stream: &mut Stream) -> Option<Plan<'_>> {
        let (style, size) = (&self.style, brief.size.cells());
        let parents =
            [style.near(size, stream)?, style.near(size, stream)?, style.near(size, stream)?];
        let grid = self.cross(parents, brief, stream);
        let mut plan = Plan::new("", self, brief, |cell| grid.at(cell).ground);
        let mut used = Vec::new();
        for at in
            grid.0.iter().flatten().flat_map(|spot| &spot.pieces).map(|piece| piece.0).unique()
        {
            let kind = &self.kinds[at];
            let is_known =
                |name: &String| kind.is_named(name) || kind.partner.as_ref() == Some(name);
            if !brief.context.other_pieces.iter().any(is_known)
                || !may_join(kind, &plan.kinds, brief)
            {
                continue;
            }
            let strength =
                |cell| grid.at(cell).pieces.iter().find(|piece| piece.0 == at).map(|piece| piece.1);
            let zone = grid.cells().filter(|&cell| strength(cell).is_some()).collect_vec();
            plan.board.stamp(kind, &zone, brief, |cell| strength(cell).unwrap_or(0));
            if plan.board.count(kind) > 0 {
                plan.add(kind);
                used.push(at);
            }
        }
        let most = style.examples.iter().map(|example| example.kinds.len()).max();
        if used.is_empty() || Some(used.len()) > brief.context.max_kinds.or(most) {
            return None;
        }
        let taps =
            grid.cells().filter_map(|cell| Some((cell, grid.at(cell).spawner?))).collect_vec();
        taps.iter().for_each(|&(cell, symbol)| plan.board.put_spawner(cell, symbol, brief));
        for &at in &used {
            let parent = parents.iter().rev().skip(1).find(|parent| parent.kinds.contains(&at));
            if parent.is_some_and(|parent| parent.spare.contains(&at)) {
                plan.spare.push(&self.kinds[at].name);
            }
        }
        let strange =
            used.iter().array_combinations().filter(|[a, b]| !style.pairs.contains(&(**a, **b)));
        plan.misfit = STRANGE_PAIR * strange.count() as f64;
        plan.color_goals = parents[0].color_goals;
        plan.palette = Some(stream.pick(&style.examples)?.palette.clone());
        plan.idea = idea_of(&plan, !taps.is_empty()).to_owned();
        (plan.goals(self, &[0, 1, 2]).len() <= style.most_goals).then_some(plan)
    }
}
