//! The levels that a team gives as examples of its style.

use super::keys::{ExampleFile, ExampleRow, Generate, MAX_LEVELS};
use permille_config::{Document, Fault, Within, from_value};
use permille_study::{FORMAT_VERSION, Failure, GameKeys, Study};
use serde_json::{Map, Value};

/// The level of a row that has a whole `game`, changes to the shared one, or both.
fn level(
    shared: &GameKeys,
    game: Option<GameKeys>,
    set: Option<Map<String, Value>>,
) -> Result<GameKeys, Fault> {
    let game = game.unwrap_or_else(|| shared.clone());
    set.map_or(Ok(game.clone()), |changes| game.changed(&changes)).within("set")
}

/// The levels of a study or of a result. A study with no `levels` is one level.
fn in_file(file: &ExampleFile, study: &Study<'_>) -> Result<Vec<GameKeys>, Failure> {
    let bytes = study.host().read(&file.from).within("examples.from")?;
    let document = Document::parse(&file.from, bytes)?;
    let whole = document.value();
    let alone = [Value::Object(Map::new())];
    let rows = match &whole["levels"] {
        Value::Array(rows) => &rows[..],
        Value::Null if whole["game"].is_object() => &alone,
        _ => {
            let fault =
                Fault::at("examples.from", "expected a study or a result that lists its levels");
            let help = r#"a sheet of levels is given as "examples": { "$table": "levels.csv" }"#;
            return Err(fault.with_help(help).into());
        }
    };
    let read = |at: usize| {
        let own = || {
            let game: Option<GameKeys> = from_value(&rows[at]["game"]).within("game")?;
            let set = from_value(&rows[at]["set"]).within("set")?;
            let game = game.map_or_else(|| from_value(&whole["game"]).within("game"), Ok)?;
            let version = from_value(&whole["version"]).unwrap_or(FORMAT_VERSION);
            study.migrate(level(&game, None, set)?, version)
        };
        own().map_err(|fault| Failure::from(document.locate(fault.within(at).within("levels"))))
    };
    let Some(numbers) = &file.levels else { return (0..rows.len()).map(read).collect() };
    let numbered = numbers.iter().enumerate().map(|(at, number)| match number.usize() {
        number if number <= rows.len() => read(number - 1),
        number => {
            let why = format_args!("`{}` has no level {number}", file.from);
            Err(Fault::at(format!("examples.levels.{at}"), why).into())
        }
    });
    numbered.collect()
}

impl Generate {
    /// Each example's config.
    pub(super) fn examples(&self, study: &Study<'_>) -> Result<Vec<Value>, Failure> {
        let games = match &self.examples {
            None => return Ok(Vec::new()),
            Some(rows @ Value::Array(_)) => {
                let rows: Vec<ExampleRow> = from_value(rows).within("examples")?;
                let read = |(at, row): (usize, ExampleRow)| {
                    level(&self.game, row.game, row.set).within(at).within("examples")
                };
                rows.into_iter().enumerate().map(read).collect::<Result<_, _>>()?
            }
            Some(file) => in_file(&from_value(file).within("examples")?, study)?,
        };
        if !(1..=MAX_LEVELS).contains(&games.len()) {
            let why = format_args!("expected from 1 to {MAX_LEVELS} levels");
            return Err(Fault::at("examples", why).into());
        }
        let config = |game: &GameKeys| match game.entry().within("examples")? {
            (name, config) if name.eq_ignore_ascii_case(self.game.name()) => Ok(config.clone()),
            _ => Err(Fault::at(
                "examples",
                format_args!("expected levels of `{}`", self.game.name()),
            )),
        };
        Ok(games.iter().map(config).collect::<Result<_, Fault>>()?)
    }
}
