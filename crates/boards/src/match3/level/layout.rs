//! Reading a layout and its layers, typed as rows of the designer's own characters.

use super::catalog::{Catalog, MAX_DEFINED, Origin};
use crate::Cell;
use crate::match3::config::{Match3Config, Rows};
use crate::match3::tiles::Power;
use permille_config::{Fault, Int, Within};

const MAX_LAYERS: usize = 32;

/// What a character puts on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Nothing,
    Hole,
    Wall,
    Empty,
    Exit,
    Color(u8),
    /// As the designer's board has it.
    Special(Power),
    /// A piece of the catalog, with its hits.
    Piece(usize, u8),
    /// A spawner, by its place among the level's.
    Spawner(usize),
}

/// The rows that a character is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet<'a> {
    Layout,
    Layer(&'a str),
    Covers,
}

impl Sheet<'_> {
    fn locate(self, fault: Fault) -> Fault {
        match self {
            Self::Layout => fault.within("layout"),
            Self::Layer(name) => fault.within(name).within("layers"),
            Self::Covers => fault.within("layout").within("covers"),
        }
    }
}

/// A character that was typed, and where.
#[derive(Clone, Copy)]
pub(crate) struct Typed<'a> {
    pub(crate) mark: Mark,
    pub(crate) cell: Cell,
    pub(crate) sheet: Sheet<'a>,
}

impl Typed<'_> {
    pub(crate) fn fault(&self, fault: Fault) -> Fault {
        self.sheet.locate(at_cell(self.cell, fault))
    }
}

/// Places a fault at the character that was typed on a cell, or else at that cell of the layout.
pub(crate) fn blame(
    typed: &[Typed<'_>],
    cell: Cell,
    wanted: impl Fn(Mark) -> bool,
    fault: Fault,
) -> Fault {
    let found = typed.iter().find(|entry| entry.cell == cell && wanted(entry.mark));
    found.unwrap_or(&Typed { mark: Mark::Nothing, cell, sheet: Sheet::Layout }).fault(fault)
}

fn at_cell(cell: Cell, fault: Fault) -> Fault {
    let placed =
        Fault::at(cell.row, format_args!("{} in column {}", fault.message(), cell.column + 1));
    fault.help().into_iter().fold(placed, Fault::with_help)
}

/// The meaning of each character.
pub(crate) struct Legend(pub(crate) Vec<(char, Mark)>);

impl Legend {
    pub(crate) fn new(config: &Match3Config, catalog: &Catalog) -> Result<Self, Fault> {
        if config.spawners.as_ref().is_some_and(|spawners| spawners.len() > MAX_DEFINED) {
            return Err(Fault::at(
                "spawners",
                format_args!("at most {MAX_DEFINED} may be defined"),
            ));
        }
        let ground = [Mark::Nothing, Mark::Hole, Mark::Wall, Mark::Empty, Mark::Exit];
        let mut legend = Self("._#~=".chars().zip(ground).collect());
        legend.0.extend("-|*+@".chars().zip(Power::ALL.map(Mark::Special)));
        legend.0.extend(('0'..='7').zip((0..).map(Mark::Color)));
        for (index, (name, spawner)) in config.spawners.iter().flatten().enumerate() {
            let added = match spawner.symbol.chars().collect::<Vec<_>>()[..] {
                [symbol] => legend.add(symbol, Mark::Spawner(index)),
                _ => Err(Fault::new("expected one character")),
            };
            added.within("symbol").within(name).within("spawners")?;
        }
        for origin in [Origin::Own, Origin::Taken, Origin::Classic] {
            for (index, entry) in
                catalog.entries.iter().enumerate().filter(|(_, e)| e.origin == origin)
            {
                let piece = &entry.config;
                for (symbol, hits) in piece.symbols().rev().zip((1..=piece.whole_hits()).rev()) {
                    match (legend.add(symbol, Mark::Piece(index, hits)), origin) {
                        (Err(fault), Origin::Own) => {
                            return Err(fault
                                .within("symbol")
                                .within(&entry.name)
                                .within("pieces"));
                        }
                        (Err(fault), Origin::Taken) => {
                            let name = &entry.name;
                            let help = format!(
                                r#"give `{name}` another under `pieces`, as in {{ "like": "{name}", "symbol": "§" }}"#
                            );
                            return Err(fault.with_help(help).within("library"));
                        }
                        // A classic piece gives way to the designer's.
                        _ => {}
                    }
                }
            }
        }
        Ok(legend)
    }

    fn add(&mut self, symbol: char, mark: Mark) -> Result<(), Fault> {
        if self.mark(symbol).is_some()
            || symbol == '/'
            || symbol.is_whitespace()
            || symbol.is_control()
        {
            return Err(Fault::new(format_args!("the character {symbol:?} is taken")).with_help(
                "each has one meaning, and . _ # ~ = - | * + @ / and 0 to 7 are built in",
            ));
        }
        self.0.push((symbol, mark));
        Ok(())
    }

    fn mark(&self, symbol: char) -> Option<Mark> {
        self.0.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    /// Every character of a board's layout and layers, but for `.`.
    pub(crate) fn read<'a>(
        &self,
        config: &'a Match3Config,
        size: (u8, u8),
    ) -> Result<Vec<Typed<'a>>, Fault> {
        if config.layers.as_ref().is_some_and(|layers| layers.len() > MAX_LAYERS) {
            return Err(Fault::at("layers", format_args!("a level may have {MAX_LAYERS} layers")));
        }
        let layout = config.layout.iter().map(|rows| (Sheet::Layout, &rows.0));
        let layers =
            config.layers.iter().flatten().map(|(name, rows)| (Sheet::Layer(name), &rows.0));
        let covers = config
            .covers
            .iter()
            .flat_map(|covers| &covers.layout)
            .map(|rows| (Sheet::Covers, rows));
        let mut typed = Vec::new();
        // A sheet leaves a layer blank in the levels that do not use it.
        for (sheet, rows) in layout.chain(layers).chain(covers).filter(|(_, rows)| !rows.is_empty())
        {
            let mut visit = |cell, symbol| {
                match self.mark(symbol) {
                    Some(Mark::Nothing) => {}
                    // A layer may repeat the layout's shape, to be easier to read.
                    Some(Mark::Hole | Mark::Wall) if sheet != Sheet::Layout => {}
                    Some(Mark::Color(color)) if u32::from(color) >= config.colors.u32() => {
                        let last = config.colors.get() - 1;
                        return Err(Fault::new(format!(
                            "there is no colour {color}, only 0 to {last},"
                        )));
                    }
                    Some(mark) => typed.push(Typed { mark, cell, sheet }),
                    None => {
                        let allowed: String =
                            self.0.iter().flat_map(|entry| [' ', entry.0]).collect();
                        return Err(Fault::new(format_args!("unknown character {symbol:?}"))
                            .with_help(format_args!(
                                "allowed:{allowed}; `library` and `pieces` can add others"
                            )));
                    }
                }
                Ok(())
            };
            each_cell(size, rows, &mut visit).map_err(|fault| sheet.locate(fault))?;
        }
        Ok(typed)
    }
}

/// Completes the config's width and height, and returns them.
pub(crate) fn read_size(config: &mut Match3Config) -> Result<(u8, u8), Fault> {
    let mut layers = config.layers.iter().flatten().filter(|(_, rows)| !rows.0.is_empty());
    let (sheet, rows) = match (&config.layout, layers.next()) {
        (None, Some((name, rows))) => (Sheet::Layer(name), Some(rows)),
        (rows, _) => (Sheet::Layout, rows.as_ref()),
    };
    let columns = rows.map(|Rows(rows)| rows.first().map_or(0, |row| symbols(row).count()));
    let locate = |fault| sheet.locate(fault);
    let height = side(config.height, rows.map(|rows| rows.0.len()), "rows").map_err(locate)?;
    let width = side(config.width, columns, "columns").map_err(locate)?;
    (config.width, config.height) = (Some(width), Some(height));
    Ok((width.get() as u8, height.get() as u8))
}

/// Spaces between cells are allowed, to make a layout look square.
pub(crate) fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

fn side(
    given: Option<Int<3, 12, 8>>,
    typed: Option<usize>,
    what: &str,
) -> Result<Int<3, 12, 8>, Fault> {
    match (given, typed) {
        (_, None) => Ok(given.unwrap_or_default()),
        (Some(given), Some(typed)) if given.usize() != typed => Err(Fault::new(format_args!(
            "the layout has {typed} {what}, and the level says {given}"
        ))),
        (_, Some(typed)) => Int::new(typed as i64).map_err(|_| {
            Fault::new(format_args!("the layout has {typed} {what}: 3 to 12 are allowed"))
        }),
    }
}

fn each_cell(
    (width, height): (u8, u8),
    rows: &[String],
    visit: &mut dyn FnMut(Cell, char) -> Result<(), Fault>,
) -> Result<(), Fault> {
    if rows.len() != usize::from(height) {
        let count = rows.len();
        return Err(Fault::new(format_args!("there are {count} rows, and the board has {height}")));
    }
    for (row, text) in (0..).zip(rows) {
        let count = symbols(text).count();
        if count != usize::from(width) {
            return Err(Fault::at(
                row,
                format_args!("this row has {count} cells, and the board is {width} wide"),
            ));
        }
        for (cell, symbol) in (0..).map(|column| Cell::new(column, row)).zip(symbols(text)) {
            visit(cell, symbol).map_err(|fault| at_cell(cell, fault))?;
        }
    }
    Ok(())
}
