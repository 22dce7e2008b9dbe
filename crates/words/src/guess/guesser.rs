//! A bot that guesses as people do: a word that fits, and more often a common one.

use super::WordGuess;
use super::dictionary::members;
use itertools::Itertools;
use permille_config::{Fault, Int, Within, brief};
use permille_sim::math::{Permille, Ratio};
use permille_sim::rng::{Chance, Stream};
use permille_sim::{Bot, Legal, View};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The weight of the commonest word.
const HEAVIEST: f64 = 1e9;

/// How a [`Guesser`] plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct GuesserConfig {
    /// It thinks first of this many commonest words of the answer's length, and of others only when none of those fits.
    pub vocabulary: Option<Int<1, 100_000_000>>,
    /// A word's chance goes with its frequency to this power, from 0 to 2. At 0, the default, all that fit are alike.
    pub liking: Option<Ratio>,
    /// It opens with one of these.
    #[serde(default)]
    pub openers: Vec<String>,
    /// Its chance, at each guess, of heeding only the last guess's marks.
    #[serde(default)]
    pub lapse_permille: Permille,
}

/// A bot for one game's dictionary.
#[derive(Clone, Debug)]
pub struct Guesser {
    /// The weights of the words before each, and of them all.
    cumulative: Arc<[u64]>,
    vocabulary: u32,
    openers: Arc<[u32]>,
    lapse: Permille,
    /// The words that it knows and that fit the rows that it has `heeded`.
    fitting: Vec<u64>,
    heeded: usize,
    scratch: Vec<u64>,
}

impl Guesser {
    /// A bot for this game, or any other with the same dictionary.
    ///
    /// # Errors
    /// If an opener cannot be guessed, or the liking is out of range.
    pub fn new(game: &WordGuess, config: &GuesserConfig) -> Result<Self, Fault> {
        let (dictionary, liking) = (game.dictionary(), config.liking.map_or(0.0, Ratio::to_f64));
        if !(0.0..=2.0).contains(&liking) {
            return Err(Fault::at("liking", "expected a power from 0 to 2"));
        }
        let find = |(at, word): (usize, &String)| {
            dictionary.find(word).ok_or_else(|| {
                Fault::at(
                    at,
                    format_args!(
                        "`{}` is not among the words of {} letters",
                        brief(word),
                        dictionary.length()
                    ),
                )
            })
        };
        let openers: Vec<_> =
            config.openers.iter().enumerate().map(find).try_collect().within("openers")?;
        let surprisal = |word: u32| dictionary.word(word).map_or(0.0, |word| word.surprisal());
        let weights = (0..dictionary.words()).map(|word| {
            (HEAVIEST * libm::exp(liking * (surprisal(0) - surprisal(word)).min(0.0))).max(1.0)
                as u64
        });
        let sums = weights.scan(0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        Ok(Self {
            cumulative: [0].into_iter().chain(sums).collect(),
            vocabulary: config.vocabulary.map_or(u32::MAX, Int::u32).min(dictionary.words()),
            openers: openers.into(),
            lapse: config.lapse_permille,
            fitting: Vec::new(),
            heeded: 0,
            scratch: Vec::new(),
        })
    }

    fn draw(&self, words: &[u64], own: &mut Stream) -> Option<u32> {
        let weight =
            |word: u32| self.cumulative[word as usize + 1] - self.cumulative[word as usize];
        let total = Some(members(words).map(weight).sum()).filter(|&total| total > 0)?;
        let mut left = own.below_u64(total);
        members(words)
            .find(|&word| left.checked_sub(weight(word)).map(|rest| left = rest).is_none())
    }

    fn opening(&self, own: &mut Stream) -> u32 {
        if !self.openers.is_empty() {
            return self.openers[own.below(self.openers.len() as u32) as usize];
        }
        let drawn = own.below_u64(self.cumulative[self.vocabulary as usize]);
        self.cumulative.partition_point(|&sum| sum <= drawn) as u32 - 1
    }
}

impl Bot<WordGuess> for Guesser {
    fn choose(&mut self, view: &mut View<'_, WordGuess>, own: &mut Stream) -> Option<Legal<u32>> {
        let (dictionary, rows) = (view.game().dictionary(), view.seen());
        let made = rows.guesses().len();
        if self.cumulative.len() != dictionary.words() as usize + 1 {
            return None;
        }
        if made == 0 {
            self.heeded = 0;
            return Some(Legal::vouch(self.opening(own)));
        }
        if self.heeded == 0 {
            dictionary.fill(&mut self.fitting, self.vocabulary);
        }
        rows.keep_fitting(&mut self.fitting, self.heeded..made);
        self.heeded = made;
        let (lapses, out_of) = self.lapse.fraction();
        let mut word = None;
        if lapses > 0 && own.odds(lapses, out_of) {
            dictionary.fill(&mut self.scratch, self.vocabulary);
            rows.keep_fitting(&mut self.scratch, made - 1..made);
            word = self.draw(&self.scratch, own).filter(|word| !rows.guesses().contains(word));
        }
        word = word.or_else(|| self.draw(&self.fitting, own));
        if word.is_none() {
            dictionary.fill(&mut self.fitting, u32::MAX);
            rows.keep_fitting(&mut self.fitting, 0..made);
            word = self.draw(&self.fitting, own);
        }
        word.map(Legal::vouch)
    }

    fn begin(&mut self) {
        self.heeded = 0;
    }
}
