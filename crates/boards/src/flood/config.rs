//! A level as a designer writes it, and its checks.

use super::board::{MAX_COLORS, MAX_SIDE};
use super::{Board, Effort, Flood, Map, Start};
use permille_config::{Document, Error, Fault, Int, Within};
use permille_sim::rng::{Purpose, Stream};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Solving a level's board takes at most about a tenth of a second.
const EFFORT: Effort = Effort::States(300_000);

/// A Flood level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FloodConfig {
    /// Columns, unless the board is typed.
    #[serde(default)]
    pub(super) width: Int<2, MAX_SIDE, 14>,
    /// Rows, unless the board is typed.
    #[serde(default)]
    pub(super) height: Int<2, MAX_SIDE, 14>,
    /// Colours, unless the board is typed.
    #[serde(default)]
    pub(super) colors: Int<2, MAX_COLORS, 6>,
    /// Where the territory starts.
    #[serde(default)]
    pub(super) start: Start,
    /// One board for every trial: a character a cell, with `/` between rows unless it is square.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    /// Or the random board with this number. With neither, each trial has a new board.
    #[serde(skip_serializing_if = "Option::is_none")]
    board_number: Option<Int<0, 1_000_000_000_000_000>>,
    /// The move limit: 25 unless this or `spareMoves` is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Int<1, 10_000, 25>>,
    /// Sets the limit this far above the solver's line, so that every board can be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    spare_moves: Option<Int<0, 1000>>,
}

impl Flood {
    /// Reads a level from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks that the level makes sense. A fixed board must not be shown to need more moves
    /// than the limit.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(mut config: FloodConfig) -> Result<Self, Fault> {
        match (config.moves, config.spare_moves) {
            (Some(_), Some(_)) => {
                return Err(Fault::at("spareMoves", "give `moves` or `spareMoves`, not both"));
            }
            (None, None) => config.moves = Some(Int::default()),
            _ => {}
        }
        let board = match (&config.board, config.board_number) {
            (Some(_), Some(_)) => {
                return Err(Fault::at("boardNumber", "give `board` or `boardNumber`, not both"));
            }
            (Some(text), None) => Some(Board::parse(text).within("board")?),
            (None, number) => number.map(|number| {
                config.deal(&mut Stream::new(0, Purpose::new("flood board"), number.u64()))
            }),
        };
        if let (Some(board), Some(_)) = (&board, &config.board) {
            let [width, height, colors] =
                [board.width(), board.height(), board.colors()].map(i64::from);
            let small =
                |_| Fault::at("board", "a level needs at least 2 rows, 2 columns and 2 colours");
            (config.width, config.height) =
                (Int::new(width).map_err(small)?, Int::new(height).map_err(small)?);
            config.colors = Int::new(colors).map_err(small)?;
        }
        if let (Some(board), Some(moves)) = (&board, config.moves)
            && board.solve(config.start, Effort::Near).moves.len() > moves.usize()
            && let least = board.solve(config.start, EFFORT).lower_bound
            && least > moves.u32()
        {
            return Err(Fault::at(
                "moves",
                format_args!(
                    "this board cannot be won in {moves} moves: it needs at least {least}"
                ),
            ));
        }
        Ok(Self { fixed: board.map(|board| config.map(board)), config })
    }
}

impl FloodConfig {
    pub(super) fn deal(&self, chance: &mut impl permille_sim::rng::Chance) -> Board {
        Board::dealt(
            self.width.get() as u8,
            self.height.get() as u8,
            self.colors.get() as u8,
            chance,
        )
    }

    /// The board with its regions and its move limit.
    pub(super) fn map(&self, board: Board) -> Arc<Map> {
        let line = self.spare_moves.map(|_| board.solve(self.start, EFFORT).moves);
        let limit = match (&line, self.spare_moves) {
            (Some(line), Some(spare)) => line.len() as u32 + spare.u32(),
            _ => self.moves.unwrap_or_default().u32(),
        };
        Arc::new(Map { graph: super::Graph::new(&board, self.start), board, limit, line })
    }
}
