//! Hangman: guess a word letter by letter, before too many misses.

mod greedy;

pub use greedy::Greedy;

use crate::{Word, WordList, WordSource, letters};
use itertools::Itertools;
use permille_config::{Fault, Int};
use permille_sim::rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Observe, Outcome, Status};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MAX_ALPHABET: usize = 64;

/// A game of hangman.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HangmanConfig {
    /// The word list.
    #[serde(default)]
    words: WordSource,
    /// The letters in the secret word.
    #[serde(default)]
    length: Int<1, 64, 6>,
    /// The secret is one of this many commonest words of the list.
    #[serde(default)]
    vocabulary: Int<1, 100_000_000, 100_000_000>,
    /// The miss on which the game is lost.
    #[serde(default)]
    misses: Int<1, 64, 6>,
}

impl HangmanConfig {
    /// The word list that it names.
    pub fn words(&self) -> &WordSource {
        &self.words
    }
}

/// The rules. An action is a letter's place in [`alphabet`](Hangman::alphabet).
#[derive(Clone, Debug)]
pub struct Hangman {
    config: HangmanConfig,
    list: WordList,
    alphabet: Vec<String>,
    /// Every word of the right length, commonest first. The first `secrets` may be the secret.
    entries: Arc<[Entry]>,
    secrets: u32,
}

#[derive(Debug)]
struct Entry {
    rank: u32,
    spelling: Box<[u8]>,
    /// A bit for each letter that it has.
    set: u64,
}

impl Entry {
    /// A bit for each place that holds the letter.
    fn places(&self, letter: u8) -> u64 {
        if self.set >> letter & 1 == 0 {
            0
        } else {
            self.spelling
                .iter()
                .rev()
                .fold(0, |places, &own| places << 1 | u64::from(own == letter))
        }
    }
}

/// A game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HangmanState {
    secret: u32,
    guessed: u64,
}

/// What the guesser knows.
#[derive(Clone, Copy)]
pub struct Gallows<'a> {
    secret: &'a Entry,
    guessed: u64,
}

impl Gallows<'_> {
    /// The letter at each place, where it has been guessed.
    pub fn shown(&self) -> impl Iterator<Item = Option<u8>> {
        self.secret.spelling.iter().map(|&letter| self.is_guessed(letter).then_some(letter))
    }

    /// Whether a letter has been tried.
    pub fn is_guessed(&self, letter: u8) -> bool {
        self.guessed.checked_shr(letter.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// The wrong guesses.
    pub fn misses(&self) -> u32 {
        (self.guessed & !self.secret.set).count_ones()
    }

    fn allows(&self, entry: &Entry) -> bool {
        (entry.set ^ self.secret.set) & self.guessed == 0
            && self
                .shown()
                .zip(&entry.spelling)
                .all(|(shown, &letter)| shown == self.is_guessed(letter).then_some(letter))
    }
}

impl Hangman {
    /// Checks that the list has a word to hide, in an alphabet of at most 64 letters.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: HangmanConfig, list: &WordList) -> Result<Self, Fault> {
        let words = list
            .iter()
            .filter(|word| letters(word.text()).count() == config.length.usize())
            .collect_vec();
        let used: std::collections::BTreeSet<_> =
            list.iter().flat_map(|word| letters(word.text())).collect();
        let alphabet = used.into_iter().collect_vec();
        if alphabet.len() > MAX_ALPHABET {
            return Err(Fault::at(
                "words",
                format_args!(
                    "the list has {} letters, and hangman allows {MAX_ALPHABET}",
                    alphabet.len()
                ),
            ));
        }
        let secrets = words.partition_point(|word| word.rank() < config.vocabulary.u32()) as u32;
        if secrets == 0 {
            let key = if words.is_empty() { "length" } else { "vocabulary" };
            return Err(Fault::at(
                key,
                format_args!("there is no word of {} letters to hide", config.length),
            ));
        }
        let entry = |word: &Word<'_>| {
            let spelling: Box<[u8]> = letters(word.text())
                .map(|letter| alphabet.partition_point(|known| *known < letter) as u8)
                .collect();
            Entry {
                rank: word.rank(),
                set: spelling.iter().fold(0, |set, letter| set | 1 << letter),
                spelling,
            }
        };
        let entries = words.iter().map(entry).collect();
        Ok(Self {
            config,
            list: list.clone(),
            entries,
            secrets,
            alphabet: alphabet.into_iter().map(str::to_owned).collect(),
        })
    }

    /// The game with its defaults filled in.
    pub fn config(&self) -> &HangmanConfig {
        &self.config
    }

    /// The word list.
    pub fn words(&self) -> &WordList {
        &self.list
    }

    /// The letters, in order.
    pub fn alphabet(&self) -> &[String] {
        &self.alphabet
    }

    /// The miss on which the game is lost.
    pub fn miss_limit(&self) -> u32 {
        self.config.misses.u32()
    }

    /// The word to be guessed.
    pub fn secret(&self, state: &HangmanState) -> Option<Word<'_>> {
        self.list.get(self.entries.get(state.secret as usize)?.rank)
    }
}

impl Game for Hangman {
    type State = HangmanState;
    type Action = u8;

    fn start(&self, chance: &mut impl Chance) -> HangmanState {
        HangmanState { secret: chance.below(self.secrets), guessed: 0 }
    }

    fn status(&self, state: &HangmanState) -> Status {
        let seen = self.observe(state, 0);
        match seen.secret.set & !state.guessed {
            0 => Status::Over(Outcome::Win),
            _ if seen.misses() >= self.miss_limit() => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, state: &HangmanState, out: &mut Actions<u8>) {
        out.extend(
            (0..self.alphabet.len() as u8).filter(|letter| state.guessed >> letter & 1 == 0),
        );
    }

    fn advance(&self, state: &mut HangmanState, letter: Legal<u8>, _: &mut impl Chance) {
        state.guessed |= 1 << *letter;
    }

    fn progress(&self, state: &HangmanState) -> u32 {
        (u64::from(DONE) * self.observe(state, 0).shown().flatten().count() as u64
            / self.config.length.u64()) as u32
    }

    fn counters(&self) -> &[&'static str] {
        &["misses"]
    }

    fn count(&self, state: &HangmanState, _: usize) -> i64 {
        self.observe(state, 0).misses().into()
    }

    fn redeal_hidden(&self, state: &mut HangmanState, _: u8, chance: &mut impl Chance) {
        let seen = self.observe(state, 0);
        let possible = || (0..self.secrets).filter(|&at| seen.allows(&self.entries[at as usize]));
        let secret = possible().nth(chance.below(possible().count() as u32) as usize);
        state.secret = secret.unwrap_or(state.secret);
    }

    fn show(&self, state: &HangmanState) -> String {
        let seen = self.observe(state, 0);
        let mut shown = seen
            .shown()
            .map(|letter| letter.map_or("_", |letter| &self.alphabet[usize::from(letter)]));
        format!("{}   misses {} of {}", shown.join(" "), seen.misses(), self.miss_limit())
    }

    fn show_action(&self, _: &HangmanState, &letter: &u8) -> String {
        format!("guess {}", self.alphabet.get(usize::from(letter)).map_or("?", String::as_str))
    }
}

impl Observe for Hangman {
    type Seen<'a> = Gallows<'a>;

    fn observe<'a>(&'a self, state: &'a HangmanState, _: u8) -> Gallows<'a> {
        Gallows { secret: &self.entries[state.secret as usize], guessed: state.guessed }
    }
}

permille_sim::precompile!(Hangman, permille_sim::StandardBot<u8, Greedy>);
