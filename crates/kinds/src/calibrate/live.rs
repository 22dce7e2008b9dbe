//! Retuning a live level: its bots are set to pass it as people do, and predict only the change.

use super::Calibrate;
use crate::campaign::{Level, Live};
use crate::people::{CLOSEST_AIM, PeopleBasis, PeopleForecast, pass_target};
use crate::telemetry::Audience;
use permille_calibration::{Anchor, LiveRate, Target};
use permille_config::{Fault, Within, path};
use permille_math::Interval;
use permille_sim::{Measure, ModelError, PASS};
use permille_study::{Failure, Host, PlayerKeys, PreparedGame, Study};
use std::ops::Range;

/// The trials that place a crowd on its ladder, and those that then measure it. They lie apart from any search's.
const PLACING_TRIALS: Range<u64> = 1 << 45..(1 << 45) + 400;
const ANCHOR_TRIALS: Range<u64> = 1 << 47..(1 << 47) + 10_000;
const PLACING_STEPS: u32 = 6;
/// The square roots of the middle strengths between which a crowd is placed. Further out, half of it would be
/// alike, and the rest of the way to people's rate is made up in log-odds.
const PLACES: [f64; 2] = [0.2, 0.95];
/// The most trials that are spent on a live level's search. More would only polish what the model's error swamps.
pub(super) const MAX_SEARCH_TRIALS: u64 = 60_000;

impl Calibrate {
    /// Gives each level what its own keys or the log say of people.
    pub(super) fn take_live(
        &mut self,
        levels: &mut [Level],
        study: &Study<'_>,
    ) -> Result<(), Failure> {
        for (at, Level { keys, live, .. }) in levels.iter_mut().enumerate() {
            let attempts = keys.human_attempts.map(|count| count.u64() as f64);
            if let Some(rate) = keys.human_permille {
                let rate = Some(LiveRate::new(rate.share().to_f64(), attempts));
                *live = Some(Box::new(Live {
                    rate,
                    moves_left: keys.human_moves_left.clone(),
                    ..Live::default()
                }));
            } else if attempts.is_some() || !keys.human_moves_left.is_empty() {
                return Err(Fault::at(
                    at,
                    "`humanAttempts` and `humanMovesLeft` need `humanPermille`",
                )
                .within("levels")
                .into());
            }
            let wins = keys.human_moves_left.iter().map(|&count| count as f64).sum::<f64>();
            if let Some(attempts) = attempts.filter(|&attempts| wins > attempts) {
                return Err(Fault::at(
                    format_args!("levels.{at}.humanMovesLeft"),
                    format_args!("these are {wins} wins, and there were only {attempts} attempts"),
                )
                .into());
            } else if keys.human_moves_left.len() > 1000 {
                return Err(Fault::at(
                    format_args!("levels.{at}.humanMovesLeft"),
                    "expected at most 1000 counts",
                )
                .into());
            }
        }
        let Some(log) = &self.log else { return Ok(()) };
        let log = log.nested_log(study)?;
        let audience = Audience::new(&log, study.seed());
        let (find, mut has_any) = (audience.finder(), false);
        for (at, level) in levels.iter_mut().enumerate() {
            let logged = find(level.keys.name.as_deref(), at + 1).map(|at| &audience.levels[at]);
            if let Some(own) = level.live.as_ref().and_then(|live| live.rate) {
                let seen =
                    logged.map(|logged| &logged.latest.unaided).filter(|seen| seen.attempts > 0);
                seen.map_or(Ok(()), |seen| check_agreement(own, seen.live_rate()))
                    .within(format_args!("levels.{at}.humanPermille"))?;
                continue;
            }
            has_any |= logged.is_some();
            level.live = match logged.filter(|logged| logged.latest.unaided.attempts > 0) {
                Some(logged) => Some(Box::new(Live {
                    rate: Some(logged.latest.unaided.live_rate()),
                    moves_left: logged.latest.moves_left.to_vec(),
                    moves_used: logged.latest.moves_used.to_vec(),
                    players: log.players().map(|_| logged.reached),
                })),
                // A fit speaks for a level that nobody has played. With none, the level is left alone.
                None => (self.fitted.is_none() && self.human_map.is_none()).then(Box::default),
            };
        }
        if !has_any {
            let first = audience.levels.first().map_or("", |level| level.name);
            return Err(Fault::at("log", "no level of the study takes its rate from the log")
                .with_help(format_args!(
                    "give each the `name` that it has there, such as `{}`, and no `humanPermille`",
                    permille_config::brief(first)
                ))
                .into());
        }
        self.population = audience.population();
        Ok(())
    }
}

/// A level's own rate is taken before the log's, so one that is out of date must not pass in silence.
fn check_agreement(own: LiveRate, logged: LiveRate) -> Result<(), Fault> {
    let [own, logged] = [own, logged].map(|rate| rate.forecast());
    if own.interval().overlaps(logged.interval()) {
        return Ok(());
    }
    let message = format_args!(
        "this says {:.0}‰, and the log says {:.0}‰",
        1000.0 * own.rate,
        1000.0 * logged.rate
    );
    Err(Fault::new(message).with_help("remove this, or take the level's rows out of the log"))
}

/// A live level, ready to be retuned.
pub(super) struct Retuning {
    rate: Option<LiveRate>,
    /// With none, the level is left as it is.
    anchor: Option<Anchor>,
    /// The middle strength at which a crowd passes the level as people do.
    pub(super) middle: Option<u32>,
    must_change: bool,
}

impl Retuning {
    /// Moves a crowd in `game` to where people are. `must_change` says that the knobs do not allow the level as written.
    pub(super) fn new(
        live: &Live,
        band: Interval,
        (game, must_change): (&mut PreparedGame, bool),
        host: &dyn Host,
    ) -> Result<Self, ModelError> {
        let is_off = |rate: &LiveRate| must_change || !rate.forecast().interval().overlaps(band);
        let has_crowd = game.setup().players().iter().any(PlayerKeys::is_crowd);
        let middle = live
            .rate
            .filter(|_| has_crowd)
            .map(|rate| place(game, rate.forecast().rate, host))
            .transpose()?;
        if let Some(middle) = middle {
            *game = with_middle(game, middle)?;
        }
        let Some(rate) = live.rate.filter(is_off) else {
            return Ok(Self { rate: live.rate, anchor: None, middle, must_change });
        };
        let reading = game.play(host, ANCHOR_TRIALS, |_| Ok(()))?;
        let mut anchor = Anchor::new(rate, &reading.measure(PASS)?);
        let config = game.setup().game().entry()?.1;
        let limit = game.move_limit_path().and_then(|at| path::get(config, &at).ok()?.as_i64());
        if let Some((limit, tally)) = limit.zip(reading.tally()) {
            let used =
                |left: i64| live.moves_used.get((limit - left) as usize).copied().unwrap_or(0);
            let by_used = Vec::from_iter((0..limit.min(1000)).map(used));
            let moves_left = if live.moves_left.is_empty() { &by_used } else { &live.moves_left };
            anchor = anchor.with_moves(
                moves_left,
                tally.winning_moves(),
                limit,
                band.low().midpoint(band.high()),
            );
        }
        Ok(Self { rate: Some(rate), anchor: Some(anchor), middle, must_change })
    }

    /// What the search must get the bots to, for people to be in this band.
    pub(super) fn target(&self, band: Interval) -> Target {
        // Any rate will do for a level that is left alone, so the search stops at the level as written.
        let Some(anchor) = &self.anchor else { return pass_target(1.0, 4.0) };
        let (aim, tolerance) = (band.low().midpoint(band.high()), band.width() / 2.0);
        // The smallest change is the one that stops as far short of the target as the model's error leaves room for.
        let error = anchor.forecast(&Measure::exact(anchor.bots_for(aim))).interval().width() / 2.0;
        let room = (tolerance - error).max(tolerance.min(CLOSEST_AIM));
        let [low, high] = [aim - room, aim + room].map(|rate| anchor.bots_for(rate));
        pass_target(low.midpoint(high), (high - low) / 2.0)
    }

    /// People's rate on the level as written.
    pub(super) fn as_written(&self, bots: f64) -> PeopleForecast {
        let unknown = || {
            PeopleForecast::unknown(
                bots,
                "the log has no unaided attempt at it, so it is left as it is".to_owned(),
            )
        };
        self.rate.map_or_else(unknown, |rate| {
            PeopleForecast::new(rate.forecast(), PeopleBasis::Measured)
        })
    }

    /// People's rate after a change, at which the bots measure this.
    pub(super) fn forecast(&self, bots: &Measure) -> PeopleForecast {
        match &self.anchor {
            Some(anchor) => PeopleForecast::new(anchor.forecast(bots), PeopleBasis::Anchored),
            None => PeopleForecast::unknown(bots.value(), "nothing is known of people, since its knobs or `smooth` do not allow it as written".to_owned()),
        }
    }

    /// Refuses a change that the knobs force, if it takes people further from the target.
    pub(super) fn check_direction(
        &self,
        after: &PeopleForecast,
        band: Interval,
    ) -> Result<(), Fault> {
        let Some(before) = self.rate.filter(|_| self.must_change) else { return Ok(()) };
        let (before, after) = (before.forecast().rate, after.figures[0]);
        let aim = band.low().midpoint(band.high());
        if (after - aim).abs() <= (before - aim).abs() || band.contains(after) {
            return Ok(());
        }
        Err(Fault::new(format_args!(
            "the knobs do not allow this level as it is live, and their nearest setting takes people further from the target, from {:.0}‰ to {:.0}‰",
            1000.0 * before,
            1000.0 * after
        ))
        .with_help("widen the knobs' `min` and `max` to take in the level's own values"))
    }

    /// The trials that placed its crowd and measured its anchor.
    pub(super) fn trials_spent(&self) -> u64 {
        let count = |trials: Range<u64>, is_played: bool| {
            u64::from(is_played) * (trials.end - trials.start)
        };
        u64::from(PLACING_STEPS) * count(PLACING_TRIALS, self.middle.is_some())
            + count(ANCHOR_TRIALS, self.is_off())
    }

    /// Whether people are known to be off target.
    pub(super) fn is_off(&self) -> bool {
        self.anchor.is_some()
    }
}

fn with_middle(game: &PreparedGame, middle: u32) -> Result<PreparedGame, Fault> {
    let players = game.setup().players().iter().map(|player| player.clone().with_middle(middle));
    game.with_players(players.collect())
}

/// Bisects the ladder for the middle strength at which the crowd has this pass rate.
fn place(game: &PreparedGame, rate: f64, host: &dyn Host) -> Result<u32, ModelError> {
    let strength = |place: f64| (1000.0 * place * place).round() as u32;
    let [mut weak, mut strong] = PLACES;
    for _ in 0..PLACING_STEPS {
        let place = weak.midpoint(strong);
        let reading = with_middle(game, strength(place))?.play(host, PLACING_TRIALS, |_| Ok(()))?;
        if reading.measure(PASS)?.value() < rate { weak = place } else { strong = place }
    }
    Ok(strength(weak.midpoint(strong)))
}
