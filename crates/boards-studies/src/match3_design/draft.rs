//! Choosing a first design: many plans are made, and the one that the episode most lacks is drawn.

use super::Match3Designer;
use super::features::{FEATURES, FEWER_COLORS, Features, PORTALS, SPARE, features};
use super::goals::{colors, set_colors};
use super::kinds::Role;
use super::plan::Plan;
use itertools::Itertools;
use permille_boards::Cell;
use permille_rng::{Chance, Stream};
use permille_study::generate::{Brief, Design, Intent};
use serde_json::{Value, json};

/// The plans that one draft chooses among, the tries that it may take to find them, and those that it may finish.
const PLANS: usize = 24;
const MAX_TRIES: usize = 200;
const MAX_FINISHED: usize = 4;
/// A plan's score is in levels: a feature that the episode is one level short of adds 1.
/// This is what breaking a rule of variety costs, and the most that one shortfall counts for.
const MONOTONY: f64 = 12.0;
const MAX_SHORTFALL: f64 = 2.5;
/// What each level of shortfall adds among sketches, where it has to outweigh their looks and repeats.
const SHORTFALL: f64 = 2.0;
/// What a piece that no level has had adds to a score.
const NOVELTY: f64 = 9.0;
/// What it loses for each of the latest levels that has its sketch, and how many levels a player remembers.
const REPEAT: f64 = 4.0;
const REMEMBERED: usize = 30;
/// What it loses each time that its sketch came to nothing: with the same pieces, and with others.
const FAILED: (f64, f64) = (2.0, 0.5);
/// The luck in a score. It grows with each draft that failed, so that the search moves on to other plans.
const LUCK: (f64, f64) = (0.7, 0.4);

impl Match3Designer {
    fn features_of(&self, plan: &Plan<'_>) -> Features {
        let colors = plan.palette.as_ref().and_then(|palette| palette["colors"].as_u64());
        let more =
            (colors.is_some_and(|colors| colors < self.usual_colors), !plan.portals.is_empty());
        let mut all = features(&plan.board, &plan.goals(self, &[0]), &self.spawners, more);
        // What a flood spreads onto is drawn only once its plan is chosen.
        all[SPARE] |=
            plan.kinds.iter().any(|kind| kind.role == Role::Flood && kind.partner.is_some());
        all
    }

    fn plan(&self, brief: &Brief, stream: &mut Stream) -> Option<Plan<'_>> {
        let context = &brief.context;
        let is_plain = context.lesson.is_some() || context.is_tutorial;
        let is_open = !is_plain && context.idea.is_none() && !context.other_pieces.is_empty();
        // A cross has no portals, so a sketch is now and then the only way to keep up their share.
        let may_sketch = self.has_own_ideas || self.shares[PORTALS] > 0.0;
        if is_open && !self.style.is_empty() && !(may_sketch && stream.odds(1, 2)) {
            return self.crossed(brief, stream);
        }
        let idea = match &context.idea {
            Some(name) => self.ideas.iter().find(|idea| idea.name.eq_ignore_ascii_case(name)),
            None => stream.pick(&self.ideas),
        };
        let mut plan = self.sketched(idea?, brief, stream)?;
        if is_open && !self.style.is_empty() && !self.has_own_ideas && plan.portals.is_empty() {
            return None;
        }
        if self.shares[FEWER_COLORS] > 0.0
            && !is_plain
            && self.usual_colors > 3
            && stream.odds(1, 2)
        {
            let mut palette = json!({ "colorWeights": self.template["colorWeights"] });
            set_colors(&mut palette, self.usual_colors as usize - 1);
            plan.palette = Some(palette);
        }
        Some(plan)
    }

    /// How many more levels should have each feature by now, were this one to go without.
    fn shortfalls(&self, earlier: &[Intent]) -> [f64; FEATURES.len()] {
        std::array::from_fn(|at| {
            let had = earlier
                .iter()
                .filter(|level| level.features.iter().any(|name| name == FEATURES[at].0));
            self.shares[at] * (earlier.len() + 1) as f64 - had.count() as f64 - 0.5
        })
    }

    /// How much the episode needs this plan next, or `None` if the team rules it out.
    fn score(&self, plan: &Plan<'_>, brief: &Brief, shortfalls: &[f64]) -> Option<f64> {
        let (earlier, mut score) = (&brief.context.earlier, -plan.misfit);
        // A team's own shares are kept to more closely than ours.
        let (least, most, worth) = match self.style.is_empty() {
            true => (-1.0, MAX_SHORTFALL, SHORTFALL),
            false => (-MONOTONY, MONOTONY, 1.0),
        };
        for (at, _) in self.features_of(plan).into_iter().enumerate().filter(|(_, has)| *has) {
            if self.shares[at] == 0.0 && brief.context.idea.is_none() && brief.locked.is_empty() {
                return None;
            }
            score += worth * shortfalls[at].clamp(least, most);
        }
        let (uses, count) =
            (earlier.iter().filter(|level| level.idea == plan.idea).count(), earlier.len() + 1);
        let weight =
            self.ideas.iter().find(|idea| idea.name == plan.idea).map_or(1, |idea| idea.weight);
        if self.style.is_empty() {
            score -=
                if weight == 0 { MONOTONY / 2.0 } else { 2.0 * uses as f64 / f64::from(weight) };
        }
        if self.style.is_empty() {
            // A piece that has been seen little is brought back, so that the handiest do not take over.
            let seen =
                |name: &String| earlier.iter().filter(|level| level.pieces.contains(name)).count();
            let rarest = plan.kinds.iter().map(|kind| seen(&kind.name)).min().unwrap_or(0);
            score += NOVELTY / (1 + rarest) as f64;
        }
        let names = plan.kinds.iter().map(|kind| &kind.name).sorted().collect_vec();
        let is_repeat = |level: &&Intent| !level.sketch.is_empty() && level.sketch == plan.sketch;
        score -= REPEAT * earlier.iter().rev().take(REMEMBERED).filter(is_repeat).count() as f64;
        for failed in brief.context.rejected.iter().filter(is_repeat) {
            let is_recast = !failed.pieces.iter().sorted().eq(names.iter().copied());
            score -= if is_recast { FAILED.1 } else { FAILED.0 };
        }
        let last = earlier.last();
        let faults = [
            self.style.is_empty() && uses > 0 && 4 * (uses + 1) > count,
            last.is_some_and(|last| last.idea == plan.idea),
            last.is_some_and(|last| last.outline == plan.board.outline()),
            last.is_some_and(|last| last.pieces.iter().sorted().eq(names)),
        ];
        Some(score - MONOTONY * faults.into_iter().filter(|&is_so| is_so).count() as f64)
    }

    fn finish(&self, mut plan: Plan<'_>, brief: &Brief, stream: &mut Stream) -> Option<Design> {
        plan.complete(brief, stream)?;
        plan.notes.first_counts =
            plan.kinds.iter().map(|kind| (kind.name.clone(), plan.board.count(kind))).collect();
        let mut config = self.template.clone();
        if let Some(palette) = &plan.palette {
            set_colors(&mut config, palette["colors"].as_u64()? as usize);
            config["colorWeights"] = palette["colorWeights"].clone();
            config.as_object_mut()?.retain(|_, value| !value.is_null());
        }
        if !plan.portals.is_empty() {
            let name = |(x, y): (usize, usize)| Cell::new(x as u8, y as u8).to_string();
            let portals = plan
                .portals
                .iter()
                .map(|&[from, to]| json!({ "from": name(from), "to": name(to) }));
            config["falling"]["portals"] = portals.collect::<Value>();
        }
        let mut colors = colors(&config);
        stream.shuffle(&mut colors);
        // A rare colour makes a goal that is all luck.
        colors.sort_by_key(|&color| {
            std::cmp::Reverse(config["colorWeights"][usize::from(color)].as_u64())
        });
        config["goals"] = plan.goals(self, &colors).into();
        let mut intent = Intent::default();
        (intent.idea, intent.sketch, intent.links) = (plan.idea, plan.sketch, plan.portals);
        intent.pieces = plan.kinds.iter().map(|kind| kind.name.clone()).collect();
        let solitary =
            plan.kinds.iter().filter(|kind| kind.is_solitary() || !self.style.is_empty());
        intent.solitary = solitary.flat_map(|kind| &kind.symbols).collect();
        let mut design = Design::new(config, Vec::new());
        (design.notes, design.intent) = (json!(plan.notes), Some(intent));
        self.redrawn(design, &plan.board, brief, stream)
            .filter(|design| design.broken_rule(brief).is_none() || !brief.locked.is_empty())
    }

    pub(super) fn first_design(&self, brief: &Brief, stream: &mut Stream) -> Option<Design> {
        let mut brief = brief.clone();
        if brief.context.is_size_free {
            brief.size = self.style.size(stream).unwrap_or(brief.size);
        }
        let shortfalls = self.shortfalls(&brief.context.earlier);
        let luck = LUCK.0 + LUCK.1 * f64::from(brief.context.attempt);
        let scored = (0..MAX_TRIES).filter_map(|_| {
            let plan = self.plan(&brief, stream)?;
            let luck = luck * f64::from(stream.below(1000)) / 1000.0;
            Some((self.score(&plan, &brief, &shortfalls)? + luck, plan))
        });
        let plans = scored.take(PLANS).sorted_by(|a, b| b.0.total_cmp(&a.0)).collect_vec();
        // A much worse plan is no stand-in for the best: another draft will do better.
        let least = plans.first()?.0 - luck - MAX_SHORTFALL;
        let mut best = plans.into_iter().take(MAX_FINISHED).filter(|(score, _)| *score >= least);
        best.find_map(|(_, plan)| self.finish(plan, &brief, stream))
    }
}
