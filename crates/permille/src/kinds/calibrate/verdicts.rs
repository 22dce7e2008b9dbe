//! Whether each level met its targets, and what to do if it did not.

use super::Solved;
use super::output::Quantity;
use super::targets::Further;
use crate::kinds::flow::warn_of_per_cents;
use crate::play::measure_json;
use itertools::Itertools;
use permille_calibration::{Reach, Verdict};
use permille_config::{Fault, Within};
use permille_math::Ratio;
use permille_report::Report;
use permille_sim::{Measure, PASS, Reading};
use serde_json::{Value, json};

pub(super) fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Hit => "hit",
        Verdict::OutOfReach(_) => "out of reach",
        Verdict::Undecided => "undecided",
    }
}

/// Checks further targets against a reading of the game. `own` is the study's measure.
pub(super) fn check(own: &str, also: &[Further], reading: &Reading) -> Result<(), Fault> {
    for (at, Further { measure, .. }) in also.iter().enumerate() {
        reading.measure(measure).within("measure").within(at)?;
        let mut earlier = also[..at].iter().map(|also| also.measure.as_str()).chain([own]);
        let fault = if earlier.any(|name| name.eq_ignore_ascii_case(measure)) {
            Fault::at("measure", "this measure has a target already")
        } else if measure.eq_ignore_ascii_case(PASS) {
            Fault::at("measure", "a pass rate goes in `targetsPermille`, and the means here")
        } else {
            continue;
        };
        return Err(fault.within(at));
    }
    Ok(())
}

pub(super) fn also_json(also: &[Further], reading: &Reading) -> Vec<Value> {
    let one = |also: &Further| {
        let (mut keys, found) = (json!(also), reading.measure(&also.measure).ok()?);
        keys["measured"] = measure_json(&found);
        keys["met"] = found.interval().is_within(also.aim().band()).into();
        Some(keys)
    };
    also.iter().filter_map(one).collect()
}

pub(super) fn warn(
    report: &mut Report,
    quantity: &Quantity<'_>,
    levels: &[Solved],
    tuned: &[Measure],
) {
    if quantity.0.is_none() {
        warn_of_low_targets(report, levels);
    }
    for ((solved, measure), index) in levels.iter().zip(tuned).zip(1..) {
        let (also, reading) = (&solved.level.also, &solved.found.reading);
        let why = match solved.found.verdict {
            Verdict::Hit => None,
            Verdict::OutOfReach(Reach::Gap) => Some(
                "is out of reach: it falls in a gap between neighbouring settings, so add a finer knob",
            ),
            Verdict::OutOfReach(Reach::Conflict) => {
                Some("is out of reach: no one setting meets them all, so add a knob")
            }
            Verdict::OutOfReach(_) => Some("is out of reach: the knobs' limits stop short of it"),
            Verdict::Undecided if also.is_empty() => Some(
                "is undecided: the budget ran out before a setting was confirmed, which takes a wider interval than the 95% shown, so raise `maxTrialsPerLevel` (or `maxSettingsPerLevel`, if trials were left) or widen the tolerance",
            ),
            Verdict::Undecided => Some(
                "is undecided: no setting was confirmed to meet them all, so widen the tolerances or the knobs",
            ),
        };
        if let Some(why) = why {
            let (target, suffix) = (quantity.scale(solved.level.target), quantity.suffix().trim());
            let wanted: String = also
                .iter()
                .map(|also| format!(" with {:#} {}", also.target, also.measure))
                .collect();
            let got = |also: &Further| {
                Some(format!(
                    " with {:.2} {}",
                    reading.measure(&also.measure).ok()?.value(),
                    also.measure
                ))
            };
            let got =
                quantity.text(measure.value()) + suffix + &also.iter().filter_map(got).join("");
            let limits = solved.at_limits.iter().map(|limit| format!("; {limit}")).join("");
            report.warn(format_args!("level {index}'s target of {target:#}{suffix}{wanted} {why}; the nearest setting gives {got}{limits}"));
        }
        if let Some(tally) = reading.tally().filter(|tally| tally.unfinished() > 0) {
            report.warn(format_args!(
                "level {index}: {} of {} attempts were unfinished",
                tally.unfinished(),
                tally.attempts()
            ));
        }
    }
}

fn warn_of_low_targets(report: &mut Report, levels: &[Solved]) {
    warn_of_per_cents(report, "target", levels.iter().map(|solved| solved.level.target));
    let is_loose = |solved: &Solved| {
        Ratio::ZERO < solved.level.target && solved.level.target <= solved.level.tolerance
    };
    if let Some(first) = levels.iter().position(is_loose) {
        let count = levels.iter().filter(|solved| is_loose(solved)).count();
        let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        report.warn(format_args!("level {}{more}: the tolerance reaches 0‰, so a level that is never won would be a hit; narrow it, as with a `relativeTolerance` of \"20%\"", first + 1));
    }
}
