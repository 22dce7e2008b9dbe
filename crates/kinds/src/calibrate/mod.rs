mod human;
mod keys;
mod live;
mod models;
mod report;
mod result;
mod retunes;
mod verdicts;

pub use keys::Calibrate;
pub use result::{CalibrateResult, CalibratedLevel};
pub use retunes::Retune;

use crate::campaign::{
    AsWritten, Judgement, Level, LevelAim, MAX_PICTURES, check_level_pairs, play_until_judged,
    survivors, title,
};
use crate::people::PeopleForecast;
use itertools::Itertools;
use models::{Built, Plan, SharedModel};
use permille_calibration::{Budget, Calibrated, Campaign, Verdict};
use permille_config::{Fault, Within};
use permille_sim::{Measure, Model, ModelError, PASS, Reading};
use permille_study::{Failure, PairedGames, PreparedGame, Study, StudyKind, VerdictName};

/// Far from the trials that the search picks and confirms its settings on.
const FIRST_PAIRED_TRIAL: u64 = 1 << 48;

impl StudyKind for Calibrate {
    const NAME: &'static str = "calibrate";
    type Result = CalibrateResult;

    fn solve(mut self, study: &Study<'_>) -> Result<CalibrateResult, Failure> {
        let (levels, has_rows) = self.take_levels(study)?;
        let plan = Plan::new(&self, &levels, has_rows, study);
        // Levels that share the template would all look alike.
        let pictured = levels
            .iter()
            .enumerate()
            .filter(|(at, level)| *at == 0 || level.has_own_game())
            .map(|(at, _)| at)
            .collect_vec();
        let last_drawn = pictured.get(MAX_PICTURES - 1).copied().unwrap_or(usize::MAX);
        // With a fit, live levels may have other players than the rest.
        let usual = levels.iter().position(|level| level.live.is_none()).unwrap_or(0);
        let regime = std::sync::OnceLock::new();
        let mut solved = plan.search_all(&|at, shared, built, found| {
            let (mut level, game) = plan.level(at, shared, built, &found)?;
            if at <= last_drawn && pictured.binary_search(&at).is_ok() {
                let title = title(&LevelAim::new(at, &levels[at], plan.quantity()));
                level.opening = game.picture(0).map(|picture| Box::new(picture.titled(&title)));
            }
            if at == usual {
                regime.get_or_init(|| built.regime.clone());
            }
            Ok(level)
        })?;
        let regime = regime.into_inner().expect("a campaign has a first level");
        if self.fitted.is_some() && levels[usual].live.is_none() {
            let live = solved.iter_mut().zip(&levels).filter(|(_, level)| level.live.is_some());
            live.for_each(|(level, _)| level.measured.by_player = None);
        }
        Ok(CalibrateResult::new(&self, &levels, regime, solved, pictured.len())?)
    }

    fn paired_games(mut self, study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        let (levels, has_rows) = self.take_levels(study)?;
        check_level_pairs(levels.len())?;
        let plan = Plan::new(&self, &levels, has_rows, study);
        let found = plan.search_all(&|_, _, built, found| {
            Ok((built.model.at(&found.setting)?, built.model.template.clone()))
        })?;
        let uses = levels.iter().filter_map(|level| level.keys.name.as_ref()).counts();
        let (mut tuned, mut written, mut has_template) = (Vec::new(), Vec::new(), false);
        for (index, (level, (game, template))) in (1..).zip(levels.iter().zip(found)) {
            // By name where that is clear, so that a level put in between moves no other.
            let name = level.keys.name.as_ref().filter(|name| uses[name] == 1);
            let index = name.map_or_else(|| index.to_string(), |name| format!("`{name}`"));
            tuned.push((format!("level {index}"), game));
            if level.has_own_game() {
                written.push((format!("level {index} as written"), template));
            } else if !std::mem::replace(&mut has_template, true) {
                written.push(("template as written".to_owned(), template));
            }
        }
        tuned.append(&mut written);
        // Enough for ±10‰, or for a fraction of a day.
        let trials = if tuned[0].1.is_economy() { 1000 } else { 10_000 };
        Ok(Some(PairedGames::new(tuned, FIRST_PAIRED_TRIAL..FIRST_PAIRED_TRIAL + trials)))
    }
}

impl Calibrate {
    /// The levels, and whether they were rows under `levels`.
    fn take_levels(&mut self, study: &Study<'_>) -> Result<(Vec<Level>, bool), Failure> {
        self.measure.take_if(|measure| measure.eq_ignore_ascii_case(PASS));
        self.take_fit(study)?;
        let rows = self.levels.take();
        let has_rows = rows.is_some();
        let mut levels = self.target_keys().levels(rows, study.seed(), true)?;
        self.take_live(&mut levels, study)?;
        self.has_live = levels.iter().any(|level| level.live.is_some());
        self.check_people(&levels)?;
        self.aim_at_people(&mut levels)?;
        if self.retry.is_none() && (self.for_survivors || self.habits.is_some()) {
            return Err(Fault::at(
                if self.for_survivors { "forSurvivors" } else { "habits" },
                "this needs `retry`, which says when a player gives up",
            )
            .into());
        } else if self.for_survivors
            && (!self.smooth.is_empty() || self.regression().is_some() || self.has_live)
        {
            return Err(Fault::at(
                "forSurvivors",
                "this cannot go with `smooth`, or with a regression or live levels, which have no mix to change",
            )
            .into());
        }
        self.flow.bounds().within("flow")?;
        Ok((levels, has_rows))
    }
}

type Finish<'a, T> =
    &'a (dyn Fn(usize, &SharedModel<'_>, &Built<'_>, Calibrated) -> Result<T, ModelError> + Sync);

impl<'a> Plan<'a> {
    fn new(keys: &'a Calibrate, levels: &'a [Level], has_rows: bool, study: &'a Study<'a>) -> Self {
        Self { keys, levels, has_rows, study, span: 0..levels.len(), players: keys.players.clone() }
    }

    /// `search`, but a level at a time if each is tuned for those who passed the last.
    fn search_all<T: Send>(&'a self, finish: Finish<'_, T>) -> Result<Vec<T>, Failure> {
        if !self.keys.for_survivors {
            return self.search(finish);
        }
        let mut regime = self.models()?.0[0].get()?.model.template.setup().summary();
        let mut cohort = survivors::cohort(&regime, self.keys.habits.as_ref())?;
        let mut finished = Vec::new();
        for at in self.span.clone() {
            let plan = Plan { span: at..at + 1, players: Some(regime.players.clone()), ..*self };
            for (measured, level) in plan.search(&|at, shared, built, found| {
                let measured = plan.level(at, shared, built, &found)?.0.measured;
                Ok((measured, finish(at, shared, built, found)?))
            })? {
                let left = cohort
                    .as_mut()
                    .map(|cohort| survivors::carry(cohort, &measured, regime.players.len()));
                for (player, share) in
                    regime.players.iter_mut().zip(left.iter().flat_map(|left| &left.mix_permille))
                {
                    // Nobody drops out of the mix altogether, so that each still has a rate.
                    *player = player.clone().with_weight((share.round() as u32).max(1));
                }
                finished.push(level);
            }
        }
        Ok(finished)
    }

    /// Searches each level, and keeps what `finish` makes of its index, its model and what was found.
    fn search<T: Send>(&'a self, finish: Finish<'_, T>) -> Result<Vec<T>, Failure> {
        let Self { keys, study, .. } = *self;
        let (models, model_of) = self.models()?;
        let mut budget = Budget::default();
        budget.trials = keys.max_trials_per_level.u64();
        if self.levels.iter().all(|level| level.live.is_some())
            && !study.states("maxTrialsPerLevel")
        {
            budget.trials = live::MAX_SEARCH_TRIALS;
        }
        budget.settings = keys.max_settings_per_level.u64();
        budget.rarest = keys.rarest_one_in.u64();
        let mut campaign = Campaign::new(models.iter().map(|model| model as &dyn Model))
            .with_budget(budget)
            .with_smoothing(keys.smooth.clone());
        for (at, &model) in self.span.clone().zip(&model_of) {
            let level = &self.levels[at];
            match models[model].live_target.clone() {
                Some(target) => campaign.add_level(model, [target]),
                None => {
                    let mut targets = level.targets(self.quantity())?;
                    if let Some((fitted, band)) = keys
                        .fitted
                        .as_ref()
                        .zip(self.band(at)?)
                        .filter(|_| self.quantity().measure() == PASS)
                    {
                        targets[0] = fitted.leaving_room(&targets[0], band);
                    }
                    campaign.add_level(model, targets);
                }
            }
        }
        let (first, total) = (self.span.start, self.levels.len() as u64);
        let finished = campaign.solve_each(
            &|done| study.progress("levels", first as u64 + done, total),
            &|index, found| {
                let (at, shared) = (first + index, &models[model_of[index]]);
                let finished = finish(at, shared, &*shared.get()?, found);
                shared.finish_level(at);
                finished
            },
        )?;
        study.progress("levels", self.span.end as u64, total)?;
        Ok(finished)
    }

    /// A level's result and its game. Under the gate both are of the level as written, and tuning only
    /// says what it would change.
    fn level(
        &self,
        at: usize,
        shared: &SharedModel<'_>,
        built: &Built<'_>,
        found: &Calibrated,
    ) -> Result<(CalibratedLevel, PreparedGame), ModelError> {
        let game = built.model.at(&found.setting)?;
        let mut level = CalibratedLevel::new(self, at, built, &game, found)?;
        if let Some(((retuning, people), band)) =
            built.retuning.as_ref().zip(level.people.as_ref()).zip(self.band(at)?)
            && !self.study.is_gated()
            && level.verdict != VerdictName::Hit
        {
            retuning.check_direction(people, band).within(at).within("levels")?;
        }
        if !self.study.is_gated() && !self.study.expects("asWritten") {
            return Ok((level, game));
        } else if level.changed.is_empty()
            && level.verdict == VerdictName::Hit
            && level.people.is_none()
        {
            let written = AsWritten::new(Judgement::Hit, self.quantity(), &found.reading)?;
            level.as_written = Some(Box::new(written));
            return Ok((level, game));
        }
        let (written, reading) = self.as_written(at, shared, built)?;
        let mut game = game;
        if self.study.is_gated() {
            let mut untuned = found.clone();
            untuned.fresh_trials = FIRST_PAIRED_TRIAL..FIRST_PAIRED_TRIAL + written.trials;
            (untuned.reading, untuned.verdict) = (reading, Verdict::Undecided);
            game = built.model.template.clone();
            level = CalibratedLevel::new(self, at, built, &game, &untuned)?;
            level.verdict = written.verdict.into();
            level.reason = None;
            level.at_limits.clear();
            for change in &level.changed {
                level.knobs.insert(change.path.clone(), change.from.clone());
            }
        }
        level.as_written = Some(Box::new(written));
        Ok((level, game))
    }

    /// Measures a level's template, once for all the levels that share it.
    fn as_written(
        &self,
        at: usize,
        shared: &SharedModel<'_>,
        built: &Built<'_>,
    ) -> Result<(AsWritten, Reading), ModelError> {
        let targets_of = |index: usize| self.levels[index].targets(self.quantity());
        let measure = || {
            let template = &built.model.template;
            if let Some(exact) = shared.is_exact().then(|| template.exact()).flatten() {
                return Ok(exact);
            }
            let targets: Vec<_> =
                shared.levels.iter().map(|&index| targets_of(index)).flatten_ok().try_collect()?;
            let play = |trials| match &built.predictor {
                Some(predictor) => predictor.read(template, trials),
                None => template.play(self.study.host(), trials, |_| Ok(())),
            };
            play_until_judged(&play, &targets, FIRST_PAIRED_TRIAL, self.keys.rarest_one_in.u64())
        };
        let reading = built.as_written.get_or_init(measure).as_ref().map_err(Clone::clone)?;
        let verdict = Judgement::of(&targets_of(at)?, reading)?.unwrap_or(Judgement::Hit);
        let mut written = AsWritten::new(verdict, self.quantity(), reading)?;
        let (game, pass) = (&built.model.template, reading.measure(PASS)?);
        let people = self.people(at, built, (game, false), &pass, pass.value())?;
        if let Some((people, band)) = people.zip(self.band(at)?) {
            written.judge_for_people(&people, band, self.quantity(), built.retuning.is_some());
        }
        Ok((written, reading.clone()))
    }

    /// What people are predicted to do on a level's game, which is changed or as written. `pass` is from its
    /// model's reading, and `mix` is its bots' own rate.
    fn people(
        &self,
        at: usize,
        built: &Built<'_>,
        (game, is_changed): (&PreparedGame, bool),
        pass: &Measure,
        mix: f64,
    ) -> Result<Option<PeopleForecast>, ModelError> {
        match &built.retuning {
            Some(retuning) if is_changed => Ok(Some(retuning.forecast(pass))),
            Some(retuning) => Ok(Some(retuning.as_written(mix))),
            None => self.keys.fitted_forecast(
                (game, &self.levels[at].keys.features),
                pass,
                mix,
                self.study.host(),
            ),
        }
    }
}
