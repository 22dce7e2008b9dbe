//! How a study names a table, and which of its columns give which keys.

use super::tuned::Tunable;
use super::units::{Unit, is_rate};
use super::{MARK, NAME_COLUMNS, Placed, VERDICT};
use crate::error::Failure;
use crate::host::Host;
use itertools::Itertools;
use permille_config::{Error, Fault, Int, Within, unknown};
use permille_tables::{Options, Row, Selection, Table, plain};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// The most items with keys of their own, or targets of levels, that any kind takes.
const MAX_ITEMS: usize = permille_calibration::MAX_LEVELS as usize;
const MAX_PLAIN_VALUES: usize = 1 << 20;

/// The last words of headings over a designer's remarks. None is a key of any list's items.
const REMARKS: &str = "note notes remark remarks comment comments description desc memo todo \
    备注 備註 说明 說明 描述 注释 備考 説明 メモ 비고 설명 메모 notiz notizen bemerkung bemerkungen kommentar \
    remarque remarques commentaire commentaires nota notas comentario comentarios примечание комментарий";

/// A path such as `set.note` is a key, whatever it ends in.
fn is_remark(heading: &str) -> bool {
    let last = heading.split(|c: char| !c.is_alphabetic()).rfind(|word| !word.is_empty());
    !heading.trim_end_matches('.').contains('.')
        && last.is_some_and(|last| REMARKS.split(' ').any(|word| word == last.to_lowercase()))
}

/// Headings over the numbers by which rows are looked up.
const COUNTS: &str = "level lvl lv stage rank tier stufe niveau nivel 等级 等級 レベル 레벨";

/// A formula looks a plain list up by its places, which are the designer's levels only if those go 1, 2, 3.
fn check_counted_from_one(table: &Table, values: usize) -> Result<(), Error> {
    for (heading, column) in table.header().cells().zip(0..).filter(|own| own.1 != values) {
        let is_astray = |(at, row): (usize, &Row)| {
            row.cell(column).parse::<f64>().is_ok_and(|own| own != (at + 1) as f64)
        };
        if COUNTS.split(' ').any(|word| word == plain(heading))
            && let Some(row) = table.rows().iter().enumerate().position(is_astray)
        {
            let fault = Fault::new(format_args!(
                "a list is counted from 1, so this row would be looked up as {}",
                row + 1
            ))
            .with_help(format_args!("to look rows up by this column, add \"by\": \"{heading}\""));
            return Err(table.blame(Some(row), column, fault));
        }
    }
    Ok(())
}

/// A list kept in a CSV, TSV or xlsx file, with an item a row.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "Table")]
pub(crate) struct TableKeys {
    /// The file.
    #[serde(rename = "$table")]
    file: String,
    /// Its rows as text, pasted here to be read in its place.
    lines: Option<Vec<String>>,
    /// The heading of the column that gives each key, such as `"price.base": "Cost"`. Unless set,
    /// every heading is a key.
    columns: Option<BTreeMap<String, String>>,
    /// The headings of columns that are no keys. One that ends in a word such as `Notes` or `Comment` need not be listed.
    #[serde(default)]
    ignore: Vec<String>,
    /// The heading of one column, for a list of plain values.
    column: Option<String>,
    /// The heading whose cells name the rows, for an object in place of a list: constants, or a table to look up.
    by: Option<String>,
    /// For each key whose cell holds ids, the one of the study's `sheets` that they are in: `"monsters"` for one row, and `["monsters"]` for a list. `["skills.name"]` takes only that key of each row.
    #[serde(default)]
    pub(super) links: BTreeMap<String, Value>,
    /// Keys that are worked out from a row's columns, the sheet `constants`, and other sheets that have `by`.
    #[serde(default)]
    pub(super) formulas: BTreeMap<String, permille_formula::FormulaText>,
    /// Takes only the rows that have this text under each of these headings.
    #[serde(default)]
    r#where: BTreeMap<String, String>,
    /// The sheet of a workbook: unless set, the first that has these columns.
    sheet: Option<String>,
    /// The decimal mark, `.` or `,`, for a file that leaves it in doubt.
    decimal: Option<char>,
    /// The unit of the numbers under each of these headings.
    #[serde(default)]
    units: BTreeMap<String, Unit>,
    /// Or the unit of `column`, or of every column that gives a rate.
    unit: Option<Unit>,
    /// How many rows come before the first item, titles included: found unless set.
    header_rows: Option<Int<1, 1000>>,
    /// How many rows at the end are no items: those named Total or the like unless set.
    footer_rows: Option<Int<0, 100>>,
    /// What a row that is switched off starts with: `##` unless set, and nothing for `""`.
    comment: Option<String>,
    /// The encoding of a text file, such as `shift_jis`: the study's, or else a guess, unless set.
    encoding: Option<String>,
}

impl TableKeys {
    pub(super) fn read(
        &self,
        at: &str,
        tunable: &Tunable,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<Placed, Failure> {
        let named = match (&self.columns, &self.column) {
            (Some(_), Some(_)) => {
                return Err(Fault::at("column", "give `columns` or `column`, not both")
                    .within(at)
                    .into());
            }
            (None, Some(heading)) => Some(BTreeMap::from([(String::new(), heading.clone())])),
            (columns, None) => columns.clone(),
        };
        let mut options = Options::default();
        options.sheet = self.sheet.clone();
        options.decimal = self.decimal;
        options.encoding = self.encoding.as_deref().or(encoding).map(str::to_owned);
        options.header_rows = self.header_rows.map(Int::u64);
        options.footer_rows = self.footer_rows.map(Int::usize);
        options.comment = self.comment.clone();
        let headings = named.iter().flat_map(BTreeMap::values).map(String::as_str).collect_vec();
        let filter = self.r#where.iter().map(|(heading, text)| (&**heading, &**text)).collect_vec();
        let expected = headings
            .iter()
            .copied()
            .chain(filter.iter().map(|test| test.0))
            .chain(self.by.as_deref())
            .collect_vec();
        let is_long_list =
            self.column.is_some() && !is_rate(at) && !at.eq_ignore_ascii_case("targets");
        let selection = Selection {
            // In a list of plain values an empty cell keeps its place.
            columns: if self.column.is_some() { &[] } else { &headings },
            filter: &filter,
            limit: if is_long_list { MAX_PLAIN_VALUES } else { MAX_ITEMS },
        };
        let bytes = match &self.lines {
            Some(lines) => {
                options.encoding = None;
                lines.join("\n").into_bytes()
            }
            None => host.read(&self.file).within(MARK).within(at)?,
        };
        let table = Table::select(&self.file, bytes, &options, &expected, selection)?;
        let mut unread: Vec<_> = filter.iter().map(|test| table.column(test.0)).try_collect()?;
        unread.extend(table.has_comment_column().then_some(0));
        let by = self.by.as_ref().map(|heading| table.column(heading)).transpose()?;
        unread.extend(by);
        let is_levels = self.columns.is_some() && at.eq_ignore_ascii_case("levels");
        let tuned_key = |heading: &str| tunable.key(heading).filter(|_| is_levels);
        if named.is_some() && self.ignore.iter().any(|heading| tuned_key(heading).is_none()) {
            return Err(Fault::at("ignore", "only the columns that are named are read anyway")
                .within(at)
                .into());
        }
        for heading in &self.ignore {
            unread.push(table.column(heading)?);
        }
        // In a table to look up, such a word may well be a key, and then has numbers under it.
        let has_words = |column: usize| {
            let mut cells = table.rows().iter().map(|row| row.cell(column));
            cells.clone().all(str::is_empty) || cells.any(|cell| cell.contains(char::is_alphabetic))
        };
        let remarks = table.header().cells().zip(0..).filter(|&(heading, column)| {
            named.is_none()
                && is_remark(heading)
                && !unread.contains(&column)
                && (by.is_none() || has_words(column))
        });
        let remarks = remarks.map(|(_, column)| column).collect_vec();
        unread.extend(&remarks);
        let mut keys: Vec<_> = match &named {
            Some(named) => named
                .iter()
                .map(|(key, heading)| table.column(heading).map(|column| (key.clone(), column)))
                .try_collect()?,
            None => {
                let headings = table.header().cells().zip(0..).filter(|(heading, column)| {
                    !["", VERDICT].contains(heading) && !unread.contains(column)
                });
                // `Target permille` and `target_permille` both mean `targetPermille`.
                let key = |heading: &str| {
                    // With `by`, a heading is a key of a lookup, which is the user's own word or number.
                    // Under `scale` it is a pattern, whose signs count.
                    if by.is_some()
                        || super::after(heading.trim(), "scale")
                            .is_some_and(|rest| !rest.is_empty())
                    {
                        return heading.trim().to_owned();
                    }
                    // A full stop at either end is punctuation, as in `Level no.`.
                    heading.split('.').map(plain).filter(|step| !step.is_empty()).join(".")
                };
                let keys = headings.map(|(heading, column)| (key(heading), column)).collect_vec();
                // Nor can a heading such as `#` be one.
                if let Some(&(_, column)) = keys.iter().find(|key| key.0.is_empty()) {
                    let fault = Fault::new("this heading is no key").with_help(NAME_COLUMNS);
                    return Err(table.blame(None, column, fault).into());
                }
                if let Some((key, column)) = keys.iter().duplicates_by(|key| &key.0).next() {
                    return Err(table
                        .blame(
                            None,
                            *column,
                            Fault::new(format_args!("two columns are headed `{key}`")),
                        )
                        .into());
                }
                keys
            }
        };
        let mut tuned = Vec::new();
        for (heading, column) in table.header().cells().zip(0..) {
            let is_new = |key: &String| {
                keys.iter().all(|own| own.1 != column && !own.0.eq_ignore_ascii_case(key))
            };
            if let Some(key) =
                tuned_key(heading).filter(|key| is_new(key) && !unread.contains(&column))
            {
                keys.push((key, column));
                tuned.push(column);
            }
        }
        if self.column.is_some()
            && by.is_none()
            && at.to_lowercase().split('.').any(|step| step == "tables")
        {
            check_counted_from_one(&table, keys[0].1)?;
        }
        let mut placed = Placed {
            path: at.to_owned(),
            file: self.file.clone(),
            rows: (0..table.rows().len()).collect(),
            table,
            keys,
            units: BTreeMap::new(),
            headings_are_keys: named.is_none(),
            by,
            linked: Vec::new(),
            remarks,
            tuned,
        };
        placed.units = self.stated_units(&placed).within("units").within(at)?;
        Ok(placed)
    }

    /// By column. A unit may be given under the column's heading, or under its key.
    fn stated_units(&self, placed: &Placed) -> Result<BTreeMap<usize, Unit>, Fault> {
        let rates = placed.keys.iter().filter(|(key, _)| key.is_empty() || is_rate(key));
        let mut units: BTreeMap<_, _> =
            rates.filter_map(|(_, column)| Some((*column, self.unit?))).collect();
        let heading = |column: usize| placed.table.header().cell(column);
        for (name, &unit) in &self.units {
            let by_key =
                || placed.keys.iter().find(|key| plain(&key.0) == plain(name)).map(|key| key.1);
            let column = placed.table.column(name).ok().or_else(by_key).ok_or_else(|| {
                unknown("column", name, &placed.keys.iter().map(|key| heading(key.1)).collect_vec())
                    .within(name)
            })?;
            units.insert(column, unit);
        }
        Ok(units)
    }
}
