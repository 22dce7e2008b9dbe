//! How a campaign feels, for a report.

use itertools::Itertools;
use permille_calibration::{Feel, Flow, Share};
use permille_math::{Permille, Ratio};
use permille_report::{Datum, Report, Table};

/// Per cent given as permille would otherwise pass without a word.
pub(crate) fn warn_of_per_cents(
    report: &mut Report,
    what: &str,
    mut shares: impl ExactSizeIterator<Item = Ratio>,
) {
    if shares.len() >= 3 && shares.all(|share| share <= Permille::clamped(100).share()) {
        report.warn(format_args!(
            "every {what} is 100‰ (10%) or less; if per cent were meant, write 600 for 60"
        ));
    }
}

pub(crate) fn word(feel: Feel) -> &'static str {
    match feel {
        Feel::Bored => "bored",
        Feel::Flow => "flow",
        Feel::Anxious => "anxious",
    }
}

/// Adds a campaign's shares and peaks to a report.
pub(crate) fn describe(report: &mut Report, flow: &Flow) {
    let share = |(name, share): (&str, Share)| {
        format!("{} {name} ({}‰)", share.levels, share.share_permille)
    };
    report.fact(
        "feel",
        [("bored", flow.bored), ("in flow", flow.flow), ("anxious", flow.anxious)]
            .map(share)
            .join(", "),
    );
    if !flow.types.is_empty() {
        report
            .fact("types", flow.types.iter().map(|(name, &count)| share((name, count))).join(", "));
    }
    let mut peaks =
        Table::new("peaks", "Peaks", ["level", "pass ‰", "levels since last", "relief ‰"]);
    for peak in &flow.peaks {
        peaks.row([
            peak.index.into(),
            Datum::number(peak.pass_permille),
            peak.gap.into(),
            peak.relief_permille.into(),
        ]);
    }
    if !flow.peaks.is_empty() {
        report.table(peaks);
    }
}
