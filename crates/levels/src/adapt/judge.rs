//! From a reply to a verdict: legal, unlocked, valid, no new shortcut, and of some help.

use super::{Adapter, Change, locks::broken_locks, proposal};
use crate::{Check, Finding, Grade, Kind, Level, Rule, Shortcut, Survey, Tier, Verdict};
use permille_config::{Fault, choose};
use serde::Serialize;
use std::sync::{Arc, PoisonError};

const MAX_KEPT: usize = 1024;

/// One version of a level, validated and played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Version {
    /// The level.
    #[serde(skip)]
    pub level: Level,
    /// The whole text of its file.
    #[serde(skip)]
    pub text: String,
    /// The frames that the game must add to its coyote time.
    pub jump_window_frames: u8,
    /// What the validator found.
    pub check: Check,
    /// How each agent did, from low to high. They play only a level that passes.
    pub tiers: Vec<Tier>,
    /// The landmarks that can be skipped.
    pub shortcuts: Vec<Shortcut>,
    #[serde(skip)]
    pub(super) values: Vec<i32>,
    #[serde(skip)]
    pub(super) order: Vec<String>,
}

/// A proposal and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProposalRound")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Round {
    /// Whether it is the chain's own fall-back.
    pub fall_back: bool,
    /// The changes that were understood.
    pub changes: Vec<Change>,
    /// The proposer's reason, which is not checked.
    pub reason: String,
    /// Why it was refused: none if it was accepted.
    pub findings: Vec<Finding>,
    /// The level that it gives, if its changes are legal.
    #[serde(skip)]
    pub version: Option<Arc<Version>>,
}

impl Round {
    pub(super) fn refused(rule: Rule, why: impl std::fmt::Display) -> Self {
        let findings = vec![Finding::new(rule, None, why)];
        Self {
            fall_back: false,
            changes: Vec::new(),
            reason: String::new(),
            findings,
            version: None,
        }
    }

    /// Whether it keeps every rule.
    pub fn is_accepted(&self) -> bool {
        self.findings.is_empty()
    }
}

impl Adapter {
    /// The level at these values. Searching is dear and proposers repeat, so results are kept.
    pub(super) fn version(&self, values: &[i32]) -> Result<Arc<Version>, Fault> {
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(version) = kept().get(values) {
            return Ok(version.clone());
        }
        let (config, original) = (&self.config, self.knobs.original());
        let (file, world) = self.knobs.build(&self.file, &config.level, values)?;
        let survey = Survey::new(world);
        // The intended order is that of the designer's own level.
        let order = if values == original {
            survey.landmark_order()
        } else {
            self.version(&original)?.order.clone()
        };
        let trials = if survey.check.verdict == Verdict::Pass { config.trials.u32() } else { 0 };
        let play = |skill| survey.play(skill, self.seed, trials, config.lives.u32());
        let version = Arc::new(Version {
            text: file.text(),
            jump_window_frames: self.knobs.window(values),
            tiers: Grade::ALL.into_iter().filter(|_| trials > 0).map(play).collect(),
            shortcuts: if trials > 0 {
                survey.shortcuts(&order, self.seed, trials)
            } else {
                Vec::new()
            },
            values: values.to_vec(),
            order,
            check: survey.check,
            level: survey.world.level,
        });
        let mut kept = kept();
        if kept.len() >= MAX_KEPT.min((256 << 20) / version.text.len()) {
            kept.retain(|values, _| *values == original);
        }
        kept.insert(values.to_vec(), version.clone());
        Ok(version)
    }

    pub(super) fn judge_reply(&self, reply: &str, now: &Version, tier: Grade) -> Round {
        let (wishes, reason) = match proposal::read(reply) {
            Ok(proposal) => proposal,
            Err(fault) => return Round::refused(Rule::Malformed, fault),
        };
        let names: Vec<_> = self.knobs.all.iter().map(|knob| knob.name.as_str()).collect();
        let (mut moves, mut findings) = (Vec::new(), Vec::new());
        for wish in wishes.iter().take(16) {
            match choose("knob", &wish.knob, &names) {
                Ok(knob) if self.knobs.is_window(knob) => {
                    findings.push(Finding::new(Rule::Locked, None, "the physics are locked"));
                }
                Ok(knob) => moves.push((knob, wish.to.get() as i32)),
                Err(fault) => {
                    findings.push(Finding::new(Rule::IllegalChange, None, fault.message()))
                }
            }
        }
        Round { reason, ..self.judge(&moves, findings, now, tier) }
    }

    /// Judges moves of knobs, each a knob's number and its new value.
    pub(super) fn judge(
        &self,
        moves: &[(usize, i32)],
        mut findings: Vec<Finding>,
        now: &Version,
        tier: Grade,
    ) -> Round {
        let mut values = now.values.clone();
        moves.iter().for_each(|&(knob, to)| values[knob] = to);
        if findings.is_empty() || !moves.is_empty() {
            findings.extend(self.illegal(moves, &now.values, &values));
        }
        let version = findings.is_empty().then(|| self.version(&values)).and_then(|built| {
            built
                .map_err(|fault| {
                    findings.push(Finding::new(Rule::IllegalChange, None, fault.message()))
                })
                .ok()
        });
        findings.extend(version.iter().flat_map(|new| self.faults(now, new, tier)));
        let change = |&(knob, to): &(usize, i32)| Change {
            knob: self.knobs.all[knob].name.clone(),
            from: now.values[knob],
            to,
        };
        let changes = moves.iter().map(change).collect();
        Round { fall_back: false, changes, reason: String::new(), findings, version }
    }

    pub(super) fn illegal(&self, moves: &[(usize, i32)], old: &[i32], new: &[i32]) -> Vec<Finding> {
        let (limits, knobs, mut findings) = (&self.config.limits, &self.knobs, Vec::new());
        let mut refuse =
            |at, why: String| findings.push(Finding::new(Rule::IllegalChange, at, why));
        if !(1..=limits.changes.usize()).contains(&moves.len()) {
            refuse(
                None,
                format!("expected 1 to {} changes, found {}", limits.changes, moves.len()),
            );
        }
        for (at, &(number, to)) in moves.iter().enumerate() {
            let super::Knob { name, min, max, at: place, .. } = &knobs.all[number];
            if moves[..at].iter().any(|earlier| earlier.0 == number) {
                refuse(*place, format!("`{name}` is changed twice"));
            } else if !(min..=max).contains(&&to) {
                refuse(*place, format!("`{name}` may be {min} to {max}, not {to}"));
            } else if to == old[number] {
                refuse(*place, format!("`{name}` is {to} already"));
            } else if to.abs_diff(old[number]) > limits.step.u32() {
                refuse(*place, format!("`{name}` may move by {} at a time", limits.step));
            }
        }
        let drift: u32 = knobs.all.iter().zip(new).map(|(knob, to)| to.abs_diff(knob.value)).sum();
        if drift > limits.drift.u32() {
            refuse(
                None,
                format!(
                    "the level would be {drift} from the original, and may be {}",
                    limits.drift
                ),
            );
        }
        let added = (0..new.len()).filter(|&knob| knobs.is_checkpoint(knob) && new[knob] > 0);
        if added.count() > limits.checkpoints.usize() {
            refuse(None, format!("added checkpoints are capped at {}", limits.checkpoints));
        }
        findings
    }

    fn faults(&self, now: &Version, new: &Version, tier: Grade) -> Vec<Finding> {
        let locked = |(at, what)| Finding::new(Rule::Locked, at, format_args!("{what} is locked"));
        let mut findings: Vec<_> = broken_locks(&self.original, &new.level, &self.config.locks)
            .into_iter()
            .map(locked)
            .collect();
        findings.extend(new.check.findings.iter().cloned());
        let level = &new.level;
        for enemy in level.all(Kind::Enemy).filter(|enemy| !now.level.entities.contains(enemy)) {
            let (sweep, route) = (enemy.sweep().grown(level.tile / 2), &now.check.route);
            let on =
                |&(x, y): &(i32, i32)| sweep.overlaps(crate::Rect { x, y, width: 1, height: 1 });
            if route.iter().flat_map(|route| &route.points).any(on) {
                findings.push(Finding::new(
                    Rule::EnemyOnRoute,
                    level.place(enemy),
                    "an enemy would be on the route",
                ));
            }
        }
        let known = |cut: &&Shortcut| now.shortcuts.iter().any(|old| old.skips == cut.skips);
        for Shortcut { skips, at, wins } in new.shortcuts.iter().filter(|cut| !known(cut)) {
            let trials = self.config.trials;
            let message = format_args!(
                "the high-skill agent now skips `{skips}`, in {wins} of {trials} tries"
            );
            findings.push(Finding::new(Rule::Shortcut, *at, message));
        }
        if let Some(after) = new.tiers.get(tier as usize).map(|tier| tier.pass_permille) {
            let before = now.tiers.get(tier as usize).map_or(0, |tier| tier.pass_permille);
            let gain = self.config.limits.gain_permille.u64();
            if after < before + gain {
                let message = format_args!(
                    "the player's agent passes {after}‰ against {before}‰, and must gain {gain}‰"
                );
                findings.push(Finding::new(Rule::NoHelp, None, message));
            }
        }
        findings
    }
}
