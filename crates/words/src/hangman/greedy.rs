//! The guesser who counts letters, and how hard it finds each word.

use super::{Hangman, MAX_ALPHABET};
use crate::Word;
use itertools::Itertools;
use permille_config::order::{Order, Ordered};
use permille_sim::rng::Stream;
use permille_sim::{Bot, Legal, View};

/// Guesses the letter that is in most of the words that it knows and that still fit, taking the
/// first of equals. When none fits, it guesses at random.
#[derive(Clone, Debug)]
pub struct Greedy {
    vocabulary: u32,
    candidates: Vec<u32>,
    begun: bool,
}

impl Greedy {
    /// A guesser who knows only the list's commonest words.
    pub fn knowing(vocabulary: u32) -> Self {
        Self { vocabulary, candidates: Vec::new(), begun: false }
    }
}

impl Default for Greedy {
    fn default() -> Self {
        Self::knowing(u32::MAX)
    }
}

impl Bot<Hangman> for Greedy {
    fn choose(&mut self, view: &mut View<'_, Hangman>, own: &mut Stream) -> Option<Legal<u8>> {
        let (game, seen) = (view.game(), view.seen());
        if !std::mem::replace(&mut self.begun, true) {
            self.candidates.clear();
            self.candidates.extend(
                0..game.entries.partition_point(|entry| entry.rank < self.vocabulary) as u32,
            );
        }
        if seen.guessed != 0 {
            self.candidates.retain(|&at| seen.allows(&game.entries[at as usize]));
        }
        game.likeliest(&self.candidates, seen.guessed)
            .map(Legal::vouch)
            .or_else(|| view.random_action(own))
    }

    fn begin(&mut self) {
        self.begun = false;
    }
}

impl Hangman {
    /// Every possible secret, with the misses that [`Greedy`] makes on it if never stopped.
    /// The hardest are first, and equals in alphabetical order.
    pub fn difficulty(&self) -> Vec<(Word<'_>, u32)> {
        // The guesses form one tree, so each word costs its own path and not a whole game.
        let (mut ranked, mut branches) =
            (Vec::new(), vec![((0..self.entries.len() as u32).collect_vec(), 0_u64, 0)]);
        while let Some((candidates, guessed, misses)) = branches.pop() {
            let Some(letter) = self.likeliest(&candidates, guessed) else {
                let words = candidates
                    .iter()
                    .filter(|&&at| at < self.secrets)
                    .filter_map(|&at| self.list.get(self.entries[at as usize].rank));
                ranked.extend(words.map(|word| (word, misses)));
                continue;
            };
            let keyed = candidates
                .iter()
                .map(|&at| (self.entries[at as usize].places(letter), at))
                .ordered()
                .collect_vec();
            for group in keyed.chunk_by(|a, b| a.0 == b.0) {
                branches.push((
                    group.iter().map(|entry| entry.1).collect(),
                    guessed | 1 << letter,
                    misses + u32::from(group[0].0 == 0),
                ));
            }
        }
        ranked.order_by_key(|&(word, misses)| (std::cmp::Reverse(misses), word.text()));
        ranked
    }

    /// The untried letter that is in most candidates; of equals, the first.
    fn likeliest(&self, candidates: &[u32], guessed: u64) -> Option<u8> {
        let mut counts = [0_u32; MAX_ALPHABET];
        for &at in candidates {
            let mut set = self.entries[at as usize].set & !guessed;
            while set != 0 {
                counts[set.trailing_zeros() as usize] += 1;
                set &= set - 1;
            }
        }
        (0..self.alphabet.len() as u8)
            .rev()
            .max_by_key(|&letter| counts[usize::from(letter)])
            .filter(|&letter| counts[usize::from(letter)] > 0)
    }
}
