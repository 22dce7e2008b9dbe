//! A finished layout, and checking answers against it.

use super::answers::{Answer, spells};
use super::grid::Place;
use crate::letters;
use serde::{Deserialize, Serialize};

/// Which way an entry runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl std::fmt::Display for Direction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(if *self == Self::Across { "across" } else { "down" })
    }
}

/// One word in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CrosswordEntry")
)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entry {
    /// The number in its first cell.
    pub number: u32,
    /// Which way it runs.
    pub direction: Direction,
    /// Its first cell's row, from 0.
    pub row: u32,
    /// Its first cell's column, from 0.
    pub column: u32,
    /// Its letters, in capitals.
    pub answer: String,
    /// The lengths of its words, such as `7` or `3,4`.
    pub enumeration: String,
    /// Its clue, as plain text.
    pub clue: Option<String>,
}

impl Entry {
    pub(super) fn new(Answer { text, enumeration, clue }: Answer, place: Place) -> Self {
        let direction = if place.down { Direction::Down } else { Direction::Across };
        let [row, column] = place.cell(0).map(|at| at as u32);
        Self { number: 0, direction, row, column, answer: text, enumeration, clue }
    }

    pub(super) fn place(&self) -> Place {
        Place::at(self.direction == Direction::Down, self.row as i32, self.column as i32)
    }

    /// The row, column and letter of each of its cells.
    pub fn cells(&self) -> impl Iterator<Item = (u32, u32, &str)> {
        letters(&self.answer).zip(0..).map(|(letter, at)| {
            let [row, column] = self.place().cell(at);
            (row as u32, column as u32, letter)
        })
    }

    /// Whether a guess is its answer, whatever the case, spaces and punctuation.
    pub fn accepts(&self, guess: &str) -> bool {
        spells(guess, &self.answer)
    }
}

/// A connected grid in which every run of two or more letters is exactly one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    width: u32,
    height: u32,
    entries: Vec<Entry>,
    pub(super) unplaced: Vec<String>,
}

impl Puzzle {
    pub(super) fn empty(width: u32, height: u32) -> Self {
        Self { width, height, entries: Vec::new(), unplaced: Vec::new() }
    }

    /// Adds an entry under the next number, unless its first cell has one.
    pub(super) fn push(&mut self, entry: Entry) {
        let shared = self
            .entries
            .iter()
            .find(|other| (other.row, other.column) == (entry.row, entry.column));
        let next = || self.entries.iter().map(|other| other.number).max().unwrap_or(0) + 1;
        self.entries
            .push(Entry { number: shared.map_or_else(next, |other| other.number), ..entry });
    }

    /// Its columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Its words: in reading order, or for a [`Session`](super::Session) in the order added.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The answers that could not be joined to the rest.
    pub fn unplaced(&self) -> &[String] {
        &self.unplaced
    }

    /// Each row's letters, with `None` for a cell that is not used.
    pub fn cells(&self) -> Vec<Vec<Option<&str>>> {
        let mut cells = vec![vec![None; self.width as usize]; self.height as usize];
        for (row, column, letter) in self.entries.iter().flat_map(Entry::cells) {
            cells[row as usize][column as usize] = Some(letter);
        }
        cells
    }

    /// The solution as text, with `.` for a cell that is not used.
    pub fn rows(&self) -> Vec<String> {
        self.cells()
            .iter()
            .map(|row| row.iter().map(|cell| cell.unwrap_or(".")).collect())
            .collect()
    }

    /// How many cells two words share.
    pub fn crossings(&self) -> u32 {
        let used = self.cells().iter().flatten().flatten().count();
        (self.entries.iter().flat_map(Entry::cells).count() - used) as u32
    }

    /// The row and column of each cell that `rows`, a solver's grid, has wrong or lacks.
    pub fn mistakes(&self, rows: &[impl AsRef<str>]) -> Vec<(u32, u32)> {
        let mut mistakes = Vec::new();
        for (cells, row) in self.cells().into_iter().zip(0..) {
            let mut written = letters(rows.get(row as usize).map_or("", AsRef::as_ref));
            for (cell, column) in cells.into_iter().zip(0..) {
                let guess = written.next().unwrap_or_default();
                if cell.is_some_and(|cell| !spells(guess, cell)) {
                    mistakes.push((row, column));
                }
            }
        }
        mistakes
    }
}
