//! The `permille` command: a thin shell round [`permille::run`].

mod child;
mod commands;
mod diagnostic;
mod endpoint;
mod host;
mod inputs;
mod journal;
mod output;
mod programs;

use clap::Parser;
use std::process::ExitCode;

/// Game balance: say what players should experience, and get the numbers that give it.
#[derive(Parser)]
#[command(name = "permille", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "Start with: permille new campaign | permille run -

Exit status: 0 done; 1 the answer is no, such as a target not hit; 2 bad input or usage.";

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            output::tell(&diagnostic::render(&error));
            ExitCode::from(2)
        }
    }
}
