//! A level's game, from the study's template and the level's own keys.

use permille_config::{Fault, Within};
use permille_study::{GameKeys, PreparedGame};
use serde_json::{Map, Value};

/// Builds the level's own `game` or else the shared one, with the changes in its `set`. `row` is its
/// place under `levels`, if the study has that key.
pub(crate) fn template(
    shared: Option<&GameKeys>,
    (own, set): (&Option<GameKeys>, &Option<Map<String, Value>>),
    row: Option<usize>,
    prepare: impl Fn(GameKeys) -> Result<PreparedGame, Fault>,
) -> Result<PreparedGame, Fault> {
    let row = row.map_or(String::new(), |at| format!("levels.{at}"));
    let game =
        own.as_ref().or(shared).ok_or_else(|| Fault::at(&row, "the key `game` is missing"))?;
    let template = prepare(game.clone()).map_err(|fault| {
        let is_own = own.is_some() && fault.path().starts_with("game");
        if is_own { fault.within(&row) } else { fault }
    })?;
    let Some(changes) = set else { return Ok(template) };
    // The game as written, not as completed, so that a default can follow a change.
    game.changed(changes).and_then(prepare).map_err(|cause| {
        let inside = cause.path().splitn(3, '.').nth(2).unwrap_or_default().to_owned();
        match changes.keys().find(|at| at.eq_ignore_ascii_case(&inside)) {
            Some(at) => cause.detached().within(at).within("set"),
            None => Fault::at("set", format_args!("these changes do not work: {cause}")),
        }
        .within(&row)
    })
}
