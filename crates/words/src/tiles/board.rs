//! The board, and the plain statement of what a play is and scores.

use super::bag::{Bag, Tile};
use super::gaddag::MAX_WORD;
use itertools::Itertools;
use permille_config::Fault;

pub(super) const MAX_SIDE: usize = MAX_WORD;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    /// Rows from the top.
    pub row: u8,
    /// Columns from the left.
    pub column: u8,
}

impl Square {
    /// The square in this column and row.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// Off the top or left is far off the bottom or right.
    pub(super) fn step(self, across: bool, by: i8) -> Self {
        let [down, right] = if across { [0, by] } else { [by, 0] };
        Self::new(self.column.wrapping_add_signed(right), self.row.wrapping_add_signed(down))
    }
}

/// As records name it: `H8`.
impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}{}",
            if self.column < 26 { char::from(b'A' + self.column) } else { '?' },
            u32::from(self.row) + 1
        )
    }
}

/// The tiles that are down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board([[Option<Tile>; MAX_SIDE]; MAX_SIDE]);

impl Board {
    /// The tile on a square.
    #[inline]
    pub fn tile(&self, square: Square) -> Option<Tile> {
        *self.0.get(usize::from(square.row))?.get(usize::from(square.column))?
    }

    pub(super) fn put(&mut self, square: Square, tile: Tile) {
        self.0[usize::from(square.row)][usize::from(square.column)] = Some(tile);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(Option::is_none)
    }

    /// The tiles next to a square in one direction, nearest first, up to the first gap.
    pub(super) fn run(
        &self,
        from: Square,
        across: bool,
        by: i8,
    ) -> impl Iterator<Item = Tile> + Clone {
        (1..).map_while(move |steps| self.tile(from.step(across, by * steps)))
    }
}

/// Why a play is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing was put down.
    #[error("no tile was played")]
    Empty,
    /// A square is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A square already has a tile.
    #[error("{0} is taken")]
    Taken(Square),
    /// The tiles are not all in one row or one column.
    #[error("the tiles are not in one line")]
    NotInLine,
    /// There is an empty square between them.
    #[error("there is a gap at {0}")]
    Gap(Square),
    /// The first play misses the starting square.
    #[error("the first play must cover {0}")]
    MissesStart(Square),
    /// It touches no tile, or is a single tile that makes no word.
    #[error("the play joins no other tile")]
    NotConnected,
    /// A blank was not given a letter.
    #[error("a blank must stand for a letter")]
    BareBlank,
    /// The rack does not have these tiles.
    #[error("the rack does not have {0}")]
    NotOnRack(String),
    /// It makes a word that the list does not have.
    #[error("{0} is not in the word list")]
    NotAWord(String),
}

/// The squares of a board, with their bonuses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) start: Square,
    bonuses: [[(u8, u8); MAX_SIDE]; MAX_SIDE],
}

/// The top half of the classic board, which is mirrored.
const CLASSIC: [&str; 8] = [
    "T..d...T...d..T",
    ".D...t...t...D.",
    "..D...d.d...D..",
    "d..D...d...D..d",
    "....D.....D....",
    ".t...t...t...t.",
    "..d...d.d...d..",
    "T..d...D...d..T",
];

pub(super) fn classic_rows() -> Vec<String> {
    CLASSIC.iter().chain(CLASSIC.iter().rev().skip(1)).map(|&row| row.to_owned()).collect()
}

/// A legal shape, with its score and the words that it makes.
pub(super) struct Judged {
    pub(super) score: i32,
    pub(super) words: Vec<Vec<Tile>>,
}

impl Layout {
    /// Reads rows of `.`, `d` and `t` (double and triple letter), and `D` and `T` (word). Play
    /// starts in the middle.
    pub(super) fn new(typed: &[String]) -> Result<Self, Fault> {
        let rows = typed
            .iter()
            .map(|row| row.chars().filter(|c| !c.is_whitespace()).collect_vec())
            .collect_vec();
        let columns = rows.first().map_or(0, Vec::len);
        if [rows.len(), columns].iter().any(|side| !(3..=MAX_SIDE).contains(side)) {
            return Err(Fault::new(format_args!(
                "the board is {columns}×{}: each side must be 3 to {MAX_SIDE}",
                rows.len()
            )));
        }
        let mut bonuses = [[(1, 1); MAX_SIDE]; MAX_SIDE];
        for (at, row) in rows.iter().enumerate() {
            if row.len() != columns {
                return Err(Fault::at(
                    at,
                    format_args!("this row has {} squares, and the first has {columns}", row.len()),
                ));
            }
            for (column, &symbol) in row.iter().enumerate() {
                let unknown = || {
                    Fault::at(
                        at,
                        format_args!("unknown character {symbol:?} in column {}", column + 1),
                    )
                    .with_help("allowed: . d t D T")
                };
                bonuses[at][column] = [(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)]
                    [".dtDT".find(symbol).ok_or_else(unknown)?];
            }
        }
        let (rows, columns) = (rows.len() as u8, columns as u8);
        Ok(Self { rows, columns, start: Square::new((columns - 1) / 2, (rows - 1) / 2), bonuses })
    }

    /// The squares, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        (0..self.rows)
            .cartesian_product(0..self.columns)
            .map(|(row, column)| Square::new(column, row))
    }

    /// What a square multiplies a new tile by, and what it multiplies the word by.
    #[inline]
    pub fn bonus(&self, square: Square) -> (u8, u8) {
        if self.contains(square) {
            self.bonuses[usize::from(square.row)][usize::from(square.column)]
        } else {
            (1, 1)
        }
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// Checks a play's shape and scores it, without the bonus for a whole rack.
    pub(super) fn judge(
        &self,
        bag: &Bag,
        board: &Board,
        placed: &[(Square, Tile)],
    ) -> Result<Judged, Refusal> {
        let mut after = board.clone();
        for &(square, tile) in placed {
            match after.tile(square) {
                _ if !self.contains(square) => return Err(Refusal::OffBoard(square)),
                _ if usize::from(tile.letter()) >= bag.alphabet.len() => {
                    return Err(Refusal::BareBlank);
                }
                Some(_) => return Err(Refusal::Taken(square)),
                None => after.put(square, tile),
            }
        }
        let (first, last) =
            placed.iter().map(|entry| entry.0).minmax().into_option().ok_or(Refusal::Empty)?;
        let across = first.row == last.row;
        if !across && placed.iter().any(|entry| entry.0.column != first.column) {
            return Err(Refusal::NotInLine);
        }
        let mut span =
            (0..).map(|steps| first.step(across, steps)).take_while(|&square| square < last);
        if let Some(gap) = span.find(|&square| after.tile(square).is_none()) {
            return Err(Refusal::Gap(gap));
        }
        let word_through = |square: Square, across: bool| {
            let start = square.step(across, -(after.run(square, across, -1).count() as i8));
            (0..)
                .map(|steps| start.step(across, steps))
                .map_while(|square| Some((square, after.tile(square)?)))
                .collect_vec()
        };
        let crosswise = placed.iter().map(|entry| word_through(entry.0, !across));
        let words = [word_through(first, across)]
            .into_iter()
            .chain(crosswise)
            .filter(|word| word.len() > 1)
            .collect_vec();
        match board.is_empty() {
            true if after.tile(self.start).is_none() => {
                return Err(Refusal::MissesStart(self.start));
            }
            true if !words.is_empty() => {}
            _ if words.iter().flatten().any(|entry| board.tile(entry.0).is_some()) => {}
            _ => return Err(Refusal::NotConnected),
        }
        let score = |word: &Vec<(Square, Tile)>| {
            let bonus =
                |square| if board.tile(square).is_none() { self.bonus(square) } else { (1, 1) };
            let sum: i32 = word
                .iter()
                .map(|&(square, tile)| bag.value(tile) * i32::from(bonus(square).0))
                .sum();
            word.iter().fold(sum, |score, entry| score * i32::from(bonus(entry.0).1))
        };
        Ok(Judged {
            score: words.iter().map(score).sum(),
            words: words.iter().map(|word| word.iter().map(|entry| entry.1).collect()).collect(),
        })
    }
}
