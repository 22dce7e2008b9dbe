use crate::statistic::Statistic;
use crate::{Measure, ModelError, Tally};
use permille_config::choose;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The name of the measure that is wins per attempt.
pub const PASS: &str = "pass";

/// The named measures that a model gives for one setting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    measures: BTreeMap<String, Measure>,
    tally: Option<Tally>,
}

impl Reading {
    /// A reading of one measure.
    pub fn of(name: impl Into<String>, measure: Measure) -> Self {
        Self::default().with(name, measure)
    }

    /// Adds a measure.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, measure: Measure) -> Self {
        self.measures.insert(name.into(), measure);
        self
    }

    /// Every measure: those added by name, then a tally's [`PASS`] and means.
    pub fn measures(&self) -> impl Iterator<Item = (&str, Measure)> {
        let played = self.tally.iter().flat_map(|tally| {
            let means = tally.columns().map(|(name, sums, _)| (name, Measure::of_sums(sums)));
            [(PASS, tally.pass())].into_iter().chain(means)
        });
        self.measures.iter().map(|(name, measure)| (name.as_str(), measure.clone())).chain(played)
    }

    /// The measure with this name. The error lists those there are.
    ///
    /// A reading with a tally also has statistics of its means: `median(moves)`, a percentile such as
    /// `p90(moves)`, and `share(moves, 5, 8)`, the share of attempts with 5 to 8 moves. Either end of a
    /// share may be left empty. `reached(level10)` is the share in which something happened at all, and
    /// `ifReached(level10)` its mean in those. In an economy, `free.level10` is of the player `free` alone.
    ///
    /// # Errors
    /// If there is no such measure.
    pub fn measure(&self, name: &str) -> Result<Measure, permille_config::Fault> {
        let (names, mut measures): (Vec<_>, Vec<_>) = self.measures().unzip();
        let (fault, tally) = match (choose("measure", name, &names), &self.tally) {
            (Ok(index), _) => return Ok(measures.swap_remove(index)),
            (Err(fault), None) => return Err(fault),
            (Err(fault), Some(tally)) => (fault, tally),
        };
        let parsed = name.contains('(').then(|| Statistic::parse(name)).transpose()?;
        let plain = parsed.as_ref().map_or(name, |parsed| parsed.1);
        let found = choose("measure", plain, &names);
        if let Some((player, rest)) = plain.split_once('.')
            && found.is_err()
            && !tally.player_names().is_empty()
        {
            let players = Vec::from_iter(tally.player_names().iter().map(String::as_str));
            let alone = tally.of_player(choose("player", player, &players)?).ok_or(fault)?;
            let start = name.find('(').map_or(0, |bracket| bracket + 1);
            let name = format!("{}{}", &name[..start], name[start..].replacen(plain, rest, 1));
            return Self::from(alone).measure(&name);
        }
        let (statistic, _) = parsed.ok_or(fault)?;
        let columns =
            tally.columns().filter_map(|(name, sums, values)| Some((name, (sums, values?))));
        let (names, columns): (Vec<_>, Vec<_>) = columns.unzip();
        let (sums, values) = columns[choose("measure", plain, &names)?];
        Ok(statistic.of(sums, values))
    }

    /// The mean of one of a tally's measures in the trials where it is not [`NEVER`](crate::NEVER).
    pub fn if_reached(&self, name: &str) -> Option<Measure> {
        Some(self.tally.as_ref()?.columns().find(|column| column.0 == name)?.1.if_reached())
    }

    /// The counts and regime behind it, if it came from playing a game.
    pub fn tally(&self) -> Option<&Tally> {
        self.tally.as_ref()
    }

    /// Adds a reading of other trials of the same setting. The empty reading merges with any.
    ///
    /// # Errors
    /// If they are of different simulations, or a sum would overflow.
    pub fn merge(&mut self, other: &Self) -> Result<(), ModelError> {
        if *self == Self::default() {
            self.clone_from(other);
        } else if *other != Self::default() {
            if !self.measures.keys().eq(other.measures.keys())
                || self.tally.is_some() != other.tally.is_some()
            {
                return Err(ModelError::mismatch());
            }
            self.measures
                .values_mut()
                .zip(other.measures.values())
                .try_for_each(|(a, b)| a.merge(b))?;
            self.tally.iter_mut().zip(&other.tally).try_for_each(|(a, b)| a.merge(b))?;
        }
        Ok(())
    }
}

impl From<Tally> for Reading {
    fn from(tally: Tally) -> Self {
        Self { measures: BTreeMap::new(), tally: Some(tally) }
    }
}
