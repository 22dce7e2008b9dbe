//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { struct ProgressionResourceBuilder "Something that a player holds." {
    name "name" (&str) "What formulas call it.";
    start "start" (i64) "How much there is at first.";
    regain_seconds "regainSeconds" (impl permille_config::NumberOrText) "It gains one each time that this passes, while it is under its cap.";
    cap "cap" (impl permille_config::NumberOrText) "The amount at which it stops regaining. Rewards and gifts may pass it.";
    clock_runs_at_cap "clockRunsAtCap" (bool) "Whether its clock runs on at the cap, so that it gains at fixed times. Unless set, the clock starts afresh when it falls below the cap.";
    limit "limit" (impl permille_config::NumberOrText) "The most that can be held. Anything more is wasted.";
} }

permille_config::builder! { struct ProgressionActionBuilder "Something that a player can do. All its formulas see the values from before it." {
    name "name" (&str) "What reports call it.";
    when "when" (impl permille_config::NumberOrText) "A condition for taking it.";
    per_day "perDay" (i64) "The most times in one day.";
    cooldown_seconds "cooldownSeconds" (impl permille_config::NumberOrText) "The time before it can be taken again.";
    takes_seconds "takesSeconds" (impl permille_config::NumberOrText) "The time until its reward comes, during which it cannot be taken again.";
    costs "costs" [name] (impl permille_config::NumberOrText) "What it costs, rounded down.";
    price "price" (impl permille_config::NumberOrText) "Its price in real money, such as 4.99, which makes it an offer. Only a player with a `budget` buys it.";
    chance "chance" (impl permille_config::NumberOrText) "Its chance of success: 1 unless set.";
    gives "gives" [name] (impl permille_config::NumberOrText) "What a success gives, rounded down. A negative amount is taken away.";
    otherwise "otherwise" [name] (impl permille_config::NumberOrText) "What a failure gives.";
} }

permille_config::builder! { struct LootEntryBuilder "An item, amounts of items, another table, or with none of these, nothing." {
    item "item" (&str) "The item's name.";
    gives "gives" [name] (impl permille_config::NumberOrText) "Or how many of each item it gives, such as `\"gold\": \"10 + 2d6\"`.";
    table "table" (&str) "The name of a table to open.";
    weight "weight" (impl permille_config::NumberOrText) "Its share of the draws, such as 30, 0.2 or \"1.5%\": 1 unless set.";
    value "value" (impl permille_config::NumberOrText) "In an idle economy, what it pays.";
    rarity "rarity" (i64) "In an idle economy, how much a higher level favours it: its odds are weight · level^(rarity − 1).";
} }

permille_config::builder! { struct SoftPityBuilder "Keys of a config." {
    from "from" (i64) "The first try with a raised chance.";
    rise_permille "risePermille" (impl permille_config::NumberOrText) "What that try and each after it adds.";
} }

permille_config::builder! { struct DropRuleBuilder "A chance that may rise with each failure, until a win resets it." {
    chance_permille "chancePermille" (impl permille_config::NumberOrText) "The chance of each try; with `pseudoRandom`, the rate in the long run, before any pity.";
    pseudo_random "pseudoRandom" (bool) "Makes try n succeed with n · C, for the C that keeps the rate.";
    soft_pity "softPity" (SoftPityBuilder) "Makes the chance rise from some try on.";
    hard_pity "hardPity" (i64) "The try that is certain.";
} }

permille_config::builder! { struct BannerBoxBuilder "A box of items." {
    items "items" (i64) "How many it holds.";
    wanted "wanted" (i64) "How many of those are wanted.";
} }

permille_config::builder! { struct BannerStartBuilder "Pity from earlier pulls." {
    pulls "pulls" (i64) "The pulls since the last prize.";
    misses "misses" (i64) "The prizes since the last featured one.";
    spark "spark" (i64) "The pulls toward the next spark.";
} }

permille_config::builder! { struct BannerFeaturedBuilder "Which prizes are the featured one." {
    chance_permille "chancePermille" (impl permille_config::NumberOrText) "The chance that a prize is.";
    guaranteed_after "guaranteedAfter" (i64) "The other prizes in a row after which the next is certain to be.";
} }

permille_config::builder! { struct ProgressionBannerBuilder "A random reward whose chance rises until it is won." {
    rule "rule" (DropRuleBuilder) "The chance of a prize.";
    chance "chance" (impl permille_config::NumberOrText) "Or that chance as a formula, in which `pull` counts from 1 since the last prize.";
    r#box "box" (BannerBoxBuilder) "Or a box, which is drawn from without replacement and refilled when it is empty.";
    spark "spark" (i64) "The pulls that earn a free featured prize, again and again.";
    start "start" (BannerStartBuilder) "The pity that a new player has.";
    featured "featured" (BannerFeaturedBuilder) "Makes only some prizes the featured one.";
    gives "gives" [name] (impl permille_config::NumberOrText) "What the featured prize gives.";
    unfeatured "unfeatured" [name] (impl permille_config::NumberOrText) "What any other prize gives.";
    otherwise "otherwise" [name] (impl permille_config::NumberOrText) "What a pull with no prize gives.";
} }

permille_config::builder! { struct ProgressionMilestoneBuilder "A point on the way to the goal." {
    name "name" (&str) "The name of the measure that is its first day.";
    when "when" (impl permille_config::NumberOrText) "The condition.";
} }

permille_config::builder! { struct ProgressionBuilder "Days of a game with any number of resources." {
    days "days" (i64) "The days after which the goal is missed.";
    constants "constants" [name] (impl permille_config::NumberOrText) "Numbers that formulas can name. Each can be a knob.";
    tables "tables" [name] (&[impl permille_config::NumberOrText]) "Tables that formulas can look up by one key or two, as in `cost(level)`.";
    functions "functions" (&std::collections::BTreeMap<&str, permille_config::Value>) "Chances that formulas can call: a `battle` or a `duel` with its `inputs` and what they `set`, or the `drop` rule of a banner.";
    resources "resources" (&[ProgressionResourceBuilder]) "What a player holds, in whole numbers.";
    actions "actions" (&[ProgressionActionBuilder]) "What a player can do. In a session, the first that is possible is taken again and again.";
    loot "loot" [name] (&[LootEntryBuilder]) "Tables of random rewards, by name.";
    banners "banners" [name] (ProgressionBannerBuilder) "Random rewards with pity, by name.";
    milestones "milestones" (&[ProgressionMilestoneBuilder]) "Conditions whose first day is measured.";
    goal "goal" (impl permille_config::NumberOrText) "The condition that wins.";
    progress "progress" (impl permille_config::NumberOrText) "What rises as a player gets on, such as `stage`. A wall is a long wait for that. Unless set, it is whatever the goal reads.";
} }

permille_config::builder! { start ProgressionBuilder for crate::Progression }

permille_config::builder! { build ProgressionBuilder() -> crate::Progression = |config| crate::Progression::new(config) }

permille_config::builder! { struct ProgressionVisitsBuilder "When a player is present." {
    every_seconds "everySeconds" (impl permille_config::NumberOrText) "The time from the start of one visit to the start of the next, in place of `sessionsPerDay`.";
    seconds "seconds" (impl permille_config::NumberOrText) "How long each lasts: five minutes unless set.";
} }

permille_config::builder! { enum ProgressionBuying "When a payer buys an offer." {
    WhenItHelps "whenItHelps" "Whenever they have nothing else to do, and it lets them do something or gives what nothing spends.";
    WhenStuck "whenStuck" "The same, but only after a day with no progress.";
} }

permille_config::builder! { struct ProgressionPlayerBuilder "How one kind of player spends a day." {
    sessions_per_day "sessionsPerDay" (i64) "The sessions of a day, evenly spaced from hour 0.";
    visits "visits" (ProgressionVisitsBuilder) "How long each session lasts, and how often they come if that is no whole number of times a day.";
    skip_permille "skipPermille" (impl permille_config::NumberOrText) "The chance that they miss any one day after the first.";
    patience_seconds "patienceSeconds" (impl permille_config::NumberOrText) "The longest wait for progress that is no wall: two days unless set.";
    quits_after_seconds "quitsAfterSeconds" (impl permille_config::NumberOrText) "The wait for progress after which they leave for good: none unless set.";
    saves_for "savesFor" (&[&str]) "The actions whose costs they keep back from all others, while their `when` holds.";
    budget "budget" (impl permille_config::NumberOrText) "The real money that they may spend on offers in each `budgetDays`. What is left does not carry over.";
    budget_days "budgetDays" (i64) "The days that a `budget` is for: 30 unless set.";
    buys "buys" (ProgressionBuying) "When they buy: `whenItHelps` unless set.";
    daily "daily" [name] (impl permille_config::NumberOrText) "What they are given before each day's first session.";
    order "order" (&[&str]) "The actions that they take, in their own order: all, as listed, unless set.";
    bot "bot" (&str) "This is ignored, since the routine says all that they do.";
} }

permille_config::builder! { start ProgressionPlayerBuilder for crate::Routine }

permille_config::builder! { build ProgressionPlayerBuilder(game: &crate::Progression) -> crate::Routine = |config| crate::Routine::new(game, &config) }
