use super::Outcome;
use crate::output::{Output, Threads};
use permille::Registry;
use permille::config::Document;
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub(crate) struct Telemetry {
    /// CSV, TSV, JSON lines or xlsx, gzipped or not, with a row for each attempt or with counts; - for standard input
    file: String,
    /// The heading of the column that says who played
    #[arg(long, value_name = "HEADING")]
    player: Option<String>,
    /// That of the world or chapter. An empty heading says that there is no such column
    #[arg(long, value_name = "HEADING")]
    world: Option<String>,
    /// That of the level
    #[arg(long, value_name = "HEADING")]
    level: Option<String>,
    /// That of the count of attempts
    #[arg(long, value_name = "HEADING")]
    attempts: Option<String>,
    /// That of the count of wins, or of the outcome
    #[arg(long, value_name = "HEADING")]
    wins: Option<String>,
    /// That of the count of losses
    #[arg(long, value_name = "HEADING")]
    losses: Option<String>,
    /// That of events such as level_start
    #[arg(long, value_name = "HEADING")]
    event: Option<String>,
    /// That of the level's version. An empty heading pools all versions
    #[arg(long, value_name = "HEADING")]
    level_version: Option<String>,
    /// That of the date
    #[arg(long, value_name = "HEADING")]
    date: Option<String>,
    /// That of the moves that a win had left
    #[arg(long, value_name = "HEADING")]
    moves_left: Option<String>,
    /// That of the moves that a win took
    #[arg(long, value_name = "HEADING")]
    moves_used: Option<String>,
    /// That of the boosters used
    #[arg(long, value_name = "HEADING")]
    boosters: Option<String>,
    /// That of the moves bought
    #[arg(long, value_name = "HEADING")]
    bought: Option<String>,
    /// The result.json of the calibration whose changes have shipped, to check its predictions
    #[arg(long, value_name = "FILE")]
    predicted: Option<String>,
    /// Keep apart levels whose names differ only in case
    #[arg(long)]
    exact_names: bool,
    /// How many rows come before the first of data
    #[arg(long, value_name = "N")]
    header_rows: Option<u64>,
    /// What a row that is switched off starts with: ## unless set
    #[arg(long, value_name = "MARK")]
    comment: Option<String>,
    /// The encoding of the file, such as shift_jis: guessed unless set
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Leave out rows with no attempt, or more wins than attempts
    #[arg(long)]
    drop_odd_rows: bool,
    /// The sheet of a workbook: the first unless set
    #[arg(long)]
    sheet: Option<String>,
    /// The decimal mark, . or , for a file that leaves it in doubt
    #[arg(long, value_name = "MARK")]
    decimal: Option<char>,
    /// The seed of the resampling
    #[arg(long, default_value = "0")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

impl Telemetry {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let study = json!({
            "version": permille::study::FORMAT_VERSION, "kind": "telemetry", "seed": self.seed, "file": self.file,
            "columns": {
                "player": self.player, "world": self.world, "level": self.level, "attempts": self.attempts,
                "wins": self.wins, "losses": self.losses, "event": self.event, "version": self.level_version, "date": self.date,
                "movesLeft": self.moves_left, "movesUsed": self.moves_used, "boosters": self.boosters, "bought": self.bought,
            },
            "predicted": self.predicted,
            "exactNames": self.exact_names, "headerRows": self.header_rows, "comment": self.comment, "encoding": self.encoding,
            "dropOddRows": self.drop_odd_rows, "sheet": self.sheet, "decimal": self.decimal,
        });
        self.threads.start()?;
        self.output.answer(
            registry,
            &Document::from_value("permille telemetry", study),
            Path::new(""),
        )
    }
}
