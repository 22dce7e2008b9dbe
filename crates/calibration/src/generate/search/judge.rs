//! Holds a design to the wishes for its feel, as early as its trials allow.

use super::examine::LEAST_UNMET;
use super::{Search, Stop, hollow};
use crate::generate::feel::{Defaults, Readings};
use crate::generate::{Design, Evaluation};
use permille_config::Fault;

/// The designs that may be rejected for their feel before the default wishes start to ease, and before they give way.
const DULL: (u32, u32) = (16, 32);
/// The share of its first designs after which a search gives up all default wishes, so that none blocks a level.
const CHOOSY: f64 = 0.7;
/// The share by which they have eased by then.
const MAX_SLACK: f64 = 0.5;
/// The widest margin that is kept inside the range of spreads.
const MAX_MARGIN: f64 = 0.08;

/// How far the reading of a design has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// It has not been steered, so its move limit means nothing yet.
    First,
    Rough,
    Centred,
    Confirmed,
}

impl Stage {
    /// The standard errors by which a wish may be missed. Later trials can still acquit a design.
    fn doubt(self) -> f64 {
        match self {
            Self::First | Self::Rough => 1.0,
            Self::Centred => 0.2,
            Self::Confirmed => 0.0,
        }
    }
}

impl Search<'_> {
    /// Has the designer watch a design, once.
    pub(super) fn watch(&mut self, design: &Design, limit: u32) -> Result<(), Fault> {
        if self.playtest.is_none() {
            let config = self.with_limit(design, limit)?;
            self.playtest = self.generator.designer.playtest(&self.brief, &config);
            let games = self.playtest.map_or(0, |seen| seen.games);
            self.found.trials_spent += games.min(self.trials_left());
        }
        Ok(())
    }

    /// The default wishes, unless the level is drawn, or the search has not the trials or the designs to be choosy.
    fn defaults(&self) -> Option<Defaults> {
        let has_trials =
            self.trials_left() > self.generator.max_trials / 3 + 2 * self.cheapest() as u64;
        let slack = f64::from(self.dull.saturating_sub(DULL.0)) / f64::from(DULL.1 - DULL.0);
        // A confirmed design has had about three cheapest confirmations' worth of trials.
        let error = 1.0 / (3.0 * self.cheapest() * self.variance()).sqrt();
        let margin = (1.8 * error).min(MAX_MARGIN) * (1.0 - slack);
        let defaults = Defaults { target: self.aim(), margin, slack: MAX_SLACK * slack };
        (self.is_new && self.dull < DULL.1 && self.used < CHOOSY && has_trials).then_some(defaults)
    }

    /// Whether this is a lesson, and the search can still afford to ask that each of its goals loses some games.
    pub(super) fn minds_hollow_lesson(&self) -> bool {
        self.brief.context.lesson.is_some() && self.used < CHOOSY / 2.0 && self.defaults().is_some()
    }

    /// Rejects a design whose feel is off.
    pub(super) fn judge(
        &mut self,
        played: &Evaluation,
        limit: u32,
        stage: Stage,
    ) -> Result<(), Stop> {
        let readings = Readings::new(played, limit, self.playtest);
        let readings = if stage == Stage::First { readings.flow() } else { readings };
        let fault = readings.fault(&self.generator.wishes, self.defaults(), stage.doubt());
        self.dull += u32::from(fault.is_some());
        fault.map_or(Ok(()), |fault| Err(Stop::Blocked(fault)))
    }

    /// Judges the feel of a confirmed level. A team's own wishes must hold on the trials that are reported.
    pub(super) fn accept(
        &mut self,
        fresh: &Evaluation,
        limit: u32,
        earlier: Option<Evaluation>,
    ) -> Result<(), Stop> {
        let wishes = self.generator.wishes;
        let readings = Readings::new(fresh, limit, self.playtest);
        if let Some(fault) = readings.fault(&wishes, None, 0.0) {
            return Err(Stop::Blocked(fault));
        }
        let mut all = fresh.clone();
        earlier.iter().try_for_each(|earlier| all.merge(earlier))?;
        self.judge(&all, limit, Stage::Confirmed)?;
        let defaults =
            self.is_new.then(|| Defaults { target: self.aim(), margin: 0.0, slack: 0.0 });
        let idle_goal = fresh
            .goal_range()
            .filter(|[least, _]| self.brief.context.lesson.is_some() && least.1 < LEAST_UNMET);
        self.found.waived = Readings::new(&all, limit, self.playtest)
            .fault(&wishes, defaults, 0.0)
            .or(idle_goal.map(|[least, _]| hollow(least.0)));
        self.found.feel = readings.feel();
        Ok(())
    }
}
