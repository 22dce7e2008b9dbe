//! A calibrated campaign as a result and a report.

use super::{Calibrate, Solved, verdicts};
use crate::Answer;
use crate::kinds::flow;
use crate::play::{floor_permille, measured_json, unplayed_json};
use crate::study::{Study, object};
use itertools::Itertools;
use permille_calibration::{Calibrator, Flow, Verdict};
use permille_config::Fault;
use permille_math::{Permille, Ratio};
use permille_report::{Axis, Chart, Color, Datum, Picture, Series, Table};
use permille_sim::{Measure, PASS};
use serde_json::{Value, json};

/// The most boards drawn, since each adds kilobytes to the page.
const MAX_PICTURES: usize = 60;

/// What is tuned, and the unit in which it is shown.
pub(super) struct Quantity<'a>(pub(super) Option<&'a str>);

impl Quantity<'_> {
    pub(super) fn scale(&self, value: Ratio) -> Ratio {
        if self.0.is_some() { value } else { value.checked_mul(1000.into()).unwrap_or(value) }
    }

    fn plot(&self, value: f64) -> f64 {
        if self.0.is_some() { value } else { 1000.0 * value }
    }

    pub(super) fn text(&self, value: f64) -> String {
        if self.0.is_some() { format!("{value:.2}") } else { floor_permille(value).to_string() }
    }

    pub(super) fn suffix(&self) -> &'static str {
        if self.0.is_some() { "" } else { " ‰" }
    }
}

pub(super) fn answer(
    keys: &Calibrate,
    study: &Study<'_>,
    levels: &[Solved],
) -> Result<Answer, Fault> {
    let quantity = Quantity(keys.measure.as_deref());
    let measures = |name: &str| {
        levels
            .iter()
            .map(|solved| solved.found.reading.measure(name))
            .collect::<Result<Vec<_>, _>>()
    };
    let (passes, tuned) = (measures(PASS)?, measures(quantity.0.unwrap_or(PASS))?);
    let rates = levels.iter().zip(&passes).map(|(solved, pass)| {
        (
            Permille::clamped(floor_permille(pass.value()) as u32),
            solved.level.keys.r#type.as_deref(),
        )
    });
    let flow = Flow::read(&rates.collect_vec(), keys.flow)?;
    let trials: u64 = levels.iter().map(|solved| solved.found.trials_spent).sum();
    let hits = levels.iter().filter(|solved| solved.found.verdict == Verdict::Hit).count();
    let setup = &levels[0].game.setup;

    let mut report = study.report("Calibration");
    let exact = tuned.iter().all(Measure::is_exact);
    let how = if exact { "worked out exactly" } else { "confirmed on fresh trials" };
    let how = if hits == 0 { String::new() } else { format!(", each {how}") };
    report.fact("hit", format_args!("{hits} of {} levels{how}", levels.len()));
    report.fact("trials", format_args!("{trials} ({} a level)", trials / levels.len() as u64));
    report.fact("players", setup.players_text()).fact("seed", study.seed);
    verdicts::warn(&mut report, &quantity, levels, &tuned);
    report.chart(chart(&quantity, levels, &tuned)).table(table(&quantity, levels, &tuned, &flow));
    flow::describe(&mut report, &flow);
    if let Some(gallery) = gallery(levels) {
        report.picture(gallery);
    }

    let result = json!({
        "method": Calibrator::METHOD,
        "measure": quantity.0.unwrap_or(PASS),
        "hits": hits,
        "trialsTotal": trials,
        "regime": setup.regime_json(),
        "levels": levels.iter().zip(1..).map(|(solved, index)| level_json(&quantity, solved, index)).collect_vec(),
        "flow": flow,
    });
    Ok(Answer::new(result, report).yes_if(hits == levels.len()))
}

fn level_json(
    quantity: &Quantity<'_>,
    Solved { level, found, knobs, game, .. }: &Solved,
    index: u64,
) -> Value {
    let (verdict, reason) = match found.verdict {
        Verdict::Hit => ("hit", None),
        Verdict::OutOfReach(reach) => ("outOfReach", Some(reach)),
        Verdict::Undecided => ("undecided", None),
    };
    let [target, tolerance] = [level.target, level.tolerance].map(|value| {
        match (quantity.0, Permille::from_share(value)) {
            (None, Ok(rate)) => json!(rate),
            _ => json!(quantity.scale(value)),
        }
    });
    let suffix = if quantity.0.is_some() { "" } else { "Permille" };
    let mut keys = object(json!({
        "index": index,
        "name": level.keys.name,
        "type": level.keys.r#type,
        format!("target{suffix}"): target,
        format!("tolerance{suffix}"): tolerance,
        "humanTargetPermille": level.human_target,
        "verdict": verdict,
        "reason": reason,
        "exhaustive": reason.map(|_| found.exhaustive),
        "also": Some(verdicts::also_json(&level.also, &found.reading)).filter(|also| !also.is_empty()),
        "trialsSpent": found.trials_spent,
        "knobs": knobs,
        "game": game.setup.game,
        "measured": match found.reading.tally() {
            Some(tally) => measured_json(game, tally, found.fresh_trials.start),
            None => unplayed_json(&found.reading),
        },
    }));
    keys.retain(|_, value| !value.is_null());
    keys.into()
}

fn chart(quantity: &Quantity<'_>, levels: &[Solved], tuned: &[Measure]) -> Chart {
    let targets = levels.iter().map(|solved| {
        [solved.level.target, solved.level.tolerance].map(|x| quantity.plot(x.to_f64()))
    });
    let (least, most) = if quantity.0.is_some() { (f64::MIN, f64::MAX) } else { (0.0, 1000.0) };
    let band = targets.clone().map(|[target, tolerance]| {
        ((target - tolerance).max(least), (target + tolerance).min(most))
    });
    let line = Series::line(
        "target, with tolerance",
        (1..).map(f64::from).zip(targets.map(|pair| pair[0])),
    );
    let measured = |label: &str, hit: bool, color: Color| {
        let chosen = (1..)
            .map(f64::from)
            .zip(tuned)
            .zip(levels)
            .filter(|(_, solved)| (solved.found.verdict == Verdict::Hit) == hit);
        let (points, ranges): (Vec<_>, Vec<_>) = chosen
            .map(|((x, m), _)| {
                (
                    (x, quantity.plot(m.value())),
                    (quantity.plot(m.interval().low()), quantity.plot(m.interval().high())),
                )
            })
            .unzip();
        Series::dots(label, points).with_ranges(ranges).with_color(color)
    };
    let hit =
        if tuned.iter().all(Measure::is_exact) { "exact" } else { "measured, with 95% interval" };
    let y = Axis::new(quantity.0.unwrap_or("pass rate, ‰")).including(0.0);
    Chart::new("targets", "Target against measured", Axis::new("level"), y)
        .with(line.with_ranges(band))
        .with(measured(hit, true, Color::INK))
        .with(measured("nearest, not hit", false, Color::ALERT))
}

fn table(quantity: &Quantity<'_>, levels: &[Solved], tuned: &[Measure], flow: &Flow) -> Table {
    let paths = levels.iter().flat_map(|solved| solved.knobs.keys()).unique().collect_vec();
    // A path's last step names it well enough, unless two knobs end alike.
    let last = |path: &str| {
        path.rsplit('.').find(|step| step.parse::<u64>().is_err()).unwrap_or(path).to_owned()
    };
    let short = |path: &&String| {
        if paths.iter().filter(|other| last(other) == last(path)).count() == 1 {
            last(path)
        } else {
            (*path).clone()
        }
    };
    let before =
        ["level", "name", "type", "for people ‰", &format!("target{}", quantity.suffix()), "±"]
            .map(str::to_owned);
    // A fight's length is always worth showing.
    let further =
        levels.iter().flat_map(|solved| &solved.level.also).map(|also| also.measure.as_str());
    let means = further
        .chain(["rounds"])
        .filter(|&name| Some(name) != quantity.0)
        .unique_by(|name| name.to_lowercase())
        .collect_vec();
    let after =
        [&["measured", "low", "high"][..], &means, &["tries/win", "near ‰", "feel", "verdict"]]
            .concat();
    let after = after.into_iter().map(str::to_owned);
    let mut table = Table::new(
        "levels",
        "Levels",
        before.into_iter().chain(paths.iter().map(short)).chain(after),
    );
    for (at, (Solved { level, found, knobs, .. }, measure)) in levels.iter().zip(tuned).enumerate()
    {
        let mut row = vec![
            (at + 1).into(),
            level.keys.name.clone().into(),
            level.keys.r#type.clone().into(),
            level.human_target.map(Datum::number).into(),
        ];
        row.extend(
            [level.target, level.tolerance]
                .map(|value| Datum::number(format_args!("{:#}", quantity.scale(value)))),
        );
        row.extend(paths.iter().map(|&path| knobs.get(path).map(knob_datum).into()));
        row.extend(
            [measure.value(), measure.interval().low(), measure.interval().high()]
                .map(|x| Datum::number(quantity.text(x))),
        );
        let mean = |name: &&str| {
            found.reading.measure(name).ok().map(|mean| Datum::decimal(mean.value(), 2))
        };
        row.extend(means.iter().map(mean).map(Datum::from));
        let (pass, tally) =
            (found.reading.measure(PASS).map_or(0.0, |pass| pass.value()), found.reading.tally());
        let verdict = verdicts::word(found.verdict);
        row.push((pass > 0.0).then(|| Datum::decimal(1.0 / pass, 1)).into());
        row.push(
            tally.map(|tally| Permille::floored(tally.near_misses(), tally.attempts())).into(),
        );
        table.row(row.into_iter().chain([flow::word(flow.feels[at]).into(), verdict.into()]));
    }
    table.without_empty_columns()
}

fn knob_datum(value: &Value) -> Datum {
    match (permille_config::from_value::<Ratio>(value), value) {
        (Ok(number), _) => Datum::number(format_args!("{number:#}")),
        (_, Value::String(text)) => text.as_str().into(),
        (_, other) => other.to_string().into(),
    }
}

/// An opening position of each level that has a template of its own, or else of the first.
fn gallery(levels: &[Solved]) -> Option<Picture> {
    let own = levels.iter().zip(1..).filter(|(solved, index)| {
        *index == 1 || solved.level.keys.game.is_some() || solved.level.keys.set.is_some()
    });
    let pictures = own.take(MAX_PICTURES).filter_map(|(solved, index)| {
        let name = solved
            .level
            .keys
            .name
            .as_ref()
            .map_or(format!("Level {index}"), |name| format!("{index}. {name}"));
        Some(solved.game.arena.picture(0)?.titled(&name))
    });
    let pictures = pictures.collect_vec();
    (!pictures.is_empty()).then(|| Picture::gallery("boards", "Opening positions", 5, &pictures))
}
