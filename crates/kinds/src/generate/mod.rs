mod evaluator;
mod examples;
mod files;
mod keys;
mod plan;
mod report;

pub use keys::Generate;

use crate::campaign::{Judgement, LevelAim, OwnFeatures, Quantity, check_level_pairs};
use crate::people::PeopleForecast;
use evaluator::StudyEvaluator;
use itertools::Itertools;
use permille_calibration::generate::{Blocked, Feel, Generated, Generator, Origin};
use permille_calibration::{Forecast, Target};
use permille_config::{Fault, Within, from_value, path};
use permille_report::{Picture, Replay};
use permille_sim::ModelError;
use permille_study::{
    Failure, GameKeys, Measured, PairedGames, PreparedGame, RegimeSummary, Retry, Study, StudyKind,
    VerdictName,
};
use schemars::JsonSchema;
use serde::Serialize;

/// The levels that get a picture and a replay, which add 30 kB each to the page.
const MAX_SHOWN: usize = 200;
/// The trials that are looked through for a win.
const MAX_REPLAYS: u64 = 2000;

/// The levels of an episode.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GenerateResult {
    /// The version of the search.
    pub method: u32,
    /// How many levels were accepted.
    pub hits: usize,
    /// The trials that were played, on discarded designs too.
    pub trials_total: u64,
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    /// Each level.
    pub levels: Vec<GeneratedLevel>,
    #[serde(skip)]
    retry: Option<Retry>,
}

/// One level of an episode.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GeneratedLevel {
    /// Its place, name and target.
    #[serde(flatten)]
    pub aim: LevelAim,
    /// `hit` if it keeps every rule and is confirmed, for people too if the study has a fit, and otherwise `undecided`.
    pub verdict: VerdictName,
    /// The wish that stood in its way, if it is no hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked_by: Option<Blocked>,
    /// Where its design came from.
    pub origin: LevelOrigin,
    /// The idea that it is built round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idea: Option<String>,
    /// Its features, by the names that `sharesPermille` takes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub features: Vec<String>,
    /// If its target is under 500‰, what a player can see that makes it hard.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hard_because: Vec<String>,
    /// If it is a tutorial, the only move that its deal allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_move: Option<String>,
    /// How it feels to play, if it was accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feel: Option<Feel>,
    /// A default wish for its feel that no design met, and that gave way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waived: Option<Blocked>,
    /// The kinds of piece that it was generated with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<String>,
    /// The piece that it brings in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub introduces: Option<String>,
    /// Its move limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// The edits that lead to it from its first design or its drawing.
    pub edits: u32,
    /// The designs that were played in its search.
    pub designs_played: u32,
    /// The trials that they took.
    pub trials_spent: u64,
    /// What people are predicted to do, if the study has a fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<PeopleForecast>,
    /// A trial that is won, for the key `replay` of `simulate`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_trial: Option<u64>,
    /// The whole game, ready for `simulate`. If it is no hit, this is the nearest design that was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameKeys>,
    /// How that went: for a hit, on fresh trials.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    #[serde(skip)]
    figures: Option<[f64; 3]>,
    /// How a level that was kept fares.
    #[serde(skip)]
    as_written: Option<Judgement>,
    #[serde(skip)]
    picture: Option<Picture>,
    #[serde(skip)]
    replay: Replay,
}

/// Where a level's design came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum LevelOrigin {
    /// The search drew it.
    Generated,
    /// It was handed in, and edited as little as would do.
    Retuned,
    /// It was handed in, and only measured.
    Kept,
}

impl StudyKind for Generate {
    const NAME: &'static str = "generate";
    type Result = GenerateResult;

    fn solve(mut self, study: &Study<'_>) -> Result<GenerateResult, Failure> {
        self.generate(study, study.is_gated())
    }

    fn paired_games(mut self, study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        let setup = StudyEvaluator::new(&self, study)?.setup;
        // Retuning would hide an edit to a drawn level, so those are paired as they are written.
        let levels = self.generate(study, true)?.levels;
        check_level_pairs(levels.len())?;
        let prepare = |level: GeneratedLevel| {
            let game = study.prepare(setup.clone().with_game(level.game?));
            Some(game.map(|game| (format!("level {}", level.aim.index), game)))
        };
        let games = levels.into_iter().filter_map(prepare).collect::<Result<_, Fault>>()?;
        Ok(Some(PairedGames::new(games, 1 << 48..(1 << 48) + 4000)))
    }
}

impl Generate {
    /// With `keeps_all`, no drawn level is retuned.
    fn generate(&mut self, study: &Study<'_>, keeps_all: bool) -> Result<GenerateResult, Failure> {
        let mut designer = study.designer(&self.game)?;
        let examples = self.teach(study, &mut *designer)?;
        let slots = self.slots(study, &*designer)?;
        let evaluator = StudyEvaluator::new(self, study)?;
        let mut generator =
            Generator::new(&*designer, &evaluator, study.seed(), self.max_trials_per_level.u64())
                .wishing(self.feel);
        examples.iter().for_each(|example| generator.avoid(example));
        for (number, slot) in (1..).zip(&slots) {
            slot.drawn.iter().for_each(|design| generator.reserve(number, design));
        }
        let mut levels = Vec::new();
        for (at, slot) in slots.iter().enumerate() {
            study.progress("levels", at as u64, slots.len() as u64)?;
            let number = at as u64 + 1;
            let (origin, name) = match &slot.drawn {
                Some(design) if slot.row.keep || keeps_all => {
                    (Origin::Kept(design), LevelOrigin::Kept)
                }
                Some(design) => (Origin::Drawn(design), LevelOrigin::Retuned),
                None => (Origin::New, LevelOrigin::Generated),
            };
            let target = slot.level.targets(Quantity::Pass)?.remove(0);
            let fitted = evaluator.fitted.as_ref().filter(|_| name != LevelOrigin::Kept);
            let aim =
                fitted.map_or(target.clone(), |fitted| fitted.leaving_room(&target, target.band()));
            let found = generator
                .generate(
                    number,
                    origin,
                    &|stream| self.brief(number, slot, stream),
                    &aim,
                    slot.moves.clone(),
                )
                .map_err(|error| match error {
                    ModelError::Failed(fault)
                        if fault.path().starts_with("locked") || fault.path().is_empty() =>
                    {
                        ModelError::Failed(fault.within(&slot.row.path))
                    }
                    other => other,
                })?;
            let mut level =
                GeneratedLevel::new(LevelAim::new(at, &slot.level, Quantity::Pass), name, &found);
            level.introduces = self
                .debut(number)
                .filter(|new| level.pieces.iter().any(|piece| piece == new))
                .map(str::to_owned);
            level.describe(&found, &target, &evaluator, study)?;
            if let (LevelOrigin::Kept, Some((_, played))) = (name, &found.level) {
                let may_suit_people = level
                    .people
                    .as_ref()
                    .is_some_and(|people| people.interval().overlaps(target.band()));
                let is_miss = played.tally.cut_short() == 0
                    && target.is_met_by(&played.pass) == Some(false)
                    && !may_suit_people;
                level.as_written = Some(match found.blocked {
                    None if level.verdict == VerdictName::Hit => Judgement::Hit,
                    Some(_) if is_miss => Judgement::Miss,
                    _ => Judgement::Undecided,
                });
            }
            level.moves = found.level.and_then(|(design, _)| {
                from_value(path::get(&design.config, designer.move_limit_path()).ok()?).ok()
            });
            levels.push(level);
        }
        study.progress("levels", slots.len() as u64, slots.len() as u64)?;
        Ok(GenerateResult {
            method: Generator::METHOD,
            hits: levels.iter().filter(|level| level.verdict == VerdictName::Hit).count(),
            trials_total: levels.iter().map(|level| level.trials_spent).sum(),
            regime: evaluator.complete_setup().summary(),
            retry: evaluator.fitted.and_then(|fitted| fitted.retry),
            levels,
        })
    }
}

impl GeneratedLevel {
    /// Whether it keeps every rule and was confirmed on fresh trials. A fit's error may still leave it undecided.
    fn is_accepted(&self) -> bool {
        self.blocked_by.is_none()
    }

    fn new(aim: LevelAim, origin: LevelOrigin, found: &Generated) -> Self {
        let intent = found.level.as_ref().and_then(|(design, _)| design.intent.clone());
        let pieces = intent.as_ref().map_or(&found.brief.pieces, |intent| &intent.pieces).clone();
        let intent = intent.unwrap_or_default();
        Self {
            aim,
            idea: Some(intent.idea).filter(|idea| !idea.is_empty()),
            features: intent.features,
            hard_because: intent.hard_because,
            first_move: intent.first_move,
            feel: found.blocked.is_none().then_some(found.feel),
            waived: found.waived.clone(),
            verdict: if found.blocked.is_none() {
                VerdictName::Hit
            } else {
                VerdictName::Undecided
            },
            blocked_by: found.blocked.clone(),
            origin,
            pieces: if origin == LevelOrigin::Generated { pieces } else { Vec::new() },
            introduces: None,
            moves: None,
            edits: found.edits,
            designs_played: found.designs,
            trials_spent: found.trials_spent,
            people: None,
            winning_trial: None,
            game: None,
            measured: None,
            figures: None,
            as_written: None,
            picture: None,
            replay: Replay::default(),
        }
    }

    fn describe(
        &mut self,
        found: &Generated,
        target: &Target,
        evaluator: &StudyEvaluator<'_>,
        study: &Study<'_>,
    ) -> Result<(), ModelError> {
        let Some((design, played)) = &found.level else { return Ok(()) };
        let game = evaluator.prepare(&design.config, 0..0)?;
        self.game = Some(game.setup().game().clone());
        self.measured = Some(Measured::new(&game, &played.tally, found.first_trial));
        self.figures = Some(Quantity::Pass.figures(&played.pass));
        if let Some(fitted) = &evaluator.fitted {
            let predicted = Forecast::new(played.pass.value(), played.pass.interval());
            let level = (&game, &OwnFeatures::default());
            let mut people =
                fitted.forecast(level, predicted, played.tally.pass().value(), study.host())?;
            self.verdict = people.judge(self.verdict, target.band());
            (self.figures, self.people) = (Some(people.figures), Some(people));
        }
        if found.blocked.is_none() {
            self.winning_trial = first_win(&game, found.first_trial, study)?;
        }
        if self.aim.index as usize <= MAX_SHOWN {
            self.picture = game.layout().or_else(|| game.picture(found.first_trial));
            if let Some(trial) = self.winning_trial {
                self.replay = match game.film(trial) {
                    Some(film) => Replay::new("", Some(&film.to_string())),
                    None => Replay::new(&game.replay(trial)?, None),
                };
            }
        }
        Ok(())
    }
}

fn first_win(
    game: &PreparedGame,
    first: u64,
    study: &Study<'_>,
) -> Result<Option<u64>, ModelError> {
    const AT_ONCE: u64 = 8;
    for start in (first..first + MAX_REPLAYS).step_by(AT_ONCE as usize) {
        let readings = game.play_each(
            study.host(),
            &(start..start + AT_ONCE).map(|trial| trial..trial + 1).collect_vec(),
        )?;
        if let Some(at) = readings
            .iter()
            .position(|reading| reading.tally().is_some_and(|tally| tally.wins() > 0))
        {
            return Ok(Some(start + at as u64));
        }
    }
    Ok(None)
}
