//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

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

permille_config::builder! { start DropRuleBuilder for crate::Luck }

permille_config::builder! { build DropRuleBuilder() -> crate::Luck = |config| crate::Luck::new(&config) }

permille_config::builder! { struct BannerBoxBuilder "A box of items." {
    items "items" (i64) "How many it holds.";
    wanted "wanted" (i64) "How many of those are wanted.";
} }

permille_config::builder! { struct BannerFeaturedBuilder "Which prizes are the featured one." {
    chance_permille "chancePermille" (impl permille_config::NumberOrText) "The chance that a prize is.";
    guaranteed_after "guaranteedAfter" (i64) "The other prizes in a row after which the next is certain to be.";
} }

permille_config::builder! { struct BannerStartBuilder "Pity from earlier pulls." {
    pulls "pulls" (i64) "The pulls since the last prize.";
    misses "misses" (i64) "The prizes since the last featured one.";
    spark "spark" (i64) "The pulls toward the next spark.";
} }

permille_config::builder! { struct BannerBuilder "What a player pulls on, and how much they want from it." {
    rule "rule" (DropRuleBuilder) "The chance of a prize.";
    chance "chance" (impl permille_config::NumberOrText) "Or that chance as a formula of `pull`, which counts from 1 since the last prize.";
    r#box "box" (BannerBoxBuilder) "Or a box, which is drawn from without replacement and refilled when it is empty.";
    featured "featured" (BannerFeaturedBuilder) "Makes only some of the rule's prizes the one that is wanted.";
    spark "spark" (i64) "The pulls that earn a free copy, again and again. It resets no pity.";
    copies "copies" (i64) "How many are wanted.";
    start "start" (BannerStartBuilder) "The pity that the player has already.";
    budget "budget" (i64) "As a game, the pulls after which it is lost.";
} }

permille_config::builder! { start BannerBuilder for crate::Banner }

permille_config::builder! { build BannerBuilder() -> crate::Banner = |config| crate::Banner::new(config) }

permille_config::builder! { struct LootEntryBuilder "An item, amounts of items, another table, or with none of these, nothing." {
    item "item" (&str) "The item's name.";
    gives "gives" [name] (impl permille_config::NumberOrText) "Or how many of each item it gives, such as `\"gold\": \"10 + 2d6\"`.";
    table "table" (&str) "The name of a table to open.";
    weight "weight" (impl permille_config::NumberOrText) "Its share of the draws, such as 30, 0.2 or \"1.5%\": 1 unless set.";
    value "value" (impl permille_config::NumberOrText) "In an idle economy, what it pays.";
    rarity "rarity" (i64) "In an idle economy, how much a higher level favours it: its odds are weight · level^(rarity − 1).";
} }

permille_config::builder! { struct LootTableBuilder "Weighted entries, drawn from when the table drops at all." {
    name "name" (&str) "What it is called.";
    drop_permille "dropPermille" (impl permille_config::NumberOrText) "The chance that it drops anything: 1000 unless set.";
    draws "draws" (i64) "How many entries are drawn.";
    replacement "replacement" (bool) "Whether an entry may be drawn again in the same opening: true unless set.";
    entries "entries" (&[LootEntryBuilder]) "What may be drawn.";
} }

permille_config::builder! { start LootTableBuilder for crate::Table }

permille_config::builder! { build LootTableBuilder() -> crate::Table = |config| Ok(config) }
