use super::findings::{Compared, Edit, Finding};
use super::junit::{Case, Status, Suite};
use super::side::Side;
use super::{Gate, paired, values};
use permille_config::Fault;
use permille_report::Report;
use permille_study::{Error, Registry};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// How [`diff`] judges. All are off unless set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiffOptions {
    /// Compares the two even if their seeds, players or limits differ.
    pub force: bool,
    /// Lets a change make the answer no, and fail its JUnit case.
    pub fail_on_change: bool,
}

/// What changed between two versions of a study.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DiffResult<'a> {
    /// The name of the study as it was.
    old: &'a str,
    /// The name of the study as it is.
    new: &'a str,
    /// Whether both were played on the same trials, and not compared value by value.
    paired: bool,
    /// How many trials.
    #[serde(skip_serializing_if = "Option::is_none")]
    trials: Option<u64>,
    /// The number of the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_trial: Option<u64>,
    /// What changed beyond noise.
    changes: Vec<&'a Compared>,
    /// What did not, or could not be judged.
    others: Vec<&'a Compared>,
    /// The values that differ between the games that were paired, or else between the studies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Edit>,
}

/// Finds what changed between two versions of a study.
///
/// Studies that play games are played on the same trial numbers, and only differences beyond
/// noise are changes. Other results are compared value by value.
///
/// # Errors
/// If a study or a file that it names is wrong, a program that it runs fails, or the host cancels. An
/// answer of no is not an error.
pub fn diff(
    registry: &Registry,
    old: Side<'_>,
    new: Side<'_>,
    options: DiffOptions,
) -> Result<Gate, Error> {
    let DiffOptions { force, fail_on_change } = options;
    let (before, after) = (old.open(registry)?, new.open(registry)?);
    if before.kind() != after.kind() {
        let message =
            format_args!("{} is of kind `{}`, and so must this be", old.name, before.kind());
        return Err(new.blame(Fault::at("kind", message)));
    }
    let mut report = Report::new(&format!("Changes from {} to {}", old.name, new.name));
    let found = match (before.paired_games()?, after.paired_games()?) {
        (Some(were), Some(are)) => {
            let mut found = paired::compare((&old, &were), (&new, &are), force, &mut report)?;
            let aims = [&before, &after].map(|side| aims(side.study().value()));
            let is_aim =
                |edit: &Edit| !edit.path.ends_with(".name") && !edit.path.ends_with("(order)");
            found.edits.extend(Edit::between("targets", aims).into_iter().filter(is_aim));
            found
        }
        _ => values::compare(registry, &old, &new, force, &mut report)?,
    };

    let (changes, same): (Vec<_>, Vec<_>) = found.all.iter().partition(|finding| finding.changed);
    let count = if changes.is_empty() { "none".to_owned() } else { changes.len().to_string() };
    report.fact("changes", count);
    if !changes.is_empty() {
        report.table(found.table.without_empty_columns());
    }
    if !found.edits.is_empty() {
        report.table(Edit::table(&found.edits));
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
    let result = DiffResult {
        old: old.name,
        new: new.name,
        paired: found.trials.is_some(),
        trials: found.trials.as_ref().map(|trials| trials.end - trials.start),
        first_trial: found.trials.as_ref().map(|trials| trials.start),
        changes: changes.iter().map(|finding| &finding.compared).collect(),
        others: same.iter().map(|finding| &finding.compared).collect(),
        edits: found.edits,
    };
    Ok(Gate::new("diff", &result, report, vec![Suite { name: new.name.to_owned(), cases }]))
}

/// What a study holds its games to. No trial shows a change in this, but it may loosen the gate.
fn aims(study: &Value) -> Value {
    let kept = |(key, value): (&String, &Value)| {
        let name = key.to_lowercase();
        let is_aim = ["target", "tolerance", "relativetolerance", "ramp", "also", "expect"]
            .iter()
            .any(|start| name.starts_with(start));
        let value = match value.as_array() {
            Some(levels) if name == "levels" => levels.iter().map(aims).collect(),
            _ if is_aim => value.clone(),
            _ => return None,
        };
        Some((key.clone(), value))
    };
    let mut aims: serde_json::Map<_, _> =
        study.as_object().into_iter().flatten().filter_map(kept).collect();
    aims.extend(study.get("name").map(|name| ("name".to_owned(), name.clone())));
    aims.into()
}
