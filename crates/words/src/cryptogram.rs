//! Cryptograms: a substitution cipher, and a solver whose success rates the puzzle.

use crate::WordList;
use crate::text::{is_letter, letters, normalize};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_sim::rng::Chance;
use std::collections::BTreeMap;

const MAX_LETTERS: usize = 10_000;
/// A list with more letters than this has no alphabet to shuffle, so its text gets number codes.
const MAX_ALPHABET: usize = 64;
/// The partial keys kept after each word.
const BEAM: usize = 300;
/// The commonest words tried for each word of the cipher, and the most cipher words used.
const CANDIDATES: usize = 1500;
const MAX_WORDS: usize = 60;
/// The surprisal of a word that is in no list, for the word and for each of its letters.
const UNKNOWN_WORD: (f64, f64) = (14.0, 2.0);

/// A text with each letter replaced. Spaces and punctuation stay.
#[derive(Clone, Debug)]
pub struct Cryptogram {
    list: WordList,
    /// Each grapheme of the text, and its symbol if it is a letter.
    text: Vec<(String, Option<usize>)>,
    /// What each symbol is shown as.
    symbols: Vec<String>,
    coded: bool,
}

/// How much of a puzzle a solver recovers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Its reading of the text.
    pub text: String,
    /// The letters that it got right.
    pub right: u64,
    /// The letters in all.
    pub letters: u64,
}

/// The list's letters, commonest first in running text.
fn by_frequency(list: &WordList) -> Vec<&str> {
    let mut weights = BTreeMap::new();
    for word in list.iter() {
        let probability = libm::exp(-word.surprisal());
        letters(word.text())
            .for_each(|letter| *weights.entry(letter).or_insert(0.0) += probability);
    }
    weights
        .into_iter()
        .ordered_by(|a: &(_, f64), b| b.1.total_cmp(&a.1))
        .map(|entry| entry.0)
        .collect()
}

/// Each item as the place where it first occurs, which a substitution keeps.
fn pattern<T: PartialEq>(items: &[T]) -> Vec<usize> {
    items.iter().map(|item| items.iter().take_while(|other| *other != item).count()).collect()
}

impl Cryptogram {
    /// Enciphers a text in the list's language. In an alphabet, each letter becomes another and
    /// never itself. In Chinese, or any script with over 64 letters, each becomes a number.
    ///
    /// # Errors
    /// If the text cannot be enciphered in that language.
    pub fn new(text: &str, list: &WordList, chance: &mut impl Chance) -> Result<Self, Fault> {
        let text = normalize(text);
        let used = letters(&text).filter(|letter| is_letter(letter)).collect_vec();
        if used.is_empty() || used.len() > MAX_LETTERS {
            return Err(Fault::new(format_args!(
                "expected 1 to {MAX_LETTERS} letters, found {}",
                used.len()
            )));
        }
        let mut alphabet = by_frequency(list)
            .into_iter()
            .chain(used.iter().copied())
            .ordered()
            .dedup()
            .collect_vec();
        let coded = alphabet.len() > MAX_ALPHABET
            || used.iter().any(|letter| {
                ('\u{2e80}'..'\u{a000}').contains(&letter.chars().next().unwrap_or('a'))
            });
        if coded {
            alphabet = used.into_iter().ordered().dedup().collect();
        }
        let mut key = (0..alphabet.len() as u32).collect_vec();
        if coded {
            chance.shuffle(&mut key);
        } else if !chance.derange(&mut key) {
            return Err(Fault::new("with only one letter, there is no other for it to become"));
        }
        let symbol =
            |at: usize| if coded { format!("[{}]", at + 1) } else { alphabet[at].to_uppercase() };
        let text = letters(&text)
            .map(|part| {
                (part.to_owned(), alphabet.binary_search(&part).ok().map(|at| key[at] as usize))
            })
            .collect();
        Ok(Self {
            list: list.clone(),
            text,
            symbols: (0..alphabet.len()).map(symbol).collect(),
            coded,
        })
    }

    /// The puzzle.
    pub fn cipher(&self) -> String {
        self.spell(|symbol| &self.symbols[symbol])
    }

    /// Each symbol in the puzzle, with the letter that it stands for.
    pub fn key(&self) -> BTreeMap<&str, &str> {
        self.text
            .iter()
            .filter_map(|(letter, symbol)| {
                Some((self.symbols[(*symbol)?].as_str(), letter.as_str()))
            })
            .collect()
    }

    fn spell<'a>(&'a self, letter: impl Fn(usize) -> &'a str) -> String {
        self.text.iter().map(|(part, symbol)| symbol.map_or(part.as_str(), &letter)).collect()
    }

    /// Gives the commonest symbol the commonest letter, and so on.
    pub fn attack_by_frequency(&self) -> Attack {
        self.complete(&by_frequency(&self.list), vec![None; self.symbols.len()])
    }

    /// Fits words of the list to the puzzle's, commonest first, and falls back on frequency for
    /// the symbols left. It uses only the symbols and the gaps between words.
    pub fn attack_by_words(&self) -> Attack {
        let alphabet = by_frequency(&self.list);
        if self.coded {
            return self.attack_by_frequency();
        }
        // The halves of "didn't" are in no list, and would be fitted to the wrong words.
        let is_apostrophe = |part: &(String, _)| ["'", "’"].contains(&&*part.0);
        let split = self.text.split(|part| part.1.is_none() && !is_apostrophe(part));
        let split = split.filter_map(|word| {
            word.split(is_apostrophe).filter(|half| !half.is_empty()).exactly_one().ok()
        });
        let words = split
            .map(|word| word.iter().filter_map(|part| part.1).collect_vec())
            .ordered()
            .dedup_with_count();
        let words = words
            .ordered_by_key(|(count, word)| std::cmp::Reverse(count * word.len()))
            .take(MAX_WORDS)
            .collect_vec();
        let mut candidates: BTreeMap<_, Vec<(f64, Vec<u8>)>> =
            words.iter().map(|word| (pattern(&word.1), Vec::new())).collect();
        for word in self.list.iter() {
            let spelt = letters(word.text())
                .filter_map(|letter| alphabet.iter().position(|known| *known == letter))
                .map(|at| at as u8)
                .collect_vec();
            if let Some(fitting) = candidates
                .get_mut(&pattern(&spelt))
                .filter(|fitting| fitting.len() < 4 * CANDIDATES)
            {
                fitting.push((word.surprisal(), spelt));
            }
        }
        let key = beam_search(
            words
                .into_iter()
                .map(|(count, word)| (count as f64, &candidates[&pattern(&word)][..], word))
                .collect(),
        );
        self.complete(
            &alphabet,
            (0..self.symbols.len()).map(|symbol| key[symbol].map(usize::from)).collect(),
        )
    }

    /// Fills the gaps in a key by frequency, and marks the result.
    fn complete(&self, alphabet: &[&str], mut key: Vec<Option<usize>>) -> Attack {
        let symbols = self
            .text
            .iter()
            .filter_map(|part| part.1)
            .ordered()
            .dedup_with_count()
            .ordered_by_key(|entry| std::cmp::Reverse(entry.0));
        let mut unused = (0..alphabet.len())
            .filter(|letter| !key.contains(&Some(*letter)))
            .collect_vec()
            .into_iter();
        symbols.for_each(|(_, symbol)| key[symbol] = key[symbol].or_else(|| unused.next()));
        let guess = |symbol: usize| key[symbol].map_or("?", |letter| alphabet[letter]);
        let marks = self
            .text
            .iter()
            .filter_map(|(letter, symbol)| Some(guess((*symbol)?) == letter))
            .collect_vec();
        Attack {
            text: self.spell(guess),
            right: marks.iter().filter(|&&right| right).count() as u64,
            letters: marks.len() as u64,
        }
    }
}

/// A letter for each symbol.
type Key = [Option<u8>; MAX_ALPHABET];
/// How often a cipher word occurs, the list's words that fit it, and its symbols.
type CipherWord<'a> = (f64, &'a [(f64, Vec<u8>)], Vec<usize>);

/// The key under which the words are least surprising.
fn beam_search(mut words: Vec<CipherWord<'_>>) -> Key {
    let (mut beam, mut seen) = (vec![(0.0, [None; MAX_ALPHABET], 0_u64)], [false; MAX_ALPHABET]);
    // Next is the word with the fewest readings left, roughly: each known symbol rules out most.
    let openness = |word: &CipherWord<'_>, seen: &[bool]| {
        let known = word.2.iter().filter(|&&symbol| seen[symbol]).count();
        libm::log(word.1.len() as f64 + 1.0) - 2.0 * known as f64 - 0.5 * word.2.len() as f64
    };
    while let Some(next) =
        words.iter().position_min_by(|a, b| openness(a, &seen).total_cmp(&openness(b, &seen)))
    {
        let (count, fitting, symbols) = words.swap_remove(next);
        let mut grown = Vec::new();
        for &(cost, key, taken) in &beam {
            let agrees = |spelt: &[u8]| {
                symbols.iter().zip(spelt).all(|(&symbol, &letter)| {
                    key[symbol].map_or(taken >> letter & 1 == 0, |known| known == letter)
                })
            };
            for (surprisal, spelt) in
                fitting.iter().filter(|candidate| agrees(&candidate.1)).take(CANDIDATES)
            {
                let (mut key, mut taken) = (key, taken);
                symbols.iter().zip(spelt).for_each(|(&symbol, &letter)| {
                    (key[symbol], taken) = (Some(letter), taken | 1 << letter)
                });
                grown.push((cost + count * surprisal, key, taken));
            }
            grown.push((
                cost + count * (UNKNOWN_WORD.0 + UNKNOWN_WORD.1 * symbols.len() as f64),
                key,
                taken,
            ));
            if grown.len() > 8 * BEAM {
                grown.sort_by(|a, b| a.0.total_cmp(&b.0));
                grown.truncate(BEAM);
            }
        }
        beam = grown.into_iter().sorted_by(|a, b| a.0.total_cmp(&b.0)).take(BEAM).collect();
        symbols.iter().for_each(|&symbol| seen[symbol] = true);
    }
    beam[0].1
}
