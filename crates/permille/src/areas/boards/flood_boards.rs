//! The kind `flood`: solving boards, or making ones that are certain to be winnable.

use crate::Answer;
use crate::error::Failure;
use crate::host::map_in_order;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_boards::flood::{Board, Effort, LowerBounds, Solution, Start};
use permille_config::{Fault, Int, Within};
use permille_report::{Axis, Chart, Picture, Series, Table};
use permille_rng::{Purpose, Stream};
use permille_sim::ModelError;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use std::sync::atomic::{AtomicU64, Ordering};

const MAX_BOARDS: i64 = 100_000;

/// Finds the shortest solutions of Flood boards.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct FloodBoards {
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

#[derive(Deserialize, JsonSchema)]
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

struct Solved {
    board: Board,
    solution: Solution,
    bounds: LowerBounds,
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
                        &mut Stream::new(study.seed, Purpose::new("flood board"), index),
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

impl Question for FloodBoards {
    const KIND: &'static str = "flood";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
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
        let solve = |board: &Board| -> Result<Solved, ModelError> {
            study.progress("boards", done.load(Ordering::Relaxed), boards.len() as u64)?;
            let solved = Solved {
                board: board.clone(),
                solution: board.solve(self.start, effort),
                bounds: board.lower_bounds(self.start),
            };
            done.fetch_add(1, Ordering::Relaxed);
            Ok(solved)
        };
        let solved: Vec<Solved> = map_in_order(&boards, solve).into_iter().try_collect()?;
        Ok(self.present(study, &solved))
    }
}

impl FloodBoards {
    fn present(&self, study: &Study<'_>, solved: &[Solved]) -> Answer {
        let (mut table, mut rows) = (
            Table::new(
                "boards",
                "Boards",
                ["board", "length", "proved", "at least", "limit", "moves"],
            ),
            Vec::new(),
        );
        for (Solved { board, solution, bounds }, index) in solved.iter().zip(1_u32..) {
            let (length, moves) = (solution.moves.len() as u64, board.spell(&solution.moves));
            let limit = length + self.spare_moves.u64();
            let (least, shown_limit) = (
                (!solution.is_proved()).then_some(solution.lower_bound),
                (limit > length).then_some(limit),
            );
            table.row([
                index.into(),
                length.into(),
                solution.is_proved().into(),
                least.into(),
                shown_limit.into(),
                moves.as_str().into(),
            ]);
            rows.push(json!({
                "index": index,
                "board": board.to_string(),
                "length": length,
                "proved": solution.is_proved(),
                "moves": moves,
                "limit": limit,
                "lowerBound": solution.lower_bound,
                "bounds": { "colors": bounds.colors, "distance": bounds.distance, "frontier": bounds.frontier },
                "states": solution.states,
            }));
        }
        let mut cells = Table::new("cells", "Each board's cells", ["board", "cells"]).files_only();
        (1_u32..)
            .zip(solved)
            .for_each(|(index, one)| cells.row([index.into(), one.board.to_string().into()]));
        let lengths = || solved.iter().map(|one| one.solution.moves.len() as u32);
        let (total, proved) = (
            lengths().map(u64::from).sum::<u64>(),
            solved.iter().filter(|one| one.solution.is_proved()).count(),
        );
        let (least, most) = lengths().minmax().into_option().unwrap_or_default();

        let mut report = study.report("Flood solutions");
        report.fact("proved shortest", format_args!("{proved} of {} boards", solved.len()));
        let area = |board: &Board| usize::from(board.width()) * usize::from(board.height());
        if self.generate.is_none() && solved.iter().all(|one| area(&one.board) == solved.len()) {
            report.warn(
                "each line is read as a board; if these are the rows of one, put them on one line",
            );
        }
        report.fact("moves", format_args!("{total} in all, from {least} to {most} a board"));
        if proved < solved.len() && !self.near {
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
                    .sorted()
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
        let pictures = solved.iter().zip(1..=4).map(|(Solved { board, solution, .. }, index)| {
            let picture = super::flood::draw(board, |cell| cell == board.start_cell(self.start));
            picture.titled(&format!("Board {index}: {} moves", solution.moves.len()))
        });
        report
            .picture(Picture::gallery("boards", "The first boards", 4, &pictures.collect_vec()))
            .table(table.without_empty_columns());
        if self.generate.is_some() {
            report.table(cells);
        }
        let result = json!({ "method": Solution::METHOD, "start": self.start, "movesTotal": total, "provedCount": proved, "boards": rows });
        Answer::new(result, report)
    }
}
