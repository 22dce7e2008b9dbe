//! Finds triggers that would set each other off for ever, within one move.

use crate::match3::kind::PieceOrSpecial;
use crate::match3::level::Level;
use crate::match3::level::triggers::{Action, Effect, Total, Trigger, When};
use permille_config::Fault;

/// A bit for each trigger.
type Triggers = u128;

/// The first trigger that is part of such a loop.
pub(super) fn find(level: &Level) -> Option<(usize, Fault)> {
    let triggers = &level.triggers;
    let those = |is_so: &dyn Fn(usize) -> bool| {
        (0..triggers.len()).filter(|&n| is_so(n)).fold(0, |all: Triggers, n| all | 1 << n)
    };
    let next: Vec<_> = triggers
        .iter()
        .map(|from| {
            those(&|to| {
                from.effects.iter().any(|effect| sets_off(level, (from, effect), &triggers[to]))
            })
        })
        .collect();
    let mut suspects = those(&|_| true);
    loop {
        // What each leads to, through any number of other suspects.
        let mut later: Vec<_> = next.iter().map(|&next| next & suspects).collect();
        for via in 0..later.len() {
            for from in 0..later.len() {
                later[from] |= if later[from] >> via & 1 == 1 { later[via] } else { 0 };
            }
        }
        let goes_on = |index: usize| {
            let circle = (0..triggers.len())
                .filter(|&other| later[index] >> other & later[other] >> index & 1 == 1);
            let mut effects = circle.flat_map(|other| &triggers[other].effects);
            later[index] >> index & 1 == 1
                && (!runs_out(level, &triggers[index])
                    || effects.any(|effect| renews(effect, &triggers[index])))
        };
        match those(&goes_on) {
            0 => return None,
            same if same == suspects => break,
            fewer => suspects = fewer,
        }
    }
    let owner = |index: usize| {
        triggers[index]
            .owner
            .map_or("the level".to_owned(), |kind| format!("`{}`", level.kinds[kind].name))
    };
    let mut owners: Vec<_> =
        (0..triggers.len()).filter(|&index| suspects >> index & 1 == 1).map(owner).collect();
    owners.dedup();
    let fault = Fault::new(format_args!(
        "the triggers of {} can set each other off for ever",
        owners.join(" and ")
    ))
    .with_help("limit one with `by` or `every`, or let its piece break");
    Some((suspects.trailing_zeros() as usize, fault))
}

/// Whether an effect can set a trigger off at once.
fn sets_off(level: &Level, (from, effect): (&Trigger, &Effect), trigger: &Trigger) -> bool {
    let is_target = trigger.owner.is_some_and(|kind| effect.of.unwrap_or(0) >> kind & 1 == 1);
    let kind = trigger.owner.map(|kind| &level.kinds[kind]);
    // A blast passes over the unbreakable kind that made it.
    let is_blasted = effect.is_blast()
        && kind
            .is_some_and(|kind| kind.hit_by.blast && (kind.wears || from.owner != trigger.owner));
    let is_damaged = is_target && matches!(effect.action, Action::Damage(_));
    match (trigger.when, &effect.action) {
        (When::Hit { by, color: None, every: 1 }, _) => {
            is_damaged && by.is_none() || is_blasted && by.is_none_or(|by| by.blast)
        }
        (When::Broken, _) => is_damaged || is_blasted,
        (When::Counter { counter, rising, .. }, &Action::Add(total, step)) => {
            step != 0
                && (step > 0) == rising
                && counter.map_or(total == Total::Own && is_target, |counter| {
                    total == Total::Counter(counter)
                })
        }
        _ => false,
    }
}

/// Whether a trigger uses up something each time: a piece, a hit, or the way to a counter's value.
fn runs_out(level: &Level, trigger: &Trigger) -> bool {
    !matches!(trigger.when, When::Hit { .. })
        || trigger.owner.is_some_and(|kind| level.kinds[kind].wears)
}

/// Whether an effect gives back what a trigger uses up.
fn renews(effect: &Effect, trigger: &Trigger) -> bool {
    match (trigger.when, &effect.action) {
        (When::Counter { counter, rising, .. }, &Action::Add(total, step)) => {
            step != 0 && (step > 0) != rising && total == counter.map_or(Total::Own, Total::Counter)
        }
        (When::Counter { .. }, _) => false,
        _ => effect
            .products()
            .any(|product| trigger.owner.map(PieceOrSpecial::Piece) == Some(product)),
    }
}
