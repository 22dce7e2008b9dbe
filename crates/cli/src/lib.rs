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

use clap::{CommandFactory, FromArgMatches, Parser};
use permille::Registry;
use std::ffi::OsString;
use std::path::Path;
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
    run(registry, std::env::args_os().collect()).into()
}

/// The same with these arguments, of which the first is the program's name. Returns the exit status.
pub fn run(registry: &Registry, arguments: Vec<OsString>) -> u8 {
    // Windows gives the main thread an eighth of the stack that it has elsewhere.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    std::thread::scope(|scope| match thread.spawn_scoped(scope, || status(registry, &arguments)) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => status(registry, &arguments),
    })
}

fn status(registry: &Registry, arguments: &[OsString]) -> u8 {
    // A team's own command has a name of its own. Nobody types its `.exe`.
    let program = arguments.first().and_then(|path| Path::new(path).file_stem()?.to_str());
    let program = program.unwrap_or("permille");
    let matches = Cli::command().bin_name(program.to_owned()).try_get_matches_from(arguments);
    let command = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.command,
        Err(usage) => {
            // A reader that has stopped listening is no error.
            let _ = usage.print();
            return if usage.use_stderr() { 2 } else { 0 };
        }
    };
    let hints = command.hints();
    match command.run(registry, program) {
        Ok(yes) => u8::from(!yes),
        Err(error) => {
            output::tell(&diagnostic::render(&error, hints));
            2
        }
    }
}
