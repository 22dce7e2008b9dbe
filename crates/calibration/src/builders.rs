//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { struct FlowBuilder "The pass rates between which a level is neither dull nor daunting." {
    bored_above_permille "boredAbovePermille" (impl permille_config::NumberOrText) "Players are bored by a level passed more often than this.";
    anxious_below_permille "anxiousBelowPermille" (impl permille_config::NumberOrText) "Players are anxious on a level passed less often than this.";
} }

permille_config::builder! { struct CurveBuilder "A straight-line model of pass rate, and the targets to solve it for." {
    game "game" (&str) "The game's name, for the report.";
    ability_start "abilityStart" (i64) "The player's ability at the first level.";
    ability_gain_per_level "abilityGainPerLevel" (i64) "What each level adds to it.";
    slope_num "slopeNum" (i64) "A point of ability over difficulty is worth `slopeNum / slopeDen` permille.";
    slope_den "slopeDen" (i64) "See `slopeNum`.";
    pass_mid_permille "passMidPermille" (i64) "The pass rate when ability equals difficulty.";
    pass_min_permille "passMinPermille" (i64) "The lowest pass rate that the model gives.";
    pass_max_permille "passMaxPermille" (i64) "The highest pass rate that the model gives.";
    jitter_pass_max "jitterPassMax" (i64) "The most that jitter moves a target, either way, in permille.";
    tolerance_permille "tolerancePermille" (i64) "How far the modelled rate may be from its target.";
    level_count "levelCount" (i64) "How many levels there are.";
    target_pass_start "targetPassStart" (i64) "The first level's target, in permille.";
    target_pass_end "targetPassEnd" (i64) "The last level's target, in permille.";
    rng_multiplier "rngMultiplier" (i64) "The multiplier of the generator that makes the jitter.";
    rng_increment "rngIncrement" (i64) "Its increment.";
    flow "flow" (FlowBuilder) "The pass rates between which a level is in flow.";
} }

permille_config::builder! { start CurveBuilder for crate::Curve }

permille_config::builder! { build CurveBuilder() -> crate::Curve = |config| crate::Curve::new(config) }

permille_config::builder! { struct KnobBuilder "Something that may be tuned: a range with a step, or a list of choices." {
    path "path" (&str) "Where it is in the config, such as `goals.0.collect.count` or `enemies.dragon.hp`.";
    scale "scale" (bool) "Makes it a factor of every value that its path matches, in which `*` is any one step, `**` any number of steps, and `hp|attack` either key.";
    min "min" (impl permille_config::NumberOrText) "Its least value.";
    max "max" (impl permille_config::NumberOrText) "Its greatest value.";
    step "step" (impl permille_config::NumberOrText) "The distance between its values: 1 unless set, or 0.01 for a scale.";
    choices "choices" (&[permille_config::Value]) "Values in no order, in place of a range.";
    weight "weight" (impl permille_config::NumberOrText) "How much moving it from the template counts against a setting: 1 unless set.";
} }

permille_config::builder! { start KnobBuilder for crate::KnobConfig }

permille_config::builder! { build KnobBuilder() -> crate::KnobConfig = |config| Ok(config) }

permille_config::builder! { start FlowBuilder for crate::FlowConfig }

permille_config::builder! { build FlowBuilder() -> crate::FlowConfig = |config| Ok(config) }

permille_config::builder! { struct SawBuilder "The teeth of a saw-tooth." {
    every "every" (i64) "The levels in each tooth. Its first lies on the line.";
    depth_permille "depthPermille" (i64) "How far below the line its last lies, as a share of the line: 400 is four tenths lower.";
} }

permille_config::builder! { struct RampBuilder "Target pass rates that run in a straight line, with a seeded wobble." {
    count "count" (i64) "How many levels there are.";
    start_permille "startPermille" (i64) "The first level's target.";
    end_permille "endPermille" (i64) "The last level's target.";
    jitter_permille "jitterPermille" (i64) "The most that the wobble moves a target, either way.";
    saw "saw" (SawBuilder) "Makes the line a saw-tooth: runs of levels that grow harder, each followed by relief.";
} }

permille_config::builder! { start RampBuilder for crate::Ramp }

permille_config::builder! { build RampBuilder() -> crate::Ramp = |config| Ok(config) }

permille_config::builder! { struct LivesBuilder "Lives that regain with time." {
    cap "cap" (i64) "The most that a player holds.";
    regain_seconds "regainSeconds" (impl permille_config::NumberOrText) "The time to regain one.";
    sessions_per_day "sessionsPerDay" (i64) "The sessions of a day. They are evenly spaced, and each lasts until the lives run out.";
} }

permille_config::builder! { struct HabitsBuilder "What players do besides trying again." {
    quit_after_loss_permille "quitAfterLossPermille" (impl permille_config::NumberOrText) "The chance of quitting after each loss.";
    quit_after_level_permille "quitAfterLevelPermille" (impl permille_config::NumberOrText) "The chance of quitting after each level that is passed.";
    buy_permille "buyPermille" (impl permille_config::NumberOrText) "The chance of buying extra moves at a loss.";
    rescue_permille "rescuePermille" (impl permille_config::NumberOrText) "The chance that extra moves win, for a level that has no diagnosis to say.";
    lives "lives" (LivesBuilder) "The lives that losses cost, which set the days to finish.";
} }

permille_config::builder! { start HabitsBuilder for crate::Habits }

permille_config::builder! { build HabitsBuilder() -> crate::Habits = |config| Ok(config) }

permille_config::builder! { struct SmoothingBuilder "How each level's setting is tied to that of the level before it." {
    near_previous "nearPrevious" (bool) "Prefers the setting nearest the previous level's, in place of the template's.";
    rising "rising" (&[&str]) "The knobs that may never fall from one level to the next.";
    falling "falling" (&[&str]) "The knobs that may never rise.";
} }

permille_config::builder! { start SmoothingBuilder for crate::Smoothing }

permille_config::builder! { build SmoothingBuilder() -> crate::Smoothing = |config| Ok(config) }
