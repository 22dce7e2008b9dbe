//! Rows of totals and averages under a table's data.

use crate::Row;
use crate::numbers::Marks;
use crate::reader::value;
use permille_math::Ratio;

/// The index of the first row that a word such as `Total` marks as a footer, or else the count.
pub(crate) fn first(header: &Row, rows: &[Row]) -> usize {
    let is_footer = |row: &Row| row.is_total() || row.is_average();
    // A remark may stand under a footer, in a cell of its own.
    let is_remark = |row: &Row| header.len() > 1 && row.filled().count() == 1;
    let tail =
        rows.iter().enumerate().rev().take_while(|(_, row)| is_footer(row) || is_remark(row));
    tail.filter(|(_, row)| is_footer(row)).last().map_or(rows.len(), |(index, _)| index)
}

/// Why the last row may be a footer, although no plain word says so.
pub(crate) enum Doubt {
    /// It is as likely to be one as not, so it cannot be read either way.
    Likely(&'static str),
    /// It has a name like any other row's, and 10, 20 and 30 are more likely three items.
    Slight,
}

/// An entry with no name and half of all the weight is also how a loot table says that nothing drops.
pub(crate) fn doubt(rows: &[Row], marks: &Marks) -> Option<Doubt> {
    let (last, above) = rows.split_last()?;
    let mut words = last.filled().next()?.split(|c: char| !c.is_alphabetic());
    if words.any(|word| {
        ["average", "avg", "total"].iter().any(|known| known.eq_ignore_ascii_case(word))
    }) {
        return Some(Doubt::Likely("is named like a footer"));
    }
    let number = |row: &Row, column| value(marks, row, column, false).ok()?.parse::<Ratio>().ok();
    let is_sum = |&(column, total): &(usize, Ratio)| {
        let mut parts = above.iter().filter_map(|row| number(row, column));
        total != Ratio::ZERO
            && parts.clone().nth(1).is_some()
            && parts.try_fold(Ratio::ZERO, Ratio::checked_add) == Some(total)
    };
    let numbers: Vec<_> =
        (0..last.len()).filter_map(|column| Some((column, number(last, column)?))).collect();
    let is_unlabelled =
        numbers.len() == last.filled().count() && above.first()?.filled().count() > numbers.len();
    let is_round =
        |(_, total): &(usize, Ratio)| [1, 100, 1000, 10_000].map(Ratio::from).contains(total);
    if numbers.is_empty() || !numbers.iter().all(is_sum) {
        None
    } else if is_unlabelled || numbers.iter().any(is_round) {
        Some(Doubt::Likely("holds the sum of the rows above it"))
    } else {
        (numbers.len() > 1).then_some(Doubt::Slight)
    }
}
