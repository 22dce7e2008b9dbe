//! Takes the levels out of whatever a study read or wrote.

use super::level::{Conditions, Level, Parts};
use super::player::Mix;
use crate::{Error, Result};
use permille_boards::match3::{Match3, Match3Config, migrate};
use permille_calibration::set_alike;
use permille_config::{Document, Fault, Value, Within, from_value, path};
use serde::de::DeserializeOwned;
use serde_json::Map;
use std::sync::Arc;

/// The latest version of studies and results.
const VERSION: u32 = 2;
const USE_THE_RESULT: &str = "run the study with --out, and load the result.json that it writes";

/// The levels of one file, in order.
#[derive(Clone, Debug)]
pub struct Episode {
    levels: Vec<Level>,
}

impl Episode {
    /// Reads the `result.json` of a study of match-3, a `simulate` study that names no table, or one level's own keys.
    ///
    /// # Errors
    /// If the text is none of those, or breaks a rule of a level. The error gives the line and the key.
    pub fn from_json(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_document(&Document::parse("<level>", text)?)
    }

    /// The same, from text that has been parsed.
    ///
    /// # Errors
    /// As for [`Episode::from_json`].
    pub fn from_document(document: &Document) -> Result<Self> {
        Ok(Self::read(document)?)
    }

    /// The same with an error that keeps the text, for a command line to show.
    #[doc(hidden)]
    pub fn read(document: &Document) -> std::result::Result<Self, permille_config::Error> {
        Ok(Self { levels: read(document).map_err(|fault| document.locate(fault))? })
    }

    /// Its levels: at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level at this place, from 0.
    ///
    /// # Errors
    /// If there are not so many.
    pub fn level(&self, index: usize) -> Result<&Level> {
        self.levels.get(index).ok_or_else(|| {
            let count = self.levels.len();
            Error::invalid(format_args!("there is no level {index}: there are {count}, from 0"))
        })
    }

    /// Its one level.
    ///
    /// # Errors
    /// If it has several.
    pub fn only(mut self) -> Result<Level> {
        match self.levels.len() {
            1 => Ok(self.levels.remove(0)),
            count => Err(Fault::new(format_args!("this holds {count} levels"))
                .with_help("read it as an episode")
                .into()),
        }
    }
}

/// The value of a key in any letter case, unless it is missing or null.
fn key<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    path::get(object, name).ok().filter(|value| !value.is_null())
}

fn typed<T: DeserializeOwned>(object: &Value, at: &str) -> std::result::Result<Option<T>, Fault> {
    key(object, at).map(from_value).transpose().within(at)
}

fn read(document: &Document) -> std::result::Result<Vec<Level>, Fault> {
    let file = document.value();
    if ["kind", "game", "levels"].iter().all(|name| key(file, name).is_none()) {
        let rules = match key(file, "match3") {
            Some(_) => build(config_of(file)?.clone(), VERSION).within("match3")?,
            None => build(file.clone(), VERSION)?,
        };
        let nobody = Fault::new("this level came with no players").with_help("name a player");
        let study = Conditions {
            seed: 0,
            board_seed: None,
            player_keys: None,
            players: Err(nobody.into()),
        };
        return Ok(vec![level(rules, "Level 1".to_owned(), &Arc::new(study))]);
    }
    let version = typed(file, "version")?.unwrap_or(VERSION);
    if !(1..=VERSION).contains(&version) {
        let message =
            format_args!("it has version {version}, and this release reads 1 to {VERSION}");
        return Err(Fault::at("version", message));
    }
    let is_result = key(file, "regime").is_some();
    let kind = typed::<String>(file, "kind")?.filter(|kind| !kind.eq_ignore_ascii_case("simulate"));
    if let Some(kind) = kind.filter(|_| !is_result) {
        let message = format_args!("a `{kind}` study does not hold its finished levels");
        return Err(Fault::at("kind", message).with_help(USE_THE_RESULT));
    }
    if let Some((at, _)) = path::matching(file, "**.$table").first() {
        return Err(Fault::at(at, "a game reads no tables").with_help(USE_THE_RESULT));
    }
    let under = if is_result { "regime." } else { "" };
    let study = Arc::new(conditions(document, under, None)?);
    let Some(rows) = typed::<Vec<Value>>(file, "levels")? else {
        let rules = rules_of(file, &Value::Null, "", version)?;
        return Ok(vec![level(rules, "Level 1".to_owned(), &study)]);
    };
    let mut levels = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let at = format!("levels.{index}");
        // A generated level that found no design has no game, and the later ones keep their numbers in their names.
        if is_result && key(row, "game").is_none() {
            continue;
        }
        let name =
            typed(row, "name").within(&at)?.unwrap_or_else(|| format!("Level {}", index + 1));
        // A level that was retuned from its live rate has a crowd of its own.
        let study = match typed(row, "crowdMiddlePermille").within(&at)? {
            Some(middle) => Arc::new(conditions(document, under, Some(middle))?),
            None => study.clone(),
        };
        levels.push(level(rules_of(file, row, &at, version)?, name, &study));
    }
    if levels.is_empty() {
        return Err(Fault::at("levels", "there is no level to play"));
    }
    Ok(levels)
}

fn level(rules: Match3, name: String, study: &Arc<Conditions>) -> Level {
    Level(Arc::new(Parts { rules, name, study: study.clone() }))
}

fn conditions(
    document: &Document,
    under: &str,
    middle: Option<u32>,
) -> std::result::Result<Conditions, Fault> {
    let (file, at) = (document.value(), |name| format!("{under}{name}"));
    let mut keys = key(file, &at("players")).cloned();
    for player in keys.iter_mut().filter_map(Value::as_array_mut).flatten() {
        if let Some((own, middle)) = player.get_mut("middlePermille").zip(middle) {
            *own = middle.into();
        }
    }
    let players = match &keys {
        Some(players) => Mix::new(players).within(at("players")),
        None => {
            Err(Fault::new("this study does not write its players out").with_help(USE_THE_RESULT))
        }
    };
    Ok(Conditions {
        seed: typed(file, &at("seed"))?.unwrap_or(0),
        board_seed: typed(file, &at("boardSeed"))?,
        player_keys: keys,
        players: players.map_err(|fault| document.locate(fault).into()),
    })
}

/// The row's own game or else the file's, with the row's changes.
fn rules_of(
    file: &Value,
    row: &Value,
    at: &str,
    version: u32,
) -> std::result::Result<Match3, Fault> {
    let (game, home) = match (key(row, "game"), key(file, "game")) {
        (Some(own), _) => (own, format!("{at}.game")),
        (None, Some(shared)) => (shared, "game".to_owned()),
        (None, None) => return Err(Fault::at(at, "the key `game` is missing")),
    };
    let mut config = config_of(game).within(&home)?.clone();
    let is_scaled = key(row, "scale").and_then(Value::as_object).is_some_and(|by| !by.is_empty());
    if is_scaled && key(file, "regime").is_none() {
        return Err(Fault::at("scale", "a game scales no levels")
            .with_help(USE_THE_RESULT)
            .within(at));
    }
    let Some(changes) = typed::<Map<String, Value>>(row, "set").within(at)? else {
        return build(config, version).within("match3").within(home);
    };
    let changed =
        changes.into_iter().try_for_each(|(at, value)| set_alike(&mut config, &at, value));
    changed.and_then(|()| build(config, version)).map_err(|cause| {
        Fault::at("set", format_args!("these changes do not work: {cause}")).within(at)
    })
}

fn config_of(game: &Value) -> std::result::Result<&Value, Fault> {
    let is_alone = game.as_object().is_some_and(|names| names.len() == 1);
    key(game, "match3")
        .filter(|_| is_alone)
        .ok_or_else(|| Fault::new("expected an object whose one key is `match3`"))
}

fn build(mut config: Value, version: u32) -> std::result::Result<Match3, Fault> {
    if version == 1 {
        migrate(&mut config);
    }
    Match3::new(Match3Config::read(&config)?)
}
