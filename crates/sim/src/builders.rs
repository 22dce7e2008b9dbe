//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { enum BotName "Keys of a config." {
    Random "random" "`random` in a file.";
    Greedy "greedy" "`greedy` in a file.";
    Lookahead "lookahead" "`lookahead` in a file.";
} }

permille_config::builder! { struct StandardBotBuilder "A choice among the usual three bots." {
    bot "bot" (BotName) "How it plays.";
    samples "samples" (i64) "For `lookahead`: the futures it imagines for each action (4 unless set).";
    depth "depth" (i64) "For `lookahead`: the actions in each future (2 unless set).";
} }

permille_config::builder! { start StandardBotBuilder for crate::StandardBotConfig }

permille_config::builder! { build StandardBotBuilder() -> crate::StandardBotConfig = |config| Ok(config) }
