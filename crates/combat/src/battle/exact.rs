//! The battles that can be worked out exactly.

use super::{Battle, TurnOrder};
use crate::fight::{Effort, Odds, Swing, race};
use permille_config::{Fault, choose};

impl Battle {
    /// The first kind of each side.
    pub(crate) fn leaders(&self) -> [usize; 2] {
        [0, self.config.party.len() + self.config.summons.len()]
    }

    /// One kind's plain attack on another.
    pub(crate) fn swing(&self, kinds: [usize; 2]) -> Swing<'_> {
        let factor = self.factor(None, kinds.map(|kind| &self.kinds[kind]));
        Swing { battle: self, kinds, expression: self.attack.as_ref(), factor }
    }

    pub(crate) fn skill_swing(&self, kinds: [usize; 2], name: &str) -> Result<Swing<'_>, Fault> {
        let own = &self.kinds[kinds[0]].phases[0].skills;
        let names =
            Vec::from_iter(own.iter().map(|&skill| self.config.skills[skill].name.as_str()));
        let skill = &self.skills[own[choose("skill of the attacker's", name, &names)?]];
        let hurts = |effect: &&super::skill::Effect| {
            effect.attack || effect.damage.is_some() || effect.direct_damage.is_some()
        };
        match skill.effects.iter().filter(hurts).collect::<Vec<_>>()[..] {
            [hit]
                if hit.times == 1
                    && [&hit.direct_damage, &hit.when, &hit.chance, &skill.chance]
                        .iter()
                        .all(|cell| cell.is_none())
                    && hit.aim.is_at_foes() =>
            {
                Ok(Swing {
                    expression: hit.damage.as_ref().or(self.attack.as_ref()),
                    factor: self.factor(skill.element, kinds.map(|kind| &self.kinds[kind])),
                    ..self.swing(kinds)
                })
            }
            _ => Err(Fault::new("this skill is not one plain hit on a foe")
                .with_help("measure it with the kind `simulate`")),
        }
    }

    pub(super) fn may_hurt_each_other(&self, [a, b]: [usize; 2]) -> bool {
        self.swing([a, b]).may_hurt() || self.swing([b, a]).may_hurt()
    }

    /// Whether an enemy has the first turn.
    pub fn is_ambush(&self) -> bool {
        let first = self
            .order
            .iter()
            .map(|&body| usize::from(body))
            .find(|&body| self.opening.hp[body] > 0);
        first.is_some_and(|body| self.side(body) == 1)
    }

    pub(crate) fn check_solvable(&self) -> Result<(), Fault> {
        let refuse = |path: String, what: &str| {
            Err(Fault::at(path, format_args!("a fight with {what} has no exact odds"))
                .with_help("measure it with the kind `simulate`"))
        };
        for kind in self.leaders().map(|kind| &self.kinds[kind]) {
            if kind.swings > 1 {
                return refuse(format!("{}.swings", kind.path), "several swings in a turn");
            } else if kind.phases.len() > 1 {
                return refuse(format!("{}.phases", kind.path), "phases");
            } else if kind.phases[0].skills.len() + kind.phases[0].passives.len() > 0 {
                return refuse(format!("{}.skills", kind.path), "skills");
            }
        }
        match self.config.turn_order {
            _ if self.opening.bodies.len() > 2 => refuse(String::new(), "more than two fighters"),
            TurnOrder::Gauge => refuse("turnOrder".to_owned(), "a gauge"),
            _ => Ok(()),
        }
    }

    /// Gives the enemy all the fights that the party does not win in time, if that is the rule.
    pub(crate) fn with_time_out(&self, mut odds: Odds) -> Odds {
        if self.config.round_limit_loses {
            odds.wins[1] = odds.wins[0].complement();
        }
        odds
    }

    /// The exact odds, the party's first.
    ///
    /// # Errors
    /// Unless it is one against one with a swing each and no skills, or if the answer would take too much work.
    pub fn odds(&self, effort: Effort) -> Result<Odds, Fault> {
        self.odds_without_time_out(effort).map(|odds| self.with_time_out(odds))
    }

    /// The same, where a fight that meets the round limit is won by neither.
    #[doc(hidden)]
    pub fn odds_without_time_out(&self, effort: Effort) -> Result<Odds, Fault> {
        self.check_solvable()?;
        let (first, kinds) = (usize::from(self.is_ambush()), self.leaders());
        let swings = [first, 1 - first].map(|side| self.swing([kinds[side], kinds[1 - side]]));
        let mut odds = race::odds(swings, self.round_limit, effort)?;
        odds.wins.swap(0, first);
        Ok(odds)
    }
}
