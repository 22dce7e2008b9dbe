//! The columns that say more of an attempt than how it went: its version, date, moves and aids.

use super::LogColumns;
use super::columns::find;
use super::dates::{DateOrder, Day};
use super::events::outcome;
use super::services::is_about_the_attempt;
use permille_config::{Error, Fault, brief};
use permille_tables::{Reader, Row, plain};

const LEVEL_VERSION: &str = "levelversion levelrevision levelver 关卡版本";
/// In a service's export these are the app's or the format's.
const VERSION: &str = "version revision 版本";
const DATE: &str = "date dt eventdate timestamp eventtimestamp datetime eventtime clientts time ts day datum 日期 时间";
const MOVES_LEFT: &str = "movesleft movesremaining remainingmoves leftmoves 剩余步数";
const MOVES_USED: &str = "movesused usedmoves movestaken movesmade 使用步数";
const BOOSTERS: &str = "boosters booster boostersused boosterused usedbooster usedboosters numboosters \
    boostercount boosterscount nboosters powerups powerup powerupsused powerupcount 道具";
const BOUGHT: &str = "boughtmoves movesbought extramoves extramovesbought purchasedmoves movespurchased bought continues 购买步数";
/// Words for no aid, beside those for no.
const NOTHING: &[&str] = &[
    "", "none", "null", "nil", "nothing", "-", "[]", "{}", "n/a", "na", "kein", "keine", "keiner",
    "non", "aucun", "aucune", "ninguno", "nenhum", "нет", "无", "なし", "없음",
];

/// Their numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct DetailColumns {
    pub(super) version: Option<usize>,
    date: Option<(usize, DateOrder)>,
    moves_left: Option<usize>,
    moves_used: Option<usize>,
    boosters: Option<usize>,
    bought: Option<usize>,
    /// A column of dates that has two readings or none, and so is not read.
    pub(super) doubtful_date: Option<usize>,
}

/// What they say in one row.
#[derive(Default)]
pub(super) struct Details {
    pub(super) day: Option<Day>,
    pub(super) moves_left: Option<u64>,
    pub(super) moves_used: Option<u64>,
    pub(super) is_boosted: bool,
    pub(super) is_bought: bool,
}

impl DetailColumns {
    pub(super) fn find(
        named: &LogColumns,
        reader: &Reader<'_>,
        is_service: bool,
    ) -> Result<Self, Error> {
        let cells =
            |column| reader.peek().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let column =
            |named, usual| find(reader, named, usual, &|column| cells(column).next().is_some());
        let fits = |column, order| {
            cells(column).next().is_some()
                && cells(column).all(|cell| Day::read(cell, order).is_some())
        };
        let [day_first, month_first] = [DateOrder::DayFirst, DateOrder::MonthFirst];
        let date = find(reader, &named.date, DATE, &|column| {
            fits(column, day_first) || fits(column, month_first)
        })?;
        let is_doubtful = |&column: &usize| {
            fits(column, day_first)
                && fits(column, month_first)
                && cells(column)
                    .any(|cell| Day::read(cell, day_first) != Day::read(cell, month_first))
        };
        let unread =
            if date.is_none() { column(&named.date, "date eventdate datum 日期")? } else { None };
        let mut version = column(&named.version, LEVEL_VERSION)?;
        if version.is_none() && !is_service {
            version = column(&named.version, VERSION)?;
        }
        let boosters = column(&named.boosters, BOOSTERS)?;
        let may_be_boosters = |&at: &usize| {
            let heading = reader.header().cell(at);
            plain(heading).contains("booster")
                && is_about_the_attempt(heading)
                && cells(at).next().is_some()
        };
        if let (None, None, Some(at)) =
            (boosters, &named.boosters, (0..reader.header().cells().count()).find(may_be_boosters))
        {
            let fault = Fault::new("this column may say which attempts had boosters")
                .with_help("name it with `columns.boosters`, or make that empty if it does not");
            return Err(reader.blame(reader.header(), at, fault));
        }
        Ok(Self {
            version,
            date: date.filter(|column| !is_doubtful(column)).map(|column| {
                (column, if fits(column, day_first) { day_first } else { month_first })
            }),
            doubtful_date: date.map_or(unread, |date| Some(date).filter(is_doubtful)),
            moves_left: column(&named.moves_left, MOVES_LEFT)?,
            moves_used: column(&named.moves_used, MOVES_USED)?,
            boosters,
            bought: column(&named.bought, BOUGHT)?,
        })
    }

    pub(super) fn headings(&self, reader: &Reader<'_>) -> LogColumns {
        let heading = |column: usize| reader.header().cell(column).to_owned();
        LogColumns {
            version: self.version.map(heading),
            date: self.date.map(|date| heading(date.0)),
            moves_left: self.moves_left.map(heading),
            moves_used: self.moves_used.map(heading),
            boosters: self.boosters.map(heading),
            bought: self.bought.map(heading),
            ..LogColumns::default()
        }
    }

    /// `last_date` is the cell and the day of the row before, which most rows repeat.
    pub(super) fn read(
        &self,
        reader: &mut Reader<'_>,
        row: &Row,
        is_won: bool,
        last_date: &mut (String, Option<Day>),
    ) -> Result<Details, Error> {
        if let Some((column, order)) = self.date.filter(|date| row.cell(date.0) != last_date.0) {
            let cell = row.cell(column);
            cell.clone_into(&mut last_date.0);
            last_date.1 = Day::read(cell, order);
            if last_date.1.is_none() && !cell.is_empty() {
                let fault = Fault::new(format_args!(
                    "expected a date such as 2026-01-31, found `{}`",
                    brief(cell)
                ));
                return Err(reader.blame(
                    row,
                    column,
                    fault.with_help("an empty `columns.date` leaves dates out"),
                ));
            }
        }
        let mut moves = |column: Option<usize>| {
            let column = column.filter(|&column| is_won && !is_nothing(row.cell(column)));
            column.map(|column| reader.count(row, column)).transpose()
        };
        let is_used =
            |column: usize| !is_nothing(row.cell(column)) && outcome(row.cell(column)) != Some(0);
        Ok(Details {
            day: last_date.1,
            moves_left: moves(self.moves_left)?,
            moves_used: moves(self.moves_used)?,
            is_boosted: self.boosters.is_some_and(is_used),
            is_bought: self.bought.is_some_and(is_used),
        })
    }
}

fn is_nothing(cell: &str) -> bool {
    NOTHING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}
