use super::Outcome;
use crate::inputs::read_input;
use crate::output::{Output, Threads};
use permille::Registry;
use permille::boards::flood::Board;
use permille::config::{Document, decode};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Flood {
    /// One square board a line, one character a cell; - for standard input
    #[arg(required_unless_present = "generate", conflicts_with_all = ["generate", "size", "colors", "seed"])]
    file: Option<PathBuf>,
    /// Where the territory starts: corner or center
    #[arg(long, default_value = "corner")]
    start: String,
    /// Take the first good line, with no proof: seldom more than one move long
    #[arg(long)]
    near: bool,
    /// The positions after which a board's best line so far is returned unproved
    #[arg(long, value_name = "N", conflicts_with = "near")]
    max_states: Option<String>,
    /// Give each board a limit this far above its line's length
    #[arg(long, value_name = "N")]
    spare_moves: Option<String>,
    /// Make this many random boards in place of reading a file
    #[arg(long, value_name = "N")]
    generate: Option<String>,
    /// The side of the boards made: 14 unless set
    #[arg(long, value_name = "N")]
    size: Option<String>,
    /// Their colours: 6 unless set
    #[arg(long, value_name = "N")]
    colors: Option<String>,
    /// Their seed
    #[arg(long)]
    seed: Option<String>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

impl Flood {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let mut study = json!({ "version": permille::study::FORMAT_VERSION, "kind": "flood", "near": self.near });
        if let Some(file) = &self.file {
            let (name, bytes) = read_input(file, permille::config::files::MAX_BYTES)?;
            study["boards"] = Board::parse_file(&name, &decode(&name, &bytes)?)?
                .iter()
                .map(Board::to_string)
                .collect();
        }
        let mut study = Document::from_value("permille flood", study);
        for (flag, path, value) in [
            ("--start", "start", &Some(self.start)),
            ("--max-states", "maxStates", &self.max_states),
            ("--spare-moves", "spareMoves", &self.spare_moves),
            ("--generate", "generate.count", &self.generate),
            ("--size", "generate.width", &self.size),
            ("--size", "generate.height", &self.size),
            ("--colors", "generate.colors", &self.colors),
            ("--seed", "seed", &self.seed),
        ] {
            value.iter().try_for_each(|value| study.set(flag, path, value))?;
        }
        self.threads.start()?;
        self.output.answer(registry, &study, Path::new(""))
    }
}
