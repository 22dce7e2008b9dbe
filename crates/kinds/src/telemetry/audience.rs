//! A log's levels, with the skills and habits of its players.

use itertools::Itertools;
use permille_calibration::{FittedHabits, Habits, Log, LoggedLevel, Population, Skills, Survivors};

pub(crate) struct Audience<'a> {
    pub(crate) levels: Vec<LoggedLevel<'a>>,
    pub(crate) skills: Option<Skills>,
    pub(crate) habits: Option<FittedHabits>,
    /// For each level, the difficulty of each version, the oldest first.
    pub(crate) difficulties: Vec<Vec<Option<f64>>>,
}

impl<'a> Audience<'a> {
    pub(crate) fn new(log: &'a Log, seed: u64) -> Self {
        let (levels, plays) = (log.levels(seed), log.plays());
        let versions = |level: &LoggedLevel<'_>| level.earlier.len() + 1;
        let skills = Skills::fit(&plays, levels.iter().map(versions).sum());
        let mut all = skills.iter().flat_map(|skills| &skills.difficulties).copied();
        let own = |level| (0..versions(level)).map(|_| all.next().flatten()).collect_vec();
        let difficulties = levels.iter().map(own).collect();
        Self { habits: FittedHabits::fit(&plays, levels.len()), levels, skills, difficulties }
    }

    /// Its players, if the log follows them from level to level.
    pub(crate) fn population(&self) -> Option<Population> {
        let fitted = self.habits.as_ref()?;
        self.population_with(fitted.give_up_after, fitted.habits.clone())
    }

    pub(crate) fn population_with(&self, give_up_after: u32, habits: Habits) -> Option<Population> {
        Some(Population::new(self.skills.as_ref()?.spread, give_up_after, habits))
    }

    /// Who is left after each level's latest version.
    pub(crate) fn survivors(&self, population: &Population) -> Vec<Survivors> {
        let difficulty = |(level, versions): (&LoggedLevel<'_>, &Vec<Option<f64>>)| {
            // A level that none of a long log's sample played is as hard as it looks.
            let seen = &level.latest.unaided;
            let pooled = libm::log(
                (seen.attempts.saturating_sub(seen.wins) as f64 + 0.5) / (seen.wins as f64 + 0.5),
            );
            versions.last().copied().flatten().unwrap_or(pooled)
        };
        population.survivors(self.levels.iter().zip(&self.difficulties).map(difficulty))
    }

    /// Finds a level of a study, by its name or by its place from 1 if it has no name.
    pub(crate) fn finder(&self) -> impl Fn(Option<&str>, usize) -> Option<usize> {
        let key = |name: &str| permille_tables::folded(name.trim());
        let exact = std::collections::BTreeMap::from_iter(
            self.levels.iter().zip(0..).map(|(level, at)| (level.name.to_owned(), at)),
        );
        let folded =
            std::collections::BTreeMap::from_iter(exact.iter().map(|(name, &at)| (key(name), at)));
        move |name, place| {
            let name = name.map_or_else(|| place.to_string(), str::to_owned);
            // `Level 7` in a sheet is `7` in a log.
            let folded_name = key(&name);
            let number = folded_name
                .strip_prefix("level")
                .unwrap_or(&folded_name)
                .trim_start_matches([' ', '_', '-'])
                .parse::<u64>()
                .ok();
            let by_number = || folded.get(&number?.to_string());
            exact.get(&name).or_else(|| folded.get(&folded_name)).or_else(by_number).copied()
        }
    }
}
