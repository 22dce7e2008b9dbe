//! One study in a process of its own: this test program again, under the shell's `ulimit`.

use permille::config::{Document, Fault};
use permille::sim::{ModelError, Reading};
use permille::{Batch, Error, Host};
use serde_json::Value;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, fs};

/// 2 GiB of addresses, and a minute of a processor, which other load on the machine does not use up.
const CAPS: &str = r#"ulimit -v 2097152; ulimit -t 60; exec "$0" "$@""#;
/// A study may rightly ask for hours of trials. It must then be one that can be stopped.
/// The budget counts moves, so that a busy machine tests as much as an idle one.
const BUDGET: u64 = 400_000;
/// What a piece of work between two questions to the host counts for.
const PIECE: u64 = 2000;
const MARK: &str = "\nending: ";

/// How the study ended, with an error's message; or else what went wrong.
pub(crate) fn run(file: &Path, study: &Value) -> Result<(&'static str, String), String> {
    let mut child = Command::new("sh")
        .args(["-c", CAPS])
        .arg(env::current_exe().unwrap())
        .args(["--exact", "worker::one_study", "--ignored", "--nocapture"])
        .env("PERMILLE_FOLDER", file.parent().unwrap())
        .env("RAYON_NUM_THREADS", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(format!("{study:#}").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    let ending = said.split_once(MARK).filter(|_| output.status.success());
    let known = |name| Some((name, ending?.1.strip_prefix(name)?.to_owned()));
    ["result", "error", "stopped"].into_iter().find_map(known).ok_or_else(|| {
        format!("{}: {:.400}", output.status, String::from_utf8_lossy(&output.stderr).trim())
    })
}

/// It reads files, and starts no program whatever a mutant names.
struct Impatient(PathBuf, AtomicU64);

impl Host for Impatient {
    fn read(&self, path: &str) -> Result<Vec<u8>, Fault> {
        fs::read(self.0.join(path)).map_err(Fault::new)
    }

    fn is_cancelled(&self) -> bool {
        self.1.fetch_add(PIECE, Ordering::Relaxed) > BUDGET
    }

    fn play(&self, batch: &Batch) -> Result<Reading, ModelError> {
        let reading = batch.run_on(self)?;
        self.1.fetch_add(reading.tally().map_or(0, |tally| tally.moves_total()), Ordering::Relaxed);
        Ok(reading)
    }
}

#[test]
#[ignore = "the other test starts it"]
fn one_study() {
    let Some(folder) = env::var_os("PERMILLE_FOLDER") else { return };
    let mut text = Vec::new();
    std::io::stdin().read_to_end(&mut text).unwrap();
    let host = Impatient(folder.into(), AtomicU64::new(0));
    let study = Document::parse("study", text).map_err(Error::from);
    match study.and_then(|study| permille::run(&study, &host)) {
        Ok(answer) => {
            assert!(!answer.report().to_text().is_empty() && answer.result()["version"] == 2);
            for (name, bytes) in answer.files().iter().filter(|file| file.0.ends_with(".svg")) {
                assert!(!String::from_utf8_lossy(bytes).contains("NaN"), "{name} has a NaN");
            }
            println!("{MARK}result");
        }
        Err(Error::Input(error)) => {
            let placed = error.line().is_some() || error.file() != "study";
            assert!(placed, "no place is given for: {error}");
            println!("{MARK}error {}", error.fault().message());
        }
        Err(_) => println!("{MARK}stopped"),
    }
}
