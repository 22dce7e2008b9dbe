//! The luck of a fighter's swings: hitting, criticals and the weapon's dice.

use super::{Damage, Fighter};
use permille_config::Fault;
use permille_dice::Expr;
use permille_formula::Number;
use permille_math::{Permille, Ratio, gcd};
use permille_rng::Chance;

const MAX_DAMAGE: i64 = 1_000_000;
const MAX_DICE: u64 = 2_000;
/// The most of any stat, damage or healing.
pub(crate) const MAX_AMOUNT: i64 = 1_000_000_000_000_000;

/// A number floored, and kept within [`MAX_AMOUNT`].
#[inline]
pub(crate) fn whole(number: &Number) -> i64 {
    let beyond = || if *number > Number::ZERO { MAX_AMOUNT } else { -MAX_AMOUNT };
    number.floor().unwrap_or_else(beyond).clamp(-MAX_AMOUNT, MAX_AMOUNT)
}

/// For a rate that nobody sets under 1‰, so that 0.9 was meant as 90%.
pub(crate) fn refuse_fraction(key: &str, rate: Permille) -> Result<(), Fault> {
    if rate == Permille::ZERO || rate >= Permille::clamped(1) {
        return Ok(());
    }
    Err(Fault::at(key, "this is in permille, so a number under 1 is next to nothing")
        .with_help("for nine tenths, write 900 or \"90%\""))
}

#[derive(Clone, Debug)]
pub(crate) struct Weapon {
    pub(crate) dice: Option<Expr>,
    bonus: i64,
    /// It hits `hits` times in `tries`, and `rise` more for each miss in a row.
    hits: u64,
    pub(super) rise: u64,
    tries: u64,
    critical: (u32, u32),
    multiplier: Ratio,
    /// Whether a d20 decides hits and criticals.
    rolls_d20: bool,
}

impl Weapon {
    pub(crate) fn new(fighter: &Fighter, formula: &Damage) -> Result<Self, Fault> {
        refuse_fraction("hitPermille", fighter.hit_permille)?;
        let [(hits, out_of), (rise, per)] = [fighter.hit_permille, fighter.streak_permille]
            .map(|rate| rate.fraction())
            .map(|(a, b)| (u64::from(a), u64::from(b)));
        let tries = out_of / gcd(out_of.into(), per.into()) as u64 * per;
        let (multiplier, rolls_d20) = (fighter.crit_multiplier, *formula == Damage::ArmorClass);
        let rates = [
            ("hitPermille", fighter.hit_permille != Permille::ALL),
            ("streakPermille", rise > 0),
            ("critPermille", fighter.crit_permille != Permille::ZERO),
            ("critMultiplier", multiplier != 2.into()),
        ];
        let vast = |dice: &Expr| {
            dice.bounds().1.max(-dice.bounds().0).max(dice.bonus().abs()) > MAX_DAMAGE
                || dice.size() > MAX_DICE
        };
        let (key, message) = match rates.iter().find(|rate| rate.1) {
            Some((key, _)) if rolls_d20 => {
                (*key, "with `armorClass`, the d20 decides hits and criticals")
            }
            _ if fighter.damage.as_ref().is_some_and(vast) => {
                ("damage", "a weapon may roll at most 2,000 dice and 1,000,000 damage")
            }
            _ if multiplier < Ratio::ONE
                || multiplier > 100.into()
                || multiplier.denominator() > 1_000_000 =>
            {
                ("critMultiplier", "expected a multiplier from 1 to 100, with at most six decimals")
            }
            _ if rise > 0 && fighter.streak_permille < Permille::clamped(1) => {
                ("streakPermille", "expected 0, or at least 1")
            }
            _ if tries > u32::MAX.into() => {
                ("streakPermille", "with `hitPermille`, this is too fine a rate")
            }
            _ => {
                return Ok(Self {
                    dice: fighter.damage.clone(),
                    bonus: fighter.damage.as_ref().map_or(0, Expr::bonus),
                    hits: hits * (tries / out_of),
                    rise: rise * (tries / per),
                    tries,
                    critical: fighter.crit_permille.fraction(),
                    multiplier,
                    rolls_d20,
                });
            }
        };
        Err(Fault::at(key, message))
    }

    /// The chance to hit after some misses in a row, and the chance that a hit is critical.
    #[inline]
    pub(super) fn odds(&self, misses: u32, [attack, defense]: [i64; 2]) -> [(u32, u32); 2] {
        if self.rolls_d20 {
            let faces = (21 + attack - defense).clamp(1, 19) as u32;
            return [(faces, 20), (1, faces)];
        }
        let hits = self.tries.min(self.hits + self.rise * u64::from(misses));
        [(hits as u32, self.tries as u32), self.critical]
    }

    /// Power from a roll of the dice. With `armorClass` a critical has a `second` roll.
    #[inline]
    pub(super) fn power(&self, attack: i64, roll: i64, is_critical: bool, second: i64) -> i64 {
        let multiplied = |part: i64| {
            (i128::from(part) * self.multiplier.numerator())
                .div_euclid(self.multiplier.denominator()) as i64
        };
        match (self.rolls_d20, is_critical) {
            (true, false) => roll,
            (true, true) => roll + second - self.bonus,
            (_, false) => attack + roll,
            (_, true) if self.dice.is_none() => multiplied(attack),
            (_, true) => attack + self.bonus + multiplied(roll - self.bonus),
        }
    }

    /// The roll, the power and whether it is critical, unless the swing misses. It keeps `misses` up to date.
    #[inline(always)]
    pub(crate) fn connect(
        &self,
        misses: &mut u32,
        stats: [i64; 2],
        chance: &mut impl Chance,
    ) -> Option<[i64; 3]> {
        let [hit, critical] = self.odds(*misses, stats);
        if !chance.odds(hit.0, hit.1) {
            *misses = misses.saturating_add(1);
            return None;
        }
        *misses = 0;
        let is_critical = chance.odds(critical.0, critical.1);
        let mut dice = || self.dice.as_ref().map_or(0, |dice| dice.roll(chance));
        let roll = dice();
        let second = if is_critical && self.rolls_d20 { dice() } else { 0 };
        Some([roll, self.power(stats[0], roll, is_critical, second), is_critical.into()])
    }

    /// A formula's value as damage: multiplied for a critical and by the elements' factor, floored, and at least 0.
    #[inline(always)]
    pub(crate) fn damage(
        &self,
        mut value: Number,
        is_multiplied: bool,
        factor: Option<&Number>,
    ) -> i64 {
        if is_multiplied {
            value = value.checked_mul(&self.multiplier.into()).unwrap_or(value);
        }
        if let Some(factor) = factor {
            value = value.checked_mul(factor).unwrap_or(value);
        }
        whole(&value).max(0)
    }
}
