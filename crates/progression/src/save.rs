//! A player as versioned JSON. All is kept by name, so the rules may be retuned or gain things in between.

use crate::journey::Journey;
use crate::live::MAX_SECONDS;
use crate::rules::Prize;
use crate::state::{Pending, Timer};
use crate::{MAX_AMOUNT, Progression, ProgressionState};
use permille_config::{Fault, LoadError, save};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Version 1 has no `clocks` and no `journey`.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Saved {
    seconds: u64,
    days_played: u32,
    has_won: bool,
    resources: BTreeMap<String, i64>,
    /// The times taken today, and when it is ready.
    timers: BTreeMap<String, (u32, u64)>,
    /// When each is due, its action, and its amounts.
    pending: Vec<(u64, String, Amounts)>,
    pity: BTreeMap<String, (u64, u32)>,
    /// All the pulls on each banner that has a spark.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pulls: BTreeMap<String, u64>,
    milestones: BTreeMap<String, u32>,
    /// When each resource began to regain its next.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    clocks: BTreeMap<String, u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    journey: Option<Journey>,
}

type Amounts = Vec<(String, i64)>;

fn place<'a>(
    what: &str,
    name: &str,
    mut names: impl Iterator<Item = &'a String>,
) -> Result<usize, LoadError> {
    names.position(|own| own == name).ok_or_else(|| {
        LoadError::OtherRules(Fault::new(format_args!("there is no {what} `{name}`")))
    })
}

impl Progression {
    /// A player's save.
    pub fn save(&self, player: &ProgressionState) -> String {
        let rules = &self.0;
        let name = |prize: Prize| {
            rules
                .names
                .prizes
                .iter()
                .enumerate()
                .find(|(index, _)| rules.names.prize(*index) == prize)
                .map(|(_, name)| name.clone())
                .unwrap_or_default()
        };
        let pending = |pending: &Pending| {
            (
                pending.due,
                rules.actions[pending.action].name.clone(),
                pending.amounts.iter().map(|&(prize, amount)| (name(prize), amount)).collect(),
            )
        };
        let timers = rules
            .actions
            .iter()
            .zip(&player.timers)
            .filter(|(_, timer)| **timer != Timer::default());
        save::seal(
            VERSION,
            Saved {
                clocks: (rules.regaining.iter().map(|&at| rules.resources[at].name.clone()))
                    .zip(player.clocks.iter().copied())
                    .collect(),
                journey: Some(player.journey.clone()),
                seconds: player.seconds,
                days_played: player.days_played,
                has_won: player.has_won,
                resources: rules
                    .resources
                    .iter()
                    .map(|resource| resource.name.clone())
                    .zip(player.values.iter().copied())
                    .collect(),
                timers: timers
                    .map(|(action, timer)| {
                        (action.name.clone(), (timer.taken_today, timer.ready_at))
                    })
                    .collect(),
                pending: player.pending.iter().map(pending).collect(),
                pity: rules
                    .banners
                    .iter()
                    .map(|banner| banner.name.clone())
                    .zip(player.pity.iter().map(|pity| (pity.failures, pity.misses)))
                    .collect(),
                pulls: rules
                    .banners
                    .iter()
                    .zip(&player.pity)
                    .filter(|(_, pity)| pity.pulls > 0)
                    .map(|(banner, pity)| (banner.name.clone(), pity.pulls))
                    .collect(),
                milestones: rules
                    .milestones
                    .iter()
                    .map(|(name, _)| name.clone())
                    .zip(player.reached.iter().copied())
                    .collect(),
            },
        )
    }

    /// The player as they were saved.
    ///
    /// # Errors
    /// If the save is damaged or newer, or holds a resource, a banner or a reward that these rules lack.
    pub fn load(&self, save: impl AsRef<[u8]>) -> Result<ProgressionState, LoadError> {
        let version =
            save::version(save.as_ref()).filter(|&version| version == 1).unwrap_or(VERSION);
        let (rules, saved): (_, Saved) = (&self.0, save::open(version, save.as_ref())?);
        let check = |is_sound: bool| {
            is_sound.then_some(()).ok_or_else(|| {
                LoadError::Damaged(Fault::new("a time or an amount is out of range"))
            })
        };
        check(
            saved.seconds <= MAX_SECONDS
                && saved.resources.values().all(|amount| (0..=MAX_AMOUNT).contains(amount))
                && saved.clocks.values().all(|&since| since <= saved.seconds)
                && saved.journey.as_ref().is_none_or(|own| {
                    own.away.max(own.left_at) <= MAX_SECONDS && own.spent_of_budget >= 0
                })
                && saved.pending.is_sorted_by_key(|pending| pending.0),
        )?;
        let mut player = ProgressionState {
            seconds: saved.seconds,
            days_played: saved.days_played,
            has_won: saved.has_won,
            ..self.new_player()
        };
        player.values[rules.resources.len()] = player.day() as i64;
        let actions = || rules.actions.iter().map(|action| &action.name);
        for (name, amount) in saved.resources {
            player.values[place(
                "resource",
                &name,
                rules.resources.iter().map(|resource| &resource.name),
            )?] = amount;
        }
        for (name, (failures, misses)) in saved.pity {
            check(failures <= u32::MAX.into())?;
            let at = place("banner", &name, rules.banners.iter().map(|banner| &banner.name))?;
            let pity = &mut player.pity[at];
            (pity.failures, pity.misses) = (failures, misses);
            pity.pulls = saved.pulls.get(&name).copied().unwrap_or(0);
        }
        // A timer or a milestone that the rules have dropped is no loss to the player.
        for (name, (taken_today, ready_at)) in saved.timers {
            if let Ok(action) = place("action", &name, actions()) {
                player.timers[action] = Timer { taken_today, ready_at };
            }
        }
        for (reached, (name, _)) in player.reached.iter_mut().zip(&rules.milestones) {
            *reached = saved.milestones.get(name).copied().unwrap_or(0);
        }
        for (due, action, named) in saved.pending {
            let mut amounts = Vec::new();
            for (name, amount) in named {
                let prize = rules.names.prize(place("reward", &name, rules.names.prizes.iter())?);
                check(matches!(prize, Prize::Resource(_)) || (0..=1000).contains(&amount))?;
                amounts.push((prize, amount));
            }
            player.pending.push(Pending {
                due,
                action: place("action", &action, actions())?,
                amounts,
            });
        }
        for (clock, resource) in
            player.clocks.iter_mut().zip(rules.regaining.iter().map(|&at| &rules.resources[at]))
        {
            // With no clock of its own, it gained at multiples of its period. A shorter period brings no back pay.
            let since = saved.clocks.get(&resource.name).copied().unwrap_or(0);
            *clock = saved.seconds - (saved.seconds - since) % resource.regain;
        }
        let is_measured_alike =
            saved.journey.as_ref().is_some_and(|own| own.spans.len() == rules.spans());
        player.journey = saved.journey.unwrap_or_default();
        if !is_measured_alike {
            player.journey.gained_at = saved.seconds;
            rules.mark_start(&mut player).map_err(LoadError::OtherRules)?;
        }
        Ok(player)
    }
}
