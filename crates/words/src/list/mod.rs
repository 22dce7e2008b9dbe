mod built_in;

use crate::reader::{Skipped, entries};
use crate::text::{letters, normalize, signature};
use crate::tiles::Gaddag;
use itertools::Itertools;
use permille_config::Error;
use permille_config::order::Ordered;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

/// Words from the commonest to the rarest, with clues where they have them. Clones share it.
#[derive(Clone)]
pub struct WordList(Arc<Inner>);

#[derive(Default)]
struct Inner {
    /// The words end to end, and where each ends.
    text: String,
    ends: Vec<u32>,
    surprisals: Vec<f32>,
    clues: BTreeMap<u32, String>,
    skipped: Vec<Skipped>,
    repeats: u64,
    alphabetical: OnceLock<Vec<u32>>,
    /// The tile game's index, which takes a good part of a second to build.
    gaddag: Mutex<Option<Arc<Gaddag>>>,
}

/// One word of a [`WordList`].
#[derive(Clone, Copy)]
pub struct Word<'a> {
    list: &'a Inner,
    rank: u32,
}

impl<'a> Word<'a> {
    /// The word, [normalised](crate::normalize).
    pub fn text(self) -> &'a str {
        let start = self.rank.checked_sub(1).map_or(0, |before| self.list.ends[before as usize]);
        &self.list.text[start as usize..self.list.ends[self.rank as usize] as usize]
    }

    /// How many words of the list are commoner.
    pub fn rank(self) -> u32 {
        self.rank
    }

    /// Minus the natural logarithm of its probability.
    pub fn surprisal(self) -> f64 {
        self.list.surprisals[self.rank as usize].into()
    }

    /// Its clue.
    pub fn clue(self) -> Option<&'a str> {
        self.list.clues.get(&self.rank).map(String::as_str)
    }
}

impl std::fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text().fmt(f)
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "WordList of {}", self.len())
    }
}

impl Inner {
    fn push(&mut self, word: &str, surprisal: f64, clue: Option<String>) {
        self.clues.extend(clue.map(|clue| (self.ends.len() as u32, clue)));
        self.text += word;
        self.ends.push(self.text.len() as u32);
        self.surprisals.push(surprisal as f32);
    }
}

impl WordList {
    /// Reads a list: a word a line, each with an optional frequency and clue. Repeats are merged,
    /// and lines that cannot be used are kept in [`skipped`](Self::skipped). Nothing is censored.
    ///
    /// With no frequencies, shorter words count as commoner, and their probabilities follow
    /// Zipf's law.
    pub fn parse(text: &str) -> Self {
        let (mut words, skipped): (Vec<_>, Vec<_>) = entries(text).partition_result();
        let written = words.len();
        words.sort_by(|a, b| a.word.cmp(&b.word));
        words.dedup_by(|repeat, first| {
            let same = repeat.word == first.word;
            if same {
                first.count =
                    [first.count, repeat.count].into_iter().flatten().reduce(|a, b| a + b);
                first.clue = first.clue.take().or(repeat.clue.take());
            }
            same
        });
        // A scrambled order among equals keeps a small vocabulary from being all of one initial.
        let scramble = |word: &str| {
            word.bytes().fold(0_u32, |hash, byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1).rotate_left(13)
            })
        };
        words.sort_by_cached_key(|entry| {
            (
                !entry.count.unwrap_or(0.0).abs().to_bits(),
                letters(&entry.word).count(),
                scramble(&entry.word),
            )
        });

        let rarest = words.iter().filter_map(|entry| entry.count).rfind(|&count| count > 0.0);
        let weight = |at: usize, count: Option<f64>| {
            rarest.map_or(1.0 / (at + 1) as f64, |rarest| count.unwrap_or(0.0).max(rarest))
        };
        let total: f64 = words.iter().enumerate().map(|(at, entry)| weight(at, entry.count)).sum();
        let mut list =
            Inner { repeats: (written - words.len()) as u64, skipped, ..Inner::default() };
        for (at, entry) in words.into_iter().enumerate() {
            list.push(
                &entry.word,
                libm::log(total) - libm::log(weight(at, entry.count)),
                entry.clue,
            );
        }
        Self(Arc::new(list))
    }

    /// [`parse`](Self::parse) for a file's bytes: UTF-8, and with the `encodings` feature any
    /// other encoding, which is guessed unless a byte-order mark gives it.
    ///
    /// # Errors
    /// If the bytes are not text in such an encoding.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::parse(&permille_config::decode(name, bytes)?))
    }

    /// The same words, with clues from `clue` for those that have none.
    #[must_use]
    pub fn with_clues(&self, mut clue: impl FnMut(&str) -> Option<String>) -> Self {
        let mut list =
            Inner { repeats: self.repeats(), skipped: self.skipped().to_vec(), ..Inner::default() };
        for word in self.iter() {
            list.push(
                word.text(),
                word.surprisal(),
                word.clue().map(str::to_owned).or_else(|| clue(word.text())),
            );
        }
        Self(Arc::new(list))
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.0.ends.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The words, commonest first.
    pub fn iter(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        (0..self.len() as u32).map(|rank| Word { list: &self.0, rank })
    }

    /// The word of this rank.
    pub fn get(&self, rank: u32) -> Option<Word<'_>> {
        ((rank as usize) < self.len()).then_some(Word { list: &self.0, rank })
    }

    /// Looks a word up, however it is capitalised or composed.
    pub fn find(&self, word: &str) -> Option<Word<'_>> {
        let sorted = self.0.alphabetical.get_or_init(|| {
            self.iter().sorted_unstable_by_key(|word| word.text()).map(Word::rank).collect()
        });
        let wanted = normalize(word);
        self.get(
            sorted[sorted
                .binary_search_by_key(&&*wanted, |&rank| Word { list: &self.0, rank }.text())
                .ok()?],
        )
    }

    /// The words with exactly these letters, commonest first. Each `?` stands for any letter,
    /// and spaces are ignored.
    pub fn anagrams(&self, text: &str) -> Vec<Word<'_>> {
        let text = normalize(text).replace(char::is_whitespace, "");
        let (wanted, length) = (text.replace('?', ""), letters(&text).count());
        let known = signature(&wanted);
        let fits = |word: &Word<'_>| {
            let has = |run: &[&str]| {
                letters(word.text()).filter(|letter| *letter == run[0]).count() >= run.len()
            };
            letters(word.text()).count() == length && known.chunk_by(|a, b| a == b).all(has)
        };
        self.iter().filter(fits).collect()
    }

    /// The words that fit a pattern such as `c?t`, in which `?` is any letter. Commonest first.
    pub fn matching(&self, pattern: &str) -> Vec<Word<'_>> {
        let pattern = normalize(pattern);
        let fits = |word: &Word<'_>| {
            let mut pairs = letters(&pattern).zip_longest(letters(word.text()));
            pairs.all(|pair| {
                pair.both().is_some_and(|(wanted, letter)| wanted == "?" || wanted == letter)
            })
        };
        self.iter().filter(fits).collect()
    }

    /// The words in groups that are anagrams of each other, the largest groups first.
    pub fn anagram_groups(&self) -> Vec<Vec<Word<'_>>> {
        let keyed = self
            .iter()
            .map(|word| (signature(word.text()).concat(), word))
            .ordered_by(|a, b| a.0.cmp(&b.0))
            .collect_vec();
        let groups = keyed
            .chunk_by(|a, b| a.0 == b.0)
            .map(|group| group.iter().map(|entry| entry.1).collect_vec());
        groups.ordered_by_key(|group| std::cmp::Reverse(group.len())).collect()
    }

    /// The lines that could not be used.
    pub fn skipped(&self) -> &[Skipped] {
        &self.0.skipped
    }

    /// How many lines repeated an earlier word.
    pub fn repeats(&self) -> u64 {
        self.0.repeats
    }

    /// The index for these tiles. The last one is kept, since tuning builds a game many times.
    pub(crate) fn gaddag(&self, alphabet: &[String]) -> Arc<Gaddag> {
        let mut kept = self.0.gaddag.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        kept.take_if(|gaddag| gaddag.alphabet != alphabet);
        kept.get_or_insert_with(|| Arc::new(Gaddag::new(self, alphabet))).clone()
    }
}
