mod game;
mod levels;
mod watch;

pub use game::SimulatedGame;
pub use levels::{SimulatedLevel, SimulatedLevels};
pub use watch::Interim;

use crate::campaign::{
    AUTOMATIC_TRIALS, Also, Level, LevelKeys, OneOrEach, TargetKeys, check_level_pairs, template,
};
use itertools::Itertools;
use permille_calibration::{Amount, FlowConfig, Habits, Ramp};
use permille_config::{Fault, Int};
use permille_math::{Permille, Ratio};
use permille_report::Report;
use permille_study::{
    Failure, GameKeys, GateDetails, PackedList, PairedGames, PlayerKeys, PreparedGame, Retry,
    Setup, Study, StudyKind, StudyResult, TurnLimit,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{ops::Range, sync::Arc};

type TrialNumber = Int<0, 1_000_000_000_000_000>;

/// The most trials whose losses are examined. More would slow a long run and show nothing new.
const MAX_DIAGNOSED: u64 = 200_000;

/// Plays one game, or each level of a campaign, many times, and measures how often it is won.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Simulate {
    /// The game and its config. With `levels`, it is the template for those without their own.
    game: Option<GameKeys>,
    /// The mix of players. Unless set, it is the crowd for match-3, one `greedy` bot for a battle, and one random bot for other games.
    players: Option<Vec<PlayerKeys>>,
    /// How many trials to play. With `levels` it may be left out, and each is then played until its targets are judged.
    trials: Option<Int<1, 10_000_000_000>>,
    /// The number of the first.
    #[serde(default)]
    first_trial: TrialNumber,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
    /// Makes each trial a player who retries, not one attempt.
    retry: Option<Retry>,
    /// Fixes the board's luck: every attempt is dealt from this seed.
    board_seed: Option<u64>,
    /// The number of a trial to show move by move.
    replay: Option<TrialNumber>,
    /// Whether to find out why attempts are lost, in a game that can say: true unless set.
    diagnose: Option<bool>,
    /// Levels to measure as they are written. Their knobs are ignored, so the table of a `calibrate` study will do.
    levels: Option<Vec<LevelKeys>>,
    /// Each level's target pass rate.
    targets_permille: Option<Vec<Permille>>,
    /// Target pass rates along a line, in place of a list.
    ramp: Option<Ramp>,
    /// What the targets are for, in place of the pass rate, as in `calibrate`.
    measure: Option<String>,
    /// Each level's target for `measure`.
    targets: Option<Vec<Ratio>>,
    /// Other means that each level must meet, such as `rounds`.
    also: Option<Vec<Also>>,
    /// How far a pass rate may be from its target, for all levels or as a list: 20 unless set.
    #[schemars(with = "Option<OneOrEach>")]
    tolerance_permille: Option<Value>,
    /// How far `measure` may be from its target.
    tolerance: Option<Amount>,
    /// The tolerance as a share of each target, such as "10%".
    relative_tolerance: Option<Ratio>,
    /// The pass rates between which a level is in flow.
    flow: Option<FlowConfig>,
    /// With `levels` and `retry`: quitting, buying extra moves and lives, for working out who is left.
    habits: Option<Habits>,
}

/// How often a game, or each level of a campaign, is won.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
#[non_exhaustive]
pub enum SimulateResult {
    /// The study has no `levels`.
    Game(Box<SimulatedGame>),
    /// It has.
    Levels(Box<SimulatedLevels>),
}

impl StudyKind for Simulate {
    const NAME: &'static str = "simulate";
    type Result = SimulateResult;

    fn solve(mut self, study: &Study<'_>) -> Result<SimulateResult, Failure> {
        Ok(match self.take_levels(study)? {
            Some(levels) => {
                SimulateResult::Levels(Box::new(SimulatedLevels::play(&self, &levels, study)?))
            }
            None => {
                let (game, trials) = self.only_game(study)?;
                SimulateResult::Game(Box::new(SimulatedGame::play(
                    study,
                    &game,
                    trials,
                    self.replay.map(Int::u64),
                )?))
            }
        })
    }

    fn paired_games(mut self, study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        self.diagnose = Some(false);
        let Some(levels) = self.take_levels(study)? else {
            let (game, trials) = self.only_game(study)?;
            return Ok(Some(PairedGames::new(vec![(String::new(), game)], trials)));
        };
        check_level_pairs(levels.len())?;
        // By name where that is clear, so that a level put in between moves no other.
        let uses = levels.iter().filter_map(|level| level.keys.name.as_ref()).counts();
        let named = |(at, level): (usize, &Level)| {
            let name = level.keys.name.as_ref().filter(|name| uses[name] == 1);
            let name =
                name.map_or_else(|| format!("level {}", at + 1), |name| format!("level `{name}`"));
            self.level_game(study, at, level).map(|game| (name, game))
        };
        let games = levels.iter().enumerate().map(named).try_collect()?;
        Ok(Some(PairedGames::new(games, self.trial_range(self.trials.map_or(10_000, Int::u64)))))
    }
}

impl Simulate {
    fn trial_range(&self, count: u64) -> Range<u64> {
        self.first_trial.u64()..self.first_trial.u64() + count
    }

    fn prepare(&self, study: &Study<'_>, game: GameKeys) -> Result<PreparedGame, Fault> {
        let setup =
            Setup::new(game, self.players.clone(), study.seed(), self.turn_limit, self.retry)
                .with_board_seed(self.board_seed);
        let count = self.trials.map_or(*AUTOMATIC_TRIALS.start(), Int::u64).min(MAX_DIAGNOSED);
        study.prepare(if self.diagnose == Some(false) {
            setup
        } else {
            setup.diagnosing(self.trial_range(count))
        })
    }

    fn only_game(&self, study: &Study<'_>) -> Result<(PreparedGame, Range<u64>), Fault> {
        let missing = |key| Fault::new(format_args!("the key `{key}` is missing"));
        let game = self.game.clone().ok_or_else(|| missing("game"))?;
        let trials = self.trials.ok_or_else(|| missing("trials"))?;
        Ok((self.prepare(study, game)?, self.trial_range(trials.u64())))
    }

    fn level_game(
        &self,
        study: &Study<'_>,
        at: usize,
        Level { keys, .. }: &Level,
    ) -> Result<PreparedGame, Fault> {
        let game = template(self.game.as_ref(), (&keys.game, &keys.set), Some(at), |game| {
            self.prepare(study, game)
        })?;
        crate::campaign::scaled(&game, &keys.scale, at)
    }

    fn take_levels(&mut self, study: &Study<'_>) -> Result<Option<Vec<Level>>, Fault> {
        let Some(rows) = self.levels.take() else {
            let given = [
                ("targetsPermille", self.targets_permille.is_some()),
                ("ramp", self.ramp.is_some()),
                ("measure", self.measure.is_some()),
                ("targets", self.targets.is_some()),
                ("also", self.also.is_some()),
                ("tolerancePermille", self.tolerance_permille.is_some()),
                ("tolerance", self.tolerance.is_some()),
                ("relativeTolerance", self.relative_tolerance.is_some()),
                ("flow", self.flow.is_some()),
                ("habits", self.habits.is_some()),
            ];
            let stray = given.into_iter().find(|&(_, is_given)| is_given);
            return stray.map_or(Ok(None), |(key, _)| {
                Err(Fault::at(key, format_args!("`{key}` needs `levels`"))
                    .with_help("to judge one game, use `expect`"))
            });
        };
        if self.replay.is_some() {
            return Err(Fault::at(
                "replay",
                "a replay is of one game, and this study has `levels`",
            ));
        }
        let keys = TargetKeys {
            measure: self.measure.as_deref(),
            targets_permille: self.targets_permille.as_deref(),
            ramp: self.ramp.as_ref(),
            targets: self.targets.as_deref(),
            also: self.also.as_deref(),
            tolerance_permille: self.tolerance_permille.as_ref(),
            tolerance: self.tolerance,
            relative_tolerance: self.relative_tolerance,
        };
        keys.levels(Some(rows), study.seed(), false).map(Some)
    }
}

impl StudyResult for SimulateResult {
    fn title(&self) -> String {
        match self {
            Self::Game(game) => game.title(),
            Self::Levels(_) => "Levels as written".to_owned(),
        }
    }

    fn report(&self, report: &mut Report) {
        match self {
            Self::Game(game) => game.report(report),
            Self::Levels(levels) => levels.report(report),
        }
    }

    fn is_yes(&self) -> bool {
        !matches!(self, Self::Levels(levels) if levels.misses > 0)
    }

    fn gate_details(&self) -> Option<GateDetails> {
        match self {
            Self::Game(_) => None,
            Self::Levels(levels) => Some(Arc::new(levels.checked())),
        }
    }

    fn take_long_list(&mut self) -> Option<PackedList> {
        match self {
            Self::Game(_) => None,
            Self::Levels(levels) => PackedList::take("levels", &mut levels.levels),
        }
    }
}
