//! The kind `flood`: solving boards, or making ones that are certain to be winnable.

use itertools::Itertools;
use permille_boards::flood::{Board, Effort, LowerBounds, Solution, Start};
use permille_config::LazySchema;
use permille_config::order::Ordered;
use permille_config::{Fault, Int, Within};
use permille_report::Report;
use permille_report::{Axis, Chart, Picture, Series, Table};
use permille_rng::{Purpose, Stream};
use permille_sim::ModelError;
use permille_sim::map_in_order;
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;
use std::sync::atomic::{AtomicU64, Ordering};

const MAX_BOARDS: i64 = 100_000;

/// Finds the shortest solutions of Flood boards.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FloodBoards {
    /// The boards: a character a cell, with `/` between rows unless the board is square.
    boards: Option<Vec<String>>,
    /// Or a file of them, one a line.
    file: Option<String>,
    /// Or random ones.
    generate: Option<Generate>,
    /// Where the territory starts.
    #[serde(default)]
    start: Start,
    /// Takes the first good line, with no proof.
    #[serde(default)]
    near: bool,
    /// The positions after which a board's best line so far is returned unproved.
    max_states: Option<Int<1, 100_000_000>>,
    /// Each board's `limit` is its line's length plus this.
    #[serde(default)]
    spare_moves: Int<0, 1000>,
}

#[derive(Deserialize, LazySchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "FloodGenerate")]
struct Generate {
    /// How many boards to make.
    count: Int<1, MAX_BOARDS>,
    /// Their columns.
    #[serde(default)]
    width: Int<2, 64, 14>,
    /// Their rows.
    #[serde(default)]
    height: Int<2, 64, 14>,
    /// Their colours.
    #[serde(default)]
    colors: Int<2, 32, 6>,
}

/// The shortest solutions of Flood boards.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FloodResult {
    /// The version of the search.
    pub method: u32,
    /// Where the territory starts.
    pub start: Start,
    /// The moves of all the solutions.
    pub moves_total: u64,
    /// How many are proved shortest.
    pub proved_count: usize,
    /// Each board.
    pub boards: Vec<SolvedBoard>,
    #[serde(skip)]
    near: bool,
    #[serde(skip)]
    generated: bool,
}

/// One Flood board and its solution.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SolvedBoard {
    /// Its number, from 1.
    pub index: usize,
    /// Its cells.
    pub board: String,
    /// The moves of the solution.
    pub length: u32,
    /// Whether no solution is shorter.
    pub proved: bool,
    /// The solution, in the board's own colour characters.
    pub moves: String,
    /// Its length plus the spare moves.
    pub limit: u32,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// Three bounds that need no search.
    pub bounds: FloodBounds,
    /// The positions searched.
    pub states: u64,
    #[serde(skip)]
    cells: Board,
}

/// Lower bounds on a Flood solution's length.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FloodBounds {
    /// The colours outside the territory.
    pub colors: u32,
    /// The distance, in regions, to the farthest one.
    pub distance: u32,
    /// The moves that it takes if each could take the whole frontier.
    pub frontier: u32,
}

impl FloodBoards {
    fn read_boards(&self, study: &Study<'_>) -> Result<Vec<Board>, Failure> {
        let boards: Vec<Board> = match (&self.boards, &self.file, &self.generate) {
            (Some(typed), None, None) => typed
                .iter()
                .enumerate()
                .map(|(at, text)| Board::parse(text).within(at).within("boards"))
                .try_collect()?,
            (None, Some(path), None) => super::parse_file(study, path, Board::parse_file)?,
            (None, None, Some(Generate { count, width, height, colors })) => {
                let [width, height, colors] =
                    [width.get(), height.get(), colors.get()].map(|n| n as u8);
                let board = |index| {
                    Board::random(
                        width,
                        height,
                        colors,
                        &mut Stream::new(study.seed(), Purpose::new("flood board"), index),
                    )
                };
                (0..count.u64()).map(board).try_collect()?
            }
            _ => return Err(Fault::new("give one of `boards`, `file` and `generate`").into()),
        };
        if boards.is_empty() || boards.len() as i64 > MAX_BOARDS {
            return Err(Fault::at(
                "boards",
                format_args!("expected 1 to {MAX_BOARDS} boards, found {}", boards.len()),
            )
            .into());
        }
        Ok(boards)
    }
}

impl StudyKind for FloodBoards {
    const NAME: &'static str = "flood";

    type Result = FloodResult;

    fn solve(self, study: &Study<'_>) -> Result<FloodResult, Failure> {
        let effort = match (self.near, self.max_states) {
            (true, Some(_)) => {
                return Err(
                    Fault::at("maxStates", "a near-optimal search has no budget to set").into()
                );
            }
            (true, None) => Effort::Near,
            (false, states) => {
                states.map_or(Effort::Optimal, |states| Effort::States(states.u64()))
            }
        };
        let (boards, done) = (self.read_boards(study)?, AtomicU64::new(0));
        let solve = |&(index, board): &(usize, &Board)| -> Result<SolvedBoard, ModelError> {
            study.progress("boards", done.load(Ordering::Relaxed), boards.len() as u64)?;
            let solution = board.solve(self.start, effort);
            let LowerBounds { colors, distance, frontier, .. } = board.lower_bounds(self.start);
            done.fetch_add(1, Ordering::Relaxed);
            let length = solution.moves.len() as u32;
            Ok(SolvedBoard {
                index,
                board: board.to_string(),
                length,
                proved: solution.is_proved(),
                moves: board.spell(&solution.moves),
                limit: length + self.spare_moves.u32(),
                lower_bound: solution.lower_bound,
                bounds: FloodBounds { colors, distance, frontier },
                states: solution.states,
                cells: board.clone(),
            })
        };
        let numbered = (1..).zip(&boards).collect_vec();
        let boards: Vec<SolvedBoard> = map_in_order(&numbered, solve).into_iter().try_collect()?;
        Ok(FloodResult {
            method: Solution::METHOD,
            start: self.start,
            moves_total: boards.iter().map(|board| u64::from(board.length)).sum(),
            proved_count: boards.iter().filter(|board| board.proved).count(),
            boards,
            near: self.near,
            generated: self.generate.is_some(),
        })
    }
}

impl StudyResult for FloodResult {
    fn title(&self) -> String {
        "Flood solutions".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let Self { moves_total: total, proved_count: proved, boards: solved, .. } = self;
        let mut table = Table::new(
            "boards",
            "Boards",
            ["board", "length", "proved", "at least", "limit", "moves"],
        );
        let mut cells = Table::new("cells", "Each board's cells", ["board", "cells"]).files_only();
        for one in solved {
            let least = (!one.proved).then_some(one.lower_bound);
            let limit = (one.limit > one.length).then_some(one.limit);
            table.row([
                one.index.into(),
                one.length.into(),
                one.proved.into(),
                least.into(),
                limit.into(),
                one.moves.as_str().into(),
            ]);
            cells.row([one.index.into(), one.board.as_str().into()]);
        }
        let lengths = || solved.iter().map(|one| one.length);
        let (least, most) = lengths().minmax().into_option().unwrap_or_default();

        report.fact("proved shortest", format_args!("{proved} of {} boards", solved.len()));
        let area = |board: &Board| usize::from(board.width()) * usize::from(board.height());
        if !self.generated && solved.iter().all(|one| area(&one.cells) == solved.len()) {
            report.warn(
                "each line is read as a board; if these are the rows of one, put them on one line",
            );
        }
        report.fact("moves", format_args!("{total} in all, from {least} to {most} a board"));
        if *proved < solved.len() && !self.near {
            report.warn(format_args!(
                "{} of the lines win but are not proved shortest: raise `maxStates`",
                solved.len() - proved
            ));
        }
        let bars = |label, values: Vec<u32>| {
            Series::bars(
                label,
                values
                    .into_iter()
                    .ordered()
                    .dedup_with_count()
                    .map(|(count, moves)| (moves.into(), count as f64)),
            )
        };
        report.chart(
            Chart::new(
                "lengths",
                "Solution lengths, and two lower bounds",
                Axis::new("moves"),
                Axis::new("boards"),
            )
            .with(bars("solution", lengths().collect()))
            .with(bars("frontier bound", solved.iter().map(|one| one.bounds.frontier).collect()))
            .with(bars(
                "distance in regions",
                solved.iter().map(|one| one.bounds.distance).collect(),
            )),
        );
        let pictures =
            solved.iter().zip(1..=4).map(|(SolvedBoard { cells: board, length, .. }, index)| {
                let picture =
                    super::flood::draw(board, |cell| cell == board.start_cell(self.start));
                picture.titled(&format!("Board {index}: {length} moves"))
            });
        report
            .picture(Picture::gallery("boards", "The first boards", 4, &pictures.collect_vec()))
            .table(table.without_empty_columns());
        if self.generated {
            report.table(cells);
        }
    }
}
