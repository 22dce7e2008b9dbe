//! Writing a page's edits to the files that they came from.

use crate::changes::{Campaign, differences};
use crate::level::{Edited, MAX_LEVELS, respelt};
use crate::opened::Opened;
use crate::pending::Pending;
use crate::problem::Problem;
use crate::{Studio, lock, text};
use itertools::Itertools;
use permille::config::{Error, Fault, files};
use permille::study::Edit;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Deserialize)]
pub(crate) struct Save {
    file: String,
    /// Of the files that the edits were made to.
    revision: String,
    /// The whole study, if it was edited as a form.
    study: Option<Value>,
    /// Or the levels that were edited.
    #[serde(default)]
    levels: Vec<Edited>,
    /// The old place of the level at each new one. A copy has that of its original.
    order: Option<Vec<usize>>,
}

/// A study's bytes with the changes that its form has.
pub(crate) fn with_form(opened: &Opened, study: &Value) -> Result<Vec<u8>, Problem> {
    let old = opened.form()?;
    text::edited(&opened.file, &opened.bytes, &differences(&old, study, &old), None)
}

fn would_differ(place: usize) -> Problem {
    let fault = Fault::new(format_args!(
        "level {} would not read back as you have it, so nothing was saved",
        place + 1
    ));
    fault.with_help("its value may come from a formula, a link or a row that other levels share. Your edits are kept").into()
}

/// The levels are put in their order first, and each is then edited where it lies.
fn with_levels(
    studio: &Studio,
    before: &Arc<Opened>,
    levels: Vec<Edited>,
    order: &[usize],
) -> Result<BTreeMap<PathBuf, Vec<u8>>, Problem> {
    if order.is_empty() || order.len() > MAX_LEVELS {
        return Err(Problem::new(format_args!("an episode has from 1 to {MAX_LEVELS} levels")));
    }
    let old: Vec<_> = order.iter().map(|&source| before.level(source)).try_collect()?;
    let mut pending = Pending::new(studio, before)?;
    if !order.iter().copied().eq(0..before.levels.len()) {
        pending.arrange_levels(order, &old)?;
    }
    let opened = pending.opened.clone();
    if opened.levels.len() != order.len() {
        return Err(would_differ(opened.levels.len().min(order.len())));
    }
    let places: BTreeMap<_, _> =
        order.iter().enumerate().rev().map(|(at, &own)| (own, at)).collect();
    let (campaign, mut edits, mut edited) = (Campaign::new(&opened)?, Vec::new(), BTreeMap::new());
    for level in levels {
        let place = level.place.or(places.get(&level.source).copied());
        let level = Edited { source: place.ok_or_else(Problem::conflict)?, ..level };
        edits.extend(campaign.edits(&level)?);
        edited.insert(level.source, level);
    }
    // A ramp that no level takes its target from would be refused.
    let gains_target = |at: usize| {
        edits.iter().any(|edit| edit.path == ["levels", &at.to_string(), "targetPermille"])
    };
    if opened.levels.iter().enumerate().all(|(at, level)| level.has_own_target || gains_target(at))
    {
        edits.extend(
            Edit::find(&opened.whole, &["ramp"])
                .map(|_| Edit { path: vec!["ramp".to_owned()], value: None }),
        );
    }

    pending.edit(edits)?;

    // Nothing is written unless it reads back as the page has it, with every other level as it was.
    for (place, old) in old.into_iter().enumerate() {
        let is_right = match (pending.opened.levels.get(place), edited.get(&place)) {
            (Some(new), Some(wanted)) => {
                let is_near = |a: Option<f64>, b: Option<f64>| {
                    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-6)
                };
                new.config == respelt(&wanted.config)?
                    && new.name == wanted.name
                    && is_near(new.target, wanted.target)
            }
            (new, _) => new.is_some_and(|new| new.config == old.config && new.name == old.name),
        };
        if !is_right {
            return Err(would_differ(place));
        }
    }
    Ok(pending.files())
}

/// Writes each file whole. If one cannot be written, as when a spreadsheet program has it open, those before it are put back.
fn write(studio: &Studio, changed: BTreeMap<PathBuf, Vec<u8>>) -> Result<(), Problem> {
    let mut pending = Vec::new();
    for (file, new) in changed {
        let (old, name) = (files::read(&file, files::MAX_BYTES)?, studio.folder.name(&file));
        let permissions = fs::metadata(&file).map_err(Problem::new)?.permissions();
        if old != new && permissions.readonly() {
            return Err(Error::new(
                name,
                Fault::new("this file is read-only, so nothing was saved"),
            )
            .into());
        }
        pending.extend((old != new).then_some((file, permissions, old, new)));
    }
    let put = |file: &Path, permissions: &fs::Permissions, bytes: &[u8]| {
        // Some file systems have no permissions to keep.
        files::write(file, bytes).map(|()| drop(fs::set_permissions(file, permissions.clone())))
    };
    for (at, (file, permissions, _, new)) in pending.iter().enumerate() {
        if let Err(error) = put(file, permissions, new) {
            pending[..at]
                .iter()
                .try_for_each(|(file, permissions, old, _)| put(file, permissions, old))?;
            return Err(error.into());
        }
    }
    Ok(())
}

/// Returns the study as it then is.
pub(crate) fn save(
    studio: &Studio,
    Save { file, revision, study, levels, order }: Save,
) -> Result<Value, Problem> {
    let _turn = lock(&studio.writing);
    let opened = studio.open_afresh(&file)?;
    if opened.revision != revision {
        return Err(Problem::conflict());
    }
    let changed = match study {
        Some(study) => {
            BTreeMap::from([(studio.folder.resolve(&file)?, with_form(&opened, &study)?)])
        }
        None => with_levels(
            studio,
            &opened,
            levels,
            &order.unwrap_or_else(|| (0..opened.levels.len()).collect()),
        )?,
    };
    write(studio, changed)?;
    studio.open_afresh(&file)?.to_page(studio)
}

#[derive(Deserialize)]
pub(crate) struct KeepEpisode {
    file: String,
    job: String,
}

/// Writes the episode of a run of `generate` into a new folder beside its study, and returns its path.
pub(crate) fn keep_episode(
    studio: &Studio,
    KeepEpisode { file, job }: KeepEpisode,
) -> Result<Value, Problem> {
    let (job, _turn) = (studio.jobs.find(&job)?, lock(&studio.writing));
    let answer = job.answer.get().ok_or_else(|| Problem::new("the study has not finished"))?;
    let stem = studio.folder.name(&studio.folder.existing(&file)?.with_extension(""));
    let folder = studio.folder.free_name(&format!("{stem}-levels"), "");
    // The run's other files are copies and figures of these levels, which the first edit would make wrong.
    let mut kept = answer.files();
    kept.retain(|file| ["episode.json", "episode.csv"].contains(&&*file.0));
    files::write_results(&studio.folder.resolve(&folder)?, &kept, &|_| false)?;
    Ok(format!("{folder}/episode.json").into())
}
