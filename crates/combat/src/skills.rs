//! Skill trees, in which a skill needs all of its parents.

use itertools::Itertools;
use permille_config::lists as check;
use permille_config::order::Ordered;
use permille_config::{Fault, FaultKind, Int, Within};
use permille_dice::Count;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_STEPS: usize = 20_000_000;

/// Skills and the points to buy them with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "SkillTree"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TreeConfig {
    /// The skills, in any order.
    skills: Vec<Skill>,
    /// The points that a character has.
    points: Int<0, 1_000_000>,
    /// The price of each point refunded.
    #[serde(default)]
    respec_price: Int<0, 1_000_000_000>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Skill"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Skill {
    /// What it is called.
    name: String,
    /// Its cost in points.
    #[serde(default)]
    cost: Int<0, 1000, 1>,
    /// The skills that must all be learnt first.
    #[serde(default)]
    requires: Vec<String>,
    /// What it is worth to a character, in any unit, for comparing builds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<Int<0, 1_000_000_000>>,
}

/// A checked tree. Skills are numbered as the config lists them; another number panics.
#[derive(Clone, Debug)]
pub struct Tree {
    config: TreeConfig,
    parents: Vec<Vec<usize>>,
    /// Parents before children, and each branch together.
    order: Vec<usize>,
}

/// The skills that a character has.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Build(BTreeSet<usize>);

impl Build {
    /// The skills' numbers, rising.
    pub fn skills(&self) -> impl Iterator<Item = usize> {
        self.0.iter().copied()
    }
}

/// What giving up a skill takes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refund {
    /// The skill and all that needed it.
    pub skills: Vec<usize>,
    /// The points given back.
    pub points: u64,
    /// What that costs.
    pub price: u64,
}

impl Tree {
    /// Reads a tree from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the names, and that there is no cycle.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: TreeConfig) -> Result<Self, Fault> {
        let names = check::names("skills", config.skills.iter().map(|skill| &skill.name), 1000)?;
        let mut parents = Vec::new();
        for (at, skill) in config.skills.iter().enumerate() {
            let key = format!("skills.{at}.requires");
            check::count(&key, skill.requires.len(), 0..=32)?;
            let find = |(n, name): (usize, &String)| {
                permille_config::choose("skill", name, &names).within(n).within(&key)
            };
            parents.push(skill.requires.iter().enumerate().map(find).try_collect()?);
        }
        check::order("skills", &parents, &names)?;
        let (mut order, mut placed) = (Vec::new(), vec![false; names.len()]);
        let mut ready = parents.iter().positions(Vec::is_empty).rev().collect_vec();
        while let Some(skill) = ready.pop() {
            placed[skill] = true;
            order.push(skill);
            ready.extend(
                parents
                    .iter()
                    .positions(|own| own.contains(&skill) && own.iter().all(|&p| placed[p]))
                    .rev(),
            );
        }
        Ok(Self { config, parents, order })
    }

    /// Each skill's name.
    pub fn names(&self) -> Vec<&str> {
        self.config.skills.iter().map(|skill| skill.name.as_str()).collect()
    }

    /// The skills that this one needs directly.
    pub fn parents(&self, skill: usize) -> &[usize] {
        &self.parents[skill]
    }

    /// The points that a character has.
    pub fn points(&self) -> u64 {
        self.config.points.u64()
    }

    /// What these skills cost together.
    pub fn cost(&self, skills: impl IntoIterator<Item = usize>) -> u64 {
        skills.into_iter().map(|skill| self.config.skills[skill].cost.u64()).sum()
    }

    /// The cheapest way to all of the goals, in an order in which it can be learnt.
    pub fn route(&self, goals: &[usize]) -> Vec<usize> {
        let mut needed = vec![false; self.order.len()];
        goals.iter().for_each(|&goal| needed[goal] = true);
        for &skill in self.order.iter().rev() {
            if needed[skill] {
                self.parents[skill].iter().for_each(|&parent| needed[parent] = true);
            }
        }
        self.order.iter().copied().filter(|&skill| needed[skill]).collect()
    }

    /// Adds a skill to a build, if its parents are there and the points suffice.
    ///
    /// # Errors
    /// With the kind `AlreadyOwned`, `Locked` if a parent is missing, or `CannotAfford`.
    pub fn learn(&self, build: &mut Build, skill: usize) -> Result<(), Fault> {
        let name = |skill: usize| &self.config.skills[skill].name;
        let spent = self.cost(build.skills().chain([skill]));
        if build.0.contains(&skill) {
            Err(Fault::new(format_args!("`{}` is already learnt", name(skill)))
                .with_kind(FaultKind::AlreadyOwned))
        } else if let Some(&parent) =
            self.parents[skill].iter().find(|parent| !build.0.contains(parent))
        {
            Err(Fault::new(format_args!("`{}` needs `{}`", name(skill), name(parent)))
                .with_kind(FaultKind::Locked))
        } else if spent > self.points() {
            Err(Fault::new(format_args!(
                "`{}` would take {spent} points of {}",
                name(skill),
                self.points()
            ))
            .with_kind(FaultKind::CannotAfford))
        } else {
            build.0.insert(skill);
            Ok(())
        }
    }

    /// Takes a skill out of a build, with every skill that needed it.
    pub fn refund(&self, build: &mut Build, skill: usize) -> Refund {
        let mut skills = Vec::new();
        for &other in &self.order {
            if (other == skill
                || self.parents[other].iter().any(|parent| !build.0.contains(parent)))
                && build.0.remove(&other)
            {
                skills.push(other);
            }
        }
        let points = self.cost(skills.iter().copied());
        Refund { skills, points, price: points * self.config.respec_price.u64() }
    }

    /// How many skills the longest chain to each skill has, itself included.
    pub fn depths(&self) -> Vec<u32> {
        let mut depths = vec![0; self.order.len()];
        for &skill in &self.order {
            depths[skill] =
                1 + self.parents[skill].iter().map(|&parent| depths[parent]).max().unwrap_or(0);
        }
        depths
    }

    /// The sum of a build's `value`s, if any skill of the tree has one.
    pub fn value(&self, build: &Build) -> Option<u64> {
        let value = |skill: usize| self.config.skills[skill].value.map(Int::u64);
        (0..self.order.len())
            .any(|skill| value(skill).is_some())
            .then(|| build.skills().filter_map(value).sum())
    }

    /// The build of a player who always heads for the deepest skill that the points left can reach.
    pub fn deep_build(&self) -> Build {
        self.greedy_build(|depth| -i64::from(depth))
    }

    /// The build of one who always takes the shallowest.
    pub fn wide_build(&self) -> Build {
        self.greedy_build(i64::from)
    }

    /// Among skills of one depth, the more valuable comes first.
    fn greedy_build(&self, rank: impl Fn(u32) -> i64) -> Build {
        let (depths, mut build) = (self.depths(), Build::default());
        for goal in (0..depths.len()).ordered_by_key(|&skill| {
            (rank(depths[skill]), std::cmp::Reverse(self.config.skills[skill].value))
        }) {
            let wider = Build(build.skills().chain(self.route(&[goal])).collect());
            if self.cost(wider.skills()) <= self.points() {
                build = wider;
            }
        }
        build
    }

    /// Every build that the points allow, the empty one included. It is lazy: there may be very many.
    pub fn builds(&self) -> impl Iterator<Item = Build> {
        let mut open = vec![(Build::default(), 0)];
        std::iter::from_fn(move || {
            let (build, from) = open.pop()?;
            let left = self.points() - self.cost(build.skills());
            for (at, &skill) in self.order.iter().enumerate().skip(from).rev() {
                if self.cost([skill]) <= left
                    && self.parents[skill].iter().all(|parent| build.0.contains(parent))
                {
                    open.push((Build(build.skills().chain([skill]).collect()), at + 1));
                }
            }
            Some(build)
        })
    }

    /// How many builds spend each number of points, whatever the budget.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn builds_by_points(&self) -> Result<Vec<Count>, Fault> {
        // Builds that rule out the same later skills have the same futures, so they count as one.
        let (mut states, mut steps) = (BTreeMap::from([(BTreeSet::new(), vec![Count::ONE])]), 0);
        for &skill in &self.order {
            let children = self.parents.iter().positions(|own| own.contains(&skill)).collect_vec();
            let mut next = BTreeMap::<BTreeSet<usize>, Vec<Count>>::new();
            for (mut barred, counts) in states {
                steps += counts.len() + 10 * (barred.len() + children.len()) + 20;
                if steps > MAX_STEPS {
                    return Err(Fault::new("this tree is too tangled to count its builds"));
                }
                let taken =
                    (!barred.remove(&skill)).then(|| (barred.clone(), self.cost([skill]) as usize));
                barred.extend(&children);
                for (barred, cost) in taken.into_iter().chain([(barred, 0)]) {
                    let sums = next.entry(barred).or_default();
                    sums.resize(sums.len().max(counts.len() + cost), Count::ZERO);
                    sums[cost..]
                        .iter_mut()
                        .zip(&counts)
                        .for_each(|(sum, count)| *sum += count.clone());
                }
            }
            states = next;
        }
        Ok(states.into_values().next().unwrap_or_default())
    }
}
