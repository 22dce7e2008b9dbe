//! Reading a log of attempts into totals for each player and level.
#![expect(
    clippy::disallowed_types,
    reason = "ten million look-ups need hashing, and all is sorted before use"
)]

mod columns;
mod dates;
mod details;
mod events;
mod levels;
mod services;
mod versions;

pub use columns::LogColumns;
pub use dates::Day;
pub use versions::{LoggedLevel, LoggedVersion};

use columns::Layout;
use events::{Event, may_end_an_attempt, outcome};
use levels::Levels;
use permille_config::{Error, Fault, brief};
use permille_tables::{Reader, Row, plain};
use std::collections::HashMap;
use versions::Version;

/// The odd rows of each sort whose numbers are kept.
const MAX_LISTED: usize = 1000;
/// The most versions, of all levels together.
const MAX_VERSIONS: usize = 200_000;

/// What to do with a log's doubtful rows and names.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct LogOptions {
    /// Leaves out rows with no attempt, or more wins than attempts.
    pub drop_odd_rows: bool,
    /// Keeps apart levels whose names differ only in case.
    pub exact_names: bool,
}

/// Rows of one odd sort.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[non_exhaustive]
pub struct OddRows {
    /// How many there are.
    pub count: u64,
    /// The numbers of the first thousand.
    pub rows: Vec<u64>,
}

impl OddRows {
    fn note(&mut self, row: &Row, applies: bool) -> bool {
        self.count += u64::from(applies);
        if applies && self.rows.len() < MAX_LISTED {
            self.rows.push(row.number());
        }
        applies
    }
}

/// A log of real players' attempts, as totals for each player and level.
#[derive(Debug, Default)]
pub struct Log {
    /// The rows that were counted.
    pub rows: u64,
    /// Those with more wins than attempts.
    pub more_wins: OddRows,
    /// Those with no attempt.
    pub no_attempt: OddRows,
    /// Rows of totals, which were passed over.
    pub totals: OddRows,
    /// The headings that were used.
    pub columns: LogColumns,
    /// What was read in one of two ways, and the key that settles it.
    pub warnings: Vec<String>,
    players: HashMap<Box<str>, u32>,
    names: Vec<String>,
    versions: Vec<Version>,
}

/// What one row says.
enum Entry {
    Start,
    Played { attempts: u64, wins: u64 },
    Unrelated,
}

/// Watches for a column of attempts that numbers them, 1, 2, 3, in place of counting them.
#[derive(Default)]
struct RunningNumber {
    last: HashMap<(usize, u32), u64>,
    first_step: Option<u64>,
    is_ruled_out: bool,
}

impl RunningNumber {
    fn see(&mut self, row: &Row, key: (usize, u32), attempts: u64, wins: u64) {
        let last = self.last.insert(key, attempts);
        if wins > 1
            || last.is_some_and(|last| last.abs_diff(attempts) != 1 && last.min(attempts) > 1)
        {
            *self = Self { is_ruled_out: true, ..Self::default() };
        } else if last.is_some_and(|last| last.abs_diff(attempts) == 1) {
            self.first_step.get_or_insert(row.number());
        }
    }
}

/// A log while it is read.
struct Tallier<'a> {
    reader: Reader<'a>,
    layout: Layout,
    options: LogOptions,
    log: Log,
    levels: Levels,
    /// All attempts and wins so far.
    sums: (u64, u64),
    /// For each level, the numbers of its versions by their names.
    versions: Vec<HashMap<Box<str>, usize>>,
    last_date: (String, Option<Day>),
    /// By version and player.
    starts: HashMap<(usize, u32), u64>,
    running: RunningNumber,
    /// The count of rows whose event is not known, and the first's name.
    unknown: (u64, String),
    /// The ends that did not say how they went.
    bare_ends: u64,
    /// Whether the events' column holds only how attempts went, so that no word in it may be passed over.
    has_only_outcomes: bool,
}

impl Tallier<'_> {
    fn entry(&mut self, row: &Row) -> Result<Entry, Error> {
        let Layout { wins, attempts, losses, .. } = self.layout;
        let cell = row.cell(wins);
        let event = self.layout.event_of(row);
        let said = match (event, outcome(cell)) {
            (Some(Event::Start), _) => return Ok(Entry::Start),
            (Some(Event::Other), _) if self.has_only_outcomes && !cell.is_empty() => outcome(cell),
            (Some(Event::Other), _) if self.layout.has_other_events => {
                if self.layout.event.is_some_and(|column| may_end_an_attempt(row.cell(column))) {
                    self.note_unknown(row);
                }
                return Ok(Entry::Unrelated);
            }
            (_, Some(won)) => Some(won),
            (Some(Event::Win), _) if attempts.is_none() || cell.is_empty() => Some(1),
            (Some(Event::Loss), _) => Some(0),
            (Some(Event::End), _) if self.layout.event == Some(wins) => {
                self.bare_ends = self.bare_ends.saturating_add(self.times(row)?);
                Some(1)
            }
            (Some(Event::Other), _) if cell.is_empty() || self.layout.event == Some(wins) => {
                self.note_unknown(row);
                return Ok(Entry::Unrelated);
            }
            _ => match Event::of(cell) {
                Event::Start => return Ok(Entry::Start),
                Event::Win => Some(1),
                Event::Loss => Some(0),
                _ => None,
            },
        };
        if event == Some(Event::Other) {
            self.note_unknown(row);
        }
        let reader = &mut self.reader;
        let mut count =
            |column, said: Option<u64>| said.map_or_else(|| reader.count(row, column), Ok);
        let (attempts, wins) = match (attempts, losses, said) {
            (Some(attempts), ..) => (count(attempts, None)?, count(wins, said)?),
            (None, Some(losses), _) => {
                let won = count(wins, said)?;
                (won + count(losses, outcome(row.cell(losses)))?, won)
            }
            (None, None, Some(won)) => (1, won),
            (None, None, None) => return Err(self.reader.blame(row, wins, not_an_outcome(cell))),
        };
        let times = self.times(row)?;
        Ok(Entry::Played {
            attempts: attempts.saturating_mul(times),
            wins: wins.saturating_mul(times),
        })
    }

    /// How many times a row's event happened.
    fn times(&mut self, row: &Row) -> Result<u64, Error> {
        self.layout.event_count.map_or(Ok(1), |column| self.reader.count(row, column))
    }

    fn note_unknown(&mut self, row: &Row) {
        if let (0, Some(column)) = (self.unknown.0, self.layout.event) {
            self.unknown.1 = brief(row.cell(column));
        }
        self.unknown.0 += 1;
    }

    /// A player could be called Total, but would have every cell filled, and not with sums.
    fn is_total(&mut self, row: &Row) -> bool {
        let Layout { player, wins, attempts, .. } = self.layout;
        let mut holds = |column, sum| self.reader.count(row, column).is_ok_and(|own| own == sum);
        row.is_total()
            && (player.is_none()
                || row.cells().any(str::is_empty)
                || self.log.rows > 1
                    && holds(wins, self.sums.1)
                    && attempts.is_none_or(|column| holds(column, self.sums.0)))
    }

    /// The row's version of its level and its player, by number.
    fn key(&mut self, row: &Row) -> Result<(usize, u32), Error> {
        let level =
            self.levels.number(&mut self.reader, row, &self.layout, self.options.exact_names)?;
        let version = self.version(row, level)?;
        let Some(column) = self.layout.player else { return Ok((version, 0)) };
        let (players, name) = (&mut self.log.players, row.cell(column));
        let next = players.len() as u32;
        Ok((
            version,
            players
                .get(name)
                .copied()
                .unwrap_or_else(|| *players.entry(name.into()).or_insert(next)),
        ))
    }

    fn version(&mut self, row: &Row, level: usize) -> Result<usize, Error> {
        let all = &mut self.log.versions;
        let Some(column) = self.layout.details.version else {
            if level == all.len() {
                all.push(Version::new(level, ""));
            }
            return Ok(level);
        };
        self.versions.resize_with(self.versions.len().max(level + 1), HashMap::new);
        let name = row.cell(column);
        if let Some(&known) = self.versions[level].get(name) {
            return Ok(known);
        }
        self.reader.check(row, column)?;
        if all.len() == MAX_VERSIONS {
            let fault =
                Fault::new(format_args!("there are more than {MAX_VERSIONS} versions of levels"));
            return Err(self.reader.blame(
                row,
                column,
                fault.with_help("an empty `columns.version` pools them"),
            ));
        }
        self.versions[level].insert(name.into(), all.len());
        all.push(Version::new(level, name));
        Ok(all.len() - 1)
    }

    fn add(&mut self, row: &Row) -> Result<(), Error> {
        let is_total = self.is_total(row);
        if self.log.totals.note(row, is_total) {
            return Ok(());
        }
        let (Layout { player, wins, .. }, level) = (&self.layout, self.layout.level());
        let player = *player;
        // The level's cells are checked when a new spelling is first seen.
        player.map_or(Ok(()), |column| self.reader.check(row, column))?;
        self.reader.check(row, *wins)?;
        let entry = self.entry(row);
        let blank =
            [Some(level), player].into_iter().flatten().find(|&column| row.cell(column).is_empty());
        let (attempts, wins) = match (entry, blank) {
            (Ok(Entry::Unrelated), _) | (Ok(Entry::Start), Some(_)) => return Ok(()),
            (_, Some(column)) => {
                return Err(self.reader.blame(row, column, Fault::new("the cell is empty")));
            }
            (Ok(Entry::Start), None) => {
                let (key, times) = (self.key(row)?, self.times(row)?);
                let starts = self.starts.entry(key).or_default();
                *starts = starts.saturating_add(times);
                return Ok(());
            }
            (Ok(Entry::Played { attempts, wins }), None) => (attempts, wins),
            (Err(error), None) => return Err(error),
        };
        self.log.rows += 1;
        self.sums = (self.sums.0.saturating_add(attempts), self.sums.1.saturating_add(wins));
        let is_odd = self.log.more_wins.note(row, wins > attempts)
            | self.log.no_attempt.note(row, attempts == 0);
        if is_odd && self.options.drop_odd_rows {
            return Ok(());
        }
        let key = self.key(row)?;
        if self.layout.attempts.is_some() && !self.running.is_ruled_out {
            self.running.see(row, key, attempts, wins);
        }
        let details =
            self.layout.details.read(&mut self.reader, row, wins > 0, &mut self.last_date)?;
        self.log.versions[key.0].add(key.1, attempts, wins, &details);
        Ok(())
    }

    /// Refuses what has two readings, unless the user has `named` the column.
    fn check(&self, named: &LogColumns) -> Result<(), Fault> {
        let heading = |heading: &Option<String>| brief(heading.as_deref().unwrap_or_default());
        if let (Some(row), None) = (self.running.first_step, &named.attempts) {
            let attempts = heading(&self.log.columns.attempts);
            return Err(Fault::new(format_args!(
                "`{attempts}` may count attempts, but goes by ones as a running number does, as in row {row}"
            ))
            .with_help(format_args!(
                "make `columns.attempts` empty if each row is one attempt, or `{attempts}` if it counts them"
            )));
        }
        // Beside an event for losses and none for wins, an end can only be a win.
        let are_wins = self.sums.0 > self.sums.1 && self.sums.1 <= self.bare_ends;
        if self.bare_ends > 0 && !are_wins && named.wins.is_none() {
            return Err(Fault::new(format_args!(
                "{} ends do not say how they went",
                self.bare_ends
            ))
            .with_help(format_args!(
                "name the column that says with `columns.wins`, or make that `{}` if each is a win",
                heading(&self.log.columns.wins)
            )));
        }
        Ok(())
    }

    fn finish(self) -> Log {
        let Self { mut log, sums, .. } = self;
        log.warnings = self.reader.warnings();
        log.warnings.extend(self.levels.warnings());
        if let Some(column) = self.layout.details.doubtful_date {
            log.warnings.push(format!("the dates under `{}` have two readings or none, so they are not used; write them as in 2026-01-31", brief(self.reader.header().cell(column))));
        }
        log.names = self.levels.names();
        let unfinished = self
            .starts
            .values()
            .fold(0, |sum: u64, &own| sum.saturating_add(own))
            .saturating_sub(sums.0);
        let has_losses = sums.0 > sums.1;
        if unfinished > 0 && has_losses {
            log.warnings.push(format!("{unfinished} starts have no end, and count as no attempt"));
        } else if unfinished > 0 {
            for ((version, player), starts) in self.starts {
                let record = log.versions[version].records.entry(player).or_default();
                record.attempts = record.attempts.max(starts);
            }
            log.warnings.push(format!("no row is a loss, so the {unfinished} starts that have no win count as lost attempts"));
        }
        if let (count @ 1.., first) = self.unknown {
            log.warnings.push(format!("{count} rows have an event that is no start, win or loss, such as `{first}`, and are left out unless another column gives their outcome; if they are losses, the pass rates are too high, so rename that event `Fail`"));
        }
        log
    }
}

impl Log {
    /// Reads a log, which messages call `name`. `going` hears the count of rows now and then, and
    /// stops the reading if it returns false.
    ///
    /// # Errors
    /// If a column is missing, a cell cannot be read, or `going` says to stop.
    pub fn read(
        name: &str,
        mut reader: Reader<'_>,
        columns: &LogColumns,
        options: LogOptions,
        going: &dyn Fn(u64) -> bool,
    ) -> Result<Self, Error> {
        let layout = columns.find(name, &mut reader)?;
        let has_only_outcomes = layout.event == Some(layout.wins)
            && plain(reader.header().cell(layout.wins)).ends_with("status");
        let mut tallier = Tallier {
            log: Self { columns: layout.headings(&reader), ..Self::default() },
            reader,
            layout,
            options,
            levels: Levels::default(),
            sums: (0, 0),
            versions: Vec::new(),
            last_date: Default::default(),
            starts: HashMap::new(),
            running: RunningNumber::default(),
            unknown: (0, String::new()),
            bare_ends: 0,
            has_only_outcomes,
        };
        let (mut row, mut count) = (Row::default(), 0);
        while tallier.reader.read_row(&mut row)? {
            tallier.add(&row)?;
            count += 1;
            if count % (1 << 16) == 0 && !going(count) {
                break;
            }
        }
        tallier.check(columns).map_err(|fault| Error::new(name, fault))?;
        Ok(tallier.finish())
    }

    /// How many players there are, if the log names them.
    pub fn players(&self) -> Option<usize> {
        self.columns.player.as_ref().map(|_| self.players.len())
    }
}

fn not_an_outcome(cell: &str) -> Fault {
    let fault = Fault::new(format_args!(
        "expected 1 or 0, true or false, or win or loss, found `{}`",
        brief(cell)
    ));
    match cell.starts_with(|c: char| c.is_ascii_digit()) {
        true => fault.with_help("if a row is several attempts, name their column with `columns.attempts`, or that of its losses with `columns.losses`"),
        false => fault,
    }
}
