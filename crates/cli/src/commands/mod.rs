//! One module for each command.

mod completions;
mod crossword;
mod dice;
mod flood;
mod gate;
mod idle;
mod level;
mod new;
mod run;
mod telemetry;
mod words;

/// Whether the answer is yes.
pub(crate) type Outcome = Result<bool, permille::Error>;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run a study of any kind
    Run(run::Run),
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
    /// Print the JSON Schema of studies, for editors
    Schema {
        /// It is JSON with or without this
        #[arg(long)]
        json: bool,
    },
    /// Print a script that completes commands, flags and starters in a shell
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Run(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Flood(command) => command.run(),
            Self::New(command) => command.run(),
            Self::Dice(command) => command.run(),
            Self::Idle(command) => command.run(),
            Self::Words(command) => command.run(),
            Self::Crossword(command) => command.run(),
            Self::Level(command) => command.run(),
            Self::Telemetry(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Schema { .. } => {
                Ok(crate::output::print(&format!("{:#}\n", permille::schema())).map(|()| true)?)
            }
        }
    }
}
