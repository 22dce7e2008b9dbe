//! What the best-known idle games have: chains, cycles, managers, wide bonuses, and resets that keep things.

use permille_idle::config::from_json;
use permille_idle::{Big, Chain, Economy, Goal, Limits, Player, Policy, Run};
use std::time::Duration;

fn chain(outputs: [f64; 3]) -> Chain {
    let tiers = outputs
        .iter()
        .enumerate()
        .map(|(at, output)| format!(r#"{{ "name": "t{at}", "output": {output}, "owned": 1 }}"#));
    Chain::new(
        from_json(&format!(r#"{{ "tiers": [{}] }}"#, Vec::from_iter(tiers).join(","))).unwrap(),
    )
    .unwrap()
}

#[test]
fn a_chain_has_its_closed_form_and_agrees_with_small_steps() {
    assert_eq!(chain([1.0; 3]).earnings_in(60.0), 37_860.into());
    assert!((chain([1.0; 3]).seconds_to_earn(1_000_000.into()).unwrap() - 180.7066).abs() < 5e-5);
    let (outputs, mut amounts) = ([3.0, 0.5, 0.25], [0.0, 1.0, 1.0, 1.0]);
    for _ in 0..200_000 {
        (0..3).for_each(|place| amounts[place] += 1e-4 * outputs[place] * amounts[place + 1]);
    }
    let mut closed = chain(outputs);
    [7.5, 12.5].into_iter().for_each(|seconds| closed.advance(seconds));
    assert!((closed.bank().to_f64() / amounts[0] - 1.0).abs() < 1e-4);
}

const STALLS: &str = r#"{
    "start": 1000,
    "producers": [
        { "name": "stall", "price": { "base": 1 }, "output": 6, "cycleSeconds": 2, "owned": 1, "manager": "clerk" },
        { "name": "cart", "price": { "base": 1 }, "output": 10, "owned": 1 },
        { "name": "shop", "price": { "base": 1 }, "output": 100, "owned": 2 }
    ],
    "bonuses": [{ "at": 2, "multiply": 10 }],
    "upgrades": [
        { "name": "clerk", "price": { "base": 1 }, "target": "stall" },
        { "name": "signs", "price": { "base": 1 }, "target": "stall", "also": ["cart"], "multiply": 2 }
    ],
    "prestige": { "scale": 1e30, "bonus": 0.02, "keeps": ["clerk"] }
}"#;

#[test]
fn cycles_managers_wide_upgrades_and_kept_items_come_out_as_by_hand() {
    let mut run = Run::new(&Economy::from_json(STALLS).unwrap(), Duration::ZERO);
    assert_eq!((run.income(), run.resume(Duration::from_secs(1))), (213.into(), 210.into()));
    let mut after = |item: &str| run.buy(item, 1).map(|_| run.income()).unwrap();
    assert_eq!(
        ["clerk", "signs", "stall", "cart"].map(&mut after),
        [213, 226, 232, 2520].map(Big::from)
    );
    assert_eq!(run.resume(Duration::from_secs(2)), 2520.into());
    run.reset();
    assert_eq!(["clerk", "signs", "cart"].map(|item| run.owned(item).unwrap()), [1, 0, 1]);
}

/// The opening of AdVenture Capitalist, from its published prices: base, ratio, revenue and cycle.
fn capitalist() -> Economy {
    let businesses = [
        (3.738, 1.07, 1.0, 0.6),
        (60.0, 1.15, 60.0, 3.0),
        (720.0, 1.14, 540.0, 6.0),
        (8640.0, 1.13, 4320.0, 12.0),
        (103_680.0, 1.12, 51_840.0, 24.0),
        (1_244_160.0, 1.11, 622_080.0, 96.0),
        (14_929_920.0, 1.1, 7_464_960.0, 384.0),
        (179_159_040.0, 1.09, 89_579_520.0, 1536.0),
    ];
    let bonuses = [25, 50, 100, 200, 300, 400]
        .map(|at| format!(r#"{{ "at": {at}, "multiply": 2 }}"#))
        .join(",");
    let producer = |(at, (base, ratio, output, cycle)): (usize, (f64, f64, f64, f64))| {
        format!(
            r#"{{ "name": "b{at}", "price": {{ "base": {base}, "ratio": {ratio}, "rounding": "none" }}, "output": {output}, "cycleSeconds": {cycle}, "owned": {}, "bonuses": [{bonuses}] }}"#,
            u8::from(at == 0)
        )
    };
    let producers = Vec::from_iter(businesses.into_iter().enumerate().map(producer)).join(",");
    Economy::from_json(&format!(
        r#"{{ "producers": [{producers}], "prestige": {{ "scale": 1e9, "bonus": 0.02 }} }}"#
    ))
    .unwrap()
}

#[test]
fn buying_toward_bonuses_is_quicker() {
    let goal = Goal::Earned(1_000_000_000_000_u64.into());
    let hours = |policy| {
        capitalist()
            .play_to(&Player::active(policy, Big::ZERO), &[goal], Limits::until(1_000_000))
            .unwrap()
            .reached(goal)
            .unwrap()
            / 3600.0
    };
    let (plain, toward) = (hours(Policy::PaybackPlusWait), hours(Policy::TowardBonus));
    assert!(toward < 0.92 * plain, "{toward} against {plain}");
}

#[test]
fn a_player_can_reset_at_the_first_wall() {
    let player: Player =
        from_json(r#"{ "resetsAtWall": true, "patienceSeconds": "10 min" }"#).unwrap();
    let (economy, limits) = (capitalist(), Limits::until(1_000_000));
    let wall = economy.play(&player, limits).unwrap().walls().next().unwrap();
    assert_eq!(economy.resets(&player, 1, 0, limits).unwrap()[0].seconds, wall.seconds + 600.0);
}
