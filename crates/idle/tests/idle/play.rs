//! Event-to-event play against known times, a second-by-second twin, and brute force.

use crate::common::{big, clicker};
use permille_idle::config::from_value;
use permille_idle::sim::rng::{Chance, Purpose, Stream};
use permille_idle::{Big, Economy, Goal, Limits, Player, Policy, Run};
use serde_json::json;
use std::time::Duration;

const DAY: u64 = 86_400;

fn active(policy: Policy) -> Player {
    Player::active(policy, 5.into())
}

#[test]
fn policies_and_the_optimum_take_the_known_times() {
    let (economy, player) = (clicker(json!({})), active(Policy::Payback));
    let paybacks = economy
        .first_offers(&player)
        .unwrap()
        .into_iter()
        .map(|offer| offer.payback().unwrap().to_string());
    assert_eq!(paybacks.collect::<Vec<_>>(), ["15", "20", "27.5", "48"]);
    for (sum, times) in [
        ("1e4", ["170.328", "170.328", "178.770", "210.240"]),
        ("1e5", ["319.415", "319.418", "337.374", "462.662"]),
        ("1e6", ["650.994", "650.996", "668.942", "935.765"]),
    ] {
        let race = |policy| {
            economy
                .race(&active(policy), big(sum), Limits::until(DAY))
                .unwrap()
                .reached(Goal::Bank(big(sum)))
                .unwrap()
        };
        let best = economy.fastest(&player, big(sum), Limits::until(DAY)).unwrap().unwrap();
        let found = [
            best.seconds,
            race(Policy::PaybackPlusWait),
            race(Policy::Payback),
            race(Policy::Cheapest),
        ];
        assert_eq!(
            (found.map(|seconds| format!("{seconds:.3}")), best.proved),
            (times.map(String::from), true)
        );
        assert!(sum != "1e6" || best.owned == [21, 19, 17, 12]);
    }
}

/// Every order of purchases, with a running game for the prices and income.
fn brute_force(run: &Run, items: &[&str], bank: f64, sum: f64) -> f64 {
    let pace = (run.income() + run.click_value() * 5.into()).to_f64();
    let buying = items.iter().filter_map(|item| {
        let (price, mut next) = (run.cost(item, 1).ok()?.to_f64(), run.clone());
        next.click(1_000_000);
        next.buy(item, 1).unwrap();
        Some(
            (price - bank).max(0.0) / pace
                + brute_force(&next, items, (bank - price).max(0.0), sum),
        )
    });
    buying.fold((sum - bank).max(0.0) / pace, f64::min)
}

#[test]
fn the_search_matches_every_order_tried() {
    let mut beaten = 0;
    for round in 0..60 {
        let mut chance = Stream::new(1, Purpose::new("economy"), round);
        let mut price = |max| json!({ "base": chance.between(5, 200), "ratio": format!("{}%", chance.between(100, 180)), "max": max });
        let prices = [price(3), price(3), price(2)];
        let producer = |name, at: usize, output| json!({ "name": name, "price": prices[at], "output": output });
        let (mut producers, mut upgrades) = (
            vec![producer("a", 0, chance.between(0, 9)), producer("b", 1, chance.between(1, 30))],
            vec![],
        );
        match round % 2 {
            0 => producers.push(producer("c", 2, chance.between(1, 50))),
            _ => upgrades.push(json!({ "name": "c", "price": prices[2], "target": "all", "multiply": 2, "requires": { "item": "a" } })),
        }
        let (start, sum) = (if round % 3 == 0 { 100 } else { 0 }, chance.between(200, 3000));
        let economy =
            clicker(json!({ "start": start, "producers": producers, "upgrades": upgrades }));
        let truth = brute_force(
            &Run::new(&economy, Duration::ZERO),
            &economy.items(),
            start.into(),
            sum as f64,
        );
        let best = economy
            .fastest(&active(Policy::Cheapest), sum.into(), Limits::until(DAY))
            .unwrap()
            .unwrap();
        assert!(
            best.proved && (best.seconds - truth).abs() < 1e-9,
            "{round}: {best:?} against {truth}"
        );
        let greedy =
            economy.race(&active(Policy::PaybackPlusWait), sum.into(), Limits::until(DAY)).unwrap();
        beaten += u32::from(greedy.reached(Goal::Bank(sum.into())).unwrap() > truth + 1e-6);
    }
    assert!(beaten > 5);
}

#[test]
fn a_search_that_runs_out_of_work_says_so() {
    let mut limits = Limits::until(DAY);
    limits.steps = 20_000;
    let best =
        clicker(json!({})).fastest(&active(Policy::Cheapest), big("1e6"), limits).unwrap().unwrap();
    assert!(!best.proved && best.seconds < 650.997);
}

fn visitor(every: u64, seconds: u64) -> Player {
    from_value(&json!({ "clicksPerSecond": 2, "patienceSeconds": 2000, "visits": { "everySeconds": every, "seconds": seconds } })).unwrap()
}

#[test]
fn a_running_game_can_pay_for_each_purchase_when_it_is_made_and_no_sooner() {
    for offline in [json!({ "capSeconds": 500, "rate": 0.5 }), json!({ "pause": true })] {
        let economy = clicker(json!({ "offline": offline }));
        let line = economy.play(&visitor(1000, 60), Limits::until(300_000)).unwrap();
        let (mut run, mut now, mut clicked) = (Run::new(&economy, Duration::ZERO), 0.0, 0.0);
        // The twin goes a second at a time. It keeps clicks, which come in fractions, on the side.
        let mut pass = |run: &mut Run, until: f64| {
            while now < until - 1e-9 {
                let next = if now % 1000.0 >= 60.0 {
                    (now / 1000.0_f64).ceil() * 1000.0
                } else {
                    (now.floor() + 1.0).min(until)
                };
                if now % 1000.0 >= 60.0 {
                    run.resume(Duration::from_secs_f64(next));
                } else {
                    run.advance(Duration::from_secs_f64(next - now));
                    clicked += 2.0 * (next - now);
                }
                now = next;
            }
            clicked
        };
        let (mut spent, mut gifts) = (0.0, 0.0);
        for purchase in line.purchases() {
            let item = economy.items()[purchase.item];
            let earned = pass(&mut run, purchase.seconds) + run.earned().to_f64() - gifts;
            spent += run.cost(item, 1).unwrap().to_f64();
            let (slack, on_return) = (1e-6 * spent, purchase.seconds % 1000.0 == 0.0);
            assert!(
                earned > spent - slack && (on_return || earned < spent + slack),
                "{purchase:?}"
            );
            assert!((purchase.earned.to_f64() - earned).abs() < slack);
            gifts += run.click(purchase.price.to_f64() as u64).to_f64();
            run.buy(item, 1).unwrap();
        }
        let earned = pass(&mut run, 300_000.0) + run.earned().to_f64() - gifts;
        assert!((line.earned_by(300_000.0).to_f64() / earned - 1.0).abs() < 1e-6);
        assert!(
            line.purchases().len() > 150
                && line.walls().count() > 5
                && line.walls().all(|wall| wall.wait > 2000.0)
        );
    }
}

#[test]
fn milestones_walls_and_the_idle_takeover_are_where_arithmetic_puts_them() {
    let economy = clicker(
        json!({ "producers": [{ "name": "a", "price": { "base": 10, "ratio": 100 }, "output": 5 }] }),
    );
    let line = economy.play(&active(Policy::Cheapest), Limits::until(1000)).unwrap();
    let goals = [
        Goal::Own(0, 2),
        Goal::Earned(110.into()),
        Goal::Income(5.into()),
        Goal::Earned(1160.into()),
        Goal::Own(0, 3),
    ];
    assert_eq!(
        goals.map(|goal| line.reached(goal)),
        [Some(102.0), Some(12.0), Some(2.0), Some(112.0), None]
    );
    let walls: Vec<_> = line.walls().map(|wall| (wall.seconds, wall.wait.round())).collect();
    assert_eq!((line.idle_overtakes(), walls), (Some(102.0), vec![(102.0, 6667.0)]));

    let tiers = clicker(json!({})).play(&active(Policy::NextTier), Limits::until(1000)).unwrap();
    assert_eq!(
        tiers.purchases().iter().take(5).map(|purchase| purchase.item).collect::<Vec<_>>(),
        [0, 1, 2, 3, 3]
    );
}

#[test]
fn work_follows_purchases_and_a_runaway_economy_is_stopped() {
    let economy = clicker(json!({}));
    let [day, decade] =
        [1, 3650].map(|days| economy.play(&visitor(60, 30), Limits::until(days * DAY)).unwrap());
    assert!(decade.steps() < 3 * day.steps() && decade.purchases().len() > day.purchases().len());

    let runaway = clicker(
        json!({ "upgrades": [{ "name": "x", "price": { "base": 10, "ratio": 2 }, "target": "click", "multiply": 3 }] }),
    );
    let mut limits = Limits::until(DAY);
    limits.steps = 100_000;
    assert!(runaway.play(&active(Policy::Payback), limits).unwrap().is_cut_short());
}

#[test]
fn no_moment_beats_the_chosen_reset() {
    let economy: Economy =
        clicker(json!({ "prestige": { "scale": 1e6, "coefficient": 3, "bonus": "10%" } }));
    let (player, prestige) = (active(Policy::PaybackPlusWait), economy.prestige().unwrap());
    let resets = economy.resets(&player, 3, 0, Limits::until(DAY)).unwrap();
    let late = economy.resets(&player, 3, 5000, Limits::until(DAY)).unwrap();
    assert!(late.len() == 3 && late.iter().all(|reset| (5000.0..5500.0).contains(&reset.seconds)));
    let line = economy.play(&player, Limits::until(DAY)).unwrap();
    let growth = |seconds: f64| {
        prestige.multiplier(prestige.points(line.earned_by(seconds))).log10() / seconds
    };
    let (chosen, scanned) = (
        resets[0].multiplier.log10() / resets[0].seconds,
        (1..20_000).map(|s| growth(f64::from(s) / 2.0)).fold(0.0, f64::max),
    );
    assert!(chosen >= scanned && chosen < scanned * 1.001, "{chosen} {scanned}");
    // All income is multiplied, so a run is faster by just the multiplier's growth.
    let mut before = Big::ONE;
    for reset in &resets {
        assert!((reset.speed_up - (reset.multiplier / before).to_f64()).abs() < 1e-9);
        before = reset.multiplier;
    }
    assert_eq!(resets.len(), 3);
}
