//! Moves a second through the generic runner, beside tile-match-gym.

use crate::harness::{Sheet, best_of, permille, python_peer};
use anyhow::{Context, Result};
use permille::boards::match3::{Greedy, Match3, Swap};
use permille::sim::{Lookahead, Player, Simulation, StandardBot};

pub(crate) const CLASSIC: &str =
    r#"{ "moves": 25, "goals": [{ "collect": { "color": 0, "count": 20 } }] }"#;
pub(crate) const RICH: &str = r#"{
    "width": 9, "height": 9, "moves": 25, "goals": [{ "clear": "all" }, { "drop": 2 }], "specials": {},
    "scatter": { "stones": 5, "locks": 4, "blockers": 2, "jellies": 12 }, "covers": { "icePermille": 100 }
}"#;

fn moves_a_second(level: &str, bot: StandardBot<Swap, Greedy>, trials: u64) -> Result<f64> {
    let simulation = Simulation::new(Match3::from_json(level)?, [Player::new(bot)], 1)?;
    let (seconds, tally) = best_of(5, || simulation.run(0..trials));
    Ok(tally?.moves_total() as f64 / seconds)
}

fn peer(sheet: &mut Sheet, what: &str, arguments: &[&str]) -> Option<f64> {
    let rate = python_peer("tile-match-gym==1.0.6", "tile_match.py", arguments);
    let rate = sheet.or_skip(
        what,
        rate.and_then(|result| result["movesPerSecond"].as_f64().context("no rate")),
    )?;
    sheet.show(what, format_args!("{rate:.0} moves/s"));
    Some(rate)
}

pub(crate) fn millions(rate: f64) -> String {
    format!("{:.2} M moves/s", rate / 1e6)
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let random = moves_a_second(CLASSIC, StandardBot::Random, 100_000)?;
    sheet.show("8x8, random bot, one core", millions(random));
    if let Some(peer) = peer(sheet, "8x8, tile-match-gym 1.0.6", &["8"]) {
        sheet.judge(
            "8x8, times the peer",
            format_args!("{:.0}", random / peer),
            "5000",
            random / peer >= 5000.0,
        );
    }
    let greedy = moves_a_second(CLASSIC, StandardBot::Greedy(Greedy), 50_000)?;
    let share = format!("{}, {:.2} of random", millions(greedy), greedy / random);
    sheet.judge("8x8, greedy bot", share, "0.2 of random", greedy / random >= 0.2);
    let lookahead =
        moves_a_second(CLASSIC, StandardBot::Lookahead(Lookahead::new(Greedy, 4, 2)), 500)?;
    sheet.show("8x8, lookahead bot", millions(lookahead));
    let largest = CLASSIC.replace("25,", r#"25, "width": 12, "height": 12,"#);
    sheet.show(
        "12x12, random bot",
        millions(moves_a_second(&largest, StandardBot::Random, 50_000)?),
    );

    let rich = moves_a_second(RICH, StandardBot::Random, 30_000)?;
    sheet.show("9x9, specials and obstacles, random bot", millions(rich));
    if let Some(peer) = peer(sheet, "9x9, tile-match-gym with specials", &["9", "specials"]) {
        sheet.judge(
            "9x9, times the peer",
            format_args!("{:.0}", rich / peer),
            "1000",
            rich / peer >= 1000.0,
        );
    }
    sheet.show(
        "9x9, greedy bot",
        millions(moves_a_second(RICH, StandardBot::Greedy(Greedy), 10_000)?),
    );

    let simulate = |trials: &str, threads| {
        permille(&["run", "config/simulate.json", "--set", trials, "--threads", threads])
    };
    let (one, run) = best_of(3, || simulate("trials=1000000", "1"));
    run?;
    let (two, large) = best_of(3, || simulate("trials=1000000", "2"));
    sheet.judge("two threads over one", format_args!("{:.2}", one / two), "1.8", one / two >= 1.8);
    let peaks =
        simulate("trials=100000", "2")?.memory().and_then(|small| Ok((small, large?.memory()?)));
    if let Some((small, large)) = sheet.or_skip("peak memory", peaks) {
        let figures = format!("{small:.1} MB, {large:.1} MB");
        sheet.judge(
            "peak memory at 1e5 and 1e6 trials",
            figures,
            "flat, under 50 MB",
            large < 50.0 && large < small + 1.0,
        );
    }
    Ok(())
}
