//! The studio's server, asked as its pages ask it. The pages themselves are tried by `cargo xtask verify studio`.

mod arranging;
mod figures;
mod guards;
mod saving;

use permille_studio::Studio;
use permille_studio::permille::config::{Document, Fault};
use permille_studio::permille::{self, Host};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

/// A studio on the sub-folder `game` of a scratch folder.
struct Served {
    scratch: tempfile::TempDir,
    host: String,
    secret: String,
}

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

impl Served {
    fn new(files: &[(&str, &[u8])]) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(scratch.path().join("game/data")).unwrap();
        let studio = Studio::new(permille::registry(), &scratch.path().join("game")).unwrap();
        let address = studio.listen(0).unwrap().address().to_owned();
        let parts: Vec<_> = address.split('/').collect();
        let served = Self { scratch, host: parts[2].to_owned(), secret: parts[3].to_owned() };
        files.iter().for_each(|(name, bytes)| std::fs::write(served.path(name), bytes).unwrap());
        served
    }

    fn path(&self, file: &str) -> PathBuf {
        self.scratch.path().join("game").join(file)
    }

    fn text(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    /// The status and the body of the answer to a request with this first line and these headers.
    fn send(&self, head: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(
            stream,
            "{head}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    /// The value, or the problem's message.
    fn call(&self, name: &str, request: Value) -> Result<Value, String> {
        let head = format!("POST /{}/api/{name} HTTP/1.1\r\nHost: {}", self.secret, self.host);
        outcome(serde_json::from_str(&self.send(&head, &request.to_string()).1).unwrap())
    }

    fn open(&self, file: &str) -> Value {
        self.call("open", json!({ "file": file })).unwrap()
    }

    /// Follows a job to its end.
    fn work(&self, task: Value) -> Result<Value, String> {
        static JOBS: AtomicU32 = AtomicU32::new(0);
        let job = JOBS.fetch_add(1, Ordering::Relaxed).to_string();
        let mut news = self.call("start", json!({ "job": job, "task": task }))?;
        while news["isDone"] == false {
            news = self.call("follow", json!({ "job": job, "count": news["count"] }))?;
        }
        outcome(news)
    }

    /// What `permille run` gives for a file, with these values set.
    fn run(&self, file: &str, set: &[(&str, &str)]) -> Value {
        let mut study = Document::parse(file, std::fs::read(self.path(file)).unwrap()).unwrap();
        set.iter().for_each(|(path, value)| study.set("the test", path, value).unwrap());
        permille::run(&study, self).unwrap().result().clone()
    }
}

impl Host for Served {
    fn read(&self, path: &str) -> Result<Vec<u8>, Fault> {
        std::fs::read(self.path(path)).map_err(Fault::new)
    }
}

fn outcome(mut reply: Value) -> Result<Value, String> {
    reply["problem"]["message"].as_str().map(str::to_owned).map_or(Ok(reply["value"].take()), Err)
}

/// A level of an opened study, as a request holds it.
fn level(opened: &Value, source: usize) -> Value {
    let mut level = opened["levels"][source].clone();
    level["source"] = source.into();
    level
}
