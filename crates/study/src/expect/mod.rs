//! What a study says that its result should hold.

pub(crate) mod cut_short;
mod places;

use crate::answer::Answer;
use itertools::Itertools;
use permille_calibration::Amount;
use permille_config::{Fault, Within, from_value};
use permille_math::Ratio;
use permille_report::{Datum, Table};
use places::places;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::cmp::Ordering;

const MAX_EXPECTATIONS: usize = 1000;

/// Something that the result should hold.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Expectation {
    /// Where in the result, such as `levels.0.measured.passPermille`. `*` is every item or key, and a level may go by its name.
    path: String,
    /// The least that the number there may be.
    min: Option<Amount>,
    /// The most that it may be.
    max: Option<Amount>,
    /// What must be there, in place of a range.
    equals: Option<Value>,
    /// Whether breaking it fails the study, or only warns.
    #[serde(default)]
    severity: Severity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ExpectationSeverity")]
enum Severity {
    #[default]
    Hard,
    Soft,
}

/// How an expectation fared at one place in the result.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "JudgedExpectation")]
pub struct Judged {
    /// The place.
    pub path: String,
    /// What should be there, in words.
    pub expected: String,
    /// What is there.
    found: Value,
    /// Whether breaking it fails the study.
    severity: Severity,
    /// Whether it holds.
    pub met: bool,
}

impl Expectation {
    /// What can be checked before the study is run.
    pub(crate) fn check_all(all: &[Self]) -> Result<(), Fault> {
        if all.len() > MAX_EXPECTATIONS {
            return Err(Fault::new(format_args!("there may be at most {MAX_EXPECTATIONS}")));
        }
        all.iter()
            .enumerate()
            .try_for_each(|(at, one)| one.expected(&one.path).map(drop).within(at))
    }

    /// Whether its path has this key in it.
    pub(crate) fn names(&self, key: &str) -> bool {
        self.path.split('.').any(|step| step.trim().eq_ignore_ascii_case(key))
    }

    /// Whether its path leads to this item of a list, by `*`, its place or its name, or lies outside the list.
    pub(crate) fn covers(&self, list: &str, at: usize, name: Option<&str>) -> bool {
        let path = self.path.to_lowercase();
        let Some(rest) = path.strip_prefix(&format!("{list}.")) else { return true };
        let steps = ["*", &at.to_string(), &name.unwrap_or("*").trim().to_lowercase()];
        steps.iter().any(|step| rest.trim_start().starts_with(&format!("{step}.")))
    }

    /// Judges the answer, and writes the judgement into it, followed by those that are `implied`.
    pub(crate) fn judge_all(
        all: &[Self],
        implied: Vec<Judged>,
        answer: &mut Answer,
    ) -> Result<Vec<Judged>, Fault> {
        let judged = all.iter().enumerate().map(|(at, one)| one.judge(answer).within(at));
        let mut judged: Vec<_> = judged.flatten_ok().try_collect()?;
        judged.extend(implied);
        if !judged.is_empty() {
            let mut table = Table::new("expectations", "Expectations", Judged::COLUMNS);
            judged.iter().for_each(|one| table.row(one.cells()));
            answer.report.table(table);
            for broken in judged.iter().filter(|one| !one.met) {
                answer.report.warn(broken.text());
            }
            answer.result["warnings"] = answer.report.warnings().into();
            answer.result["expectations"] = json!(judged);
            answer.yes &= !judged.iter().any(Judged::fails);
        }
        Ok(judged)
    }

    /// The ends of the range, in the unit of the value at a path.
    fn ends(&self, path: &str) -> [Option<Ratio>; 2] {
        [self.min, self.max].map(|end| end.map(|end| end.at(path)))
    }

    fn expected(&self, path: &str) -> Result<String, Fault> {
        for (key, end) in [("min", self.min), ("max", self.max)] {
            end.map_or(Ok(()), |end| end.check_unit(path)).within(key)?;
        }
        let [min, max] = self.ends(path);
        match (min, max, &self.equals) {
            (Some(min), Some(max), None) if max < min => {
                Err(Fault::at("max", format_args!("max ({max:#}) is below min ({min:#})")))
            }
            (Some(min), Some(max), None) => Ok(format!("{min:#} to {max:#}")),
            (Some(min), None, None) => Ok(format!("at least {min:#}")),
            (None, Some(max), None) => Ok(format!("at most {max:#}")),
            (None, None, Some(value)) => Ok(brief(value)),
            _ => Err(Fault::new(
                "an expectation needs either `min`, `max` or both, or else `equals`",
            )),
        }
    }

    fn judge(&self, answer: &Answer) -> Result<Vec<Judged>, Fault> {
        let one = |(path, value): (String, Value)| {
            let found = &value;
            let met = match (&self.equals, Number::read(found)) {
                (Some(wanted), _) => same(wanted, found, &path),
                (None, Some(number)) => {
                    let [min, max] = self.ends(&path);
                    min.is_none_or(|min| number.against(min).is_ge())
                        && max.is_none_or(|max| number.against(max).is_le())
                }
                // A figure that could not be had, such as attempts per win with no wins.
                (None, None) if found.is_null() => false,
                (None, None) => {
                    let fault = Fault::new(format_args!(
                        "`{path}` is {}, which is not a number",
                        brief(found)
                    ));
                    return Err(fault.with_help("go further into it, or use `equals`"));
                }
            };
            let expected = self.expected(&path)?;
            Ok(Judged { expected, path, found: value, severity: self.severity, met })
        };
        places(answer, &self.path)
            .and_then(|paths| paths.into_iter().map(one).collect())
            .within("path")
    }
}

/// A number of a result. Fractions and totals there may be too long to be a `Ratio`.
enum Number {
    Exact(Ratio),
    Near(f64),
}

impl Number {
    fn read(value: &Value) -> Option<Self> {
        // Digits as a number from 0.1 to 1, and the power of ten that goes with it.
        let scaled = |digits: &str| {
            let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            Some((
                format!("0.{digits}").parse::<f64>().ok().filter(|_| whole)?,
                digits.len() as i64,
            ))
        };
        let near = |text: &str| {
            let Some((top, bottom)) = text.split_once('/') else {
                return text.parse().ok().filter(|_| text.ends_with(|c: char| c.is_ascii_digit()));
            };
            let (sign, top) = top.strip_prefix('-').map_or((1.0, top), |rest| (-1.0, rest));
            let (top, bottom) = scaled(top).zip(scaled(bottom).filter(|bottom| bottom.0 > 0.0))?;
            format!("{}e{}", sign * top.0 / bottom.0, top.1 - bottom.1).parse().ok()
        };
        let exact = from_value(value).ok().map(Self::Exact);
        exact.or_else(|| value.as_f64().or_else(|| near(value.as_str()?)).map(Self::Near))
    }

    fn against(&self, bound: Ratio) -> Ordering {
        match self {
            Self::Exact(number) => number.cmp(&bound),
            Self::Near(number) => number.total_cmp(&bound.to_f64()),
        }
    }
}

fn same(wanted: &Value, found: &Value, path: &str) -> bool {
    let number = |value| from_value::<Amount>(value).ok().map(|amount| amount.at(path));
    match (wanted, found) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b, path))
        }
        (Value::String(a), Value::String(b)) if a.eq_ignore_ascii_case(b) => true,
        _ => wanted == found || number(wanted).is_some_and(|wanted| Some(wanted) == number(found)),
    }
}

/// A value short enough for a table. A long fraction is shown as its decimal.
pub fn brief(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match (text.char_indices().nth(40), Number::read(value)) {
        (None, _) => text,
        (_, Some(Number::Exact(number))) => format!("about {:?}", number.to_f64()),
        (_, Some(Number::Near(number))) if number.is_normal() => format!("about {number:?}"),
        (Some((cut, _)), _) => format!("{}…", &text[..cut]),
    }
}

impl Judged {
    /// The headings of its [`cells`](Self::cells).
    pub const COLUMNS: [&str; 4] = ["path", "expected", "found", "status"];

    /// An expectation that the study did not write out.
    pub fn implied(path: String, expected: &str, found: &str, is_hard: bool) -> Self {
        let severity = if is_hard { Severity::Hard } else { Severity::Soft };
        Self {
            path,
            expected: expected.to_owned(),
            found: found.into(),
            severity,
            met: expected == found,
        }
    }

    /// Whether it is hard and broken.
    pub fn fails(&self) -> bool {
        !self.met && self.severity == Severity::Hard
    }

    fn status(&self) -> &'static str {
        match (self.met, self.severity) {
            (true, _) => "met",
            (false, Severity::Hard) => "BROKEN",
            (false, Severity::Soft) => "warning",
        }
    }

    /// Its row in a table.
    pub fn cells(&self) -> [Datum; 4] {
        [
            self.path.as_str().into(),
            self.expected.as_str().into(),
            brief(&self.found).into(),
            self.status().into(),
        ]
    }

    /// The judgement as a sentence.
    pub fn text(&self) -> String {
        let verdict = match (self.met, self.severity) {
            (true, _) => "met",
            (false, Severity::Hard) => "a hard expectation is broken",
            (false, Severity::Soft) => "a soft expectation is broken",
        };
        format!(
            "{verdict}: `{}` should be {}, and is {}",
            self.path,
            self.expected,
            brief(&self.found)
        )
    }
}
