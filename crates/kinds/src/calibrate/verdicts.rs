//! Whether each level met its targets, and what to do if it did not.

use super::CalibratedLevel;
use crate::campaign::flow::warn_of_per_cents;
use crate::campaign::{Judgement, Quantity};
use itertools::Itertools;
use permille_calibration::Reach;
use permille_math::Ratio;
use permille_report::Report;
use permille_study::VerdictName;

pub(super) fn warn(report: &mut Report, quantity: Quantity<'_>, levels: &[CalibratedLevel]) {
    if quantity == Quantity::Pass {
        warn_of_low_targets(report, levels);
    }
    warn_of_misses_as_written(report, quantity, levels);
    for level in levels {
        let index = level.aim.index;
        let also = level.also.as_deref().unwrap_or_default();
        let doubt = level.people.as_ref().and_then(|people| people.doubt.as_ref());
        if let Some(doubt) =
            doubt.filter(|_| !is_gated(level) && level.verdict == VerdictName::Undecided)
        {
            report.warn(format_args!("level {index} is undecided: {doubt}"));
            continue;
        }
        let why = match level.reason {
            None if level.verdict == VerdictName::Hit || is_gated(level) => None,
            None if level.measured.all_cut_short() > 0 => Some(
                "is undecided while attempts are cut short, so raise the limit that stops them",
            ),
            Some(Reach::Gap) => Some(
                "is out of reach: it falls in a gap between neighbouring settings, so add a finer knob",
            ),
            Some(Reach::Conflict) => {
                Some("is out of reach: no one setting meets them all, so add a knob")
            }
            Some(_) => Some("is out of reach: the knobs' limits stop short of it"),
            None if also.is_empty() => Some(
                "is undecided: the budget ran out before a setting was confirmed, which takes a wider interval than the 95% shown, so raise `maxTrialsPerLevel` (or `maxSettingsPerLevel`, if trials were left) or widen the tolerance",
            ),
            None => Some(
                "is undecided: no setting was confirmed to meet them all, so widen the tolerances or the knobs",
            ),
        };
        if let Some(why) = why {
            let (target, suffix) = (quantity.scale(target_of(level)), quantity.suffix().trim());
            let wanted: String = also
                .iter()
                .map(|also| format!(" with {:#} {}", also.target, also.measure))
                .collect();
            let got = also
                .iter()
                .map(|also| {
                    format!(
                        " with {} {}",
                        Quantity::Plain("").text(also.measured.figures()[0]),
                        also.measure
                    )
                })
                .join("");
            let got = quantity.text(level.tuned[0]) + suffix + &got;
            let limits = level.at_limits.iter().map(|limit| format!("; {limit}")).join("");
            report.warn(format_args!("level {index}'s target of {target:#}{suffix}{wanted} {why}; the nearest setting gives {got}{limits}"));
        }
        if let Some(warning) = level.measured.cut_short_text() {
            report.warn(format_args!("level {index}: {warning}"));
        }
    }
}

/// Whether its figures are those of the level as written, which has a warning of its own.
fn is_gated(level: &CalibratedLevel) -> bool {
    level.verdict == VerdictName::Miss
        || level.measured.first_trial == Some(super::FIRST_PAIRED_TRIAL)
}

fn target_of(level: &CalibratedLevel) -> Ratio {
    level.aim.aim().map_or(Ratio::ZERO, |aim| aim.target)
}

/// Tuning hides an edit that broke a level, so the levels as written get a word of their own.
fn warn_of_misses_as_written(
    report: &mut Report,
    quantity: Quantity<'_>,
    levels: &[CalibratedLevel],
) {
    let mut missed = levels.iter().filter_map(|level| {
        Some((
            level,
            level.as_written.as_ref().filter(|written| written.verdict == Judgement::Miss)?,
        ))
    });
    let Some((first, written)) = missed.next() else { return };
    let suffix = quantity.suffix().trim();
    report.warn(format_args!("as written, {} of {} levels miss their targets; level {} gives {}{suffix} for a target of {:#}{suffix}",
missed.count() + 1, levels.len(), first.aim.index, quantity.text(written.value.figures()[0]), quantity.scale(target_of(first))));
}

fn warn_of_low_targets(report: &mut Report, levels: &[CalibratedLevel]) {
    warn_of_per_cents(report, "target", levels.iter().map(target_of));
    let is_loose = |level: &CalibratedLevel| {
        level.aim.aim().is_some_and(|aim| Ratio::ZERO < aim.target && aim.target <= aim.tolerance)
    };
    if let Some(first) = levels.iter().position(is_loose) {
        let count = levels.iter().filter(|level| is_loose(level)).count();
        let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        report.warn(format_args!("level {}{more}: the tolerance reaches 0‰, so the search may settle on a level that is never won, which is no hit; narrow it, as with a `relativeTolerance` of \"20%\"", first + 1));
    }
}
