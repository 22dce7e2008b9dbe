//! Loot, banners and progressions.

use crate::arguments::{Out, Reply, Text, json};
use crate::handles::{Handle, make};
use crate::status::{Result, Status, guard};
use permille_embed::chance::Stream;
use permille_embed::loot::{Banner, Loot, Pity, PityCounts, Pull};
use permille_embed::progression::{Player, Progression};
use permille_embed::{Document, parse};

pub(crate) fn config(json: &Text) -> Result<Document> {
    Ok(parse("<config>", json.bytes()?)?)
}

/// Reads the list that a study has under `tables`. An opening is of the first.
#[unsafe(no_mangle)]
pub extern "C" fn permille_loot_new(json: Text, loot: Out<Handle<Loot>>) -> Status {
    make(loot, || Ok(Loot::new(&config(&json)?)?))
}

/// Opens it. What drops is a JSON list of `item` and `amount`, in the order drawn.
#[unsafe(no_mangle)]
pub extern "C" fn permille_loot_open(
    loot: Handle<Loot>,
    stream: Handle<Stream>,
    json: Out<Reply>,
) -> Status {
    guard(|| json.fill(|| loot.within(|loot| stream.with(|stream| Ok(json!(&loot.open(stream)))))))
}

/// Reads what a study has under `game.banner`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_banner_new(json: Text, banner: Out<Handle<Banner>>) -> Status {
    make(banner, || Ok(Banner::new(&config(&json)?)?))
}

/// A player with a banner's starting pity.
#[unsafe(no_mangle)]
pub extern "C" fn permille_pity_new(banner: Handle<Banner>, pity: Out<Handle<Pity>>) -> Status {
    make(pity, || Ok(Pity::new(&banner.get()?)))
}

/// The player as they were saved.
#[unsafe(no_mangle)]
pub extern "C" fn permille_pity_load(
    banner: Handle<Banner>,
    save: Text,
    pity: Out<Handle<Pity>>,
) -> Status {
    make(pity, || Ok(Pity::load(&banner.get()?, save.get()?)?))
}

/// The counters as versioned JSON.
#[unsafe(no_mangle)]
pub extern "C" fn permille_pity_save(pity: Handle<Pity>, save: Out<Reply>) -> Status {
    guard(|| save.fill(|| pity.with(|pity| Ok(Reply::new(pity.save())))))
}

/// A copy of the counters.
#[unsafe(no_mangle)]
pub extern "C" fn permille_pity_counts(pity: Handle<Pity>, counts: Out<PityCounts>) -> Status {
    guard(|| counts.fill(|| pity.with(|pity| Ok(pity.counts()))))
}

/// Pulls once.
#[unsafe(no_mangle)]
pub extern "C" fn permille_pity_pull(
    pity: Handle<Pity>,
    stream: Handle<Stream>,
    pull: Out<Pull>,
) -> Status {
    guard(|| pull.fill(|| pity.within(|pity| stream.with(|stream| Ok(pity.pull(stream))))))
}

/// Reads what a study has under `game.progression`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_progression_new(json: Text, rules: Out<Handle<Progression>>) -> Status {
    make(rules, || Ok(Progression::new(&config(&json)?)?))
}

/// A player at the start of a progression.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_new(
    rules: Handle<Progression>,
    player: Out<Handle<Player>>,
) -> Status {
    make(player, || Ok(Player::new(&rules.get()?)))
}

/// The player as they were saved. The rules may have been retuned.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_load(
    rules: Handle<Progression>,
    save: Text,
    player: Out<Handle<Player>>,
) -> Status {
    make(player, || Ok(Player::load(&rules.get()?, save.get()?)?))
}

/// The player as versioned JSON.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_save(player: Handle<Player>, save: Out<Reply>) -> Status {
    guard(|| save.fill(|| player.with(|player| Ok(Reply::new(player.save())))))
}

/// What they have as JSON: `resources`, the `available` actions, `seconds`, `day`, `milestones` and `hasWon`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_view(player: Handle<Player>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| player.with(|player| Ok(json!(&player.view())))))
}

/// How much they have of a resource.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_amount(
    player: Handle<Player>,
    resource: Text,
    amount: Out<i64>,
) -> Status {
    guard(|| amount.fill(|| player.within(|player| Ok(player.amount(resource.get()?)?))))
}

/// Says whether an action can be taken now, by the status that taking it would give.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_check(player: Handle<Player>, action: Text) -> Status {
    guard(|| player.within(|player| Ok(player.check(action.get()?)?)))
}

/// Takes an action. `succeeded` is 1 if its `chance` came up.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_take(
    player: Handle<Player>,
    action: Text,
    stream: Handle<Stream>,
    succeeded: Out<u8>,
) -> Status {
    guard(|| {
        let action = action.get()?;
        succeeded.fill(|| {
            player.within(|player| stream.with(|luck| player.take(action, luck).map(u8::from)))
        })
    })
}

/// Gives an amount of a resource, or openings of a loot table or a banner.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_give(
    player: Handle<Player>,
    prize: Text,
    amount: i64,
    stream: Handle<Stream>,
) -> Status {
    guard(|| {
        let prize = prize.get()?;
        player.within(|player| stream.with(|luck| player.give(prize, amount, luck)))
    })
}

/// Lets time pass. Resources regain, and rewards that fall due are paid.
#[unsafe(no_mangle)]
pub extern "C" fn permille_player_wait(
    player: Handle<Player>,
    seconds: u64,
    stream: Handle<Stream>,
) -> Status {
    guard(|| player.within(|player| stream.with(|luck| player.wait(seconds, luck))))
}
