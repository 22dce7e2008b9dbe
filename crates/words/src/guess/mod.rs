//! Guess a word in a few tries. Each letter of a guess is marked in place, elsewhere or absent.
//!
//! ```
//! use permille_words::guess::{Mark::*, WordGuess};
//! use permille_words::sim::{Game, Observe};
//! use permille_words::{WordList, config::from_json, rng::{Purpose, Stream}};
//!
//! let game = WordGuess::new(from_json(r#"{ "answer": "abide" }"#)?, &WordList::parse("speed\nabide"))?;
//! let mut luck = Stream::new(1, Purpose::new("world"), 0);
//! let mut state = game.start(&mut luck);
//! let speed = game.dictionary().find("speed").ok_or("no such word")?;
//! game.apply(&mut state, speed, &mut luck)?;
//! assert_eq!(*game.observe(&state, 0).marks(0), [Absent, Absent, Elsewhere, Absent, Elsewhere]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dictionary;
mod guesser;

pub use dictionary::Dictionary;
pub use guesser::{Guesser, GuesserConfig};

use crate::{WordList, WordSource, letters, normalize};
use dictionary::{MAX_LENGTH, members};
use itertools::Itertools;
use permille_config::{Fault, Int, Within, brief};
use permille_sim::rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Observe, Outcome, Status};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MAX_GUESSES: usize = 20;

/// A word to guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct WordGuessConfig {
    /// The word, which must be in the list.
    answer: String,
    /// The tries allowed.
    #[serde(default)]
    guesses: Int<1, 20, 6>,
    /// The word list. Those of the answer's length may be guessed.
    #[serde(default)]
    words: WordSource,
}

impl WordGuessConfig {
    /// The word list that it names.
    pub fn words(&self) -> &WordSource {
        &self.words
    }

    /// The letters in its answer.
    pub fn length(&self) -> usize {
        letters(&normalize(&self.answer)).count()
    }
}

/// What a guess is told of one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    /// The answer has no more of it.
    Absent,
    /// The answer has it in another place.
    Elsewhere,
    /// The answer has it here.
    InPlace,
}

/// The marks of one guess, as a slice.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    marks: [Mark; MAX_LENGTH],
    length: usize,
}

impl std::ops::Deref for Marks {
    type Target = [Mark];

    fn deref(&self) -> &[Mark] {
        &self.marks[..self.length]
    }
}

impl Marks {
    /// In-place marks come first. Each other letter of the answer then pays for one "elsewhere", from the left.
    fn new(guess: &[u8], answer: &[u8]) -> Self {
        let (mut marks, mut spent) = ([Mark::Absent; MAX_LENGTH], 0_u32);
        for place in (0..guess.len()).filter(|&place| guess[place] == answer[place]) {
            marks[place] = Mark::InPlace;
            spent |= 1 << place;
        }
        for (mark, &letter) in
            marks.iter_mut().zip(guess).filter(|(mark, _)| **mark == Mark::Absent)
        {
            if let Some(place) =
                (0..answer.len()).find(|&place| spent >> place & 1 == 0 && answer[place] == letter)
            {
                *mark = Mark::Elsewhere;
                spent |= 1 << place;
            }
        }
        Self { marks, length: guess.len() }
    }
}

/// The rules. An action is a word's number in the [`Dictionary`].
#[derive(Clone, Debug)]
pub struct WordGuess {
    config: WordGuessConfig,
    dictionary: Arc<Dictionary>,
    answer: u32,
}

/// A game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordGuessState {
    answer: u32,
    guesses: [u32; MAX_GUESSES],
    made: usize,
}

/// What the guesser knows.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    dictionary: &'a Dictionary,
    state: &'a WordGuessState,
}

impl Rows<'_> {
    /// The guesses so far.
    pub fn guesses(&self) -> &[u32] {
        &self.state.guesses[..self.state.made]
    }

    /// The marks of one of them.
    ///
    /// # Panics
    /// If that many guesses have not been made.
    pub fn marks(&self, row: usize) -> Marks {
        Marks::new(
            self.dictionary.spelling(self.guesses()[row]),
            self.dictionary.spelling(self.state.answer),
        )
    }

    /// Keeps the words that fit these rows.
    fn keep_fitting(&self, words: &mut [u64], rows: std::ops::Range<usize>) {
        rows.for_each(|row| {
            self.dictionary.keep_fitting(words, self.guesses()[row], &self.marks(row))
        });
    }
}

impl WordGuess {
    /// Checks that the answer is a word of the list.
    ///
    /// # Errors
    /// If it is not, or as [`Dictionary::new`].
    pub fn new(config: WordGuessConfig, list: &WordList) -> Result<Self, Fault> {
        let dictionary = Dictionary::new(list, config.length()).within("answer")?;
        Self::with_dictionary(config, Arc::new(dictionary))
    }

    /// The same with a dictionary that is already made, which is most of the work.
    ///
    /// # Errors
    /// If the answer is not in it.
    pub fn with_dictionary(
        config: WordGuessConfig,
        dictionary: Arc<Dictionary>,
    ) -> Result<Self, Fault> {
        let answer = dictionary.find(&config.answer).ok_or_else(|| {
            Fault::at(
                "answer",
                format_args!("`{}` is not among the `words`", brief(&config.answer)),
            )
        })?;
        Ok(Self { config, dictionary, answer })
    }

    /// The game with its defaults filled in.
    pub fn config(&self) -> &WordGuessConfig {
        &self.config
    }

    /// The word list.
    pub fn words(&self) -> &WordList {
        self.dictionary.list()
    }

    /// The words that may be guessed.
    pub fn dictionary(&self) -> &Arc<Dictionary> {
        &self.dictionary
    }

    /// Numbers about the answer that help to predict how hard people find it, by name.
    pub fn facts(&self) -> Vec<(&'static str, f64)> {
        let (dictionary, answer) = (&self.dictionary, self.dictionary.spelling(self.answer));
        let rarity = |which: usize| {
            answer
                .iter()
                .enumerate()
                .map(|(place, &letter)| -libm::log(dictionary.shares(letter, place)[which]))
                .collect_vec()
        };
        let is_neighbour = |&word: &u32| {
            dictionary.spelling(word).iter().zip(answer).filter(|(a, b)| a != b).count() == 1
        };
        let neighbours = (0..dictionary.words()).filter(is_neighbour).collect_vec();
        vec![
            ("surprisal", dictionary.word(self.answer).map_or(0.0, |word| word.surprisal())),
            ("distinct letters", answer.iter().unique().count() as f64),
            ("letter rarity", rarity(1).iter().sum()),
            ("rarest letter", rarity(1).into_iter().fold(0.0, f64::max)),
            ("placed letter rarity", rarity(0).iter().sum()),
            ("neighbours", neighbours.len() as f64),
            ("commoner neighbours", neighbours.partition_point(|&word| word < self.answer) as f64),
        ]
    }
}

impl Game for WordGuess {
    type State = WordGuessState;
    type Action = u32;

    fn start(&self, _: &mut impl Chance) -> WordGuessState {
        WordGuessState { answer: self.answer, guesses: [0; MAX_GUESSES], made: 0 }
    }

    fn status(&self, state: &WordGuessState) -> Status {
        match state.guesses[..state.made].last() {
            Some(&last) if last == state.answer => Status::Over(Outcome::Win),
            _ if state.made >= self.config.guesses.usize() => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &WordGuessState, out: &mut Actions<u32>) {
        out.extend(0..self.dictionary.words());
    }

    fn allows(&self, _: &WordGuessState, &word: &u32) -> bool {
        word < self.dictionary.words()
    }

    fn random_action(
        &self,
        _: &WordGuessState,
        _: &mut Actions<u32>,
        chance: &mut impl Chance,
    ) -> Option<Legal<u32>> {
        Some(Legal::vouch(chance.below(self.dictionary.words())))
    }

    fn advance(&self, state: &mut WordGuessState, word: Legal<u32>, _: &mut impl Chance) {
        state.guesses[state.made] = *word;
        state.made += 1;
    }

    /// A letter in place counts as two that are elsewhere, in the best guess so far.
    fn progress(&self, state: &WordGuessState) -> u32 {
        let points = |row: usize| {
            self.observe(state, 0).marks(row).iter().map(|&mark| mark as u32).sum::<u32>()
        };
        (0..state.made).map(points).max().unwrap_or(0) * DONE
            / (2 * self.dictionary.length() as u32)
    }

    fn redeal_hidden(&self, state: &mut WordGuessState, _: u8, chance: &mut impl Chance) {
        let mut words = Vec::new();
        self.dictionary.fill(&mut words, u32::MAX);
        self.observe(state, 0).keep_fitting(&mut words, 0..state.made);
        state.answer = chance.pick(&members(&words).collect_vec()).copied().unwrap_or(state.answer);
    }

    fn show(&self, state: &WordGuessState) -> String {
        let rows = self.observe(state, 0);
        let row = |(row, &word): (usize, &u32)| {
            let marks: String =
                rows.marks(row).iter().map(|&mark| ['.', '?', '='][mark as usize]).collect();
            format!("{}  {marks}", self.show_action(state, &word))
        };
        match rows.guesses() {
            [] => "No guess yet".to_owned(),
            guesses => guesses.iter().enumerate().map(row).join("\n"),
        }
    }

    fn show_action(&self, state: &WordGuessState, word: &u32) -> String {
        let spelling = if self.allows(state, word) { self.dictionary.spelling(*word) } else { &[] };
        spelling.iter().map(|&letter| self.dictionary.letter(letter)).collect()
    }
}

impl Observe for WordGuess {
    type Seen<'a> = Rows<'a>;

    fn observe<'a>(&'a self, state: &'a WordGuessState, _: u8) -> Rows<'a> {
        Rows { dictionary: &self.dictionary, state }
    }
}

permille_sim::precompile!(WordGuess, permille_sim::StandardBot<u32, Guesser>);

#[test]
fn the_index_keeps_just_the_words_that_give_the_same_marks() {
    let words = (0..243).map(|number: usize| {
        String::from_iter([1, 3, 9, 27, 81].map(|unit| ['a', 'b', 'c'][number / unit % 3]))
    });
    let dictionary = Dictionary::new(&WordList::parse(&words.format("\n").to_string()), 5).unwrap();
    let marks = |guess, answer| Marks::new(dictionary.spelling(guess), dictionary.spelling(answer));
    for (guess, answer) in (0..243).cartesian_product((0..243).step_by(7)) {
        let mut kept = Vec::new();
        dictionary.fill(&mut kept, u32::MAX);
        dictionary.keep_fitting(&mut kept, guess, &marks(guess, answer));
        assert!(
            members(&kept)
                .eq((0..243).filter(|&other| *marks(guess, other) == *marks(guess, answer)))
        );
    }
}
