//! Spell slots, the budgets of a round, and the most damage that a day can hold.

use itertools::{Itertools, iproduct};
use permille_config::lists as check;
use permille_config::{Fault, FaultKind, Int, Within};
use permille_dice::{Expr, Fraction};
use permille_math::Permille;
use permille_rng::Chance;
use serde::{Deserialize, Serialize};

/// A caster's slots and spells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Spellbook"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BookConfig {
    /// The slots of each tier from 0; null for no limit.
    slots: Vec<Option<Int<0, 10_000>>>,
    /// The spells known.
    spells: Vec<Spell>,
}

/// A spell. It takes a slot of its tier or a higher one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Spell"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Spell {
    /// What it is called.
    name: String,
    /// The least tier of slot that it takes.
    tier: Int<0, 9>,
    /// Any tag.
    school: Option<String>,
    /// Which of a round's budgets it takes.
    #[serde(default)]
    time: Time,
    /// What it does to each target that it hits.
    damage: Option<Expr>,
    /// What each tier of slot above its own adds.
    per_tier: Option<Expr>,
    /// Its chance to hit each target: 1000 unless set.
    #[serde(default = "crate::fight::always")]
    hit_permille: Permille,
    /// Whether a miss does half the damage, rounded down.
    #[serde(default)]
    half_on_miss: bool,
    /// How many it is cast at.
    #[serde(default)]
    targets: Int<1, 1000>,
}

/// One of the three budgets of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CastingTime")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Time {
    /// The action.
    #[default]
    Action,
    /// The bonus action.
    Bonus,
    /// The reaction.
    Reaction,
}

impl Spell {
    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its school.
    pub fn school(&self) -> Option<&str> {
        self.school.as_deref()
    }

    /// The budget that it takes.
    pub fn time(&self) -> Time {
        self.time
    }

    /// Its whole damage from a slot of this tier; `None` if the slot is too low.
    fn dice(&self, tier: usize) -> Option<Result<Expr, Fault>> {
        let extra = self.per_tier.iter().cycle().take(tier.checked_sub(self.tier.usize())?);
        let sum = self.damage.iter().chain(extra).map(|dice| format!("+({dice})")).join("");
        Some(format!("max(0,0{sum})").parse::<Expr>().map_err(Fault::from))
    }
}

/// A checked book. Spells are numbered as the config lists them.
#[derive(Clone, Debug)]
pub struct Book {
    config: BookConfig,
    /// By spell and tier of slot: the damage to one target, and the mean to all.
    casts: Vec<Vec<Option<(Expr, Fraction)>>>,
}

/// What a caster has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caster {
    slots: Vec<Option<u32>>,
    spent: [bool; 3],
}

impl Caster {
    /// The slots left of each tier; `None` for no limit.
    pub fn slots(&self) -> &[Option<u32>] {
        &self.slots
    }

    /// Gives back the action, the bonus action and the reaction.
    pub fn next_round(&mut self) {
        self.spent = [false; 3];
    }
}

/// A line of a day's plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Casts {
    /// The spell's number.
    pub spell: usize,
    /// The tier of slot.
    pub slot: usize,
    /// How many times.
    pub times: u32,
    /// The mean damage of them all.
    pub damage: Fraction,
}

impl Book {
    /// Reads a book from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the config.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: BookConfig) -> Result<Self, Fault> {
        check::count("slots", config.slots.len(), 1..=10)?;
        check::names("spells", config.spells.iter().map(|spell| &spell.name), 500)?;
        let cast = |spell: &Spell, dice: Expr| {
            if dice.size() > 200 || dice.bounds().1 > 5000 {
                return Err(Fault::new("a spell may roll at most 200 dice and 5,000 damage"));
            }
            let (full, hit) = (dice.distribution()?, Fraction::from(spell.hit_permille));
            let missed = full.map(|damage| if spell.half_on_miss { damage / 2 } else { 0 });
            let mean = full.mean() * &hit + &(missed.mean() * &hit.complement());
            Ok((dice, mean * &spell.targets.get().into()))
        };
        let casts = config.spells.iter().enumerate().map(|(at, spell)| {
            let tiers = (0..config.slots.len())
                .map(|tier| spell.dice(tier).map(|dice| cast(spell, dice?)).transpose());
            tiers.collect::<Result<Vec<_>, _>>().within(format_args!("spells.{at}.damage"))
        });
        Ok(Self { casts: casts.try_collect()?, config })
    }

    /// The spells.
    pub fn spells(&self) -> &[Spell] {
        &self.config.spells
    }

    /// A spell's mean damage from a slot of this tier, if it can be cast so.
    pub fn mean(&self, spell: usize, tier: usize) -> Option<&Fraction> {
        self.casts.get(spell)?.get(tier)?.as_ref().map(|cast| &cast.1)
    }

    /// A caster after a long rest, with every slot.
    pub fn long_rest(&self) -> Caster {
        Caster {
            slots: self.config.slots.iter().map(|slots| slots.map(Int::u32)).collect(),
            spent: [false; 3],
        }
    }

    /// Casts a spell from a slot of this tier, and rolls its damage to all targets together.
    ///
    /// # Errors
    /// If the spell cannot use that tier; with the kind `NotReady` if its time is spent, or `CannotAfford` if
    /// no slot is left.
    pub fn cast(
        &self,
        caster: &mut Caster,
        spell: usize,
        tier: usize,
        chance: &mut impl Chance,
    ) -> Result<i64, Fault> {
        let cast = self.casts.get(spell).and_then(|tiers| tiers.get(tier)?.as_ref());
        let (dice, _) = cast.ok_or_else(|| {
            Fault::new(format_args!("that cannot be cast from a slot of tier {tier}"))
        })?;
        let spell = &self.config.spells[spell];
        if caster.spent[spell.time as usize] {
            return Err(Fault::new(format_args!(
                "the time that `{}` takes is spent this round",
                spell.name
            ))
            .with_kind(FaultKind::NotReady));
        }
        match caster.slots.get_mut(tier) {
            None | Some(Some(0)) => {
                return Err(Fault::new(format_args!("no slot of tier {tier} is left"))
                    .with_kind(FaultKind::CannotAfford));
            }
            Some(slots) => *slots = slots.map(|left| left - 1),
        }
        caster.spent[spell.time as usize] = true;
        let (damage, (hits, tries)) = (dice.roll(chance), spell.hit_permille.fraction());
        let missed = if spell.half_on_miss { damage / 2 } else { 0 };
        Ok((0..spell.targets.get())
            .map(|_| if chance.odds(hits, tries) { damage } else { missed })
            .sum())
    }

    /// The casts with the most mean damage between two long rests, given how many actions, bonus
    /// actions and reactions there are, and using only the spells that `allowed` takes.
    pub fn best_day(&self, times: [u32; 3], allowed: impl Fn(&Spell) -> bool) -> Vec<Casts> {
        let best = |tier: usize, time: usize| {
            let spells = self
                .spells()
                .iter()
                .positions(|spell| spell.time as usize == time && allowed(spell));
            spells
                .rev()
                .filter_map(|spell| Some((spell, self.mean(spell, tier)?)))
                .max_by_key(|cast| cast.1)
        };
        let tiers = self.config.slots.len();
        let pairs = iproduct!(0..tiers, 0..3)
            .filter_map(|(tier, time)| Some((tier, time, best(tier, time)?)))
            .collect_vec();
        let slots = self.config.slots.iter().map(|slots| slots.map_or(u32::MAX, Int::u32));
        let links =
            pairs.iter().map(|&(tier, time, (_, mean))| (tier, tiers + time, mean)).collect_vec();
        let used = pairs
            .iter()
            .zip(assign(slots.chain(times).collect(), tiers, &links))
            .filter(|pair| pair.1 > 0);
        used.map(|(&(tier, _, (spell, mean)), times)| Casts {
            spell,
            slot: tier,
            times,
            damage: mean * &i64::from(times).into(),
        })
        .collect()
    }
}

/// How often to use each link from one of the first `sources` nodes to a later one, within each
/// node's `room`, for the most value. The best cast first is not enough: a later one may pay for
/// moving an earlier one to another slot. So it follows the best chain of such moves until none gains.
fn assign(mut room: Vec<u32>, sources: usize, links: &[(usize, usize, &Fraction)]) -> Vec<u32> {
    let mut used = vec![0; links.len()];
    loop {
        let start = |node: usize| {
            (node < sources && room[node] > 0).then(|| (Fraction::ZERO, node, Vec::new()))
        };
        // For each node: the best gain on reaching it, the slot it began at, and the links taken.
        let mut best = (0..room.len()).map(start).collect_vec();
        for (_, (link, &(slot, time, value))) in iproduct!(0..room.len(), links.iter().enumerate())
        {
            for (from, to, undo) in [(slot, time, false), (time, slot, true)] {
                let Some((gain, origin, path)) =
                    best[from].as_ref().filter(|_| !undo || used[link] > 0)
                else {
                    continue;
                };
                let gain = if undo { gain - value } else { gain + value };
                if best[to].as_ref().is_none_or(|known| gain > known.0) {
                    best[to] = Some((gain, *origin, [&path[..], &[(link, undo)]].concat()));
                }
            }
        }
        let ends = (sources..room.len())
            .filter(|&end| room[end] > 0)
            .filter_map(|end| Some((best[end].take()?, end)));
        let Some(((_, origin, path), end)) = ends.max().filter(|chain| chain.0.0 > Fraction::ZERO)
        else {
            return used;
        };
        let undone = path.iter().filter(|step| step.1).map(|step| used[step.0]);
        let amount = undone.fold(room[origin].min(room[end]), u32::min);
        room[origin] -= amount;
        room[end] -= amount;
        path.into_iter().for_each(
            |(link, undo)| if undo { used[link] -= amount } else { used[link] += amount },
        );
    }
}
