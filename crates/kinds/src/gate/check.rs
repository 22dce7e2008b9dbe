use super::Gate;
use super::junit::{Case, Status, Suite};
use crate::campaign::CheckedLevel;
use itertools::Itertools;
use permille_config::Document;
use permille_report::{Report, Table};
use permille_study::expect::Judged;
use permille_study::{Error, Host, Registry};
use schemars::JsonSchema;
use serde::Serialize;

/// A study's expectations as judged, its own warnings, and its levels as written.
type Outcome = Result<(Vec<Judged>, Vec<String>, Vec<CheckedLevel>), Error>;

/// Runs studies and judges their `expect`. One that is at fault does not stop the others.
#[derive(Debug)]
pub struct Check<'a> {
    registry: &'a Registry,
    outcomes: Vec<(String, Outcome)>,
}

/// What a check of some studies found.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckResult {
    /// Whether every study gave an answer and kept its hard expectations.
    passed: bool,
    /// The expectations that were met.
    met: usize,
    /// The hard ones that were broken.
    hard_broken: usize,
    /// The soft ones that were broken.
    soft_broken: usize,
    /// Each study.
    studies: Vec<CheckedStudy>,
}

/// One study of a check.
#[derive(Serialize, JsonSchema)]
struct CheckedStudy {
    /// Its name.
    study: String,
    /// How each of its expectations fared.
    expectations: Vec<Judged>,
    /// Why it gave no answer.
    error: Option<String>,
    /// What each level of a campaign measures as written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels: Vec<CheckedLevel>,
}

impl<'a> Check<'a> {
    /// Starts a check of studies whose games and kinds are in this registry.
    pub fn new(registry: &'a Registry) -> Self {
        Self { registry, outcomes: Vec::new() }
    }

    /// Runs one study. Reports call it `name`.
    pub fn run(&mut self, name: &str, study: &Document, host: &dyn Host) {
        self.outcomes.push((name.to_owned(), self.judge(study, host)));
    }

    fn judge(&self, study: &Document, host: &dyn Host) -> Outcome {
        let open = self.registry.open(study, host)?.gated();
        let mut answer = open.answer()?;
        let levels = answer.gate_details::<Vec<CheckedLevel>>().cloned().unwrap_or_default();
        // A study that says what it expects of a level's verdict has the last word on it.
        let is_left_to_us = |CheckedLevel { aim, .. }: &&CheckedLevel| {
            let (study, at) = (open.study(), aim.index as usize - 1);
            !study.expects("misses") && !study.expects_of_level("verdict", at, aim.name.as_deref())
        };
        let mut implied =
            levels.iter().filter(is_left_to_us).filter_map(CheckedLevel::expectation).collect_vec();
        if !open.study().has_expectations() {
            implied.extend(answer.gate_details::<Vec<Judged>>().cloned().unwrap_or_default());
        }
        let judged = open.judge(&mut answer, implied)?;
        // The last warnings are the broken expectations, which have rows of their own.
        let broken = judged.iter().filter(|one| !one.met).count();
        let own = answer.report().warnings().iter().dropping_back(broken).cloned();
        let is_no = !answer.is_yes() && !judged.iter().any(Judged::fails);
        Ok((judged, is_no.then(|| UNGUARDED.to_owned()).into_iter().chain(own).collect(), levels))
    }

    /// Records a study that could not be read.
    pub fn unreadable(&mut self, name: &str, error: Error) {
        self.outcomes.push((name.to_owned(), Err(error)));
    }

    /// The answer is no if a hard expectation is broken, or a study gave no answer.
    pub fn finish(self) -> Gate {
        let mut report = Report::new("Balance check");
        let mut table =
            Table::new("expectations", "Expectations", ["study"].iter().chain(&Judged::COLUMNS));
        let (mut all, mut studies, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for (name, outcome) in &self.outcomes {
            match outcome {
                Ok((judged, warnings, levels)) => {
                    all.extend(judged.iter().map(|one| (name, one)));
                    let unchecked = judged.is_empty().then_some(UNCHECKED);
                    for warning in unchecked.into_iter().chain(warnings.iter().map(String::as_str))
                    {
                        report.warn(format_args!("{name}: {warning}"));
                    }
                    studies.push(CheckedStudy {
                        study: name.clone(),
                        expectations: judged.clone(),
                        error: None,
                        levels: levels.clone(),
                    });
                }
                Err(error) => {
                    report.warn(format_args!("{name} was not checked: {error}"));
                    studies.push(CheckedStudy {
                        study: name.clone(),
                        expectations: Vec::new(),
                        error: Some(error.to_string()),
                        levels: Vec::new(),
                    });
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
        let levels = studies
            .iter()
            .flat_map(|study| study.levels.iter().map(|level| (study.study.as_str(), level)))
            .collect_vec();
        if !levels.is_empty() {
            report.table(CheckedLevel::table(&levels));
        }
        let keys = CheckResult { passed, met, hard_broken: hard, soft_broken: soft, studies };
        let suites = self
            .outcomes
            .iter()
            .map(|(name, outcome)| Suite { name: name.clone(), cases: cases(outcome) });
        Gate { errors, ..Gate::new("check", &keys, report, suites.collect()) }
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
        Ok((judged, ..)) if judged.is_empty() => whole(Status::Skipped, UNCHECKED.to_owned()),
        Ok((judged, ..)) => judged.iter().map(case).collect(),
    }
}
