//! The start-up against known values and a sum over all its futures.

use permille_idle::Runway;
use permille_idle::config::from_value;
use permille_idle::sim::rng::{Purpose, Stream};
use permille_idle::sim::{Game, Outcome, Player, Random, Simulation, Status, laws};
use serde_json::json;

fn startup(cash: u32, event_permille: u32) -> Runway {
    let config = json!({
        "cash": cash, "revenue": 1200, "growth": "20%", "burn": 4500, "eventPermille": event_permille,
        "events": [
            { "name": "funding", "weight": 40, "cash": 15000, "cashUpTo": 35000, "growth": "4%" },
            { "name": "churn", "weight": 30, "revenueTimes": 0.8 },
            { "name": "a hire", "weight": 30, "burn": 400, "cash": -2500 },
        ],
    });
    Runway::new(from_value(&config).unwrap()).unwrap()
}

#[test]
fn with_no_events_it_wins_in_month_8() {
    let (game, mut chance) = (startup(50_000, 0), Stream::new(1, Purpose::new("world"), 0));
    let mut state = game.start(&mut chance);
    while game.apply(&mut state, (), &mut chance).is_ok() {}
    let books = format!("{} {:#} {:#}", state.month(), state.revenue(), state.lowest_cash());
    assert_eq!(
        (game.status(&state), books.as_str()),
        (Status::Over(Outcome::Win), "8 5159.780352 37098.90176")
    );
}

/// The expected months and the chance of bankruptcy, in floats. Funding is taken at its mean,
/// since a funded start-up almost never fails.
fn futures([cash, revenue, growth, burn]: [f64; 4], odds: f64) -> (f64, f64) {
    let revenue = revenue * (1.0 + growth);
    let cash = cash + revenue - burn;
    let branches = [
        (0.7, [cash, revenue, growth, burn]),
        (0.12, [cash + 25_000.0, revenue, growth + 0.04, burn]),
        (0.09, [cash, revenue * 0.8, growth, burn]),
        (0.09, [cash - 2500.0, revenue, growth, burn + 400.0]),
    ];
    branches.into_iter().fold((odds, 0.0), |(months, ruin), (chance, books)| match odds * chance {
        odds if books[0] < 0.0 => (months, ruin + odds),
        odds if books[1] > books[3] || odds < 1e-12 => (months, ruin),
        odds => {
            let later = futures(books, odds);
            (months + later.0, ruin + later.1)
        }
    })
}

#[test]
fn simulation_agrees_with_the_sum_over_futures() {
    let (months, ruin) = futures([50_000.0, 1200.0, 0.2, 4500.0], 1.0);
    assert!((months - 8.501).abs() < 0.001 && (2e-6..4e-6).contains(&ruin), "{months} {ruin}");
    for cash in [50_000, 15_000] {
        let (months, ruin) = futures([cash.into(), 1200.0, 0.2, 4500.0], 1.0);
        let simulation = Simulation::new(startup(cash, 300), [Player::new(Random)], 1).unwrap();
        laws::check(&simulation, 100).unwrap();
        let tally = simulation.run(0..200_000).unwrap();
        assert!((tally.moves_total() as f64 / 2e5 - months).abs() < 0.015);
        assert!((tally.losses() as f64 / 2e5 - ruin).abs() < 0.004);
    }
}
