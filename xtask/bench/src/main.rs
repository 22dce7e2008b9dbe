//! Speed and memory, each beside a peer timed in the same run.

mod bindings;
mod build;
mod calibration;
mod combat;
mod crossword;
mod economies;
mod external;
mod fights;
mod flood;
mod generate;
mod generate_peers;
mod generate_style;
mod harness;
mod idle;
mod level_features;
mod levels;
mod live;
mod match3;
mod match3_bots;
mod match3_mechanics;
mod match3_release;
mod match3_shipped;
mod people;
mod playability;
mod scaling;
mod studio;
mod systems;
mod telemetry;
mod unity;
mod words;

use anyhow::{Result, ensure};
use harness::Sheet;

type Area = fn(&mut Sheet) -> Result<()>;

const AREAS: &[(&str, Area)] = &[
    ("match3", match3::run),
    ("match3-release", match3_release::run),
    ("match3-mechanics", match3_mechanics::run),
    ("match3-shipped", match3_shipped::run),
    ("match3-bots", match3_bots::run),
    ("calibration", calibration::run),
    ("generate", generate::run),
    ("generate-style", generate_style::run),
    ("studio", studio::run),
    ("playability", playability::run),
    ("flood", flood::run),
    ("flood-sets", flood::sets),
    ("combat", combat::run),
    ("fights", fights::run),
    ("teams", fights::teams),
    ("formulas", systems::formulas),
    ("banners", systems::banners),
    ("progression", systems::progression),
    ("economies", economies::run),
    ("idle", idle::run),
    ("words", words::run),
    ("crossword", crossword::run),
    ("levels", levels::run),
    ("telemetry", telemetry::run),
    ("people", people::run),
    ("crowd", live::crowd),
    ("retuning", live::retuning),
    ("habits", live::habits),
    ("campaigns", calibration::campaigns),
    ("build", build::run),
    ("scaling", scaling::run),
    ("external", external::run),
    ("bindings", bindings::run),
    ("unity", unity::run),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if wanted == [generate_peers::SERVE] {
        return generate_peers::serve();
    }
    let names: Vec<_> = AREAS.iter().map(|area| area.0).collect();
    ensure!(
        wanted.iter().all(|name| names.contains(&name.as_str())),
        "the areas are {}",
        names.join(", ")
    );
    for (name, run) in
        AREAS.iter().filter(|area| wanted.is_empty() || wanted.iter().any(|name| name == area.0))
    {
        let mut sheet = Sheet::new(name);
        run(&mut sheet)?;
        println!("{name}\n{}", sheet.to_text());
    }
    Ok(())
}
