//! The studio as a designer meets it, timed in Chromium on the starter's episode.

use crate::harness::{Sheet, binary, finish};
use anyhow::Result;
use serde_json::Value;
use std::process::Command;

/// A frame that takes this long has skipped at least one of a screen's sixty a second.
const SLOW_FRAME: f64 = 25.0;

fn sorted(times: &Value) -> Vec<f64> {
    let mut times: Vec<_> =
        times.as_array().into_iter().flatten().filter_map(Value::as_f64).collect();
    times.sort_by(f64::total_cmp);
    times
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let mut node = Command::new("node");
    node.arg("crates/studio/tests/bench.js").env("PERMILLE", binary()?);
    let what = "the studio, whose tools `cargo xtask verify studio` installs";
    let Some(times) = sheet.or_skip(what, finish(&mut node).and_then(|ended| ended.json())) else {
        return Ok(());
    };
    for (what, key, limit) in [("a first estimate", "first", 100.0), ("±20‰", "narrow", 1000.0)]
    {
        let times = sorted(&times[key]);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let what = format!("from a stroke to {what}: the median and the worst of {}", times.len());
        sheet.judge(
            &what,
            format_args!("{median:.0} ms, {worst:.0} ms"),
            &format!("{limit} ms"),
            worst <= limit,
        );
    }
    let opening = times["opening"].as_f64().unwrap_or(f64::NAN);
    sheet.judge(
        "opening a sheet of 1,000 levels",
        format_args!("{opening:.0} ms"),
        "2000 ms",
        opening <= 2000.0,
    );
    let frames = sorted(&times["frames"]);
    let slow = frames.iter().filter(|&&time| time > SLOW_FRAME).count();
    let figures =
        format!("{slow} of {}; the longest took {:.0} ms", frames.len(), frames[frames.len() - 1]);
    sheet.judge(
        "frames that came late while scrolling it",
        figures,
        "5%",
        20 * slow <= frames.len(),
    );
    Ok(())
}
