//! From a list of answers to a puzzle.

use super::Difficulty;
use super::answers::{Answer, Answers};
use super::grid::{Alphabet, Frame, MAX_SIDE, Place};
use super::search::Search;
use super::{Entry, Puzzle};
use crate::letters;
use itertools::Itertools;
use permille_config::order::Ordered;
use permille_config::{Fault, Int};
use permille_sim::rng::{Chance, Purpose, Stream};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const MAX_WORDS: usize = 2000;
/// A bank's words that are tried: enough that a few in a sparse alphabet still meet.
const SAMPLE: usize = 1500;

/// How long to search. It is counted in steps, so a layout is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CrosswordEffort")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Effort {
    /// About a millisecond for 20 words.
    Quick,
    /// About a tenth of a second.
    #[default]
    Normal,
    /// Ten times that.
    Thorough,
}

impl Effort {
    /// The steps of annealing, and its first heat. A step's time grows with the words.
    fn numbers(self, words: usize) -> (u32, u32) {
        let normal = (600 * words).min(10_000_000 / words) as u32;
        match self {
            Self::Quick => (normal / 150, 0),
            Self::Normal => (normal, 100),
            Self::Thorough => (10 * normal, 100),
        }
    }
}

/// How a puzzle is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CrosswordLayout")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LayoutConfig {
    /// The grid's columns: as many as the words need unless set, or 15 with a `difficulty`.
    width: Option<Int<2, { MAX_SIDE as i64 }>>,
    /// Its rows, likewise.
    height: Option<Int<2, { MAX_SIDE as i64 }>>,
    /// Makes the list a bank, and picks some of its words.
    difficulty: Option<Difficulty>,
    /// How long to search.
    effort: Effort,
}

impl LayoutConfig {
    /// How many words it picks, if it takes the list as a bank.
    pub fn picks(&self) -> Option<usize> {
        self.difficulty.map(|difficulty| difficulty.numbers().0)
    }
}

impl Puzzle {
    /// The version of the search. A later one may lay the same words out another way.
    pub const METHOD: u32 = 1;

    /// Lays the answers out with many crossings in a small box. Those that cannot be joined to the
    /// rest are [`unplaced`](Self::unplaced). It fails if no answer fits at all.
    ///
    /// # Errors
    /// If the config does not suit these answers.
    pub fn lay_out(answers: &Answers, layout: &LayoutConfig, seed: u64) -> Result<Self, Fault> {
        let set = [layout.height, layout.width]
            .map(|side| side.map(|side| side.get() as i32).or(layout.difficulty.map(|_| 15)));
        let limit = set.map(|side| side.unwrap_or(MAX_SIDE));
        let mut chance = Stream::new(seed, Purpose::new("crossword"), 0);
        let mut offered = answers.list.iter().collect_vec();
        match layout.difficulty {
            Some(difficulty) => sample(&mut offered, difficulty, &mut chance),
            None if offered.len() > MAX_WORDS => {
                let message = format_args!(
                    "a puzzle may have {MAX_WORDS} words, and the list has {}",
                    offered.len()
                );
                return Err(Fault::new(message).with_help("set a difficulty to pick some of them"));
            }
            None => {}
        }
        let fitting = offered
            .iter()
            .copied()
            .filter(|answer| letters(&answer.text).count() as i32 <= limit[0].max(limit[1]));
        let (mut chosen, mut spelt) = largest_family(fitting.collect());
        if chosen.is_empty() {
            return Err(Fault::new(match answers.skipped().first() {
                _ if !offered.is_empty() => "every word is longer than the grid".to_owned(),
                Some(first) => format!(
                    "no word can be used: line {} is `{}`, and {}",
                    first.line, first.text, first.reason
                ),
                None => "the list has no words".to_owned(),
            }));
        }

        let mut search = Search::new(&spelt, limit, chance.clone());
        if let Some((count, tries, _)) = layout.difficulty.map(Difficulty::numbers) {
            search.try_some(tries, count);
            let picked = search.places().iter().positions(Option::is_some).collect_vec();
            let places = picked.iter().map(|&word| search.places()[word]).collect_vec();
            (chosen, spelt) =
                picked.iter().map(|&word| (chosen[word], spelt[word].clone())).unzip();
            search = Search::new(&spelt, limit, chance);
            search.restore(&places);
        } else {
            let tries = if layout.effort == Effort::Quick { 4 } else { 16 };
            search.try_all(tries, best_connected(&spelt));
        }
        let (steps, heat) = layout.effort.numbers(chosen.len());
        search.improve(steps, heat);

        let placed = chosen
            .iter()
            .zip(search.places())
            .filter_map(|(answer, place)| Some((*answer, (*place)?)))
            .collect_vec();
        let mut puzzle = framed(&placed, set);
        if layout.difficulty.is_none() {
            let is_down = |answer: &Answer| placed.iter().any(|down| std::ptr::eq(down.0, answer));
            puzzle.unplaced = offered
                .into_iter()
                .filter(|answer| !is_down(answer))
                .map(|answer| answer.text.clone())
                .collect();
        }
        Ok(puzzle)
    }
}

/// Cuts a bank down to the words worth trying.
fn sample(bank: &mut Vec<&Answer>, difficulty: Difficulty, chance: &mut Stream) {
    let (count, _, depth) = difficulty.numbers();
    let clued = |answer: &&Answer| answer.clue.is_some();
    let long = |answer: &&Answer| letters(&answer.text).count() > 2;
    // Each is wanted only if most words have it: Chinese words are short, and many banks lack clues.
    for wanted in [clued as fn(&&Answer) -> bool, long] {
        let passing = bank.iter().copied().filter(wanted).count();
        if passing >= count && 3 * passing >= bank.len() {
            bank.retain(wanted);
        }
    }
    bank.truncate(depth);
    chance.draw(bank, SAMPLE);
    bank.truncate(SAMPLE);
}

/// The most answers that are joined through shared letters, and their spellings.
fn largest_family(answers: Vec<&Answer>) -> (Vec<&Answer>, Vec<Vec<u32>>) {
    let mut alphabet = Alphabet::default();
    let spelt = answers.iter().map(|answer| alphabet.spell(&answer.text)).collect_vec();
    let mut parents =
        (0..=spelt.iter().flatten().copied().max().unwrap_or(0) as usize).collect_vec();
    let root = |parents: &mut [usize], letter: u32| {
        let mut at = letter as usize;
        while parents[at] != at {
            (parents[at], at) = (parents[parents[at]], parents[at]);
        }
        at
    };
    for pair in spelt.iter().flat_map(|word| word.windows(2)) {
        let (a, b) = (root(&mut parents, pair[0]), root(&mut parents, pair[1]));
        parents[a.max(b)] = a.min(b);
    }
    let families = spelt.iter().map(|word| root(&mut parents, word[0])).collect_vec();
    let sizes = families.iter().sorted_unstable().dedup_with_count();
    let largest = sizes.min_by_key(|&(size, _)| Reverse(size)).map(|(_, &family)| family);
    answers
        .into_iter()
        .zip(spelt)
        .zip(families)
        .filter(|&(_, family)| Some(family) == largest)
        .map(|(word, _)| word)
        .unzip()
}

/// The word with the most ways to cross others.
fn best_connected(words: &[Vec<u32>]) -> usize {
    let mut uses = vec![0; words.iter().flatten().copied().max().unwrap_or(0) as usize + 1];
    words.iter().flatten().for_each(|&letter| uses[letter as usize] += 1);
    let ways = |word: &Vec<u32>| {
        word.iter()
            .map(|&letter| {
                uses[letter as usize] - word.iter().filter(|&&own| own == letter).count()
            })
            .sum::<usize>()
    };
    words.iter().map(ways).position_max().unwrap_or(0)
}

/// The words in their own box, or centred in a grid whose size is set, and numbered.
fn framed(placed: &[(&Answer, Place)], set: [Option<i32>; 2]) -> Puzzle {
    let frames = placed.iter().map(|(answer, place)| place.frame(letters(&answer.text).count()));
    let frame = frames.reduce(Frame::join).unwrap_or_default();
    let size = [0, 1].map(|axis| set[axis].unwrap_or(frame.size()[axis]));
    let shift = [0, 1].map(|axis| (size[axis] - frame.size()[axis]) / 2 - frame.low[axis]);
    let moved = placed.iter().map(|&(answer, place)| {
        let [row, column] = place.cell(0);
        (answer, Place::at(place.down, row + shift[0], column + shift[1]))
    });
    let mut puzzle = Puzzle::empty(size[1] as u32, size[0] as u32);
    for (answer, place) in moved.ordered_by_key(|(_, place)| (place.cell(0), place.down)) {
        puzzle.push(Entry::new(answer.clone(), place));
    }
    puzzle
}
