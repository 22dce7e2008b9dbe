//! What a log holds of each version of each level.

use super::details::Details;
use super::levels::natural;
use super::{Day, Log};
use crate::{Observed, Play};
use itertools::Itertools;
use permille_sim::map_in_order;
use std::collections::HashMap;

/// Wins with more moves than this count as having this many.
const MAX_MOVES: u64 = 999;
/// Skills and habits are fitted to a sample of the players that has about this many plays at most.
const MAX_PLAYS: usize = 200_000;
/// A player who has played in the log's last days, this many, may yet come back.
const RECENT_DAYS: i32 = 3;

/// One player's totals.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    pub(super) attempts: u64,
    wins: u64,
    last_day: Day,
}

impl Record {
    fn is_played(&self) -> bool {
        self.attempts > 0 || self.wins > 0
    }
}

/// One player's attempts that had help, and the wins among them.
#[derive(Clone, Copy, Debug, Default)]
struct Aids {
    boosted: [u32; 2],
    bought: [u32; 2],
    /// The wins that had both.
    both: u32,
}

/// The totals of one version of a level, by player.
#[derive(Debug, Default)]
pub(super) struct Version {
    level: usize,
    name: String,
    pub(super) records: HashMap<u32, Record>,
    aids: HashMap<u32, Aids>,
    days: Option<[Day; 2]>,
    moves_left: Vec<u64>,
    moves_used: Vec<u64>,
}

impl Version {
    pub(super) fn new(level: usize, name: &str) -> Self {
        Self { level, name: name.to_owned(), ..Self::default() }
    }

    /// The details of a row of several attempts are those of its last.
    pub(super) fn add(&mut self, player: u32, attempts: u64, wins: u64, details: &Details) {
        let record = self.records.entry(player).or_default();
        record.attempts = record.attempts.saturating_add(attempts);
        record.wins = record.wins.saturating_add(wins);
        if let Some(day) = details.day {
            record.last_day = record.last_day.max(day);
            self.days =
                Some(self.days.map_or([day; 2], |[first, last]| [first.min(day), last.max(day)]));
        }
        if attempts > 0 && (details.is_boosted || details.is_bought) {
            let aids = self.aids.entry(player).or_default();
            for (counts, is_used) in
                [(&mut aids.boosted, details.is_boosted), (&mut aids.bought, details.is_bought)]
            {
                counts[0] = counts[0].saturating_add(is_used.into());
                counts[1] = counts[1].saturating_add((is_used && wins > 0).into());
            }
            aids.both = aids
                .both
                .saturating_add((details.is_boosted && details.is_bought && wins > 0).into());
            return;
        }
        for (counts, moves) in
            [(&mut self.moves_left, details.moves_left), (&mut self.moves_used, details.moves_used)]
        {
            let Some(moves) = moves.map(|moves| moves.min(MAX_MOVES) as usize) else { continue };
            counts.resize(counts.len().max(moves + 1), 0);
            counts[moves] += 1;
        }
    }

    fn played(&self) -> impl Iterator<Item = (u32, &Record)> {
        self.records
            .iter()
            .filter(|(_, record)| record.is_played())
            .map(|(&player, record)| (player, record))
    }

    fn aids_of(&self, player: u32) -> Aids {
        self.aids.get(&player).copied().unwrap_or_default()
    }

    fn observe(&self, seed: u64) -> LoggedVersion<'_> {
        let all =
            Observed::of(self.played().map(|(_, record)| (record.attempts, record.wins)), seed);
        // An attempt with a booster says nothing of play without one. One with bought moves was lost without them.
        let unaided = self.played().map(|(player, record)| {
            let Aids { boosted, bought, both } = self.aids_of(player);
            let aided_wins = u64::from(boosted[1]) + u64::from(bought[1] - both);
            (
                record.attempts.saturating_sub(boosted[0].into()),
                record.wins.saturating_sub(aided_wins),
            )
        });
        let sum =
            |count: fn(&Aids) -> u32| self.aids.values().map(|aids| u64::from(count(aids))).sum();
        LoggedVersion {
            name: &self.name,
            all,
            unaided: if self.aids.is_empty() { all } else { Observed::of(unaided, seed) },
            bought_wins: sum(|aids| aids.bought[1]),
            boosted_wins: sum(|aids| aids.boosted[1] - aids.both),
            days: self.days,
            moves_left: &self.moves_left,
            moves_used: &self.moves_used,
        }
    }
}

/// What players did on one version of a level.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoggedVersion<'a> {
    /// What the log calls it, which is nothing in a log with no versions.
    pub name: &'a str,
    /// All attempts.
    pub all: Observed,
    /// The attempts with no booster, of which one with bought moves counts as lost.
    pub unaided: Observed,
    /// The wins with bought moves.
    pub bought_wins: u64,
    /// The other wins with a booster.
    pub boosted_wins: u64,
    /// The first and last day on which it was played.
    pub days: Option<[Day; 2]>,
    /// The unaided wins with 0, 1, 2… moves left.
    pub moves_left: &'a [u64],
    /// The unaided wins that took 0, 1, 2… moves.
    pub moves_used: &'a [u64],
}

/// What players did on one level.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoggedLevel<'a> {
    /// What the log calls it.
    pub name: &'a str,
    /// Its versions before the latest, the oldest first.
    pub earlier: Vec<LoggedVersion<'a>>,
    /// Its latest version.
    pub latest: LoggedVersion<'a>,
    /// How many played any version.
    pub reached: u64,
    /// How many passed the latest.
    pub passed: u64,
    /// How many played the latest, and no later level.
    pub last_seen: u64,
}

impl Log {
    /// Each level's versions: by the day on which they were first played, and then by name.
    fn in_order(&self) -> Vec<Vec<&Version>> {
        let played = self.versions.iter().filter(|version| !version.records.is_empty());
        let sorted = played.sorted_by_cached_key(|Version { level, name, days, .. }| {
            let level = &self.names[*level];
            (natural(level), level, days.map(|days| days[0]), natural(name), name)
        });
        sorted
            .chunk_by(|version| version.level)
            .into_iter()
            .map(|(_, versions)| versions.collect())
            .collect()
    }

    /// The levels, in rising order. `seed` is for resampling the players.
    pub fn levels(&self, seed: u64) -> Vec<LoggedLevel<'_>> {
        let order = self.in_order();
        let observed = map_in_order(&order, |versions| {
            versions.iter().map(|&version| version.observe(seed)).collect_vec()
        });
        // For each player, the last level that they played and the one that they were last counted on.
        let mut seen = vec![None; self.players.len().max(1)];
        let mut levels = Vec::new();
        for (at, (versions, mut earlier)) in order.iter().zip(observed).enumerate().rev() {
            let (Some(last), Some(latest)) = (versions.last(), earlier.pop()) else { continue };
            let last_seen =
                last.played().filter(|&(player, _)| seen[player as usize].is_none()).count();
            let players = versions.iter().flat_map(|version| version.played());
            let reached = players
                .filter(|&(player, _)| seen[player as usize].replace(at) != Some(at))
                .count();
            levels.push(LoggedLevel {
                name: &self.names[last.level],
                earlier,
                latest,
                reached: reached as u64,
                passed: last.played().filter(|(_, record)| record.wins > 0).count() as u64,
                last_seen: last_seen as u64,
            });
        }
        levels.reverse();
        levels
    }

    /// Each player's plays in the order of the [`levels`](Self::levels), whose versions are the items. Of a
    /// long log it is an even sample of the players.
    pub fn plays(&self) -> Vec<Vec<Play>> {
        let records = || self.versions.iter().flat_map(Version::played);
        let count = records().count();
        let every = count.div_ceil(MAX_PLAYS).clamp(1, (self.players.len() / 2).max(1));
        // By name, so that the order of the rows changes nothing.
        let mut places = vec![None; self.players.len().max(1)];
        let sample = self.players.iter().sorted_unstable().step_by(every);
        sample.enumerate().for_each(|(place, (_, &player))| places[player as usize] = Some(place));
        let end = self.versions.iter().filter_map(|version| Some(version.days?[1])).max();
        let is_recent =
            |record: &Record| end.is_some_and(|end| end.0 - record.last_day.0 < RECENT_DAYS);
        // A log of little but its last days would leave nothing, so all of it counts.
        let is_long = 2 * records().filter(|(_, record)| is_recent(record)).count() < count;
        let (order, mut plays) =
            (self.in_order(), vec![Vec::new(); self.players.len().div_ceil(every)]);
        let versions = (0..)
            .zip(&order)
            .flat_map(|(level, versions)| versions.iter().map(move |version| (level, version)));
        for (item, (level, version)) in (0..).zip(versions) {
            for (player, record) in version.played().filter(|(_, record)| record.attempts > 0) {
                let Some(place) = places[player as usize] else { continue };
                let [attempts, wins] = [record.attempts, record.wins.min(record.attempts)]
                    .map(|count| count.try_into().unwrap_or(u32::MAX));
                let [bought, bought_wins] = version.aids_of(player).bought;
                let is_recent = is_long && is_recent(record);
                plays[place].push(Play {
                    level,
                    item,
                    attempts,
                    wins,
                    bought,
                    bought_wins,
                    is_recent,
                });
            }
        }
        plays.retain(|plays| !plays.is_empty());
        plays
    }
}
