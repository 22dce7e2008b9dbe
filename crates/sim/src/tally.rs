use crate::measure::{Rate, Sums};
use crate::{DONE, Diagnosis, Game, Histogram, Measure, ModelError, Outcome, Regime};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// What happened in some trials. Its size does not grow with their number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    regime: Regime,
    pass: Rate,
    losses: u64,
    draws: u64,
    unfinished: u64,
    /// The draws at a limit of the game's own.
    #[serde(default)]
    stopped_draws: u64,
    near_misses: u64,
    moves: Sums,
    score: Option<Sums>,
    /// Wins and attempts of each player of the mix.
    players: Vec<(u64, u64)>,
    counters: Vec<(String, Sums)>,
    winning_moves: Histogram,
    winning_scores: Histogram,
    /// The sum of every attempt's progress at its end.
    #[serde(default)]
    progress: u128,
    /// The progress of the attempts that were not won, in per cent.
    #[serde(default)]
    losing_progress: Histogram,
    /// The values of `moves`, `score` and each counter.
    #[serde(default)]
    spreads: Vec<Histogram>,
    /// The sums of the same for each player in turn, if the mix has several.
    #[serde(default)]
    player_sums: Vec<Sums>,
    /// The [`Game::milestone_counters`] of an economy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    milestones: Option<Range<usize>>,
    /// In an economy, the values behind the `player_sums`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    player_spreads: Vec<Histogram>,
    /// What the players of an economy are called.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    player_names: Vec<String>,
    /// What [`Game::add_totals`] has added up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    totals: Vec<u128>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) diagnosis: Option<Diagnosis>,
}

/// The means that come before a game's counters: `moves` and `score`.
const STANDARD: usize = 2;

/// A game that was played somewhere else, for [`Tally::record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// How it ended.
    pub outcome: Outcome,
    /// The actions played.
    pub moves: u32,
    /// As [`Game::score`].
    pub score: Option<i64>,
    /// As [`Game::progress`].
    pub progress: u32,
    /// The value of each of the tally's counters.
    pub counts: Vec<i64>,
}

impl Attempt {
    /// One with nothing known but its outcome.
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, moves: 0, score: None, progress: 0, counts: Vec::new() }
    }
}

impl Tally {
    /// An empty tally for a mix of this many players, with these counters.
    pub fn new(regime: Regime, players: usize, counters: &[&str]) -> Self {
        Self {
            regime,
            pass: Rate::default(),
            losses: 0,
            draws: 0,
            unfinished: 0,
            stopped_draws: 0,
            near_misses: 0,
            moves: Sums::default(),
            score: None,
            players: vec![(0, 0); players],
            counters: counters.iter().map(|&name| (name.to_owned(), Sums::default())).collect(),
            winning_moves: Histogram::default(),
            winning_scores: Histogram::default(),
            progress: 0,
            losing_progress: Histogram::default(),
            spreads: vec![Histogram::default(); STANDARD + counters.len()],
            player_sums: vec![
                Sums::default();
                if players > 1 { players * (STANDARD + counters.len()) } else { 0 }
            ],
            totals: Vec::new(),
            milestones: None,
            player_spreads: Vec::new(),
            player_names: Vec::new(),
            diagnosis: None,
        }
    }

    pub(crate) fn time(&mut self, milestones: Option<Range<usize>>) {
        if milestones.is_some() {
            self.player_spreads = vec![Histogram::default(); self.player_sums.len()];
        }
        self.milestones = milestones;
    }

    /// Names the players of an economy, so that a reading has measures such as `median(free.wall)`.
    #[must_use]
    pub fn naming(self, player_names: Vec<String>) -> Self {
        Self { player_names, ..self }
    }

    /// The names that its players were given.
    pub fn player_names(&self) -> &[String] {
        &self.player_names
    }

    /// For an economy, the counters that say when something first happened, the goal first.
    pub fn milestones(&self) -> Option<Vec<&str>> {
        let counters = self.counters.get(self.milestones.clone()?)?;
        Some(counters.iter().map(|counter| counter.0.as_str()).collect())
    }

    /// The wins, means and spreads of one player of an economy, as if it had played alone.
    pub fn of_player(&self, player: usize) -> Option<Self> {
        let &(wins, attempts) = self.players.get(player).filter(|_| self.milestones.is_some())?;
        if self.players.len() == 1 {
            return Some(Self { player_names: Vec::new(), ..self.clone() });
        }
        let own = player * self.spreads.len()..(player + 1) * self.spreads.len();
        let sums = self.player_sums.get(own.clone())?;
        let names = self.counters.iter().map(|counter| counter.0.clone());
        Some(Self {
            pass: Rate::independent(wins, attempts),
            players: vec![(wins, attempts)],
            moves: sums[0],
            score: self.score.map(|_| sums[1]),
            counters: names.zip(sums[STANDARD..].iter().copied()).collect(),
            spreads: self.player_spreads.get(own)?.to_vec(),
            milestones: self.milestones.clone(),
            ..Self::new(self.regime, 1, &[])
        })
    }

    /// The sums and the values behind each mean. An economy's `day` is only where play stopped, so the goal's
    /// own day stands for it.
    pub(crate) fn columns(&self) -> impl Iterator<Item = (&str, Sums, Option<&Histogram>)> {
        self.names().map(|(mut index, name)| {
            if let Some(milestones) = &self.milestones
                && name == "day"
                && !milestones.contains(&(index - STANDARD))
            {
                index = STANDARD + milestones.start;
            }
            let sums = match index.checked_sub(STANDARD) {
                Some(counter) => self.counters.get(counter).map(|counter| counter.1),
                None => [Some(self.moves), self.score][index],
            };
            (name, sums.unwrap_or_default(), self.spreads.get(index))
        })
    }

    pub(crate) fn add_attempt<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        player: usize,
        outcome: Outcome,
        moves: u32,
    ) -> Result<(), ModelError> {
        self.stopped_draws += u64::from(outcome == Outcome::Draw && game.is_cut_short(state));
        game.add_totals(state, &mut self.totals);
        self.add(
            player,
            (outcome, moves, game.score(state)),
            || game.progress(state),
            |at| game.count(state, at),
        )
    }

    /// Counts one trial that was played somewhere else: a player's attempts, of which only the last
    /// may be a win.
    ///
    /// # Errors
    /// If the attempts do not suit this tally, or a sum would overflow.
    pub fn record(&mut self, player: usize, attempts: &[Attempt]) -> Result<(), ModelError> {
        let (last, before) = attempts.split_last().ok_or_else(ModelError::mismatch)?;
        let counted = attempts.iter().all(|attempt| attempt.counts.len() == self.counters.len());
        if !counted
            || player >= self.players.len()
            || before.iter().any(|attempt| attempt.outcome == Outcome::Win)
        {
            return Err(ModelError::mismatch());
        }
        for Attempt { outcome, moves, score, progress, counts } in attempts {
            self.add(player, (*outcome, *moves, *score), || *progress, |at| counts[at])?;
        }
        self.add_trial(attempts.len() as u32, last.outcome);
        Ok(())
    }

    fn add(
        &mut self,
        player: usize,
        (outcome, moves, score): (Outcome, u32, Option<i64>),
        progress: impl FnOnce() -> u32,
        count: impl Fn(usize) -> i64,
    ) -> Result<(), ModelError> {
        self.players[player].1 += 1;
        let progress = if outcome == Outcome::Win { DONE } else { progress() };
        self.progress += u128::from(progress);
        if outcome != Outcome::Win {
            self.losing_progress.add((progress / (DONE / 100)).into());
        }
        match outcome {
            Outcome::Win => {
                self.players[player].0 += 1;
                self.winning_moves.add(moves.into());
                score.into_iter().for_each(|score| self.winning_scores.add(score));
            }
            Outcome::Loss => {
                self.losses += 1;
                self.near_misses += u64::from(progress >= DONE / 10 * 9);
            }
            Outcome::Draw => self.draws += 1,
            Outcome::Unfinished => self.unfinished += 1,
        }
        if let Some(score) = score {
            self.score.get_or_insert_default().add(score)?;
            self.add_detail(player, 1, score)?;
        }
        for index in 0..self.counters.len() {
            let value = count(index);
            self.counters[index].1.add(value)?;
            self.add_detail(player, STANDARD + index, value)?;
        }
        self.add_detail(player, 0, moves.into())?;
        self.moves.add(moves.into())
    }

    #[inline]
    fn add_detail(&mut self, player: usize, measure: usize, value: i64) -> Result<(), ModelError> {
        if let Some(spread) = self.spreads.get_mut(measure) {
            spread.add(value);
        }
        let place = player * self.spreads.len() + measure;
        if let Some(spread) = self.player_spreads.get_mut(place) {
            spread.add(value);
        }
        self.player_sums.get_mut(place).map_or(Ok(()), |sums| sums.add(value))
    }

    #[inline]
    pub(crate) fn add_trial(&mut self, attempts: u32, last: Outcome) {
        self.pass.add(attempts, last == Outcome::Win);
    }

    /// Adds other trials of the same simulation. After an error this tally is unchanged.
    ///
    /// # Errors
    /// If they are of different simulations, or a sum would overflow.
    pub fn merge(&mut self, other: &Self) -> Result<(), ModelError> {
        let same_counters =
            self.counters.iter().map(|c| &c.0).eq(other.counters.iter().map(|c| &c.0));
        if self.regime != other.regime
            || self.players.len() != other.players.len()
            || !same_counters
        {
            return Err(ModelError::mismatch());
        }
        *self = self.merged(other).ok_or_else(ModelError::overflow)?;
        Ok(())
    }

    fn merged(&self, other: &Self) -> Option<Self> {
        let mut sum = self.clone();
        // No other count exceeds the attempts, so checking those checks them all.
        sum.pass = self.pass.merged(other.pass)?;
        sum.losses += other.losses;
        sum.draws += other.draws;
        sum.unfinished += other.unfinished;
        sum.stopped_draws += other.stopped_draws;
        sum.near_misses += other.near_misses;
        sum.moves = self.moves.merged(other.moves)?;
        if let Some(score) = other.score {
            sum.score = Some(self.score.unwrap_or_default().merged(score)?);
        }
        for (ours, theirs) in sum.players.iter_mut().zip(&other.players) {
            *ours = (ours.0 + theirs.0, ours.1 + theirs.1);
        }
        for (ours, theirs) in sum.counters.iter_mut().zip(&other.counters) {
            ours.1 = ours.1.merged(theirs.1)?;
        }
        sum.progress = self.progress.checked_add(other.progress)?;
        // A tally that an earlier release wrote has neither of these lists, and then nor has the sum.
        sum.spreads.truncate(other.spreads.len());
        sum.player_sums.truncate(other.player_sums.len());
        for (ours, theirs) in sum.spreads.iter_mut().zip(&other.spreads) {
            ours.merge(theirs);
        }
        for (ours, theirs) in sum.player_spreads.iter_mut().zip(&other.player_spreads) {
            ours.merge(theirs);
        }
        for (ours, theirs) in sum.player_sums.iter_mut().zip(&other.player_sums) {
            *ours = ours.merged(*theirs)?;
        }
        sum.totals.resize(sum.totals.len().max(other.totals.len()), 0);
        for (ours, theirs) in sum.totals.iter_mut().zip(&other.totals) {
            *ours = ours.checked_add(*theirs)?;
        }
        if let Some(theirs) = &other.diagnosis {
            sum.diagnosis.get_or_insert_default().merge(theirs);
        }
        sum.losing_progress.merge(&other.losing_progress);
        sum.winning_moves.merge(&other.winning_moves);
        sum.winning_scores.merge(&other.winning_scores);
        Some(sum)
    }

    /// The sums of the game's own, over all attempts.
    pub fn totals(&self) -> &[u128] {
        &self.totals
    }

    /// The seed and limits under which the trials were played.
    pub fn regime(&self) -> Regime {
        self.regime
    }

    /// The trials played.
    pub fn trials(&self) -> u64 {
        self.pass.trials
    }

    /// The games played: one a trial, unless players retry.
    pub fn attempts(&self) -> u64 {
        self.pass.tries
    }

    /// The attempts won.
    pub fn wins(&self) -> u64 {
        self.pass.hits
    }

    /// The attempts lost.
    pub fn losses(&self) -> u64 {
        self.losses
    }

    /// The attempts drawn.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The attempts stopped with nothing decided.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// The attempts that a limit ended early: those unfinished, and the draws that were
    /// [cut short](Game::is_cut_short). No verdict may rest on a tally that has any.
    pub fn cut_short(&self) -> u64 {
        self.unfinished + self.stopped_draws
    }

    /// The attempts lost with nine tenths of the goals or more.
    pub fn near_misses(&self) -> u64 {
        self.near_misses
    }

    /// The actions played in all attempts.
    pub fn moves_total(&self) -> u64 {
        self.moves.sum.try_into().unwrap_or(u64::MAX)
    }

    /// Wins per attempt.
    pub fn pass(&self) -> Measure {
        Measure::of_rate(self.pass)
    }

    /// The wins and attempts of each player of the mix, in order.
    pub fn by_player(&self) -> &[(u64, u64)] {
        &self.players
    }

    /// The means per attempt: `moves`, `score` if the game keeps one, then the game's counters.
    pub fn means(&self) -> impl Iterator<Item = (&str, Measure)> {
        let standard = [Some(("moves", self.moves)), self.score.map(|score| ("score", score))];
        let counters = self.counters.iter().map(|(name, sums)| (name.as_str(), *sums));
        standard
            .into_iter()
            .flatten()
            .chain(counters)
            .map(|(name, sums)| (name, Measure::of_sums(sums)))
    }

    /// Each mean's name, with its place among the spreads.
    fn names(&self) -> impl Iterator<Item = (usize, &str)> {
        let standard = [Some("moves"), self.score.map(|_| "score")];
        let names =
            standard.into_iter().chain(self.counters.iter().map(|(name, _)| Some(name.as_str())));
        names.enumerate().filter_map(|(index, name)| Some((index, name?)))
    }

    /// The values behind each of the [`means`](Self::means), for their percentiles.
    pub fn spreads(&self) -> impl Iterator<Item = (&str, &Histogram)> {
        self.names().filter_map(|(index, name)| Some((name, self.spreads.get(index)?)))
    }

    /// The [`means`](Self::means) of one player of the mix.
    pub fn player_means(&self, player: usize) -> impl Iterator<Item = (&str, Measure)> {
        self.names().zip(self.means()).filter_map(move |((index, name), (_, of_all))| {
            match self.players.len() {
                1 => (player == 0).then_some((name, of_all)),
                _ => Some((
                    name,
                    Measure::of_sums(*self.player_sums.get(player * self.spreads.len() + index)?),
                )),
            }
        })
    }

    /// The mean [`Game::progress`] at the end of an attempt, in floored permille. A win counts as 1000.
    pub fn progress_permille(&self) -> u64 {
        (self.progress / u128::from(self.attempts().max(1)) / u128::from(DONE / 1000)) as u64
    }

    /// The mean progress as a share of 1 and the mean moves of the best attempts, which are this share of all.
    /// A quicker win is better, and then a loss that came closer. A loss counts as the mean moves of those not won.
    pub fn best_attempts(&self, share: f64) -> (f64, f64) {
        let wanted = (share * self.attempts() as f64).max(1.0);
        let winning_moves: f64 =
            self.winning_moves.iter().map(|(moves, count)| moves as f64 * count as f64).sum();
        let losing_moves = (self.moves_total() as f64 - winning_moves)
            / (self.attempts() - self.wins()).max(1) as f64;
        let wins = self.winning_moves.iter().map(|(moves, count)| (1.0, moves as f64, count));
        let losses = Vec::from_iter(self.losing_progress.iter())
            .into_iter()
            .rev()
            .map(|(per_cent, count)| (per_cent as f64 / 100.0, losing_moves, count));
        let (mut left, mut sums) = (wanted, (0.0, 0.0));
        for (progress, moves, count) in wins.chain(losses) {
            let taken = left.min(count as f64);
            sums = (sums.0 + taken * progress, sums.1 + taken * moves);
            left -= taken;
        }
        (sums.0 / wanted, sums.1 / wanted)
    }

    /// Why attempts were lost, if the simulation was [`diagnosing`](crate::Simulation::diagnosing) any
    /// of these trials.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()
    }

    /// How many actions the wins took.
    pub fn winning_moves(&self) -> &Histogram {
        &self.winning_moves
    }

    /// What the wins scored.
    pub fn winning_scores(&self) -> &Histogram {
        &self.winning_scores
    }
}
