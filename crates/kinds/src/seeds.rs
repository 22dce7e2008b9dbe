//! The kind `seeds`: the deals of one level that are as hard as it is meant to be.

use permille_calibration::{Budget, Calibrator, Target, Verdict};
use permille_config::{Fault, Int};
use permille_math::Permille;
use permille_report::{Axis, Chart, Color, Report, Series, Table};
use permille_sim::{Model, ModelFn, PASS};
use permille_study::{
    Failure, GameKeys, PlayerKeys, PreparedGame, RegimeSummary, Retry, Setup, Study, StudyKind,
    StudyResult, TurnLimit, permille_figures,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Each seed is screened on these trials, and then on the rest up to each of the later counts.
const SCREENS: [u64; 3] = [100, 400, 1600];
/// Seeds are plenty, so only one that seems within this share of the tolerance from the target is confirmed.
const CENTRAL_SHARE: f64 = 0.6;
/// A seed is dropped once it has cost this many times the trials that a central one needs.
const MAX_COST_MULTIPLE: f64 = 6.0;

/// Finds board seeds on which a level has its target pass rate, and confirms each on fresh trials.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Seeds {
    /// The level.
    game: GameKeys,
    /// The mix of players. Unless set, it is the crowd for match-3, one `greedy` bot for a battle, and one random bot for other games.
    players: Option<Vec<PlayerKeys>>,
    /// The pass rate wanted of each seed.
    target_permille: Permille,
    /// How far from that it may be: 50 unless set.
    tolerance_permille: Option<Permille>,
    /// How many seeds to find.
    #[serde(default)]
    count: Int<1, 10_000, 10>,
    /// The first seed to try. The others follow it by ones.
    #[serde(default)]
    first_seed: Int<0, 1_000_000_000_000_000, 1>,
    /// The seeds after which the search ends.
    #[serde(default)]
    max_seeds: Int<1, 100_000, 1000>,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
    /// Makes each trial a player who retries, not one attempt.
    retry: Option<Retry>,
}

/// A pool of board seeds.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeedsResult {
    /// The pass rate wanted.
    pub target_permille: Permille,
    /// How far from that a seed may be.
    pub tolerance_permille: Permille,
    /// How many seeds were wanted.
    pub count: usize,
    /// How many were tried.
    pub seeds_tried: usize,
    /// The trials that they took.
    pub trials_total: u64,
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    /// The seeds that were confirmed.
    pub seeds: Vec<PooledSeed>,
    /// Each seed that was tried, with its rate on the trials that screened it.
    #[serde(skip)]
    screened: Vec<(u64, f64)>,
    #[serde(skip)]
    cut_short: u64,
}

/// A board seed, with how it went on fresh trials.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PooledSeed {
    /// The value for `boardSeed`.
    pub board_seed: u64,
    /// The fresh trials.
    pub trials: u64,
    /// Wins per attempt, floored.
    pub pass_permille: u64,
    /// The low end of its 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
}

impl StudyKind for Seeds {
    const NAME: &'static str = "seeds";
    type Result = SeedsResult;

    fn solve(self, study: &Study<'_>) -> Result<SeedsResult, Failure> {
        let tolerance = self.tolerance_permille.unwrap_or(Permille::clamped(50));
        if tolerance == Permille::ZERO {
            return Err(Fault::at("tolerancePermille", "a tolerance must be above 0").into());
        }
        let level = study.prepare(Setup::new(
            self.game,
            self.players,
            study.seed(),
            self.turn_limit,
            self.retry,
        ))?;
        let mut pool = SeedsResult {
            target_permille: self.target_permille,
            tolerance_permille: tolerance,
            count: self.count.u64() as usize,
            seeds_tried: 0,
            trials_total: 0,
            regime: level.setup().summary(),
            seeds: Vec::new(),
            screened: Vec::new(),
            cut_short: 0,
        };
        for seed in (self.first_seed.u64()..).take(self.max_seeds.u64() as usize) {
            study.progress("seeds", pool.seeds.len() as u64, self.count.u64())?;
            if pool.seeds.len() == pool.count {
                break;
            }
            pool.try_seed(
                seed,
                &level.with_setup(&level.setup().clone().with_board_seed(Some(seed)))?,
                study,
            )?;
        }
        Ok(pool)
    }
}

impl SeedsResult {
    fn try_seed(
        &mut self,
        seed: u64,
        game: &PreparedGame,
        study: &Study<'_>,
    ) -> Result<(), Failure> {
        let model =
            ModelFn::new([], |_, trials: Range<u64>| game.play(study.host(), trials, |_| Ok(())));
        let [aim, tolerance] =
            [self.target_permille, self.tolerance_permille].map(|rate| rate.share().to_f64());
        let (mut reading, mut played, mut is_hopeful) = (permille_sim::Reading::default(), 0, true);
        for count in SCREENS {
            reading.merge(&model.read(&Default::default(), played..count)?)?;
            played = count;
            let pass = reading.measure(PASS)?;
            let doubt =
                if count == SCREENS[2] { 0.0 } else { pass.projected(1.0, 1.0).width() / 2.0 };
            is_hopeful = (pass.value() - aim).abs() <= CENTRAL_SHARE * tolerance + doubt;
            if !is_hopeful {
                break;
            }
        }
        self.seeds_tried += 1;
        self.trials_total += played;
        self.screened.push((seed, reading.measure(PASS)?.value()));
        self.cut_short += reading.tally().map_or(0, |tally| tally.cut_short());
        if !is_hopeful {
            return Ok(());
        }
        let mut budget = Budget::default();
        let central = 9.0 * (aim * (1.0 - aim)).max(tolerance) / (tolerance * tolerance);
        budget.trials = ((MAX_COST_MULTIPLE * central) as u64).clamp(10_000, budget.trials);
        let target = Target::pass(self.target_permille, self.tolerance_permille);
        let found = Calibrator::new(&model).with_budget(budget).calibrate(&target)?;
        self.trials_total += found.trials_spent;
        let pass = found.reading.measure(PASS)?;
        // A tolerance may reach 0, but a deal that nobody wins is not what a target above 0 asks for.
        if found.verdict == Verdict::Hit && (pass.value() > 0.0 || aim == 0.0) {
            let [pass_permille, low_permille, high_permille] =
                permille_figures([pass.value(), pass.interval().low(), pass.interval().high()]);
            let trials = found.fresh_trials.end - found.fresh_trials.start;
            self.seeds.push(PooledSeed {
                board_seed: seed,
                trials,
                pass_permille,
                low_permille,
                high_permille,
            });
        }
        Ok(())
    }
}

impl StudyResult for SeedsResult {
    fn title(&self) -> String {
        "A pool of seeds".to_owned()
    }

    fn is_work(&self) -> bool {
        true
    }

    fn is_yes(&self) -> bool {
        self.seeds.len() == self.count
    }

    fn report(&self, report: &mut Report) {
        let Self {
            target_permille: target,
            tolerance_permille: tolerance,
            count,
            seeds_tried: tried,
            ..
        } = self;
        report.fact(
            "found",
            format_args!(
                "{} of {count} seeds at {target}‰ ± {tolerance}, each confirmed on fresh trials",
                self.seeds.len()
            ),
        );
        report.fact("tried", format_args!("{tried} seeds, in {} trials", self.trials_total));
        report.fact("players", self.regime.players_text()).fact("seed", &self.regime.seed);
        let rates = || self.screened.iter().map(|&(_, rate)| 1000.0 * rate);
        if self.cut_short > 0 {
            report.warn(format_args!("{} attempts were cut short, and no seed is confirmed on such: raise the limit that stops them", self.cut_short));
        } else if !self.is_yes() && rates().all(|rate| rate == 0.0 || rate == 1000.0) {
            report.warn("every seed is always won or always lost, as it is by a bot with no luck of its own: use a crowd, or give the bot mistakes");
        } else if !self.is_yes() {
            report.warn(format_args!("the pool is short: the seeds average {:.0}‰, so tune the level toward its target, widen the tolerance or raise `maxSeeds`", rates().sum::<f64>() / *tried as f64));
        }
        let [aim, room] = [target, tolerance].map(|rate| rate.value().to_f64());
        let ends = [self.screened.first(), self.screened.last()]
            .into_iter()
            .flatten()
            .map(|&(seed, _)| (seed as f64, aim));
        let pooled =
            self.seeds.iter().map(|seed| (seed.board_seed as f64, seed.pass_permille as f64));
        let ranges =
            self.seeds.iter().map(|seed| (seed.low_permille as f64, seed.high_permille as f64));
        let is_dropped =
            |seed: &u64| self.seeds.binary_search_by_key(seed, |pooled| pooled.board_seed).is_err();
        let dropped = self
            .screened
            .iter()
            .filter(|(seed, _)| is_dropped(seed))
            .map(|&(seed, rate)| (seed as f64, 1000.0 * rate));
        report.chart(
            Chart::new(
                "seeds",
                "The pass rate of each seed",
                Axis::new("board seed"),
                Axis::new("pass rate, ‰").including(0.0).including(1000.0),
            )
            .with(
                Series::line("target, with tolerance", ends)
                    .with_ranges([((aim - room).max(0.0), (aim + room).min(1000.0)); 2]),
            )
            .with(Series::dots("dropped, roughly measured", dropped).with_color(Color::GREY))
            .with(
                Series::dots("in the pool, with 95% interval", pooled)
                    .with_ranges(ranges)
                    .with_color(Color::INK),
            ),
        );
        let mut table =
            Table::new("seeds", "The pool", ["board seed", "pass ‰", "low", "high", "trials"]);
        for seed in &self.seeds {
            table.row(
                [
                    seed.board_seed,
                    seed.pass_permille,
                    seed.low_permille,
                    seed.high_permille,
                    seed.trials,
                ]
                .map(Into::into),
            );
        }
        report.table(table);
    }
}
