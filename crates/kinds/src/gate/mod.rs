//! The balance gate: expectations on a result, and changes between two versions of a study.

mod check;
mod diff;
mod findings;
mod junit;
mod levels;
mod paired;
mod side;
mod values;

pub use check::Check;
pub use diff::{DiffOptions, diff};
pub use side::Side;
pub(crate) use {check::CheckResult, diff::DiffResult};

use permille_report::Report;
use permille_study::{Answer, Error};
use serde::Serialize;
use serde_json::json;

/// What [`Check`] or [`diff`] found, in the forms that a build server reads.
#[derive(Clone, Debug)]
pub struct Gate {
    answer: Answer,
    suites: Vec<junit::Suite>,
    errors: Vec<Error>,
}

impl Gate {
    fn new(kind: &str, keys: &impl Serialize, report: Report, suites: Vec<junit::Suite>) -> Self {
        let answer =
            Answer::new(kind, json!(keys), report, suites.iter().all(junit::Suite::passes));
        Self { answer, suites, errors: Vec::new() }
    }

    /// The result and the report. The answer is no if any JUnit case fails or is in error.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Why any of a check's studies gave no answer.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    /// The report for a pull request.
    pub fn to_markdown(&self) -> String {
        self.answer.report().to_markdown()
    }

    /// JUnit XML: a suite for each study, and a case for each expectation or compared measure.
    pub fn to_junit(&self) -> String {
        junit::document(&self.suites)
    }
}
