//! One module for each command.

mod cases;
mod completions;
mod crossword;
mod dice;
mod flood;
mod gate;
mod idle;
mod level;
mod new;
mod run;
mod studio;
mod telemetry;
mod words;

use permille::Registry;

/// Whether the answer is yes.
pub(crate) type Outcome = Result<bool, permille::Error>;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run a study of any kind
    Run(run::Run),
    /// Draw, play and tune levels in the browser, and edit any study as a form
    Studio(studio::Studio),
    /// Run studies, and fail if a hard expectation is broken
    Check(gate::Check),
    /// Play two versions of a study on the same trials, and report what changed beyond noise
    Diff(gate::Diff),
    /// Solve Flood boards in the fewest moves
    Flood(flood::Flood),
    /// Print a starter study, or list them
    New(new::New),
    /// Give the exact distribution of dice expressions, or roll them
    Dice(dice::Dice),
    /// Price purchases and shorten numbers, as idle games do
    Idle(idle::Idle),
    /// Rescore a game record, or look up anagrams
    Words(words::Words),
    /// Lay a word list out as a crossword, or play one that adapts to you
    Crossword(crossword::Crossword),
    /// Check that platformer levels can be finished
    Level(level::Level),
    /// Measure pass rates from a log of real players' attempts
    Telemetry(telemetry::Telemetry),
    /// Export a match-3 level's conformance cases, to hold your own engine to these rules
    Cases(cases::Cases),
    /// Print the JSON Schema of studies, for editors
    Schema {
        /// Print the schema of results in its place
        #[arg(long)]
        results: bool,
        /// It is JSON with or without this
        #[arg(long)]
        json: bool,
    },
    /// Print a script that completes commands, flags and starters in a shell
    Completions(completions::Completions),
}

/// Words of the library's help, and the same with this command's flag.
pub(crate) type Hints = &'static [(&'static str, &'static str)];

impl Command {
    /// The library names a study's keys, since it knows nothing of flags.
    pub(crate) fn hints(&self) -> Hints {
        match self {
            Self::Run(_) => &[("add it; allowed", "add it, or pass --kind; allowed")],
            Self::Diff(_) => &[("set `force`", "pass --force")],
            Self::Level(_) => &[
                ("`map`", "`map` or --map"),
                ("under `start`", "under `start` or with --start"),
                ("under `goal`", "under `goal` or with --goal"),
            ],
            Self::Telemetry(_) => &[
                ("`columns.level`", "--level"),
                ("`columns.attempts`", "--attempts"),
                ("`columns.wins`", "--wins"),
                ("`columns.losses`", "--losses"),
                ("`encoding`", "--encoding"),
                ("`decimal`", "--decimal"),
                ("`sheet`", "--sheet"),
            ],
            Self::Crossword(_) | Self::Words(_) => &[("`encoding`", "--encoding")],
            _ => &[],
        }
    }

    /// `program` is the name by which this command was started.
    pub(crate) fn run(self, registry: &Registry, program: &str) -> Outcome {
        match self {
            Self::Run(command) => command.run(registry),
            Self::Studio(command) => command.run(registry),
            Self::Check(command) => command.run(registry),
            Self::Diff(command) => command.run(registry),
            Self::Flood(command) => command.run(registry),
            Self::New(command) => command.run(registry),
            Self::Dice(command) => command.run(registry),
            Self::Idle(command) => command.run(registry),
            Self::Words(command) => command.run(registry),
            Self::Crossword(command) => command.run(registry),
            Self::Level(command) => command.run(registry),
            Self::Telemetry(command) => command.run(registry),
            Self::Cases(command) => command.run(),
            Self::Completions(command) => command.run(registry, program),
            Self::Schema { results, .. } => {
                let schema = if results { registry.result_schema() } else { registry.schema() };
                Ok(crate::output::print(&format!("{schema:#}\n")).map(|()| true)?)
            }
        }
    }
}
