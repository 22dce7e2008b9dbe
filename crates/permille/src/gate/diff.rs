use super::junit::{Case, Status, Suite};
use super::{Gate, paired, values};
use crate::error::Failure;
use crate::study::{Study, object};
use crate::{Error, Host};
use permille_config::{Document, Fault};
use permille_report::{Report, Table};
use serde_json::{Value, json};

/// One version of a study, for [`diff`].
#[derive(Clone, Copy)]
pub struct Side<'a> {
    name: &'a str,
    study: &'a Document,
    pub(super) host: &'a dyn Host,
}

impl<'a> Side<'a> {
    /// Reports call it `name`. Each side has its own host, since its paths are relative to its file.
    pub fn new(name: &'a str, study: &'a Document, host: &'a dyn Host) -> Self {
        Self { name, study, host }
    }

    /// Does something with the study, and places any fault in this side's text.
    pub(super) fn with<T>(
        &self,
        work: impl FnOnce(Study<'a>) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        Study::open(self.study.value(), self.host)
            .and_then(work)
            .map_err(|failure| self.blame(failure))
    }

    pub(super) fn blame(&self, failure: impl Into<Failure>) -> Error {
        failure.into().locate(self.study)
    }
}

/// How [`diff`] judges. All are off unless set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiffOptions {
    /// Compares the two even if their seeds, players or limits differ.
    pub force: bool,
    /// Lets a change make the answer no, and fail its JUnit case.
    pub fail_on_change: bool,
}

/// One thing that was compared.
pub(super) struct Finding {
    pub(super) name: String,
    pub(super) changed: bool,
    pub(super) text: String,
    pub(super) json: Value,
}

/// All that was compared, and how.
pub(super) struct Findings {
    pub(super) all: Vec<Finding>,
    /// The changes, for people.
    pub(super) table: Table,
    /// The result's keys that say how they were found.
    pub(super) method: Value,
}

/// Finds what changed between two versions of a study.
///
/// Studies that play games are played on the same trial numbers, and only differences beyond
/// noise are changes. Other results are compared value by value.
pub fn diff(old: Side<'_>, new: Side<'_>, options: DiffOptions) -> Result<Gate, Error> {
    let DiffOptions { force, fail_on_change } = options;
    let [old_kind, kind] = [old.with(|study| Ok(study.kind))?, new.with(|study| Ok(study.kind))?];
    if old_kind.name != kind.name {
        let message =
            format_args!("{} is of kind `{}`, and so must this be", old.name, old_kind.name);
        return Err(new.blame(Fault::at("kind", message)));
    }
    let mut report = Report::new(&format!("Changes from {} to {}", old.name, new.name));
    let plays = |side: &Side<'_>| {
        side.with(|study| (kind.plays)(&study).map_err(|failure| study.tables.locate(failure)))
    };
    let found = match (plays(&old)?, plays(&new)?) {
        (Some(before), Some(after)) => {
            paired::compare((&old, &before), (&new, &after), force, &mut report)?
        }
        _ => values::compare(&old, &new, force, &mut report)?,
    };

    let (changes, same): (Vec<_>, Vec<_>) = found.all.iter().partition(|finding| finding.changed);
    let count = if changes.is_empty() { "none".to_owned() } else { changes.len().to_string() };
    report.fact("changes", count);
    if !changes.is_empty() {
        report.table(found.table.without_empty_columns());
    }
    let case = |finding: &Finding| Case {
        name: finding.name.clone(),
        status: if finding.changed && fail_on_change { Status::Failed } else { Status::Passed },
        message: finding.text.clone(),
    };
    let mut cases: Vec<_> = found.all.iter().map(case).collect();
    if cases.is_empty() {
        cases.push(Case {
            name: "result".to_owned(),
            status: Status::Passed,
            message: "no change".to_owned(),
        });
    }
    let list = |findings: Vec<&Finding>| {
        findings.into_iter().map(|one| one.json.clone()).collect::<Value>()
    };
    let mut keys = object(json!({ "old": old.name, "new": new.name }));
    keys.extend(object(found.method));
    keys.extend(object(json!({ "changes": list(changes), "others": list(same) })));
    Ok(Gate::new("diff", keys.into(), report, vec![Suite { name: new.name.to_owned(), cases }]))
}

/// Refuses regimes that differ in these `conditions`, or with `force` warns of them.
pub(super) fn same_regime(
    conditions: &[String],
    new: &Side<'_>,
    force: bool,
    report: &mut Report,
) -> Result<(), Error> {
    let message = format!("the two studies' regimes differ in {}", conditions.join(", "));
    if !conditions.is_empty() {
        if !force {
            return Err(
                new.blame(Fault::new(message).with_help("make them alike, or pass --force"))
            );
        }
        report.warn(format_args!("forced: {message}"));
    }
    Ok(())
}
