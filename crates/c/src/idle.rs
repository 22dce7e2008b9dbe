//! An idle economy in play. Amounts are text, since they may pass 1e308, and times are microseconds.

use crate::arguments::{Out, Reply, Text, json};
use crate::handles::{Handle, make};
use crate::rewards::config;
use crate::status::{Result, Status, guard};
use permille_embed::chance::Stream;
use permille_embed::idle::{self, Economy, Run};
use std::time::Duration;

/// Reads what a study has under `economy`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_economy_new(json: Text, economy: Out<Handle<Economy>>) -> Status {
    make(economy, || Ok(Economy::new(&config(&json)?)?))
}

/// The names of its items, as a JSON list.
#[unsafe(no_mangle)]
pub extern "C" fn permille_economy_items(economy: Handle<Economy>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| Ok(json!(&economy.get()?.items()))))
}

/// A new idle game. The time is on the clock that `permille_run_resume` will be given.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_new(
    economy: Handle<Economy>,
    now_micros: u64,
    run: Out<Handle<Run>>,
) -> Status {
    make(run, || Ok(Run::new(&economy.get()?, Duration::from_micros(now_micros))))
}

/// The game as it was saved. The rules may have been retuned.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_load(
    economy: Handle<Economy>,
    save: Text,
    run: Out<Handle<Run>>,
) -> Status {
    make(run, || Ok(Run::load(&economy.get()?, save.get()?)?))
}

fn reply(
    run: Handle<Run>,
    text: Out<Reply>,
    work: impl FnOnce(&mut Run) -> Result<String>,
) -> Status {
    guard(|| text.fill(|| run.within(work).map(Reply::new)))
}

/// The game as versioned JSON.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_save(run: Handle<Run>, save: Out<Reply>) -> Status {
    reply(run, save, |run| Ok(run.save()))
}

/// Its books as JSON: `bank`, `earned`, `lifetime`, `income`, `clickValue`, `points`, `multiplier`,
/// `pointsAfterReset` and `milestones`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_view(run: Handle<Run>, json: Out<Reply>) -> Status {
    reply(run, json, |run| Ok(permille_embed::to_json(&run.view())))
}

/// Lets time pass in play.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_advance(run: Handle<Run>, micros: u64) -> Status {
    guard(|| {
        run.within(|run| {
            run.advance(Duration::from_micros(micros));
            Ok(())
        })
    })
}

/// Pays for the time away. No moment is paid twice.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_resume(
    run: Handle<Run>,
    now_micros: u64,
    pay: Out<Reply>,
) -> Status {
    reply(run, pay, |run| Ok(run.resume(Duration::from_micros(now_micros))))
}

/// Clicks some times, each for the mean value.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_click(run: Handle<Run>, times: u64, pay: Out<Reply>) -> Status {
    reply(run, pay, |run| Ok(run.click(times)))
}

/// Clicks once for a random drop, which is JSON with its place in the loot table as `drop`, and `pay`; or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_click_for_loot(
    run: Handle<Run>,
    stream: Handle<Stream>,
    json: Out<Reply>,
) -> Status {
    reply(run, json, |run| {
        stream.with(|luck| Ok(permille_embed::to_json(&run.click_for_loot(luck))))
    })
}

/// How many of an item are owned.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_owned(run: Handle<Run>, item: Text, count: Out<u64>) -> Status {
    guard(|| count.fill(|| run.within(|run| Ok(run.owned(item.get()?)?))))
}

/// The most of an item that can be bought now.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_affordable(run: Handle<Run>, item: Text, count: Out<u64>) -> Status {
    guard(|| count.fill(|| run.within(|run| Ok(run.affordable(item.get()?)?))))
}

/// What so many more of an item cost.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_cost(
    run: Handle<Run>,
    item: Text,
    count: u64,
    cost: Out<Reply>,
) -> Status {
    reply(run, cost, |run| Ok(run.cost(item.get()?, count)?))
}

/// Buys some of an item.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_buy(
    run: Handle<Run>,
    item: Text,
    count: u64,
    cost: Out<Reply>,
) -> Status {
    reply(run, cost, |run| Ok(run.buy(item.get()?, count)?))
}

/// Sells some of an item.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_sell(
    run: Handle<Run>,
    item: Text,
    count: u64,
    refund: Out<Reply>,
) -> Status {
    reply(run, refund, |run| Ok(run.sell(item.get()?, count)?))
}

/// Starts again, keeping points and lifetime earnings but no assets.
#[unsafe(no_mangle)]
pub extern "C" fn permille_run_reset(run: Handle<Run>) -> Status {
    guard(|| {
        run.within(|run| {
            run.reset();
            Ok(())
        })
    })
}

/// An amount to so many digits, such as `1.23M`. The notation is `suffix`, `scientific` or `chinese`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_amount_short(
    amount: Text,
    notation: Text,
    digits: u32,
    text: Out<Reply>,
) -> Status {
    guard(|| text.fill(|| Ok(Reply::new(idle::short(amount.get()?, notation.get()?, digits)?))))
}
