//! A position as a save holds it: by the designer's names and cells, so that it outlasts any change of the rules' insides.

use super::board::Board;
use super::cells::{Plane, Set, Single, each_bit};
use super::config::PieceLayer;
use super::kind::{Coloring, Kind};
use super::level::Level;
use super::level::goals::{Aim, Goal};
use super::level::layout::symbols;
use super::play::{Rules, count_goals};
use super::position::{Ledger, Loss, Match3State, Stock};
use super::stages::legal::legal_moves;
use super::tiles::Power;
use super::view;
use crate::Cell;
use permille_config::{Fault, Value, Within, choose, from_value};
use permille_sim::Outcome;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const SPECIALS: [char; 5] = ['-', '|', '*', '+', '@'];
const NOTHING: char = '.';
/// More moves than any level, triggers and help can give.
const MAX_MOVES: u32 = 2_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Position {
    /// A checksum of what the rules ask for, so that a position is not taken for one of another level.
    pub(super) level: String,
    pub(super) board: u8,
    /// Rows of each tile's colour, and of each special's character, with `.` where there is none.
    pub(super) colors: Vec<String>,
    pub(super) specials: Vec<String>,
    pub(super) pieces: Vec<SavedPiece>,
    pub(super) goals_left: Vec<u32>,
    /// How much work each goal was at the start.
    pub(super) goals_work: Vec<u32>,
    /// As text, since JavaScript would round a number past 2^53.
    pub(super) score: String,
    pub(super) moves_left: u32,
    pub(super) moves_made: u32,
    pub(super) cleared: u32,
    pub(super) redeals: u32,
    pub(super) spawned: Vec<u32>,
    pub(super) counters: BTreeMap<String, i32>,
    pub(super) end: Option<End>,
    pub(super) help: Option<Stock>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct SavedPiece {
    pub(super) name: String,
    /// Its top left cell.
    pub(super) cell: String,
    pub(super) hits: u8,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) counter: u8,
    /// A bit for each colour, if the piece has its own.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) colors: u8,
    /// For each of its triggers on arriving, whether it is there already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) arrived: Vec<bool>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum End {
    Won,
    Lost(Loss),
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}

/// Stands for the level's shape, moves and goals. A position means the same under any level that shares those.
pub(super) fn fingerprint(rules: &Rules) -> String {
    let board = |level: &Level| {
        let cells =
            String::from_iter(level.frame.cells().map(|cell| {
                if level.terrain.cells.has(level.frame.bit(cell)) { '.' } else { '_' }
            }));
        (
            level.frame.width,
            cells,
            Vec::from_iter(level.goals.iter().map(|goal| (goal.name.to_lowercase(), goal.amount))),
        )
    };
    permille_config::save::checksum(&(
        rules.ledger.moves_left,
        rules.boards[0].colors,
        Vec::from_iter(rules.boards.iter().map(board)),
    ))
}

impl Position {
    pub(super) fn of(rules: &Rules, state: &Match3State) -> Self {
        let (level, board, ledger) = (rules.level(state), &state.board, &state.ledger);
        let rows = |symbol: &dyn Fn(u8) -> Option<char>| {
            let cells: Vec<_> = level
                .frame
                .cells()
                .map(|cell| symbol(level.frame.bit(cell)).unwrap_or(NOTHING))
                .collect();
            cells.chunks(level.frame.width.into()).map(String::from_iter).collect()
        };
        let piece = |kind: &Kind, anchor: u8| SavedPiece {
            name: kind.name.clone(),
            cell: level
                .frame
                .first(kind.body_at(level.grid(), board, anchor))
                .unwrap_or_default()
                .to_string(),
            hits: board.number(kind.planes.spare_hits.clone(), anchor) + 1,
            counter: board.number(kind.planes.counter.clone(), anchor),
            colors: if kind.planes.color.is_empty() {
                0
            } else {
                view::colors(kind, board, anchor)
            },
            arrived: board.pieces[kind.planes.arrived.clone()]
                .iter()
                .map(|plane| plane.has(anchor))
                .collect(),
        };
        let goals = rules.boards.iter().map(|level| level.goals.len()).sum();
        Self {
            level: fingerprint(rules),
            board: ledger.board_number,
            colors: rows(&|bit| board.tiles.color_at(bit).map(|color| char::from(b'0' + color))),
            specials: rows(&|bit| {
                board
                    .tiles
                    .power_at(bit)
                    .map(|power| SPECIALS[power.turned(level.frame.is_turned()) as usize])
            }),
            pieces: level
                .kinds
                .iter()
                .flat_map(|kind| {
                    kind.anchors::<Plane>(board).bits().map(move |anchor| piece(kind, anchor))
                })
                .collect(),
            goals_left: ledger.left[..goals].to_vec(),
            goals_work: ledger.work[..goals].to_vec(),
            score: ledger.score.to_string(),
            moves_left: ledger.moves_left,
            moves_made: ledger.moves_made,
            cleared: ledger.cleared,
            redeals: ledger.redeals,
            spawned: ledger.spawned[..level.terrain.spawners.len()].to_vec(),
            counters: level
                .counters
                .iter()
                .map(|counter| counter.name.clone())
                .zip(ledger.counters)
                .collect(),
            end: ledger.outcome.map(|outcome| {
                if outcome == Outcome::Win { End::Won } else { End::Lost(ledger.loss) }
            }),
            help: ledger.stock,
        }
    }

    /// Checks that the rules allow the position.
    pub(super) fn state(&self, rules: &Rules) -> Result<Match3State, Fault> {
        let level =
            rules.boards.get(usize::from(self.board)).filter(|_| self.level == fingerprint(rules));
        let level = level.ok_or_else(|| {
            Fault::new("it is of a level with another board, other moves or other goals")
        })?;
        let mut board = Board { pieces: vec![Plane::NONE; level.planes.count], ..Board::default() };
        self.read_tiles(level, &mut board)?;
        for (index, piece) in self.pieces.iter().enumerate() {
            piece.put(level, &mut board).within(index).within("pieces")?;
        }
        let ledger = self.ledger(rules, level, &board)?;
        let legal = if self.end.is_some() {
            Default::default()
        } else {
            legal_moves::<Plane>(level, &board, false)
        };
        let is_plain = board.tiles.ordinary() == level.terrain.cells || self.help.is_some();
        if self.end.is_none() && (self.moves_left == 0 || !legal.into_iter().any(Set::any))
            || level.uses.only_tiles && !is_plain
        {
            return Err(Fault::new("these rules cannot play on from it"));
        }
        Ok(Match3State { board, legal, ledger })
    }

    fn read_tiles(&self, level: &Level, board: &mut Board) -> Result<(), Fault> {
        let (frame, width) = (&level.frame, usize::from(level.frame.width));
        for (key, rows) in [("colors", &self.colors), ("specials", &self.specials)] {
            if rows.len() != usize::from(frame.height)
                || rows.iter().any(|row| symbols(row).count() != width)
            {
                return Err(Fault::at(key, "these are not the board's rows"));
            }
            for (cell, symbol) in frame
                .cells()
                .zip(rows.iter().flat_map(|row| symbols(row)))
                .filter(|cell| cell.1 != NOTHING)
            {
                let place = Plane::cell(frame.bit(cell)) & level.terrain.cells;
                match (
                    symbol.to_digit(level.colors.into()),
                    SPECIALS.iter().position(|&special| special == symbol),
                ) {
                    (Some(color), _) if key == "colors" && place.any() => {
                        board.tiles.paint(place, color as u8)
                    }
                    (_, Some(power)) if key == "specials" && place.any() => {
                        board.tiles.empower(
                            place,
                            Power::ALL[power].turned(frame.is_turned()),
                            false,
                        );
                    }
                    _ => return Err(Fault::at(key, format_args!("{cell} cannot hold {symbol:?}"))),
                }
            }
        }
        Ok(())
    }

    fn ledger(&self, rules: &Rules, level: &Level, board: &Board) -> Result<Ledger, Fault> {
        let mut ledger = Ledger {
            board_number: self.board,
            score: self.score.parse().map_err(|_| Fault::at("score", "expected a whole number"))?,
            moves_left: self.moves_left,
            moves_made: self.moves_made,
            cleared: self.cleared,
            redeals: self.redeals,
            outcome: self
                .end
                .map(|end| if matches!(end, End::Won) { Outcome::Win } else { Outcome::Loss }),
            loss: if let Some(End::Lost(loss)) = self.end { loss } else { Loss::default() },
            stock: self.help,
            ..rules.ledger.clone()
        };
        let (goals, spawners) = (
            rules.boards.iter().map(|level| level.goals.len()).sum(),
            level.terrain.spawners.len(),
        );
        if [self.goals_left.len(), self.goals_work.len(), self.spawned.len()]
            != [goals, goals, spawners]
        {
            return Err(Fault::new("it has other goals or spawners"));
        }
        let is_counted_up = |(index, goal): (usize, &Goal)| {
            matches!(goal.aim, Aim::Remove(_)) && self.goals_left[index] > goal.amount
        };
        if [self.moves_left, self.moves_made, self.redeals]
            .into_iter()
            .any(|count| count > MAX_MOVES)
            || level.numbered_goals().any(is_counted_up)
        {
            return Err(Fault::new("it has more moves, or more to do, than a game can"));
        }
        ledger.left[..goals].copy_from_slice(&self.goals_left);
        ledger.work[..goals].copy_from_slice(&self.goals_work);
        ledger.spawned[..spawners].copy_from_slice(&self.spawned);
        let names: Vec<_> = level.counters.iter().map(|counter| &*counter.name).collect();
        for (name, &value) in &self.counters {
            ledger.counters[choose("counter", name, &names).within("counters")?] = value;
        }
        count_goals::<Plane>(level, board, &mut ledger);
        Ok(ledger)
    }
}

impl SavedPiece {
    fn put(&self, level: &Level, board: &mut Board) -> Result<(), Fault> {
        let (frame, names) =
            (&level.frame, Vec::from_iter(level.kinds.iter().map(|kind| &*kind.name)));
        let kind = &level.kinds[choose("piece", &self.name, &names).within("name")?];
        let (corner, (width, height)) =
            (frame.cell_named(&self.cell).within("cell")?, kind.config.size());
        let is_part = |cell: &Cell| {
            (corner.column..corner.column + width).contains(&cell.column)
                && (corner.row..corner.row + height).contains(&cell.row)
        };
        let body = frame.cells().filter(is_part).map(|cell| frame.bit(cell)).collect::<Plane>()
            & level.terrain.cells;
        let solid = level
            .kinds
            .iter()
            .filter(|other| other.is_solid())
            .fold(Plane::NONE, |all, other| all | other.cells(board));
        let taken = match kind.layer {
            PieceLayer::Tile => board.tiles.filled | solid,
            _ => {
                kind.cells::<Plane>(board)
                    | (!(board.tiles.colored | board.tiles.specials())).when(kind.rides())
            }
        };
        let color = match kind.coloring {
            Coloring::Own if self.colors.is_power_of_two() => {
                Some(self.colors.trailing_zeros() as u8)
            }
            Coloring::Each(all)
                if self.colors & !all == 0 && self.colors.count_ones() == u32::from(self.hits) =>
            {
                Some(
                    each_bit(all)
                        .enumerate()
                        .map(|(place, color)| (self.colors >> color & 1) << place)
                        .sum(),
                )
            }
            Coloring::Any | Coloring::Fixed(_) if self.colors == 0 => Some(0),
            _ => None,
        };
        let fits = (body & !taken).count() == u32::from(width * height)
            && (1..=kind.hits).contains(&self.hits)
            && u32::from(self.counter) >> kind.planes.counter.len() == 0
            && self.arrived.len() == kind.planes.arrived.len();
        let color = color.filter(|_| fits).ok_or_else(|| {
            Fault::new(format_args!("there can be no such `{}` at {corner}", kind.name))
        })?;
        kind.put(level.grid(), board, level.planes.moving, body.first(), self.hits);
        board.set_number(kind.planes.counter.clone(), body, self.counter);
        board.set_number(kind.planes.color.clone(), body, color);
        for (plane, &is_there) in kind.planes.arrived.clone().zip(&self.arrived) {
            board.pieces[plane] |= body.when(is_there);
        }
        Ok(())
    }
}

pub(super) fn store(rules: &Rules, state: &Match3State) -> Value {
    permille_config::save::to_value(&Position::of(rules, state))
}

pub(super) fn restore(rules: &Rules, position: &Value) -> Result<Match3State, Fault> {
    from_value::<Position>(position)?.state(rules)
}
