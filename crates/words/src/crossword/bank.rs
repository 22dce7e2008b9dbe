//! The words that reactive puzzles draw on.

use super::answers::Answer;
use super::grid::Alphabet;
use crate::WordList;
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use std::sync::Arc;

/// The least and greatest surprisal among Biemer and Cooper's words, and their hard level's.
pub(super) const EASIEST: f64 = 1.32;
pub(super) const HARD: f64 = 16.57;
pub(super) const RAREST: f64 = 26.74;

const HINT_WORDS: usize = 200;

/// A word list made ready for any number of [`Session`](super::Session)s. Clones share it.
///
/// Difficulties are set on the scale of Biemer and Cooper's list, whose surprisals run from 1.32 to
/// 26.74. A list that passes 16.57 keeps its own up to there, and is stretched above. Any other is
/// spread evenly over the scale by rank, so that all five differ even in a short list.
#[derive(Clone, Debug)]
pub struct Bank(pub(super) Arc<Inner>);

#[derive(Debug)]
pub(super) struct Inner {
    pub(super) alphabet: Alphabet,
    /// From the easiest.
    pub(super) words: Vec<Banked>,
    /// The easiest words, from the shortest.
    pub(super) hints: Vec<Banked>,
}

#[derive(Clone, Debug)]
pub(super) struct Banked {
    pub(super) answer: Answer,
    pub(super) letters: Vec<u32>,
    /// In thousandths.
    pub(super) surprisal: u32,
}

impl Bank {
    /// Takes the words of four letters or more. If most words are shorter, as in Chinese, two will
    /// do. If some words have clues, only those are taken.
    ///
    /// # Errors
    /// If too few words are usable.
    pub fn new(list: &WordList) -> Result<Self, Fault> {
        let has_clues = list.iter().any(|word| word.clue().is_some());
        let usable = list.iter().filter(|word| word.clue().is_some() == has_clues);
        let usable = usable
            .filter_map(|word| Some((Answer::of(word).ok()?, word.surprisal())))
            .collect_vec();
        let [_, .., (_, rarest)] = usable[..] else {
            return Err(Fault::new("a reactive puzzle needs a list of at least two words"));
        };
        let (last, mut alphabet) = ((usable.len() - 1) as f64, Alphabet::default());
        let banked = |(rank, (answer, own)): (usize, (Answer, f64))| {
            let scaled = match own {
                _ if rarest <= HARD => EASIEST + (RAREST - EASIEST) * rank as f64 / last,
                ..=HARD => own,
                _ => HARD + (RAREST - HARD) * (own - HARD) / (rarest - HARD),
            };
            Banked {
                letters: alphabet.spell(&answer.text),
                answer,
                surprisal: (1000.0 * scaled) as u32,
            }
        };
        let mut words = usable.into_iter().enumerate().map(banked).collect_vec();
        let long = 2 * words.iter().filter(|word| word.letters.len() >= 4).count() > words.len();
        words.retain(|word| !long || word.letters.len() >= 4);
        let easiest = words.iter().take(HINT_WORDS).cloned();
        let hints = easiest.ordered_by_key(|word| word.letters.len()).collect();
        Ok(Self(Arc::new(Inner { alphabet, words, hints })))
    }

    /// The first word that is at least this surprising.
    pub(super) fn index_of(&self, surprisal: f64) -> usize {
        let words = &self.0.words;
        words
            .partition_point(|word| word.surprisal < (1000.0 * surprisal) as u32)
            .min(words.len() - 1)
    }
}
