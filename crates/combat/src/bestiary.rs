//! Monsters with challenge ratings, and the encounters that fit a budget.

use crate::fight::Fighter;
use itertools::Itertools;
use permille_config::lists as check;
use permille_config::order::Ordered;
use permille_config::{Fault, Int, Within};
use permille_math::Ratio;
use serde::{Deserialize, Serialize};

const MAX_ENCOUNTERS: usize = 2000;
const MAX_STEPS: u32 = 5_000_000;

/// A fighter with a rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Monster"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Monster {
    /// How it fights.
    fighter: Fighter,
    /// Its challenge rating, such as "1/4".
    challenge: Ratio,
    /// Any words to filter by, such as its type and habitat.
    #[serde(default)]
    tags: Vec<String>,
}

impl Monster {
    /// How it fights.
    pub fn fighter(&self) -> &Fighter {
        &self.fighter
    }

    /// Its challenge rating.
    pub fn challenge(&self) -> Ratio {
        self.challenge
    }
}

/// Which monsters to take. Letter case does not matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "MonsterFilter")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Filter {
    /// Tags that it must all have.
    #[serde(default)]
    tags: Vec<String>,
    /// Tags that it must not have.
    #[serde(default)]
    without: Vec<String>,
    /// Text that its name must hold.
    name: Option<String>,
    /// Its least rating.
    min_challenge: Option<Ratio>,
    /// Its greatest rating.
    max_challenge: Option<Ratio>,
}

/// What an encounter may hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "EncounterBudget")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Budget {
    /// The most that its ratings may add up to.
    challenge: Ratio,
    /// The least: the same unless set.
    min_challenge: Option<Ratio>,
    /// The most monsters.
    #[serde(default)]
    max_monsters: Int<1, 100, 8>,
    /// The most different monsters.
    #[serde(default)]
    max_kinds: Int<1, 20, 3>,
}

/// Some monsters met together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Encounter<'a> {
    /// Each monster, and how many of it.
    pub monsters: Vec<(&'a Monster, u32)>,
    /// The sum of their ratings.
    pub challenge: Ratio,
}

impl Encounter<'_> {
    /// Its monsters as a side of a battle.
    ///
    /// # Errors
    /// If there are too many of one.
    pub fn enemies(&self) -> Result<Vec<Fighter>, Fault> {
        self.monsters.iter().map(|(monster, count)| monster.fighter.times(*count)).collect()
    }
}

/// A checked list of monsters.
#[derive(Clone, Debug)]
pub struct Bestiary(Vec<Monster>);

impl Bestiary {
    /// Checks the names and the ratings. A fault's path starts with `monsters`.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(monsters: Vec<Monster>) -> Result<Self, Fault> {
        let names = monsters.iter().map(|monster| &monster.fighter.name);
        check::names_at("monsters", "fighter.name", names, 10_000)?;
        for (at, Monster { fighter, challenge, .. }) in monsters.iter().enumerate() {
            if *challenge < Ratio::ZERO
                || *challenge > 1_000_000.into()
                || challenge.denominator() > 1000
            {
                let message = "expected a rating from 0 to 1,000,000, in thousandths at the finest";
                return Err(Fault::at(format_args!("monsters.{at}.challenge"), message));
            }
            if fighter.count.get() > 1 {
                let path = format_args!("monsters.{at}.fighter.count");
                return Err(Fault::at(path, "the budget decides how many of each there are"));
            }
        }
        Ok(Self(monsters))
    }

    /// The monsters that pass a filter. A tag that no monster has is a fault.
    ///
    /// # Errors
    /// If the filter names a tag that no monster has.
    pub fn select(&self, filter: &Filter) -> Result<Vec<&Monster>, Fault> {
        let known = self.0.iter().flat_map(|monster| &monster.tags).ordered().dedup().collect_vec();
        for (key, tags) in [("tags", &filter.tags), ("without", &filter.without)] {
            check::count(key, tags.len(), 0..=100)?;
            for (at, tag) in tags.iter().enumerate() {
                check::find("tag", tag, known.iter().copied()).within(at).within(key)?;
            }
        }
        let passes = |monster: &&Monster| {
            let has =
                |tag: &String| monster.tags.iter().any(|own| own.eq_ignore_ascii_case(tag.trim()));
            filter.tags.iter().all(has)
                && !filter.without.iter().any(has)
                && filter
                    .name
                    .iter()
                    .all(|part| monster.fighter.name.to_lowercase().contains(&part.to_lowercase()))
                && filter.min_challenge.is_none_or(|least| monster.challenge >= least)
                && filter.max_challenge.is_none_or(|most| monster.challenge <= most)
        };
        Ok(self.0.iter().filter(passes).collect())
    }
}

impl Budget {
    /// Every encounter of these monsters that fits. More than 2,000 is a fault.
    ///
    /// # Errors
    /// If the budget makes no sense, or too many encounters fit it.
    pub fn encounters<'a>(&self, monsters: &[&'a Monster]) -> Result<Vec<Encounter<'a>>, Fault> {
        let least = self.min_challenge.unwrap_or(self.challenge);
        if least > self.challenge {
            return Err(Fault::at("minChallenge", "this is above `challenge`"));
        }
        let too_many = || {
            Fault::new("there are too many encounters to list")
                .with_help("filter the monsters, or lower `maxKinds` or `maxMonsters`")
        };
        let empty = Encounter { monsters: Vec::new(), challenge: Ratio::ZERO };
        let (mut open, mut found, mut steps) = (vec![(empty, 0)], Vec::new(), 0);
        while let Some((encounter, from)) = open.pop() {
            let room =
                self.max_monsters.u32() - encounter.monsters.iter().map(|kind| kind.1).sum::<u32>();
            let more = if encounter.monsters.len() < self.max_kinds.usize() {
                from..monsters.len()
            } else {
                0..0
            };
            for at in more.rev() {
                let mut challenge = encounter.challenge;
                for count in 1..=room {
                    steps += 1;
                    challenge = challenge
                        .checked_add(monsters[at].challenge)
                        .filter(|_| steps < MAX_STEPS)
                        .ok_or_else(too_many)?;
                    if challenge > self.challenge {
                        break;
                    }
                    let monsters = [&encounter.monsters[..], &[(monsters[at], count)]].concat();
                    open.push((Encounter { monsters, challenge }, at + 1));
                }
            }
            if encounter.challenge >= least && !encounter.monsters.is_empty() {
                found.push(encounter);
            }
            if found.len() > MAX_ENCOUNTERS || open.len() > 200_000 {
                return Err(too_many());
            }
        }
        Ok(found)
    }
}
