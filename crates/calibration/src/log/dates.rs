//! The day of an attempt, however a log writes it.

use itertools::Itertools;
use std::fmt;

/// A workbook numbers days from the end of 1899.
const WORKBOOK_EPOCH: f64 = 25_569.0;

/// A day, counted from the first of January 1970. It is shown as in `2026-01-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub(super) i32);

/// What comes first in a date whose year is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl Day {
    fn of(year: i32, month: i32, day: i32) -> Option<Self> {
        let is_date =
            (1970..3000).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
        // Counting from March puts the leap day last.
        let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
        is_date.then(|| {
            Self(
                365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day
                    - 719_469,
            )
        })
    }

    /// Reads a date with or without a time, `20260131`, or Unix time in seconds or finer.
    pub(super) fn read(cell: &str, order: DateOrder) -> Option<Self> {
        if let Some(serial) = cell.strip_prefix("a date or time (") {
            return Some(Self(
                (serial.strip_suffix(')')?.parse::<f64>().ok()? - WORKBOOK_EPOCH) as i32,
            ));
        }
        let date = cell.split([' ', 'T']).next()?;
        if let Ok(mut number) = date.parse::<f64>() {
            if date.len() == 8 && (1e7..1e8).contains(&number) {
                let number = number as i32;
                return Self::of(number / 10_000, number / 100 % 100, number % 100);
            }
            while number.is_finite() && number >= 1e11 {
                number /= 1000.0;
            }
            return (1e8..1e11).contains(&number).then(|| Self((number / 86_400.0) as i32));
        }
        let part = |part: &str| part.parse::<u16>().ok().map(i32::from);
        let (first, second, third) = date.split(['-', '/', '.']).map(part).collect_tuple()?;
        match (first?, second?, third?) {
            (year @ 1000.., month, day) => Self::of(year, month, day),
            (day, month, year) if order == DateOrder::DayFirst || date.contains('.') => {
                Self::of(year, month, day)
            }
            (month, day, year) => Self::of(year, month, day),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_begun = |year, month| Self::of(year, month, 1).is_some_and(|first| first <= *self);
        let year = (1970..=1971 + self.0 / 365).rfind(|&year| has_begun(year, 1)).unwrap_or(1970);
        let month = (1..=12).rfind(|&month| has_begun(year, month)).unwrap_or(1);
        let day = 1 + self.0 - Self::of(year, month, 1).unwrap_or_default().0;
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[test]
fn a_day_is_the_same_however_it_is_written() {
    let spellings = [
        "2024-02-29",
        "2024/2/29 23:59",
        "2024-02-29T10:00:00Z",
        "20240229",
        "29.02.2024",
        "2/29/2024",
        "1709200000",
        "1709200000123456",
        "a date or time (45351.5)",
    ];
    for cell in spellings {
        let day = Day::read(cell, DateOrder::MonthFirst);
        assert_eq!(
            (day, day.unwrap().to_string()),
            (Some(Day(19_782)), "2024-02-29".to_owned()),
            "{cell}"
        );
    }
    assert!(
        ["12", "soon", "2024-13-01", "inf", "29/2/2024"].iter().all(|cell| Day::read(
            cell,
            DateOrder::MonthFirst
        )
        .is_none())
    );
}
