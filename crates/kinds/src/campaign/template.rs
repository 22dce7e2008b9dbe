//! A level's game, from the study's template and the level's own keys.

use permille_calibration::scale_group;
use permille_config::{Fault, Within, path};
use permille_math::Ratio;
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
    });
    let Some(changes) = set else { return template };
    // Each level may give what the template leaves out, as a stage gives its enemies.
    let missing = match template {
        Err(fault) if !fault.message().ends_with("is missing") => return Err(fault),
        other => other.err(),
    };
    // The game as written, not as completed, so that a default can follow a change.
    game.changed(changes).and_then(prepare).map_err(|cause| {
        let inside = cause.path().splitn(3, '.').nth(2).unwrap_or_default().to_owned();
        let config = game
            .changed(changes)
            .ok()
            .and_then(|game| Some(game.entry().ok()?.1.clone()))
            .unwrap_or_default();
        // The longest key that it lies under, and the rest of its path.
        let under = changes.keys().filter_map(|at| {
            let numbered = path::numbered(&config, at);
            let rest = inside
                .get(numbered.len()..)
                .filter(|rest| rest.is_empty() || rest.starts_with('.'))?;
            inside[..numbered.len()].eq_ignore_ascii_case(&numbered).then_some((at, rest))
        });
        match under.min_by_key(|(_, rest)| rest.len()) {
            Some((at, rest)) if cause.path().starts_with("game") => {
                cause.detached().within(rest).within(at).within("set").within(&row)
            }
            // The template could not be checked alone, so this is the first sight of its own faults.
            _ if missing.is_some() && !inside.is_empty() && own.is_none()
                || cause.path().starts_with("players") && missing.is_some() =>
            {
                cause
            }
            _ => Fault::at("set", format_args!("these changes do not work: {cause}")).within(&row),
        }
    })
}

/// The game with groups of its values scaled. `row` is the level's place under `levels`.
pub(crate) fn scaled<'a>(
    game: &PreparedGame,
    factors: impl IntoIterator<Item = (&'a String, &'a Ratio)>,
    row: usize,
) -> Result<PreparedGame, Fault> {
    let (mut factors, home) = (factors.into_iter().peekable(), format!("levels.{row}.scale"));
    let Some(&(first, _)) = factors.peek() else { return Ok(game.clone()) };
    let (name, mut config) =
        game.setup().game().entry().map(|(name, config)| (name, config.clone()))?;
    for (pattern, &factor) in factors {
        scale_group(&mut config, pattern, factor).within(pattern).within(&home)?;
    }
    let setup = game.setup().clone().with_game(GameKeys::new(name, config));
    game.with_setup(&setup).map_err(|cause| {
        Fault::at(first, format_args!("this scale does not work: {cause}")).within(home)
    })
}
