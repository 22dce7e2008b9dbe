//! The runner against games small enough to solve.

use permille_sim::math::{Permille, Ratio};
use permille_sim::rng::{Chance, Stream};
use permille_sim::*;

/// Roll a d2 or a d6 until the total is 7 or more. Exactly 7 wins. `fault` plants a bug.
#[derive(Clone, Copy, Debug)]
struct Seven {
    fault: &'static str,
}

const SEVEN: Seven = Seven { fault: "" };

impl Game for Seven {
    type State = u32;
    type Action = u32;

    fn start(&self, _: &mut impl Chance) -> u32 {
        0
    }

    fn status(&self, total: &u32) -> Status {
        match total {
            ..7 => Status::Turn((self.fault == "seat").into()),
            7 => Status::Over(Outcome::Win),
            _ => Status::Over(Outcome::Loss),
        }
    }

    fn actions(&self, total: &u32, out: &mut Actions<u32>) {
        match self.fault {
            "twice" => out.extend([2, 2]),
            "stuck" if *total > 0 => {}
            "lax" => out.push(total + 1),
            _ => out.extend([2, 6]),
        }
    }

    fn allows(&self, _: &u32, sides: &u32) -> bool {
        self.fault == "lax" || [2, 6].contains(sides)
    }

    fn advance(&self, total: &mut u32, sides: Legal<u32>, chance: &mut impl Chance) {
        *total += 1 + chance.below(*sides);
    }

    fn progress(&self, total: &u32) -> u32 {
        if *total == 8 { DONE / 10 * 9 } else { 0 }
    }

    fn score(&self, total: &u32) -> Option<i64> {
        Some(i64::from(*total) * 1111)
    }
}

/// Always rolls the same die; with `grudge`, changes it for good after its third game.
#[derive(Clone)]
struct Always {
    sides: u32,
    grudge: Option<u32>,
}

impl Bot<Seven> for Always {
    fn choose(&mut self, _: &mut View<'_, Seven>, _: &mut Stream) -> Option<Legal<u32>> {
        Some(Legal::vouch(if self.grudge > Some(3) { 6 } else { self.sides }))
    }

    fn begin(&mut self) {
        self.grudge = self.grudge.map(|games| games + 1);
    }
}

fn always(sides: u32) -> Player<Always> {
    Player::new(Always { sides, grudge: None })
}

/// The exact chance to win when each roll is a d2 with chance `small`.
fn exact(small: f64) -> f64 {
    let mut win = [0.0; 14];
    win[7] = 1.0;
    for total in (0..7).rev() {
        let mean = |sides: usize| win[total + 1..=total + sides].iter().sum::<f64>() / sides as f64;
        win[total] = small * mean(2) + (1.0 - small) * mean(6);
    }
    win[0]
}

fn assert_near(measure: Measure, truth: f64) {
    assert!(measure.projected(4.0, 1.0).contains(truth), "{measure:?} against {truth}");
}

#[test]
fn mixes_and_mistakes_give_the_exact_rate() {
    let slipping = always(2).with_mistakes(Permille::clamped(400)).with_weight(3);
    let tally = Simulation::new(SEVEN, [always(6), slipping], 1).unwrap().run(0..200_000).unwrap();
    assert_near(tally.pass(), (exact(0.0) + 3.0 * exact(0.8)) / 4.0);
    assert_near(Measure::rate(tally.by_player()[0].1, 200_000), 0.25);
    assert_eq!(tally.wins() + tally.losses(), 200_000);
    assert!((1..tally.losses()).contains(&tally.near_misses()));
    assert_eq!(tally.winning_scores().percentile(Permille::clamped(500)), Some(7770));
}

#[test]
fn retrying_weighs_weak_players_more_and_its_intervals_cover() {
    let (rates, limit) = ([exact(0.0), exact(1.0)], 4);
    let wins = rates.map(|p| 1.0 - (0..limit).fold(1.0, |lost, _| lost * (1.0 - p)));
    let truth = (wins[0] + wins[1]) / (wins[0] / rates[0] + wins[1] / rates[1]);
    assert!(truth < (rates[0] + rates[1]) / 2.0 - 0.02);
    let covering = (0..1000).filter(|&seed| {
        let mut regime = Regime::new(seed);
        regime.give_up_after = limit;
        let tally =
            Simulation::new(SEVEN, [always(6), always(2)], regime).unwrap().run(0..500).unwrap();
        tally.pass().interval().contains(truth)
    });
    assert!((925..=975).contains(&covering.count()));
}

#[test]
fn the_turn_limit_is_not_a_loss() {
    let mut regime = Regime::new(1);
    regime.turn_limit = 3;
    let tally = Simulation::new(SEVEN, [always(2)], regime).unwrap().run(0..100).unwrap();
    assert_eq!((tally.unfinished(), tally.losses(), tally.moves_total()), (100, 0, 300));
}

#[test]
fn enumerating_the_same_rules_is_exact() {
    let ways = enumerate(1_000_000, |chance| {
        let mut total = SEVEN.start(chance);
        while SEVEN.status(&total) == Status::Turn(0) {
            let sides = if chance.odds(1, 4) { 2 } else { 6 };
            SEVEN.apply(&mut total, sides, chance).unwrap();
        }
        total
    })
    .unwrap();
    let sum = |keep: fn(u32) -> bool| {
        ways.iter()
            .filter(|way| keep(way.0))
            .fold(Ratio::ZERO, |sum, way| sum.checked_add(way.1).unwrap())
    };
    assert_eq!(sum(|_| true), Ratio::ONE);
    assert!((sum(|total| total == 7).to_f64() - exact(0.25)).abs() < 1e-12);
    assert!(enumerate(1000, |chance| while chance.odds(1, 2) {}).is_err());
}

#[test]
fn looking_ahead_beats_either_die() {
    let simulation =
        Simulation::new(SEVEN, [Player::new(Lookahead::new(Random, 30, 7))], 1).unwrap();
    laws::check(&simulation, 20).unwrap();
    let rate = simulation.run(0..2000).unwrap().pass().interval();
    assert!(rate.low() > exact(0.5) + 0.1 && rate.low() > exact(0.0), "{rate:?}");
}

#[test]
fn the_laws_catch_planted_faults() {
    for (fault, law) in [
        ("seat", "one of `seats`"),
        ("twice", "twice"),
        ("stuck", "have an action"),
        ("lax", "refused"),
    ] {
        let broken =
            laws::check(&Simulation::new(Seven { fault }, [Player::new(Random)], 1).unwrap(), 20);
        assert!(broken.unwrap_err().law.contains(law), "{fault}");
    }
    let check = |player| laws::check(&Simulation::new(SEVEN, [player], 1).unwrap(), 20);
    assert!(check(always(3)).unwrap_err().law.contains("a listed action"));
    assert!(
        check(Player::new(Always { sides: 2, grudge: Some(0) })).unwrap_err().law.contains("begin")
    );
    assert_eq!(check(always(2)), Ok(()));
}

#[test]
fn a_replay_is_the_trial_that_was_counted() {
    let simulation = Simulation::new(SEVEN, [Player::new(Random)], 1).unwrap();
    let won =
        (0..200).filter(|&trial| simulation.replay(trial).unwrap().contains("\nWin after")).count();
    assert_eq!(won as u64, simulation.run(0..200).unwrap().wins());
    insta::assert_snapshot!(simulation.replay(3).unwrap());
}

#[test]
fn tallies_travel_and_refuse_other_regimes() {
    let run =
        |seed| Simulation::new(SEVEN, [Player::new(Random)], seed).unwrap().run(0..50).unwrap();
    let mut sent: Tally = serde_json::from_str(&serde_json::to_string(&run(1)).unwrap()).unwrap();
    assert!(sent.merge(&run(2)).is_err());
    assert_eq!(sent, run(1));
    assert!(Simulation::new(SEVEN, [always(2).with_weight(0)], 1).is_err());
}

#[test]
fn a_mean_keeps_a_small_spread_round_a_large_value() {
    for offset in [0, 1 << 40, -(1 << 40)] {
        let mean = Measure::mean([2, 4, 4, 4, 5, 5, 7, 10].map(|x| x + offset)).unwrap();
        // The sample variance is 327/56.
        assert!(
            (mean.projected(1.0, 1.0).width() / 2.0 - (327.0_f64 / 56.0 / 8.0).sqrt()).abs() < 1e-3
        );
    }
    assert!(Measure::mean([i64::MAX - 1; 5]).is_err());
}

#[test]
fn knobs_step_exactly() {
    let ratio = |text: &str| text.parse::<Ratio>().unwrap();
    let knob = Knob::stepped("growth", ratio("1.07"), ratio("1.205"), ratio("0.01")).unwrap();
    let knob = knob.with_template(ratio("1.149"));
    assert_eq!(
        (knob.positions(), knob.value(knob.home()), knob.value(99)),
        (14, ratio("1.15"), ratio("1.2"))
    );
    assert_eq!(knob.distance(0), 8.0 / 13.0);
    assert!(Knob::integers("x", 2, 1).is_err() && Knob::integers("x", 0, i64::MAX).is_err());
}

#[cfg(feature = "parallel")]
#[test]
fn threads_change_nothing() {
    let simulation = Simulation::new(SEVEN, [always(2), always(6)], 9).unwrap();
    let alone = simulation.read(&Setting::default(), 5..10_006).unwrap();
    for threads in [1, 2, 7] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let spread =
            pool.install(|| Parallel(simulation.clone()).read(&Setting::default(), 5..10_006));
        assert_eq!(spread.unwrap(), alone);
    }
}
