//! What the word tests share.
#![allow(dead_code, unreachable_pub)]

use permille_words::WordList;
use permille_words::sim::rng::{Purpose, Stream};
use std::io::Write;
use std::sync::OnceLock;

pub fn luck(index: u64) -> Stream {
    Stream::new(1, Purpose::new("test"), index)
}

/// A file of the public test data; `None`, with a word that the test was skipped, without it.
pub fn data(name: &str) -> Option<String> {
    let Ok(folder) = std::env::var("PERMILLE_DATA") else {
        let _ = writeln!(std::io::stderr(), "skipped: {name} needs PERMILLE_DATA");
        return None;
    };
    Some(std::fs::read_to_string(format!("{folder}/words/{name}")).unwrap())
}

pub fn enable() -> Option<&'static WordList> {
    static LIST: OnceLock<Option<WordList>> = OnceLock::new();
    LIST.get_or_init(|| data("enable1.txt").map(|text| WordList::parse(&text))).as_ref()
}
