//! Timing, child processes and peers.
#![expect(clippy::disallowed_methods, reason = "reading the clock is the job")]

use anyhow::{Context, Result, ensure};
use permille::report::Table;
use serde_json::Value;
use std::fmt::Display;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, hint::black_box, thread};

/// One area's figures.
pub(crate) struct Sheet(Table);

impl Sheet {
    pub(crate) fn new(name: &str) -> Self {
        Self(Table::new(name, name, ["what", "measured", "target", "met"]))
    }

    /// A figure with no target.
    pub(crate) fn show(&mut self, what: &str, measured: impl Display) {
        self.0.row([what.into(), measured.to_string().into()]);
    }

    /// A figure against its target.
    pub(crate) fn judge(&mut self, what: &str, measured: impl Display, target: &str, met: bool) {
        self.0.row([what.into(), measured.to_string().into(), target.into(), met.into()]);
    }

    /// The value, or `None` after a row that says why it could not be had.
    pub(crate) fn or_skip<T>(&mut self, what: &str, value: Result<T>) -> Option<T> {
        value.map_err(|why| self.show(what, format_args!("skipped: {why:#}"))).ok()
    }

    pub(crate) fn to_text(&self) -> String {
        self.0.to_text()
    }
}

/// The least seconds that `work` takes in some runs, and its last result. The least is the
/// figure that other load on the machine spoils least.
pub(crate) fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut timed = || {
        let started = Instant::now();
        let result = black_box(work());
        (started.elapsed().as_secs_f64(), result)
    };
    (1..runs).fold(timed(), |(best, _), _| {
        let (seconds, result) = timed();
        (best.min(seconds), result)
    })
}

/// A finished child process.
pub(crate) struct Finished {
    pub(crate) seconds: f64,
    /// Its peak resident memory, where the system reports one.
    pub(crate) megabytes: Option<f64>,
    pub(crate) stdout: String,
}

impl Finished {
    pub(crate) fn json(&self) -> Result<Value> {
        serde_json::from_str(&self.stdout).context("the output is not JSON")
    }

    pub(crate) fn memory(&self) -> Result<f64> {
        self.megabytes.context("peak memory is read from Linux's /proc")
    }
}

pub(crate) fn finish(command: &mut Command) -> Result<Finished> {
    finish_within(command, 0)
}

/// An exit status above `worst` is an error.
fn finish_within(command: &mut Command, worst: i32) -> Result<Finished> {
    let started = Instant::now();
    let child = command
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let status = format!("/proc/{}/status", child.id());
    let watcher = thread::spawn(move || {
        let peak = || {
            thread::sleep(Duration::from_millis(5));
            let status = fs::read_to_string(&status).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
        };
        std::iter::from_fn(peak).last().map(|kilobytes| kilobytes / 1024.0)
    });
    let (output, seconds) = (child.wait_with_output()?, started.elapsed().as_secs_f64());
    let ended_well = output.status.code().is_some_and(|code| (0..=worst).contains(&code));
    ensure!(ended_well, "{} failed", command.get_program().display());
    Ok(Finished {
        seconds,
        megabytes: watcher.join().ok().flatten(),
        stdout: String::from_utf8(output.stdout)?,
    })
}

/// Runs the release binary, which is built beside this one, with `--json`.
pub(crate) fn permille(arguments: &[&str]) -> Result<Finished> {
    finish(Command::new(binary()?).args(arguments).arg("--json"))
}

/// The same, for a question whose answer may be no.
pub(crate) fn permille_answers(arguments: &[&str]) -> Result<Finished> {
    finish_within(Command::new(binary()?).args(arguments).arg("--json"), 1)
}

/// The last release's command, which `PERMILLE_RELEASED` names.
pub(crate) fn released() -> Result<PathBuf> {
    Ok(env::var_os("PERMILLE_RELEASED")
        .context("PERMILLE_RELEASED does not name its command")?
        .into())
}

pub(crate) fn binary() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("permille").with_extension(env::consts::EXE_EXTENSION))
}

/// A folder for peers and their inputs, kept between runs.
pub(crate) fn peers_folder() -> Result<PathBuf> {
    let folder = env::current_exe()?.with_file_name("peers");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Runs a script from `peers/` that prints JSON, in an environment that has one pinned PyPI
/// package. `PERMILLE_PYTHON` names the Python to make it from.
pub(crate) fn python_peer(requirement: &str, script: &str, arguments: &[&str]) -> Result<Value> {
    python(requirement, &[], script, arguments)
}

/// The same, without the package's own dependencies.
pub(crate) fn python_peer_alone(
    requirement: &str,
    script: &str,
    arguments: &[&str],
) -> Result<Value> {
    python(requirement, &["--no-deps"], script, arguments)
}

/// Runs a script from `peers/` that needs no package.
pub(crate) fn plain_python(script: &str, arguments: &[&str]) -> Result<Value> {
    let python = env::var_os("PERMILLE_PYTHON").unwrap_or("python3".into());
    finish(Command::new(python).arg(format!("xtask/bench/peers/{script}")).args(arguments))?.json()
}

/// The processor seconds of all the children that have ended, and of theirs.
pub(crate) fn children_seconds() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")
        .context("processor time is read from Linux's /proc")?;
    let ticks = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(13).take(2);
    Ok(ticks.map(str::parse::<f64>).sum::<Result<f64, _>>()? / 100.0)
}

/// The processor seconds that some work's child processes take, and its result.
pub(crate) fn processor_time<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let before = children_seconds()?;
    let result = work()?;
    Ok((children_seconds()? - before, result))
}

fn python(requirement: &str, flags: &[&str], script: &str, arguments: &[&str]) -> Result<Value> {
    let home = peers_folder()?.join(requirement.replace("==", "-"));
    let python = home.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    if !home.join("ready").exists() {
        let base = env::var_os("PERMILLE_PYTHON").unwrap_or("python3".into());
        finish(Command::new(base).args(["-m", "venv", "--clear"]).arg(&home))?;
        finish(
            Command::new(&python)
                .args(["-m", "pip", "install", "--quiet", requirement])
                .args(flags),
        )
        .with_context(|| {
            format!("cannot install {requirement} (PERMILLE_PYTHON picks the Python)")
        })?;
        fs::write(home.join("ready"), "")?;
    }
    finish(Command::new(python).arg(format!("xtask/bench/peers/{script}")).args(arguments))?.json()
}
