use crate::Cell;
use permille_config::{Error, Fault};
use permille_sim::rng::Chance;
use serde::{Deserialize, Serialize};

pub(super) const MAX_SIDE: i64 = 64;
pub(super) const MAX_COLORS: i64 = 62;
/// What the colours of a board that was not typed are called.
const SYMBOLS: &str = "123456789abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Where the territory starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "FloodStart")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Start {
    /// The top left cell.
    #[default]
    Corner,
    /// The middle cell; of four, the upper left.
    #[serde(alias = "centre")]
    Center,
}

/// A grid of colours, numbered from 0, each with the character that it is written as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) width: u8,
    pub(super) height: u8,
    /// Row by row.
    pub(super) cells: Vec<u8>,
    symbols: Vec<char>,
}

impl Board {
    /// A board with each cell drawn evenly, row by row.
    ///
    /// # Errors
    /// If the size or the number of colours is out of range.
    pub fn random(
        width: u8,
        height: u8,
        colors: u8,
        chance: &mut impl Chance,
    ) -> Result<Self, Fault> {
        check_size(width.into(), height.into())?;
        if !(1..=MAX_COLORS).contains(&colors.into()) {
            return Err(Fault::new(format_args!(
                "a board has 1 to {MAX_COLORS} colours, not {colors}"
            )));
        }
        Ok(Self::dealt(width, height, colors, chance))
    }

    pub(super) fn dealt(width: u8, height: u8, colors: u8, chance: &mut impl Chance) -> Self {
        let cells = (0..u32::from(width) * u32::from(height))
            .map(|_| chance.below(colors.into()) as u8)
            .collect();
        Self { width, height, cells, symbols: SYMBOLS.chars().take(colors.into()).collect() }
    }

    /// Reads a board with a letter or digit for each cell: a square one as a single run of
    /// characters, or any other with `/` between its rows. Colours are numbered in the order of
    /// their characters.
    ///
    /// # Errors
    /// If a board is not a rectangle, is too large, or has too many colours.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        Self::read(text.trim()).map_err(|(fault, _)| fault)
    }

    /// Reads a file of boards, one a line. Blank lines and those that start with `#` are skipped.
    ///
    /// # Errors
    /// If a board is not a rectangle, is too large, or has too many colours.
    pub fn parse_file(name: &str, text: &str) -> Result<Vec<Self>, Error> {
        let (mut boards, mut next) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            let start = next + line.len() - line.trim_start().len();
            next += line.len();
            if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
                let place = |(fault, span): Misread| {
                    Error::at(name, text, start + span.start..start + span.end, fault)
                };
                boards.push(Self::read(line.trim()).map_err(place)?);
            }
        }
        if boards.is_empty() {
            return Err(Error::new(
                name,
                Fault::new("there are no boards").with_help("write one board a line"),
            ));
        }
        Ok(boards)
    }

    fn read(text: &str) -> Result<Self, Misread> {
        let whole = |fault: Fault| (fault, 0..text.len());
        if let Some((count, (at, odd))) =
            text.char_indices().enumerate().find(|(_, (_, c))| !c.is_alphanumeric() && *c != '/')
        {
            let fault =
                Fault::new(format_args!("unknown character {odd:?} at place {}", count + 1));
            return Err((
                fault.with_help("each cell is one letter or digit"),
                at..at + odd.len_utf8(),
            ));
        }
        let cells: Vec<char> = text.chars().filter(|&c| c != '/').collect();
        let width =
            text.split_once('/').map_or(cells.len().isqrt(), |(first, _)| first.chars().count());
        if !text.contains('/') && width * width != cells.len() {
            let fault = Fault::new(format_args!("{} cells do not make a square", cells.len()));
            let help = format!(
                "{width}×{width} has {} and the next {}; a board is one line, and may have / between its rows",
                width * width,
                (width + 1).pow(2)
            );
            return Err(whole(fault.with_help(help)));
        }
        let mut start = 0;
        for (number, row) in text.split('/').enumerate().filter(|_| text.contains('/')) {
            if row.chars().count() != width {
                let message = format!(
                    "row {} has {} cells, and the first has {width}",
                    number + 1,
                    row.chars().count()
                );
                return Err((Fault::new(message), start..start + row.len()));
            }
            start += row.len() + 1;
        }
        let height = cells.len().checked_div(width).unwrap_or(0);
        check_size(width, height).map_err(whole)?;
        let mut symbols = cells.clone();
        symbols.sort_unstable();
        symbols.dedup();
        if symbols.len() as i64 > MAX_COLORS {
            return Err(whole(Fault::new(format_args!(
                "{} colours is more than the {MAX_COLORS} allowed",
                symbols.len()
            ))));
        }
        let cells = cells
            .iter()
            .map(|cell| symbols.partition_point(|symbol| symbol < cell) as u8)
            .collect();
        Ok(Self { width: width as u8, height: height as u8, cells, symbols })
    }

    /// The columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// How many colours there are.
    pub fn colors(&self) -> u8 {
        self.symbols.len() as u8
    }

    /// The colour of a cell, if it is on the board.
    pub fn color(&self, cell: Cell) -> Option<u8> {
        self.index(cell).map(|at| self.cells[at])
    }

    /// Colours as the board's own characters.
    pub fn spell(&self, colors: &[u8]) -> String {
        colors
            .iter()
            .map(|&color| self.symbols.get(usize::from(color)).copied().unwrap_or('?'))
            .collect()
    }

    /// The cell in which the territory starts.
    pub fn start_cell(&self, start: Start) -> Cell {
        match start {
            Start::Corner => Cell::new(0, 0),
            Start::Center => Cell::new((self.width - 1) / 2, (self.height - 1) / 2),
        }
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let inside = cell.column < self.width && cell.row < self.height;
        inside.then(|| usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column))
    }

    pub(super) fn cell(&self, at: usize) -> Cell {
        Cell::new((at % usize::from(self.width)) as u8, (at / usize::from(self.width)) as u8)
    }
}

type Misread = (Fault, std::ops::Range<usize>);

fn check_size(width: usize, height: usize) -> Result<(), Fault> {
    if [width, height].iter().all(|&side| (1..=MAX_SIDE).contains(&(side as i64))) {
        return Ok(());
    }
    Err(Fault::new(format_args!(
        "the board is {width}×{height}: each side must be 1 to {MAX_SIDE}"
    )))
}

/// The text that [`Board::parse`] reads.
impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows: Vec<_> =
            self.cells.chunks(self.width.into()).map(|row| self.spell(row)).collect();
        f.write_str(&rows.join(if self.width == self.height { "" } else { "/" }))
    }
}
