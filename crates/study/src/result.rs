//! What a kind's result supplies.

use crate::answer::{GateDetails, PackedList};
use crate::tables::TunedValue;
use permille_report::Report;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// What a kind found. It serialises as an object, which becomes the result document once the engine
/// has added `version`, `kind`, `note` and `warnings`.
pub trait StudyResult: Serialize + JsonSchema {
    /// The heading of its report.
    fn title(&self) -> String;

    /// Adds the findings to a report for people. The report's warnings go into the result too.
    fn report(&self, report: &mut Report);

    /// False if the answer is no, such as a target that was not hit.
    fn is_yes(&self) -> bool {
        true
    }

    /// Whether it holds values that were searched for, such as a fit, so that a later run into the same
    /// folder must keep it. Its [`files`](Self::files) are always kept.
    fn is_work(&self) -> bool {
        false
    }

    /// The names and contents of further files to write beside the report's.
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        Vec::new()
    }

    /// Values to write into copies of the spreadsheets that the study read.
    fn tuned_values(&self) -> Vec<TunedValue> {
        Vec::new()
    }

    /// Findings that only `check` shows, which are no part of the result document. A list of
    /// [`Judged`](crate::expect::Judged) stands in for `expect` in a study that has none.
    fn gate_details(&self) -> Option<GateDetails> {
        None
    }

    /// Takes a very long list out of the result with [`PackedList::take`], after the report is made.
    fn take_long_list(&mut self) -> Option<PackedList> {
        None
    }
}

/// A [`StudyResult`] of any type, so that the engine's handling of results is compiled once.
pub(crate) trait Presentation {
    fn title(&self) -> String;
    fn report(&self, report: &mut Report);
    fn is_yes(&self) -> bool;
    fn is_work(&self) -> bool;
    fn files(&self) -> Vec<(String, Vec<u8>)>;
    fn tuned_values(&self) -> Vec<TunedValue>;
    fn gate_details(&self) -> Option<GateDetails>;
    fn take_long_list(&mut self) -> Option<PackedList>;
    fn to_value(&self) -> serde_json::Result<Value>;
}

impl<R: StudyResult> Presentation for R {
    fn title(&self) -> String {
        StudyResult::title(self)
    }

    fn report(&self, report: &mut Report) {
        StudyResult::report(self, report);
    }

    fn is_yes(&self) -> bool {
        StudyResult::is_yes(self)
    }

    fn is_work(&self) -> bool {
        StudyResult::is_work(self)
    }

    fn files(&self) -> Vec<(String, Vec<u8>)> {
        StudyResult::files(self)
    }

    fn tuned_values(&self) -> Vec<TunedValue> {
        StudyResult::tuned_values(self)
    }

    fn gate_details(&self) -> Option<GateDetails> {
        StudyResult::gate_details(self)
    }

    fn take_long_list(&mut self) -> Option<PackedList> {
        StudyResult::take_long_list(self)
    }

    fn to_value(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }
}
