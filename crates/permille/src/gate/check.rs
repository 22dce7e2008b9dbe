use super::junit::{Case, Status, Suite};
use super::{Gate, Judged};
use crate::{Error, Host, study};
use itertools::Itertools;
use permille_config::Document;
use permille_report::{Report, Table};
use serde_json::json;

/// A study's expectations as judged, and its own warnings.
type Outcome = Result<(Vec<Judged>, Vec<String>), Error>;

/// Runs studies and judges their `expect`. One that is at fault does not stop the others.
///
/// ```
/// use permille::{Check, Local, config::Document};
///
/// let study = Document::parse("ranks.json", r#"{
///     "version": 1, "kind": "compare", "readings": { "a": { "band": 4 }, "b": { "band": 8 } },
///     "expect": [{ "path": "scoreMax.a", "min": 600 }]
/// }"#)?;
/// let mut check = Check::default();
/// check.run("ranks.json", &study, &Local);
/// assert!(!check.finish().answer().is_yes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Check(Vec<(String, Outcome)>);

impl Check {
    /// Runs one study. Reports call it `name`.
    pub fn run(&mut self, name: &str, study: &Document, host: &dyn Host) {
        let outcome = study::judged(study, host).map(|(answer, judged)| {
            // The last warnings are the broken expectations, which have rows of their own.
            let broken = judged.iter().filter(|one| !one.met).count();
            let own = answer.report.warnings().iter().dropping_back(broken).cloned();
            let is_no = !answer.is_yes() && !judged.iter().any(Judged::fails);
            (judged, is_no.then(|| UNGUARDED.to_owned()).into_iter().chain(own).collect())
        });
        self.0.push((name.to_owned(), outcome));
    }

    /// Records a study that could not be read.
    pub fn unreadable(&mut self, name: &str, error: Error) {
        self.0.push((name.to_owned(), Err(error)));
    }

    /// The answer is no if a hard expectation is broken, or a study gave no answer.
    pub fn finish(self) -> Gate {
        let mut report = Report::new("Balance check");
        let mut table =
            Table::new("expectations", "Expectations", ["study"].iter().chain(&Judged::COLUMNS));
        let (mut all, mut studies, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for (name, outcome) in &self.0 {
            match outcome {
                Ok((judged, warnings)) => {
                    all.extend(judged.iter().map(|one| (name, one)));
                    let unchecked = judged.is_empty().then_some(UNCHECKED);
                    for warning in unchecked.into_iter().chain(warnings.iter().map(String::as_str))
                    {
                        report.warn(format_args!("{name}: {warning}"));
                    }
                    studies.push(json!({ "study": name, "expectations": judged, "error": null }));
                }
                Err(error) => {
                    report.warn(format_args!("{name} was not checked: {error}"));
                    studies.push(
                        json!({ "study": name, "expectations": [], "error": error.to_string() }),
                    );
                    errors.push(error.clone());
                }
            }
        }
        // What is broken comes first, since a long table is cut short on a pull request.
        for (name, one) in all.iter().sorted_by_key(|(_, one)| (one.met, !one.fails())) {
            table.row([name.as_str().into()].into_iter().chain(one.cells()));
        }
        let met = all.iter().filter(|(_, one)| one.met).count();
        let hard = all.iter().filter(|(_, one)| one.fails()).count();
        let (soft, passed) = (all.len() - met - hard, hard == 0 && errors.is_empty());
        report.fact("result", if passed { "passed" } else { "FAILED" });
        report.fact("expectations", format_args!("{met} met, {hard} hard and {soft} soft broken"));
        if !all.is_empty() {
            report.table(table);
        }
        let keys = json!({ "passed": passed, "met": met, "hardBroken": hard, "softBroken": soft, "studies": studies });
        let suites = self
            .0
            .iter()
            .map(|(name, outcome)| Suite { name: name.clone(), cases: cases(outcome) });
        Gate { errors, ..Gate::new("check", keys, report, suites.collect()) }
    }
}

const UNGUARDED: &str = "its own answer is no, and no hard `expect` fails on that";
const UNCHECKED: &str = "it has no `expect`, so it was only run";

fn cases(outcome: &Outcome) -> Vec<Case> {
    let whole = |status, message| vec![Case { name: "study".to_owned(), status, message }];
    let case = |one: &Judged| Case {
        name: format!("{} is {}", one.path, one.expected),
        status: if one.fails() { Status::Failed } else { Status::Passed },
        message: one.text(),
    };
    match outcome {
        Err(error) => whole(Status::Error, error.to_string()),
        Ok((judged, _)) if judged.is_empty() => whole(Status::Skipped, UNCHECKED.to_owned()),
        Ok((judged, _)) => judged.iter().map(case).collect(),
    }
}
