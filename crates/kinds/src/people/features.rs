//! The numbers about a level from which people's pass rate is predicted.

use crate::campaign::OwnFeatures;
use indexmap::IndexMap;
use permille_config::{Fault, from_value};
use permille_math::Ratio;
use permille_sim::{ModelError, Tally};
use permille_study::{Host, PreparedGame};
use std::ops::Range;

/// The share of a bot's runs that are its best.
const BEST: f64 = 0.1;
/// Added to each side of a rate before its logit is taken. It is fixed, so that a feature does not move with the trials.
const MARGIN: f64 = 0.02;

#[derive(Default)]
pub(crate) struct Features {
    pub(crate) named: IndexMap<String, f64>,
    /// Each bot's pass rate.
    pub(crate) bot_rates: Vec<f64>,
}

impl Features {
    pub(crate) fn own(given: &OwnFeatures) -> Self {
        let named =
            given.iter().filter_map(|(name, value)| Some((name.clone(), value.as_ref()?.to_f64())));
        Self { named: named.collect(), bot_rates: Vec::new() }
    }

    /// Adds the game's facts, and what each of its bots does alone on these trials.
    pub(crate) fn with_play(
        mut self,
        bots: &[PreparedGame],
        host: &dyn Host,
        trials: Range<u64>,
    ) -> Result<Self, ModelError> {
        let Some(game) = bots.first() else { return Ok(self) };
        let config = game.setup().game().entry()?.1;
        // An external game's numbers are under `config`.
        let numbers = config
            .get("config")
            .unwrap_or(config)
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, value)| value.is_number());
        let numbers = numbers.filter_map(|(key, value)| {
            Some((key.as_str(), from_value::<Ratio>(value).ok()?.to_f64()))
        });
        self.named.extend(
            numbers.chain(game.facts()).map(|(name, value)| (format!("game: {name}"), value)),
        );
        let limit = game
            .move_limit_path()
            .and_then(|path| permille_config::path::get(config, &path).ok()?.as_f64());
        for (number, bot) in (1..).zip(bots) {
            let reading = bot.play(host, trials.clone(), |_| Ok(()))?;
            let tally = reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
            let label = bot.setup().players()[0].label();
            if tally.cut_short() > 0 {
                let fault = Fault::new(format_args!(
                    "{} attempts of {label} were cut short, so its rate says nothing of people",
                    tally.cut_short()
                ));
                return Err(fault.with_help("raise `turnLimit`, or the game's own limit").into());
            }
            self.named.extend(
                of_bot(tally, limit)
                    .map(|(name, value)| (format!("bot {number}, {label}: {name}"), value)),
            );
            self.bot_rates.push(tally.pass().value());
        }
        Ok(self)
    }

    /// The values with these names, and NaN for one that is missing.
    pub(crate) fn row<'a>(&self, names: impl IntoIterator<Item = &'a String>) -> Vec<f64> {
        names.into_iter().map(|name| self.named.get(name).copied().unwrap_or(f64::NAN)).collect()
    }
}

fn of_bot(tally: &Tally, move_limit: Option<f64>) -> impl Iterator<Item = (&'static str, f64)> {
    let (pass, (best_progress, best_moves)) = (tally.pass().value(), tally.best_attempts(BEST));
    let features = [
        ("pass rate", libm::log((pass + MARGIN) / (1.0 - pass + MARGIN))),
        ("progress", tally.progress_permille() as f64),
        ("moves", tally.moves_total() as f64 / tally.attempts().max(1) as f64),
        ("best progress", 1000.0 * best_progress),
        ("best moves", best_moves),
    ];
    features
        .into_iter()
        .chain(move_limit.map(|limit| ("best share of moves left", 1.0 - best_moves / limit)))
}
