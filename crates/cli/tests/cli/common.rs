//! Running the binary.
#![allow(dead_code, unreachable_pub)]

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }
}

pub fn permille(arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_permille"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

pub fn starter(name: &str) -> String {
    permille(&["new", name], "").stdout
}

/// A path in the public test data; `None`, with a word that the test was skipped, without it.
pub fn data(path: &str) -> Option<String> {
    let folder = std::env::var("PERMILLE_DATA").ok();
    if folder.is_none() {
        let _ = writeln!(std::io::stderr(), "skipped: {path} needs PERMILLE_DATA");
    }
    let path = format!("{}/{path}", folder?);
    assert!(std::path::Path::new(&path).exists(), "PERMILLE_DATA is set, and {path} is missing");
    Some(path)
}

/// A folder that goes when the test ends.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn with(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn run(&self, study: &serde_json::Value, out: &str) -> Ran {
        permille(
            &[
                "run",
                &self.with("study.json", study.to_string()),
                "--json",
                "--out",
                &self.path(out),
            ],
            "",
        )
    }
}

/// Runs the binary in a folder, with no input.
pub fn permille_in(folder: &str, arguments: &[&str]) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_permille"))
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}
