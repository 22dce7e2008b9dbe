//! `cargo xtask`: the workspace's own chores.

mod alone;
mod arm;
mod book;
mod dist;
mod fuzz;
mod includes;
mod install;
mod labs;
mod layers;
mod native;
mod npm;
mod own_game;
mod reference;
mod same_rules;
mod shell;
mod studies;
mod studio;
mod suite;
mod wheel;
mod windows;
mod word_list;

use anyhow::{Result, bail};
use shell::{cargo, command, run};
use std::process::ExitCode;
use std::sync::atomic::Ordering;

const USAGE: &str = "usage: cargo xtask COMMAND
  verify [--all]   layering, the book's links and examples, all tests and snapshots, config/ against out/, and the
                   reference pages; --all also runs the external studies, and does the next seven
  verify CRATE     the tests and snapshots of one crate, named as its folder in crates/ is
  verify docs      only the book's links and examples; it builds nothing
  verify alone     each crate as the only dependency of a project outside the workspace
  verify install   the command, installed from git and from packages, and built round a game of one's own
  verify python    the wheel, installed in an empty folder: out/, its tests, Dask, ruff and mypy
  verify npm       the same for the npm package, then the book and its labs in Chromium
  verify studio    its server's tests; its pages with tsc, ESLint and Prettier, and in Chromium
  verify c         the C library's tests under Valgrind, and its trials against the command line's
  verify unity     the Unity package, compiled and run on Mono and on .NET
  verify godot     the Godot add-on's tests, and its demo in a window
  verify windows   a study of each kind against out/, built for Windows and run under Wine
  verify arm       a study of each kind against out/, built for aarch64 and run under qemu
  bless [STUDY…]   rewrites snapshots, out/ and the reference pages, or only the named studies' results
  bless reference  rewrites only the reference pages
  bless bindings   rewrites only the C header and the C# imports
  bless docs       rewrites only the examples that the pages show, as every bless does; it builds nothing
  fuzz SECONDS [PARSER…]
                   fuzzes each parser for that long (needs a C++ compiler)
  bench [AREA…]    speed and memory, beside peers
  wheel, npm       builds that package, and prints where it is
  c, unity, godot [TARGET…]
                   builds that package, with a library for each of these Rust targets
  dist [TARGET…]   makes an archive of the command, optimised and stripped
  book             builds the book with its labs into book/ (needs mdbook, and what npm needs)
  word-list [SCOWL WORDNET]
                   makes the English word list again, from those folders or Debian's";

/// Whether to compare what is produced with what is checked in, or to replace it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Verify,
    Bless,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match chore(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn chore(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(shell::root()?)?;
    match arguments {
        ["verify"] => verify(),
        ["verify", "--all"] => {
            shell::USE_RELEASE.store(true, Ordering::Relaxed);
            verify()?;
            studies::compare(Mode::Verify, &["external"])?;
            // These two only build, so they take the time in which the others leave a core idle.
            std::thread::scope(|scope| {
                let builds =
                    scope.spawn(|| ["alone", "install"].into_iter().try_for_each(verify_when_idle));
                let packages = verify_packages();
                builds.join().expect("it does not panic").and(packages)
            })
        }
        ["verify", "docs"] => book::check(),
        ["verify", "alone"] => alone::check(),
        ["verify", "install"] => install::check(),
        ["verify", "arm"] => arm::check(),
        ["verify", "python"] => wheel::check(),
        ["verify", "studio"] => suite::test_crate("studio").and_then(|()| studio::check()),
        ["verify", "npm"] => verify_npm(),
        ["verify", "c"] => native::compare_bindings(Mode::Verify).and_then(|()| native::c::check()),
        ["verify", "unity"] => {
            native::compare_bindings(Mode::Verify).and_then(|()| native::unity::check())
        }
        ["verify", "godot"] => native::godot::check(),
        ["verify", "windows"] => windows::check(),
        ["verify", name] => layers::check().and_then(|()| suite::test_crate(name)),
        ["wheel"] => wheel::build().map(|wheel| println!("{}", wheel.display())),
        ["npm"] => npm::build().map(|package| println!("{}", package.display())),
        [package @ ("c" | "unity" | "godot"), targets @ ..] => {
            shell::USE_RELEASE.store(true, Ordering::Relaxed);
            native::FOR_USERS.store(true, Ordering::Relaxed);
            let build = match *package {
                "c" => native::c::build,
                "unity" => native::unity::build,
                _ => native::godot::build,
            };
            build(targets).map(|built| println!("{}", built.display()))
        }
        ["dist", targets @ ..] => {
            dist::build(targets)?.iter().for_each(|archive| println!("{}", archive.display()));
            Ok(())
        }
        ["bless"] => {
            native::compare_bindings(Mode::Bless)?;
            suite::test(Mode::Bless)?;
            studies::compare(Mode::Bless, &[])?;
            reference::compare(Mode::Bless)?;
            includes::compare(Mode::Bless)
        }
        ["bless", "bindings"] => native::compare_bindings(Mode::Bless),
        ["bless", "docs"] => includes::compare(Mode::Bless),
        ["bless", "reference"] => {
            reference::compare(Mode::Bless).and_then(|()| includes::compare(Mode::Bless))
        }
        ["fuzz", seconds, names @ ..] => fuzz::run_for(seconds, names),
        ["bless", names @ ..] => {
            studies::compare(Mode::Bless, names).and_then(|()| includes::compare(Mode::Bless))
        }
        ["bench", areas @ ..] => {
            shell::USE_RELEASE.store(true, Ordering::Relaxed);
            native::FOR_USERS.store(true, Ordering::Relaxed);
            if areas.is_empty() || areas.contains(&"unity") {
                // Without .NET, that area says that it was skipped.
                native::unity::test_program().map_err(|why| eprintln!("{why:#}")).ok();
            }
            run(cargo([
                "build",
                "--release",
                "--package",
                "permille-cli",
                "--package",
                "permille-bench",
                "--package",
                "permille-workspace-hack",
            ]))?;
            let mut bench = std::process::Command::new(shell::release_binary("permille-bench")?);
            bench.args(areas);
            run(bench)
        }
        ["word-list"] => word_list::make("/usr/share/dict/scowl", "/usr/share/wordnet"),
        ["word-list", scowl, wordnet] => word_list::make(scowl, wordnet),
        ["book"] => book::check().and_then(|()| npm::build()).and_then(|_| book::build()),
        _ => bail!("{USAGE}"),
    }
}

fn verify_when_idle(check: &str) -> Result<()> {
    let mut niced = command("nice", ["-n", "19"]);
    niced.arg(std::env::current_exe()?).args(["verify", check]);
    niced.env("CARGO_MANIFEST_DIR", shell::root()?.join("xtask"));
    run(niced)
}

fn verify_packages() -> Result<()> {
    native::c::check()?;
    native::unity::check()?;
    wheel::check()?;
    studio::check()?;
    verify_npm()
}

fn verify_npm() -> Result<()> {
    npm::check().and_then(|()| book::build()).and_then(|()| labs::check())
}

fn verify() -> Result<()> {
    // Every check runs, so that one run shows all that is wrong.
    let results = [
        layers::check(),
        book::check(),
        native::compare_bindings(Mode::Verify),
        suite::test(Mode::Verify),
        studies::compare(Mode::Verify, &[]),
        reference::compare(Mode::Verify),
    ];
    let failures: Vec<String> =
        results.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    if !failures.is_empty() {
        bail!("{}", failures.join("\n\nerror: "));
    }
    println!("verify: layering, book, tests, snapshots, studies and reference pages all pass");
    Ok(())
}
