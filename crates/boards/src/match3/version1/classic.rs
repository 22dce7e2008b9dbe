//! The classic rules of version 1, cell by cell, with every draw in its old order.

use crate::Cell;
use crate::match3::config::{Clear, GoalConfig, Match3Config, Specials};
use crate::match3::level::layout::symbols;
use crate::match3::level::palette::Palette;
use crate::match3::play::Rules;
use crate::match3::position::Loss;
use crate::match3::save::{End, Position, SavedPiece};
use crate::match3::text;
use permille_sim::rng::{Chance, Stream};
use std::collections::{BTreeMap, BTreeSet};

/// Column and row.
type At = (i32, i32);
type Cells = BTreeSet<At>;

const LAYERS: [&str; 5] = ["jelly", "ice", "stone", "lock", "blocker"];
const ICE: usize = 1;
const STONE: usize = 2;
const LOCK: usize = 3;
const BLOCKER: usize = 4;

/// A tile's colour, and its character in a layout: `.` if it is ordinary.
type Tile = (Option<u8>, char);

#[derive(Clone, Copy)]
struct Slot {
    tile: Tile,
    layers: [u8; 5],
}

impl Slot {
    fn new(symbol: char) -> Option<Self> {
        let mut slot = Self { tile: (Some(0), '.'), layers: [0; 5] };
        match symbol {
            'j' | 'J' => slot.layers[0] = 1 + u8::from(symbol == 'J'),
            'I' => slot.layers[ICE] = 2,
            'L' => slot.layers[LOCK] = 1,
            'S' => (slot.tile, slot.layers[STONE]) = ((None, symbol), 2),
            'B' => (slot.tile, slot.layers[BLOCKER]) = ((None, symbol), 1),
            'v' | '@' => slot.tile = (None, symbol),
            '-' | '|' | '*' => slot.tile.1 = symbol,
            '.' | '_' | '0'..='7' => {}
            _ => return None,
        }
        Some(slot)
    }

    fn is_fixed(&self) -> bool {
        self.layers[STONE..].iter().any(|&layers| layers > 0)
    }

    fn is_special(&self) -> bool {
        "-|*@".contains(self.tile.1)
    }
}

struct Game<'a> {
    config: &'a Match3Config,
    specials: Specials,
    weights: Vec<u32>,
    luck: &'a mut Stream,
    /// Holes are absent.
    board: BTreeMap<At, Slot>,
    score: i64,
    /// Keeps the goals, the moves and the counts.
    position: Position,
}

/// The board as it was shown, and the position. `None` if it is no classic level, or a move is not legal.
pub(super) fn replay(
    config: &Match3Config,
    rules: &Rules,
    moves: &[usize],
    luck: &mut Stream,
) -> Option<(String, Position)> {
    let mut game = Game::start(config, luck)?;
    for &place in moves {
        let swap = *game.swaps().get(place).filter(|_| game.position.end.is_none())?;
        game.play(swap);
    }
    let (level, Game { board, score, mut position, .. }) = (&rules.boards[0], game);
    let slot = |cell: Cell| board.get(&(cell.column.into(), cell.row.into()));
    let digit = |slot: &Slot| slot.tile.0.map(|color| char::from(b'0' + color));
    let rows = |symbol: &dyn Fn(&Slot) -> Option<char>| {
        let cells: Vec<_> =
            level.frame.cells().map(|cell| slot(cell).and_then(symbol).unwrap_or('.')).collect();
        cells.chunks(level.frame.width.into()).map(String::from_iter).collect()
    };
    (position.colors, position.specials) =
        (rows(&digit), rows(&|slot| slot.is_special().then_some(slot.tile.1)));
    for (cell, slot) in level.frame.cells().filter_map(|cell| Some((cell, slot(cell)?))) {
        let pieces = LAYERS
            .into_iter()
            .zip(slot.layers)
            .chain([("item", (slot.tile.1 == 'v').into())])
            .filter(|piece| piece.1 > 0);
        position.pieces.extend(pieces.map(|(name, hits)| SavedPiece {
            name: name.to_owned(),
            cell: cell.to_string(),
            hits,
            ..SavedPiece::default()
        }));
    }
    position.score = score.to_string();
    let shown = text::board(level, |cell| {
        let Some(slot @ &Slot { tile: (_, symbol), layers }) = slot(cell) else {
            return ['_', ' '];
        };
        let marks = [(layers[LOCK], ['L'; 2]), (layers[ICE], ['i', 'I']), (layers[0], ['j', 'J'])];
        let mark = marks
            .iter()
            .find(|mark| mark.0 > 0)
            .map_or(' ', |(layers, marks)| marks[usize::from(layers - 1)]);
        match digit(slot) {
            Some(digit) => [digit, if symbol == '.' { mark } else { symbol }],
            None => [if layers[STONE] == 1 { 's' } else { symbol }, mark],
        }
    });
    Some((shown, position))
}

fn are_beside(a: At, b: At) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1
}

/// The layers that a goal asks to be cleared.
fn layers_of(goal: &GoalConfig) -> std::ops::Range<usize> {
    match goal {
        GoalConfig::Clear(Clear::Covers) => 0..2,
        GoalConfig::Clear(Clear::Obstacles) => 2..5,
        GoalConfig::Clear(Clear::All) => 0..5,
        &GoalConfig::Clear(one) => one as usize..one as usize + 1,
        _ => 0..0,
    }
}

impl<'a> Game<'a> {
    fn start(config: &'a Match3Config, luck: &'a mut Stream) -> Option<Self> {
        let (covers, scatter) =
            (config.covers.clone().unwrap_or_default(), config.scatter.unwrap_or_default());
        let (mut board, mut free, mut typed) = (BTreeMap::new(), Vec::new(), BTreeMap::new());
        let (width, height) = (config.width?.usize(), config.height?.usize());
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let [symbol, cover] =
                [config.layout.as_ref().map(|rows| &rows.0), covers.layout.as_ref()]
                    .map(|rows| rows.and_then(|rows| symbols(rows.get(y)?).nth(x)).unwrap_or('.'));
            let (at, mut slot, over) =
                ((x as i32, y as i32), Slot::new(symbol)?, Slot::new(cover)?);
            (0..STONE)
                .for_each(|layer| slot.layers[layer] = slot.layers[layer].max(over.layers[layer]));
            board.extend((symbol != '_').then_some((at, slot)));
            free.extend((symbol == '.' && "._".contains(cover)).then_some(at));
            typed.extend(symbol.to_digit(10).map(|color| (at, color as u8)));
        }
        for (count, symbol) in [scatter.stones, scatter.locks, scatter.blockers, scatter.jellies]
            .into_iter()
            .zip("SLBj".chars())
        {
            for _ in 0..count.usize().min(free.len()) {
                board.insert(
                    free.remove(luck.below(free.len() as u32) as usize),
                    Slot::new(symbol)?,
                );
            }
        }
        let [ice, double, single] =
            [covers.ice_permille, covers.double_jelly_permille, covers.jelly_permille]
                .map(|share| share.u32());
        for at in free.into_iter().filter(|_| ice + double + single > 0) {
            board.insert(
                at,
                Slot::new(
                    ['I', 'J', 'j', '.']
                        [luck.weighted(&[ice, double, single, 1000 - ice - double - single])?],
                )?,
            );
        }
        let amount = |goal: &GoalConfig| match *goal {
            GoalConfig::Collect { count, .. } => count.u32(),
            GoalConfig::Score(score) => score.u32(),
            GoalConfig::Drop(count) => count.u32(),
            _ => board
                .values()
                .flat_map(|slot| &slot.layers[layers_of(goal)])
                .map(|&layers| u32::from(layers))
                .sum(),
        };
        let goals: Vec<_> = config.goals.iter().map(amount).collect();
        let position = Position {
            goals_left: goals.clone(),
            goals_work: goals,
            moves_left: config.moves.u32(),
            ..Position::default()
        };
        let weights =
            Palette::weights(config.color_weights.as_deref(), config.colors.usize(), 3).ok()?;
        let mut game = Self {
            config,
            specials: config.specials.unwrap_or(Specials::NONE_MADE),
            weights,
            luck,
            board,
            score: 0,
            position,
        };
        game.deal(Some(&typed));
        Some(game)
    }

    fn cells(&self, keep: impl Fn(At, &Slot) -> bool) -> Cells {
        self.board.iter().filter(|(at, slot)| keep(**at, slot)).map(|(at, _)| *at).collect()
    }

    fn set(&mut self, at: At, tile: Tile) {
        self.board.entry(at).and_modify(|slot| slot.tile = tile);
    }

    /// The colour with which a cell can be in a run.
    fn live(&self, at: At) -> Option<u8> {
        self.board.get(&at).filter(|slot| !slot.is_fixed())?.tile.0
    }

    fn draw(&mut self) -> u8 {
        self.luck.weighted(&self.weights).unwrap_or(0) as u8
    }

    /// The first deal has the `typed` colours.
    fn deal(&mut self, typed: Option<&BTreeMap<At, u8>>) {
        let bare = self.board.clone();
        'deal: for _ in 0..50 {
            let mut colors = typed.cloned().unwrap_or_default();
            for &(x, y) in bare.keys().filter(|at| {
                bare[at].tile.0.is_some() && typed.is_none_or(|typed| !typed.contains_key(at))
            }) {
                let has = |color, (dx, dy): At, step: i32| {
                    colors.get(&(x + dx * step, y + dy * step)) == Some(&color)
                };
                let is_barred = |color| {
                    [(1, 0), (0, 1)].into_iter().any(|way| {
                        [(-2, -1), (-1, 1), (1, 2)]
                            .iter()
                            .any(|&(a, b)| has(color, way, a) && has(color, way, b))
                    })
                };
                if (0..).zip(&self.weights).all(|(color, &weight)| weight == 0 || is_barred(color))
                {
                    continue 'deal;
                }
                let color = std::iter::repeat_with(|| self.draw()).find(|&color| !is_barred(color));
                colors.extend(color.map(|color| ((x, y), color)));
            }
            self.board.clone_from(&bare);
            colors
                .into_iter()
                .for_each(|(at, color)| self.set(at, (Some(color), bare[&at].tile.1)));
            if typed.is_some() {
                self.let_in_items();
            }
            if !self.swaps().is_empty() {
                return;
            }
        }
        self.position.end = Some(End::Lost(Loss::DeadBoard));
    }

    /// Every run, and whether it goes across.
    fn runs(&self) -> BTreeSet<(Cells, bool)> {
        let run = |(x, y): At, (dx, dy): At| {
            let (color, cell) = (self.live((x, y))?, |n: i32| (x + n * dx, y + n * dy));
            let run: Cells =
                (0..).map(cell).take_while(|&at| self.live(at) == Some(color)).collect();
            (run.len() >= 3 && self.live(cell(-1)) != Some(color)).then_some((run, dx == 1))
        };
        self.board.keys().flat_map(|&at| [run(at, (1, 0)), run(at, (0, 1))]).flatten().collect()
    }

    /// The items in the lowest cell of their column.
    fn arrived(&self) -> Cells {
        self.cells(|at, slot| {
            slot.tile.1 == 'v' && !self.board.keys().any(|other| other.0 == at.0 && other.1 > at.1)
        })
    }

    fn exchange(&mut self, [a, b]: [At; 2]) {
        let (first, second) = (self.board[&a].tile, self.board[&b].tile);
        self.set(a, second);
        self.set(b, first);
    }

    fn swaps(&mut self) -> Vec<[At; 2]> {
        let movable = self.cells(|_, slot| !slot.is_fixed() && slot.layers[ICE] < 2);
        let pairs = [(1, 0), (0, 1)]
            .into_iter()
            .flat_map(|(dx, dy)| movable.iter().map(move |&a| [a, (a.0 + dx, a.1 + dy)]));
        let is_legal = |pair: &[At; 2]| {
            self.exchange(*pair);
            let matches = !self.runs().is_empty();
            self.exchange(*pair);
            let slots = pair.map(|at| self.board[&at]);
            let sweeps = slots.iter().any(|slot| slot.tile.1 == '@')
                && slots.iter().any(|slot| slot.tile.0.is_some());
            matches || sweeps || self.specials.combine && slots.iter().all(Slot::is_special)
        };
        pairs.filter(|pair| movable.contains(&pair[1])).filter(is_legal).collect()
    }

    /// What swapped specials hit, the specials that that uses up, and those that it sets off.
    fn combine(&mut self, pair: [At; 2]) -> [Cells; 3] {
        let (slots, centre) = (pair.map(|at| self.board[&at]), pair[0]);
        let count = |symbol| slots.iter().filter(|slot| slot.tile.1 == symbol).count();
        let (both, bombs) =
            (self.specials.combine && slots.iter().all(Slot::is_special), count('*'));
        if count('@') == 2 {
            return [self.cells(|_, _| true), self.cells(|_, _| true), Cells::new()];
        }
        if let (1, Some(color)) = (count('@'), slots.iter().find_map(|slot| slot.tile.0)) {
            let (alike, spent) = (
                self.cells(|at, _| self.live(at) == Some(color)),
                self.cells(|at, slot| pair.contains(&at) && slot.tile.1 == '@'),
            );
            for at in self.cells(|at, slot| both && alike.contains(&at) && slot.tile.1 == '.') {
                self.set(
                    at,
                    (
                        Some(color),
                        if bombs > 0 { '*' } else { ['-', '|'][(at.0 + at.1) as usize % 2] },
                    ),
                );
            }
            return [&alike | &spent, spent, if both { alike } else { Cells::new() }];
        }
        let area = self.cells(|at, _| {
            let (dx, dy) = ((at.0 - centre.0).abs(), (at.1 - centre.1).abs());
            both && [dx.min(dy) == 0, dx.min(dy) <= 1, dx.max(dy) <= 2][bombs]
        });
        [area, pair.into_iter().filter(|_| both).collect(), Cells::new()]
    }

    fn blast(&self, matched: &Cells, [mut area, mut fired, primed]: [Cells; 3]) -> Cells {
        let commonest = (0..8)
            .rev()
            .max_by_key(|&color| self.cells(|at, _| self.live(at) == Some(color)).len());
        loop {
            let is_lit = |at: At| {
                matched.contains(&at)
                    || primed.contains(&at)
                    || self.specials.chain && area.contains(&at)
            };
            let Some(from) = self
                .cells(|at, slot| slot.is_special() && is_lit(at) && !fired.contains(&at))
                .pop_first()
            else {
                return area;
            };
            fired.insert(from);
            area.extend(self.cells(|at, _| match self.board[&from].tile.1 {
                '-' => at.1 == from.1,
                '|' => at.0 == from.0,
                '*' => (at.0 - from.0).abs() <= 1 && (at.1 - from.1).abs() <= 1,
                _ => self.live(at) == commonest,
            }));
        }
    }

    /// Clears one wave. Returns the cells that it empties.
    fn wave(&mut self, opening: [Cells; 3], swapped: &[At], number: i64) -> Cells {
        let mut runs = self.runs();
        let matched: Cells = runs.iter().flat_map(|run| run.0.clone()).collect();
        let area = self.blast(&matched, opening);
        let cleared = self.cells(|at, slot| {
            matched.contains(&at)
                || area.contains(&at) && (self.live(at).is_some() || slot.tile.1 == '@')
        });
        let (arrived, colors) =
            (self.arrived(), Vec::from_iter(cleared.iter().filter_map(|&at| self.live(at))));
        let (mut gone, mut stripped) = (&cleared | &arrived, [0_u32; 5]);
        for (&at, slot) in &mut self.board {
            let is_hit = area.contains(&at) || cleared.iter().any(|&other| are_beside(at, other));
            for (layer, left) in slot.layers.iter_mut().enumerate().filter(|layer| *layer.1 > 0) {
                if if layer < STONE { cleared.contains(&at) } else { is_hit } {
                    *left -= 1;
                    stripped[layer] += 1;
                    gone.extend((*left == 0 && matches!(layer, STONE | BLOCKER)).then_some(at));
                }
            }
        }
        let covers = self.config.covers.clone().unwrap_or_default();
        let points = number * cleared.len() as i64 * self.config.cell_value.get()
            + i64::from(stripped[0]) * covers.jelly_value.get()
            + i64::from(stripped[ICE]) * covers.ice_value.get();
        self.score += points;
        self.position.cleared += cleared.len() as u32;
        for (goal, left) in self.config.goals.iter().zip(&mut self.position.goals_left) {
            *left = left.saturating_sub(match *goal {
                GoalConfig::Collect { color, .. } => {
                    colors.iter().filter(|&&own| i64::from(own) == color.get()).count() as u32
                }
                GoalConfig::Score(_) => points.min(u32::MAX.into()) as u32,
                GoalConfig::Drop(_) => arrived.len() as u32,
                _ => stripped[layers_of(goal)].iter().sum(),
            });
        }
        // Runs that share cells earn one special.
        while let Some(first) = runs.pop_first() {
            let (mut cells, mut crossings, mut group) =
                (first.0.clone(), Cells::new(), vec![first]);
            while let Some(next) = runs.extract_if(.., |run| !run.0.is_disjoint(&cells)).next() {
                crossings.extend(&next.0 & &cells);
                cells.extend(&next.0);
                group.push(next);
            }
            let has_run = |length: usize, across: bool| {
                group.iter().any(|run| run.0.len() >= length && (run.1 || !across))
            };
            let symbol = match () {
                () if self.specials.color && has_run(5, false) => '@',
                () if self.specials.bomb && !crossings.is_empty() => '*',
                () if self.specials.line && has_run(4, false) => {
                    ['-', '|'][usize::from(has_run(4, true))]
                }
                () => continue,
            };
            if let Some(&place) =
                swapped.iter().chain(&crossings).chain(&cells).find(|at| cells.contains(at))
            {
                self.set(place, (self.board[&place].tile.0.filter(|_| symbol != '@'), symbol));
                gone.remove(&place);
            }
        }
        gone
    }

    fn fall(&mut self, gone: &Cells) {
        let (cells, fixed) =
            (Vec::from_iter(self.board.keys().copied()), self.cells(|_, slot| slot.is_fixed()));
        for shaft in cells
            .chunk_by(|a, b| a.0 == b.0)
            .flat_map(|column| column.split(|at| fixed.contains(at)))
        {
            let kept: Vec<_> = shaft
                .iter()
                .filter(|at| !gone.contains(at))
                .map(|at| self.board[at].tile)
                .collect();
            let new: Vec<_> = (kept.len()..shaft.len()).map(|_| (Some(self.draw()), '.')).collect();
            shaft.iter().zip([new, kept].concat()).for_each(|(&at, tile)| self.set(at, tile));
        }
    }

    fn play(&mut self, swap: [At; 2]) {
        self.exchange(swap);
        let (mut opening, blockers) =
            (self.combine(swap), self.cells(|_, slot| slot.tile.1 == 'B'));
        let is_quiet = (1..=100).any(|number| {
            let gone = self.wave(
                std::mem::take(&mut opening),
                &swap[..if number == 1 { 2 } else { 0 }],
                number,
            );
            self.fall(&gone);
            self.runs().is_empty() && self.arrived().is_empty()
        });
        self.position.moves_left -= 1;
        self.position.moves_made += 1;
        let is_won = self.position.goals_left.iter().all(|&left| left == 0);
        if is_won || self.position.moves_left == 0 {
            self.position.end = Some(if is_won { End::Won } else { End::Lost(Loss::OutOfMoves) });
            return;
        }
        if blockers == self.cells(|_, slot| slot.tile.1 == 'B')
            && let Some(place) =
                self.pick_ordinary(|_, at| blockers.iter().any(|&other| are_beside(at, other)))
        {
            self.board
                .entry(place)
                .and_modify(|slot| (slot.tile, slot.layers[BLOCKER]) = ((None, 'B'), 1));
            for (goal, left) in self.config.goals.iter().zip(&mut self.position.goals_left) {
                *left += u32::from(layers_of(goal).contains(&BLOCKER));
            }
        }
        self.let_in_items();
        if !is_quiet || self.swaps().is_empty() {
            self.position.redeals += 1;
            self.deal(None);
        }
    }

    fn pick_ordinary(&mut self, keep: impl Fn(&Self, At) -> bool) -> Option<At> {
        let cells = Vec::from_iter(
            self.cells(|at, slot| keep(self, at) && !slot.is_fixed() && slot.tile.1 == '.'),
        );
        if cells.is_empty() { None } else { self.luck.pick(&cells).copied() }
    }

    fn let_in_items(&mut self) {
        let goal = self.config.goals.iter().position(|goal| matches!(goal, GoalConfig::Drop(_)));
        let most = goal
            .map_or(0, |goal| self.position.goals_left[goal])
            .min(self.config.items_at_once.unwrap_or_default().u32());
        for _ in self.cells(|_, slot| slot.tile.1 == 'v').len() as u32..most {
            let is_entry = |game: &Self, at: At| {
                let column = game.cells(|other, _| other.0 == at.0);
                column.len() > 1 && column.first() == Some(&at)
            };
            if let Some(place) = self.pick_ordinary(is_entry) {
                self.set(place, (None, 'v'));
            }
        }
    }
}
