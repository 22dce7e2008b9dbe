//! Reads one design: finds its move limit, says what it needs, and confirms it.

use super::judge::Stage;
use super::{Need, Search, Stop, blocked};
use crate::generate::estimate::Estimate;
use crate::generate::{Design, Evaluation, Wish};
use crate::odds::logit;
use crate::search::crossing::square;
use crate::search::looks::{LEAST_TRIALS, Looks, single_z};
use permille_config::Fault;
use serde_json::Value;
use std::ops::Range;

/// A level with a lower target than this must not be hollow.
const HARD: f64 = 0.5;
/// The share of losses that each goal must have, and the share that is aimed for so that it holds on any seed.
pub(super) const LEAST_UNMET: f64 = 0.1;
const SAFE_UNMET: f64 = 0.16;
/// Centring ends once the miss is known to this standard error, in tolerances, or has taken this many cheapest
/// confirmations. Each reading adds a fifth to its trials, and at least this share of such a confirmation.
const KNOWN_ERROR: f64 = 0.3;
const MAX_CENTRING: f64 = 3.0;
const LEAST_READING: f64 = 0.12;
/// It ends sooner if the miss is under the first of these, in tolerances, by the second in standard errors.
const NEAR: (f64, f64) = (0.55, 0.55);
/// A design is edited if its miss is over this, by so many standard errors, since a new start is then cheaper than
/// confirming it. These constants gave the fewest trials in a simulation of the search.
const FAR: (f64, f64) = (0.38, 0.7);
/// With a larger error than this, a miss says too little to edit by.
const TELLING_ERROR: f64 = 0.6;
/// How much further off a design may be if it has no other move limit or draft to turn to.
const PATIENCE: f64 = 0.25;
/// The standard errors that a confirmation plans to have to spare, and the share of a miss that it takes as real.
const POWER: f64 = 1.5;
const SHRINKAGE: f64 = 0.35;

impl Search<'_> {
    /// The target, kept off 0 and 1, which no logit reaches.
    pub(super) fn aim(&self) -> f64 {
        let room = (self.target.tolerance / 2.0).clamp(1e-4, 0.5);
        self.target.value.clamp(room, 1.0 - room)
    }

    /// The tolerance in logits, on the side where it is tighter, which is towards an even chance.
    fn room(&self) -> f64 {
        let edge = self.target.value + self.target.tolerance.copysign(0.5 - self.target.value);
        (logit(edge.clamp(1e-4, 1.0 - 1e-4)) - logit(self.aim())).abs().max(1e-6)
    }

    pub(super) fn variance(&self) -> f64 {
        self.aim() * (1.0 - self.aim())
    }

    /// The trials that confirm a level which is exactly on target.
    pub(super) fn cheapest(&self) -> f64 {
        (self.variance() * square(2.5 / self.target.tolerance)).clamp(LEAST_TRIALS as f64, 1e12)
    }

    /// A lesson should not be hollow at any target, but above [`HARD`] that is only a default wish.
    fn may_be_hollow(&self) -> bool {
        self.target.value >= HARD && !self.minds_hollow_lesson()
    }

    /// Reads one design until it is confirmed, or it is clear what it needs.
    pub(super) fn examine(
        &mut self,
        design: &Design,
        limit: &mut u32,
        home: u32,
        is_drawn: bool,
    ) -> Result<Need, Stop> {
        let (least, most) = (f64::from(*self.moves.start()), f64::from(*self.moves.end()));
        let rough = (25.0 / self.variance()).clamp(100.0, 400.0) as u64;
        let (mut estimate, mut count) = (Estimate::default(), rough);
        let mut all: Option<Evaluation> = None;
        let may_be_hollow = self.may_be_hollow();
        self.playtest = None;
        loop {
            let (first, played_limit) = (self.searched, *limit);
            let mut played = self.play(design, *limit, first..first + count)?;
            self.searched += count;
            self.remember(design, *limit, &played, first, false)?;
            if self.is_new && self.edits == 0 && estimate.trials == 0 {
                self.watch(design, *limit)?;
                self.judge(&played, *limit, Stage::First)?;
            }
            loop {
                estimate.add(*limit, &played);
                match &mut all {
                    Some(all) => all.merge(&played)?,
                    None => all = Some(played),
                }
                let goals = all.as_ref().and_then(Evaluation::goal_range);
                let indices = goals
                    .map(|[least, most]| [least.0, most.0])
                    .filter(|[least, most]| least != most);
                let (crossing, error) = estimate.crossing(self.aim());
                // Moves for each tolerance.
                let scale = self.room() / estimate.slope();
                let nearest = libm::round(crossing).clamp(least, most);
                *limit = nearest as u32;
                let slack = if is_drawn || least == most { error } else { 0.0 };
                if (crossing - nearest).abs() > (0.4 * scale).max(0.5) + slack {
                    let wanted = if is_drawn {
                        nearest
                    } else if self.brief.context.lesson.is_some() {
                        // The fewer its moves, the less a lesson needs beside its piece.
                        f64::from(home + 1).min(most)
                    } else {
                        f64::from(home).midpoint(least.midpoint(most))
                    };
                    *limit = wanted as u32;
                    return Ok(Need::Shift(wanted - crossing, indices));
                }
                if limit.abs_diff(played_limit) > 2 && estimate.trials < 4 * rough {
                    // The goals' shares were read too far from where the level will be.
                    (count, all) = (rough, None);
                    break;
                }
                if let Some(([least, _], indices)) = goals.zip(indices)
                    && !may_be_hollow
                    && least.1 < SAFE_UNMET
                {
                    return Ok(Need::Balance(indices));
                }
                let (miss, error) = ((crossing - nearest).abs() / scale, error / scale);
                let is_centred = error <= KNOWN_ERROR
                    || miss + NEAR.1 * error <= NEAR.0
                    || estimate.trials as f64 >= MAX_CENTRING * self.cheapest();
                if let Some(all) = &all {
                    self.watch(design, *limit)?;
                    self.judge(
                        all,
                        *limit,
                        if is_centred { Stage::Centred } else { Stage::Rough },
                    )?;
                }
                let patience = if is_drawn || least == most { PATIENCE } else { 0.0 };
                if error <= TELLING_ERROR && miss > FAR.0 + patience + FAR.1 * error {
                    // At an end of the range it heads inwards, since an edit may well overshoot.
                    let goal = match nearest {
                        _ if least == most => nearest,
                        end if end == least && crossing > end => end + 1.0,
                        end if end == most && crossing < end => end - 1.0,
                        _ => nearest,
                    };
                    return Ok(Need::Nudge(goal - crossing));
                }
                if !is_centred {
                    count = (estimate.trials / 5)
                        .max((LEAST_READING * self.cheapest()) as u64)
                        .max(rough);
                    break;
                }
                let room = (1.0 - SHRINKAGE * miss).max(0.3) * self.target.tolerance;
                // The design effect: the variance of a stratified rate over that of a plain one.
                let effect = all
                    .as_ref()
                    .map_or(1.0, |all| all.pass.count() as f64 / all.stratified().count() as f64);
                let planned = effect
                    * self.variance()
                    * square((single_z(self.confirmations) + POWER) / room);
                let (is_hit, fresh) = self.confirm(design, *limit, planned as u64)?;
                match fresh.goal_range() {
                    _ if !is_hit => played = fresh,
                    Some([least, most]) if !may_be_hollow && least.1 < LEAST_UNMET => {
                        return Ok(Need::Balance([least.0, most.0]));
                    }
                    _ => return self.accept(&fresh, *limit, all).map(|()| Need::Nothing),
                }
            }
        }
    }

    /// Whether fresh trials bear a level out. They are judged only at counts that are fixed beforehand.
    pub(super) fn confirm(
        &mut self,
        design: &Design,
        limit: u32,
        planned: u64,
    ) -> Result<(bool, Evaluation), Stop> {
        let Looks { counts, z } = Looks::new(
            self.confirmations,
            planned,
            LEAST_TRIALS..=self.trials_left().max(LEAST_TRIALS),
        );
        self.confirmations += 1;
        let (first, last) = (self.fresh, counts[counts.len() - 1]);
        self.fresh += last;
        let mut played = self.play(design, limit, first..first + counts[0])?;
        let mut later = counts[1..].iter();
        let is_hit = loop {
            let count = played.tally.trials();
            let pass = played.stratified();
            // The plain interval is the one that results show.
            let intervals = [pass.projected(z, 1.0), played.pass.interval()];
            if intervals.iter().all(|interval| interval.is_within(self.target.band)) {
                break true;
            }
            // Give up if the last look would fail, even were the rest of the trials two fifths nearer the target.
            let share = count as f64 / last as f64;
            let hoped = (pass.value() - self.target.value).abs() * (share + (1.0 - share) * 0.6);
            let error = (self.variance() * share / pass.count() as f64).sqrt();
            let is_hopeful = hoped + z * error < self.target.tolerance;
            match later.next() {
                Some(next) if is_hopeful => {
                    played.merge(&self.play(design, limit, first + count..first + next)?)?
                }
                _ => break false,
            }
        };
        self.remember(design, limit, &played, first, is_hit)?;
        Ok((is_hit, played))
    }

    pub(super) fn trials_left(&self) -> u64 {
        self.generator.max_trials.saturating_sub(self.found.trials_spent)
    }

    pub(super) fn with_limit(&self, design: &Design, limit: u32) -> Result<Value, Fault> {
        let mut config = design.config.clone();
        crate::set_alike(&mut config, self.generator.designer.move_limit_path(), limit.into())?;
        Ok(config)
    }

    fn play(
        &mut self,
        design: &Design,
        limit: u32,
        trials: Range<u64>,
    ) -> Result<Evaluation, Stop> {
        if trials.end - trials.start > self.trials_left() {
            return Err(blocked(Wish::Tolerance, "its trials ran out before it was confirmed"));
        }
        let first = trials.start;
        let played = self.generator.evaluator.play(&self.with_limit(design, limit)?, trials)?;
        self.found.trials_spent += played.cost;
        if let cut_short @ 1.. = played.tally.cut_short() {
            self.remember(design, limit, &played, first, false)?;
            let why = format_args!(
                "{cut_short} of {} attempts were cut short, so raise `turnLimit`",
                played.tally.attempts()
            );
            return Err(blocked(Wish::Finished, why));
        }
        Ok(played)
    }

    /// Keeps a level that hit, or else the nearest so far.
    fn remember(
        &mut self,
        design: &Design,
        limit: u32,
        played: &Evaluation,
        first_trial: u64,
        is_hit: bool,
    ) -> Result<(), Fault> {
        let miss = |played: &Evaluation| {
            (played.pass.value() - self.target.value).abs() + played.pass.interval().width() / 2.0
        };
        if is_hit
            || self.found.level.as_ref().is_none_or(|(_, nearest)| miss(played) < miss(nearest))
        {
            let level = Design { config: self.with_limit(design, limit)?, ..design.clone() };
            (self.found.level, self.found.brief) =
                (Some((level, played.clone())), self.brief.clone());
            (self.found.first_trial, self.found.edits) = (first_trial, self.edits);
        }
        Ok(())
    }
}
