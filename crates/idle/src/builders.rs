//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { struct IdlePriceCapBuilder "Keys of a config." {
    after "after" (i64) "The number owned from which it applies.";
    ratio "ratio" (impl permille_config::NumberOrText) "What each further unit multiplies the price by.";
} }

permille_config::builder! { struct IdlePriceBuilder "A price curve as a designer writes it." {
    base "base" (impl permille_config::NumberOrText) "The price with none owned.";
    ratio "ratio" (impl permille_config::NumberOrText) "With n owned, the next costs base · ratio^n.";
    terms "terms" (&[impl permille_config::NumberOrText]) "Or else, for the list a, b, …: base + a·n + b·n² + …. One term makes a linear price.";
    rounding "rounding" (crate::Rounding) "How each unit's price is rounded: `floor` unless set.";
    soft_cap "softCap" (IdlePriceCapBuilder) "From `after` owned, the price grows by another `ratio`.";
    max "max" (i64) "The most that can be owned.";
} }

permille_config::builder! { start IdlePriceBuilder for crate::Price }

permille_config::builder! { build IdlePriceBuilder() -> crate::Price = |config| crate::Price::new(&config) }

permille_config::builder! { struct LootEntryBuilder "An item, amounts of items, another table, or with none of these, nothing." {
    item "item" (&str) "The item's name.";
    gives "gives" [name] (impl permille_config::NumberOrText) "Or how many of each item it gives, such as `\"gold\": \"10 + 2d6\"`.";
    table "table" (&str) "The name of a table to open.";
    weight "weight" (impl permille_config::NumberOrText) "Its share of the draws, such as 30, 0.2 or \"1.5%\": 1 unless set.";
    value "value" (impl permille_config::NumberOrText) "In an idle economy, what it pays.";
    rarity "rarity" (i64) "In an idle economy, how much a higher level favours it: its odds are weight · level^(rarity − 1).";
} }

permille_config::builder! { struct IdleLootBuilder "Keys of a config." {
    level "level" (&str) "The item that raises the level, which is 1 with none owned.";
    entries "entries" (&[LootEntryBuilder]) "What a click may bring, as in any loot table, each with its `value`.";
    drops "drops" (&[LootEntryBuilder]) "Another name for `entries`.";
} }

permille_config::builder! { struct IdleClickBuilder "Keys of a config." {
    flat "flat" (impl permille_config::NumberOrText) "A fixed sum.";
    share "share" (impl permille_config::NumberOrText) "Plus this share of a second's idle income.";
    loot "loot" (IdleLootBuilder) "Plus a random drop.";
} }

permille_config::builder! { struct IdleBonusBuilder "Keys of a config." {
    at "at" (i64) "The number owned at which it applies.";
    every "every" (i64) "It applies again after each this many more.";
    multiply "multiply" (impl permille_config::NumberOrText) "What it multiplies the producer's output by.";
} }

permille_config::builder! { struct IdleHoldingBuilder "Keys of a config." {
    item "item" (&str) "A producer or upgrade.";
    count "count" (i64) "How many: 1 unless set.";
} }

permille_config::builder! { struct IdleProducerBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    price "price" (IdlePriceBuilder) "What each one costs.";
    output "output" (impl permille_config::NumberOrText) "What each one earns in a second, or in a cycle.";
    cycle_seconds "cycleSeconds" (impl permille_config::NumberOrText) "The length of its cycle. Its income is spread evenly over that.";
    manager "manager" (&str) "The upgrade that keeps it working. Without that, it earns only while the player is present.";
    owned "owned" (i64) "How many a run starts with.";
    bonuses "bonuses" (&[IdleBonusBuilder]) "Multipliers for owning many.";
    requires "requires" (IdleHoldingBuilder) "What must be owned before it is for sale.";
} }

permille_config::builder! { struct IdleUpgradeBuilder "At n levels, output is (output + n·add) · (1 + n·boost) · multiply^n. Several upgrades' `add`s and `boost`s are summed." {
    name "name" (&str) "What it is called.";
    price "price" (IdlePriceBuilder) "With only a `base`, it is sold once.";
    target "target" (&str) "A producer's name, `click`, or `all` for every producer.";
    also "also" (&[&str]) "Further targets that it improves in the same way.";
    add "add" (impl permille_config::NumberOrText) "What each level adds to the output of one.";
    boost "boost" (impl permille_config::NumberOrText) "The share that each level adds.";
    multiply "multiply" (impl permille_config::NumberOrText) "What each level multiplies by.";
    requires "requires" (IdleHoldingBuilder) "What must be owned before it is for sale.";
} }

permille_config::builder! { struct IdleMilestoneBuilder "A name, and one of `when`, `earned`, `income`, `bank` and `own`." {
    name "name" (&str) "What it is called.";
    when "when" (&str) "A condition such as `earned >= 1e6`, for `earned`, `income`, `bank` or an item's name.";
    earned "earned" (impl permille_config::NumberOrText) "Earn this much in a run, spent or not.";
    income "income" (impl permille_config::NumberOrText) "Reach this idle income a second.";
    bank "bank" (impl permille_config::NumberOrText) "Hold this much at once.";
    own "own" (IdleHoldingBuilder) "Own this many of an item.";
} }

permille_config::builder! { struct IdleIncomeCapBuilder "An idle income x past `above` becomes above · (x / above)^power." {
    above "above" (impl permille_config::NumberOrText) "The income a second at which it starts.";
    power "power" (impl permille_config::NumberOrText) "From 0, a hard cap, to 1.";
} }

permille_config::builder! { struct IdleOfflineBuilder "Keys of a config." {
    cap_seconds "capSeconds" (impl permille_config::NumberOrText) "The most of one absence that is paid: 8 hours unless set.";
    rate "rate" (impl permille_config::NumberOrText) "The share of idle income that it pays: all unless set.";
    pause "pause" (bool) "Stops the game while the player is away.";
} }

permille_config::builder! { enum IdleEarnings "Keys of a config." {
    Lifetime "lifetime" "Those of all runs set the total of points.";
    Run "run" "Those of each run add points.";
} }

permille_config::builder! { struct IdlePrestigeBuilder "Earnings x are worth floor(coefficient · (x / scale)^(1 / root)) points." {
    from "from" (IdleEarnings) "Which earnings count: `lifetime` unless set.";
    scale "scale" (impl permille_config::NumberOrText) "The earnings that are worth `coefficient` points.";
    root "root" (i64) "2 unless set.";
    coefficient "coefficient" (impl permille_config::NumberOrText) "1 unless set.";
    bonus "bonus" (impl permille_config::NumberOrText) "All income is multiplied by 1 + bonus · points.";
    keeps "keeps" (&[&str]) "The items that a reset keeps.";
} }

permille_config::builder! { struct IdleEconomyBuilder "One currency, and what earns and spends it." {
    start "start" (impl permille_config::NumberOrText) "What is in the bank at the start of each run.";
    click "click" (IdleClickBuilder) "What a click pays: 1 unless set.";
    producers "producers" (&[IdleProducerBuilder]) "What earns without clicks, from the lowest tier up.";
    upgrades "upgrades" (&[IdleUpgradeBuilder]) "What improves producers or clicks.";
    bonuses "bonuses" (&[IdleBonusBuilder]) "Multipliers of all income, for owning so many of every producer.";
    milestones "milestones" (&[IdleMilestoneBuilder]) "What players work toward.";
    soft_cap "softCap" (IdleIncomeCapBuilder) "Slows idle income past a threshold.";
    refund "refund" (impl permille_config::NumberOrText) "The share of its price that selling an item returns: 0 unless set.";
    offline "offline" (IdleOfflineBuilder) "What time away pays.";
    prestige "prestige" (IdlePrestigeBuilder) "What starting again earns.";
} }

permille_config::builder! { start IdleEconomyBuilder for crate::Economy }

permille_config::builder! { build IdleEconomyBuilder() -> crate::Economy = |config| crate::Economy::new(config) }

permille_config::builder! { struct IdleTierBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    output "output" (impl permille_config::NumberOrText) "What each one makes in a second.";
    owned "owned" (impl permille_config::NumberOrText) "How many there are at the start.";
    price "price" (IdlePriceBuilder) "What each one costs, going by the number bought. Without this, none are for sale.";
} }

permille_config::builder! { struct IdleChainBuilder "Tiers of producers. The first makes the currency, and each other makes the tier before it." {
    start "start" (impl permille_config::NumberOrText) "What is in the bank at the start.";
    tiers "tiers" (&[IdleTierBuilder]) "The tiers, from the lowest up.";
} }

permille_config::builder! { start IdleChainBuilder for crate::Chain }

permille_config::builder! { build IdleChainBuilder() -> crate::Chain = |config| crate::Chain::new(config) }

permille_config::builder! { struct IdleMeterBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    start "start" (i64) "Its level at birth.";
    max "max" (i64) "100 unless set.";
    drift "drift" (i64) "Its change each tick.";
    vital "vital" (bool) "Whether the creature dies when it is at 0.";
} }

permille_config::builder! { struct IdleMeterRuleBuilder "If `any` of these meters is `below` a level, `then` these changes, or `otherwise` those." {
    any "any" (&[&str]) "The meters that it watches.";
    below "below" (i64) "The level that one must be under.";
    then "then" [name] (i64) "The change to each meter, by name, if one is.";
    otherwise "otherwise" [name] (i64) "The same if none is.";
} }

permille_config::builder! { struct IdleMeterActionBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    changes "changes" [name] (i64) "The change to each meter, by name.";
} }

permille_config::builder! { struct IdleMetersBuilder "Meters, what moves them, and what a player can do." {
    tick_seconds "tickSeconds" (impl permille_config::NumberOrText) "The length of a tick.";
    meters "meters" (&[IdleMeterBuilder]) "The meters.";
    rules "rules" (&[IdleMeterRuleBuilder]) "What happens each tick, in order, after the meters drift.";
    actions "actions" (&[IdleMeterActionBuilder]) "What a player can do. It takes no time.";
    pause_while_away "pauseWhileAway" (bool) "Stops the ticks while the player is away.";
} }

permille_config::builder! { start IdleMetersBuilder for crate::Meters }

permille_config::builder! { build IdleMetersBuilder() -> crate::Meters = |config| crate::Meters::new(config) }

permille_config::builder! { struct RunwayEventBuilder "Keys of a config." {
    name "name" (&str) "What it is called.";
    weight "weight" (i64) "Its share of events.";
    cash "cash" (i64) "What it adds to cash.";
    cash_up_to "cashUpTo" (i64) "With this, the sum is any whole number from `cash` up to it.";
    growth "growth" (impl permille_config::NumberOrText) "What it adds to the growth rate.";
    burn "burn" (i64) "What it adds to the costs a month.";
    revenue_times "revenueTimes" (impl permille_config::NumberOrText) "What it multiplies revenue by.";
} }

permille_config::builder! { struct RunwayBuilder "A start-up's books and luck." {
    cash "cash" (i64) "The cash at the start.";
    revenue "revenue" (i64) "The revenue a month at the start.";
    growth "growth" (impl permille_config::NumberOrText) "How much revenue grows each month, such as `\"20%\"`.";
    burn "burn" (i64) "The costs a month.";
    event_permille "eventPermille" (impl permille_config::NumberOrText) "The chance of an event each month.";
    events "events" (&[RunwayEventBuilder]) "What may happen.";
    months "months" (i64) "The months after which it is stopped as unfinished: 600 unless set.";
} }

permille_config::builder! { start RunwayBuilder for crate::Runway }

permille_config::builder! { build RunwayBuilder() -> crate::Runway = |config| crate::Runway::new(config) }

permille_config::builder! { struct IdleVisitsBuilder "Keys of a config." {
    every_seconds "everySeconds" (impl permille_config::NumberOrText) "The time from the start of one visit to the start of the next.";
    seconds "seconds" (impl permille_config::NumberOrText) "How long each lasts: five minutes unless set.";
} }

permille_config::builder! { struct IdlePlayerBuilder "A way of playing." {
    name "name" (&str) "What reports call this player.";
    policy "policy" (crate::Policy) "What to buy: `paybackPlusWait` unless set.";
    clicks_per_second "clicksPerSecond" (impl permille_config::NumberOrText) "Clicks a second while present: 0 unless set.";
    sessions_per_day "sessionsPerDay" (i64) "The visits of a day, evenly spaced, in place of `visits.everySeconds`.";
    visits "visits" (IdleVisitsBuilder) "When they are present: always, unless this or `sessionsPerDay` is set.";
    patience_seconds "patienceSeconds" (impl permille_config::NumberOrText) "The longest wait between purchases that they accept: 600, or with visits, two days.";
    resets_at_wall "resetsAtWall" (bool) "Whether they reset when their patience runs out at a wall, and not at the best moment.";
} }

permille_config::builder! { start IdlePlayerBuilder for crate::Player }

permille_config::builder! { build IdlePlayerBuilder() -> crate::Player = |config| Ok(config) }
