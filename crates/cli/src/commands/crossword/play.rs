//! A reactive crossword, played a line at a time.
#![expect(clippy::disallowed_methods, reason = "the puzzle reacts to real time")]

use crate::commands::Outcome;
use crate::output::{print, tell};
use permille::config::{Document, Error, Fault, files, printable};
use permille::words::crossword::{Bank, Event, Session, SessionConfig};
use permille::words::{WordNet, WordSource, letters};
use serde_json::json;
use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use unicode_width::UnicodeWidthStr;

const HELP: &str =
    "Type any answer. `3a` or `3d` says which clue you are stuck on, and `/show` gives it away.
`/off` and `/on` switch adaptation, and `/quit` stops.\n";

#[derive(clap::Args)]
pub(super) struct Play {
    /// Play a puzzle that adapts to you, in the terminal
    #[arg(long, conflicts_with_all = ["width", "height", "effort", "title", "json", "out"])]
    pub(super) play: bool,
    /// How it adapts: static, reactive or hints
    #[arg(long, requires = "play")]
    mode: Option<String>,
    /// Keep the game in this file, and resume it if the file is there
    #[arg(long, value_name = "FILE", requires = "play")]
    save: Option<PathBuf>,
}

fn bank(words: &Document, wordnet: Option<&str>) -> Result<Bank, Error> {
    let read = |folder: &str| {
        WordNet::read(|file| files::read(&Path::new(folder).join(file), files::MAX_BYTES))
    };
    let wordnet = wordnet.map(read).transpose()?.unwrap_or_default();
    words.read(|source: WordSource| {
        let list = source.load(|_| Err(Fault::new("expected the words")))?;
        let list = list.with_clues(|word| wordnet.clue(word).map(str::to_owned));
        if list.iter().all(|word| word.clue().is_none()) {
            return Err(Fault::new("no word has a clue")
                .with_help("add a column of clues, headed `word,clue` if they are numbers, or pass --wordnet"));
        }
        if let [first, ..] = list.skipped() {
            tell(&printable(&format!(
                "warning: {} of the list's lines cannot be used with --play; the first is line {}, `{}`: {}",
                list.skipped().len(), first.line, first.text, first.reason
            )));
        }
        Bank::new(&list)
    })
}

impl Play {
    fn start(
        &self,
        bank: &Bank,
        difficulty: Option<&str>,
        seed: Option<u64>,
    ) -> Result<Session, Error> {
        if let Some(path) = self.save.as_ref().filter(|path| path.exists()) {
            let session = Session::load(bank, files::read(path, Document::MAX_BYTES)?);
            if session.is_ok() {
                tell(&printable(&format!("Resuming {}, with its own settings.", path.display())));
            }
            return session
                .map_err(|cause| Error::new(path.display().to_string(), Fault::new(cause)));
        }
        let mut rules =
            Document::from_value("permille crossword", json!({ "size": 21, "spreadPermille": 50 }));
        for (key, value) in [("difficulty", difficulty), ("mode", self.mode.as_deref())] {
            value.iter().try_for_each(|value| rules.set(&format!("--{key}"), key, value))?;
        }
        let seed = seed
            .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()));
        rules.read(|rules: SessionConfig| Session::new(bank, rules, seed))
    }

    fn keep(&self, session: &Session) -> Result<(), Error> {
        self.save.iter().try_for_each(|path| files::write(path, session.save()))
    }

    pub(super) fn run(
        &self,
        words: &Document,
        wordnet: Option<&str>,
        difficulty: Option<&str>,
        seed: Option<u64>,
    ) -> Outcome {
        let mut session = self.start(&bank(words, wordnet)?, difficulty, seed)?;
        self.keep(&session)?;
        print(&format!("{HELP}{}", board(&session)))?;
        // Lines come from a thread, so that a hint can arrive while the player is thinking.
        let (sender, lines) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            std::io::stdin()
                .lock()
                .split(b'\n')
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let (started, mut counted, mut focus) = (Instant::now(), 0, None);
        while !session.is_finished() {
            let line = match lines.recv_timeout(Duration::from_millis(250)) {
                Ok(line) => String::from_utf8_lossy(&line).trim().to_lowercase(),
                Err(RecvTimeoutError::Timeout) => String::new(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let now = started.elapsed().as_millis();
            let mut events = session.wait(u32::try_from(now - counted).unwrap_or(u32::MAX));
            counted = now;
            if line == "/quit" {
                break;
            } else if !line.is_empty() {
                match obey(&mut session, &line, &mut focus) {
                    Ok(more) => events.extend(more),
                    Err(reply) => print(&format!("{reply}\n"))?,
                }
            }
            if !events.is_empty() {
                self.keep(&session)?;
                let news: String = events.iter().map(|&event| news(&session, event)).collect();
                print(&format!("{}{news}", board(&session)))?;
            }
        }
        Ok(self.keep(&session).map(|()| true)?)
    }
}

/// Carries out a line, or gives the reply to one that changes nothing on the board.
fn obey(
    session: &mut Session,
    line: &str,
    focus: &mut Option<usize>,
) -> Result<Vec<Event>, String> {
    let entries = session.puzzle().entries();
    let mut open = (0..entries.len()).filter(|&at| !session.is_solved(at));
    if let Some(entry) = open.clone().find(|&at| entries[at].accepts(line)) {
        return Ok(session.guess(entry, line));
    }
    let short = |at: usize| format!("{}{:.1}", entries[at].number, entries[at].direction);
    if let Some(entry) = open.clone().find(|&at| short(at) == line) {
        *focus = Some(entry);
        session.focus(entry);
        return Err(format!("Working on {}.", label(session, entry)));
    }
    match line {
        "/show" => {
            let entry = focus.filter(|&at| !session.is_solved(at)).or(open.next());
            Ok(entry.map(|entry| session.reveal(entry)).unwrap_or_default())
        }
        "/on" | "/off" => {
            session.set_adaptive(line == "/on");
            Err(format!("Adaptation is {}.", &line[1..]))
        }
        _ if line.starts_with('/') => Err(HELP.trim_end().to_owned()),
        _ => Err("That is none of the open answers.".to_owned()),
    }
}

fn label(session: &Session, entry: usize) -> String {
    let entry = &session.puzzle().entries()[entry];
    format!("{} {}", entry.number, entry.direction)
}

fn news(session: &Session, event: Event) -> String {
    match event {
        Event::Solved(at) => {
            format!("{} is {}.\n", label(session, at), session.puzzle().entries()[at].answer)
        }
        Event::Hint(at) => format!("An easy one to help: {}.\n", label(session, at)),
        Event::Eased => "The next words will be easier.\n".to_owned(),
        Event::Finished => format!("Finished: all {} words.\n", session.puzzle().entries().len()),
        _ => String::new(),
    }
}

/// The grid as far as it has grown, and the open clues.
fn board(session: &Session) -> String {
    let (entries, mut cells, mut clues) =
        (session.puzzle().entries(), BTreeMap::new(), String::new());
    for (at, entry) in entries.iter().enumerate() {
        let pattern = session.pattern(at).unwrap_or_default();
        for ((row, column, _), seen) in entry.cells().zip(letters(&pattern)) {
            cells.insert((row, column), seen.replace('?', "_"));
        }
        if !session.is_solved(at) {
            let clue = printable(entry.clue.as_deref().unwrap_or_default());
            clues += &format!(
                "{:>9}  {clue} ({})  {}\n",
                label(session, at),
                entry.enumeration,
                pattern.replace('?', "_")
            );
        }
    }
    for entry in entries {
        let first = cells.get_mut(&(entry.row, entry.column)).filter(|cell| *cell == "_");
        first.into_iter().for_each(|cell| *cell = entry.number.to_string());
    }
    let span = |along: fn(&(u32, u32)) -> u32| {
        cells.keys().map(along).min().unwrap_or(0)..=cells.keys().map(along).max().unwrap_or(0)
    };
    let line = |row| {
        let shown =
            span(|cell| cell.1).map(|column| cells.get(&(row, column)).map_or("", String::as_str));
        let line: String = shown.map(|cell| " ".repeat(3 - cell.width().min(3)) + cell).collect();
        format!("{}\n", line.trim_end())
    };
    format!("\n{}\n{clues}", span(|cell| cell.0).map(line).collect::<String>())
}
