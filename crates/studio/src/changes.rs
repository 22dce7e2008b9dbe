//! The fewest edits that turn what a file says into what a page has.

use crate::level::{Edited, GAME, expectation, number, respelt};
use crate::opened::Opened;
use crate::problem::Problem;
use itertools::Itertools;
use permille::study::Edit;
use serde_json::{Map, Value, json};

fn path<const N: usize>(steps: [&str; N]) -> Vec<String> {
    steps.map(str::to_owned).into()
}

fn under(start: &[String], edit: Edit) -> Edit {
    Edit { path: [start, &edit.path].concat(), value: edit.value }
}

/// Rows of characters as one text, in the way of the text that they replace.
fn rows_as_text(path: &[String], rows: &Value, old: &str) -> Option<Value> {
    let steps = path.iter().rev().take(2).map(|step| step.to_lowercase()).collect_vec();
    let is_rows = steps.first()? == "layout" || steps.get(1)? == "layers";
    let rows: Vec<_> =
        rows.as_array().filter(|_| is_rows)?.iter().map(Value::as_str).collect::<Option<_>>()?;
    let text = rows.join(if old.contains('\n') { "\n" } else { "/" });
    // A spreadsheet would take any of these for the start of a formula.
    Some(if text.starts_with(['=', '+', '-', '@']) { format!("/{text}") } else { text }.into())
}

/// Edits to `written`, which means `old` but may be spelt otherwise, that make it mean `new`.
pub(crate) fn differences(old: &Value, new: &Value, written: &Value) -> Vec<Edit> {
    let mut edits = Vec::new();
    compare(&mut Vec::new(), Some(old), Some(new), Some(written), &mut edits);
    edits
}

fn compare(
    path: &mut Vec<String>,
    old: Option<&Value>,
    new: Option<&Value>,
    written: Option<&Value>,
    edits: &mut Vec<Edit>,
) {
    let mut below = |step: String, old: Option<&Value>, new: Option<&Value>, written: &Value| {
        let written = Edit::find(written, &[&step]);
        path.push(step);
        compare(path, old, new, written, edits);
        path.pop();
    };
    match (old, new, written) {
        _ if old == new => {}
        (_, None, None) => {}
        (Some(Value::Object(old)), Some(Value::Object(new)), Some(written @ Value::Object(_))) => {
            for key in old.keys().chain(new.keys()).unique() {
                below(key.clone(), old.get(key), new.get(key), written);
            }
        }
        (Some(Value::Array(old)), Some(Value::Array(new)), Some(written @ Value::Array(items)))
            if items.len() == old.len() =>
        {
            // Items that were removed from the middle leave those after them as they are.
            let kept = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
            let kept = if new.len() < old.len() { kept } else { 0 };
            let (old, new) = (&old[..old.len() - kept], &new[..new.len() - kept]);
            for at in (0..new.len()).chain((new.len()..old.len()).rev()) {
                below(at.to_string(), old.get(at), new.get(at), written);
            }
        }
        (_, Some(new), Some(Value::String(text))) => {
            let value = rows_as_text(path, new, text).unwrap_or(new.clone());
            edits.push(Edit { path: path.clone(), value: Some(value) });
        }
        _ => edits.push(Edit { path: path.clone(), value: new.cloned() }),
    }
}

fn steps(key: &str) -> Vec<String> {
    key.split('.').map(|step| step.trim().to_owned()).collect()
}

fn starts_with(path: &[String], start: &[String]) -> bool {
    path.len() >= start.len() && path.iter().zip(start).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// A study's levels, and where each has its keys.
pub(crate) struct Campaign<'a> {
    opened: &'a Opened,
    rows: &'a [Value],
    is_sheet: bool,
    /// Each path that any level sets, and so each that a sheet has a column for.
    usual_paths: Vec<Vec<String>>,
}

impl<'a> Campaign<'a> {
    pub(crate) fn new(opened: &'a Opened) -> Result<Self, Problem> {
        let rows = Edit::find(&opened.whole, &["levels"])
            .and_then(Value::as_array)
            .map_or(&[][..], Vec::as_slice);
        let is_sheet =
            Edit::find(opened.document()?.value(), &["levels"]).is_some_and(Value::is_object);
        let keys = rows
            .iter()
            .filter_map(|row| Edit::find(row, &["set"])?.as_object())
            .flat_map(Map::keys);
        Ok(Self {
            opened,
            rows,
            is_sheet,
            usual_paths: keys.unique().map(|key| steps(key)).collect(),
        })
    }

    /// The edits for a level that has its place already.
    pub(crate) fn edits(&self, level: &Edited) -> Result<Vec<Edit>, Problem> {
        let (old, home) =
            (self.opened.level(level.source)?, path(["levels", &level.source.to_string()]));
        let mut edits = self.game_edits(level, &home)?;
        let own = |key: &str, value| under(&home, Edit { path: path([key]), value });
        if self.rows.is_empty() {
            if (level.target, level.tolerance) != (old.target, old.tolerance) {
                edits.extend(self.range_edits(level));
            }
            return Ok(edits);
        }
        if level.name != old.name {
            edits.push(own("name", level.name.as_deref().map(Value::from)));
        }
        if level.target != old.target {
            let value = level.target.map(number);
            let is_listed = !old.has_own_target
                && Edit::find(&self.opened.whole, &["targetsPermille"]).is_some();
            edits.push(match is_listed {
                true => Edit { path: path(["targetsPermille", &level.source.to_string()]), value },
                false => own("targetPermille", value),
            });
        }
        if level.target.is_some() && level.tolerance != old.tolerance {
            edits.push(own("tolerancePermille", level.tolerance.map(number)));
        }
        Ok(edits)
    }

    /// A study of one game has no key for a target, so it expects a range.
    fn range_edits(&self, level: &Edited) -> Vec<Edit> {
        let ends = level
            .target
            .zip(level.tolerance)
            .map(|(middle, half)| [middle - half, middle + half].map(number));
        let listed = Edit::find(&self.opened.whole, &["expect"]).and_then(Value::as_array);
        let edit = |path, value| Edit { path, value };
        match (expectation(&self.opened.whole), ends) {
            (Some((at, _)), None) => vec![edit(path(["expect", &at.to_string()]), None)],
            (Some((at, _)), Some(ends)) => {
                let end = |(key, end)| edit(path(["expect", &at.to_string(), key]), Some(end));
                ["min", "max"].into_iter().zip(ends).map(end).collect()
            }
            (None, None) => Vec::new(),
            (None, Some([min, max])) => {
                let range = json!({ "path": "passPermille", "min": min, "max": max });
                vec![match listed {
                    Some(listed) => edit(path(["expect", &listed.len().to_string()]), Some(range)),
                    None => edit(path(["expect"]), Some(json!([range]))),
                }]
            }
        }
    }

    fn game_edits(&self, level: &Edited, home: &[String]) -> Result<Vec<Edit>, Problem> {
        let (old, row) =
            (self.opened.level(level.source)?, self.rows.get(level.source).unwrap_or(&Value::Null));
        let edits = differences(&old.config, &respelt(&level.config)?, &old.written);
        let (own_game, set) = (
            Edit::find(row, &["game", GAME]),
            Edit::find(row, &["set"]).and_then(Value::as_object),
        );
        let game = path(["game", GAME]);
        if set.is_none() && (own_game.is_some() || self.rows.len() <= 1 && !self.is_sheet) {
            let start = if own_game.is_some() { [home, &game].concat() } else { game };
            return Ok(edits.into_iter().map(|edit| under(&start, edit)).collect());
        }

        // The level shares its game, so its changes go under `set`.
        let template = own_game.or(Edit::find(&self.opened.whole, &game)).unwrap_or(&Value::Null);
        let (written, none) = (level.written(self.opened)?, Map::new());
        let own_paths = set.unwrap_or(&none).keys().map(|key| steps(key)).collect_vec();
        let keys = edits
            .iter()
            .map(|edit| self.key_for(&edit.path, &own_paths, template, &written))
            .unique()
            .collect_vec();
        let mut changes = Vec::new();
        for key in keys.iter().filter(|key| {
            !keys.iter().any(|other| other.len() < key.len() && starts_with(key, other))
        }) {
            let place = |key: &[String]| [home, &path(["set", &key.join(".")])].concat();
            let beneath =
                own_paths.iter().filter(|own| own.len() > key.len() && starts_with(own, key));
            changes.extend(beneath.map(|own| Edit { path: place(own), value: None }));
            let was = Edit::find(row, &place(key)[home.len()..]);
            let is_in_template = Edit::find(template, key).is_some();
            match (was, Edit::find(&written, key)) {
                (Some(was), Some(new)) if !self.is_sheet => {
                    changes.extend(
                        differences(was, new, was).into_iter().map(|edit| under(&place(key), edit)),
                    );
                }
                (was, Some(new)) => {
                    let as_text = (self.is_sheet && was.is_none())
                        .then(|| rows_as_text(key, new, ""))
                        .flatten();
                    changes.push(Edit {
                        path: place(key),
                        value: Some(as_text.unwrap_or(new.clone())),
                    });
                }
                (_, None) => {
                    // A cell of a sheet cannot say null.
                    let nothing =
                        if key[0].eq_ignore_ascii_case("layers") { json!({}) } else { Value::Null };
                    changes
                        .push(Edit { path: place(key), value: is_in_template.then_some(nothing) });
                }
            }
        }
        Ok(changes)
    }

    /// The key of `set` that is to hold a change at this path: one that the level or its neighbours have, if any will do.
    fn key_for(
        &self,
        path: &[String],
        own_paths: &[Vec<String>],
        template: &Value,
        new: &Value,
    ) -> Vec<String> {
        let holds = |key: &&Vec<String>| starts_with(path, key);
        let usual = self.usual_paths.iter().filter(|key| {
            Edit::find(template, &key[..key.len() - 1]).is_none_or(|parent| !parent.is_array())
        });
        let known = own_paths
            .iter()
            .filter(holds)
            .max_by_key(|key| key.len())
            .or_else(|| usual.filter(holds).max_by_key(|key| key.len()));
        let is_plain = |length: &usize| {
            // A heading loses its capitals and signs, which a new name must keep.
            let (step, is_known) =
                (&path[*length], Edit::find(template, &path[..=*length]).is_some());
            (step.chars().all(char::is_alphanumeric) && (is_known || *step == step.to_lowercase()))
                && Edit::find(new, &path[..*length]).is_some_and(Value::is_object)
        };
        let mut key = known.cloned().unwrap_or_else(|| {
            path[..(0..path.len()).take_while(is_plain).count().max(1)].to_vec()
        });
        // `set` cannot take a key out of the template, so what held it is set whole.
        while key.len() > 1
            && Edit::find(new, &key).is_none()
            && Edit::find(template, &key).is_some()
        {
            key.pop();
        }
        key
    }
}
