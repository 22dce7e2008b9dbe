//! Permille's command line as a library, so that a team can ship it with games of its own.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     let mut registry = permille_cli::registry();
//!     // Add your own with `registry.game::<OurGame>()`.
//!     registry.starter("our-dice", r#"{ "version": 2, "kind": "dice", "expressions": ["3d6"] }"#);
//!     permille_cli::main(&registry)
//! }
//! ```

mod child;
mod commands;
mod diagnostic;
mod endpoint;
mod host;
mod inputs;
mod journal;
mod output;
mod programs;

pub use permille;

use clap::Parser;
use permille::Registry;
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

/// Each starter's name and text.
const STARTERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/starters.rs"));

/// Every built-in game, kind and starter.
pub fn registry() -> Registry {
    let mut registry = permille::registry();
    for (name, text) in STARTERS {
        registry.starter(name, text);
    }
    registry
}

/// Runs the command that this process's arguments give, on the games and kinds of a registry.
pub fn main(registry: &Registry) -> ExitCode {
    let command = Cli::parse().command;
    let hints = command.hints();
    match command.run(registry) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            output::tell(&diagnostic::render(&error, hints));
            ExitCode::from(2)
        }
    }
}
