//! Bots, as a study's `players` name them.

use crate::{Deal, Result};
use permille_boards::match3::{Match3, Match3Bot, Match3BotConfig};
use permille_calibration::odds::{mistakes_at, strengths_of_fifth};
use permille_config::{Document, Fault, Int, Value, Within};
use permille_config::{from_value, from_value_only, from_value_without};
use permille_math::{Permille, Ratio};
use permille_sim::{Regime, Strata};
use serde::Deserialize;
use serde_json::{Map, json};

type Checked<T> = std::result::Result<T, Fault>;

/// The keys that a player has in any game.
const OPTIONS: &[&str] = &["name", "weight", "mistakePermille", "ban"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    #[serde(rename = "name")]
    _name: Option<String>,
    #[serde(default)]
    weight: Int<0, 1_000_000, 1>,
    mistake_permille: Option<Permille>,
    #[serde(default)]
    ban: Vec<String>,
}

/// One fifth of a crowd, as results and generated levels write it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Fifth {
    #[serde(rename = "bot")]
    _bot: String,
    #[serde(default)]
    of: Map<String, Value>,
    middle_permille: Int<0, 1000>,
    spread: Ratio,
    gain: Ratio,
    fifth: Int<1, 5>,
}

/// A bot, with its mistakes and its boosters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    bot: Match3BotConfig,
    mistakes: Permille,
}

impl Player {
    /// The bot `random`, `greedy`, `lookahead`, `skilled` or `search`. Only `skilled` has a strength, which is its
    /// chance in permille of noticing each move.
    ///
    /// # Errors
    /// If there is no such bot, or the strength is over 1000.
    pub fn named(bot: &str, strength_permille: Option<u32>) -> Result<Self> {
        let mut keys = json!({ "bot": bot });
        if let Some(strength) = strength_permille {
            keys["strengthPermille"] = strength.into();
        }
        Ok(Self::new(&keys)?.0)
    }

    /// Reads one of a study's `players`, such as `{ "bot": "greedy", "mistakePermille": 100 }`.
    ///
    /// # Errors
    /// If a key is wrong, or the player is a crowd or has a `ban`.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_document(&Document::parse("<player>", text)?)
    }

    /// The same, from text that has been parsed.
    ///
    /// # Errors
    /// As for [`Player::from_json`].
    pub fn from_document(document: &Document) -> Result<Self> {
        Ok(Self::new(document.value()).map_err(|fault| document.locate(fault))?.0)
    }

    /// With its weight.
    fn new(keys: &Value) -> Checked<(Self, u32)> {
        let (mistakes, weight) = options(keys)?;
        Ok((Self { bot: from_value_without(keys, OPTIONS)?, mistakes }, weight))
    }

    pub(super) fn build(&self, rules: &Match3) -> Result<permille_sim::Player<Match3Bot>> {
        Ok(permille_sim::Player::new(self.bot.build(rules)?).with_mistakes(self.mistakes))
    }
}

/// A player's mistakes and weight.
fn options(keys: &Value) -> Checked<(Permille, u32)> {
    let options: Options = from_value_only(keys, OPTIONS)?;
    if !options.ban.is_empty() {
        return Err(Fault::at("ban", "only a study can ban kinds of move"));
    }
    Ok((options.mistake_permille.unwrap_or(Permille::ZERO), options.weight.u32()))
}

/// The players of a study, and who plays which trial.
#[derive(Debug)]
pub(super) struct Mix {
    /// A fifth of a crowd has several rungs, and any other player has one.
    rungs: Vec<Vec<Player>>,
    weights: Vec<u32>,
    strata: Option<Strata>,
}

impl Mix {
    pub(super) fn new(players: &Value) -> Checked<Self> {
        let (mut rungs, mut weights) = (Vec::new(), Vec::new());
        for (index, keys) in from_value::<Vec<Value>>(players)?.iter().enumerate() {
            let name = permille_config::path::get(keys, "bot").ok().and_then(Value::as_str);
            let (own, weight) = match name.is_some_and(|name| name.eq_ignore_ascii_case("crowd")) {
                true => rungs_of_fifth(keys),
                false => Player::new(keys).map(|(player, weight)| (vec![player], weight)),
            }
            .within(index)?;
            rungs.push(own);
            weights.push(weight);
        }
        if weights.iter().all(|&weight| weight == 0) {
            return Err(Fault::new("nobody plays: give at least one player a weight above 0"));
        }
        let strata = rungs.iter().any(|own| own.len() > 1).then(|| Strata::new(&weights));
        Ok(Self { rungs, weights, strata })
    }

    pub(super) fn player_of(&self, Deal { seed, trial }: Deal) -> &Player {
        let (player, rung) = match &self.strata {
            Some(strata) => strata.deal(trial),
            None => (Regime::new(seed).player(&self.weights, trial), 0),
        };
        self.rungs[player].get(rung).unwrap_or(&self.rungs[player][0])
    }
}

fn rungs_of_fifth(keys: &Value) -> Checked<(Vec<Player>, u32)> {
    let (mistakes, weight) = options(keys)?;
    let fifth: Fifth = from_value_without(keys, OPTIONS).map_err(|fault| {
        fault.with_help("a crowd must be written out in fifths, as the study's result.json has it")
    })?;
    let mut plain = fifth.of;
    if !plain.keys().any(|key| key.eq_ignore_ascii_case("bot")) {
        plain.insert("bot".to_owned(), "skilled".into());
    }
    let plain = Value::Object(plain);
    let bot: Match3BotConfig = from_value(&plain).within("of")?;
    let has_strength = json!(bot)["bot"] == "skilled";
    let (middle, spread) = (fifth.middle_permille.u32(), fifth.spread.to_f64());
    let rung = |strength: u32| {
        if !has_strength {
            return Ok(Player { bot: bot.clone(), mistakes: mistakes_at(strength, mistakes) });
        }
        let mut keys = plain.clone();
        keys["strengthPermille"] = strength.into();
        Ok(Player { bot: from_value(&keys).within("of")?, mistakes })
    };
    let strengths = strengths_of_fifth(fifth.fifth.usize(), middle, spread, fifth.gain.to_f64());
    Ok((strengths.into_iter().map(rung).collect::<Checked<_>>()?, weight))
}
