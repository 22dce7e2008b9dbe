//! The player `crowd`: many players on one ladder of skill, reported as five fifths.
//!
//! A crowd is written as one player. Preparing a game replaces it with its fifths, whose keys say all that is
//! needed to play them, so that a batch or a generated level stands alone.

use super::{PlayerKeys, PlayerOptions};
use crate::json::object;
use permille_calibration::odds::{strength_at, strengths_of_fifth};
use permille_config::{Fault, Int, Within, from_value_without};
use permille_math::Ratio;
use permille_sim::Strata;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

pub(crate) const CROWD: &str = "crowd";
/// The key by which a bot has a strength of its own.
pub(crate) const STRENGTH: &str = "strengthPermille";
/// What reports call the fifths of a crowd, the weakest first.
pub const FIFTHS: [&str; 5] =
    ["weakest fifth", "second fifth", "middle fifth", "fourth fifth", "strongest fifth"];
/// The spread of skill among the 6,814 players of King's week of Candy Crush attempts from 2014.
const KINGS_SPREAD: f64 = 0.66;

/// A game's own ladder of skill: a bot that takes `strengthPermille`, and is never worse for more of it.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub(crate) bot: &'static str,
    pub(crate) middle: u32,
    pub(crate) gain: f64,
}

impl Ladder {
    /// `middle` is the strength of a crowd's middle player, in permille. `gain` is the rise in the log-odds of
    /// a pass for each unit of the square root of strength, as a share of 1, on a usual level. A result shows the
    /// `gain` that was measured for a game with no ladder.
    pub const fn new(bot: &'static str, middle: u32, gain: f64) -> Self {
        Self { bot, middle, gain }
    }
}

/// Many players on one ladder of skill. Results give its five fifths.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Crowd {
    /// How it plays.
    #[schemars(extend("enum" = ["crowd"]))]
    bot: String,
    /// The keys of the bot whose strength varies: the game's own choice, or else `greedy`, unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    of: Option<Map<String, Value>>,
    /// The strength of its middle player.
    middle_permille: Option<Int<0, 1000>>,
    /// The standard deviation of its players' skill, in log-odds: 0.66 unless set.
    #[schemars(with = "Option<f64>")]
    #[serde(serialize_with = "as_number")]
    spread: Option<Ratio>,
    /// The rise in the log-odds of a pass for each unit of the square root of strength: the game's own, or else measured, unless set.
    #[schemars(with = "Option<f64>")]
    #[serde(serialize_with = "as_number")]
    gain: Option<Ratio>,
    /// Only this fifth of it, from 1 for the weakest.
    fifth: Option<Int<1, 5>>,
}

fn as_number<S: serde::Serializer>(value: &Option<Ratio>, to: S) -> Result<S::Ok, S::Error> {
    value.map(Ratio::to_f64).serialize(to)
}

fn hundredths(value: f64) -> Option<Ratio> {
    Ratio::new((100.0 * value).round() as i128, 100)
}

impl Crowd {
    /// The middle of a crowd whose game has no ladder.
    const MIDDLE: u32 = 640;

    /// The crowd that a player's keys ask for, if they ask for one.
    pub(crate) fn of(player: &PlayerKeys) -> Result<Option<Self>, Fault> {
        if !player.is_crowd() {
            return Ok(None);
        }
        let crowd: Self = from_value_without(&player.bot.clone().into(), PlayerOptions::KEYS)?;
        let is_outside = |value: Option<Ratio>, least: f64, most: f64| {
            value.is_some_and(|value| !(least..=most).contains(&value.to_f64()))
        };
        if is_outside(crowd.spread, 0.0, 5.0) {
            return Err(Fault::at("spread", "expected 0 to 5, in log-odds"));
        } else if is_outside(crowd.gain, 0.01, 1000.0) {
            return Err(Fault::at("gain", "expected 0.01 to 1000"));
        }
        let mut own = crowd.of.iter().flat_map(Map::keys);
        match own.find(|key| key.eq_ignore_ascii_case(STRENGTH)) {
            Some(key) => Err(Fault::at(key, "the crowd sets each player's strength")
                .with_help("give its `middlePermille`")
                .within("of")),
            None => Ok(Some(crowd)),
        }
    }

    /// The same with the defaults of a game that has this ladder. Only the gain may still be unknown.
    pub(crate) fn completed(mut self, ladder: Option<Ladder>) -> Self {
        let bot = bot_name(&self.bot_keys(ladder)).to_owned();
        let ladder = ladder.filter(|ladder| ladder.bot.eq_ignore_ascii_case(&bot));
        CROWD.clone_into(&mut self.bot);
        let middle = ladder.map_or(Self::MIDDLE, |ladder| ladder.middle);
        self.middle_permille = self.middle_permille.or(Int::new(middle.into()).ok());
        self.spread = self.spread.or(hundredths(KINGS_SPREAD));
        self.gain = self.gain.or(ladder.and_then(|ladder| hundredths(ladder.gain)));
        self
    }

    /// The keys of the bot whose strength varies.
    pub(crate) fn bot_keys(&self, ladder: Option<Ladder>) -> Map<String, Value> {
        let mut keys = self.of.clone().unwrap_or_default();
        if bot_name(&keys).is_empty() {
            keys.insert("bot".to_owned(), ladder.map_or("greedy", |ladder| ladder.bot).into());
        }
        keys
    }

    /// Its own keys for the bot, with no default.
    pub(crate) fn given_keys(&self) -> Map<String, Value> {
        self.of.clone().unwrap_or_default()
    }

    pub(crate) fn has_gain(&self) -> bool {
        self.gain.is_some()
    }

    pub(crate) fn with_gain(self, gain: f64) -> Self {
        Self { gain: hundredths(gain), ..self }
    }

    /// The square root of its middle player's strength, on which scale skill is nearly straight.
    pub(crate) fn middle(&self) -> f64 {
        (f64::from(self.middle_permille.map_or(Self::MIDDLE, Int::u32)) / 1000.0).sqrt()
    }

    /// One fifth of a crowd with no spread, which is one player at this place on the scale of `middle`.
    pub(crate) fn probe(&self, place: f64) -> Self {
        Self {
            middle_permille: Int::new(strength_at(place).into()).ok(),
            spread: Some(Ratio::ZERO),
            fifth: Int::new(3).ok(),
            ..self.clone().with_gain(1.0)
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.fifth.is_none()
    }

    /// Its fifths as players, or itself if it is one.
    pub(crate) fn players(&self, options: &PlayerOptions) -> Vec<PlayerKeys> {
        let fifths = self.fifth.map_or(1..=5, |only| only.get()..=only.get());
        let player = |fifth| PlayerKeys {
            bot: object(json!(Self { fifth: Int::new(fifth).ok(), ..self.clone() })),
            options: options.clone(),
        };
        fifths.map(player).collect()
    }

    /// The strengths of a fifth's rungs, in permille.
    pub(crate) fn strengths(&self) -> [u32; Strata::RUNGS] {
        strengths_of_fifth(
            self.fifth.map_or(3, Int::usize),
            self.middle_permille.map_or(Self::MIDDLE, Int::u32),
            self.spread.map_or(KINGS_SPREAD, Ratio::to_f64),
            self.gain.map_or(1.0, Ratio::to_f64),
        )
    }
}

fn bot_name(keys: &Map<String, Value>) -> &str {
    let entry = keys.iter().find(|(key, _)| key.eq_ignore_ascii_case("bot"));
    entry.and_then(|(_, name)| name.as_str()).unwrap_or_default()
}

impl PlayerKeys {
    /// The player `{ "bot": "crowd" }`.
    pub fn crowd() -> Self {
        Self::new(CROWD)
    }

    /// Whether it is a crowd, or a fifth of one.
    pub fn is_crowd(&self) -> bool {
        bot_name(&self.bot).eq_ignore_ascii_case(CROWD)
    }

    /// Which fifth of a crowd it is, from 0, if its keys have been completed.
    pub(crate) fn fifth(&self) -> Option<usize> {
        let fifth = self.bot.get("fifth").filter(|_| self.is_crowd())?.as_u64()?;
        (1..=5).contains(&fifth).then(|| fifth as usize - 1)
    }

    /// The same fifth of a crowd whose middle player has this strength, in permille. Any other player is unchanged.
    #[must_use]
    pub fn with_middle(mut self, strength: u32) -> Self {
        if self.fifth().is_some() {
            self.bot.insert("middlePermille".to_owned(), strength.min(1000).into());
        }
        self
    }
}

/// A mix in a few words, if it is just the five equal fifths of one crowd.
pub(crate) fn crowd_text(players: &[PlayerKeys]) -> Option<String> {
    let first = players.first()?;
    let crowd = Crowd { fifth: None, ..Crowd::of(first).ok()?? };
    (crowd.players(&first.options) == players).then(|| {
        let [middle, spread] = ["middlePermille", "spread"].map(|key| &first.bot[key]);
        format!("a crowd with a middle strength of {middle}‰ and a spread of {spread}")
    })
}
