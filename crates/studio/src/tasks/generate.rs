//! New levels for an episode, in place of those that the designer does not keep.

use crate::Studio;
use crate::host::StudioHost;
use crate::level::{Edited, GAME, document, inheriting, respelt};
use crate::opened::Opened;
use crate::palette;
use crate::problem::Problem;
use itertools::Itertools;
use permille::config::{Fault, path};
use permille::study::Edit;
use serde::Deserialize;
use serde_json::{Value, json};

/// The keys of a drawing, which a level does not share with others.
const DRAWN: [&str; 8] =
    ["layout", "layers", "goals", "width", "height", "scatter", "covers", "boards"];

#[derive(Deserialize)]
pub(crate) struct Request {
    levels: Vec<Slot>,
    seed: u32,
}

#[derive(Deserialize)]
struct Slot {
    level: Edited,
    keep: bool,
}

/// A level without its drawing, its moves, or anything else that names its cells.
pub(super) fn template(config: &Value) -> Value {
    let mut template = config.clone();
    let paths = DRAWN
        .iter()
        .chain(&["moves", "paths", "triggers"])
        .map(|key| vec![*key])
        .chain([vec!["falling", "portals"]]);
    for path in paths {
        Edit { path: path.into_iter().map(str::to_owned).collect(), value: None }
            .apply(&mut template);
    }
    template
}

/// A level with what a result changed in it, and without the defaults that the result writes out.
pub(super) fn redrawn(old: &Value, result: &Value) -> Result<Value, Fault> {
    let (mut config, result) = (old.clone(), respelt(result)?);
    let mut whole_old =
        permille::config::from_value::<permille::boards::match3::Match3Config>(old)?;
    whole_old.write_out();
    let whole_old = respelt(&json!(whole_old))?;
    let keys =
        [&whole_old, &result].into_iter().filter_map(Value::as_object).flat_map(|keys| keys.keys());
    for key in keys.unique().filter(|key| whole_old.get(key) != result.get(key)) {
        if !["width", "height"].contains(&&**key) || old.get(key).is_some() {
            Edit { path: vec![key.clone()], value: result.get(key).cloned() }.apply(&mut config);
        }
    }
    Ok(config)
}

/// The names of the kinds that are typed on a level.
fn pieces(config: &Value) -> Result<Vec<String>, Fault> {
    let rows = ["layout.*", "layers.*.*"].into_iter().flat_map(|rows| path::matching(config, rows));
    let typed: String = rows.filter_map(|(_, row)| row.as_str()).collect();
    let is_typed = |kind: &&Value| {
        kind["symbols"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .any(|symbol| typed.contains(symbol))
    };
    let kinds = palette::of(config)?;
    Ok(kinds
        .as_array()
        .into_iter()
        .flatten()
        .filter(is_typed)
        .filter_map(|kind| Some(kind["name"].as_str()?.to_owned()))
        .collect())
}

/// For each level in turn its new config, why it got none, or null if it was kept.
pub(super) fn levels(
    studio: &Studio,
    opened: &Opened,
    Request { levels, seed }: &Request,
    host: &StudioHost<'_>,
) -> Result<Value, Problem> {
    if let Some(key) =
        ["retry", "boardSeed"].into_iter().find(|key| Edit::find(&opened.whole, &[key]).is_some())
    {
        return Err(Problem::new(format_args!(
            "levels cannot be generated for a study that has `{key}`"
        )));
    }
    let first_new =
        levels.iter().find(|slot| !slot.keep).ok_or_else(|| Problem::new("every level is kept"))?;
    let shared = template(&first_new.level.written(opened)?);
    let offered = palette::of(&first_new.level.config)?;
    let is_offered =
        |name: &String| offered.as_array().into_iter().flatten().any(|kind| kind["name"] == **name);
    let (mut rows, mut known) = (Vec::new(), Vec::new());
    for Slot { level, keep } in levels {
        let (mut row, own) =
            (level.row(), pieces(&level.config)?.into_iter().filter(is_offered).collect_vec());
        if *keep {
            (row["game"], row["keep"]) = (json!({ GAME: level.written(opened)? }), true.into());
        } else if level.target.is_none() {
            return Err(Problem::new("each level that is to be generated needs a target"));
        } else if !own.is_empty() {
            // It keeps its pieces, so that none is met before the level that teaches it.
            row["pieces"] = json!(own);
        }
        known.extend(own);
        rows.push(row);
    }
    // A kept level with no target cannot be judged, and is only there for new ones to differ from.
    let sent = (0..rows.len()).filter(|&at| levels[at].level.target.is_some()).collect_vec();
    let known = if known.is_empty() { vec!["jelly".to_owned(), "stone".to_owned()] } else { known };
    let moves =
        levels.iter().filter_map(|slot| slot.level.config["moves"].as_u64()).minmax().into_option();
    let (min, max) = moves.unwrap_or((20, 30));
    let study = json!({
        "kind": "generate", "seed": seed, "game": { GAME: shared },
        "levels": sent.iter().map(|&at| &rows[at]).collect_vec(),
        "pieces": known.iter().unique().map(|name| json!({ "name": name, "from": 0 })).collect_vec(),
        "moves": { "min": min.min(max.saturating_sub(6)).clamp(1, 500), "max": max.min(500) },
    });
    let answer = studio.registry.run(&document(inheriting(opened, study, &[])), host)?;
    let mut made = vec![Value::Null; levels.len()];
    for (&at, found) in sent.iter().zip(answer.result()["levels"].as_array().into_iter().flatten())
    {
        made[at] = match found["verdict"] == "hit" {
            _ if levels[at].keep => continue,
            true => {
                json!({ "config": redrawn(&respelt(&levels[at].level.config)?, &found["game"][GAME])? })
            }
            false => json!({ "why": found["blockedBy"]["why"] }),
        };
    }
    Ok(made.into())
}
