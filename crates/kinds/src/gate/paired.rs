//! Two versions of a study's games, played on the same trials.

use super::findings::{Compared, Edit, Finding, Findings, MeasureChange};
use super::side::{Side, same_regime};
use super::values::{Leaves, by_names, differing, leaves};
use crate::campaign::MAX_PAIRED_LEVELS;
use crate::model::blocks_of;
use crate::unit::Unit;
use itertools::Itertools;
use permille_config::Fault;
use permille_playability::{Change, Sample, regime_differences};
use permille_report::{Datum, Report, Table};
use permille_sim::{ModelError, PASS, Reading};
use permille_study::expect::brief;
use permille_study::{Error, PairedGames, PreparedGame, Progress};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::ops::Range;

/// A `calibrate` study pairs each level twice: as tuned and as written.
const MAX_PAIRS: usize = 2 * MAX_PAIRED_LEVELS;

impl Edit {
    fn all(name: &str, sides: [&PreparedGame; 2]) -> Vec<Self> {
        let configs =
            sides.map(|game| game.setup().game().entry().map(|(_, config)| config.clone()));
        Self::between(name, configs.map(Result::unwrap_or_default))
    }

    pub(super) fn between(name: &str, sides: [Value; 2]) -> Vec<Self> {
        let [old, new] = sides.map(|config| {
            let mut found = Leaves::new();
            leaves(String::new(), by_names(config), &mut found);
            found
        });
        let edit = |path: &String| Self {
            game: name.to_owned(),
            path: path.clone(),
            old: old.get(path).cloned(),
            new: new.get(path).cloned(),
        };
        differing(&old, &new).map(edit).collect()
    }

    pub(super) fn table(edits: &[Self]) -> Table {
        let mut table = Table::new("edits", "Values that differ", ["game", "path", "old", "new"]);
        // A row of a sheet is copied to each place that links to it.
        let source = |edit: &Self| {
            (
                edit.game.clone(),
                edit.path.rsplit('.').take(3).join("."),
                json!([edit.old, edit.new]).to_string(),
            )
        };
        let copies = edits.iter().map(source).counts();
        for edit @ Self { game, path, old, new } in edits.iter().unique_by(|edit| source(edit)) {
            let path = match copies[&source(edit)] {
                1 => path.clone(),
                count => format!("{path}, and {} more like it", count - 1),
            };
            let [old, new] =
                [old, new].map(|value| value.as_ref().map_or("absent".to_owned(), brief));
            table.row([game.as_str().into(), path.as_str().into(), old.into(), new.into()]);
        }
        table.without_empty_columns()
    }
}

/// Every measure of one game, by name.
fn samples(
    side: &Side<'_>,
    game: &PreparedGame,
    trials: &Range<u64>,
) -> Result<Vec<(String, Sample)>, Error> {
    let measure = |readings: Vec<Reading>| {
        let names =
            readings.iter().flat_map(|reading| reading.measures().map(|(name, _)| name)).unique();
        let milestones = readings.first().and_then(|reading| reading.tally()?.milestones());
        let asked = |name: &str| match &milestones {
            None => vec![name.to_owned()],
            Some(_) if [PASS, "moves", "day"].contains(&name) => Vec::new(),
            Some(all) if all.contains(&name) => {
                vec![format!("reached({name})"), format!("ifReached({name})")]
            }
            Some(_) => vec![format!("ifReached({name})")],
        };
        let sample = |name: String| {
            let sample = Sample::new(&readings, &name)?;
            let plain = name.strip_prefix("ifReached(").and_then(|name| name.strip_suffix(')'));
            Ok((plain.unwrap_or(&name).to_owned(), sample))
        };
        names.flat_map(asked).map(sample).collect::<Result<_, ModelError>>()
    };
    game.play_each(side.host, &blocks_of(game, trials.clone()))
        .and_then(measure)
        .map_err(|error| side.blame(error))
}

/// The games to play of a pair. An economy is played by each kind of player apart, since a mean over free and paying
/// players is nobody's.
fn apart(
    name: &str,
    [old, new]: [&PreparedGame; 2],
) -> Result<Vec<(String, [PreparedGame; 2])>, Fault> {
    if !old.is_economy() || !new.is_economy() {
        return Ok(vec![(name.to_owned(), [old.clone(), new.clone()])]);
    }
    let olds =
        BTreeMap::from_iter(old.setup().player_names().into_iter().zip(old.each_player_alone()?));
    let news = new.setup().player_names().into_iter().zip(new.each_player_alone()?);
    Ok(news
        .filter_map(|(player, new)| {
            Some((joined(name, &player), [olds.get(&player)?.clone(), new]))
        })
        .collect())
}

pub(super) fn compare(
    (old, before): (&Side<'_>, &PairedGames),
    (new, after): (&Side<'_>, &PairedGames),
    force: bool,
    report: &mut Report,
) -> Result<Findings, Error> {
    let [old_games, new_games] = [before, after].map(|plays| {
        plays.games.iter().map(|(name, game)| (name, game)).collect::<BTreeMap<_, _>>()
    });
    let pairs = after
        .games
        .iter()
        .filter_map(|(name, game)| Some((name, *old_games.get(name)?, game)))
        .collect_vec();
    if pairs.len() > MAX_PAIRS {
        let message = format_args!(
            "the study plays {} games, and diff pairs at most {MAX_PAIRS}",
            pairs.len()
        );
        return Err(new.blame(Fault::new(message)));
    }
    let regime = |game: &PreparedGame| {
        json!(game.setup().summary()).as_object().cloned().unwrap_or_default()
    };
    let conditions = pairs.iter().flat_map(|(_, a, b)| regime_differences(&regime(a), &regime(b)));
    same_regime(&conditions.unique().collect_vec(), new, force, report)?;

    let count = [before, after]
        .map(|plays| plays.trials.end - plays.trials.start)
        .into_iter()
        .max()
        .unwrap_or(0);
    let trials = before.trials.start..before.trials.start + count;
    let (mut measured, mut lone) = (Vec::new(), Vec::new());
    for (at, &(name, a, b)) in pairs.iter().enumerate() {
        new.host.progress(Progress::new("pairs", at as u64, pairs.len() as u64));
        for (name, [a, b]) in apart(name, [a, b]).map_err(|fault| new.blame(fault))? {
            let mut olds: BTreeMap<_, _> = samples(old, &a, &trials)?.into_iter().collect();
            for (measure, sample) in samples(new, &b, &trials)? {
                match olds.remove(&measure) {
                    // Where nobody gets there, the share who do tells the story.
                    Some(was) if (was.total().value() + sample.total().value()).is_infinite() => {}
                    Some(was) => measured.push((name.clone(), measure, was, sample)),
                    None => lone.push((joined(&name, &measure), "added")),
                }
            }
            lone.extend(olds.keys().map(|measure| (joined(&name, measure), "removed")));
        }
    }
    for (ours, theirs, what) in
        [(&old_games, &new_games, "removed"), (&new_games, &old_games, "added")]
    {
        lone.extend(
            ours.keys()
                .filter(|name| !theirs.contains_key(*name))
                .map(|&name| (name.clone(), what)),
        );
    }

    let columns = ["what", "old", "new", "change", "low", "high", "trials needed", "if unpaired"];
    let (mut table, mut all) = (Table::new("changes", "Changes beyond noise", columns), Vec::new());
    let sides = measured.iter().map(|(_, _, was, is)| (was, is)).collect_vec();
    let changes = Change::together(&sides).map_err(|fault| new.blame(fault))?;
    for ((game, measure, was, is), change) in measured.iter().zip(changes) {
        let (finding, row) = describe(game, measure, [was, is], &change, count);
        if finding.changed {
            table.row(row);
        }
        all.push(finding);
    }
    for (name, what) in lone {
        table.row([format!("{name} ({what})").into()]);
        all.push(Finding {
            compared: if what == "added" {
                Compared::Added { name: name.clone(), added: true }
            } else {
                Compared::Removed { name: name.clone(), removed: true }
            },
            name,
            changed: true,
            text: what.to_owned(),
        });
    }
    report.fact(
        "compared",
        format_args!("{} measures, each on the same {count} trials", measured.len()),
    );
    report.fact("intervals", "paired; all hold together with 95% confidence");
    if pairs.iter().any(|pair| pair.2.is_economy()) {
        report.fact(
            "milestones",
            "each gives when it is reached, by those who reach it; a rise is time lost",
        );
    }
    if count < 100 {
        report.warn(format_args!("{count} trials are too few to find any but the largest change"));
    }
    let edits = pairs.iter().flat_map(|&(name, old, new)| Edit::all(name, [old, new])).collect();
    Ok(Findings { all, table, trials: Some(trials), edits })
}

fn joined(game: &str, measure: &str) -> String {
    if game.is_empty() { measure.to_owned() } else { format!("{game}: {measure}") }
}

fn describe(
    game: &str,
    measure: &str,
    sides: [&Sample; 2],
    change: &Change,
    trials: u64,
) -> (Finding, Vec<Datum>) {
    let (unit, name) = (Unit::of(measure, sides[0].total()), joined(game, measure));
    let [was, is] = sides.map(Sample::total);
    let (paired, unpaired) = change.trials_needed(trials).unzip();
    let [change_permille, plain_change] = unit.either(change.difference());
    let compared = MeasureChange {
        name: name.clone(),
        measure: measure.to_owned(),
        old: unit.estimate(was),
        new: unit.estimate(is),
        change_permille,
        change: plain_change,
        interval: unit.interval(change),
        trials_paired: paired,
        trials_unpaired: unpaired,
    };
    let (low, high) = unit.ends(change.interval());
    let [from, to, by] = [was.value(), is.value(), change.difference()].map(|x| unit.scaled(x));
    let verdict = if change.is_real() { "changed" } else { "within noise" };
    let text = format!(
        "{verdict}: {} from {from:.3} to {to:.3}, by {by:+.3} ({low:+.3} to {high:+.3})",
        unit.label(measure)
    );
    let row = [unit.label(&name).into(), unit.cell(was.value()), unit.cell(is.value())];
    let row =
        row.into_iter().chain(unit.cells(change)).chain([paired.into(), unpaired.into()]).collect();
    (
        Finding {
            name,
            changed: change.is_real(),
            text,
            compared: Compared::Measure(Box::new(compared)),
        },
        row,
    )
}
