//! Writing a page's edits to the files that they came from.

use crate::changes::{Campaign, differences};
use crate::folder::beside;
use crate::host::StudioHost;
use crate::level::{Edited, respelt};
use crate::opened::Opened;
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
    /// The old place of the level at each new one.
    order: Option<Vec<usize>>,
}

/// A study's bytes with the changes that its form has.
pub(crate) fn with_form(opened: &Opened, study: &Value) -> Result<Vec<u8>, Problem> {
    let old = opened.form()?;
    text::edited(&opened.file, &opened.bytes, &differences(&old, study, &old), None)
}

fn with_levels(
    studio: &Studio,
    opened: &Opened,
    levels: &[Edited],
    order: &[usize],
) -> Result<BTreeMap<PathBuf, Vec<u8>>, Problem> {
    if !order.iter().copied().sorted().eq(0..opened.levels.len()) {
        return Err(Problem::new("the new order must have each level once"));
    }
    let places: BTreeMap<_, _> = order.iter().copied().zip(0..).collect();
    let place = |level: &Edited| places.get(&level.source).copied().ok_or_else(Problem::conflict);
    let (campaign, mut edits) = (Campaign::new(opened)?, Vec::new());
    for level in levels {
        edits.extend(campaign.edits(level, place(level)?)?);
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

    let (reader, mut checker) =
        (StudioHost::new(studio, &opened.file)?, StudioHost::new(studio, &opened.file)?);
    let placed =
        studio.registry.open(opened.document()?, &reader)?.place(edits, "levels", order)?;
    let own = text::edited(
        &opened.file,
        &opened.bytes,
        &placed.own,
        placed.reorders_own.then_some(order),
    )?;
    checker.unsaved.insert(studio.folder.resolve(&opened.file)?, own);
    for (sheet, bytes) in placed.sheets {
        checker.unsaved.insert(studio.folder.resolve(&beside(&opened.file, &sheet))?, bytes);
    }

    // Nothing is written unless it reads back as the page has it, with every other level as it was.
    let after = Opened::read(studio, &opened.file, &checker)?;
    studio.registry.open(after.document()?, &checker)?;
    let edited: BTreeMap<_, _> = levels.iter().map(|level| (level.source, level)).collect();
    for (place, &source) in order.iter().enumerate() {
        let old = opened.level(source)?;
        let is_right = match (after.levels.get(place), edited.get(&source)) {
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
            let fault = Fault::new(format_args!(
                "level {} would not read back as you have it, so nothing was saved",
                place + 1
            ));
            return Err(fault.with_help("its value may come from a formula, a link or a row that other levels share. Your edits are kept").into());
        }
    }
    Ok(checker.unsaved)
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
            &levels,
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

/// Writes the files of a run of `generate` into a new folder beside its study, and returns its episode's path.
pub(crate) fn keep_episode(
    studio: &Studio,
    KeepEpisode { file, job }: KeepEpisode,
) -> Result<Value, Problem> {
    let (job, _turn) = (studio.jobs.find(&job)?, lock(&studio.writing));
    let answer = job.answer.get().ok_or_else(|| Problem::new("the study has not finished"))?;
    let stem = studio.folder.name(&studio.folder.existing(&file)?.with_extension(""));
    let folder = studio.folder.free_name(&format!("{stem}-levels"), "");
    files::write_results(&studio.folder.resolve(&folder)?, &answer.files(), &|_| false)?;
    Ok(format!("{folder}/episode.json").into())
}
