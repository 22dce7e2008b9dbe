use super::{Damage, Effort, Weapon, race};
use crate::battle::{Battle, Cell, Kind, Unhurt};
use permille_config::{Fault, Within};
use permille_dice::{Count, Distribution, Expr, Fraction};
use permille_formula::Number;
use permille_loot::mean_tries;
use permille_math::work::products;
use permille_rng::Chance;
use std::collections::BTreeMap;

/// The most outcomes, over all rolls of the weapon, of a hit that is worked out exactly.
const MAX_OUTCOMES: usize = 500_000;

/// One fighter's attack on another as they enter a fight, to roll or to solve.
#[derive(Clone, Copy, Debug)]
pub struct Swing<'a> {
    pub(crate) battle: &'a Battle,
    /// The kinds of the attacker and the defender.
    pub(crate) kinds: [usize; 2],
    /// What gives the damage in place of a built-in formula.
    pub(crate) expression: Option<&'a Cell>,
    /// What the two elements multiply it by.
    pub(crate) factor: Option<&'a Number>,
}

impl Swing<'_> {
    fn sides(&self) -> [&Kind; 2] {
        self.kinds.map(|kind| &self.battle.kinds[kind])
    }

    fn weapon(&self) -> &Weapon {
        &self.sides()[0].weapon
    }

    fn formula(&self) -> &Damage {
        &self.battle.config().formula
    }

    /// The attacker's attack and the defender's defense.
    fn stats(&self) -> [i64; 2] {
        [self.sides()[0].fresh.attack, self.sides()[1].fresh.defense]
    }

    fn inputs(&self, hit: [i64; 3]) -> Unhurt<'_> {
        Unhurt { hit, sides: self.sides() }
    }

    /// The defender's hit points.
    pub fn hp(&self) -> i64 {
        self.sides()[1].hp
    }

    /// The defender's defense, floored.
    pub fn defense(&self) -> i64 {
        self.stats()[1]
    }

    pub(super) fn odds(&self, misses: u32) -> [(u32, u32); 2] {
        self.weapon().odds(misses, self.stats())
    }

    fn power(&self, roll: i64, is_critical: bool, second: i64) -> i64 {
        self.weapon().power(self.stats()[0], roll, is_critical, second)
    }

    fn by_elements(&self, damage: i64) -> i64 {
        self.weapon().damage(damage.into(), false, self.factor)
    }

    /// Swings once. `misses` is the attacker's run of misses, which this keeps up to date.
    ///
    /// An expression sees both fighters unhurt, and does no damage if it fails.
    pub fn roll(&self, misses: &mut u32, chance: &mut impl Chance) -> i64 {
        let Some(hit) = self.weapon().connect(misses, self.stats(), chance) else { return 0 };
        let Some(cell) = self.expression else {
            return self.by_elements(self.formula().wound(hit[1], self.defense(), chance));
        };
        let value = cell.formula.roll(&self.inputs(hit), chance).unwrap_or(Number::ZERO);
        self.weapon().damage(value, hit[2] != 0 && cell.ignores_criticals, self.factor)
    }

    /// False only if it can never do damage.
    pub(crate) fn may_hurt(&self) -> bool {
        let [hit, critical] = self.odds(1);
        if hit.0 == 0 || self.factor.is_some_and(Number::is_zero) {
            return false;
        } else if let Some(cell) = self.expression {
            let formula = cell.between(self.battle, self.kinds, 0);
            return formula.constant().is_none_or(|damage| *damage > Number::ZERO);
        }
        let best = self.weapon().dice.as_ref().map_or(0, |dice| dice.bounds().1);
        let power = self.power(best, false, 0).max(self.power(best, critical.0 > 0, best));
        self.formula().pierce(power, self.defense(), 0) > 0
    }

    /// The damage of a swing that hits, after armour.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn on_hit(&self) -> Result<Distribution, Fault> {
        let nothing = Distribution::uniform(0, 0);
        let dice = self.weapon().dice.as_ref().map_or(Ok(nothing.clone()), Expr::distribution);
        let dice = dice.map_err(Fault::from).within("damage")?;
        if let Some(cell) = self.expression {
            return self
                .by_expression(cell, &dice)
                .map_err(|fault| cell.blame(&fault, self.sides()));
        }
        let second = if *self.formula() == Damage::ArmorClass { &dice } else { &nothing };
        let power =
            |critical| dice.combine(second, |roll, second| self.power(roll, critical, second));
        let power = mix(self.odds(0)[1], &power(true)?, &power(false)?);
        let (armour, extra) = self.formula().spreads(self.defense());
        let pierced = power.combine(&Distribution::uniform(0, armour), |power, blocked| {
            self.formula().pierce(power, self.defense(), blocked)
        })?;
        Ok(pierced.combine(&Distribution::uniform(0, extra), |damage, extra| {
            self.by_elements(damage + extra)
        })?)
    }

    fn by_expression(&self, cell: &Cell, dice: &Distribution) -> Result<Distribution, Fault> {
        let refuse =
            |why: &str| Fault::new(why).with_help("measure this fight with the kind `simulate`");
        let formula = cell.between(self.battle, self.kinds, 0);
        if Unhurt::misleads(formula) {
            return Err(refuse(
                "damage that depends on the round or the hit points left has no exact odds",
            ));
        }
        let (mut chances, mut outcomes) = (BTreeMap::<i64, Fraction>::new(), 0);
        let (criticals, tries) = self.odds(0)[1];
        for (is_critical, ways) in
            [(false, tries - criticals), (true, criticals)].into_iter().filter(|kind| kind.1 > 0)
        {
            for (roll, _) in dice.ways() {
                let chance = dice.chance(roll) * &Fraction::new(u64::from(ways), u64::from(tries));
                let hit = [roll, self.power(roll, is_critical, 0), is_critical.into()];
                let odds = formula.distribution(&self.inputs(hit))?;
                outcomes += odds.len();
                if outcomes > MAX_OUTCOMES {
                    return Err(refuse("this has too many outcomes to list exactly"));
                }
                for (value, own) in odds {
                    let damage = self.weapon().damage(
                        value,
                        is_critical && cell.ignores_criticals,
                        self.factor,
                    );
                    *chances.entry(damage).or_default() += own.to_fraction() * &chance;
                }
            }
        }
        let whole = chances.values().fold(Fraction::ONE, |whole, chance| {
            Fraction::new((chance * &whole).parts().1, 1_u64) * &whole
        });
        let ways = chances.iter().map(|(&damage, chance)| (damage, (chance * &whole).parts().0));
        Ok(Distribution::from_ways(ways).expect("the chances add up to 1"))
    }

    /// The damage of a swing that follows no miss. A miss is 0.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn distribution(&self) -> Result<Distribution, Fault> {
        let hit = self.on_hit()?;
        Ok(mix(self.odds(0)[0], &hit, &hit.map(|_| 0)))
    }

    pub(super) fn has_streak(&self) -> bool {
        self.weapon().rise > 0
    }

    /// The share of swings that hit in the long run, with streak breaking.
    pub fn hit_probability(&self) -> Fraction {
        let (hits, tries) = self.odds(0)[0];
        if !self.has_streak() {
            return Fraction::new(u64::from(hits), u64::from(tries));
        }
        let runs = (0..).take_while(|&run| self.odds(run)[0].0 < tries).count() as u64;
        let (swings, all) = mean_tries(runs, tries.into(), |run| self.odds(run as u32)[0].0.into());
        Fraction::new(all, swings)
    }

    /// Roughly what [`on_hit`](Self::on_hit) costs, in the units of [`Effort`].
    pub(super) fn cost(&self) -> f64 {
        let (dice, (low, high)) =
            self.weapon().dice.as_ref().map_or((1, (0, 0)), |dice| (dice.size(), dice.bounds()));
        let (outcomes, bits) = ((high - low + 1) as f64, 3.0 * dice as f64);
        let armour = self.formula().spreads(self.defense()).0;
        let others = if *self.formula() == Damage::ArmorClass { outcomes } else { armour.into() };
        products(4.0 * outcomes * (others + 8.0), bits, bits)
    }

    /// The mean damage of a swing in the long run, with misses counted once and armour applied.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn mean(&self) -> Result<Fraction, Fault> {
        Ok(self.on_hit()?.mean() * &self.hit_probability())
    }

    /// The mean number of swings that fell the defender; `None` if none ever would.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn swings_to_kill(&self, effort: Effort) -> Result<Option<Fraction>, Fault> {
        race::swings_to_kill(self, effort)
    }

    /// With the ratio formula, the damage before armour that the defender can take: HP · (1 + defense / k).
    pub fn effective_hp(&self) -> Option<Fraction> {
        let Damage::Ratio { k, .. } = self.formula() else { return None };
        Some(Fraction::new((self.hp() * (k.get() + self.defense())) as u64, k.u64()))
    }
}

/// `first` so many times in so many, or else `second`. The two have the same total.
fn mix((times, out_of): (u32, u32), first: &Distribution, second: &Distribution) -> Distribution {
    let shares =
        [(first, times), (second, out_of - times)].into_iter().flat_map(|(part, share)| {
            part.ways().map(move |(value, ways)| (value, ways * &Count::from(u64::from(share))))
        });
    Distribution::from_ways(shares).expect("the shares are not both 0")
}
